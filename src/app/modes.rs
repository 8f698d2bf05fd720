//! Modes: a game that is played takes the place of its tab, until it is left.

use anyhow::Result;

use super::{App, Game, Start};
use crate::dice::Dice;
use crate::dungeon::puzzle::{PuzzleTab, Which};
use crate::lessons::Inside;
use crate::tab::Switch;

impl App {
    pub fn on_a_puzzle(start: Start, which: Which) -> Result<Self> {
        let mut app = Self::new(start, Game::Dungeon, None)?.value;
        app.arcade.scores.refresh(&mut app.out.notes);
        let seeds = Dice::new(app.mode_seeds.seed());
        app.slot_mut().mode = Some(Box::new(PuzzleTab::new(&app.arcade, Some(which), seeds)));
        app.slot_mut().shows_mode = true;
        app.empty_outbox();
        Ok(app)
    }

    pub(super) fn is_in_a_mode(&self) -> bool {
        self.slot().shows_mode
    }

    pub(super) fn switch(&mut self, switch: Switch) {
        match switch {
            Switch::Enter => self.enter(),
            Switch::EnterAfresh => {
                self.slot_mut().mode = None;
                self.enter();
            }
            Switch::Leave => self.slot_mut().shows_mode = false,
        }
        self.layers.close_panes();
        // The next input of a burst may be a click, before any frame has been drawn.
        self.layout(self.screen);
    }

    fn enter(&mut self) {
        self.arcade.scores.refresh(&mut self.out.notes);
        let slot = &mut self.slots[self.current.index()];
        if slot.mode.is_none() {
            slot.mode = slot.main.mode(&self.arcade, Dice::new(self.mode_seeds.seed()));
        }
        slot.shows_mode = slot.mode.is_some();
        // Inside would leave a small screen too little room for the game's first words.
        self.chosen_inside = Inside::Shut;
    }
}
