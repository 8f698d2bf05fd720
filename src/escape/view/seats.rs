//! The Seats pane: rows of seats with people in them, or a list where there is no room for that.

use ratatui::layout::Rect;

use crate::escape::game::PlayerId;
use crate::escape::scene::Scene;
use crate::text::cut_middle;
use crate::ui::art::{Canvas, PEOPLE, ROOMS, Sprite};
use crate::ui::{Scroll, Surface, Xy, framed, signed, theme, width_of};

/// In columns. Seats that scroll anyway are as wide as their labels, within these limits.
const NARROWEST_SEAT: i32 = 8;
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
    /// The one with the largest seats that shows them all. If none does, it scrolls.
    fn new(scene: &Scene, width: i32, height: i32) -> Self {
        let seats = scene.game.seats.len();
        let in_rows_of = |columns: i32| {
            let pitch = height / signed(seats.div_ceil(columns as usize));
            let seat = ROOMS.fitting("seat", width / columns, 2 * (pitch - 1))?;
            Some(Self {
                columns: columns as usize,
                width: width / columns,
                pitch,
                seat: Some(seat),
            })
        };
        let most_columns = (width / NARROWEST_SEAT).max(1);
        let plans = (1..=most_columns).filter_map(in_rows_of);
        let best = plans.max_by_key(|plan| (plan.seat.map(Sprite::height), plan.width));
        best.unwrap_or_else(|| {
            let seat = Some(ROOMS.sprite("seat")).filter(|seat| 2 * (seat.rows() + 1) <= height);
            let entry = (longest_label(scene) + 1).clamp(NARROWEST_SEAT, WIDEST_ENTRY);
            let columns = (width / entry).max(1);
            let pitch = seat.map_or(1, |seat| seat.rows() + 1);
            Self { columns: columns as usize, width: width / columns, pitch, seat }
        })
    }
}

/// Returns where the name of whoever has just left a seat was.
pub fn draw(surface: &mut Surface, area: Rect, scene: &Scene) -> Option<Xy> {
    let seats = &scene.game.seats;
    let seated = seats[scene.scanned..].iter().flatten().count();
    let note = if seated == 0 { "all in line".into() } else { format!("{seated} seated") };
    surface.pane(area, "Seats", &note);
    let mut pane = surface.within(framed(area));
    if pane.area().is_empty() {
        return None;
    }

    let plan = Plan::new(scene, pane.width, pane.height);
    let next_to_leave = (scene.scanned..seats.len()).find(|&seat| seats[seat].is_some());
    let followed = scene.marked_seat.or(next_to_leave).unwrap_or(0) / plan.columns;
    let all_rows = seats.len().div_ceil(plan.columns);
    let rows = Scroll::around(followed, all_rows, (pane.height / plan.pitch) as usize).visible();
    let spare_rows = pane.height - signed(rows.len()) * plan.pitch;

    let mut marked_name = None;
    for (place, row) in (0..).zip(rows) {
        let in_row = row * plan.columns..seats.len().min((row + 1) * plan.columns);
        let centred = if plan.seat.is_some() { in_row.len() } else { plan.columns };
        let left = (pane.width - signed(centred) * plan.width) / 2;
        // The back wall has the rows that are left over.
        let wall = if place == 0 { spare_rows } else { 0 };
        let top = place * plan.pitch + if plan.seat.is_some() { spare_rows } else { 0 };
        if let Some(seat) = plan.seat {
            let mut tier = pane.part(0, top - wall, pane.width, wall + plan.pitch - 1);
            let sitters = in_row.clone().map(|number| sitter(scene, number));
            let middles = (0..).map(|column| left + column * plan.width + plan.width / 2);
            draw_tier(&mut tier, seat, middles.zip(sitters));
        }
        for (column, number) in (0..).zip(in_row) {
            let mut label =
                pane.part(left + column * plan.width, top + plan.pitch - 1, plan.width, 1);
            let x = draw_label(&mut label, scene, number, plan.seat.is_some());
            if scene.marked_seat == Some(number) {
                marked_name = Some(label.on_screen(x, 0));
            }
        }
    }
    marked_name
}

/// The columns that the longest name takes, after the longest number.
fn longest_label(scene: &Scene) -> i32 {
    signed((scene.game.seats.len() - 1).to_string().len() + 1 + scene.game.longest_name)
}

fn sitter(scene: &Scene, seat: usize) -> Option<PlayerId> {
    scene.game.seats[seat].filter(|_| seat >= scene.scanned)
}

/// One row of seats: the column of each one's middle, and who sits there.
fn draw_tier(
    surface: &mut Surface,
    seat: Sprite,
    places: impl Iterator<Item = (i32, Option<PlayerId>)>,
) {
    let mut canvas = Canvas::over(surface);
    let floor = canvas.height - seat.height() / 5;
    canvas.band(ROOMS.sprite("hall").enlarged(seat.scale()), 0..floor);
    canvas.band(ROOMS.sprite("carpet"), floor..canvas.height);
    for (middle, sitter) in places {
        canvas.stand(seat, middle, canvas.height);
        if let Some(player) = sitter {
            canvas.stand(PEOPLE.matching("sit", seat).worn_by(player), middle, canvas.height);
        }
    }
    canvas.show(surface);
}

/// The seat's number and the name, or only the name if both would crowd it. Returns its column.
fn draw_label(surface: &mut Surface, scene: &Scene, seat: usize, is_centred: bool) -> i32 {
    let room = surface.width - 1;
    let player = sitter(scene, seat);
    let name = player
        .map_or("".into(), |player| cut_middle(scene.game.name(player), room.max(1) as usize));
    let number = match player {
        Some(_) if longest_label(scene) > room => String::new(),
        _ => seat.to_string(),
    };
    let space = if number.is_empty() || name.is_empty() { "" } else { " " };

    let is_marked = scene.marked_seat == Some(seat);
    let number_style = if is_marked { theme::MARKED } else { theme::FAINT };
    let name_style = match player {
        Some(player) if !is_marked => theme::identity(player).bold(),
        _ => theme::MARKED,
    };
    let length = width_of(&number) + width_of(space) + width_of(&name);
    let x = if is_centred { (surface.width - length + 1) / 2 } else { 1 };
    surface.put_all(x, 0, &[(&number, number_style), (space, theme::TEXT), (&name, name_style)]);
    x
}
