//! Linked lists: their nodes in order, and the first link that disagrees with the rest.

use std::collections::HashSet;

use super::finder::Finder;
use super::structure::{Break, Linked, Node, Shape, Slot};
use crate::program::heap::Heap;
use crate::program::protocol::Id;

/// The nodes that a link leads through, and where it leads from the last of them: nowhere, to one
/// that is `taken`, or back to one of them.
pub fn chain_from(
    heap: &Heap,
    first: Option<Id>,
    link: &str,
    taken: &HashSet<Id>,
) -> (Vec<Id>, Option<Id>) {
    let mut chain = Vec::new();
    let mut seen = HashSet::new();
    let mut at = first;
    while let Some(id) = at.filter(|&id| !taken.contains(&id) && seen.insert(id)) {
        chain.push(id);
        at = heap.get(id, link).id();
    }
    (chain, at)
}

impl Finder<'_> {
    /// The list that an object holds, if it holds one.
    pub fn owned_list(&mut self, owner: Id) {
        let (heap, evidence) = (self.heap, self.evidence);
        let Some((head, tail)) = evidence.head_and_tail(heap, owner) else { return };
        let first = heap.get(owner, head).id();
        let class = evidence.holder(heap, owner, head).map_or("", |holder| &holder.class);
        let Some(layout) = evidence.list_layout(class) else { return };
        // An iterator points into a list that is another's.
        if self.claimed.contains(&owner) || first.is_some_and(|id| self.claimed.contains(&id)) {
            return;
        }
        let (chain, beyond) = chain_from(heap, first, &layout.links[0], &self.claimed);
        let ends = || [head].into_iter().chain(tail);
        let sentinels: Vec<_> =
            ends().filter_map(|end| evidence.sentinel(heap, owner, end)).collect();
        let mut nodes = self.claim(&chain, &layout.links);
        nodes.iter_mut().for_each(|node| node.is_sentinel = sentinels.contains(&node.id));
        let null_ends = ends().filter(|end| !heap.get(owner, end).is_object()).map(String::from);

        let is_empty_ring = chain.len() == 1 && !sentinels.is_empty();
        let broken = self
            .wrong_end(&chain, beyond, &layout.links[0], true)
            .filter(|_| !is_empty_ring)
            .or_else(|| self.wrong_back_link(&chain, &layout.links))
            .or_else(|| self.wrong_start(&chain, beyond, &layout.links))
            .or_else(|| self.wrong_tail(owner, head, tail?, &chain));
        let list = Linked { links: layout.links.clone(), nodes, null_ends: null_ends.collect() };
        let name = if self.roots.has(owner) { head.into() } else { self.reach.name(owner) };
        self.add(owner, name, Some(owner), Shape::List(list));
        self.mark_last(broken);
    }

    /// The lists that only variables hold, and the nodes that are loose.
    pub fn other_lists(&mut self, nodes: &[Id]) {
        let (heap, evidence) = (self.heap, self.evidence);
        let links_of = |id: Id| Some(&evidence.list_layout(&heap[id].class)?.links);
        let free = nodes.iter().copied().filter(|id| !self.claimed.contains(id));
        let mut starts: Vec<_> = free.filter_map(|id| Some((id, links_of(id)?))).collect();
        let followers: HashSet<_> = starts
            .iter()
            .filter(|(id, _)| !self.is_lost(*id))
            .filter_map(|(id, links)| heap.get(*id, &links[0]).id())
            .collect();
        // A ring has no node that follows none, so it begins where it was first found.
        let is_tip = |id: &Id, link| heap.get(*id, link).id().is_none_or(|to| to == *id);
        starts.sort_by_key(|(id, links)| {
            (self.is_lost(*id), followers.contains(id), is_tip(id, &links[0]))
        });
        for (start, links) in starts {
            let (mut chain, mut beyond) = chain_from(heap, Some(start), &links[0], &self.claimed);
            if let Some(at) = chain.iter().position(|&id| self.is_lost(id) != self.is_lost(start)) {
                beyond = chain.drain(at..).next();
            }
            let Some(&oldest) = chain.iter().min() else { continue };
            let nodes = self.claim(&chain, links);
            let Err(nodes) = self.attach(nodes, links, beyond) else { continue };
            let broken = self
                .wrong_end(&chain, beyond, &links[0], false)
                .or_else(|| self.wrong_back_link(&chain, links))
                .filter(|_| !self.is_lost(start));
            let list = Linked { links: links.clone(), nodes, null_ends: Vec::new() };
            self.add(oldest, self.reach.name(start), None, Shape::List(list));
            self.mark_last(broken);
        }
    }

    /// Puts a chain into the picture of a list that it leads to, or whose owner holds it. A lone
    /// or lost one goes to the list that is in use. Any other is given back.
    fn attach(
        &mut self,
        mut chain: Vec<Node>,
        links: &[String],
        beyond: Option<Id>,
    ) -> Result<(), Vec<Node>> {
        let back = chain[0].targets.get(1).copied().flatten();
        let is_stray = chain.len() == 1 || chain[0].is_lost;
        let owners: Vec<_> = chain.iter().filter_map(|node| self.owner(node.id)).collect();
        let place_in = |list: &Linked, owner: Option<Id>| {
            let at =
                |target: Option<Id>| list.nodes.iter().position(|node| Some(node.id) == target);
            let is_owners = owner.is_some_and(|owner| owners.contains(&owner));
            at(beyond)
                .or(at(back).map(|before| before + 1))
                .or(is_owners.then_some(list.nodes.len()))
        };
        let depths: Vec<_> = self.found.iter().map(|found| self.use_of(found)).collect();
        let lists = self.found.iter_mut().zip(depths).filter_map(|(found, depth)| {
            let Shape::List(list) = &mut found.shape else { return None };
            (list.links == links).then(|| (place_in(list, found.owner), depth, list))
        });
        match lists.max_by_key(|(place, depth, _)| (place.is_some(), *depth)) {
            Some((place, _, list)) if place.is_some() || is_stray => {
                chain.iter_mut().for_each(|node| node.is_loose = true);
                let place = place.unwrap_or(list.nodes.len());
                list.nodes.splice(place..place, chain);
                Ok(())
            }
            _ => Err(chain),
        }
    }

    fn claim(&mut self, chain: &[Id], links: &[String]) -> Vec<Node> {
        self.claimed.extend(chain);
        chain.iter().map(|&id| self.node(id, links)).collect()
    }

    pub fn wrong_end(
        &self,
        chain: &[Id],
        beyond: Option<Id>,
        link: &str,
        has_owner: bool,
    ) -> Option<Break> {
        let (&first, &last) = chain.first().zip(chain.last())?;
        let expects_ring = self.evidence.expects_ring(&self.heap[first].class, has_owner);
        let rest = match beyond {
            None if expects_ring == Some(true) && chain.len() > 1 => "so the ring is not closed",
            Some(to) if to == first && expects_ring != Some(false) => {
                return None;
            }
            Some(to) if to == last => "the node itself, so the list never ends",
            Some(to) if chain.contains(&to) => "which comes before it, so the list never ends",
            _ => return None,
        };
        Some(self.wrong_link(last, link, rest))
    }

    fn wrong_back_link(&self, chain: &[Id], links: &[String]) -> Option<Break> {
        let back = links.get(1)?;
        let pair =
            chain.windows(2).find(|pair| self.heap.get(pair[1], back).id() != Some(pair[0]))?;
        let rest = format!("but the node before it is {}", self.words.node(pair[0]));
        Some(self.wrong_link(pair[1], back, &rest))
    }

    /// Before the first node comes nothing, or in a ring the last.
    fn wrong_start(&self, chain: &[Id], beyond: Option<Id>, links: &[String]) -> Option<Break> {
        let ((&first, &last), back) = chain.first().zip(chain.last()).zip(links.get(1))?;
        let (right, rest) = match beyond == Some(first) {
            true => (Some(last), format!("but the last of the ring is {}", self.words.node(last))),
            false => (None, "but nothing should come before the first node".into()),
        };
        (self.heap.get(first, back).id() != right).then(|| self.wrong_link(first, back, &rest))
    }

    fn wrong_tail(&self, owner: Id, head: &str, tail: &str, chain: &[Id]) -> Option<Break> {
        let at = self.heap.get(owner, tail).id();
        let rest = match chain.last() {
            last if last.copied() == at => return None,
            Some(&last) => format!("the last node from `{head}` is {}", self.words.node(last)),
            None => format!("`{head}` is {}", self.words.null()),
        };
        let sentence = format!("`{tail}` is {}, but {rest}.", self.words.link(at));
        Some(Break { sentence, slot: Slot::Field(owner, tail.into()), target: at })
    }
}
