//! `algocade trace`: a student's own program, line by line, with its structures drawn.
//!
//! A [`Feed`] runs the program on a thread, and fills a `Recording` with its steps. A `Cursor`
//! moves through those either way, and [`shapes`](crate::shapes) finds each moment's structures.
//! The screen draws a `Scene` made of that, and [`plain`] prints the same.

mod blame;
mod change;
mod cursor;
mod ending;
mod feed;
mod flaws;
pub mod keys;
mod moves;
mod narration;
pub mod plain;
mod recording;
mod scene;
mod source;
mod tab;
#[cfg(test)]
mod tests;
mod view;

pub use self::blame::Finding;
pub use self::feed::{Feed, Subject};
pub use self::tab::TraceTab;
