//! One step of undo.

use std::borrow::Cow;

/// At `at`, `removed` gave way to `inserted`.
#[derive(Default)]
pub struct Patch {
    pub at: usize,
    pub removed: String,
    pub inserted: String,
}

#[derive(Clone, Copy)]
pub struct Amount {
    pub bytes: usize,
    pub words: usize,
}

#[derive(Clone, Copy)]
pub enum EditKind {
    Text,
    /// With how much had been printed before. What it removed was added to that.
    Print(Amount),
    /// With the number of matches.
    ReplaceAll(usize),
}

pub struct Edit {
    pub kind: EditKind,
    /// In the order in which they were made. There is at least one.
    pub(super) patches: Vec<Patch>,
    pub(super) caret_before: usize,
    pub(super) anchor_before: Option<usize>,
    pub(super) caret_after: usize,
    /// Names the document's text after this edit. A print leaves the text, and so this, as it was.
    pub(super) revision: u64,
}

impl Edit {
    pub fn last_patch(&self) -> &Patch {
        self.patches.last().expect("an edit has a patch")
    }

    /// Of an edit at one place. Only a long run of Backspace has several patches there, each to
    /// the left of the one before.
    pub fn removed(&self) -> Cow<'_, str> {
        match &self.patches[..] {
            [only] => Cow::Borrowed(&only.removed),
            several => several.iter().rev().map(|patch| patch.removed.as_str()).collect(),
        }
    }
}
