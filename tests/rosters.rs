//! What gradebooks and spreadsheets export reads as it is, and no row is dropped in silence.

#[path = "support/plain.rs"]
mod plain;

use plain::run_on;

/// `notes` has the start of each note.
#[track_caller]
fn assert_reads_as(game: &str, saved: impl AsRef<[u8]>, clean: &str, notes: &[&str]) {
    let outcome = run_on(game, saved);
    assert_eq!((outcome.code, &outcome.stdout), (0, &run_on(game, clean).stdout), "{outcome:?}");
    assert_eq!(outcome.stderr.lines().count(), notes.len(), "{}", outcome.stderr);
    for (note, start) in outcome.stderr.lines().zip(notes) {
        assert!(note.starts_with(&format!("note: f:{start}")), "{note}");
    }
}

const ADA_AND_BO: &str = "Ada\t54\t1\nBo\t21\t2";

#[test]
fn the_cases_give_their_players_and_notes() {
    let cases: [(&str, &str, &[&str]); 7] = [
        (
            "gradebook",
            "Moss, Ada\t54\t1\nReed, Bo\t21\t2",
            &[
                "2: skipped a gradebook's \"Manual Posting\"",
                "3: skipped a gradebook's \"Points Possible\"",
            ],
        ),
        ("two-name-columns", "Ada Moss\t54\t1\nBo Reed\t21\t2", &[]),
        ("totals", ADA_AND_BO, &["4: skipped \"Total 75 3\", as its numbers are the sums"]),
        ("formulas", ADA_AND_BO, &[]),
        ("hash-in-name", "Ada\t54\t1\n\"Team #A\"\t21\t2", &[]),
        (
            "hash-row",
            "Ada\t54\t1",
            &["3: took \"#1 Fan,21,2\" as a comment (if it is one of the players, quote"],
        ),
        ("mac-roman", "Zo‘\t7\t13", &["1: read as Windows-1252, giving \"Zo‘\" (save it as UTF-8"]),
    ];
    for (name, clean, notes) in cases {
        let path = format!("{}/tests/cases/rosters/{name}.csv", env!("CARGO_MANIFEST_DIR"));
        assert_reads_as("escape", std::fs::read(path).unwrap(), clean, notes);
    }
}

#[test]
fn other_forms_of_the_same_kinds() {
    let forms: [(&str, &[&str]); 9] = [
        ("\"=\"\"Ada\"\"\";5,40E+01;1e+0\nBo;210E-1;=\"2\"", &[]),
        ("Ada 5.4E+01 1\nBo 21 2", &[]),
        ("Points Possible 100 24\nAda 54 1\nBo 21 2", &["1: skipped a gradebook's"]),
        ("Ada,54,1\nBo,21,2\nGrand total:,75,\n\n", &["3: skipped"]),
        ("Ada,54,1\nBo,21,2\n,75,3", &["3: skipped"]),
        ("Ada 54 1\n# Cy 3 3\n# from the second period\nBo 21 2", &["2: took \"# Cy 3 3\""]),
        ("Ada,54,1 #late\nBo,21,2", &[]),
        ("Rank,Seat,Name\n54,1,Ada # late\n21,2,Bo", &["2: took \"# late\" as a comment"]),
        ("Student,Surname,Given name,Rank,Seat\n11,,Ada,54,1\n12,Bo,,21,2", &[]),
    ];
    for (saved, notes) in forms {
        assert_reads_as("escape", saved, ADA_AND_BO, notes);
    }
    assert_reads_as("dungeon", "0 0 Bat 1\n#1 1 Imp 2", "0 0 Bat 1", &["2: took \"#1 1 Imp 2\""]);
    let roster = "A,Dog,5\nB,Dog,6";
    assert_reads_as("tournament", format!("{roster}\nTotal,,11"), roster, &["3: skipped"]);
}

#[test]
fn a_player_is_not_taken_for_a_total() {
    for (players, last) in [("A 1 1\nB 2 2\nC 3 3", "C"), ("A 1 1\nMax 7 9", "Max")] {
        let outcome = run_on("escape", players);
        assert!(
            outcome.stdout.contains(&format!("game: {last} from")) && outcome.stderr.is_empty()
        );
    }
    let doubted = run_on("escape", "A 1 1\nB 2 2\nC 3 3\nAlle 6 6");
    assert!(doubted.stdout.contains("Alle") && doubted.stderr.contains("kept \"Alle 6 6\""));
}

#[test]
fn a_guessed_encoding_is_noted_wherever_text_is_read() {
    let note = "read as Windows-1252, giving \"Zoë\"";
    assert!(run_on("escape", b"# caf\xE9\nZo\xEB 1 1").stderr.contains(&format!("f:2: {note}")));
    assert!(plain::run(&["scan", "--delimiter", ","], b"a Zo\xEB").stderr.contains(note));
    assert_eq!(plain::run(&["words"], b"Zo\xEB Zo\xEB").stderr.matches(note).count(), 1);
}

#[test]
fn megabytes_of_padding_change_nothing() {
    let padding = ",".repeat(1_900_000);
    assert_reads_as("escape", format!("Ada,54,1{padding}\nBo,21,2{padding}"), ADA_AND_BO, &[]);
}

#[test]
fn twenty_notes_are_shown_and_the_rest_counted() {
    let notes = run_on("dungeon", "0 0 Imp 1\n".repeat(1000)).stderr;
    assert_eq!(notes.lines().count(), 21);
    assert!(notes.ends_with("note: and 979 more notes\n"));
}

#[test]
fn a_row_that_may_be_nobody_plays_with_a_note() {
    for name in ["Total", "Class Average", "MEDIAN", "\"Student, Test\"", "#N/A"] {
        let outcome = run_on("escape", format!("Ada,54,1\n{name},7,9\nBo,21,2"));
        assert!(outcome.stdout.contains("outside seat 9"), "{outcome:?}");
        assert!(
            outcome.stderr.starts_with(&format!("note: f:2: kept \"{name} 7 9\"")),
            "{outcome:?}"
        );
    }
}

#[test]
fn an_export_without_the_columns_is_told_which_to_name() {
    for export in [
        "Student,ID,Section,Quiz 1 (101),Current Score\n,,,Manual Posting,\n\"Moss, Ada\",7,CS2 A,9.00,90.00",
        "First name,Last name,Email address,Course total (Real)\nAda,Moss,none,90.00",
    ] {
        let refusal = run_on("escape", export).stderr;
        assert!(
            refusal.contains("f:1: this header has no \"ranking\" and no \"seat\" column"),
            "{refusal}"
        );
    }
}
