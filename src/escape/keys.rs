//! Escape's own keys. Those of playback are shared.

use crossterm::event::KeyCode::{PageDown, PageUp};

use crate::ui::keys::{KeyTable, bind, key, letter};

#[derive(Clone, Copy)]
pub enum Action {
    AddPlayer,
    Page(isize),
}

pub const KEYS: KeyTable<Action> = KeyTable(&[
    bind(&[(letter('a'), Action::AddPlayer)], "add a player").hint("a", "add", 40),
    bind(
        &[(key(PageUp), Action::Page(-1)), (key(PageDown), Action::Page(1))],
        "scroll a long leaderboard",
    )
    .hint("PgDn", "more", 55),
]);
