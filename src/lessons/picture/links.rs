//! A node being linked in or out: boxes, their `next` and `prev` arrows, head and tail.

use std::cmp::Ordering;
use std::ops::{Range, RangeInclusive};

use ratatui::style::Style;

use super::Spot;
use crate::lessons::Label;
use crate::ui::{Surface, lerp, theme, width_of};

// Rows from the top. The row above the boxes, and the one below, are for arcs.
const HEAD_ROW: i32 = 0;
const BOX_TOP: i32 = 2;
const NEXT_ROW: i32 = 3;
const PREV_ROW: i32 = 4;
const BOX_HEIGHT: i32 = 4;
const TAIL_ROW: i32 = 7;
const HEIGHT: i32 = 8;

/// The key to the arrows, and the four assignments.
const CHECKLIST_HEIGHT: i32 = 7;
const CHECKLIST_WIDTH: i32 = 36;
/// The width of `null` or `…`.
const END_WIDTH: i32 = 4;
/// From this width on, boxes and arrows are wider.
const ROOMY_FROM: i32 = 60;
/// How many neighbours to show on each side, and the widest box: the first pair that fits is taken.
const SIZES: [(usize, i32); 8] =
    [(3, 14), (2, 14), (1, 14), (1, 11), (1, 9), (1, 8), (1, 7), (1, 6)];

/// The four links that can change. A missing neighbour's link is the head or the tail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    OwnPrev,
    OwnNext,
    FromLeft,
    FromRight,
}

/// `target = value`, such as `[one].next = [two]`.
#[derive(Clone)]
pub struct Assignment {
    pub link: Link,
    pub target: String,
    pub value: String,
    /// Less if an earlier step made it, and greater if a later one will.
    pub when: Ordering,
}

#[derive(Clone)]
pub struct Links {
    /// A stretch of the list, with the node in question, or the two ends of a run, at `subject`.
    pub nodes: Vec<Label>,
    pub subject: RangeInclusive<usize>,
    /// How many nodes of the run are not shown.
    pub between_ends: usize,
    pub neighbour_names: [&'static str; 2],
    pub more_before: bool,
    pub more_after: bool,
    pub is_insertion: bool,
    pub is_freed: bool,
    pub assignments: Vec<Assignment>,
}

/// A box, or one of the two ends of the picture.
struct Column {
    node: Option<usize>,
    x: i32,
    width: i32,
}

impl Column {
    fn middle(&self) -> i32 {
        self.x + (self.width - 1) / 2
    }
}

/// How an arrow is drawn, and how much of its way it has come.
#[derive(Clone, Copy)]
struct Stroke {
    style: Style,
    grown: f32,
}

const SETTLED: Stroke = Stroke { style: theme::TEXT, grown: 1.0 };
const UNTOUCHED: Stroke = Stroke { style: theme::FAINT, grown: 1.0 };

#[derive(Clone, Copy)]
enum End {
    Head,
    Tail,
}

impl Links {
    pub fn draw(&self, surface: &mut Surface, progress: f32) {
        let (top, height) = top_and_height(surface.height);
        let mut surface = surface.part(0, top, surface.width, height);
        let columns = self.columns(surface.width);
        let column_of = |&node: &usize| {
            let column = columns.iter().position(|column| column.node == Some(node));
            column.expect("the nodes in question are always shown")
        };
        let subject = column_of(self.subject.start())..column_of(self.subject.end()) + 1;

        for column in &columns {
            self.draw_box(&mut surface, column);
        }
        self.draw_untouched(&mut surface, &columns, subject.clone());
        self.draw_changing(&mut surface, &columns[subject.start - 1..=subject.end], progress);
        if height > HEIGHT {
            self.draw_checklist(&mut surface.part(0, HEIGHT, surface.width, CHECKLIST_HEIGHT));
        }
    }

    /// A node's id is its index. An end of the picture that shows null has the one after the last.
    pub fn spots(&self, width: i32, height: i32) -> Vec<Spot> {
        let (top, _) = top_and_height(height);
        let columns = self.columns(width);
        let null = self.nodes.len();
        let spot = |(place, column): (usize, &Column)| {
            let (id, row) = match column.node {
                Some(node) => (node, NEXT_ROW),
                None if place == 0 => (self.shows_head(&columns).then_some(null)?, PREV_ROW),
                None => (self.shows_tail(&columns).then_some(null)?, NEXT_ROW),
            };
            let rows = top + BOX_TOP..top + BOX_TOP + BOX_HEIGHT;
            Some(Spot {
                id,
                columns: column.x..column.x + column.width,
                rows,
                label_row: top + row,
            })
        };
        columns.iter().enumerate().filter_map(spot).collect()
    }

    fn shows_head(&self, columns: &[Column]) -> bool {
        columns[1].node == Some(0) && !self.more_before
    }

    fn shows_tail(&self, columns: &[Column]) -> bool {
        columns[columns.len() - 2].node == Some(self.nodes.len() - 1) && !self.more_after
    }

    fn when(&self, link: Link) -> Option<Ordering> {
        self.assignments.iter().find(|made| made.link == link).map(|made| made.when)
    }

    /// The ends of the picture, and the links that stay as they are.
    fn draw_untouched(&self, surface: &mut Surface, columns: &[Column], subject: Range<usize>) {
        let first = &columns[1];
        let last = &columns[columns.len() - 2];
        let shows_head = self.shows_head(columns);
        let shows_tail = self.shows_tail(columns);
        let beyond = |is_end: bool| if is_end { "null" } else { " …" };
        surface.put(columns[0].x, PREV_ROW, beyond(shows_head), theme::FAINT);
        surface.put(columns[columns.len() - 1].x, NEXT_ROW, beyond(shows_tail), theme::FAINT);
        if shows_head && subject.start != 1 {
            draw_end(surface, End::Head, first, first, SETTLED);
        }
        if shows_tail && subject.end != columns.len() - 1 {
            draw_end(surface, End::Tail, last, last, SETTLED);
        }

        for pair in columns[..subject.start].windows(2).chain(columns[subject.end..].windows(2)) {
            for (from, to) in [(&pair[0], &pair[1]), (&pair[1], &pair[0])] {
                if from.node.is_some() {
                    draw_arrow(surface, from, to, UNTOUCHED);
                }
            }
        }
    }

    /// The links inside a run, which never change.
    fn draw_within_run(&self, surface: &mut Surface, first: &Column, last: &Column) {
        if self.between_ends == 0 {
            draw_arrow(surface, first, last, UNTOUCHED);
            draw_arrow(surface, last, first, UNTOUCHED);
        } else {
            let x = first.x + first.width;
            for row in [NEXT_ROW, PREV_ROW] {
                surface.repeat(x, row, last.x - x, "·", theme::ACCENT);
            }
        }
    }

    /// The links of the node in question, and those that lead to it or past it.
    fn draw_changing(&self, surface: &mut Surface, near: &[Column], progress: f32) {
        let (left, first, last, right) = match near {
            [left, node, right] => (left, node, node, right),
            [left, first, last, right] => {
                self.draw_within_run(surface, first, last);
                (left, first, last, right)
            }
            _ => return,
        };
        let is_made = |link| self.when(link).is_some_and(Ordering::is_le);
        let stroke = |link| match self.when(link) {
            Some(Ordering::Equal) => Stroke { style: theme::ACCENT, grown: progress },
            _ => SETTLED,
        };

        for (link, node, to) in [(Link::OwnPrev, first, left), (Link::OwnNext, last, right)] {
            let exists = if self.is_insertion { is_made(link) } else { !self.is_freed };
            if exists {
                draw_arrow(surface, node, to, stroke(link));
            }
        }
        let sides = [
            (Link::FromLeft, End::Head, left, first, right),
            (Link::FromRight, End::Tail, right, last, left),
        ];
        for (link, end, from, node, beyond) in sides {
            let reaches_node = is_made(link) == self.is_insertion;
            match (from.node, reaches_node) {
                (Some(_), true) => draw_arrow(surface, from, node, stroke(link)),
                (Some(_), false) => draw_arc(surface, from, beyond, stroke(link)),
                (None, true) => draw_end(surface, end, beyond, node, stroke(link)),
                (None, false) => draw_end(surface, end, node, beyond, stroke(link)),
            }
        }
    }

    fn draw_checklist(&self, surface: &mut Surface) {
        surface.centre(1, "──▶ next      ◀── prev", theme::FAINT);
        let x = (surface.width - CHECKLIST_WIDTH) / 2;
        for (y, Assignment { target, value, when, .. }) in (3..).zip(&self.assignments) {
            let (mark, style) = match when {
                Ordering::Less => ("✓", theme::TEXT),
                Ordering::Equal => ("▶", theme::ACCENT),
                Ordering::Greater => ("·", theme::FAINT),
            };
            surface.put(x, y, &format!("{mark} {target:>16} = {value}"), style);
        }
    }

    /// As many neighbours as fit, between two ends. The nearest ones always stay.
    fn columns(&self, room: i32) -> Vec<Column> {
        let mut columns = Vec::new();
        let mut width = 0;
        for (reach, widest) in SIZES {
            let first = self.subject.start().saturating_sub(reach);
            let end = (self.subject.end() + reach + 1).min(self.nodes.len());
            columns = self.place_in_a_row(first..end, widest, room);
            width = columns[columns.len() - 1].x + END_WIDTH;
            if width <= room {
                break;
            }
        }
        for column in &mut columns {
            column.x += (room - width) / 2;
        }
        columns
    }

    fn place_in_a_row(&self, nodes: Range<usize>, widest: i32, room: i32) -> Vec<Column> {
        let gap = if room >= ROOMY_FROM { 4 } else { 2 };
        let narrowest = if room >= ROOMY_FROM { 11 } else { 7 };
        let mut columns = vec![Column { node: None, x: 0, width: END_WIDTH }];
        let mut x = END_WIDTH + gap;
        for node in nodes {
            let width = (width_of(&self.nodes[node].text) + 2).max(narrowest).min(widest);
            columns.push(Column { node: Some(node), x, width });
            x += width + gap;
        }
        columns.push(Column { node: None, x, width: END_WIDTH });
        columns
    }

    fn draw_box(&self, surface: &mut Surface, column: &Column) {
        let Some(node) = column.node else { return };
        let label = &self.nodes[node];
        let (&first, &last) = (self.subject.start(), self.subject.end());
        let (border, style, role) = match node {
            _ if node + 1 == first => (theme::TEXT, label.style, self.neighbour_names[0]),
            _ if node == last + 1 => (theme::TEXT, label.style, self.neighbour_names[1]),
            _ if !self.subject.contains(&node) => (theme::FAINT, label.style, ""),
            _ if self.is_freed => (theme::FAINT, theme::FAINT.crossed_out(), "freed"),
            _ if first == last => (theme::ACCENT, label.style.bold(), "node"),
            _ if node == first => (theme::ACCENT, label.style.bold(), "first"),
            _ => (theme::ACCENT, label.style.bold(), "last"),
        };
        let mut whole = surface.part(column.x, BOX_TOP, column.width, BOX_HEIGHT);
        whole.border(border);
        let mut inside = whole.part(1, 1, column.width - 2, 2);
        inside.centre(0, &label.text, style);
        inside.centre(1, role, theme::FAINT);
    }
}

/// The checklist is there if the room allows.
fn top_and_height(room: i32) -> (i32, i32) {
    let height = if room >= HEIGHT + CHECKLIST_HEIGHT { HEIGHT + CHECKLIST_HEIGHT } else { HEIGHT };
    (((room - height) / 2).max(-1), height)
}

/// A link between neighbours, growing towards its target.
fn draw_arrow(surface: &mut Surface, from: &Column, to: &Column, Stroke { style, grown }: Stroke) {
    if from.x < to.x {
        let start = from.x + from.width;
        let tip = lerp(start, to.x - 1, grown);
        surface.repeat(start, NEXT_ROW, tip - start, "─", style);
        surface.put(tip, NEXT_ROW, "▶", style);
    } else {
        let tip = lerp(from.x - 1, to.x + to.width, grown);
        surface.repeat(tip, PREV_ROW, from.x - tip, "─", style);
        surface.put(tip, PREV_ROW, "◀", style);
    }
}

/// A link that passes the node: `next` above it, `prev` below.
fn draw_arc(surface: &mut Surface, from: &Column, to: &Column, Stroke { style, grown }: Stroke) {
    let is_next = from.x < to.x;
    let edge = if is_next { BOX_TOP } else { BOX_TOP + BOX_HEIGHT - 1 };
    let row = if is_next { edge - 1 } else { edge + 1 };
    let [foot, first_bend, last_bend, tip] =
        if is_next { ["┴", "╭", "╮", "▼"] } else { ["┬", "╯", "╰", "▲"] };
    let start = from.middle();
    let end = lerp(start, to.middle(), grown);
    surface.repeat(start.min(end), row, (end - start).abs(), "─", style);
    surface.put(start, row, first_bend, style);
    surface.put(start, edge, foot, style);
    if end == to.middle() {
        surface.put(end, row, last_bend, style);
        surface.put(end, edge, tip, style);
    }
}

/// `head` above a box or `tail` below it, on its way from where it was.
fn draw_end(surface: &mut Surface, end: End, was: &Column, to: &Column, stroke: Stroke) {
    let x = lerp(was.middle(), to.middle(), stroke.grown);
    // Beside a box's middle, since an arc may begin or end there.
    let aside = i32::from(to.node.is_some());
    match end {
        End::Head => {
            surface.put(x - aside - 1, HEAD_ROW, "head", stroke.style.bold());
            surface.put(x - aside, HEAD_ROW + 1, "▼", stroke.style);
        }
        End::Tail => {
            surface.put(x + aside - 1, TAIL_ROW, "tail", stroke.style.bold());
            surface.put(x + aside, TAIL_ROW - 1, "▲", stroke.style);
        }
    }
}

pub fn draw_any_node(surface: &mut Surface) {
    const ARROW_WIDTH: i32 = 8;
    const BOX_WIDTH: i32 = 14;
    let mut whole = surface.middle(BOX_WIDTH + 2 * ARROW_WIDTH, BOX_HEIGHT);
    whole.put(0, 2, "prev ◀──", theme::ACCENT);
    whole.put(ARROW_WIDTH + BOX_WIDTH, 1, "──▶ next", theme::ACCENT);
    let mut node = whole.part(ARROW_WIDTH, 0, BOX_WIDTH, BOX_HEIGHT);
    node.border(theme::TEXT);
    node.centre(1, "a value", theme::STRONG);
    node.centre(2, "node", theme::FAINT);
}
