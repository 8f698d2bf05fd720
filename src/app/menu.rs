//! The menu: every action that works here, from the key tables. Picking one presses its key.

use ratatui::layout::Rect;

use super::App;
use super::keys::{Action, EVERYWHERE, LETTERS, PLAYBACK};
use crate::ui::input::{Input, Key};
use crate::ui::keys::{Hint, MenuItem};
use crate::ui::layer::{Answer, Layer, Response};
use crate::ui::picker::{Entry, Picker};
use crate::ui::theme::ThemeChoice;
use crate::ui::{Surface, Xy};

/// Of the keys that do the same.
const KEYS_SHOWN: usize = 2;
const NOTHING: &str = "No available action matches. Help lists every key.";

pub const THEMES: [(ThemeChoice, &str); 4] = [
    (ThemeChoice::Dark, "dark: for a dark background"),
    (ThemeChoice::Light, "light: for a light background"),
    (ThemeChoice::Basic, "basic: only the terminal's own 16 colours"),
    (ThemeChoice::Auto, "auto: as the terminal suggests"),
];

/// It answers with an index into [`THEMES`].
pub fn themes() -> Picker {
    let entries = (0..).zip(THEMES).map(|(index, (_, text))| Entry::new(text.into(), index));
    Picker::new("Theme", "use", entries.collect())
}

pub struct Menu {
    /// An entry's value is an index into `items`.
    list: Picker,
    items: Vec<MenuItem>,
}

impl App {
    /// The tab's own come first, and the minor ones of every table last.
    pub(super) fn menu_items(&self) -> Vec<MenuItem> {
        let is_listed = |action| action != Action::Menu && self.works(action);
        let mut shared = Vec::new();
        if self.has_playback() {
            shared.extend(PLAYBACK.menu(is_listed));
        }
        shared.extend(LETTERS.menu(is_listed));
        shared.extend(EVERYWHERE.menu(is_listed));
        shared.retain(|item| !self.tab().claims(item.key));

        let mut items = self.tab().keys().menu;
        items.extend(shared);
        items.sort_by_key(|item| !item.is_major);
        items
    }
}

impl Menu {
    pub fn new(items: Vec<MenuItem>) -> Self {
        let mut entries = Vec::new();
        for (index, item) in items.iter().enumerate() {
            let does_the_same = |other: &&MenuItem| other.description == item.description;
            if items[..index].iter().any(|other| does_the_same(&other)) {
                continue;
            }
            let alike = items.iter().filter(does_the_same).take(KEYS_SHOWN);
            let keys: Vec<_> = alike.map(|other| other.key.to_string()).collect();
            entries.push(Entry::new(item.description.into(), index).with_aside(keys.join("  ")));
        }
        Self { list: Picker::new("Menu", "run", entries).when_empty(NOTHING), items }
    }

    fn lists(&self, key: Key) -> bool {
        self.items.iter().any(|item| item.key == key)
    }
}

impl Layer for Menu {
    fn handle(&mut self, input: &Input) -> Response {
        match (self.list.handle(input), input) {
            (Response::Answered(Answer::Picked(index)), _) => {
                Response::Pressed(self.items[index].key)
            }
            // Whoever has just read a key here may well press it.
            (Response::Unused, &Input::Key(key)) if self.lists(key) => Response::Pressed(key),
            (Response::Unused, &Input::Key(key))
                if EVERYWHERE.action(key) == Some(Action::Menu) =>
            {
                Response::Answered(Answer::Cancelled)
            }
            (response, _) => response,
        }
    }

    fn hints(&self) -> Vec<Hint> {
        self.list.hints()
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn layout(&mut self, body: Rect) -> Rect {
        self.list.layout(body)
    }

    fn draw(&self, surface: &mut Surface) -> Option<Xy> {
        self.list.draw(surface)
    }
}
