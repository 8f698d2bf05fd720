//! A shuffle of a grid's cells.

use super::picture::{Cells, Move, Numbering, Picture};
use super::{Choice, CodeLine, ItemId, Labels, Question, Skill, Step, Unit, Walkthrough};
use crate::structures::{Grid, Shuffle, SwapStep};

const FROM_THE_END: CodeLine = CodeLine::other("for (i = n - 1; i > 0; i--) {");
const SWAP: CodeLine = CodeLine::named("swap", "  swap(cells, i, j);");
const CLOSE: CodeLine = CodeLine::other("}");
const FISHER_YATES: &[CodeLine] = &[
    FROM_THE_END,
    CodeLine::other("  j = random.nextInt(i + 1);"),
    SWAP,
    CLOSE,
    CodeLine::other("// cell i is grid[i / w][i % w]"),
];
const NAIVE: &[CodeLine] = &[
    CodeLine::other("for (i = 0; i < n; i++) {"),
    CodeLine::other("  j = random.nextInt(n);"),
    SWAP,
    CLOSE,
];
const SATTOLO: &[CodeLine] =
    &[FROM_THE_END, CodeLine::other("  j = random.nextInt(i);"), SWAP, CLOSE];

/// After this many rolls of one shuffle, the question has nothing new.
const ROLLS_ASKED: usize = 3;
/// In a larger grid, the choices are those of one block of this many cells.
const MOST_CHOICES: usize = 64;

pub struct Shuffling {
    method: Shuffle,
    before: Grid<ItemId>,
    labels: Labels,
    steps: Vec<SwapStep>,
}

impl Shuffling {
    /// `pick` is as for [`Grid::shuffle`]. A grid of one cell may have no steps.
    pub fn new(
        method: Shuffle,
        before: Grid<ItemId>,
        labels: Labels,
        pick: impl FnMut(usize) -> usize,
    ) -> Self {
        let mut steps = Vec::new();
        before.clone().shuffle_observed(method, pick, &mut steps);
        Self { method, before, labels, steps }
    }

    /// Of these numbers, in one row.
    pub fn of_numbers(method: Shuffle, values: &[i64], pick: impl FnMut(usize) -> usize) -> Self {
        let row = Grid::from_fn(values.len(), 1, |x, _| Some(x));
        Self::new(method, row, Labels::of_numbers(values), pick)
    }

    /// The grid before the first step, with no line of code running.
    pub fn at_rest(&self, sentence: String) -> Step {
        self.after(0, "", sentence, Vec::new())
    }

    fn position(&self, cell: usize) -> (usize, usize) {
        (cell % self.before.width(), cell / self.before.width())
    }

    fn after(&self, done: usize, line: &'static str, sentence: String, moves: Vec<Move>) -> Step {
        let mut picture = Cells { moves, ..Cells::new(self.before.clone(), &self.labels) };
        let mut swaps = 0;
        let mut settled_from = usize::MAX;
        for step in &self.steps[..done] {
            picture.grid.swap(step.cell, step.picked);
            swaps += usize::from(step.cell != step.picked);
            if self.method != Shuffle::Naive {
                // The last swap leaves no choice for cell 0 either.
                settled_from = if step.cell == 1 { 0 } else { step.cell };
            }
        }
        picture.numbering = Numbering::Cells { settled_from };

        let is_a_row = self.labels.are_numbers();
        let (name, code) = match self.method {
            Shuffle::FisherYates if is_a_row => {
                ("Fisher–Yates", &FISHER_YATES[..FISHER_YATES.len() - 1])
            }
            Shuffle::FisherYates => ("Fisher–Yates", FISHER_YATES),
            Shuffle::Naive => ("naive", NAIVE),
            Shuffle::Sattolo => ("Sattolo", SATTOLO),
        };
        Step {
            title: format!("shuffle: {name}"),
            code,
            line,
            sentence,
            counts: vec![Unit::SWAPS.count(swaps)],
            cost: if is_a_row { "O(n)" } else { "O(w·h)" },
            picture: Picture::Cells(picture),
        }
    }
}

impl Walkthrough for Shuffling {
    fn step_count(&self) -> usize {
        self.steps.len()
    }

    fn step(&self, index: usize) -> Step {
        let SwapStep { cell: i, picked: j, most } = self.steps[index];
        let outcome = match (self.method, i == j) {
            (Shuffle::Naive, true) => format!("Cell {i} stays as it is, for now."),
            (Shuffle::Naive, false) => {
                format!("Cell {i} swaps with cell {j}. Both may move again.")
            }
            (_, true) => {
                format!("Cell {i} is settled (✓) as it is. A swap with itself is not counted.")
            }
            (_, false) => format!("Cell {i} swaps with cell {j}, and is settled (✓)."),
        };
        let [cell_i, cell_j] = [i, j].map(|cell| self.position(cell));
        let moves = vec![Move { from: cell_j, to: cell_i }, Move { from: cell_i, to: cell_j }];
        let sentence = format!("i is {i}, so j can be 0 to {most}, and it is {j}. {outcome}");
        self.after(index + 1, SWAP.name, sentence, moves)
    }

    fn question(&self, index: usize) -> Option<Question> {
        let SwapStep { cell: i, most: right, .. } =
            *self.steps.get(index).filter(|_| index < ROLLS_ASKED)?;
        let objection = |most: usize| match self.method {
            Shuffle::Naive => format!(
                "The naive shuffle may pick any cell, so also cell {}. That is its fault.",
                most + 1
            ),
            _ if most > i => {
                format!("Cell {most} is settled, and a settled cell is never picked again.")
            }
            Shuffle::Sattolo if most == i => {
                format!("Sattolo's roll leaves out cell {i} itself, so nothing can stay put.")
            }
            _ if most + 1 == i => {
                format!("That leaves out cell {i} itself, so it could never keep what it has.")
            }
            _ => format!("Cell {} is not settled, so it needs its chance too.", most + 1),
        };
        let cells = self.before.width() * self.before.height();
        let block = right / MOST_CHOICES * MOST_CHOICES;
        let text =
            |most| if most == 0 { "only cell 0".into() } else { format!("cells 0 to {most}") };
        let choices = Choice::among(block..cells.min(block + MOST_CHOICES), right, text, objection);

        let sentence = format!(
            "i is {i}, and cell {i} is to swap with cell j. Which cells may the roll for j pick?"
        );
        let here = Move { from: self.position(i), to: self.position(i) };
        let scene = Step { code: &[], ..self.after(index, "", sentence, vec![here]) };
        Question::new(Skill::Roll, scene, choices, index..=index)
    }
}
