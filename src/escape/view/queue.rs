//! The Queue pane, and the Priority queue pane that takes its place at the end.

use ratatui::layout::Rect;

use super::NAME_WIDTH;
use super::line::Line;
use crate::escape::game::Event;
use crate::escape::scene::Scene;
use crate::text::cut_middle;
use crate::ui::art::ROOMS;
use crate::ui::{Surface, Xy, ease, framed, theme};

/// Returns where the name of whoever has just joined goes, or of whoever has just left was.
pub fn draw(surface: &mut Surface, area: Rect, scene: &Scene, progress: f32) -> Option<Xy> {
    if framed(area).is_empty() {
        return None;
    }
    surface.pane(area, "Queue", &format!("{} waiting", scene.queue.len()));
    surface.footnote(area, "back", theme::FAINT);
    draw_front(surface, area, " ◀ front ");

    let mut pane = surface.within(framed(area));
    let name = |player| cut_middle(scene.game.name(player), NAME_WIDTH).into_owned();
    let mut line = Line::new(&pane, &scene.queue, scene.game.players.len(), name);
    let mut name_x = 1;
    match *scene.event {
        Event::Entered(player) => {
            let left = line.place(player, name(player), 0);
            name_x = left.label_x();
            line.move_up(left.width, ease(progress));
        }
        Event::Queued(_) => {
            let joining = line.places.last_mut()?;
            name_x = joining.label_x();
            // They are still on their way from the seat.
            joining.is_awaited = progress < 1.0;
        }
        _ => {}
    }
    line.draw(&mut pane);
    if matches!(scene.event, Event::Seated) {
        draw_sign(&mut pane);
    }
    if scene.queue.is_empty() {
        pane.centre(line.label_row(&pane), "First in, first out.", theme::FAINT);
    }
    Some(pane.on_screen(name_x, line.label_row(&pane)))
}

/// Draws what is left in the priority queue, and returns where the latest to leave it was.
pub fn draw_results(surface: &mut Surface, area: Rect, scene: &Scene, progress: f32) -> Option<Xy> {
    if framed(area).is_empty() {
        return None;
    }
    let standings = scene.standings();
    let left: Vec<_> = standings[scene.removed..].iter().map(|&(_, player)| player).collect();
    surface.pane(area, "Priority queue", &format!("{} left", left.len()));
    draw_front(surface, area, " ◀ remove ");

    let mut pane = surface.within(framed(area));
    let label = |player| {
        let standing = standings.iter().find(|&&(_, other)| other == player);
        let score = standing.map_or(0, |&(score, _)| score);
        format!("{} {score}", cut_middle(scene.game.name(player), NAME_WIDTH))
    };
    let mut line = Line::new(&pane, &left, standings.len(), label);
    if let Event::Removed { player, .. } = *scene.event {
        line.move_up(line.place(player, label(player), 0).width, ease(progress));
    }
    line.draw(&mut pane);
    if left.is_empty() {
        let sentence = "remove() has given them all, highest first.";
        pane.centre(line.label_row(&pane), sentence, theme::FAINT);
    }
    Some(pane.on_screen(1, line.label_row(&pane)))
}

/// The arcade's name, over the empty queue.
fn draw_sign(hall: &mut Surface) {
    // The last row is for names.
    let rows = hall.height - 1;
    if let Some(sign) = ROOMS.fitting("sign", hall.width, 2 * rows) {
        sign.show(hall, (hall.width - sign.width()) / 2, (rows - sign.rows()) / 2);
    }
}

/// In the lower border, at the end where players leave.
fn draw_front(surface: &mut Surface, area: Rect, text: &str) {
    let mut whole = surface.within(area);
    whole.part(1, whole.height - 1, whole.width - 2, 1).put(0, 0, text, theme::FAINT);
}
