//! A small square grid as one number, so that a search can copy, compare and slide it at once.

use crate::structures::{Direction, Grid, Position};

/// The monsters, by kind. Each has an initial of its own.
pub const NAMES: [&str; 5] = ["Vampire", "Yeti", "Dragon", "Ogre", "Ghost"];

/// A cell is 0 if it is empty, and else its monster's kind and 1.
const CELL_BITS: usize = 3;
const CELL_MASK: u128 = (1 << CELL_BITS) - 1;
/// The length of a side is kept above the cells.
const SIDE_SHIFT: usize = 120;
const LONGEST_SIDE: usize = 5;

/// Moves one row or one column by a cell, wrapping round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    pub direction: Direction,
    /// A row for left and right, and a column for up and down.
    pub line: u8,
}

/// A column and a row.
pub type Cell = (usize, usize);

impl Slide {
    /// Of the row or the column that this cell is in.
    pub fn at((x, y): Cell, direction: Direction) -> Self {
        let line = if is_sideways(direction) { y } else { x };
        Self { direction, line: line as u8 }
    }

    pub fn moves(self, cell: Cell) -> bool {
        self == Self::at(cell, self.direction)
    }

    /// Where it takes what stands in this cell.
    pub fn carry(self, cell: Cell, side: usize) -> Cell {
        if self.moves(cell) { beside(cell, self.direction, side) } else { cell }
    }

    /// The cell of its line that is nearest to this one.
    pub fn nearest_to(self, (x, y): Cell) -> Cell {
        if is_sideways(self.direction) { (x, self.line.into()) } else { (self.line.into(), y) }
    }

    /// Such as `row 2 left`.
    pub fn name(self) -> String {
        let line = if is_sideways(self.direction) { "row" } else { "column" };
        format!("{line} {} {}", self.line, self.direction.name())
    }
}

fn is_sideways(direction: Direction) -> bool {
    matches!(direction, Direction::Left | Direction::Right)
}

/// The next cell that way, wrapping round.
pub fn beside((x, y): Cell, direction: Direction, side: usize) -> Cell {
    match direction {
        Direction::Up => (x, (y + side - 1) % side),
        Direction::Left => ((x + side - 1) % side, y),
        Direction::Down => (x, (y + 1) % side),
        Direction::Right => ((x + 1) % side, y),
    }
}

/// Monsters of one kind are alike, so two boards are equal if they look the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board(u128);

impl Board {
    pub fn new(side: usize, mut kind_at: impl FnMut(Cell) -> Option<usize>) -> Self {
        assert!(side <= LONGEST_SIDE);
        let mut bits = (side as u128) << SIDE_SHIFT;
        for index in 0..side * side {
            let cell = kind_at((index % side, index / side)).map_or(0, |kind| kind as u128 + 1);
            bits |= cell << (index * CELL_BITS);
        }
        Self(bits)
    }

    /// From rows of initials, with anything else for an empty cell.
    pub fn from_rows(rows: &[&str]) -> Self {
        Self::new(rows.len(), |(x, y)| NAMES.iter().position(|name| name[..1] == rows[y][x..=x]))
    }

    pub fn side(self) -> usize {
        (self.0 >> SIDE_SHIFT) as usize
    }

    pub fn get(self, (x, y): Cell) -> Option<usize> {
        let cell = self.0 >> ((y * self.side() + x) * CELL_BITS) & CELL_MASK;
        (cell as usize).checked_sub(1)
    }

    /// In reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let side = self.side();
        (0..side).flat_map(move |y| (0..side).map(move |x| (x, y)))
    }

    /// Such as `V..`.
    pub fn row(self, y: usize) -> String {
        (0..self.side()).map(|x| self.get((x, y)).map_or(".", |kind| &NAMES[kind][..1])).collect()
    }

    pub fn as_grid(self) -> Grid<usize> {
        Grid::from_fn(self.side(), self.side(), |x, y| self.get((x, y)))
    }
}

impl Position for Board {
    type Move = Slide;

    fn moves(self) -> impl Iterator<Item = Slide> {
        let directions = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
        (0..self.side() as u8)
            .flat_map(move |line| directions.map(|direction| Slide { direction, line }))
    }

    /// A shift of the line's bits moves all its cells but one, and a shift the other way wraps that.
    fn after(self, Slide { direction, line }: Slide) -> Self {
        let side = self.side();
        let row_bits = side * CELL_BITS;
        let (to_next_cell, to_next_line) =
            if is_sideways(direction) { (CELL_BITS, row_bits) } else { (row_bits, CELL_BITS) };
        let first_line = (0..side).fold(0, |mask, _| mask << to_next_cell | CELL_MASK);
        let mask = first_line << (usize::from(line) * to_next_line);
        let cells = self.0 & mask;
        let end_to_end = (side - 1) * to_next_cell;
        let moved = match direction {
            Direction::Right | Direction::Down => cells << to_next_cell | cells >> end_to_end,
            Direction::Left | Direction::Up => cells >> to_next_cell | cells << end_to_end,
        };
        Self(self.0 & !mask | moved & mask)
    }

    fn opposite(slide: Slide) -> Slide {
        Slide { direction: slide.direction.opposite(), ..slide }
    }
}
