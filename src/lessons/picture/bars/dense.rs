//! One bar, and many of them side by side as a skyline, with no room for their values.

use std::ops::Range;

use ratatui::style::Style;

use super::{Bar, Bars};
use crate::ui::{Surface, lerp, signed};

/// From this width on, a bar has a gap after it.
const SPACED_FROM: i32 = 2;

/// Fills the surface's width. A negative value hangs down from the level of 0.
pub fn draw_bar(bars: &Bars, surface: &mut Surface, bar: Bar, style: Style) {
    let (depth, tallest) = (-(bars.lowest.min(0) as f32), bars.tallest.max(1) as f32);
    let mut rows_below = lerp(0, surface.height, depth / (depth + tallest));
    if depth > 0.0 {
        rows_below = rows_below.min(surface.height - 1).max(1);
    }
    let level = surface.height - rows_below;
    let value = bar.item.value as f32;
    let block = if bar.faded { "░" } else { "█" };
    let width = surface.width;

    // There are no part blocks in the hollow shade, and only a half that hangs.
    if value < 0.0 {
        let halves = lerp(0, rows_below * 2, -value / depth).max(1);
        for row in 0..(halves + 1) / 2 {
            let is_half = !bar.faded && 2 * row + 1 == halves;
            surface.repeat(0, level + row, width, if is_half { "▀" } else { block }, style);
        }
        return;
    }
    let mut eighths = lerp(0, level * 8, value / tallest).max(1);
    if bar.faded {
        eighths = (eighths + 7) / 8 * 8;
    }
    surface.vertical_bar(level, eighths, block, style);
}

/// The slots that are drawn, each with its columns. Where several share a column, one stands for
/// them all: one that is pointed at, if there is any.
pub fn columns(bars: &Bars, room: i32) -> Vec<(usize, Range<i32>)> {
    let slots = (bars.slots.len() + bars.spare_slots.min(1)).max(1);
    let places = slots.min(room.max(1) as usize);
    let pitch = (room / signed(places)).max(1);
    let width = if pitch >= SPACED_FROM { pitch - 1 } else { pitch };
    let left = (room - pitch * signed(places) + pitch - width) / 2;
    let column = |place: usize| {
        let share = place * slots / places..(place + 1) * slots / places;
        let mut pointed_at = bars.pointers.iter().rev().map(|&(slot, _)| slot);
        let x = left + signed(place) * pitch;
        (pointed_at.find(|slot| share.contains(slot)).unwrap_or(share.start), x..x + width)
    };
    (0..places).map(column).collect()
}

pub fn draw(bars: &Bars, surface: &mut Surface) {
    for (slot, columns) in columns(bars, surface.width) {
        if let Some(bar) = bars.bar(slot) {
            let mut column =
                surface.part(columns.start, 0, columns.end - columns.start, surface.height);
            draw_bar(bars, &mut column, bar, bars.style_of(slot, bar));
        }
    }
}
