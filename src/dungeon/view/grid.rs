//! The Dungeon pane. Cells shrink as the grid grows, and then the grid scrolls.

use ratatui::layout::Rect;

use super::{Travel, View, colour, offset, pave, portrait};
use crate::dungeon::game::{Monster, MonsterGrid};
use crate::dungeon::scene::Scene;
use crate::text::first_cluster;
use crate::ui::art::Canvas;
use crate::ui::{Surface, Xy, ease, lerp, signed, theme, width_of};

/// From this height on, a cell is a flagstone.
const STONE_HEIGHT: i32 = 3;
/// From this height on, a monster's label is below its portrait, and not beside it.
const LABEL_BELOW_FROM: i32 = 5;
const TALLEST_CELL: i32 = 18;
/// In columns, round a label.
const LEAST_PADDING_ON_STONE: i32 = 3;
const PREFERRED_PADDING_ON_STONE: i32 = 9;
const PREFERRED_PADDING: i32 = 5;
/// Where cells are too narrow for every column's number, one in this many has it.
const COLUMNS_PER_NUMBER: usize = 5;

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
        let columns = signed(grid.width());
        let rows = signed(grid.height());
        let ruler_width = width_of(&(rows - 1).to_string()) + 1;
        // The column numbers give way if that lets every row show.
        let ruler_height = i32::from(i32::from(area.height) != rows && area.height > 1);
        let room_across = i32::from(area.width) - ruler_width;
        let room_down = i32::from(area.height) - ruler_height;

        let (width, height) = cell_size(room_across / columns, room_down / rows, label_width);
        let shown_columns = (room_across / width).clamp(0, columns);
        let shown_rows = (room_down / height).clamp(0, rows);
        let left = ruler_width + (room_across - shown_columns * width) / 2;
        let top = ruler_height + (room_down - shown_rows * height) / 2;
        Self {
            columns: shown_columns as usize,
            rows: shown_rows as usize,
            cell: (width, height),
            corner: (left, top),
        }
    }
}

/// The best size within these limits, or else the least that shows a label.
fn cell_size(widest: i32, tallest: i32, label_width: i32) -> Xy {
    if widest >= label_width + LEAST_PADDING_ON_STONE && tallest >= STONE_HEIGHT {
        let height = tallest.min(TALLEST_CELL).min((widest / 2).max(STONE_HEIGHT));
        (widest.min((height * 6).max(label_width + PREFERRED_PADDING_ON_STONE)), height)
    } else if widest >= 2 && tallest >= 1 {
        (widest.min(label_width + PREFERRED_PADDING), tallest.min(STONE_HEIGHT - 1))
    } else {
        (label_width + 1, 1)
    }
}

pub fn draw(surface: &mut Surface, view: &View, scene: &Scene) {
    let grid = &*scene.grid;
    let Geometry { cell: (width, height), corner: (left, top), .. } = view.geometry;
    let columns = view.columns.visible();
    let rows = view.rows.visible();
    let mut pane =
        surface.pane(view.panes.grid, "Dungeon", &format!("{}×{}", grid.width(), grid.height()));

    let every = if width > width_of(&columns.end.to_string()) { 1 } else { COLUMNS_PER_NUMBER };
    for (place, x) in (0..).zip(columns.clone()).filter(|(_, x)| x % every == 0) {
        let number = x.to_string();
        let indent = ((width - 1 - width_of(&number)) / 2).max(0);
        pane.put(left + place * width + indent, top - 1, &number, theme::FAINT);
    }
    for (place, y) in (0..).zip(rows.clone()) {
        pane.right(left - 1, top + place * height + (height - 1) / 2, &y.to_string(), theme::FAINT);
    }

    let mut floor =
        pane.part(left, top, signed(columns.len()) * width, signed(rows.len()) * height);
    if height >= STONE_HEIGHT {
        let mut canvas = Canvas::over(&floor);
        pave(&mut canvas, (width, height));
        canvas.show(&mut floor);
    } else {
        for y in (0..floor.height).step_by(height as usize) {
            for x in (0..floor.width).step_by(width as usize) {
                floor.repeat(x + (width - 2) / 2, y, 1, "·", theme::FAINT);
            }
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
    let first = (signed(view.columns.visible().start), signed(view.rows.visible().start));
    let at = |x: i32, y: i32| ((x - first.0) * width, (y - first.1) * height);
    let mut draw_between = |monster: &Monster, from: Xy, to: Xy| {
        let x = lerp(from.0, to.0, t);
        let y = lerp(from.1, to.1, t);
        if x > -width && x < floor.width && y > -height && y < floor.height {
            draw_monster(&mut floor.part(x, y, width - 1, height), monster, view.label_width);
        }
    };
    for (x, y, monster) in grid.items() {
        let x = signed(x);
        let y = signed(y);
        match &view.travel {
            Travel::Slide(direction) if t < 1.0 => {
                let (dx, dy) = offset(*direction);
                draw_between(monster, at(x - dx, y - dy), at(x, y));
                // One that wraps is also seen to leave by the other edge.
                let from_x = (x - dx).rem_euclid(signed(grid.width()));
                let from_y = (y - dy).rem_euclid(signed(grid.height()));
                if (from_x, from_y) != (x - dx, y - dy) {
                    draw_between(monster, at(from_x, from_y), at(from_x + dx, from_y + dy));
                }
            }
            Travel::Flight(origins) => {
                let from = origins[monster.id].map_or(at(x, y), |(x, y)| at(x.into(), y.into()));
                draw_between(monster, from, at(x, y));
            }
            _ => draw_between(monster, at(x, y), at(x, y)),
        }
    }
}

fn draw_monster(surface: &mut Surface, monster: &Monster, label_width: i32) {
    let style = colour(monster.kind);
    let label = monster.label();
    if surface.height < STONE_HEIGHT {
        let shown =
            if surface.width >= label_width { &label } else { first_cluster(&monster.name) };
        surface.centre(0, shown, style.bold());
        return;
    }
    let plate = style.bold().reversed();
    let (width, bottom) = (surface.width, surface.height - 1);
    let picture_within = |columns, rows| portrait(&monster.name, monster.kind, columns, rows);
    if surface.height >= LABEL_BELOW_FROM
        && let Some(picture) = picture_within(width, bottom)
    {
        picture.show(surface, (width - picture.width()) / 2, bottom - picture.rows());
        let with_name = format!(" {label} {} ", monster.name);
        let shown = if width_of(&with_name) <= width { with_name } else { format!(" {label} ") };
        surface.centre(bottom, &shown, plate);
    } else if let Some(picture) = picture_within(width, surface.height) {
        // The label may cover a corner of the picture.
        let left = ((width - picture.width() - label_width) / 2).max(0);
        picture.show(surface, left, (surface.height - picture.rows()) / 2);
        surface.put((left + picture.width()).min(width - width_of(&label)), bottom, &label, plate);
    } else {
        surface.centre(bottom / 2, &format!(" {label} "), plate);
    }
}
