//! Which call of a short script has the mistake. It often shows only some calls later.

use anyhow::Result;

use super::compare::{Difference, compare};
use super::kind::Kind;
use super::script::{Model, Pair, Role, Step, Subject};
use crate::check::Check;
use crate::program::classes::Member;
use crate::program::protocol::Value;
use crate::program::session::HASTE;

/// So many wrong methods may well come of one wrong constructor or field.
const MANY_FAILURES: usize = 3;
const SHORT: usize = 7;
const MOST_STEPS_BACK: usize = 8;

/// The last call's, unless the object was wrong before it. That is likely if a removal had to come
/// first, if that call only returns a field, or if a `trusted` method that shares no code with it
/// goes wrong in its place too.
pub fn culprit(
    subject: &Subject,
    model: &dyn Model,
    failure: &Difference,
    trusted: &[usize],
) -> Result<usize> {
    let (pairs, steps) = (&subject.pairs, failure.script.steps());
    let last = failure.outcomes.len() - 1;
    let pair = &pairs[steps[last].pair];
    let changes: Vec<_> = (0..last).rev().filter(|&at| pairs[steps[at].pair].changes()).collect();
    let (Some(&change), Some(_)) = (changes.first(), &failure.script.constructor) else {
        return Ok(last);
    };
    let own = subject.program.classes.methods(subject.class, &pair.own.name);
    // In a short script, a removal would not have stayed if adding alone went wrong.
    let removal = changes.iter().find(|&&at| pairs[steps[at].pair].role == Role::Changes);
    let removal = removal.copied().filter(|_| last <= SHORT && !failure.outcomes[last].has_thrown);
    if let Some(removal) = removal.filter(|_| pair.looks() || pair.role == Role::Adds) {
        return Ok(removal);
    } else if !own.is_empty() && own.iter().all(|(_, method)| method.is_getter) {
        return Ok(change);
    }

    let is_witness = |&other: &usize| {
        let witness = &pairs[other];
        matches!(witness.role, Role::Looks | Role::Changes)
            && witness.kinds.len() < 2
            && shared_code(subject, witness, pair).is_empty()
    };
    for other in trusted.iter().copied().filter(is_witness) {
        let goes_wrong_after = |at: usize| {
            let calls = [&steps[1..=at], &questions(pairs, other, &steps[1..=at])].concat();
            let script = failure.script.with(&calls);
            let again = compare(subject, model, &script, Some(HASTE))?;
            anyhow::Ok(again.agreed > at && again.failure.is_some_and(|it| it.check.has_failed()))
        };
        let mut culprit = None;
        for &at in changes.iter().take(MOST_STEPS_BACK) {
            if !goes_wrong_after(at)? {
                break;
            }
            culprit = Some(at);
        }
        // A witness that is wrong after the very first change may have a mistake of its own.
        if let Some(at) = culprit.filter(|at| changes.len() == 1 || Some(at) != changes.last()) {
            return Ok(removal.filter(|&it| it <= at).unwrap_or(at));
        }
    }
    Ok(last)
}

/// Enough for the witness to see every item that these calls have left.
fn questions(pairs: &[Pair], witness: usize, calls: &[Step]) -> Vec<Step> {
    let ask = |arguments| Step::new(witness, arguments);
    let Some(kind) = pairs[witness].kinds.first() else {
        return vec![ask(Vec::new()); if pairs[witness].changes() { calls.len() } else { 1 }];
    };
    let given = calls.iter().flat_map(|step| step.arguments.iter().zip(&pairs[step.pair].kinds));
    let items = given.filter(|(_, own)| *own == kind).map(|(item, _)| item.clone());
    let indexes = (0..calls.len() as i64).filter(|_| matches!(kind, Kind::Index | Kind::Whole));
    items.chain(indexes.map(Value::from)).map(|argument| ask(vec![argument])).collect()
}

/// Whether both change the object through one helper, such as `resize`, that nothing looks with.
pub fn share_a_helper(subject: &Subject, one: &Pair, other: &Pair) -> bool {
    let looks =
        || subject.pairs.iter().filter(|pair| pair.looks()).flat_map(|it| code_of(subject, it));
    let is_helper = |method: &Member| {
        !method.name.starts_with('<')
            && (method.is_private || method.name.starts_with('_'))
            && !looks().any(|own| std::ptr::eq(own, method))
    };
    one.changes() && other.changes() && shared_code(subject, one, other).into_iter().any(is_helper)
}

/// Marks the failures that may be one mistake: those of methods that share code, or else of many.
pub fn mark_akin(checks: &mut [Check], subject: &Subject) {
    let pair_of = |check: &Check| subject.pairs.iter().find(|pair| pair.check == check.name);
    let failed: Vec<_> = checks.iter().filter(|it| it.has_failed()).filter_map(pair_of).collect();
    for check in checks.iter_mut().filter(|check| check.has_failed()) {
        let Some(own) = pair_of(check) else { continue };
        let is_akin = |other: &&&Pair| {
            other.check != own.check
                && (failed.len() >= MANY_FAILURES || !shared_code(subject, own, other).is_empty())
        };
        check.fault.akin = failed.iter().find(is_akin).map(|other| other.check);
    }
}

/// A getter has no room for a mistake.
fn shared_code<'a>(subject: &'a Subject, one: &Pair, other: &Pair) -> Vec<&'a Member> {
    let (mut shared, others) = (code_of(subject, one), code_of(subject, other));
    shared.retain(|method| !method.is_getter && others.iter().any(|it| std::ptr::eq(*it, *method)));
    shared
}

fn code_of<'a>(subject: &'a Subject, pair: &Pair) -> Vec<&'a Member> {
    let reached = subject.program.classes.reached_from(subject.class, &pair.own.name);
    reached.into_iter().map(|(_, method)| method).collect()
}
