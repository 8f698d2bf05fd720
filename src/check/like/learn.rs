//! Finds out what a reference's methods are for by trying them, so that nobody has to say.

use anyhow::Result;

use super::guess::small_argument;
use super::kind::{Kind, Palette};
use super::script::{Compared, Pair, Role, Step, plain_items};
use super::teacher::{Teacher, broken};
use crate::program::Program;
use crate::program::protocol::{Op, Value};
use crate::program::session::{Answer, Session};

/// Added in this order, they are neither sorted nor a heap.
const SAMPLE: [usize; 13] = [6, 2, 9, 0, 11, 4, 7, 12, 1, 10, 3, 8, 5];
const ADDING: [&str; 7] = ["add", "push", "put", "insert", "enq", "offer", "append"];
/// In a class's name. One may be built on a `dict`, which happens to keep an order.
const KEYED: [&str; 5] = ["hash", "table", "map", "dict", "set"];
/// In the name of a method that prints, and whose order is its point.
const ORDERED: [&str; 3] = ["order", "reverse", "sorted"];

/// Gives each pair its role, and says what of it is to be compared.
pub fn roles(teacher: &Teacher, pairs: &mut [Pair]) -> Result<()> {
    let those = |role| (0..pairs.len()).filter(|&at| pairs[at].role == role).collect::<Vec<_>>();
    let [makers, methods, statics] = [Role::Makes, Role::Looks, Role::Static].map(those);
    // A Python function that sorts in place gives nothing, and the student's may give its list.
    for method in statics.into_iter().filter(|_| !teacher.program.is_java()) {
        let mut arguments: Vec<_> =
            pairs[method].kinds.iter().enumerate().map(small_argument).collect();
        for argument in &mut arguments {
            if let Value::List(items) = argument {
                items.reverse();
            }
        }
        let is_in_place = |answer: &Answer| {
            !has_result(answer) && answer.reply.lists.iter().any(|list| !arguments.contains(list))
        };
        let steps = [Step::new(method, arguments.clone())];
        if teacher.play(pairs, &steps, |_| false)?.iter().any(is_in_place) {
            pairs[method].compared = Compared::Nothing;
        }
    }
    let Some(make) = makers.first().map(|&at| constructor(at, &pairs[at].kinds)) else {
        return Ok(());
    };
    for &method in &methods {
        try_on_empty(teacher, pairs, &make, method)?;
    }
    let adders = methods.iter().copied().filter(|&at| pairs[at].role == Role::Adds);
    let adder =
        adders.min_by_key(|&at| (!has_any(&pairs[at].right.name, &ADDING), pairs[at].kinds.len()));
    methods.iter().try_for_each(|&method| try_on_sample(teacher, pairs, &make, adder, method))
}

/// What changes an empty object, given an item, adds.
fn try_on_empty(teacher: &Teacher, pairs: &mut [Pair], make: &Step, method: usize) -> Result<()> {
    let adds = |pairs: &[Pair]| {
        let steps = [make.clone(), probe(pairs, method, 0, false)];
        let answers = teacher.play(pairs, &steps, |_| true)?;
        anyhow::Ok(answers.get(1).is_some_and(|it| it.has_changed && it.reply.thrown.is_empty()))
    };
    if pairs[method].kinds.iter().any(|kind| *kind != Kind::Index) && adds(pairs)? {
        pairs[method].role = Role::Adds;
    } else if let [Kind::Whole, _, ..] = pairs[method].kinds[..] {
        // In `add(int, int)`, the first may be an index.
        pairs[method].kinds[0] = Kind::Index;
        match adds(pairs)? {
            true => pairs[method].role = Role::Adds,
            false => pairs[method].kinds[0] = Kind::Whole,
        }
    }
    Ok(())
}

fn try_on_sample(
    teacher: &Teacher,
    pairs: &mut [Pair],
    make: &Step,
    adder: Option<usize>,
    method: usize,
) -> Result<()> {
    let steps = |is_second| {
        let fill = adder.iter().flat_map(|&adder| SAMPLE.map(|rank| (adder, rank)));
        let calls = fill.chain([6, 0, SAMPLE.len()].map(|rank| (method, rank)));
        let calls = calls.map(|(method, rank)| probe(pairs, method, rank, is_second));
        [make.clone()].into_iter().chain(calls).collect::<Vec<_>>()
    };
    let (sample, made) = (steps(false), 1 + adder.map_or(0, |_| SAMPLE.len()));
    let answers = teacher.play(pairs, &sample, |at| at >= made)?;
    let Some(answers @ [first, ..]) = answers.get(made..) else { return Ok(()) };
    if adder.is_some() && pairs[method].kinds.is_empty() && teacher.has_had_accident(first) {
        return Err(broken(pairs, &sample[made], "crashes"));
    }
    let mut is_unordered = false;
    if let Value::List(_) = first.reply.value {
        let second = teacher.play(pairs, &steps(true), |_| false)?;
        let second = second.get(made).map_or(Vec::new(), |it| ranks(&it.reply.value, true));
        let first = ranks(&first.reply.value, false);
        let is_sorted = first.is_sorted() || first.iter().rev().is_sorted();
        let is_keyed = !teacher.is_library && has_any(&teacher.class, &KEYED) && !is_sorted;
        is_unordered = first != second || is_keyed || is_only_a_heap(&first);
    }

    let pair = &mut pairs[method];
    pair.is_unordered |= is_unordered;
    pair.gives_node = first.reply.value.is_object();
    if pair.looks() && answers.iter().any(|answer| answer.has_changed) {
        pair.role = Role::Changes;
    }
    // One that neither changes nor prints may give something for other items than these.
    let has_effect = pair.changes() || !first.run.output.is_empty();
    if !teacher.program.is_java() && has_effect && !answers.iter().any(has_result) {
        pair.compared = Compared::Nothing;
    }
    let prints_items = plain_items(&sample).iter().any(|item| first.run.output.contains(item));
    if pair.compared == Compared::Nothing && pair.looks() && pair.kinds.is_empty() && prints_items {
        pair.compared = Compared::Printed;
        pair.is_unordered = !has_any(&pair.right.name, &ORDERED);
    }
    Ok(())
}

/// The JDK's ranges leave out their ends, and most textbooks' do not. A sort of two items tells.
pub fn range_ends(student: &Program, pairs: &mut [Pair]) -> Result<()> {
    for pair in pairs.iter_mut().filter(|it| it.is_like_library() && it.takes_range()) {
        let Kind::Many(part) = &pair.kinds[0] else { continue };
        let [low, high] = [0, 1].map(|rank| part.item(rank, Palette::Plain));
        let arguments = [Value::Null, Value::List(vec![high, low.clone()]), 0.into(), 1.into()];
        let answer =
            Session::start(student, None, "")?.0.ask(Op::Apply, &pair.own.key, &arguments)?;
        pair.is_inclusive =
            matches!(&answer.reply.lists[..], [Value::List(items)] if items.first() == Some(&low));
    }
    Ok(())
}

fn has_any(name: &str, parts: &[&str]) -> bool {
    parts.iter().any(|part| name.to_lowercase().contains(part))
}

fn has_result(Answer { reply, .. }: &Answer) -> bool {
    reply.value != Value::Null || !reply.thrown.is_empty()
}

pub fn constructor(pair: usize, kinds: &[Kind]) -> Step {
    let argument = |kind: &Kind| match kind {
        Kind::Whole | Kind::Index | Kind::Room => Value::Whole(2 * SAMPLE.len() as i64),
        Kind::Fraction => Value::Fraction(0.75),
        Kind::Many(_) => Value::List(Vec::new()),
        _ => item(kind, 1, false),
    };
    Step::new(pair, kinds.iter().map(argument).collect())
}

fn probe(pairs: &[Pair], method: usize, rank: usize, is_second: bool) -> Step {
    let argument = |kind: &Kind| match kind {
        Kind::Index => Value::Whole(0),
        _ => item(kind, rank, is_second),
    };
    Step::new(method, pairs[method].kinds.iter().map(argument).collect())
}

/// The second sample has other items in the same order, so only a hash can tell the two apart.
fn item(kind: &Kind, rank: usize, is_second: bool) -> Value {
    let spread = if is_second { 2 * rank * rank + rank + 20 } else { 20 * rank + 21 };
    match kind {
        Kind::Whole if is_second => Value::Whole(997 * spread as i64),
        Kind::Letter => kind.item(if is_second { rank + 10 } else { rank }, Palette::Plain),
        Kind::Many(part) => Value::List(vec![item(part, rank, is_second)]),
        _ => kind.item(spread, Palette::Long),
    }
}

/// Those of the sample's items that are in it, however deep.
fn ranks(value: &Value, is_second: bool) -> Vec<usize> {
    if let Value::List(items) = value {
        return items.iter().flat_map(|item| ranks(item, is_second)).collect();
    }
    let kinds = [Kind::Whole, Kind::Text, Kind::Fraction, Kind::Letter];
    let is_it = |rank: &usize| kinds.iter().any(|kind| item(kind, *rank, is_second) == *value);
    (0..SAMPLE.len()).filter(is_it).collect()
}

/// Many orders make a right heap.
fn is_only_a_heap(ranks: &[usize]) -> bool {
    [usize::le, usize::ge].into_iter().any(|is_above| {
        let is_heap = (1..ranks.len()).all(|at| is_above(&ranks[(at - 1) / 2], &ranks[at]));
        is_heap && !ranks.is_sorted_by(is_above)
    })
}
