//! What the drivers in `assets/drivers` are asked, and what they reply.
//!
//! A request is a line of JSON on the driver's stdin, and a reply one on its stderr. The student's
//! prints have stdout to themselves, and [`END`] follows those of each request. While a
//! recorder runs, each [`Step`] stands among those prints, as [`STEP`] and a line of JSON.

use std::collections::HashMap;

use indexmap::IndexMap;
use serde::{Deserialize, Deserializer, Serialize};

use super::classes::{CONSTRUCTOR, Class, simple_name};

pub const END: &str = "\x1Ealgocade\x1E";
pub const STEP: &str = "\x1Ealgocade\x1F";
/// The drivers report no more of one collection.
pub const MOST_ITEMS: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Op {
    /// Forgets all objects, and loads the classes anew. With an argument, Java keeps those that it
    /// has. The name is what stdin will hold.
    Reset,
    /// Python's classes, and with any name its modules too. Java's are read from their files.
    Describe,
    /// The [`Signature`]s of the named class, which may be one of the JDK's.
    Methods,
    /// Calls the method that has this [key](Signature::key), on the first argument. The others are
    /// plain values, and so is the result: what can be iterated comes as a list. What a
    /// constructor makes gets the next id. No objects are described.
    Apply,
    /// Runs javac with these arguments. The result is its exit code.
    Compile,
    /// Only describes what the arguments reach.
    Look,
    /// Runs the named Java class, or Python file, as a program.
    Main,
    New,
    /// The name is that of the items' class.
    Array,
    /// Calls the named method of the first argument.
    Call,
    /// Sets the named field of the first argument to the second.
    Set,
    /// Starts the recorder. The name is that of the only method to record, or else empty.
    Record,
    /// Has the next request recorded as a line of code, in a file with no name. The name is that
    /// line's number and a variable for each argument, between spaces. If it is empty, the next
    /// request is not recorded.
    Line,
}

#[derive(Clone, Debug, Serialize)]
pub struct Request {
    pub op: Op,
    pub name: String,
    pub arguments: Vec<Value>,
}

impl Request {
    pub fn new(op: Op, name: &str, arguments: &[Value]) -> Self {
        Self { op, name: name.into(), arguments: arguments.into() }
    }
}

/// As a driver reads them.
pub fn lines_of(requests: &[Request]) -> serde_json::Result<Vec<u8>> {
    let mut lines = Vec::new();
    for request in requests {
        serde_json::to_writer(&mut lines, request)?;
        lines.push(b'\n');
    }
    Ok(lines)
}

/// A moment of a recorded program. A call in progress is an object, with its variables as fields.
#[derive(Deserialize)]
pub struct Step {
    pub event: Event,
    /// What was returned, or the class of what was thrown.
    pub value: Value,
    /// So many of the outermost calls are where they were at the step before.
    pub kept: usize,
    /// The rest, from the outside in, each with its file and line.
    pub calls: Vec<(Value, String, u32)>,
    /// Objects whose fields are the static ones of a class, or the globals of a module.
    pub statics: Vec<Value>,
    /// Those that are new or have changed.
    pub objects: HashMap<Id, Object>,
    /// What it has printed to stderr since the step before.
    pub errors: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Event {
    /// The line is about to run.
    Line,
    /// A call that the line made has returned, and the line goes on.
    Returned,
    /// The outermost call that is recorded has run its last line.
    Ended,
    Thrown,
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
    pub signatures: Vec<Signature>,
    /// How many that class has.
    pub type_parameters: usize,
    /// The arguments that were lists, as the call has left them.
    pub lists: Vec<Value>,
}

/// A method or a constructor.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Signature {
    /// It tells overloads apart.
    pub key: String,
    pub name: String,
    /// Their types, such as `int[]` or `java.util.List<T>`, where `T` takes any item. Python has
    /// their annotations, and only for those that must be given.
    pub parameters: Vec<String>,
    /// Those of its parameters. The JDK's have none.
    pub names: Vec<String>,
    /// How many more Python would take.
    pub optional: usize,
    /// Empty in Python.
    pub returns: String,
    pub is_static: bool,
    pub is_public: bool,
    pub is_private: bool,
    pub is_property: bool,
}

impl Signature {
    pub fn is_constructor(&self) -> bool {
        self.name == CONSTRUCTOR
    }
}

#[derive(Deserialize)]
pub struct Thrown {
    pub class: String,
    pub message: Option<String>,
    /// The file and line of each of the student's own calls, from the innermost out.
    pub frames: Vec<(String, i64)>,
}

impl Thrown {
    pub fn simple_name(&self) -> &str {
        simple_name(&self.class)
    }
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
    /// Only [`Op::Apply`] has these two.
    List(Vec<Value>),
    /// It is equal to this, and yet another object.
    Copy {
        copy: Box<Value>,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Object {
    /// Such as `edu.cs.Player`, `java.util.LinkedList` or `Player[]`.
    pub class: String,
    /// In the order of their declaration. Only the student's own classes show any.
    #[serde(deserialize_with = "in_order")]
    pub fields: Vec<(String, Value)>,
    #[serde(deserialize_with = "in_order")]
    pub statics: Vec<(String, Value)>,
    /// Of an array, or a collection of the library's.
    pub items: Option<Vec<Value>>,
    /// Of a map, one for each item.
    pub keys: Option<Vec<Value>>,
}

fn in_order<'de, D: Deserializer<'de>>(map: D) -> Result<Vec<(String, Value)>, D::Error> {
    IndexMap::<String, Value>::deserialize(map).map(Vec::from_iter)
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

    pub fn original(&self) -> &Self {
        if let Self::Copy { copy } = self { copy } else { self }
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn id(&self) -> Option<Id> {
        if let Self::Object { id } = self { Some(*id) } else { None }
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
