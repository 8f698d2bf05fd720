//! `trace`: how long recording takes, and what a step of a long recording costs.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use crate::checking::seconds_for;
use crate::probe::{ALGOCADE, Probe, median};
use crate::pty::keys::{END, LEFT, RIGHT};
use crate::table::Table;

const ROUNDS: usize = 5;
/// Each adds 1 to every node of a list of 30, so many times. That takes a step for each line.
const WALKS: [(&str, &str); 2] = [
    (
        "Walk.java",
        "class Walk { int value; Walk next;
         public static void main(String[] args) { Walk head = null;
           for (int i = 0; i < 30; i++) { Walk made = new Walk(); made.next = head; head = made; }
           for (int lap = 0; lap < LAPS; lap++)
             for (Walk at = head; at != null; at = at.next)
               at.value++;
         } }",
    ),
    (
        "walk.py",
        "class Node:\n  def __init__(self, next): self.value = 0; self.next = next\n\
         def walk(at):\n  while at:\n    at.value += 1\n    at = at.next\n\
         head = None\nfor i in range(30): head = Node(head)\nfor lap in range(LAPS): walk(head)",
    ),
];

pub fn measure(table: &mut Table) {
    if Command::new("javac").arg("-version").output().is_err() {
        eprintln!("trace: left out, since there is no javac");
        return;
    }
    eprintln!("trace");
    let ratios = (0..ROUNDS).map(|_| sort_against_by_hand()).collect();
    table.add("trace a sort of 30 numbers (× compiling and running)", median(ratios), ("2", 2.0));

    for (name, text) in WALKS {
        let with_laps = |laps: usize| text.replace("LAPS", &laps.to_string());
        // The whole command is timed, with its compiling and its search for broken links.
        let seconds = (0..3).map(|_| {
            let folder = tempfile::tempdir().unwrap();
            fs::write(folder.path().join(name), with_laps(9999)).unwrap();
            seconds_for(Command::new(ALGOCADE).arg("trace").arg(folder.path()), 0)
        });
        let what = format!("record 100,000 steps of {name}, on 30 nodes (s)");
        table.add(&what, median(seconds.collect()), ("10", 10.0));
    }

    let open = |laps: usize, steps: &str| {
        let (name, text) = WALKS[0];
        let text = text.replace("LAPS", &laps.to_string());
        let command = [ALGOCADE, "--no-animation", "trace"];
        let mut probe = Probe::open_named(&command, name, &text, "Structures");
        probe.session.wait_for(steps);
        // The search for broken links follows the recording.
        let mut used = Duration::MAX;
        while used != probe.session.cpu_time() {
            used = probe.session.cpu_time();
            probe.session.run_for(Duration::from_millis(300));
        }
        probe.prepare(END);
        probe
    };
    let mut long = open(9999, "of 100,000 ");
    let slowest = long.press(&[LEFT]).max(long.press(&[RIGHT]));
    table.add("a step either way in 100,000 (ms)", slowest, ("16", 16.0));
    let short = open(161, "of 10,0");
    table.report("memory with 100,000 steps (MB)", long.peak_megabytes());
    let ratio = long.peak_megabytes() / short.peak_megabytes();
    table.add("the same, against 10,000 steps (×)", ratio, ("10", 10.0));
}

fn sort_against_by_hand() -> f64 {
    let sort = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs/trace/Sort.java");
    let folder = tempfile::tempdir().unwrap();
    let by_hand = seconds_for(Command::new("javac").arg("-d").arg(folder.path()).arg(&sort), 0)
        + seconds_for(Command::new("java").arg("-cp").arg(folder.path()).arg("Sort"), 0);
    seconds_for(Command::new(ALGOCADE).args(["trace", "--json"]).arg(&sort), 0) / by_hand
}
