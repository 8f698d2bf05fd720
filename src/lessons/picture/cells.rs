//! A two-dimensional array, for shifts and shuffles.

use std::ops::Range;

use super::Spot;
use crate::lessons::{ItemId, Labels};
use crate::structures::{Grid, Line};
use crate::ui::{Scroll, Surface, Xy, ease, lerp, signed, theme, width_of};

const WIDEST_CELL: i32 = 12;
/// A cell of this height has a border.
const BOXED_HEIGHT: i32 = 3;
/// A number above a label.
const NUMBERED_HEIGHT: i32 = 2;
const SAVED_HEADING: &str = "saved";

/// A column and a row of the array.
type Cell = (usize, usize);

/// The content of a cell, on its way to another.
#[derive(Clone, Copy)]
pub struct Move {
    pub from: Cell,
    pub to: Cell,
}

/// A row or column that has been put aside. It is pictured as one more, past the last.
#[derive(Clone)]
pub struct Saved {
    pub line: Line,
    pub items: Vec<Option<ItemId>>,
}

#[derive(Clone)]
pub struct Cells {
    pub grid: Grid<ItemId>,
    pub labels: Labels,
    pub saved: Option<Saved>,
    /// The window follows the first of these.
    pub moves: Vec<Move>,
    pub numbering: Numbering,
    /// If there is one, the window follows this cell instead.
    pub focus: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Numbering {
    /// The rows and columns show their indexes.
    Lines,
    /// Each cell shows its number, counted row after row. Those from `settled_from` on are ticked.
    Cells { settled_from: usize },
}

/// The cells that are in view, and where they go.
struct Window {
    columns: Range<usize>,
    rows: Range<usize>,
    cell_width: i32,
    cell_height: i32,
    left: i32,
    top: i32,
}

impl Window {
    /// From the corner of the first cell in view.
    fn corner_of(&self, (x, y): Cell) -> Xy {
        let across = signed(x) - signed(self.columns.start);
        let down = signed(y) - signed(self.rows.start);
        (across * self.cell_width, down * self.cell_height)
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.rows.clone().flat_map(|y| self.columns.clone().map(move |x| (x, y)))
    }
}

impl Cells {
    pub fn new(grid: Grid<ItemId>, labels: &Labels) -> Self {
        Self {
            grid,
            labels: labels.clone(),
            saved: None,
            moves: Vec::new(),
            numbering: Numbering::Lines,
            focus: None,
        }
    }

    pub fn draw(&self, surface: &mut Surface, progress: f32) {
        let window = self.window(surface.width, surface.height);
        if self.numbering == Numbering::Lines {
            self.draw_indexes(surface, &window);
        }
        let width = signed(window.columns.len()) * window.cell_width;
        let height = signed(window.rows.len()) * window.cell_height;
        let mut floor = surface.part(window.left, window.top, width, height);
        for cell in window.cells() {
            let (x, y) = window.corner_of(cell);
            self.draw_slot(&mut floor.part(x, y, window.cell_width - 1, window.cell_height), cell);
        }
        // After every slot, so that those in motion pass in front.
        for cell in window.cells() {
            self.draw_item(&mut floor, &window, cell, ease(progress));
        }
    }

    /// A cell's id is its number, counted row after row.
    pub fn spots(&self, width: i32, height: i32) -> Vec<Spot> {
        let window = self.window(width, height);
        let spot = |cell: Cell| {
            let (x, y) = window.corner_of(cell);
            Spot {
                id: cell.1 * self.grid.width() + cell.0,
                columns: window.left + x..window.left + x + window.cell_width - 1,
                rows: window.top + y..window.top + y + window.cell_height,
                label_row: window.top + y + self.label_row(window.cell_height),
            }
        };
        window.cells().map(spot).collect()
    }

    fn saved_line(&self) -> Option<Line> {
        self.saved.as_ref().map(|saved| saved.line)
    }

    fn item(&self, (x, y): Cell) -> Option<ItemId> {
        match &self.saved {
            Some(saved) if saved.line == Line::Row(y) => *saved.items.get(x)?,
            Some(saved) if saved.line == Line::Column(x) => *saved.items.get(y)?,
            _ => self.grid.get(x, y).copied(),
        }
    }

    fn move_to(&self, cell: Cell) -> Option<&Move> {
        self.moves.iter().find(|moving| moving.to == cell)
    }

    fn window(&self, width: i32, height: i32) -> Window {
        let has_saved_row = matches!(self.saved_line(), Some(Line::Row(_)));
        let has_saved_column = matches!(self.saved_line(), Some(Line::Column(_)));
        let columns = self.grid.width() + usize::from(has_saved_column);
        let rows = self.grid.height() + usize::from(has_saved_row);

        let mut narrowest = signed(self.labels.widest()) + 3;
        let mut lowest = 1;
        let mut index_columns = 0;
        let mut index_rows = 0;
        if self.numbering != Numbering::Lines {
            narrowest = narrowest.max(width_of(&format!(" {} ✓ ", columns * rows - 1)));
            lowest = NUMBERED_HEIGHT;
        } else {
            let longest = if has_saved_row { SAVED_HEADING.into() } else { format!("[{rows}]") };
            index_columns = width_of(&longest) + 1;
            index_rows = 1;
        }

        let room_across = (width - index_columns).max(0);
        let room_down = (height - index_rows).max(0);
        let cell_width = (room_across / signed(columns)).min(WIDEST_CELL).max(narrowest);
        let cell_height = (room_down / signed(rows)).clamp(lowest, BOXED_HEIGHT);
        let focus = self.focus.map(|cell| (cell % self.grid.width(), cell / self.grid.width()));
        let (x, y) = focus.or(self.moves.first().map(|moving| moving.to)).unwrap_or((0, 0));
        let columns = Scroll::around(x, columns, (room_across / cell_width) as usize).visible();
        let rows = Scroll::around(y, rows, (room_down / cell_height) as usize).visible();
        Window {
            left: index_columns + (room_across - signed(columns.len()) * cell_width) / 2,
            top: index_rows + (room_down - signed(rows.len()) * cell_height) / 2,
            columns,
            rows,
            cell_width,
            cell_height,
        }
    }

    fn draw_indexes(&self, surface: &mut Surface, window: &Window) {
        let heading = |line: Line, index: usize| {
            if self.saved_line() == Some(line) {
                (SAVED_HEADING.to_owned(), theme::ACCENT)
            } else {
                (format!("[{index}]"), theme::FAINT)
            }
        };
        for x in window.columns.clone() {
            let (text, style) = heading(Line::Column(x), x);
            let left = window.left + window.corner_of((x, 0)).0;
            surface.part(left, window.top - 1, window.cell_width - 1, 1).centre(0, &text, style);
        }
        for y in window.rows.clone() {
            let (text, style) = heading(Line::Row(y), y);
            let top = window.top + window.corner_of((0, y)).1;
            surface.right(window.left - 1, top + self.label_row(window.cell_height), &text, style);
        }
    }

    fn label_row(&self, cell_height: i32) -> i32 {
        if self.numbering != Numbering::Lines { 1 } else { (cell_height - 1) / 2 }
    }

    fn draw_slot(&self, surface: &mut Surface, cell: Cell) {
        let number = cell.1 * self.grid.width() + cell.0;
        let is_in_play = self.move_to(cell).is_some();
        let is_settled =
            matches!(self.numbering, Numbering::Cells { settled_from } if number >= settled_from);
        let edge = match (is_in_play, is_settled) {
            (true, _) => theme::ACCENT,
            (false, true) => theme::GOOD.not_bold(),
            (false, false) => theme::FAINT,
        };
        let fill = if is_in_play { theme::MARKED } else { theme::FAINT };

        let y = self.label_row(surface.height);
        surface.repeat(0, y, surface.width, " ", fill);
        surface.centre(y, "·", fill);
        if surface.height == BOXED_HEIGHT {
            surface.border(edge);
        }
        if self.numbering != Numbering::Lines {
            let tick = if is_settled { " ✓" } else { "" };
            surface.centre(0, &format!("{number}{tick}"), edge);
        }
    }

    fn draw_item(&self, floor: &mut Surface, window: &Window, cell: Cell, progress: f32) {
        let Some(id) = self.item(cell) else { return };
        let label = self.labels.get(id);
        let moving = self.move_to(cell);
        let from = window.corner_of(moving.map_or(cell, |moving| moving.from));
        let to = window.corner_of(cell);
        let mut draw_at = |(x, y): Xy, style| {
            let y = y + self.label_row(window.cell_height);
            floor.part(x, y, window.cell_width - 1, 1).centre(0, &label.text, style);
        };
        // A shift copies, so the old cell holds the item too until it is overwritten.
        if moving.is_some() && self.saved.is_some() {
            draw_at(from, theme::FAINT);
        }
        let style = if moving.is_some() { theme::MARKED } else { label.style.bold() };
        draw_at((lerp(from.0, to.0, progress), lerp(from.1, to.1, progress)), style);
    }
}
