//! A second run marks only what has changed, and keeps the teacher's edits.

use crate::course::{Course, PDF, assert_has, bad_swap, right};

#[test]
#[ignore = "needs a JDK"]
fn only_what_has_changed_is_marked_again() {
    let (right, wrong) = (right(), bad_swap());
    let course = Course::with(&[("c/ada/Dungeon.java", &right), ("c/bo/Dungeon.java", &wrong)]);
    course.mark("dungeon c");
    course.mark("dungeon c");
    assert_eq!(
        (course.times_checked(), course.rows("points")),
        (2, vec!["15".into(), "13".into()])
    );
    course.write("c/bo/Dungeon.java", &right);
    course.mark("dungeon c");
    assert_eq!((course.times_checked(), course.rows("points")), (3, vec!["15".into(); 2]));
    assert_has(&course.read("out/feedback/bo.txt"), "15 of 15 points.");
    course.mark("dungeon c --seed 7");
    assert_eq!(course.times_checked(), 5);
}

#[test]
fn edits_in_the_table_count_and_last() {
    let course = Course::with(&[
        ("c/007/a.pdf", PDF),
        ("c/bo/a.pdf", PDF),
        ("g.csv", b"ID,Lab (1)\nPoints Possible,30\n007,\nbo,\n"),
        ("weights.toml", b"fields = 18"),
    ]);
    let mark = |more| course.mark(&format!("dungeon c --gradebook g.csv{more}"));
    mark("");
    // As a spreadsheet saves it: sorted, with other separators, and with the id as a number.
    let saved = |points| format!("id;points;comment;mine\nbo;;;x\n7;{points};Très bien;y\n");
    course.write("out/marks.csv", saved("16"));
    assert_has(&course.refusal("dungeon c"), "marks.csv:3: give a number from 0 to 15");
    course.write("out/marks.csv", b"id;name;points;comment\nbo;B\xF6;;\n7;;;Tr\xE8s\n");
    assert_has(&course.refusal("dungeon c"), "marks.csv:3: this line's encoding is not UTF-8");
    course.write("out/marks.csv", saved("7,5"));
    assert_has(&mark(""), "it is now marks (yours 1).csv");
    assert_eq!(course.read("out/marks (yours 1).csv"), saved("7,5"));

    mark("");
    assert_eq!(course.rows("id points flagged comment"), ["007|7.5|no|Très bien", "bo||yes|"]);
    assert_has(&course.read("out/feedback/007.txt"), "Your teacher says: Très bien");
    mark(" --points weights.toml");
    assert_eq!(course.rows("points out_of")[0], "15|30");
    assert_eq!(course.read("out/g.csv"), "ID,Lab (1)\nPoints Possible,30\n007,15\nbo,\n");

    course.write("c/007/b.pdf", PDF);
    mark("");
    assert_eq!(course.rows("points flagged")[0], "7.5|yes");
    assert_has(&course.note_on("007"), "changed since you gave this mark");
    assert_eq!(course.read("out/g.csv"), course.read("g.csv"));
}

#[test]
fn the_gradebook_to_upload_is_never_out_of_date_in_silence() {
    let gradebook = "Student,ID,Lab (1)\nPoints Possible,,15\nAda,ada,3\nAl Absent,al,\n";
    let course = Course::with(&[("c/ada/a.pdf", PDF), ("g.csv", gradebook.as_bytes())]);
    assert_has(
        &course.mark("dungeon c --gradebook g.csv"),
        "their cells are kept: Al Absent Points",
    );
    course.write("out/marks.csv", "id,points,comment\nada,9,\n");
    assert_has(&course.mark("dungeon c"), "g.csv is from an earlier run");
    course.write("out/g.csv", "Mine");
    let said = course.mark("dungeon c --gradebook g.csv");
    assert_has(&said, "Yours is now g (yours 1).csv");
    assert_has(&said, "It replaces 1 mark already there");
    assert_eq!(course.read("out/g (yours 1).csv"), "Mine");
    assert_eq!(course.read("out/g.csv"), gradebook.replace('3', "9"));
}

#[test]
fn a_table_that_was_being_written_is_not_taken_for_the_teachers() {
    let course = Course::with(&[("c/ada/a.pdf", PDF)]);
    course.mark("dungeon c");
    for file in ["out/marks.csv", "out/.algocade/next/marks.csv"] {
        course.write(file, "id,points,comment\nada,9,\n");
    }
    course.mark("dungeon c");
    assert_eq!(course.rows("points flagged"), ["|yes"]);
}

#[test]
fn a_journal_of_format_1_opens_even_if_it_was_cut_off() {
    let journal =
        include_str!("journal-1.jsonl").trim_end().to_owned() + "\n{\"edit\":[\"ada\",{\"ma";
    let course =
        Course::with(&[("c/ada/a.pdf", PDF), ("out/.algocade/journal.jsonl", journal.as_bytes())]);
    for _ in 0..2 {
        assert_has(&course.mark("dungeon c"), "This download lacks 1 student of an earlier one.");
        assert_eq!(course.rows("id points flagged comment"), ["ada|7.5|no|Très bien"]);
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs a JDK"]
fn it_goes_on_after_ctrl_c() {
    use std::os::unix::process::ExitStatusExt;

    use rustix::process::{Pid, Signal, kill_process};

    let course = Course::with(&[]);
    (0..6).for_each(|id| course.write(&format!("c/{id}/Dungeon.java"), right()));
    let mut command = course.command("dungeon c --jobs 1");
    let mut child = command.stderr(std::process::Stdio::null()).spawn().unwrap();
    while course.times_checked() == 0 {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    assert_eq!(child.wait().unwrap().signal(), Some(Signal::INT.as_raw()));
    course.assert_tidy();
    assert!(course.times_checked() < 6);

    course.mark("dungeon c");
    assert_eq!((course.times_checked(), course.rows("points")), (6, vec!["15".into(); 6]));
}
