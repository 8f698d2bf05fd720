//! The box that a dialog is drawn in.

use super::{Surface, theme};

/// The width of the text in a dialog, on a screen of this width.
pub fn text_width(screen: i32) -> i32 {
    (screen - 6).clamp(1, 74)
}

/// Clears and frames a box for `rows` rows of text, and returns the part for the text.
pub fn frame<'a>(surface: &'a mut Surface, title: &str, footnote: &str, rows: i32) -> Surface<'a> {
    let padding = i32::from(rows + 4 <= surface.height);
    let (width, height) =
        (text_width(surface.width) + 6, (rows + 2 + 2 * padding).min(surface.height));
    // The top stays put while the rows below it come and go.
    let (x, y) =
        ((surface.width - width) / 2, (surface.height / 5).min((surface.height - height + 1) / 2));
    let mut frame = surface.part(x, y, width, height);
    frame.clear();
    frame.titled_border(title, theme::ACCENT);
    frame.footnote(frame.area(), footnote, theme::ACCENT);
    surface.part(x + 3, y + 1 + padding, width - 6, height - 2 - 2 * padding)
}
