//! Edits, and their undoing. It knows nothing of screens or files.
//!
//! The *document* is the printed text followed by the list's. The caret, and every other place,
//! is a byte offset into the list's text.
//!
//! Every change is an [`Edit`], made of *patches*: at one place, some text gave way to some other.
//! Undo swaps them back, and moves the edit from `done` to `undone`. While a *run* is open, keys
//! of the same kind add to the latest edit, so that one undo takes back a whole word.
//!
//! Each edit names the text that it leaves with a *revision*. The text is unsaved when the latest
//! revision is not the one that was saved.

mod caret;
mod changing;
mod edit;
mod lines;
mod replace_all;
#[cfg(test)]
mod tests;

use std::ops::Range;

use self::caret::Anchor;
use self::edit::{Amount, Patch};
pub use self::edit::{Edit, EditKind};
use self::lines::Lines;
use super::list::{WordList, count_words};

/// The kinds of edit that the next key may add to.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Run {
    Typing,
    Backspacing,
    Deleting,
}

pub struct Editor {
    list: WordList,
    lines: Lines,
    printed: String,
    printed_words: usize,
    caret: usize,
    anchor: Option<Anchor>,
    done: Vec<Edit>,
    undone: Vec<Edit>,
    run: Option<Run>,
    /// Counts every change of the list's text, undoing included.
    version: u64,
    revisions: u64,
    saved_revision: u64,
}

impl Editor {
    pub fn new(text: String) -> Self {
        Self {
            lines: Lines::of(&text),
            list: WordList::new(text),
            printed: String::new(),
            printed_words: 0,
            caret: 0,
            anchor: None,
            done: Vec::new(),
            undone: Vec::new(),
            run: None,
            version: 0,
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

    pub fn version(&self) -> u64 {
        self.version
    }

    pub fn word_count(&self) -> usize {
        self.printed_words + self.list.word_count()
    }

    /// In bytes, with the printed text.
    pub fn len(&self) -> usize {
        self.printed.len() + self.list.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The printed text followed by the list's.
    pub fn document(&self) -> String {
        let mut text = self.printed.clone() + self.separator();
        text.reserve(self.list.len());
        text.extend(self.list.runs(0..self.list.len()));
        text
    }

    /// Keeps a word that was typed straight after a printed one apart from it.
    fn separator(&self) -> &'static str {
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

    /// How many edits could be undone.
    pub fn edit_count(&self) -> usize {
        self.done.len()
    }

    /// Where the text of the edits after the first `earlier` is now, in order. Each of those must
    /// have put its text at one place, outside that of the others.
    pub fn insertions_after(&self, earlier: usize) -> Vec<Range<usize>> {
        let mut ranges: Vec<Range<usize>> = Vec::new();
        for Patch { at, removed, inserted } in self.done.iter().skip(earlier).map(Edit::last_patch)
        {
            let place = ranges.partition_point(|range| range.end <= *at);
            let moved = |offset: usize| (offset + inserted.len()).saturating_sub(removed.len());
            for later in &mut ranges[place..] {
                *later = moved(later.start)..moved(later.end);
            }
            ranges.insert(place, *at..at + inserted.len());
        }
        ranges
    }

    pub fn next_undo(&self) -> Option<&Edit> {
        self.done.last()
    }

    pub fn next_redo(&self) -> Option<&Edit> {
        self.undone.last()
    }

    pub fn undo(&mut self) -> Option<&Edit> {
        let edit = self.done.pop()?;
        self.list.changes.begin("undo");
        for patch in edit.patches.iter().rev() {
            self.swap(patch.at, &patch.inserted, &patch.removed);
        }
        if let EditKind::Print(Amount { bytes, words }) = edit.kind {
            self.printed.truncate(bytes);
            self.printed_words = words;
        }
        self.anchor = None;
        self.select(edit.anchor_before.unwrap_or(edit.caret_before), edit.caret_before);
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
        if let EditKind::Print(_) = edit.kind {
            self.printed.extend([self.separator(), &edit.removed()]);
            self.printed_words += count_words(&edit.removed());
        }
        for patch in &edit.patches {
            self.swap(patch.at, &patch.removed, &patch.inserted);
        }
        self.move_to(edit.caret_after);
        self.done.push(edit);
    }

    /// The only place where the list's text changes. `old` is what stands at `at`.
    fn swap(&mut self, at: usize, old: &str, new: &str) {
        if !old.is_empty() {
            self.list.remove(at..at + old.len());
        }
        self.list.insert(at, new);
        self.lines.follow(at, old, new);
        self.version += 1;
    }

    /// An edit of the text as it is now, which has not been made yet.
    fn new_edit(&mut self, kind: EditKind, patches: Vec<Patch>, caret_after: usize) -> Edit {
        self.undone.clear();
        self.revisions += 1;
        Edit {
            kind,
            patches,
            caret_before: self.caret,
            anchor_before: self.anchor.map(|anchor| anchor.at),
            caret_after,
            revision: if let EditKind::Print(_) = kind { self.revision() } else { self.revisions },
        }
    }
}
