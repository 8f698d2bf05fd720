//! A heap as a tree, over the array that it really is. Faded or settled items have left it.

use super::{Bars, Spot};
use crate::structures::heap::{left_child, parent};
use crate::ui::{Scroll, Surface, ease, lerp, signed, theme};

/// An empty row, the items, their indexes and the pointers.
const ARRAY_ROWS: i32 = 4;
const WIDEST_ARRAY_CELL: i32 = 8;
const WIDEST_LEAF: i32 = 20;
/// A node in a box, and the row of the lines to its children.
const BOXED_LEVEL: i32 = 4;
const BARE_LEVEL: i32 = 2;

/// Where the nodes go. Of a heap too large to be seen whole, it is the part around the pointers.
struct Plan {
    /// Each node's slot, the column of its middle, and its row. Parents come first.
    nodes: Vec<(usize, i32, i32)>,
    node_width: i32,
    is_boxed: bool,
}

impl Plan {
    fn new(bars: &Bars, width: i32, height: i32) -> Self {
        let node_width = signed(bars.labels.widest()) + 2;
        let room = height - ARRAY_ROWS;
        let levels_of = |slots: usize| signed((slots.max(1).ilog2() + 1) as usize);
        let most_levels =
            levels_of((width / node_width) as usize).min((room + 1) / BARE_LEVEL).max(1);
        let levels = levels_of(bars.slots.len()).min(most_levels);

        let deepest = bars.pointers.iter().map(|&(slot, _)| slot).max().unwrap_or(0);
        let ancestors = std::iter::successors(Some(deepest), |&slot| parent(slot));
        let root = ancestors.take(levels as usize).last().unwrap_or(0);

        let leaves = 1 << (levels - 1);
        let leaf_width = (width / leaves).min(WIDEST_LEAF.max(node_width));
        let is_boxed = room + 1 >= levels * BOXED_LEVEL && leaf_width >= node_width + 2;
        let pitch = if is_boxed { BOXED_LEVEL } else { BARE_LEVEL };
        let top = (room + 1 - levels * pitch) / 2 + i32::from(is_boxed);
        let left = (width - leaves * leaf_width) / 2;

        let mut nodes = Vec::new();
        let mut first = root;
        for level in 0..levels {
            let span = leaf_width * (leaves >> level);
            for place in 0..1 << level {
                nodes.push((
                    first + place as usize,
                    left + place * span + span / 2,
                    top + level * pitch,
                ));
            }
            first = left_child(first);
        }
        nodes.retain(|&(slot, ..)| bars.bar(slot).is_some_and(|bar| !bar.faded && !bar.settled));
        Self { nodes, node_width, is_boxed }
    }

    fn place_of(&self, slot: usize) -> Option<(i32, i32)> {
        self.nodes.iter().find(|node| node.0 == slot).map(|&(_, x, y)| (x, y))
    }

    fn spot(&self, id: usize, (x, y): (i32, i32)) -> Spot {
        let left = x - self.node_width / 2;
        Spot { id, columns: left..left + self.node_width, rows: y - 1..y + 1, label_row: y }
    }
}

/// Whether every item would have a node.
pub fn fits(bars: &Bars, width: i32, height: i32) -> bool {
    let whole = Bars::new(&bars.items().collect::<Vec<_>>(), &bars.labels);
    Plan::new(&whole, width, height).nodes.len() == bars.slots.len()
}

/// A slot has a spot in the tree and one in the array.
pub fn spots(bars: &Bars, width: i32, height: i32) -> Vec<Spot> {
    let plan = Plan::new(bars, width, height);
    let in_tree = plan.nodes.iter().map(|&(slot, x, y)| plan.spot(slot, (x, y)));
    in_tree.chain(array_spots(bars, width, height)).collect()
}

fn array_spots(bars: &Bars, width: i32, height: i32) -> Vec<Spot> {
    let narrowest = signed(bars.labels.widest().max(bars.slots.len().to_string().len())) + 1;
    let cell = (width / signed(bars.slots.len().max(1))).min(WIDEST_ARRAY_CELL).max(narrowest);
    let focus = bars.pointers.last().map_or(0, |&(slot, _)| slot);
    let shown = Scroll::around(focus, bars.slots.len(), (width / cell) as usize).visible();
    let left = (width - cell * signed(shown.len()) + 1) / 2;
    let top = height - ARRAY_ROWS + 1;
    let spot = |(place, id): (i32, usize)| {
        let x = left + place * cell;
        Spot { id, columns: x..x + cell - 1, rows: top..height, label_row: top }
    };
    (0..).zip(shown).map(spot).collect()
}

pub fn draw(bars: &Bars, surface: &mut Surface, progress: f32) {
    let plan = Plan::new(bars, surface.width, surface.height);
    for &(slot, x, y) in &plan.nodes {
        draw_branches(surface, &plan, slot, (x, y));
    }
    let style_of = |slot: usize| match bars.bar(slot) {
        Some(bar) if !bar.faded && bars.is_pointed_at(slot) => theme::MARKED,
        Some(bar) => bars.style_of(slot, bar).bold(),
        None => theme::FAINT,
    };
    let label_of =
        |slot: usize| bars.bar(slot).map_or("", |bar| &bars.labels.get(bar.item.id).text);
    for &(slot, x, y) in &plan.nodes {
        let origin = bars.origin_of(slot).and_then(|from| plan.place_of(from));
        let (from_x, from_y) = origin.unwrap_or((x, y));
        let Spot { columns, label_row, .. } =
            plan.spot(slot, (lerp(from_x, x, ease(progress)), lerp(from_y, y, ease(progress))));
        let mut node = surface.part(columns.start, label_row, plan.node_width, 1);
        node.repeat(0, 0, plan.node_width, " ", style_of(slot));
        node.centre(0, label_of(slot), style_of(slot));
    }

    for spot in array_spots(bars, surface.width, surface.height) {
        let mut cell = spot.part_of(surface);
        cell.centre(0, label_of(spot.id), style_of(spot.id));
        cell.centre(1, &spot.id.to_string(), theme::FAINT);
        if let Some((_, name)) = bars.pointers.iter().rfind(|(slot, _)| *slot == spot.id) {
            let pointer = format!("▲{name}");
            let fits = signed(pointer.chars().count()) <= cell.width;
            cell.centre(2, if fits { &pointer } else { "▲" }, theme::ACCENT);
        } else if bars.bar(spot.id).is_some_and(|bar| bar.settled) {
            cell.centre(2, "✓", theme::GOOD);
        }
    }
}

/// A node's box, and the lines to its children.
fn draw_branches(surface: &mut Surface, plan: &Plan, slot: usize, (x, y): (i32, i32)) {
    let boxed = i32::from(plan.is_boxed);
    if plan.is_boxed {
        surface
            .part(x - plan.node_width / 2 - 1, y - 1, plan.node_width + 2, 3)
            .border(theme::FAINT);
    }
    if slot > 0 && plan.nodes[0].0 == slot {
        surface.put(x, y - 1 - boxed, "┊", theme::FAINT);
    }
    let row = y + 1 + boxed;
    let Some((left, _)) = plan.place_of(left_child(slot)) else { return };
    let right = plan.place_of(left_child(slot) + 1).map(|(right, _)| right);
    surface.repeat(left, row, right.unwrap_or(x) - left, "─", theme::FAINT);
    surface.put(left, row, "╭", theme::FAINT);
    surface.put(x, row, if right.is_some() { "┴" } else { "╯" }, theme::FAINT);
    if let Some(right) = right {
        surface.put(right, row, "╮", theme::FAINT);
    }
}
