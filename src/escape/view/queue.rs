//! The Queue pane.

use ratatui::layout::Rect;

use super::NAME_WIDTH;
use crate::escape::game::{Escape, Event, PlayerId};
use crate::escape::scene::Scene;
use crate::text::cut;
use crate::ui::{Surface, Xy, ease, lerp, theme, width_of};

/// Room for `… 499 more`.
const GAP_WIDTH: i32 = 11;
/// With this width, and a row for the captions above them, the players stand in boxes.
const BOXES_FROM: i32 = 60;
const BOX_HEIGHT: i32 = 3;
/// The cells before a name: a box's side or an arrow, and a space.
const BEFORE_NAME: i32 = 2;

/// Returns where the name of whoever has just joined goes, or of whoever has just left was.
pub fn draw(surface: &mut Surface, area: Rect, scene: &Scene, progress: f32) -> Option<Xy> {
    let mut pane = surface.pane(area, "Queue", &format!("{} waiting", scene.queue.len()));
    if pane.area().is_empty() {
        return None;
    }
    let boxed = pane.height == BOX_HEIGHT + 1 && pane.width >= BOXES_FROM;
    let line = Line { game: scene.game, width: pane.width, boxed, rows: (pane.height - 1).max(1) };
    let top = pane.height - line.rows;
    let text_row = top + i32::from(boxed);
    let places = line.places(&scene.queue);
    // The first row shuffles forward into the place that has come free.
    let freed = if let Event::Entered(player) = *scene.event { line.width_of(player) } else { 0 };

    let joining = matches!(scene.event, Event::Queued(_));
    for (index, &(player, (x, y))) in places.iter().enumerate() {
        let is_back = index + 1 == places.len();
        let is_after_gap = is_back && places.len() < scene.queue.len();
        if is_after_gap {
            let more = format!("… {} more", scene.queue.len() - places.len());
            pane.put(x - GAP_WIDTH, y + text_row, &more, theme::FAINT);
        }
        if !(is_back && joining && progress < 1.0) {
            let from = if y == 0 && !is_after_gap { x + freed } else { x };
            line.draw_player(&mut pane, player, lerp(from, x, ease(progress)), top + y);
        }
    }
    if top > 0 {
        let line_end = match places.last() {
            Some(&(player, (x, 0))) => x + line.width_of(player) - 1,
            _ => 0,
        };
        let back = if line_end > width_of("front back") { line_end } else { pane.width };
        pane.put(0, 0, "front", theme::FAINT);
        pane.right(back, 0, "back", theme::FAINT);
    }
    let (x, y) = if joining { places.last()?.1 } else { (0, 0) };
    Some(pane.on_screen(x + BEFORE_NAME, y + text_row))
}

struct Line<'a> {
    game: &'a Escape,
    width: i32,
    rows: i32,
    boxed: bool,
}

impl Line<'_> {
    fn width_of(&self, player: PlayerId) -> i32 {
        let after_name = if self.boxed { width_of(" │ ") } else { 1 };
        BEFORE_NAME + width_of(&cut(self.game.name(player), NAME_WIDTH)) + after_name
    }

    /// Where the players stand. If not all fit, the one at the back still shows, after a gap.
    fn places(&self, queue: &[PlayerId]) -> Vec<(PlayerId, Xy)> {
        let last_row = if self.boxed { 0 } else { self.rows - 1 };
        let mut places = Vec::new();
        let mut x = 0;
        let mut y = 0;
        for &player in queue {
            if x > 0 && x + self.width_of(player) > self.width + 1 {
                x = 0;
                y += 1;
            }
            if y > last_row {
                let back = queue[queue.len() - 1];
                let gap_from = (self.width + 1 - self.width_of(back) - GAP_WIDTH).max(0);
                places.retain(|&(player, (x, y))| {
                    y < last_row || x + self.width_of(player) <= gap_from
                });
                places.push((back, (gap_from + GAP_WIDTH, last_row)));
                break;
            }
            places.push((player, (x, y)));
            x += self.width_of(player);
        }
        places
    }

    fn draw_player(&self, pane: &mut Surface, player: PlayerId, x: i32, y: i32) {
        let name = cut(self.game.name(player), NAME_WIDTH);
        let style = theme::identity(player);
        if self.boxed {
            pane.part(x, y, self.width_of(player) - 1, BOX_HEIGHT).border(style);
            pane.put(x + BEFORE_NAME, y + 1, &name, style.bold());
        } else {
            pane.put_all(x, y, &[("◀ ", theme::FAINT), (&name, style.bold())]);
        }
    }
}
