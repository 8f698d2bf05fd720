//! A sequence of calls, the methods that it calls, and what comes of a call.

use anyhow::Result;
use indexmap::IndexSet;

use super::kind::Kind;
use crate::check::finding::Check;
use crate::program::Program;
use crate::program::classes::Class;
use crate::program::heap::Heap;
use crate::program::protocol::{Op, Request, Signature, Value};
use crate::program::session::Answer;

/// A prime that is twice what any script adds, as a probing hash table may need.
const TABLE_ROOM: i64 = 1009;

/// What a method does to its object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Makes,
    Adds,
    Changes,
    Looks,
    Static,
}

/// What is compared of a call, beside what it throws and what it does to its arrays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Compared {
    Nothing,
    Result,
    /// Which [items](printed_items) it prints, for a method that does nothing else.
    Printed,
}

/// A method of the student's, and the reference's that it should be like.
#[derive(Clone, Debug)]
pub struct Pair {
    pub check: &'static str,
    pub own: Signature,
    pub right: Signature,
    pub kinds: Vec<Kind>,
    pub role: Role,
    pub compared: Compared,
    pub is_unordered: bool,
    /// Its result is one of the class's own objects.
    pub gives_node: bool,
    /// The student's range includes its end, and the reference's does not.
    pub is_inclusive: bool,
}

impl Pair {
    pub fn new(check: &'static str, own: &Signature, right: &Signature, kinds: Vec<Kind>) -> Self {
        let role = match own {
            _ if own.is_constructor() => Role::Makes,
            Signature { is_static: true, .. } => Role::Static,
            _ => Role::Looks,
        };
        let compared = if right.returns == "void" { Compared::Nothing } else { Compared::Result };
        let (own, right) = (own.clone(), right.clone());
        let (is_unordered, gives_node, is_inclusive) = Default::default();
        Self { check, own, right, kinds, role, compared, is_unordered, gives_node, is_inclusive }
    }

    pub fn is_like_library(&self) -> bool {
        self.right.key.starts_with("java.")
    }

    pub fn takes_range(&self) -> bool {
        matches!(self.kinds[..], [Kind::Many(_), .., Kind::Index, Kind::Index])
    }

    pub fn looks(&self) -> bool {
        self.role == Role::Looks
    }

    pub fn changes(&self) -> bool {
        matches!(self.role, Role::Adds | Role::Changes)
    }
}

/// The student's class.
pub struct Subject<'a> {
    pub program: &'a Program<'a>,
    /// As its language knows it.
    pub class: &'a str,
    /// What the code calls an object of it.
    pub variable: &'static str,
    pub type_parameters: usize,
    /// What those stand for.
    pub item: Kind,
    pub pairs: Vec<Pair>,
}

impl Subject<'_> {
    /// Its methods are the functions of a Python file.
    pub fn is_module(&self) -> bool {
        self.program.classes.named(self.class).is_some_and(Class::is_module)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// An index into the pairs.
    pub pair: usize,
    pub arguments: Vec<Value>,
    /// It is about a second object, which shows what two of them share.
    pub is_other: bool,
}

impl Step {
    pub fn new(pair: usize, arguments: Vec<Value>) -> Self {
        Self { pair, arguments, is_other: false }
    }

    /// The objects are made first, so their ids are 0 and 1.
    pub fn object(&self) -> Value {
        Value::Object { id: self.is_other.into() }
    }

    /// For either of its pair.
    pub fn request(&self, method: &Signature) -> Request {
        let has_object = !method.is_static && !method.is_constructor();
        let mut arguments = vec![if has_object { self.object() } else { Value::Null }];
        // The JDK's constructor may do without the capacity that the student's needs.
        arguments
            .extend(self.arguments.iter().take(method.parameters.len() + method.optional).cloned());
        Request { op: Op::Apply, name: method.key.clone(), arguments }
    }
}

/// Any of its calls can be left out, and it is still a script.
#[derive(Clone, Debug, PartialEq)]
pub struct Script {
    /// Static methods need none.
    pub constructor: Option<Step>,
    /// Whether a second object is made.
    pub has_other: bool,
    pub calls: Vec<Step>,
}

impl Script {
    pub fn with(&self, calls: &[Step]) -> Self {
        Self {
            constructor: self.constructor.clone(),
            has_other: self.has_other,
            calls: calls.into(),
        }
    }

    /// A capacity that may be a limit gets one place more than the calls can fill, so that a ring
    /// soon wraps. Only a change with no arguments is sure to take an item out.
    pub fn with_room(&self, pairs: &[Pair]) -> Self {
        let mut script = self.clone();
        let Some(make) =
            script.constructor.as_mut().filter(|it| pairs[it.pair].kinds == [Kind::Room])
        else {
            return script;
        };
        let (mut held, mut most) = (0_usize, 0);
        for step in &self.calls {
            held = match (pairs[step.pair].role, &step.arguments[..]) {
                (Role::Changes, []) => held.saturating_sub(1),
                (Role::Adds, [.., Value::List(items)]) => held + items.len(),
                (Role::Adds, _) => held + 1,
                _ => held,
            };
            most = most.max(held);
        }
        let is_ring = pairs.iter().any(|pair| pair.role == Role::Changes && pair.kinds.is_empty());
        make.arguments = vec![Value::Whole(if is_ring { most as i64 + 1 } else { TABLE_ROOM })];
        script
    }

    pub fn steps(&self) -> Vec<Step> {
        let first = self.constructor.iter().cloned();
        let other = first.clone().filter(|_| self.has_other);
        let other = other.map(|step| Step { is_other: true, ..step });
        first.chain(other).chain(self.calls.iter().cloned()).collect()
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outcome {
    pub value: Value,
    /// The arguments that are arrays or lists, afterwards.
    pub lists: Vec<Value>,
    pub has_thrown: bool,
}

impl Outcome {
    /// Of the last of these steps.
    pub fn of(Answer { reply, run, .. }: &Answer, pair: &Pair, steps: &[Step]) -> Self {
        let value = match pair.compared {
            Compared::Printed => printed_items(steps, &run.output),
            _ => reply.value.clone(),
        };
        Self { value, lists: reply.lists.clone(), has_thrown: !reply.thrown.is_empty() }
    }
}

/// Those of the steps' items that cannot be taken for an index or a count, as they are printed.
pub fn plain_items(steps: &[Step]) -> Vec<String> {
    let plain = |value: &Value| match value.original() {
        Value::Text(text) if text.len() > 3 => Some(text.clone()),
        &Value::Whole(number) if number >= 100.max(steps.len() as i64) => Some(number.to_string()),
        _ => None,
    };
    let items = steps.iter().skip(1).flat_map(|step| &step.arguments).filter_map(plain);
    items.collect::<IndexSet<_>>().into_iter().collect()
}

/// In the order of their first mention. The words round them are free.
fn printed_items(steps: &[Step], output: &str) -> Value {
    let mut items = plain_items(steps);
    items.retain(|item| output.contains(item));
    items.sort_by_cached_key(|item| output.find(item));
    Value::List(items.into_iter().map(Value::Text).collect())
}

/// The student's side of the last of some steps.
pub struct Seen<'a> {
    pub steps: &'a [Step],
    pub own: &'a Outcome,
    pub printed: &'a str,
    /// It is there if the model [watches](Model::watches) the script, and the call has returned.
    pub heap: Option<&'a Heap>,
}

/// What is known to be right, and any rules that an exercise has beyond that.
pub trait Model {
    /// One for each step. There are fewer, if what follows is left open.
    fn outcomes(&self, pairs: &[Pair], steps: &[Step]) -> Result<Vec<Outcome>>;

    /// Whether a call that threw has also changed its object. Later outcomes then mean nothing.
    fn is_damaged(&self, _: &[Pair], _: &[Step], _: &[Outcome]) -> Result<bool> {
        Ok(false)
    }

    /// The check that each step counts towards.
    fn checks_of(&self, pairs: &[Pair], steps: &[Step]) -> Vec<&'static str> {
        steps.iter().map(|step| pairs[step.pair].check).collect()
    }

    /// Whether it looks at the student's objects after each call.
    fn watches(&self, _: &Script) -> bool {
        false
    }

    /// Has the last word on what was `found` in a call. A check may be left without a name.
    fn amend(&self, _: &[Pair], _: &Seen, found: Option<Check>) -> Option<Check> {
        found
    }
}
