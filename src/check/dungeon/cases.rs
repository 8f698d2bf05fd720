//! The dungeons that a program is given, and what it is told to do with them.

use crate::check::exam::TestCase;
use crate::dice::Dice;
use crate::dungeon::{Size, letter_for};
use crate::program::run::{Input, InputFile};
use crate::structures::{Direction, Grid, shuffled};

pub const FILE: &str = "monsters.txt";
pub const SQUARE: Size = Size { width: 4, height: 4 };
const WIDE: Size = Size { width: 5, height: 3 };
const TALL: Size = Size { width: 3, height: 5 };
/// More than the grids that a program may print before its first shuffle.
const FEW_SHUFFLES: usize = 24;
/// Enough to show the bias of a swap with any cell.
pub const MANY_SHUFFLES: usize = 2000;

/// A cell shows only the initial, so each has its own.
const NAMES: [&str; 15] = [
    "Bat", "Cobra", "Dragon", "Elf", "Fiend", "Ghoul", "Hydra", "Jinn", "Kraken", "Lich", "Mummy",
    "Naga", "Troll", "Viper", "Yeti",
];

/// In the order of the keys w, a, s and d.
pub const DIRECTIONS: [Direction; 4] =
    [Direction::Up, Direction::Left, Direction::Down, Direction::Right];

/// A monster as a grid shows it: `V-5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mark {
    pub initial: char,
    pub level: u32,
}

impl std::fmt::Display for Mark {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}-{}", self.initial, self.level)
    }
}

pub type Map = Grid<Mark>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Monster {
    pub x: usize,
    pub y: usize,
    pub name: &'static str,
    pub level: u32,
}

impl Monster {
    pub fn mark(self) -> Mark {
        Mark { initial: self.name.chars().next().unwrap_or_default(), level: self.level }
    }

    pub fn is_outside(self, size: Size) -> bool {
        self.x >= size.width || self.y >= size.height
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Display,
    Shift(Direction),
    Shuffle { times: usize },
}

/// What a case tests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GridRule {
    Placing,
    Outside,
    Taken,
    LeftRight,
    UpDown,
    Shuffle,
    Shapes,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub rule: GridRule,
    pub size: Size,
    pub monsters: Vec<Monster>,
    pub action: Action,
}

impl TestCase for Case {
    /// Each answer has a line of its own, so a program may read by words or by lines.
    fn input(&self) -> Input {
        let line = |Monster { x, y, name, level }: &Monster| format!("{x} {y} {name} {level}");
        let action = match self.action {
            Action::Display => "e\n".into(),
            Action::Shift(direction) => format!("c\n{}\ne\n", letter_for(direction)),
            Action::Shuffle { times } => "d\ne\n".repeat(times),
        };
        let Size { width, height } = self.size;
        Input {
            file: Some(InputFile::of_lines(FILE, self.monsters.iter().map(line))),
            typed: format!("a\n{width}\n{height}\nb\n{FILE}\n{action}q\n"),
            ..Input::default()
        }
    }
}

impl Case {
    /// Whether it is the one for `fairness`.
    pub fn is_long(&self) -> bool {
        self.action == Action::Shuffle { times: MANY_SHUFFLES }
    }

    /// The grid once the file is read, by the rules.
    pub fn placed(&self) -> Map {
        place(self.size, self.monsters.iter().copied())
    }

    /// The right grid at the end, for this one before the move. A shuffle has no one right grid.
    pub fn right(&self, before: &Map) -> Option<Map> {
        match self.action {
            Action::Display => Some(self.placed()),
            Action::Shift(direction) => Some(shifted(before, direction)),
            Action::Shuffle { .. } => None,
        }
    }

    /// Such as `wide-shift-w`.
    pub fn name(&self) -> String {
        let shape = match (self.rule, self.size) {
            (GridRule::Outside, _) => "outside",
            (GridRule::Taken, _) => "taken",
            (_, WIDE) => "wide",
            (_, TALL) => "tall",
            _ => "square",
        };
        match self.action {
            Action::Display => shape.into(),
            Action::Shift(direction) => format!("{shape}-shift-{}", letter_for(direction)),
            Action::Shuffle { .. } => format!("{shape}-shuffle"),
        }
    }

    /// The same on a square of this side, with the monsters beyond it moved in to its edge.
    /// Those outside stay outside.
    pub fn on_square(&self, side: usize) -> Self {
        let fit = |at: usize, old: usize| match at.checked_sub(old) {
            Some(beyond) => side + beyond,
            None if at == old - 1 => side - 1,
            None => at.min(side - 1),
        };
        let mut monsters: Vec<Monster> = Vec::new();
        for monster in &self.monsters {
            let (x, y) = (fit(monster.x, self.size.width), fit(monster.y, self.size.height));
            if self.rule == GridRule::Taken
                || monsters.iter().all(|other| (other.x, other.y) != (x, y))
            {
                monsters.push(Monster { x, y, ..*monster });
            }
        }
        Self { size: Size { width: side, height: side }, monsters, ..*self }
    }
}

/// A monster that is outside, or whose cell is taken, is skipped.
pub fn place(size: Size, monsters: impl Iterator<Item = Monster>) -> Map {
    let mut map = Grid::new(size.width, size.height);
    for monster in monsters {
        let _skipped = map.place(monster.x, monster.y, monster.mark());
    }
    map
}

pub fn shifted(map: &Map, direction: Direction) -> Map {
    let mut map = map.clone();
    map.shift(direction);
    map
}

/// The first only places monsters on the square.
pub fn all(seed: u64) -> Vec<Case> {
    let dice = &mut Dice::stream(seed, b"chdungeo");
    let mut cases = Vec::new();
    for size in [SQUARE, WIDE, TALL] {
        let (right, bottom) = (size.width - 1, size.height - 1);
        // Every edge has some, since those wrap.
        let cells =
            [(1, 0), (0, 2), (right, 1), (right - 1, bottom), (1, 1), (0, 0), (right, bottom)];
        let monsters = monsters_on(cells, dice);
        let mut add = |rule, action| {
            let rule = if size == SQUARE { rule } else { GridRule::Shapes };
            cases.push(Case { rule, size, monsters: monsters.clone(), action });
        };
        add(GridRule::Placing, Action::Display);
        for direction in DIRECTIONS {
            let is_level = matches!(direction, Direction::Left | Direction::Right);
            add(
                if is_level { GridRule::LeftRight } else { GridRule::UpDown },
                Action::Shift(direction),
            );
        }
        add(GridRule::Shuffle, Action::Shuffle { times: FEW_SHUFFLES });
    }

    let Size { width, height } = SQUARE;
    // None is negative, since the course's starter code cannot read a minus sign.
    let odd_ones = [
        (GridRule::Outside, (width, 1)),
        (GridRule::Outside, (1, height)),
        (GridRule::Outside, (7, 8)),
    ];
    for (rule, cell) in odd_ones.into_iter().chain([(GridRule::Taken, (2, 1))]) {
        let monsters = monsters_on([(2, 1), cell, (0, 3)], dice);
        cases.push(Case { rule, size: SQUARE, monsters, action: Action::Display });
    }

    // With one cell empty every cell differs, so each shuffle shows where every cell went.
    let cells = (1..width * height).map(|cell| (cell % width, cell / width));
    let action = Action::Shuffle { times: MANY_SHUFFLES };
    let monsters = monsters_on(cells, dice);
    cases.push(Case { rule: GridRule::Shuffle, size: SQUARE, monsters, action });
    cases
}

fn monsters_on(cells: impl IntoIterator<Item = (usize, usize)>, dice: &mut Dice) -> Vec<Monster> {
    let names = shuffled(NAMES, dice);
    let monster = |((x, y), name)| Monster { x, y, name, level: dice.roll(1..=9) };
    cells.into_iter().zip(names).map(monster).collect()
}
