//! What each key does to the text, and which keys add up to one edit.

use std::ops::Range;

use anyhow::Result;

use super::edit::{Amount, EditKind, Patch};
use super::{Editor, Run};
use crate::files::Limit;
use crate::text::first_cluster;

/// Backspace adds to the front of a patch's text, which moves all of it. So from this many bytes
/// on it begins another patch, and a held key never slows down.
const LONGEST_BACKSPACED_PATCH: usize = if cfg!(test) { 4 } else { 1024 };

impl Editor {
    /// Types one character, or one line end.
    pub fn type_text(&mut self, text: &str) -> Result<()> {
        self.check_room_for(text)?;
        let latest = self.done.last().map_or("", |edit| &edit.last_patch().inserted);
        let begins_a_word =
            latest.ends_with(char::is_whitespace) && !text.starts_with(char::is_whitespace);
        if self.run == Some(Run::Typing) && !begins_a_word {
            self.list.changes.begin("type");
            self.swap(self.caret, "", text);
            self.extend_edit_to(self.caret + text.len()).inserted += text;
        } else {
            self.replace("type", self.selection_or_caret(), text);
            self.run = Some(Run::Typing);
        }
        Ok(())
    }

    pub fn backspace(&mut self) {
        let range = self.left()..self.caret;
        if self.anchor.is_some() || range.is_empty() {
            return self.replace("delete", self.selection_or_caret(), "");
        }
        let typed = self.done.last().map_or(0, |edit| edit.last_patch().inserted.len());
        match self.run {
            Some(Run::Typing) if range.len() <= typed => self.take_back_typing(range),
            Some(Run::Backspacing) => self.backspace_further(range),
            _ => {
                self.replace("backspace", range, "");
                self.run = Some(Run::Backspacing);
            }
        }
    }

    fn take_back_typing(&mut self, range: Range<usize>) {
        self.take("backspace", range.clone());
        let patch = self.extend_edit_to(range.start);
        patch.inserted.truncate(patch.inserted.len() - range.len());
        // An undo that does nothing would puzzle.
        if patch.inserted.is_empty() && patch.removed.is_empty() {
            self.done.pop();
            self.run = None;
        }
    }

    fn backspace_further(&mut self, range: Range<usize>) {
        let removed = self.take("backspace", range.clone());
        if let Some(edit) = self.done.last_mut()
            && edit.last_patch().removed.len() >= LONGEST_BACKSPACED_PATCH
        {
            edit.patches.push(Patch::default());
        }
        let patch = self.extend_edit_to(range.start);
        patch.at = range.start;
        patch.removed.insert_str(0, &removed);
    }

    pub fn delete(&mut self) {
        let range = self.caret..self.right();
        if self.anchor.is_some() || range.is_empty() {
            self.replace("delete", self.selection_or_caret(), "");
        } else if self.run == Some(Run::Deleting) {
            let removed = self.take("delete", range);
            self.extend_edit_to(self.caret).removed += &removed;
        } else {
            self.replace("delete", range, "");
            self.run = Some(Run::Deleting);
        }
    }

    pub fn delete_word(&mut self) {
        let range = self.selection().unwrap_or(self.word_left()..self.caret);
        self.replace("delete a word", range, "");
    }

    /// It stops at a line's end, so that a last word does not take its paragraph's break with it.
    pub fn delete_word_ahead(&mut self) {
        let ahead = self.list.slice(self.caret..self.word_right());
        let length = match ahead.find(['\r', '\n']) {
            Some(0) => first_cluster(&ahead).len(),
            line_end => line_end.unwrap_or(ahead.len()),
        };
        let range = self.selection().unwrap_or(self.caret..self.caret + length);
        self.replace("delete a word", range, "");
    }

    /// Removes the selection.
    pub fn cut(&mut self) {
        self.replace("cut", self.selection_or_caret(), "");
    }

    pub fn paste(&mut self, text: &str) -> Result<()> {
        self.put_in("paste", text)
    }

    /// Puts text in the place of the selection, or at the caret, as one edit.
    pub fn put_in(&mut self, operation: &'static str, text: &str) -> Result<()> {
        self.check_room_for(text)?;
        self.replace(operation, self.selection_or_caret(), text);
        Ok(())
    }

    /// Puts a draft in the place of the whole text, as one edit.
    pub fn restore(&mut self, text: &str) {
        self.replace("restore", 0..self.list.len(), text);
    }

    /// Prints the oldest word. Says whether there was one.
    pub fn print(&mut self) -> bool {
        let mut spots = std::iter::successors(self.list.head(), |&spot| self.list.next(spot));
        let oldest = spots.find(|&spot| self.list.has_word(spot));
        if let Some(spot) = oldest {
            self.print_up_to("print", self.list.end(spot));
        }
        oldest.is_some()
    }

    pub fn print_all(&mut self) {
        if self.list.word_count() > 0 {
            self.print_up_to("finish", self.list.len());
        }
    }

    fn print_up_to(&mut self, operation: &'static str, end: usize) {
        let kind = EditKind::Print(Amount { bytes: self.printed.len(), words: self.printed_words });
        let patch = Patch { removed: self.list.slice(0..end), ..Patch::default() };
        let edit = self.new_edit(kind, vec![patch], self.caret.saturating_sub(end));
        self.list.changes.begin(operation);
        self.apply(edit);
    }

    fn selection_or_caret(&self) -> Range<usize> {
        self.selection().unwrap_or(self.caret..self.caret)
    }

    fn check_room_for(&self, text: &str) -> Result<()> {
        self.check_room(self.selection_or_caret().len(), text.len())
    }

    pub(super) fn check_room(&self, removed: usize, inserted: usize) -> Result<()> {
        Limit::DOCUMENT.check(self.len() - removed + inserted, "with that, the text")
    }

    /// Removes a range as part of the latest edit, and returns its text.
    fn take(&mut self, operation: &'static str, range: Range<usize>) -> String {
        let removed = self.list.slice(range.clone());
        self.list.changes.begin(operation);
        self.swap(range.start, &removed, "");
        removed
    }

    /// Makes a new edit, unless that would change nothing.
    fn replace(&mut self, operation: &'static str, range: Range<usize>, text: &str) {
        if range.is_empty() && text.is_empty() {
            return;
        }
        let at = range.start;
        let patch = Patch { at, removed: self.list.slice(range), inserted: text.into() };
        let edit = self.new_edit(EditKind::Text, vec![patch], at + text.len());
        self.list.changes.begin(operation);
        self.apply(edit);
    }

    /// Moves the caret as part of the latest edit, and returns the patch to be added to.
    fn extend_edit_to(&mut self, caret: usize) -> &mut Patch {
        self.caret = caret;
        let edit = self.done.last_mut().expect("an edit has been begun");
        edit.caret_after = caret;
        edit.patches.last_mut().expect("an edit has a patch")
    }
}
