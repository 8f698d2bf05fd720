//! The Log pane: the latest lines of the transcript.

use ratatui::layout::Rect;

use super::Moment;
use crate::text::wrap;
use crate::tournament::plain;
use crate::ui::{Surface, theme};

pub fn draw(surface: &mut Surface, area: Rect, moment: &Moment) {
    let mut pane = surface.pane(area, "Log", "");
    let (width, height) = (pane.width as usize, pane.height as usize);
    let mut newest_first = Vec::new();
    for event in (0..=moment.index).rev().take(height) {
        let style = if event == moment.index { theme::STRONG } else { theme::FAINT };
        for line in plain::lines(moment.game, event).iter().rev() {
            newest_first
                .extend(wrap(line, width).into_iter().rev().map(|row| (row.to_owned(), style)));
        }
    }
    newest_first.truncate(height);
    for (y, (row, style)) in (0..).zip(newest_first.iter().rev()) {
        pane.put(0, y, row, *style);
    }
}
