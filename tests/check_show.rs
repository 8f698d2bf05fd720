//! `check --show` in a pseudo-terminal.

#![cfg(unix)]

#[path = "support/arcade.rs"]
mod arcade;
#[path = "support/pty.rs"]
mod pty;
#[path = "support/check.rs"]
mod support;

use pty::Session;
use pty::keys::{F7, F8};
use pty_process::blocking::Command;

const TOURNAMENT: &str = "Jack hits Fred for 60 damage.\nFred hits Jack for 30 damage.\n\
                          Jack hits Fred for 50 damage.\nFred fainted.\n\
                          Jack (Bear, 90 Strength, 110 points)\nFred (Dog, 50 Strength, 30 points)\n\
                          The number is 40.\nFred awarded the consolation prize.";

/// The N of Inside's "step N of M".
fn step_shown(session: &mut Session) -> Option<usize> {
    let screen = session.screen().contents();
    screen.split("─ step ").nth(1)?.split_once(" of ")?.0.parse().ok()
}

fn step_to(session: &mut Session, key: &str, step: usize) {
    session.send(key);
    session.wait_until(&format!("step {step}"), |session| step_shown(session) == Some(step));
}

fn plays_both_ways(session: &mut Session) {
    let opened = step_shown(session).expect("Inside is open");
    if opened == 1 {
        step_to(session, F8, 2);
        step_to(session, F7, 1);
    } else {
        step_to(session, F7, opened - 1);
        step_to(session, F8, opened);
    }
}

/// It must open at the step with this text, pass the test, and keep the exit code.
fn shows(
    game: &str,
    wrong_step: &str,
    test: fn(&mut Session),
    with_program: impl Fn(Command) -> Command,
) {
    let home = tempfile::tempdir().unwrap();
    let command = pty::command(arcade::PROGRAM, home.path()).args(["check", game, "--show"]);
    let mut session = Session::start(with_program(command), (80, 24));
    for text in [wrong_step, "Your program", "✓ right", "✗ yours", "quit"] {
        session.wait_for(text);
    }
    test(&mut session);

    // Past both ends, and then Ctrl+Q.
    for key in [F7, F8] {
        session.send(key.repeat(150));
        session.settle(std::time::Duration::from_millis(30));
    }
    session.send("\x11");
    assert_eq!(session.wait_for_exit().code(), Some(3), "{wrong_step}");
    assert!(session.is_restored());
    assert!(arcade::drafts(home.path()).is_empty());
}

#[test]
fn a_saved_tournament_opens_at_the_wrong_step_and_plays_both_ways() {
    let [jack, fred] = [4, 5].map(|line| TOURNAMENT.lines().nth(line).unwrap());
    for (right, wrong, step) in [
        ("50 Strength", "20 Strength", " rolls "),
        ("fainted.", "fainted.\nFred hits Jack for 0 damage.", "below 0"),
        (&format!("{jack}\n{fred}"), &format!("{fred}\n{jack}"), "ranks above"),
        ("Fred awarded", "Jack awarded", "binary search"),
    ] {
        let folder = support::folder(&[("out.txt", &TOURNAMENT.replace(right, wrong))]);
        shows("tournament", step, plays_both_ways, |command| {
            command.arg(folder.path().join("out.txt"))
        });
    }
}

#[test]
#[ignore = "needs Python"]
fn a_program_opens_at_the_wrong_step_and_plays_both_ways() {
    let shows_mistake = |game, mistake, step, test| {
        let program = support::programs().join(game).join("python");
        shows(game, step, test, |command| {
            let command = command.args(["--env", "MISTAKE"]).env("MISTAKE", mistake);
            command.arg(&program).args(support::python())
        });
    };
    for (game, mistake, step) in [
        ("escape", "unsigned-shift", "▶   h ^= h >> 6;"),
        ("escape", "skips-last-seat", "seats[24] holds"),
        ("escape", "leader-is-newest", "selection sort"),
        ("dungeon", "no-wrap", "it has wrapped round"),
        ("words", "undo-takes-oldest", "Undo takes the newest word"),
    ] {
        shows_mistake(game, mistake, step, plays_both_ways);
    }
    // Placing is one picture, so there is nothing to play.
    shows_mistake("dungeon", "no-bounds-check", "is outside the 3x3 dungeon", |session| {
        session.wait_for("step 1 of 1")
    });
}
