//! Drawing that cannot leave its area, and cannot send the terminal a control character.
//!
//! Coordinates are signed, so that a moving thing may be partly out of view.

use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use super::{lerp, theme};
use crate::text::{self, clusters, glyph};

/// A column and a row.
pub type Xy = (i32, i32);

/// A count as a coordinate.
pub fn cells(count: usize) -> i32 {
    i32::try_from(count).unwrap_or(i32::MAX)
}

/// How many cells the text takes.
pub fn width_of(text: &str) -> i32 {
    cells(text::width(text))
}

/// What is left of a pane inside its border and padding.
pub fn inner(pane: Rect) -> Rect {
    pane.inner(Margin::new(2, 1))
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
        let (x, y) = (i32::from(area.x) - self.origin.0, i32::from(area.y) - self.origin.1);
        self.part(x, y, area.width.into(), area.height.into())
    }

    pub fn part(&mut self, x: i32, y: i32, width: i32, height: i32) -> Surface<'_> {
        let (origin, width, height) = (self.on_screen(x, y), width.max(0), height.max(0));
        let across = |x: i32| x.clamp(self.clip.left().into(), self.clip.right().into()) as u16;
        let down = |y: i32| y.clamp(self.clip.top().into(), self.clip.bottom().into()) as u16;
        let (left, top) = (across(origin.0), down(origin.1));
        let clip =
            Rect::new(left, top, across(origin.0 + width) - left, down(origin.1 + height) - top);
        Surface { buffer: self.buffer, clip, origin, width, height }
    }

    /// Draws text, and returns the column after it.
    pub fn put(&mut self, mut x: i32, y: i32, text: &str, style: Style) -> i32 {
        // Nearly all text is a cell to a byte, and a full screen of it is drawn for each key.
        if text::is_plain(text) {
            let (skipped, row) = self.claim(x, y, cells(text.len()));
            for (cell, at) in row.iter_mut().zip(skipped..) {
                cell.set_symbol(&text[at..=at]).set_style(style);
            }
            return x + cells(text.len());
        }

        for cluster in clusters(text) {
            let (shown, width) = glyph(cluster);
            match self.claim(x, y, cells(width)) {
                (_, row) if row.len() == width => _ = row[0].set_symbol(&shown).set_style(style),
                // Part of it is out of view.
                _ => {}
            }
            x += cells(width);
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
    pub fn put_all(&mut self, x: i32, y: i32, spans: &[(&str, Style)]) -> i32 {
        spans.iter().fold(x, |x, (text, style)| self.put(x, y, text, *style))
    }

    /// Draws prose from row `y` down, and returns the row after it.
    pub fn prose(&mut self, y: i32, text: &str, style: Style) -> i32 {
        let lines = text::wrap(text, self.width as usize);
        for (y, line) in (y..).zip(&lines) {
            self.put(0, y, line, style);
        }
        y + cells(lines.len())
    }

    /// Repeats a symbol that is one cell wide.
    pub fn repeat(&mut self, x: i32, y: i32, length: i32, symbol: &str, style: Style) {
        for cell in self.claim(x, y, length).1 {
            cell.set_symbol(symbol).set_style(style);
        }
    }

    pub fn clear(&mut self) {
        for y in 0..self.height {
            self.repeat(0, y, self.width, " ", theme::TEXT);
        }
    }

    /// Greys out what has been drawn, so that a dialog stands out from it.
    pub fn fade(&mut self) {
        for position in self.clip.positions() {
            self.buffer[position].set_style(Style::reset().patch(theme::FAINT));
        }
    }

    /// A bar that fills `share` of `width`, to an eighth of a cell. Returns the column after it.
    pub fn bar(&mut self, x: i32, y: i32, width: i32, share: f32, style: Style) -> i32 {
        let eighths = lerp(0, width.max(0) * 8, share.clamp(0.0, 1.0));
        self.repeat(x, y, eighths / 8, "█", style);
        self.put(
            x + eighths / 8,
            y,
            ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths as usize % 8],
            style,
        )
    }

    /// A rounded border along the surface's edge.
    pub fn border(&mut self, style: Style) {
        let (right, bottom) = (self.width - 1, self.height - 1);
        for y in 1..bottom {
            self.repeat(0, y, 1, "│", style);
            self.repeat(right, y, 1, "│", style);
        }
        for (y, first, last) in [(0, "╭", "╮"), (bottom, "╰", "╯")] {
            self.repeat(1, y, right - 1, "─", style);
            self.repeat(0, y, 1, first, style);
            self.repeat(right, y, 1, last, style);
        }
    }

    /// Draws a pane with a title and, if there is room, a note. Returns what is inside it.
    pub fn pane(&mut self, area: Rect, title: &str, note: &str) -> Surface<'_> {
        let mut pane = self.within(area);
        pane.border(theme::FAINT);
        let title = format!(" {} ", text::cut(title, (pane.width - 4).max(0) as usize));
        let end = pane.put(1, 0, &title, theme::STRONG);
        if !note.is_empty() && end + width_of(note) + 4 <= pane.width {
            pane.right(pane.width - 1, 0, &format!(" {note} "), theme::TEXT);
        }
        self.within(inner(area))
    }

    /// Writes into the bottom border of a pane, at the right.
    pub fn footnote(&mut self, area: Rect, note: &str, style: Style) {
        let mut pane = self.within(area);
        if !note.is_empty() && width_of(note) + 4 <= pane.width {
            pane.right(pane.width - 1, pane.height - 1, &format!(" {note} "), style);
        }
    }

    /// Draws text on its way between two points of the screen.
    pub fn travel(&mut self, from: Xy, to: Xy, t: f32, text: &str, style: Style) {
        let (x, y) = (lerp(from.0, to.0, t), lerp(from.1, to.1, t));
        self.put(x - self.origin.0, y - self.origin.1, text, style);
    }

    /// Blanks the visible cells among `length` from `x` on, and returns them with the number that
    /// are out of view before them.
    fn claim(&mut self, x: i32, y: i32, length: i32) -> (usize, &mut [Cell]) {
        let (x, y) = self.on_screen(x, y);
        let (from, to) =
            (x.max(self.clip.left().into()), (x + length).min(self.clip.right().into()));
        if from >= to || !(self.clip.top().into()..self.clip.bottom().into()).contains(&y) {
            return (0, &mut []);
        }
        let first = self.buffer.index_of(from as u16, y as u16);
        // A wide character just to the left would cover the first cell.
        let left = (from > 0).then(|| &mut self.buffer.content[first - 1]);
        if let Some(left) = left.filter(|left| left.symbol().cell_width() > 1) {
            left.set_symbol(" ");
        }
        let row = &mut self.buffer.content[first..first + (to - from) as usize];
        row.iter_mut().for_each(Cell::reset);
        ((from - x) as usize, row)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn drawing_is_clipped_and_never_leaves_half_a_wide_character() {
        let mut buffer = Buffer::empty(Rect::new(0, 0, 8, 2));
        let mut surface = Surface::new(&mut buffer);
        surface.part(1, 0, 4, 1).put(-1, 0, "abcd李", theme::TEXT);
        surface.put(0, 1, "李雷\x1b", theme::TEXT);
        surface.put(1, 1, "|", theme::TEXT);
        surface.put(0, 9, "below", theme::TEXT);
        assert_eq!(buffer, Buffer::with_lines([" bcd    ", " |雷␛   "]));
    }
}
