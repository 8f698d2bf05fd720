//! Drawing that cannot leave its area, and cannot send the terminal a control character.
//!
//! A [`Surface`] is a rectangle of the screen with signed coordinates of its own, so a thing that
//! moves or scrolls may be partly out of view. Text is put on it cell by cell, or it hosts one of
//! ratatui's widgets. Either way, [`glyph`] decides what each character shows as.

mod panes;
#[cfg(test)]
mod tests;

use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{Clear, StatefulWidget, Widget};

pub use panes::{framed, inner, prose_height, wrapped_rows};

use super::lerp;
use super::theme::{self, Paint};
use crate::text::{self, clusters, first_cluster, glyph};

/// The end of a bar, from no eighths of a cell to seven.
const PART_BLOCKS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
const PART_BLOCKS_UP: [&str; 8] = ["", "▁", "▂", "▃", "▄", "▅", "▆", "▇"];

/// A column and a row.
pub type Xy = (i32, i32);

/// A count as a coordinate.
pub fn signed(count: usize) -> i32 {
    i32::try_from(count).unwrap_or(i32::MAX)
}

/// How many cells the text takes.
pub fn width_of(text: &str) -> i32 {
    signed(text::width(text))
}

/// Text for a widget. Left to ratatui, a control character would vanish and not show as a mark.
pub fn styled(text: &str, style: Style) -> Span<'static> {
    let shown = if text::is_plain(text) {
        text.to_owned()
    } else {
        clusters(text).map(|cluster| glyph(cluster).0).collect()
    };
    // A widget only adds to a cell's style, so whatever was there is reset first.
    Span::styled(shown, Style::reset().patch(style))
}

pub struct Surface<'a> {
    buffer: &'a mut Buffer,
    clip: Rect,
    origin: Xy,
    pub width: i32,
    pub height: i32,
}

impl<'a> Surface<'a> {
    pub fn new(buffer: &'a mut Buffer) -> Self {
        let clip = buffer.area;
        let origin = (clip.x.into(), clip.y.into());
        Self { buffer, clip, origin, width: clip.width.into(), height: clip.height.into() }
    }

    /// The visible part, in screen coordinates.
    pub fn area(&self) -> Rect {
        self.clip
    }

    /// Where one of this surface's cells is on the screen.
    pub fn on_screen(&self, x: i32, y: i32) -> Xy {
        (self.origin.0 + x, self.origin.1 + y)
    }

    /// The part that a rectangle of the screen covers.
    pub fn within(&mut self, area: Rect) -> Surface<'_> {
        let x = i32::from(area.x) - self.origin.0;
        let y = i32::from(area.y) - self.origin.1;
        self.part(x, y, area.width.into(), area.height.into())
    }

    pub fn part(&mut self, x: i32, y: i32, width: i32, height: i32) -> Surface<'_> {
        let origin = self.on_screen(x, y);
        let width = width.max(0);
        let height = height.max(0);
        let across = |x: i32| x.clamp(self.clip.left().into(), self.clip.right().into()) as u16;
        let down = |y: i32| y.clamp(self.clip.top().into(), self.clip.bottom().into()) as u16;
        let left = across(origin.0);
        let top = down(origin.1);
        let clip =
            Rect::new(left, top, across(origin.0 + width) - left, down(origin.1 + height) - top);
        Surface { buffer: self.buffer, clip, origin, width, height }
    }

    /// A part of this size in the middle. One that is too large starts at the top left.
    pub fn middle(&mut self, width: i32, height: i32) -> Surface<'_> {
        let x = ((self.width - width) / 2).max(0);
        let y = ((self.height - height) / 2).max(0);
        self.part(x, y, width, height)
    }

    /// Fills the surface with a widget.
    pub fn render(&mut self, widget: impl Widget) {
        self.host(|area, buffer| widget.render(area, buffer));
    }

    pub fn render_with<W: StatefulWidget>(&mut self, widget: W, mut state: W::State)
    where
        W::State: Sized,
    {
        self.host(|area, buffer| widget.render(area, buffer, &mut state));
    }

    fn host(&mut self, render: impl FnOnce(Rect, &mut Buffer)) {
        if self.clip.is_empty() {
            return;
        }
        let side = |length: i32| u16::try_from(length).unwrap_or(u16::MAX);
        let whole = Rect::new(0, 0, side(self.width), side(self.height));
        if whole.as_size() == self.clip.as_size() {
            render(self.clip, self.buffer);
        } else {
            self.host_partly_hidden(whole, render);
        }

        for y in self.clip.top()..self.clip.bottom() {
            let first = self.buffer.index_of(self.clip.x, y);
            self.clear_wide_before(first);
            let row = &mut self.buffer.content[first..first + usize::from(self.clip.width)];
            for cell in row.iter_mut().filter(|cell| cell.symbol().contains(text::is_hidden)) {
                let shown = glyph(cell.symbol()).0.into_owned();
                cell.set_symbol(first_cluster(&shown));
            }
        }
    }

    /// A widget knows nothing of clipping, so it draws on a copy that has room for all of it.
    fn host_partly_hidden(&mut self, whole: Rect, render: impl FnOnce(Rect, &mut Buffer)) {
        let (left, top) = self.origin;
        let in_copy = |at: Position| {
            Position::new((i32::from(at.x) - left) as u16, (i32::from(at.y) - top) as u16)
        };
        let mut copy = Buffer::empty(whole);
        for at in self.clip.positions() {
            copy[in_copy(at)] = self.buffer[at].clone();
        }
        render(whole, &mut copy);
        for at in self.clip.positions() {
            let cell = &mut self.buffer[at];
            *cell = copy[in_copy(at)].clone();
            if at.x + cell.symbol().cell_width() > self.clip.right() {
                cell.set_symbol(" ");
            }
        }
    }

    /// Draws text, and returns the column after it.
    pub fn put(&mut self, mut x: i32, y: i32, text: &str, style: Style) -> i32 {
        // Nearly all text is a cell to a byte, and a full screen of it is drawn for each key.
        if text::is_plain(text) {
            let (skipped, row) = self.blank_cells(x, y, signed(text.len()));
            for (cell, at) in row.iter_mut().zip(skipped..) {
                cell.set_symbol(&text[at..=at]).set_style(style);
            }
            return x + signed(text.len());
        }

        for cluster in clusters(text) {
            let (shown, width) = glyph(cluster);
            let (_, row) = self.blank_cells(x, y, signed(width));
            let is_wholly_in_view = row.len() == width;
            if is_wholly_in_view {
                row[0].set_symbol(&shown).set_style(style);
            }
            x += signed(width);
        }
        x
    }

    /// Draws text, cut with an ellipsis if it is wider than `width`.
    pub fn put_cut(&mut self, x: i32, y: i32, width: i32, text: &str, style: Style) -> i32 {
        self.put(x, y, &text::cut(text, width.max(0) as usize), style)
    }

    /// Draws text that ends before column `end`, and returns the column where it starts.
    pub fn right(&mut self, end: i32, y: i32, text: &str, style: Style) -> i32 {
        let x = end - width_of(text);
        self.put(x, y, text, style);
        x
    }

    /// Draws text in the middle of a row, cut if need be, and returns the column where it starts.
    pub fn centre(&mut self, y: i32, text: &str, style: Style) -> i32 {
        let text = text::cut(text, self.width as usize);
        let x = (self.width - width_of(&text)) / 2;
        self.put(x, y, &text, style);
        x
    }

    /// Draws pieces of text one after another.
    pub fn put_all(&mut self, mut x: i32, y: i32, spans: &[(&str, Style)]) -> i32 {
        for &(text, style) in spans {
            x = self.put(x, y, text, style);
        }
        x
    }

    /// Repeats a symbol that is one cell wide.
    pub fn repeat(&mut self, x: i32, y: i32, length: i32, symbol: &str, style: Style) {
        for cell in self.blank_cells(x, y, length).1 {
            cell.set_symbol(symbol).set_style(style);
        }
    }

    pub fn clear(&mut self) {
        self.render(Clear);
    }

    /// Greys out what has been drawn, so that a dialog stands out from it.
    pub fn fade(&mut self) {
        for y in 0..self.height {
            for cell in self.cells(0, y, self.width).1 {
                match Paint::halves_of(cell) {
                    Some(halves) => Paint::put_halves(halves.map(Paint::faded), cell),
                    None => _ = cell.set_style(Style::reset().patch(theme::FAINT)),
                }
            }
        }
    }

    /// Gives what has been drawn another style.
    pub fn restyle(&mut self, style: Style) {
        self.buffer.set_style(self.clip, Style::reset().patch(style));
    }

    /// A bar that fills `share` of `width`, to an eighth of a cell. Returns the column after it.
    pub fn bar(&mut self, x: i32, y: i32, width: i32, share: f32, style: Style) -> i32 {
        let eighths = lerp(0, width.max(0) * 8, share.clamp(0.0, 1.0));
        self.repeat(x, y, eighths / 8, "█", style);
        self.put(x + eighths / 8, y, PART_BLOCKS[eighths as usize % 8], style)
    }

    /// A bar as wide as the surface, so many eighths of a row up from the top of row `level`.
    pub fn vertical_bar(&mut self, level: i32, eighths: i32, block: &str, style: Style) {
        for row in 0..eighths / 8 {
            self.repeat(0, level - 1 - row, self.width, block, style);
        }
        if eighths % 8 > 0 {
            let top = PART_BLOCKS_UP[eighths as usize % 8];
            self.repeat(0, level - 1 - eighths / 8, self.width, top, style);
        }
    }

    /// Like [`cells`](Self::cells), but it blanks them.
    fn blank_cells(&mut self, x: i32, y: i32, length: i32) -> (usize, &mut [Cell]) {
        let (hidden, row) = self.cells(x, y, length);
        for cell in row.iter_mut() {
            // Text over a picture gets the terminal's own background, so its contrast is known.
            cell.reset();
        }
        (hidden, row)
    }

    /// The visible cells among `length` from `x` on, and the number that are out of view before
    /// them.
    pub(super) fn cells(&mut self, x: i32, y: i32, length: i32) -> (usize, &mut [Cell]) {
        let (x, y) = self.on_screen(x, y);
        let from = x.max(self.clip.left().into());
        let to = (x + length).min(self.clip.right().into());
        if from >= to || !(self.clip.top().into()..self.clip.bottom().into()).contains(&y) {
            return (0, &mut []);
        }
        let first = self.buffer.index_of(from as u16, y as u16);
        self.clear_wide_before(first);
        ((from - x) as usize, &mut self.buffer.content[first..first + (to - from) as usize])
    }

    /// Removes a wide character just before this cell of the buffer, which would cover it.
    fn clear_wide_before(&mut self, index: usize) {
        let before = index.checked_sub(1).map(|before| &mut self.buffer.content[before]);
        if let Some(before) = before.filter(|before| before.symbol().cell_width() > 1) {
            before.set_symbol(" ");
        }
    }
}
