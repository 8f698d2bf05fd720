//! The Queue pane. Its front is at the left.

use ratatui::layout::Rect;

use super::figures::{Stop, draw_hall, walking};
use super::short_name;
use crate::escape::game::{Event, PlayerId};
use crate::escape::scene::Scene;
use crate::ui::art::{Canvas, PEOPLE, ROOMS, Sprite};
use crate::ui::{Surface, ease, framed, lerp, signed, theme, width_of};

pub const TITLE: &str = "Queue";
/// Room for `… 499 more`.
const GAP_WIDTH: i32 = 11;

/// Someone in the line, and the columns that are theirs.
struct Place {
    player: PlayerId,
    x: i32,
    width: i32,
}

/// Returns the way of whoever is joining, from the back to their place, or where whoever is
/// leaving stood.
pub fn draw(surface: &mut Surface, area: Rect, scene: &Scene) -> Vec<Stop> {
    let progress = scene.progress;
    if framed(area).is_empty() {
        return Vec::new();
    }
    surface.pane(area, TITLE, &format!("{} waiting", scene.queue.len()));
    surface.footnote(area, "back", theme::FAINT);
    surface.within(area).put(1, i32::from(area.height) - 1, " front ", theme::FAINT);
    let mut pane = surface.within(framed(area));
    let name_row = pane.height - 1;
    let size = PEOPLE.fitting("stand", pane.width / 4, 2 * name_row);
    // Wide enough apart for everyone to come, so that no place moves when one is added.
    let share = pane.width / signed(scene.game.players.len() + 1);
    let pitch = size.map_or(0, |size| share.clamp(size.width() + 1, 2 * size.width()));
    let gap = if size.is_some() { 1 } else { 2 };
    let width = |player| (width_of(&short_name(scene, player)) + gap).max(pitch);

    let mut places = line_up(&scene.queue, pane.width, width);
    let hidden = scene.queue.len() - places.len();
    let spot = |x| Stop { at: pane.on_screen(x, name_row), size };
    let mut way = Vec::new();
    let mut behind = 0;
    match (scene.event, places.last()) {
        (&Event::Entered(player), _) => {
            way.push(spot(width(player) / 2));
            behind = lerp(width(player), 0, ease(progress));
        }
        (Event::Queued(_), Some(last)) => {
            way = vec![spot(pane.width - last.width / 2 - 1), spot(last.x + last.width / 2)];
        }
        _ => {}
    }
    if let Some(last) = places.last().filter(|_| hidden > 0) {
        pane.put(last.x - GAP_WIDTH + 1, name_row, &format!("… {hidden} more"), theme::FAINT);
    } else if places.is_empty() {
        pane.centre(name_row, "First in, first out.", theme::FAINT);
    }
    if matches!(scene.event, Event::Queued(_)) && progress < 1.0 {
        places.pop();
    }
    // After a gap, the one at the back stays put.
    let moving = places.len().saturating_sub(usize::from(hidden > 0));
    places[..moving].iter_mut().for_each(|place| place.x += behind);

    if let Some(size) = size {
        draw_people(&mut pane, &places, size, if behind > 0 { progress } else { 1.0 });
    }
    for Place { player, x, width } in places {
        let name = short_name(scene, player);
        let left = x + width / 2 - width_of(&name) / 2;
        pane.put(left, name_row, &name, theme::identity(player).bold());
    }
    way
}

/// If not all fit, the one at the back still shows, after a gap.
fn line_up(queue: &[PlayerId], room: i32, width: impl Fn(PlayerId) -> i32) -> Vec<Place> {
    let mut places: Vec<Place> = Vec::new();
    let mut x = 0;
    for &player in queue {
        if x > 0 && x + width(player) > room {
            let last = queue[queue.len() - 1];
            let back = (room - width(last)).max(GAP_WIDTH);
            places.retain(|place| place.x + place.width <= back - GAP_WIDTH);
            places.push(Place { player: last, x: back, width: width(last) });
            break;
        }
        places.push(Place { player, x, width: width(player) });
        x += width(player);
    }
    places
}

fn draw_people(pane: &mut Surface, places: &[Place], size: Sprite, progress: f32) {
    let mut canvas = Canvas::new(pane.width, pane.height - 1);
    let floor = draw_hall(&mut canvas, size);
    let rope = ROOMS.sprite("rope").enlarged(size.scale());
    if rope.height() < floor {
        canvas.tile_across(rope, floor - rope.height()..floor);
    }
    for place in places {
        let person = walking(place.player, size, progress).mirrored();
        canvas.stand(person, place.x + place.width / 2, canvas.height);
    }
    canvas.show(pane);
}
