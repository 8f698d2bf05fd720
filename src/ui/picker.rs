//! A dialog that picks one entry from a list. Typing narrows the list.

use std::cmp::Reverse;

use ratatui::layout::{Position, Rect};
use ratatui::text::Line;

use super::dialog::{DialogBox, draw_choices};
use super::input::KeyCode::{Backspace, Down, End, Enter, Esc, Home, PageDown, PageUp, Up};
use super::input::{Input, Mouse, key};
use super::keys::Priority::{Always, Common};
use super::keys::{Hint, KeyTable, UP_DOWN, bind};
use super::layer::{Answer, Layer, Response};
use super::{Scroll, Surface, Xy, prose_height, signed, styled, theme, width_of};
use crate::text::{self, cut, cut_start, last_cluster};

/// The two cells before the filter or an entry.
const INDENT: i32 = 2;
/// In cells. No entry is longer.
const LONGEST_PASTE: usize = 200;

#[derive(Clone, Copy)]
pub enum Action {
    Pick,
    Cancel,
    Rows(isize),
    Pages(isize),
    Backspace,
    Clear,
}

pub const KEYS: KeyTable<Action> = KeyTable(&[
    bind(&[(key(Enter), Action::Pick)], "pick the chosen one").hint("pick", Always),
    bind(&[(key(Up), Action::Rows(-1)), (key(Down), Action::Rows(1))], "choose")
        .hint_showing(UP_DOWN, "choose", Common),
    bind(&[(key(PageUp), Action::Pages(-1)), (key(PageDown), Action::Pages(1))], "move by a page"),
    bind(
        &[(key(Home), Action::Rows(isize::MIN)), (key(End), Action::Rows(isize::MAX))],
        "choose the first or the last",
    ),
    bind(&[(key(Backspace), Action::Backspace)], "delete a typed character"),
    bind(&[(key(Backspace).with_ctrl(), Action::Clear)], "delete all that is typed"),
    bind(&[(key(Esc), Action::Cancel)], "cancel").hint("cancel", Always),
]);

pub struct Entry {
    text: String,
    /// At the right of its row.
    aside: String,
    /// What the answer holds if this one is picked.
    pub value: usize,
}

impl Entry {
    pub fn new(text: String, value: usize) -> Self {
        Self { text, aside: String::new(), value }
    }

    pub fn with_aside(self, aside: String) -> Self {
        Self { aside, ..self }
    }

    fn width(&self) -> i32 {
        width_of(&self.text) + INDENT + width_of(&self.aside)
    }

    fn row(&self, width: usize) -> Line<'static> {
        if self.aside.is_empty() {
            return styled(&cut(&self.text, width), theme::TEXT).into();
        }
        let room = width.saturating_sub(text::width(&self.aside));
        let text = cut(&self.text, room.saturating_sub(1));
        let gap = " ".repeat(room - text::width(&text));
        Line::from(vec![styled(&text, theme::TEXT), gap.into(), styled(&self.aside, theme::ACCENT)])
    }
}

pub struct Picker {
    title: &'static str,
    /// What the footer says that Enter does.
    verb: &'static str,
    nothing: &'static str,
    entries: Vec<Entry>,
    filter: String,
    /// The indexes of the entries that have every word of the filter in them.
    matching: Vec<usize>,
    /// An index into `matching`.
    chosen: usize,
    dialog: DialogBox,
    scroll: Scroll,
    /// Why the latest pick would not do. It stands until the next input.
    error: Option<String>,
    /// The filter's row, and the error's rows or an empty one.
    above_list: u16,
}

impl Picker {
    pub fn new(title: &'static str, verb: &'static str, entries: Vec<Entry>) -> Self {
        Self {
            title,
            verb,
            nothing: "Nothing has those words in it.",
            matching: (0..entries.len()).collect(),
            entries,
            filter: String::new(),
            chosen: 0,
            dialog: DialogBox::default(),
            scroll: Scroll::default(),
            error: None,
            above_list: 0,
        }
    }

    /// What it says when the filter leaves nothing.
    pub fn when_empty(self, nothing: &'static str) -> Self {
        Self { nothing, ..self }
    }

    pub fn starting_at(self, chosen: usize) -> Self {
        Self { chosen, ..self }
    }

    fn set_filter(&mut self, filter: String) {
        let words = filter.to_lowercase();
        let matches = |index: &usize| {
            let Entry { text, aside, .. } = &self.entries[*index];
            let text = format!("{text} {aside}").to_lowercase();
            words.split_whitespace().all(|word| text.contains(word))
        };
        self.matching = (0..self.entries.len()).filter(matches).collect();
        // `final` means the Final sooner than a Quarterfinal, and `name` no tournament.
        let closeness = |&index: &usize| {
            let text = self.entries[index].text.to_lowercase();
            (text.starts_with(&words), text.contains(&format!(" {words}")))
        };
        let ranked = self.matching.iter().map(closeness).enumerate();
        self.chosen =
            ranked.min_by_key(|&(_, closeness)| Reverse(closeness)).map_or(0, |(place, _)| place);
        self.filter = filter;
    }

    fn choose_by(&mut self, rows: isize) {
        let last = self.matching.len().saturating_sub(1);
        self.chosen = self.chosen.saturating_add_signed(rows).min(last);
    }

    fn pick(&self, place: usize) -> Response {
        match self.matching.get(place) {
            Some(&index) => Response::Answered(Answer::Picked(self.entries[index].value)),
            None => Response::Used,
        }
    }

    fn list_area(&self) -> Rect {
        let text = self.dialog.text;
        Rect {
            y: text.y + self.above_list,
            height: text.height.saturating_sub(self.above_list),
            ..text
        }
    }

    fn click(&self, at: Position) -> Response {
        let list = self.list_area();
        if !list.contains(at) {
            return Response::Unused;
        }
        self.pick(self.scroll.visible().start + usize::from(at.y - list.y))
    }
}

impl Layer for Picker {
    fn handle(&mut self, input: &Input) -> Response {
        if !matches!(input, Input::Mouse(Mouse::Release | Mouse::Drag, _)) {
            self.error = None;
        }
        match *input {
            Input::Key(pressed) => match (pressed.typed(), KEYS.action(pressed)) {
                (Some(c), _) => self.set_filter(format!("{}{c}", self.filter)),
                (_, Some(Action::Pick)) => return self.pick(self.chosen),
                (_, Some(Action::Cancel)) => return Response::Answered(Answer::Cancelled),
                (_, Some(Action::Rows(rows))) => self.choose_by(rows),
                (_, Some(Action::Pages(pages))) => {
                    self.choose_by(pages * self.scroll.visible().len().cast_signed());
                }
                (_, Some(Action::Backspace)) => {
                    let kept = self.filter.len() - last_cluster(&self.filter).len();
                    self.set_filter(self.filter[..kept].into());
                }
                (_, Some(Action::Clear)) => self.set_filter(String::new()),
                (None, None) => return Response::Unused,
            },
            Input::Paste(ref text) => {
                self.set_filter(self.filter.clone() + &cut(text, LONGEST_PASTE))
            }
            Input::Mouse(Mouse::Wheel(rows), _) => self.choose_by(rows),
            Input::Mouse(Mouse::Press, at) => return self.click(at),
            _ => return Response::Unused,
        }
        Response::Used
    }

    fn hints(&self) -> Vec<Hint> {
        KEYS.hints(|action, hint| match action {
            Action::Pick => (!self.matching.is_empty()).then_some(hint.with_label(self.verb)),
            Action::Rows(_) => (self.matching.len() > 1).then_some(hint),
            _ => Some(hint),
        })
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn refuse(&mut self, why: &anyhow::Error) {
        self.error = Some(format!("{why:#}"));
    }

    fn layout(&mut self, body: Rect) -> Rect {
        // Sized for all the entries, so that typing does not make it jump.
        let widest = self.entries.iter().map(Entry::width).max().unwrap_or(0);
        let wanted = (INDENT + widest + 1).max(INDENT + width_of(self.nothing));
        let width = DialogBox::text_width(body, wanted);
        let error_rows = self.error.as_ref().map(|error| prose_height(error, width));
        self.above_list = 1 + error_rows.unwrap_or(1) as u16;
        let rows = i32::from(self.above_list) + signed(self.entries.len());
        self.dialog = DialogBox::new(body, width, rows);
        self.scroll.resize(self.matching.len(), self.list_area().height.into());
        self.scroll.keep_in_view(self.chosen);
        body
    }

    fn draw(&self, surface: &mut Surface) -> Option<Xy> {
        let mut inside = self.dialog.draw(surface, self.title);
        let room = (inside.width - INDENT - 1).max(0) as usize;
        let filter = cut_start(&self.filter, room);
        let caret = inside.put_all(0, 0, &[("› ", theme::ACCENT), (&filter, theme::STRONG)]);
        if self.filter.is_empty() {
            inside.put(caret + 1, 0, "type to narrow the list", theme::FAINT);
        }
        if let Some(error) = &self.error {
            inside.prose(1, error, theme::BAD);
        }
        let cursor = inside.on_screen(caret, 0);

        let mut list = surface.within(self.list_area());
        if self.matching.is_empty() {
            list.put(INDENT, 0, self.nothing, theme::FAINT);
        }
        let row = |&index: &usize| self.entries[index].row(room);
        let rows = self.matching[self.scroll.visible()].iter().map(row).collect();
        draw_choices(&mut list, rows, self.chosen.checked_sub(self.scroll.visible().start));
        surface.scrollbar_with_count(self.dialog.border, &self.scroll);
        (self.dialog.text.height > 0 && room > 1).then_some(cursor)
    }
}
