//! Line numbers. They are counted from the nearest place whose line is known.

use std::cell::Cell;
use std::ops::Range;

use memchr::{memchr, memchr_iter, memrchr};

use super::Editor;
use crate::text::clusters;

/// In bytes. Further into a line than this, the column is not worth counting for each frame.
const FURTHEST_COLUMN: usize = 64 * 1024;

#[derive(Clone, Copy, Default)]
struct KnownLine {
    at: usize,
    ends_before: usize,
}

pub struct Lines {
    /// The last byte of a line end. It is a carriage return only in a text with no line feed.
    mark: u8,
    ends: usize,
    latest: Cell<KnownLine>,
}

impl Lines {
    pub fn of(text: &str) -> Self {
        let mark = if !text.contains('\n') && text.contains('\r') { b'\r' } else { b'\n' };
        Self { mark, ends: memchr_iter(mark, text.as_bytes()).count(), latest: Cell::default() }
    }

    fn ends_in(&self, text: &str) -> usize {
        memchr_iter(self.mark, text.as_bytes()).count()
    }

    /// At `at`, `old` has given way to `new`.
    pub fn follow(&mut self, at: usize, old: &str, new: &str) {
        let added = self.ends_in(new);
        self.ends = self.ends + added - self.ends_in(old);
        let known = self.latest.get();
        if known.at > at {
            let gone = &old[..old.len().min(known.at - at)];
            self.latest.set(KnownLine {
                at: known.at - gone.len() + new.len(),
                ends_before: known.ends_before - self.ends_in(gone) + added,
            });
        }
    }
}

impl Editor {
    pub fn line_count(&self) -> usize {
        self.lines.ends + 1
    }

    /// The caret's, counted from 1.
    pub fn line(&self) -> usize {
        let end = KnownLine { at: self.list.len(), ends_before: self.lines.ends };
        let known = [self.lines.latest.get(), KnownLine::default(), end];
        let from =
            known.into_iter().min_by_key(|known| known.at.abs_diff(self.caret)).unwrap_or(end);
        let between = self.list.runs(from.at.min(self.caret)..from.at.max(self.caret));
        let ends: usize = between.map(|run| self.lines.ends_in(run)).sum();
        let ends_before =
            if from.at < self.caret { from.ends_before + ends } else { from.ends_before - ends };
        self.lines.latest.set(KnownLine { at: self.caret, ends_before });
        ends_before + 1
    }

    /// The caret's, counted from 1 in characters as a reader sees them.
    pub fn column(&self) -> Option<usize> {
        let start = self.start_of_line(self.caret, FURTHEST_COLUMN)?;
        Some(clusters(&self.list.slice(start..self.caret)).count() + 1)
    }

    /// The line that holds this place, with its line end.
    pub fn line_at(&self, at: usize) -> Range<usize> {
        let mut after = self.list.pieces(at..self.list.len());
        let end = after.find_map(|(at, piece)| Some(at + memchr(self.lines.mark, piece)? + 1));
        self.start_of_line(at, at).unwrap_or(0)..end.unwrap_or(self.list.len())
    }

    /// Where the line with this number begins, if there are so many.
    pub fn place_of_line(&self, number: usize) -> Option<usize> {
        let pieces = self.list.pieces(0..self.list.len());
        let after_ends = pieces.flat_map(|(at, piece)| {
            (at + 1..)
                .zip(piece)
                .filter(|&(_, &byte)| byte == self.lines.mark)
                .map(|(after, _)| after)
        });
        std::iter::once(0).chain(after_ends).nth(number.checked_sub(1)?)
    }

    /// It looks back no further than `reach`.
    fn start_of_line(&self, at: usize, reach: usize) -> Option<usize> {
        let floor = at.saturating_sub(reach);
        let mut before = self.list.pieces_backward(floor..at);
        let start = before.find_map(|(at, piece)| Some(at + memrchr(self.lines.mark, piece)? + 1));
        start.or((floor == 0).then_some(0))
    }
}
