//! A dialog with a few answers to choose from.
//!
//! A question may open in the middle of someone's typing. So a letter answers only if it is the
//! first key that the question sees, and Enter gives the harmless answer until another is chosen.
//! The letters are always `y` and `n`, which are far from `q` and from W, A, S and D.

use ratatui::layout::{Position, Rect};

use super::dialog::DialogBox;
use super::input::KeyCode::{Down, Enter, Esc, Left, Right, Up};
use super::input::{Input, Key, Mouse, key, letter};
use super::keys::Priority::{Always, Common, Main};
use super::keys::{Hint, KeyTable, LEFT_RIGHT, bind};
use super::layer::{Answer, Layer, Response};
use super::{Surface, Way, Xy, prose_height, theme, width_of};

const YES: &[Key] = &[letter('y')];
const NO: &[Key] = &[letter('n')];
const BUTTON_GAP: u16 = 1;
const HOW_TO_CHOOSE: &str = "now choose with ← → and Enter";

#[derive(Clone, Copy)]
pub enum Action {
    Choose(Way),
    Accept,
    Cancel,
}

pub const KEYS: KeyTable<Action> = KeyTable(&[
    bind(
        &[
            (key(Left), Action::Choose(Way::Back)),
            (key(Right), Action::Choose(Way::Forward)),
            (key(Up), Action::Choose(Way::Back)),
            (key(Down), Action::Choose(Way::Forward)),
        ],
        "choose an answer",
    )
    .hint_showing(LEFT_RIGHT, "choose", Common),
    bind(&[(key(Enter), Action::Accept)], "give the chosen answer").hint("answer", Main),
    bind(&[(key(Esc), Action::Cancel)], "cancel").hint("cancel", Always),
]);

pub struct Choice {
    letter: Option<char>,
    label: &'static str,
    answer: Answer,
}

impl Choice {
    /// The label begins with its letter.
    pub const fn yes(label: &'static str) -> Self {
        Self { letter: Some('y'), label, answer: Answer::Yes }
    }

    pub const fn no(label: &'static str) -> Self {
        Self { letter: Some('n'), label, answer: Answer::No }
    }

    /// One that only the arrows or the mouse can choose.
    pub const fn without_letter(label: &'static str, answer: Answer) -> Self {
        Self { letter: None, label, answer }
    }

    fn width(&self) -> u16 {
        width_of(&format!("[ {} ]", self.label)) as u16
    }
}

pub const CANCEL: Choice = Choice::without_letter("cancel", Answer::Cancelled);
pub const SAVE_OR_DISCARD: &[Choice] =
    &[Choice::yes("yes, save"), Choice::no("no, discard"), CANCEL];
pub const YES_OR_RENAME: &[Choice] =
    &[Choice::yes("yes, replace"), Choice::no("no, rename"), CANCEL];

pub struct Question {
    title: &'static str,
    paragraphs: Vec<String>,
    choices: &'static [Choice],
    chosen: usize,
    has_seen_a_key: bool,
    has_ignored_typing: bool,
    gives_way_to_typing: bool,
    dialog: DialogBox,
    /// One for each choice.
    buttons: Vec<Rect>,
}

impl Question {
    pub fn new(
        title: &'static str,
        paragraphs: Vec<String>,
        choices: &'static [Choice],
        harmless: Answer,
    ) -> Self {
        let chosen = choices.iter().position(|choice| choice.answer == harmless);
        Self {
            title,
            paragraphs,
            choices,
            chosen: chosen.expect("the harmless answer is one of the choices"),
            has_seen_a_key: false,
            has_ignored_typing: false,
            gives_way_to_typing: false,
            dialog: DialogBox::default(),
            buttons: Vec::new(),
        }
    }

    /// For a question that comes unasked: typing cancels it, and goes on to the tab.
    pub fn giving_way_to_typing(self) -> Self {
        Self { gives_way_to_typing: true, ..self }
    }

    /// The choice's letter, for as long as that would answer.
    fn letter_of(&self, choice: &Choice) -> Option<char> {
        choice.letter.filter(|_| !self.has_seen_a_key)
    }

    fn answer(&self, choice: usize) -> Response {
        Response::Answered(self.choices[choice].answer.clone())
    }

    fn press(&mut self, pressed: Key) -> Response {
        if let Some(c) = pressed.typed() {
            let typed = c.to_ascii_lowercase();
            let named =
                self.choices.iter().position(|choice| self.letter_of(choice) == Some(typed));
            return match named {
                Some(choice) => self.answer(choice),
                None => self.take_typing(),
            };
        }
        match KEYS.action(pressed) {
            Some(Action::Choose(way)) => self.chosen = way.cycle(self.chosen, self.choices.len()),
            Some(Action::Accept) => return self.answer(self.chosen),
            Some(Action::Cancel) => return Response::Answered(Answer::Cancelled),
            None => return Response::Unused,
        }
        Response::Used
    }

    fn take_typing(&mut self) -> Response {
        self.has_ignored_typing = true;
        if self.gives_way_to_typing { Response::GaveWay } else { Response::Used }
    }

    fn click(&self, at: Position) -> Response {
        let clicked = self.buttons.iter().position(|button| button.contains(at));
        clicked.map_or(Response::Unused, |choice| self.answer(choice))
    }
}

impl Layer for Question {
    fn handle(&mut self, input: &Input) -> Response {
        let response = match *input {
            Input::Key(pressed) => self.press(pressed),
            Input::Paste(_) => self.take_typing(),
            Input::Mouse(Mouse::Press, at) => return self.click(at),
            _ => return Response::Unused,
        };
        self.has_seen_a_key = true;
        response
    }

    fn hints(&self) -> Vec<Hint> {
        let by_letter = |choice: &Choice| {
            let key = if self.letter_of(choice)? == 'y' { YES } else { NO };
            Some(Hint::new(key, choice.label, Main))
        };
        let cancelling = self.choices.iter().find(|choice| choice.answer == Answer::Cancelled);
        let mut hints: Vec<Hint> = self.choices.iter().filter_map(by_letter).collect();
        hints.extend(KEYS.hints(|action, hint| match action {
            Action::Choose(_) => Some(hint),
            Action::Accept => Some(hint.with_label(self.choices[self.chosen].label)),
            Action::Cancel => Some(cancelling.map_or(hint, |choice| hint.with_label(choice.label))),
        }));
        hints
    }

    fn layout(&mut self, body: Rect) -> Rect {
        let widest = self.paragraphs.iter().map(|text| width_of(text)).max().unwrap_or(0);
        let buttons: u16 = self.choices.iter().map(|choice| choice.width() + BUTTON_GAP).sum();
        let wanted = widest.max(buttons.into()).max(width_of(HOW_TO_CHOOSE));
        let width = DialogBox::text_width(body, wanted);
        // Each paragraph has an empty row below it, and the last row is the buttons'.
        let rows: i32 = self.paragraphs.iter().map(|text| prose_height(text, width) + 1).sum();
        self.dialog = DialogBox::new(body, width, rows + 1);

        let text = self.dialog.text;
        let mut x = text.x;
        self.buttons.clear();
        for choice in self.choices {
            let button = Rect::new(x, text.bottom().saturating_sub(1), choice.width(), 1);
            self.buttons.push(button.intersection(text));
            x += choice.width() + BUTTON_GAP;
        }
        body
    }

    fn draw(&self, surface: &mut Surface) -> Option<Xy> {
        let mut inside = self.dialog.draw(surface, self.title);
        let mut above = inside.part(0, 0, inside.width, inside.height - 1);
        let mut y = 0;
        for paragraph in &self.paragraphs {
            y = above.prose(y, paragraph, theme::TEXT) + 1;
        }

        for (index, (choice, &button)) in self.choices.iter().zip(&self.buttons).enumerate() {
            let style = if index == self.chosen { theme::MARKED } else { theme::TEXT };
            let mut face = surface.within(button);
            face.put(0, 0, &format!("[ {} ]", choice.label), style);
            if let Some(letter) = self.letter_of(choice) {
                face.put(2, 0, &letter.to_string(), theme::ACCENT.patch(style).underlined());
            }
        }
        if self.has_ignored_typing {
            surface.footnote(self.dialog.border, HOW_TO_CHOOSE, theme::STRONG);
        }
        None
    }
}
