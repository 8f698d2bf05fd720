//! The Dungeon pane. Cells shrink as the grid grows, and then the grid scrolls.

use ratatui::layout::Rect;

use super::portraits::portrait;
use super::{Travel, View};
use crate::dungeon::game::{Monster, MonsterGrid};
use crate::dungeon::scene::Scene;
use crate::structures::Direction;
use crate::text::first_cluster;
use crate::ui::{Surface, Xy, cells, ease, lerp, theme, width_of};

/// The columns that the row numbers need, with a space after them.
fn ruler_gap(grid: &MonsterGrid) -> i32 {
    width_of(&(grid.height() - 1).to_string()) + 1
}

#[derive(Default)]
pub struct Geometry {
    /// How many are in view.
    pub columns: usize,
    pub rows: usize,
    cell: Xy,
    /// Where the first cell goes, within the pane.
    corner: Xy,
}

impl Geometry {
    pub fn new(area: Rect, grid: &MonsterGrid, label_width: i32) -> Self {
        let columns = cells(grid.width());
        let rows = cells(grid.height());
        // The column numbers give way if that lets every row show.
        let ruler = (ruler_gap(grid), i32::from(i32::from(area.height) != rows && area.height > 1));
        let room = (i32::from(area.width) - ruler.0, i32::from(area.height) - ruler.1);
        let widest = room.0 / columns;
        let tallest = room.1 / rows;
        let cell = if widest / 2 * 2 >= label_width + 3 && tallest >= 3 {
            let height = tallest.min(12).min((widest / 2).max(3));
            // Even, so that the box, which is one narrower, has a middle column.
            (widest.min((height * 3).max(label_width + 7)) / 2 * 2, height)
        } else if widest >= 2 && tallest >= 1 {
            (widest.min(label_width + 5), tallest.min(2))
        } else {
            (label_width + 1, 1)
        };
        let shown = ((room.0 / cell.0).clamp(0, columns), (room.1 / cell.1).clamp(0, rows));
        let corner =
            (ruler.0 + (room.0 - shown.0 * cell.0) / 2, ruler.1 + (room.1 - shown.1 * cell.1) / 2);
        Self { columns: shown.0 as usize, rows: shown.1 as usize, cell, corner }
    }
}

pub fn draw(surface: &mut Surface, view: &View, scene: &Scene) {
    let grid = &*scene.grid;
    let Geometry { cell: (width, height), corner: (left, top), .. } = view.geometry;
    let columns = view.columns.visible();
    let rows = view.rows.visible();
    let mut pane =
        surface.pane(view.panes.grid, "Dungeon", &format!("{}×{}", grid.width(), grid.height()));

    let every = if width > width_of(&columns.end.to_string()) { 1 } else { 5 };
    for (place, x) in (0..).zip(columns.clone()).filter(|(_, x)| x % every == 0) {
        let number = x.to_string();
        pane.put(
            left + place * width + ((width - 1 - width_of(&number)) / 2).max(0),
            top - 1,
            &number,
            theme::FAINT,
        );
    }
    for (place, y) in (0..).zip(rows.clone()) {
        pane.right(left - 1, top + place * height + (height - 1) / 2, &y.to_string(), theme::FAINT);
    }

    let mut floor = pane.part(left, top, cells(columns.len()) * width, cells(rows.len()) * height);
    for y in (0..floor.height).step_by(height as usize) {
        for x in (0..floor.width).step_by(width as usize) {
            floor.repeat(x + (width - 2) / 2, y + (height - 1) / 2, 1, "·", theme::FAINT);
        }
    }
    draw_monsters(&mut floor, view, scene);

    if view.is_scrolling() && !columns.is_empty() && !rows.is_empty() {
        let in_view =
            format!("x {}–{} · y {}–{}", columns.start, columns.end - 1, rows.start, rows.end - 1);
        surface.scrollbar(view.panes.grid, &view.rows);
        surface.footnote(view.panes.grid, &in_view, theme::TEXT);
    }
}

fn draw_monsters(floor: &mut Surface, view: &View, scene: &Scene) {
    let grid = &*scene.grid;
    let (width, height) = view.geometry.cell;
    let t = ease(scene.progress);
    let first = (cells(view.columns.visible().start), cells(view.rows.visible().start));
    let at = |x: i32, y: i32| ((x - first.0) * width, (y - first.1) * height);
    let mut draw_between = |monster: &Monster, from: Xy, to: Xy| {
        let x = lerp(from.0, to.0, t);
        let y = lerp(from.1, to.1, t);
        if x > -width && x < floor.width && y > -height && y < floor.height {
            draw_monster(&mut floor.part(x, y, width - 1, height), monster, view.label_width);
        }
    };
    for (x, y, monster) in grid.items() {
        let x = cells(x);
        let y = cells(y);
        match &view.travel {
            Travel::Slide(direction) if t < 1.0 => {
                let (dx, dy) = match direction {
                    Direction::Up => (0, -1),
                    Direction::Left => (-1, 0),
                    Direction::Down => (0, 1),
                    Direction::Right => (1, 0),
                };
                draw_between(monster, at(x - dx, y - dy), at(x, y));
                // One that wraps is also seen to leave by the other edge.
                let came_from = (
                    (x - dx).rem_euclid(cells(grid.width())),
                    (y - dy).rem_euclid(cells(grid.height())),
                );
                if came_from != (x - dx, y - dy) {
                    draw_between(
                        monster,
                        at(came_from.0, came_from.1),
                        at(came_from.0 + dx, came_from.1 + dy),
                    );
                }
            }
            Travel::Flight(origins) => {
                let from = origins[monster.id].map_or(at(x, y), |(x, y)| at(cells(x), cells(y)));
                draw_between(monster, from, at(x, y));
            }
            _ => draw_between(monster, at(x, y), at(x, y)),
        }
    }
}

fn draw_monster(surface: &mut Surface, monster: &Monster, label_width: i32) {
    let style = theme::identity(monster.kind);
    let label = monster.label();
    if surface.height < 3 {
        let shown =
            if surface.width >= label_width { &label } else { first_cluster(&monster.name) };
        surface.centre(0, shown, style.bold());
        return;
    }
    surface.clear();
    surface.border(style);
    let mut inside = surface.part(1, 1, surface.width - 2, surface.height - 2);
    let picture = portrait(monster).scaled_to(inside.width, inside.height);
    if picture.width() <= inside.width && picture.height() <= inside.height {
        let x = (inside.width - picture.width()) / 2;
        let y = (inside.height - picture.height()) / 2;
        picture.draw(&mut inside, x, y, style);
        surface.centre(surface.height - 1, &format!(" {label} "), style.bold());
    } else {
        let named = inside.height >= 2 && inside.width >= 6;
        let y = (inside.height - 1 - i32::from(named)) / 2;
        inside.centre(y, &label, style.bold());
        inside.centre(y + 1, if named { &monster.name } else { "" }, style);
    }
}
