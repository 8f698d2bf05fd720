//! One place in the tab bar, and all that the app keeps for it.

use crate::tab::{MainTab, Tab};

pub struct Slot {
    pub main: Box<dyn MainTab>,
    /// It stays after it has been left, so that it can go on where it was.
    pub mode: Option<Box<dyn Tab>>,
    pub shows_mode: bool,
    pub has_greeted: bool,
}

impl Slot {
    pub fn new(main: Box<dyn MainTab>) -> Self {
        Self { main, mode: None, shows_mode: false, has_greeted: false }
    }

    pub fn shown(&self) -> &dyn Tab {
        match &self.mode {
            Some(mode) if self.shows_mode => &**mode,
            _ => &*self.main,
        }
    }

    pub fn shown_mut(&mut self) -> &mut dyn Tab {
        match &mut self.mode {
            Some(mode) if self.shows_mode => &mut **mode,
            _ => &mut *self.main,
        }
    }
}
