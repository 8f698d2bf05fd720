//! An encoding is never guessed: it is UTF-8, marked, or named with `--encoding`.

#[path = "support/plain.rs"]
mod plain;

use plain::{run, run_in, run_on};

#[test]
fn every_command_names_the_line_and_both_cures_and_takes_the_option() {
    let folder = tempfile::tempdir().unwrap();
    for (command, text) in [
        ("escape f", "Ann 1 1\nŁukasz 54 3"),
        ("escape -", "Ann 1 1\nŁukasz 54 3"),
        ("tournament f --seed 1", "Ann, Dog\nŁukasz, Dog"),
        ("dungeon f", "e\nŁ"),
        ("words", "one\nŁukasz"),
        ("lab sort --file f --column Łączny", "\nname,Łączny\nAnn,5"),
        ("scan --delimiter , f", "a,\r\nŁukasz"),
    ] {
        let outcome_of = |encoding: &'static encoding_rs::Encoding, option: &[&str]| {
            let bytes = encoding.encode(text).0;
            let monsters = encoding.encode("0 0 Imp 1\n1 1 Łoś 2").0;
            let file = if command.starts_with("dungeon") { &monsters } else { &bytes };
            std::fs::write(folder.path().join("f"), file).unwrap();
            let arguments: Vec<_> = command.split(' ').chain(option.iter().copied()).collect();
            run_in(folder.path(), &arguments, bytes)
        };
        let clean = outcome_of(encoding_rs::UTF_8, &[]);
        assert_eq!(clean.code, 0, "{command}: {clean:?}");
        assert_eq!(outcome_of(encoding_rs::WINDOWS_1250, &["--encoding", "windows-1250"]), clean);

        let refused = outcome_of(encoding_rs::WINDOWS_1250, &[]);
        let cause =
            ":2: this line's encoding is not UTF-8 (save the file as UTF-8, or give --encoding";
        assert!(refused.code == 1 && refused.stderr.contains(cause), "{command}: {refused:?}");
    }
}

#[test]
fn the_cases_play_under_their_own_names() {
    for (file, label, clean) in [
        ("misreads/windows-1250.txt", "windows-1250", "Łukasz 54 3"),
        ("rosters/mac-roman.csv", "macintosh", "Zoë 7 13"),
    ] {
        assert!(
            run(&["escape", file], "").stderr.contains(":1: this line's encoding is not UTF-8")
        );
        assert_eq!(run(&["escape", file, "--encoding", label], ""), run_on("escape", clean));
    }
}

#[test]
fn a_mark_outranks_the_option_and_an_unknown_label_is_wrong_usage() {
    let marked = run(&["escape", "-", "--encoding", "latin1"], "\u{FEFF}Zoë 7 13");
    assert_eq!(marked, run_on("escape", "Zoë 7 13"));
    let unknown = run(&["escape", "--encoding", "ansi"], "");
    assert!(unknown.code == 2 && unknown.stderr.contains("such as windows-1252"), "{unknown:?}");
}
