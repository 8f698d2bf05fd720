//! Words beside other editors.

use std::collections::HashMap;
use std::process::Command;

use crate::probe::{ALGOCADE, MARKER, Probe, document, median, prose};
use crate::table::{Row, Table};
use crate::{bare, revising};

/// The programs take turns, so that a slow spell of the machine falls on them all alike.
const ROUNDS: usize = 5;

const START: &str = "start to first frame (ms)";
const KEY: &str = "key to paint (ms)";
const LARGE_KEY: &str = "the same, in a million words (ms)";
pub const OPEN: &str = "open a million words (ms)";
pub const MEMORY: &str = "memory with a million words (MB)";
const PASTE: &str = "paste 1 MB (ms)";
const FIND: &str = "find a word at the end of a million (ms)";
const REPLACE: &str = "replace 10,000 matches in a million words (ms)";
const IDLE: &str = "wake-ups in 3 s of idling";

pub fn compare() -> Table {
    let this = std::env::current_exe().unwrap().display().to_string();
    // Each with its command, and the keys that make it take text.
    let mut editors = vec![
        ("algocade", vec![ALGOCADE, "words"], ""),
        ("nano", vec!["nano", "-I"], ""),
        ("vim", vec!["vim", "--clean"], "i"),
        ("micro", vec!["micro"], ""),
        ("bare loop", vec![&this, bare::FLAG], ""),
    ];
    editors.retain(|(_, command, _)| Command::new(command[0]).arg("--version").output().is_ok());

    let million = prose(1_000_000);
    let small = document("");
    let large = document(&million);
    let to_revise = revising::document();
    let mut samples: HashMap<_, Vec<f64>> = HashMap::new();
    for round in 1..=ROUNDS {
        for (name, command, setup) in &editors {
            eprintln!("round {round} of {ROUNDS}: {name}");
            let mut record =
                |what, values: &[f64]| samples.entry((what, *name)).or_default().extend(values);
            let open = |contents| Probe::open(command, contents, MARKER);
            record(START, &[(); 3].map(|()| open(&small).opened_in));
            record(KEY, &open(&small).prepare(setup).type_letters(60));

            let mut probe = open(&large);
            record(OPEN, &[probe.opened_in]);
            record(LARGE_KEY, &probe.prepare(setup).type_letters(80));
            record(MEMORY, &[probe.peak_megabytes()]);
            drop(probe);

            record(PASTE, &[open(&small).prepare(setup).paste(&million[..1_000_000])]);
            if *name != "bare loop" {
                record(FIND, &[revising::time_find(name, &mut open(&to_revise))]);
                record(REPLACE, &[revising::time_replace(name, &mut open(&to_revise))]);
            }
            if round == 1 {
                record(IDLE, &[open(&small).prepare(setup).idle_wake_ups()]);
            }
        }
    }

    let figure = |what, name| samples.get(&(what, name)).cloned().map(median);
    let times = |factor: f64, what, name| figure(what, name).map(|figure| factor * figure);
    let faster = |what, names: [&'static str; 2]| {
        names.into_iter().filter_map(|name| figure(what, name)).reduce(f64::min)
    };
    let bounds = [
        (START, "2× nano", times(2.0, START, "nano")),
        (KEY, "micro", figure(KEY, "micro")),
        (LARGE_KEY, "1.5× our own", times(1.5, KEY, "algocade")),
        (OPEN, "nano and vim", faster(OPEN, ["nano", "vim"])),
        (FIND, "nano", figure(FIND, "nano")),
        (REPLACE, "nano and micro", faster(REPLACE, ["nano", "micro"])),
        (MEMORY, "micro", figure(MEMORY, "micro")),
        (PASTE, "½ micro", times(0.5, PASTE, "micro")),
        (IDLE, "0", Some(0.0)),
    ];
    let programs: Vec<_> = editors.iter().map(|(name, ..)| *name).collect();
    let row = |(what, goal, bound): (&'static str, _, _)| Row {
        what: what.into(),
        figures: programs.iter().filter_map(|name| figure(what, name)).collect(),
        goal,
        bound,
    };
    Table { rows: bounds.into_iter().map(row).collect(), programs }
}
