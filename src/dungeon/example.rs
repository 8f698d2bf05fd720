//! What the Dungeon has for practice and for the Lab.

use std::rc::Rc;

use super::game::MonsterGrid;
use super::script::{Change, LatestMove};
use super::view::colour;
use crate::dice::Dice;
use crate::lessons::{Label, Sample, Script, Topic};
use crate::structures::Direction::{Down, Left, Right, Up};
use crate::structures::Grid;

const LABELS: [&str; 6] = ["V-5", "Y-2", "D-9", "O-3", "I-1", "G-7"];

/// A shift or a shuffle of a small, fresh grid.
pub fn example(dice: &mut Dice) -> Rc<dyn Script> {
    let width = 3 + dice.index(1);
    let id_at = |x, y| Some(y * width + x).filter(|&id| id < LABELS.len());
    let mut after = Grid::from_fn(width, 3, id_at);
    after.shuffle(|most| dice.index(most));
    let change = match [Up, Left, Down, Right].get(dice.index(4)) {
        Some(&direction) => Change::Shifted(direction),
        None => Change::Shuffled(Dice::new(dice.seed())),
    };
    let label = |(kind, text): (usize, &&str)| Label { text: (*text).into(), style: colour(kind) };
    Rc::new(LatestMove { change, after, labels: LABELS.iter().enumerate().map(label).collect() })
}

/// The monsters' levels, row by row.
pub(super) fn sample(grid: &MonsterGrid) -> Sample {
    let numbers = grid.items().map(|(_, _, monster)| monster.level.into()).collect();
    Sample { topic: Topic::Shuffle, numbers, about: "the monsters' levels", target: None }
}
