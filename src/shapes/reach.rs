//! All that a moment's variables lead to, and the way to each object.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use crate::program::heap::{Heap, Slot};
use crate::program::protocol::Id;
use crate::text::cut_start;

const LONGEST_NAME: usize = 28;

/// Where the search for structures begins.
#[derive(Default)]
pub struct Roots {
    /// The calls in progress, from the outside in.
    pub calls: Vec<Id>,
    pub statics: Vec<Id>,
    /// What has been returned to lines that are not over, and may have no variable yet.
    pub returned: Vec<Id>,
}

impl Roots {
    /// Whether the object's fields are variables.
    pub fn has(&self, id: Id) -> bool {
        self.statics.contains(&id) || self.calls.contains(&id)
    }
}

#[derive(Default)]
pub struct Reach {
    /// Nearest first.
    pub order: Vec<Id>,
    /// Where each was first found. A root has no such place.
    pub found_in: FxHashMap<Id, Option<Slot>>,
}

pub fn reach(heap: &Heap, roots: &Roots) -> Reach {
    let mut reach = Reach::default();
    let mut next = 0;
    // The outer calls' names come first, since they last.
    for &root in roots.statics.iter().chain(&roots.calls).chain(&roots.returned) {
        reach.add(root, || None);
        while let Some(&id) = reach.order.get(next) {
            for (name, value) in &heap[id].fields {
                value.id().inspect(|&to| reach.add(to, || Some(Slot::Field(id, name.clone()))));
            }
            for values in [&heap[id].items, &heap[id].keys].into_iter().flatten() {
                for (index, value) in values.iter().enumerate() {
                    value.id().inspect(|&to| reach.add(to, || Some(Slot::Item(id, index))));
                }
            }
            next += 1;
        }
    }
    reach
}

impl Reach {
    /// The way to an object from a variable, such as `game.board`.
    pub fn name(&self, mut id: Id) -> String {
        let mut name = String::new();
        while let Some(Some(slot)) = self.found_in.get(&id)
            && name.len() <= LONGEST_NAME
        {
            id = slot.object();
            match slot {
                Slot::Field(_, field) => name.insert_str(0, &format!(".{field}")),
                Slot::Item(_, index) => name.insert_str(0, &format!("[{index}]")),
            }
        }
        cut_start(name.trim_start_matches('.'), LONGEST_NAME).into()
    }

    fn add(&mut self, id: Id, place: impl FnOnce() -> Option<Slot>) {
        if let Entry::Vacant(entry) = self.found_in.entry(id) {
            entry.insert(place());
            self.order.push(id);
        }
    }
}
