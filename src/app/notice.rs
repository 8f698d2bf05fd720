//! What the app itself has to say in the status line, in place of the tab's message.

use std::time::Duration;

use super::App;
use super::keys::MENU_KEY;
use crate::text::cut;
use crate::ui::input::{Input, Key, Mouse};

/// The loop is not woken for this, so on a still screen a notice stays until the next input.
const LIFETIME: Duration = Duration::from_secs(8);

const QUOTED_WIDTH: usize = 200;

pub struct Notice {
    pub text: String,
    /// It is for someone who may be typing on without a look at the screen.
    outlasts_typing: bool,
    age: Duration,
}

impl Notice {
    fn new(text: String) -> Self {
        Self { text, outlasts_typing: false, age: Duration::ZERO }
    }

    pub fn outlasting_typing(text: &str) -> Self {
        Self { outlasts_typing: true, ..Self::new(text.into()) }
    }

    pub fn on_the_clipboard(text: &str) -> Self {
        let start = cut(text.trim().lines().next().unwrap_or_default(), QUOTED_WIDTH);
        Self::new(format!("On the clipboard: {start}"))
    }

    pub fn does_nothing(key: Key) -> Self {
        Self::new(format!("{key} does nothing here. {MENU_KEY} lists what does."))
    }

    pub fn does_nothing_in_a_dialog(key: Key) -> Self {
        Self::new(format!("{key} does nothing while this is open. Esc closes it."))
    }

    /// The notice, unless it has stood long enough.
    pub fn after_time(self, elapsed: Duration) -> Option<Self> {
        let age = self.age + elapsed;
        (age < LIFETIME).then_some(Self { age, ..self })
    }

    pub fn outlasts(&self, input: &Input) -> bool {
        match input {
            Input::Key(key) => self.outlasts_typing && key.typed().is_some(),
            Input::Mouse(mouse, _) => *mouse != Mouse::Press,
            _ => false,
        }
    }
}

impl App {
    /// Greets a tab that is in view for the first time, unless something else is being said.
    pub(super) fn greet(&mut self) {
        let is_first_time = !std::mem::replace(&mut self.slot_mut().has_greeted, true);
        let is_quiet = self.notice.is_none() && self.layers.bottom_up().next().is_none();
        if is_first_time && is_quiet && !self.is_in_a_mode() {
            self.notice = Some(Notice::new(self.current.info().greeting.into()));
        }
    }
}
