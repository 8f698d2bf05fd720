//! The class's screen, in a pseudo-terminal.

use crate::course::{Course, PDF, assert_has, bad_swap, dungeon, right};
use crate::pty::keys::{DOWN, END, RIGHT};
use crate::pty::{self, Session};
use crate::support::ALGOCADE;

const ESC: &str = "\x1B";

fn open(course: &Course, size: (u16, u16)) -> Session {
    let command = pty::command(ALGOCADE, course.top()).env("TMPDIR", course.path("scratch"));
    let words = ["mark", "dungeon", "c", "--out", "out", "--no-animation", "--timeout", "100"];
    Session::start(command.args(words), size)
}

fn shows(session: &mut Session, keys: &str, texts: &[&str]) {
    session.send(keys);
    texts.iter().for_each(|text| session.wait_for(text));
}

fn quit(session: &mut Session, course: &Course) {
    session.send("q");
    assert!(session.wait_for_exit().success() && session.is_restored());
    course.assert_tidy();
}

#[test]
fn a_mark_and_a_comment_are_saved_at_once() {
    let course = Course::with(&[("c/ada/a.pdf", PDF), ("c/bo/notes.txt", b"I was ill.")]);
    let session = &mut open(&course, (80, 24));
    shows(session, "", &["[Marks]", "0 marked, 2 to look at", "⚑ ada", "s sort", "g group"]);
    assert_has(&course.refusal("dungeon c"), "another algocade is marking into this folder");
    shows(session, &format!("{DOWN}v"), &["Code · bo", "I was ill."]);
    shows(session, "e", &["Points for bo, out of 15."]);
    shows(session, "16\r", &["give a number from 0 to 15"]);
    shows(session, "\x157,5\r", &["Saved. 1 marked, 1 to look at"]);
    shows(session, "c", &["bo will read this"]);
    shows(session, "Get well, quickly\r", &["Saved."]);
    shows(session, "\r", &["Report · bo", "7.5 of 15 points, from your teacher."]);
    assert_eq!(course.rows("points comment"), ["|", "7.5|Get well, quickly"]);
    shows(session, ESC, &["*7.5/15"]);
    shows(session, "e", &["Type - to drop yours"]);
    shows(session, "-\r", &["Saved. 0 marked"]);
    assert_eq!(course.rows("points comment")[1], "|Get well, quickly");

    for size in [(1, 1), (20, 6), (40, 12), (109, 15), (200, 60), (80, 24)] {
        session.resize(size);
        session.send("gs\r");
        session.settle(std::time::Duration::from_millis(60));
        session.send(ESC);
        session.settle(std::time::Duration::from_millis(60));
    }
    shows(session, "", &["2 students"]);
    quit(session, &course);
}

#[test]
fn a_row_stays_in_its_place_when_it_is_marked() {
    let course = Course::with(&[("c/ada/a.pdf", PDF), ("c/bo/a.pdf", PDF), ("c/cy/a.pdf", PDF)]);
    let session = &mut open(&course, (80, 24));
    shows(session, "", &["3 to look at"]);
    shows(session, "ss", &["flagged first"]);
    shows(session, "e", &["Points for ada"]);
    shows(session, "9\r", &["*9/15"]);
    shows(session, &format!("{DOWN}e"), &["Points for bo"]);
    shows(session, "8\r", &["*8/15"]);
    shows(session, "ssss", &["╭ cy ─"]);
    quit(session, &course);
}

#[test]
#[ignore = "needs a JDK"]
fn the_table_sorts_groups_and_leads_to_a_trace() {
    let (right, wrong) = (right(), bad_swap());
    let course = Course::with(&[
        ("c/ada/Dungeon.java", &right),
        ("c/bo/Dungeon.java", &wrong),
        ("c/cy/Dungeon.java", &wrong),
    ]);
    let session = &mut open(&course, (140, 40));
    shows(session, "", &["3 marked. All is saved in out.", "━ 2 swap"]);
    assert_eq!(course.rows("points"), ["15", "13", "13"]);
    shows(session, "s", &["lowest first"]);
    shows(session, END, &["All 13 checks passed"]);
    shows(session, "g", &["swap · 2 students", "no mistake · 1 student"]);
    shows(session, "\r", &["Report · bo", "✗ swap"]);
    shows(session, RIGHT, &["Report · cy"]);
    shows(session, "t", &["cy · swap", "Dungeon.java", "Esc back"]);
    shows(session, ESC, &["Report · cy"]);
    quit(session, &course);
}

#[test]
#[ignore = "needs a JDK"]
fn quitting_ends_a_program_that_hangs_and_holds_nothing_against_it() {
    let hanging = dungeon("gridWidth = width;", "while (width > 0) gridWidth = width;");
    let course = Course::with(&[("c/ada/Dungeon.java", &right()), ("c/bo/Dungeon.java", &hanging)]);
    let session = &mut open(&course, (80, 24));
    shows(session, "", &["Marking: 1 marked, 1 to go.", "15/15"]);
    quit(session, &course);
    assert_eq!(course.rows("points note"), ["15|", "|Not marked yet."]);
    assert_eq!(course.times_checked(), 1);
}
