//! A dialog that one key answers.

use super::dialog::{frame, text_width};
use super::input::Input;
use super::keys::{Hint, KeyTable};
use super::layer::{Answer, Layer, Response};
use super::{Surface, Xy, cells, theme, width_of};
use crate::text;

#[derive(Clone, Copy)]
pub enum Choice {
    Yes,
    No,
    Cancel,
}

pub struct Question {
    title: &'static str,
    paragraphs: Vec<String>,
    choices: &'static KeyTable<Choice>,
}

impl Question {
    pub fn new(
        title: &'static str,
        paragraphs: Vec<String>,
        choices: &'static KeyTable<Choice>,
    ) -> Self {
        Self { title, paragraphs, choices }
    }
}

impl Layer for Question {
    fn handle(&mut self, input: &Input) -> Response {
        let Input::Key(key) = input else { return Response::Unused };
        match self.choices.action(*key) {
            Some(Choice::Yes) => Response::Answered(Answer::Yes),
            Some(Choice::No) => Response::Answered(Answer::No),
            Some(Choice::Cancel) => Response::Answered(Answer::Cancelled),
            None => Response::Unused,
        }
    }

    fn hints(&self) -> Vec<Hint> {
        self.choices.all_hints()
    }

    fn draw(&self, surface: &mut Surface) -> Option<Xy> {
        let width = text_width(surface.width) as usize;
        let rows: usize =
            self.paragraphs.iter().map(|paragraph| text::wrap(paragraph, width).len() + 1).sum();
        let mut inside = frame(surface, self.title, "", cells(rows) + 1);
        let last = inside.height - 1;
        let mut above = inside.part(0, 0, cells(width), last);
        self.paragraphs.iter().fold(0, |y, paragraph| above.prose(y, paragraph, theme::TEXT) + 1);
        let mut x = 0;
        for hint in self.hints() {
            let button = format!(" {} ", hint.keys);
            inside.put(x, last, &button, theme::MARKED);
            x = inside.put(x + width_of(&button) + 1, last, hint.label, theme::TEXT) + 3;
        }
        None
    }
}
