//! `check any`: verdicts, options, and what a student's program can get at.

#[path = "../support/check.rs"]
mod support;

mod options;
mod python;
mod verdicts;

use std::path::Path;
use std::process::Command;

use support::{ALGOCADE, Verdict, programs};

/// A file of `tests/programs/any`, with each `old => new` changed in it.
fn source(name: &str, changes: &[&str]) -> String {
    let mut text = std::fs::read_to_string(programs().join("any").join(name)).unwrap();
    for (old, new) in changes.iter().map(|change| change.split_once(" =>").unwrap()) {
        assert!(text.contains(old), "{old}");
        text = text.replace(old, new.trim_start());
    }
    text
}

fn check_in(folder: &Path, words: &str) -> Command {
    let mut command = Command::new(ALGOCADE);
    command.current_dir(folder).arg("check").args(words.split(' '));
    command
}

/// The exit code, and all that it printed.
fn said(folder: &Path, words: &str) -> (i32, String) {
    let output = check_in(folder, words).output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.code().unwrap(), text)
}

/// Each of these changes to a class, in one command. A `solutions` folder is beside them.
fn variants(name: &str, options: &str, variants: &[&[&str]]) -> Vec<Verdict> {
    let mut files: Vec<_> = (0..variants.len())
        .map(|at| (format!("{at}/{name}"), source(name, variants[at])))
        .collect();
    let paths: Vec<_> = files.iter().map(|(path, _)| path.as_str()).collect();
    let words = format!("any {} {options} --json --timeout 5", paths.join(" "));
    let solution = format!("solutions/{name}");
    files.extend(options.contains(&solution).then(|| (solution.clone(), source(&solution, &[]))));
    let files: Vec<_> = files.iter().map(|(path, text)| (path.as_str(), text.as_str())).collect();
    Verdict::all(&mut check_in(support::folder(&files).path(), &words))
}

#[track_caller]
fn assert_outcomes(verdicts: &[Verdict], right: &[&str]) {
    assert_eq!(verdicts.iter().map(Verdict::outcome).collect::<Vec<_>>(), right);
    for (verdict, outcome) in verdicts.iter().zip(right) {
        assert_eq!(verdict.verdict() == "pass", outcome.is_empty(), "{verdict:#?}");
    }
}
