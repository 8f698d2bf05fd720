//! The roster as the user edits it, and the questions on the way to saving it.

pub mod editor;
mod saving;

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

use self::editor::RosterEditor;
use self::saving::Asked;
pub use self::saving::Then;
use super::file;
use super::game::Entrant;
use crate::files::{Loaded, Source};

pub struct Roster {
    /// The editor has it too, so that however that closes, no name is lost.
    animals: Rc<RefCell<Vec<Entrant>>>,
    /// As they were last read, saved or given up.
    settled: Vec<Entrant>,
    pub title: String,
    /// Where it was last saved.
    path: Option<PathBuf>,
    asked: Option<Asked>,
}

impl Roster {
    pub fn read(source: &Source) -> anyhow::Result<Loaded<Self>> {
        let Loaded { value: settled, notes } = file::read(source)?;
        let animals = Rc::new(RefCell::new(settled.clone()));
        Ok(Loaded {
            value: Self { animals, settled, title: source.title(), path: None, asked: None },
            notes,
        })
    }

    pub fn animals(&self) -> Vec<Entrant> {
        self.animals.borrow().clone()
    }

    pub fn is_unsaved(&self) -> bool {
        *self.animals.borrow() != self.settled
    }

    pub fn editor(&self) -> RosterEditor {
        RosterEditor::new(self.animals.clone())
    }
}
