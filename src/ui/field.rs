//! One line of text that is being typed, as in a prompt.

use std::ops::Range;
use std::path::is_separator;

use super::input::KeyCode::{Backspace, Delete, End, Home, Left, Right};
use super::input::{Input, ctrl, key};
use super::keys::{KeyTable, bind};
use super::{Surface, Xy, theme};
use crate::text::{cut_start, first_cluster, last_cluster};

/// In bytes; longer than a path can be, and than the Lab's thousand numbers.
const LONGEST: usize = 32 * 1024;
/// A cell for the caret, and one for what follows it.
const AFTER_TEXT: i32 = 2;

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Left,
    Right,
    WordLeft,
    WordRight,
    Home,
    End,
    Backspace,
    Delete,
    DeleteWord,
    SelectAll,
}

pub const KEYS: KeyTable<Action> = KeyTable(&[
    bind(&[(key(Left), Action::Left), (key(Right), Action::Right)], "move the caret"),
    bind(
        &[(key(Left).with_ctrl(), Action::WordLeft), (key(Right).with_ctrl(), Action::WordRight)],
        "move by a word or a folder",
    ),
    bind(&[(key(Home), Action::Home), (key(End), Action::End)], "go to the start or the end"),
    bind(
        &[(key(Backspace), Action::Backspace), (key(Delete), Action::Delete)],
        "delete a character",
    ),
    bind(
        &[
            (ctrl('w'), Action::DeleteWord),
            (key(Backspace).with_ctrl(), Action::DeleteWord),
            (key(Backspace).with_alt(), Action::DeleteWord),
        ],
        "delete a word or a folder",
    ),
    bind(&[(ctrl('a'), Action::SelectAll)], "select the line, so that typing replaces it"),
]);

#[derive(Clone, Default)]
pub struct Field {
    text: String,
    caret: usize,
    marking: Option<Marking>,
}

/// Why the whole line is marked. Either way, typing replaces it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Marking {
    /// Backspace shortens it, as one may want for a file's name.
    Suggested,
    /// Backspace clears it.
    Selected,
}

impl Field {
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn set(&mut self, text: &str) {
        self.replace(0..self.text.len(), text);
    }

    pub fn suggest(&mut self, text: &str) {
        self.set(text);
        self.marking = Some(Marking::Suggested);
    }

    pub fn select_all(&mut self) {
        self.caret = self.text.len();
        self.marking = Some(Marking::Selected);
    }

    pub fn unmark(&mut self) {
        self.marking = None;
    }

    /// Says whether it had a use for the input.
    pub fn handle(&mut self, input: &Input) -> bool {
        match input {
            Input::Key(key) => match (key.typed(), KEYS.action(*key)) {
                (Some(c), _) => self.insert(&c.to_string()),
                (None, Some(action)) => self.act(action),
                (None, None) => return false,
            },
            Input::Paste(text) => {
                self.insert(&text.trim_matches(['\r', '\n']).replace(['\r', '\n', '\t'], " "));
            }
            _ => return false,
        }
        true
    }

    pub fn insert(&mut self, text: &str) {
        let start = if self.marking.is_some() { 0 } else { self.caret };
        let room = LONGEST.saturating_sub(self.text.len());
        self.replace(start..self.caret, &text[..text.floor_char_boundary(room)]);
    }

    fn act(&mut self, action: Action) {
        let is_selected = self.marking.take() == Some(Marking::Selected);
        let (before, after) = self.text.split_at(self.caret);
        let left = self.caret - last_cluster(before).len();
        let right = self.caret + first_cluster(after).len();
        let divides = |c| c == ' ' || is_separator(c);
        let word_left = before.trim_end_matches(divides).trim_end_matches(|c| !divides(c)).len();
        let after_word = after.trim_start_matches(|c| !divides(c)).trim_start_matches(divides);
        match action {
            Action::Backspace | Action::Delete | Action::DeleteWord if is_selected => self.set(""),
            Action::Left => self.caret = left,
            Action::Right => self.caret = right,
            Action::WordLeft => self.caret = word_left,
            Action::WordRight => self.caret = self.text.len() - after_word.len(),
            Action::Home => self.caret = 0,
            Action::End => self.caret = self.text.len(),
            Action::Backspace => self.replace(left..self.caret, ""),
            Action::Delete => self.replace(self.caret..right, ""),
            Action::DeleteWord => self.replace(word_left..self.caret, ""),
            Action::SelectAll => self.select_all(),
        }
    }

    fn replace(&mut self, range: Range<usize>, text: &str) {
        self.caret = range.start + text.len();
        self.text.replace_range(range, text);
        self.marking = None;
    }

    /// Fills the surface's first row from column `x` on. Returns where the caret is on the screen,
    /// unless there is room for no more than an ellipsis.
    pub fn draw(&self, surface: &mut Surface, x: i32) -> Option<Xy> {
        let room = surface.width - x - AFTER_TEXT;
        let (before, after) = self.text.split_at(self.caret);
        let style = if self.marking.is_some() { theme::MARKED } else { theme::STRONG };
        let caret = surface.put(x, 0, &cut_start(before, room.max(1) as usize), style);
        surface.put_cut(caret, 0, surface.width - caret, after, style);
        (room > 1).then(|| surface.on_screen(caret, 0))
    }
}
