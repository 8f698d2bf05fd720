//! The rows that are on screen, and the caret moves that depend on them.

use ratatui::layout::{Position, Rect};

use super::editor::Editor;
use super::layout::{Layout, Row};

/// In cells. A row has room for any one character, and for a tab.
const NARROWEST_WRAP: usize = 8;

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
    area: Rect,
    /// A place in the first row.
    top: usize,
    rows: Vec<Row>,
    /// The column that Up and Down keep, through rows that are shorter.
    goal: Option<usize>,
    /// The wheel has moved the view, so it does not follow the caret for now.
    roaming: bool,
}

impl Viewport {
    /// For another document, in the same area.
    pub fn reset(&mut self) {
        *self = Self { area: self.area, ..Self::default() };
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    fn wrapping<'a>(&self, editor: &'a Editor) -> Layout<'a> {
        Layout { list: editor.list(), width: usize::from(self.area.width).max(NARROWEST_WRAP) }
    }

    fn height(&self) -> usize {
        usize::from(self.area.height).max(1)
    }

    /// After an edit, which moved `printed` bytes out of the list's start, or back if negative.
    pub fn edited(&mut self, printed: isize) {
        self.top = self.top.saturating_add_signed(-printed);
        self.goal = None;
        self.roaming = false;
    }

    pub fn move_caret(&mut self, editor: &mut Editor, how: CaretMove) {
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
        self.roaming = false;
        editor.move_to(target);
    }

    pub fn scroll(&mut self, editor: &Editor, rows: isize) {
        self.top = self.wrapping(editor).row_from(self.top, rows).bytes.start;
        self.roaming = true;
    }

    pub fn click(&mut self, editor: &mut Editor, at: Position) {
        if self.area.contains(at) {
            // The text may have changed since the rows were last worked out.
            self.layout(self.area, editor);
            let row = self.rows.get(usize::from(at.y - self.area.y));
            editor.move_to(
                row.map_or(editor.list().len(), |row| row.place_at((at.x - self.area.x).into())),
            );
            self.goal = None;
            self.roaming = false;
        }
    }

    /// Works out the rows for this area, scrolling as little as shows the caret.
    pub fn layout(&mut self, area: Rect, editor: &Editor) {
        self.area = area;
        let layout = self.wrapping(editor);
        let caret = editor.caret();
        let height = self.height();
        let top = if self.roaming { self.top } else { self.top.min(caret) };
        self.rows = layout.down_from(top).take(height).collect();
        let first = self.rows[0].bytes.start;
        let end = self.rows[self.rows.len() - 1].bytes.end;
        // The caret may be below the view, or the text may end before the view does.
        let bottom = if caret >= end && !self.roaming {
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
