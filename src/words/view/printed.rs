//! The Printed pane: the end of what has left the list.

use ratatui::layout::Rect;

use crate::text::{count, cut_start, wrap};
use crate::ui::{Surface, inner, theme};
use crate::words::editor::Editor;
use crate::words::viewport::text_columns;

/// In UTF-8.
const LONGEST_CHARACTER: usize = 4;

pub fn draw(surface: &mut Surface, area: Rect, editor: &Editor) {
    surface.pane(area, "Printed", &count(editor.printed_words(), "word"));
    let mut pane = surface.within(text_columns(inner(area)));
    for (y, row) in (0..).zip(rows(editor.printed(), pane.width as usize, pane.height as usize)) {
        pane.put(0, y, &row, theme::GOOD.not_bold());
    }
}

/// The end of the printed text, in at most `height` rows. A single row runs the lines together.
pub fn rows(printed: &str, width: usize, height: usize) -> Vec<String> {
    let from = printed
        .floor_char_boundary(printed.len().saturating_sub(LONGEST_CHARACTER * width * height));
    let mut text =
        printed[from..].trim().replace("\r\n", "\n").replace('\r', "\n").replace('\t', " ");
    if height == 1 {
        text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        return vec![cut_start(&text, width).into()];
    }
    let mut rows: Vec<String> =
        text.lines().flat_map(|line| wrap(line, width)).map(String::from).collect();
    if height > 0 && (from > 0 || rows.len() > height) {
        rows.splice(..rows.len().saturating_sub(height - 1), ["…".into()]);
    }
    rows
}
