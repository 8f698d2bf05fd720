//! The menu, and what is said of a key that does nothing.

use super::Driver;
use crate::app::Game;
use crate::ui::input::{Input, KeyCode, ctrl, key, letter};

#[test]
fn typing_an_entry_and_enter_does_what_each_of_its_keys_does() {
    let in_modes = [Game::Escape, Game::Tournament, Game::Dungeon].map(|game| (game, "Enter w F2"));
    for (game, opening) in Game::ALL.map(|game| (game, "F8 F8 w F2")).into_iter().chain(in_modes) {
        let ready = || {
            let mut app = Driver::still(game);
            app.press(opening);
            app
        };
        let items = ready().app.menu_items();
        assert!(items.len() > 15, "{game:?}");
        for item in items {
            let mut by_menu = ready();
            by_menu.press("Ctrl+U").type_text(item.description).press("Enter");
            let mut by_key = ready();
            by_key.send(Input::Key(item.key));
            assert_eq!(by_menu.screen(), by_key.screen(), "{} in {game:?}", item.description);
            assert_eq!(by_menu.app.is_done(), by_key.app.is_done());
        }
    }
}

#[test]
fn the_menu_lists_only_what_works_and_takes_clicks_and_its_own_keys() {
    let mut app = Driver::still(Game::Dungeon);
    app.press("m").type_text("undo").shows("No available action").press("Esc w m");
    app.type_text("und").shows("undo u Ctrl+Z").click_on("undo").shows("Took back the shift");
    app.press("w F10 Ctrl+Z").shows("Took back the shift").lacks("Menu");
    app.press("Ctrl+U").shows("Menu").press("Ctrl+U").lacks("Menu");
}

#[test]
fn a_filter_chooses_the_entry_that_has_a_word_beginning_with_it() {
    Driver::still(Game::Tournament)
        .press("m")
        .type_text("name")
        .press("Enter")
        .shows("Roster of 8");
}

#[test]
fn words_names_the_menu_since_a_terminal_may_keep_f1_for_itself() {
    Driver::still(Game::Words).shows("Ctrl+U menu").type_text("one two").shows("Ctrl+U menu");
}

#[test]
fn no_ctrl_alt_or_function_key_is_silent() {
    let letters = ('a'..='z').flat_map(|c| [ctrl(c), letter(c).with_alt()]);
    let function_keys = (1..=12).map(|number| key(KeyCode::F(number)));
    // Ctrl+L paints the same frame again.
    let keys: Vec<_> = letters.chain(function_keys).filter(|&key| key != ctrl('l')).collect();
    for game in Game::ALL {
        for &key in &keys {
            let mut app = Driver::on(Game::Words, "some words here");
            app.press("→*6");
            app.app.current = game;
            app.press("F8").app.notice = None;
            let before = app.frame();
            let after = app.send(Input::Key(key)).frame();
            assert!(before != after || app.app.is_done(), "{key} is silent in {game:?}");
        }
    }
}

#[test]
fn a_notice_gives_way_to_the_next_key_or_to_a_game_that_plays_on() {
    let mut app = Driver::new(Game::Escape);
    app.press("Ctrl+K").shows("Ctrl+K does nothing here. Ctrl+U lists what does.");
    app.press("→").lacks("does nothing").press("Space F6").wait(9000).lacks("does nothing");
    app.press("a F2").shows("F2 does nothing while this is open.");
}
