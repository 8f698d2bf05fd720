//! The Editor pane: the text, with its matches and its selection marked.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::Scene;
use crate::text::{count, grouped, is_hidden};
use crate::ui::{Surface, Xy, inner, signed, theme, width_of};
use crate::words::editor::Editor;
use crate::words::layout::{Row, is_blank};
use crate::words::viewport::text_columns;

/// What an empty editor says: a heading, and keys with their effects.
struct Advice {
    heading: &'static str,
    keys: &'static [(&'static str, &'static str)],
}

const HOW_TO_BEGIN: Advice = Advice {
    heading: "Start typing.",
    keys: &[
        ("Ctrl+Z", "undoes the last word"),
        ("Ctrl+P", "prints the first word"),
        ("Ctrl+S", "saves"),
        ("Ctrl+F", "finds"),
        ("F2", "shows the linked list at work"),
        ("Ctrl+O", "opens a file"),
        ("Ctrl+U", "lists every action"),
    ],
};

const AFTER_PRINTING: Advice = Advice {
    heading: "What you type is added to the printed words.",
    keys: &[("Ctrl+N", "starts a new document"), ("Ctrl+Z", "brings the words back")],
};

const KEY_WIDTH: i32 = 6;
const GAP: i32 = 2;
const MATCH: Style = theme::GOLD.underlined();

/// Returns where the caret is, if it is in view.
pub fn draw(surface: &mut Surface, area: Rect, scene: &Scene) -> Option<Xy> {
    let Scene { editor, viewport, .. } = scene;
    // The text cannot go back with Inside, since the next key types into it.
    let title =
        if scene.is_ahead_of_inside { "Editor · Inside is replaying your edit" } else { "Editor" };
    surface.pane(area, title, &word_counts(editor));
    surface.footnote(area, &place(scene), theme::FAINT);

    let mut page = surface.within(text_columns(inner(area)));
    let mut caret = None;
    for (y, row) in (0..).zip(viewport.rows()) {
        draw_row(&mut page, y, row);
        for found in scene.bar.iter().flat_map(|bar| bar.search.touching(row.bytes.clone())) {
            mark(&mut page, y, row, &found, MATCH);
        }
        if let Some(selection) = editor.selection() {
            mark(&mut page, y, row, &selection, theme::MARKED);
        }
        if row.bytes.contains(&editor.caret()) {
            caret = Some(page.on_screen(signed(row.column_of(editor.caret())), y));
        }
    }
    if editor.list().len() == 0 {
        draw_advice(&mut page, if editor.is_empty() { HOW_TO_BEGIN } else { AFTER_PRINTING });
    }
    caret
}

fn word_counts(editor: &Editor) -> String {
    let all = count(editor.word_count(), "word");
    match editor.printed_words() {
        0 => all,
        printed => format!("{all}, {} printed", grouped(printed)),
    }
}

/// The caret's line and column, and how far down a long text the view is.
fn place(Scene { editor, viewport, .. }: &Scene) -> String {
    let mut place = format!("line {}", grouped(editor.line()));
    if let Some(column) = editor.column() {
        place += &format!(", column {}", grouped(column));
    }
    let len = editor.list().len();
    if let Some((first, last)) = viewport.rows().first().zip(viewport.rows().last())
        && (first.bytes.start > 0 || last.bytes.end <= len)
    {
        place += &format!(" · {}%", last.bytes.end.min(len) as u64 * 100 / len as u64);
    }
    place
}

fn draw_row(pane: &mut Surface, y: i32, row: &Row) {
    if let Some(text) = row.plain() {
        pane.put(0, y, text, theme::TEXT);
        return;
    }
    for cell in row.cells().filter(|cell| !is_blank(cell.cluster)) {
        let style = if cell.cluster.starts_with(is_hidden) { theme::MARKED } else { theme::TEXT };
        pane.put(signed(cell.column), y, cell.cluster, style);
    }
}

fn mark(page: &mut Surface, y: i32, row: &Row, range: &Range<usize>, style: Style) {
    if let Some(columns) = row.columns_of(range) {
        page.part(signed(columns.start), y, signed(columns.len()), 1).restyle(style);
    }
}

fn draw_advice(page: &mut Surface, Advice { heading, keys }: Advice) {
    // With the heading, and an empty row below it.
    let height = signed(keys.len()) + 2;
    if page.height <= height {
        page.put_cut(GAP, 0, page.width - GAP, heading, theme::FAINT);
        return;
    }
    let widest = keys.iter().map(|(_, effect)| width_of(effect)).max().unwrap_or(0);
    let block = (KEY_WIDTH + GAP + widest).max(width_of(heading));
    let x = (page.width - block) / 2;
    let y = ((page.height - height) / 2).max(1);
    page.put(x + (block - width_of(heading)) / 2, y, heading, theme::STRONG);
    for (y, (key, effect)) in (y + 2..).zip(keys) {
        page.right(x + KEY_WIDTH, y, key, theme::ACCENT);
        page.put(x + KEY_WIDTH + GAP, y, effect, theme::TEXT);
    }
}
