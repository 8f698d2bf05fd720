//! Judges a class beside one that is known to be right.

mod author;
mod kind;
mod script;
