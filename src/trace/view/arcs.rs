//! The links of a list that pass other nodes: forward ones above the boxes, and back ones below.

use std::ops::Range;

use ratatui::style::Style;

use crate::ui::{Surface, lerp, theme};

pub struct Arc {
    /// The columns at which it leaves one box, and enters another.
    pub from: i32,
    pub to: i32,
    pub style: Style,
    /// How much of its way it has come.
    pub grown: f32,
}

impl Arc {
    fn span(&self) -> Range<i32> {
        self.from.min(self.to)..self.from.max(self.to) + 1
    }

    fn overlaps(&self, other: &Self) -> bool {
        self.span().start < other.span().end && other.span().start < self.span().end
    }

    fn draw(&self, surface: &mut Surface, edge: i32, is_above: bool, lane: i32) {
        let (outward, [foot, left, right, tip]) = match is_above {
            true => (-1, ["┴", "╭", "╮", "▼"]),
            false => (1, ["┬", "╰", "╯", "▲"]),
        };
        let (first_bend, last_bend) =
            if self.from < self.to { (left, right) } else { (right, left) };
        let row = edge + outward * lane;
        let reached = lerp(self.from, self.to, self.grown);
        let length = (reached - self.from).abs() + 1;
        surface.repeat(self.from.min(reached), row, length, "─", self.style);
        let mut draw_end = |x, at_box, bend| {
            surface.put(x, edge, at_box, self.style);
            for between in 1..lane {
                surface.put(x, edge + outward * between, "│", self.style);
            }
            surface.put(x, row, bend, self.style);
        };
        draw_end(self.from, foot, first_bend);
        if reached == self.to {
            draw_end(self.to, tip, last_bend);
        }
    }
}

/// `edge` is the row of the boxes' border, beyond which there are so many rows, or `lanes`.
pub fn draw(surface: &mut Surface, mut arcs: Vec<Arc>, edge: i32, is_above: bool, lanes: i32) {
    // Short arcs get the inner lane.
    arcs.sort_by_key(|arc| arc.span().len());
    let mut placed: Vec<(Arc, i32)> = Vec::new();
    for arc in arcs {
        let is_free =
            |lane: &i32| !placed.iter().any(|(other, own)| own == lane && other.overlaps(&arc));
        let lane = (1..lanes).find(is_free).unwrap_or(lanes);
        placed.push((arc, lane));
    }
    // Where they must share a lane, one that is wrong or new lies on top.
    placed.sort_by_key(|(arc, _)| (arc.style == theme::BAD, arc.style == theme::ACCENT));
    for (arc, lane) in placed {
        arc.draw(surface, edge, is_above, lane);
    }
}
