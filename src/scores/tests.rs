use std::fs;

use tempfile::{TempDir, tempdir};

use super::Measure::{Points, Stars, Tries};
use super::file::NAME;
use super::*;

const VERSION_1: &str = include_str!("../../tests/cases/scores-version-1.txt");

fn opened(contents: impl AsRef<[u8]>) -> (TempDir, Scores, Vec<String>) {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(NAME), contents).unwrap();
    let scores = Scores::kept_in(Some(folder.path().into()));
    let mut notes = Vec::new();
    scores.refresh(&mut notes);
    (folder, scores, notes)
}

#[test]
fn version_1_opens_whole_and_only_a_better_score_changes_it() {
    let from_notepad = format!("\u{FEFF}{}", VERSION_1.replace('\n', "\r\n"));
    for contents in [VERSION_1, &from_notepad] {
        let (folder, scores, mut notes) = opened(contents);
        assert_eq!(scores.best("daily-2026-12-25", Stars), Some(2));
        scores.record("bets-8", Points, 1259, &mut notes);
        scores.record("challenge-lead", Tries, 4, &mut notes);
        scores.record("level-2", Stars, 2, &mut notes);
        let expected = VERSION_1.replace("level-2 stars 1", "level-2 stars 2");
        assert_eq!(fs::read_to_string(folder.path().join(NAME)).unwrap(), expected);
        assert_eq!(notes.len(), 0);
    }
}

#[test]
fn copies_that_write_at_once_lose_nothing() {
    let folder = tempdir().unwrap();
    let copy = || Scores::kept_in(Some(folder.path().join("new")));
    std::thread::scope(|threads| {
        for number in 0..3 {
            threads.spawn(move || {
                for level in 0..8 {
                    let is_saved = |_| {
                        let mut notes = Vec::new();
                        copy().record(&format!("{number}-{level}"), Stars, 1, &mut notes);
                        notes.is_empty()
                    };
                    // On a slow disk a copy may give up waiting for the lock, and then says so.
                    assert!((0..20).any(is_saved));
                }
            });
        }
    });
    let scores = copy();
    scores.refresh(&mut Vec::new());
    assert_eq!(scores.0.borrow().bests.0.len(), 3 * 8);
}

#[test]
fn a_damaged_or_later_file_is_set_aside_untouched_and_its_good_lines_are_kept() {
    let good = "level-1 stars 3\n";
    for (contents, said, kept) in [
        (&b"algocade scores 2\nlevel-1 stars 3"[..], "from a later algocade", ""),
        (b"algocade scores 1\nlevel-1 stars 3\nlevel-2 st", "scores.txt:3:", good),
        (b"algocade scores 1\nlevel-2 stars 4000000000\nlevel-1 stars 3", "scores.txt:2:", good),
        (b"algocade scores 1\n\xFF\0\0\nlevel-1 stars 3", "scores.txt:2:", good),
        (b"level-1 stars 3", "does not begin", good),
        (b"", "does not begin", ""),
    ] {
        let (folder, scores, mut notes) = opened(contents);
        assert!(notes[0].contains(said), "{notes:?}");
        let read = |name| fs::read(folder.path().join(name)).unwrap();
        assert_eq!(read(NAME), format!("algocade scores 1\n{kept}").as_bytes());
        // It is damaged again while the game runs.
        fs::write(folder.path().join(NAME), "more").unwrap();
        scores.record("level-9", Stars, 1, &mut notes);
        assert_eq!(read("scores-set-aside-1.txt"), contents);
        assert_eq!(read("scores-set-aside-2.txt"), b"more");
        assert_eq!(read(NAME), format!("algocade scores 1\n{kept}level-9 stars 1\n").as_bytes());
    }
}

#[test]
fn a_score_that_met_a_held_lock_is_written_at_quit() {
    for is_still_held in [false, true] {
        let (folder, scores, mut notes) = opened(VERSION_1);
        let lock = fs::File::create(folder.path().join("scores.lock")).unwrap();
        lock.lock().unwrap();
        scores.record("level-9", Stars, 1, &mut notes);
        let read = || fs::read_to_string(folder.path().join(NAME)).unwrap();
        assert_eq!(read(), VERSION_1);
        if !is_still_held {
            lock.unlock().unwrap();
        }
        scores.rescue(&mut notes);
        assert_eq!(read(), format!("{VERSION_1}level-9 stars 1\n"));
    }
}

#[test]
fn with_no_place_to_write_it_says_so_once_and_remembers() {
    let (folder, ..) = opened(VERSION_1);
    for place in [None, Some(folder.path().join(NAME).join("below-a-file"))] {
        let scores = Scores::kept_in(place);
        let mut notes = Vec::new();
        scores.record("level-1", Stars, 1, &mut notes);
        scores.record("level-1", Stars, 2, &mut notes);
        assert_eq!((notes.len(), scores.best("level-1", Stars)), (1, Some(2)));
    }
}
