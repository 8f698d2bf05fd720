//! Learns from a run what each class is.
//!
//! One moment cannot tell: a node with two null links may be of a list or of a tree, and a list
//! with a wrong back link looks like no list at all.

use std::collections::{HashMap, HashSet};

use super::layout::{Class, Layout};
use super::lists::chain_from;
use super::reach::{Roots, reach};
use crate::program::classes::{Classes, simple_name};
use crate::program::heap::Heap;
use crate::program::protocol::{Id, Object, Value};

/// Sampling looks at no more objects than this for each step, on average.
const OBJECTS_PER_STEP: isize = 20;
/// The class of the object that has a Python module's globals.
pub const MODULE: &str = "module";

/// A field that leads to an object of another class, such as a list's head.
#[derive(Default)]
pub struct Holder {
    pub class: String,
    has_moved: bool,
    is_set_by_constructor: bool,
    /// Of the samples with two or more nodes: in how many it led to the most, and to the last.
    samples: usize,
    at_start: usize,
    at_end: usize,
    /// Where it led in the last of those, and how often it has moved: to the end, and far from it.
    last_target: Option<Id>,
    arrivals: usize,
    strays: usize,
}

#[derive(Default)]
pub struct Evidence {
    pub is_java: bool,
    /// The program was stopped, as one is that goes round a ring for ever.
    pub has_hung: bool,
    classes: HashMap<String, Class>,
    /// By the owner's class, and then the field.
    holders: HashMap<String, HashMap<String, Holder>>,
    layouts: HashMap<String, Layout>,
    /// The collections that have held nothing but empty ones.
    had_empty_rows: HashSet<Id>,
    credit: isize,
    /// An object has been made or a link has moved, since the last sample.
    has_news: bool,
}

impl Evidence {
    pub fn of_java(classes: &Classes) -> Self {
        let mut evidence = Self { is_java: true, has_news: true, ..Self::default() };
        for class in &classes.0 {
            let seen = evidence.classes.entry(class.name.clone()).or_default();
            for field in class.fields.iter().filter(|field| !field.is_static) {
                seen.field(&field.name).is_link = field.kind == simple_name(&class.name);
            }
        }
        evidence
    }

    /// An object that is no call has changed, by a line of `call`.
    pub fn notice(&mut self, heap: &Heap, id: Id, before: &Object, call: Option<Id>) {
        let object = &heap[id];
        let rows = object.items.as_deref().filter(|rows| rows.len() > 1).unwrap_or_default();
        if !rows.is_empty() && rows.iter().all(|row| heap.items(row).is_some_and(<[_]>::is_empty)) {
            self.had_empty_rows.insert(id);
        }
        if object.class == MODULE {
            return;
        }
        self.has_news |= before.class != object.class;
        let is_constructing = call.is_some_and(|call| {
            let Object { class: name, fields: variables, .. } = &heap[call];
            (name.starts_with("new ") || name.ends_with("__init__")) && variables.len() == 1
        });
        for (name, value) in &object.fields {
            let target = heap.object(value).map(|target| &target.class);
            let old = before.fields.iter().find(|(old, _)| old == name).and_then(|old| old.1.id());
            self.has_news |= old != value.id();
            let field = self.classes.entry(object.class.clone()).or_default().field(name);
            if target == Some(&object.class) {
                // A new link is looked at straight away.
                self.credit = self.credit.max(if field.is_link { isize::MIN } else { 0 });
                field.is_link = true;
                continue;
            }
            field.has_held_data |= *value != Value::Null;
            let holders = self.holders.entry(object.class.clone()).or_default();
            if let Some(class) = target {
                let holder = holders.entry(name.clone()).or_default();
                holder.class.clone_from(class);
                holder.is_set_by_constructor |= old.is_none() && is_constructing;
            }
            if let Some(holder) = holders.get_mut(name) {
                holder.has_moved |= old.is_some() && old != value.id();
            }
        }
    }

    /// Comes after each step, and looks at the whole picture if that is new and affordable.
    pub fn sample(&mut self, heap: &Heap, roots: impl FnOnce() -> Roots) {
        self.credit += OBJECTS_PER_STEP;
        if self.credit < 0 || !std::mem::take(&mut self.has_news) {
            return;
        }
        let roots = roots();
        let mut reached = reach(heap, &roots).order;
        self.credit -= reached.len().cast_signed();
        reached.retain(|id| !roots.calls.contains(id));
        for (name, class) in &mut self.classes {
            if class.fields.iter().any(|field| field.is_link) {
                let is_node = |id: &Id| heap[*id].class == *name;
                class.sample(heap, &reached.iter().copied().filter(is_node).collect::<Vec<_>>());
                let holds_twice = |holders: &HashMap<_, Holder>| {
                    holders.values().filter(|holder| holder.class == *name).count() == 2
                };
                class.is_held_twice = self.holders.values().any(holds_twice);
                match class.layout(self.is_java) {
                    Some(layout) => self.layouts.insert(name.clone(), layout),
                    None => self.layouts.remove(name),
                };
            }
        }
        let mut walked = HashSet::new();
        for &id in &reached {
            self.sample_ends(heap, id);
            self.sample_ring(heap, id, &mut walked);
        }
    }

    fn sample_ends(&mut self, heap: &Heap, owner: Id) {
        let ends = self.list_fields(heap, owner);
        let chains: Vec<_> =
            ends.iter().map(|end| self.chain(heap, heap.get(owner, end))).collect();
        let Some(longest) = chains.iter().rev().max_by_key(|chain| chain.len()) else { return };
        if let Some(&first) = chains[0].first() {
            let class = self.classes.entry(heap[first].class.clone()).or_default();
            let mut set = class
                .fields
                .iter_mut()
                .filter(|field| field.is_link && heap.get(first, &field.name).is_object());
            if let (Some(only), None) = (set.next(), set.next()) {
                only.from_head += 1;
            }
        }
        let holders = self.holders.entry(heap[owner].class.clone()).or_default();
        for (end, chain) in ends.into_iter().zip(&chains).filter(|_| longest.len() > 1) {
            let holder = holders.entry(end.into()).or_default();
            holder.samples += 1;
            holder.at_start += usize::from(chain.len() == longest.len());
            let is_at_end = chain.first() == longest.last();
            holder.at_end += usize::from(is_at_end);
            if std::mem::replace(&mut holder.last_target, chain.first().copied())
                != chain.first().copied()
            {
                holder.arrivals += usize::from(is_at_end);
                holder.strays += usize::from(chain.len() > 2);
            }
        }
    }

    fn sample_ring(&mut self, heap: &Heap, id: Id, walked: &mut HashSet<Id>) {
        let Some(layout) = self.list_layout(&heap[id].class) else { return };
        let (chain, beyond) = chain_from(heap, Some(id), &layout.links[0], walked);
        if let Some(class) = self.classes.get_mut(&heap[id].class).filter(|_| chain.len() > 1) {
            class.rings += usize::from(beyond == Some(id));
            class.open += usize::from(beyond.is_none());
        }
        walked.extend(chain);
    }

    fn chain(&self, heap: &Heap, first: &Value) -> Vec<Id> {
        let layout = heap.object(first).and_then(|first| self.list_layout(&first.class));
        let chain = |of: &Layout| chain_from(heap, first.id(), &of.links[0], &HashSet::new()).0;
        layout.map(chain).unwrap_or_default()
    }

    pub fn has_links(&self) -> bool {
        !self.layouts.is_empty()
    }

    pub fn layout(&self, class: &str) -> Option<&Layout> {
        self.layouts.get(class)
    }

    pub fn list_layout(&self, class: &str) -> Option<&Layout> {
        self.layout(class).filter(|layout| !layout.is_tree)
    }

    pub fn holder(&self, heap: &Heap, owner: Id, field: &str) -> Option<&Holder> {
        self.holders.get(&heap[owner].class)?.get(field)
    }

    /// Those of an object's fields that lead to the nodes of a list, when they are not null.
    pub fn list_fields<'a>(&self, heap: &'a Heap, owner: Id) -> Vec<&'a str> {
        let names = heap[owner].fields.iter().map(|(name, _)| name.as_str());
        let leads_to_list = |name: &&str| {
            let holder = self.holder(heap, owner, name);
            holder.is_some_and(|holder| self.list_layout(&holder.class).is_some())
        };
        names.filter(leads_to_list).collect()
    }

    /// The field that leads to the start of an owner's list, and any that is kept at its end.
    pub fn head_and_tail<'a>(
        &self,
        heap: &'a Heap,
        owner: Id,
    ) -> Option<(&'a str, Option<&'a str>)> {
        let holder = |name| Some((name, self.holder(heap, owner, name)?));
        let ends: Vec<_> = self.list_fields(heap, owner).into_iter().filter_map(holder).collect();
        let (head, first) = *ends.iter().rev().max_by_key(|(_, holder)| holder.at_start)?;
        let is_tail = |(name, holder): &&(&str, &Holder)| {
            // A tail that is never moved is seldom at the end, but nor is it a cursor.
            let is_left_behind = ends.len() == 2 && (holder.samples == 0 || !holder.has_moved);
            let is_kept = holder.samples > 0 && 5 * holder.at_end >= 2 * holder.samples;
            let has_followed = holder.arrivals > 1 && holder.strays == 0;
            *name != head
                && holder.class == first.class
                && (is_kept || has_followed || is_left_behind)
        };
        let tail = ends.iter().filter(is_tail).max_by_key(|(_, holder)| holder.at_end);
        Some((head, tail.map(|&(name, _)| name)))
    }

    /// A sentinel stays where it is, and holds nothing that its owner was given.
    pub fn sentinel(&self, heap: &Heap, owner: Id, field: &str) -> Option<Id> {
        let holder = self.holder(heap, owner, field).filter(|holder| !holder.has_moved)?;
        let node = heap.get(owner, field).id()?;
        let data = &self.layout(&holder.class)?.data;
        let is_blank = data.iter().all(|name| *heap.get(node, name) == Value::Null);
        (is_blank || holder.is_set_by_constructor).then_some(node)
    }

    /// Whether a list of this class should be a ring. None if it may be one or not: by hand,
    /// a ring is built open and closed last, while an owner keeps its own closed.
    pub fn expects_ring(&self, class: &str, has_owner: bool) -> Option<bool> {
        let Class { rings, open, .. } = *self.classes.get(class)?;
        if rings > 3 * open {
            Some(true)
        } else if rings == 0 || self.has_hung && open >= rings || has_owner && open > 2 * rings {
            Some(false)
        } else {
            None
        }
    }

    pub fn had_empty_rows(&self, collection: Id) -> bool {
        self.had_empty_rows.contains(&collection)
    }
}
