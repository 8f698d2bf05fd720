//! A line of arithmetic in its 32 bits, set out as a sum on paper.

use ratatui::style::Style;

use crate::text::cut_start;
use crate::ui::{Surface, signed, theme};

const BITS: i32 = 32;
const LABEL_WIDTH: i32 = 10;
/// How much of the text that has been read stays in view, in cells.
const READ_WIDTH: usize = 16;
/// The twin's bits and what they come to; with room, also an empty row and its key.
const TIGHT_TWIN: i32 = 2;
const ROOMY_TWIN: i32 = 4;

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
    pub twin: Twin,
}

/// A key that differs by one letter, at the same step.
#[derive(Clone)]
pub struct Twin {
    pub key: String,
    pub value: i32,
    pub outcome: String,
}

/// Which bits of two keys' hashes differ, after each round.
#[derive(Clone)]
pub struct Diffs {
    pub keys: [String; 2],
    /// Each round's name, and a 1 for each bit that differs.
    pub rounds: Vec<(String, i32)>,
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

    /// Each bit's column, and a mask that picks it out. The highest comes first.
    fn columns(&self) -> impl Iterator<Item = (i32, i32)> {
        (0..BITS).map(|place| (self.x_of(place), 1 << (BITS - 1 - place)))
    }
}

impl Bits {
    pub fn draw(&self, surface: &mut Surface) {
        let is_roomy = surface.width > ROOMY.width() && surface.height > ROOMY.outcome + ROOMY_TWIN;
        let spacing = if is_roomy { ROOMY } else { TIGHT };
        let beside = (surface.width - TIGHT.width()).clamp(0, LABEL_WIDTH);
        let indent = if is_roomy { 0 } else { beside };
        let twin_rows = (surface.height - spacing.outcome - 1).clamp(0, ROOMY_TWIN);
        let mut sum = surface.middle(indent + spacing.width(), spacing.outcome + 1 + twin_rows);

        let read = cut_start(&self.read, READ_WIDTH);
        let x = sum.put_all(indent, 0, &[(&read, theme::FAINT), (&self.current, theme::MARKED)]);
        sum.put_cut(x, 0, sum.width - x, &self.unread, theme::STRONG);

        let draw_row = |sum: &mut Surface, y, label: &str, value: i32, marked: i32, mark: Style| {
            if is_roomy {
                sum.put_cut(0, y - 1, sum.width, label, theme::ACCENT);
            } else {
                sum.put_cut(0, y, indent - 1, label, theme::ACCENT);
            }
            for (x, bit) in spacing.columns() {
                let (digit, style) =
                    if value & bit == 0 { ("0", theme::FAINT) } else { ("1", theme::STRONG) };
                sum.put(indent + x, y, digit, if marked & bit == 0 { style } else { mark });
            }
        };
        let marks = [0, 0, self.changed];
        for (((label, value), y), marked) in self.rows.iter().zip(spacing.rows).zip(marks) {
            draw_row(&mut sum, y, label, *value, marked, theme::MARKED);
        }
        sum.repeat(indent, spacing.rule, spacing.width(), "─", theme::FAINT);
        sum.put(indent, spacing.outcome, &self.outcome, theme::STRONG);

        if twin_rows >= TIGHT_TWIN {
            let Twin { key, value, outcome } = &self.twin;
            let y = sum.height - TIGHT_TWIN;
            draw_row(&mut sum, y, key, *value, value ^ self.rows[2].1, theme::GOLD);
            sum.put_cut(indent, y + 1, sum.width - indent, outcome, theme::TEXT);
        }
    }
}

impl Diffs {
    pub fn draw(&self, surface: &mut Surface) {
        const NAME_WIDTH: i32 = 4;
        const COUNT_WIDTH: i32 = 4;
        let spacing =
            if surface.width >= ROOMY.width() + NAME_WIDTH + COUNT_WIDTH { ROOMY } else { TIGHT };
        // The last round always shows.
        let mut rounds: Vec<_> = self.rounds.iter().collect();
        let room = (surface.height - 2).max(2) as usize;
        if rounds.len() > room {
            rounds.drain(room - 1..rounds.len() - 1);
        }
        let mut table =
            surface.middle(NAME_WIDTH + spacing.width() + COUNT_WIDTH, signed(rounds.len()) + 2);
        let [key, twin] = &self.keys;
        table.centre(0, &format!("{key} beside {twin}"), theme::STRONG);
        for (y, (name, differing)) in (2..).zip(rounds) {
            table.put_cut(0, y, NAME_WIDTH - 1, name, theme::ACCENT);
            for (x, bit) in spacing.columns() {
                let (symbol, style) =
                    if differing & bit == 0 { ("·", theme::FAINT) } else { ("■", theme::BAD) };
                table.put(NAME_WIDTH + x, y, symbol, style);
            }
            table.right(table.width, y, &differing.count_ones().to_string(), theme::TEXT);
        }
    }
}
