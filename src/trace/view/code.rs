//! The student's source, with the line that runs next.

use ratatui::layout::Rect;

use super::View;
use crate::program::protocol::Event;
use crate::trace::source::{Colour, Line};
use crate::ui::{Surface, framed, signed, theme, width_of};

const ROOMY_FROM: i32 = 80;

impl View<'_> {
    pub(super) fn draw_source(&self, surface: &mut Surface, area: Rect) {
        let here = self.recording.place_of(self.step);
        let (centre, is_fault) = self.blamed.unwrap_or((here, false));
        let source = &self.recording.sources[centre.file];
        surface.pane(area, &source.name, "");
        let mut pane = surface.within(framed(area));

        let rows = pane.height.max(0) as usize;
        let first =
            centre.line.saturating_sub(rows / 2 + 1).min(source.lines.len().saturating_sub(rows));
        let lines = &source.lines[first..(first + rows).min(source.lines.len())];
        // Deep code would be all indentation in a narrow pane.
        let indentation = |line: &Line| line.text.find(|c| c != ' ');
        let margin = lines.iter().filter_map(indentation).min().unwrap_or(0);
        let squeeze = if pane.width < ROOMY_FROM { 2 } else { 1 };
        let left = width_of(&source.lines.len().to_string()) + 3;

        for (y, line) in (0..).zip(lines) {
            let number = first + y as usize + 1;
            let is_here = (here.file, here.line) == (centre.file, number);
            let (mark, style) = match self.recording.steps[self.step].event {
                _ if is_fault && number == centre.line => ("✗", theme::BAD.reversed()),
                _ if self.blamed.is_some() && number == centre.line => ("●", theme::GOLD),
                _ if !is_here => (" ", theme::FAINT),
                Event::Thrown => ("✗", theme::BAD.reversed()),
                _ if self.blamed.is_some() => ("▶", theme::ACCENT),
                Event::Ended => ("■", theme::MARKED),
                Event::Line | Event::Returned => ("▶", theme::MARKED),
            };
            pane.put(0, y, &format!("{mark}{number:>0$} ", left as usize - 2), style);
            let mut code = pane.part(left, y, pane.width - left, 1);
            let plain = if style == theme::FAINT { theme::TEXT } else { theme::STRONG };
            let own = indentation(line).unwrap_or(margin);
            let mut x = signed((own - margin) / squeeze) - signed(own);
            let mut done = 0;
            for (range, colour) in &line.colours {
                x = code.put(x, 0, &line.text[done..range.start], plain);
                let colour = match colour {
                    Colour::Keyword => theme::NUMBER,
                    Colour::Literal => theme::GOOD.not_bold(),
                    Colour::Comment => theme::FAINT,
                };
                x = code.put(x, 0, &line.text[range.clone()], colour);
                done = range.end;
            }
            if code.put(x, 0, line.text[done..].trim_end(), plain) > code.width {
                code.put(code.width - 1, 0, "…", theme::FAINT);
            }
        }
    }
}
