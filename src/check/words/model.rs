//! Words as an exercise of [`like`](crate::check::like): our own word processor is the reference,
//! and the student's links are looked at after every call.

use std::collections::HashSet;

use anyhow::Result;

use super::read;
use crate::check::cause;
use crate::check::finding::{Check, Fault};
use crate::check::like::{Compared, Kind, Model, Outcome, Pair, Role, Script, Seen, Step};
use crate::program::classes::{CONSTRUCTOR, is_same_name};
use crate::program::heap::Heap;
use crate::program::protocol::{Signature, Value};
use crate::shapes::Structure;
use crate::shapes::list::{Break, ListLayout};
use crate::words::WordProcessor;

/// Each method's check, name and role, and what is compared.
pub const METHODS: [(&str, &str, Role, Compared); 5] = [
    ("type", CONSTRUCTOR, Role::Makes, Compared::Nothing),
    ("type", "type", Role::Adds, Compared::Nothing),
    ("undo", "undo", Role::Changes, Compared::Nothing),
    ("print", "print", Role::Changes, Compared::Result),
    ("is-empty", "isEmpty", Role::Looks, Compared::Result),
];
/// Following every link after every call takes long in a longer script.
const MOST_WATCHED: usize = 80;
const ON_EMPTY: &str = "With no words, undo does nothing, and print gives null or \"\".";

pub struct Words<'a> {
    /// If the nodes cannot be seen, a wrong answer may come of an earlier call's mistake.
    pub layout: Option<&'a ListLayout>,
}

/// For those of the sheet's methods that are written.
pub fn pairs(own: &[Signature]) -> Vec<Pair> {
    let pair = |(check, name, role, compared)| {
        let kinds = if role == Role::Adds { vec![Kind::Text] } else { Vec::new() };
        let takes_text =
            |name: &String| Kind::of(name).is_some_and(|it| it.shared_with(&Kind::Text).is_some());
        // Python, which has no result type, holds nobody to an annotation.
        let takes_them = |own: &Signature| {
            (own.parameters.len()..=own.parameters.len() + own.optional).contains(&kinds.len())
                && (own.returns.is_empty() || own.parameters.iter().all(takes_text))
        };
        let own = own.iter().find(|own| is_same_name(&own.name, name) && takes_them(own))?;
        Some(Pair { role, compared, ..Pair::new(check, own, own, kinds) })
    };
    METHODS.into_iter().filter_map(pair).collect()
}

fn word_of(step: &Step) -> Option<&str> {
    step.arguments.first()?.original().text()
}

/// Our word processor, after some steps.
#[derive(Default)]
struct Played {
    words: [WordProcessor; 2],
    has_run_empty: bool,
}

impl Played {
    fn after(pairs: &[Pair], steps: &[Step]) -> Self {
        let mut played = Self::default();
        steps.iter().for_each(|step| drop(played.play(pairs, step)));
        played
    }

    fn play(&mut self, pairs: &[Pair], step: &Step) -> Value {
        let words = &mut self.words[usize::from(step.is_other)];
        let taken = match (pairs[step.pair].check, word_of(step)) {
            ("is-empty", _) => return words.is_empty().into(),
            ("undo", _) => words.undo(),
            ("print", _) => words.print(),
            (_, word) => {
                word.into_iter().for_each(|word| words.type_word(word));
                None
            }
        };
        self.has_run_empty |= taken.is_some() && words.is_empty();
        taken.map_or(Value::Null, Value::Text)
    }

    fn held(&self) -> Vec<String> {
        let mut words = self.words[0].clone();
        std::iter::from_fn(|| words.print()).collect()
    }
}

impl Model for Words<'_> {
    fn outcomes(&self, pairs: &[Pair], steps: &[Step]) -> Result<Vec<Outcome>> {
        let mut played = Played::default();
        let outcome = |step| Outcome { value: played.play(pairs, step), ..Outcome::default() };
        Ok(steps.iter().map(outcome).collect())
    }

    fn checks_of(&self, pairs: &[Pair], steps: &[Step]) -> Vec<&'static str> {
        let mut played = Played::default();
        let check = |step: &Step| {
            let pair = &pairs[step.pair];
            let check = match pair.role {
                Role::Makes if step.is_other => "links",
                Role::Changes if played.words[0].is_empty() => "on-empty",
                Role::Changes if played.has_run_empty && self.layout.is_none() => "refill",
                Role::Adds if played.has_run_empty => "refill",
                _ => pair.check,
            };
            played.play(pairs, step);
            check
        };
        steps.iter().map(check).collect()
    }

    /// Nodes are told apart by their words, so with a word typed twice they cannot be seen.
    fn watches(&self, script: &Script) -> bool {
        let mut typed = HashSet::new();
        self.layout.is_some()
            && !script.has_other
            && script.calls.len() <= MOST_WATCHED
            && script.calls.iter().filter_map(word_of).all(|word| typed.insert(word))
    }

    fn amend(&self, pairs: &[Pair], seen: &Seen, found: Option<Check>) -> Option<Check> {
        let (step, earlier) = seen.steps.split_last()?;
        let found = found.and_then(|found| {
            let before = Played::after(pairs, earlier);
            match pairs[step.pair].check {
                _ if seen.own.has_thrown || found.fault.got.is_none() => {
                    let is_on_empty =
                        pairs[step.pair].role == Role::Changes && before.held().is_empty();
                    let failed = Check::fail("", found.fault);
                    Some(if is_on_empty { failed.adding(ON_EMPTY) } else { failed })
                }
                "print" => amend_print(seen, &pairs[step.pair].own, &before.held(), found),
                _ => Some(found),
            }
        });
        let broken = || find_break(self.layout?, seen.heap?, pairs, seen.steps);
        if found.as_ref().is_some_and(Check::has_failed) { found } else { broken().or(found) }
    }
}

/// The sheet lets `print` give "" for nothing. Many show the word, and return nothing.
fn amend_print(seen: &Seen, print: &Signature, held: &[String], found: Check) -> Option<Check> {
    let shown = held.first().filter(|word| seen.printed.contains(*word)).cloned();
    let shown = shown.or_else(|| read::words_in(seen.printed).into_iter().next());
    let word = match &seen.own.value {
        Value::Null => shown.as_deref().filter(|_| ["void", ""].contains(&print.returns.as_str())),
        Value::Text(text) => Some(text.trim()).filter(|word| !word.is_empty()),
        _ => return Some(Check::fail("", found.fault)),
    };
    if word != held.first().map(String::as_str) {
        let is_newest = held.len() > 1 && word == held.last().map(String::as_str);
        return Some(found.because(is_newest.then_some(cause::PRINT_TAKES_NEWEST)));
    }
    let fault = Fault::new("print shows the word, and should return it too.");
    (seen.own.value == Value::Null).then(|| Check::warn("", fault))
}

fn find_break(layout: &ListLayout, heap: &Heap, pairs: &[Pair], steps: &[Step]) -> Option<Check> {
    let (step, earlier) = steps.split_last().filter(|(step, _)| pairs[step.pair].changes())?;
    let ever: Vec<_> = steps.iter().filter_map(word_of).collect();
    let find = |held: &[&str]| layout.find_break(heap, &step.object(), held, &ever);
    let words = [earlier, steps].map(|steps| Played::after(pairs, steps).held());
    let [before, held] =
        words.each_ref().map(|it| it.iter().map(String::as_str).collect::<Vec<_>>());
    let is_undo = pairs[step.pair].check == "undo";
    let (check, what, cause) = match find(&held)? {
        _ if is_undo && before.len() > 1 && find(&before[1..]).is_none() => {
            ("", format!("\"{}\" is gone", before[0]), Some(cause::UNDO_TAKES_OLDEST))
        }
        _ if find(&before).is_none() => {
            ("", "the list should have changed, but has not".into(), None)
        }
        Break::Lost(word) => ("", format!("\"{word}\" is not in the list"), None),
        Break::Link(how) => ("links", how, None),
    };
    let fault = Fault::new(format!("After the last call, {what}."));
    Some(Check::fail(check, fault.instead_of(Structure::right_list(&held))).because(cause))
}
