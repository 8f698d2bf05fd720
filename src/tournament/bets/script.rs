//! As much of a tournament as the player may see. The stepper, Inside and the list of operations
//! are given nothing else, so none of them can run ahead of a pick.

use std::rc::Rc;

use crate::lessons::{Beat, Operation, Script, ScriptKind};
use crate::tournament::game::Tournament;

pub struct Revealed {
    pub game: Rc<Tournament>,
    pub last_event: usize,
}

impl Script for Revealed {
    fn kind(&self) -> ScriptKind {
        ScriptKind::WholeGame
    }

    fn event_count(&self) -> usize {
        self.last_event + 1
    }

    fn beat(&self, event: usize) -> Beat {
        self.game.beat(event)
    }

    fn starts_chapter(&self, event: usize) -> bool {
        self.game.starts_chapter(event)
    }

    fn title(&self, event: usize) -> Option<String> {
        self.game.title(event)
    }

    /// Of a fight that waits for its pick, only the step in which the two meet.
    fn operation(&self, event: usize) -> Operation {
        let whole = self.game.operation(event);
        if whole.events.end <= self.event_count() {
            whole
        } else {
            Operation::of_one(event, whole.walkthrough.step(0))
        }
    }
}
