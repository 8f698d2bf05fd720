//! What the report for one program and the table both look like.

use anstyle::{AnsiColor, Style};

use crate::check::Status;
use crate::text::{safe, width};

pub fn symbol(status: Status) -> &'static str {
    match status {
        Status::Pass => "✓",
        Status::Warn => "!",
        Status::Unchecked => "?",
        Status::Fail => "✗",
    }
}

/// The stream takes the colour out again if it is no terminal, or `NO_COLOR` is set.
pub fn coloured(status: Status, text: &str) -> String {
    let colour = match status {
        Status::Pass => AnsiColor::Green,
        Status::Warn => AnsiColor::Magenta,
        Status::Unchecked => AnsiColor::Cyan,
        Status::Fail => AnsiColor::Red,
    };
    let style = Style::new().fg_color(Some(colour.into())).bold();
    format!("{style}{}{style:#}", safe(text))
}

pub fn padded(text: &str, cells: usize) -> String {
    format!("{text}{}", " ".repeat(cells.saturating_sub(width(text))))
}
