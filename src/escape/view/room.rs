//! The Room pane: one player, a screen on which the score counts up, and a door.

use ratatui::layout::Rect;

use super::figures::{Stop, person, walking};
use crate::escape::game::{Event, HIGHEST_SCORE, PlayerId};
use crate::escape::scene::{REACHES_THE_DOOR, SCORE_IS_KNOWN, Scene};
use crate::structures::hash::MODULUS;
use crate::text::cut;
use crate::ui::art::{Canvas, PEOPLE, ROOMS, Sprite};
use crate::ui::{
    LargeNumber, Surface, Xy, ease, framed, inner, lerp, phase, prose_height, scatter_confetti,
    theme, width_of,
};

pub const TITLE: &str = "Room";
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
/// In pixels: the smallest room with furniture, and the smallest with only a door.
const FURNISHED: Xy = (38, 20);
const BARE: Xy = (44, 10);

/// Returns where the player stands.
pub fn draw(surface: &mut Surface, area: Rect, scene: &Scene) -> Option<Stop> {
    surface.pane(area, TITLE, "");
    let mut pane = surface.within(framed(area));
    if pane.area().is_empty() {
        return None;
    }
    let mut canvas = Canvas::over(&pane);
    let Some(room) = Room::new(&canvas) else {
        let at = pane.on_screen(pane.width / 2, 0);
        draw_screen(&mut surface.within(inner(area)), scene);
        return Some(Stop { at, size: None });
    };
    room.draw(&mut canvas, scene);
    canvas.show(&mut pane);

    let (x, y, width, rows) = room.screen(pane.height);
    let mut screen = pane.part(x, y, width, rows);
    screen.clear();
    let frame = i32::from(rows >= TEXT_ROWS + 2);
    if frame > 0 {
        screen.border(theme::FAINT);
    }
    draw_screen(&mut screen.part(frame + 1, frame, width - 2 * frame - 2, rows - 2 * frame), scene);
    let is_leaving = matches!(scene.event, Event::Offered { .. });
    let x = if is_leaving { room.doorway() } else { room.spot };
    Some(Stop { at: pane.on_screen(x, room.ground / 2), size: Some(room.person) })
}

/// Where things are in the picture, in pixels.
struct Room {
    person: Sprite,
    door: Sprite,
    is_furnished: bool,
    /// Where the wall meets the floor, and where the player's feet are.
    floor: i32,
    ground: i32,
    /// The player's middle, and the door's left edge.
    spot: i32,
    door_x: i32,
}

impl Room {
    fn new(canvas: &Canvas) -> Option<Self> {
        let scale = (canvas.width / FURNISHED.0).min(canvas.height / FURNISHED.1);
        let is_furnished = scale > 0;
        let (person, door) = if is_furnished {
            (PEOPLE.largest("stand").enlarged(scale), ROOMS.largest("door").enlarged(scale))
        } else if canvas.width >= BARE.0 && canvas.height >= BARE.1 {
            (PEOPLE.sizes("stand")[1], ROOMS.sprite("door"))
        } else {
            return None;
        };
        let boards = ((canvas.height - door.height()) / 3).clamp(door.scale(), 6 * door.scale());
        let floor = canvas.height - boards;
        // On a whole row, where a figure that travels will stand too.
        let ground = (floor + boards / 2 + 1) / 2 * 2;
        let door_x = canvas.width - door.width() - door.scale();
        let spot = if is_furnished { door_x * 2 / 3 } else { door_x - person.width() };
        Some(Self { person, door, is_furnished, floor, ground, spot, door_x })
    }

    fn doorway(&self) -> i32 {
        self.door_x + self.door.width() / 2
    }

    /// Its column, row, width and height: above the player's head, or else at their side.
    fn screen(&self, height: i32) -> (i32, i32, i32, i32) {
        if !self.is_furnished {
            let rows = height.min(TALLEST_SCREEN);
            return (0, (height - rows) / 2, self.spot - self.person.width() + 1, rows);
        }
        let above = ((self.ground - self.person.height()) / 2).max(TEXT_ROWS);
        let rows = if above >= TEXT_ROWS + 2 { above.min(TALLEST_SCREEN) } else { TEXT_ROWS };
        let width = (self.door_x - 2).min(WIDEST_SCREEN);
        ((self.door_x - width) / 2, (above - rows) / 2, width, rows)
    }

    fn thing(&self, name: &str) -> Sprite {
        ROOMS.matching(name, self.door)
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene) {
        let progress = scene.progress;
        let open = match scene.event {
            _ if scene.room.is_none() => 0.0,
            Event::Scored { .. } => ease(phase(progress, SCORE_IS_KNOWN, 1.0)),
            Event::Offered { .. } | Event::Finished => 1.0,
            Event::Entered(_) if scene.results.is_some() => 1.0 - ease(phase(progress, 0.0, 0.5)),
            _ => 0.0,
        };
        self.draw_furniture(canvas);
        self.draw_door(canvas, open);

        let Some((player, _)) = scene.room else { return };
        let to_the_door = phase(progress, 0.0, REACHES_THE_DOOR);
        let (pose, x) = match scene.event {
            // They are on their way in, or have gone on to the leaderboard.
            Event::Entered(_) if progress < 1.0 => return,
            Event::Offered { .. } if progress > REACHES_THE_DOOR => return,
            Event::Offered { .. } => (
                walking(player, self.person, to_the_door),
                lerp(self.spot, self.doorway(), to_the_door),
            ),
            _ if open > 0.0 => (person("cheer", player, self.person), self.spot),
            _ => (person("stand", player, self.person), self.spot),
        };
        if matches!(scene.event, Event::Finished) {
            scatter_confetti(canvas, progress);
        }
        canvas.stand(pose, x, self.ground);
    }

    fn draw_furniture(&self, canvas: &mut Canvas) {
        let [panels, shelf, plant, picture] =
            ["panels", "shelf", "plant", "picture"].map(|name| self.thing(name));
        canvas.tile_across(self.thing("wall"), 0..self.floor);
        canvas.tile_across(self.thing("boards"), self.floor..canvas.height);
        if !self.is_furnished {
            return;
        }
        canvas.tile_across(panels, self.floor - panels.height()..self.floor);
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
        let (top, right) = (self.floor - self.door.height(), self.door_x + self.door.width());
        canvas.draw(self.thing("doorway"), self.door_x, top);
        canvas.tile(self.door, lerp(self.door_x, right, open)..right, top..self.floor);
        let lamp = self.thing(if open > 0.0 { "lamp-open" } else { "lamp-shut" });
        canvas.stand(lamp, self.doorway(), top);
    }
}

fn draw_screen(surface: &mut Surface, scene: &Scene) {
    let Some((player, score)) = scene.room else {
        let sentence = match scene.removed {
            0 => "Each player gets a score here: a hash of their name and ranking.",
            _ => "Everyone is through. The results are read out, highest first.",
        };
        let top = ((surface.height - prose_height(sentence, surface.width)) / 2).max(0);
        surface.prose(top, sentence, theme::TEXT);
        return;
    };
    let is_counting = matches!(scene.event, Event::Scored { .. });
    let counted = if is_counting { ease(phase(scene.progress, 0.0, SCORE_IS_KNOWN)) } else { 1.0 };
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
    // Where there is no room for all three lines, the first ones give way.
    let spare = surface.height - 2 * pitch - 1;
    let top = if spare < 0 { spare } else { spare / 2 };
    let mut text = surface.part(0, top, width, surface.height - top);
    draw_formula(&mut text, scene, player, pitch);
    let track = width - SCORE_WIDTH;
    let filled = lerp(0, track, shown.unwrap_or(0.0) / HIGHEST_SCORE as f32);
    text.repeat(0, 2 * pitch, track, "░", theme::FAINT);
    text.repeat(0, 2 * pitch, filled, "█", theme::identity(player));
    text.put(track + 1, 2 * pitch, &number, theme::STRONG);
}

/// Who the player is, and `pitch` rows below, what is worked out for them.
fn draw_formula(surface: &mut Surface, scene: &Scene, id: PlayerId, pitch: i32) {
    let player = &scene.game.players[id];
    let ranked = format!(", ranking {}", player.ranking);
    let name_width = (surface.width - width_of(&ranked)).max(NARROWEST_NAME);
    let x = surface.put_cut(0, 0, name_width, &player.name, theme::identity(id).bold());
    surface.put_cut(x, 0, surface.width - x, &ranked, theme::TEXT);

    let formula = |key: &str| format!("hash(\"{key}\") % {MODULUS}");
    let key_width = (surface.width - width_of(&formula(""))).max(NARROWEST_KEY);
    let formula = formula(&cut(&player.hashed_text(), key_width as usize));
    surface.put_cut(0, pitch, surface.width, &formula, theme::TEXT);
}
