//! The end of the game: results leave the priority queue, and the top three take the podium.

use ratatui::layout::Rect;

use super::NAME_WIDTH;
use super::figures::{CHEERING, DIGITS, STANDING};
use crate::escape::game::Event;
use crate::escape::scene::Scene;
use crate::text::cut;
use crate::ui::{Surface, Xy, confetti, signed, theme, width_of};

/// From left to right: second, first, third.
const PLACES: [usize; 3] = [1, 0, 2];
const EXIT: &str = "▶ remove";
const WIDEST_BLOCK: i32 = 24;
/// The winner's block is at least this high.
const LOWEST_FIRST_BLOCK: i32 = 3;
/// From this height on, figures stand on the blocks.
const FIGURES_FROM: i32 = 12;
/// If every block is this large, each has its number in large type.
const NUMBERED_BLOCK_WIDTH: i32 = 20;
const NUMBERED_BLOCK_HEIGHT: i32 = 7;
/// The cells that a score takes, at most.
const SCORE_WIDTH: i32 = 3;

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
    let width = (pane.width / 3).min(WIDEST_BLOCK);
    let [standing, cheering] =
        [STANDING, CHEERING].map(|pose| pose.scaled_to(width - 2, pane.height * 2 / 5));
    let figure_height = if pane.height >= FIGURES_FROM { standing.height() } else { 0 };
    let half_height = (pane.height / 2).max(LOWEST_FIRST_BLOCK + 1);
    let tallest = (pane.height - figure_height - 1).clamp(LOWEST_FIRST_BLOCK, half_height);

    let step_down = (tallest + 1) / 4;
    let height_of = |place: usize| (tallest - signed(place) * step_down).max(1);
    let is_numbered = height_of(2) >= NUMBERED_BLOCK_HEIGHT && width >= NUMBERED_BLOCK_WIDTH;

    let mut arriving = None;
    for (column, place) in (0..).zip(PLACES) {
        let height = height_of(place);
        let mut stand =
            pane.part((pane.width - 3 * width) / 2 + column * width, 0, width, pane.height);
        let top = stand.height - height;
        let mut block = stand.part(0, top, width, height);
        block.clear();
        block.border(theme::TEXT);
        if is_numbered {
            draw_number(&mut block, place);
        }
        draw_ordinal(&mut block, if is_numbered { 0 } else { (height - 1) / 2 }, place);

        let Some(&(score, player)) = standings.get(place).filter(|_| place < scene.removed) else {
            continue;
        };
        let name = scene.game.name(player);
        let style = theme::identity(player);
        let label = if width_of(&format!(" {name}  ")) + SCORE_WIDTH <= width {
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

fn draw_number(block: &mut Surface, place: usize) {
    let number = DIGITS[place + 1].scaled_to(block.width - 4, NUMBERED_BLOCK_HEIGHT - 2);
    number.draw(&mut block.middle(number.width(), number.height()), 0, 0, theme::FAINT);
}

fn draw_ordinal(block: &mut Surface, y: i32, place: usize) {
    const STARRED: &str = " ★ 1st ★ ";
    let (label, style) = match place {
        0 if block.width - 2 >= width_of(STARRED) => (STARRED, theme::GOLD),
        0 => (" 1st ", theme::GOLD),
        1 => (" 2nd ", theme::STRONG),
        _ => (" 3rd ", theme::STRONG),
    };
    block.centre(y, label, style);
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
        end = pane.right(end, 0, EXIT, theme::FAINT) - 1;
    }
    for &(score, player) in left {
        let name = cut(scene.game.name(player), NAME_WIDTH);
        let width = width_of(&name).max(SCORE_WIDTH);
        if end - width < 2 {
            pane.put(0, 0, "…", theme::FAINT);
            break;
        }
        pane.put(end - width, 0, &name, theme::identity(player).bold());
        pane.put(end - width, 1, &score.to_string(), theme::TEXT);
        end -= width + 2;
    }
    Some(pane.on_screen(pane.width - width_of(EXIT), 0))
}
