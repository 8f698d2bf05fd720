//! `lab` and `practice` in a pipe: handouts, JSON, worksheets, and numbers as people save them.

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};

/// The exit code, stdout and stderr.
fn run(arguments: &str, stdin: &str) -> (i32, String, String) {
    let output = cargo_bin_cmd!().args(arguments.split(' ')).write_stdin(stdin).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn json_of(arguments: &str, stdin: &str) -> Value {
    let (code, out, errors) = run(&format!("{arguments} --json"), stdin);
    assert_eq!(code, 0, "{arguments} on {stdin:?}: {errors}");
    serde_json::from_str(&out).unwrap()
}

#[test]
fn handouts_and_a_worksheet() {
    for (name, arguments) in [
        ("sort", "lab sort 64 25 12 22 11"),
        ("search", "lab search 11 12 22 25 64 --find 22"),
        ("queue", "lab queue 60 19 26 79"),
        ("shuffle", "lab shuffle --count 3 --seed 7"),
        ("made_numbers", "lab sort --input nearly-sorted --with insertion --seed 7"),
        ("worksheet", "practice --seed 7"),
    ] {
        insta::assert_snapshot!(name, run(arguments, "").1);
    }
}

#[test]
fn json_has_a_run_for_each_algorithm_in_the_order_asked() {
    let runs = &json_of("lab sort 3 -1 2 --with quick,selection", "")["runs"];
    assert_eq!(runs[0]["algorithm"], "quick");
    assert_eq!(
        runs[1],
        json!({"algorithm": "selection", "result": [-1, 2, 3], "comparisons": 3, "swaps": 2})
    );
    assert_eq!(json_of("lab search -5 1 9 --find -5", "")["runs"][0]["result"], 0);
    assert_eq!(
        json_of("lab search 9 1 --find 4 --with linear", "")["runs"][0]["result"],
        Value::Null
    );
}

#[test]
fn bad_arguments_are_refused_with_what_to_do() {
    for (arguments, code, message) in [
        ("lab search 11 25 12 --find 12", 1, "25 comes before 12 (sort them"),
        ("lab sort 1 2.5", 1, "\"2.5\" is not a whole number"),
        ("lab sort 1 99999999999", 1, "is outside"),
        ("lab sort Cargo.toml", 1, "--file Cargo.toml"),
        ("lab sort --with bubble", 2, "choose from selection, insertion"),
        ("lab sort --find 3", 2, "--find is for a search"),
        ("lab sort --count 1001", 2, "1..=1000"),
        ("lab sort 1 2 --count 5", 2, "cannot be used with"),
    ] {
        let (found, out, errors) = run(arguments, "");
        assert!(
            found == code && out.is_empty() && errors.contains(message),
            "{arguments}: {found} {errors}"
        );
    }
}

#[test]
fn numbers_are_read_however_they_were_saved() {
    for text in [
        "64 -25 120",
        "64,-25,120",
        "64, -25, 120,\n",
        "64;-25;120\r\n",
        "64\t-25\t120",
        "64 | -25 | 120",
        "64\r-25\r120",
        "\u{FEFF}# marks\n64\n\n−25 # late\n120.0\n",
        "\"64\",\"-25\",\"120\"",
        "[64, -25, 120]",
        "#marks of week 3\n64,-25,\n120",
        "int[] list = {64, -25,\n  120};",
        "Score\n64\n-25\n1.2E+02",
        "Marks\n64 -25 120",
        "Name\t\tMark\nAnn\t\t64\nMaximilian\t-25\nBob\t\t120",
        "First,Last,Mark\nAnn,Lee,64\nBo,Kim,-25\nMax,Wu,120\nOverall average,,53",
        "Name;Note\nAnn;64\nBo;-25\nCy;120\nDurchschnitt;53\nTotal marks;159",
        "Class 7B,,\nTerm 2,2024,\nName,Form,Mark\nAnn,a,64\nBo,b,-25\nCy,c,120",
        "Spring report\nScore\n64\n-25\n120",
        "Report\n\nScore\n64\n-25\n120",
        "Name,Score\nAnn,64\nSuma Rao,-25\nCy,120\nGrand total,159",
        "64\n-25\n120\nSum: 159",
        "Ann Lee 64\nBob -25\nCy 120",
        "Item 64\nItem -25\nItem 120",
        "sep=;\nName;Score\nAnn;64\nBob;-25\nCy;120\nTotal;159",
        "Quiz 1, spring\n\nName,Born,Score\n\"Lee, Ann\",2001-02-03,64\nBob,,-25\nDee,,\nCy,,120",
        "Student,Score\n  Points Possible,100\nAnn,64\nBob,-25\nCy,120\nAverage,53",
    ] {
        assert_eq!(
            json_of("lab sort --file -", text)["numbers"],
            json!([64, -25, 120]),
            "{text:?}"
        );
    }
}

#[test]
fn a_column_is_chosen_by_its_heading_or_its_number() {
    let table = "Name,2025,Final\nAnn,1,81\nBob,2,64";
    assert_eq!(json_of("lab sort --file - --column final", table)["numbers"], json!([81, 64]));
    assert_eq!(json_of("lab sort --file - --column 2025", table)["numbers"], json!([1, 2]));
    assert_eq!(json_of("lab sort --file - --column 2", "1,5\n2,7")["numbers"], json!([5, 7]));
    let numbered = "Player 1 54\nPlayer 2 60";
    assert_eq!(json_of("lab sort --file - --column 3", numbered)["numbers"], json!([54, 60]));
    assert_eq!(json_of("lab sort --file -", "1, 200\n950")["numbers"], json!([1, 200, 950]));
    assert!(run("lab sort --file -", table).2.contains("2025, Final (choose one with --column)"));
    assert!(run("lab sort --file -", "1 5\n2 7").2.contains("took every column"));
}

#[test]
fn what_is_unclear_is_never_guessed() {
    for (text, message) in [
        ("1,234\n567", ":1: \"1,234\" could be one number"),
        ("7 1,5 2,5", "\"1,5\" could be"),
        ("1,000,000", "could be"),
        ("1,5\n2,7", ":1: \"1,5\" could be one number, with a decimal comma"),
        (
            include_str!("cases/misreads/decimal-commas.txt"),
            ":1: \"2,5\" could be one number, with a decimal comma",
        ),
        (include_str!("cases/misreads/typo-first.txt"), ":1: the value \"l2\""),
        (
            include_str!("cases/misreads/hash-team.csv"),
            ":3: \"#2 Foxes,8\" could be a row or a comment",
        ),
        (
            include_str!("cases/misreads/mostly-absent.csv"),
            "year, score (choose one with --column)",
        ),
        (include_str!("cases/misreads/absent-first.csv"), ":1: the value \"abs\""),
        ("Name,Score\nAnn,5\nBo,7\nTotal,3", ":4: \"Total,3\" may sum up"),
        ("Name,Score\nAnn,5\nBo,7\nMax,7", ":4: \"Max,7\" may sum up"),
        ("Name,Score\nAnn,5\nBo,7\n,6", ":4: \",6\" has no name"),
        ("Name,Score\nAnn,5\nBo,7\nOverall,6", ":4: \"Overall,6\" may sum up"),
        ("Year,2024\n\nName,Final\nAnn,70", ":1: \"Year,2024\" is above the header"),
        ("Sales\n1 200\n3 400\n950", ":2: \"1 200\" could be one number, with thousands"),
        ("1. 64\n2. 25", ":1: the value \"1.\""),
        (&"1,".repeat(300_000), ":1: the line is over 20,000 bytes"),
        ("3\n12\u{A0}345", ":2:"),
        ("\"1,234\"\n5", ":1:"),
        ("1\n2\nthree\n4", ":3: the value \"three\""),
        ("Name,Score\nAnn,1,5\nBob,2", ":2: it has more cells"),
        ("Name,Score\nAnn,1\nBob,#N/A\nCy,3", ":3:"),
        ("Name,Score\nAnn,n/a\nBob,2\nCy,3", ":2: the value \"n/a\""),
        ("６４\n25", ":1: the value"),
        ("#DIV/0!\n25", ":1: the value \"#DIV/0!\""),
        ("Name T1 T2\nAnn 70 60\nBob    55\nCy 40 45", ":3: \"Bob    55\" has not as many cells"),
        ("Year 7 test\nAnn 70\nBob 64", ":1: \"Year 7 test\" has not as many cells"),
        ("Ann,7O\nBob,64\nEd,55", ":1: the value \"7O\""),
        ("Ann 17/20\nBob 14/20", ":1: the value \"17/20\""),
        ("Name,Mark\nOut of,100\nAnn,70", ":2: \"Out of,100\" may sum up"),
        ("#,Name,Mark\n1,Ann,70\n2,Bob,64", "column 1, Mark (choose"),
        ("no numbers here", "has no numbers"),
        ("", "has no numbers"),
        (&"1 ".repeat(1001), "over 1,000 numbers"),
        (&"1\n".repeat(5000), "over 1,000 numbers"),
    ] {
        let (code, _, errors) = run("lab sort --file -", text);
        assert!(code == 1 && errors.contains(message), "{text:?}: {errors}");
    }
}

#[test]
fn a_first_row_that_is_left_out_gets_a_note_unless_it_is_surely_a_header() {
    assert!(
        run("lab sort --file -", "Ada,sick\nBo,7\nCy,8")
            .2
            .contains(":1: \"Ada,sick\" was taken as the header")
    );
    assert!(run("lab sort --file -", "Team,5\nBo,7\nCy,8").2.contains("was taken as the header"));
    assert_eq!(run("lab sort --file -", "Name,Score\nBo,7\nCy,8").2, "");
}

/// The headings of a worksheet's questions.
fn questions(arguments: &str) -> Vec<String> {
    let (code, sheet, errors) = run(arguments, "");
    assert_eq!(code, 0, "{errors}");
    let (asked, answers) = sheet.split_once('\x0C').expect("a page break");
    assert!(answers.starts_with("\nAnswers\n"));
    let heading =
        |line: &str| Some(line.get(..3)?.trim().strip_suffix('.').and(line.get(4..))?.to_owned());
    asked.lines().filter_map(heading).collect()
}

#[test]
fn practice_takes_a_count_and_algorithms_and_words_asks_about_its_three_methods() {
    for arguments in ["practice sort --with quick --count 3", "practice --with quick --count 3"] {
        let asked = questions(arguments);
        assert!(asked.len() == 3 && asked.iter().all(|title| title.starts_with("Quicksort")));
    }
    let asked = questions("practice words --count 3 --seed 2");
    let mut methods: Vec<_> = asked.iter().map(|title| title.split(':').next().unwrap()).collect();
    methods.sort_unstable();
    assert_eq!(methods, ["print", "type", "undo"]);
}

#[test]
fn a_heaps_question_shows_only_what_has_been_offered() {
    let sheet = run("practice queue --seed 2 --count 1", "").1;
    assert!(sheet.contains("\n    44      10\n"), "{sheet}");
}

#[test]
fn an_option_that_would_do_nothing_is_wrong_usage() {
    for arguments in [
        "lab shuffle --input sorted",
        "lab search --input reversed",
        "lab sort --find 3",
        "practice words --with quick",
        "practice search --with quick",
        "practice --count 0",
        "scan --delimiter , --seed 1",
    ] {
        let (code, out, errors) = run(arguments, "");
        assert!(code == 2 && out.is_empty() && errors.contains("error"), "{arguments}: {errors}");
    }
}
