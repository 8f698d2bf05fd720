//! Lays out the editor's panes, and draws the text and what has been printed.

mod strip;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::editor::Editor;
use super::layout::{Row, is_blank};
use super::viewport::Viewport;
use crate::lessons::{Inside, Moment};
use crate::text::{count, cut_start, is_hidden, wrap};
use crate::ui::{Surface, Xy, inner, signed, theme};

const HOW_TO_BEGIN: [(&str, &str); 4] = [
    ("Ctrl+Z", "pops the newest word"),
    ("Ctrl+P", "prints the oldest"),
    ("Esc", "saves, and prints them all"),
    ("Ctrl+O", "opens a file"),
];

/// The columns of keys and effects in that list, together and the first alone.
const HOW_TO_WIDTH: i32 = 34;
const HOW_TO_KEY_WIDTH: i32 = 6;
/// With a heading and an empty row.
const HOW_TO_HEIGHT: i32 = 6;
/// Panes with room for one row, for three and for five.
const PANE_OF_ONE_ROW: u16 = 3;
const PANE_OF_THREE_ROWS: u16 = 5;
const PANE_OF_FIVE_ROWS: u16 = 7;
/// In UTF-8.
const LONGEST_CHARACTER: usize = 4;

/// Printed, Editor and List. A pane that has no room is empty.
fn panes(area: Rect, editor: &Editor, inside: Inside) -> [Rect; 3] {
    let (printed, list) = match area.height {
        0..7 => (0, 0),
        7..14 => (PANE_OF_ONE_ROW, 0),
        14..30 => (PANE_OF_ONE_ROW, PANE_OF_THREE_ROWS),
        _ => (PANE_OF_THREE_ROWS, PANE_OF_FIVE_ROWS),
    };
    let printed = match editor.printed_words() {
        0 => 0,
        // Once every word is printed, that is what there is to read.
        _ if editor.list().len() == 0 && list > 0 => {
            let most = usize::from(area.height / 2 - 2);
            let rows = printed_rows(editor.printed(), inner(area).width.into(), most);
            printed.max(rows.len() as u16 + 2)
        }
        _ => printed,
    };
    // Inside shows the list in the middle of a change, and the strip would show it after.
    let list = if inside == Inside::Open { 0 } else { list };
    Layout::vertical([Length(printed), Fill(1), Length(list)]).areas(area)
}

pub fn text_area(area: Rect, editor: &Editor, inside: Inside) -> Rect {
    inner(panes(area, editor, inside)[1])
}

/// Returns where the caret is, if it is in view.
pub fn draw(
    surface: &mut Surface,
    editor: &Editor,
    viewport: &Viewport,
    moment: &Moment,
) -> Option<Xy> {
    let [printed, text, list] = panes(surface.area(), editor, moment.inside);
    draw_printed(surface, printed, editor);
    strip::draw(surface, list, editor);
    // The text cannot go back with Inside, since the next key types into it.
    let title = if moment.under_way.is_some() { "Editor, with the edit done" } else { "Editor" };
    draw_text(surface, text, title, editor, viewport)
}

fn draw_text(
    surface: &mut Surface,
    area: Rect,
    title: &str,
    editor: &Editor,
    viewport: &Viewport,
) -> Option<Xy> {
    let mut pane = surface.pane(area, title, &count(editor.list().word_count(), "word"));
    let mut caret = None;
    for (y, row) in (0..).zip(viewport.rows()) {
        draw_row(&mut pane, y, row);
        if row.bytes.contains(&editor.caret()) {
            caret = Some(pane.on_screen(signed(row.column_of(editor.caret())), y));
        }
    }
    if editor.is_empty() {
        draw_how_to_begin(&mut pane);
    }
    let rows = viewport.rows();
    let len = editor.list().len();
    if let Some(last) = rows.last().filter(|last| rows[0].bytes.start > 0 || last.bytes.end <= len)
    {
        let percent = last.bytes.end.min(len) as u64 * 100 / len as u64;
        surface.footnote(area, &format!("{percent}%"), theme::FAINT);
    }
    caret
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

fn draw_how_to_begin(pane: &mut Surface) {
    if pane.height < HOW_TO_HEIGHT + 2 {
        pane.put_cut(2, 0, pane.width - 2, "Start typing.", theme::FAINT);
        return;
    }
    let x = (pane.width - HOW_TO_WIDTH) / 2;
    let y = (pane.height - HOW_TO_HEIGHT) / 2;
    pane.centre(y, "Start typing.", theme::STRONG);
    for (y, (key, effect)) in (y + 2..).zip(HOW_TO_BEGIN) {
        pane.right(x + HOW_TO_KEY_WIDTH, y, key, theme::ACCENT);
        pane.put(x + HOW_TO_KEY_WIDTH + 2, y, effect, theme::FAINT);
    }
}

fn draw_printed(surface: &mut Surface, area: Rect, editor: &Editor) {
    let mut pane = surface.pane(area, "Printed", &count(editor.printed_words(), "word"));
    for (y, row) in
        (0..).zip(printed_rows(editor.printed(), pane.width as usize, pane.height as usize))
    {
        pane.put(0, y, &row, theme::GOOD.not_bold());
    }
}

/// The end of the printed text, in at most `height` rows. A single row runs the lines together.
fn printed_rows(printed: &str, width: usize, height: usize) -> Vec<String> {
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
