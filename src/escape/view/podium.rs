//! The end of the game: results leave the priority queue, and the top three take the podium.

use ratatui::layout::Rect;

use super::NAME_WIDTH;
use super::figures::{CHEERING, DIGITS, STANDING};
use crate::escape::game::Event;
use crate::escape::scene::Scene;
use crate::text::cut;
use crate::ui::{Surface, Xy, cells, confetti, theme, width_of};

/// From left to right: second, first, third.
const PLACES: [usize; 3] = [1, 0, 2];

/// Returns where the name of whoever is on their way to the podium goes.
pub fn draw(surface: &mut Surface, area: Rect, scene: &Scene, progress: f32) -> Option<Xy> {
    let mut pane = surface.pane(area, "Podium", "");
    if pane.area().is_empty() {
        return None;
    }
    if matches!(scene.event, Event::Finished) {
        confetti(&mut pane, progress);
    }
    let standings = scene.standings();
    let width = (pane.width / 3).min(24);
    let [standing, cheering] =
        [STANDING, CHEERING].map(|pose| pose.scaled_to(width - 2, pane.height * 2 / 5));
    let figure_height = if pane.height >= 12 { standing.height() } else { 0 };
    let tallest = (pane.height - figure_height - 1).clamp(3, (pane.height / 2).max(4));

    let height_of = |place: usize| (tallest - cells(place) * ((tallest + 1) / 4)).max(1);
    let large = height_of(2) >= 7 && width >= 20;

    let mut arriving = None;
    for (column, place) in (0..).zip(PLACES) {
        let height = height_of(place);
        let mut stand =
            pane.part((pane.width - 3 * width) / 2 + column * width, 0, width, pane.height);
        let top = stand.height - height;
        draw_block(&mut stand.part(0, top, width, height), place, large);

        let Some(&(score, player)) = standings.get(place).filter(|_| place < scene.removed) else {
            continue;
        };
        let name = scene.game.name(player);
        let style = theme::identity(player);
        let label = if width_of(name) + 6 <= width {
            format!(" {name} {score} ")
        } else {
            cut(name, (width - 1).max(1) as usize).into()
        };
        let label_y = top - figure_height - 1;
        if place + 1 == scene.removed
            && matches!(scene.event, Event::Removed { .. })
            && progress < 1.0
        {
            arriving = Some(stand.on_screen((width - width_of(&label)) / 2 + 1, label_y));
            continue;
        }
        stand.centre(label_y, &label, style.bold());
        let pose = if place == 0 { cheering } else { standing };
        let mut spot = stand.part(
            (width - pose.width()) / 2,
            top - figure_height,
            pose.width(),
            figure_height,
        );
        spot.clear();
        pose.draw(&mut spot, 0, 0, style);
    }
    arriving
}

fn draw_block(surface: &mut Surface, place: usize, large: bool) {
    let number = DIGITS[place + 1].scaled_to(surface.width - 4, 5);

    surface.clear();
    surface.border(theme::TEXT);
    if large {
        number.draw(
            surface,
            (surface.width - number.width()) / 2,
            (surface.height - number.height()) / 2,
            theme::FAINT,
        );
    }
    let (label, style) = [
        (if surface.width > 10 { " ★ 1st ★ " } else { " 1st " }, theme::GOLD),
        (" 2nd ", theme::STRONG),
        (" 3rd ", theme::STRONG),
    ][place];
    surface.centre(if large { 0 } else { (surface.height - 1) / 2 }, label, style);
}

/// Draws what is left in the priority queue, and returns where the latest to leave it was.
pub fn draw_results(surface: &mut Surface, area: Rect, scene: &Scene) -> Option<Xy> {
    let standings = scene.standings();
    let left = &standings[scene.removed..];
    let mut pane = surface.pane(area, "Priority queue", &format!("{} left", left.len()));
    if pane.area().is_empty() {
        return None;
    }
    let mut end = pane.width;
    if left.is_empty() {
        pane.prose(
            0,
            "Empty: remove() has given every result, from the highest to the lowest.",
            theme::FAINT,
        );
    } else {
        end = pane.right(end, 0, "▶ remove", theme::FAINT) - 1;
    }
    for &(score, player) in left {
        let name = cut(scene.game.name(player), NAME_WIDTH);
        let width = width_of(&name).max(3);
        if end - width < 2 {
            pane.put(0, 0, "…", theme::FAINT);
            break;
        }
        pane.put(end - width, 0, &name, theme::identity(player).bold());
        pane.put(end - width, 1, &score.to_string(), theme::TEXT);
        end -= width + 2;
    }
    Some(pane.on_screen(pane.width - 8, 0))
}
