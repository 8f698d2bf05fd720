//! Finds out what a reference's methods are for by trying them, so that nobody has to say.

use anyhow::Result;

use super::kind::{Kind, Palette};
use super::script::{Pair, Role, Step};
use super::teacher::{Teacher, kinds_of};
use crate::program::protocol::{Reply, Signature, Value};

/// Added in this order, they are neither sorted nor a heap.
const SAMPLE: [usize; 13] = [6, 2, 9, 0, 11, 4, 7, 12, 1, 10, 3, 8, 5];
const ADDING: [&str; 7] = ["add", "push", "put", "insert", "enq", "offer", "append"];
/// Python's parameters are tried as a number first, unless their names say otherwise.
const LISTS: [&str; 9] =
    ["arr", "array", "lst", "list", "nums", "items", "values", "seq", "iterable"];
const TEXTS: [&str; 5] = ["s", "word", "text", "string", "prefix"];
const MOST_GUESSED: usize = 4;

/// Gives each pair its role, and says whether its result has an order that is anybody's rule.
pub fn roles(teacher: &Teacher, pairs: &mut [Pair]) -> Result<()> {
    let Some(maker) = pairs.iter().position(|pair| pair.role == Role::Makes) else {
        return static_results(teacher, pairs);
    };
    let make = constructor(maker, &pairs[maker].kinds);
    let methods: Vec<_> = (0..pairs.len()).filter(|&at| pairs[at].role == Role::Looks).collect();
    for &method in &methods {
        // In `add(int, int)`, the first may be an index.
        while pairs[method].kinds.iter().any(|kind| *kind != Kind::Index) {
            let steps = [make.clone(), probe(pairs, method, 0, false)];
            if let [_, (reply, true)] = &teacher.play(pairs, &steps, |_| true)?[..]
                && reply.thrown.is_empty()
            {
                pairs[method].role = Role::Adds;
                break;
            }
            let mut tried = pairs.to_vec();
            let [first @ Kind::Whole, _, ..] = &mut tried[method].kinds[..] else { break };
            *first = Kind::Index;
            let steps = [make.clone(), probe(&tried, method, 0, false)];
            if teacher.play(&tried, &steps, |_| true)?.last().is_some_and(|reply| reply.1) {
                pairs[method].kinds[0] = Kind::Index;
            } else {
                break;
            }
        }
    }

    let is_named =
        |at: &usize| ADDING.iter().any(|part| pairs[*at].right.name.to_lowercase().contains(part));
    let adders = methods.iter().copied().filter(|&at| pairs[at].role == Role::Adds);
    let adder = adders.min_by_key(|at| (!is_named(at), pairs[*at].kinds.len()));
    for &method in &methods {
        let ask = |pairs: &[Pair], is_second| {
            let fill = adder
                .iter()
                .flat_map(|&adder| SAMPLE.map(|rank| probe(pairs, adder, rank, is_second)));
            let mut steps: Vec<_> = [make.clone()].into_iter().chain(fill).collect();
            let made = steps.len();
            steps.extend([6, 0, SAMPLE.len()].map(|rank| probe(pairs, method, rank, is_second)));
            let replies = teacher.play(pairs, &steps, |at| at >= made)?;
            anyhow::Ok(replies.into_iter().skip(made).collect::<Vec<_>>())
        };
        let replies = ask(pairs, false)?;
        let first = replies.first().map(|(reply, _)| reply.value.clone()).unwrap_or_default();
        if let Value::List(_) = first {
            let second = ask(pairs, true)?.into_iter().next().unwrap_or_default().0.value;
            let [first, second] =
                [(&first, false), (&second, true)].map(|(list, is)| ranks(list, is));
            pairs[method].is_unordered |= first != second || is_only_a_heap(&first);
        }
        let pair = &mut pairs[method];
        pair.is_result_compared &= teacher.program.is_java() || replies.iter().any(has_result);
        if pair.looks() && replies.iter().any(|&(_, has_changed)| has_changed) {
            pair.role = Role::Changes;
        }
    }
    static_results(teacher, pairs)
}

/// A function of Python's that sorts in place gives nothing, and the student's may give its list.
fn static_results(teacher: &Teacher, pairs: &mut [Pair]) -> Result<()> {
    for method in (0..pairs.len()).filter(|_| !teacher.program.is_java()) {
        if pairs[method].role == Role::Static {
            let arguments = pairs[method].kinds.iter().enumerate().map(small_argument).collect();
            let replies = teacher.play(pairs, &[Step::new(method, arguments)], |_| false)?;
            pairs[method].is_result_compared &= replies.iter().any(has_result);
        }
    }
    Ok(())
}

fn has_result((reply, _): &(Reply, bool)) -> bool {
    reply.value != Value::Null || !reply.thrown.is_empty()
}

fn constructor(pair: usize, kinds: &[Kind]) -> Step {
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

/// Gives each parameter the first type that its method can do with. One that it cannot stays empty.
pub fn python_parameters(teacher: &mut Teacher) -> Result<()> {
    let mut methods = std::mem::take(&mut teacher.methods);
    methods.sort_by_key(|method| !method.is_constructor());
    let mut maker = None;
    for method in &mut methods {
        for types in guesses(method) {
            let guess = Signature { parameters: types, ..method.clone() };
            let kinds = kinds_of(&guess).unwrap_or_default();
            let mut steps =
                vec![Step::new(0, kinds.iter().enumerate().map(small_argument).collect())];
            let mut pairs = vec![Pair::new("", &guess, &guess, kinds)];
            if pairs[0].role == Role::Looks {
                pairs.extend(maker.clone());
                let Some(maker) = pairs.get(1) else { break };
                steps.insert(0, constructor(1, &maker.kinds));
            }
            if !teacher.play(&pairs, &steps, |_| false)?.iter().any(|(reply, _)| is_misfit(reply)) {
                maker = maker.or(pairs.pop().filter(|pair| pair.role == Role::Makes));
                *method = guess;
                break;
            }
        }
    }
    teacher.methods = methods;
    Ok(())
}

/// Every choice of types for its parameters, the likeliest first. With none, there is no need.
fn guesses(method: &Signature) -> Vec<Vec<String>> {
    let mut guesses = vec![Vec::new()];
    for (annotation, name) in method.parameters.iter().zip(&method.names) {
        let types: &[&str] = match name.as_str() {
            _ if Kind::of(annotation).is_some_and(|kind| *kind.innermost() != Kind::Any) => {
                &[annotation]
            }
            _ if method.parameters.len() > MOST_GUESSED => &["int"],
            name if LISTS.contains(&name) => &["list[int]", "int", "str"],
            name if TEXTS.contains(&name) => &["str", "int", "list[int]"],
            _ => &["int", "list[int]", "str"],
        };
        let longer =
            |guess: Vec<String>| types.iter().map(move |&own| [&guess[..], &[own.into()]].concat());
        guesses = guesses.into_iter().flat_map(longer).collect();
    }
    guesses.retain(|guess| !guess.is_empty() || method.is_constructor());
    guesses
}

/// Numbers rise with their place, so that a range is not empty. A list holds them all.
fn small_argument((place, kind): (usize, &Kind)) -> Value {
    match kind {
        Kind::Many(part) => {
            Value::List((0..5).map(|rank| part.item(rank, Palette::Plain)).collect())
        }
        _ => kind.item(place + 1, Palette::Plain),
    }
}

/// An empty structure's `None` says nothing about the arguments.
fn is_misfit(reply: &Reply) -> bool {
    reply.thrown.iter().any(|thrown| {
        let is_of_none = thrown.message.as_ref().is_some_and(|text| text.contains("NoneType"));
        ["TypeError", "AttributeError"].contains(&thrown.simple_name()) && !is_of_none
    })
}
