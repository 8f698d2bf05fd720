//! Lessons: each algorithm told step by step, as data. Nothing here knows of any game.
//!
//! A [`Walkthrough`] gives a [`Step`] for any index. A game supplies the data and the [`Labels`],
//! and ties walkthroughs to its own events in a [`Script`], which the [`Stepper`] moves through.

pub mod grid;
pub mod hash;
pub mod landings;
pub mod linking;
pub mod priority_queue;
pub mod search;
pub mod shuffle;
pub mod sort;
pub mod two_way;

mod labels;
mod pane;
pub mod picture;
mod question;
mod script;
mod step;
mod stepper;
#[cfg(test)]
pub mod tests;
mod topic;
mod walkthrough;

pub use labels::{Item, ItemId, Label, Labels};
pub use pane::{Parts, ShownStep};
pub use question::{Choice, Question, Skill};
pub use script::{Beat, EmptyScript, Examples, Operation, Script, ScriptKind};
pub use step::{CodeLine, Count, Step, Unit};
pub use stepper::{Command, Inside, Moment, Stepper};
pub use topic::{Sample, Topic};
pub use walkthrough::Walkthrough;
