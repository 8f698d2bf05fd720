//! Which puzzles there are: the levels, one for each date, and one for each seed.

use std::fmt;

use jiff::civil::Date;

use super::board::{Board, NAMES, Slide};
use crate::dice::Dice;
use crate::structures::{Position, shortest_path, shuffled};

pub const LEVELS: usize = 24;
const LEVEL_FILE: &str = include_str!("../../../assets/levels.txt");

/// For a puzzle that is made: its side, and how many slides mix it up.
const SHAPES: [(usize, usize); 5] = [(4, 5), (4, 6), (4, 7), (5, 5), (5, 6)];
/// Some mixes have a short cut. The hardest of this many is taken, if all do.
const SCRAMBLES: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Which {
    /// From 1 to [`LEVELS`].
    Level(usize),
    Daily(Date),
    Random(u64),
}

impl Which {
    /// Its name among the scores. Those by seed are endless, and are not kept.
    pub fn score_name(self) -> Option<String> {
        (!matches!(self, Self::Random(_))).then(|| self.to_string().replace(' ', "-"))
    }
}

impl fmt::Display for Which {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(number) => write!(f, "level {number}"),
            Self::Daily(date) => write!(f, "daily {date}"),
            Self::Random(seed) => write!(f, "seed {seed}"),
        }
    }
}

pub struct Level {
    pub title: &'static str,
    tip: &'static str,
    pub start: Board,
    target: Board,
}

pub fn levels() -> Vec<Level> {
    let lines: Vec<_> = LEVEL_FILE.lines().filter(|line| !line.starts_with('#')).collect();
    let level = |lines: &[&'static str]| {
        let [title, tip, rows @ ..] = lines else { return None };
        let (start, target): (Vec<_>, Vec<_>) =
            rows.iter().filter_map(|row| row.split_once("  ")).unzip();
        Some(Level {
            title,
            tip,
            start: Board::from_rows(&start),
            target: Board::from_rows(&target),
        })
    };
    lines.split(|line| line.is_empty()).filter_map(level).collect()
}

pub struct Puzzle {
    pub which: Which,
    pub title: &'static str,
    pub tip: &'static str,
    pub start: Board,
    pub target: Board,
    /// None is shorter.
    pub solution: Vec<Slide>,
}

impl Puzzle {
    pub fn new(which: Which) -> Self {
        match which {
            Which::Level(number) => {
                let Level { title, tip, start, target } = levels().swap_remove(number - 1);
                Self { which, title, tip, start, target, solution: solve(start, target) }
            }
            Which::Daily(date) => {
                let digits = i64::from(date.year()) * 10_000
                    + i64::from(date.month()) * 100
                    + i64::from(date.day());
                let dice = Dice::stream(digits.cast_unsigned(), b"dailyday");
                let tip = "Everyone has this one on this date.";
                Self::generate(which, "The daily puzzle", tip, dice)
            }
            Which::Random(seed) => {
                let dice = Dice::stream(seed, b"puzzlers");
                let tip = "The same seed always gives the same puzzle.";
                Self::generate(which, "Endless", tip, dice)
            }
        }
    }

    pub fn par(&self) -> usize {
        self.solution.len()
    }

    fn generate(which: Which, title: &'static str, tip: &'static str, mut dice: Dice) -> Self {
        let &(side, slides) = dice.choose(&SHAPES);
        let target = random_target(side, &mut dice);
        let mut best = Self { which, title, tip, start: target, target, solution: Vec::new() };
        for _ in 0..SCRAMBLES {
            let start = scramble(target, slides, &mut dice);
            let solution = solve(start, target);
            if solution.len() > best.par() {
                best = Self { start, solution, ..best };
            }
            if best.par() == slides {
                break;
            }
        }
        best
    }
}

/// Only for boards that are known to be a few slides apart.
fn solve(start: Board, target: Board) -> Vec<Slide> {
    shortest_path(start, target, usize::MAX, &mut ()).expect("one was slid from the other")
}

/// Lairs of three kinds, the right half mirroring the left, with about half the cells empty.
fn random_target(side: usize, dice: &mut Dice) -> Board {
    let kinds = shuffled(0..NAMES.len(), dice);
    let half_width = side.div_ceil(2);
    let half_cells = half_width * side;
    let half = (0..half_cells).map(|cell| (cell <= half_cells / 2).then(|| kinds[cell % 3]));
    let half = shuffled(half, dice);
    Board::new(side, |(x, y)| half[y * half_width + x.min(side - 1 - x)])
}

/// No slide leads to a board that has been met on the way.
fn scramble(target: Board, slides: usize, dice: &mut Dice) -> Board {
    let moves: Vec<_> = target.moves().collect();
    let mut met = vec![target];
    let mut board = target;
    while met.len() <= slides {
        let next = board.after(*dice.choose(&moves));
        if !met.contains(&next) {
            met.push(next);
            board = next;
        }
    }
    board
}
