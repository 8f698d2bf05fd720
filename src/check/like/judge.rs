//! Whether one call's outcome is as good as the model's, and if not, the words for it.

use super::kind::{Kind, declaration};
use super::phrases::Phrases;
use super::script::{Compared, Outcome, Pair, Role, Step, Subject};
use crate::check::finding::{Check, Fault, Status};
use crate::program::protocol::Value;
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
    Printed,
    /// Which of the arguments that are lists.
    List(usize),
    /// It should have thrown, or should not have.
    Call,
}

struct Call<'a> {
    subject: &'a Subject<'a>,
    step: &'a Step,
    pair: &'a Pair,
    own: &'a Outcome,
    right: &'a Outcome,
}

/// The check has no name yet.
pub fn judge(
    subject: &Subject,
    step: &Step,
    own: &Outcome,
    right: &Outcome,
    session: &Session,
    answer: &mut Answer,
) -> Option<(Aspect, Check)> {
    let call = Call { subject, step, pair: &subject.pairs[step.pair], own, right };
    let check = match (own.has_thrown, right.has_thrown) {
        _ if answer.run.trouble.is_some() => Check::fail("", call.trouble(answer)),
        (true, true) => return None,
        (true, false) => call.has_thrown(session, answer),
        (false, true) => call.has_not_thrown(),
        (false, false) => return call.wrong_result().or_else(|| call.wrong_list()),
    };
    Some((Aspect::Call, check))
}

impl Call<'_> {
    fn text(&self) -> String {
        brief(&Phrases::new(self.subject).call(self.step))
    }

    fn shown(&self, value: &Value) -> String {
        match self.pair.compared {
            Compared::Printed => Phrases::new(self.subject).shown(value, "").replace('"', ""),
            _ => Phrases::new(self.subject).shown(value, &self.pair.own.returns),
        }
    }

    fn trouble(&self, answer: &Answer) -> Fault {
        let fault = Fault::of_trouble(&answer.run, "It gets no input but its arguments.");
        let mut fault = fault.unwrap_or_else(|| Fault::new("It could not be made."));
        // While a script is shrunk, the wait is shorter than the user's.
        if matches!(answer.run.trouble, Some(Trouble::Hung(_))) {
            fault.message =
                "It took too long, and was stopped. Look for a loop that never ends.".into();
        }
        fault.message.replace_range(.."It".len(), &self.text());
        fault
    }

    fn has_thrown(&self, session: &Session, answer: &mut Answer) -> Check {
        let Self { pair, right, .. } = *self;
        let name = answer.reply.thrown[0].simple_name();
        let is_meant = self.subject.program.has_meant(&answer.reply.thrown[0]);
        // If the reference did more than refuse, a later call shows that.
        let may_refuse = match pair.compared {
            Compared::Result => {
                is_refusal(&right.value) && (pair.changes() || right.value != false.into())
            }
            _ => pair.changes() && !pair.is_like_library(),
        };
        if is_meant && STUBS.contains(&name) {
            let method = declaration(&pair.own.name, &pair.own);
            let fault = Fault::new(format!("`{method}` is not written yet."));
            return Check::new("", Status::Unchecked, Fault { unwritten: Some(method), ..fault });
        } else if is_meant && may_refuse {
            let does = match pair.compared {
                Compared::Result => format!("give {}", self.shown(&right.value)),
                _ => "not throw".into(),
            };
            let message = format!("{} should {does}, but yours throws {name}.", self.text());
            return Check::warn("", Fault::new(message));
        }
        session.name_crash(answer);
        let mut check = Check::fail("", self.trouble(answer));
        if is_meant {
            check.fault.message =
                check.fault.message.replacen(" crashed ", " should not throw, but does ", 1);
        }
        match is_meant
            && pair.role == Role::Adds
            && pair.is_like_library()
            && !pair.kinds.contains(&Kind::Index)
        {
            true => check.adding("If yours may be full, compare it with a solution instead."),
            false => check,
        }
    }

    fn has_not_thrown(&self) -> Check {
        let value =
            if self.pair.compared == Compared::Printed { &Value::Null } else { &self.own.value };
        let got =
            if self.pair.own.returns == "void" { "nothing".into() } else { self.shown(value) };
        let message =
            format!("{} should throw an exception, but yours gives {}.", self.text(), brief(&got));
        let status = if is_refusal(value) { Status::Warn } else { Status::Fail };
        Check::new("", status, Fault::new(message).comparing("an exception", got))
    }

    fn wrong_result(&self) -> Option<(Aspect, Check)> {
        let (own, right) = (&self.own.value, &self.right.value);
        let (aspect, verb) = match self.pair.compared {
            Compared::Nothing => return None,
            _ if is_same(own, right, self.pair) => return None,
            Compared::Result => (Aspect::Result, "give"),
            Compared::Printed => (Aspect::Printed, "print"),
        };
        let fault = self.mismatch(verb, self.shown(right), self.shown(own));
        // An `int` cannot be null, and only the JDK's search tells where a missing item would go.
        let is_near = match (own, right) {
            (Value::Null, Value::Whole(-1)) | (Value::Whole(-1), Value::Null) => true,
            (Value::Whole(-1), Value::Whole(..0)) => self.pair.right.name == "binarySearch",
            _ => false,
        };
        let status = if is_near { Status::Warn } else { Status::Fail };
        Some((aspect, Check::new("", status, fault)))
    }

    fn wrong_list(&self) -> Option<(Aspect, Check)> {
        let mut lists = self.own.lists.iter().zip(&self.right.lists);
        let at = lists.position(|(own, right)| !is_equal(own, right))?;
        let [expected, got] =
            [self.right, self.own].map(|it| Phrases::new(self.subject).shown(&it.lists[at], ""));
        Some((Aspect::List(at), Check::fail("", self.mismatch("leave", expected, got))))
    }

    /// A report has long values below its message.
    fn mismatch(&self, verb: &str, right: String, own: String) -> Fault {
        let (call, order) =
            (self.text(), if self.pair.is_unordered { ", in any order" } else { "" });
        let message = match right.len().max(own.len()) > LONGEST_VALUE {
            true => format!("{call} {verb}s other items than it should{order}."),
            false => format!("{call} should {verb} {right}{order}, but yours {verb}s {own}."),
        };
        Fault::new(message).comparing(right, own)
    }
}

fn brief(text: &str) -> String {
    cut(text, LONGEST_VALUE).into()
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
