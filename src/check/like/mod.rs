//! Judges a class beside one that is known to be right, with no test written by anyone.
//!
//! 1. `pairing` pairs their methods, and `learn` finds out what the reference's are for.
//! 2. `author` writes scripts of calls, and `compare` plays each on both.
//! 3. `search` has a difference made short by `simplify`, and `writing` makes code of it.
//!
//! `check any` gets its [`Model`] from a `teacher`'s class. Words has one of its own.

pub mod any;
mod author;
mod blame;
mod compare;
mod explain;
mod forbid;
mod guess;
mod judge;
mod kind;
mod learn;
mod lookup;
mod options;
mod pairing;
mod phrases;
mod script;
mod search;
pub mod setup;
mod simplify;
mod suggest;
mod teacher;
#[cfg(test)]
mod tests;
pub mod tests_file;
mod writing;

pub use self::kind::{Kind, WORDS};
pub use self::options::{Options, read_points};
pub use self::script::{Compared, Model, Outcome, Pair, Role, Script, Seen, Step, Subject};
pub use self::search::judge;
