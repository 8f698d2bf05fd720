//! The box that a dialog is drawn in.

use super::{Canvas, theme};

/// The width of the text in a dialog, on a screen of this width.
pub fn text_width(screen: i32) -> i32 {
    (screen - 6).clamp(1, 74)
}

/// Clears and frames a box for `rows` rows of text, and returns the part for the text.
pub fn frame<'a>(canvas: &'a mut Canvas, title: &str, footnote: &str, rows: i32) -> Canvas<'a> {
    let padding = i32::from(rows + 4 <= canvas.height);
    let (width, height) =
        (text_width(canvas.width) + 6, (rows + 2 + 2 * padding).min(canvas.height));
    // The top stays put while the rows below it come and go.
    let (x, y) =
        ((canvas.width - width) / 2, (canvas.height / 5).min((canvas.height - height + 1) / 2));
    let mut frame = canvas.part(x, y, width, height);
    frame.clear();
    frame.border(theme::ACCENT);
    frame.fit(1, 0, width - 2, &format!(" {title} "), theme::ACCENT);
    frame.footnote(frame.area(), footnote, theme::ACCENT);
    canvas.part(x + 3, y + 1 + padding, width - 6, height - 2 - 2 * padding)
}
