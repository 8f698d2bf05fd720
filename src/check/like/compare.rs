//! Plays one script on the student's class, and finds where it differs from the model.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::kind::declaration;
use super::script::{Model, Outcome, Pair, Script, Seen, Step, Subject};
use super::writing::Writer;
use crate::check::finding::{Check, Fault, Status};
use crate::program::protocol::{Op, Request, Value};
use crate::program::run::Trouble;
use crate::program::session::{Answer, Session};
use crate::text::cut;

/// A `float` has about seven digits.
const TOLERANCE: f64 = 1e-6;
const LONGEST_VALUE: usize = 60;
/// What starter files throw.
const STUBS: [&str; 2] = ["UnsupportedOperationException", "NotImplementedError"];

/// What a call has got wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aspect {
    Result,
    /// Which of the arguments that are lists.
    List(usize),
    /// It should have thrown, or should not have.
    Call,
}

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
        let (own, right) = (&Outcome::of(&answer.reply), &outcomes[at]);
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

/// How a call differs from what is right, if it does. The check has no name yet.
fn judge(
    subject: &Subject,
    step: &Step,
    own: &Outcome,
    right: &Outcome,
    session: &Session,
    answer: &mut Answer,
) -> Option<(Aspect, Check)> {
    let (pair, writer) = (&subject.pairs[step.pair], Writer::new(subject));
    let call = || cut(&writer.call(step), LONGEST_VALUE).into_owned();
    let shown = |value: &Value| writer.shown(value, &pair.own.returns);
    let gives = |value: &Value| match pair.own.returns.as_str() {
        "void" => "returns nothing".into(),
        _ => format!("gives {}", cut(&shown(value), LONGEST_VALUE)),
    };
    let (aspect, status, fault) = if answer.run.trouble.is_some() {
        (Aspect::Call, Status::Fail, trouble(&call(), answer))
    } else if own.has_thrown && right.has_thrown {
        return None;
    } else if own.has_thrown {
        let thrown = &answer.reply.thrown[0];
        let is_choice = pair.is_result_compared
            && is_refusal(&right.value)
            && !(pair.looks() && right.value == false.into())
            && subject.program.has_meant(thrown);
        if STUBS.contains(&thrown.simple_name()) {
            let method = declaration(&pair.own.name, &pair.own);
            let fault = Fault::new(format!("`{method}` is not written yet."));
            (Aspect::Call, Status::Unchecked, Fault { unwritten: Some(method), ..fault })
        } else if is_choice {
            let (right, name) = (shown(&right.value), thrown.simple_name());
            let message = format!("{} should give {right}, but yours throws {name}.", call());
            (Aspect::Result, Status::Warn, Fault::new(message).comparing(right, name))
        } else {
            session.name_crash(answer);
            (Aspect::Call, Status::Fail, trouble(&call(), answer))
        }
    } else if right.has_thrown {
        let does = gives(&own.value).replace("returns nothing", "does not");
        let message = format!("{} should throw an exception, but yours {does}.", call());
        let got = if pair.own.returns == "void" { "nothing".into() } else { shown(&own.value) };
        let status = if is_refusal(&own.value) { Status::Warn } else { Status::Fail };
        (Aspect::Call, status, Fault::new(message).comparing("an exception", got))
    } else if pair.is_result_compared && !is_same(&own.value, &right.value, pair) {
        let (expected, got) = (shown(&right.value), shown(&own.value));
        let order = if pair.is_unordered { ", in any order" } else { "" };
        let right_text = cut(&expected, LONGEST_VALUE);
        let message =
            format!("{} should give {right_text}{order}, but yours {}.", call(), gives(&own.value));
        // An `int` cannot be null.
        let values = [&own.value, &right.value];
        let is_near = values.contains(&&Value::Null) && values.contains(&&Value::Whole(-1));
        let status = if is_near { Status::Warn } else { Status::Fail };
        (Aspect::Result, status, Fault::new(message).comparing(expected, got))
    } else {
        let mut lists = own.lists.iter().zip(&right.lists);
        let at = lists.position(|(own, right)| !is_equal(own, right))?;
        let [expected, got] = [right, own].map(|outcome| writer.shown(&outcome.lists[at], ""));
        let [right, own] = [&expected, &got].map(|text| cut(text, LONGEST_VALUE));
        let message = format!("{} should leave {right}, but yours leaves {own}.", call());
        (Aspect::List(at), Status::Fail, Fault::new(message).comparing(&expected, &got))
    };
    Some((aspect, Check::new("", status, fault)))
}

fn trouble(call: &str, answer: &Answer) -> Fault {
    let fault = Fault::of_trouble(&answer.run, "It gets no input but its arguments.");
    let mut fault = fault.unwrap_or_else(|| Fault::new("It could not be made."));
    // While a script is shrunk, the wait is shorter than the user's.
    if matches!(answer.run.trouble, Some(Trouble::Hung(_))) {
        fault.message =
            "It took too long, and was stopped. Look for a loop that never ends.".into();
    }
    fault.message.replace_range(.."It".len(), call);
    fault
}

fn is_refusal(value: &Value) -> bool {
    matches!(value, Value::Null | Value::Whole(-1) | Value::Truth(false))
}

pub fn is_same(own: &Value, right: &Value, pair: &Pair) -> bool {
    match (own, right) {
        // A node or the like: all that can be told is that there is one.
        (own, Value::Object { .. }) => *own != Value::Null,
        (Value::List(own), Value::List(right)) if pair.is_unordered => {
            let [own, right] = [own, right].map(|items| {
                let mut items = items.clone();
                items.sort_by_cached_key(|item| format!("{item:?}"));
                Value::List(items)
            });
            is_equal(&own, &right)
        }
        _ => is_equal(own, right),
    }
}

fn is_equal(own: &Value, right: &Value) -> bool {
    let is_close = |own: f64, right: f64| (own - right).abs() <= TOLERANCE * right.abs().max(1.0);
    match (own, right) {
        (Value::List(own), Value::List(right)) => {
            own.len() == right.len() && own.iter().zip(right).all(|(a, b)| is_equal(a, b))
        }
        (Value::Object { .. }, Value::Object { .. }) => true,
        (&Value::Fraction(own), &Value::Fraction(right)) => is_close(own, right),
        (&Value::Fraction(one), &Value::Whole(other))
        | (&Value::Whole(other), &Value::Fraction(one)) => is_close(one, other as f64),
        _ => own == right,
    }
}
