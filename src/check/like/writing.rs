//! Writes a difference down: as code that prints it, and as the body of a test.

use super::compare::{Aspect, Difference};
use super::kind::{Kind, short_type};
use super::script::{Pair, Role, Step, Subject};
use crate::check::code::Code;
use crate::program::classes::simple_name;
use crate::program::protocol::{Signature, Value};
use crate::program::run::CallLog;
use crate::text::cut;

const OTHER: &str = "other";
/// Python's special methods, as they are used.
const OPERATORS: [(&str, &str); 7] = [
    ("__len__", "len(OBJECT)"),
    ("__bool__", "bool(OBJECT)"),
    ("__iter__", "OBJECT"),
    ("__reversed__", "reversed(OBJECT)"),
    ("__contains__", "ARGUMENT in OBJECT"),
    ("__getitem__", "OBJECT[ARGUMENT]"),
    ("__call__", "OBJECT(ARGUMENT)"),
];

pub struct Writer<'a> {
    subject: &'a Subject<'a>,
    is_java: bool,
}

impl<'a> Writer<'a> {
    pub fn new(subject: &'a Subject) -> Self {
        Self { subject, is_java: subject.program.is_java() }
    }

    pub fn log(&self, difference: &Difference, method: String) -> CallLog {
        let print = if self.is_java { "System.out.println" } else { "print" };
        let code = self.code(difference, |seen| match difference.aspect() {
            Aspect::Call => seen.into(),
            _ => format!("{print}({seen})"),
        });
        CallLog { code: code.to_string(), method, replay: code.replay(String::new(), false) }
    }

    /// For JUnit 5 or pytest.
    pub fn test(&self, difference: &Difference) -> String {
        let (steps, outcomes) = (difference.script.steps(), &difference.outcomes);
        let (pair, right) = (self.pair(&steps[outcomes.len() - 1]), &outcomes[outcomes.len() - 1]);
        let (value, is_unordered) = match difference.aspect() {
            Aspect::List(at) => (&right.lists[at], false),
            _ => (&right.value, pair.is_unordered),
        };
        let expected = match value {
            Value::List(items) => self.printed(items, pair, is_unordered),
            _ => self.literal(value, &pair.own.returns),
        };
        let check = |seen: &str| match (difference.aspect(), value, self.is_java) {
            (Aspect::Call, _, true) if right.has_thrown => {
                format!("assertThrows(Exception.class, () -> {seen})")
            }
            (Aspect::Call, _, false) if right.has_thrown => {
                format!("with pytest.raises(Exception): {seen}")
            }
            (Aspect::Call, ..) => seen.into(),
            (Aspect::Result, _, true) if pair.own.returns == "void" => {
                format!("fail({:?})", format!("{} should return {expected}", pair.own.name))
            }
            (_, Value::Object { .. }, true) => format!("assertNotNull({seen})"),
            (_, Value::Object { .. }, false) => format!("assert {seen} is not None"),
            (_, Value::Truth(_), false) => format!("assert ({seen}) is {expected}"),
            (_, Value::Null, true) => format!("assertNull({seen})"),
            (_, Value::List(_), true) => {
                format!("assertEquals({expected:?}, String.valueOf({seen}))")
            }
            (_, Value::Fraction(_), true) => format!("assertEquals({expected}, {seen}, 1e-6)"),
            (_, Value::Fraction(_), false) => format!("assert {seen} == pytest.approx({expected})"),
            (.., true) => format!("assertEquals({expected}, {seen})"),
            (.., false) => format!("assert {seen} == {expected}"),
        };
        self.code(difference, check).to_string()
    }

    /// `finish` makes the last line, from what has gone wrong.
    fn code(&self, difference: &Difference, finish: impl Fn(&str) -> String) -> Code {
        let mut code = Code::new(self.is_java);
        let mut steps = difference.script.steps();
        steps.truncate(difference.outcomes.len());
        let (last, earlier) = steps.split_last().expect("it has the step that differs");
        if !self.is_java && difference.thrown[..earlier.len()].contains(&true) {
            code.push("from contextlib import suppress".into(), None);
        }
        for (step, &has_thrown) in earlier.iter().zip(&difference.thrown) {
            let (call, variable) = (self.call(step), self.variable(step));
            let line = match (self.pair(step).role, self.is_java) {
                (Role::Makes, true) => format!("{} {variable} = {call}", self.declared_type()),
                (Role::Makes, false) => format!("{variable} = {call}"),
                (_, true) if has_thrown => {
                    format!("try {{ {call}; }} catch (Exception expected) {{}}")
                }
                (_, false) if has_thrown => format!("with suppress(Exception): {call}"),
                _ => call,
            };
            code.push(line, None);
            code.note(step.request(&self.pair(step).own));
            if self.pair(step).role == Role::Makes {
                code.name(&step.object(), variable.into());
            }
        }
        let (before, seen) = self.observation(difference, last);
        let has_call = before.len().min(2);
        for (at, line) in before.into_iter().chain([finish(&seen)]).enumerate() {
            code.push(line, None);
            if at == has_call.saturating_sub(1) {
                code.note(last.request(&self.pair(last).own));
            }
        }
        code
    }

    /// The lines that lead to what has gone wrong, if it takes any, and then that. The call is on
    /// the second.
    fn observation(&self, difference: &Difference, step: &Step) -> (Vec<String>, String) {
        let (pair, call) = (self.pair(step), self.call(step));
        let returns = pair.own.returns.as_str();
        let right = &difference.outcomes[difference.outcomes.len() - 1];
        if let Aspect::List(at) = difference.aspect() {
            let lists =
                (0..pair.kinds.len()).filter(|&place| matches!(pair.kinds[place], Kind::Many(_)));
            let place = lists
                .last()
                .filter(|_| at > 0)
                .or(pair.kinds.iter().position(|kind| matches!(kind, Kind::Many(_))));
            let (place, mut arguments) = (place.unwrap_or(0), self.arguments(step));
            let list = std::mem::replace(&mut arguments[place], "items".into());
            let call = self.call_with(step, &arguments.join(", "));
            if !self.is_java {
                return (vec![format!("items = {list}"), call], "items".into());
            }
            let own = self.with_item(&pair.own.parameters[place], &pair.kinds[place]);
            let seen = match own.matches("[]").count() {
                0 => "items",
                1 => "java.util.Arrays.toString(items)",
                _ => "java.util.Arrays.deepToString(items)",
            };
            return (vec![format!("{own} items = {list}"), call], seen.into());
        }
        let Value::List(items) = &right.value else { return (Vec::new(), call) };
        if !self.is_java {
            let is_nested = matches!(items.first(), Some(Value::List(_)));
            let list = if is_nested {
                format!("[[*item] for item in {call}]")
            } else {
                format!("[*{call}]")
            };
            return (
                Vec::new(),
                if pair.is_unordered { format!("sorted({list}, key=str)") } else { list },
            );
        }
        let each = |source: &str| format!("for (Object item : {source}) items.add(item)");
        let gather = match returns {
            _ if returns.starts_with("java.util.Iterator") => {
                format!("{call}.forEachRemaining(items::add)")
            }
            _ if returns.starts_with("java.util.Map") => each(&format!("{call}.entrySet()")),
            _ if returns.ends_with("[][]") => {
                return (Vec::new(), format!("java.util.Arrays.deepToString({call})"));
            }
            _ if returns.starts_with("java.") || returns.ends_with("[]") => each(&call),
            _ => return (Vec::new(), call),
        };
        let mut lines =
            vec!["java.util.List<Object> items = new java.util.ArrayList<>()".into(), gather];
        lines.extend(
            pair.is_unordered
                .then(|| "items.sort((a, b) -> (\"\" + a).compareTo(\"\" + b))".into()),
        );
        (lines, "items".into())
    }

    pub fn call(&self, step: &Step) -> String {
        self.call_with(step, &self.arguments(step).join(", "))
    }

    fn call_with(&self, step: &Step, arguments: &str) -> String {
        let (pair, class, object) = (self.pair(step), self.class(), self.variable(step));
        let name = &pair.own.name;
        let diamond = if self.subject.type_parameters > 0 { "<>" } else { "" };
        match (pair.role, OPERATORS.iter().find(|operator| operator.0 == name)) {
            (Role::Makes, _) if self.is_java => format!("new {class}{diamond}({arguments})"),
            (Role::Makes, _) => format!("{class}({arguments})"),
            (Role::Static, _) if self.subject.is_module() => format!("{name}({arguments})"),
            (Role::Static, _) => format!("{class}.{name}({arguments})"),
            (_, Some((_, form))) => form.replace("OBJECT", object).replace("ARGUMENT", arguments),
            _ if pair.own.is_property => format!("{object}.{name}"),
            _ => format!("{object}.{name}({arguments})"),
        }
    }

    fn arguments(&self, step: &Step) -> Vec<String> {
        let pair = self.pair(step);
        let argument = |(place, value): (usize, &Value)| {
            let (own, kind) =
                (pair.own.parameters.get(place).map_or("", String::as_str), &pair.kinds[place]);
            let literal = self.literal(value, &self.with_item(own, kind));
            match kind {
                Kind::Order if *value == true.into() => {
                    "java.util.Comparator.reverseOrder()".into()
                }
                Kind::Order => "java.util.Comparator.naturalOrder()".into(),
                // It would be taken for an index.
                Kind::Whole if own == "T" && pair.own.name == "remove" => {
                    format!("Integer.valueOf({literal})")
                }
                _ => literal,
            }
        };
        step.arguments.iter().enumerate().map(argument).collect()
    }

    /// A parameter's type, with what its `T` stands for.
    fn with_item(&self, own: &str, kind: &Kind) -> String {
        let item = kind.innermost().boxed();
        match own.strip_prefix('T').filter(|rest| rest.is_empty() || rest.starts_with('[')) {
            Some(brackets) => format!("{item}{brackets}"),
            None => own.replace("<T>", &format!("<{item}>")).replace("java.lang.", ""),
        }
    }

    fn literal(&self, value: &Value, of_type: &str) -> String {
        let of_type = short_type(of_type);
        let is = |names: [&str; 2]| self.is_java && names.contains(&of_type.as_str());
        match value {
            Value::Whole(number) if is(["long", "Long"]) => format!("{number}L"),
            Value::Fraction(number) if is(["float", "Float"]) => format!("{number:?}f"),
            Value::Fraction(number) => format!("{number:?}"),
            Value::Text(text) if is(["char", "Character"]) => {
                format!("{:?}", text.chars().next().unwrap_or(' '))
            }
            Value::Text(text) => serde_json::Value::from(text.as_str()).to_string(),
            Value::Copy { copy } => match (self.literal(copy, &of_type), &**copy, self.is_java) {
                (text, Value::Text(_), true) => format!("new String({text})"),
                (text, Value::Text(_), false) => format!("\"\".join({text})"),
                (number, _, false) => format!("int(\"{number}\")"),
                (number, _, true) => number,
            },
            Value::List(items) => {
                let inner = of_type.split_once('<').map(|(_, inner)| &inner[..inner.len() - 1]);
                let part = of_type.strip_suffix("[]").or(inner).unwrap_or_default();
                let items = items
                    .iter()
                    .map(|item| self.literal(item, part))
                    .collect::<Vec<_>>()
                    .join(", ");
                match of_type.ends_with("[]") {
                    _ if !self.is_java => format!("[{items}]"),
                    true => format!("new {of_type} {{{items}}}"),
                    false => format!("new java.util.ArrayList<>(java.util.Arrays.asList({items}))"),
                }
            }
            Value::Object { .. } => "an object".into(),
            Value::Null | Value::Truth(_) | Value::Whole(_) => Code::new(self.is_java).of(value),
        }
    }

    /// As a message has it.
    pub fn shown(&self, value: &Value, of_type: &str) -> String {
        let Value::List(items) = value else { return self.literal(value, of_type) };
        format!(
            "[{}]",
            items.iter().map(|item| self.shown(item, "")).collect::<Vec<_>>().join(", ")
        )
    }

    /// As Java prints a list, or as Python's code has it.
    fn printed(&self, items: &[Value], pair: &Pair, is_unordered: bool) -> String {
        let item = |item: &Value| match item {
            Value::List(parts) if pair.own.returns.contains("java.util.Map") => {
                let parts = self.printed(parts, pair, false);
                parts[1..parts.len() - 1].replacen(", ", "=", 1)
            }
            Value::List(parts) => self.printed(parts, pair, false),
            Value::Text(text) if self.is_java => text.clone(),
            _ => self.literal(item, ""),
        };
        let mut items: Vec<_> = items.iter().map(item).collect();
        if is_unordered {
            items.sort();
        }
        format!("[{}]", items.join(", "))
    }

    fn declared_type(&self) -> String {
        let items = vec![self.subject.item.boxed(); self.subject.type_parameters].join(", ");
        if items.is_empty() { self.class() } else { format!("{}<{items}>", self.class()) }
    }

    /// With the classes that it is nested in.
    fn class(&self) -> String {
        let class = self.subject.class;
        let nested = class.rsplit('.').next().filter(|_| self.is_java);
        nested.unwrap_or(simple_name(class)).replace('$', ".")
    }

    fn pair(&self, step: &Step) -> &Pair {
        &self.subject.pairs[step.pair]
    }

    fn variable(&self, step: &Step) -> &'static str {
        if step.is_other { OTHER } else { self.subject.variable }
    }
}

/// For an error, where there is no student's class to write it for.
pub fn plain_call(method: &Signature, step: &Step) -> String {
    format!("{}({})", method.name, cut(&Code::new(true).list(&step.arguments), 40))
}
