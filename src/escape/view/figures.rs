//! The players as people, and their way from one pane to the next.

use crate::escape::game::PlayerId;
use crate::ui::art::{Canvas, PEOPLE, ROOMS, Sprite};
use crate::ui::{Surface, Xy, ease, lerp, theme, width_of};

/// How often a walker changes pose on the way.
const POSES_IN_A_WALK: f32 = 6.0;

/// A place on the screen where a player stands.
#[derive(Clone, Copy)]
pub struct Stop {
    /// The column of their middle, and the row of their name, which is just below their feet.
    pub at: Xy,
    /// `None` in a pane that has only names.
    pub size: Option<Sprite>,
}

/// `pose` names a picture in `people.txt`.
pub fn person(pose: &str, player: PlayerId, size: Sprite) -> Sprite {
    PEOPLE.matching(pose, size).with_identity(player)
}

/// Someone who goes to the right, and stands still once `progress` has reached 1.
pub fn walking(player: PlayerId, size: Sprite, progress: f32) -> Sprite {
    let is_striding = progress < 1.0 && (progress * POSES_IN_A_WALK) as i32 % 2 == 0;
    person(if is_striding { "walk" } else { "stand" }, player, size)
}

/// Draws a player, with their name, on the way through some spots.
pub fn draw_walk(surface: &mut Surface, player: PlayerId, name: &str, way: &[Stop], progress: f32) {
    let legs = way.len().saturating_sub(1);
    let gone = progress * legs as f32;
    let Some([from, to]) = way.get(gone as usize..gone as usize + 2) else { return };
    let t = ease(gone.fract());
    let (left, top) = surface.on_screen(0, 0);
    let (x, y) = (lerp(from.at.0, to.at.0, t) - left, lerp(from.at.1, to.at.1, t) - top);
    let nearer = if t < 0.5 { from } else { to };
    if let Some(size) = nearer.size.or(from.size).or(to.size) {
        let person = walking(player, size, gone.fract());
        let person = if to.at.0 < from.at.0 { person.mirrored() } else { person };
        person.show(surface, x - person.width() / 2, y - person.rows());
    }
    let name_x = (x - width_of(name) / 2).min(surface.width - width_of(name)).max(0);
    surface.put(name_x, y, name, theme::identity(player).bold().reversed());
}

/// A wall and a carpet, behind people or seats of this size. Returns where they meet.
pub fn draw_hall(canvas: &mut Canvas, size: Sprite) -> i32 {
    let floor = canvas.height - size.height() / 5;
    canvas.tile_across(ROOMS.sprite("hall").enlarged(size.scale()), 0..floor);
    canvas.tile_across(ROOMS.sprite("carpet"), floor..canvas.height);
    floor
}
