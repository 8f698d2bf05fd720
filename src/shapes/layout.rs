//! What has been seen of one class's fields, and which of them are therefore which links.

use std::cmp::{Ordering, Reverse};
use std::collections::HashSet;

use crate::program::heap::Heap;
use crate::program::protocol::{Id, Value};

/// Two links are each other's way back if at least one in so many is. In a tree that happens only
/// for a moment, during a rotation.
const MUTUAL_SHARE: usize = 5;

/// How the nodes of a class are joined.
#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub is_tree: bool,
    /// Forward and perhaps back, or else left, right and perhaps up.
    pub links: Vec<String>,
    /// The other fields, with the one that best tells nodes apart first.
    pub data: Vec<String>,
}

#[derive(Default)]
pub struct Field {
    pub name: String,
    /// It has led to an object of its own class, or is declared to.
    pub is_link: bool,
    pub has_held_data: bool,
    /// How often the first field of an owner led to a node from which this link went on alone.
    pub from_head: usize,
    most_distinct: usize,
    followed: usize,
    /// For each field, how often that one led back.
    returned_by: Vec<usize>,
    to_newer: usize,
    to_smaller: usize,
    to_larger: usize,
}

#[derive(Default)]
pub struct Class {
    /// In the order of their declaration.
    pub fields: Vec<Field>,
    /// Some class holds its nodes in two fields, as a list does by its two ends.
    pub is_held_twice: bool,
    /// Whether any two nodes led to each other when a third was first made. No tree has been
    /// rotated by then, so this tells even one that goes wrong later from a list.
    began_mutual: Option<bool>,
    most_nodes: usize,
    /// How often a list of two or more was a ring, and how often it had an end.
    pub rings: usize,
    pub open: usize,
}

impl Class {
    pub fn field(&mut self, name: &str) -> &mut Field {
        let known = self.fields.iter().position(|field| field.name == name);
        let index = known.unwrap_or(self.fields.len());
        if known.is_none() {
            self.fields.push(Field { name: name.into(), ..Field::default() });
        }
        &mut self.fields[index]
    }

    /// Counts what the links of these nodes are like just now.
    pub fn sample(&mut self, heap: &Heap, nodes: &[Id]) {
        let names: Vec<_> = self.fields.iter().map(|field| field.name.clone()).collect();
        let key = self.data().first().cloned().unwrap_or_default();
        let before = self.link_counts();
        for field in &mut self.fields {
            if !field.is_link {
                let values = nodes.iter().map(|&id| format!("{:?}", heap.get(id, &field.name)));
                field.most_distinct = field.most_distinct.max(values.collect::<HashSet<_>>().len());
                continue;
            }
            field.returned_by.resize(names.len(), 0);
            for &id in nodes {
                let Some(to) = heap.get(id, &field.name).id().filter(|&to| to != id) else {
                    continue;
                };
                field.followed += 1;
                field.to_newer += usize::from(to > id);
                for (count, back) in field.returned_by.iter_mut().zip(&names) {
                    *count += usize::from(heap.get(to, back).id() == Some(id));
                }
                match compare(heap.get(to, &key), heap.get(id, &key)) {
                    Some(Ordering::Less) => field.to_smaller += 1,
                    Some(Ordering::Greater) => field.to_larger += 1,
                    _ => {}
                }
            }
        }
        let (followed, returned) = self.link_counts();
        if nodes.len() > self.most_nodes.max(2) && followed > before.0 {
            self.began_mutual.get_or_insert(returned > before.1);
        }
        self.most_nodes = self.most_nodes.max(nodes.len());
    }

    /// How many links have been followed, and how many of those had one back.
    fn link_counts(&self) -> (usize, usize) {
        let returned = self.fields.iter().flat_map(|field| &field.returned_by);
        (self.fields.iter().map(|field| field.followed).sum(), returned.sum())
    }

    fn is_doubly_linked(&self, one: &Field, other: &Field) -> bool {
        let (followed, returned) = self.link_counts();
        let is_mutual = returned > 0 && returned * MUTUAL_SHARE >= followed;
        // With one link never set, only its owner's two ends tell a list from a tree.
        let lacks_one = one.followed.min(other.followed) == 0;
        match self.began_mutual {
            Some(true) => true,
            _ if self.is_held_twice => is_mutual || lacks_one,
            Some(false) => 4 * returned >= 3 * followed,
            None => is_mutual,
        }
    }

    /// Without declared types, a field that has only ever been null may be a link not used yet.
    pub fn layout(&self, has_types: bool) -> Option<Layout> {
        let all = || (0..self.fields.len()).map(|index| (index, &self.fields[index]));
        let mut links: Vec<_> = all().filter(|(_, field)| field.is_link).collect();
        let unused: Vec<_> = all().filter(|(_, f)| !f.is_link && !f.has_held_data).collect();
        if !has_types && links.len() == 1 && unused.len() == 1 && !self.data_is_only(unused[0].1) {
            links.extend(unused);
            links.sort_by_key(|&(index, _)| index);
        }
        let (is_tree, links) = match links[..] {
            [only] => (false, vec![only.1]),
            [one, other] if self.is_doubly_linked(one.1, other.1) => {
                (false, forward_and_back(one.1, other.1))
            }
            [one, other] => (true, left_and_right(one.1, other.1)),
            [_, _, _] if self.link_counts().1 > 0 || links.iter().any(|it| it.1.followed == 0) => {
                let leads_back = |(up, _): (usize, &Field)| -> usize {
                    links.iter().filter_map(|(_, down)| down.returned_by.get(up)).sum()
                };
                let up = (0..3)
                    .max_by_key(|&at| (leads_back(links[at]), Reverse(links[at].1.to_newer)))?;
                let (_, up) = links.remove(up);
                (true, [left_and_right(links[0].1, links[1].1), vec![up]].concat())
            }
            _ => return None,
        };
        let links: Vec<_> = links.into_iter().map(|field| field.name.clone()).collect();
        let data = self.data().into_iter().filter(|name| !links.contains(name)).collect();
        Some(Layout { is_tree, links, data })
    }

    fn data_is_only(&self, field: &Field) -> bool {
        self.fields.iter().all(|other| other.is_link || other.name == field.name)
    }

    fn data(&self) -> Vec<String> {
        let mut data: Vec<_> = self.fields.iter().filter(|field| !field.is_link).collect();
        data.sort_by_key(|field| (!field.has_held_data, Reverse(field.most_distinct)));
        data.into_iter().map(|field| field.name.clone()).collect()
    }
}

/// A list's mirror image has the same shape, so here alone a usual name has a say.
fn forward_and_back<'a>(one: &'a Field, other: &'a Field) -> Vec<&'a Field> {
    let forwardness = |field: &Field| (!is_named_backward(field), field.from_head, field.to_newer);
    if forwardness(other) > forwardness(one) { vec![other, one] } else { vec![one, other] }
}

/// The first that is declared is the left, unless names or the order of the keys say otherwise.
fn left_and_right<'a>(one: &'a Field, other: &'a Field) -> Vec<&'a Field> {
    let is_mirrored = match (is_named_backward(one), is_named_backward(other)) {
        (false, false) => {
            other.to_smaller.min(one.to_larger) > 0
                && other.to_smaller + one.to_larger > 9 * (one.to_smaller + other.to_larger)
        }
        (is_left, _) => !is_left,
    };
    if is_mirrored { vec![other, one] } else { vec![one, other] }
}

fn is_named_backward(field: &Field) -> bool {
    ["prev", "left"].iter().any(|word| field.name.to_lowercase().contains(word))
}

fn compare(one: &Value, other: &Value) -> Option<Ordering> {
    match (one.text(), other.text()) {
        (Some(one), Some(other)) => Some(one.cmp(other)),
        _ => Some(one.number()?.cmp(&other.number()?)),
    }
}
