//! The Seats pane: rows of seats with people in them, or a list where there is no room for that.

use ratatui::layout::Rect;

use super::figures::{Stop, draw_hall, person};
use crate::escape::game::PlayerId;
use crate::escape::scene::Scene;
use crate::text::cut_middle;
use crate::ui::art::{Canvas, ROOMS, Sprite};
use crate::ui::{Scroll, Surface, framed, signed, theme, width_of};

/// In columns.
const NARROWEST_SEAT: i32 = 6;
const WIDEST_ENTRY: i32 = 16;

/// How the seats are set out.
struct Plan {
    columns: usize,
    /// The columns and rows of cells that one seat takes.
    width: i32,
    pitch: i32,
    seat: Option<Sprite>,
}

impl Plan {
    /// The largest seats that show every seat and name, or else a list, which may scroll.
    fn new(scene: &Scene, width: i32, height: i32) -> Self {
        let seats = scene.game.seats.len();
        let in_rows_of = |columns: i32| {
            let pitch = height / signed(seats.div_ceil(columns as usize));
            let seat = Some(ROOMS.fitting("seat", width / columns, 2 * (pitch - 1))?);
            let plan = Self { columns: columns as usize, width: width / columns, pitch, seat };
            (plan.width >= signed(scene.game.longest_name).min(WIDEST_ENTRY)).then_some(plan)
        };
        let plans = (1..=width / NARROWEST_SEAT).filter_map(in_rows_of);
        let best = plans.max_by_key(|plan| (plan.seat.map(Sprite::height), plan.width));
        best.unwrap_or_else(|| {
            let columns = (width / (longest_label(scene) + 1).min(WIDEST_ENTRY)).max(1);
            Self { columns: columns as usize, width: width / columns, pitch: 1, seat: None }
        })
    }
}

/// Returns where whoever has just left a seat sat.
pub fn draw(surface: &mut Surface, area: Rect, scene: &Scene) -> Option<Stop> {
    let seats = &scene.game.seats;
    let seated = seats[scene.scanned..].iter().flatten().count();
    surface.pane(area, "Seats", &format!("{seated} seated"));
    let mut pane = surface.within(framed(area));
    if pane.area().is_empty() {
        return None;
    }
    let plan = Plan::new(scene, pane.width, pane.height);
    let next_to_leave = (scene.scanned..seats.len()).find(|&seat| seats[seat].is_some());
    let followed = scene.marked_seat.or(next_to_leave).unwrap_or(0) / plan.columns;
    let all_rows = seats.len().div_ceil(plan.columns);
    let rows = Scroll::around(followed, all_rows, (pane.height / plan.pitch) as usize).visible();
    // The back wall has the rows that are left over.
    let spare_rows = plan.seat.map_or(0, |_| pane.height - signed(rows.len()) * plan.pitch);
    let left = (pane.width - signed(plan.columns) * plan.width) / 2;

    let mut marked = None;
    for (place, row) in (0..).zip(rows) {
        let in_row = row * plan.columns..seats.len().min((row + 1) * plan.columns);
        let name_row = spare_rows + (place + 1) * plan.pitch - 1;
        let middles = (0..).map(|column| left + column * plan.width + plan.width / 2);
        if let Some(seat) = plan.seat {
            let top = if place == 0 { 0 } else { name_row + 1 - plan.pitch };
            let occupants = in_row.clone().map(|number| occupant(scene, number));
            let mut seat_row = pane.part(0, top, pane.width, name_row - top);
            draw_seat_row(&mut seat_row, seat, middles.clone().zip(occupants));
        }
        for (middle, number) in middles.zip(in_row) {
            let mut label = pane.part(middle - plan.width / 2, name_row, plan.width, 1);
            draw_label(&mut label, scene, number, plan.seat.is_some());
            if scene.marked_seat == Some(number) {
                marked = Some(Stop { at: pane.on_screen(middle, name_row), size: plan.seat });
            }
        }
    }
    marked
}

/// The columns that the longest name takes, after the longest number.
fn longest_label(scene: &Scene) -> i32 {
    signed((scene.game.seats.len() - 1).to_string().len() + 1 + scene.game.longest_name)
}

fn occupant(scene: &Scene, seat: usize) -> Option<PlayerId> {
    scene.game.seats.get(seat)?.filter(|_| seat >= scene.scanned)
}

/// One row of seats: the column of each one's middle, and who sits there.
fn draw_seat_row(
    surface: &mut Surface,
    seat: Sprite,
    places: impl Iterator<Item = (i32, Option<PlayerId>)>,
) {
    let mut canvas = Canvas::over(surface);
    draw_hall(&mut canvas, seat);
    for (middle, occupant) in places {
        canvas.stand(seat, middle, canvas.height);
        if let Some(player) = occupant {
            canvas.stand(person("sit", player, seat), middle, canvas.height);
        }
    }
    canvas.show(surface);
}

/// The seat's number and the name. Below a picture, it is only the name if both would crowd it.
fn draw_label(surface: &mut Surface, scene: &Scene, seat: usize, is_below_a_picture: bool) {
    let player = occupant(scene, seat);
    let has_number =
        player.is_none() || !is_below_a_picture || longest_label(scene) < surface.width;
    let number = if has_number { seat.to_string() } else { String::new() };
    let space = if has_number && player.is_some() { " " } else { "" };
    // A name must not run into the next one.
    let gap = i32::from(!is_below_a_picture || occupant(scene, seat + 1).is_some());
    let room = (surface.width - width_of(&number) - width_of(space) - gap).max(1);
    let name =
        player.map_or("".into(), |player| cut_middle(scene.game.name(player), room as usize));

    let is_marked = scene.marked_seat == Some(seat);
    let number_style = if is_marked { theme::MARKED } else { theme::FAINT };
    let name_style = match player {
        Some(player) if !is_marked => theme::identity(player).bold(),
        _ => theme::MARKED,
    };
    let length = width_of(&number) + width_of(space) + width_of(&name);
    let x = if is_below_a_picture { (surface.width + 1 - gap - length) / 2 } else { 1 };
    surface.put_all(x, 0, &[(&number, number_style), (space, theme::TEXT), (&name, name_style)]);
}
