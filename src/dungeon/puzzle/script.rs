//! The latest search, as the stepper sees it. Its steps are found by running it again.

use super::board::{Board, NAMES};
use crate::dungeon::view::colour;
use crate::lessons::two_way::Meeting;
use crate::lessons::{Beat, Label, Operation, Script, ScriptKind};

pub struct Search {
    pub from: Board,
    pub target: Board,
    pub most_positions: usize,
}

impl Script for Search {
    fn kind(&self) -> ScriptKind {
        ScriptKind::LatestMove
    }

    fn beat(&self, _: usize) -> Beat {
        Beat::millis(0, 0)
    }

    fn operation(&self, event: usize) -> Operation {
        let label =
            |kind: usize| Label { text: NAMES[kind][..1].into(), style: colour(kind).bold() };
        let labels = (0..NAMES.len()).map(label).collect();
        let meeting =
            Meeting::new(self.from, self.target, self.most_positions, Board::as_grid, labels);
        Operation::of_one(event, meeting)
    }
}
