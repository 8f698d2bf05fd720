//! The Arena pane: the two animals' figures, above the ring.

mod bout;
mod gauges;
mod ring;

use ratatui::layout::Rect;

use self::bout::Bout;
use super::Scene;
use crate::tournament::fight::FightMove;
use crate::tournament::game::Event;
use crate::ui::{Surface, theme};

/// In a lower pane than this, the names stand in the border and leave their row to the ring.
const NAMES_INSIDE_FROM: i32 = 18;
/// Between the two animals' figures.
const GAP: i32 = 2;

pub fn draw(surface: &mut Surface, area: Rect, scene: &Scene) {
    let bout = Bout::of(scene);
    let mut pane = surface.within(area);
    let half = (pane.width - 4 - GAP) / 2;
    let lefts = [2, pane.width - 2 - half];

    let health_row = if pane.height < NAMES_INSIDE_FROM {
        pane.border(theme::FAINT);
        for side in [0, 1] {
            gauges::draw_name(&mut pane.part(lefts[side] - 1, 0, half + 2, 1), &bout, side, " ");
        }
        1
    } else {
        pane.pane(area, "Arena", note(scene));
        let fits_a_row = [0, 1].iter().all(|&side| gauges::width_in_full(&bout, side) <= half);
        let rows = if fits_a_row { 1 } else { 2 };
        for side in [0, 1] {
            gauges::draw_name(&mut pane.part(lefts[side], 1, half, rows), &bout, side, "");
        }
        1 + rows
    };
    for side in [0, 1] {
        gauges::draw_health(&mut pane.part(lefts[side], health_row, half, 1), &bout, side);
    }

    let (width, bottom) = (pane.width - 2, pane.height - 1);
    ring::draw(&mut pane.part(1, health_row + 1, width, bottom - health_row - 1), &bout);
    gauges::draw_chances(&mut pane.part(1, bottom, width, 1), &bout);
}

fn note(scene: &Scene) -> &'static str {
    match scene.event {
        Event::Fight { step, .. } if step.what == FightMove::Met => "about to fight",
        Event::Fight { .. } => "",
        _ => "up first",
    }
}
