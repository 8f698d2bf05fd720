//! The panes beside the puzzle: the level with its stars, and the goal.

use ratatui::layout::Rect;

use super::{Scene, stars};
use crate::dungeon::puzzle::board::NAMES;
use crate::dungeon::puzzle::catalogue::{LEVELS, Which};
use crate::scores::MOST_STARS;
use crate::text::count;
use crate::ui::{Sprite, Surface, inner, phase, prose_height, signed, theme};

#[rustfmt::skip]
const STAR: Sprite = Sprite::new(&[
    "...#...",
    "...#...",
    "#######",
    ".#####.",
    "..###..",
    ".##.##.",
    ".#...#.",
]);

/// Beside the goal: the moves, the par and the stars.
const TALLY_WIDTH: i32 = 9;

pub fn draw_level(surface: &mut Surface, area: Rect, scene: &Scene) {
    let attempt = scene.attempt;
    let puzzle = &attempt.puzzle;
    let title = match puzzle.which {
        Which::Level(number) => format!("Level {number} of {LEVELS}"),
        Which::Daily(date) => date.to_string(),
        Which::Random(seed) => format!("Seed {seed}"),
    };
    surface.pane(area, &title, "");
    if scene.best > 0 {
        surface.footnote(area, &format!("best {}", stars(scene.best)), theme::TEXT);
    }
    let mut pane = surface.within(inner(area));

    let terms = format!(
        "★★★ in {}, ★★ in {}. A hint costs a star.",
        count(puzzle.par(), "move"),
        attempt.near_par()
    );
    let verdict = match (attempt.moves.len() - puzzle.par().min(attempt.moves.len()), attempt.hints)
    {
        (0, 0) => "No solution is shorter.".into(),
        (0, hints) => format!("Par, with {}.", count(hints, "hint")),
        (over, _) => format!("It can be done in {over} fewer: r tries again."),
    };
    let onward = match puzzle.which {
        Which::Daily(_) => "Enter has an endless one, and g the levels.",
        _ => "Enter goes on, and g has the daily puzzle.",
    };
    let paragraphs = if attempt.is_solved() {
        [(puzzle.title, theme::STRONG), (&verdict, theme::TEXT), (onward, theme::FAINT)]
    } else {
        [(puzzle.title, theme::STRONG), (puzzle.tip, theme::TEXT), (&terms, theme::FAINT)]
    };

    let text_rows: i32 = paragraphs.iter().map(|(text, _)| prose_height(text, pane.width)).sum();
    let star = STAR.scaled_to((pane.width - 2) / 3, (pane.height - text_rows) / 2);
    let has_stars = text_rows + star.height() < pane.height;
    let star_rows = if has_stars { star.height() + 1 } else { 0 };
    let gap = i32::from(text_rows + star_rows + 2 <= pane.height);
    let mut whole = pane.middle(pane.width, star_rows + text_rows + 2 * gap);
    if has_stars {
        draw_stars(&mut whole, star, scene);
    }
    let mut y = star_rows;
    for (text, style) in paragraphs {
        y = whole.prose(y, text, style) + gap;
    }
}

/// Only those that can still be had, and faint until they are. After a win they light one by one.
fn draw_stars(surface: &mut Surface, star: Sprite, scene: &Scene) {
    let pitch = star.width() + 1;
    let left = (surface.width + 1 - signed(scene.attempt.stars()) * pitch) / 2;
    let lit = phase(scene.cheering, 0.0, 0.6) * MOST_STARS as f32;
    for nth in 0..scene.attempt.stars() {
        let is_won = scene.attempt.is_solved() && lit > nth as f32;
        let style = if is_won { theme::GOOD } else { theme::FAINT };
        star.draw(surface, left + signed(nth) * pitch, 0, style);
    }
}

pub fn draw_goal(surface: &mut Surface, area: Rect, scene: &Scene) {
    let attempt = scene.attempt;
    let target = attempt.puzzle.target;
    let side = signed(target.side());
    let mut pane = surface.pane(area, "Goal", "");
    let (width, height) = if pane.height >= 2 * side && pane.width >= 4 * side + TALLY_WIDTH + 2 {
        (4, 2)
    } else {
        (2, 1)
    };
    let mut room = pane.part(0, 0, pane.width - TALLY_WIDTH, pane.height);
    let mut map = room.middle(side * width - 1, side * height - height + 1);
    for (x, y) in target.cells() {
        let (initial, style) = match target.get((x, y)) {
            Some(kind) if width > 2 => (&NAMES[kind][..1], theme::identity(kind).bold().reversed()),
            Some(kind) => (&NAMES[kind][..1], theme::identity(kind).bold()),
            None => ("·", theme::FAINT),
        };
        let face = format!("{initial:^0$}", width as usize - 1);
        map.put(signed(x) * width, signed(y) * height, &face, style);
    }

    let lines = [
        (count(attempt.moves.len(), "move"), theme::STRONG),
        (format!("par {}", attempt.puzzle.par()), theme::TEXT),
        (stars(attempt.stars()), theme::TEXT),
    ];
    let top = ((pane.height - signed(lines.len())) / 2).max(0);
    for (y, (line, style)) in (top..).zip(lines) {
        pane.right(pane.width, y, &line, style);
    }
}
