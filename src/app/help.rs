//! The help screen, made from the key tables.

use ratatui::layout::Rect;

use super::keys::{EVERYWHERE, LETTERS};
use crate::text::wrap;
use crate::ui::dialog;
use crate::ui::input::KeyCode::{Down, Esc, F, PageDown, PageUp, Up};
use crate::ui::input::{Input, Mouse, key, letter};
use crate::ui::keys::{Hint, KeyHelp, KeyTable, bind};
use crate::ui::layer::{Answer, Layer, Response};
use crate::ui::{Scroll, Surface, Tab, Xy, cells, theme};

/// The width of the column of keys.
const KEYS_WIDTH: usize = 20;

#[derive(Clone, Copy)]
enum Action {
    Close,
    Rows(isize),
    Pages(isize),
}

const KEYS: KeyTable<Action> = KeyTable(&[
    bind(&[(key(Up), Action::Rows(-1)), (key(Down), Action::Rows(1))], "scroll")
        .hint("↑↓", "scroll", 2),
    bind(&[(key(PageUp), Action::Pages(-1)), (key(PageDown), Action::Pages(1))], "page")
        .hint("PgUp/Dn", "page", 1),
    bind(
        &[(key(Esc), Action::Close), (key(F(1)), Action::Close), (letter('?'), Action::Close)],
        "close",
    )
    .hint("Esc", "close", Hint::ALWAYS),
]);

enum Line {
    Prose(String),
    Heading(&'static str),
    Keys(String, String),
}

pub struct Help {
    title: String,
    about: &'static str,
    sections: [(&'static str, Vec<KeyHelp>); 2],
    lines: Vec<Line>,
    scroll: Scroll,
}

impl Help {
    pub fn new(tab: &dyn Tab) -> Self {
        let mut shared = EVERYWHERE.help();
        for short in LETTERS.help().into_iter().filter(|_| !tab.takes_text()) {
            if let Some(same) = shared.iter_mut().find(|long| long.text == short.text) {
                same.keys.splice(..0, short.keys);
            }
        }
        let sections = [("Keys", tab.help()), ("In every tab", shared)];
        Self {
            title: format!("Help · {}", tab.name()),
            about: tab.about(),
            sections,
            lines: Vec::new(),
            scroll: Scroll::default(),
        }
    }
}

impl Layer for Help {
    fn handle(&mut self, input: &Input) -> Response {
        let action = match *input {
            Input::Key(key) => KEYS.action(key),
            Input::Mouse(Mouse::Wheel(rows), _) => Some(Action::Rows(rows)),
            _ => None,
        };
        match action {
            Some(Action::Close) => return Response::Answered(Answer::Cancelled),
            Some(Action::Rows(rows)) => self.scroll.by(rows),
            Some(Action::Pages(pages)) => self.scroll.by_pages(pages),
            None => return Response::Unused,
        }
        Response::Used
    }

    fn layout(&mut self, area: Rect) -> Rect {
        let width = dialog::text_width(area.width.into()) as usize;
        self.lines =
            wrap(self.about, width).into_iter().map(|line| Line::Prose(line.into())).collect();
        for (heading, entries) in &self.sections {
            self.lines.extend([Line::Prose(String::new()), Line::Heading(heading)]);
            for entry in entries {
                let names = entry.names();
                let (keys, text) = (
                    wrap(&names, KEYS_WIDTH - 1),
                    wrap(entry.text, width.saturating_sub(KEYS_WIDTH)),
                );
                let part = |lines: &[&str], row: usize| {
                    lines.get(row).copied().unwrap_or_default().to_owned()
                };
                self.lines.extend(
                    (0..keys.len().max(text.len()))
                        .map(|row| Line::Keys(part(&keys, row), part(&text, row))),
                );
            }
        }
        self.scroll.resize(self.lines.len(), area.height.saturating_sub(2).into());
        area
    }

    fn hints(&self) -> Vec<Hint> {
        KEYS.hints(|action, hint| {
            (matches!(action, Action::Close) || self.scroll.is_needed()).then_some(hint)
        })
    }

    fn draw(&self, surface: &mut Surface) -> Option<Xy> {
        let mut inside = dialog::frame(
            surface,
            &self.title,
            &self.scroll.label(),
            cells(self.scroll.visible().len()),
        );
        for (y, line) in (0..).zip(&self.lines[self.scroll.visible()]) {
            match line {
                Line::Prose(text) => inside.put(0, y, text, theme::TEXT),
                Line::Heading(text) => inside.put(0, y, text, theme::STRONG),
                Line::Keys(keys, text) => {
                    inside.put(0, y, keys, theme::ACCENT);
                    inside.put(cells(KEYS_WIDTH), y, text, theme::TEXT)
                }
            };
        }
        None
    }
}
