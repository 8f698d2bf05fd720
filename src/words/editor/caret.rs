//! The caret, the places that it can step to, and the selection.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use super::Editor;
use crate::text::{first_cluster, last_cluster};
use crate::words::list::Spot;

/// The end of the selection that stays put, while the caret is its other end.
#[derive(Clone, Copy)]
pub struct Anchor {
    pub at: usize,
    /// Its node, which may be too far from the caret to walk to for each frame.
    spot: Spot,
}

impl Editor {
    pub fn caret(&self) -> usize {
        self.caret
    }

    /// Never empty.
    pub fn selection(&self) -> Option<Range<usize>> {
        let anchor = self.anchor?.at;
        Some(anchor.min(self.caret)..anchor.max(self.caret))
    }

    /// The first and the last node that the selection has a part of.
    pub fn selected_nodes(&self) -> Option<(Spot, Spot)> {
        let anchor = self.anchor?;
        if anchor.at < self.caret {
            return Some((anchor.spot, self.list.spot(self.caret - 1)?));
        }
        let ends_before_it = anchor.spot.start == anchor.at;
        let last = if ends_before_it { self.list.prev(anchor.spot)? } else { anchor.spot };
        Some((self.list.spot(self.caret)?, last))
    }

    pub fn move_to(&mut self, at: usize) {
        self.caret = at;
        self.anchor = None;
        self.run = None;
    }

    /// Moves the caret, and leaves the selection's other end where it is.
    pub fn select_to(&mut self, at: usize) {
        self.select(self.anchor.map_or(self.caret, |anchor| anchor.at), at);
    }

    pub fn select(&mut self, anchor: usize, caret: usize) {
        let known = self.anchor.filter(|known| known.at == anchor);
        let found = known.or_else(|| Some(Anchor { at: anchor, spot: self.list.spot(anchor)? }));
        self.move_to(caret);
        self.anchor = found.filter(|_| anchor != caret);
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

    /// What a double click selects: a word without its punctuation, or whatever else is there.
    /// At the end of a line, it is what comes before.
    pub fn word_at(&self, at: usize) -> Range<usize> {
        let Some(spot) = self.list.spot(at) else { return at..at };
        let text = self.list.text(spot);
        let in_line = text.trim_end_matches(['\r', '\n']).len();
        let mut offset = at - spot.start;
        if offset == in_line {
            offset = offset.saturating_sub(1);
        }
        let mut parts = text.split_word_bound_indices();
        match parts.find(|(start, part)| offset < start + part.len()) {
            Some((start, part)) => spot.start + start..spot.start + start + part.len(),
            None => at..at,
        }
    }
}
