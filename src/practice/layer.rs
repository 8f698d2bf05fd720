//! A quiz as a layer over the whole tab: its keys and clicks.

use std::time::Duration;

use ratatui::layout::{Position, Rect};

use super::course::Course;
use super::quiz::{Phase, Quiz};
use super::view::{self, QuizLayout};
use crate::ui::Way::{self, Back, Forward};
use crate::ui::input::KeyCode::{Char, Down, End, Enter, Esc, F, Home, Left, Right, Up};
use crate::ui::input::{Input, Key, Mouse, key, letter};
use crate::ui::keys::Priority::{Always, Main};
use crate::ui::keys::{Hint, KeyTable, LEFT_RIGHT, bind};
use crate::ui::layer::{Answer, Layer, Response};
use crate::ui::{Animation, Surface, Xy};

#[derive(Clone, Copy)]
pub enum Action {
    Turn(Way),
    TurnByRow(Way),
    /// To the first or the last choice.
    Jump(Way),
    GoOn,
    Stop,
}

pub const KEYS: KeyTable<Action> = KeyTable(&[
    bind(
        &[(key(Left), Action::Turn(Back)), (key(Right), Action::Turn(Forward))],
        "choose; after an answer, go through the real steps",
    )
    .hint_showing(LEFT_RIGHT, "choose", Main),
    bind(
        &[(key(Up), Action::TurnByRow(Back)), (key(Down), Action::TurnByRow(Forward))],
        "choose; in a grid, move by rows",
    ),
    bind(
        &[(key(Home), Action::Jump(Back)), (key(End), Action::Jump(Forward))],
        "choose the first or the last",
    ),
    bind(&[(key(Enter), Action::GoOn), (letter(' '), Action::GoOn)], "answer, and then go on")
        .hint("answer", Always),
    bind(
        &[(key(Esc), Action::Stop), (key(F(4)), Action::Stop)],
        "stop and see the score, and then close",
    )
    .hint("close", Always),
]);

pub struct YourTurn {
    quiz: Quiz,
    /// Where everything was at the latest layout.
    layout: QuizLayout,
    /// The digits that have just been typed.
    typed: String,
}

impl YourTurn {
    pub fn new(course: impl Course + 'static, animation: Animation) -> Self {
        Self {
            quiz: Quiz::new(Box::new(course), animation),
            layout: QuizLayout::default(),
            typed: String::new(),
        }
    }

    fn has_a_score_to_show(&self) -> bool {
        !self.quiz.marks.is_empty() && !matches!(self.quiz.phase, Phase::Done)
    }

    fn act(&mut self, action: Action) -> Response {
        match action {
            Action::Turn(way) => self.quiz.turn(way),
            Action::TurnByRow(way) => self.quiz.turn_by_row(way),
            Action::Jump(way) => {
                if let Phase::Asking { drill, chosen } = &mut self.quiz.phase {
                    *chosen = if way == Back { 0 } else { drill.question.choices.len() - 1 };
                }
            }
            Action::GoOn => self.quiz.go_on(),
            Action::Stop if self.has_a_score_to_show() => self.quiz.phase = Phase::Done,
            Action::Stop => return Response::Answered(Answer::Cancelled),
        }
        Response::Used
    }

    fn click(&mut self, at: Position) {
        if self.layout.button.contains(at) {
            self.quiz.go_on();
        } else if let Some(choice) = self.layout.choice_at(at) {
            self.quiz.answer(choice);
        }
    }
}

impl Layer for YourTurn {
    fn handle(&mut self, input: &Input) -> Response {
        let typed_before = std::mem::take(&mut self.typed);
        let response = match *input {
            Input::Key(Key {
                code: Char(digit @ ('0'..='9' | '-')),
                ctrl: false,
                alt: false,
                ..
            }) => {
                // A digit goes on with the number before it, or else begins another.
                let numbers = [format!("{typed_before}{digit}"), digit.to_string()];
                self.typed = numbers
                    .into_iter()
                    .find(|number| self.quiz.choose_number(number))
                    .unwrap_or_default();
                Response::Used
            }
            Input::Key(key) => KEYS.action(key).map_or(Response::Unused, |action| self.act(action)),
            Input::Mouse(Mouse::Press, at) => {
                self.click(at);
                Response::Used
            }
            _ => Response::Unused,
        };
        // The next click of a burst must not land on the choices of the question before.
        self.layout(self.layout.area);
        response
    }

    fn hints(&self) -> Vec<Hint> {
        KEYS.hints(|action, hint| match (action, &self.quiz.phase) {
            (Action::Turn(_), Phase::Done) => None,
            (Action::Turn(_), Phase::Told { drill, .. }) => {
                (drill.question.steps.clone().count() > 1).then_some(hint.with_label("see why"))
            }
            (Action::GoOn, Phase::Told { .. }) => Some(hint.with_label("go on")),
            (Action::GoOn, Phase::Done) => Some(hint.with_label("more questions")),
            (Action::Stop, _) if self.has_a_score_to_show() => Some(hint.with_label("stop")),
            _ => Some(hint),
        })
    }

    fn layout(&mut self, body: Rect) -> Rect {
        self.layout = QuizLayout::new(body, &self.quiz);
        body
    }

    fn draw(&self, surface: &mut Surface) -> Option<Xy> {
        view::draw(surface, &self.quiz, &self.layout);
        None
    }

    fn status(&self) -> Option<&'static str> {
        Some(match self.quiz.phase {
            Phase::Done => "The kinds that you missed, if any, are listed first.",
            _ => self.quiz.course.remark(),
        })
    }

    fn advance(&mut self, elapsed: Duration) {
        self.quiz.advance(elapsed);
    }

    fn wake_in(&self) -> Option<Duration> {
        self.quiz.wake_in()
    }
}
