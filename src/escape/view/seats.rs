//! The Seats pane.

use ratatui::layout::Rect;

use crate::escape::game::USUAL_SEATS;
use crate::escape::scene::Scene;
use crate::ui::{Scroll, Surface, Xy, signed, theme, width_of};

/// The usual seats stand in a square, from this width on.
const SQUARE_FROM: i32 = 40;
const SQUARE_SIDE: usize = 5;
const NARROWEST_SEAT: i32 = 12;
/// The rows that a seat takes: in a box, or with an empty row below it.
const BOXED: i32 = 3;
const SPACED: i32 = 2;

/// Returns where the name of whoever has just left a seat was.
pub fn draw(surface: &mut Surface, area: Rect, scene: &Scene) -> Option<Xy> {
    let seated = scene.game.seats[scene.scanned..].iter().flatten().count();
    let note = if seated == 0 { "all in line".into() } else { format!("{seated} seated") };
    draw_grid(&mut surface.pane(area, "Seats", &note), scene)
}

/// Returns where the name in the marked seat goes.
fn draw_grid(surface: &mut Surface, scene: &Scene) -> Option<Xy> {
    let seats = &scene.game.seats;
    let columns = if seats.len() == USUAL_SEATS && surface.width >= SQUARE_FROM {
        SQUARE_SIDE
    } else {
        (surface.width / NARROWEST_SEAT).max(1) as usize
    };
    let rows = seats.len().div_ceil(columns);
    let width = (surface.width + 1) / signed(columns);
    let pitch = if surface.height >= BOXED * signed(rows) {
        BOXED
    } else {
        // The last row needs no empty one below it.
        ((surface.height + 1) / signed(rows)).clamp(1, SPACED)
    };

    let next_to_leave = (scene.scanned..seats.len()).find(|&seat| seats[seat].is_some());
    let followed = scene.marked_seat.or(next_to_leave).unwrap_or(0);
    let page = if pitch > 1 { rows } else { surface.height as usize };
    let shown_rows = Scroll::around(followed / columns, rows, page).visible();
    let height = signed(shown_rows.len()) * pitch - i32::from(pitch == SPACED);
    let top = (surface.height - height) / 2;

    let mut marked_name = None;
    let shown = shown_rows.start * columns..seats.len().min(shown_rows.end * columns);
    for (place, seat) in shown.enumerate() {
        let x = signed(place % columns) * width;
        let y = top + signed(place / columns) * pitch;
        let name_at = draw_seat(&mut surface.part(x, y, width - 1, pitch), scene, seat);
        if scene.marked_seat == Some(seat) {
            marked_name = Some(name_at);
        }
    }
    marked_name
}

/// Returns where the name goes, even if its player has left.
fn draw_seat(surface: &mut Surface, scene: &Scene, seat: usize) -> Xy {
    let game = scene.game;
    let (name, style) = match game.seats[seat] {
        Some(player) if seat >= scene.scanned => {
            (game.name(player), theme::identity(player).bold())
        }
        _ => ("·", theme::FAINT),
    };
    let number_style = if scene.marked_seat == Some(seat) { theme::MARKED } else { theme::FAINT };
    if surface.height == BOXED {
        surface.border(style.not_bold());
        surface.put(1, 0, &format!(" {seat} "), number_style);
        surface.part(1, 1, surface.width - 2, 1).centre(0, name, style);
        let name_width = game.seats[seat].map_or(0, |player| width_of(game.name(player)));
        surface.on_screen(((surface.width - name_width) / 2).max(1), 1)
    } else {
        let digits = (game.seats.len() - 1).to_string().len();
        let x = surface.put(0, 0, &format!("{seat:>digits$}"), number_style) + 1;
        surface.put_cut(x, 0, surface.width - x, name, style);
        surface.on_screen(x, 0)
    }
}
