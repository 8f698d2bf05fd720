//! The node's getters, setters and `toString`. The sheet names none of them but the last.

use super::cases::WORDS;
use crate::check::calls::{Calls, Played, Stop, require};
use crate::check::finding::{Check, Fault};
use crate::program::classes::{Member, simple_name};
use crate::program::protocol::Value;
use crate::shapes::list::ListLayout;

/// Far more objects than three words need, with their sentinels.
const MOST_NAMED: usize = 50;

/// `words` holds the first three words.
pub fn judge(calls: &mut Calls, words: Value, layout: &ListLayout) -> Played {
    let node = layout.node_of(calls.heap(), &words, WORDS[1]).unwrap_or_default();
    name_nodes(calls, &words);

    let program = calls.program();
    let class = program.classes.named(&layout.node_class);
    let methods = || class.into_iter().flat_map(|class| &class.methods);
    let starting = |start: &'static str, parameters: usize| {
        methods().filter(move |method| {
            method.name.starts_with(start) && method.parameters.len() == parameters
        })
    };
    calls.step("word-node", |calls| {
        let lines = calls.code.len();
        for getter in starting("get", 0) {
            let got = calls.call(&node, &getter.name, &[])?;
            if let Some(field) = field_of(calls, &node, getter) {
                calls.expect(&got, calls.heap().field(&node, &field).clone())?;
            }
            let name = &getter.name;
            require(got != Value::Null, || {
                format!("{name} gives null, although the node has a word and two neighbours.")
            })?;
            calls.code.truncate(lines);
        }
        let has_to_string = methods().any(|method| method.name == "toString");
        if has_to_string {
            let got = calls.call(&node, "toString", &[])?;
            if !got.text().is_some_and(|text| text.contains(WORDS[1])) {
                return Err(Stop::wrong(
                    calls.mismatch(&got, &format!("a text with {} in it", WORDS[1])),
                ));
            }
            calls.code.truncate(lines);
        }

        let parts = [
            ("getters", starting("get", 0).count()),
            ("setters", starting("set", 1).count()),
            ("toString", has_to_string.into()),
        ];
        let absent: Vec<_> = parts.iter().filter(|part| part.1 == 0).map(|part| part.0).collect();
        if absent.is_empty() || !program.is_java() {
            return Ok(());
        }
        let class = simple_name(&layout.node_class);
        let message = format!(
            "The sheet asks for a node with getters, setters and toString. {class} has no {}.",
            absent.join(", and no ")
        );
        let share = Some(1.0 - absent.len() as f64 / parts.len() as f64);
        calls.found.push(Check::warn("word-node", Fault { share, ..Fault::new(message) }));
        Ok(())
    })
}

/// The node that has this word, found without following the list.
pub fn holding(calls: &Calls, words: &Value, word: &str) -> Option<Value> {
    let has_word =
        |node: &Value| calls.heap().fields(node).any(|(_, own)| own.text() == Some(word));
    calls.heap().reached_from(words).into_iter().skip(1).find(has_word)
}

/// Lets the code reach each node through the student's own fields.
fn name_nodes(calls: &mut Calls, words: &Value) {
    for (node, path) in calls.heap().paths_from(words, MOST_NAMED) {
        calls.code.name(&node, calls.code.of(words) + &path);
    }
    if calls.program().is_java() {
        calls.code.push(String::new(), Some("if a field is private, remove that word to try this"));
    }
}

pub fn setters(calls: &mut Calls, words: &Value, node: &Value) -> Played {
    name_nodes(calls, words);
    let class =
        calls.heap().object(node).and_then(|node| calls.program().classes.named(&node.class));
    let is_setter =
        |method: &&Member| method.name.starts_with("set") && method.parameters.len() == 1;
    for setter in class.into_iter().flat_map(|class| &class.methods).filter(is_setter) {
        let lines = calls.code.len();
        set(calls, node, setter).map_err(|stop| calls.record("word-node", stop))?;
        calls.code.truncate(lines);
    }
    Ok(())
}

/// The node is given itself or a new word, neither of which it has yet.
fn set(calls: &mut Calls, node: &Value, setter: &Member) -> Played {
    let field = field_of(calls, node, setter);
    let takes_text = match &field {
        Some(field) => calls.heap().field(node, field).text().is_some(),
        None => ["String", "Object"].contains(&setter.parameters[0].as_str()),
    };
    let value = if takes_text { WORDS[3].into() } else { node.clone() };
    let holders =
        |calls: &Calls| calls.heap().fields(node).filter(|(_, own)| **own == value).count();
    let before = holders(calls);
    match calls.call(node, &setter.name, std::slice::from_ref(&value)) {
        // It takes something that is neither.
        Err(Stop::Found(check)) if !check.has_failed() => return Ok(()),
        outcome => outcome?,
    };
    let is_stored =
        field.map_or(holders(calls) > before, |field| *calls.heap().field(node, &field) == value);
    require(is_stored, || {
        format!("{} does not store its argument in the field that it is for.", setter.name)
    })
}

/// The one field that an accessor is named after, as `getPrev` is after `previous`.
fn field_of(calls: &Calls, node: &Value, accessor: &Member) -> Option<String> {
    let plain = |name: &str| name.replace('_', "").to_lowercase();
    let wanted = plain(&accessor.name["get".len()..]);
    let is_alike = |name: &&str| {
        name.len() > 2 && (plain(name).starts_with(&wanted) || wanted.starts_with(&plain(name)))
    };
    let alike: Vec<_> = calls.heap().fields(node).map(|(name, _)| name).filter(is_alike).collect();
    if let [only] = alike[..] { Some(only.into()) } else { None }
}
