//! Binary trees: their nodes in order, and a link that makes one no tree.

use std::collections::HashSet;

use super::finder::Finder;
use super::structure::{Break, Linked, Node, Shape};
use crate::program::protocol::Id;

impl Finder<'_> {
    pub fn trees(&mut self, nodes: &[Id]) {
        let (heap, evidence) = (self.heap, self.evidence);
        let links_of = |id: Id| evidence.layout(&heap[id].class).filter(|layout| layout.is_tree);
        let mut roots: Vec<_> =
            nodes.iter().filter_map(|&id| Some((id, &links_of(id)?.links))).collect();
        let children =
            |(id, links): &(Id, &Vec<String>)| [0, 1].map(|side| heap.get(*id, &links[side]).id());
        let below: HashSet<_> = roots
            .iter()
            .flat_map(|node| children(node).map(|child| (self.is_lost(node.0), child)))
            .collect();
        let leaves = self.shared_leaves(&roots);
        self.claimed.extend(&leaves);
        roots.sort_by_key(|node| {
            let is_lost = self.is_lost(node.0);
            (is_lost, below.contains(&(is_lost, Some(node.0))), children(node) == [None, None])
        });

        for (root, links) in roots {
            if self.claimed.contains(&root) {
                continue;
            }
            let (mut nodes, broken) = self.in_order(root, links, &leaves);
            let is_stray = nodes.len() == 1 || self.is_lost(root);
            let depths: Vec<_> = self.found.iter().map(|found| self.use_of(found)).collect();
            let trees = self.found.iter_mut().zip(depths).filter_map(|(found, depth)| {
                let Shape::Tree(tree) = &mut found.shape else { return None };
                (tree.links == *links && is_stray).then_some((depth, tree))
            });
            if let Some((_, tree)) = trees.max_by_key(|(depth, _)| *depth) {
                nodes.iter_mut().for_each(|node| node.is_loose = true);
                tree.nodes.extend(nodes);
                continue;
            }
            // During a rotation, the owner may not hold the root.
            let owner = self.owner(root).or(nodes.iter().find_map(|node| self.owner(node.id)));
            let id = owner.or(nodes.iter().map(|node| node.id).min()).unwrap_or(root);
            let tree = Linked { links: links.clone(), nodes, null_ends: Vec::new() };
            self.add(id, self.reach.name(owner.unwrap_or(root)), owner, Shape::Tree(tree));
            self.mark_last(broken.filter(|_| !self.is_lost(root)));
        }
    }

    /// A red-black tree may have one sentinel in the place of every null.
    fn shared_leaves(&self, nodes: &[(Id, &Vec<String>)]) -> Vec<Id> {
        let owners = nodes.iter().filter_map(|&(id, links)| Some((self.owner(id)?, links)));
        let sentinels = owners.flat_map(|(owner, links)| {
            let fields = self.heap[owner].fields.iter();
            let ends =
                fields.filter_map(move |(name, _)| self.evidence.sentinel(self.heap, owner, name));
            ends.filter(|&id| {
                links[..2].iter().all(|link| self.heap.get(id, link).id().is_none_or(|to| to == id))
            })
        });
        sentinels.collect()
    }

    /// It keeps a stack of its own, since a tree may be as deep as it is large.
    fn in_order(
        &mut self,
        root: Id,
        links: &[String],
        leaves: &[Id],
    ) -> (Vec<Node>, Option<Break>) {
        let mut nodes = Vec::new();
        let mut broken = None;
        let mut own = HashSet::new();
        let mut waiting: Vec<Node> = Vec::new();
        // The node to visit, with the one above it and the link between them.
        let mut next = Some((root, None));
        loop {
            while let Some((id, above)) = next.take() {
                if self.claimed.insert(id) {
                    own.insert(id);
                    let parent = above.map(|(parent, _)| parent);
                    let mut node = Node { parent, ..self.node(id, links) };
                    node.targets
                        .iter_mut()
                        .for_each(|to| *to = to.filter(|to| !leaves.contains(to)));
                    broken = broken.or_else(|| self.wrong_parent(&node, links));
                    next = node.targets[0].map(|left| (left, Some((id, 0))));
                    waiting.push(node);
                } else if let Some((parent, side)) = above.filter(|_| own.contains(&id)) {
                    let rest = "which is in the tree already";
                    broken = broken.or_else(|| Some(self.wrong_link(parent, &links[side], rest)));
                }
            }
            let Some(node) = waiting.pop() else { return (nodes, broken) };
            next = node.targets[1].map(|right| (right, Some((node.id, 1))));
            nodes.push(node);
        }
    }

    /// A loose subtree may still point at where it was, so a root is not judged.
    fn wrong_parent(&self, node: &Node, links: &[String]) -> Option<Break> {
        let (up, parent) = links.get(2).zip(node.parent)?;
        let rest = || format!("but it hangs from {}", self.words.node(parent));
        (node.targets[2] != Some(parent)).then(|| self.wrong_link(node.id, up, &rest()))
    }
}
