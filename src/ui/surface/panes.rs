//! The frames, wrapped text and scrollbars that every screen shares.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Text};
use ratatui::widgets::{
    Block, BorderType, Borders, Scrollbar, ScrollbarOrientation, ScrollbarState,
};

use super::{Surface, signed, styled, width_of};
use crate::text::{cut, wrap};
use crate::ui::{Scroll, theme};

/// A pane's border, and a column of padding at each side.
const MARGIN: Margin = Margin::new(2, 1);
/// Two corners, and a space at each side of a title.
const AROUND_TITLE: i32 = 4;
const SHORTEST_TITLE: i32 = 6;

/// What is left of a pane inside its border and padding.
pub fn inner(pane: Rect) -> Rect {
    pane.inner(MARGIN)
}

/// What is left of a pane inside its border alone, for a picture that fills it.
pub fn framed(pane: Rect) -> Rect {
    pane.inner(Margin::new(1, 1))
}

/// How many rows [`Surface::prose`] takes for the text.
pub fn prose_height(text: &str, width: i32) -> i32 {
    signed(wrap(text, width.max(1) as usize).len())
}

/// Text that is broken into rows already, for a widget that does not wrap.
pub fn wrapped_rows(text: &str, width: i32, style: Style) -> Text<'static> {
    let rows = wrap(text, width.max(1) as usize);
    rows.into_iter().map(|row| Line::from(styled(row, style))).collect()
}

fn rounded(edges: Borders, style: Style) -> Block<'static> {
    let style = Style::reset().patch(style);
    Block::new().borders(edges).border_type(BorderType::Rounded).border_style(style)
}

fn spaced(title: &str, style: Style) -> Line<'static> {
    styled(&format!(" {title} "), style).into()
}

impl Surface<'_> {
    /// Draws prose from row `y` down, and returns the row after it.
    ///
    /// ratatui's own wrapping can let a wide character stick out, and panic at the screen's edge.
    pub fn prose(&mut self, y: i32, text: &str, style: Style) -> i32 {
        let rows = wrap(text, self.width.max(1) as usize);
        for (y, row) in (y..).zip(&rows) {
            self.put(0, y, row, style);
        }
        y + signed(rows.len())
    }

    /// A rounded border along the surface's edge.
    pub fn border(&mut self, style: Style) {
        self.border_with_titles(style, Vec::new());
    }

    pub fn titled_border(&mut self, title: &str, style: Style) {
        let title = cut(title, (self.width - AROUND_TITLE).max(0) as usize);
        self.border_with_titles(style, vec![spaced(&title, style.bold())]);
    }

    /// Each edge is a block of its own, since a block also goes over every cell inside it.
    fn border_with_titles(&mut self, style: Style, titles: Vec<Line>) {
        let (width, height) = (self.width, self.height);
        let sides = Borders::LEFT | Borders::RIGHT;
        let mut top = rounded(sides | Borders::TOP, style);
        for title in titles {
            top = top.title(title);
        }
        self.part(0, 0, 1, height).render(rounded(Borders::LEFT, style));
        self.part(width - 1, 0, 1, height).render(rounded(Borders::RIGHT, style));
        self.part(0, height - 1, width, 1).render(rounded(sides | Borders::BOTTOM, style));
        self.part(0, 0, width, 1).render(top);
    }

    /// Draws a pane with a title and, if there is room, a note. Returns what is inside it.
    pub fn pane(&mut self, area: Rect, title: &str, note: &str) -> Surface<'_> {
        let room = i32::from(area.width) - AROUND_TITLE;
        let title = cut(title, room.max(0) as usize);
        let mut titles = vec![spaced(&title, theme::STRONG)];
        if !note.is_empty() && width_of(&title) + width_of(note) + 3 <= room {
            titles.push(spaced(note, theme::TEXT).right_aligned());
        }
        self.within(area).border_with_titles(theme::FAINT, titles);
        self.within(inner(area))
    }

    /// A pane whose note matters more than the end of its title.
    pub fn pane_keeping_note(&mut self, area: Rect, title: &str, note: &str) -> Surface<'_> {
        let room = i32::from(area.width) - width_of(note) - 2 * AROUND_TITLE;
        self.pane(area, &cut(title, room.max(SHORTEST_TITLE) as usize), note)
    }

    /// Writes into the bottom border of a pane, at the right.
    pub fn footnote(&mut self, area: Rect, note: &str, style: Style) {
        let mut pane = self.within(area);
        if !note.is_empty() && width_of(note) + AROUND_TITLE <= pane.width {
            let mut edge = pane.part(1, pane.height - 1, pane.width - 2, 1);
            edge.render(spaced(note, style).right_aligned());
        }
    }

    /// Shows in a pane's right border how much is out of view, if anything is.
    pub fn scrollbar(&mut self, area: Rect, scroll: &Scroll) {
        if !scroll.is_needed() {
            return;
        }
        let bar = Scrollbar::new(ScrollbarOrientation::VerticalRight)
            .begin_symbol(None)
            .end_symbol(None)
            .track_symbol(None)
            .thumb_symbol("┃")
            .thumb_style(theme::ACCENT);
        let state = ScrollbarState::new(scroll.hidden() + 1)
            .position(scroll.visible().start)
            .viewport_content_length(scroll.visible().len());
        self.within(area.inner(Margin::new(0, 1))).render_with(bar, state);
    }

    /// A scrollbar, and below it which items are in view.
    pub fn scrollbar_with_count(&mut self, area: Rect, scroll: &Scroll) {
        self.scrollbar(area, scroll);
        self.footnote(area, &scroll.label(), theme::TEXT);
    }
}
