//! Edits, and their undoing. It knows nothing of screens or files.
//!
//! The *document* is the printed text followed by the list's. The caret, and every other place,
//! is a byte offset into the list's text.
//!
//! Every change is an [`Edit`]: at one place, some text gave way to some other. Undo swaps the two
//! back, and moves the edit from `done` to `undone`. While a *run* is open, keys of the same kind
//! add to the latest edit, so that one undo takes back a whole word.
//!
//! Each edit names the text that it leaves with a *revision*. The text is unsaved when the latest
//! revision is not the one that was saved.

#[cfg(test)]
mod tests;

use std::ops::Range;

use anyhow::Result;

use super::list::{WordList, count_words};
use crate::files::Limit;
use crate::text::{first_cluster, last_cluster};

/// The kinds of edit that the next key may add to.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Run {
    Typing,
    Backspacing,
    Deleting,
}

#[derive(Clone, Copy)]
struct Amount {
    bytes: usize,
    words: usize,
}

/// One step of undo: at `at`, `removed` gave way to `inserted`.
#[derive(Default)]
pub struct Edit {
    pub at: usize,
    pub removed: String,
    pub inserted: String,
    /// For a print, how much had been printed before; `removed` was added to that.
    printed_before: Option<Amount>,
    caret_before: usize,
    caret_after: usize,
    /// Names the document's text after this edit. A print leaves the text, and so this, as it was.
    revision: u64,
}

impl Edit {
    pub fn is_print(&self) -> bool {
        self.printed_before.is_some()
    }
}

pub struct Editor {
    list: WordList,
    printed: String,
    printed_words: usize,
    caret: usize,
    done: Vec<Edit>,
    undone: Vec<Edit>,
    run: Option<Run>,
    revisions: u64,
    saved_revision: u64,
}

impl Editor {
    pub fn new(text: String) -> Self {
        Self {
            list: WordList::new(text),
            printed: String::new(),
            printed_words: 0,
            caret: 0,
            done: Vec::new(),
            undone: Vec::new(),
            run: None,
            revisions: 0,
            saved_revision: 0,
        }
    }

    pub fn list(&self) -> &WordList {
        &self.list
    }

    pub fn printed(&self) -> &str {
        &self.printed
    }

    pub fn printed_words(&self) -> usize {
        self.printed_words
    }

    pub fn caret(&self) -> usize {
        self.caret
    }

    pub fn is_empty(&self) -> bool {
        self.printed.is_empty() && self.list.len() == 0
    }

    /// The printed text followed by the list's.
    pub fn document(&self) -> String {
        let mut text = self.printed.clone() + self.gap();
        text.reserve(self.list.len());
        text.extend(self.list.runs(0..self.list.len()));
        text
    }

    /// Keeps a word that was typed straight after a printed one apart from it.
    fn gap(&self) -> &'static str {
        let is_ink = |c: char| !c.is_whitespace();
        let touching = self.printed.ends_with(is_ink)
            && self.list.head().is_some_and(|head| self.list.has_word(head));
        if touching { " " } else { "" }
    }

    pub fn is_unsaved(&self) -> bool {
        self.revision() != self.saved_revision
    }

    pub fn mark_saved(&mut self) {
        self.saved_revision = self.revision();
        self.run = None;
    }

    fn revision(&self) -> u64 {
        self.done.last().map_or(0, |edit| edit.revision)
    }

    pub fn next_undo(&self) -> Option<&Edit> {
        self.done.last()
    }

    pub fn next_redo(&self) -> Option<&Edit> {
        self.undone.last()
    }

    pub fn move_to(&mut self, at: usize) {
        self.caret = at;
        self.run = None;
    }

    /// The place one character before the caret.
    pub fn left(&self) -> usize {
        let holder = self.caret.checked_sub(1).and_then(|at| self.list.spot(at));
        let Some(spot) = holder else { return self.caret };
        let before = &self.list.text(spot)[..self.caret - spot.start];
        self.caret - last_cluster(before).len()
    }

    pub fn right(&self) -> usize {
        let Some(spot) = self.list.spot(self.caret) else { return self.caret };
        let after = &self.list.text(spot)[self.caret - spot.start..];
        self.caret + first_cluster(after).len()
    }

    /// The start of the word before the caret.
    pub fn word_left(&self) -> usize {
        self.list.spot(self.caret.saturating_sub(1)).map_or(0, |spot| spot.start)
    }

    pub fn word_right(&self) -> usize {
        self.list.spot(self.caret).map_or(0, |spot| self.list.end(spot))
    }

    /// Types one character, or one line end.
    pub fn type_text(&mut self, text: &str) -> Result<()> {
        self.check_room(text)?;
        let word_has_ended =
            self.done.last().is_some_and(|edit| edit.inserted.ends_with(char::is_whitespace));
        if word_has_ended && !text.starts_with(char::is_whitespace) {
            self.run = None;
        }
        self.list.changes.begin("type");
        self.list.insert(self.caret, text);
        self.join_run(Run::Typing);
        self.extend_edit_to(self.caret + text.len()).inserted += text;
        Ok(())
    }

    pub fn backspace(&mut self) {
        let start = self.left();
        let typed = match (self.run, self.done.last()) {
            (Some(Run::Typing), Some(edit)) => edit.inserted.len(),
            _ => 0,
        };
        let Some(removed) = self.take("backspace", start..self.caret) else { return };
        if removed.len() > typed {
            self.join_run(Run::Backspacing);
            let edit = self.extend_edit_to(start);
            edit.at = start;
            edit.removed.insert_str(0, &removed);
        } else if removed.len() < typed {
            self.extend_edit_to(start).inserted.truncate(typed - removed.len());
        } else {
            // Nothing is left of what was typed, and an undo that does nothing would puzzle.
            self.done.pop();
            self.move_to(start);
        }
    }

    pub fn delete(&mut self) {
        if let Some(removed) = self.take("delete", self.caret..self.right()) {
            self.join_run(Run::Deleting);
            self.extend_edit_to(self.caret).removed += &removed;
        }
    }

    pub fn delete_word(&mut self) {
        self.replace("delete a word", self.word_left()..self.caret, "");
    }

    pub fn paste(&mut self, text: &str) -> Result<()> {
        self.check_room(text)?;
        self.replace("paste", self.caret..self.caret, text);
        Ok(())
    }

    /// Puts a draft in the place of the whole text, as one edit.
    pub fn restore(&mut self, text: &str) {
        self.replace("restore", 0..self.list.len(), text);
    }

    /// Leaves the text as it is, but so that one undo gives `text`.
    pub fn put_behind_undo(&mut self, text: &str) {
        let present = self.list.slice(0..self.list.len());
        let caret = self.caret;
        let revision = self.revision();
        if text != present {
            // Two edits that cancel out. The second ends in the old revision, so what was saved
            // still counts as saved.
            self.restore(text);
            self.restore(&present);
            self.extend_edit_to(caret).revision = revision;
        }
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
        self.undone.clear();
        self.list.changes.begin(operation);
        self.apply(Edit {
            removed: self.list.slice(0..end),
            printed_before: Some(Amount { bytes: self.printed.len(), words: self.printed_words }),
            caret_before: self.caret,
            caret_after: self.caret.saturating_sub(end),
            revision: self.revision(),
            ..Edit::default()
        });
    }

    pub fn undo(&mut self) -> Option<&Edit> {
        let edit = self.done.pop()?;
        self.list.changes.begin("undo");
        self.list.remove(edit.at..edit.at + edit.inserted.len());
        self.list.insert(edit.at, &edit.removed);
        if let Some(Amount { bytes, words }) = edit.printed_before {
            self.printed.truncate(bytes);
            self.printed_words = words;
        }
        self.move_to(edit.caret_before);
        self.undone.push(edit);
        self.next_redo()
    }

    pub fn redo(&mut self) -> Option<&Edit> {
        let edit = self.undone.pop()?;
        self.list.changes.begin("redo");
        self.apply(edit);
        self.next_undo()
    }

    fn apply(&mut self, edit: Edit) {
        if edit.is_print() {
            self.printed.extend([self.gap(), &edit.removed]);
            self.printed_words += count_words(&edit.removed);
        }
        self.list.remove(edit.at..edit.at + edit.removed.len());
        self.list.insert(edit.at, &edit.inserted);
        self.move_to(edit.caret_after);
        self.done.push(edit);
    }

    fn check_room(&self, text: &str) -> Result<()> {
        Limit::DOCUMENT
            .check(self.printed.len() + self.list.len() + text.len(), "with that, the text")
    }

    /// Removes a range and returns its text, unless it is empty.
    fn take(&mut self, operation: &'static str, range: Range<usize>) -> Option<String> {
        let removed = self.list.slice(range.clone());
        self.list.changes.begin(operation);
        self.list.remove(range);
        Some(removed).filter(|removed| !removed.is_empty())
    }

    /// An edit that nothing adds to.
    fn replace(&mut self, operation: &'static str, range: Range<usize>, text: &str) {
        let removed = self.take(operation, range.clone()).unwrap_or_default();
        if !removed.is_empty() || !text.is_empty() {
            self.list.insert(range.start, text);
            self.begin_edit();
            let edit = self.extend_edit_to(range.start + text.len());
            edit.at = range.start;
            edit.removed = removed;
            edit.inserted = text.into();
        }
    }

    /// Begins an empty edit at the caret.
    fn begin_edit(&mut self) {
        self.run = None;
        self.revisions += 1;
        self.undone.clear();
        self.done.push(Edit {
            at: self.caret,
            caret_before: self.caret,
            revision: self.revisions,
            ..Edit::default()
        });
    }

    /// Begins an edit, unless a run of this kind is open.
    fn join_run(&mut self, run: Run) {
        if self.run != Some(run) {
            self.begin_edit();
            self.run = Some(run);
        }
    }

    /// Moves the caret as part of the latest edit, and returns that edit to be added to.
    fn extend_edit_to(&mut self, caret: usize) -> &mut Edit {
        self.caret = caret;
        let edit = self.done.last_mut().expect("an edit has been begun");
        edit.caret_after = caret;
        edit
    }
}
