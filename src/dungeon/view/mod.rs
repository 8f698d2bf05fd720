//! Lays out the dungeon's panes, and keeps what is scrolled.

mod grid;
mod portraits;
mod side;
mod stones;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect};

pub use self::portraits::{colour, identity_of, portrait};
pub use self::stones::pave;
use super::game::MonsterGrid;
use super::history::Move;
use super::scene::Scene;
use crate::lessons::Inside;
use crate::structures::Direction;
use crate::ui::input::Mouse;
use crate::ui::{Scroll, Surface, Xy, inner, signed};

/// From this width on, the list and the moves stand beside the grid.
const SIDE_PANES_FROM: u16 = 72;
/// From this height on, a narrower area has them below it.
const LOWER_PANES_FROM: u16 = 28;
/// With fewer rows than this, the grid is left to Inside, which would only repeat it.
const GRID_WITH_INSIDE_FROM: u16 = 9;
const NARROWEST_SIDE: u16 = 27;
const WIDEST_SIDE: u16 = 40;
/// The Moves pane, with plain keys and with boxed ones.
const LOW_MOVES: u16 = 6;
const HIGH_MOVES: u16 = 11;

/// One cell that way, in columns and rows.
pub fn offset(direction: Direction) -> Xy {
    match direction {
        Direction::Up => (0, -1),
        Direction::Left => (-1, 0),
        Direction::Down => (0, 1),
        Direction::Right => (1, 0),
    }
}

/// How the monsters got to where they are.
#[derive(Default)]
pub enum Travel {
    #[default]
    None,
    Slide(Direction),
    /// By each monster's id, the cell that it came from.
    Flight(Vec<Option<(u8, u8)>>),
}

/// A pane that has no room is empty.
#[derive(Default)]
struct Panes {
    grid: Rect,
    monsters: Rect,
    moves: Rect,
}

impl Panes {
    fn new(area: Rect, inside: Inside) -> Self {
        let side_width = Length((area.width / 4).clamp(NARROWEST_SIDE, WIDEST_SIDE));
        if inside == Inside::Open && area.height < GRID_WITH_INSIDE_FROM {
            let moves = if area.width >= SIDE_PANES_FROM { side_width } else { Length(0) };
            let [monsters, moves] = Layout::horizontal([Fill(1), moves]).areas(area);
            Self { monsters, moves, ..Self::default() }
        } else if area.width >= SIDE_PANES_FROM {
            let [grid, side] = Layout::horizontal([Fill(1), side_width]).areas(area);
            let moves = match side.height {
                0..14 => 0,
                14..30 => LOW_MOVES,
                _ => HIGH_MOVES,
            };
            let [monsters, moves] = Layout::vertical([Fill(1), Length(moves)]).areas(side);
            Self { grid, monsters, moves }
        } else if area.height >= LOWER_PANES_FROM {
            let [grid, below] = Layout::vertical([Fill(1), Length(HIGH_MOVES)]).areas(area);
            let [monsters, moves] = Layout::horizontal([Fill(1), Fill(1)]).areas(below);
            Self { grid, monsters, moves }
        } else {
            Self { grid: area, ..Self::default() }
        }
    }
}

#[derive(Default)]
pub struct View {
    pub travel: Travel,
    /// The cells that the widest monster's label needs.
    label_width: i32,
    panes: Panes,
    geometry: grid::Geometry,
    columns: Scroll,
    rows: Scroll,
    list: Scroll,
    /// The list then goes to the first monster in the rows that are in view.
    scrolled: bool,
}

impl View {
    pub fn new(label_width: usize) -> Self {
        Self { label_width: signed(label_width), ..Self::default() }
    }

    pub fn is_scrolling(&self) -> bool {
        !self.panes.grid.is_empty() && (self.columns.is_needed() || self.rows.is_needed())
    }

    pub fn pan(&mut self, across: isize, down: isize) {
        self.columns.by(across);
        self.rows.by(down);
        self.scrolled = self.is_scrolling();
    }

    pub fn has_pages(&self) -> bool {
        self.rows.is_needed() || self.list.is_needed()
    }

    /// Pages the grid, or the list if the whole grid is in view.
    pub fn page(&mut self, pages: isize) {
        if self.is_scrolling() && self.rows.is_needed() {
            self.rows.by_pages(pages);
            self.scrolled = true;
        } else {
            self.list.by_pages(pages);
        }
    }

    /// The drawn key that is at this place.
    pub fn key_at(&self, at: Position) -> Option<Direction> {
        let keys = side::keypad(inner(self.panes.moves));
        keys.into_iter().find(|(_, key)| key.contains(at)).map(|(direction, _)| direction)
    }

    pub fn mouse(&mut self, mouse: Mouse, at: Position) {
        match mouse {
            Mouse::Wheel(rows) if self.panes.monsters.contains(at) => self.list.by(rows),
            Mouse::Wheel(rows) if self.rows.is_needed() => self.pan(0, rows),
            Mouse::Wheel(columns) | Mouse::SideWheel(columns) => self.pan(columns, 0),
            Mouse::Press | Mouse::Drag | Mouse::Release => {}
        }
    }

    pub fn layout(&mut self, area: Rect, grid: &MonsterGrid, inside: Inside) {
        self.panes = Panes::new(area, inside);
        self.geometry = grid::Geometry::new(inner(self.panes.grid), grid, self.label_width);
        self.columns.resize(grid.width(), self.geometry.columns);
        self.rows.resize(grid.height(), self.geometry.rows);
        self.list.resize(grid.items().count(), side::room_for_monsters(self.panes.monsters));
        if std::mem::take(&mut self.scrolled) {
            self.list.start_at(
                grid.items().take_while(|&(_, y, _)| y < self.rows.visible().start).count(),
            );
        }
    }

    pub fn draw(&self, surface: &mut Surface, scene: &Scene, moves: &[Move]) {
        grid::draw(surface, self, scene);
        side::draw_monsters(surface, self.panes.monsters, scene, &self.list);
        side::draw_moves(surface, self.panes.moves, moves);
    }
}
