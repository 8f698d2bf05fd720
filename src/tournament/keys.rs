//! The tournament's own keys. Those of playback are the app's.

use crate::ui::input::KeyCode::{PageDown, PageUp};
use crate::ui::input::{key, letter};
use crate::ui::keys::Priority::Common;
use crate::ui::keys::{KeyTable, bind};

#[derive(Clone, Copy)]
pub enum Action {
    NewDraw,
    Page(isize),
}

pub const KEYS: KeyTable<Action> = KeyTable(&[
    bind(&[(letter('n'), Action::NewDraw)], "a new draw, with a new seed").hint("new draw", Common),
    bind(
        &[(key(PageUp), Action::Page(-1)), (key(PageDown), Action::Page(1))],
        "scroll a large bracket, or the results",
    )
    .each(&["scroll up", "scroll down"])
    .hint_showing(&[key(PageDown)], "more", Common),
]);
