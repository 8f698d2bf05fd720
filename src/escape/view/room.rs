//! The Room pane: one player, a screen on which the score counts up, and a door.

use ratatui::layout::Rect;

use super::figures::{cheering, size_within, standing, walking};
use crate::escape::game::{Event, HIGHEST_SCORE, PlayerId};
use crate::escape::scene::Scene;
use crate::structures::hash::MODULUS;
use crate::text::cut;
use crate::ui::art::{Canvas, PEOPLE, ROOMS, Sprite};
use crate::ui::{LargeNumber, Surface, Xy, ease, framed, inner, lerp, phase, theme, width_of};

/// The share of the scoring that the count takes; the door opens in the rest.
const COUNTING: f32 = 0.65;
/// The screen has a name, a formula and a bar. With a frame, it is two rows more.
const TEXT_ROWS: i32 = 3;
const TALLEST_SCREEN: i32 = 7;
const WIDEST_SCREEN: i32 = 64;
/// The text keeps this much beside a score in large type.
const NARROWEST_TEXT: i32 = 28;
/// A space and three digits.
const SCORE_WIDTH: i32 = 4;
/// A name is never cut to less than this, and the text that is hashed to less than that.
const NARROWEST_NAME: i32 = 6;
const NARROWEST_KEY: i32 = 4;
/// The smallest room, in pixels. Twice that is drawn twice as large.
const SMALLEST_ROOM: Xy = (38, 20);

/// Returns where the player's name goes.
pub fn draw(surface: &mut Surface, area: Rect, scene: &Scene, progress: f32) -> Option<Xy> {
    surface.pane(area, "Room", "");
    let mut pane = surface.within(framed(area));
    if pane.area().is_empty() {
        return None;
    }
    let mut canvas = Canvas::over(&pane);
    let scale = (canvas.width / SMALLEST_ROOM.0).min(canvas.height / SMALLEST_ROOM.1);
    if scale == 0 {
        return draw_small(&mut surface.within(inner(area)), scene, progress);
    }
    let room = Room::new(&canvas, PEOPLE.largest("stand").enlarged(scale));
    room.draw(&mut canvas, scene, progress);
    canvas.show(&mut pane);

    // It hangs above the player's head, beside the door.
    let above = ((room.floor + room.person.scale() - room.person.height()) / 2).max(TEXT_ROWS);
    let rows = if above >= TEXT_ROWS + 2 { above.min(TALLEST_SCREEN) } else { TEXT_ROWS };
    let width = (room.door_x - 2).min(WIDEST_SCREEN);
    let mut screen = pane.part((room.door_x - width) / 2, (above - rows) / 2, width, rows);
    screen.clear();
    let frame = i32::from(rows > TEXT_ROWS);
    if frame > 0 {
        screen.border(theme::FAINT);
    }
    let mut text = screen.part(frame + 1, frame, width - 2 * frame - 2, rows - 2 * frame);
    draw_screen(&mut text, scene, progress)
}

/// Where the whole room does not fit: the screen, and beside it the player.
fn draw_small(surface: &mut Surface, scene: &Scene, progress: f32) -> Option<Xy> {
    let rows = surface.height;
    let size = size_within(surface.width - NARROWEST_TEXT, 2 * rows.min(TALLEST_SCREEN));
    let width = surface.width - size.map_or(0, |size| size.width() + 1);
    if let (Some(size), Some((player, score))) = (size, scene.room) {
        let person = if score.is_some() { cheering(player, size) } else { standing(player, size) };
        person.show(surface, width + 1, (rows - person.rows() + 1) / 2);
    }
    draw_screen(&mut surface.part(0, 0, width, rows), scene, progress)
}

/// Where things are in the picture, in pixels.
struct Room {
    person: Sprite,
    /// Where the wall meets the floor, and where the player's feet are.
    floor: i32,
    ground: i32,
    door_x: i32,
}

impl Room {
    fn new(canvas: &Canvas, person: Sprite) -> Self {
        let door = ROOMS.sprite("door").enlarged(person.scale());
        let boards =
            ((canvas.height - door.height()) / 3).clamp(person.scale(), 6 * person.scale());
        let floor = canvas.height - boards;
        let door_x = canvas.width - door.width() - 2 * person.scale();
        Self { person, floor, ground: floor + (boards + 1) / 2, door_x }
    }

    fn thing(&self, name: &str) -> Sprite {
        ROOMS.sprite(name).enlarged(self.person.scale())
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene, progress: f32) {
        let open = match scene.event {
            _ if scene.room.is_none() => 0.0,
            Event::Scored { .. } => ease(phase(progress, COUNTING, 1.0)),
            Event::Offered { .. } => 1.0,
            Event::Entered(_) if scene.results.is_some() => 1.0 - ease(phase(progress, 0.0, 0.5)),
            _ => 0.0,
        };
        self.draw_furniture(canvas);
        self.draw_door(canvas, open);

        let Some((player, _)) = scene.room else { return };
        let spot = self.door_x * 2 / 3;
        let doorway = self.door_x + self.thing("door").width() / 2;
        let walker = walking(player, self.person, progress);
        let (pose, x) = match scene.event {
            Event::Entered(_) => (walker, lerp(-self.person.width(), spot, ease(progress))),
            Event::Offered { .. } if progress < 1.0 => {
                (walker, lerp(spot, doorway, ease(progress)))
            }
            Event::Offered { .. } => (cheering(player, self.person), doorway),
            _ if open > 0.0 => (cheering(player, self.person), spot),
            _ => (standing(player, self.person), spot),
        };
        canvas.stand(pose, x, self.ground);
    }

    fn draw_furniture(&self, canvas: &mut Canvas) {
        let [panels, shelf, plant, picture] =
            ["panels", "shelf", "plant", "picture"].map(|name| self.thing(name));
        canvas.band(self.thing("wall"), 0..self.floor);
        canvas.band(panels, self.floor - panels.height()..self.floor);
        canvas.band(self.thing("boards"), self.floor..canvas.height);
        canvas.stand(shelf, shelf.width() * 3 / 5, self.floor);
        if self.door_x >= 4 * shelf.width() {
            canvas.stand(plant, self.door_x - plant.width() * 2 / 3, self.floor);
        }
        if self.door_x >= 5 * shelf.width() {
            canvas.stand(picture, shelf.width() * 2, self.floor - 2 * panels.height());
        }
    }

    /// It slides away to the right as `open` goes from 0 to 1.
    fn draw_door(&self, canvas: &mut Canvas, open: f32) {
        let door = self.thing("door");
        let (top, right) = (self.floor - door.height(), self.door_x + door.width());
        canvas.draw(self.thing("doorway"), self.door_x, top);
        canvas.tile(door, lerp(self.door_x, right, open)..right, top..self.floor);
        let lamp = self.thing(if open > 0.0 { "lamp-open" } else { "lamp-shut" });
        canvas.stand(lamp, self.door_x + door.width() / 2, top);
    }
}

fn draw_screen(surface: &mut Surface, scene: &Scene, progress: f32) -> Option<Xy> {
    let Some((player, score)) = scene.room else {
        let top = ((surface.height - TEXT_ROWS) / 2).max(0);
        let below = surface.prose(top, "The room is free.", theme::TEXT);
        surface.prose(below, "A hash of name and ranking opens the door.", theme::FAINT);
        return None;
    };
    let is_counting = matches!(scene.event, Event::Scored { .. });
    let counted = if is_counting { ease(phase(progress, 0.0, COUNTING)) } else { 1.0 };
    let shown = score.map(|score| score as f32 * counted);

    let number = shown.map_or("?".into(), |shown| shown.round().to_string());
    let large = LargeNumber::new(&number, surface.width, surface.height);
    // Three digits, and a space before each.
    let large_width = 5 * large.rows();
    let has_large = surface.height >= large.rows() && surface.width >= NARROWEST_TEXT + large_width;
    let width = if has_large { surface.width - large_width } else { surface.width };
    large.draw(
        &mut surface.part(width, 0, surface.width - width, surface.height),
        theme::identity(player),
    );

    let pitch = if surface.height >= 2 * TEXT_ROWS - 1 { 2 } else { 1 };
    let top = ((surface.height - 2 * pitch - 1) / 2).max(0);
    let mut text = surface.part(0, top, width, surface.height - top);
    if !matches!(scene.event, Event::Entered(_)) || progress >= 1.0 {
        draw_formula(&mut text, scene, player, pitch);
    }
    let track = width - SCORE_WIDTH;
    let filled = lerp(0, track, shown.unwrap_or(0.0) / HIGHEST_SCORE as f32);
    text.repeat(0, 2 * pitch, track, "░", theme::FAINT);
    text.repeat(0, 2 * pitch, filled, "█", theme::identity(player));
    text.put(track + 1, 2 * pitch, &number, theme::STRONG);
    Some(text.on_screen(0, 0))
}

/// Who the player is, and `pitch` rows below, what is worked out for them.
fn draw_formula(surface: &mut Surface, scene: &Scene, id: PlayerId, pitch: i32) {
    let player = &scene.game.players[id];
    let ranked = format!(", ranked {}", player.ranking);
    let name_width = (surface.width - width_of(&ranked)).max(NARROWEST_NAME);
    let x = surface.put_cut(0, 0, name_width, &player.name, theme::identity(id).bold());
    surface.put_cut(x, 0, surface.width - x, &ranked, theme::TEXT);

    let formula = |key: &str| format!("hash(\"{key}\") % {MODULUS}");
    let key_width = (surface.width - width_of(&formula(""))).max(NARROWEST_KEY);
    let formula = formula(&cut(&player.hashed_text(), key_width as usize));
    surface.put_cut(0, pitch, surface.width, &formula, theme::TEXT);
}
