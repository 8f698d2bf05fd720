//! The Puzzle pane: the lairs, the monsters on them, and the keys round the mark.

use ratatui::style::Style;
use ratatui::widgets::{Block, BorderType};

use super::{Scene, View, stars};
use crate::dungeon::keys::letter_for;
use crate::dungeon::puzzle::board::{Board, Cell, NAMES};
use crate::dungeon::view::{colour, identity_of, offset, pave, portrait};
use crate::structures::{Direction, Position};
use crate::text::count;
use crate::ui::art::{Canvas, DUNGEON};
use crate::ui::{Surface, Xy, confetti, ease, framed, inner, lerp, signed, theme, width_of};

pub fn draw(surface: &mut Surface, view: &View, scene: &Scene) {
    let attempt = scene.attempt;
    // The keys of the first column may stand where the title would.
    if scene.mark.0 == 0 && view.corner.1 <= i32::from(view.grid.y) + 1 {
        surface.within(view.grid).border(theme::FAINT);
    } else {
        surface.pane(view.grid, "Puzzle", "");
    }
    let (width, height) = view.cell;
    let mut pane = surface.within(view.grid);
    let origin = pane.on_screen(0, 0);
    let in_pane = |(x, y): Xy| (x - origin.0, y - origin.1);

    let (left, top) = in_pane(view.corner);
    if view.is_paved() {
        let mut within_border = pane.within(framed(view.grid));
        let mut wall = Canvas::over(&within_border);
        wall.tile_across(DUNGEON.sprite("bricks"), 0..wall.height);
        wall.show(&mut within_border);
    }
    let mut floor = pane.part(left, top, view.side * width, view.side * height);
    if view.is_paved() {
        draw_stones(&mut floor, view, scene);
    }
    for cell in attempt.board.cells() {
        let mut ground = floor.part(signed(cell.0) * width, signed(cell.1) * height, width, height);
        if view.is_paved() {
            draw_lair(&mut ground, scene, cell);
        } else {
            draw_lair_in_letters(&mut ground, scene, cell);
        }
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
        let tally =
            format!("{}, fewest {}", count(attempt.moves.len(), "move"), attempt.puzzle.par());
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

/// The floor, lit along the row and the column that will slide, with a frame in its monster's
/// colour round each lair.
fn draw_stones(floor: &mut Surface, view: &View, scene: &Scene) {
    let target = scene.attempt.puzzle.target;
    let (width, height) = (view.cell.0, 2 * view.cell.1);
    let mut canvas = Canvas::over(floor);
    pave(&mut canvas, view.cell);
    for cell in target.cells() {
        let (left, top) = (signed(cell.0) * width, signed(cell.1) * height);
        let (right, bottom) = (left + width - 1, top + height - 1);
        if scene.arrow_at(cell).is_some() {
            canvas.tile(DUNGEON.sprite("lit-stone"), left..right, top..bottom);
        }
        // The mark has a frame of its own.
        let Some(kind) = target.get(cell).filter(|_| !scene.is_marked(cell)) else { continue };
        let frame = DUNGEON.sprite("lair").with_identity(identity_of(kind));
        for y in [top + 1, bottom - 1] {
            canvas.tile(frame, left..right, y..y + 1);
        }
        for x in [left, right - 1] {
            canvas.tile(frame, x..x + 1, top + 1..bottom);
        }
    }
    canvas.show(floor);
}

/// A lair's name, the mark, and the way that the cell will slide.
fn draw_lair(ground: &mut Surface, scene: &Scene, cell: Cell) {
    if scene.is_marked(cell) {
        let frame = Block::bordered().border_type(BorderType::Thick);
        ground.render(frame.border_style(Style::reset().patch(theme::STRONG)));
    } else if let Some(arrow) = scene.arrow_at(cell) {
        ground.put(ground.width - 2, 1, arrow, theme::MARKED);
    }
    let Some(kind) = scene.attempt.puzzle.target.get(cell) else { return };
    let name = NAMES[kind];
    // A bare name would be read as that of the monster who happens to stand there.
    let is_home = scene.attempt.board.get(cell) == Some(kind);
    let (long, short) = if is_home { ("✓ ", "✓") } else { ("for ", "→") };
    // All lairs are labelled alike, so the longest name decides.
    let has_room = NAMES.iter().all(|name| width_of(long) + width_of(name) < ground.width);
    let label = if has_room { long } else { short };
    ground.part(0, 0, ground.width - 1, 1).centre(
        0,
        &format!("{label}{name}"),
        colour(kind).bold(),
    );
    if scene.attempt.board.get(cell).is_none() {
        ground.centre(ground.height / 2, "lair", theme::TEXT);
    }
}

/// Such as `↔D[V]`, in which the monster's letter is drawn later.
fn draw_lair_in_letters(ground: &mut Surface, scene: &Scene, cell: Cell) {
    let y = (ground.height - 1) / 2;
    let sign = if scene.is_marked(cell) { Some("▸") } else { scene.arrow_at(cell) };
    ground.put(0, y, sign.unwrap_or(" "), theme::ACCENT);
    ground.put(1, y, "·", theme::FAINT);
    if let Some(kind) = scene.attempt.puzzle.target.get(cell) {
        ground.put(2, y, &format!("[{}]", &NAMES[kind][..1]), colour(kind));
    }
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
            draw_monster(&mut floor.part(x * width, y * height, width, height), view, kind);
            continue;
        };
        let (across, down) = offset(slide.direction);
        let (from_x, from_y) = Board::opposite(slide).carry(cell, board.side());
        let t = ease(progress);
        // One that wraps is seen to leave by one edge as it enters by the other.
        for (x, y) in [(x - across, y - down), (signed(from_x), signed(from_y))] {
            let x = lerp(x * width, (x + across) * width, t);
            let y = lerp(y * height, (y + down) * height, t);
            draw_monster(&mut floor.part(x, y, width, height), view, kind);
        }
    }
}

fn draw_monster(cell: &mut Surface, view: &View, kind: usize) {
    let (name, plate) = (NAMES[kind], colour(kind).bold().reversed());
    let picture = portrait(name, kind, cell.width - 3, cell.height - 1);
    let Some(picture) = picture.filter(|_| view.is_paved()) else {
        cell.put(1, (cell.height - 1) / 2, &name[..1], plate);
        return;
    };
    // The first row is the lair's.
    let (x, y) = ((cell.width - 1 - picture.width()) / 2, (cell.height + 1 - picture.rows()) / 2);
    picture.show(cell, x, y);
    cell.put(x + picture.width(), y + picture.rows() - 1, &name[..1], plate);
}
