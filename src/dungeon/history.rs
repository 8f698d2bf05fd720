//! A dungeon with the moves that led to it, each of which can be taken back.

use std::rc::Rc;

use anyhow::Result;

use super::game::{Dungeon, LONGEST_SIDE, Monster, Size};
use crate::dice::Dice;
use crate::structures::{Direction, Grid, Shuffle};

/// Up to this many moves are made again to undo a reset. Beyond it, that would be felt.
const LONGEST_REPLAY: usize = 100;

/// Each holds what its undoing needs, and no more: a held key must not fill the memory.
pub enum Move {
    Shift(Direction),
    /// The dice as they were before it.
    Shuffle(Dice),
    Reset(Placement),
    Resize(Placement),
}

/// How to rebuild a dungeon after its monsters have been placed afresh.
pub struct Placement {
    chosen: Option<Size>,
    /// Each monster's cell, by its id. Without it, the moves since the last placing are made again.
    cells: Option<Vec<Option<(u8, u8)>>>,
}

pub struct History {
    /// As they were loaded, in the order of their ids.
    pub monsters: Vec<Rc<Monster>>,
    pub dungeon: Dungeon,
    pub moves: Vec<Move>,
}

impl History {
    /// The dungeon must be as placing these monsters has left it.
    pub fn new(monsters: Vec<Rc<Monster>>, dungeon: Dungeon) -> Self {
        Self { monsters, dungeon, moves: Vec::new() }
    }

    pub fn shift(&mut self, direction: Direction) {
        self.dungeon.grid.shift(direction);
        self.moves.push(Move::Shift(direction));
    }

    pub fn shuffle(&mut self, dice: &mut Dice) {
        self.moves.push(Move::Shuffle(dice.clone()));
        self.dungeon.grid.shuffle(|last| dice.index(last));
    }

    /// Places the monsters afresh, and returns the notes on those that were skipped.
    ///
    /// `as_move` is [`Move::Reset`] or [`Move::Resize`]. Changing nothing is no move.
    pub fn place_again(
        &mut self,
        chosen: Option<Size>,
        as_move: fn(Placement) -> Move,
    ) -> Result<Vec<String>> {
        let mut dungeon = Dungeon::new(chosen);
        let notes = dungeon.add(&self.monsters)?;
        if dungeon != self.dungeon {
            let cells = (self.since_placing().len() > LONGEST_REPLAY).then(|| self.cells());
            self.moves.push(as_move(Placement { chosen: self.dungeon.chosen, cells }));
            self.dungeon = dungeon;
        }
        Ok(notes)
    }

    /// Takes back the latest move, and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        let latest = self.moves.pop()?;
        match &latest {
            Move::Shift(direction) => self.dungeon.grid.shift(direction.opposite()),
            Move::Shuffle(dice) => unshuffle(&mut self.dungeon.grid, dice.clone()),
            Move::Reset(old) | Move::Resize(old) => self.dungeon = self.rebuilt(old),
        }
        Some(latest)
    }

    fn since_placing(&self) -> &[Move] {
        let is_placing = |made: &Move| matches!(made, Move::Reset(_) | Move::Resize(_));
        self.moves.rsplit(is_placing).next().unwrap_or_default()
    }

    /// Each monster's column and row, by its id.
    pub fn cells(&self) -> Vec<Option<(u8, u8)>> {
        const { assert!(LONGEST_SIDE <= u8::MAX as usize) };
        let mut cells = vec![None; self.monsters.len()];
        for (x, y, monster) in self.dungeon.grid.items() {
            cells[monster.id] = Some((x as u8, y as u8));
        }
        cells
    }

    fn rebuilt(&self, placement: &Placement) -> Dungeon {
        let mut dungeon = Dungeon::new(placement.chosen);
        dungeon.add(&self.monsters).expect("they were placed like this before");
        let grid = &mut dungeon.grid;
        if let Some(cells) = &placement.cells {
            *grid = Grid::new(grid.width(), grid.height());
            for (monster, cell) in self.monsters.iter().zip(cells) {
                if let &Some((x, y)) = cell {
                    grid.place(x.into(), y.into(), Rc::clone(monster)).expect("it stood there");
                }
            }
            return dungeon;
        }
        for made in self.since_placing() {
            match made {
                Move::Shift(direction) => grid.shift(*direction),
                Move::Shuffle(dice) => {
                    let mut dice = dice.clone();
                    grid.shuffle(|last| dice.index(last));
                }
                Move::Reset(_) | Move::Resize(_) => {}
            }
        }
        dungeon
    }
}

/// Learns a shuffle's swaps by running it again on empty cells, and makes them in reverse.
pub fn unshuffle<T>(grid: &mut Grid<T>, mut dice: Dice) {
    let mut swaps = Vec::new();
    let mut empty = vec![(); grid.width() * grid.height()];
    Shuffle::FisherYates.run(&mut empty, |last| dice.index(last), &mut swaps);
    for swap in swaps.iter().rev() {
        grid.swap(swap.cell, swap.picked);
    }
}
