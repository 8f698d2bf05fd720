//! What gradebooks and spreadsheets export reads as it is, and no row is dropped in silence.

#[path = "support/plain.rs"]
mod plain;

use plain::{Outcome, run_on};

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

fn case(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/cases/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[track_caller]
fn assert_refused(game: &str, saved: impl AsRef<[u8]>, start: &str, cure: &str) {
    let Outcome { code, stdout, stderr } = run_on(game, saved);
    assert_eq!((code, stdout.as_str()), (1, ""), "{stderr}");
    assert!(stderr.starts_with(&format!("error: f:{start}")) && stderr.contains(cure), "{stderr}");
}

#[test]
fn the_cases_give_their_players_and_notes() {
    let cases: [(&str, &str, &[&str]); 7] = [
        (
            "rosters/gradebook.csv",
            "Moss, Ada\t54\t1\nReed, Bo\t21\t2",
            &["2: \",,,,Manual", "3: \"Points"],
        ),
        ("rosters/two-name-columns.csv", "Ada Moss\t54\t1\nBo Reed\t21\t2", &[]),
        ("rosters/totals.csv", ADA_AND_BO, &["4: \"Total,75,3\" was skipped, since it sums up"]),
        ("rosters/formulas.csv", ADA_AND_BO, &[]),
        ("rosters/hash-in-name.csv", "Ada\t54\t1\n\"Team #A\"\t21\t2", &[]),
        ("misreads/decomposed.txt", "Zo\u{EB} 54 3", &[]),
        ("misreads/name-and-last-name.csv", "Ada Moss\t5\t3\nAda Reed\t5\t4", &[]),
    ];
    for (name, clean, notes) in cases {
        assert_reads_as("escape", case(name), clean, notes);
    }
}

#[test]
fn a_first_line_that_cannot_be_read_is_no_title() {
    let known = "known headings are name, ranking, seat";
    assert_refused("escape", case("misreads/words-for-numbers.txt"), "1: ranking \"fifty\"", known);
    assert_refused("escape", case("misreads/unknown-header.csv"), "1: ", known);
    assert_refused(
        "tournament",
        case("misreads/no-species.csv"),
        "1: the species is missing",
        "name, species",
    );
    assert_refused(
        "tournament",
        "Nombre,Especie\nA,Dog\nB,Dog",
        "1: ",
        "are name, species, min, max",
    );
}

#[test]
fn a_whole_row_after_a_hash_gets_both_cures_and_both_work() {
    let cures = "in quotes if it is a row, or else a space after the #";
    assert_refused("escape", case("rosters/hash-row.csv"), "3: \"#1 Fan,21,2\"", cures);
    assert_refused("dungeon", "0 0 Bat 1\n#1 1 Imp 2", "2: ", cures);
    assert_refused("tournament", "A,Dog\nB,Dog\n#C,Dog", "3: ", cures);
    assert_reads_as("escape", "Ada,54,1\n# 1 Fan,3,3\nBo,21,2", ADA_AND_BO, &[]);
    assert!(run_on("escape", "Ada,54,1\n\"#1 Fan\",21,2").stdout.contains("#1 Fan"));
}

#[test]
fn other_forms_of_the_same_kinds() {
    let forms: [(&str, &[&str]); 11] = [
        ("\"=\"\"Ada\"\"\";5,40E+01;1e+0\nBo;210E-1;=\"2\"", &[]),
        ("Ada 5.4E+01 1\nBo 21 2", &[]),
        ("Points Possible 100 24\nAda 54 1\nBo 21 2", &["1: \"Points"]),
        ("Ada,54,1\nBo,21,2\nGrand total:,75,\n\n", &["3: \"Grand"]),
        ("Ada,54,1\nBo,21,2\n,75,3", &["3: \",75,3\" was skipped"]),
        ("Ada,54,1\nBo,21,2\nAverage,37.5,1.5\n\"Student, Test\",,", &["3: ", "4: "]),
        ("\"Name\",\"Rank\",\"Seat\"\n\"Ada\",54,1\n\"Bo\",21,2\n\"Total\",75,3", &["4: "]),
        ("Ada 54 1\n# Cy 3 3\n# from the second period\nBo 21 2", &[]),
        ("Ada,54,1 #late\nBo,21,2", &[]),
        ("Rank,Seat,Name\n54,1,Ada # late\n21,2,Bo", &[]),
        ("Student,Surname,Given name,Rank,Seat\n11,,Ada,54,1\n12,Bo,,21,2", &[]),
    ];
    for (saved, notes) in forms {
        assert_reads_as("escape", saved, ADA_AND_BO, notes);
    }
    let roster = "A,Dog,5\nB,Dog,6";
    assert_reads_as("tournament", format!("{roster}\nTotal,,11"), roster, &["3: "]);
}

#[test]
fn a_player_is_not_taken_for_a_summary() {
    for (game, saved, name) in [
        ("escape", "A 1 1\nB 2 2\nC 3 3", "C"),
        ("escape", "A 1 1\nMax 7 9", "Max"),
        ("escape", "name,rank,seat\nA,9,1\nMax,7,9", "Max"),
        ("escape", "name,rank,seat\nA,1,1\nMax,7,9\nB,2,2", "Max"),
        ("escape", "A 1 1\nSuma Rao 7 9", "Suma Rao"),
        ("escape", "A 1 1\nB 2 2\n\"Total\" 3 3", "Total"),
        ("tournament", "A,Dog,5\nMax,Dog,5\nTotal,Llama,10", "Total"),
        ("dungeon", "0 0 Bat 1\n1 1 Count 9", "Co"),
    ] {
        let outcome = run_on(game, saved);
        assert!(outcome.stdout.contains(name) && outcome.stderr.is_empty(), "{saved}: {outcome:?}");
    }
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
fn a_row_that_may_be_nobody_is_an_error_that_says_how_to_keep_it() {
    for row in [
        "Total,7,9",
        "Class Average,7,9",
        "MEDIAN,7,9",
        "Max,54,2",
        "Max,100,24",
        "Min,21,1",
        "Count,2,2",
    ] {
        let saved = format!("Name,Rank,Seat\nAda,54,1\nBo,21,2\n{row}");
        assert_refused("escape", saved, "4: ", "put its name in quotes to keep it");
    }
    assert_refused("escape", "Ada,54,1\nBo,21,2\n,7,9", "3: ", "has no name, so give it one");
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
