//! The frame of the Inside pane: a picture, pseudocode, a sentence and the counts.

use std::time::Duration;

use ratatui::layout::{Constraint, Layout, Rect};

use super::playback::STEP;
use super::{Animation, FRAME, Motion, Scroll, Surface, Way, cells, theme, width_of};
use crate::text::{self, grouped};

/// From this width on, Inside stands beside the game.
const BESIDE_FROM: u16 = 120;
/// Room for ten rows of picture and two of sentence.
const FULL_HEIGHT: u16 = 14;
const NARROWEST_PICTURE: i32 = 38;
/// A replay hurries so as to take no longer than this.
const LONGEST_REPLAY: Duration = Duration::from_secs(20);

/// The game's part of the screen, and Inside's.
pub fn split(body: Rect) -> [Rect; 2] {
    if body.width >= BESIDE_FROM && body.height >= 24 {
        return Layout::horizontal([Constraint::Percentage(45), Constraint::Fill(1)]).areas(body);
    }
    let height = (body.height / 2)
        .max(FULL_HEIGHT)
        .min(body.height.saturating_sub((body.height / 3).clamp(3, 7)));
    Layout::vertical([Constraint::Fill(1), Constraint::Length(height)]).areas(body)
}

/// All that Inside says about one step, but for its picture.
pub struct Lesson {
    pub title: String,
    pub code: &'static [&'static str],
    pub line: usize,
    pub sentence: String,
    /// So far, such as `3 comparisons`.
    pub counts: Vec<String>,
    /// The big-O of the whole operation.
    pub cost: &'static str,
    /// Counted from 0.
    pub step: usize,
    pub steps: usize,
}

impl Lesson {
    /// Fills the surface with the pane, and returns the part that is left for the picture.
    pub fn draw<'a>(&self, surface: &'a mut Surface) -> Surface<'a> {
        let area = surface.area();
        let place = format!("step {} of {}", grouped(self.step + 1), grouped(self.steps));
        let title = format!("Inside · {}", self.title);
        let title = text::cut(&title, (surface.width - width_of(&place) - 8).max(6) as usize);
        let counts: String = self.counts.iter().map(|count| format!("{count} · ")).collect();
        let mut pane = surface.pane(area, &title, &place);
        let (width, height) = (pane.width, pane.height);

        let code_width = self.code.iter().map(|line| width_of(line)).max().unwrap_or(0) + 2;
        let code_height = cells(self.code.len());
        let lines = cells(text::wrap(&self.sentence, width as usize).len());
        let picture = if height >= code_height + 18 {
            // Tall: the picture, the sentence and the code, from top to bottom.
            let code_top = height - code_height - 1;
            let sentence_top = code_top - 1 - lines.max(3);
            pane.repeat(0, sentence_top - 1, width, "┄", theme::FAINT);
            pane.prose(sentence_top, &self.sentence, theme::STRONG);
            self.draw_code(&mut pane.part(0, code_top, width, code_height));
            (1, width, sentence_top - 3)
        } else {
            let sentence_top = height - lines.max(2).min(height);
            pane.prose((height - lines).max(0), &self.sentence, theme::STRONG);
            if width - code_width >= NARROWEST_PICTURE {
                self.draw_code(&mut pane.part(width - code_width, 0, code_width, sentence_top));
                (0, width - code_width - 2, sentence_top)
            } else {
                self.draw_code(&mut pane.part(0, sentence_top - 1, width, 1));
                (0, width, sentence_top - 1)
            }
        };
        surface.footnote(area, &(counts + self.cost), theme::TEXT);
        let (top, width, height) = picture;
        surface.part(2, 1 + top, width, height)
    }

    fn draw_code(&self, surface: &mut Surface) {
        let scroll = Scroll::around(self.line, self.code.len(), surface.height as usize);
        let top = (surface.height - cells(scroll.visible().len())) / 2;
        for (y, line) in (top..).zip(scroll.visible()) {
            let (mark, style) =
                if line == self.line { ("▶ ", theme::ACCENT) } else { ("  ", theme::TEXT) };
            surface.put_all(0, y, &[(mark, style), (self.code[line], style)]);
        }
    }
}

/// Plays through the steps of an operation that has already taken effect.
#[derive(Clone, Copy, Debug, Default)]
pub struct Replay {
    pub step: usize,
    pub motion: Motion,
    steps: usize,
    /// `None` once it has ended, or the user has taken over.
    until_next: Option<Duration>,
    animation: Animation,
}

impl Replay {
    /// Without animation it lands on the last step at once.
    pub fn new(steps: usize, animation: Animation) -> Self {
        let mut replay = Self { steps: steps.max(1), animation, ..Self::default() };
        if animation == Animation::On && steps > 1 {
            replay.motion = Motion::start(STEP.movement.min(replay.pace()), animation);
            replay.until_next = Some(replay.pace());
        } else {
            replay.step = replay.steps - 1;
        }
        replay
    }

    pub fn step_by_hand(&mut self, way: Way) {
        (self.until_next, self.motion) = (None, Motion::default());
        if way == Way::Back {
            self.step = self.step.saturating_sub(1);
        } else if self.step + 1 < self.steps {
            self.step += 1;
            self.motion = Motion::start(STEP.movement, self.animation);
        }
    }

    pub fn advance(&mut self, mut elapsed: Duration) {
        while let Some(wait) = self.until_next.filter(|&wait| wait <= elapsed) {
            elapsed -= wait;
            self.step += 1;
            self.motion = Motion::start(STEP.movement.min(self.pace()), self.animation);
            self.until_next = (self.step + 1 < self.steps).then(|| self.pace());
        }
        self.until_next = self.until_next.map(|wait| wait - elapsed);
        self.motion.advance(elapsed);
    }

    pub fn wake_in(&self) -> Option<Duration> {
        self.motion.wake_in().or(self.until_next.map(|wait| wait.max(FRAME)))
    }

    fn pace(&self) -> Duration {
        STEP.total().min(LONGEST_REPLAY.div_f64(self.steps as f64))
    }
}
