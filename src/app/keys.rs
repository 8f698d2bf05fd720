//! The keys that belong to the app, and not to one tab.

use crate::ui::input::KeyCode::{F, Tab};
use crate::ui::input::{Key, ctrl, key, letter};
use crate::ui::keys::{Hint, KeyTable, bind};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    NextTab,
    PreviousTab,
    Show(usize),
    Inside,
    Step { forward: bool },
    Open,
    Help,
    Quit,
}

const fn alt(digit: char, tab: usize) -> (Key, Action) {
    (letter(digit).with_alt(), Action::Show(tab))
}

const fn digit(digit: char, tab: usize) -> (Key, Action) {
    (letter(digit), Action::Show(tab))
}

pub const EVERYWHERE: KeyTable<Action> = KeyTable(&[
    bind(
        &[
            (key(F(7)), Action::Step { forward: false }),
            (key(F(8)), Action::Step { forward: true }),
        ],
        "step back or forward, in the game or in Inside",
    )
    .hint("F7/F8", "step", 88),
    bind(&[(key(F(2)), Action::Inside)], "open or close Inside").hint("F2", "inside", 87),
    bind(&[(ctrl('o'), Action::Open)], "open a file").hint("^O", "open", 35),
    bind(
        &[(key(Tab), Action::NextTab), (key(Tab).with_shift(), Action::PreviousTab)],
        "next or previous tab",
    )
    .hint("Tab", "next", Hint::ALWAYS),
    bind(&[alt('1', 0), alt('2', 1), alt('3', 2), alt('4', 3)], "go to a tab"),
    bind(&[(key(F(1)), Action::Help)], "help").hint("F1", "help", Hint::ALWAYS),
    bind(&[(ctrl('q'), Action::Quit), (ctrl('c'), Action::Quit)], "quit").hint(
        "^Q",
        "quit",
        Hint::ALWAYS,
    ),
]);

/// Shorter keys, for the tabs where letters and digits are not text.
pub const LETTERS: KeyTable<Action> = KeyTable(&[
    bind(&[digit('1', 0), digit('2', 1), digit('3', 2), digit('4', 3)], "go to a tab"),
    bind(&[(letter('i'), Action::Inside)], "open or close Inside").hint("i", "inside", 87),
    bind(&[(letter('o'), Action::Open)], "open a file").hint("o", "open", 35),
    bind(&[(letter('?'), Action::Help)], "help").hint("?", "help", Hint::ALWAYS),
    bind(&[(letter('q'), Action::Quit)], "quit").hint("q", "quit", Hint::ALWAYS),
]);
