//! How often `check any` is wrong, on the classes in `tests/programs/any`. Each takes minutes.

use std::path::{Path, PathBuf};
use std::time::Duration;

use rayon::prelude::*;
use regex_lite::Regex;

use super::Options;
use super::any::Reference;
use super::setup::{reference_setup, student_setup};
use crate::check::{self, Report, Request, Status, Task, USUAL_SEED};
use crate::files::UTF_8;
use crate::program::confine::{Confinement, Permissions};
use crate::program::{Program, Setup, Wanted};

/// Each class, its reference and its pairs.
const CLASSES: [(&str, &str, &[&str]); 11] = [
    ("MyArrayList.java", "java.util.ArrayList", &[]),
    ("IntList.java", "java.util.LinkedList", &[]),
    ("MyDeque.java", "java.util.ArrayDeque", &[]),
    ("MyStack.java", "java.util.Stack", &[]),
    ("MinHeap.java", "java.util.PriorityQueue", &["insert=add", "removeMin=poll"]),
    ("Bst.java", "solutions/Bst.java", &[]),
    ("MyHashMap.java", "java.util.HashMap", &[]),
    ("Sorts.java", "java.util.Arrays", &["insertionSort=sort", "mergeSort=sort"]),
    ("ring_queue.py", "solutions/ring_queue.py", &[]),
    ("table.py", "solutions/table.py", &[]),
    ("searching.py", "solutions/searching.py", &[]),
];
/// Each is applied at every place that it fits, one place at a time.
const MISTAKES: [(&str, &str); 13] = [
    (" < ", " <= "),
    (" <= ", " < "),
    (" > ", " >= "),
    (" >= ", " > "),
    (" == ", " != "),
    (" != ", " == "),
    (r" [-+] 1\b", ""),
    (r"= 0\b", "= 1"),
    (" && ", " || "),
    (r" \|\| ", " && "),
    (r"([\w.\[\]]+)\.equals\((\w+)\)", "($1 == $2)"),
    // A whole statement is left out.
    (r"^ +[\w.\[\]()]+( [-+]?= .*|\+\+|--|\(.*\));$", ";"),
    (r"^( +)[\w.\[\]]+ [-+]?= [^;]*$", "${1}pass"),
];
/// The changed lines that behave as before, model-labelled. Each follows its file and line.
const HARMLESS: &str = include_str!("../../../tests/programs/any/harmless.txt");

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs/any")
}

fn options(like: &str, pairs: &[&str]) -> Options {
    let mut options = Options::like(like, &folder(), "").unwrap();
    pairs.iter().for_each(|pair| options.add_pair(pair, "").unwrap());
    options
}

#[test]
#[ignore = "needs a JDK and Python, and takes minutes"]
fn right_classes_pass_with_200_seeds() {
    CLASSES.par_iter().for_each(|(name, like, pairs)| {
        let options = options(like, pairs);
        let theirs = Setup::new(Wanted::default(), UTF_8, Confinement::Off);
        let theirs = reference_setup(&options, theirs);
        let setup = student_setup(&options, &theirs).unwrap();
        let program = Program::from_sources(&folder().join(name), None, &setup).unwrap();
        let reference = Reference::new(&options, &theirs);
        for seed in 0..200 {
            let (checks, _) = reference.judge(&program, seed).unwrap();
            let wrong: Vec<_> = checks.iter().filter(|it| it.status != Status::Pass).collect();
            assert!(checks.len() > 2 && wrong.is_empty(), "{name}, seed {seed}: {wrong:#?}");
        }
    });
}

/// Each changed text, after the place and text of its changed line. `main` is left alone.
fn planted(name: &str) -> Vec<(String, String)> {
    let text = std::fs::read_to_string(folder().join(name)).unwrap();
    let lines: Vec<_> = text.lines().collect();
    let mut all = Vec::new();
    for (at, line) in lines.iter().enumerate().take_while(|(_, line)| !line.contains(" main(")) {
        for (pattern, wrong) in MISTAKES {
            for found in Regex::new(pattern).unwrap().captures_iter(line) {
                let range = found.get(0).unwrap().range();
                let mut changed = line[..range.start].to_owned();
                found.expand(wrong, &mut changed);
                changed += &line[range.end..];
                let text = [&lines[..at], &[&changed], &lines[at + 1..]].concat().join("\n");
                all.push((format!("{name}:{} {}", at + 1, changed.trim()), text));
            }
        }
    }
    all
}

/// Without the constructor's. A loop counts each time round.
fn calls_in(report: &Report) -> Option<usize> {
    let found = report.checks.iter().filter(|check| check.status == report.verdict());
    let counts = found.filter_map(|check| match check.fault.replay.as_ref()? {
        check::FaultReplay::Calls(calls) => {
            let is_call = |name: &str| name.contains(' ') && !name.contains("__init__");
            let requests = calls.requests.iter().skip(1).step_by(2);
            let is_made = |name: &str| name.split(' ').next() == name.split(' ').nth(1);
            Some(requests.filter(|it| is_call(&it.name) && !is_made(&it.name)).count())
        }
        _ => None,
    });
    counts.min()
}

#[test]
#[ignore = "needs a JDK and Python, and takes minutes"]
fn planted_mistakes_are_found_in_few_calls() {
    let (mut lengths, mut missed, mut harmless, mut unbuilt) = (Vec::new(), Vec::new(), 0, 0);
    let (mut flagged, mut charged_twice) = (0, 0);
    for (name, like, pairs) in CLASSES {
        let (class, planted) = (tempfile::tempdir().unwrap(), planted(name));
        let save = |(number, (_, text)): (usize, &(String, String))| {
            let path = class.path().join(number.to_string()).join(name);
            std::fs::create_dir(path.parent().unwrap()).unwrap();
            std::fs::write(&path, text).map(|()| path).unwrap()
        };
        let (allowed, variables) = Default::default();
        let request = Request {
            task: Task::Any(options(like, pairs).into()),
            paths: planted.iter().enumerate().map(save).collect(),
            command: Vec::new(),
            main: None,
            encoding: UTF_8,
            timeout: Duration::from_secs(3),
            jobs: rayon::current_num_threads(),
            seed: USUAL_SEED,
            permissions: Permissions { allowed, variables, is_unconfined: true },
            is_output_only: false,
        };
        for (report, (line, _)) in check::run(&request).unwrap().0.iter().zip(planted) {
            let failed: Vec<_> = report.checks.iter().filter(|check| check.has_failed()).collect();
            let is_akin = failed.iter().any(|check| check.fault.akin.is_some());
            flagged += usize::from(is_akin);
            charged_twice += usize::from(failed.len() > 1 && !is_akin);
            let is_harmless = HARMLESS.lines().any(|known| known == line);
            match calls_in(report) {
                _ if report.checks[0].has_failed() => unbuilt += 1,
                Some(_) if is_harmless => panic!("{line} is said to be wrong: {report:#?}"),
                Some(calls) => lengths.push(calls),
                None if is_harmless => harmless += 1,
                None => missed.push(line),
            }
        }
    }
    lengths.sort_unstable();
    let (found, median) = (lengths.len(), lengths[lengths.len() / 2]);
    println!("{unbuilt} do not compile, and {harmless} are harmless. Missed: {missed:#?}");
    println!("{found} found, in a median of {median} calls: {lengths:?}");
    println!("Of those that fail several checks, {flagged} are flagged and {charged_twice} not.");
    assert!(100 * charged_twice <= 3 * found);
    assert!(found >= 60 && median <= 5 && 100 * found >= 95 * (found + missed.len()));
}
