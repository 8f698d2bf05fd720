//! `check` on the programs in `tests/programs`: right ones pass, and each planted mistake fails
//! one check, under its own name or under none.

#[path = "support/check.rs"]
mod support;

use support::{ALGOCADE, PYTHON, Verdict, check, folder, programs, python};

const GAMES: [&str; 4] = ["escape", "dungeon", "words", "tournament"];
const STYLES: [&str; 3] = ["course", "chatty", "terse"];
const PRINT_A_LINE: [&str; 3] = ["--", ALGOCADE, "--version"];

/// The game, the mistake, and the one finding. Where that ends in `=`, the mistake is its cause.
const PLANTED: [(&str, &str, &str); 42] = [
    ("escape", "unsigned-shift", "fail scores ="),
    ("escape", "mod-100", "fail scores ="),
    ("escape", "no-abs", "fail scores ="),
    ("escape", "name-only", "fail scores ="),
    ("escape", "seat-for-ranking", "fail scores ="),
    ("escape", "no-overflow", "fail scores ="),
    ("escape", "skips-first-seat", "fail end-seats ="),
    ("escape", "skips-last-seat", "fail end-seats ="),
    ("escape", "file-order", "fail seats ="),
    ("escape", "lowest-first", "fail results ="),
    ("escape", "leader-is-newest", "fail leader ="),
    ("escape", "other-shift", "fail scores"),
    ("escape", "small-queue", "fail full-house"),
    ("escape", "drops-last-result", "fail results"),
    ("escape", "unsorted-results", "fail results"),
    ("escape", "crashes-alone", "fail one-player"),
    ("escape", "stable-ties", "warn ties"),
    ("dungeon", "x-y-swapped", "fail placing ="),
    ("dungeon", "directions-swapped", "fail left-right ="),
    ("dungeon", "no-wrap", "fail left-right ="),
    ("dungeon", "square-only", "fail shapes ="),
    ("dungeon", "no-bounds-check", "fail outside ="),
    ("dungeon", "overwrites", "fail taken ="),
    ("dungeon", "shuffle-does-nothing", "fail shuffle ="),
    ("dungeon", "shuffle-loses-monsters", "fail shuffle ="),
    ("dungeon", "shuffle-misses-cells", "warn fairness ="),
    ("dungeon", "shuffle-biased", "warn fairness ="),
    ("dungeon", "shifts-by-two", "fail left-right"),
    ("dungeon", "down-copies-row", "fail up-down"),
    ("dungeon", "skips-first-monster", "fail placing"),
    ("words", "undo-takes-oldest", "fail undo ="),
    ("words", "print-takes-newest", "fail print ="),
    ("words", "stale-tail", "fail refill"),
    ("words", "crashes-on-empty", "fail on-empty"),
    ("tournament", "faints-at-zero", "warn health ="),
    ("tournament", "sorted-ascending", "fail order ="),
    ("tournament", "too-strong", "fail damage"),
    ("tournament", "hits-after-fainting", "fail fainting"),
    ("tournament", "loser-advances", "fail advancing"),
    ("tournament", "points-for-damage-taken", "fail points"),
    ("tournament", "prize-to-farthest", "fail prize"),
    ("tournament", "no-number", "warn prize"),
];

fn verdict(game: &str, language: &str, style: &str, mistake: Option<&str>) -> Verdict {
    let mut command = check(game, &programs().join(game).join(language));
    command.args(["--json", "--env", "STYLE", "--env", "MISTAKE"]);
    command.env("STYLE", style).env_remove("MISTAKE");
    command.envs(mistake.map(|mistake| ("MISTAKE", mistake)));
    if language == "python" {
        command.args(python());
    } else {
        command.arg("--output-only");
    }
    Verdict::of(&mut command)
}

/// Words in Java is a class, with no program round it.
fn is_written(game: &str, language: &str) -> bool {
    programs().join(game).join(language).exists()
}

fn right_programs_pass(language: &str) {
    for game in GAMES.into_iter().filter(|game| is_written(game, language)) {
        for style in STYLES {
            let verdict = verdict(game, language, style, None);
            assert_eq!(verdict.verdict(), "pass", "{game}, {style}: {verdict:#?}");
        }
    }
}

/// The styles take turns, from `first_style` on. With ALL_STYLES set, each mistake gets all three.
fn planted_mistakes_are_found(language: &str, first_style: usize) {
    let styles = if std::env::var_os("ALL_STYLES").is_some() { STYLES.len() } else { 1 };
    let mut wrong = Vec::new();
    for (turn, (game, mistake, finding)) in
        (first_style..).zip(PLANTED.into_iter().filter(|planted| is_written(planted.0, language)))
    {
        for style in STYLES.into_iter().cycle().skip(turn).take(styles) {
            let mut found = verdict(game, language, style, Some(mistake)).findings();
            // A score that is never negative, or always 0, can change who ties.
            found.retain(|found| found != "warn ties" || finding == "warn ties");
            if found != [finding.replace('=', mistake)] {
                wrong.push(format!("{game}, {style}, {mistake}: {found:?}"));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn our_own_games_pass() {
    let folder = folder(&[]);
    for command in ["escape players.txt", "dungeon", "words", "tournament --seed 7"] {
        let words: Vec<_> = command.split(' ').collect();
        let mut command = check(words[0], folder.path());
        let verdict = Verdict::of(command.args(["--json", "--", ALGOCADE]).args(words));
        assert_eq!(verdict.verdict(), "pass", "{verdict:#?}");
    }
}

#[test]
#[ignore = "needs Python"]
fn right_python_programs_pass_in_every_style() {
    right_programs_pass("python");
}

#[test]
#[ignore = "needs Python"]
fn the_line_ends_of_windows_are_read_on_any_system() {
    let with_crlf = r"import runpy, sys; sys.stdout.reconfigure(newline='\r\n'); runpy.run_path('main.py', run_name='__main__')";
    for game in GAMES {
        let mut command = check(game, &programs().join(game).join("python"));
        let verdict = Verdict::of(command.args(["--json", "--", &PYTHON, "-S", "-c", with_crlf]));
        assert_eq!(verdict.verdict(), "pass", "{game}: {verdict:#?}");
    }
}

#[test]
#[ignore = "needs Python"]
fn each_mistake_planted_in_python_is_one_finding() {
    planted_mistakes_are_found("python", 0);
}

#[test]
#[ignore = "needs a JDK"]
fn right_java_programs_pass_in_every_style() {
    right_programs_pass("java");
}

#[test]
#[ignore = "needs a JDK"]
fn each_mistake_planted_in_java_is_one_finding() {
    planted_mistakes_are_found("java", 1);
}

#[test]
#[ignore = "needs Python"]
fn a_failure_is_shrunk_to_a_smallest_input() {
    let lines = |game, mistake, check| {
        let verdict = verdict(game, "python", "course", Some(mistake));
        verdict.text(check, "input").lines().take_while(|line| !line.is_empty()).count()
    };
    assert_eq!(lines("escape", "mod-100", "scores"), 1);
    assert_eq!(lines("escape", "file-order", "seats"), 2);
    assert_eq!(lines("escape", "small-queue", "full-house"), 21);
    assert_eq!(lines("dungeon", "no-wrap", "left-right"), 1);
    assert_eq!(lines("dungeon", "overwrites", "taken"), 2);
    assert_eq!(lines("words", "undo-takes-oldest", "undo"), 4);
}

#[test]
#[ignore = "needs Python"]
fn a_word_that_comes_back_after_its_undo_is_found() {
    let found = verdict("words", "python", "terse", Some("stale-head")).findings();
    assert!(found == ["fail undo"] || found == ["fail refill"], "{found:?}");
}

#[test]
fn the_inputs_are_the_same_unless_a_seed_is_given() {
    let folder = folder(&[]);
    let input = |seed: &[&str]| {
        let mut command = check("escape", folder.path());
        command.arg("--json").args(seed).args(["--", ALGOCADE, "escape", "absent.txt"]);
        Verdict::of(&mut command).text("runs", "input").to_owned()
    };
    assert_eq!(input(&[]), input(&[]));
    assert_ne!(input(&[]), input(&["--seed", "7"]));
}

#[test]
fn what_cannot_be_read_never_passes() {
    let folder = folder(&[]);
    for game in GAMES {
        let verdict = Verdict::of(check(game, folder.path()).arg("--json").args(PRINT_A_LINE));
        for check in &verdict.0["checks"].as_array().unwrap()[1..] {
            assert_eq!(check["status"], "unchecked", "{verdict:#?}");
            let message = check["message"].as_str().unwrap();
            match check["name"].as_str().unwrap() {
                "end-seats" => assert_eq!(message, "Not judged until `seats` passes."),
                "one-player" | "full-house" => {
                    assert_eq!(message, "Not judged until `scores` passes.");
                }
                _ => assert!(message.starts_with("Looked for "), "{check}"),
            }
        }
    }
}

#[test]
fn a_saved_tournament_is_audited_and_a_tie_goes_to_the_stronger() {
    let saved = |first: &str, second: &str| {
        let fights = "Jack hits Fred for 60 damage.\nFred hits Jack for 50 damage.\n\
                      Jack hits Fred for 0 damage.\nFred hits Jack for 50 damage.\n\
                      Jack hits Fred for 0 damage.\nFred hits Jack for 0 damage.\n\
                      Jack hits Fred for 40 damage.\nFred hits Jack for 0 damage.\n\
                      Jack hits Fred for 0 damage.\nFred hits Jack for 1 damage.\nJack fainted.";
        let text =
            format!("{fights}\n{first}\n{second}\nTarget: 5\nJack awarded the consolation prize.");
        let folder = folder(&[("out.txt", &text)]);
        Verdict::of(check("tournament", &folder.path().join("out.txt")).arg("--json")).findings()
    };
    let fred = "Fred the Dog (Dog, 50 Strength, 101 points)";
    let jack = "Jack the Bear (GrizzlyBear, 90 Strength, 100 points)";
    assert_eq!(saved(fred, jack), [""; 0]);
    assert_eq!(saved(&format!("Fred is the champion!\n{fred}"), jack), [""; 0]);
    assert_eq!(saved(&format!("Champion: Jack\n{fred}"), jack), ["fail advancing"]);
    let tied = jack.replace("100 points", "101 points");
    assert!(saved(fred, &tied).iter().any(|found| found.starts_with("fail order")));
    assert!(!saved(&tied, fred).iter().any(|found| found.starts_with("fail order")));
}

#[test]
#[ignore = "needs Python"]
fn the_manual_lists_every_check_and_cause() {
    let rows = include_str!("../docs/check.md").lines().filter_map(|line| line.split('|').nth(1));
    let listed: Vec<_> = rows.flat_map(|first_cell| first_cell.split('`')).collect();
    let folder = folder(&[("main.py", "class WordProcessor: pass\nprint()")]);
    for game in GAMES {
        // The header has the classes' checks, whatever the programs are.
        let mut command = check(game, folder.path());
        let csv = String::from_utf8(command.arg("--csv").output().unwrap().stdout).unwrap();
        let header: Vec<_> = csv.lines().next().unwrap().split(',').collect();
        for name in &header[2..header.len() - 2] {
            assert!(listed.contains(name), "{name}");
        }
    }
    let causes = include_str!("../src/check/cause.rs").split("name: \"").skip(1);
    for cause in causes.filter_map(|rest| rest.split('"').next()) {
        assert!(listed.contains(&cause), "{cause}");
    }
}
