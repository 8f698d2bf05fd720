//! Plays all the scripts, and puts each difference down to one check.

use std::collections::HashSet;

use anyhow::Result;

use super::author;
use super::blame::{culprit, share_a_helper};
use super::compare::{Difference, compare};
use super::judge::is_same;
use super::script::{Model, Pair, Role, Script, Step, Subject};
use super::simplify::simplify;
use super::writing::Writer;
use crate::check::examiner::Examiner;
use crate::check::finding::{Check, Status};
use crate::program::classes::simple_name;

/// A coin falls the same way so often once in a million.
const REPEATS: usize = 20;
/// While another method is wrong or unwritten, one passes only if it was right after so many items.
const ENOUGH_ITEMS: usize = 2;
const BY_CHANCE: &str = "not compared, since the reference's answers differ from run to run";
const SHARED: &str = "Two objects must share nothing, so their fields must not be";

struct Search<'a> {
    subject: &'a Subject<'a>,
    model: &'a dyn Model,
    /// Calls that have gone wrong, by their pair and check. Later scripts do without them.
    dropped: HashSet<(usize, &'static str)>,
    has_dropped_other: bool,
    /// Each with its check, and the length of its script.
    failed: Vec<(&'a Pair, &'static str, usize)>,
    /// The checks that went wrong too, and perhaps only by the mistake of one of those.
    waiting: Vec<Check>,
    /// The checks that have held, and whether they did with enough items.
    held: HashSet<(&'static str, bool)>,
}

pub fn judge(
    examiner: &mut Examiner,
    subject: &Subject,
    model: &dyn Model,
    seed: u64,
) -> Result<()> {
    let (dropped, failed, waiting, held) = Default::default();
    let mut search =
        Search { subject, model, dropped, has_dropped_other: false, failed, waiting, held };
    for script in author::scripts(&subject.pairs, seed) {
        while !subject.program.keeps_hanging()
            && let Some(script) = search.without_dropped(&script)
            && search.finds_failure(&script, examiner)?
        {}
    }
    let is_whole = search.dropped.is_empty() && !examiner.lacks_any();
    for &(check, has_enough) in &search.held {
        if has_enough || is_whole {
            examiner.add(Check::pass(check));
        }
    }
    // They did go wrong, so they must not stand as a pass or a warning.
    for check in search.waiting {
        if examiner.status_of(check.name) != Some(Status::Fail) {
            examiner.replace(check);
        }
    }
    Ok(())
}

impl Search<'_> {
    /// That of the last step.
    fn check_of(&self, steps: &[Step]) -> &'static str {
        self.model.checks_of(&self.subject.pairs, steps)[steps.len() - 1]
    }

    fn without_dropped(&self, script: &Script) -> Option<Script> {
        let mut script =
            Some(script.clone()).filter(|it| !(self.has_dropped_other && it.has_other))?;
        // Without one call, a later one may count towards another check.
        loop {
            let steps = script.steps();
            let checks = self.model.checks_of(&self.subject.pairs, &steps);
            let is_kept = |at: &usize| !self.dropped.contains(&(steps[*at].pair, checks[*at]));
            let made = steps.len() - script.calls.len();
            let calls: Vec<_> =
                (made..steps.len()).filter(is_kept).map(|at| steps[at].clone()).collect();
            if calls.len() == script.calls.len() {
                return (0..made).all(|at| is_kept(&at)).then_some(script);
            }
            script.calls = calls;
        }
    }

    fn finds_failure(&mut self, script: &Script, examiner: &mut Examiner) -> Result<bool> {
        let (subject, steps) = (self.subject, script.steps());
        let comparison = compare(subject, self.model, script, None)?;
        let mut added = 0;
        let checks = self.model.checks_of(&subject.pairs, &steps[..comparison.agreed]);
        for (step, check) in steps.iter().zip(checks).filter(|(step, _)| !step.is_other) {
            let role = subject.pairs[step.pair].role;
            let needs_items = !matches!(role, Role::Makes | Role::Static);
            self.held.insert((check, !needs_items || added >= ENOUGH_ITEMS));
            added += usize::from(role == Role::Adds);
        }
        for warning in comparison.warnings.into_iter().filter(|_| !script.has_other) {
            if examiner.status_of(self.check_of(&warning.script.steps())) < Some(Status::Warn) {
                let warning = simplify(subject, self.model, warning)?;
                examiner.add(self.written(&warning, warning.outcomes.len() - 1));
            }
        }
        let Some(failure) = comparison.failure else { return Ok(false) };
        // Whatever becomes of the shorter script, this one must not fail in the same way again.
        let last_resort = failure.outcomes.len() - 1;
        let mut failure = simplify(subject, self.model, failure)?;
        let shorter = failure.script.steps();
        let blamed = match self.first_by_chance(&failure)? {
            Some(at) => {
                examiner.add(Check::pass_with(self.check_of(&shorter[..=at]), BY_CHANCE));
                at
            }
            None if failure.script.has_other && failure.outcomes.len() > 1 => {
                let shared = if subject.program.is_java() {
                    "`static`"
                } else {
                    "the class's own, or a default argument"
                };
                failure.check = failure.check.adding(&format!("{SHARED} {shared}."));
                examiner.add(self.written(&failure, 1));
                self.has_dropped_other = true;
                return Ok(true);
            }
            None => self.blame(&failure, examiner)?,
        };
        let key = |steps: &[Step]| (steps[steps.len() - 1].pair, self.check_of(steps));
        let keys = [key(&shorter[..=blamed]), key(&steps[..=last_resort])];
        Ok(self.dropped.insert(keys[0]) || self.dropped.insert(keys[1]))
    }

    /// The step at which the model's own runs part, or the change that came before it.
    fn first_by_chance(&self, failure: &Difference) -> Result<Option<usize>> {
        let (pairs, steps) = (&self.subject.pairs, failure.script.steps());
        for _ in 0..REPEATS {
            let again = self.model.outcomes(pairs, &steps)?;
            let differs = |&at: &usize| {
                let (first, pair) = (&failure.outcomes[at], &pairs[steps[at].pair]);
                again.get(at).is_none_or(|again| {
                    (again.has_thrown, &again.lists) != (first.has_thrown, &first.lists)
                        || !is_same(&again.value, &first.value, pair)
                })
            };
            if let Some(at) = (0..failure.outcomes.len()).find(differs) {
                let stirs = |&at: &usize| pairs[steps[at].pair].role == Role::Changes;
                return Ok(Some((0..=at).rfind(stirs).unwrap_or(at)));
            }
        }
        Ok(None)
    }

    /// Adds its check, or leaves that open if an earlier failure is likely to be the same mistake.
    fn blame(&mut self, failure: &Difference, examiner: &mut Examiner) -> Result<usize> {
        let (subject, steps) = (self.subject, failure.script.steps());
        let last = failure.outcomes.len() - 1;
        if !failure.check.has_failed() || failure.aspect.is_none() || failure.script.has_other {
            examiner.add(self.written(failure, last));
            return Ok(last);
        }
        for &(pair, check, length) in &self.failed {
            let shares = |step: &Step| share_a_helper(subject, &subject.pairs[step.pair], pair);
            if let Some(at) = steps.iter().rposition(shares).filter(|_| steps.len() >= length) {
                self.waiting.push(Check::waiting_for(self.check_of(&steps[..=at]), check));
                return Ok(at);
            }
        }
        let is_trusted = |&pair: &usize| self.dropped.iter().all(|dropped| dropped.0 != pair);
        let trusted: Vec<_> = (0..subject.pairs.len()).filter(is_trusted).collect();
        let at = culprit(subject, self.model, failure, &trusted)?;
        let check = self.written(failure, at);
        self.failed.push((&subject.pairs[steps[at].pair], check.name, steps.len()));
        examiner.add(check);
        Ok(at)
    }

    /// Its check, with the code that shows it, put down to this step.
    fn written(&self, difference: &Difference, blamed: usize) -> Check {
        let steps = difference.script.steps();
        let (mut check, pair) = (difference.check.clone(), &self.subject.pairs[steps[blamed].pair]);
        if check.name.is_empty() {
            check.name = self.check_of(&steps[..=blamed]);
        }
        let is_earlier = blamed + 1 < difference.outcomes.len() && pair.role != Role::Makes;
        if is_earlier {
            let rule = match (difference.outcomes[blamed].has_thrown, difference.thrown[blamed]) {
                (true, _) => ", which should throw and change nothing",
                (_, true) => ", which should not throw",
                _ => "",
            };
            check.fault.message.insert_str(0, &format!("After {}{rule}, ", pair.own.name));
        }
        let class = simple_name(self.subject.class);
        let name = if pair.role == Role::Makes { class } else { &pair.own.name };
        if check.status == Status::Unchecked {
            return check;
        }
        let writer = Writer::new(self.subject, difference);
        let mut log = writer.log(format!("{class}.{name}"));
        log.replay.suspect = is_earlier.then_some(blamed);
        check.fault = check.fault.after(&log);
        check.fault.test = Some(writer.test());
        check
    }
}
