//! The text, as a doubly-linked list of words. Places in it are byte offsets.
//!
//! A node is a word and the white space after it; leading white space has a first node with no
//! word. To keep a node at 16 bytes, its characters are a range of one shared string, the store.
//! The word being edited is moved to the store's end, where it can grow and shrink in place.

use std::cell::Cell;
use std::num::NonZeroU32;
use std::ops::Range;

use super::changes::{Changes, Effect};
use crate::structures::{LinkedList, NodeId, Relink};

/// The bytes that edits may leave behind in the store, on top of the text's own length.
const STORE_SLACK: usize = if cfg!(test) { 64 } else { 1 << 20 };

/// How much of a word is recorded with a change of links, in cells.
const NODE_LABEL_WIDTH: usize = 14;

/// Enough for any emoji. A label looks no further into a huge word.
const MOST_BYTES_TO_A_CELL: usize = 16;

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
        for end in word_starts(&text).chain((!text.is_empty()).then_some(text.len())) {
            nodes.push_back(Span::new(start..end));
            start = end;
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
        self.finger.set(Some(spot));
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

    /// The whole text. Nodes that lie side by side in the store, as most do, are copied as one.
    pub fn append_to(&self, text: &mut String) {
        text.reserve(self.len);
        let mut run = 0..0;
        for next in self.nodes.iter().map(|span| span.range()) {
            if run.end == next.start {
                run.end = next.end;
            } else {
                text.push_str(&self.store[run]);
                run = next;
            }
        }
        text.push_str(&self.store[run]);
    }

    /// The range must begin and end between characters.
    pub fn slice(&self, range: Range<usize>) -> String {
        let mut bytes = Vec::with_capacity(range.len());
        for (_, piece) in self.pieces(range) {
            bytes.extend_from_slice(piece);
        }
        String::from_utf8(bytes).expect("the range holds whole characters")
    }

    pub fn insert(&mut self, mut at: usize, mut text: &str) {
        // White space before a word belongs to the word before.
        if let Some(before) =
            self.spot(at).filter(|spot| spot.start == at).and_then(|spot| self.prev(spot))
        {
            let (space, rest) = text.split_at(text.len() - text.trim_start().len());
            self.rewrite(before, at..at, space);
            at += space.len();
            text = rest;
        }
        if text.is_empty() {
            return;
        }
        let host = match self.spot(at) {
            Some(host) => {
                self.rewrite(host, at..at, text);
                host
            }
            None => {
                let first_len = word_starts(text).next().unwrap_or(text.len());
                self.store = text[..first_len].into();
                self.len = first_len;
                self.link(None, 0..first_len, Effect::Add);
                self.insert(first_len, &text[first_len..]);
                return;
            }
        };
        self.divide(host, at - host.start..at - host.start + text.len());
        self.compact();
    }

    /// Gives each word that begins in or just after the `new` part of a node a node of its own.
    fn divide(&mut self, host: Spot, new: Range<usize>) {
        let whole = self.nodes.get(host.node).range();
        let text = self.text(host);
        let around = text.floor_char_boundary(new.start.saturating_sub(1))
            ..text.ceil_char_boundary(new.end + 1);
        let starts = word_starts(&text[around.clone()]).map(|at| whole.start + around.start + at);
        let bounds: Vec<_> = [whole.start].into_iter().chain(starts).chain([whole.end]).collect();
        let mut parts = bounds.windows(2).map(|pair| pair[0]..pair[1]);

        // The host keeps the part that holds its old text.
        self.finger.set(self.prev(host));
        let (kept, mut left) = if new.start == 0 {
            (parts.next_back(), self.nodes.prev(host.node))
        } else {
            (parts.next(), Some(host.node))
        };
        *self.nodes.get_mut(host.node) = Span::new(kept.unwrap_or(whole.clone()));
        for part in parts {
            let holds_old_text = new.start > 0 && part.end > whole.start + new.end;
            let effect = if holds_old_text { Effect::Split } else { Effect::Add };
            left = Some(self.link(left, part, effect));
        }
    }

    pub fn remove(&mut self, range: Range<usize>) {
        let at = range.start;
        let mut remaining = range.len();
        while let Some(spot) = self.spot(at).filter(|_| remaining > 0) {
            let part = at..self.end(spot).min(at + remaining);
            remaining -= part.len();
            if part == (spot.start..self.end(spot)) {
                self.unlink(spot, Effect::Remove);
            } else {
                self.rewrite(spot, part, "");
            }
        }
        let seam = self
            .spot(at)
            .filter(|spot| spot.start == at)
            .and_then(|after| Some((self.prev(after)?, after)));
        if let Some((before, after)) = seam
            && (!self.text(before).ends_with(char::is_whitespace)
                || self.text(after).starts_with(char::is_whitespace))
        {
            let moved = self.text(after).to_owned();
            self.rewrite(before, at..at, &moved);
            self.unlink(Spot { start: at + moved.len(), ..after }, Effect::Join);
        }
        self.compact();
    }

    /// Replaces a range of the text that lies within one node.
    fn rewrite(&mut self, spot: Spot, range: Range<usize>, text: &str) {
        if range.is_empty() && text.is_empty() {
            return;
        }
        let mut own = self.nodes.get(spot.node).range();
        if own.end != self.store.len() {
            self.store.extend_from_within(own.clone());
            own.start = self.store.len() - own.len();
        }
        let in_store = |at: usize| own.start + at - spot.start;
        self.store.replace_range(in_store(range.start)..in_store(range.end), text);
        let span = Span::new(own.start..self.store.len());
        *self.nodes.get_mut(spot.node) = span;
        self.len = self.len + text.len() - range.len();
        self.finger.set(Some(spot));
        if let [(_, relink)] = &mut self.changes.kept[..] {
            relink.relabel(spot.node, || node_label(&self.store, span));
        }
    }

    fn link(&mut self, left: Option<NodeId>, part: Range<usize>, effect: Effect) -> NodeId {
        self.changes.count_node();
        if !self.changes.has_room_to_keep() {
            return self.nodes.insert_after(left, Span::new(part), &mut self.changes);
        }
        let relink = Relink::insert(&mut self.nodes, left, Span::new(part), |&span| {
            node_label(&self.store, span)
        });
        let node = relink.node();
        self.changes.keep(effect, relink);
        node
    }

    fn unlink(&mut self, spot: Spot, effect: Effect) {
        self.finger.set(self.prev(spot));
        self.len -= self.text(spot).len();
        self.changes.count_node();
        if self.changes.has_room_to_keep() {
            let relink =
                Relink::remove(&mut self.nodes, spot.node, |&span| node_label(&self.store, span));
            self.changes.keep(effect, relink);
        } else {
            self.nodes.remove(spot.node, &mut self.changes);
        }
    }

    /// Drops what no node uses from the store, once that is most of it.
    fn compact(&mut self) {
        if self.store.len() <= 2 * self.len + STORE_SLACK {
            return;
        }
        let mut store = String::with_capacity(self.len);
        let mut next = self.nodes.head();
        while let Some(node) = next {
            let span = self.nodes.get_mut(node);
            let start = store.len();
            store += &self.store[span.range()];
            *span = Span::new(start..store.len());
            next = self.nodes.next(node);
        }
        self.store = store;
    }
}

/// Where a word follows white space.
fn word_starts(text: &str) -> impl Iterator<Item = usize> {
    let mut after_space = false;
    text.char_indices().filter_map(move |(at, c)| {
        let follows_space = std::mem::replace(&mut after_space, c.is_whitespace());
        (follows_space && !after_space).then_some(at)
    })
}

/// A word short enough to show or to quote. A node with no word shows as a space.
pub fn label(text: &str, cells: usize) -> String {
    match text[..text.floor_char_boundary(cells * MOST_BYTES_TO_A_CELL)].trim() {
        "" => "␣".into(),
        word => crate::text::cut(word, cells).into_owned(),
    }
}

fn node_label(store: &str, span: Span) -> String {
    label(&store[span.range()], NODE_LABEL_WIDTH)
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
