//! Plays one script on the student's class, and finds where it differs from the model.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::judge::{Aspect, judge};
use super::script::{Model, Outcome, Script, Seen, Subject};
use crate::check::finding::{Check, Status};
use crate::program::protocol::{Op, Request};
use crate::program::session::Session;

#[derive(Clone)]
pub struct Difference {
    /// It ends with the call.
    pub script: Script,
    /// The model's, one for each step.
    pub outcomes: Vec<Outcome>,
    /// Whether the student's class threw, or should have, at each step.
    pub thrown: Vec<bool>,
    /// How long the student's class took over it.
    pub time: Duration,
    /// None if it is a rule of the model's own that is broken.
    pub aspect: Option<Aspect>,
    pub check: Check,
}

impl Difference {
    pub fn aspect(&self) -> Aspect {
        self.aspect.unwrap_or(Aspect::Call)
    }
}

#[derive(Default)]
pub struct Comparison {
    /// The first of each method.
    pub warnings: Vec<Difference>,
    /// A call that is wrong, or not written yet. It ends the script.
    pub failure: Option<Difference>,
    /// So many steps went well.
    pub agreed: usize,
}

/// With `haste`, no call is waited for longer than that.
pub fn compare(
    subject: &Subject,
    model: &dyn Model,
    script: &Script,
    haste: Option<Duration>,
) -> Result<Comparison> {
    let script = &script.with_room(&subject.pairs);
    let (pairs, steps) = (&subject.pairs, script.steps());
    let outcomes = model.outcomes(pairs, &steps)?;
    let made = steps.len() - script.calls.len();
    let is_watched = model.watches(script);
    let mut requests = Vec::new();
    for (at, step) in steps[..outcomes.len()].iter().enumerate() {
        requests.push(step.request(&pairs[step.pair].own));
        requests.extend(
            (is_watched && at >= made).then(|| Request::new(Op::Look, "", &[step.object()])),
        );
    }

    let mut comparison = Comparison::default();
    let mut thrown = Vec::new();
    // A call that waits for the look at its objects.
    let mut waiting = None;
    let (mut session, _) = Session::start(subject.program, None, "")?;
    let began = Instant::now();
    session.ask_all(&requests, haste, |session, answer| {
        let at = thrown.len();
        let (mut answer, heap) = match waiting.take() {
            Some(call) => (call, Some(&session.heap)),
            None if is_watched && at >= made && answer.run.trouble.is_none() => {
                waiting = Some(answer);
                return true;
            }
            None => (answer, None),
        };
        let own = &Outcome::of(&answer, &pairs[steps[at].pair], &steps[..=at]);
        let right = &outcomes[at];
        thrown.push(own.has_thrown || right.has_thrown);
        let (aspect, found) = judge(subject, &steps[at], own, right, session, &mut answer).unzip();
        let heap = heap.filter(|_| !own.has_thrown);
        let seen = Seen { steps: &steps[..=at], own, printed: &answer.run.output, heap };
        let found = model.amend(pairs, &seen, found);
        let is_alike =
            |known: &Difference| known.script.calls.last().map(|s| s.pair) == Some(steps[at].pair);
        let is_news =
            |it: &Check| it.status > Status::Warn || !comparison.warnings.iter().any(is_alike);
        if let Some(check) = found.filter(is_news) {
            let has_failed = check.status > Status::Warn;
            let difference = Difference {
                script: script.with(&script.calls[..(at + 1).saturating_sub(made)]),
                outcomes: outcomes[..=at].into(),
                thrown: thrown.clone(),
                time: began.elapsed(),
                aspect,
                check,
            };
            if has_failed {
                comparison.failure = Some(difference);
                return false;
            }
            comparison.warnings.push(difference);
        }
        comparison.agreed += 1;
        true
    })?;
    if let Some(Difference { outcomes, .. }) = &comparison.failure
        && model.is_damaged(pairs, &steps[..outcomes.len()], outcomes)?
    {
        comparison.failure = None;
    }
    Ok(comparison)
}
