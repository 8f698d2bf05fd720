//! A two-dimensional array: at rest, and shifting by one row or column.

use super::picture::{Cells, Move, Picture, Saved};
use super::{Choice, CodeLine, ItemId, Labels, Question, Skill, Step, Unit, Walkthrough};
use crate::structures::{Direction, Grid, Line, ShiftStep};
use crate::text::count;

const CELLS: Unit = Unit { one: "cell", many: "cells" };
pub const CELLS_MOVED: Unit = Unit { one: "cell moved", many: "cells moved" };

/// In a larger grid, the choices are the cells of the item's own row or column.
const MOST_CHOICES: usize = 400;

const PLACE: CodeLine = CodeLine::named("place", "    grid[m.y][m.x] = m;");
const FILL: &[CodeLine] = &[
    CodeLine::other("grid = new Item[h][w];"),
    CodeLine::other("for (Item m : items)"),
    CodeLine::other("  if (isInside(m.x, m.y) &&"),
    CodeLine::other("      grid[m.y][m.x] == null)"),
    PLACE,
];

// Each way has its own words for the same three lines.
const SAVE: &str = "save";
const MOVE: &str = "move";
const WRAP: &str = "wrap";
const EACH_X: CodeLine = CodeLine::other("for (x = 0; x < w; x++)");
const EACH_Y: CodeLine = CodeLine::other("for (y = 0; y < h; y++)");
const EACH_X_WITHIN: CodeLine = CodeLine::other("  for (x = 0; x < w; x++)");
const EACH_Y_WITHIN: CodeLine = CodeLine::other("  for (y = 0; y < h; y++)");
const UP: &[CodeLine] = &[
    EACH_X,
    CodeLine::named(SAVE, "  saved[x] = grid[0][x];"),
    CodeLine::other("for (y = 1; y < h; y++)"),
    EACH_X_WITHIN,
    CodeLine::named(MOVE, "    grid[y - 1][x] = grid[y][x];"),
    EACH_X,
    CodeLine::named(WRAP, "  grid[h - 1][x] = saved[x];"),
];
const DOWN: &[CodeLine] = &[
    EACH_X,
    CodeLine::named(SAVE, "  saved[x] = grid[h - 1][x];"),
    CodeLine::other("for (y = h - 2; y >= 0; y--)"),
    EACH_X_WITHIN,
    CodeLine::named(MOVE, "    grid[y + 1][x] = grid[y][x];"),
    EACH_X,
    CodeLine::named(WRAP, "  grid[0][x] = saved[x];"),
];
const LEFT: &[CodeLine] = &[
    EACH_Y,
    CodeLine::named(SAVE, "  saved[y] = grid[y][0];"),
    CodeLine::other("for (x = 1; x < w; x++)"),
    EACH_Y_WITHIN,
    CodeLine::named(MOVE, "    grid[y][x - 1] = grid[y][x];"),
    EACH_Y,
    CodeLine::named(WRAP, "  grid[y][w - 1] = saved[y];"),
];
const RIGHT: &[CodeLine] = &[
    EACH_Y,
    CodeLine::named(SAVE, "  saved[y] = grid[y][w - 1];"),
    CodeLine::other("for (x = w - 2; x >= 0; x--)"),
    EACH_Y_WITHIN,
    CodeLine::named(MOVE, "    grid[y][x + 1] = grid[y][x];"),
    EACH_Y,
    CodeLine::named(WRAP, "  grid[y][0] = saved[y];"),
];

pub fn at_rest(grid: Grid<ItemId>, labels: &Labels) -> Step {
    Step {
        title: "grid[y][x]".into(),
        code: FILL,
        line: PLACE.name,
        sentence: format!(
            "The array has {} of {}, and the row comes first: grid[y][x]. Shift or shuffle to see \
             it work.",
            count(grid.height(), "row"),
            count(grid.width(), "cell")
        ),
        counts: vec![CELLS.count(grid.width() * grid.height())],
        cost: "O(w·h)",
        picture: Picture::Cells(Cells::new(grid, labels)),
    }
}

pub struct Shifting {
    before: Grid<ItemId>,
    labels: Labels,
    direction: Direction,
    steps: Vec<ShiftStep>,
}

impl Shifting {
    pub fn new(before: Grid<ItemId>, labels: Labels, direction: Direction) -> Self {
        let mut steps = Vec::new();
        before.clone().shift_observed(direction, &mut steps);
        Self { before, labels, direction, steps }
    }

    /// Where the saved row or column is pictured.
    fn aside(&self) -> Line {
        match self.direction {
            Direction::Up | Direction::Down => Line::Row(self.before.height()),
            Direction::Left | Direction::Right => Line::Column(self.before.width()),
        }
    }

    fn cells_of(&self, line: Line) -> Vec<(usize, usize)> {
        match line {
            Line::Row(y) => (0..self.before.width()).map(|x| (x, y)).collect(),
            Line::Column(x) => (0..self.before.height()).map(|y| (x, y)).collect(),
        }
    }

    fn picture(&self, index: usize) -> Cells {
        let mut picture = Cells::new(self.before.clone(), &self.labels);
        let mut items = Vec::new();
        for step in &self.steps[..=index] {
            match *step {
                ShiftStep::Saved(line) => items = picture.grid.take_line(line),
                ShiftStep::Moved { from, to } => picture.grid.move_line(from, to),
                ShiftStep::Wrapped(line) => picture.grid.put_line(line, std::mem::take(&mut items)),
            }
        }
        picture.saved = Some(Saved { line: self.aside(), items });

        let (from, to) = match self.steps[index] {
            ShiftStep::Saved(from) => (from, self.aside()),
            ShiftStep::Moved { from, to } => (from, to),
            ShiftStep::Wrapped(to) => (self.aside(), to),
        };
        let pairs = self.cells_of(from).into_iter().zip(self.cells_of(to));
        picture.moves = pairs.map(|(from, to)| Move { from, to }).collect();
        picture
    }
}

impl Walkthrough for Shifting {
    fn step_count(&self) -> usize {
        self.steps.len()
    }

    fn step(&self, index: usize) -> Step {
        let way = self.direction.name();
        let (line, sentence) = match self.steps[index] {
            ShiftStep::Saved(from) => (
                SAVE,
                format!("First, {} is saved, or the next move would overwrite it.", name(from)),
            ),
            ShiftStep::Moved { from, to } => {
                (MOVE, format!("Every cell of {} is copied {way}, into {}.", name(from), name(to)))
            }
            ShiftStep::Wrapped(to) => {
                (WRAP, format!("What was saved goes into {}: it has wrapped round.", name(to)))
            }
        };
        let picture = self.picture(index);
        Step {
            title: format!("shift {way}"),
            code: match self.direction {
                Direction::Up => UP,
                Direction::Down => DOWN,
                Direction::Left => LEFT,
                Direction::Right => RIGHT,
            },
            line,
            sentence,
            counts: vec![CELLS_MOVED.count((index + 1) * picture.moves.len())],
            cost: "O(w·h)",
            picture: Picture::Cells(picture),
        }
    }

    /// About an item that wraps, if there is one.
    fn question(&self, index: usize) -> Option<Question> {
        let ShiftStep::Saved(edge) = self.steps[index] else { return None };
        let (width, height) = (self.before.width(), self.before.height());
        let on_edge =
            self.cells_of(edge).into_iter().find_map(|(x, y)| Some((x, y, self.before.get(x, y)?)));
        let (x, y, id) = on_edge.or(self.before.items().next())?;
        let last = self.steps.len() - 1;
        let after = self.picture(last).grid;
        let (right_x, right_y, _) = after.items().find(|(_, _, other)| *other == id)?;

        let (who, way) = (self.labels.name(*id), self.direction.name());
        let is_upright = matches!(edge, Line::Row(_));
        let (kept, goal) = match is_upright {
            true => (Line::Column(x), Line::Row(right_y)),
            false => (Line::Row(y), Line::Column(right_x)),
        };
        let cell_of = |cell: usize| (cell % width, cell / width);
        let text = |cell| format!("row {}, column {}", cell_of(cell).1, cell_of(cell).0);
        let objection = |cell: usize| {
            let has_left_its_line =
                if is_upright { cell_of(cell).0 != x } else { cell_of(cell).1 != y };
            if has_left_its_line {
                format!("A shift {way} keeps {who} in {}.", name(kept))
            } else if on_edge.is_some() {
                format!(
                    "{who} is at the edge, in {}, so a shift {way} wraps it round to {}.",
                    name(edge),
                    name(goal)
                )
            } else {
                format!("A shift {way} moves {who} by one cell, into {}.", name(goal))
            }
        };
        let cells: Vec<_> = match width * height <= MOST_CHOICES {
            true => (0..width * height).collect(),
            false => self.cells_of(kept).into_iter().map(|(x, y)| y * width + x).collect(),
        };
        let choices = Choice::among(cells, right_y * width + right_x, text, objection);

        let mut picture = Cells::new(self.before.clone(), &self.labels);
        picture.moves = vec![Move { from: (x, y), to: (x, y) }];
        let scene = Step {
            code: &[],
            sentence: format!(
                "Everything shifts {way}. Where does {who}, in {}, end up?",
                text(y * width + x)
            ),
            counts: vec![CELLS_MOVED.count(0)],
            picture: Picture::Cells(picture),
            ..self.step(index)
        };
        Question::new(Skill::Wrap, scene, choices, index..=last)
    }
}

fn name(line: Line) -> String {
    match line {
        Line::Row(y) => format!("row {y}"),
        Line::Column(x) => format!("column {x}"),
    }
}
