//! The help screen, made from the key tables.

use ratatui::layout::{Constraint, Rect};
use ratatui::widgets::{Row, Table};

use super::App;
use super::keys::{EVERYWHERE, LETTERS, PLAYBACK};
use crate::ui::dialog::DialogBox;
use crate::ui::input::KeyCode::{Down, Esc, F, PageDown, PageUp, Up};
use crate::ui::input::{Input, Mouse, key, letter};
use crate::ui::keys::Priority::{Always, Common, Rare};
use crate::ui::keys::{Hint, KeyHelp, KeyTable, UP_DOWN, bind};
use crate::ui::layer::{Answer, Layer, Response};
use crate::ui::{Scroll, Surface, Xy, prose_height, signed, styled, theme, wrapped_rows};

/// The width of the column of keys.
const KEYS_WIDTH: u16 = 19;

#[derive(Clone, Copy)]
enum Action {
    Close,
    Rows(isize),
    Pages(isize),
}

const KEYS: KeyTable<Action> = KeyTable(&[
    bind(&[(key(Up), Action::Rows(-1)), (key(Down), Action::Rows(1))], "scroll")
        .hint_showing(UP_DOWN, "scroll", Common),
    bind(&[(key(PageUp), Action::Pages(-1)), (key(PageDown), Action::Pages(1))], "page")
        .hint_showing(&[key(PageUp), key(PageDown)], "page", Rare),
    bind(
        &[(key(Esc), Action::Close), (key(F(1)), Action::Close), (letter('?'), Action::Close)],
        "close",
    )
    .hint("close", Always),
]);

pub struct Help {
    title: String,
    about: &'static str,
    sections: [(&'static str, Vec<KeyHelp>); 2],
    dialog: DialogBox,
    /// Counts rows.
    scroll: Scroll,
}

impl Help {
    pub fn new(app: &App) -> Self {
        let own = app.tab().keys();
        let mut keys = if app.has_playback() { PLAYBACK.help() } else { Vec::new() };
        keys.retain(|line| !line.keys.iter().any(|&key| app.tab().claims(key)));
        keys.extend(own.help);
        let shared =
            if app.tab_takes_text() { EVERYWHERE.help() } else { EVERYWHERE.help_with(&LETTERS) };
        let sections = [("Keys", keys), ("In every tab", shared)];
        Self {
            title: format!("Help · {}", app.current.info().name),
            about: own.about,
            sections,
            dialog: DialogBox::default(),
            scroll: Scroll::default(),
        }
    }

    /// Both sections as one table, and its height.
    fn table(&self, width: i32) -> (Table<'static>, i32) {
        let text_width = width - i32::from(KEYS_WIDTH) - 1;
        let mut rows = Vec::new();
        let mut height = 0;
        for (heading, entries) in &self.sections {
            rows.push(Row::new([styled(heading, theme::STRONG)]).top_margin(1));
            height += 2;
            for entry in entries {
                let keys = wrapped_rows(&entry.names(), KEYS_WIDTH.into(), theme::ACCENT);
                let text = wrapped_rows(entry.text, text_width, theme::TEXT);
                let row_height = keys.height().max(text.height());
                rows.push(Row::new([keys, text]).height(row_height as u16));
                height += signed(row_height);
            }
        }
        (Table::new(rows, [Constraint::Length(KEYS_WIDTH), Constraint::Fill(1)]), height)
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

    fn layout(&mut self, body: Rect) -> Rect {
        let width = DialogBox::text_width(body, i32::MAX);
        let rows = prose_height(self.about, width) + self.table(width).1;
        self.dialog = DialogBox::new(body, width, rows);
        self.scroll.resize(rows as usize, self.dialog.text.height.into());
        body
    }

    fn hints(&self) -> Vec<Hint> {
        KEYS.hints(|action, hint| {
            (matches!(action, Action::Close) || self.scroll.is_needed()).then_some(hint)
        })
    }

    fn draw(&self, surface: &mut Surface) -> Option<Xy> {
        let mut inside = self.dialog.draw(surface, &self.title);
        let top = -signed(self.scroll.visible().start);
        let below_about = inside.prose(top, self.about, theme::TEXT);
        let (table, height) = self.table(inside.width);
        inside.part(0, below_about, inside.width, height).render(table);
        surface.scrollbar_with_count(self.dialog.border, &self.scroll);
        None
    }
}
