//! A record of one node being linked into or out of a list, or of a run being linked out.

use super::{LinkStep, LinkedList, NodeId};

/// How many nodes are kept on each side.
const NEIGHBOURS: usize = 3;

/// The steps that the list reported, with a label for each node around them.
///
/// It outlives the nodes, so a change can be shown after the list has moved on.
#[derive(Clone, Debug)]
pub(crate) struct Relink<L> {
    /// A stretch of the list, with the node in question at `subject`.
    pub nodes: Vec<(NodeId, L)>,
    pub subject: usize,
    /// How many nodes are in question. Of several, `nodes` has only the first and the last.
    pub run: usize,
    pub more_before: bool,
    pub more_after: bool,
    pub steps: Vec<LinkStep>,
}

impl<L> Relink<L> {
    /// Links a value in after `left`, and records it.
    pub fn insert<T>(
        list: &mut LinkedList<T>,
        left: Option<NodeId>,
        value: T,
        label: impl Fn(&T) -> L,
    ) -> Self {
        let mut steps = Vec::new();
        let node = list.insert_after(left, value, &mut steps);
        Self { steps, ..Self::around(list, (node, node), label) }
    }

    /// Links a node out, and records it.
    pub fn remove<T>(list: &mut LinkedList<T>, node: NodeId, label: impl Fn(&T) -> L) -> Self {
        let mut relink = Self::around(list, (node, node), label);
        list.remove(node, &mut relink.steps);
        relink
    }

    /// Links out the `run` nodes from the first of the `ends` to the last, and records it.
    pub fn remove_run<T: Copy>(
        list: &mut LinkedList<T>,
        ends: (NodeId, NodeId),
        run: usize,
        label: impl Fn(&T) -> L,
    ) -> Self {
        let mut relink = Self { run, ..Self::around(list, ends, label) };
        list.remove_run(ends, run, &mut relink.steps);
        relink
    }

    fn around<T>(
        list: &LinkedList<T>,
        (first, last): (NodeId, NodeId),
        label: impl Fn(&T) -> L,
    ) -> Self {
        let mut ids: Vec<_> = list.backward_from(list.prev(first)).take(NEIGHBOURS).collect();
        ids.reverse();
        let subject = ids.len();
        if first != last {
            ids.push(first);
        }
        ids.extend(list.forward_from(Some(last)).take(NEIGHBOURS + 1));
        Self {
            subject,
            run: 1,
            more_before: list.prev(ids[0]).is_some(),
            more_after: list.next(ids[ids.len() - 1]).is_some(),
            nodes: ids.into_iter().map(|id| (id, label(list.get(id)))).collect(),
            steps: Vec::new(),
        }
    }

    pub fn node(&self) -> NodeId {
        self.nodes[self.subject].0
    }

    /// Where the last of the nodes in question is, in `nodes`.
    pub fn last_subject(&self) -> usize {
        self.subject + usize::from(self.run > 1)
    }

    pub fn is_insertion(&self) -> bool {
        matches!(self.steps[0], LinkStep::Created(_))
    }

    /// Keeps the record true when a node's value changes.
    pub fn relabel(&mut self, node: NodeId, label: impl FnOnce() -> L) {
        if let Some((_, old)) = self.nodes.iter_mut().find(|(id, _)| *id == node) {
            *old = label();
        }
    }

    /// The same record, with labels of another kind.
    pub fn map<M>(&self, convert: impl Fn(&L) -> M) -> Relink<M> {
        Relink {
            nodes: self.nodes.iter().map(|(id, label)| (*id, convert(label))).collect(),
            subject: self.subject,
            run: self.run,
            more_before: self.more_before,
            more_after: self.more_after,
            steps: self.steps.clone(),
        }
    }
}
