//! A tree with a column for each node, in order. A subtree that has no room is a `…`.

use std::collections::{HashMap, VecDeque};

use super::View;
use crate::program::protocol::Id;
use crate::shapes::{Linked, Node, Slot, Structure};
use crate::text::cut;
use crate::ui::{Surface, ease, lerp, signed, theme, width_of};

const FOLDED: &str = "…";
const WIDEST_TEXT: usize = 10;
const WIDEST_GAP: i32 = 3;
/// A deeper tree gives up its lower levels before other structures give up their pictures.
const LEVELS_INSISTED_ON: i32 = 7;

/// The tree by its nodes' indexes.
struct Family {
    parents: Vec<Option<usize>>,
    children: Vec<Vec<usize>>,
    depths: Vec<i32>,
}

impl Family {
    fn new(tree: &Linked) -> Self {
        let index_of: HashMap<Id, usize> =
            (0..).zip(&tree.nodes).map(|(at, node)| (node.id, at)).collect();
        let parents: Vec<_> =
            tree.nodes.iter().map(|node| index_of.get(&node.parent?).copied()).collect();
        let mut children = vec![Vec::new(); parents.len()];
        let mut waiting = Vec::new();
        for (at, parent) in parents.iter().enumerate() {
            parent.map_or(&mut waiting, |parent| &mut children[parent]).push(at);
        }
        let mut depths = vec![0; parents.len()];
        while let Some(at) = waiting.pop() {
            children[at].iter().for_each(|&child| depths[child] = depths[at] + 1);
            waiting.extend(&children[at]);
        }
        Self { parents, children, depths }
    }

    fn levels(&self) -> i32 {
        self.depths.iter().max().map_or(1, |deepest| deepest + 1)
    }
}

/// A level takes one row, or two if there is room.
pub fn heights(tree: &Linked) -> (i32, i32) {
    let levels = Family::new(tree).levels();
    (levels.min(LEVELS_INSISTED_ON), 2 * levels - 1)
}

struct Place<'a> {
    node: &'a Node,
    text: String,
    labels: String,
    x: i32,
    y: i32,
}

impl Place<'_> {
    fn middle(&self) -> i32 {
        self.x + (width_of(&self.text) - 1) / 2
    }

    fn end(&self) -> i32 {
        self.x + width_of(&self.text) + width_of(&self.labels)
    }
}

pub fn draw(view: &View, surface: &mut Surface, structure: &Structure, tree: &Linked) {
    let (mut places, pitch) = arrange(view, tree, surface);
    if let Some(earlier) = view.scene.earlier(structure).and_then(Structure::linked) {
        let (earlier, _) = arrange(view, earlier, surface);
        for place in &mut places {
            if let Some(was) = earlier.iter().find(|old| old.node.id == place.node.id) {
                place.x = lerp(was.x, place.x, ease(view.progress));
                place.y = lerp(was.y, place.y, ease(view.progress));
            }
        }
    }
    for parent in &places {
        let row = parent.y + pitch - 1;
        let mut sides = [false; 2];
        for child in places.iter().filter(|child| child.node.parent == Some(parent.node.id)) {
            let side = usize::from(parent.node.targets[0] != Some(child.node.id));
            let (style, _) = view.stroke(parent.node, &tree.links[side]);
            let style = if style == theme::TEXT { theme::FAINT } else { style };
            let (from, to) = (parent.middle(), child.middle());
            surface.repeat(from.min(to), row, (from - to).abs() + 1, "─", style);
            surface.put(to, row, if to < from { "╭" } else { "╮" }, style);
            sides[usize::from(to > from)] = true;
            let joint = match sides {
                [true, true] => "┴",
                [true, false] => "╯",
                [false, _] => "╰",
            };
            surface.put(from, row, joint, style);
        }
    }
    for Place { node, text, labels, x, y } in &places {
        let is_faulty = view.has_faulty_link(node);
        let style = match view.text_style(tree, node) {
            _ if text == FOLDED => theme::FAINT,
            _ if is_faulty => theme::BAD.reversed(),
            style => style,
        };
        let x = surface.put(*x, *y, text, style);
        let style = if is_faulty {
            theme::BAD
        } else if node.is_lost {
            theme::FAINT
        } else {
            theme::ACCENT
        };
        surface.put(x, *y, labels, style);
    }
}

/// Its variables, and any link of its own that no line shows.
fn labels_of(view: &View, tree: &Linked, node: &Node) -> String {
    let mut labels = node.labels.clone();
    labels.extend(node.is_lost.then(|| "lost".into()).filter(|_| node.parent.is_none()));
    let mut text = if labels.is_empty() {
        String::new()
    } else {
        format!("◂{}", cut(&labels.join(","), 20))
    };
    for (side, (link, target)) in tree.links.iter().zip(&node.targets).enumerate() {
        let is_faulty = view.scene.faulty.contains(&Slot::Field(node.id, link.clone()));
        let to = tree.nodes.iter().find(|other| Some(other.id) == *target);
        let is_odd = side < 2 && !node.is_lost && to.is_some_and(|to| to.parent != Some(node.id));
        if is_faulty || is_odd {
            text += &format!(" {link}→{}", to.map_or(view.scene.null, |to| &to.text));
        }
    }
    text
}

/// Also returns the rows for each level.
fn arrange<'a>(view: &View, tree: &'a Linked, surface: &Surface) -> (Vec<Place<'a>>, i32) {
    let family = Family::new(tree);
    let pitch = if 2 * family.levels() - 1 <= surface.height { 2 } else { 1 };
    let levels = (surface.height + pitch - 1) / pitch;
    let focus = view.node_focus(tree).first().copied();
    let way_up = || std::iter::successors(focus, |&at| family.parents[at]);
    // Of a tree too deep, the part shown ends just below the action.
    let top =
        way_up().take((levels - 1).max(1) as usize).last().filter(|_| family.levels() > levels);
    let roots = (0..tree.nodes.len()).filter(|&at| family.parents[at].is_none());
    let tops: Vec<_> =
        roots.map(|root| top.filter(|_| way_up().last() == Some(root)).unwrap_or(root)).collect();

    // Each is shown folded at first, with its level, and is then opened if there is room.
    let mut shown: HashMap<usize, (i32, bool)> = HashMap::new();
    let mut waiting = VecDeque::new();
    let mut left = surface.width;
    let way: Vec<_> = way_up().collect();
    let reveal = |at: usize, level, shown: &mut HashMap<_, _>, waiting: &mut VecDeque<_>| {
        shown.insert(at, (level, false));
        if way.contains(&at) { waiting.push_front(at) } else { waiting.push_back(at) }
    };
    for &at in tops.iter().take(surface.width.max(0) as usize / 4) {
        reveal(at, 0, &mut shown, &mut waiting);
        left -= 2;
    }
    let text_of = |at: usize| cut(&tree.nodes[at].text, WIDEST_TEXT).into_owned();
    while let Some(at) = waiting.pop_front() {
        let (level, children) = (shown[&at].0, &family.children[at]);
        let labels = labels_of(view, tree, &tree.nodes[at]);
        let cost = width_of(&text_of(at)) + width_of(&labels) - 1 + 2 * signed(children.len());
        if cost <= left && (level + 1 < levels || children.is_empty()) {
            left -= cost;
            shown.insert(at, (level, true));
            children.iter().for_each(|&child| reveal(child, level + 1, &mut shown, &mut waiting));
        }
    }

    let gap = (1 + left / signed(shown.len()).max(1)).clamp(1, WIDEST_GAP);
    let mut places: Vec<Place> = Vec::new();
    let mut x = 0;
    for (at, node) in tree.nodes.iter().enumerate() {
        let Some(&(level, is_open)) = shown.get(&at) else { continue };
        let (mut text, labels) = match is_open {
            true => (text_of(at), labels_of(view, tree, node)),
            false => (FOLDED.into(), String::new()),
        };
        if level == 0 && node.parent.is_some() {
            text.insert(0, '↑');
        }
        // With a row for the branches, a label may stand over the columns that follow.
        let beside = places.iter().rfind(|other| other.y == level * pitch);
        x = x.max(beside.map_or(0, |other| other.end() + 1));
        let place = Place { node, text, labels, x, y: level * pitch };
        x = gap + if pitch == 1 { place.end() } else { x + width_of(&place.text) };
        places.push(place);
    }
    let margin = (surface.width - x).max(0) / 2;
    let overhang =
        places.iter().map(|place| place.end() + margin - surface.width).max().unwrap_or(0);
    places.iter_mut().for_each(|place| place.x += (margin - overhang.max(0)).max(0));
    (places, pitch)
}
