//! Goes through all that the variables reach, and gives each object to one structure.

use std::collections::{HashMap, HashSet};

use super::reach::{Reach, Roots, reach};
use super::structure::{Break, Cell, Node, Row, Shape, Slot, Structure};
use super::{Evidence, Words};
use crate::program::heap::Heap;
use crate::program::protocol::{Id, Value};

/// The structures, oldest first. Those of the `earlier` nodes that nothing reaches now are lost.
pub fn recognise(
    heap: &Heap,
    evidence: &Evidence,
    roots: &Roots,
    earlier: &[Id],
) -> Vec<Structure> {
    let mut finder = Finder {
        heap,
        evidence,
        words: Words { heap, evidence },
        roots,
        reach: reach(heap, roots),
        labels: HashMap::new(),
        owners: HashMap::new(),
        claimed: roots.calls.iter().copied().collect(),
        found: Vec::new(),
    };
    finder.find_labels_and_owners();
    let reached = finder.reach.order.clone();
    // A list in an array may be a chain of a hash table.
    let is_item = |id: &&Id| matches!(finder.reach.found_in[id], Some(Slot::Item(..)));
    let (items, others): (Vec<Id>, Vec<Id>) = reached.iter().partition(is_item);
    others.iter().for_each(|&id| finder.owned_list(id));
    reached.iter().for_each(|&id| finder.collection(id));
    items.iter().for_each(|&id| finder.owned_list(id));

    let lost = earlier.iter().filter(|id| !finder.reach.found_in.contains_key(id));
    let nodes: Vec<_> =
        reached.iter().chain(lost).copied().filter(|&id| finder.is_node(id)).collect();
    finder.other_lists(&nodes);
    finder.trees(&nodes);
    finder.objects(&reached);
    finder.found.sort_by_key(|structure| structure.id);
    finder.found
}

pub struct Finder<'a> {
    pub heap: &'a Heap,
    pub evidence: &'a Evidence,
    pub words: Words<'a>,
    pub roots: &'a Roots,
    pub reach: Reach,
    labels: HashMap<Id, Vec<String>>,
    owners: HashMap<Id, Id>,
    /// The objects that are part of a structure.
    pub claimed: HashSet<Id>,
    pub found: Vec<Structure>,
}

impl Finder<'_> {
    pub fn is_node(&self, id: Id) -> bool {
        self.evidence.layout(&self.heap[id].class).is_some()
    }

    pub fn is_lost(&self, id: Id) -> bool {
        !self.reach.found_in.contains_key(&id)
    }

    /// Of the calls, only the innermost gives labels, or a recursion would bury the picture.
    fn find_labels_and_owners(&mut self) {
        let is_holder = |id: &Id| !self.roots.calls.contains(id) && !self.is_node(*id);
        let mut holders: Vec<_> = self.reach.order.iter().copied().filter(is_holder).collect();
        holders.extend(self.roots.calls.last());
        for holder in holders {
            for (name, value) in &self.heap[holder].fields {
                let Some(id) = value.id() else { continue };
                let names = self.labels.entry(id).or_default();
                if !names.contains(name) {
                    names.push(name.clone());
                }
                if !self.roots.has(holder) {
                    self.owners.entry(id).or_insert(holder);
                }
            }
        }
    }

    /// The first object that has this one in a field.
    pub fn owner(&self, id: Id) -> Option<Id> {
        self.owners.get(&id).copied()
    }

    pub fn add(&mut self, id: Id, name: String, owner: Option<Id>, shape: Shape) {
        let fields = owner.into_iter().flat_map(|owner| &self.heap[owner].fields);
        let simple =
            fields.filter(|(_, value)| !matches!(value, Value::Null | Value::Object { .. }));
        let summary: Vec<_> =
            simple.map(|(name, value)| format!("{name} = {}", self.words.value(value))).collect();
        let summary = summary.join(", ");
        self.found.push(Structure { owner, summary, ..Structure::new(id, &name, shape) });
    }

    /// Says what is broken in the structure that was added last.
    pub fn mark_last(&mut self, broken: Option<Break>) {
        if let Some(last) = self.found.last_mut() {
            last.broken = broken;
        }
    }

    /// How far in the innermost call is that has a variable for its owner or one of its nodes.
    pub fn use_of(&self, structure: &Structure) -> Option<usize> {
        let is_part = |id| id == structure.id || structure.nodes().iter().any(|node| node.id == id);
        let uses =
            |&call: &Id| self.heap[call].fields.iter().filter_map(|(_, v)| v.id()).any(is_part);
        self.roots.calls.iter().rposition(uses)
    }

    pub fn node(&self, id: Id, links: &[String]) -> Node {
        let (value, text) = self.words.of_node(id);
        Node {
            id,
            value,
            text,
            targets: links.iter().map(|link| self.heap.get(id, link).id()).collect(),
            labels: self.labels.get(&id).cloned().unwrap_or_default(),
            is_lost: self.is_lost(id),
            ..Node::default()
        }
    }

    /// A sentence that begins by saying where a node's link leads.
    pub fn wrong_link(&self, node: Id, link: &str, rest: &str) -> Break {
        let target = self.heap.get(node, link).id();
        let to = self.words.link(target);
        let sentence = format!("`{link}` of {} is {to}, {rest}.", self.words.node(node));
        Break { sentence, slot: Slot::Field(node, link.into()), target }
    }

    /// What is left gets a box, unless all of it can be seen already.
    fn objects(&mut self, reached: &[Id]) {
        let mut shown: HashSet<_> = self.found.iter().filter_map(|found| found.owner).collect();
        for &id in reached {
            let in_fields = self.heap[id].fields.iter().filter(|_| self.is_node(id));
            let inside =
                in_fields.map(|(_, value)| value).chain(self.heap[id].items.iter().flatten());
            shown.extend(inside.filter_map(Value::id));
        }
        for &id in reached {
            let fields = &self.heap[id].fields;
            let is_shown = shown.contains(&id) || self.claimed.contains(&id);
            if fields.is_empty() || is_shown || self.roots.has(id) {
                continue;
            }
            let row = |(name, value): &(String, Value)| {
                let cell = self.words.cell(Slot::Field(id, name.clone()), value);
                Row {
                    heading: name.clone(),
                    cells: vec![Cell { text: self.words.value(value), ..cell }],
                }
            };
            let shape = Shape::Object(fields.iter().map(row).collect());
            self.add(id, self.reach.name(id), None, shape);
        }
    }
}
