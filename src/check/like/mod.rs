//! Judges a class beside one that is known to be right.

mod author;
mod compare;
mod kind;
mod script;
mod search;
mod simplify;
mod writing;
