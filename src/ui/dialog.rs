//! Boxes that open over a tab and take its keys.

use super::input::Key;
use super::keys::{Hint, KeyTable};
use super::{Canvas, Xy, cells, span, theme};
use crate::text;

pub trait Dialog {
    fn hints(&self) -> Vec<Hint>;

    /// Returns where the text cursor belongs on the screen, if there is one.
    fn draw(&self, canvas: &mut Canvas) -> Option<Xy>;
}

/// The width of the text in a dialog, on a screen of this width.
pub fn text_width(screen: i32) -> i32 {
    (screen - 6).clamp(1, 74)
}

/// Clears and frames a box for `rows` rows of text, and returns the part for the text.
pub fn frame<'a>(canvas: &'a mut Canvas, title: &str, footnote: &str, rows: i32) -> Canvas<'a> {
    let padding = i32::from(rows + 4 <= canvas.height);
    let (width, height) =
        (text_width(canvas.width) + 6, (rows + 2 + 2 * padding).min(canvas.height));
    // The top stays put while the rows below it come and go.
    let (x, y) =
        ((canvas.width - width) / 2, (canvas.height / 5).min((canvas.height - height + 1) / 2));
    let mut frame = canvas.part(x, y, width, height);
    frame.clear();
    frame.border(theme::ACCENT);
    frame.fit(1, 0, width - 2, &format!(" {title} "), theme::ACCENT);
    frame.footnote(frame.area(), footnote, theme::ACCENT);
    canvas.part(x + 3, y + 1 + padding, width - 6, height - 2 - 2 * padding)
}

/// A question that one key answers.
pub struct Question<A: 'static> {
    title: &'static str,
    paragraphs: Vec<String>,
    answers: &'static KeyTable<A>,
}

impl<A: Copy> Question<A> {
    pub fn new(
        title: &'static str,
        paragraphs: Vec<String>,
        answers: &'static KeyTable<A>,
    ) -> Self {
        Self { title, paragraphs, answers }
    }

    pub fn answer(&self, key: Key) -> Option<A> {
        self.answers.action(key)
    }
}

impl<A: Copy> Dialog for Question<A> {
    fn hints(&self) -> Vec<Hint> {
        self.answers.all_hints()
    }

    fn draw(&self, canvas: &mut Canvas) -> Option<Xy> {
        let width = text_width(canvas.width) as usize;
        let rows: usize =
            self.paragraphs.iter().map(|paragraph| text::wrap(paragraph, width).len() + 1).sum();
        let mut inside = frame(canvas, self.title, "", cells(rows) + 1);
        let last = inside.height - 1;
        let mut above = inside.part(0, 0, cells(width), last);
        self.paragraphs.iter().fold(0, |y, paragraph| above.prose(y, paragraph, theme::TEXT) + 1);
        let mut x = 0;
        for hint in self.hints() {
            let button = format!(" {} ", hint.keys);
            inside.put(x, last, &button, theme::MARKED);
            x = inside.put(x + span(&button) + 1, last, hint.label, theme::TEXT) + 3;
        }
        None
    }
}
