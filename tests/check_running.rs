//! How `check` runs programs that misbehave, how it finds Java ones, and what it prints.

#[path = "support/check.rs"]
mod support;

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use support::{ALGOCADE, PYTHON, Verdict, check, folder, programs, python};

const ROSTER: &str = "Rex, Dog\nBo, Llama";
/// A right program in a folder that has that roster, and one that crashes in any other.
const PLAY_ROSTER: [&str; 6] = ["--", ALGOCADE, "tournament", "roster.txt", "--seed", "7"];

fn on_python(game: &str, source: &str, options: &[&str]) -> Verdict {
    let folder = folder(&[("main.py", source)]);
    let scratch = tempfile::tempdir().unwrap();
    let mut command = check(game, folder.path());
    command.arg("--json").args(options).args(python());
    // Windows reads the second.
    command.env("TMPDIR", scratch.path()).env("TMP", scratch.path());
    let verdict = Verdict::of(&mut command);
    assert_eq!(names_in(folder.path()), ["main.py"]);
    assert_eq!(names_in(scratch.path()), [""; 0]);
    verdict
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

fn right_escape() -> String {
    fs::read_to_string(programs().join("escape/python/main.py")).unwrap()
}

fn text(output: &Output) -> String {
    String::from_utf8([&output.stdout[..], &output.stderr].concat()).unwrap()
}

#[test]
#[ignore = "needs Python"]
fn a_program_that_loops_floods_or_waits_fails_to_run() {
    for (source, options, said) in [
        ("while True: pass", &["--timeout", "0.3"][..], "did not end within 0.3 s"),
        ("while True: print('x' * 9999)", &[], "printed over 4 MB"),
        ("import sys\nwhile True: sys.stderr.write('x' * 9999)", &[], "printed over 4 MB"),
        ("while True: input('Name? ')", &[], "main.py:1 with EOFError"),
    ] {
        for game in ["escape", "dungeon", "words", "tournament"] {
            let verdict = on_python(game, source, options);
            assert_eq!(verdict.findings(), ["fail runs"], "{game}: {source}");
            assert!(verdict.text("runs", "message").contains(said), "{verdict:#?}");
        }
    }
}

#[test]
#[ignore = "needs Python"]
fn a_hang_in_one_case_spoils_no_other() {
    let hang = "while len(open('players.txt').readlines()) == 25: pass\n";
    let verdict = on_python("escape", &(hang.to_owned() + &right_escape()), &["--timeout", "4"]);
    assert_eq!(verdict.findings(), ["fail full-house"]);
    assert_eq!(verdict.text("scores", "status"), "pass");
}

#[test]
#[ignore = "needs Python"]
fn a_pause_for_enter_is_no_fault() {
    let source = format!("input('Enter starts')\n{}\ninput('Enter exits')", right_escape());
    assert_eq!(on_python("escape", &source, &[]).verdict(), "pass");
}

#[test]
#[ignore = "needs Python"]
fn output_that_is_not_utf8_is_no_fault() {
    let source = format!("import os\nos.write(1, b'caf\\xe9\\n')\n{}", right_escape());
    assert_eq!(on_python("escape", &source, &[]).verdict(), "pass");
}

#[test]
#[ignore = "needs Python"]
fn a_source_that_is_not_utf8_still_has_its_crash_named() {
    let folder = folder(&[]);
    fs::write(folder.path().join("main.py"), b"# coding: cp1252\n# caf\xe9\n1 / 0").unwrap();
    let verdict = Verdict::of(check("escape", folder.path()).arg("--json").args(python()));
    assert!(verdict.text("runs", "message").contains("main.py:3 with Zero"), "{verdict:#?}");
}

#[test]
#[ignore = "needs Python"]
fn results_that_list_everyone_twice_are_called_that() {
    let source = "seated = sorted((line.split() for line in open('players.txt')), key=lambda p: int(p[2]))\n\
                  score = lambda p: int(p[2]) * 7 % 26\n\
                  for n, p in enumerate(seated * 2): print(p[0], score(p), max(seated[:n + 1], key=score)[0])\n\
                  for p in sorted(seated * 2, key=score, reverse=True): print(p[0], score(p))";
    let verdict = on_python("escape", source, &[]);
    assert!(verdict.text("results", "message").contains("twice"), "{verdict:#?}");
}

#[test]
#[ignore = "needs Python"]
fn a_program_writes_only_to_its_copy_and_never_reads_its_own_players() {
    let source = format!("open('log.txt', 'x')\n{}", right_escape());
    let source = source.replace("\"players.txt\"", "\"data/Players.txt\"");
    let folder = folder(&[("main.py", &source), ("data/Players.txt", "Own 1 1")]);
    // The argument names the original, which must become the copy.
    let mut command = check("escape", folder.path());
    command.args(["--json", "--", &PYTHON]).arg(folder.path().join("main.py"));
    assert_eq!(Verdict::of(&mut command).verdict(), "pass");
    assert!(!folder.path().join("log.txt").exists());
    assert_eq!(fs::read_to_string(folder.path().join("data/Players.txt")).unwrap(), "Own 1 1");
}

#[test]
#[ignore = "needs Python"]
fn a_program_in_the_folder_is_found_as_the_shell_would_find_it() {
    let (file, text, word) = if cfg!(windows) {
        ("run.bat", "@\"%PYTHON%\" -S main.py", "run.bat")
    } else {
        ("run", "#!/bin/sh\nexec \"$PYTHON\" -S main.py", "./run")
    };
    let folder = folder(&[("main.py", &right_escape()), (file, text)]);
    #[cfg(unix)]
    fs::set_permissions(
        folder.path().join(file),
        std::os::unix::fs::PermissionsExt::from_mode(0o755),
    )
    .unwrap();
    let mut command = check("escape", folder.path());
    command.args(["--json", "--env", "PYTHON", "--", word]).env("PYTHON", "python3");
    assert_eq!(Verdict::of(&mut command).verdict(), "pass");
}

#[test]
fn nothing_that_a_program_prints_reaches_the_terminal_as_a_control_sequence() {
    let name = "Rex\x1b]0;title\x07 \u{9b}2J \u{202e}";
    let saved = format!(
        "{name} hits Bo for 9 damage.\nBo hits {name} for 1 damage.\n\
         {name} (Dog, 5 Strength, 9 points)\nBo (Cat, 5 Strength, 1 points)"
    );
    let folder = folder(&[("a.txt", &saved), ("b.txt", &saved)]);
    for options in [&[][..], &["--json"], &["--csv"], &["b.txt"]] {
        let mut command = check("tournament", Path::new("a.txt"));
        command.current_dir(folder.path()).args(options).env("CLICOLOR_FORCE", "1");
        let printed = text(&command.output().unwrap());
        assert!(printed.contains("title"), "{printed}");
        let acts = printed.contains("\x1b]") || printed.contains(['\x07', '\u{9b}', '\u{202e}']);
        assert!(!acts, "{printed:?}");
    }
}

#[test]
fn a_class_gets_a_row_each_and_a_name_is_no_formula() {
    let folder = folder(&[("=1+1/roster.txt", ROSTER), ("Zoë, B/roster.txt", "")]);
    let mut command = check("tournament", Path::new("=1+1"));
    command.current_dir(folder.path()).args(["Zoë, B", "absent", "--csv"]).args(PLAY_ROSTER);
    let output = command.output().unwrap();
    assert_eq!(output.status.code(), Some(3));
    let csv = text(&output);
    let starts =
        ["\u{FEFF}path,verdict,runs,", "'=1+1,pass,", "\"Zoë, B\",fail,", "absent,unchecked,"];
    assert_eq!(csv.lines().count(), starts.len());
    assert!(csv.lines().zip(starts).all(|(line, start)| line.starts_with(start)), "{csv}");
}

#[test]
fn a_star_that_no_shell_has_expanded_names_the_whole_class() {
    let folder = folder(&[("class/ann/roster.txt", ROSTER), ("class/bo/roster.txt", "")]);
    let mut command = check("tournament", Path::new("class/*"));
    let output =
        command.current_dir(folder.path()).arg("--csv").args(PLAY_ROSTER).output().unwrap();
    let csv = text(&output).replace('\\', "/");
    assert!(csv.contains("\nclass/ann,pass,") && csv.contains("\nclass/bo,fail,"), "{csv}");
}

#[test]
fn a_check_that_cannot_be_made_says_how_to_make_it() {
    let folder = folder(&[("Main.java", "class Main { void main() {} }")]);
    let refused = |command: &mut Command, code, cure: &str| {
        let output = command.output().unwrap();
        assert_eq!(output.status.code(), Some(code));
        assert!(text(&output).contains(cure), "{}", text(&output));
    };
    let here = || check("escape", folder.path());
    refused(here().env("PATH", "").env_remove("JAVA_HOME"), 1, "install one: ");
    refused(here().args(["--", "no-such-program"]), 1, "no such program");
    refused(&mut check("escape", &folder.path().join("absent")), 1, "no such file or folder");
    refused(here().args(["--timeout", "0"]), 2, "above 0");
    refused(here().args(["--json", "--csv"]), 2, "cannot be used with");
}

#[test]
fn cases_hold_what_the_games_themselves_print_and_replace_nothing() {
    let algocade = || assert_cmd::Command::new(ALGOCADE);
    for (game, arguments) in [("escape", &["players.txt"][..]), ("words", &[]), ("dungeon", &[])] {
        let folder = tempfile::tempdir().unwrap();
        let cases = || algocade().args(["cases", game]).arg(folder.path()).assert();
        cases().success();
        let all = names_in(folder.path());
        assert!(all.len() > 8);
        for case in all.iter().map(|name| folder.path().join(name)).filter(|path| path.is_dir()) {
            let stdin = fs::read(case.join("stdin.txt")).unwrap_or_default();
            let ours =
                algocade().current_dir(&case).arg(game).args(arguments).write_stdin(stdin).output();
            let squeezed = |text: &str| text.split_whitespace().collect::<String>();
            let ours = squeezed(&String::from_utf8(ours.unwrap().stdout).unwrap());
            let expected = squeezed(&fs::read_to_string(case.join("expected.txt")).unwrap());
            let last_grid = ours.rsplit("[displaythedungeon]").next().unwrap();
            assert_eq!(last_grid.split("Please").next().unwrap(), expected, "{case:?}");
        }
        cases().success();
        fs::write(folder.path().join("README.txt"), "mine").unwrap();
        cases().code(1);
        assert_eq!(fs::read_to_string(folder.path().join("README.txt")).unwrap(), "mine");
    }
}

#[test]
fn cases_writes_nothing_if_a_file_is_in_the_way() {
    for obstacle in ["05-seat-0", "08-full-house/expected.txt"] {
        let folder = folder(&[(obstacle, "mine")]);
        let mut command = assert_cmd::Command::new(ALGOCADE);
        command.args(["cases", "escape"]).arg(folder.path()).assert().code(1);
        assert_eq!(names_in(folder.path()), [obstacle.split('/').next().unwrap()]);
        assert_eq!(fs::read_to_string(folder.path().join(obstacle)).unwrap(), "mine");
    }
}

const CRASHING: &str = "package edu.cs;\n// caf\u{e9}\npublic class Game {\n    \
                        public static void main(String[] a) { Seats.take(\"players.txt\"); }\n}";
const SEATS: &str = "package edu.cs;\npublic class Seats {\n    static void take(String file) {\n        \
                     (new int[1])[file.length()]++;\n    }\n}";

#[test]
#[ignore = "needs a JDK"]
fn java_is_found_in_packages_and_misnamed_files_and_its_own_line_is_named() {
    let folder = folder(&[
        ("src/edu/cs/Homework7.java", CRASHING),
        ("src/edu/cs/seats-final.java", SEATS),
        ("src/module-info.java", "module homework {}"),
        ("src/Old.java", "public class Old { public static void main(String[] a) { broken } }"),
    ]);
    for path in [folder.path(), &folder.path().join("src/edu/cs/Homework7.java")] {
        let verdict = Verdict::of(check("escape", path).arg("--json"));
        let message = verdict.text("runs", "message");
        assert!(message.contains("seats-final.java:4 with ArrayIndexOutOfBounds"), "{message}");
    }
    assert_eq!(names_in(folder.path()), ["src"]);

    let verdict = Verdict::of(check("escape", folder.path()).args(["--json", "--main", "Old"]));
    assert_eq!(verdict.findings(), ["fail runs"]);
    assert!(verdict.text("runs", "message").contains("Old.java:1: error: "), "{verdict:#?}");
}

#[test]
#[ignore = "needs a JDK"]
fn a_whole_class_or_an_archive_given_as_one_program_is_pointed_out() {
    let program = |file| {
        format!("class Main {{ public static void main(String[] a) {{ String s = {file:?}; }} }}")
    };
    let folder = folder(&[
        ("class/ann/Main.java", &program("players.txt")),
        ("class/bob/Main.java", &program("seats.txt")),
        ("packed/homework.zip", ""),
    ]);
    let said = |path| text(&check("escape", &folder.path().join(path)).output().unwrap());
    assert!(said("class").contains("Not checked: 1 other program"), "{}", said("class"));
    assert!(said("packed").contains("unpack") && said("packed/homework.zip").contains("unpack"));
}
