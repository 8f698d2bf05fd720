//! One sequence of calls into a student's classes, which is written down as code while it is made.

use anyhow::Error;

use super::cause::Cause;
use super::code::Code;
use super::finding::{Check, Fault, Status};
use super::sheet::{first_spelling, lacking, parts};
use crate::program::Program;
use crate::program::classes::{CONSTRUCTOR, Call, is_same_name, simple_name};
use crate::program::heap::Heap;
use crate::program::protocol::{Op, Request, Value};
use crate::program::run::{CallLog, Run, Trouble};
use crate::program::session::Session;

const CHANCE_IN_PYTHON: [&str; 3] = ["choice", "sample", "uniform"];
const TO_TRY: &str = "private: remove that word to try this";

/// Why a sequence went no further.
pub enum Stop {
    /// It has no name until the [step](Calls::step) that it comes from gives it one.
    Found(Box<Check>),
    /// One of ours, such as a full disk.
    Error(Error),
}

pub type Played<T = ()> = Result<T, Stop>;

impl Stop {
    pub fn wrong(fault: Fault) -> Self {
        Check::fail("", fault).into()
    }

    pub fn open(why: impl Into<String>) -> Self {
        Check::unchecked("", why).into()
    }

    pub fn adding(self, sentence: &str) -> Self {
        match self {
            Self::Found(check) if check.has_failed() => check.adding(sentence).into(),
            other => other,
        }
    }

    pub fn because(self, cause: Option<Cause>) -> Self {
        match self {
            Self::Found(check) => check.because(cause).into(),
            error => error,
        }
    }
}

impl From<Check> for Stop {
    fn from(check: Check) -> Self {
        Self::Found(Box::new(check))
    }
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

/// For methods that pause after every hit of a long fight.
fn enters() -> String {
    "\n".repeat(5000)
}

/// Goes on if the rule holds.
pub fn require(holds: bool, message: impl FnOnce() -> String) -> Played {
    if holds { Ok(()) } else { Err(Stop::wrong(Fault::new(message()))) }
}

pub struct Calls<'a> {
    session: Session<'a>,
    pub code: Code,
    /// What earlier sequences have found.
    earlier: &'a [Check],
    /// A fault may come of these checks' failing, and is then not held against its own.
    pub relies_on: &'static [&'static str],
    /// What this one has: each step that held, and each that did not.
    pub found: Vec<Check>,
    /// The last that was called, such as `Player.getName`.
    pub method: String,
    /// That call's object and arguments.
    pub arguments: Vec<Value>,
    /// That call's prints, and what went wrong in it.
    pub run: Run,
    /// Whether that call changed an object.
    pub has_changed: bool,
}

impl<'a> Calls<'a> {
    pub fn start(program: &'a Program, earlier: &'a [Check]) -> anyhow::Result<Self> {
        let (session, _) = Session::start(program, None, &enters())?;
        let code = Code::new(program.is_java());
        Ok(Self {
            session,
            code,
            earlier,
            relies_on: &[],
            found: Vec::new(),
            method: String::new(),
            arguments: Vec::new(),
            run: Run::default(),
            has_changed: false,
        })
    }

    pub fn program(&self) -> &'a Program<'a> {
        self.session.program
    }

    pub fn heap(&self) -> &Heap {
        &self.session.heap
    }

    /// What goes wrong in `play` counts against this check, and ends the sequence.
    pub fn step<T>(
        &mut self,
        check: &'static str,
        play: impl FnOnce(&mut Self) -> Played<T>,
    ) -> Played<T> {
        let outcome = play(self).map_err(|stop| self.record(check, stop));
        if outcome.is_ok() && !self.found.iter().any(|known| known.name == check) {
            self.found.push(Check::pass(check));
        }
        outcome
    }

    /// A step that only asks. The sequence goes on without it, unless it has done damage.
    pub fn ask(&mut self, check: &'static str, play: impl FnOnce(&mut Self) -> Played) -> Played {
        let lines = self.code.len();
        self.has_changed = false;
        match self.step(check, play) {
            Err(Stop::Found(_)) if !self.has_changed && !self.session.is_over() => {}
            outcome => outcome?,
        }
        self.code.truncate(lines);
        Ok(())
    }

    /// Puts a stop that has no name yet down to this check, with the calls that led to it.
    pub fn record(&mut self, check: &'static str, stop: Stop) -> Stop {
        let Stop::Found(mut found) = stop else { return stop };
        if found.name.is_empty() {
            found.name = check;
            if found.has_failed()
                && let Some(failed) = self.failed_among(self.relies_on)
            {
                *found = Check::waiting_for(check, failed);
                // It did go wrong, so no pass in another sequence may take its place.
                found.fault.is_waiting = false;
            }
            if found.status != Status::Unchecked {
                let method = found.fault.method.take().unwrap_or_else(|| self.method.clone());
                found.fault = found.fault.after(&self.log(method));
            }
            self.found.push((*found).clone());
        }
        Stop::Found(found)
    }

    /// Stops if one of these has failed, since what follows relies on them.
    pub fn needs(&self, checks: &[&str]) -> Played {
        self.failed_among(checks)
            .map_or(Ok(()), |failed| Err(Check::waiting_for("", failed).into()))
    }

    fn failed_among(&self, checks: &[&str]) -> Option<&'static str> {
        let mut failed =
            self.earlier.iter().filter(|check| check.has_failed()).map(|check| check.name);
        failed.rfind(|name| checks.contains(name))
    }

    /// With no `variable`, the code makes the object where it is used.
    pub fn make(&mut self, variable: &str, class: &str, arguments: &[Value]) -> Played<Value> {
        let class = self.class_named(class)?;
        let simple = simple_name(class);
        self.code.construct(variable, simple, arguments);
        let made = self.perform(format!("{simple}.{simple}"), Op::New, class, arguments, 0)?;
        self.code.name_last(&made, variable);
        Ok(made)
    }

    pub fn array(&mut self, variable: &str, class: &str, items: &[Value]) -> Played<Value> {
        let class = self.class_named(class)?;
        self.code.array(variable, simple_name(class), items);
        let made = self.perform(self.method.clone(), Op::Array, class, items, 0)?;
        self.code.name_last(&made, variable);
        Ok(made)
    }

    /// An argument that is an array, or else a list.
    pub fn collection(&mut self, class: &str, items: &[Value], is_list: bool) -> Played<Value> {
        let made = self.array("", class, items)?;
        if is_list && self.program().is_java() {
            let list = format!(
                "new java.util.ArrayList<>(java.util.Arrays.asList({}))",
                self.code.list(items)
            );
            self.code.name(&made, list);
        }
        Ok(made)
    }

    /// For a question of ours, which is no part of the code or of the method being judged.
    pub fn aside<T>(&mut self, play: impl FnOnce(&mut Self) -> Played<T>) -> Played<T> {
        let (lines, method) = (self.code.len(), self.method.clone());
        let answer = play(self)?;
        self.code.truncate(lines);
        self.method = method;
        Ok(answer)
    }

    pub fn set(&mut self, target: &Value, field: &str, value: Value) -> Played {
        let line = format!("{}.{field} = {}", self.code.of(target), self.code.of(&value));
        self.code.push(line, self.is_private(target, field).then_some(TO_TRY));
        self.perform(self.method.clone(), Op::Set, field, &[target.clone(), value], 1).map(drop)
    }

    /// Makes the code print a field that a fault is about.
    pub fn print_field(&mut self, target: &Value, field: &str) {
        let remark = self.is_private(target, field).then_some(TO_TRY);
        self.code.push(format!("{}.{field}", self.code.of(target)), remark);
        self.code.print_last();
    }

    fn is_private(&self, target: &Value, field: &str) -> bool {
        let classes = &self.program().classes;
        let class = classes.named(self.class_of(target));
        let lineage = class.into_iter().flat_map(|class| classes.lineage(class));
        lineage.flat_map(|class| &class.fields).any(|own| own.name == field && own.is_private)
    }

    /// `names` are the method's right spellings, with `|` between them.
    pub fn call(&mut self, target: &Value, names: &str, arguments: &[Value]) -> Played<Value> {
        let program = self.program();
        let class = self.class_of(target).to_owned();
        let spellings = names
            .split('|')
            .chain(["__str__", "__repr__"].into_iter().filter(|_| names == "toString"));
        let mut methods: Vec<_> =
            spellings.flat_map(|name| program.classes.methods(&class, name)).collect();
        methods.sort_by_key(|(_, method)| method.parameters.len() != arguments.len());
        let owner = methods.first().map_or(&class, |(owner, _)| &owner.name);
        let label = format!("{}.{}", simple_name(owner), first_spelling(names));
        let Some((_, method)) = methods.first() else {
            self.method = label;
            return self.attribute(target, names, arguments);
        };
        let line =
            format!("{}.{}({})", self.code.of(target), method.name, self.code.list(arguments));
        self.code.push(line, method.is_private.then_some(TO_TRY));
        self.perform(
            label,
            Op::Call,
            &method.name,
            &[std::slice::from_ref(target), arguments].concat(),
            1,
        )
    }

    /// What the last call printed, and the text that it returned.
    pub fn said(&self, returned: &Value) -> String {
        self.run.output.clone() + returned.text().unwrap_or_default()
    }

    /// The last call must have given this.
    pub fn expect(&mut self, got: &Value, right: impl Into<Value>) -> Played {
        let right = right.into();
        if *got == right || got.number().is_some_and(|number| Some(number) == right.number()) {
            return Ok(());
        }
        Err(Stop::wrong(self.mismatch(got, &self.shown(&right))))
    }

    /// The fault of a last call that gave this, and not what is `right`.
    pub fn mismatch(&mut self, got: &Value, right: &str) -> Fault {
        let (call, got) = (self.code.print_last(), self.shown(got));
        Fault::new(format!("{call} should give {right}, but yours gives {got}."))
            .comparing(right, got)
    }

    pub fn shown(&self, value: &Value) -> String {
        let anonymous = || format!("a {}", simple_name(self.class_of(value)));
        self.code.shown(value).unwrap_or_else(anonymous)
    }

    /// The sequence as a run, for the judges that also read whole programs.
    pub fn into_run(self, output: String, outcome: Played) -> anyhow::Result<Run> {
        let calls = Some(self.log(self.method.clone()));
        let trouble = match outcome {
            Ok(()) => None,
            Err(Stop::Error(error)) => return Err(error),
            Err(Stop::Found(check)) if check.has_failed() => {
                self.run.trouble.or(Some(Trouble::Wrong(check.fault.message)))
            }
            Err(Stop::Found(check)) => Some(Trouble::NotRun(check.fault.message)),
        };
        Ok(Run { output, trouble, calls, ..Run::default() })
    }

    fn log(&self, method: String) -> CallLog {
        let (class, name) = parts(&self.method);
        let name = if class == name { CONSTRUCTOR } else { name };
        let is_chance = |call: &Call| {
            let whole = format!("{}.{}", call.class, call.name).to_lowercase();
            whole.contains("rand")
                || call.class.is_empty() && CHANCE_IN_PYTHON.contains(&&*call.name)
        };
        let reached = self.program().classes.reached_from(class, name);
        let uses_chance = reached.iter().flat_map(|(_, method)| &method.calls).any(is_chance);
        let replay = self.code.replay(enters(), uses_chance);
        CallLog { code: self.code.to_string(), method, replay }
    }

    fn class_of(&self, value: &Value) -> &str {
        self.heap().object(value).map_or("", |object| &object.class)
    }

    pub fn class_named(&self, name: &str) -> Played<&'a str> {
        let program = self.program();
        match program.classes.named(program.setup.wanted.spelling_of(name)) {
            Some(class) => Ok(&class.name),
            None => Err(lacking("", name, program).expect("the class is not there").into()),
        }
    }

    /// Python has attributes in place of getters and setters.
    fn attribute(&mut self, target: &Value, name: &str, arguments: &[Value]) -> Played<Value> {
        let wanted = name
            .strip_prefix("get")
            .or(name.strip_prefix("set"))
            .filter(|_| !self.program().is_java());
        let found = self
            .heap()
            .fields(target)
            .find(|(own, _)| wanted.is_some_and(|name| is_same_name(own, name)));
        match (found.map(|(field, value)| (field.to_owned(), value.clone())), arguments) {
            (Some((field, value)), []) => {
                self.code.push(format!("{}.{field}", self.code.of(target)), None);
                Ok(value)
            }
            (Some((field, _)), [value]) => {
                self.set(target, &field, value.clone()).map(|()| Value::Null)
            }
            _ => Err(Check::unwritten("", &self.method).into()),
        }
    }

    /// The method's own arguments begin at `first`.
    fn perform(
        &mut self,
        method: String,
        op: Op,
        name: &str,
        arguments: &[Value],
        first: usize,
    ) -> Played<Value> {
        let has_hung = |check: &&Check| {
            check.fault.was_stopped && check.fault.method.as_ref() == Some(&method)
        };
        if let Some(failed) = self.earlier.iter().find(has_hung) {
            return Err(Check::waiting_for("", failed.name).into());
        }
        (self.method, self.arguments) = (method, arguments.into());
        self.code.note(Request::new(op, name, arguments));
        let answer = self.session.ask(op, name, arguments)?;
        (self.run, self.has_changed) = (answer.run, answer.has_changed);
        if let Some(Trouble::NotRun(why)) = &self.run.trouble {
            return Err(Stop::open(why));
        } else if let Some(mut fault) =
            Fault::of_trouble(&self.run, "It gets no input but its arguments.")
        {
            let subject = match parts(&self.method) {
                (class, name) if class == name => format!("The constructor of {class}"),
                _ => self.method.clone(),
            };
            fault.message.replace_range(.."It".len(), &subject);
            return Err(Stop::wrong(fault));
        } else if answer.reply.is_missing {
            let types: Vec<_> =
                arguments[first..].iter().map(|value| self.type_of(value)).collect();
            return Err(
                Check::unwritten("", &format!("{}({})", self.method, types.join(", "))).into()
            );
        }
        Ok(answer.reply.value)
    }

    fn type_of(&self, value: &Value) -> &str {
        match value {
            Value::Text(text) if text.len() == 1 => "char",
            Value::Text(_) => "String",
            Value::Object { .. } => simple_name(self.class_of(value)),
            _ => "int",
        }
    }
}
