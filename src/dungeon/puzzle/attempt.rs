//! The rules of one go at a puzzle: its moves, its hints and its stars.

use super::board::{Board, Slide};
use super::catalogue::Puzzle;
use crate::scores::MOST_STARS;
use crate::structures::{Position, shortest_path};
use crate::text::count;

/// A hint's search gives up after this many positions, so that it comes at once.
pub const HINT_REACH: usize = 100_000;
/// Two stars allow this many moves over par, or half of par if that is more.
const NEAR_PAR: usize = 2;

/// A hint makes one move.
pub enum Hint {
    /// The first of a shortest solution, and how many are left after it.
    Forward(Slide, usize),
    /// The position was too far out, so the latest move was taken back, by this slide.
    Back(Slide),
}

pub struct Attempt {
    pub puzzle: Puzzle,
    pub board: Board,
    pub moves: Vec<Slide>,
    pub hints: usize,
    /// A board, and a shortest solution from it. Hints follow it to its end without a new search.
    plan: (Board, Vec<Slide>),
}

impl Attempt {
    pub fn new(puzzle: Puzzle) -> Self {
        let plan = (puzzle.start, puzzle.solution.clone());
        Self { board: puzzle.start, puzzle, moves: Vec::new(), hints: 0, plan }
    }

    pub fn is_solved(&self) -> bool {
        self.board == self.puzzle.target
    }

    /// Says whether it changed anything. If not, it is no move.
    pub fn slide(&mut self, slide: Slide) -> bool {
        let after = self.board.after(slide);
        let has_changed = after != self.board;
        if has_changed {
            self.board = after;
            self.moves.push(slide);
        }
        has_changed
    }

    /// Returns the slide that took the latest move back.
    pub fn undo(&mut self) -> Option<Slide> {
        let back = Board::opposite(self.moves.pop()?);
        self.board = self.board.after(back);
        Some(back)
    }

    /// What hints have shown is not forgotten, so they still count.
    pub fn reset(&mut self) {
        self.board = self.puzzle.start;
        self.moves.clear();
    }

    /// `None` once it is solved.
    pub fn hint(&mut self) -> Option<Hint> {
        let solution = if self.board == self.plan.0 {
            Some(self.plan.1.clone())
        } else if self.board == self.puzzle.start {
            Some(self.puzzle.solution.clone())
        } else {
            shortest_path(self.board, self.puzzle.target, HINT_REACH, &mut ())
        };
        let hint = match solution {
            Some(solution) => {
                let (&first, rest) = solution.split_first()?;
                self.slide(first);
                self.plan = (self.board, rest.into());
                Hint::Forward(first, rest.len())
            }
            None => Hint::Back(self.undo()?),
        };
        self.hints += 1;
        Some(hint)
    }

    /// The most moves that earn two stars.
    pub fn near_par(&self) -> usize {
        self.puzzle.par() + NEAR_PAR.max(self.puzzle.par() / 2)
    }

    /// What it would earn if it were solved now. A solution always earns one.
    pub fn stars(&self) -> usize {
        let moves = self.moves.len();
        let lost = usize::from(moves > self.puzzle.par()) + usize::from(moves > self.near_par());
        MOST_STARS.saturating_sub(lost + self.hints).max(1)
    }

    pub fn line_to_share(&self) -> String {
        let moves = count(self.moves.len(), "move");
        let stars = "★".repeat(self.stars());
        let hints = match self.hints {
            0 => String::new(),
            hints => format!(", {}", count(hints, "hint")),
        };
        format!("algocade {}: {moves}, par {}{hints} {stars}", self.puzzle.which, self.puzzle.par())
    }
}
