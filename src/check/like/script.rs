//! A sequence of calls, the methods that it calls, and what comes of a call.

use anyhow::Result;

use super::kind::Kind;
use crate::check::finding::Check;
use crate::program::Program;
use crate::program::classes::Class;
use crate::program::heap::Heap;
use crate::program::protocol::{Op, Reply, Request, Signature, Value};

/// What a method does to its object. It only steers the calls, and no verdict rests on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Makes,
    Adds,
    Changes,
    Looks,
    Static,
}

/// A method of the student's, and the reference's that it should be like.
#[derive(Clone, Debug)]
pub struct Pair {
    pub check: &'static str,
    pub own: Signature,
    pub right: Signature,
    pub kinds: Vec<Kind>,
    pub role: Role,
    /// If not, only its effects are.
    pub is_result_compared: bool,
    pub is_unordered: bool,
}

impl Pair {
    pub fn new(check: &'static str, own: &Signature, right: &Signature, kinds: Vec<Kind>) -> Self {
        let role = match own {
            _ if own.is_constructor() => Role::Makes,
            Signature { is_static: true, .. } => Role::Static,
            _ => Role::Looks,
        };
        let (own, right, is_result_compared) =
            (own.clone(), right.clone(), right.returns != "void");
        Self { check, own, right, kinds, role, is_result_compared, is_unordered: false }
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
    pub fn of(reply: &Reply) -> Self {
        let has_thrown = !reply.thrown.is_empty();
        Self { value: reply.value.clone(), lists: reply.lists.clone(), has_thrown }
    }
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
