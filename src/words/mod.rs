//! Words: an editor whose text is a doubly-linked list, with one word in each node.

mod changes;
mod editor;
mod example;
mod file;
pub(crate) mod find_bar;
mod game;
mod keys;
mod layout;
mod list;
pub(crate) mod plain;
mod pointer;
mod replay;
mod script;
mod search;
mod tab;
mod view;
mod viewport;

pub use game::WordProcessor;

pub(crate) use example::{example, printing, typing, undoing};
pub(crate) use replay::{Operation, WordsReplay};
pub(crate) use tab::WordsTab;
