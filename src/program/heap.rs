//! The student's objects, as the driver has last described them.

use std::collections::{HashMap, HashSet};
use std::ops::Index;

use rustc_hash::FxHashMap;

use super::protocol::{Id, Object, Value};

/// A place that holds a value. A variable is a field of its call.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    Field(Id, String),
    Item(Id, usize),
}

impl Slot {
    pub fn object(&self) -> Id {
        match *self {
            Self::Field(object, _) | Self::Item(object, _) => object,
        }
    }
}

#[derive(Default)]
pub struct Heap(FxHashMap<Id, Object>);

/// An object that has not been described has nothing in it.
impl Index<Id> for Heap {
    type Output = Object;

    fn index(&self, id: Id) -> &Object {
        static UNKNOWN: Object = Object {
            class: String::new(),
            fields: Vec::new(),
            statics: Vec::new(),
            items: None,
            keys: None,
        };
        self.0.get(&id).unwrap_or(&UNKNOWN)
    }
}

impl Heap {
    /// Returns whether an object that was known has changed.
    pub fn update(&mut self, objects: HashMap<Id, Object>) -> bool {
        let has_changed = objects.keys().any(|id| self.0.contains_key(id));
        self.0.extend(objects);
        has_changed
    }

    pub fn object_mut(&mut self, id: Id) -> &mut Object {
        self.0.entry(id).or_default()
    }

    pub fn object(&self, value: &Value) -> Option<&Object> {
        self.0.get(&value.id()?)
    }

    /// Its own, and then the static ones of its class.
    pub fn fields(&self, of: &Value) -> impl Iterator<Item = (&str, &Value)> + Clone + use<'_> {
        let fields = self.object(of).into_iter().flat_map(|o| o.fields.iter().chain(&o.statics));
        fields.map(|(name, value)| (name.as_str(), value))
    }

    /// Null if there is no such field.
    pub fn field(&self, of: &Value, name: &str) -> &Value {
        self.fields(of).find(|&(own, _)| own == name).map_or(&Value::Null, |(_, value)| value)
    }

    /// One of an object's own fields, or else null.
    pub fn get(&self, id: Id, name: &str) -> &Value {
        self[id].fields.iter().find(|(own, _)| own == name).map_or(&Value::Null, |(_, value)| value)
    }

    /// Null if there is no such slot.
    pub fn at(&self, slot: &Slot) -> &Value {
        match slot {
            Slot::Field(id, name) => self.get(*id, name),
            Slot::Item(id, index) => {
                self[*id].items.as_ref().and_then(|items| items.get(*index)).unwrap_or(&Value::Null)
            }
        }
    }

    pub fn items(&self, of: &Value) -> Option<&[Value]> {
        self.object(of)?.items.as_deref()
    }

    /// Every object that fields and items lead to, nearest first, and this one before them.
    pub fn reached_from(&self, root: &Value) -> Vec<Value> {
        let mut reached = vec![root.clone()];
        let mut seen: HashSet<_> = root.id().into_iter().collect();
        let mut next = 0;
        while let Some(from) = reached.get(next).cloned() {
            let items = self.items(&from).unwrap_or_default();
            let values = self.fields(&from).map(|(_, value)| value).chain(items);
            reached.extend(values.filter(|v| v.id().is_some_and(|id| seen.insert(id))).cloned());
            next += 1;
        }
        reached
    }

    /// The nearest objects that fields lead to, each with a way there, such as `.head.next`.
    pub fn paths_from(&self, root: &Value, most: usize) -> Vec<(Value, String)> {
        let mut paths = vec![(root.clone(), String::new())];
        let mut next = 0;
        while let Some((from, path)) = paths.get(next).cloned() {
            for (name, to) in self.fields(&from).filter(|(_, value)| value.is_object()) {
                if paths.len() < most && paths.iter().all(|(known, _)| known != to) {
                    paths.push((to.clone(), format!("{path}.{name}")));
                }
            }
            next += 1;
        }
        paths
    }
}
