//! The link changes of the latest operation that made any. A document is too large to copy and
//! run again, so the list keeps the first few as they happen.

use crate::structures::{LinkStep, Observer, Relink};

/// How many relinks of one operation are kept in full; the rest are only counted.
const MOST_KEPT: usize = 3;

/// What a relink does to the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Add,
    Split,
    Remove,
    Join,
}

#[derive(Clone, Debug, Default)]
pub struct Changes {
    /// The operation's name, such as `undo`.
    pub operation: &'static str,
    pub kept: Vec<(Effect, Relink<String>)>,
    pub relinks: usize,
    pub links: usize,
    /// Counts the operations that changed links.
    pub serial: u64,
    /// An operation that has begun and has changed no link so far.
    begun: Option<&'static str>,
}

impl Changes {
    pub fn begin(&mut self, operation: &'static str) {
        self.begun = Some(operation);
    }

    /// Counts a node, or a run, that is about to be linked in or out. An operation's first one
    /// replaces the record of the operation before.
    pub fn count_relink(&mut self) {
        if let Some(operation) = self.begun {
            *self = Self { operation, serial: self.serial + 1, ..Self::default() };
        }
        self.relinks += 1;
    }

    pub fn has_room_to_keep(&self) -> bool {
        self.kept.len() < MOST_KEPT
    }

    pub fn keep(&mut self, effect: Effect, relink: Relink<String>) {
        for &step in &relink.steps {
            self.report(step);
        }
        self.kept.push((effect, relink));
    }
}

impl Observer<LinkStep> for Changes {
    fn report(&mut self, step: LinkStep) {
        self.links += usize::from(step.changes_a_link());
    }
}
