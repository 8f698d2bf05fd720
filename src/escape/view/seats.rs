//! The Seats pane.

use ratatui::layout::Rect;

use crate::escape::game::{Escape, USUAL_SEATS};
use crate::escape::scene::Scene;
use crate::ui::{Scroll, Surface, Xy, cells, theme, width_of};

/// Returns where the name of whoever has just left a seat was.
pub fn draw(surface: &mut Surface, area: Rect, scene: &Scene) -> Option<Xy> {
    let seated = scene.game.seats[scene.scanned..].iter().flatten().count();
    let note = if seated == 0 { "all in line".into() } else { format!("{seated} seated") };
    draw_grid(&mut surface.pane(area, "Seats", &note), scene.game, scene.scanned, scene.marked_seat)
}

/// Draws the seats, empty before `emptied`, and returns where the name in the marked one goes.
fn draw_grid(
    surface: &mut Surface,
    game: &Escape,
    emptied: usize,
    marked: Option<usize>,
) -> Option<Xy> {
    let seats = game.seats.len();
    let columns = if seats == USUAL_SEATS && surface.width >= 40 {
        5
    } else {
        (surface.width / 12).max(1) as usize
    };
    let rows = seats.div_ceil(columns);
    let width = (surface.width + 1) / cells(columns);
    let pitch =
        ((surface.height + 1) / cells(rows)).clamp(1, 2).max((surface.height / cells(rows)).min(3));
    let next_to_leave =
        game.seats[emptied..].iter().position(Option::is_some).map(|ahead| emptied + ahead);
    let page = if pitch > 1 { rows } else { surface.height as usize };
    let scroll = Scroll::around(marked.or(next_to_leave).unwrap_or(0) / columns, rows, page);
    let top = (surface.height - cells(scroll.visible().len()) * pitch + i32::from(pitch == 2)) / 2;
    let digits = (seats - 1).to_string().len();

    let mut marked_name = None;
    for (place, seat) in
        (scroll.visible().start * columns..seats.min(scroll.visible().end * columns)).enumerate()
    {
        let x = cells(place % columns) * width;
        let y = top + cells(place / columns) * pitch;
        let mut cell = surface.part(x, y, width - 1, pitch);
        let player = game.seats[seat].filter(|_| seat >= emptied);
        let (name, style) = player.map_or(("·", theme::FAINT), |player| {
            (game.name(player), theme::identity(player).bold())
        });
        let number_style = if marked == Some(seat) { theme::MARKED } else { theme::FAINT };
        let name_at = if pitch == 3 {
            cell.border(style.not_bold());
            cell.put(1, 0, &format!(" {seat} "), number_style);
            cell.part(1, 1, width - 3, 1).centre(0, name, style);
            let name_width = game.seats[seat].map_or(0, |player| width_of(game.name(player)));
            (((width - 1 - name_width) / 2).max(1), 1)
        } else {
            let x = cell.put(0, 0, &format!("{seat:>digits$}"), number_style) + 1;
            cell.put_cut(x, 0, cell.width - x, name, style);
            (x, 0)
        };
        if marked == Some(seat) {
            marked_name = Some(cell.on_screen(name_at.0, name_at.1));
        }
    }
    marked_name
}
