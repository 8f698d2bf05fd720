//! The latest operation, run again on a copy for Inside.

use super::game::MonsterGrid;
use super::history::unshuffle;
use crate::dice::Dice;
use crate::structures::{Direction, ShiftStep, SwapStep};

/// Enough to run an operation again. Nothing more is kept while Inside is shut.
#[derive(Clone)]
pub enum Latest {
    /// The monsters were put where they are, by a file, a reset, a new size or an undone shuffle.
    Placed,
    Shifted(Direction),
    /// With the dice as they were before.
    Shuffled(Dice),
}

pub enum Steps {
    None,
    Shift(Direction, Vec<ShiftStep>),
    Shuffle(Vec<SwapStep>),
}

pub struct Operation {
    pub before: MonsterGrid,
    pub steps: Steps,
}

impl Operation {
    /// `grid` is what the operation left.
    pub fn run_again(latest: &Latest, grid: &MonsterGrid) -> Self {
        let mut before = grid.clone();
        let steps = match latest {
            Latest::Placed => Steps::None,
            Latest::Shifted(direction) => {
                let mut steps = Vec::new();
                before.shift(direction.opposite());
                before.clone().shift_observed(*direction, &mut steps);
                Steps::Shift(*direction, steps)
            }
            Latest::Shuffled(dice) => {
                let (mut steps, mut dice) = (Vec::new(), dice.clone());
                unshuffle(&mut before, dice.clone());
                before.clone().shuffle_observed(|last| dice.index(last), &mut steps);
                Steps::Shuffle(steps)
            }
        };
        Self { before, steps }
    }

    pub fn step_count(&self) -> usize {
        match &self.steps {
            Steps::None => 1,
            Steps::Shift(_, steps) => steps.len(),
            Steps::Shuffle(steps) => steps.len().max(1),
        }
    }
}
