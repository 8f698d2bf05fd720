//! A list as boxes in a row. A link to a neighbour is a straight arrow, and any other an arc:
//! forward ones above, and back ones below.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use ratatui::style::Style;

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
    /// The row of the boxes' upper edge, and how many rows of arcs fit on each side.
    top: i32,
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
    if list.nodes.is_empty() && list.null_ends.is_empty() {
        surface.put(0, 0, "empty", theme::FAINT);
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
    let painter = Painter { view, list, places, top: lanes, lanes };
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
        fold::shown(nodes.len(), &focus(view, list), room - lead, FOLD, |at| pitch(at, widest));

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

/// The nodes where something happens, the most telling first, with those that their arcs lead to.
pub fn focus(view: &View, linked: &Linked) -> Vec<usize> {
    let scene = view.scene;
    let index_of: HashMap<Id, usize> =
        (0..).zip(&linked.nodes).map(|(at, node)| (node.id, at)).collect();
    let in_order = |ids: &mut dyn Iterator<Item = Id>| {
        let mut indexes: Vec<_> = ids.filter_map(|id| index_of.get(&id).copied()).collect();
        indexes.sort_unstable();
        indexes
    };
    let mut focus = in_order(&mut scene.faulty.iter().map(Slot::object));
    focus.extend(in_order(
        &mut scene.lit.iter().map(Slot::object).chain(scene.made.iter().copied()),
    ));
    let targets = focus.iter().flat_map(|&at| linked.nodes[at].targets.iter().flatten().copied());
    let targets = in_order(&mut targets.into_iter());
    focus.extend(in_order(&mut scene.in_hand.iter().copied()));
    focus.extend(targets);
    let is_marked = |&at: &usize| !linked.nodes[at].labels.is_empty();
    focus.extend((0..linked.nodes.len()).filter(is_marked));
    focus.extend(linked.nodes.iter().position(|node| node.is_lost));
    focus
}

/// The style of a node's text.
pub fn text_style(view: &View, linked: &Linked, node: &Node) -> Style {
    let is_data = |slot: &Slot| matches!(slot, Slot::Field(id, name) if *id == node.id && !linked.links.contains(name));
    match node {
        Node { is_lost: true, .. } => theme::FAINT.crossed_out(),
        Node { is_sentinel: true, .. } => theme::FAINT,
        _ if view.scene.made.contains(&node.id) || view.scene.lit.iter().any(is_data) => {
            theme::MARKED
        }
        _ => theme::STRONG,
    }
}

/// The style of a link, and how much of its way it has come.
pub fn stroke(view: &View, node: &Node, link: &str) -> (Style, f32) {
    match () {
        () if view.scene.faulty.contains(&Slot::Field(node.id, link.into())) => (theme::BAD, 1.0),
        () if node.is_lost => (theme::FAINT, 1.0),
        () if view.scene.is_lit(node.id, link) => (theme::ACCENT, view.progress),
        () => (theme::TEXT, 1.0),
    }
}

impl Painter<'_> {
    fn draw_boxes(&self, surface: &mut Surface) {
        for Place { node, text, x, width, left_out_before, .. } in &self.places {
            let is_faulty = self.view.scene.faulty.iter().any(|slot| slot.object() == node.id);
            let edge = match node {
                _ if is_faulty => theme::BAD,
                _ if node.is_lost || node.is_loose || node.is_sentinel => theme::FAINT,
                _ => theme::TEXT,
            };
            let mut whole = surface.part(*x, self.top, *width, BOX_HEIGHT);
            whole.clear();
            whole.border(edge);
            whole.put(2, 1, text, text_style(self.view, self.list, node));
            if *left_out_before > 0 {
                let mut gap = surface.part(x - FOLD, self.top + 1, FOLD - ARROW, 1);
                gap.centre(0, &format!("…{}…", grouped(*left_out_before)), theme::FAINT);
                surface.put(x - ARROW, self.top + 1, "──▶", theme::FAINT);
            }
        }
    }

    /// Side 0 is forward, and 1 is back.
    fn draw_links(&self, surface: &mut Surface, side: usize) {
        let (row, way) = if side == 0 { (self.top + 1, 1) } else { (self.top + 2, -1) };
        let mut arcs = Vec::new();
        for (at, from) in self.places.iter().enumerate() {
            let (style, grown) = stroke(self.view, from.node, &self.list.links[side]);
            let edge = |place: &Place, is_right| {
                if is_right { place.x + place.width } else { place.x - 1 }
            };
            let start = edge(from, side == 0);
            let beside =
                from.index.checked_add_signed(way as isize).and_then(|at| self.list.nodes.get(at));
            let neighbour = at.checked_add_signed(way as isize).and_then(|at| self.places.get(at));
            let target = from.node.targets[side];
            let shown = self.places.iter().find(|place| Some(place.node.id) == target);
            let (tip, word) = match (target, shown) {
                (None, _) => (start + way, self.view.scene.null),
                (_, Some(to)) if beside.is_none_or(|node| node.id != to.node.id) => {
                    arcs.push((from, to, style, grown));
                    continue;
                }
                (_, Some(_)) => (neighbour.map_or(start, |to| edge(to, side != 0)), ""),
                _ if beside.map(|node| node.id) == target => (start + way * (ARROW - 1), ""),
                _ => (start + way, "…"),
            };
            let tip = if word.is_empty() { lerp(start, tip, grown) } else { tip };
            surface.repeat(start.min(tip), row, (tip - start).abs() + 1, "─", style);
            surface.put(tip, row, if side == 0 { "▶" } else { "◀" }, style);
            let word_style = if style == theme::TEXT { theme::FAINT } else { style };
            surface.put(
                if side == 0 { tip + 1 } else { tip - width_of(word) },
                row,
                word,
                word_style,
            );
        }

        // Short arcs get the inner lane. Where there is no lane left, a wrong one lies on top.
        arcs.sort_by_key(|(from, to, ..)| (from.x - to.x).abs());
        let mut taken: Vec<(i32, RangeInclusive<i32>)> = Vec::new();
        let mut lanes: Vec<_> = (arcs.into_iter())
            .map(|(from, to, style, grown)| {
                let (near, far) = (1, |place: &Place| place.width - 2);
                let (start, end) = match side {
                    0 => (from.x + far(from), to.x + near),
                    _ => (from.x + near, to.x + far(to)),
                };
                let span = start.min(end)..=start.max(end);
                let is_free = |&lane: &i32| {
                    let mut others = taken.iter().filter(|(other, _)| *other == lane);
                    others
                        .all(|(_, other)| other.end() < span.start() || span.end() < other.start())
                };
                let lane = (1..self.lanes).find(is_free).unwrap_or(self.lanes);
                taken.push((lane, span));
                (start, end, lane, style, grown)
            })
            .collect();
        lanes.sort_by_key(|&(.., style, _)| (style == theme::BAD, style == theme::ACCENT));
        for (start, end, lane, style, grown) in lanes {
            self.draw_arc(surface, side, [start, end], lane, (style, grown));
        }
    }

    fn draw_arc(
        &self,
        surface: &mut Surface,
        side: usize,
        [start, end]: [i32; 2],
        lane: i32,
        (style, grown): (Style, f32),
    ) {
        let (edge, out) = if side == 0 { (self.top, -1) } else { (self.top + BOX_HEIGHT - 1, 1) };
        let [foot, left, right, tip] =
            if side == 0 { ["┴", "╭", "╮", "▼"] } else { ["┬", "╰", "╯", "▲"] };
        let (first_bend, last_bend) = if start < end { (left, right) } else { (right, left) };
        let (row, reached) = (edge + out * lane, lerp(start, end, grown));
        surface.repeat(start.min(reached), row, (reached - start).abs() + 1, "─", style);
        let ends = [(start, foot, first_bend), (end, tip, last_bend)];
        for (x, at_box, bend) in ends.into_iter().take(if reached == end { 2 } else { 1 }) {
            surface.put(x, edge, at_box, style);
            (1..lane).for_each(|up| _ = surface.put(x, edge + out * up, "│", style));
            surface.put(x, row, bend, style);
        }
    }

    /// A label that has just been moved is on its way from the node that it was on.
    fn draw_labels(&self, surface: &mut Surface, structure: &Structure, rows: i32) {
        let scene = self.view.scene;
        let earlier = scene.earlier(structure).map_or(&[][..], Structure::nodes);
        // Another list has a `head` too.
        let is_owners =
            |slot: &Slot| scene.structures.iter().any(|it| it.owner == Some(slot.object()));
        for Place { node, x, .. } in &self.places {
            let lines = label_lines(node, rows);
            for (y, line) in (surface.height - rows..).zip(&lines) {
                let is_named = |slot: &Slot| {
                    matches!(slot, Slot::Field(_, name) if line.split(',').any(|own| own == name))
                        && structure
                            .owner
                            .is_none_or(|owner| !is_owners(slot) || slot.object() == owner)
                };
                let was_on = earlier.iter().find(|old| old.labels.contains(line));
                let was_at = self
                    .places
                    .iter()
                    .find(|place| was_on.is_some_and(|old| old.id == place.node.id));
                let x = lerp(was_at.map_or(*x, |old| old.x), *x, ease(self.view.progress));
                let style = match () {
                    () if node.labels.is_empty() => theme::FAINT,
                    () if scene.faulty.iter().any(is_named) => theme::BAD,
                    () if scene.lit.iter().any(is_named) => theme::MARKED,
                    () => theme::ACCENT,
                };
                let mark =
                    if y == surface.height - rows && !node.labels.is_empty() { "▲" } else { " " };
                let x = surface.put(
                    x + 1,
                    y,
                    mark,
                    if style == theme::MARKED { theme::ACCENT } else { style },
                );
                surface.put(x, y, line, style);
            }
        }
    }
}
