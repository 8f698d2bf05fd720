//! The text, as a doubly-linked list of words. Places in it are byte offsets.
//!
//! A node is a word and the white space after it; leading white space has a first node with no
//! word. To keep a node at 16 bytes, its characters are a range of one shared string, the store.
//! The word being edited is moved to the store's end, where it can grow and shrink in place.

mod editing;
mod starts;

use std::cell::Cell;
use std::num::NonZeroU32;
use std::ops::Range;

pub use self::starts::count_words;
use self::starts::word_starts;
use super::changes::Changes;
use crate::structures::{LinkedList, NodeId};

/// Enough for any emoji. A label looks no further into a huge word.
const MOST_BYTES_PER_CELL: usize = 16;

#[derive(Clone, Copy, Debug)]
struct Span {
    start: u32,
    len: NonZeroU32,
}

impl Span {
    /// The limit on documents keeps the store far below 4 GB.
    fn new(range: Range<usize>) -> Self {
        Self {
            start: range.start as u32,
            len: NonZeroU32::new(range.len() as u32).expect("no node is empty"),
        }
    }

    fn range(self) -> Range<usize> {
        self.start as usize..(self.start + self.len.get()) as usize
    }
}

/// A node, and where it is in the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    node: NodeId,
    pub start: usize,
    /// How many nodes come before it.
    pub index: usize,
}

pub struct WordList {
    nodes: LinkedList<Span>,
    store: String,
    len: usize,
    /// The node last looked at, from which the next one is seldom far.
    finger: Cell<Option<Spot>>,
    pub changes: Changes,
}

impl WordList {
    pub fn new(text: String) -> Self {
        let mut nodes = LinkedList::new();
        let mut start = 0;
        // On a `flat_map`, this is faster than a `for` loop, which asks for one word at a time.
        word_starts(&text).for_each(|end| {
            nodes.push_back(Span::new(start..end));
            start = end;
        });
        if !text.is_empty() {
            nodes.push_back(Span::new(start..text.len()));
        }
        Self {
            nodes,
            len: text.len(),
            store: text,
            finger: Cell::new(None),
            changes: Changes::default(),
        }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn word_count(&self) -> usize {
        self.nodes.len() - usize::from(self.head().is_some_and(|head| !self.has_word(head)))
    }

    /// A node's word with its white space.
    pub fn text(&self, spot: Spot) -> &str {
        &self.store[self.nodes.get(spot.node).range()]
    }

    pub fn has_word(&self, spot: Spot) -> bool {
        !self.text(spot).starts_with(char::is_whitespace)
    }

    pub fn end(&self, spot: Spot) -> usize {
        spot.start + self.nodes.get(spot.node).range().len()
    }

    pub fn head(&self) -> Option<Spot> {
        Some(Spot { node: self.nodes.head()?, start: 0, index: 0 })
    }

    pub fn tail(&self) -> Option<Spot> {
        Some(self.ending_at(self.nodes.tail()?, self.len, self.nodes.len()))
    }

    pub fn next(&self, spot: Spot) -> Option<Spot> {
        Some(Spot {
            node: self.nodes.next(spot.node)?,
            start: self.end(spot),
            index: spot.index + 1,
        })
    }

    pub fn prev(&self, spot: Spot) -> Option<Spot> {
        Some(self.ending_at(self.nodes.prev(spot.node)?, spot.start, spot.index))
    }

    fn ending_at(&self, node: NodeId, end: usize, nodes_through: usize) -> Spot {
        Spot { node, start: end - self.nodes.get(node).range().len(), index: nodes_through - 1 }
    }

    /// The node that holds this byte, or the tail at the end. It walks from the nearest known node.
    pub fn spot(&self, at: usize) -> Option<Spot> {
        let known = [self.finger.get(), self.head(), self.tail()].into_iter().flatten();
        let mut spot = known.min_by_key(|spot| spot.start.abs_diff(at))?;
        while spot.start > at {
            spot = self.prev(spot)?;
        }
        while let Some(next) = self.next(spot).filter(|next| next.start <= at) {
            spot = next;
        }
        // The ends are always known, so a look at one need not lose the place in between.
        if spot.index > 0 && spot.index + 1 < self.nodes.len() {
            self.finger.set(Some(spot));
        }
        Some(spot)
    }

    /// The range's bytes, node by node, each piece with its offset.
    pub fn pieces(&self, range: Range<usize>) -> impl Iterator<Item = (usize, &[u8])> {
        let spots = std::iter::successors(self.spot(range.start), |&spot| self.next(spot));
        let end = range.end;
        spots.take_while(move |spot| spot.start < end).map(move |spot| self.piece(spot, &range))
    }

    pub fn pieces_backward(&self, range: Range<usize>) -> impl Iterator<Item = (usize, &[u8])> {
        let spots = std::iter::successors(self.spot(range.end), |&spot| self.prev(spot));
        let start = range.start;
        spots
            .take_while(move |&spot| self.end(spot) > start)
            .map(move |spot| self.piece(spot, &range))
    }

    fn piece(&self, spot: Spot, range: &Range<usize>) -> (usize, &[u8]) {
        let [from, to] =
            [range.start, range.end].map(|at| at.clamp(spot.start, self.end(spot)) - spot.start);
        (spot.start + from, &self.text(spot).as_bytes()[from..to])
    }

    /// The range's text in as few parts as may be: nodes that lie side by side in the store, as
    /// most do, come as one. The range must begin and end between characters.
    pub fn runs(&self, range: Range<usize>) -> impl Iterator<Item = &str> {
        let first = self.spot(range.start);
        let nodes = self.nodes.forward_from(first.map(|spot| spot.node));
        let mut spans = nodes.map(|node| self.nodes.get(node).range()).peekable();
        let mut before_range = first.map_or(0, |spot| range.start - spot.start);
        let mut wanted = range.len();
        std::iter::from_fn(move || {
            let mut run = spans.next().filter(|_| wanted > 0)?;
            run.start += std::mem::take(&mut before_range);
            while run.len() < wanted
                && let Some(next) = spans.next_if(|next| next.start == run.end)
            {
                run.end = next.end;
            }
            run.end = run.end.min(run.start + wanted);
            wanted -= run.len();
            Some(&self.store[run])
        })
    }

    pub fn slice(&self, range: Range<usize>) -> String {
        let mut text = String::with_capacity(range.len());
        text.extend(self.runs(range));
        text
    }
}

/// A word short enough to show or to quote. A node with no word shows as a space.
pub fn label(text: &str, cells: usize) -> String {
    match text[..text.floor_char_boundary(cells * MOST_BYTES_PER_CELL)].trim() {
        "" => "␣".into(),
        word => crate::text::cut(word, cells).into_owned(),
    }
}

#[cfg(test)]
impl WordList {
    /// Panics unless the links are sound and the nodes are those that opening the text would make.
    pub fn assert_consistent(&self) {
        let texts = |list: &Self| {
            list.nodes.iter().map(|span| list.store[span.range()].to_owned()).collect::<Vec<_>>()
        };
        self.nodes.assert_consistent();
        assert_eq!(texts(self), texts(&Self::new(texts(self).concat())));
        assert_eq!(texts(self).concat().len(), self.len);
        let mut spots = std::iter::successors(self.head(), |&spot| self.next(spot));
        assert!(self.finger.get().is_none_or(|finger| spots.any(|spot| spot == finger)));
    }
}
