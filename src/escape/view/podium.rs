//! The end of the game: the top three take the podium.

use ratatui::layout::Rect;

use super::figures::{cheering, size_within, standing};
use crate::escape::game::{Event, PlayerId};
use crate::escape::scene::Scene;
use crate::text::cut;
use crate::ui::art::{ARENA, Canvas, DIGITS, ROOMS};
use crate::ui::{Surface, Xy, framed, scatter_confetti, signed, theme, width_of};

/// From the first place to the third: the column of its block, its paint and its label.
const BLOCKS: [(i32, &str, &str); 3] =
    [(1, "gold", " ★ 1st "), (0, "silver", " 2nd "), (2, "bronze", " 3rd ")];
/// In rows.
const LOWEST_FIRST_BLOCK: i32 = 3;

/// Returns where the name of whoever is on their way to the podium goes.
pub fn draw(surface: &mut Surface, area: Rect, scene: &Scene, progress: f32) -> Option<Xy> {
    surface.pane(area, "Podium", "");
    let mut pane = surface.within(framed(area));
    if pane.area().is_empty() {
        return None;
    }
    let width = (pane.width - 2) / 3;
    let for_figure = (pane.height - LOWEST_FIRST_BLOCK - 1).min(pane.height * 3 / 5);
    let size = size_within(width, 2 * for_figure);
    let figure_rows = size.map_or(0, |size| size.rows());
    let tallest = (pane.height - figure_rows - 2).clamp(LOWEST_FIRST_BLOCK, pane.height.max(6) / 2);
    let first_left = (pane.width - 3 * width) / 2;
    let pane_height = pane.height;
    let corner = |place: usize| {
        let height = (tallest - signed(place) * ((tallest + 1) / 4)).max(1);
        (first_left + BLOCKS[place].0 * width, pane_height - height)
    };

    let standings = scene.standings();
    let is_arriving = |place: usize| {
        place + 1 == scene.removed && matches!(scene.event, Event::Removed { .. }) && progress < 1.0
    };
    let winners = || standings.iter().copied().take(scene.removed.min(BLOCKS.len())).enumerate();

    let mut canvas = Canvas::over(&pane);
    let scale = size.map_or(1, |size| size.scale());
    let flags = ARENA.sprite("flags").enlarged(scale);
    canvas.band(ROOMS.sprite("hall").enlarged(scale), 0..canvas.height);
    canvas.band(flags, 0..flags.height());
    if matches!(scene.event, Event::Finished) {
        scatter_confetti(&mut canvas, progress);
    }
    for place in 0..BLOCKS.len() {
        draw_block(&mut canvas, place, corner(place), width);
    }
    for (place, (_, player)) in winners().filter(|&(place, _)| !is_arriving(place)) {
        let (x, y) = corner(place);
        if let Some(size) = size {
            let person = if place == 0 { cheering(player, size) } else { standing(player, size) };
            canvas.stand(person, x + width / 2, 2 * y);
        }
    }
    canvas.show(&mut pane);

    for (place, (_, _, ordinal)) in BLOCKS.into_iter().enumerate() {
        let (x, y) = corner(place);
        let style = if place == 0 { theme::GOLD } else { theme::STRONG };
        pane.part(x, y, width, 1).centre(0, ordinal, style);
    }
    let mut arriving = None;
    for (place, (score, player)) in winners() {
        let (x, y) = corner(place);
        let mut row = pane.part(x, y - figure_rows - 1, width, 1);
        let label = label(scene, player, score, width);
        if is_arriving(place) {
            arriving = Some(row.on_screen((width - width_of(&label)) / 2 + 1, 0));
        } else {
            row.centre(0, &label, theme::identity(player).bold().reversed());
        }
    }
    arriving
}

/// With its number in large type, if that fits below its label.
fn draw_block(canvas: &mut Canvas, place: usize, (x, row): Xy, width: i32) {
    canvas.tile(ROOMS.sprite(BLOCKS[place].1), x..x + width, 2 * row..canvas.height);
    let room = canvas.height - 2 * row - 4;
    if let Some(digit) = DIGITS.fitting(&(place + 1).to_string(), width / 4, room) {
        canvas.stand(digit, x + width / 2, canvas.height - 1 - (room - digit.height()) / 2);
    }
}

fn label(scene: &Scene, player: PlayerId, score: u32, width: i32) -> String {
    let name = scene.game.name(player);
    let in_full = format!(" {name} {score} ");
    if width_of(&in_full) < width { in_full } else { cut(name, (width - 1).max(1) as usize).into() }
}
