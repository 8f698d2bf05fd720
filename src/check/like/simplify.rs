//! Makes a script that goes wrong as short and as simple as it can be.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::compare::{Difference, compare};
use super::kind::{Kind, Palette, WORDS};
use super::script::{Model, Role, Script, Step, Subject};
use crate::check::code::SHORTEST_LOOP;
use crate::check::shrink::shrink_within;
use crate::program::protocol::Value;
use crate::program::session::HASTE;

/// The work that one difference may take, in calls.
const BUDGET: usize = 40_000;
/// Loading the classes again costs about as much as so many calls.
const RESET: usize = 100;
const LONGEST: Duration = Duration::from_secs(10);
/// In a longer script, single values are not worth their tries.
const SHORT: usize = 16;
/// From 128 and 257 on, Java and Python have several objects for one number.
const NUMBERS: [i64; 9] = [0, 1, 2, 3, 4, 5, -1, 128, 257];

struct Simplifier<'a> {
    subject: &'a Subject<'a>,
    model: &'a dyn Model,
    best: Difference,
    tried: Vec<Script>,
    spent: usize,
    began: Instant,
}

pub fn simplify(subject: &Subject, model: &dyn Model, best: Difference) -> Result<Difference> {
    let mut simplifier =
        Simplifier { subject, model, best, tried: Vec::new(), spent: 0, began: Instant::now() };
    simplifier.drop_looks()?;
    loop {
        let before = simplifier.best.script.clone();
        simplifier.use_one_adder()?;
        simplifier.change_all_values()?;
        simplifier.drop_calls()?;
        simplifier.shorten_lists()?;
        simplifier.change_single_values()?;
        if simplifier.best.script == before {
            return Ok(simplifier.best);
        }
    }
}

impl Simplifier<'_> {
    /// Keeps the script if it goes wrong as badly. Only a hang may stand for a hang.
    fn attempt(&mut self, script: Script) -> Result<bool> {
        if script == self.best.script || self.spent > BUDGET || self.began.elapsed() > LONGEST {
            return Ok(script == self.best.script);
        }
        if self.tried.contains(&script) {
            return Ok(false);
        }
        self.spent += RESET + script.calls.len();
        let Difference { check: best, time, .. } = &self.best;
        let haste = if best.fault.was_stopped { HASTE } else { HASTE + 2 * *time };
        let comparison = compare(self.subject, self.model, &script, Some(haste))?;
        let last = |difference: &Difference| difference.script.calls.last().map(|step| step.pair);
        let is_alike = |it: &Difference| {
            (it.check.status, it.check.fault.was_stopped) == (best.status, best.fault.was_stopped)
                && (best.has_failed() || last(it) == last(&self.best))
        };
        let found = comparison.failure.into_iter().chain(comparison.warnings).find(is_alike);
        self.tried.push(script);
        Ok(found.map(|found| self.best = found).is_some())
    }

    fn attempt_with(&mut self, change: impl FnOnce(&mut Script)) -> Result<bool> {
        let mut script = self.best.script.clone();
        change(&mut script);
        self.attempt(script)
    }

    /// And takes the constructor that has no parameters, which would be the first pair.
    fn drop_looks(&mut self) -> Result<()> {
        let pairs = &self.subject.pairs;
        if pairs[0].role == Role::Makes && pairs[0].kinds.is_empty() {
            let plain = Some(Step::new(0, Vec::new()));
            self.attempt_with(|script| script.constructor = script.constructor.take().and(plain))?;
        }
        self.attempt_with(|script| {
            let last = script.calls.pop();
            script.calls.retain(|step| pairs[step.pair].changes());
            script.calls.extend(last);
        })?;
        Ok(())
    }

    /// If it only matters how many items there are, one way of adding them makes a loop.
    fn use_one_adder(&mut self) -> Result<()> {
        let (pairs, calls) = (&self.subject.pairs, &self.best.script.calls);
        let adds = |step: &Step| pairs[step.pair].role == Role::Adds;
        let simplest = calls.iter().filter(|step| adds(step) && step.arguments.len() == 1);
        if let Some(adder) =
            simplest.map(|step| step.pair).min().filter(|_| calls.len() > SHORTEST_LOOP)
        {
            let is_alike = |step: &Step| pairs[step.pair].kinds.ends_with(&pairs[adder].kinds);
            self.attempt_with(|script| {
                for step in script.calls.iter_mut().filter(|step| adds(step) && is_alike(step)) {
                    step.arguments.drain(..step.arguments.len() - 1);
                    step.pair = adder;
                }
            })?;
        }
        Ok(())
    }

    fn drop_calls(&mut self) -> Result<()> {
        self.attempt_with(|script| {
            script.has_other = false;
            script.calls.iter_mut().for_each(|step| step.is_other = false);
        })?;
        let script = self.best.script.clone();
        if !script.calls.is_empty() {
            shrink_within(BUDGET / RESET, &script.calls, |calls| self.attempt(script.with(calls)))?;
        }
        // With one item fewer, the later indexes may have to be one less.
        for at in (0..self.best.script.calls.len().min(4 * SHORT)).rev() {
            let pairs = &self.subject.pairs;
            let mut script = self.best.script.clone();
            let mut has_lowered = false;
            for step in script.calls.iter_mut().skip(at + 1) {
                for (argument, kind) in step.arguments.iter_mut().zip(&pairs[step.pair].kinds) {
                    if let (Value::Whole(index @ 1..), Kind::Index | Kind::Whole) = (argument, kind)
                    {
                        *index -= 1;
                        has_lowered = true;
                    }
                }
            }
            if has_lowered {
                script.calls.remove(at);
                self.attempt(script)?;
            }
        }
        Ok(())
    }

    fn shorten_lists(&mut self) -> Result<()> {
        let script = self.best.script.clone();
        for (at, step) in each_step(&mut script.clone()).enumerate().take(SHORT) {
            for (place, argument) in step.arguments.iter().enumerate() {
                let Value::List(items) = argument else { continue };
                let mut with = |items: &[Value]| {
                    let mut script = self.best.script.clone();
                    let Some(step) = each_step(&mut script).nth(at) else { return Ok(false) };
                    step.arguments[place] = Value::List(items.into());
                    // A range must stay inside its array.
                    if let [.., Value::Whole(from), Value::Whole(to)] = &mut step.arguments[..] {
                        let Some(last) = items.len().checked_sub(1) else { return Ok(false) };
                        (*from, *to) = ((last as i64).min(*from), (last as i64).min(*to));
                    }
                    self.attempt(script)
                };
                if !items.is_empty() && !with(&[])? {
                    shrink_within(BUDGET / RESET, items, with)?;
                }
            }
        }
        Ok(())
    }

    /// No copies. Then the first that does of: one item, for a loop; a new item each time, which
    /// is the easiest to follow; the first items as they come; and those in the same order.
    fn change_all_values(&mut self) -> Result<()> {
        self.replace_items(|item| item.clone(), false)?;
        let calls = &self.best.script.calls;
        let runs = calls.chunk_by(|one, other| one.pair == other.pair);
        let has_loop = runs.into_iter().any(|run| run.len() > SHORTEST_LOOP);
        let mut ranks = 0..;
        let mut next = |item: &Value| kind_of(item).item(ranks.next().unwrap_or(0), Palette::Plain);
        if has_loop && self.replace_items(|item| kind_of(item).item(0, Palette::Plain), true)?
            || self.best.script.constructor.is_some() && self.replace_items(&mut next, true)?
        {
            return Ok(());
        }
        for items in [self.items_as_they_come(), self.items()] {
            let rank = |item: &Value| items.iter().position(|other| other == item).unwrap_or(0);
            let palette = if items.len() > WORDS.len() { Palette::Long } else { Palette::Plain };
            if self.replace_items(|item| kind_of(item).item(rank(item), palette), true)? {
                break;
            }
        }
        Ok(())
    }

    fn change_single_values(&mut self) -> Result<()> {
        if self.best.script.calls.len() > SHORT || self.items().len() > SHORT {
            return Ok(());
        }
        let is_simple = |items: &[Value]| {
            items
                .iter()
                .enumerate()
                .all(|(rank, item)| *item == kind_of(item).item(rank, Palette::Plain))
        };
        for old in Some(self.items()).filter(|items| !is_simple(items)).unwrap_or_default() {
            // They keep their order, since a sorted array may have to stay so.
            let taken = self.items();
            let keeps_order = |new: &Value| {
                let keys = taken.iter().map(|item| order_of(if *item == old { new } else { item }));
                keys.is_sorted_by(|one, other| one < other)
            };
            for new in simpler_than(&old).filter(keeps_order) {
                if self
                    .replace_items(|item| if *item == old { &new } else { item }.clone(), true)?
                {
                    break;
                }
            }
        }
        for (at, step) in each_step(&mut self.best.script.clone()).enumerate() {
            let is_made = self.best.script.constructor.is_some() && at == 0;
            let kinds = &self.subject.pairs[step.pair].kinds;
            for (place, old) in step.arguments.iter().enumerate() {
                let simpler: Vec<_> = match (old, &kinds[place]) {
                    (Value::Copy { copy }, _) => vec![(**copy).clone()],
                    // A capacity is at least 1, and a range keeps its order.
                    (_, Kind::Whole | Kind::Index) if is_made => {
                        simpler_than(old).skip(1).take(5).collect()
                    }
                    (_, Kind::Index) if !matches!(kinds[0], Kind::Many(_)) => {
                        simpler_than(old).take(6).collect()
                    }
                    _ => Vec::new(),
                };
                for new in simpler {
                    let set = |script: &mut Script| {
                        each_step(script)
                            .skip(at)
                            .take(1)
                            .for_each(|step| step.arguments[place] = new.clone())
                    };
                    if self.attempt_with(set)? {
                        break;
                    }
                }
            }
        }
        Ok(())
    }

    /// Those of the script, once each.
    fn items_as_they_come(&self) -> Vec<Value> {
        let mut items = Vec::new();
        each_item(self.subject, &mut self.best.script.clone(), true, &mut |item| {
            items.extend((!items.contains(item)).then(|| item.clone()));
        });
        items
    }

    fn items(&self) -> Vec<Value> {
        let mut items = self.items_as_they_come();
        items.sort_by(|one, other| order_of(one).cmp(&order_of(other)));
        items
    }

    fn replace_items(
        &mut self,
        mut new: impl FnMut(&Value) -> Value,
        keeps_copies: bool,
    ) -> Result<bool> {
        let subject = self.subject;
        self.attempt_with(|script| {
            each_item(subject, script, keeps_copies, &mut |item| *item = new(item))
        })
    }
}

fn each_step(script: &mut Script) -> impl Iterator<Item = &mut Step> {
    script.constructor.iter_mut().chain(&mut script.calls)
}

/// The numbers and texts that are no index, capacity or range.
fn each_item(
    subject: &Subject,
    script: &mut Script,
    keeps_copies: bool,
    visit: &mut dyn FnMut(&mut Value),
) {
    fn within(value: &mut Value, keeps_copies: bool, visit: &mut dyn FnMut(&mut Value)) {
        match value {
            Value::Copy { copy } if !keeps_copies => *value = std::mem::take(copy),
            Value::Copy { copy } => visit(copy),
            Value::List(items) => {
                items.iter_mut().for_each(|item| within(item, keeps_copies, visit))
            }
            Value::Whole(_) => visit(value),
            Value::Text(text) if text.len() > 4 || WORDS.contains(&text.as_str()) => visit(value),
            _ => {}
        }
    }
    let made = usize::from(script.constructor.is_some());
    for (at, step) in each_step(script).enumerate() {
        for (argument, kind) in step.arguments.iter_mut().zip(&subject.pairs[step.pair].kinds) {
            if *kind != Kind::Index && (at >= made || !matches!(argument, Value::Whole(_))) {
                within(argument, keeps_copies, visit);
            }
        }
    }
}

fn order_of(item: &Value) -> (Option<i64>, Option<&str>) {
    (item.number(), item.text())
}

fn kind_of(item: &Value) -> Kind {
    if item.text().is_some() { Kind::Text } else { Kind::Whole }
}

fn simpler_than(value: &Value) -> impl Iterator<Item = Value> {
    let all: Vec<Value> = match value {
        Value::Whole(_) => NUMBERS.map(Value::from).into(),
        _ => WORDS[..6].iter().map(|&word| word.into()).collect(),
    };
    all.into_iter().take_while(move |other| other != value)
}
