//! Drafts, through the real program: the command, the stored formats, and careless typing.

#![cfg(unix)]

#[path = "support/arcade.rs"]
mod arcade;
#[path = "support/pty.rs"]
mod pty;

use std::fs::{self, File};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, SystemTime};

use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rustix::process::Signal;
use tempfile::tempdir;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

fn store(home: &Path) -> PathBuf {
    home.join("state/algocade/drafts")
}

fn run_drafts(home: &Path, options: &[&str]) -> String {
    let mut command = Command::new(arcade::PROGRAM);
    command.arg("drafts").args(options).env("XDG_STATE_HOME", home.join("state"));
    let output = command.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn listed_paths(home: &Path) -> Vec<PathBuf> {
    let listing = run_drafts(home, &[]);
    listing.lines().filter(|line| line.starts_with("  /")).map(|line| line.trim().into()).collect()
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in from.read_dir().unwrap().map(Result::unwrap) {
        let copy = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &copy);
        } else {
            fs::write(copy, fs::read(entry.path()).unwrap()).unwrap();
        }
    }
}

fn home_with_stored(version: &str) -> tempfile::TempDir {
    let home = tempdir().unwrap();
    let cases = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases");
    copy_folder(&cases.join(version), &store(home.path()));
    home
}

fn make_older(path: &Path, age: Duration) {
    File::options().write(true).open(path).unwrap().set_modified(SystemTime::now() - age).unwrap();
}

#[test]
fn drafts_of_version_1_open() {
    let home = home_with_stored("drafts-1");
    let listing = run_drafts(home.path(), &[]);
    assert!(listing.contains("untitled: kept just now\n  \"Zoë wrote this in version 1\"\n"));
    assert!(listing.contains("unknown document: kept just now\n  \"a named document\"\n"));
    arcade::start(home.path(), &["words", "/notes.txt"]).wait_for("\"a named document\"");

    let mut session = arcade::start(home.path(), &["words"]);
    session.send("\r\x13out.txt\r\x11");
    assert!(session.wait_for_exit().success());
    let saved = fs::read_to_string(home.path().join("out.txt")).unwrap();
    assert_eq!(saved, "Zoë wrote this\nin version 1");
}

#[test]
fn drafts_of_version_2_open() {
    let home = home_with_stored("drafts-2");
    let listing = run_drafts(home.path(), &[]);
    assert!(listing.contains("/notes.txt: kept just now\n  \"kept in version 2\"\n"));
    assert!(listing.contains("/notes.txt: discarded just now\n  \"given up in version 2\"\n"));

    let mut session = arcade::start(home.path(), &["words"]);
    session.send("\x04given\r\x13out.txt\r\x11");
    assert!(session.wait_for_exit().success());
    assert_eq!(fs::read_to_string(home.path().join("out.txt")).unwrap(), "given up in version 2");
}

#[test]
fn drafts_of_version_3_open() {
    let home = home_with_stored("drafts-3");
    let listing = run_drafts(home.path(), &[]);
    assert!(listing.contains("/notes.txt: kept just now\n  \"kept in version 3\"\n"));
    assert!(listing.contains("/notes.txt: discarded just now\n  \"given up in version 3\"\n"));

    let restorations = [
        ("words", "\x04kept", "kept in version 3"),
        ("tournament", "", "name,species,min,max\n\"Zoë\",\"Grizzly Bear\",55,95\n\"Fred\""),
        ("escape", "", "Chris 21 17\nDell 6 18\nFrank 70 21\nAda 7 0\n"),
    ];
    for (game, to_choose, text) in restorations {
        let mut session = arcade::start(home.path(), &[game]);
        for keys in [to_choose, "\r", "\x13", "out.txt\r", "\x11"] {
            session.send(keys);
            session.settle(Duration::from_millis(20));
        }
        assert!(session.wait_for_exit().success());
        let saved = home.path().join("out.txt");
        assert!(fs::read_to_string(&saved).unwrap().contains(text), "{game}");
        fs::remove_file(saved).unwrap();
    }
}

#[test]
fn discarded_text_is_private_and_the_app_says_where_it_went() {
    let home = tempdir().unwrap();
    let mut session = arcade::start(home.path(), &["words"]);
    session.send("secret\x11n");
    session.wait_for("note: the discarded text is kept for 7 days (see algocade drafts)");
    let path = &listed_paths(home.path())[0];
    let mode = |path: &Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    assert_eq!([mode(path), mode(path.parent().unwrap())], [0o600, 0o700]);
}

#[test]
fn only_discarded_drafts_expire_or_are_cleared() {
    let home = home_with_stored("drafts-2");
    for (days, left) in [(6, 2), (8, 1)] {
        for path in listed_paths(home.path()) {
            make_older(&path, days * DAY);
        }
        assert_eq!(listed_paths(home.path()).len(), left);
    }
    assert!(run_drafts(home.path(), &[]).contains("kept 8 days ago"));

    let home = home_with_stored("drafts-2");
    assert_eq!(run_drafts(home.path(), &["--clear"]), "Deleted 1 discarded draft.\n");
    assert_eq!(store(home.path()).join("discarded").read_dir().unwrap().count(), 0);
    assert_eq!(listed_paths(home.path()).len(), 1);
}

#[test]
fn what_a_killed_write_left_is_tidied_once_it_is_old() {
    let home = tempdir().unwrap();
    let store = store(home.path());
    fs::create_dir_all(&store).unwrap();
    let stale = [store.join(".algocade-Ab12Cd"), store.join("unnamed.1-1.lock")];
    let under_way = store.join(".algocade-Ij56Kl");
    fs::write(&under_way, "").unwrap();
    for path in &stale {
        fs::write(path, "half").unwrap();
        make_older(path, DAY);
    }
    let mut session = arcade::start(home.path(), &["words", "notes.txt"]);
    session.send("x\x13\x11");
    assert!(session.wait_for_exit().success());
    assert!(!stale.iter().any(|path| path.exists()));
    assert!(under_way.exists());
}

/// Rich in the letters that are commands or answers somewhere.
const PROSE: [&str; 20] = [
    "A quick word ",
    "Today I ",
    "dear ",
    "did ",
    "so ",
    "yes ",
    "no ",
    "Iraq",
    "qd",
    "q",
    "n",
    "y",
    "2 ",
    "of ",
    "\r",
    "\r",
    "\t",
    "\t",
    "\x03",
    "\x03",
];
const NOTE: &str = "PRECIOUS";

/// Types over a note, ends the program if that has not, and looks for the note.
fn the_note_survives(seed: u64) -> bool {
    let rng = &mut Rng::seed_from_u64(seed);
    let home = tempdir().unwrap();
    let arguments: &[&str] = if rng.random() { &["words"] } else { &["words", "notes.txt"] };
    let mut session = arcade::start(home.path(), arguments);
    session.send(NOTE);
    session.wait_for(NOTE);
    let is_waiting_draft = seed.is_multiple_of(2);
    if is_waiting_draft {
        session.signal(Signal::TERM);
        session.wait_for_exit();
        session = arcade::start(home.path(), arguments);
        session.wait_for("Restore the draft?");
    }
    for _ in 0..rng.random_range(1..30) {
        let piece = PROSE.choose(rng).unwrap();
        if !session.has_ended() {
            session.send(piece);
        }
        // Without a pause, a Tab would be taken for part of a paste.
        if *piece == "\t" {
            session.run_for(Duration::from_millis(30));
        }
    }
    session.settle(Duration::from_millis(30));
    // What is still in the editor goes into a draft.
    session.close_terminal();
    session.wait_for_exit();

    let saved = home.path().read_dir().unwrap().map(|entry| entry.unwrap().path());
    let mut places = saved.chain(listed_paths(home.path()));
    places.any(|path| fs::read_to_string(path).is_ok_and(|text| text.contains(NOTE)))
}

#[test]
fn no_prose_can_lose_an_unsaved_note_or_a_waiting_draft() {
    const THREADS: u64 = 6;
    std::thread::scope(|scope| {
        for first in 0..THREADS {
            scope.spawn(move || {
                for seed in (first..120).step_by(THREADS as usize) {
                    assert!(the_note_survives(seed), "seed {seed}");
                }
            });
        }
    });
}

#[test]
fn words_typed_at_the_prompt_are_a_draft_until_they_are_saved() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("f"), "old").unwrap();
    let type_two_lines = || {
        let mut session = arcade::start(home.path(), &["words", "f", "--plain"]);
        session.send("one two :print \rthree oops :undo\r");
        session
    };
    let mut session = type_two_lines();
    session.send(":quit\r");
    assert!(session.wait_for_exit().success());
    assert_eq!(arcade::drafts(home.path()), [] as [PathBuf; 0]);

    let mut session = type_two_lines();
    let whole = "old\none two three\none two three\n";
    session.wait_until("the draft", |_| {
        let drafts = arcade::drafts(home.path());
        drafts.iter().any(|draft| fs::read_to_string(draft).is_ok_and(|text| text == whole))
    });
    session.send("\x03");
    assert!(!session.wait_for_exit().success());
    assert!(run_drafts(home.path(), &[]).contains("/f: kept just now"));
}

#[test]
fn the_text_of_a_replaced_file_is_kept() {
    let home = tempdir().unwrap();
    let mut session = arcade::start(home.path(), &["words", "f"]);
    fs::write(home.path().join("f"), "written by another").unwrap();
    session.send("mine\x13you know");
    session.wait_for("mineou know");
    assert_eq!(fs::read_to_string(home.path().join("f")).unwrap(), "mine");
    let listing = run_drafts(home.path(), &[]);
    assert!(listing.contains("/f: discarded just now\n  \"written by another\""), "{listing}");
}
