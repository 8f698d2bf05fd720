//! The keys that belong to the app, and not to one tab.

use super::Game::{self, Dungeon, Escape, Tournament, Words};
use crate::ui::Way::{self, Back, Forward};
use crate::ui::input::KeyCode::{F, Tab};
use crate::ui::input::{Key, ctrl, key, letter};
use crate::ui::keys::Priority::{Always, Main, Occasional};
use crate::ui::keys::{KeyTable, bind};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    /// To the tab beside this one.
    Turn(Way),
    Show(Game),
    Inside,
    Step(Way),
    Open,
    Help,
    Quit,
}

const fn alt(digit: char, game: Game) -> (Key, Action) {
    (letter(digit).with_alt(), Action::Show(game))
}

const fn digit(digit: char, game: Game) -> (Key, Action) {
    (letter(digit), Action::Show(game))
}

pub const EVERYWHERE: KeyTable<Action> = KeyTable(&[
    bind(
        &[(key(F(7)), Action::Step(Back)), (key(F(8)), Action::Step(Forward))],
        "step back or forward, in the game or in Inside",
    )
    .hint("F7/F8", "step", Main),
    bind(&[(key(F(2)), Action::Inside)], "open or close Inside").hint("F2", "inside", Main),
    bind(&[(ctrl('o'), Action::Open)], "open a file").hint("^O", "open", Occasional),
    bind(
        &[(key(Tab), Action::Turn(Forward)), (key(Tab).with_shift(), Action::Turn(Back))],
        "next or previous tab",
    )
    .hint("Tab", "next", Always),
    bind(
        &[alt('1', Escape), alt('2', Words), alt('3', Tournament), alt('4', Dungeon)],
        "go to a tab",
    ),
    bind(&[(key(F(1)), Action::Help)], "help").hint("F1", "help", Always),
    bind(&[(ctrl('q'), Action::Quit), (ctrl('c'), Action::Quit)], "quit")
        .hint("^Q", "quit", Always),
]);

/// Shorter keys for the same actions, for the tabs where letters and digits are not text.
pub const LETTERS: KeyTable<Action> = KeyTable(&[
    bind(
        &[digit('1', Escape), digit('2', Words), digit('3', Tournament), digit('4', Dungeon)],
        "go to a tab",
    ),
    bind(&[(letter('i'), Action::Inside)], "open or close Inside").hint("i", "inside", Main),
    bind(&[(letter('o'), Action::Open)], "open a file").hint("o", "open", Occasional),
    bind(&[(letter('?'), Action::Help)], "help").hint("?", "help", Always),
    bind(&[(letter('q'), Action::Quit)], "quit").hint("q", "quit", Always),
]);
