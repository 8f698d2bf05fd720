//! The trace's screen: the structures above, and the source, the calls and the output below.

mod arcs;
mod code;
mod fold;
mod list;
mod nodes;
mod objects;
mod rows;
mod side;
mod slots;
mod stack;
mod tree;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;

use super::recording::{Place, Recording};
use super::scene::{Scene, Tone};
use crate::shapes::{Slot, Structure};
use crate::text::grouped;
use crate::ui::{Surface, prose_height, theme};

/// From this width on, the output has a column of its own.
const THREE_COLUMNS_FROM: u16 = 130;
/// Below this width, there is only the source.
const SIDE_FROM: u16 = 64;
const MOST_ROWS_BELOW: u16 = 18;

pub struct View<'a> {
    pub recording: &'a Recording,
    pub scene: &'a Scene,
    pub step: usize,
    /// How far the step's movement has got, from 0 to 1.
    pub progress: f32,
    /// The line that a jump has pointed out, and whether it is at fault.
    pub blamed: Option<(Place, bool)>,
    pub remarks: Vec<(Tone, String)>,
    /// What `check` says that a structure should be.
    pub right: Option<&'a Structure>,
}

impl View<'_> {
    pub fn draw(&self, surface: &mut Surface) {
        let area = surface.area();
        let rows_below = (area.height * 3 / 7).min(MOST_ROWS_BELOW);
        let [above, below] = Layout::vertical([Fill(1), Length(rows_below)]).areas(area);
        let [source, calls, output] = if area.width >= THREE_COLUMNS_FROM {
            Layout::horizontal([Fill(4), Fill(2), Fill(2)]).areas(below)
        } else if area.width >= SIDE_FROM {
            let [source, side] = Layout::horizontal([Fill(3), Fill(2)]).areas(below);
            let [calls, output] = Layout::vertical([Fill(2), Fill(1)]).areas(side);
            [source, calls, output]
        } else {
            [below, Rect::default(), Rect::default()]
        };
        self.draw_structures(surface, above);
        self.draw_source(surface, source);
        self.draw_calls(surface, calls);
        self.draw_output(surface, output);
    }

    fn draw_structures(&self, surface: &mut Surface, area: Rect) {
        let total = grouped(self.recording.steps.len());
        let more = if self.recording.ending.is_none() { ", still recording" } else { "" };
        let note = format!("step {} of {total}{more}", grouped(self.step + 1));
        let mut pane = surface.pane_keeping_note(area, "Structures", &note);

        // Faults run together as one text. Anything else is said only if there is none.
        let tone = self.remarks.first().map_or(Tone::Plain, |&(tone, _)| tone);
        let said =
            self.remarks.iter().filter(|(own, _)| *own == tone).map(|(_, text)| text.as_str());
        let text = said.collect::<Vec<_>>().join(" ");
        // One row is always kept, so that the pictures do not jump.
        let rows = prose_height(&text, pane.width).min(pane.height / 3).max(1);
        let style = if tone == Tone::Fault { theme::BAD } else { theme::STRONG };
        pane.part(0, pane.height - rows, pane.width, rows).prose(0, &text, style);

        let hidden = self.draw_stack(&mut pane.part(0, 0, pane.width, pane.height - rows));
        if hidden > 0 {
            surface.footnote(area, &format!("{hidden} more in a larger window"), theme::FAINT);
        }
    }

    /// The style of a slot that is wrong, or has just changed.
    fn highlight(&self, slot: &Slot) -> Option<Style> {
        if self.scene.faulty.contains(slot) {
            Some(theme::BAD.reversed())
        } else if self.scene.lit.contains(slot) {
            Some(theme::MARKED)
        } else {
            None
        }
    }
}
