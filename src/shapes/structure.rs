//! A structure at one moment. It is plain data, which the screen draws and the reports print.

use std::fmt;

pub use crate::program::heap::Slot;
use crate::program::protocol::{Id, Value};

/// No screen is wider than this many values.
const MOST_ON_A_LINE: usize = 100;

#[derive(Clone, Debug)]
pub struct Structure {
    /// Of its array, its owner or its oldest node.
    pub id: Id,
    /// The variable that leads to it, such as `queue.items`.
    pub name: String,
    /// The object that holds it in a field.
    pub owner: Option<Id>,
    /// What else its owner holds, such as `size = 3`.
    pub summary: String,
    pub shape: Shape,
    pub broken: Option<Break>,
}

#[derive(Clone, Debug)]
pub enum Shape {
    List(Linked),
    Tree(Linked),
    Array(Vec<Cell>),
    Grid(Vec<Row>),
    /// Chains of any length: a hash table's, or a map's values.
    Table(Vec<Row>),
    /// Each row is a field.
    Object(Vec<Row>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Break {
    pub sentence: String,
    /// The link that is wrong, and where it leads.
    pub slot: Slot,
    pub target: Option<Id>,
}

#[derive(Clone, Debug)]
pub struct Cell {
    pub slot: Slot,
    /// An object that the slot holds is given by its contents.
    pub value: Value,
    pub text: String,
    pub object: Option<Id>,
}

#[derive(Clone, Debug)]
pub struct Row {
    pub heading: String,
    pub cells: Vec<Cell>,
}

#[derive(Clone, Debug, Default)]
pub struct Linked {
    /// The links' names: forward and perhaps back, or else left, right and perhaps up.
    pub links: Vec<String>,
    /// A list's from its head, and a tree's in order. Loose ones stand near where they lead.
    pub nodes: Vec<Node>,
    /// The owner's fields that would lead to a node, and are null.
    pub null_ends: Vec<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Node {
    pub id: Id,
    pub value: Value,
    pub text: String,
    /// Where each link leads.
    pub targets: Vec<Option<Id>>,
    /// The variables and fields that point at it.
    pub labels: Vec<String>,
    /// In a tree, the node that it hangs from.
    pub parent: Option<Id>,
    pub is_sentinel: bool,
    /// It is not linked in yet, or no longer.
    pub is_loose: bool,
    /// Nothing reaches it any more.
    pub is_lost: bool,
}

impl Linked {
    pub fn members(&self) -> impl Iterator<Item = &Node> {
        self.nodes.iter().filter(|node| !node.is_loose && !node.is_sentinel)
    }
}

impl Structure {
    pub fn new(id: Id, name: &str, shape: Shape) -> Self {
        Self { id, name: name.into(), owner: None, summary: String::new(), shape, broken: None }
    }

    pub fn kind(&self) -> &'static str {
        match self.shape {
            Shape::List(_) => "list",
            Shape::Tree(_) => "tree",
            Shape::Array(_) => "array",
            Shape::Grid(_) => "grid",
            Shape::Table(_) => "table",
            Shape::Object(_) => "object",
        }
    }

    pub fn linked(&self) -> Option<&Linked> {
        if let Shape::List(linked) | Shape::Tree(linked) = &self.shape {
            Some(linked)
        } else {
            None
        }
    }

    pub fn nodes(&self) -> &[Node] {
        self.linked().map_or(&[], |linked| &linked.nodes)
    }

    pub fn cells(&self) -> Vec<&Cell> {
        match &self.shape {
            Shape::List(_) | Shape::Tree(_) => Vec::new(),
            Shape::Array(cells) => cells.iter().collect(),
            Shape::Grid(rows) | Shape::Table(rows) | Shape::Object(rows) => {
                rows.iter().flat_map(|row| &row.cells).collect()
            }
        }
    }
}

/// On one line, such as `1 → 2 → 3`.
impl fmt::Display for Structure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fn joined<'a>(texts: impl Iterator<Item = &'a String>, between: &str) -> String {
            texts.take(MOST_ON_A_LINE).map(String::as_str).collect::<Vec<_>>().join(between)
        }
        let of_cells = |cells: &[Cell]| joined(cells.iter().map(|cell| &cell.text), ", ");
        let of_rows = |rows: &[Row], of_row: &dyn Fn(&Row) -> Option<String>, between| {
            rows.iter().filter_map(of_row).take(MOST_ON_A_LINE).collect::<Vec<_>>().join(between)
        };
        let text = match &self.shape {
            Shape::List(list) => {
                let arrow = if list.links.len() == 1 { " → " } else { " ⇄ " };
                joined(list.members().map(|node| &node.text), arrow)
            }
            Shape::Tree(tree) => joined(tree.members().map(|node| &node.text), ", "),
            Shape::Array(cells) => of_cells(cells),
            Shape::Grid(rows) => of_rows(rows, &|row| Some(of_cells(&row.cells)), " / "),
            Shape::Table(rows) | Shape::Object(rows) => {
                let filled = |row: &Row| {
                    (!row.cells.is_empty())
                        .then(|| format!("{}: {}", row.heading, of_cells(&row.cells)))
                };
                of_rows(rows, &filled, "; ")
            }
        };
        f.write_str(if text.is_empty() { "empty" } else { &text })
    }
}
