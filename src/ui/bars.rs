//! An array drawn as bars, for Inside's sorts and searches.

use ratatui::style::Style;

use super::{Surface, cells, ease, lerp, theme, width_of};

/// Under each bar: its value, its label, its index and the pointers to it.
const CAPTION_ROWS: i32 = 4;

pub struct Bar<'a> {
    pub value: u32,
    pub label: &'a str,
    pub style: Style,
    /// Ruled out, or not yet reached: drawn hollow.
    pub faded: bool,
}

#[derive(Default)]
pub struct Bars<'a> {
    /// `None` is an empty slot.
    pub slots: Vec<Option<Bar<'a>>>,
    /// The value of a bar of full height.
    pub tallest: u32,
    /// Named indexes, such as `min`. These slots stay in view, however long the array is.
    pub pointers: Vec<(usize, &'static str)>,
    /// Bars that are on their way: from which slot, to which.
    pub moves: Vec<(usize, usize)>,
    pub progress: f32,
}

impl Bars<'_> {
    pub fn draw(&self, surface: &mut Surface) {
        let count = cells(self.slots.len()).max(1);
        let column = if surface.width / count >= 4 { (surface.width / count).min(12) } else { 6 };
        let shown = self.window((surface.width / column).max(1) as usize);
        let margin = (surface.width - cells(shown.len()) * column + 1) / 2;
        let x_of =
            |slot| shown.binary_search(&slot).ok().map(|place| margin + cells(place) * column);
        let base = surface.height - CAPTION_ROWS;

        for (place, &slot) in shown.iter().enumerate() {
            let x = margin + cells(place) * column;
            if place > 0 && shown[place - 1] + 1 != slot {
                (0..base + 3).for_each(|y| surface.repeat(x - 1, y, 1, "┊", theme::FAINT));
            }
            let mut cell = surface.part(x, 0, column - 1, surface.height);
            cell.centre(base + 2, &slot.to_string(), theme::FAINT);
            if self.slots[slot].is_none() {
                cell.centre(base, "·", theme::FAINT);
            }
        }
        // Those in motion come last, so that they pass in front.
        let origin =
            |slot| self.moves.iter().find(|&&(_, to)| to == slot).and_then(|&(from, _)| x_of(from));
        for moving in [false, true] {
            for &slot in shown.iter().filter(|&&slot| origin(slot).is_some() == moving) {
                let (Some(bar), Some(x)) = (&self.slots[slot], x_of(slot)) else { continue };
                let x = lerp(origin(slot).unwrap_or(x), x, ease(self.progress));
                self.draw_bar(&mut surface.part(x, 0, column - 1, base + 2), bar, slot);
            }
        }
        let mut free_from = 0;
        for &slot in &shown {
            let names: Vec<_> =
                self.pointers.iter().filter(|(at, _)| *at == slot).map(|(_, name)| *name).collect();
            if let (false, Some(x)) = (names.is_empty(), x_of(slot)) {
                let label = format!("▲{}", names.join(" "));
                let x = (x + (column - 2) / 2).min(surface.width - width_of(&label)).max(free_from);
                free_from = surface.put(x, base + 3, &label, theme::ACCENT);
            }
        }
    }

    fn draw_bar(&self, surface: &mut Surface, bar: &Bar, slot: usize) {
        let in_play = !bar.faded && self.pointers.iter().any(|&(at, _)| at == slot);
        let base = surface.height - 2;
        let eighths = lerp(0, base * 8, bar.value as f32 / self.tallest.max(1) as f32).max(1);
        // There are no part blocks in the hollow shade.
        let eighths = if bar.faded { (eighths + 7) / 8 * 8 } else { eighths };
        let margin = i32::from(surface.width > 5);
        let (x, width) = (margin, surface.width - 2 * margin);
        let style = if bar.faded { theme::FAINT } else { bar.style };
        for row in 0..eighths / 8 {
            surface.repeat(x, base - 1 - row, width, if bar.faded { "░" } else { "█" }, style);
        }
        if let Some(top) =
            ["▁", "▂", "▃", "▄", "▅", "▆", "▇"].get(((eighths % 8) as usize).wrapping_sub(1))
        {
            surface.repeat(x, base - 1 - eighths / 8, width, top, style);
        }
        let value_style = if in_play { theme::MARKED } else { theme::TEXT };

        surface.centre(base, &bar.value.to_string(), value_style);
        surface.centre(base + 1, bar.label, if in_play { style.bold() } else { style });
    }

    /// Up to `room` slots, in order: those pointed at or moving, and then their nearest neighbours.
    fn window(&self, room: usize) -> Vec<usize> {
        let pinned =
            self.pointers.iter().map(|&(slot, _)| slot).chain(self.moves.iter().map(|&(_, to)| to));
        let distance = |&slot: &usize| pinned.clone().map(|pin| pin.abs_diff(slot)).min();
        let mut shown: Vec<usize> = (0..self.slots.len()).collect();
        shown.sort_by_cached_key(distance);
        shown.truncate(room);
        shown.sort_unstable();
        shown
    }
}
