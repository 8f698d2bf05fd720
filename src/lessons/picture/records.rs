//! Two objects side by side, field by field, and a draw of chance below them.

use crate::lessons::Label;
use crate::ui::{Surface, ease, lerp, signed, theme, width_of};

/// A border around three fields, with or without empty rows between them.
const TIGHT_RECORD: i32 = 5;
const ROOMY_RECORD: i32 = 9;
/// An empty row, and two for the draw.
const BELOW_RECORDS: i32 = 3;
/// The column where a field's value ends.
const VALUE_END: i32 = 16;
const SHORTEST_BAR: i32 = 7;

#[derive(Clone)]
pub struct Records {
    pub records: [Record; 2],
    pub chance: Option<Chance>,
}

#[derive(Clone)]
pub struct Record {
    pub label: Label,
    pub fields: [Field; 3],
}

#[derive(Clone, Copy)]
pub struct Field {
    pub name: &'static str,
    pub value: i32,
    /// The value that fills its bar.
    pub most: i32,
    /// This step reads or changes it.
    pub is_in_play: bool,
}

/// `record` is 0 for the left one, and 1 for the right.
#[derive(Clone, Copy)]
pub enum Chance {
    Coin {
        record: usize,
    },
    /// A number from 0 to `most`. It travels to its place if `is_new`.
    Roll {
        record: usize,
        number: u32,
        most: u32,
        is_new: bool,
    },
}

impl Records {
    pub fn draw(&self, surface: &mut Surface, progress: f32) {
        let is_roomy = surface.height >= ROOMY_RECORD + BELOW_RECORDS + 2;
        let height = if is_roomy { ROOMY_RECORD } else { TIGHT_RECORD };
        let half = surface.width / 2;
        let mut whole = surface.middle(2 * half - 1, height + BELOW_RECORDS);
        for (place, record) in (0..).zip(&self.records) {
            record.draw(&mut whole.part(place * half, 0, half - 1, height));
        }

        let mut below = whole.part(0, height + 1, whole.width, 2);
        match self.chance {
            Some(Chance::Coin { record }) => {
                let mut under = below.part(signed(record) * half, 0, half - 1, 1);
                under.centre(0, "▲ the coin", theme::ACCENT);
            }
            Some(Chance::Roll { record, number, most, is_new }) => {
                let rolled = if is_new { ease(progress) } else { 1.0 };
                draw_roll(&mut below, &self.records[record].label, number as f32 * rolled, most);
            }
            None => {}
        }
    }
}

impl Record {
    fn draw(&self, surface: &mut Surface) {
        surface.titled_border(&self.label.text, self.label.style);
        let pitch = (surface.height - 2) / signed(self.fields.len());
        let bar_width = surface.width - VALUE_END - 3;
        for (row, field) in (1..).zip(self.fields) {
            let y = row * pitch;
            let style = if field.is_in_play { theme::MARKED } else { theme::STRONG };
            surface.put(2, y, field.name, theme::TEXT);
            surface.right(VALUE_END, y, &format!(" {} ", field.value), style);
            if bar_width >= SHORTEST_BAR {
                let share = field.value as f32 / field.most as f32;
                surface.bar(VALUE_END + 1, y, bar_width, share, self.label.style);
            }
        }
    }
}

/// The range of a die, with the number on it.
fn draw_roll(surface: &mut Surface, roller: &Label, number: f32, most: u32) {
    let start = surface.put(0, 1, "0 ", theme::TEXT);
    let end = surface.right(surface.width, 1, &format!(" {most}"), theme::TEXT);
    let x = lerp(start, end - 1, number / most as f32);
    surface.repeat(start, 1, end - start, "─", theme::FAINT);
    surface.repeat(start, 1, x - start, "━", roller.style);
    surface.put(x, 1, "●", roller.style.bold());

    let caption = format!("{} rolls {}", roller.name(), number.round());
    let left = (x - width_of(&caption) / 2).min(surface.width - width_of(&caption)).max(0);
    surface.put(left, 0, &caption, theme::STRONG);
}
