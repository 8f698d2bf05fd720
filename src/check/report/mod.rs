//! Prints reports: for a student, as a table of a class, and for other programs.
//!
//! Messages quote what programs print, so every text passes through `text::safe` on its way out.

mod data;
mod gradescope;
mod single;
mod style;
mod table;

pub use self::data::{as_cell, csv, for_a_spreadsheet, json};
pub use self::gradescope::gradescope;
pub use self::single::{TEXT_WIDTH, checks_as_text, single};
pub use self::style::{padded, symbol};
pub use self::table::table;
