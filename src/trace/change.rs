//! What one step did to one object, in a form that can be done and undone.

use crate::program::heap::Heap;
use crate::program::protocol::{Id, Object, Value};
use crate::shapes::Slot;
use crate::ui::Way;

pub struct Change {
    pub object: Id,
    edit: Edit,
}

enum Edit {
    /// The object before and after. One that is new was empty before.
    Whole(Box<[Object; 2]>),
    Fields(Splice<(String, Value)>),
    Items(Splice<Value>),
    Keys(Splice<Value>),
}

/// From `at` on, the old entries gave way to the new.
struct Splice<T> {
    at: usize,
    old: Box<[T]>,
    new: Box<[T]>,
}

impl<T: Clone + PartialEq> Splice<T> {
    /// One for each slot that differs, or one for all that lies between a common start and end.
    fn between(old: &[T], new: &[T]) -> Vec<Self> {
        let splice = |at, old: &[T], new: &[T]| Self { at, old: old.into(), new: new.into() };
        if old.len() == new.len() {
            let differing = (0..old.len()).filter(|&at| old[at] != new[at]);
            return differing.map(|at| splice(at, &old[at..=at], &new[at..=at])).collect();
        }
        let start = old.iter().zip(new).take_while(|(old, new)| old == new).count();
        let (old, new) = (&old[start..], &new[start..]);
        let end =
            old.iter().rev().zip(new.iter().rev()).take_while(|(old, new)| old == new).count();
        vec![splice(start, &old[..old.len() - end], &new[..new.len() - end])]
    }

    fn apply(&self, entries: &mut Vec<T>, way: Way) {
        let (from, to) = match way {
            Way::Forward => (&self.old, &self.new),
            Way::Back => (&self.new, &self.old),
        };
        entries.splice(self.at..self.at + from.len(), to.iter().cloned());
    }
}

impl Change {
    pub fn between(object: Id, old: &Object, new: &Object) -> Vec<Self> {
        let change = |edit| Self { object, edit };
        if old.class != new.class || old.items.is_some() != new.items.is_some() {
            return vec![change(Edit::Whole(Box::new([old.clone(), new.clone()])))];
        }
        let splices = |old: &Option<Vec<Value>>, new: &Option<Vec<Value>>| {
            Splice::between(old.as_deref().unwrap_or_default(), new.as_deref().unwrap_or_default())
        };
        let fields = Splice::between(&old.fields, &new.fields).into_iter().map(Edit::Fields);
        let items = splices(&old.items, &new.items).into_iter().map(Edit::Items);
        let keys = splices(&old.keys, &new.keys).into_iter().map(Edit::Keys);
        fields.chain(items).chain(keys).map(change).collect()
    }

    pub fn apply(&self, heap: &mut Heap, way: Way) {
        let object = heap.object_mut(self.object);
        match &self.edit {
            Edit::Whole(both) => *object = both[usize::from(way == Way::Forward)].clone(),
            Edit::Fields(splice) => splice.apply(&mut object.fields, way),
            Edit::Items(splice) => splice.apply(object.items.get_or_insert_default(), way),
            Edit::Keys(splice) => splice.apply(object.keys.get_or_insert_default(), way),
        }
    }

    pub fn is_making(&self) -> bool {
        matches!(self.edit, Edit::Whole(_))
    }

    /// The slots that it gave a value, each with that value.
    pub fn assignments(&self) -> Vec<(Slot, &Value)> {
        let (fields, old_fields, first, items) = match &self.edit {
            Edit::Whole(both) => {
                (&both[1].fields[..], &[][..], 0, both[1].items.as_deref().unwrap_or_default())
            }
            Edit::Fields(splice) => (&splice.new[..], &splice.old[..], 0, &[][..]),
            Edit::Items(splice) => (&[][..], &[][..], splice.at, &splice.new[..]),
            Edit::Keys(_) => return Vec::new(),
        };
        let fields = fields.iter().filter(|field| !old_fields.contains(field));
        let fields = fields.map(|(name, value)| (Slot::Field(self.object, name.clone()), value));
        let items = (first..).zip(items).map(|(at, value)| (Slot::Item(self.object, at), value));
        fields.chain(items).collect()
    }

    /// Whether it made an object, or put one into a slot or out of one.
    pub fn moves_an_object(&self) -> bool {
        match &self.edit {
            Edit::Whole(_) => true,
            Edit::Fields(Splice { old, new, .. }) => {
                old.iter().chain(new).any(|it| it.1.is_object())
            }
            Edit::Items(Splice { old, new, .. }) | Edit::Keys(Splice { old, new, .. }) => {
                old.iter().chain(new).any(Value::is_object)
            }
        }
    }

    /// Whether it took items out of a collection, and put none in.
    pub fn is_removal(&self) -> bool {
        matches!(&self.edit, Edit::Items(splice) if splice.new.is_empty())
    }

    /// About how much memory it takes.
    pub fn bytes(&self) -> usize {
        const PER_ALLOCATION: usize = 32;
        let of_values = |values: &[Value]| -> usize {
            let texts =
                values.iter().filter_map(Value::text).map(|text| text.len() + PER_ALLOCATION);
            size_of_val(values) + PER_ALLOCATION + texts.sum::<usize>()
        };
        let of_fields = |fields: &[(String, Value)]| -> usize {
            let of_field = |(name, value): &(String, _)| {
                size_of::<String>() + name.len() + of_values(std::slice::from_ref(value))
            };
            fields.iter().map(of_field).sum()
        };
        size_of::<Self>()
            + match &self.edit {
                // The recording and each of two cursors have a copy too.
                Edit::Whole(both) => {
                    let [items, keys] = [&both[1].items, &both[1].keys]
                        .map(|values| values.as_deref().map_or(0, of_values));
                    4 * (2 * size_of::<Object>() + of_fields(&both[1].fields) + items + keys)
                }
                Edit::Fields(splice) => of_fields(&splice.old) + of_fields(&splice.new),
                Edit::Items(splice) | Edit::Keys(splice) => {
                    of_values(&splice.old) + of_values(&splice.new)
                }
            }
    }
}
