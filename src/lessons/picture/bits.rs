//! A line of arithmetic in its 32 bits, set out as a sum on paper.

use crate::text::cut_start;
use crate::ui::{Surface, theme};

const BITS: i32 = 32;
const LABEL_WIDTH: i32 = 10;
/// How much of the text that has been read stays in view, in cells.
const READ_WIDTH: usize = 16;

#[derive(Clone)]
pub struct Bits {
    /// The text that is being hashed, in three parts.
    pub read: String,
    pub current: String,
    pub unread: String,
    /// Two rows and what they come to, each with its label.
    pub rows: [(String, i32); 3],
    /// The bits to mark in the last row.
    pub changed: i32,
    pub outcome: String,
}

/// The row of each part, and the columns from one bit to the next.
struct Spacing {
    pitch: i32,
    rows: [i32; 3],
    rule: i32,
    outcome: i32,
}

const TIGHT: Spacing = Spacing { pitch: 1, rows: [2, 3, 5], rule: 4, outcome: 7 };
/// Each row's label goes above it.
const ROOMY: Spacing = Spacing { pitch: 2, rows: [3, 6, 10], rule: 8, outcome: 12 };

impl Spacing {
    /// With a space between bytes.
    fn x_of(&self, bit: i32) -> i32 {
        bit * self.pitch + bit / 8
    }

    fn width(&self) -> i32 {
        self.x_of(BITS - 1) + 1
    }
}

impl Bits {
    pub fn draw(&self, surface: &mut Surface) {
        let is_roomy = surface.width > ROOMY.width() && surface.height > ROOMY.outcome + 1;
        let spacing = if is_roomy { ROOMY } else { TIGHT };
        let beside = (surface.width - TIGHT.width()).clamp(0, LABEL_WIDTH);
        let indent = if is_roomy { 0 } else { beside };
        let mut sum = surface.middle(indent + spacing.width(), spacing.outcome + 1);

        let read = cut_start(&self.read, READ_WIDTH);
        let x = sum.put_all(indent, 0, &[(&read, theme::FAINT), (&self.current, theme::MARKED)]);
        sum.put_cut(x, 0, sum.width - x, &self.unread, theme::STRONG);

        let marks = [0, 0, self.changed];
        for (((label, value), y), marked) in self.rows.iter().zip(spacing.rows).zip(marks) {
            if is_roomy {
                sum.put(0, y - 1, label, theme::ACCENT);
            } else {
                sum.put_cut(0, y, indent - 1, label, theme::ACCENT);
            }
            draw_bits(&mut sum.part(indent, y, spacing.width(), 1), &spacing, *value, marked);
        }
        sum.repeat(indent, spacing.rule, spacing.width(), "─", theme::FAINT);
        sum.put(indent, spacing.outcome, &self.outcome, theme::STRONG);
    }
}

fn draw_bits(surface: &mut Surface, spacing: &Spacing, value: i32, marked: i32) {
    for place in 0..BITS {
        let is_set = |bits: i32| (bits >> (BITS - 1 - place)) & 1 == 1;
        let style = match (is_set(marked), is_set(value)) {
            (true, _) => theme::MARKED,
            (false, true) => theme::STRONG,
            (false, false) => theme::FAINT,
        };
        surface.put(spacing.x_of(place), 0, if is_set(value) { "1" } else { "0" }, style);
    }
}
