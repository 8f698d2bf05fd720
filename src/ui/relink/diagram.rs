//! Draws a relink: boxes, their `next` and `prev` arrows, head and tail.

use std::cmp::Ordering;

use ratatui::style::Style;

use super::Relink;
use crate::structures::LinkStep;
use crate::ui::{Surface, lerp, theme, width_of};

/// Rows from the top: `head`, the arc of a `next` that skips the node, the box with its two
/// arrows, the arc of a `prev`, and `tail`.
const HEIGHT: i32 = 8;
const CHECKLIST_HEIGHT: i32 = 7;
const BOX_TOP: i32 = 2;
const NEXT_ROW: i32 = 3;
const PREV_ROW: i32 = 4;
/// The width of `null` or `…`.
const END_WIDTH: i32 = 4;

/// A box, or one of the two ends of the picture.
struct Column {
    node: Option<usize>,
    x: i32,
    width: i32,
}

/// The four links that a relink changes. A missing neighbour's link is the head or the tail.
#[derive(Clone, Copy, PartialEq)]
enum Link {
    OwnPrev,
    OwnNext,
    FromLeft,
    FromRight,
}

impl Relink {
    /// Draws the list as it is after `step`, with that step's arrow `progress` of the way drawn.
    pub fn draw(&self, surface: &mut Surface, step: usize, progress: f32) {
        let roomy = surface.height >= HEIGHT + CHECKLIST_HEIGHT;
        let height = if roomy { HEIGHT + CHECKLIST_HEIGHT } else { HEIGHT };
        let mut surface =
            surface.part(0, ((surface.height - height) / 2).max(-1), surface.width, height);
        let columns = self.columns(surface.width);
        let Some(subject) = columns.iter().position(|column| column.node == Some(self.subject))
        else {
            return;
        };
        let is_done =
            |link| self.steps[..=step].iter().any(|&done| self.link_of(done) == Some(link));
        let look = |link| match self.link_of(self.steps[step]) == Some(link) {
            true => (theme::ACCENT, progress),
            false => (theme::TEXT, 1.0),
        };
        let freed = matches!(self.steps[step], LinkStep::Freed(_));

        let (first, last) = (&columns[1], &columns[columns.len() - 2]);
        let beyond = |is_end| if is_end { "null" } else { " …  " };
        surface.put(columns[0].x, PREV_ROW, beyond(self.is_head(first)), theme::FAINT);
        surface.put(
            columns[columns.len() - 1].x,
            NEXT_ROW,
            beyond(self.is_tail(last)),
            theme::FAINT,
        );
        columns.iter().for_each(|column| self.draw_box(&mut surface, column, freed));
        for pair in columns[..subject].windows(2).chain(columns[subject + 1..].windows(2)) {
            for (from, to) in [(&pair[0], &pair[1]), (&pair[1], &pair[0])] {
                if from.node.is_some() {
                    arrow(&mut surface, from, to, (theme::FAINT, 1.0));
                }
            }
        }

        let (left, node, right) = (&columns[subject - 1], &columns[subject], &columns[subject + 1]);
        for (link, to) in [(Link::OwnPrev, left), (Link::OwnNext, right)] {
            let exists = if self.is_insertion() { is_done(link) } else { !freed };
            if exists {
                arrow(&mut surface, node, to, look(link));
            }
        }
        for (link, from, beyond) in [(Link::FromLeft, left, right), (Link::FromRight, right, left)]
        {
            let reaches_node = is_done(link) == self.is_insertion();
            let (to, was) = if reaches_node { (node, beyond) } else { (beyond, node) };
            match from.node {
                Some(_) if reaches_node => arrow(&mut surface, from, to, look(link)),
                Some(_) => arc(&mut surface, from, to, look(link)),
                None => end_pointer(&mut surface, link == Link::FromLeft, was, to, look(link)),
            }
        }
        // The ends of the list that this relink leaves alone.
        if self.is_head(first) && left.node.is_some() {
            end_pointer(&mut surface, true, first, first, (theme::TEXT, 1.0));
        }
        if self.is_tail(last) && right.node.is_some() {
            end_pointer(&mut surface, false, last, last, (theme::TEXT, 1.0));
        }
        if roomy {
            surface.centre(HEIGHT + 1, "──▶ next      ◀── prev", theme::FAINT);
            self.draw_checklist(
                &mut surface.part((surface.width - 36) / 2, HEIGHT + 3, 48, 4),
                step,
            );
        }
    }

    /// The links that this relink sets, with those ticked that it has set so far.
    fn draw_checklist(&self, surface: &mut Surface, step: usize) {
        let assignments = self.steps.iter().enumerate().filter_map(|(index, &link)| match link {
            LinkStep::Prev { of, to } => Some((index, format!("{}.prev", self.name(Some(of))), to)),
            LinkStep::Next { of, to } => Some((index, format!("{}.next", self.name(Some(of))), to)),
            LinkStep::Head(to) => Some((index, "head".into(), to)),
            LinkStep::Tail(to) => Some((index, "tail".into(), to)),
            _ => None,
        });
        for (y, (index, link, to)) in (0..).zip(assignments) {
            let (mark, style) = match index.cmp(&step) {
                Ordering::Less => ("✓", theme::TEXT),
                Ordering::Equal => ("▶", theme::ACCENT),
                Ordering::Greater => ("·", theme::FAINT),
            };
            surface.put(0, y, &format!("{mark} {link:>16} = {}", self.name(to)), style);
        }
    }

    fn link_of(&self, step: LinkStep) -> Option<Link> {
        match step {
            LinkStep::Prev { of, .. } if of == self.node() => Some(Link::OwnPrev),
            LinkStep::Next { of, .. } if of == self.node() => Some(Link::OwnNext),
            LinkStep::Next { .. } | LinkStep::Head(_) => Some(Link::FromLeft),
            LinkStep::Prev { .. } | LinkStep::Tail(_) => Some(Link::FromRight),
            _ => None,
        }
    }

    fn is_head(&self, column: &Column) -> bool {
        column.node == Some(0) && !self.more_before
    }

    fn is_tail(&self, column: &Column) -> bool {
        column.node == Some(self.nodes.len() - 1) && !self.more_after
    }

    /// As many neighbours as fit, between two ends. The nearest ones always stay.
    fn columns(&self, width: i32) -> Vec<Column> {
        let (gap, narrowest) = if width >= 60 { (4, 11) } else { (2, 7) };
        let around = |reach| {
            self.subject.saturating_sub(reach)..(self.subject + reach + 1).min(self.nodes.len())
        };
        let box_width = |node: usize, widest: i32| {
            (width_of(&self.nodes[node].1.label) + 2).max(narrowest).min(widest)
        };
        let total = |reach, widest| {
            around(reach).map(|node| box_width(node, widest) + gap).sum::<i32>()
                + gap
                + 2 * END_WIDTH
        };
        let (reach, widest) = [(3, 14), (2, 14), (1, 14), (1, 11), (1, 9), (1, 8), (1, 7)]
            .into_iter()
            .find(|&(reach, widest)| total(reach, widest) <= width)
            .unwrap_or((1, 6));

        let mut x = (width - total(reach, widest)) / 2;
        let nodes = [None].into_iter().chain(around(reach).map(Some)).chain([None]);
        let column = |node: Option<usize>| {
            let width = node.map_or(END_WIDTH, |node| box_width(node, widest));
            x += width + gap;
            Column { node, x: x - width - gap, width }
        };
        nodes.map(column).collect()
    }

    fn draw_box(&self, surface: &mut Surface, column: &Column, freed: bool) {
        let Some(node) = column.node else { return };
        let mut cell = surface.part(column.x, BOX_TOP, column.width, 4);
        let card = &self.nodes[node].1;
        let (border, label, role) = match node as isize - self.subject as isize {
            0 if freed => (theme::FAINT, theme::FAINT.crossed_out(), "freed"),
            0 => (theme::ACCENT, card.style.bold(), "node"),
            -1 => (theme::TEXT, card.style, "left"),
            1 => (theme::TEXT, card.style, "right"),
            _ => (theme::FAINT, card.style, ""),
        };
        cell.border(border);
        let mut inside = cell.part(1, 1, column.width - 2, 2);
        inside.centre(0, &card.label, label);
        inside.centre(1, role, theme::FAINT);
    }
}

impl Column {
    fn middle(&self) -> i32 {
        self.x + (self.width - 1) / 2
    }
}

/// A link between neighbours, growing towards its target.
fn arrow(surface: &mut Surface, from: &Column, to: &Column, (style, grown): (Style, f32)) {
    if from.x < to.x {
        let (start, tip) = (from.x + from.width, lerp(from.x + from.width, to.x - 1, grown));
        surface.repeat(start, NEXT_ROW, tip - start, "─", style);
        surface.put(tip, NEXT_ROW, "▶", style);
    } else {
        let tip = lerp(from.x - 1, to.x + to.width, grown);
        surface.repeat(tip, PREV_ROW, from.x - tip, "─", style);
        surface.put(tip, PREV_ROW, "◀", style);
    }
}

/// A link that passes the node: `next` above it, `prev` below.
fn arc(surface: &mut Surface, from: &Column, to: &Column, (style, grown): (Style, f32)) {
    let (row, edge, [foot, first, last, tip]) = match from.x < to.x {
        true => (BOX_TOP - 1, BOX_TOP, ["┴", "╭", "╮", "▼"]),
        false => (BOX_TOP + 4, BOX_TOP + 3, ["┬", "╯", "╰", "▲"]),
    };
    let (start, end) = (from.middle(), lerp(from.middle(), to.middle(), grown));
    surface.repeat(start.min(end), row, (end - start).abs(), "─", style);
    surface.put(start, row, first, style);
    surface.put(start, edge, foot, style);
    if end == to.middle() {
        surface.put(end, row, last, style);
        surface.put(end, edge, tip, style);
    }
}

/// `head` above a box or `tail` below it, on its way from where it was.
fn end_pointer(
    surface: &mut Surface,
    is_head: bool,
    was: &Column,
    to: &Column,
    (style, moved): (Style, f32),
) {
    let x = lerp(was.middle(), to.middle(), moved);
    // Beside the middle, where an arc may begin or end.
    let (name, name_row, mark, mark_row) =
        if is_head { ("head", 0, "▼", 1) } else { ("tail", 7, "▲", 6) };
    let x = if to.node.is_none() {
        x
    } else if is_head {
        x - 1
    } else {
        x + 1
    };
    surface.put(x - 1, name_row, name, style.bold());
    surface.put(x, mark_row, mark, style);
}
