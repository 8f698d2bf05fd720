//! A doubly-linked list whose nodes live in one `Vec` and link to each other by index.

use std::num::NonZeroU32;

use super::Observer;

/// A doubly-linked list: a stack at its tail and a queue from tail to head, all in O(1).
///
/// ```
/// use algocade::structures::LinkedList;
///
/// let mut list = LinkedList::new();
/// for word in ["one", "two", "three"] {
///     list.push_back(word);
/// }
/// assert_eq!(list.pop_back(), Some("three"));
/// assert_eq!(list.pop_front(), Some("one"));
/// assert_eq!(list.iter().collect::<Vec<_>>(), [&"two"]);
/// assert_eq!((list.len(), list.is_empty()), (1, false));
/// ```
#[derive(Clone, Debug)]
pub struct LinkedList<T> {
    nodes: Vec<Node<T>>,
    head: Option<NodeId>,
    tail: Option<NodeId>,
    /// Removed nodes, chained through `next`, to be used again.
    free: Option<NodeId>,
    len: usize,
}

#[derive(Clone, Debug)]
struct Node<T> {
    value: Option<T>,
    prev: Option<NodeId>,
    next: Option<NodeId>,
}

/// Names a node until it is removed. It counts from 1, so that a link takes four bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct NodeId(NonZeroU32);

impl NodeId {
    fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

/// One step of linking a node in or out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LinkStep {
    Created(NodeId),
    Found(NodeId),
    Prev { of: NodeId, to: Option<NodeId> },
    Next { of: NodeId, to: Option<NodeId> },
    Head(Option<NodeId>),
    Tail(Option<NodeId>),
    Freed(NodeId),
}

impl LinkStep {
    pub(crate) fn changes_a_link(self) -> bool {
        !matches!(self, Self::Created(_) | Self::Found(_) | Self::Freed(_))
    }
}

impl<T> Default for LinkedList<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T> LinkedList<T> {
    /// An empty list.
    pub fn new() -> Self {
        Self { nodes: Vec::new(), head: None, tail: None, free: None, len: 0 }
    }

    /// How many values the list holds.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether the list holds nothing.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Adds a value at the tail.
    ///
    /// # Panics
    ///
    /// If the list already holds `u32::MAX` values.
    pub fn push_back(&mut self, value: T) {
        self.insert_after(self.tail, value, &mut ());
    }

    /// Takes the newest value, from the tail.
    pub fn pop_back(&mut self) -> Option<T> {
        Some(self.remove(self.tail?, &mut ()))
    }

    /// Takes the oldest value, from the head.
    pub fn pop_front(&mut self) -> Option<T> {
        Some(self.remove(self.head?, &mut ()))
    }

    /// The values from head to tail.
    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.forward_from(self.head).map(|id| self.get(id))
    }

    pub(crate) fn head(&self) -> Option<NodeId> {
        self.head
    }

    pub(crate) fn tail(&self) -> Option<NodeId> {
        self.tail
    }

    pub(crate) fn prev(&self, id: NodeId) -> Option<NodeId> {
        self.nodes[id.index()].prev
    }

    pub(crate) fn next(&self, id: NodeId) -> Option<NodeId> {
        self.nodes[id.index()].next
    }

    pub(crate) fn forward_from(&self, first: Option<NodeId>) -> impl Iterator<Item = NodeId> {
        std::iter::successors(first, |&id| self.next(id))
    }

    pub(crate) fn backward_from(&self, first: Option<NodeId>) -> impl Iterator<Item = NodeId> {
        std::iter::successors(first, |&id| self.prev(id))
    }

    pub(crate) fn get(&self, id: NodeId) -> &T {
        self.nodes[id.index()].value.as_ref().expect("the node is in the list")
    }

    pub(crate) fn get_mut(&mut self, id: NodeId) -> &mut T {
        self.nodes[id.index()].value.as_mut().expect("the node is in the list")
    }

    /// Links a new node in after `left`, or at the head if there is none.
    #[inline]
    pub(crate) fn insert_after(
        &mut self,
        left: Option<NodeId>,
        value: T,
        observer: &mut impl Observer<LinkStep>,
    ) -> NodeId {
        let right = left.map_or(self.head, |left| self.next(left));
        let node = self.allocate(value);
        observer.report(LinkStep::Created(node));
        self.set_prev(Some(node), left, observer);
        self.set_next(Some(node), right, observer);
        self.set_next(left, Some(node), observer);
        self.set_prev(right, Some(node), observer);
        self.len += 1;
        node
    }

    pub(crate) fn remove(&mut self, node: NodeId, observer: &mut impl Observer<LinkStep>) -> T {
        self.link_past(node, node, observer);
        self.len -= 1;
        self.nodes[node.index()].value.take().expect("the node is in the list")
    }

    /// Links out the `count` nodes from `first` to `last`. However many they are, two links change.
    ///
    /// They join the free nodes as they are, so this is only for values that need no dropping.
    pub(crate) fn remove_run(
        &mut self,
        (first, last): (NodeId, NodeId),
        count: usize,
        observer: &mut impl Observer<LinkStep>,
    ) where
        T: Copy,
    {
        self.link_past(first, last, observer);
        self.len -= count;
    }

    fn link_past(&mut self, first: NodeId, last: NodeId, observer: &mut impl Observer<LinkStep>) {
        let left = self.prev(first);
        let right = self.next(last);
        observer.report(LinkStep::Found(first));
        self.set_next(left, right, observer);
        self.set_prev(right, left, observer);
        self.nodes[last.index()].next = self.free.replace(first);
        observer.report(LinkStep::Freed(first));
    }

    /// The head serves as the `next` of the nothing before the first node.
    fn set_next(
        &mut self,
        of: Option<NodeId>,
        to: Option<NodeId>,
        observer: &mut impl Observer<LinkStep>,
    ) {
        if let Some(of) = of {
            self.nodes[of.index()].next = to;
            observer.report(LinkStep::Next { of, to });
        } else {
            self.head = to;
            observer.report(LinkStep::Head(to));
        }
    }

    /// The tail serves as the `prev` of the nothing after the last node.
    fn set_prev(
        &mut self,
        of: Option<NodeId>,
        to: Option<NodeId>,
        observer: &mut impl Observer<LinkStep>,
    ) {
        if let Some(of) = of {
            self.nodes[of.index()].prev = to;
            observer.report(LinkStep::Prev { of, to });
        } else {
            self.tail = to;
            observer.report(LinkStep::Tail(to));
        }
    }

    fn allocate(&mut self, value: T) -> NodeId {
        let node = Node { value: Some(value), prev: None, next: None };
        if let Some(id) = self.free {
            self.free = std::mem::replace(&mut self.nodes[id.index()], node).next;
            return id;
        }
        self.nodes.push(node);
        let number = u32::try_from(self.nodes.len()).ok().and_then(NonZeroU32::new);
        NodeId(number.expect("a list holds at most u32::MAX nodes"))
    }
}

#[cfg(test)]
impl<T> LinkedList<T> {
    /// Panics unless the `prev` links are the `next` links in reverse.
    pub(crate) fn assert_consistent(&self) {
        let forward: Vec<_> = self.forward_from(self.head).take(self.len + 1).collect();
        let mut backward: Vec<_> = self.backward_from(self.tail).take(self.len + 1).collect();
        backward.reverse();
        assert_eq!(forward.len(), self.len);
        assert_eq!(forward, backward);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{HashMap, VecDeque};

    use super::*;
    use crate::dice::Dice;

    #[test]
    fn agrees_with_a_deque_and_reuses_its_nodes() {
        for seed in 0..100 {
            let mut dice = Dice::new(seed);
            let mut list = LinkedList::new();
            let mut model = VecDeque::new();
            let mut longest = 0;
            for value in 0..200 {
                match dice.roll(0..=3) {
                    0 => assert_eq!(list.pop_front(), model.pop_front()),
                    1 => assert_eq!(list.pop_back(), model.pop_back()),
                    _ => {
                        list.push_back(value);
                        model.push_back(value);
                    }
                }
                longest = longest.max(model.len());
                list.assert_consistent();
                assert!(list.iter().eq(&model));
            }
            assert_eq!(list.nodes.len(), longest);
        }
    }

    #[test]
    fn any_run_goes_with_two_changes_and_its_nodes_are_used_again() {
        for (from, to) in (0..6).flat_map(|from| (from..6).map(move |to| (from, to))) {
            let mut list = LinkedList::new();
            (0..6).for_each(|value| list.push_back(value));
            let ids: Vec<_> = list.forward_from(list.head()).collect();
            let mut steps = Vec::new();
            list.remove_run((ids[from], ids[to]), to - from + 1, &mut steps);
            assert_eq!(steps.iter().filter(|step| step.changes_a_link()).count(), 2);
            (from..=to).for_each(|value| list.push_back(value));
            list.assert_consistent();
            assert!(list.iter().copied().eq((0..from).chain(to + 1..6).chain(from..=to)));
            assert_eq!(list.nodes.len(), 6);
        }
    }

    #[test]
    fn replaying_the_steps_gives_the_same_links() {
        for seed in 0..50 {
            let mut dice = Dice::new(seed);
            let mut list = LinkedList::new();
            let mut links = HashMap::new();
            let mut head = None;
            let mut tail = None;
            for _ in 0..100 {
                let chosen = list.forward_from(list.head()).nth(dice.index(list.len()));
                let mut steps = Vec::new();
                let known_changes = match chosen {
                    Some(node) if dice.roll(0..=1) == 0 => {
                        list.remove(node, &mut steps);
                        2
                    }
                    _ => {
                        list.insert_after(chosen, (), &mut steps);
                        4
                    }
                };
                assert_eq!(
                    steps.iter().filter(|step| step.changes_a_link()).count(),
                    known_changes
                );
                for step in steps {
                    match step {
                        LinkStep::Created(node) => {
                            assert!(links.insert(node, (None, None)).is_none())
                        }
                        LinkStep::Found(node) => assert!(links.contains_key(&node)),
                        LinkStep::Prev { of, to } => links.get_mut(&of).unwrap().0 = to,
                        LinkStep::Next { of, to } => links.get_mut(&of).unwrap().1 = to,
                        LinkStep::Head(to) => head = to,
                        LinkStep::Tail(to) => tail = to,
                        LinkStep::Freed(node) => assert!(links.remove(&node).is_some()),
                    }
                }
                let real =
                    list.forward_from(list.head()).map(|id| (id, (list.prev(id), list.next(id))));
                assert_eq!(links, real.collect());
                assert_eq!((head, tail), (list.head(), list.tail()));
            }
        }
    }
}
