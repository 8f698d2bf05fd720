//! A doubly-linked list of texts, which may have sentinels or be a ring.

use crate::program::heap::Heap;
use crate::program::protocol::Value;

/// The names of one or two fields, to follow one after the other.
type Path = Vec<String>;

/// Which fields do what.
pub struct ListLayout {
    pub node_class: String,
    /// From a node to its text.
    text: Path,
    /// To the previous node, and to the next.
    links: [String; 2],
    /// From the list's owner to the first node, and to the last. A list may lack either.
    ends: [Vec<Path>; 2],
}

pub enum NoList {
    NoNodes,
    /// Nothing leads from the node of one text to that of its neighbour.
    NoLink(String, String),
}

pub enum Break {
    /// No node has this text.
    Lost(String),
    /// A sentence about a link that leads to the wrong place.
    Link(String),
}

fn follow<'a>(heap: &'a Heap, from: &'a Value, path: &Path) -> &'a Value {
    path.iter().fold(from, |at, field| heap.field(at, field))
}

fn paths_from(heap: &Heap, from: &Value) -> Vec<Path> {
    let near = heap.fields(from).map(|(name, _)| vec![name.to_owned()]);
    let far = heap.fields(from).flat_map(|(name, inner)| {
        heap.fields(inner).map(move |(second, _)| vec![name.to_owned(), second.to_owned()])
    });
    near.chain(far).collect()
}

impl ListLayout {
    /// Learns it from a list that should hold these three texts.
    pub fn learn(
        heap: &Heap,
        owner: &Value,
        [first, middle, last]: [&str; 3],
    ) -> Result<Self, NoList> {
        let mut why_not = NoList::NoNodes;
        let mut candidates: Vec<_> = heap
            .reached_from(owner)
            .into_iter()
            .flat_map(|node| {
                paths_from(heap, &node).into_iter().map(move |path| (node.clone(), path))
            })
            .collect();
        candidates.sort_by_key(|(_, path)| path.len());
        for (node, text) in candidates {
            let holds = |node: &Value, wanted| {
                follow(heap, node, &text).text().map(str::trim) == Some(wanted)
            };
            let link_to = |wanted| heap.fields(&node).find(|(_, other)| holds(other, wanted));
            let class_of =
                |node| heap.object(node).map(|object| object.class.clone()).unwrap_or_default();
            // The way to a neighbour's text is no way to a node's own.
            let is_own_text =
                text.len() == 1 || class_of(heap.field(&node, &text[0])) != class_of(&node);
            match (holds(&node, middle) && is_own_text, link_to(first), link_to(last)) {
                (false, ..) => {}
                (true, Some((back, first)), Some((on, last))) => {
                    let node_class = class_of(&node);
                    let is_direct = |path: &Path| {
                        path.len() == 1
                            || heap.fields(heap.field(owner, &path[0])).all(|(name, _)| name != on)
                    };
                    let leading_to = |end: &Value| {
                        let paths = paths_from(heap, owner).into_iter();
                        paths
                            .filter(|path| follow(heap, owner, path) == end && is_direct(path))
                            .collect()
                    };
                    // Behind a sentinel, a field that leads straight to the end is only a spare.
                    let ends =
                        [(first, back, last), (last, on, first)].map(|(end, outward, other)| {
                            let beyond = heap.field(end, outward);
                            if beyond.is_object() && beyond != other {
                                Vec::new()
                            } else {
                                leading_to(end)
                            }
                        });
                    return Ok(Self { node_class, text, links: [back.into(), on.into()], ends });
                }
                (true, None, None) if !matches!(why_not, NoList::NoNodes) => {}
                (true, back, _) => {
                    let unlinked = if back.is_none() { first } else { last };
                    why_not = NoList::NoLink(middle.into(), unlinked.into());
                }
            }
        }
        Err(why_not)
    }

    pub fn text_of<'a>(&self, heap: &'a Heap, node: &'a Value) -> Option<&'a str> {
        follow(heap, node, &self.text).text().map(str::trim)
    }

    /// The node that has this text.
    pub fn node_of(&self, heap: &Heap, owner: &Value, text: &str) -> Option<Value> {
        self.nodes(heap, owner).find(|node| self.text_of(heap, node) == Some(text))
    }

    fn nodes<'a>(&'a self, heap: &'a Heap, owner: &Value) -> impl Iterator<Item = Value> + use<'a> {
        let is_node = |node: &Value| heap.fields(node).any(|(name, _)| name == self.links[1]);
        heap.reached_from(owner).into_iter().filter(is_node)
    }

    /// What keeps it from being one list of these `texts`. A node that has none of the texts that
    /// were `ever` in it is a sentinel.
    pub fn find_break(
        &self,
        heap: &Heap,
        owner: &Value,
        texts: &[&str],
        ever: &[&str],
    ) -> Option<Break> {
        let mut nodes = Vec::new();
        for &text in texts {
            match self.node_of(heap, owner, text) {
                Some(node) => nodes.push(node),
                None => return Some(Break::Lost(text.into())),
            }
        }
        let word = |node: &Value| {
            self.text_of(heap, node).filter(|text| ever.contains(text)).map(String::from)
        };
        let named = |node: &Value| match word(node) {
            Some(word) if nodes.contains(node) => format!("\"{word}\""),
            Some(word) => format!("\"{word}\", which has been removed"),
            None if node.is_object() => "a sentinel".into(),
            None => "nothing".into(),
        };
        let leads = |from: &Value, side: usize| {
            let link = &self.links[side];
            format!("`{link}` of {} leads to {}", named(from), named(heap.field(from, link)))
        };

        for pair in nodes.windows(2) {
            for side in [1, 0] {
                let (from, right) = (&pair[1 - side], &pair[side]);
                if heap.field(from, &self.links[side]) != right {
                    return Some(Break::Link(format!(
                        "{}, and not to {}",
                        leads(from, side),
                        named(right)
                    )));
                }
            }
        }
        let ends = [nodes.first(), nodes.last()];
        for (side, end) in ends.into_iter().enumerate() {
            // Each way in from outside must be right, but a spare variable may point anywhere.
            let is_right = |path: &Path| {
                let at = follow(heap, owner, path);
                end.map_or(word(at).is_none(), |end| at == end)
            };
            if let Some(path) =
                self.ends[side].first().filter(|_| !self.ends[side].iter().any(is_right))
            {
                let [at, right] =
                    [follow(heap, owner, path), end.unwrap_or(&Value::Null)].map(named);
                return Some(Break::Link(format!(
                    "`{}` leads to {at}, and not to {right}",
                    path.join(".")
                )));
            }
        }
        // Past an end comes nothing, a sentinel or the other end, and each link has one back.
        let sentinels = self.nodes(heap, owner).filter(|node| word(node).is_none());
        for from in ends.into_iter().flatten().cloned().chain(sentinels) {
            for side in [0, 1] {
                let to = heap.field(&from, &self.links[side]);
                if word(to).is_some() && !nodes.contains(to) {
                    return Some(Break::Link(leads(&from, side)));
                }
                let is_of_the_list = word(to).is_some() || to.is_object() && word(&from).is_some();
                if is_of_the_list && *heap.field(to, &self.links[1 - side]) != from {
                    return Some(Break::Link(format!(
                        "{}, but {}",
                        leads(&from, side),
                        leads(to, 1 - side)
                    )));
                }
            }
        }
        None
    }
}
