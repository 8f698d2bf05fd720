//! Writes a difference down: as code that prints it, and as the body of a test.

use super::compare::Difference;
use super::judge::Aspect;
use super::kind::Kind;
use super::phrases::Phrases;
use super::script::{Outcome, Pair, Role, Step, Subject, plain_items};
use crate::check::code::Code;
use crate::program::protocol::Value;
use crate::program::run::CallLog;

const NEW_LIST: &str = "java.util.List<Object> items = new java.util.ArrayList<>()";
const SORT: &str = r#"items.sort((a, b) -> ("" + a).compareTo("" + b))"#;

pub struct Writer<'a> {
    phrases: Phrases<'a>,
    difference: &'a Difference,
    /// Up to the one that differs, which these are about.
    steps: Vec<Step>,
    pair: &'a Pair,
    right: &'a Outcome,
}

/// How the last call is made, and what of it is looked at.
#[derive(Default)]
struct Ending {
    before: Vec<String>,
    /// The lines from the call on. With none, the call is in what is `seen`.
    from_call: Vec<String>,
    seen: String,
}

impl Ending {
    fn of(seen: String) -> Self {
        Self { seen, ..Self::default() }
    }

    fn of_items(before: Vec<String>, from_call: Vec<String>) -> Self {
        Self { before, from_call, seen: "items".into() }
    }
}

impl<'a> Writer<'a> {
    pub fn new(subject: &'a Subject, difference: &'a Difference) -> Self {
        let last = difference.outcomes.len() - 1;
        let steps = difference.script.steps()[..=last].to_vec();
        let (pair, right) = (&subject.pairs[steps[last].pair], &difference.outcomes[last]);
        Self { phrases: Phrases::new(subject), difference, steps, pair, right }
    }

    pub fn log(&self, method: String) -> CallLog {
        let print = if self.phrases.is_java { "System.out.println" } else { "print" };
        let ending = match self.difference.aspect() {
            Aspect::Call | Aspect::Printed => Ending::of(self.call()),
            _ => Ending { seen: format!("{print}({})", self.ending().seen), ..self.ending() },
        };
        let code = self.code(ending);
        CallLog { code: code.to_string(), method, replay: code.replay(String::new(), false) }
    }

    /// For JUnit 5 or pytest.
    pub fn test(&self) -> String {
        let ending = self.ending();
        let seen = match (self.difference.aspect(), self.phrases.is_java) {
            (Aspect::Call, _) if !self.right.has_thrown => self.call(),
            (Aspect::Call, true) => format!("assertThrows(Exception.class, () -> {})", self.call()),
            (Aspect::Call, false) => format!("with pytest.raises(Exception): {}", self.call()),
            (Aspect::List(at), _) => self.assertion(&ending.seen, &self.right.lists[at], false),
            _ => self.assertion(&ending.seen, &self.right.value, self.pair.is_unordered),
        };
        self.code(Ending { seen, ..ending }).to_string()
    }

    fn assertion(&self, seen: &str, right: &Value, is_unordered: bool) -> String {
        let expected = match right {
            Value::List(items) => self.listed(items, is_unordered),
            _ => self.phrases.literal(right, &self.pair.own.returns),
        };
        match (right, self.phrases.is_java) {
            (Value::Object { .. }, true) => format!("assertNotNull({seen})"),
            (Value::Null, true) => format!("assertNull({seen})"),
            (Value::List(_), true) => format!("assertEquals({expected:?}, \"\" + {seen})"),
            (Value::Fraction(_), true) => format!("assertEquals({expected}, {seen}, 1e-6)"),
            (_, true) => format!("assertEquals({expected}, {seen})"),
            (Value::Object { .. }, false) => format!("assert {seen} is not None"),
            (Value::Truth(_), false) => format!("assert ({seen}) is {expected}"),
            (Value::Fraction(_), false) => format!("assert {seen} == pytest.approx({expected})"),
            (_, false) => format!("assert {seen} == {expected}"),
        }
    }

    /// What is `seen` is its last line.
    fn code(&self, Ending { before, from_call, seen }: Ending) -> Code {
        let (phrases, thrown) = (&self.phrases, &self.difference.thrown);
        let mut code = Code::new(phrases.is_java);
        let earlier = &self.steps[..self.steps.len() - 1];
        if !phrases.is_java && thrown[..earlier.len()].contains(&true) {
            code.push("from contextlib import suppress".into(), None);
        }
        for (step, &throws) in earlier.iter().zip(thrown) {
            let (pair, call, variable) =
                (phrases.pair(step), phrases.call(step), phrases.variable(step));
            let line = match (pair.role, phrases.is_java) {
                (Role::Makes, true) => format!("{} {variable} = {call}", phrases.declared_type()),
                (Role::Makes, false) => format!("{variable} = {call}"),
                (_, true) if throws => format!("try {{ {call}; }} catch (Exception expected) {{}}"),
                (_, false) if throws => format!("with suppress(Exception): {call}"),
                _ => call,
            };
            code.push(line, None);
            code.note(step.request(&pair.own));
            if pair.role == Role::Makes {
                code.name(&step.object(), variable.into());
            }
        }
        let call_at = before.len();
        for (at, line) in [before, from_call, vec![seen]].concat().into_iter().enumerate() {
            code.push(line, None);
            if at == call_at {
                code.note(self.last().request(&self.pair.own));
            }
        }
        code
    }

    fn ending(&self) -> Ending {
        match (self.difference.aspect(), &self.right.value) {
            (Aspect::List(at), _) => self.argument_afterwards(at),
            (Aspect::Printed, _) => self.printed_items(),
            (Aspect::Result, Value::List(_)) if self.phrases.is_java => self.java_items(),
            (Aspect::Result, Value::List(items)) => Ending::of(self.python_items(items)),
            _ => Ending::of(self.call()),
        }
    }

    fn argument_afterwards(&self, list: usize) -> Ending {
        let kinds = &self.pair.kinds;
        let mut lists = (0..kinds.len()).filter(|&place| matches!(kinds[place], Kind::Many(_)));
        let (place, mut arguments) =
            (lists.nth(list).unwrap_or(0), self.phrases.arguments(self.last()));
        let literal = std::mem::replace(&mut arguments[place], "items".into());
        let call = vec![self.phrases.call_with(self.last(), &arguments.join(", "))];
        if !self.phrases.is_java {
            return Ending::of_items(vec![format!("items = {literal}")], call);
        }
        let own = self.phrases.with_item(&self.pair.own.parameters[place], &kinds[place]);
        let seen = match own.matches("[]").count() {
            0 => "items",
            1 => "java.util.Arrays.toString(items)",
            _ => "java.util.Arrays.deepToString(items)",
        };
        Ending {
            before: vec![format!("{own} items = {literal}")],
            from_call: call,
            seen: seen.into(),
        }
    }

    fn java_items(&self) -> Ending {
        let (call, returns) = (self.call(), self.pair.own.returns.as_str());
        let gather = if returns.starts_with("java.util.Iterator") {
            format!("{call}.forEachRemaining(items::add)")
        } else if returns.starts_with("java.util.Map") {
            format!("items.addAll({call}.entrySet())")
        } else if returns.ends_with("[][]") {
            return Ending::of(format!("java.util.Arrays.deepToString({call})"));
        } else if returns.contains("Iterable")
            || returns.starts_with("java.util.")
            || returns.ends_with("[]")
        {
            format!("for (Object item : {call}) items.add(item)")
        } else {
            return Ending::of(call);
        };
        let sort = self.pair.is_unordered.then(|| SORT.into());
        Ending::of_items(vec![NEW_LIST.into()], [gather].into_iter().chain(sort).collect())
    }

    fn python_items(&self, right: &[Value]) -> String {
        let list = match right {
            [Value::List(_), ..] => format!("[[*item] for item in {}]", self.call()),
            _ => format!("[*{}]", self.call()),
        };
        if self.pair.is_unordered { format!("sorted({list}, key=str)") } else { list }
    }

    /// Only a test needs these lines.
    fn printed_items(&self) -> Ending {
        let items = plain_items(&self.steps).into_iter().map(|item| format!("{item:?}"));
        let (call, items) = (self.call(), items.collect::<Vec<_>>().join(", "));
        if !self.phrases.is_java {
            let key = if self.pair.is_unordered { "str" } else { "out.getvalue().find" };
            let before = vec!["import contextlib, io".into()];
            let call = format!("with contextlib.redirect_stdout(io.StringIO()) as out: {call}");
            let found = format!("items = [item for item in [{items}] if item in out.getvalue()]");
            return Ending::of_items(before, vec![call, found, format!("items.sort(key={key})")]);
        }
        let before = [
            "java.io.OutputStream out = new java.io.ByteArrayOutputStream()",
            "System.setOut(new java.io.PrintStream(out, true))",
            NEW_LIST,
        ];
        let by_place =
            r#"items.sort((a, b) -> ("" + out).indexOf("" + a) - ("" + out).indexOf("" + b))"#;
        let found = format!(
            "for (String it : new String[] {{{items}}}) \
             if (out.toString().contains(it)) items.add(it)"
        );
        let sort = if self.pair.is_unordered { SORT } else { by_place };
        Ending::of_items(before.map(String::from).into(), vec![call, found, sort.into()])
    }

    /// As Java prints a list, or as Python's code has it.
    fn listed(&self, items: &[Value], is_unordered: bool) -> String {
        let item = |item: &Value| match item {
            Value::List(entry) if self.pair.own.returns.contains("java.util.Map") => {
                let entry = self.listed(entry, false);
                entry[1..entry.len() - 1].replacen(", ", "=", 1)
            }
            Value::List(parts) => self.listed(parts, false),
            Value::Text(text) if self.phrases.is_java => text.clone(),
            _ => self.phrases.literal(item, ""),
        };
        let mut items: Vec<_> = items.iter().map(item).collect();
        if is_unordered {
            items.sort();
        }
        format!("[{}]", items.join(", "))
    }

    fn last(&self) -> &Step {
        &self.steps[self.steps.len() - 1]
    }

    fn call(&self) -> String {
        self.phrases.call(self.last())
    }
}
