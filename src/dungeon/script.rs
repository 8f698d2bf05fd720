//! The latest move as the stepper sees it. Its steps are found by running it again.

use super::history::unshuffle;
use crate::dice::Dice;
use crate::lessons::grid::{self, Shifting};
use crate::lessons::shuffle::Shuffling;
use crate::lessons::{Beat, ItemId, Labels, Operation, Script};
use crate::structures::{Direction, Grid, Shuffle};

pub enum Change {
    /// The monsters were put where they are, by a file.
    Loaded,
    /// They flew there, by a reset, a new size or an undone shuffle.
    Placed,
    Shifted(Direction),
    /// With the dice as they were before.
    Shuffled(Dice),
}

pub struct LatestMove {
    pub change: Change,
    /// Each monster's id, where the move left it.
    pub after: Grid<ItemId>,
    pub labels: Labels,
}

impl Script for LatestMove {
    fn beat(&self, _: usize) -> Beat {
        match self.change {
            Change::Loaded => Beat::millis(0, 0),
            Change::Shifted(_) => Beat::millis(220, 0),
            Change::Placed | Change::Shuffled(_) => Beat::millis(650, 0),
        }
    }

    fn operation(&self, event: usize) -> Operation {
        let mut grid = self.after.clone();
        let labels = self.labels.clone();
        match &self.change {
            Change::Shifted(direction) => {
                grid.shift(direction.opposite());
                Operation::of_one(event, Shifting::new(grid, labels, *direction))
            }
            Change::Shuffled(dice) if grid.width() * grid.height() > 1 => {
                unshuffle(&mut grid, dice.clone());
                let mut dice = dice.clone();
                Operation::of_one(
                    event,
                    Shuffling::new(Shuffle::FisherYates, grid, labels, |last| dice.index(last)),
                )
            }
            _ => Operation::of_one(event, grid::at_rest(grid, &labels)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lessons::Label;
    use crate::lessons::tests::steps_of;
    use crate::ui::theme;

    #[test]
    fn every_walkthrough_ends_where_the_move_left_the_monsters() {
        let labels: Labels =
            [Label { text: "I-1".into(), style: theme::TEXT }].into_iter().collect();
        for (width, height) in [(1, 1), (1, 3), (4, 2)] {
            let mut after = Grid::new(width, height);
            after.place(0, 0, 0).unwrap();
            let shifts = [Direction::Up, Direction::Right].map(Change::Shifted);
            for change in shifts.into_iter().chain([Change::Placed, Change::Shuffled(Dice::new(7))])
            {
                let script = LatestMove { change, after: after.clone(), labels: labels.clone() };
                let steps = steps_of(&*script.operation(0).walkthrough);
                assert_eq!(steps.last().unwrap().cells().grid, after);
            }
        }
    }
}
