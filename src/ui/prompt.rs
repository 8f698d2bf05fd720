//! A dialog that asks for one line of text, or for a path.

use std::path::{Path, PathBuf, is_separator};

use ratatui::text::Line;

use super::dialog::{DialogBox, draw_choices};
use super::input::KeyCode::{Backspace, Delete, Down, End, Enter, Esc, Home, Left, Right, Tab, Up};
use super::input::{Input, ctrl, key};
use super::keys::Priority::{Always, Common, Rare};
use super::keys::{Hint, KeyTable, UP_DOWN, bind};
use super::layer::{Answer, Layer, Response};
use super::paths::{self, Matches};
use super::{Scroll, Surface, Way, Xy, prose_height, signed, styled, theme};
use crate::text::{self, first_cluster, last_cluster};

/// In bytes; longer than a path can be, and than the Lab's thousand numbers.
const LONGEST_ANSWER: usize = 32 * 1024;
const LISTED_MATCHES: usize = 8;
/// The two cells before the answer, and two for the caret and what follows it.
const AROUND_ANSWER: i32 = 4;

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Accept,
    Cancel,
    Complete,
    Choose(Way),
    Left,
    Right,
    Home,
    End,
    Backspace,
    Delete,
    DeleteWord,
    Clear,
}

pub const KEYS: KeyTable<Action> = KeyTable(&[
    bind(&[(key(Enter), Action::Accept)], "accept").hint("accept", Always),
    bind(&[(key(Tab), Action::Complete)], "complete a path").hint("complete", Common),
    bind(
        &[(key(Up), Action::Choose(Way::Back)), (key(Down), Action::Choose(Way::Forward))],
        "choose a file",
    )
    .hint_showing(UP_DOWN, "choose", Common),
    bind(&[(key(Left), Action::Left), (key(Right), Action::Right)], "move the caret"),
    bind(&[(key(Home), Action::Home), (key(End), Action::End)], "go to the start or the end"),
    bind(
        &[(key(Backspace), Action::Backspace), (key(Delete), Action::Delete)],
        "delete a character",
    ),
    bind(&[(ctrl('w'), Action::DeleteWord)], "delete a word or a folder"),
    bind(&[(ctrl('u'), Action::Clear)], "clear the line").hint("clear", Rare),
    bind(&[(key(Esc), Action::Cancel)], "cancel").hint("cancel", Always),
]);

pub struct Prompt {
    title: &'static str,
    question: String,
    answer: String,
    caret: usize,
    /// The answer is a suggestion so far, which typing replaces.
    suggested: bool,
    /// Stands until the answer is edited: a path need not be text that could be typed.
    suggested_path: Option<PathBuf>,
    error: Option<String>,
    matches: Option<Matches>,
}

impl Prompt {
    pub fn new(title: &'static str, question: impl Into<String>) -> Self {
        let question = question.into();
        let answer = String::new();
        Self {
            title,
            question,
            answer,
            caret: 0,
            suggested: false,
            suggested_path: None,
            error: None,
            matches: None,
        }
    }

    /// Lists the matching files and folders, and answers with a path.
    pub fn for_path(mut self) -> Self {
        self.matches = Some(Matches::default());
        self.changed();
        self
    }

    pub fn suggesting(mut self, answer: &str) -> Self {
        self.replace(0..self.answer.len(), answer);
        self.suggested = true;
        self
    }

    pub fn suggesting_path(self, path: &Path) -> Self {
        Self { suggested_path: Some(path.into()), ..self.suggesting(&path.to_string_lossy()) }
    }

    fn answer(&self) -> &str {
        self.answer.trim()
    }

    fn path(&self) -> PathBuf {
        if let Some(path) = &self.suggested_path {
            return path.clone();
        }
        // A file dragged onto a terminal arrives in quotes.
        let unquoted = ['\'', '"']
            .iter()
            .find_map(|&quote| self.answer().strip_prefix(quote)?.strip_suffix(quote));
        match unquoted.unwrap_or(self.answer()) {
            // Here it cannot mean stdin, which is the keyboard.
            "-" => "./-".into(),
            typed => paths::expand(typed),
        }
    }

    fn insert(&mut self, text: &str) {
        let line = text.trim_matches(['\r', '\n']).replace(['\r', '\n', '\t'], " ");
        let start = if self.suggested { 0 } else { self.caret };
        let room = LONGEST_ANSWER.saturating_sub(self.answer.len());
        self.replace(start..self.caret, &line[..line.floor_char_boundary(room)]);
    }

    fn act(&mut self, action: Action) -> Response {
        self.suggested = false;
        let (before, after) = self.answer.split_at(self.caret);
        let left = self.caret - last_cluster(before).len();
        let right = self.caret + first_cluster(after).len();
        match action {
            Action::Accept => return self.accept(),
            Action::Cancel => return Response::Answered(Answer::Cancelled),
            Action::Complete => self.complete(),
            Action::Choose(way) => {
                if let Some(matches) = &mut self.matches {
                    matches.choose(way);
                }
            }
            Action::Left => self.caret = left,
            Action::Right => self.caret = right,
            Action::Home => self.caret = 0,
            Action::End => self.caret = self.answer.len(),
            Action::Backspace => self.replace(left..self.caret, ""),
            Action::Delete => self.replace(self.caret..right, ""),
            Action::DeleteWord => {
                let divides = |c| c == ' ' || is_separator(c);
                let start = before.trim_end_matches(divides).rfind(divides).map_or(0, |at| at + 1);
                self.replace(start..self.caret, "");
            }
            Action::Clear => self.replace(0..self.answer.len(), ""),
        }
        Response::Used
    }

    fn has_chosen(&self) -> bool {
        self.matches.as_ref().is_some_and(|matches| matches.chosen.is_some())
    }

    fn completion(&self) -> Option<String> {
        let completion = self.matches.as_ref()?.completion()?;
        // Matches that differ in case may share less than has been typed.
        (completion.len() >= self.answer.len() && completion != self.answer).then_some(completion)
    }

    fn accept(&mut self) -> Response {
        if self.has_chosen() {
            self.complete();
            // Choosing a folder goes into it.
            if self.answer.ends_with(is_separator) {
                return Response::Used;
            }
        }
        if self.answer().is_empty() {
            Response::Used
        } else if self.matches.is_some() {
            Response::Answered(Answer::Path(self.path()))
        } else {
            Response::Answered(Answer::Text(self.answer().into()))
        }
    }

    fn complete(&mut self) {
        if let Some(completion) = self.completion() {
            self.replace(0..self.answer.len(), &completion);
        }
    }

    fn replace(&mut self, range: std::ops::Range<usize>, text: &str) {
        self.caret = range.start + text.len();
        self.answer.replace_range(range, text);
        self.changed();
    }

    /// Returns where the caret is on the screen.
    fn draw_answer(&self, surface: &mut Surface) -> Xy {
        let (before, after) = self.answer.split_at(self.caret);
        let before = text::cut_start(before, (surface.width - AROUND_ANSWER).max(1) as usize);
        let style = if self.suggested { theme::MARKED } else { theme::STRONG };
        let caret = surface.put_all(0, 0, &[("› ", theme::ACCENT), (&before, style)]);
        surface.put_cut(caret, 0, surface.width - caret, after, style);
        surface.on_screen(caret, 0)
    }

    fn changed(&mut self) {
        self.error = None;
        self.suggested = false;
        self.suggested_path = None;
        if let Some(matches) = &mut self.matches {
            matches.update(&self.answer);
        }
    }
}

impl Layer for Prompt {
    fn handle(&mut self, input: &Input) -> Response {
        match input {
            Input::Key(key) => match (key.typed(), KEYS.action(*key)) {
                (Some(c), _) => self.insert(&c.to_string()),
                (None, Some(action)) => return self.act(action),
                (None, None) => return Response::Unused,
            },
            Input::Paste(text) => self.insert(text),
            _ => return Response::Unused,
        }
        Response::Used
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn refuse(&mut self, why: &anyhow::Error) {
        self.error = Some(format!("{why:#}"));
    }

    fn hints(&self) -> Vec<Hint> {
        let has_matches = self.matches.as_ref().is_some_and(|matches| !matches.names.is_empty());
        KEYS.hints(|action, hint| match action {
            Action::Complete => self.completion().map(|_| hint),
            Action::Choose(_) => has_matches.then_some(hint),
            Action::Accept => (!self.answer().is_empty() || self.has_chosen()).then_some(hint),
            Action::Clear => (!self.answer.is_empty()).then_some(hint),
            _ => Some(hint),
        })
    }

    fn draw(&self, surface: &mut Surface) -> Option<Xy> {
        let width = DialogBox::text_width(surface.area());
        let answer_row = prose_height(&self.question, width) + 1;
        let rows_below = match (&self.error, &self.matches) {
            (Some(error), _) => prose_height(error, width),
            (None, Some(matches)) => signed(matches.names.len().min(LISTED_MATCHES)),
            (None, None) => 0,
        };
        let gap = rows_below.min(1);
        let dialog = DialogBox::new(surface.area(), answer_row + 1 + gap + rows_below);
        let mut inside = dialog.draw(surface, self.title);

        // Where there is no room for all, the question gives way to the answer.
        let answer_row = answer_row.min(inside.height - 1);
        inside.part(0, 0, width, answer_row).prose(0, &self.question, theme::TEXT);
        let cursor = self.draw_answer(&mut inside.part(0, answer_row, width, 1));

        let top = answer_row + 1 + gap;
        let mut below = inside.part(0, top, width, inside.height - top);
        if let Some(error) = &self.error {
            below.prose(0, error, theme::BAD);
        } else if let Some(matches) = &self.matches {
            let scroll = draw_matches(&mut below, matches);
            surface.scrollbar_with_count(dialog.border, &scroll);
        }
        // With room for only an ellipsis, a cursor would point at nothing.
        (dialog.text.height > 0 && width > AROUND_ANSWER + 1).then_some(cursor)
    }
}

/// Returns the part of the list that is in view.
fn draw_matches(surface: &mut Surface, matches: &Matches) -> Scroll {
    let page = surface.height as usize;
    let scroll = Scroll::around(matches.chosen.unwrap_or(0), matches.names.len(), page);
    let row = |name: &String| {
        let style = if name.ends_with(is_separator) { theme::ACCENT } else { theme::TEXT };
        Line::from(styled(&text::cut(name, (surface.width - 2).max(0) as usize), style))
    };
    let rows = matches.names[scroll.visible()].iter().map(row).collect();
    let chosen = matches.chosen.map(|chosen| chosen - scroll.visible().start);
    draw_choices(surface, rows, chosen);
    scroll
}
