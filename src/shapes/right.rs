//! Structures that are not the student's: what `check` says that theirs should be.

use super::structure::{Cell, Linked, Node, Row, Shape, Slot, Structure};
use crate::program::protocol::{Id, Value};

const NAME: &str = "✓ should be";
/// No object of a program has so high a number.
const FIRST_ID: Id = Id::MAX / 2;

impl Structure {
    pub fn right_list(texts: &[&str]) -> Self {
        let ids = FIRST_ID..FIRST_ID + texts.len() as Id;
        let node = |(id, &text): (Id, &&str)| Node {
            id,
            value: text.into(),
            text: text.into(),
            targets: [id + 1, id - 1].map(|to| ids.contains(&to).then_some(to)).into(),
            ..Node::default()
        };
        let nodes = ids.clone().zip(texts).map(node).collect();
        let links = ["next", "prev"].map(String::from).into();
        Self::new(FIRST_ID, NAME, Shape::List(Linked { links, nodes, null_ends: Vec::new() }))
    }

    pub fn right_array(texts: impl Iterator<Item = String>) -> Self {
        Self::new(FIRST_ID, NAME, Shape::Array(cells(texts)))
    }

    pub fn right_grid(rows: impl Iterator<Item = impl Iterator<Item = String>>) -> Self {
        let row = |(y, texts): (usize, _)| Row { heading: y.to_string(), cells: cells(texts) };
        Self::new(FIRST_ID, NAME, Shape::Grid(rows.enumerate().map(row).collect()))
    }
}

fn cells(texts: impl Iterator<Item = String>) -> Vec<Cell> {
    let cell = |(index, text): (usize, String)| Cell {
        slot: Slot::Item(FIRST_ID, index),
        value: Value::Text(text.clone()),
        text,
        object: None,
    };
    texts.enumerate().map(cell).collect()
}
