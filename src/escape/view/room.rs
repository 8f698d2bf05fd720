//! The Room pane: one player, a score that counts up, and a door.

use ratatui::layout::Rect;

use super::figures::{CHEERING, DIGITS, LargeNumber, STANDING, STRIDING};
use crate::escape::game::{Event, HIGHEST_SCORE, PlayerId};
use crate::escape::scene::Scene;
use crate::structures::hash::MODULUS;
use crate::text::cut;
use crate::ui::{Surface, Xy, ease, lerp, phase, theme, width_of};

/// The share of the scoring that the count takes; the door opens in the rest.
const COUNTING: f32 = 0.65;
/// From this size on, the figure and the door stand beside the text.
const SCENERY_FROM_WIDTH: i32 = 44;
const SCENERY_FROM_HEIGHT: i32 = 7;
const SCENERY_PERCENT: i32 = 44;
/// The name, the formula and the bar, with empty rows between them.
const SPACED_TEXT_HEIGHT: i32 = 5;
/// From this height on, the score is also shown in large type.
const LARGE_SCORE_FROM: i32 = 10;
/// A space and three digits.
const SCORE_WIDTH: i32 = 4;
/// A name is never cut to less than this, and the text that is hashed to less than that.
const NARROWEST_NAME: i32 = 6;
const NARROWEST_KEY: i32 = 4;
/// How often a walker changes pose on the way.
const POSES_IN_A_WALK: f32 = 6.0;
/// The door's frame, and a space on each side of the figure.
const AROUND_FIGURE: i32 = 4;

/// Returns where the player's name goes.
pub fn draw(surface: &mut Surface, area: Rect, scene: &Scene, progress: f32) -> Option<Xy> {
    let mut pane = surface.pane(area, "Room", "");
    if pane.area().is_empty() {
        return None;
    }
    let has_scenery = pane.width >= SCENERY_FROM_WIDTH && pane.height >= SCENERY_FROM_HEIGHT;
    let scenery_width = if has_scenery { pane.width * SCENERY_PERCENT / 100 } else { 0 };
    let text_width = pane.width - scenery_width;
    draw_scenery(&mut pane.part(text_width, 0, scenery_width, pane.height), scene, progress);

    let mut text = pane.part(0, 0, text_width - i32::from(has_scenery), pane.height);
    let Some((player, score)) = scene.room else {
        let vacancy =
            if scene.results.is_some() { "The room is free." } else { "Nobody is here yet." };
        let below = text.prose(((text.height - 4) / 2).max(0), vacancy, theme::TEXT);
        text.prose(below + 1, "A hash of name and ranking opens the door.", theme::FAINT);
        return None;
    };
    Some(draw_score(&mut text, scene, player, score, progress))
}

fn draw_score(
    surface: &mut Surface,
    scene: &Scene,
    id: PlayerId,
    score: Option<u32>,
    progress: f32,
) -> Xy {
    let player = &scene.game.players[id];
    let style = theme::identity(id);
    let digit = DIGITS[0].scaled_to(surface.width / 4, surface.height - SPACED_TEXT_HEIGHT - 1);
    let large = surface.height >= LARGE_SCORE_FROM;
    let pitch = if surface.height >= SPACED_TEXT_HEIGHT { 2 } else { 1 };
    let height = 2 * pitch + 1 + if large { digit.height() + 1 } else { 0 };
    let top = ((surface.height - height) / 2).max(0);

    if !matches!(scene.event, Event::Entered(_)) || progress >= 1.0 {
        let ranked = format!(", ranked {}", player.ranking);
        let name_width = (surface.width - width_of(&ranked)).max(NARROWEST_NAME);
        let x = surface.put_cut(0, top, name_width, &player.name, style.bold());
        surface.put_cut(x, top, surface.width - x, &ranked, theme::TEXT);
        let formula = |key: &str| format!("hash(\"{key}\") % {MODULUS}");
        let key_width = (surface.width - width_of(&formula(""))).max(NARROWEST_KEY);
        let formula = formula(&cut(&player.hashed_text(), key_width as usize));
        surface.put_cut(0, top + pitch, surface.width, &formula, theme::TEXT);
    }

    let counted = if matches!(scene.event, Event::Scored { .. }) {
        ease(phase(progress, 0.0, COUNTING))
    } else {
        1.0
    };
    let shown = score.unwrap_or(0) as f32 * counted;
    let number = if score.is_some() { shown.round().to_string() } else { "?".into() };
    let y = top + 2 * pitch;
    let track = surface.width - SCORE_WIDTH;
    surface.repeat(0, y, track, "░", theme::FAINT);
    surface.repeat(0, y, lerp(0, track, shown / HIGHEST_SCORE as f32), "█", style);
    surface.put(track + 1, y, &number, theme::STRONG);
    if large {
        LargeNumber::new(&number, digit).draw(surface, y + 2, style);
    }
    surface.on_screen(0, top)
}

fn draw_scenery(surface: &mut Surface, scene: &Scene, progress: f32) {
    let [standing, striding, cheering] = [STANDING, STRIDING, CHEERING]
        .map(|pose| pose.scaled_to((surface.width - AROUND_FIGURE) / 2, surface.height - 2));
    let door_width = standing.width() + AROUND_FIGURE;
    let door_height = (standing.height() + 3).min(surface.height);
    let floor = (surface.height + door_height) / 2;
    let door_x = surface.width - door_width;
    let open = match scene.event {
        _ if scene.room.is_none() => 0.0,
        Event::Scored { .. } => ease(phase(progress, COUNTING, 1.0)),
        Event::Offered { .. } => 1.0,
        Event::Entered(_) if scene.results.is_some() => 1.0 - ease(phase(progress, 0.0, 0.5)),
        _ => 0.0,
    };
    surface.repeat(0, floor - 1, surface.width, "─", theme::FAINT);
    draw_door(&mut surface.part(door_x, floor - door_height, door_width, door_height), open);

    let Some((player, _)) = scene.room else { return };
    let spot = (door_x - standing.width()) / 2;
    let walking = if (progress * POSES_IN_A_WALK) as i32 % 2 == 0 && progress < 1.0 {
        striding
    } else {
        standing
    };
    let (pose, x) = match scene.event {
        Event::Entered(_) => (walking, lerp(-standing.width(), spot, ease(progress))),
        Event::Offered { .. } if progress < 1.0 => {
            (walking, lerp(spot, door_x + 2, ease(progress)))
        }
        Event::Offered { .. } => (cheering, door_x + 2),
        _ => (if open > 0.0 { cheering } else { standing }, spot),
    };
    pose.draw(surface, x, floor - 1 - pose.height(), theme::identity(player));
}

/// The leaf slides away to the right as `open` goes from 0 to 1.
fn draw_door(surface: &mut Surface, open: f32) {
    let inner_width = surface.width - 2;
    let bottom = surface.height - 1;
    let frame = if open > 0.0 { theme::GOOD } else { theme::TEXT };
    surface.border(frame);
    surface.put(0, bottom, "┴", frame);
    surface.put(surface.width - 1, bottom, "┴", frame);
    if open > 0.0 {
        surface.centre(0, " EXIT ", frame);
    }
    let mut leaf = surface.part(1, 1, inner_width, bottom - 1);
    let edge = lerp(0, inner_width, open);
    for y in 0..leaf.height {
        leaf.repeat(edge, y, inner_width, "░", theme::FAINT);
    }
    leaf.put(edge + 1, leaf.height / 2, "●", theme::TEXT);
}
