//! What the drivers in `assets/drivers` are asked, and what they reply.
//!
//! A request is a line of JSON on the driver's stdin, and a reply one on its stderr. The student's
//! prints have stdout to themselves, and [`END`] follows those of each request.

use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Serialize};

use super::classes::Class;

pub const END: &str = "\x1Ealgocade\x1E";

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Op {
    /// Forgets all objects, and loads the classes anew. The name is what stdin will hold.
    Reset,
    /// Python's classes. Java's are read from their files.
    Describe,
    /// Runs the named Java class as a program.
    Main,
    New,
    /// The name is that of the items' class.
    Array,
    /// Calls the named method of the first argument.
    Call,
    /// Sets the named field of the first argument to the second.
    Set,
}

#[derive(Serialize)]
pub struct Request<'a> {
    pub op: Op,
    pub name: &'a str,
    pub arguments: &'a [Value],
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Reply {
    pub value: Value,
    /// No method or constructor takes these arguments.
    pub is_missing: bool,
    /// The exception, and then its causes.
    pub thrown: Vec<Thrown>,
    /// The program has tried to read past the end of stdin.
    pub is_out_of_input: bool,
    /// The end of what it printed to stderr.
    pub errors: String,
    /// Of all that the arguments and the value reach, those that are new or have changed.
    pub objects: HashMap<Id, Object>,
    pub classes: Vec<Class>,
}

#[derive(Deserialize)]
pub struct Thrown {
    pub class: String,
    pub message: Option<String>,
    /// The file and line of each of the student's own calls, from the innermost out.
    pub frames: Vec<(String, i64)>,
}

pub type Id = u32;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Value {
    #[default]
    Null,
    Object {
        id: Id,
    },
    Whole(i64),
    Text(String),
    Truth(bool),
    Fraction(f64),
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Object {
    /// Such as `edu.cs.Player`, `java.util.LinkedList` or `Player[]`.
    pub class: String,
    /// Only the student's own classes show any.
    pub fields: BTreeMap<String, Value>,
    pub statics: BTreeMap<String, Value>,
    /// Of an array, or a collection of the library's.
    pub items: Option<Vec<Value>>,
}

impl Value {
    /// A `double` of 3.0 is 3.
    pub fn number(&self) -> Option<i64> {
        match *self {
            Self::Whole(number) => Some(number),
            Self::Fraction(number) => Some(number.round() as i64),
            _ => None,
        }
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn is_object(&self) -> bool {
        matches!(self, Self::Object { .. })
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<i64> for Value {
    fn from(number: i64) -> Self {
        Self::Whole(number)
    }
}

impl From<bool> for Value {
    fn from(truth: bool) -> Self {
        Self::Truth(truth)
    }
}
