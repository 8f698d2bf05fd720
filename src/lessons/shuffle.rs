//! The Fisher–Yates shuffle of a grid's cells.

use super::picture::{Cells, Picture, Trip};
use super::{CodeLine, ItemId, Labels, Step, Unit, Walkthrough};
use crate::structures::{Grid, SwapStep};

const SWAP: CodeLine = CodeLine::named("swap", "  swap(cells, i, j);");
const CODE: &[CodeLine] = &[
    CodeLine::other("for (i = n - 1; i > 0; i--) {"),
    CodeLine::other("  j = random.nextInt(i + 1);"),
    SWAP,
    CodeLine::other("}"),
    CodeLine::other("// cell i is grid[i / w][i % w]"),
];

pub struct Shuffling {
    before: Grid<ItemId>,
    labels: Labels,
    steps: Vec<SwapStep>,
}

impl Shuffling {
    /// `pick` is as for [`Grid::shuffle`]. A grid of one cell has no steps.
    pub fn new(before: Grid<ItemId>, labels: Labels, pick: impl FnMut(usize) -> usize) -> Self {
        let mut steps = Vec::new();
        before.clone().shuffle_observed(pick, &mut steps);
        Self { before, labels, steps }
    }
}

impl Walkthrough for Shuffling {
    fn step_count(&self) -> usize {
        self.steps.len()
    }

    fn step(&self, index: usize) -> Step {
        let mut picture = Cells::new(self.before.clone(), &self.labels);
        let mut swaps = 0;
        for step in &self.steps[..=index] {
            picture.grid.swap(step.last, step.picked);
            swaps += usize::from(step.last != step.picked);
        }

        let SwapStep { last: i, picked: j } = self.steps[index];
        let width = self.before.width();
        let [cell_i, cell_j] = [i, j].map(|cell| (cell % width, cell / width));
        picture.trips = vec![Trip { from: cell_j, to: cell_i }, Trip { from: cell_i, to: cell_j }];
        // The last swap leaves no choice for cell 0 either.
        picture.settled_from = Some(if i == 1 { 0 } else { i });

        let outcome = if i == j {
            format!("Cell {i} is settled (✓) as it is. A swap with itself is not counted.")
        } else {
            format!("Cell {i} swaps with cell {j}, and is settled (✓).")
        };
        Step {
            title: "shuffle: Fisher–Yates".into(),
            code: CODE,
            line: SWAP.name,
            sentence: format!("i is {i}, so j can be 0 to {i}, and it is {j}. {outcome}"),
            counts: vec![Unit::SWAPS.count(swaps)],
            cost: "O(w·h)",
            picture: Picture::Cells(picture),
        }
    }
}
