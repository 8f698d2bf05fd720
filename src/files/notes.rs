//! What the user should be told about a file.

use std::fmt::Display;

use crate::text::count;

pub const MOST_NOTES: usize = 20;

/// The first few notes, and a count of the rest: a large file can give half a million.
#[derive(Clone, Debug, Default)]
pub struct NoteList {
    first: Vec<String>,
    more: usize,
}

impl NoteList {
    /// A note that is only counted is never written out, so `format_args!` costs nothing here.
    pub fn push(&mut self, note: impl Display) {
        if self.first.len() < MOST_NOTES {
            self.first.push(note.to_string());
        } else {
            self.more += 1;
        }
    }

    pub fn count_more(&mut self, more: usize) {
        self.more += more;
    }

    pub fn followed_by(mut self, later: Self) -> Self {
        self.extend(later.first);
        self.count_more(later.more);
        self
    }

    pub fn total(&self) -> usize {
        self.first.len() + self.more
    }

    /// One for each note that was kept, and one for the count.
    pub fn lines(&self) -> Vec<String> {
        let mut lines = self.first.clone();
        if self.more > 0 {
            lines.push(format!("and {}", count(self.more, "more note")));
        }
        lines
    }
}

impl Extend<String> for NoteList {
    fn extend<I: IntoIterator<Item = String>>(&mut self, notes: I) {
        for note in notes {
            self.push(note);
        }
    }
}

impl FromIterator<String> for NoteList {
    fn from_iter<I: IntoIterator<Item = String>>(notes: I) -> Self {
        let mut list = Self::default();
        list.extend(notes);
        list
    }
}
