//! A list as boxes in a row. A link to a neighbour is a straight arrow, and any other an arc.

use ratatui::style::Style;

use super::arcs::{self, Arc};
use super::{View, fold};
use crate::program::protocol::Id;
use crate::shapes::{Linked, Node, Slot, Structure};
use crate::text::{cut, cut_middle, grouped};
use crate::ui::{Surface, ease, lerp, signed, theme, width_of};

const BOX_HEIGHT: i32 = 3;
const ARROW: i32 = 3;
/// An arrow and `null`.
const TO_NULL: i32 = 7;
/// What stands for the nodes that are left out, with its arrow.
const FOLD: i32 = 9;
const WIDEST_TEXTS: [usize; 3] = [20, 12, 8];

/// Rows for arcs on each side and for labels, at the least and at the most.
pub fn heights(list: &Linked) -> (i32, i32) {
    let sides = signed(list.links.len());
    if list.nodes.is_empty() {
        (1, 1)
    } else {
        (BOX_HEIGHT + sides + 1, BOX_HEIGHT + 2 * sides + 2)
    }
}

/// A node that is in view.
struct Place<'a> {
    node: &'a Node,
    index: usize,
    left_out_before: usize,
    text: String,
    x: i32,
    width: i32,
}

struct Painter<'a> {
    view: &'a View<'a>,
    list: &'a Linked,
    places: Vec<Place<'a>>,
    /// How many rows of arcs fit on each side. The boxes begin below as many.
    lanes: i32,
}

pub fn draw(view: &View, surface: &mut Surface, structure: &Structure, list: &Linked) {
    let null = view.scene.null;
    let owner = structure.owner.unwrap_or(structure.id);
    let mut x = 0;
    for end in &list.null_ends {
        let style = view.highlight(&Slot::Field(owner, end.clone())).unwrap_or(theme::TEXT);
        x = surface.put(x, 0, &format!("{end} ─▶ {null}"), style) + 2;
    }
    let spare = surface.height - heights(list).0;
    let lanes = if spare > signed(list.links.len()) { 2 } else { 1 };
    let label_rows = surface.height - BOX_HEIGHT - lanes * signed(list.links.len());
    let mut places = arrange(view, list, surface.width, label_rows);
    if let Some(earlier) = view.scene.earlier(structure).and_then(Structure::linked) {
        let earlier = arrange(view, earlier, surface.width, label_rows);
        for place in &mut places {
            let was = earlier.iter().find(|old| old.node.id == place.node.id);
            place.x = lerp(was.map_or(place.x, |old| old.x), place.x, ease(view.progress));
        }
    }
    let painter = Painter { view, list, places, lanes };
    painter.draw_boxes(surface);
    for side in 0..list.links.len() {
        painter.draw_links(surface, side);
    }
    painter.draw_labels(surface, structure, label_rows);
}

fn label_lines(node: &Node, rows: i32) -> Vec<String> {
    let state = match node {
        Node { is_lost: true, .. } => Some("lost"),
        _ => (node.is_loose && node.labels.is_empty()).then_some("unlinked"),
    };
    let names: Vec<_> = node.labels.iter().map(String::as_str).chain(state).collect();
    let lines = names.chunks(names.len().div_ceil(rows.max(1) as usize).max(1));
    lines.map(|line| cut(&line.join(","), 24).into()).collect()
}

fn arrange<'a>(view: &View, list: &'a Linked, room: i32, label_rows: i32) -> Vec<Place<'a>> {
    let nodes = &list.nodes;
    let lacks = |index: usize, side: usize| {
        nodes.get(index).is_some_and(|node| node.targets.get(side) == Some(&None))
    };
    let lead = if lacks(0, 1) { TO_NULL - 1 } else { 0 };
    let text_of = |index: usize, widest| match &nodes[index] {
        node if node.is_sentinel => "sentinel".into(),
        node => cut_middle(&node.text, widest),
    };
    let pitch = |index: usize, widest| {
        let gap = if lacks(index, 0) || lacks(index + 1, 1) { TO_NULL } else { ARROW };
        let labels =
            label_lines(&nodes[index], label_rows).iter().map(|line| width_of(line) + 3).max();
        (width_of(&text_of(index, widest)) + 4 + gap).max(labels.unwrap_or(0))
    };
    let fits = |&widest: &usize| {
        nodes.len() < room as usize
            && (0..nodes.len()).map(|at| pitch(at, widest)).sum::<i32>() + lead <= room
    };
    let widest = WIDEST_TEXTS.into_iter().find(fits).unwrap_or(WIDEST_TEXTS[1]);
    let shown =
        fold::shown(nodes.len(), &view.node_focus(list), room - lead, FOLD, |at| pitch(at, widest));

    let mut x = lead;
    let place = |(index, left_out_before): (usize, usize)| {
        x += if left_out_before > 0 { FOLD } else { 0 };
        let text = text_of(index, widest).into_owned();
        let place = Place {
            node: &nodes[index],
            index,
            left_out_before,
            width: width_of(&text) + 4,
            text,
            x,
        };
        x += pitch(index, widest);
        place
    };
    fold::with_gaps(&shown).map(place).collect()
}

impl Painter<'_> {
    fn draw_boxes(&self, surface: &mut Surface) {
        for Place { node, text, x, width, left_out_before, index } in &self.places {
            let edge = match node {
                _ if self.view.has_faulty_link(node) => theme::BAD,
                _ if node.is_lost || node.is_loose || node.is_sentinel => theme::FAINT,
                _ => theme::TEXT,
            };
            let mut whole = surface.part(*x, self.lanes, *width, BOX_HEIGHT);
            whole.clear();
            whole.border(edge);
            whole.put(2, 1, text, self.view.text_style(self.list, node));
            if *left_out_before > 0 {
                let mut gap = surface.part(x - FOLD, self.lanes + 1, FOLD - ARROW, 1);
                gap.centre(0, &format!("…{}…", grouped(*left_out_before)), theme::FAINT);
                if self.list.nodes[index - 1].targets[0] == Some(node.id) {
                    surface.put(x - ARROW, self.lanes + 1, "──▶", theme::FAINT);
                }
            }
        }
    }

    /// Side 0 is forward, and 1 is back.
    fn draw_links(&self, surface: &mut Surface, side: usize) {
        let is_forward = side == 0;
        let (row, way) = if is_forward { (self.lanes + 1, 1) } else { (self.lanes + 2, -1) };
        let mut arcs = Vec::new();
        for from in &self.places {
            let (style, grown) = self.view.stroke(from.node, &self.list.links[side]);
            let start = if is_forward { from.x + from.width } else { from.x - 1 };
            let target = from.node.targets[side];
            let beside = from.index.checked_add_signed(way as isize);
            let beside = beside.and_then(|index| self.list.nodes.get(index));
            let is_straight = beside.is_some_and(|node| Some(node.id) == target);
            let (tip, word) = match target.and_then(|id| self.place_of(id)) {
                _ if target.is_none() => (start + way, self.view.scene.null),
                Some(to) if is_straight => {
                    let end = if is_forward { to.x - 1 } else { to.x + to.width };
                    (lerp(start, end, grown), "")
                }
                Some(to) => {
                    let (from, to) = match is_forward {
                        true => (from.x + from.width - 2, to.x + 1),
                        false => (from.x + 1, to.x + to.width - 2),
                    };
                    arcs.push(Arc { from, to, style, grown });
                    continue;
                }
                // It leads into a fold, or out of this picture.
                None if is_straight => (start + way * (ARROW - 1), ""),
                None => (start + way, "…"),
            };
            // Boxes that are passing each other have no room for an arrow between them.
            if (tip - start) * way >= 0 {
                surface.repeat(start.min(tip), row, (tip - start).abs() + 1, "─", style);
                surface.put(tip, row, if is_forward { "▶" } else { "◀" }, style);
                let x = if is_forward { tip + 1 } else { tip - width_of(word) };
                surface.put(x, row, word, if style == theme::TEXT { theme::FAINT } else { style });
            }
        }
        let edge = if is_forward { self.lanes } else { self.lanes + BOX_HEIGHT - 1 };
        arcs::draw(surface, arcs, edge, is_forward, self.lanes);
    }

    fn place_of(&self, id: Id) -> Option<&Place<'_>> {
        self.places.iter().find(|place| place.node.id == id)
    }

    /// A label that has just been moved is on its way from the node that it was on.
    fn draw_labels(&self, surface: &mut Surface, structure: &Structure, rows: i32) {
        let earlier = self.view.scene.earlier(structure).map_or(&[][..], Structure::nodes);
        let top = surface.height - rows;
        for Place { node, x, .. } in &self.places {
            for (y, line) in (top..).zip(label_lines(node, rows)) {
                let was_on = earlier.iter().find(|old| old.labels.contains(&line));
                let was_at = was_on.and_then(|old| self.place_of(old.id)).map_or(*x, |old| old.x);
                let x = lerp(was_at, *x, ease(self.view.progress)) + 1;
                if node.labels.is_empty() {
                    surface.put(x + 1, y, &line, theme::FAINT);
                    continue;
                }
                surface.put(x, y, if y == top { "▲" } else { " " }, theme::ACCENT);
                surface.put(x + 1, y, &line, self.label_style(structure, &line));
            }
        }
    }

    fn label_style(&self, structure: &Structure, line: &str) -> Style {
        let scene = self.view.scene;
        let is_named = |slot: &Slot| {
            let Slot::Field(holder, name) = slot else { return false };
            // Another list has a `head` too.
            let owns = |other: &Structure| other.owner == Some(*holder);
            (owns(structure) || !scene.structures.iter().any(owns))
                && line.split(',').any(|own| own == name)
        };
        if scene.faulty.iter().any(is_named) {
            theme::BAD
        } else if scene.lit.iter().any(is_named) {
            theme::MARKED
        } else {
            theme::ACCENT
        }
    }
}
