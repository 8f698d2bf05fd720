//! Escape's own keys. Those of playback are the app's.

use crate::ui::input::KeyCode::{PageDown, PageUp};
use crate::ui::input::{key, letter};
use crate::ui::keys::Priority::{Common, Occasional};
use crate::ui::keys::{KeyTable, bind};

#[derive(Clone, Copy)]
pub enum Action {
    AddPlayer,
    Page(isize),
}

pub const KEYS: KeyTable<Action> = KeyTable(&[
    bind(&[(letter('a'), Action::AddPlayer)], "add a player").hint("add", Occasional),
    bind(
        &[(key(PageUp), Action::Page(-1)), (key(PageDown), Action::Page(1))],
        "scroll a long leaderboard",
    )
    .each(&["scroll up", "scroll down"])
    .hint_showing(&[key(PageDown)], "more", Common),
]);
