//! Prints reports: for a student, as a table of a class, and for other programs.
//!
//! Messages quote what programs print, so every text passes through `text::safe` on its way out.

mod data;
mod single;
mod style;
mod table;

pub use self::data::{csv, json};
pub use self::single::single;
pub use self::table::table;
