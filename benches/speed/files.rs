//! Data files of the largest size, made to be as much work for the reader as they can be.

use std::process::{Command, Stdio};
use std::time::Instant;

use crate::probe::{ALGOCADE, median};
use crate::table::Table;

const LARGEST_FILE: usize = 4 * 1024 * 1024;

/// A first line, and what is repeated after it until the file is full.
const AWKWARD: [(&str, &str); 13] = [
    ("", "0 0 avg 1\n"),
    ("A,1,1", ","),
    ("A,1,1\n", ",,,,,,,,\n"),
    ("A 1 1\n", "#A 1 1\n"),
    ("A,Dog\n", "#A,Dog\n"),
    ("", "0 0 a 1\n"),
    ("", "A,1,1\n"),
    ("", "A,Dog\n"),
    ("\t;|,\n", "#\n"),
    ("\t;|,\n", "\n"),
    ("\"", "a,b;c|d\te\n"),
    ("", "“a,“a,“a,“a,“a,“a,“a,“a\n"),
    ("", "name,ranking,seat\n"),
];

pub fn measure(table: &mut Table) {
    eprintln!("data files");
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("awkward");
    let mut slowest: f64 = 0.0;
    let wide = [("name ", 3800), ("#a ", 15), ("1,", 9500)];
    let wide = wide.map(|(cell, count)| cell.repeat(count) + "\n");
    for (start, repeated) in AWKWARD.into_iter().chain(wide.iter().map(|row| ("", row.as_str()))) {
        let count = (LARGEST_FILE - start.len()) / repeated.len();
        std::fs::write(&path, start.to_owned() + &repeated.repeat(count)).unwrap();
        for game in ["escape", "tournament", "dungeon"] {
            let mut command = Command::new(ALGOCADE);
            command.args([game, "--plain"]).arg(&path);
            command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
            slowest = slowest.max(median((0..3).map(|_| milliseconds_for(&mut command)).collect()));
        }
    }
    table.add("read or refuse an awkward 4 MB data file, the slowest (ms)", slowest, ("1000", 1e3));
}

fn milliseconds_for(command: &mut Command) -> f64 {
    let start = Instant::now();
    let status = command.status().unwrap();
    assert!(matches!(status.code(), Some(0 | 1)), "{command:?} ended with {status}");
    start.elapsed().as_secs_f64() * 1000.0
}
