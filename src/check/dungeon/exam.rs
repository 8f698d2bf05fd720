//! The runs of one program: making them, keeping them, and shrinking one that failed.

use anyhow::Result;

use super::cases::{Action, Case, Kind, SQUARE};
use super::judge::Trial;
use super::read::EmptySign;
use crate::check::finding::Fault;
use crate::check::run::{Run, Runner};
use crate::check::shrink::{Budget, shrink};

/// On a side of 2, a shift and its opposite are the same.
const SMALLEST_SIDE: usize = 3;

pub struct Exam<'a> {
    program: &'a dyn Runner,
    sign: Option<EmptySign>,
    /// The planned runs, and then those made while shrinking. The first shows the placing.
    pub trials: Vec<Trial>,
}

impl<'a> Exam<'a> {
    pub fn new(program: &'a dyn Runner, sign: Option<EmptySign>) -> Self {
        Self { program, sign, trials: Vec::new() }
    }

    pub fn record(&mut self, case: Case, run: Run) -> usize {
        let printed = match (self.sign, &run.trouble) {
            (Some(sign), None) => sign.maps(&run.output, &case),
            _ => Vec::new(),
        };
        // A move is judged from where the program itself put the same monsters.
        let shows_placing = |trial: &&Trial| {
            let other = &trial.case;
            (other.action, other.size) == (Action::Display, case.size)
                && other.monsters == case.monsters
        };
        let own = self.trials.iter().find(shows_placing).and_then(|trial| trial.maps.first());
        let before = own.cloned().unwrap_or_else(|| case.placed());
        self.trials.push(Trial::new(case, run, printed, before));
        self.trials.len() - 1
    }

    pub fn attempt(&mut self, case: Case) -> Result<usize> {
        let run = self.program.run(&case.input())?;
        Ok(self.record(case, run))
    }

    pub fn of_kind(&self, kind: Kind) -> impl Iterator<Item = &Trial> {
        self.trials.iter().filter(move |trial| trial.case.kind == kind)
    }

    pub fn first_broken(&self, is_wanted: impl Fn(&Trial) -> bool) -> Option<usize> {
        self.trials.iter().position(|trial| is_wanted(trial) && trial.fault().is_some())
    }

    /// Shrinks a broken trial: fewer monsters, and then a smaller square.
    pub fn smallest(&mut self, mut best: usize) -> Result<Fault> {
        let whole = self.trials[best].case.clone();
        let is_judged_on_own_placing = whole.action != Action::Display
            && (self.trials[best].before != whole.placed() || self.trials[0].fault().is_some());
        if !self.trials[best].run.was_stopped()
            && !is_judged_on_own_placing
            && !self.trials[best].is_long()
        {
            let mut try_case = |exam: &mut Self, case: Case| {
                let index = exam.attempt(case)?;
                let fails =
                    exam.trials[index].fault().is_some() && !exam.trials[index].run.was_stopped();
                if fails {
                    best = index;
                }
                Ok(fails)
            };
            let monsters = shrink(&whole.monsters, &mut Budget::new(), |monsters| {
                try_case(self, Case { monsters: monsters.into(), ..whole })
            })?;
            if whole.size == SQUARE {
                try_case(self, Case { monsters, ..whole }.on_square(SMALLEST_SIDE))?;
            }
        }
        Ok(self.trials[best].fault().expect("only a broken trial is the best"))
    }
}
