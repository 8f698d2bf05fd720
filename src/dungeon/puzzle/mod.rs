//! The puzzle: one row or column slides at a time, until every monster is in a lair.

mod attempt;
mod board;
mod catalogue;
pub mod keys;
pub mod plain;
mod script;
mod tab;
#[cfg(test)]
mod tests;
mod view;

pub use catalogue::{LEVELS, Which};
pub use tab::PuzzleTab;
