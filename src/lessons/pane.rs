//! The pane of Inside and of the Lab: one step's picture, code, sentence and counts.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::{HighlightSpacing, List, ListState};

use super::Step;
use crate::text::grouped;
use crate::ui::{Scroll, Surface, inner, prose_height, signed, styled, theme, width_of};

const POINTER: &str = "▶ ";
/// Beside the code; any narrower, and only the current line of code is shown.
const NARROWEST_PICTURE: u16 = 38;
/// With this many rows besides the code's, the parts stand one above the other.
const ROWS_TO_STACK: u16 = 18;
/// From this width on, the code stands beside the picture however high the pane is.
const WIDE: u16 = 112;
/// For the margins, the rule and the sentence.
const ROWS_AROUND_PICTURE: usize = 9;

/// A step, and where it is in its walkthrough.
pub struct ShownStep<'a> {
    pub step: &'a Step,
    pub index: usize,
    pub count: usize,
    /// How far its movement has got, from 0 to 1.
    pub progress: f32,
}

/// Where the parts of a step go.
#[derive(Default)]
pub struct Parts {
    pub picture: Rect,
    rule: Rect,
    pub sentence: Rect,
    code: Rect,
}

fn code_width(step: &Step) -> u16 {
    let longest_line = step.code.iter().map(|line| width_of(line.text)).max().unwrap_or(0);
    (width_of(POINTER) + longest_line) as u16
}

impl Parts {
    /// The middle of a large area, so that picture, sentence and code stand together.
    pub fn centered_area(area: Rect, step: &Step) -> Rect {
        let (columns, rows) = step.picture.preferred_size();
        let width = (columns + usize::from(code_width(step)) + 2).max(WIDE.into());
        let height = if area.width >= WIDE {
            rows.max(step.code.len()) + ROWS_AROUND_PICTURE
        } else {
            rows + step.code.len() + ROWS_AROUND_PICTURE
        };
        let at_most = |wanted: usize, room: u16| Length(wanted.min(room.into()) as u16);
        let height = height.max(usize::from(ROWS_TO_STACK) + 1);
        area.centered(at_most(width, area.width), at_most(height, area.height))
    }

    pub fn new(area: Rect, step: &Step, sentence_height: u16) -> Self {
        let code_width = code_width(step);
        let code_height = step.code.len() as u16;

        if area.width >= WIDE && area.height >= ROWS_TO_STACK {
            let rows = [Fill(1), Length(1), Length(1), Length(sentence_height.max(2))];
            let [above, _, rule, sentence] = Layout::vertical(rows).areas(area);
            let code_width = if step.code.is_empty() { 0 } else { code_width };
            let [picture, code] =
                Layout::horizontal([Fill(1), Length(code_width)]).spacing(2).areas(above);
            return Self { picture, rule, sentence, code };
        }
        if area.height >= code_height + ROWS_TO_STACK && !step.code.is_empty() {
            // Three rows hold most sentences, so the picture keeps its size from step to step.
            let sentence = Length(sentence_height.max(3));
            let rows = [Fill(1), Length(1), Length(1), sentence, Length(1), Length(code_height)];
            let [picture, _, rule, sentence, _, code] =
                Layout::vertical(rows).vertical_margin(1).areas(area);
            return Self { picture, rule, sentence, code };
        }

        let spacer = Length(2_u16.saturating_sub(sentence_height));
        let [above, _, sentence] =
            Layout::vertical([Fill(1), spacer, Length(sentence_height)]).areas(area);
        let [picture, code] = if step.code.is_empty() {
            [above, Rect::default()]
        } else if area.width >= NARROWEST_PICTURE + code_width
            && !step.picture.needs_all_of(area.width, code_width + 1)
        {
            Layout::horizontal([Fill(1), Length(code_width)]).spacing(1).areas(above)
        } else {
            Layout::vertical([Fill(1), Length(1)]).areas(above)
        };
        if picture.height < step.picture.least_height() && !step.code.is_empty() {
            return Self { sentence, code: above, ..Self::default() };
        }
        Self { picture, sentence, code, ..Self::default() }
    }

    /// Draws all but the sentence.
    pub fn draw(&self, surface: &mut Surface, step: &Step, progress: f32) {
        step.picture.draw(&mut surface.within(self.picture), progress);
        surface.within(self.rule).repeat(0, 0, self.rule.width.into(), "┄", theme::FAINT);
        draw_code(&mut surface.within(self.code), step);
    }
}

impl ShownStep<'_> {
    /// A heading comes before the step's own title.
    pub fn draw(&self, surface: &mut Surface, heading: Option<&str>) {
        let area = surface.area();
        let place = match (heading, self.count) {
            (None, 1) => String::new(),
            _ => format!("step {} of {}", grouped(self.index + 1), grouped(self.count)),
        };
        let title = match heading {
            Some(heading) => format!("{heading} · {}", self.step.title),
            None => self.step.title.clone(),
        };
        surface.pane_keeping_note(area, &title, &place);

        let mut counts: Vec<String> = self.step.counts.iter().map(ToString::to_string).collect();
        counts.push(self.step.cost.into());
        surface.footnote(area, &counts.join(" · "), theme::TEXT);

        let centered = Parts::centered_area(inner(area), self.step);
        let sentence_height = prose_height(&self.step.sentence, centered.width.into());
        let parts = Parts::new(centered, self.step, sentence_height as u16);
        parts.draw(surface, self.step, self.progress);
        surface.within(parts.sentence).prose(0, &self.step.sentence, theme::STRONG);
    }
}

fn draw_code(surface: &mut Surface, step: &Step) {
    let current = step.line_index();
    let shown =
        Scroll::around(current.unwrap_or(0), step.code.len(), surface.height as usize).visible();
    let list = List::new(step.code[shown.clone()].iter().map(|line| line.text))
        .highlight_symbol(styled(POINTER, theme::ACCENT))
        .highlight_spacing(HighlightSpacing::Always)
        .highlight_style(theme::ACCENT);
    let state =
        ListState::default().with_selected(current.map(|line| line.saturating_sub(shown.start)));
    surface.middle(surface.width, signed(shown.len())).render_with(list, state);
}
