//! A dungeon with the moves that led to it, each of which can be taken back.

use super::game::{Cells, Dungeon};
use crate::dice::Dice;
use crate::structures::{Direction, Grid};

/// Each holds what its undoing needs, and no more: a held key must not fill the memory.
pub enum Move {
    Shift(Direction),
    /// The dice as they were before it.
    Shuffle(Dice),
    /// The dungeon as it was before it.
    Reset(Box<Dungeon>),
    Resize(Box<Dungeon>),
}

pub struct History {
    pub dungeon: Dungeon,
    pub moves: Vec<Move>,
}

impl History {
    pub fn new(dungeon: Dungeon) -> Self {
        Self { dungeon, moves: Vec::new() }
    }

    pub fn shift(&mut self, direction: Direction) {
        self.dungeon.grid.shift(direction);
        self.moves.push(Move::Shift(direction));
    }

    pub fn shuffle(&mut self, dice: &mut Dice) {
        self.moves.push(Move::Shuffle(dice.clone()));
        self.dungeon.grid.shuffle(|last| dice.index(last));
    }

    /// `as_move` is [`Move::Reset`] or [`Move::Resize`]. Changing nothing is no move.
    pub fn replace(&mut self, dungeon: Dungeon, as_move: fn(Box<Dungeon>) -> Move) {
        if dungeon != self.dungeon {
            self.moves.push(as_move(Box::new(std::mem::replace(&mut self.dungeon, dungeon))));
        }
    }

    /// Takes back the latest move, and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        let mut latest = self.moves.pop()?;
        match &mut latest {
            Move::Shift(direction) => self.dungeon.grid.shift(direction.opposite()),
            Move::Shuffle(dice) => unshuffle(&mut self.dungeon.grid, dice.clone()),
            Move::Reset(before) | Move::Resize(before) => std::mem::swap(&mut self.dungeon, before),
        }
        Some(latest)
    }
}

/// Learns a shuffle's swaps by running it again on an empty grid, and makes them in reverse.
pub fn unshuffle(grid: &mut Cells, mut dice: Dice) {
    let mut swaps = Vec::new();
    Grid::<()>::new(grid.width(), grid.height())
        .shuffle_observed(|last| dice.index(last), &mut swaps);
    swaps.iter().rev().for_each(|swap| grid.swap(swap.last, swap.picked));
}
