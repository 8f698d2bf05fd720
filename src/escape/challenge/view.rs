//! The Challenge pane, which stands above the game's own.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::goal::Goal;
use crate::escape::preview::Preview;
use crate::ui::field::Field;
use crate::ui::{Surface, Xy, inner, prose_height, theme, width_of};

/// The border, and the line that is typed.
const ROWS_AROUND_TEXT: u16 = 3;
/// With fewer rows than this left, the game's panes give way.
const LOWEST_GAME: u16 = 7;
/// Beside the score's sentence, the typed line keeps this many columns.
const NARROWEST_FIELD: i32 = 22;

pub struct Card<'a> {
    pub goal: Goal,
    /// The task, or what it has shown.
    pub text: &'a str,
    pub is_done: bool,
    pub field: &'a Field,
    pub preview: Option<&'a Preview>,
    pub meets_goal: bool,
    pub tries: usize,
    /// The fewest tries for each goal that has been met.
    pub bests: [Option<u32>; 3],
}

impl Card<'_> {
    /// Its own part of the area, and the game's.
    pub fn share(&self, area: Rect) -> [Rect; 2] {
        let rows = prose_height(self.text, inner(area).width.into()) as u16 + ROWS_AROUND_TEXT;
        let rows = if rows + LOWEST_GAME > area.height { area.height } else { rows };
        Layout::vertical([Length(rows), Fill(1)]).areas(area)
    }

    /// Returns where the caret is.
    pub fn draw(&self, surface: &mut Surface, area: Rect) -> Option<Xy> {
        let number = self.goal as usize;
        let stars: String =
            self.bests.iter().map(|best| if best.is_some() { '★' } else { '☆' }).collect();
        let tick = if self.is_done { " ✓" } else { "" };
        let title =
            format!("Challenge {} of {}: {}{tick}", number + 1, Goal::ALL.len(), self.goal.title());
        surface.pane(area, &title, &stars);
        let best = self.bests[number].map_or(String::new(), |best| format!(" · your best: {best}"));
        surface.footnote(area, &format!("tries: {}{best}", self.tries), theme::TEXT);

        let mut pane = surface.within(inner(area));
        // The words give way to the typed line, where there is no room for all.
        let text_rows = prose_height(self.text, pane.width).min(pane.height - 1);
        pane.part(0, 0, pane.width, text_rows).prose(0, self.text, theme::TEXT);

        let room = pane.width - NARROWEST_FIELD;
        let score = match self.preview {
            None => "Your score shows here.".into(),
            Some(preview) if width_of(&preview.sentence()) <= room => preview.sentence(),
            Some(preview) => format!("scores {}", preview.score),
        };
        let style = if self.meets_goal { theme::GOOD } else { theme::ACCENT };
        let score_x = pane.right(pane.width, text_rows, &score, style);
        let mut line = pane.part(0, text_rows, score_x - 1, 1);
        let after_mark = line.put(0, 0, "› ", theme::ACCENT);
        if self.field.text().is_empty() {
            line.put(after_mark + 1, 0, "name and ranking", theme::FAINT);
        }
        self.field.draw(&mut line, after_mark).filter(|_| !inner(area).is_empty())
    }
}
