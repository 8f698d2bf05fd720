//! The styles that screens are drawn in, named by what they are for.
//!
//! A screen never names a real colour. Its cells hold a [`Role`], or a picture's paint, and
//! [`Theme::apply`] turns the finished frame into the colours that suit the terminal.

mod apply;
mod choice;
mod paint;
mod role;
#[cfg(test)]
mod tests;

use ratatui::style::Style;

pub use self::apply::{Background, Depth, Theme};
pub use self::choice::ThemeChoice;
pub use self::paint::{Paint, content_lines};
pub use self::role::{Role, Shades};

pub const TEXT: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().fg(Role::Faint.in_a_cell());
pub const ACCENT: Style = Style::new().fg(Role::Accent.in_a_cell()).bold();
pub const GOOD: Style = Style::new().fg(Role::Good.in_a_cell()).bold();
pub const BAD: Style = Style::new().fg(Role::Bad.in_a_cell()).bold();
/// A bare number, which has no colour of its own.
pub const NUMBER: Style = Style::new().fg(Role::Number.in_a_cell());

const ON_A_FILL: Style = Style::new().fg(Role::OnFill.in_a_cell());
/// The thing that is selected, pressed or in play.
pub const MARKED: Style = ON_A_FILL.bg(Role::MarkedFill.in_a_cell());
/// Gold is a background only: as text it cannot be read on white.
pub const GOLD: Style = ON_A_FILL.bg(Role::GoldFill.in_a_cell());

/// The colour that the `n`th player, animal or kind of monster keeps wherever it appears.
pub fn identity(n: usize) -> Style {
    Style::new().fg(Role::IDENTITIES[n % Role::IDENTITIES.len()].in_a_cell())
}
