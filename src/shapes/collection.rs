//! Arrays and the library's collections: as a row of slots, as a grid, or as a table of chains.

use std::collections::HashSet;

use super::finder::Finder;
use super::lists::chain_from;
use super::structure::{Break, Cell, Row, Shape, Slot};
use crate::program::protocol::{Id, Value};

impl Finder<'_> {
    pub fn collection(&mut self, id: Id) {
        let object = &self.heap[id];
        let Some(items) = object.items.as_deref() else { return };
        // Neither the arguments that `main` lacks nor a pair of results are worth a picture.
        let is_trivial = items.is_empty() && object.class.ends_with("String[]")
            || items.len() == 2 && self.is_tuple(id);
        if is_trivial || !self.claimed.insert(id) {
            return;
        }
        let (shape, broken) = match &object.keys {
            Some(keys) => (self.map(id, keys, items), None),
            None => (self.chains(id, items))
                .or_else(|| Some((self.rows(id, items)?, None)))
                .unwrap_or_else(|| (Shape::Array(self.cells(id)), None)),
        };
        self.add(id, self.reach.name(id), self.owner(id), shape);
        self.mark_last(broken);
    }

    /// A tuple in a slot is shown there.
    fn cells(&mut self, id: Id) -> Vec<Cell> {
        let items = self.heap[id].items.as_deref().unwrap_or_default();
        let tuples = items.iter().filter_map(Value::id).filter(|&id| self.is_tuple(id));
        self.claimed.extend(tuples.collect::<Vec<_>>());
        (0..).zip(items).map(|(index, item)| self.words.cell(Slot::Item(id, index), item)).collect()
    }

    fn is_tuple(&self, id: Id) -> bool {
        self.heap[id].class == "tuple"
    }

    /// The cells of a collection that is part of another.
    fn inner_cells(&mut self, id: Id) -> Vec<Cell> {
        self.claimed.insert(id);
        let cells = self.cells(id);
        let is_pair = |id: &Id| self.heap[*id].items.as_ref().is_some_and(|items| items.len() == 2);
        let pairs: Vec<_> = cells.iter().filter_map(|cell| cell.object).filter(is_pair).collect();
        self.claimed.extend(pairs);
        cells
    }

    fn map(&mut self, id: Id, keys: &[Value], items: &[Value]) -> Shape {
        let mut rows = Vec::new();
        for (index, (key, item)) in keys.iter().zip(items).enumerate() {
            self.claimed.extend(key.id().filter(|&key| self.is_tuple(key)));
            let cells = match item.id().filter(|&inner| self.is_row(inner)) {
                Some(inner) => self.inner_cells(inner),
                None => vec![self.words.cell(Slot::Item(id, index), item)],
            };
            rows.push(Row { heading: self.words.cell(Slot::Item(id, index), key).text, cells });
        }
        Shape::Table(rows)
    }

    fn is_row(&self, id: Id) -> bool {
        self.heap[id].items.is_some() && self.heap[id].keys.is_none()
    }

    /// Collections in a collection are a grid, unless they fill up as a hash table's chains do.
    fn rows(&mut self, id: Id, items: &[Value]) -> Option<Shape> {
        let inner: Vec<_> = items.iter().filter_map(Value::id).collect();
        let are_arrays = self.heap[id].class.ends_with("[][]");
        let are_rows = items.iter().all(|item| match item.id() {
            // The last rows of a very large grid are not described.
            Some(row) if self.heap[row].class.is_empty() => true,
            Some(row) => self.is_row(row) && !self.is_tuple(row),
            None => *item == Value::Null,
        });
        if !are_rows || inner.is_empty() && !are_arrays {
            return None;
        }
        let mut rows = Vec::new();
        for (index, item) in items.iter().enumerate() {
            let cells = item.id().map(|row| self.inner_cells(row)).unwrap_or_default();
            rows.push(Row { heading: index.to_string(), cells });
        }
        let width = rows.first().map_or(0, |row| row.cells.len());
        let is_rectangle = width > 1 && rows.iter().all(|row| row.cells.len() == width);
        let has_chains = self.heap[id].class.ends_with("[]")
            || inner.len() < items.len()
            || self.evidence.had_empty_rows(id) && !is_rectangle;
        Some(if has_chains && !are_arrays { Shape::Table(rows) } else { Shape::Grid(rows) })
    }

    /// Slots that each lead to a list of the student's own, and no two to the same.
    fn chains(&mut self, id: Id, items: &[Value]) -> Option<(Shape, Option<Break>)> {
        let (heap, evidence) = (self.heap, self.evidence);
        let is_declared = |class: &str| evidence.list_layout(class).is_some();
        if !items.iter().any(Value::is_object)
            && !heap[id].class.strip_suffix("[]").is_some_and(is_declared)
        {
            return None;
        }
        let mut taken = HashSet::new();
        let mut rows = Vec::new();
        let mut broken = None;
        for (index, item) in items.iter().enumerate() {
            let mut slot = Slot::Item(id, index);
            let mut first = item;
            let mut sentinel = None;
            if let Some(owner) = item.id()
                && let Some((head, _)) = evidence.head_and_tail(heap, owner)
            {
                taken.insert(owner);
                (slot, first) = (Slot::Field(owner, head.into()), heap.get(owner, head));
                sentinel = evidence.sentinel(heap, owner, head);
            }
            let mut cells = Vec::new();
            if *first != Value::Null {
                let link = &evidence.list_layout(&heap.object(first)?.class)?.links[0];
                let (chain, beyond) = chain_from(heap, first.id(), link, &taken);
                let is_shared = beyond.is_some_and(|to| !chain.contains(&to));
                if is_shared || chain.iter().any(|node| self.claimed.contains(node)) {
                    return None;
                }
                for &node in &chain {
                    let way_in = std::mem::replace(&mut slot, Slot::Field(node, link.clone()));
                    let cell = self.words.cell(way_in, &Value::Object { id: node });
                    cells.extend((Some(node) != sentinel).then_some(cell));
                }
                broken = broken
                    .or(self.wrong_end(&chain, beyond, link, true).filter(|_| !cells.is_empty()));
                taken.extend(chain);
            }
            rows.push(Row { heading: index.to_string(), cells });
        }
        self.claimed.extend(taken);
        Some((Shape::Table(rows), broken))
    }
}
