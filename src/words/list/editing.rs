//! Inserting into the list and removing from it, so that each word is again one node.

use std::ops::Range;

use super::starts::word_starts;
use super::{Span, Spot, WordList, label};
use crate::structures::{NodeId, Relink};
use crate::words::changes::Effect;

/// The bytes that edits may leave behind in the store, on top of the text's own length.
const STORE_SLACK: usize = if cfg!(test) { 64 } else { 1 << 20 };

/// How much of a word is recorded with a change of links, in cells.
const NODE_LABEL_WIDTH: usize = 14;

impl WordList {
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
        let offset = whole.start + around.start;
        let mut bounds = vec![whole.start];
        bounds.extend(word_starts(&text[around]).map(|at| offset + at));
        bounds.push(whole.end);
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
        let mut end = range.end;
        // A node that is only partly in the range stays, with less text.
        if let Some(first) = self.spot(at).filter(|first| first.start < at) {
            let part = at..end.min(self.end(first));
            end -= part.len();
            self.rewrite(first, part, "");
        }
        if let Some(first) = self.spot(at).filter(|_| end > at) {
            let mut last = self.spot(end - 1);
            if let Some(partial) = last.filter(|&last| self.end(last) > end) {
                self.rewrite(partial, partial.start..end, "");
                last = self.prev(partial).filter(|_| partial != first);
            }
            if let Some(last) = last {
                self.unlink(first, last, Effect::Remove);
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
            let after = Spot { start: at + moved.len(), ..after };
            self.unlink(after, after, Effect::Join);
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
        self.changes.count_relink();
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

    fn unlink(&mut self, first: Spot, last: Spot, effect: Effect) {
        self.finger.set(self.prev(first));
        self.len -= self.end(last) - first.start;
        self.changes.count_relink();
        let ends = (first.node, last.node);
        let run = last.index - first.index + 1;
        if self.changes.has_room_to_keep() {
            let label = |&span: &Span| node_label(&self.store, span);
            self.changes.keep(effect, Relink::remove_run(&mut self.nodes, ends, run, label));
        } else {
            self.nodes.remove_run(ends, run, &mut self.changes);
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

fn node_label(store: &str, span: Span) -> String {
    label(&store[span.range()], NODE_LABEL_WIDTH)
}
