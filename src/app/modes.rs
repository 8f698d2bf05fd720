//! Modes: a game that is played takes the place of its tab, until it is left.

use anyhow::Result;

use super::{App, Game, Start};
use crate::dice::Dice;
use crate::dungeon::puzzle::{PuzzleTab, Which};
use crate::lessons::Inside;
use crate::tab::{Switch, Tab};

impl App {
    pub fn on_a_puzzle(start: Start, which: Which) -> Result<Self> {
        let mut app = Self::new(start, Game::Dungeon, None)?.value;
        app.arcade.scores.refresh(&mut app.out.notes);
        let seeds = Dice::new(app.mode_seeds.seed());
        app.cover(Box::new(PuzzleTab::new(&app.arcade, Some(which), seeds)));
        app.empty_outbox();
        Ok(app)
    }

    pub(super) fn is_in_a_mode(&self) -> bool {
        self.covered[self.current.index()].is_some()
    }

    pub(super) fn switch(&mut self, switch: Switch) {
        let index = self.current.index();
        match switch {
            Switch::Enter => self.enter(),
            Switch::EnterAfresh => {
                self.left[index] = None;
                self.enter();
            }
            Switch::Leave => {
                if let Some(tab) = self.covered[index].take() {
                    self.left[index] = Some(std::mem::replace(&mut self.tabs[index], tab));
                }
            }
        }
        self.layers.close_panes();
        // The next input of a burst may be a click, before any frame has been drawn.
        self.layout(self.screen);
    }

    fn enter(&mut self) {
        let index = self.current.index();
        self.arcade.scores.refresh(&mut self.out.notes);
        let mode = self.left[index].take().or_else(|| {
            let seeds = Dice::new(self.mode_seeds.seed());
            self.tabs[index].mode(&self.arcade, seeds)
        });
        if let Some(mode) = mode {
            self.cover(mode);
        }
    }

    /// Inside would leave a small screen too little room for the game's first words.
    fn cover(&mut self, mode: Box<dyn Tab>) {
        let index = self.current.index();
        self.covered[index] = Some(std::mem::replace(&mut self.tabs[index], mode));
        self.chosen_inside = Inside::Shut;
    }
}
