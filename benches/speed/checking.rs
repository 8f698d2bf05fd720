//! `check` on the Java programs in `tests/programs`, beside compiling and running one by hand.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use crate::probe::{ALGOCADE, median, slowest};
use crate::table::Table;

const ROUNDS: usize = 5;

/// An exercise, and a change to the text of its program.
type Variant = (&'static str, Option<(&'static str, &'static str)>);

const RIGHT: [Variant; 4] =
    [("escape", None), ("dungeon", None), ("words", None), ("tournament", None)];
/// The mistakes that take the most calls to find and to shrink.
const WRONG: [Variant; 6] = [
    ("escape", Some(("size == slots.length", "size == 29"))),
    ("escape", Some(("int i = 0; i < seats", "int i = 1; i < seats"))),
    ("dungeon", Some(("key == 's' ? 1", "key == 's' ? 2"))),
    ("dungeon", Some(("monsters[y2][x2] = held;", ""))),
    ("words", Some(("else head.setPrevious(null);", ""))),
    ("tournament", Some(("winner.reward(25);", ""))),
];

/// A class of `tests/programs/any`, its reference, and a mistake that takes long to shrink.
const ANY: [(&str, &str, (&str, &str)); 3] = [
    ("MyDeque.java", "java.util.ArrayDeque", ("ring[slot(i)]", "ring[i]")),
    ("MyHashMap.java", "java.util.HashMap", (" all) attach(entry)", " all) chains[0] = entry")),
    ("Bst.java", "solutions/Bst.java", ("least(node.right).key", "node.right.key")),
];

pub fn measure(table: &mut Table) {
    if Command::new("javac").arg("-version").output().is_err() {
        eprintln!("check: left out, since there is no javac");
        return;
    }
    eprintln!("check");
    // They take turns, since the machine's speed drifts.
    let mut by_hand = Vec::new();
    let mut ratios = vec![Vec::new(); RIGHT.len() + WRONG.len()];
    for _ in 0..ROUNDS {
        let seconds = compile_and_run();
        by_hand.push(seconds);
        for (ratios, &(game, mistake)) in ratios.iter_mut().zip(RIGHT.iter().chain(&WRONG)) {
            ratios.push(check(game, mistake) / seconds);
        }
    }
    let ratios: Vec<_> = ratios.into_iter().map(median).collect();
    table.report("compile a Java program and run it once, by hand (s)", median(by_hand));
    table.add("check a right one, the slowest (×)", slowest(&ratios[..RIGHT.len()]), ("2", 2.0));
    let what = "check a wrong one, the slowest (×)";
    table.add(what, slowest(&ratios[RIGHT.len()..]), ("3", 3.0));

    let ratios = ANY.map(|class| (0..ROUNDS).map(|_| check_any(class)).unzip());
    let (right, wrong): (Vec<_>, Vec<_>) =
        ratios.into_iter().map(|(right, wrong)| (median(right), median(wrong))).unzip();
    table.add("check any: a right class, the slowest (×)", slowest(&right), ("3", 3.0));
    table.add("check any: a wrong class, the slowest (×)", slowest(&wrong), ("3", 3.0));
}

pub fn program(game: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs").join(game).join("classes")
}

pub fn compile_and_run() -> f64 {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("players.txt"), include_str!("../../assets/players.txt")).unwrap();
    let sources = fs::read_dir(program("escape")).unwrap().map(|entry| entry.unwrap().path());
    let mut javac = Command::new("javac");
    let mut java = Command::new("java");
    seconds_for(javac.args(["-d", "."]).args(sources).current_dir(&folder), 0)
        + seconds_for(java.args(["-cp", ".", "Main"]).current_dir(&folder), 0)
}

fn check(game: &str, mistake: Option<(&str, &str)>) -> f64 {
    let folder = tempfile::tempdir().unwrap();
    for entry in fs::read_dir(program(game)).unwrap().map(Result::unwrap) {
        let text = fs::read_to_string(entry.path()).unwrap();
        let text = mistake.map_or(text.clone(), |(right, wrong)| text.replace(right, wrong));
        fs::write(folder.path().join(entry.file_name()), text).unwrap();
    }
    let mut command = Command::new(ALGOCADE);
    command.args(["check", game]).arg(folder.path());
    seconds_for(&mut command, if mistake.is_some() { 3 } else { 0 })
}

/// The right class and the wrong one, against compiling it with an empty `main` and running that.
fn check_any((name, like, (right, wrong)): (&str, &str, (&str, &str))) -> (f64, f64) {
    let classes = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs/any");
    let folder = tempfile::tempdir().unwrap();
    let (file, main) = (folder.path().join(name), folder.path().join("Main.java"));
    let text = fs::read_to_string(classes.join(name)).unwrap();
    fs::write(&file, &text).unwrap();
    fs::write(&main, "class Main { public static void main(String[] args) {} }").unwrap();
    let by_hand = seconds_for(Command::new("javac").args([&file, &main]), 0)
        + seconds_for(Command::new("java").args(["-cp", ".", "Main"]).current_dir(&folder), 0);

    let mut command = Command::new(ALGOCADE);
    command.current_dir(classes).args(["check", "any", "--like", like]).arg(&file);
    let passing = seconds_for(&mut command, 0);
    fs::write(&file, text.replace(right, wrong)).unwrap();
    (passing / by_hand, seconds_for(&mut command, 3) / by_hand)
}

pub fn seconds_for(command: &mut Command, code: i32) -> f64 {
    let start = Instant::now();
    let status = command.stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap();
    assert_eq!(status.code(), Some(code), "{command:?}");
    start.elapsed().as_secs_f64()
}
