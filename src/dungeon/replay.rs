//! A dungeon to open after one move, for `check --show`.

use super::game::Size;
use crate::structures::Direction;

#[derive(Clone, Debug)]
pub struct DungeonReplay {
    pub size: Size,
    /// The text of their file.
    pub monsters: String,
    pub make: Option<Move>,
}

#[derive(Clone, Copy, Debug)]
pub enum Move {
    Shift(Direction),
    Shuffle,
}
