//! What is refused, for one student or for all, and what is never written over.

use std::io::Cursor;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::course::{Course, PDF, assert_has, zip};

/// A zip of one file, whose index says that it has this many bytes.
fn claiming(name: &str, content: &[u8], bytes: u32) -> Vec<u8> {
    let mut zip = zip(&[(name, content)]);
    let index = zip.windows(4).rposition(|it| it == b"PK\x01\x02").unwrap();
    zip[index + 24..index + 28].copy_from_slice(&bytes.to_le_bytes());
    zip
}

#[test]
fn one_students_refusal_does_not_stop_the_rest() {
    let within = |inner: Vec<u8>, _| zip(&[("in.zip", &inner)]);
    let nested = |depth| (1..depth).fold(zip(&[("a.pdf", PDF)]), within);
    let mut linking = ZipWriter::new(Cursor::new(Vec::new()));
    linking.add_symlink("Dungeon.java", "../../grades.csv", SimpleFileOptions::default()).unwrap();
    let names: Vec<_> = (0..2001).map(|number| format!("{number}.txt")).collect();
    let many: Vec<_> = names.iter().map(|name| (name.as_str(), PDF)).collect();
    let zeros = vec![0; 65 << 20];
    let download = zip(&[
        ("up/a.zip", &zip(&[("../../Dungeon.java", PDF)])),
        ("sideways/../up/Dungeon.java", PDF),
        ("../Dungeon.java", PDF),
        ("link/a.zip", &linking.finish().unwrap().into_inner()),
        ("three/a.zip", &nested(2)),
        ("four/a.zip", &nested(3)),
        ("large/a.zip", &claiming("a.bin", PDF, 65 << 20)),
        ("lying/a.zip", &claiming("a.bin", &zeros, 10)),
        ("many/a.zip", &zip(&many)),
    ]);
    let course = Course::with(&[("d.zip", &download)]);
    assert_has(&course.mark("dungeon d.zip"), "no student's: ../Dungeon.java");
    for (id, note) in [
        ("up", "../../Dungeon.java would land outside its folder"),
        ("sideways", "would land outside its folder"),
        ("link", "Dungeon.java is a link"),
        ("three", "only a.pdf"),
        ("four", "zips more than 3 deep"),
        ("large", "over 64 MB unpacked"),
        ("lying", "Not checked"),
        ("many", "over 2,000 files"),
    ] {
        assert_has(&course.note_on(id), note);
    }
    assert!(!course.note_on("lying").contains("only a.bin"));
    assert_eq!(course.rows("points flagged"), ["|yes"; 8]);
}

#[test]
fn what_cannot_be_used_is_refused_before_anything_is_written() {
    let canvas = "Student,ID,Lab 7 (80),Lab 8 (81),Total\nPoints Possible,,10,20,(read only)\n";
    let course = Course::with(&[
        ("huge.zip", &claiming("ada/a.bin", PDF, 2049 << 20)),
        ("broken.zip", PDF),
        ("loose/Dungeon.java", b""),
        ("canvas/mossada_41_700_a.pdf", PDF),
        ("grades.csv", canvas.as_bytes()),
        ("moodle.csv", b"Identifier,Grade\nParticipant 41,\n"),
        ("grades.xlsx", &zip(&[("a", PDF)])),
        ("typo.toml", b"[points]\nshift = 1\nshufle = 2\n"),
        ("words.toml", b"shift = many\n"),
    ]);
    for (words, cause) in [
        ("huge.zip", "cannot use huge.zip: it is over 2 GB unpacked"),
        ("broken.zip", "it is a damaged zip, or no zip at all"),
        ("absent.zip", "no such file or folder"),
        ("loose", "loose holds no student's work"),
        ("canvas --gradebook grades.csv", r#"give --column one of "Lab 7 (80)", "Lab 8 (81)")"#),
        ("canvas --gradebook grades.csv --column Lab", "grades.csv:1: no column is called Lab"),
        ("canvas --gradebook grades.csv --column Total", "Total has no points possible"),
        ("canvas --gradebook grades.csv --column ID", "ID says who a student is"),
        ("canvas --gradebook moodle.csv", "moodle.csv:1: no column has the ids"),
        ("canvas --gradebook grades.xlsx", "export the gradebook as CSV"),
        ("canvas --points typo.toml", "typo.toml:3: no part is called shufle (there are fields,"),
        ("canvas --points words.toml", "words.toml:1: "),
        ("canvas --starter absent", "cannot use absent"),
    ] {
        assert_has(&course.refusal(&format!("dungeon {words}")), cause);
        assert!(!course.path("out").exists(), "{words}");
    }
}

#[test]
fn no_file_of_the_teachers_is_written_over() {
    for (own, words) in [("marks.csv", ""), ("grades.csv", " --gradebook out/grades.csv")] {
        let (own, text) = (format!("out/{own}"), "ID,Lab (1)\n");
        let course = Course::with(&[("class/ada/a.pdf", PDF), (&own, text.as_bytes())]);
        assert_has(&course.refusal(&format!("escape class{words}")), "algocade did not write it");
        assert_eq!(course.read(&own), text);
    }

    let course = Course::with(&[("class/ada/a.pdf", PDF), ("out/feedback/bo.txt", b"Mine")]);
    course.mark("escape class");
    course.write("out/feedback/ada.txt", "See me");
    course.write("class/ada/b.pdf", PDF);
    course.write("class/bo/b.pdf", PDF);
    assert_has(&course.mark("escape class"), "ada.txt has your changes, so it was left");
    assert_eq!(
        ["ada", "bo"].map(|id| course.read(&format!("out/feedback/{id}.txt"))),
        ["See me", "Mine"]
    );
    assert_has(&course.refusal("words class"), "the folder has the marks for escape");
}

#[test]
fn the_marks_are_never_taken_for_a_student() {
    let course = Course::with(&[("ada/a.pdf", PDF)]);
    for _ in 0..2 {
        course.mark("escape .");
        assert_eq!(course.rows("id"), ["ada", "scratch"]);
    }
    assert_has(&course.refusal("escape out"), "the marks would lie among its files");
}

#[test]
fn names_stay_text() {
    let download =
        zip(&[("=1+1/a.pdf", PDF), ("a\x1B[2J:b/a.pdf", PDF), ("a\x1B[2J?B/a.pdf", PDF)]);
    let course = Course::with(&[("d.zip", &download)]);
    assert!(!course.mark("escape d.zip").contains('\x1B'));
    assert_eq!(course.rows("name"), ["'=1+1", "a␛[2J:b", "a␛[2J?B"]);
    assert_eq!(course.path("out/feedback").read_dir().unwrap().count(), 3);
}

#[test]
fn without_a_jdk_nobody_gets_a_mark() {
    let course = Course::with(&[("class/ada/Dungeon.java", b"class Dungeon {}")]);
    let mut command = course.command("dungeon class");
    assert!(command.env("PATH", "").env_remove("JAVA_HOME").output().unwrap().status.success());
    assert_eq!(course.rows("verdict points flagged"), ["unchecked||yes"]);
    assert_has(&course.note_on("ada"), "needs a JDK");
}

#[test]
fn no_mark_goes_to_another_student() {
    let worksheet = "Identifier,Group,Grade,Maximum grade\n\
                     Participant 45,Group 2,,15\nParticipant 46,,,15\n";
    let table = "ID,Username,Lab (1)\n41,ada,\n7,,\n07,,\n";
    let course = Course::with(&[
        ("moodle/Group 1_45_assignsubmission_file/a.pdf", PDF),
        ("moodle/Participant_46_assignsubmission_file/a.pdf", PDF),
        ("moodle.csv", worksheet.as_bytes()),
        ("table.csv", table.as_bytes()),
    ]);
    let mark = |words, edits| {
        course.mark(words);
        course.write("out/marks.csv", format!("id,points,comment\n{edits}"));
        course.mark(words)
    };
    mark("dungeon moodle --gradebook moodle.csv", "45,9,\n46,8,\n");
    assert_eq!(course.read("out/moodle.csv"), worksheet.replace("46,,,", "46,,8,"));

    for id in ["41", "ada", "7", "07"] {
        course.write(&format!("class/{id}/a.pdf"), PDF);
    }
    let said = mark("dungeon class --gradebook table.csv", "41,1,\nada,2,\n07,,\n7,3,\n");
    assert_has(&said, "Another folder is this student's too");
    assert_eq!(course.read("out/table.csv"), table.replace("\n7,,", "\n7,,3"));
}
