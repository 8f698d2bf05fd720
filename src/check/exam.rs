//! The runs of one program on an exercise's cases: making them, keeping them, and shrinking a case
//! that failed.

use anyhow::Result;
use rayon::prelude::*;

use super::finding::{Check, Fault};
use super::shrink::shrink;

use crate::program::run::{Input, Run};

pub trait TestCase: Clone + Sync {
    fn input(&self) -> Input;
}

/// A case, the program's run on it, and the facts that were read from its output.
#[derive(Clone)]
pub struct Trial<C, F> {
    pub case: C,
    pub run: Run,
    pub facts: F,
}

pub struct Exam<'a, C, F> {
    runner: Runner<'a, C>,
    read: &'a dyn Fn(C, Run) -> Trial<C, F>,
    /// The planned ones, and then those made while shrinking.
    pub trials: Vec<Trial<C, F>>,
}

/// Plays a case: as the input of a whole program, or as calls to its classes.
pub type Runner<'a, C> = &'a (dyn Fn(&C) -> Result<Run> + Sync);

pub fn run_all<C: TestCase>(runner: Runner<C>, cases: &[C]) -> Result<Vec<Run>> {
    cases.par_iter().map(runner).collect()
}

impl<'a, C: TestCase, F: Clone> Exam<'a, C, F> {
    /// The runs come first, since they show how this program's output is to be `read`.
    pub fn new(
        runner: Runner<'a, C>,
        cases: Vec<C>,
        runs: Vec<Run>,
        read: &'a dyn Fn(C, Run) -> Trial<C, F>,
    ) -> Self {
        let trials = cases.into_iter().zip(runs).map(|(case, run)| read(case, run)).collect();
        Self { runner, read, trials }
    }

    pub fn attempt(&mut self, case: C) -> Result<Trial<C, F>> {
        let run = (self.runner)(&case)?;
        let trial = (self.read)(case, run);
        self.trials.push(trial.clone());
        Ok(trial)
    }

    pub fn exit_codes(&self) -> Check {
        Check::ran(self.trials.iter().map(|trial| &trial.run))
    }

    /// Leaves out `parts` of a broken trial's case, for as long as `judge` still finds a fault.
    pub fn smallest<P: Clone>(
        &mut self,
        broken: &Trial<C, F>,
        parts: &[P],
        case_of: impl Fn(&[P]) -> C,
        judge: impl Fn(&Trial<C, F>) -> Option<Fault>,
    ) -> Result<(Trial<C, F>, Fault)> {
        let mut best = broken.clone();
        if !broken.run.was_stopped() {
            shrink(parts, |parts| {
                let case = case_of(parts);
                // A case may put back what was left out, as Words does with its last prints.
                if case.input() == best.case.input() {
                    return Ok(true);
                }
                let trial = self.attempt(case)?;
                let fails = judge(&trial).is_some() && !trial.run.was_stopped();
                if fails {
                    best = trial;
                }
                Ok(fails)
            })?;
        }
        let fault = judge(&best).expect("only a broken trial is the best");
        Ok((best, fault))
    }
}
