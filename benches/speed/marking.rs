//! `mark` on a Canvas download of Escape programs, beside compiling and running each by hand.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::checking::{compile_and_run, program};
use crate::probe::{ALGOCADE, median};
use crate::table::Table;

const SMALL: usize = 40;
const LARGE: usize = 400;
const ROUNDS: usize = 3;
const SAMPLE: Duration = Duration::from_millis(50);
/// Every third student has one of these.
const MISTAKES: [(&str, &str); 5] = [
    ("% 101", "% 100"),
    ("isEmpty() ? null : ", ""),
    ("slots[size] = null;", ""),
    ("size == slots.length", "size == 29"),
    ("int i = 0; i < seats", "int i = 1; i < seats"),
];

pub fn measure(table: &mut Table) {
    if Command::new("javac").arg("-version").output().is_err() {
        eprintln!("mark: left out, since there is no javac");
        return;
    }
    eprintln!("mark");
    // They take turns, since the machine's speed drifts.
    let (mut ratios, mut times, mut memories) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        let by_hand: f64 = (0..SMALL).map(|_| compile_and_run()).sum();
        let (seconds, megabytes) = mark(tempfile::tempdir().unwrap().path(), SMALL, "");
        ratios.push(seconds / by_hand);
        times.push(seconds);
        memories.push(megabytes);
    }
    let (small_time, small_memory) = (median(times), median(memories));
    table.report("mark 40 Escape programs (s)", small_time);
    table.add("against compiling and running each by hand (×)", median(ratios), ("0.5", 0.5));
    table.report("memory, with the compilers and the programs (MB)", small_memory);

    let folder = tempfile::tempdir().unwrap();
    let (seconds, megabytes) = mark(folder.path(), LARGE, "");
    table.add("mark 400, against 40 (×)", seconds / small_time, ("11", 11.0));
    table.add("memory, against 40 (×)", megabytes / small_memory, ("1.1", 1.1));
    let (seconds, _) = mark(folder.path(), LARGE, "// Sent again.");
    table.add("mark the 400 again, with one change (s)", seconds, ("5", 5.0));
}

/// No two students' files are the same. The first's end in the `change`.
fn write_download(path: &Path, students: usize, change: &str) {
    let mut zip = ZipWriter::new(File::create(path).unwrap());
    for student in 0..students {
        let (right, wrong) = MISTAKES[student / 3 % MISTAKES.len()];
        for entry in fs::read_dir(program("escape")).unwrap().map(Result::unwrap) {
            let text = fs::read_to_string(entry.path()).unwrap();
            let text = if student % 3 == 2 { text.replace(right, wrong) } else { text };
            let name = format!("student_{student}_700_{}", entry.file_name().display());
            zip.start_file(name, SimpleFileOptions::default()).unwrap();
            let change = if student == 0 { change } else { "" };
            write!(zip, "// By student {student}\n{text}{change}").unwrap();
        }
    }
    zip.finish().unwrap();
}

/// The seconds that it takes, and the most megabytes.
fn mark(folder: &Path, students: usize, change: &str) -> (f64, f64) {
    write_download(&folder.join("class.zip"), students, change);
    let mut command = Command::new(ALGOCADE);
    command.current_dir(folder).args(["mark", "escape", "class.zip", "--out", "marks"]);
    let start = Instant::now();
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    let mut most = 0;
    while child.try_wait().unwrap().is_none() {
        most = most.max(kilobytes(&child.id().to_string()).unwrap_or(0));
        std::thread::sleep(SAMPLE);
    }
    let seconds = start.elapsed().as_secs_f64();

    let marks = fs::read_to_string(folder.join("marks/marks.csv")).unwrap();
    let count = |cells| marks.matches(cells).count();
    assert_eq!(
        (count(",pass,18,18,"), count(",fail,17,18,")),
        (students - students / 3, students / 3)
    );
    (seconds, most as f64 / 1024.0)
}

/// Of a process and its children. What they share, such as Java's own files, is left out.
fn kilobytes(process: &str) -> Option<u64> {
    let own = |process: &str| {
        let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
        status.split_once("RssAnon:")?.1.split_whitespace().next()?.parse::<u64>().ok()
    };
    let threads = fs::read_dir(format!("/proc/{process}/task")).ok()?.flatten();
    let children = threads.filter_map(|it| fs::read_to_string(it.path().join("children")).ok());
    let children: String = children.collect();
    Some(children.split_whitespace().chain([process]).filter_map(own).sum())
}
