//! The find bar.

use ratatui::layout::Rect;

use crate::ui::{Surface, Xy, theme};
use crate::words::editor::Editor;
use crate::words::find_bar::{FindBar, Line};

/// Returns where the caret is.
pub fn draw(surface: &mut Surface, area: Rect, bar: &FindBar, editor: &Editor) -> Option<Xy> {
    let title = if bar.replacement.is_some() { "Replace" } else { "Find" };
    let title = if bar.whole_words { format!("{title} whole words") } else { title.into() };
    let mut pane = surface.pane(area, &title, &bar.tally(editor));
    let mut lines = vec![(Line::Query, "find", &bar.query)];
    lines.extend(bar.replacement.iter().map(|field| (Line::Replacement, "with", field)));
    if pane.height == 1 {
        lines.retain(|&(line, ..)| line == bar.focus);
    }

    let mut cursor = None;
    for (y, (line, name, field)) in (0..).zip(lines) {
        let style = if line == bar.focus { theme::ACCENT } else { theme::FAINT };
        let mut row = pane.part(0, y, pane.width, 1);
        let after_name = row.put(0, 0, &format!("{name} › "), style);
        let caret = field.draw(&mut row, after_name);
        if line == bar.focus {
            cursor = caret;
        }
    }
    cursor
}
