//! What the Lab has made of its setup, ready to draw.

use std::rc::Rc;

use super::growth::Growth;
use super::race::{Lane, Race};
use super::runs::Run;
use super::script::Stepping;
use super::setup::{Setup, View};
use crate::lessons::{EmptyScript, Script};

pub enum Stage {
    /// Some of these need more work, before they become one of the others.
    Preparing(Vec<Box<dyn Run>>),
    Step(Rc<Stepping>),
    /// `lanes` are kept for as long as the race stays at `event`, as they take a while to make.
    Race {
        race: Rc<Race>,
        event: usize,
        lanes: Vec<Lane>,
    },
    Chart(Growth),
    /// Growth, for the shuffles: the end of their race.
    Maps(Vec<Lane>),
}

impl Stage {
    pub fn new(setup: &Setup) -> Self {
        if setup.is_a_chart() {
            return Self::Chart(Growth::new(&setup.experiment, setup.algorithms()));
        }
        Self::Preparing(setup.experiment.start(setup.algorithms()))
    }

    pub fn is_busy(&self) -> bool {
        match self {
            Self::Preparing(_) => true,
            Self::Chart(growth) => !growth.is_done(),
            _ => false,
        }
    }

    /// Does one slice.
    pub fn work(&mut self, view: View) {
        match self {
            Self::Chart(growth) => growth.work(),
            Self::Preparing(runs) => {
                for run in runs.iter_mut() {
                    run.work();
                    if !run.is_ready() {
                        return;
                    }
                }
                *self = Self::ready(std::mem::take(runs), view);
            }
            _ => {}
        }
    }

    fn ready(mut runs: Vec<Box<dyn Run>>, view: View) -> Self {
        if view == View::Step {
            return Self::Step(Rc::new(Stepping(runs.remove(0))));
        }
        let race = Race::new(runs);
        match view {
            View::Growth => Self::Maps(race.lanes(race.event_count() - 1)),
            _ => Self::Race { lanes: race.lanes(0), event: 0, race: Rc::new(race) },
        }
    }

    pub fn script(&self) -> Rc<dyn Script> {
        match self {
            Self::Step(stepping) => stepping.clone(),
            Self::Race { race, .. } => race.clone(),
            _ => Rc::new(EmptyScript),
        }
    }

    /// Brings a race's lanes to where the stepper is.
    pub fn follow(&mut self, now: usize) {
        if let Self::Race { race, event, lanes } = self
            && *event != now
        {
            *lanes = race.lanes(now);
            *event = now;
        }
    }
}
