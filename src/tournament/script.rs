//! A tournament as playback sees it: the pace of each event, and its fine steps for Inside.

use super::fight::{FightStep, Move, fight};
use super::game::{Event, Tournament};
use crate::structures::{SearchStep, SortStep};
use crate::ui::playback::{Beat, Script, Trace};

pub enum Operation {
    /// The draw, a bye or the crowning: one step, with no algorithm behind it.
    Announcement(Event),
    Fight {
        fight: usize,
        steps: Vec<FightStep>,
    },
    Sort(Vec<SortStep>),
    Search(Vec<SearchStep>),
}

impl Script for Tournament {
    type Detail = Operation;

    fn event_count(&self) -> usize {
        self.events.len()
    }

    fn beat(&self, event: usize) -> Beat {
        match self.events[event] {
            Event::Drawn => Beat::millis(0, 1200),
            Event::Bye(_) => Beat::millis(450, 250),
            Event::Fight { step, .. } => match step.what {
                Move::Met => Beat::millis(500, 1000),
                Move::Fainted { .. } => Beat::millis(400, 400),
                Move::Won { .. } => Beat::millis(800, 500),
                _ => Beat::millis(600, 150),
            },
            Event::Champion(_) => Beat::millis(2000, 400),
            Event::Sorted => Beat::millis(1000, 900),
            Event::Consoled => Beat::millis(1200, 0),
        }
    }

    fn starts_chapter(&self, event: usize) -> bool {
        match self.events[event] {
            Event::Fight { step, .. } => step.what == Move::Met,
            Event::Bye(_) => false,
            _ => true,
        }
    }

    fn trace(&self, event: usize) -> Trace<Operation> {
        match self.events[event] {
            Event::Fight { fight: index, .. } => {
                let (mut copy, mut steps) = (self.fights[index].clone(), Vec::new());
                fight(&mut copy.fighters, &mut copy.dice, &mut steps);
                let landings = (0..steps.len()).filter(|&step| steps[step].is_event()).collect();
                Trace {
                    steps: steps.len(),
                    events: copy.events,
                    landings,
                    detail: Operation::Fight { fight: index, steps },
                }
            }
            Event::Sorted => {
                let mut steps = Vec::new();
                self.sort(&mut steps);
                Trace::of_one(event, steps.len(), Operation::Sort(steps))
            }
            Event::Consoled => {
                let mut steps = Vec::new();
                self.search(&mut steps);
                Trace::of_one(event, steps.len(), Operation::Search(steps))
            }
            other => Trace::of_one(event, 1, Operation::Announcement(other)),
        }
    }
}
