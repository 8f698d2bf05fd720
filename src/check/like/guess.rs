//! Finds the types of a Python reference's parameters, by trying which it can do with.

use anyhow::Result;

use super::kind::{Kind, Palette};
use super::learn::constructor;
use super::script::{Pair, Role, Step};
use super::teacher::{Teacher, kinds_of};
use crate::program::protocol::{Signature, Value};
use crate::program::session::Answer;

/// Python's parameters are tried as a number first, unless their names say otherwise.
const LISTS: [&str; 9] =
    ["arr", "array", "lst", "list", "nums", "items", "values", "seq", "iterable"];
const TEXTS: [&str; 5] = ["s", "word", "text", "string", "prefix"];
const MOST_GUESSED: usize = 4;

/// Gives each parameter the first type that its method can do with. One that it cannot stays empty.
pub fn parameters(teacher: &mut Teacher) -> Result<()> {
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
            if !teacher.play(&pairs, &steps, |_| false)?.iter().any(is_misfit) {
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
pub fn small_argument((place, kind): (usize, &Kind)) -> Value {
    match kind {
        Kind::Many(part) => {
            Value::List((0..5).map(|rank| part.item(rank, Palette::Plain)).collect())
        }
        _ => kind.item(place + 1, Palette::Plain),
    }
}

/// An empty structure's `None` says nothing about the arguments.
fn is_misfit(answer: &Answer) -> bool {
    answer.reply.thrown.iter().any(|thrown| {
        let is_of_none = thrown.message.as_ref().is_some_and(|text| text.contains("NoneType"));
        ["TypeError", "AttributeError"].contains(&thrown.simple_name()) && !is_of_none
    })
}
