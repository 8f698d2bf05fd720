//! The latest search, as the stepper sees it. Its steps are found by running it again.

use super::board::{Board, NAMES};
use crate::dungeon::view::colour;
use crate::lessons::two_way::TwoWaySearch;
use crate::lessons::{Label, Operation, Script};

pub struct Search {
    pub from: Board,
    pub target: Board,
    pub most_positions: usize,
}

impl Script for Search {
    fn operation(&self, event: usize) -> Operation {
        let label =
            |kind: usize| Label { text: NAMES[kind][..1].into(), style: colour(kind).bold() };
        let labels = (0..NAMES.len()).map(label).collect();
        let search =
            TwoWaySearch::new(self.from, self.target, self.most_positions, Board::as_grid, labels);
        Operation::of_one(event, search)
    }
}
