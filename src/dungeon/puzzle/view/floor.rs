//! The Puzzle pane: the lairs, the monsters on them, and the keys round the mark.

use ratatui::style::Style;
use ratatui::widgets::{Block, BorderType};

use super::{FRAMED_FROM, Scene, View, stars};
use crate::dungeon::keys::letter_for;
use crate::dungeon::puzzle::board::{Board, Cell, NAMES};
use crate::dungeon::view::{colour, identity_of, offset, pave, portrait};
use crate::structures::{Direction, Position};
use crate::text::count;
use crate::ui::art::{Canvas, DUNGEON};
use crate::ui::{Surface, Xy, confetti, ease, inner, lerp, signed, theme, width_of};

/// A narrower cell has initials.
const NAMES_FROM: i32 = 10;
/// From this height on, a cell is a flagstone, and has room for a portrait.
const PAVED_FROM: i32 = 4;

pub fn draw(surface: &mut Surface, view: &View, scene: &Scene) {
    let attempt = scene.attempt;
    surface.pane(view.grid, "Puzzle", "");
    let (width, height) = view.cell;
    let mut pane = surface.within(view.grid);
    let origin = pane.on_screen(0, 0);
    let in_pane = |(x, y): Xy| (x - origin.0, y - origin.1);

    // The keys may stand on the pane's border, but the cells may not.
    let mut within_border = pane.part(1, 1, pane.width - 2, pane.height - 2);
    let (left, top) = in_pane(view.corner);
    if height >= PAVED_FROM {
        let mut wall = Canvas::over(&within_border);
        wall.band(DUNGEON.sprite("bricks"), 0..wall.height);
        wall.show(&mut within_border);
    }
    let mut floor = within_border.part(left - 1, top - 1, view.side * width, view.side * height);
    if height >= PAVED_FROM {
        draw_stones(&mut floor, view, scene);
    }
    for cell in attempt.board.cells() {
        let mut ground = floor.part(signed(cell.0) * width, signed(cell.1) * height, width, height);
        draw_ground(&mut ground, scene, cell);
    }
    draw_monsters(&mut floor, view, scene);

    if attempt.is_solved() {
        pane.centre(0, &format!(" {} Solved! ", stars(attempt.stars())), theme::GOLD);
        if scene.cheering < 1.0 {
            confetti(&mut pane.within(inner(view.grid)), scene.cheering);
        }
    } else {
        for (direction, place) in view.keys(scene.mark) {
            let (x, y) = in_pane(place);
            pane.put(x, y, &key_face(direction), theme::STRONG);
        }
    }
    if view.goal.is_empty() {
        let tally = format!("{}/{}", attempt.moves.len(), count(attempt.puzzle.par(), "move"));
        surface.footnote(view.grid, &tally, theme::TEXT);
    }
}

/// With an arrowhead and no colour, so that it cannot be taken for a monster.
fn key_face(direction: Direction) -> String {
    let letter = letter_for(direction).to_ascii_uppercase();
    match direction {
        Direction::Up => format!("▲ {letter}"),
        Direction::Left => format!("◀ {letter}"),
        Direction::Down => format!("▼ {letter}"),
        Direction::Right => format!("{letter} ▶"),
    }
}

/// The floor, with a frame in its monster's colour round each lair.
fn draw_stones(floor: &mut Surface, view: &View, scene: &Scene) {
    let target = scene.attempt.puzzle.target;
    let (width, height) = (view.cell.0, 2 * view.cell.1);
    let mut canvas = Canvas::over(floor);
    pave(&mut canvas, view.cell);
    for cell in target.cells() {
        // The mark has a frame of its own.
        let is_marked = cell == scene.mark && !scene.attempt.is_solved();
        let Some(kind) = target.get(cell).filter(|_| !is_marked) else { continue };
        let frame = DUNGEON.sprite("lair").worn_by(identity_of(kind));
        let (left, top) = (signed(cell.0) * width, signed(cell.1) * height);
        let (right, bottom) = (left + width - 1, top + height - 1);
        for y in [top + 1, bottom - 1] {
            canvas.tile(frame, left..right, y..y + 1);
        }
        for x in [left, right - 1] {
            canvas.tile(frame, x..x + 1, top + 1..bottom);
        }
    }
    canvas.show(floor);
}

/// A lair's name, and the mark.
fn draw_ground(ground: &mut Surface, scene: &Scene, cell: Cell) {
    let attempt = scene.attempt;
    let lair = attempt.puzzle.target.get(cell);
    let is_marked = cell == scene.mark && !attempt.is_solved();
    let style = lair.map_or(theme::TEXT, colour);
    if ground.height < FRAMED_FROM {
        let face =
            lair.map_or(" · ".into(), |kind| format!("[{}]", NAMES[kind][..1].to_lowercase()));
        let x = ground.centre(0, &face, if lair.is_some() { style } else { theme::FAINT });
        if is_marked {
            ground.put(x - 1, 0, "▸", theme::STRONG);
            ground.put(x + width_of(&face), 0, "◂", theme::STRONG);
        }
        return;
    }

    if is_marked {
        let frame = Block::bordered().border_type(BorderType::Thick);
        ground.render(frame.border_style(Style::reset().patch(theme::STRONG)));
    } else if ground.height < PAVED_FROM && lair.is_some() {
        ground.border(style);
    }
    let Some(kind) = lair else {
        if ground.height < PAVED_FROM {
            ground.centre(ground.height / 2, "·", theme::FAINT);
        }
        return;
    };
    ground.centre(
        0,
        &lair_label(kind, attempt.board.get(cell) == lair, ground.width),
        style.bold(),
    );
    if attempt.board.get(cell).is_none() {
        ground.centre(ground.height / 2, "lair", theme::TEXT);
    }
}

/// A bare name would be read as that of the monster who happens to stand there.
fn lair_label(kind: usize, is_home: bool, width: i32) -> String {
    let name = NAMES[kind];
    let (long, short) = if is_home { ("✓ ", "✓") } else { ("for ", "→") };
    let fitting = [format!(" {long}{name} "), format!("{long}{name}"), format!("{short}{name}")]
        .into_iter()
        .find(|label| width >= NAMES_FROM && width_of(label) < width);
    fitting.unwrap_or_else(|| format!("{short}{} ", &name[..1]))
}

fn draw_monsters(floor: &mut Surface, view: &View, scene: &Scene) {
    let board = scene.attempt.board;
    let (width, height) = view.cell;
    for cell in board.cells() {
        let Some(kind) = board.get(cell) else { continue };
        let (x, y) = (signed(cell.0), signed(cell.1));
        let Some((slide, progress)) =
            scene.sliding.filter(|&(slide, progress)| slide.moves(cell) && progress < 1.0)
        else {
            draw_monster(&mut floor.part(x * width, y * height, width, height), kind);
            continue;
        };
        let (across, down) = offset(slide.direction);
        let (from_x, from_y) = Board::opposite(slide).carry(cell, board.side());
        let t = ease(progress);
        // One that wraps is seen to leave by one edge as it enters by the other.
        for (x, y) in [(x - across, y - down), (signed(from_x), signed(from_y))] {
            let x = lerp(x * width, (x + across) * width, t);
            let y = lerp(y * height, (y + down) * height, t);
            draw_monster(&mut floor.part(x, y, width, height), kind);
        }
    }
}

fn draw_monster(cell: &mut Surface, kind: usize) {
    let style = colour(kind);
    let name = NAMES[kind];
    if cell.height < FRAMED_FROM {
        cell.centre(0, &name[..1], style.bold().reversed());
        return;
    }
    let plate = style.bold().reversed();
    // The first row is the lair's.
    let mut inside = cell.part(1, 1, cell.width - 2, cell.height - 1);
    let Some(picture) = portrait(name, kind, inside.width - 1, inside.height) else {
        let shown = if inside.width >= NAMES_FROM - 2 { name } else { &name[..1] };
        inside.repeat(0, 0, inside.width, " ", plate);
        inside.centre(0, shown, plate);
        return;
    };
    let (x, y) = ((inside.width - picture.width()) / 2, (inside.height - picture.rows()) / 2);
    picture.show(&mut inside, x, y);
    inside.put(x + picture.width(), y + picture.rows() - 1, &name[..1], plate);
}
