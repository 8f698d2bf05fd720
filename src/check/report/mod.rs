//! Prints reports: for a student, as a table of a class, and for other programs.
//!
//! Messages quote what programs print, so every text passes through [`safe`] on its way out.

mod data;
mod single;
mod table;

use anstyle::{AnsiColor, Style};

pub use self::data::{csv, json};
pub use self::single::single;
pub use self::table::table;
use super::Status;
use crate::text::safe;

/// Lines are wrapped to this many cells.
const WIDTH: usize = 80;

fn symbol(status: Status) -> &'static str {
    match status {
        Status::Pass => "✓",
        Status::Warn => "!",
        Status::Unchecked => "?",
        Status::Fail => "✗",
    }
}

/// The stream takes the colour out again if it is no terminal, or `NO_COLOR` is set.
fn coloured(status: Status, text: &str) -> String {
    let colour = match status {
        Status::Pass => AnsiColor::Green,
        Status::Warn => AnsiColor::Magenta,
        Status::Unchecked => AnsiColor::Cyan,
        Status::Fail => AnsiColor::Red,
    };
    let style = Style::new().fg_color(Some(colour.into())).bold();
    format!("{style}{}{style:#}", safe(text))
}

fn padded(text: &str, cells: usize) -> String {
    format!("{text}{}", " ".repeat(cells.saturating_sub(crate::text::width(text))))
}
