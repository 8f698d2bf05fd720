//! The trace's own keys. It has those of playback too.

use crate::ui::Way::{self, Back, Forward};
use crate::ui::input::KeyCode::{Down, Up};
use crate::ui::input::{key, letter};
use crate::ui::keys::Priority::{Common, Invitation, Main, Occasional, Rare};
use crate::ui::keys::{KeyTable, UP_DOWN, bind};

pub const ABOUT: &str = "Your own program, line by line. ▶ marks the line that runs next, and what \
    the last line changed is lit. Red is a link that stays wrong, and a faint node is one that \
    nothing reaches any more.";

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Over(Way),
    Out,
    Again,
    GoToLine,
    LastChange,
    NextFlaw,
    Output,
}

pub const KEYS: KeyTable<Action> = KeyTable(&[
    bind(
        &[(letter('b'), Action::NextFlaw)],
        "go to the next line that breaks a structure, or drops nodes",
    )
    .hint("what broke", Invitation),
    bind(
        &[(letter('c'), Action::LastChange)],
        "go back to the line that last changed a link, slot or variable",
    )
    .hint("who changed", Main),
    bind(
        &[(key(Up), Action::Over(Back)), (key(Down), Action::Over(Forward))],
        "step over: back or forward, without going into calls",
    )
    .each(&["step back over a line", "step over a line"])
    .hint_showing(UP_DOWN, "over", Main),
    bind(&[(letter('u'), Action::Out)], "step out: up to the line that made this call")
        .hint("out", Common),
    bind(&[(letter('n'), Action::Again)], "go to the next visit to this line").hint("again", Rare),
    bind(&[(letter('g'), Action::GoToLine)], "go to the next visit to any line, from a list")
        .hint("go to line", Occasional),
    bind(&[(letter('o'), Action::Output)], "list the output so far, and go to what printed a line")
        .hint("output", Occasional),
]);
