//! At and below the smallest size.

use super::Driver;
use crate::app::Game;

const TOO_SMALL: (u16, u16) = (43, 14);

#[test]
fn no_dialog_opens_to_swallow_keys() {
    for (game, opener) in
        [(Game::Escape, "o"), (Game::Escape, "a"), (Game::Tournament, "?"), (Game::Dungeon, "n")]
    {
        let mut app = Driver::still(game);
        app.resize(TOO_SMALL).press(opener).shows("Needs 44x12");
        assert!(app.press("q").app.is_done(), "{opener} in {game:?}");
    }
}

#[test]
fn a_prompt_that_was_open_stays_in_sight() {
    Driver::still(Game::Escape).press("a").resize(TOO_SMALL).type_text("Ada").shows("› Ada");
}

#[test]
fn a_game_waits() {
    let mut app = Driver::new(Game::Escape).without_greeting();
    let before = app.wait(2000).frame();
    assert_eq!(app.resize(TOO_SMALL).app.wake_in(), None);
    assert_eq!(app.wait(9000).resize((80, 24)).frame(), before);
}

#[test]
fn every_tab_is_named_on_the_smallest_screen() {
    let screen = Driver::still(Game::Escape).resize((44, 12)).screen();
    let bar = screen.lines().next().unwrap();
    // Five fit whole.
    let shown = if Game::ALL.len() <= 5 { usize::MAX } else { 3 };
    for name in Game::ALL.map(|game| game.info().name) {
        assert!(bar.contains(&name[..name.len().min(shown)]), "{bar}");
    }
}
