//! Recognises the structures among a student's objects, by their shape and never by their names.
//!
//! [`Evidence`] learns from a whole run which fields are links, and [`recognise`] then turns any
//! moment's objects into [`Structure`]s. [`list`] is for a list whose right contents are known.

mod collection;
mod evidence;
mod finder;
mod layout;
pub mod list;
mod lists;
mod reach;
mod right;
mod structure;
mod trees;
mod words;

pub use self::evidence::Evidence;
pub use self::finder::recognise;
pub use self::reach::{Reach, Roots, reach};
pub use self::structure::{Break, Cell, Linked, Node, Row, Shape, Slot, Structure};
pub use self::words::Words;
use crate::program::heap::Heap;
use crate::program::protocol::Value;

/// The arrays and library collections that an object leads to, nearest first.
pub fn collections<'a>(
    heap: &'a Heap,
    root: &Value,
) -> impl Iterator<Item = (Value, &'a [Value])> + use<'a> {
    heap.reached_from(root)
        .into_iter()
        .filter_map(|object| heap.items(&object).map(|items| (object, items)))
}

/// The rows of the nearest collection of collections.
pub fn grid<'a>(heap: &'a Heap, root: &Value) -> Option<Vec<&'a [Value]>> {
    let rows = |rows: &[Value]| rows.iter().map(|row| heap.items(row)).collect::<Option<Vec<_>>>();
    collections(heap, root).find_map(|(_, items)| rows(items).filter(|rows| !rows.is_empty()))
}
