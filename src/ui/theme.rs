//! Named styles, in the terminal's own 16 colours and on its own background.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier, Style};

pub const TEXT: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().fg(Color::DarkGray);
pub const ACCENT: Style = Style::new().fg(Color::Cyan).bold();
pub const GOOD: Style = Style::new().fg(Color::Green).bold();
pub const BAD: Style = Style::new().fg(Color::Red).bold();
/// The thing that is selected, pressed or in play.
pub const MARKED: Style = Style::new().fg(Color::Black).bg(Color::Cyan);
/// Yellow is a background only: as text it cannot be read on white.
pub const GOLD: Style = Style::new().fg(Color::Black).bg(Color::Yellow);

/// A bare number, which has no colour of its own.
pub const NUMBER: Style = Style::new().fg(Color::LightBlue);

/// The colour that the `n`th player, species or monster keeps wherever it appears.
pub fn identity(n: usize) -> Style {
    use Color::{Cyan, Green, LightBlue, LightRed, Magenta};
    // The hues that read on both black and white.
    const COLOURS: [Color; 5] = [LightRed, Green, LightBlue, Magenta, Cyan];
    Style::new().fg(COLOURS[n % COLOURS.len()])
}

/// Restyles a finished frame for `NO_COLOR`: backgrounds become reverse video, and grey dim.
///
/// Left to the backend, each dropped colour would also cancel bold and reverse.
pub fn remove_colour(frame: &mut Buffer) {
    for cell in &mut frame.content {
        if cell.bg != Color::Reset {
            cell.modifier |= Modifier::REVERSED;
        } else if cell.fg == Color::DarkGray {
            cell.modifier |= Modifier::DIM;
        }
        cell.fg = Color::Reset;
        cell.bg = Color::Reset;
    }
}
