//! The rows that are on screen, and the caret moves that depend on them.

use ratatui::layout::{Position, Rect};

use super::editor::Editor;
use super::layout::{Layout, Row};

/// In cells. A row has room for any one character, and for a tab.
const NARROWEST_WRAP: usize = 8;
/// Eighty characters, and the space after them. Longer rows are hard to read.
const WIDEST_WRAP: u16 = 81;

#[derive(Clone, Copy, Debug)]
pub enum CaretMove {
    Left,
    Right,
    WordLeft,
    WordRight,
    RowStart,
    RowEnd,
    Rows(isize),
    Pages(isize),
    Start,
    End,
}

#[derive(Default)]
pub struct Viewport {
    /// The text takes the middle of it.
    area: Rect,
    /// A place in the first row.
    top: usize,
    rows: Vec<Row>,
    /// The column that Up and Down keep, through rows that are shorter.
    goal: Option<usize>,
    /// The view does not follow the caret for now, as after the wheel has moved it.
    ignores_caret: bool,
    /// If the caret has left the view, it is to be shown in the middle.
    has_jumped: bool,
}

impl Viewport {
    /// For another document, in the same area.
    pub fn reset(&mut self) {
        *self = Self { area: self.area, ..Self::default() };
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub fn holds(&self, at: Position) -> bool {
        self.area.contains(at)
    }

    /// How many rows the position is below the view, or above it if negative.
    pub fn rows_beyond(&self, at: Position) -> isize {
        let last = self.area.bottom().saturating_sub(1).max(self.area.top());
        at.y as isize - at.y.clamp(self.area.top(), last) as isize
    }

    fn wrapping<'a>(&self, editor: &'a Editor) -> Layout<'a> {
        Layout {
            list: editor.list(),
            width: usize::from(text_columns(self.area).width).max(NARROWEST_WRAP),
        }
    }

    fn height(&self) -> usize {
        usize::from(self.area.height).max(1)
    }

    /// After an edit, which moved `printed` bytes out of the list's start, or back if negative.
    pub fn edited(&mut self, printed: isize) {
        self.top = self.top.saturating_add_signed(-printed);
        self.goal = None;
        self.ignores_caret = false;
    }

    /// The view is not to follow the caret, until the next move or edit.
    pub fn stay(&mut self) {
        self.goal = None;
        self.ignores_caret = true;
    }

    /// The caret has been put somewhere by a search, or by a line's number.
    pub fn jumped(&mut self) {
        self.edited(0);
        self.has_jumped = true;
    }

    /// ← and → only leave a selection, at its start or its end.
    pub fn move_caret(&mut self, editor: &mut Editor, how: CaretMove) {
        let target = self.follow(editor, how);
        editor.move_to(match (how, editor.selection()) {
            (CaretMove::Left, Some(selection)) => selection.start,
            (CaretMove::Right, Some(selection)) => selection.end,
            _ => target,
        });
    }

    /// Up from the first row selects to the text's start, and down from the last to its end.
    pub fn extend_selection(&mut self, editor: &mut Editor, how: CaretMove) {
        let target = self.follow(editor, how);
        editor.select_to(match how {
            CaretMove::Rows(way) | CaretMove::Pages(way) if target == editor.caret() => {
                if way < 0 {
                    0
                } else {
                    editor.list().len()
                }
            }
            _ => target,
        });
    }

    /// Gets the view ready for a move, and returns where that leads.
    fn follow(&mut self, editor: &Editor, how: CaretMove) -> usize {
        let layout = self.wrapping(editor);
        let caret = editor.caret();
        let goal = self.goal.take();
        let page = (self.height() - 1).max(1).cast_signed();
        let mut vertically = |rows: isize| {
            let here = layout.row_from(caret, 0);
            let there = layout.row_from(caret, rows);
            let column = goal.unwrap_or(here.column_of(caret));
            self.goal = Some(column);
            if there == here { caret } else { there.place_at(column) }
        };
        let target = match how {
            CaretMove::Left => editor.left(),
            CaretMove::Right => editor.right(),
            CaretMove::WordLeft => editor.word_left(),
            CaretMove::WordRight => editor.word_right(),
            CaretMove::RowStart => layout.row_from(caret, 0).bytes.start,
            CaretMove::RowEnd => layout.row_from(caret, 0).place_at(usize::MAX),
            CaretMove::Rows(rows) => vertically(rows),
            CaretMove::Pages(pages) => vertically(pages * page),
            CaretMove::Start => 0,
            CaretMove::End => editor.list().len(),
        };
        if let CaretMove::Pages(pages) = how {
            self.scroll(editor, pages * page);
        }
        self.ignores_caret = false;
        target
    }

    pub fn scroll(&mut self, editor: &Editor, rows: isize) {
        self.top = self.wrapping(editor).row_from(self.top, rows).bytes.start;
        self.ignores_caret = true;
    }

    /// The place in view that is nearest to a cell of the screen, for the caret to go to.
    pub fn point_at(&mut self, editor: &Editor, at: Position) -> usize {
        // The text may have changed since the rows were last worked out.
        self.layout(self.area, editor);
        // A selected line's end may be just out of view, and the text must not jump for that.
        self.stay();
        let text = text_columns(self.area);
        let row = usize::from(at.y.saturating_sub(text.y)).min(self.height() - 1);
        let column = at.x.saturating_sub(text.x).into();
        self.rows.get(row).map_or(editor.list().len(), |row| row.place_at(column))
    }

    /// Works out the rows for this area, scrolling as little as shows the caret.
    pub fn layout(&mut self, area: Rect, editor: &Editor) {
        self.area = area;
        let layout = self.wrapping(editor);
        let caret = editor.caret();
        let height = self.height();
        if std::mem::take(&mut self.has_jumped) {
            let mut shown = layout.down_from(self.top).take(height);
            if !shown.any(|row| row.bytes.contains(&caret)) {
                self.top = layout.row_from(caret, -(height / 2).cast_signed()).bytes.start;
            }
        }
        let top = if self.ignores_caret { self.top } else { self.top.min(caret) };
        self.rows = layout.down_from(top).take(height).collect();
        let first = self.rows[0].bytes.start;
        let end = self.rows[self.rows.len() - 1].bytes.end;
        // The caret may be below the view, or the text may end before the view does.
        let bottom = if caret >= end && !self.ignores_caret {
            Some(caret)
        } else {
            (self.rows.len() < height && first > 0).then_some(end)
        };
        if let Some(bottom) = bottom {
            self.rows = layout.up_from(bottom).take(height).collect();
            self.rows.reverse();
        }
        self.top = self.rows[0].bytes.start;
    }
}

/// The columns in the middle of an area that text is wrapped to.
pub fn text_columns(area: Rect) -> Rect {
    let width = area.width.min(WIDEST_WRAP);
    Rect { x: area.x + (area.width - width) / 2, width, ..area }
}
