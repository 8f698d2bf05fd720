//! Several runs side by side. With each tick, every one that is not finished does one operation.

use std::time::Duration;

use super::catalogue::Algorithm;
use super::runs::Run;
use crate::lessons::{Beat, Operation, Script, ScriptKind, Step};

/// The stepper goes through events one by one. In a longer race an event is several ticks.
const MOST_EVENTS: usize = 2_000_000;
const LONGEST_RACE: Duration = Duration::from_secs(25);
const LONGEST_TICK: Duration = Duration::from_millis(300);
/// ↑ and ↓ stop at each finish, and between this many equal parts of the race.
const CHAPTERS: usize = 10;

pub struct Race {
    runs: Vec<Box<dyn Run>>,
    /// The tick at which each finishes.
    finishes: Vec<usize>,
    ticks: usize,
    ticks_per_event: usize,
}

/// One runner at one tick.
pub struct Lane {
    pub algorithm: Algorithm,
    pub step: Step,
    pub done: usize,
    pub total: usize,
    /// From 1, once it has finished. Those that finish together share a place.
    pub place: Option<usize>,
}

impl Race {
    /// The runs must be ready.
    pub fn new(runs: Vec<Box<dyn Run>>) -> Self {
        let finishes: Vec<_> = runs.iter().map(|run| run.operations()).collect();
        let ticks = finishes.iter().copied().max().unwrap_or(0);
        Self { runs, finishes, ticks, ticks_per_event: ticks.div_ceil(MOST_EVENTS).max(1) }
    }

    pub fn tick_of(&self, event: usize) -> usize {
        (event * self.ticks_per_event).min(self.ticks)
    }

    pub fn lanes(&self, event: usize) -> Vec<Lane> {
        let tick = self.tick_of(event);
        let lane = |(run, &total): (&dyn Run, &usize)| {
            let is_finished = tick >= total;
            let step = match tick {
                _ if is_finished => run.closing(),
                0 => run.opening(),
                _ => run.after(tick),
            };
            let ahead = self.finishes.iter().filter(|&&other| other < total).count();
            let place = is_finished.then_some(ahead + 1);
            Lane { algorithm: run.algorithm(), step, done: tick.min(total), total, place }
        };
        self.runs.iter().map(Box::as_ref).zip(&self.finishes).map(lane).collect()
    }
}

impl Script for Race {
    fn kind(&self) -> ScriptKind {
        ScriptKind::WholeGame
    }

    fn event_count(&self) -> usize {
        self.ticks.div_ceil(self.ticks_per_event) + 1
    }

    fn beat(&self, event: usize) -> Beat {
        if event == 0 {
            return Beat::millis(0, 800);
        }
        let rest = LONGEST_TICK.min(LONGEST_RACE / self.event_count() as u32);
        Beat { movement: Duration::ZERO, rest }
    }

    fn operation(&self, event: usize) -> Operation {
        Operation::of_one(event, self.lanes(event).remove(0).step)
    }

    fn starts_chapter(&self, event: usize) -> bool {
        let stride = self.ticks_per_event;
        let is_a_finish = |&finish: &usize| (finish..finish + stride).contains(&(event * stride));
        self.finishes.iter().any(is_a_finish)
            || event.is_multiple_of(self.event_count().div_ceil(CHAPTERS))
    }
}
