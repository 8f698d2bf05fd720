//! A two-dimensional array whose edges wrap round.

use std::fmt;

use super::{Observer, Shuffle, SwapStep};

/// A grid of cells, each empty or holding one item. `(0, 0)` is top left, and `y` grows down.
///
/// ```
/// use algocade::structures::{Direction, Grid};
///
/// let mut dungeon = Grid::new(5, 5);
/// dungeon.place(0, 0, "Vampire").unwrap();
/// dungeon.shift(Direction::Up);
/// assert_eq!(dungeon.get(0, 4), Some(&"Vampire"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    width: usize,
    height: usize,
    /// Row after row.
    cells: Vec<Option<T>>,
}

/// The way that [`Grid::shift`] moves every item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Towards row 0.
    Up,
    /// Towards column 0.
    Left,
    /// Away from row 0.
    Down,
    /// Away from column 0.
    Right,
}

/// Why [`Grid::place`] refused an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaceError {
    /// The grid has no such cell.
    Outside,
    /// The cell already holds an item.
    Taken,
}

/// A whole row or column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Line {
    Row(usize),
    Column(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ShiftStep {
    Saved(Line),
    Moved { from: Line, to: Line },
    Wrapped(Line),
}

impl fmt::Display for PlaceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Outside => "the cell is outside the grid",
            Self::Taken => "the cell is taken",
        })
    }
}

impl std::error::Error for PlaceError {}

impl Direction {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Left => "left",
            Self::Down => "down",
            Self::Right => "right",
        }
    }

    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Left => Self::Right,
            Self::Down => Self::Up,
            Self::Right => Self::Left,
        }
    }
}

impl<T> Grid<T> {
    /// An empty grid.
    ///
    /// # Panics
    ///
    /// If it has more cells than a `Vec` can hold.
    pub fn new(width: usize, height: usize) -> Self {
        let cells = (0..width.saturating_mul(height)).map(|_| None).collect();
        Self { width, height, cells }
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The item in a cell, if the cell exists and holds one.
    pub fn get(&self, x: usize, y: usize) -> Option<&T> {
        self.cells[self.index(x, y)?].as_ref()
    }

    /// Puts an item into an empty cell.
    ///
    /// # Errors
    ///
    /// If the cell is taken or outside the grid, which is then unchanged.
    ///
    /// ```
    /// use algocade::structures::{Grid, PlaceError};
    ///
    /// let mut grid = Grid::new(3, 2);
    /// assert_eq!(grid.place(0, 0, "Bat"), Ok(()));
    /// assert_eq!(grid.place(0, 0, "Troll"), Err(PlaceError::Taken));
    /// assert_eq!(grid.place(3, 0, "Ghost"), Err(PlaceError::Outside));
    /// ```
    pub fn place(&mut self, x: usize, y: usize, item: T) -> Result<(), PlaceError> {
        let index = self.index(x, y).ok_or(PlaceError::Outside)?;
        if self.cells[index].is_some() {
            return Err(PlaceError::Taken);
        }
        self.cells[index] = Some(item);
        Ok(())
    }

    /// Moves every item one cell. Those that leave an edge enter at the other.
    ///
    /// ```
    /// use algocade::structures::{Direction, Grid};
    ///
    /// let mut grid = Grid::new(3, 1);
    /// grid.place(2, 0, "Imp").unwrap();
    /// grid.shift(Direction::Right);
    /// assert_eq!(grid.get(0, 0), Some(&"Imp"));
    /// ```
    pub fn shift(&mut self, direction: Direction) {
        self.shift_observed(direction, &mut ());
    }

    /// Shuffles all cells by Fisher–Yates. `pick(n)` gives a number from 0 to `n`, both included;
    /// if it is fair, every arrangement is equally likely.
    ///
    /// # Panics
    ///
    /// If `pick(n)` gives more than `n`.
    ///
    /// ```
    /// let mut grid = algocade::structures::Grid::new(2, 1);
    /// grid.place(0, 0, "Imp").unwrap();
    /// grid.shuffle(|_| 0);
    /// assert_eq!(grid.get(1, 0), Some(&"Imp"));
    /// ```
    pub fn shuffle(&mut self, pick: impl FnMut(usize) -> usize) {
        self.shuffle_observed(Shuffle::FisherYates, pick, &mut ());
    }

    pub(crate) fn shift_observed(
        &mut self,
        direction: Direction,
        observer: &mut impl Observer<ShiftStep>,
    ) {
        let width = self.width;
        let height = self.height;
        // From the edge that the items leave by, to the edge where they enter.
        let lines: Vec<Line> = match direction {
            Direction::Up => (0..height).map(Line::Row).collect(),
            Direction::Down => (0..height).rev().map(Line::Row).collect(),
            Direction::Left => (0..width).map(Line::Column).collect(),
            Direction::Right => (0..width).rev().map(Line::Column).collect(),
        };
        let (Some(&first), Some(&last)) = (lines.first(), lines.last()) else { return };

        let saved = self.take_line(first);
        observer.report(ShiftStep::Saved(first));
        for pair in lines.windows(2) {
            let to = pair[0];
            let from = pair[1];
            self.move_line(from, to);
            observer.report(ShiftStep::Moved { from, to });
        }
        self.put_line(last, saved);
        observer.report(ShiftStep::Wrapped(last));
    }

    pub(crate) fn shuffle_observed(
        &mut self,
        method: Shuffle,
        pick: impl FnMut(usize) -> usize,
        observer: &mut impl Observer<SwapStep>,
    ) {
        method.run(&mut self.cells, pick, observer);
    }

    /// A grid whose cell at `x` and `y` holds what `item` gives for them.
    pub(crate) fn from_fn(
        width: usize,
        height: usize,
        item: impl Fn(usize, usize) -> Option<T>,
    ) -> Self {
        let cells = (0..width * height).map(|cell| item(cell % width, cell / width)).collect();
        Self { width, height, cells }
    }

    /// A grid with something else in the place of each item.
    pub(crate) fn map<U>(&self, convert: impl Fn(&T) -> U) -> Grid<U> {
        let cells = self.cells.iter().map(|cell| cell.as_ref().map(&convert)).collect();
        Grid { width: self.width, height: self.height, cells }
    }

    /// Exchanges two cells, numbered row after row.
    pub(crate) fn swap(&mut self, a: usize, b: usize) {
        self.cells.swap(a, b);
    }

    pub(crate) fn take_line(&mut self, line: Line) -> Vec<Option<T>> {
        self.line_mut(line).map(Option::take).collect()
    }

    pub(crate) fn move_line(&mut self, from: Line, to: Line) {
        let moving = self.take_line(from);
        self.put_line(to, moving);
    }

    pub(crate) fn put_line(&mut self, line: Line, items: Vec<Option<T>>) {
        for (cell, item) in self.line_mut(line).zip(items) {
            *cell = item;
        }
    }

    /// Each item with its `x` and `y`, in reading order.
    pub(crate) fn items(&self) -> impl Iterator<Item = (usize, usize, &T)> {
        let rows = self.cells.chunks(self.width.max(1)).enumerate();
        rows.flat_map(|(y, row)| {
            row.iter().enumerate().filter_map(move |(x, cell)| Some((x, y, cell.as_ref()?)))
        })
    }

    fn line_mut(&mut self, line: Line) -> impl Iterator<Item = &mut Option<T>> {
        let (first, stride, count) = match line {
            Line::Row(y) => (y * self.width, 1, self.width),
            Line::Column(x) => (x, self.width, self.height),
        };
        self.cells.iter_mut().skip(first).step_by(stride).take(count)
    }

    fn index(&self, x: usize, y: usize) -> Option<usize> {
        (x < self.width && y < self.height).then(|| y * self.width + x)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{HashMap, VecDeque};

    use super::*;
    use crate::dice::Dice;

    const DIRECTIONS: [Direction; 4] =
        [Direction::Up, Direction::Left, Direction::Down, Direction::Right];

    fn numbered(width: usize, height: usize) -> Grid<usize> {
        Grid { width, height, cells: (0..width * height).map(Some).collect() }
    }

    #[test]
    fn shifts_agree_with_rotated_deques() {
        for seed in 0..100 {
            let mut dice = Dice::new(seed);
            let width = dice.index(5) + 1;
            let height = dice.index(5) + 1;
            let mut grid = numbered(width, height);
            let mut model: VecDeque<VecDeque<usize>> =
                (0..height).map(|y| (y * width..(y + 1) * width).collect()).collect();
            for _ in 0..30 {
                let direction = *dice.choose(&DIRECTIONS);
                grid.shift(direction);
                match direction {
                    Direction::Up => model.rotate_left(1),
                    Direction::Down => model.rotate_right(1),
                    Direction::Left => model.iter_mut().for_each(|row| row.rotate_left(1)),
                    Direction::Right => model.iter_mut().for_each(|row| row.rotate_right(1)),
                }
                assert!(grid.cells.iter().flatten().eq(model.iter().flatten()));
            }
        }
    }

    #[test]
    fn a_grid_with_no_cells_shifts_and_shuffles() {
        for mut grid in [numbered(0, 3), numbered(3, 0)] {
            DIRECTIONS.into_iter().for_each(|direction| grid.shift(direction));
            grid.shuffle(|_| 0);
            assert_eq!(grid.place(0, 0, 1), Err(PlaceError::Outside));
        }
    }

    #[test]
    fn a_2x2_shuffle_reaches_its_24_arrangements_evenly() {
        let mut dice = Dice::new(1);
        let mut seen: HashMap<_, f64> = HashMap::new();
        for _ in 0..24_000 {
            let mut grid = numbered(2, 2);
            grid.shuffle(|last| dice.index(last));
            *seen.entry(grid.cells).or_default() += 1.0;
        }
        assert_eq!(seen.len(), 24);
        let chi_squared: f64 = seen.values().map(|count| (count - 1000.0).powi(2) / 1000.0).sum();
        // A fair shuffle stays under 49.7 in 999 runs of 1,000 (23 degrees of freedom).
        assert!(chi_squared < 49.7, "{chi_squared}");
    }

    #[test]
    fn replaying_the_steps_reaches_the_result() {
        for seed in 0..100 {
            let mut dice = Dice::new(seed);
            let width = dice.index(6) + 1;
            let height = dice.index(6) + 1;
            let mut grid = numbered(width, height);
            let mut copy = grid.clone();

            let mut swaps = Vec::new();
            grid.shuffle_observed(Shuffle::FisherYates, |last| dice.index(last), &mut swaps);
            swaps.iter().for_each(|swap| copy.cells.swap(swap.cell, swap.picked));
            assert_eq!((&copy, swaps.len()), (&grid, width * height - 1));

            let direction = *dice.choose(&DIRECTIONS);
            let mut steps = Vec::new();
            let mut saved = None;
            grid.shift_observed(direction, &mut steps);
            let vertical = matches!(direction, Direction::Up | Direction::Down);
            assert_eq!(steps.len(), 1 + if vertical { height } else { width });
            for step in steps {
                match step {
                    ShiftStep::Saved(line) => saved = Some(copy.take_line(line)),
                    ShiftStep::Moved { from, to } => copy.move_line(from, to),
                    ShiftStep::Wrapped(line) => copy.put_line(line, saved.take().unwrap()),
                }
            }
            assert_eq!(copy, grid);
        }
    }
}
