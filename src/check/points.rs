//! From checks to points. A part of the sheet earns its points unless one of its checks fails.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use serde::{Deserialize, Serialize};

use super::finding::{Check, RUNS, Status};
use super::like::read_points;
use super::sheet::{OWN_CODE, Sheet, parts};
use crate::files::Encoding;
use crate::program::DOES_NOT_COMPILE;
use crate::program::classes::is_same_name;

/// A check as far as points go.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Judged {
    pub name: String,
    pub status: Status,
    /// It is unchecked only because another check has failed.
    pub follows: bool,
    /// Of its part's points, from 0 to 1.
    pub share: f64,
    pub cause: Option<String>,
    /// That which it is put down to, without its class.
    pub method: Option<String>,
    /// Another check that may have failed by the same mistake.
    pub akin: Option<String>,
    /// The first line.
    pub message: String,
}

impl Judged {
    pub fn all(checks: &[Check]) -> Vec<Self> {
        let has_failure = checks.iter().any(Check::has_failed);
        let judged = |check: &Check| Self {
            name: check.name.into(),
            status: check.status,
            follows: check.fault.follows && has_failure,
            share: check.fault.share.unwrap_or(if check.has_failed() { 0.0 } else { 1.0 }),
            cause: check.cause.map(|cause| cause.name.into()),
            method: check.fault.method.as_deref().map(|method| parts(method).1.into()),
            akin: check.fault.akin.map(String::from),
            message: check.fault.message.lines().next().unwrap_or_default().into(),
        };
        checks.iter().map(judged).collect()
    }

    pub fn status_name(&self) -> &'static str {
        if self.follows { "follows" } else { self.status.name() }
    }

    /// Its name, and its cause if it has one.
    pub fn mistake(&self) -> String {
        match &self.cause {
            Some(cause) => format!("{}: {cause}", self.name),
            None if self.message.contains(DOES_NOT_COMPILE) => DOES_NOT_COMPILE.into(),
            None => self.name.clone(),
        }
    }

    pub fn has_failed(&self) -> bool {
        self.status == Status::Fail
    }

    fn is_open(&self) -> bool {
        self.status == Status::Unchecked && !self.follows
    }
}

#[derive(Clone, Debug)]
pub struct Part {
    pub name: &'static str,
    pub points: f64,
    /// It is judged once the first is, and any of them can lose it its points.
    pub checks: Vec<&'static str>,
}

#[derive(Clone, Debug)]
pub struct Scheme {
    pub parts: Vec<Part>,
    /// What the sheet asks for, and no check can judge.
    pub for_the_teacher: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Award {
    /// It may be none of the part's points, or a share.
    Judged(f64),
    /// It cannot be judged until another part is right, and that mistake has been paid for.
    OnTrust,
    Open,
}

pub struct Score {
    /// One for each part.
    pub awards: Vec<Award>,
    /// An open part counts as nothing.
    pub points: f64,
    /// Why these points may not be the student's mark.
    pub doubt: Option<String>,
}

impl Scheme {
    pub(super) fn of(sheet: &Sheet) -> Self {
        let part = |&(name, points, checks): &(_, u8, &[_])| Part {
            name,
            points: points.into(),
            checks: checks.into(),
        };
        let parts = sheet.parts.iter().map(part).collect();
        Self { parts, for_the_teacher: sheet.for_the_teacher }
    }

    /// Gives the parts that a file names its points. The others keep theirs.
    pub fn reweigh(&mut self, path: &Path, encoding: Encoding) -> Result<()> {
        for given in read_points(path, encoding)? {
            let (name, points) = given.value;
            let is_named = |part: &&mut Part| is_same_name(part.name, &name.replace('-', ""));
            let Some(part) = self.parts.iter_mut().find(is_named) else {
                let names: Vec<_> = self.parts.iter().map(|part| part.name).collect();
                bail!("{}: no part is called {name} (there are {})", given.place, names.join(", "));
            };
            part.points = points;
        }
        Ok(())
    }

    pub fn require_points(&self) -> Result<()> {
        ensure!(
            self.out_of() > 0.0,
            "nothing has any points (in the .toml file, put lines such as add = 2 below [points])"
        );
        Ok(())
    }

    pub fn out_of(&self) -> f64 {
        rounded(self.parts.iter().map(|part| part.points).sum())
    }

    /// A check that goes through several methods counts against the one that has failed it.
    pub fn charges(&self, part: &Part, check: &Judged) -> bool {
        let is_fixed = self.parts.iter().any(|it| it.checks[0] == check.name)
            || self.parts.iter().all(|it| it.checks.contains(&&*check.name));
        let method = check.method.as_deref().filter(|_| check.has_failed() && !is_fixed);
        match method.and_then(|name| self.parts.iter().find(|it| is_same_name(it.name, name))) {
            Some(blamed) => blamed.name == part.name,
            None => part.checks.contains(&&*check.name),
        }
    }

    pub fn score(&self, checks: &[Judged]) -> Score {
        let mut awards = Vec::new();
        let (mut proven, mut trusted, mut mistakes) = (0.0, 0.0, 0.0);
        for part in &self.parts {
            let own: Vec<_> = checks.iter().filter(|check| self.charges(part, check)).collect();
            let award = part.award(&own);
            match award {
                Award::Judged(points) => proven += points,
                Award::OnTrust => trusted += part.points,
                Award::Open => {}
            }
            mistakes += f64::from(own.iter().any(|check| check.has_failed()));
            awards.push(award);
        }
        // Or else a program of empty methods would fail once, and be trusted for all the rest.
        let is_too_much = trusted * mistakes.max(1.0) > proven;
        if is_too_much {
            awards.iter_mut().filter(|it| **it == Award::OnTrust).for_each(|it| *it = Award::Open);
        }

        let is_for_the_teacher = |check: &&Judged| {
            let is_in_a_part = self.parts.iter().any(|part| part.checks.contains(&&*check.name));
            check.has_failed() && ([RUNS, OWN_CODE].contains(&&*check.name) || !is_in_a_part)
        };
        // What is unwritten says more than that `main` cannot use it.
        let open = checks.iter().filter(|it| it.is_open()).min_by_key(|it| it.name == RUNS);
        let mut doubt =
            checks.iter().find(is_for_the_teacher).or(open).map(|it| it.message.clone());
        if let Some(failed) = checks.iter().find(|check| check.has_failed() && is_too_much) {
            let name = &failed.name;
            doubt.get_or_insert(format!("Too much cannot be judged until `{name}` passes."));
        } else if awards.contains(&Award::Open) {
            doubt.get_or_insert("It lacks the exercise's classes, so not all is judged.".into());
        }
        if let Some((one, other)) = checks.iter().find_map(|it| Some((&it.name, it.akin.as_ref()?)))
        {
            doubt.get_or_insert(format!("`{one}` and `{other}` may both fail by one mistake."));
        }
        let points = rounded(if is_too_much { proven } else { proven + trusted });
        Score { awards, points, doubt }
    }
}

impl Part {
    fn award(&self, checks: &[&Judged]) -> Award {
        let share = checks.iter().map(|check| check.share).fold(1.0, f64::min);
        let has_failed = checks.iter().any(|check| check.has_failed());
        match checks.iter().find(|check| check.name == self.checks[0]) {
            Some(first) if !has_failed && first.follows => Award::OnTrust,
            first if !has_failed && first.is_none_or(|first| first.is_open()) => Award::Open,
            _ => Award::Judged(rounded(self.points * share)),
        }
    }

    pub fn earned(&self, award: Award) -> f64 {
        match award {
            Award::Judged(points) => points,
            Award::OnTrust => self.points,
            Award::Open => 0.0,
        }
    }

    /// Such as `1.5 of 2`.
    pub fn in_words(&self, award: Award) -> String {
        let most = self.points;
        match award {
            Award::Judged(points) => format!("{points} of {most}"),
            Award::OnTrust => format!("{most} of {most}, given since a mistake costs only once"),
            Award::Open => format!("not judged, worth {most}"),
        }
    }
}

/// To the hundredths that a gradebook has. It also makes 0.3 of 0.1 and 0.2, and 0 of -0.
pub fn rounded(points: f64) -> f64 {
    (points * 100.0).round() / 100.0 + 0.0
}

#[cfg(test)]
mod tests {
    use clap::ValueEnum;

    use super::*;
    use crate::check::{Exercise, Fault};

    /// Of a Dungeon whose other checks pass.
    fn score(changed: &[Check]) -> (f64, Option<String>) {
        let check = |name| changed.iter().find(|it| it.name == name).cloned();
        let names = Exercise::Dungeon.checks(true).into_iter();
        let checks: Vec<_> = names.map(|name| check(name).unwrap_or(Check::pass(name))).collect();
        let Score { points, doubt, .. } = Exercise::Dungeon.scheme().score(&Judged::all(&checks));
        (points, doubt)
    }

    fn fail(name: &'static str) -> Check {
        Check::fail(name, Fault::new("It is wrong."))
    }

    #[test]
    fn each_sheet_has_its_own_points_and_names_only_its_own_checks() {
        for (exercise, points) in Exercise::value_variants().iter().zip([18.0, 14.0, 36.0, 15.0]) {
            let (scheme, checks) = (exercise.scheme(), exercise.checks(true));
            assert_eq!(scheme.out_of(), points);
            let mut named = scheme.parts.iter().flat_map(|part| &part.checks);
            assert!(named.all(|name| checks.contains(name)), "{exercise:?}");
        }
    }

    #[test]
    fn one_mistake_costs_its_points_once() {
        assert_eq!(score(&[]), (15.0, None));
        assert_eq!(score(&[fail("left-right"), fail("up-down")]), (13.0, None));
        assert_eq!(score(&[fail("swap"), Check::waiting_for("shuffle", "swap")]), (13.0, None));
        assert_eq!(score(&[fail("swap"), fail("shuffle")]), (11.0, None));
    }

    #[test]
    fn a_check_of_several_methods_costs_the_points_of_the_one_that_is_wrong() {
        let mut shapes = fail("shapes");
        shapes.fault.method = Some("Dungeon.shuffle".into());
        assert_eq!(score(&[shapes.clone(), fail("shuffle")]), (13.0, None));
        assert_eq!(score(&[shapes, fail("up-down")]), (11.0, None));
    }

    #[test]
    fn a_forbidden_sort_costs_its_part_and_is_flagged() {
        let check = |name| if name == OWN_CODE { fail(name) } else { Check::pass(name) };
        let checks: Vec<_> = Exercise::Tournament.checks(true).into_iter().map(check).collect();
        let score = Exercise::Tournament.scheme().score(&Judged::all(&checks));
        assert_eq!((score.points, score.doubt.is_some()), (28.0, true));
    }

    #[test]
    fn a_program_that_is_judged_only_by_its_output_is_flagged() {
        let checks: Vec<_> = Exercise::Dungeon.checks(false).into_iter().map(Check::pass).collect();
        let score = Exercise::Dungeon.scheme().score(&Judged::all(&checks));
        assert!(score.doubt.unwrap().starts_with("It lacks the exercise's classes"));
    }

    #[test]
    fn empty_methods_earn_nothing_by_waiting_for_the_first() {
        let waiting = ["placing", "left-right", "swap", "shuffle", "print-info"];
        let mut checks = waiting.map(|name| Check::waiting_for(name, "new-grid")).to_vec();
        checks.push(fail("new-grid"));
        let doubt = "Too much cannot be judged until `new-grid` passes.";
        assert_eq!(score(&checks), (3.0, Some(doubt.into())));
    }

    #[test]
    fn what_is_unchecked_or_has_no_price_is_left_to_the_teacher() {
        let unwritten = Check::unwritten("shuffle", "Dungeon.shuffle");
        let doubt = Some("There is no `Dungeon.shuffle` yet.".into());
        assert_eq!(score(std::slice::from_ref(&unwritten)), (13.0, doubt.clone()));
        assert_eq!(score(&[unwritten, fail("placing")]), (11.0, doubt));
        assert_eq!(score(&[fail(RUNS)]), (15.0, Some("It is wrong.".into())));
        assert!(score(&[Check::waiting_for("shuffle", RUNS)]).1.is_some());
    }
}
