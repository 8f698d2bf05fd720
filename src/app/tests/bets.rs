//! Backing animals, through the keys.

use insta::assert_snapshot;

use super::Driver;
use crate::app::Game;
use crate::tournament;

fn betting() -> Driver {
    let mut app = Driver::still(Game::Tournament);
    app.resize((140, 40)).press("Enter");
    app
}

#[test]
fn whatever_is_picked_the_seed_gives_its_own_transcript() {
    let mut points = Vec::new();
    for pick in ["←", "→"] {
        let mut app = betting();
        let subject = app.app.tab().captions(crate::lessons::Inside::Shut).subject;
        let seed = subject.rsplit(' ').next().unwrap().parse().unwrap();
        assert_ne!(seed, 7, "the tab's own draw may have been watched");
        let transcript = tournament::run(&tournament::sample().text, seed).unwrap();
        let winners: Vec<_> =
            transcript.lines().filter_map(|line| line.split_once(" wins ")).collect();
        assert_eq!(winners.len(), 7);
        for (winner, _) in winners {
            app.press(pick).press("Enter").shows(&format!("{winner} wins, ")).press("Enter");
        }
        app.shows("The safe bettor").shows("your best yet");
        app.press("Enter").shows("Bet 1 of 7").shows("your best: ");
        points.push(app.read("scores/scores.txt"));
    }
    assert!(points[0] != points[1] && points[0].contains("bets-8 points"));
}

#[test]
fn nothing_of_a_fight_can_be_seen_before_its_pick() {
    for keys in [
        "End",
        "F8*9",
        "↓*3",
        "Space",
        "i End",
        "i F8*9",
        "i ↓ ↓",
        "g End Enter F8*9",
        "y",
        "F4",
        "l",
        "Enter",
    ] {
        let mut app = betting();
        app.press(keys).wait(60_000).click(138, 38);
        app.shows("Bet 1 of 7").shows("pays").lacks(" hits ").lacks("fainted").lacks("step 2 of");
        assert_eq!(app.app.tab().stepper().script().event_count(), 2, "{keys}");
    }
}

#[test]
fn stepping_back_cannot_change_a_pick() {
    let mut app = betting();
    let settled = app.press("← End").frame();
    assert!(app.press("Home → ← → End").frame() == settled);
    let offered = app.press("Enter").frame();
    for key in ["←", "→", "Enter", "End"] {
        app.press("Home").shows("Bet 2 of 7").shows("A replay").lacks("pays");
        assert!(app.press(key).frame() == offered, "{key} returns to the bet, and picks nothing");
    }
}

#[test]
fn another_roster_starts_the_bets_again() {
    betting().press("← Enter Enter Esc e Ctrl+X Esc Enter").shows("Bet 1 of 6");
}

#[test]
fn a_click_picks_too() {
    let mut by_click = betting();
    assert!(by_click.click_on("← Jack").frame() == betting().press("←").frame());
    assert_snapshot!("bets_80x24", betting().resize((80, 24)).snapshot());
}
