//! What the stepper needs to know of a game.

use std::ops::Range;
use std::rc::Rc;
use std::time::Duration;

use super::Walkthrough;
use crate::dice::Dice;

/// Makes small scripts on fresh data, for a learner to practise on.
pub type Examples = Rc<dyn Fn(&mut Dice) -> Rc<dyn Script>>;

/// A list of events that have all been settled already. There is at least one.
pub trait Script {
    /// Runs the operation that this event is part of again, on a copy, with an observer.
    fn operation(&self, event: usize) -> Operation;

    fn kind(&self) -> ScriptKind {
        ScriptKind::LatestMove
    }

    fn beat(&self, _event: usize) -> Beat {
        Beat::millis(0, 0)
    }

    fn event_count(&self) -> usize {
        1
    }

    /// Whether ↑ and ↓ stop here while Inside is shut.
    fn starts_chapter(&self, _event: usize) -> bool {
        true
    }

    /// If an operation begins with this event, its entry in the list of operations.
    fn title(&self, _event: usize) -> Option<String> {
        None
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScriptKind {
    /// It plays by itself, and has the playback keys. The first event is the opening scene.
    WholeGame,
    /// One event: what the user last did. Inside plays it through once.
    LatestMove,
    /// No algorithm is shown, so there is no Inside.
    Empty,
}

/// For a tab or a view in which nothing plays.
pub struct EmptyScript;

impl Script for EmptyScript {
    fn kind(&self) -> ScriptKind {
        ScriptKind::Empty
    }

    fn operation(&self, _: usize) -> Operation {
        unreachable!("the app opens no Inside on it")
    }
}

/// How long something takes at 1×: a movement, and then a rest in which to read it.
#[derive(Clone, Copy, Debug)]
pub struct Beat {
    pub movement: Duration,
    pub rest: Duration,
}

impl Beat {
    pub const fn millis(movement: u64, rest: u64) -> Self {
        Self { movement: Duration::from_millis(movement), rest: Duration::from_millis(rest) }
    }

    pub fn total(self) -> Duration {
        self.movement + self.rest
    }
}

/// A walkthrough, and the events that come of it.
pub struct Operation {
    pub walkthrough: Box<dyn Walkthrough>,
    pub events: Range<usize>,
    /// For each of those events, the step at which it lands in the game's own panes.
    pub landings: Vec<usize>,
}

impl Operation {
    /// An operation whose one event lands with its last step.
    pub fn of_one(event: usize, walkthrough: impl Walkthrough + 'static) -> Self {
        let landings = vec![walkthrough.step_count() - 1];
        Self { walkthrough: Box::new(walkthrough), events: event..event + 1, landings }
    }

    /// The latest event to have landed by this step.
    pub fn event_at(&self, step: usize) -> usize {
        let landed = self.landings.partition_point(|&landing| landing <= step);
        (self.events.start + landed).saturating_sub(1)
    }

    pub fn landing_of(&self, event: usize) -> usize {
        self.landings[event - self.events.start]
    }
}
