//! Values and nodes in a few characters, as the student's language would write them.

use super::Evidence;
use super::structure::{Cell, Slot};
use crate::program::classes::simple_name;
use crate::program::heap::Heap;
use crate::program::protocol::{Id, Value};
use crate::text::{cut, cut_middle};

/// Of an object that is shown inside a slot or a node.
const FIELDS_SHOWN: usize = 2;
const ITEMS_SHOWN: usize = 4;
const LONGEST: usize = 24;
const LONGEST_NODE: usize = 16;
const NOTHING: &str = "·";

#[derive(Clone, Copy)]
pub struct Words<'a> {
    pub heap: &'a Heap,
    pub evidence: &'a Evidence,
}

impl Words<'_> {
    pub fn null(self) -> &'static str {
        if self.evidence.is_java { "null" } else { "None" }
    }

    /// As the value of a variable: `"text"`, `[5]` for a node, or `Player(Ann, 3)`.
    pub fn value(self, value: &Value) -> String {
        let id = match value {
            Value::Null => return self.null().into(),
            Value::Text(text) => return format!("\"{}\"", cut(text, LONGEST).replace('\n', r"\n")),
            Value::Object { id } => *id,
            _ => return self.bare(value),
        };
        let object = &self.heap[id];
        let class = simple_name(&object.class);
        match &object.items {
            Some(items) if object.keys.is_none() && items.len() <= ITEMS_SHOWN => {
                let items: Vec<_> = items.iter().map(|item| self.bare(item)).collect();
                format!("{{{}}}", items.join(", "))
            }
            Some(items) => format!("{class} of {}", items.len()),
            None if self.evidence.layout(&object.class).is_some() => self.node(id),
            None => match self.contents(id) {
                contents if contents.is_empty() => class.into(),
                contents => format!("{class}({contents})"),
            },
        }
    }

    /// As a sentence names it.
    pub fn node(self, id: Id) -> String {
        match self.of_node(id).1.as_str() {
            NOTHING => "[empty]".into(),
            text => format!("[{}]", cut_middle(text, LONGEST_NODE)),
        }
    }

    pub fn link(self, target: Option<Id>) -> String {
        target.map_or(self.null().into(), |id| self.node(id))
    }

    /// What a node holds, as a value and as a text. A tree has room only for its key.
    pub fn of_node(self, id: Id) -> (Value, String) {
        let Some(layout) = self.evidence.layout(&self.heap[id].class) else {
            return self.plain(&Value::Object { id });
        };
        let mut data = layout.data.iter().map(|name| self.plain(self.heap.get(id, name)));
        let (value, text) = data.next().unwrap_or((Value::Null, NOTHING.into()));
        match data.next().filter(|(second, _)| !layout.is_tree && *second != Value::Null) {
            Some((_, second)) => (value, format!("{text}, {second}")),
            None => (value, text),
        }
    }

    pub fn cell(self, slot: Slot, held: &Value) -> Cell {
        let is_node = |id: &Id| self.evidence.layout(&self.heap[*id].class).is_some();
        let (value, text) = match held.id().filter(is_node) {
            Some(node) => self.of_node(node),
            None => self.plain(held),
        };
        Cell { slot, value, text, object: held.id() }
    }

    /// With an object as the text of what is in it.
    fn plain(self, value: &Value) -> (Value, String) {
        let Some(id) = value.id() else { return (value.clone(), self.bare(value)) };
        let text = match self.contents(id) {
            contents if contents.is_empty() => self.bare(value),
            contents => contents,
        };
        (Value::Text(text.clone()), text)
    }

    fn contents(self, id: Id) -> String {
        let object = &self.heap[id];
        let values: Vec<_> = match &object.items {
            Some(items) => items.iter().take(ITEMS_SHOWN).collect(),
            None => {
                let fields = object.fields.iter().map(|(_, value)| value);
                let is_simple =
                    |value: &&Value| !matches!(value, Value::Null | Value::Object { .. });
                fields.filter(is_simple).take(FIELDS_SHOWN).collect()
            }
        };
        values.into_iter().map(|value| self.bare(value)).collect::<Vec<_>>().join(", ")
    }

    fn bare(self, value: &Value) -> String {
        match value {
            Value::Null => NOTHING.into(),
            // A `char` that has not been set.
            Value::Text(text) if text == "\0" => NOTHING.into(),
            Value::Text(text) if text.is_empty() => "\"\"".into(),
            Value::Text(text) => cut(text, LONGEST).into(),
            Value::Whole(number) => number.to_string(),
            Value::Fraction(number) => format!("{:?}", *number as f32),
            Value::Truth(truth) if self.evidence.is_java => truth.to_string(),
            Value::Truth(truth) => if *truth { "True" } else { "False" }.into(),
            Value::Object { id } => simple_name(&self.heap[*id].class).into(),
            // No recorder reports these.
            Value::List(_) | Value::Copy { .. } => NOTHING.into(),
        }
    }
}
