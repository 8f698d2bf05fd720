//! An array as a strip of boxes, with an index on its way along it.

use super::Spot;
use crate::lessons::{ItemId, Labels};
use crate::ui::{Scroll, Surface, signed, theme};

/// A box, its index and the pointer.
const STRIP_HEIGHT: i32 = 5;
const BOX_HEIGHT: i32 = 3;
const NARROWEST_BOX: i32 = 6;
const WIDEST_BOX: i32 = 14;
/// With room for this many strips, the array runs on from one to the next.
const FEWEST_STRIPS_TO_WRAP: i32 = 3;

#[derive(Clone)]
pub struct Array {
    pub slots: Vec<Option<ItemId>>,
    pub labels: Labels,
    /// Where `i` is. It may be one past the end.
    pub index: Option<usize>,
    /// A slot that is being chosen. The view then begins at `index`, and follows this one.
    pub focus: Option<usize>,
}

impl Array {
    pub fn draw(&self, surface: &mut Surface) {
        for spot in self.spots(surface.width, surface.height) {
            self.draw_slot(&mut spot.part_of(surface), spot.id);
        }
    }

    pub fn spots(&self, width: i32, height: i32) -> Vec<Spot> {
        let box_width = (signed(self.labels.widest()) + 2).clamp(NARROWEST_BOX, WIDEST_BOX);
        let in_a_strip = (width / box_width).max(1);
        let room = height / STRIP_HEIGHT;
        let most_strips = if room >= FEWEST_STRIPS_TO_WRAP { room } else { 1 };

        let page = (in_a_strip * most_strips) as usize;
        let index = self.index.unwrap_or(0);
        let mut scroll = Scroll::around(index, self.slots.len(), page);
        if let Some(focus) = self.focus {
            scroll.start_at(index);
            scroll.keep_in_view(focus);
        }
        let shown = scroll.visible();
        let strips = signed(shown.len().div_ceil(in_a_strip as usize));
        let left = (width - in_a_strip * box_width) / 2;
        let top = (height - strips * STRIP_HEIGHT) / 2;
        let spot = |(place, id): (i32, usize)| {
            let x = left + place % in_a_strip * box_width;
            let y = top + place / in_a_strip * STRIP_HEIGHT;
            Spot { id, columns: x..x + box_width, rows: y..y + STRIP_HEIGHT, label_row: y + 1 }
        };
        (0..).zip(shown).map(spot).collect()
    }

    fn draw_slot(&self, surface: &mut Surface, slot: usize) {
        let is_in_play = self.index == Some(slot);
        let edge = if is_in_play { theme::ACCENT } else { theme::FAINT };
        surface.part(0, 0, surface.width, BOX_HEIGHT).border(edge);

        let mut inside = surface.part(1, 1, surface.width - 2, 1);
        match self.slots[slot].map(|id| self.labels.get(id)) {
            Some(label) => inside.centre(0, &label.text, label.style.bold()),
            None => inside.centre(0, "null", theme::FAINT),
        };
        surface.centre(BOX_HEIGHT, &format!("[{slot}]"), edge);
        if is_in_play {
            surface.centre(BOX_HEIGHT + 1, "▲i", theme::ACCENT);
        }
    }
}
