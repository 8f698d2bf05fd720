//! `algocade mark`: from a class's download to its gradebook.
//!
//! 1. `download` sorts the files into students, and unpacks one at a time.
//! 2. The `marker` has each checked, and the `class` keeps the results in its `journal`.
//! 3. `output` writes the table, the feedback and the `gradebook`.
//! 4. The `screen` shows the class meanwhile, and takes the teacher's edits.

mod class;
mod download;
mod gradebook;
mod journal;
mod marker;
mod output;
mod row;
pub mod screen;
mod sheet;

use std::path::PathBuf;

pub use self::marker::{Marker, Marking};
pub use self::output::{summary, write_all};
use crate::check::Request;

/// What the teacher has asked for.
pub struct Job {
    /// One of the four, or the name of an exercise file.
    pub exercise: String,
    /// How each student is checked. It has no paths.
    pub request: Request,
    pub download: PathBuf,
    pub output: PathBuf,
    pub starter: Option<PathBuf>,
    pub points: Option<PathBuf>,
    pub gradebook: Option<PathBuf>,
    pub column: Option<String>,
}
