//! The editor's key table. Every printable key types, and needs no entry.

use super::viewport::CaretMove;
use crate::ui::input::KeyCode::{
    self, Backspace, Char, Delete, Down, End, Enter, Esc, Home, Left, PageDown, PageUp, Right, Up,
};
use crate::ui::input::{Key, ctrl, key};
use crate::ui::keys::Priority::{Common, Main, Occasional};
use crate::ui::keys::{KeyTable, bind};

#[derive(Clone, Copy)]
pub enum Action {
    Undo,
    Redo,
    Print,
    Save,
    Finish,
    Drafts,
    NewLine,
    Backspace,
    Delete,
    DeleteWord,
    Move(CaretMove),
}

const fn go(code: KeyCode, how: CaretMove) -> (Key, Action) {
    (key(code), Action::Move(how))
}

const fn leap(code: KeyCode, how: CaretMove) -> (Key, Action) {
    (key(code).with_ctrl(), Action::Move(how))
}

const fn option(code: KeyCode, how: CaretMove) -> (Key, Action) {
    (key(code).with_alt(), Action::Move(how))
}

pub const KEYS: KeyTable<Action> = KeyTable(&[
    bind(&[(ctrl('z'), Action::Undo)], "undo").hint("undo", Main),
    bind(&[(ctrl('y'), Action::Redo)], "redo").hint("redo", Occasional),
    bind(&[(ctrl('p'), Action::Print)], "print the oldest word").hint("print", Main),
    bind(&[(ctrl('s'), Action::Save)], "save").hint("save", Main),
    bind(&[(key(Esc), Action::Finish)], "finish: save, then print every word")
        .hint("finish", Common),
    bind(&[(ctrl('d'), Action::Drafts)], "restore a draft, kept or discarded")
        .hint("drafts", Occasional),
    bind(&[(key(Enter), Action::NewLine)], "start a new line"),
    bind(
        &[(key(Backspace), Action::Backspace), (key(Delete), Action::Delete)],
        "delete a character",
    )
    .each(&["delete the character before the caret", "delete the character after the caret"]),
    bind(&[(ctrl('w'), Action::DeleteWord)], "delete the word before the caret"),
    bind(
        &[
            go(Left, CaretMove::Left),
            go(Right, CaretMove::Right),
            go(Up, CaretMove::Rows(-1)),
            go(Down, CaretMove::Rows(1)),
        ],
        "move the caret",
    )
    .each(&["move left", "move right", "move up", "move down"]),
    bind(&[leap(Left, CaretMove::WordLeft), leap(Right, CaretMove::WordRight)], "move by a word")
        .each(&["move a word left", "move a word right"]),
    bind(
        &[option(Left, CaretMove::WordLeft), option(Right, CaretMove::WordRight)],
        "move by a word, as a Mac's Option does",
    )
    .each(&["move a word left", "move a word right"]),
    bind(
        &[option(Char('b'), CaretMove::WordLeft), option(Char('f'), CaretMove::WordRight)],
        "move by a word, as a shell does",
    )
    .each(&["move a word left", "move a word right"]),
    bind(
        &[go(Home, CaretMove::RowStart), go(End, CaretMove::RowEnd)],
        "go to the start or end of the row",
    )
    .each(&["go to the start of the row", "go to the end of the row"]),
    bind(&[go(PageUp, CaretMove::Pages(-1)), go(PageDown, CaretMove::Pages(1))], "move by a page")
        .each(&["move a page up", "move a page down"]),
    bind(
        &[leap(Home, CaretMove::Start), leap(End, CaretMove::End)],
        "go to the start or end of the text",
    )
    .each(&["go to the start of the text", "go to the end of the text"]),
]);
