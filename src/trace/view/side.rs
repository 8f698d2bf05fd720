//! The calls in progress with their variables, and the output so far.

use ratatui::layout::Rect;

use super::View;
use crate::text::{cut, cut_start, grouped};
use crate::ui::{Surface, theme, width_of};

const INDENT: i32 = 1;

impl View<'_> {
    pub(super) fn draw_calls(&self, surface: &mut Surface, area: Rect) {
        let depth = self.recording.place_of(self.step).depth;
        let note = if depth > 0 { format!("{} deep", grouped(depth + 1)) } else { String::new() };
        let mut pane = surface.pane(area, "Calls", &note);
        let mut y = 0;
        for (index, call) in self.scene.calls.iter().enumerate() {
            let (title, text) = if index == 0 {
                (theme::ACCENT, theme::TEXT)
            } else {
                (theme::STRONG, theme::FAINT)
            };
            let mut x = pane.put(0, y, &cut_start(&call.title, pane.width as usize), title) + 2;
            // A high pane has room for each on a line of its own.
            let is_roomy = index == 0 && call.variables.len() + 4 < pane.height as usize;
            for (slot, variable) in &call.variables {
                if is_roomy || x + width_of(variable) > pane.width {
                    (x, y) = (INDENT, y + 1);
                }
                x = pane.put_cut(
                    x,
                    y,
                    pane.width - x,
                    variable,
                    self.highlight(slot).unwrap_or(text),
                ) + 2;
            }
            y += 1;
        }
        if y > pane.height {
            surface.footnote(area, "c lists all", theme::FAINT);
        }
    }

    pub(super) fn draw_output(&self, surface: &mut Surface, area: Rect) {
        let output = self.recording.output_at(self.step);
        let before = self.step.checked_sub(1).map_or(0, |step| self.recording.steps[step].printed);
        let mut pane =
            surface.pane(area, "Output", if output.is_empty() { "" } else { "o lists all" });
        let last_lines = output.trim_end().rsplit('\n').take(pane.height.max(0) as usize);
        let mut lines: Vec<_> = last_lines.collect();
        lines.reverse();
        for (y, line) in (0..).zip(&lines) {
            let is_new = output.len() > before && y + 1 == lines.len() as i32;
            let line =
                cut(line.trim_end_matches('\r'), 4 * pane.width as usize).replace('\t', "    ");
            pane.put_cut(0, y, pane.width, &line, if is_new { theme::ACCENT } else { theme::TEXT });
        }
    }
}
