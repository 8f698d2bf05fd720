//! Plays sequences of calls, shrinks those that go wrong, and gives each check its result.
//!
//! A *model* is a function that makes calls, and says in each [step](Calls::step) what must hold.

use anyhow::Result;

use super::calls::{Calls, Played, Stop};
use super::finding::{Check, RUNS, Status};
use super::sheet::{Sheet, first_spelling, lacking, reaches};
use super::shrink::shrink;
use crate::program::Program;

pub struct Examiner<'a> {
    pub program: &'a Program<'a>,
    /// Each check but `runs`, with the methods that it judges.
    checks: Vec<(&'static str, &'static [&'static str])>,
    /// The worst that has been found for each check, in the order of finding.
    found: Vec<Check>,
}

impl<'a> Examiner<'a> {
    pub fn new(program: &'a Program, sheet: &'static Sheet) -> Self {
        Self { program, checks: sheet.checks.into(), found: Vec::new() }
    }

    /// For checks that no sheet prescribes.
    pub fn of(program: &'a Program, checks: impl Iterator<Item = &'static str>) -> Self {
        Self { program, checks: checks.map(|name| (name, &[][..])).collect(), found: Vec::new() }
    }

    /// Plays a model that has nothing to shrink. What goes wrong outside its steps counts against
    /// the `home` check.
    pub fn once<T>(
        &mut self,
        home: &'static str,
        model: impl Fn(&mut Calls) -> Played<T>,
    ) -> Result<Option<T>> {
        let (value, found) = self.play(home, model)?;
        found.into_iter().for_each(|check| self.add(check));
        Ok(value)
    }

    /// Plays the model on each sequence of actions. A check's first fault is then shrunk.
    pub fn each<A: Clone>(
        &mut self,
        home: &'static str,
        sequences: &[Vec<A>],
        model: impl Fn(&mut Calls, &[A]) -> Played,
    ) -> Result<()> {
        for sequence in sequences {
            for mut check in self.play(home, |calls| model(calls, sequence))?.1 {
                let is_new = check.has_failed() && self.status_of(check.name) != Some(Status::Fail);
                if is_new && !check.fault.was_stopped && self.explanation_of(&check).is_none() {
                    shrink(sequence, |shorter| {
                        let is_alike = |other: &Check| {
                            (other.name, other.status, &other.fault.method)
                                == (check.name, Status::Fail, &check.fault.method)
                                && !other.fault.was_stopped
                        };
                        let again = self
                            .play(home, |calls| model(calls, shorter))?
                            .1
                            .into_iter()
                            .find(is_alike);
                        // A cause shows best in the longer sequence.
                        let cause = check.cause;
                        Ok(again
                            .map(|again| check = Check { cause: cause.or(again.cause), ..again })
                            .is_some())
                    })?;
                }
                self.add(check);
            }
        }
        Ok(())
    }

    fn play<T>(
        &self,
        home: &'static str,
        model: impl Fn(&mut Calls) -> Played<T>,
    ) -> Result<(Option<T>, Vec<Check>)> {
        if self.program.classes.0.is_empty() || self.program.keeps_hanging() {
            return Ok((None, Vec::new()));
        }
        let mut calls = Calls::start(self.program, &self.found)?;
        match model(&mut calls).map_err(|stop| calls.record(home, stop)) {
            Err(Stop::Error(error)) => Err(error),
            outcome => Ok((outcome.ok(), calls.found)),
        }
    }

    pub fn status_of(&self, name: &str) -> Option<Status> {
        self.found.iter().find(|check| check.name == name).map(|check| check.status)
    }

    pub fn lacks_any(&self) -> bool {
        self.found.iter().any(|check| check.fault.unwritten.is_some())
    }

    /// The first of these to have failed.
    pub fn failed_among(&self, names: &[&str]) -> Option<&'static str> {
        let mut failed =
            self.found.iter().filter(|check| check.has_failed()).map(|check| check.name);
        failed.find(|name| names.contains(name))
    }

    /// Keeps it if it is worse than what is known. Being held up by another check is not.
    pub fn add(&mut self, check: Check) {
        let weight = |check: &Check| (!check.fault.is_waiting).then_some(check.status);
        match self.found.iter_mut().find(|known| known.name == check.name) {
            Some(known) if weight(&check) > weight(known) => *known = check,
            Some(_) => {}
            None => self.found.push(check),
        }
    }

    pub fn replace(&mut self, check: Check) {
        self.found.retain(|known| known.name != check.name);
        self.found.push(check);
    }

    /// A private helper may count or return in its own way, if the method that it serves is right.
    pub fn excuse(&mut self, helper: (&'static str, &str), user: (&str, &str)) {
        let is_served =
            self.status_of(user.0) == Some(Status::Pass) && reaches(self.program, user.1, helper.1);
        if is_served && lacking(helper.0, helper.1, self.program).is_none() {
            self.replace(Check::pass(helper.0));
        }
    }

    /// Another check that has failed, in a method that this one's relies on.
    fn explanation_of(&self, check: &Check) -> Option<&'static str> {
        let method = check.fault.method.as_ref().filter(|_| check.fault.is_from_calls())?;
        let before = self
            .found
            .iter()
            .position(|known| known.name == check.name)
            .unwrap_or(self.found.len());
        let explains = |(index, other): &(usize, &Check)| {
            let Some(callee) = other.fault.method.as_ref().filter(|_| other.fault.is_from_calls())
            else {
                return false;
            };
            let is_mutual = reaches(self.program, callee, method);
            let is_same_crash = other.fault.message == check.fault.message;
            other.has_failed()
                && other.name != check.name
                && if callee == method {
                    is_same_crash && *index < before
                } else {
                    reaches(self.program, method, callee) && (!is_mutual || *index < before)
                }
        };
        self.found.iter().enumerate().find(explains).map(|(_, other)| other.name)
    }

    /// `runs` must have been added.
    pub fn checks(self) -> Vec<Check> {
        let first = |status| {
            self.found.iter().filter(move |check| check.status == status && check.name != RUNS)
        };
        let held_up = |name| match (first(Status::Fail).next(), first(Status::Unchecked).next()) {
            (Some(failed), _) => Check::waiting_for(name, failed.name),
            (None, Some(open)) => Check { name, ..open.clone() },
            (None, None) => Check::waiting_for(name, RUNS),
        };
        let result = |&(name, methods): &(&'static str, &[&str])| {
            let mut check = self
                .found
                .iter()
                .find(|check| check.name == name)
                .cloned()
                .unwrap_or_else(|| held_up(name));
            if let Some(other) = self.explanation_of(&check).filter(|_| check.has_failed()) {
                check = Check::waiting_for(name, other);
            }
            // A fault in what there is matters more than what is not there yet.
            if !check.has_failed()
                && let Some(lack) = methods.iter().find_map(|m| lacking(name, m, self.program))
            {
                check = lack;
            }

            if let Some(method) = methods.first().filter(|m| !check.has_failed() && m.contains('.'))
            {
                check.fault.method.get_or_insert(first_spelling(method).into());
            }
            check
        };
        [(RUNS, &[][..])].iter().chain(&self.checks).map(result).collect()
    }
}
