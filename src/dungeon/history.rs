//! A dungeon with the moves that led to it, each of which can be taken back.

use std::rc::Rc;

use super::game::{Dungeon, Monster, Size};
use crate::dice::Dice;
use crate::structures::{Direction, Grid};

/// Each holds what its undoing needs, and no more: a held key must not fill the memory.
pub enum Move {
    Shift(Direction),
    /// The dice as they were before it.
    Shuffle(Dice),
    /// The dungeon as it was before it.
    Reset(Snapshot),
    Resize(Snapshot),
}

/// A dungeon without its empty cells.
pub struct Snapshot {
    size: Size,
    chosen: Option<Size>,
    monsters: Vec<(usize, usize, Rc<Monster>)>,
}

impl Snapshot {
    fn of(dungeon: &Dungeon) -> Self {
        let monsters =
            dungeon.grid.items().map(|(x, y, monster)| (x, y, Rc::clone(monster))).collect();
        Self { size: dungeon.size(), chosen: dungeon.chosen, monsters }
    }

    fn dungeon(&self) -> Dungeon {
        let mut dungeon = Dungeon { chosen: self.chosen, ..Dungeon::new(Some(self.size)) };
        for (x, y, monster) in &self.monsters {
            dungeon.grid.place(*x, *y, Rc::clone(monster)).expect("it stood there before");
        }
        dungeon
    }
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
    pub fn replace(&mut self, dungeon: Dungeon, as_move: fn(Snapshot) -> Move) {
        if dungeon != self.dungeon {
            self.moves.push(as_move(Snapshot::of(&self.dungeon)));
            self.dungeon = dungeon;
        }
    }

    /// Takes back the latest move, and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        let latest = self.moves.pop()?;
        match &latest {
            Move::Shift(direction) => self.dungeon.grid.shift(direction.opposite()),
            Move::Shuffle(dice) => unshuffle(&mut self.dungeon.grid, dice.clone()),
            Move::Reset(before) | Move::Resize(before) => self.dungeon = before.dungeon(),
        }
        Some(latest)
    }
}

/// Learns a shuffle's swaps by running it again on an empty grid, and makes them in reverse.
pub fn unshuffle<T>(grid: &mut Grid<T>, mut dice: Dice) {
    let mut swaps = Vec::new();
    Grid::<()>::new(grid.width(), grid.height())
        .shuffle_observed(|last| dice.index(last), &mut swaps);
    for swap in swaps.iter().rev() {
        grid.swap(swap.last, swap.picked);
    }
}
