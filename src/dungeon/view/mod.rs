//! Lays out the dungeon's panes, and keeps what is moving and what is scrolled.

mod grid;
mod portraits;
mod side;

use std::rc::Rc;
use std::time::Duration;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect};

pub use grid::ruler_gap;

use super::game::{Monster, MonsterGrid};
use super::history::History;
use crate::structures::Direction;
use crate::ui::input::Mouse;
use crate::ui::{Animation, Motion, Scroll, Surface, inner, width_of};

/// How the monsters got to where they are.
pub enum Travel {
    None,
    Slide(Direction),
    /// By each monster's id, the cell that it came from.
    Flight(Vec<Option<(usize, usize)>>),
}

impl Travel {
    /// A flight that will start from where the monsters are now.
    pub fn from_cells(grid: &MonsterGrid, monsters: usize) -> Self {
        let mut cells = vec![None; monsters];
        grid.items().for_each(|(x, y, monster)| cells[monster.id] = Some((x, y)));
        Self::Flight(cells)
    }
}

/// A pane that has no room is empty.
#[derive(Default)]
struct Panes {
    grid: Rect,
    monsters: Rect,
    moves: Rect,
}

impl Panes {
    fn new(area: Rect) -> Self {
        let mut panes = Self { grid: area, ..Self::default() };
        let side;
        if area.width >= 72 {
            [panes.grid, side] =
                Layout::horizontal([Fill(1), Length((area.width / 4).clamp(27, 40))]).areas(area);
            let moves = match side.height {
                0..14 => 0,
                14..30 => 6,
                _ => 11,
            };
            [panes.monsters, panes.moves] = Layout::vertical([Fill(1), Length(moves)]).areas(side);
        } else if area.height >= 28 {
            [panes.grid, side] = Layout::vertical([Fill(1), Length(11)]).areas(area);
            [panes.monsters, panes.moves] = Layout::horizontal([Fill(1), Fill(1)]).areas(side);
        }
        panes
    }
}

pub struct View {
    /// The cells that the widest monster's label needs.
    pub label_width: i32,
    panes: Panes,
    geometry: grid::Geometry,
    columns: Scroll,
    rows: Scroll,
    list: Scroll,
    /// The list then goes to the first monster in the rows that are in view.
    scrolled: bool,
    travel: Travel,
    motion: Motion,
    animation: Animation,
}

impl View {
    pub fn new(monsters: &[Rc<Monster>], animation: Animation) -> Self {
        Self {
            label_width: monsters
                .iter()
                .map(|monster| width_of(&monster.label()))
                .max()
                .unwrap_or(0),
            panes: Panes::default(),
            geometry: grid::Geometry::default(),
            columns: Scroll::default(),
            rows: Scroll::default(),
            list: Scroll::default(),
            scrolled: false,
            travel: Travel::None,
            motion: Motion::default(),
            animation,
        }
    }

    /// Overtakes whatever was moving, so that a held key builds no backlog.
    pub fn start(&mut self, travel: Travel) {
        let millis = match travel {
            Travel::None => 0,
            Travel::Slide(_) => 220,
            Travel::Flight(_) => 650,
        };
        (self.travel, self.motion) =
            (travel, Motion::start(Duration::from_millis(millis), self.animation));
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.motion.advance(elapsed);
    }

    pub fn wake_in(&self) -> Option<Duration> {
        self.motion.wake_in()
    }

    pub fn is_scrolling(&self) -> bool {
        self.columns.is_needed() || self.rows.is_needed()
    }

    pub fn pan(&mut self, across: isize, down: isize) {
        self.columns.by(across);
        self.rows.by(down);
        self.scrolled = self.is_scrolling();
    }

    /// Pages the grid, or the list if the whole grid is in view.
    pub fn page(&mut self, pages: isize) {
        self.scrolled = self.rows.is_needed();
        if self.scrolled { &mut self.rows } else { &mut self.list }.by_pages(pages);
    }

    pub fn mouse(&mut self, mouse: Mouse, at: Position) {
        match mouse {
            Mouse::Wheel(rows) if self.panes.monsters.contains(at) => self.list.by(rows),
            Mouse::Wheel(rows) if self.rows.is_needed() => self.pan(0, rows),
            Mouse::Wheel(columns) | Mouse::SideWheel(columns) => self.pan(columns, 0),
            Mouse::Press | Mouse::Drag | Mouse::Release => {}
        }
    }

    pub fn layout(&mut self, area: Rect, grid: &MonsterGrid) {
        self.panes = Panes::new(area);
        self.geometry = grid::Geometry::new(inner(self.panes.grid), grid, self.label_width);
        self.columns.resize(grid.width(), self.geometry.columns);
        self.rows.resize(grid.height(), self.geometry.rows);
        self.list.resize(grid.items().count(), inner(self.panes.monsters).height.into());
        if std::mem::take(&mut self.scrolled) {
            self.list.start_at(
                grid.items().take_while(|&(_, y, _)| y < self.rows.visible().start).count(),
            );
        }
    }

    pub fn draw(&self, surface: &mut Surface, history: &History) {
        let grid = &history.dungeon.grid;
        grid::draw(surface, self, grid);
        side::draw_monsters(surface, self.panes.monsters, grid, &self.list);
        side::draw_moves(surface, self.panes.moves, &history.moves);
    }
}
