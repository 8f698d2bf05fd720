//! The Notes pane: what the user should know about how a file was read.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::console::first_notes;
use crate::text::count;
use crate::ui::input::KeyCode::{Esc, PageDown, PageUp};
use crate::ui::input::{Input, Mouse, key};
use crate::ui::keys::{Hint, KeyTable, bind};
use crate::ui::layer::{Answer, Layer, Response};
use crate::ui::{Scroll, Surface, Xy, inner, prose_height, signed, theme};

/// The notes take at most one row in this many.
const SHARE_OF_ROWS: u16 = 4;

/// The number of pages to scroll by.
const KEYS: KeyTable<isize> =
    KeyTable(&[bind(&[(key(PageUp), -1), (key(PageDown), 1)], "scroll the notes")]);

pub struct Notes {
    notes: Vec<String>,
    /// With those that are left out.
    total: usize,
    area: Rect,
    /// For each note, the row after its last one, at the area's width.
    ends: Vec<usize>,
    /// Counts rows.
    scroll: Scroll,
}

impl Notes {
    pub fn new(notes: &[String]) -> Self {
        Self {
            notes: first_notes(notes),
            total: notes.len(),
            area: Rect::default(),
            ends: Vec::new(),
            scroll: Scroll::default(),
        }
    }

    fn measure(&mut self, width: i32) {
        self.ends.clear();
        let mut rows = 0;
        for note in &self.notes {
            rows += prose_height(note, width) as usize;
            self.ends.push(rows);
        }
    }
}

impl Layer for Notes {
    fn handle(&mut self, input: &Input) -> Response {
        match *input {
            Input::Key(pressed) => match KEYS.action(pressed) {
                Some(pages) if self.scroll.is_needed() => self.scroll.by_pages(pages),
                _ if pressed.code == Esc => return Response::Answered(Answer::Cancelled),
                _ => return Response::GaveWay,
            },
            Input::Mouse(Mouse::Wheel(rows), at) if self.area.contains(at) => self.scroll.by(rows),
            _ => return Response::Unused,
        }
        Response::Used
    }

    fn hints(&self) -> Vec<Hint> {
        Vec::new()
    }

    fn is_dialog(&self) -> bool {
        false
    }

    fn layout(&mut self, body: Rect) -> Rect {
        if body.width != self.area.width {
            self.measure(inner(body).width.into());
        }
        let rows = self.ends.last().copied().unwrap_or(0);
        let page = rows.min((body.height / SHARE_OF_ROWS).into());
        self.scroll.resize(rows, page);
        let [rest, area] = Layout::vertical([Fill(1), Length(page as u16 + 2)]).areas(body);
        self.area = area;
        rest
    }

    fn draw(&self, surface: &mut Surface) -> Option<Xy> {
        let closing = if self.scroll.is_needed() {
            "PageDown shows more, other keys close"
        } else {
            "any key closes"
        };
        let mut pane = surface.pane(self.area, "Notes", closing);
        let first_row = self.scroll.visible().start;
        let first_note = self.ends.partition_point(|&end| end <= first_row);
        let rows_before = first_note.checked_sub(1).map_or(0, |note| self.ends[note]);
        let mut y = signed(rows_before) - signed(first_row);
        for note in self.notes[first_note..].iter().take(pane.height as usize) {
            y = pane.prose(y, note, theme::TEXT);
        }
        if self.scroll.is_needed() {
            surface.scrollbar(self.area, &self.scroll);
            surface.footnote(self.area, &count(self.total, "note"), theme::TEXT);
        }
        None
    }
}
