//! Dungeon: a grid of monsters that shifts, wraps round and shuffles.

mod example;
mod file;
mod game;
mod history;
mod keys;
pub(crate) mod plain;
pub(crate) mod puzzle;
mod replay;
mod scene;
mod script;
mod tab;
mod view;

pub(crate) use example::example;
pub(crate) use game::Size;
pub(crate) use keys::letter_for;
pub(crate) use replay::{DungeonReplay, Move};
pub(crate) use tab::DungeonTab;

use crate::files::Source;

fn sample() -> Source {
    Source::sample(include_str!("../../assets/monsters.txt"))
}
