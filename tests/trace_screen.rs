//! The trace's screen in a pseudo-terminal, by itself and from `check --show`.

#![cfg(unix)]

#[path = "support/pty.rs"]
mod pty;
#[path = "support/check.rs"]
mod support;

use std::path::Path;

use pty::Session;
use pty::keys::{DOWN, END, RIGHT, UP};
use rustix::process::Signal;
use support::{ALGOCADE, folder, programs};

fn open(arguments: &[&str], path: &Path, home: &Path) -> Session {
    let command = pty::command(ALGOCADE, home).env("TMPDIR", home).arg("--no-animation");
    let mut session = Session::start(command.args(arguments).arg(path), (80, 24));
    session.wait_for("[Trace]");
    session
}

fn shows(session: &mut Session, keys: &str, texts: &[&str]) {
    session.send(keys);
    texts.iter().for_each(|text| session.wait_for(text));
}

#[test]
#[ignore = "needs a JDK"]
fn the_keys_lead_to_the_faulty_line() {
    let home = folder(&[]);
    let session = &mut open(&["trace"], &programs().join("trace/Playlist.java"), home.path());
    shows(session, "", &["A structure breaks: b goes there", "▶ 34"]);
    shows(session, &DOWN.repeat(3), &["▶ 37", "│ Intro │──▶│ Waltz │─▶null"]);
    shows(session, UP, &["▶ 36"]);
    shows(session, RIGHT, &["▶ 15", "Playlist.add is called", "song = \"Waltz\""]);
    shows(session, "n", &["▶ 15", "song = \"Tango\""]);
    shows(session, "u", &["▶ 37", "Playlist.add returned"]);
    shows(session, "b", &["✗ 30", "Broken: `prev` of [Tango] is [Waltz]"]);
    shows(session, "c", &["✗ [Tango].prev = [Waltz]"]);
    shows(session, "\r", &["● 16", "It was line 16 that set [Tango].prev = [Waltz]."]);
    shows(session, "g", &["Go to a line"]);
    shows(session, "println", &["System.out.println"]);
    shows(session, "\r", &["▶ 41", "at = [Outro]"]);
    shows(session, END, &["■ 43"]);
    shows(session, "o", &["Output so far", "Outro"]);
    shows(session, "\r", &["Line 41 printed"]);
    shows(session, "\t", &["[Escape]"]);
    session.send("q");
    assert!(session.wait_for_exit().success() && session.is_restored());
}

#[test]
#[ignore = "needs Python"]
fn the_screen_opens_while_recording_and_leaving_ends_the_program() {
    let slow = folder(&[("a.py", "numbers = [3, 1]\nprint(sum(range(10**12)))")]);
    for signal in [None, Some(Signal::TERM)] {
        let home = folder(&[]);
        let session = &mut open(&["trace"], slow.path(), home.path());
        shows(session, "", &["step 1 of 2, still recording"]);
        shows(session, RIGHT, &["numbers = {3, 1}"]);
        match signal {
            Some(signal) => session.signal(signal),
            None => session.send("q"),
        }
        assert_eq!(session.wait_for_exit().success(), signal.is_none());
        // The scratch folder goes only after the program has.
        let mut left = home.path().read_dir().unwrap().map(|entry| entry.unwrap().file_name());
        assert!(!left.any(|name| name.to_string_lossy().starts_with("algocade")));
    }
}

fn shows_fault(game: &str, sources: &str, (old, new): (&str, &str), texts: &[&str]) {
    let read = |entry: std::fs::DirEntry| {
        let text = std::fs::read_to_string(entry.path()).unwrap().replace(old, new);
        (entry.file_name().into_string().unwrap(), text)
    };
    let entries = programs().join(game).join(sources).read_dir().unwrap();
    let files: Vec<_> = entries.map(|entry| read(entry.unwrap())).collect();
    let files: Vec<_> = files.iter().map(|(name, text)| (name.as_str(), text.as_str())).collect();
    let (program, home) = (folder(&files), folder(&[]));
    let session = &mut open(&["check", game, "--show"], program.path(), home.path());
    shows(session, "", texts);
    shows(session, "r", &["the check's calls"]);
    shows(session, "b", texts);
    session.send("q");
    assert_eq!(session.wait_for_exit().code(), Some(3));
}

#[test]
#[ignore = "needs a JDK"]
fn a_fault_in_a_java_class_opens_at_its_line_beside_the_right_structure() {
    let links = ["✗ 24", "│ acorn │──▶│ birch │", "✓ should be  birch", "leads to \"acorn\""];
    shows_fault("words", "classes", ("else head.setPrevious(null);", ""), &links);
    let shift = ["✗ 32", "Cobra, 2", "✓ should be", "C-2", "should shift down"];
    shows_fault("dungeon", "classes", ("key == 's' ? 1", "key == 's' ? 2"), &shift);
    let peek = ["✗  7", "PriorityQueue.peek", "should give"];
    shows_fault("escape", "classes", ("null : slots[size - 1]", "null : slots[0]"), &peek);
}

#[test]
#[ignore = "needs Python"]
fn a_crash_in_a_python_class_opens_at_its_null() {
    let unguarded = ("undo(self):\n        if self.last:", "undo(self):\n        if True:");
    shows_fault("words", "python-class", unguarded, &["✗ 18", "`self.last` is None, so this line"]);
}
