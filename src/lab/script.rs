//! A run as the stepper sees it: its opening, an operation for each pass, and its closing.

use std::rc::Rc;

use super::catalogue::Algorithm;
use super::experiment::Experiment;
use super::patterns::Pattern;
use super::runs::Run;
use crate::dice::Dice;
use crate::lessons::{Beat, Operation, Script, ScriptKind, Topic};

/// One example in this many has ties.
const EXAMPLES_PER_TIE: usize = 4;

pub struct Stepping(pub Box<dyn Run>);

impl Stepping {
    /// All its passes are one operation.
    fn is_a_search(&self) -> bool {
        self.0.algorithm().topic() == Topic::Search
    }

    /// Such as `pass 3: insert 12`.
    pub fn name_of(&self, event: usize) -> String {
        match event.checked_sub(1) {
            None => "the start".into(),
            Some(pass) if pass < self.0.passes() && self.is_a_search() => "the search".into(),
            Some(pass) if pass < self.0.passes() => self.0.pass_name(pass),
            Some(_) => "the result".into(),
        }
    }
}

impl Script for Stepping {
    fn kind(&self) -> ScriptKind {
        ScriptKind::WholeGame
    }

    fn event_count(&self) -> usize {
        self.0.passes() + 2
    }

    fn beat(&self, event: usize) -> Beat {
        // Time to read what the algorithm is about.
        Beat::millis(0, if event == 0 { 2500 } else { 0 })
    }

    fn operation(&self, event: usize) -> Operation {
        match event.checked_sub(1) {
            None => Operation::of_one(event, self.0.opening()),
            Some(pass) if pass < self.0.passes() => self.0.pass(pass),
            Some(_) => Operation::of_one(event, self.0.closing()),
        }
    }

    fn title(&self, event: usize) -> Option<String> {
        let is_within_a_search = self.is_a_search() && (2..=self.0.passes()).contains(&event);
        (!is_within_a_search).then(|| self.name_of(event))
    }
}

/// A run on a few fresh numbers.
pub fn example(algorithm: Algorithm, dice: &mut Dice) -> Rc<dyn Script> {
    let mut experiment = Experiment::new(algorithm.topic(), dice.seed());
    experiment.count = Some(match algorithm {
        Algorithm::Binary | Algorithm::Linear => 9 + dice.index(3),
        Algorithm::Resort => 4,
        _ => 6 + dice.index(1),
    });
    if experiment.has_patterns() && dice.index(EXAMPLES_PER_TIE - 1) == 0 {
        experiment.pattern = Pattern::ManyTies;
    }
    // Now and then one more than a number in the list, which is seldom there.
    let near_miss = i64::from(dice.index(3) == 0);
    experiment.target = Some(dice.choose(&experiment.numbers(&[algorithm])) + near_miss);
    let mut run = experiment.start(&[algorithm]).remove(0);
    run.finish();
    Rc::new(Stepping(run))
}
