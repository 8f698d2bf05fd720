//! Lays out the editor's panes.

mod bar;
mod printed;
mod strip;
mod text;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::editor::Editor;
use super::find_bar::FindBar;
use super::viewport::{Viewport, text_columns};
use crate::lessons::Inside;
use crate::ui::{Surface, Xy, inner};

const BORDER_ROWS: u16 = 2;
/// Panes with room for one row, for three and for five.
const PANE_OF_ONE_ROW: u16 = 3;
const PANE_OF_THREE_ROWS: u16 = 5;
const PANE_OF_FIVE_ROWS: u16 = 7;

/// A pane that has no room is empty.
#[derive(Default)]
pub struct Panes {
    printed: Rect,
    pub text: Rect,
    pub bar: Rect,
    list: Rect,
}

impl Panes {
    pub fn new(area: Rect, editor: &Editor, bar: Option<&FindBar>, inside: Inside) -> Self {
        let bar = match bar.map(|bar| bar.line_count() + BORDER_ROWS) {
            None => 0,
            Some(rows) if rows + PANE_OF_ONE_ROW <= area.height => rows,
            Some(_) => area.height,
        };
        let (printed, list) = match area.height - bar {
            0..7 => (0, 0),
            7..14 => (PANE_OF_ONE_ROW, 0),
            14..30 => (PANE_OF_ONE_ROW, PANE_OF_THREE_ROWS),
            _ => (PANE_OF_THREE_ROWS, PANE_OF_FIVE_ROWS),
        };
        let printed = match editor.printed_words() {
            0 => 0,
            // Once every word is printed, that is what there is to read.
            _ if editor.list().len() == 0 && list > 0 => {
                let most = usize::from((area.height - bar) / 2 - 3);
                let rows =
                    printed::rows(editor.printed(), text_columns(inner(area)).width.into(), most);
                printed.max(rows.len() as u16 + BORDER_ROWS)
            }
            _ => printed,
        };
        // Inside shows the list in the middle of a change, and the strip would show it after.
        let list = if inside == Inside::Open { 0 } else { list };
        let [printed, text, bar, list] =
            Layout::vertical([Length(printed), Fill(1), Length(bar), Length(list)]).areas(area);
        Self { printed, text, bar, list }
    }
}

pub struct Scene<'a> {
    pub editor: &'a Editor,
    pub viewport: &'a Viewport,
    pub bar: Option<&'a FindBar>,
    /// Inside is part of the way through the latest edit.
    pub is_ahead_of_inside: bool,
}

impl Scene<'_> {
    /// Returns where the caret is, if it is in view.
    pub fn draw(&self, surface: &mut Surface, panes: &Panes) -> Option<Xy> {
        printed::draw(surface, panes.printed, self.editor);
        strip::draw(surface, panes.list, self.editor);
        let caret = text::draw(surface, panes.text, self);
        match self.bar {
            Some(bar) => bar::draw(surface, panes.bar, bar, self.editor),
            None => caret,
        }
    }
}
