//! The players as people, and the hall in which they line up.

use crate::escape::game::PlayerId;
use crate::ui::art::{Canvas, PEOPLE, ROOMS, Sprite};

/// How often a walker changes pose on the way.
const POSES_IN_A_WALK: f32 = 6.0;

/// The size at which a standing person fits in so many pixels.
pub fn size_within(width: i32, height: i32) -> Option<Sprite> {
    PEOPLE.fitting("stand", width, height)
}

pub fn standing(player: PlayerId, size: Sprite) -> Sprite {
    PEOPLE.matching("stand", size).worn_by(player)
}

pub fn cheering(player: PlayerId, size: Sprite) -> Sprite {
    PEOPLE.matching("cheer", size).worn_by(player)
}

/// Someone who goes to the right, and stands still once `progress` has reached 1.
pub fn walking(player: PlayerId, size: Sprite, progress: f32) -> Sprite {
    let is_striding = progress < 1.0 && (progress * POSES_IN_A_WALK) as i32 % 2 == 0;
    PEOPLE.matching(if is_striding { "walk" } else { "stand" }, size).worn_by(player)
}

/// A wall, a carpet and a rope, behind people of this size.
pub fn draw_hall(canvas: &mut Canvas, size: Sprite) {
    let scenery = |name| ROOMS.sprite(name).enlarged(size.scale());
    let floor = canvas.height - size.height() / 5;
    let rope = scenery("rope");
    canvas.band(scenery("hall"), 0..floor);
    canvas.band(scenery("carpet"), floor..canvas.height);
    canvas.band(rope, floor - rope.height()..floor);
}
