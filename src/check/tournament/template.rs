//! Students fill in templates whose constructors vary, so arguments are chosen by their types.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::read::pattern;
use crate::check::calls::{Calls, Played, Stop};
use crate::program::classes::{CONSTRUCTOR, simple_name};
use crate::program::protocol::Value;

/// None has a digit, or is part of another or of a word that a program might print.
pub const NAMES: [&str; 8] =
    ["Abbo", "Brizo", "Cwen", "Dudda", "Eadric", "Fritha", "Gytha", "Hroth"];

static NUMBER: LazyLock<Regex> = LazyLock::new(|| pattern(r"\d+"));

/// What there is to give a constructor or a method.
#[derive(Clone, Copy)]
pub struct Offer<'a> {
    pub animals: &'a [Value],
    pub name: &'a str,
    /// For a round, a bonus or the prize's number.
    pub number: i64,
}

impl<'a> Offer<'a> {
    pub fn of(animals: &'a [Value]) -> Self {
        Self { animals, name: "Final", number: 2 }
    }

    pub fn make(self, calls: &mut Calls, variable: &str, class: &str) -> Played<Value> {
        let arguments = self.arguments(calls, class, CONSTRUCTOR)?;
        calls.make(variable, class, &arguments)
    }

    pub fn call(
        self,
        calls: &mut Calls,
        target: &Value,
        class: &str,
        method: &str,
    ) -> Played<Value> {
        let arguments = self.arguments(calls, class, method)?;
        calls.call(target, method, &arguments)
    }

    /// Of several forms it takes the shortest. For a constructor, that is not the one with none.
    fn arguments(self, calls: &mut Calls, class: &str, method: &str) -> Played<Vec<Value>> {
        let program = calls.program();
        let mut forms = program.classes.methods(class, method);
        let nearest = forms.first().map(|(owner, _)| &owner.name);
        forms.retain(|(owner, _)| Some(&owner.name) == nearest);
        let forms = forms.iter().map(|(_, form)| &form.parameters[..]);
        let parameters = forms
            .min_by_key(|form| (method == CONSTRUCTOR && form.is_empty(), form.len()))
            .unwrap_or_default();

        let mut animals = self.animals.iter().cloned();
        let mut arguments = Vec::new();
        for parameter in parameters {
            let guessed = || python_type(parameter, self.animals.len() > parameters.len());
            let argument = match if program.is_java() { parameter } else { guessed() } {
                "String" => Some(self.name.into()),
                "int" | "long" | "double" | "Integer" => Some(self.number.into()),
                "Animal[]" | "List" | "ArrayList" | "Collection" => {
                    let is_list = parameter != "Animal[]";
                    Some(calls.collection("Animal", self.animals, is_list)?)
                }
                "Animal" => animals.next(),
                _ => None,
            };
            arguments.push(argument.ok_or_else(|| {
                let name = method.replace(CONSTRUCTOR, "its constructor");
                Stop::open(format!(
                    "{} cannot be judged: {name} takes a {parameter}, and we have none.",
                    simple_name(class)
                ))
            })?);
        }
        Ok(arguments)
    }
}

/// Python's parameters have only names.
fn python_type(name: &str, are_many: bool) -> &'static str {
    let has = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
    match name {
        _ if has(&["name", "title"]) => "String",
        _ if has(&["round", "bonus", "number", "target"]) => "int",
        _ if are_many => "Animal[]",
        _ => "Animal",
    }
}

pub fn numbers_in(text: &str) -> Vec<i64> {
    NUMBER.find_iter(text).filter_map(|number| number.as_str().parse().ok()).collect()
}

/// Indexes into [`NAMES`], in the order in which the text has them.
pub fn names_in(text: &str) -> Vec<usize> {
    let words = text.split(|c: char| !c.is_alphabetic());
    words.filter_map(|word| NAMES.iter().position(|name| name.eq_ignore_ascii_case(word))).collect()
}
