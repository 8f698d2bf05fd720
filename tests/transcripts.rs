//! The transcripts and the command line, through the real program.

#[path = "support/plain.rs"]
mod plain;

use std::fs;
use std::process::{Command, Stdio};

use plain::{run, run_in, run_on};

const PROGRAM: &str = env!("CARGO_BIN_EXE_algocade");

#[test]
fn escape_matches_the_cases() {
    assert_eq!(run(&["escape"], "").stdout, include_str!("cases/escape-sample.out"));
    assert_eq!(
        run(&["escape", "escape-ties.txt"], "").stdout,
        include_str!("cases/escape-ties.out")
    );
    assert_eq!(
        run(&["escape", "-"], include_str!("cases/escape-ties.txt")).stdout,
        include_str!("cases/escape-ties.out")
    );
}

#[test]
fn escape_widens_for_long_names_and_adds_seats_with_a_note() {
    let outcome = run_on("escape", "Bartholomew 1 0\n李雷 12 499");
    assert!(outcome.stdout.contains("Player       Score\n"));
    assert!(outcome.stdout.contains("\n李雷         19\n"));
    assert_eq!(
        outcome.stderr,
        "note: f:2: seat 499 is past the usual 24, so there are 500 seats\n"
    );
}

#[test]
fn the_dungeon_menu_matches_the_cases() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("Data1.txt"), include_str!("../assets/monsters.txt")).unwrap();
    let sample = run_in(folder.path(), &["dungeon"], include_str!("cases/dungeon-sample.in"));
    assert_eq!(
        (sample.code, sample.stdout.as_str()),
        (0, include_str!("cases/dungeon-sample.out"))
    );

    let skips = run(&["dungeon"], include_str!("cases/dungeon-skips.in"));
    assert_eq!((skips.code, skips.stdout.as_str()), (0, include_str!("cases/dungeon-skips.out")));
    assert_eq!(
        skips.stderr.lines().collect::<Vec<_>>(),
        [
            "note: dungeon-skips.txt:2: skipped Ghost: (3, 0) is outside the 3x2 dungeon",
            "note: dungeon-skips.txt:4: skipped Troll: (0, 0) is taken by Bat",
            "note: dungeon-skips.txt:5: skipped Slime: (1, 2) is outside the 3x2 dungeon",
        ]
    );
}

#[test]
fn the_dungeon_menu_goes_on_after_a_bad_answer_and_exits_1() {
    let outcome = run(&["dungeon", "--size", "2x1"], "A 0 5 c x b missing.txt Everything");
    assert_eq!((outcome.code, outcome.stderr.lines().count()), (1, 3));
    assert!(outcome.stdout.contains("e [display the dungeon]\n\t*  \t*  \n\n"));
    assert!(outcome.stdout.ends_with("*** End of Program ***\n"));
}

#[test]
fn a_dungeon_of_no_chosen_size_grows() {
    let outcome = run_on("dungeon", "6 0 Élan 0\n-1 900 Lost 1");
    assert!(outcome.stdout.contains(&format!("{}\tÉ-0\n", "\t*  ".repeat(6))));
    assert_eq!(outcome.stderr, "note: f:2: skipped Lost: (-1, 900) is outside the 7x5 dungeon\n");
}

#[test]
fn what_seed_7_gives_never_changes() {
    assert_eq!(
        run(&["--seed", "7", "tournament"], "").stdout,
        include_str!("cases/tournament-seed-7.out")
    );
    let shuffled = run(&["dungeon", "../../assets/monsters.txt", "--seed", "7"], "d d q");
    assert_eq!(shuffled.stdout, include_str!("cases/dungeon-seed-7.out"));
}

#[test]
fn a_drawn_seed_is_shown_and_repeats_the_run() {
    let first = run(&["tournament"], "").stdout;
    let seed = first.lines().next().unwrap().strip_prefix("Seed ").unwrap();
    assert!(seed.len() <= 6);
    assert_eq!(run(&["tournament", "--seed", seed], "").stdout, first);

    let first = run(&["dungeon", "dungeon-skips.txt"], "d");
    let seed = first.stderr.split("--seed ").nth(1).unwrap().split(' ').next().unwrap();
    assert_eq!(run(&["dungeon", "dungeon-skips.txt", "--seed", seed], "d").stdout, first.stdout);
}

#[test]
fn the_word_prompt_has_the_exercises_operations() {
    assert_eq!(run(&["words"], "Hello Jane. :undo\nJohn.").stdout, "Hello John.\n");
    assert_eq!(
        run(&["words"], ":print a ::undo :other :print :quit b").stdout,
        "\na\n:undo :other\n"
    );
    assert_eq!(run(&["words"], "a :undo :undo").stdout, "");
}

#[test]
fn the_word_prompt_adds_a_line_to_its_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("f");
    fs::write(&path, "\u{FEFF}old\r\nlast").unwrap();
    assert_eq!(run_in(folder.path(), &["words", "f"], "a b :print c").stdout, "a\n");
    assert_eq!(fs::read_to_string(&path).unwrap(), "\u{FEFF}old\r\nlast\r\na b c\r\n");

    let unsaved = run_in(folder.path(), &["words", "no/such/f"], "not lost");
    assert_eq!((unsaved.code, unsaved.stdout.as_str()), (1, "not lost\n"));

    fs::write(&path, b"caf\xe9").unwrap();
    assert_eq!(run_in(folder.path(), &["words", "f"], "a").code, 1);
    assert_eq!(fs::read(&path).unwrap(), b"caf\xe9");
}

#[test]
fn wrong_usage_exits_2_with_the_cure() {
    let cases: [(&[&str], &str); 5] = [
        (&[], "name a game"),
        (&["dungeon", "--size", "0x5"], "from 1 to 200"),
        (&["dungeon", "--size", "9999x9999"], "from 1 to 200"),
        (&["dungeon", "--size", "big"], "8x6"),
        (&["words", "-"], "name a file"),
    ];
    for (arguments, cure) in cases {
        let outcome = run(arguments, "");
        assert!(
            outcome.code == 2 && outcome.stdout.is_empty() && outcome.stderr.contains(cure),
            "{outcome:?}"
        );
    }
}

#[test]
fn every_command_has_help_with_an_example() {
    for command in ["escape", "words", "tournament", "dungeon", "drafts", "scan", "completions"] {
        let help = run(&[command, "--help"], "").stdout;
        assert!(help.split_once("Examples:").unwrap().1.contains(&format!("algocade {command}")));
    }
    assert_eq!(run(&["--version"], "").stdout, format!("algocade {}\n", env!("CARGO_PKG_VERSION")));
    assert!(run(&["completions", "bash"], "").stdout.contains("--no-animation"));
}

#[test]
fn no_escape_sequence_gets_through() {
    let evil = "\x1b]0;x\x07\u{9b}\u{202E}";
    let outcomes = [
        run_on("escape", format!("A{evil} 1 1")),
        run_on("escape", format!("A 1 1\nB {evil} 2")),
        run_on("tournament", format!("A{evil}, Dog\nB, {evil}, 5")),
        run_on("dungeon", format!("0 0 {evil} 1\n0 0 {evil} 1")),
        run(&["words"], format!("{evil} {evil} :print")),
        run(&["scan", "--delimiter", ","], evil),
        run(&["escape", evil], ""),
        run(&["dungeon", "--size", evil], ""),
        run(&[evil], ""),
    ];
    for outcome in outcomes {
        let shown = outcome.stdout + &outcome.stderr;
        assert!(
            !shown.is_empty() && !shown.contains(['\x1b', '\x07', '\u{9b}', '\u{202E}']),
            "{shown:?}"
        );
    }
}

const WRITERS: [&[&str]; 5] =
    [&["escape"], &["tournament"], &["dungeon"], &["completions", "zsh"], &["--help"]];

#[test]
fn a_closed_pipe_ends_quietly() {
    for arguments in WRITERS {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = Command::new(PROGRAM)
            .args(arguments)
            .stdin(Stdio::null())
            .stdout(writer)
            .output()
            .unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    for arguments in WRITERS {
        let full = fs::OpenOptions::new().write(true).open("/dev/full").unwrap();
        let output = Command::new(PROGRAM)
            .args(arguments)
            .stdin(Stdio::null())
            .stdout(full)
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&output.stderr).contains("the disk is full"));
    }
}
