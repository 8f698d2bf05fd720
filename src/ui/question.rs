//! A dialog that one key answers.

use ratatui::text::Line;

use super::dialog::DialogBox;
use super::input::Input;
use super::keys::{Hint, KeyTable};
use super::layer::{Answer, Layer, Response};
use super::{Surface, Xy, prose_height, styled, theme};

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
        let width = DialogBox::text_width(surface.area());
        // Each paragraph has an empty row below it, and the last row is the choices'.
        let rows: i32 = self.paragraphs.iter().map(|text| prose_height(text, width) + 1).sum();
        let mut inside = DialogBox::new(surface.area(), rows + 1).draw(surface, self.title);
        let last_row = inside.height - 1;

        let mut above = inside.part(0, 0, width, last_row);
        let mut y = 0;
        for paragraph in &self.paragraphs {
            y = above.prose(y, paragraph, theme::TEXT) + 1;
        }

        let mut choices = Line::default();
        for hint in self.hints() {
            choices.push_span(styled(&format!(" {} ", hint.keys), theme::MARKED));
            choices.push_span(styled(&format!(" {}   ", hint.label), theme::TEXT));
        }
        inside.part(0, last_row, width, 1).render(choices);
        None
    }
}
