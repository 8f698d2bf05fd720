//! What the screens promise of their words and pictures.

use ratatui::style::Color;

use super::{Driver, key_named};
use crate::app::Game;
use crate::ui::input::Input;
use crate::ui::theme::Paint;

#[test]
fn each_tab_greets_once_in_full_and_swallows_no_key() {
    let mut app = Driver::still(Game::Escape);
    for game in Game::ALL {
        app.shows(game.info().greeting).press("Tab");
    }
    app.lacks(Game::Escape.info().greeting);
    Driver::still(Game::Words).type_text("a").shows("1 word").lacks(Game::Words.info().greeting);
    Driver::new(Game::Escape).wait(9000).lacks(Game::Escape.info().greeting);
}

#[test]
fn the_screen_has_the_grammar_that_the_transcript_lacks() {
    let mut app = Driver::still(Game::Tournament);
    app.resize((200, 55)).press("↓*8 ←").shows("Bruno wins the Final!").lacks("wins Final");

    let mut app = Driver::on(Game::Tournament, "Ann, Dog, 1, 1\nBob, Dog, 1, 1\n");
    app.resize((200, 55));
    let has_one = (0..30).any(|_| app.press("→").lacks(" 1 points").words().contains(" 1 point "));
    assert!(has_one);
}

#[test]
fn two_of_one_species_wear_their_own_colours() {
    let frame =
        Driver::still(Game::Tournament).press("↓*7").shows("Final: Jack against Bruno").frame().0;
    let wears = |animal| {
        let scarf = Color::Indexed(Paint::lettered(b'S', animal).number() as u8);
        frame.content.iter().any(|cell| cell.fg == scarf)
    };
    assert_eq!((0..8).filter(|&animal| wears(animal)).collect::<Vec<_>>(), [0, 4]);
}

#[test]
fn opponents_are_grouped_and_nothing_is_cut_at_any_size() {
    for size in [(80, 24), (90, 27), (100, 30), (120, 35), (140, 40), (160, 48), (200, 55)] {
        let mut app = Driver::still(Game::Tournament);
        let screen = app.resize(size).press("↓").lacks("…").screen();
        let starts = || screen.lines().map(|line| line.chars().take(20).collect::<String>());
        let place = |name: &str| starts().enumerate().find(|(_, start)| start.contains(name));
        let [jack, fred, llama] = ["Jack", "Fred", "Grass Lover"].map(|name| place(name).unwrap());
        assert!(jack.1.starts_with("│ ╭") && fred.1.starts_with("│ ╰"), "{screen}");
        assert!(fred.0 - jack.0 <= llama.0 - fred.0, "{screen}");
    }
}

#[test]
fn a_step_key_works_in_the_same_burst_as_the_move() {
    let mut app = Driver::still(Game::Dungeon);
    app.press("i");
    for name in ["w", "F7"] {
        app.app.handle(Input::Key(key_named(name)));
    }
    app.shows("step 5 of 6");
}
