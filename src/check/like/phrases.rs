//! Calls and values, as the student's language writes them.

use super::kind::{Kind, short_type};
use super::script::{Pair, Role, Step, Subject};
use crate::check::code::Code;
use crate::program::classes::simple_name;
use crate::program::protocol::{Signature, Value};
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

pub struct Phrases<'a> {
    subject: &'a Subject<'a>,
    pub is_java: bool,
}

impl<'a> Phrases<'a> {
    pub fn new(subject: &'a Subject) -> Self {
        Self { subject, is_java: subject.program.is_java() }
    }

    pub fn call(&self, step: &Step) -> String {
        self.call_with(step, &self.arguments(step).join(", "))
    }

    pub fn call_with(&self, step: &Step, arguments: &str) -> String {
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

    pub fn arguments(&self, step: &Step) -> Vec<String> {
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
    pub fn with_item(&self, own: &str, kind: &Kind) -> String {
        let item = kind.innermost().boxed();
        match own.strip_prefix('T').filter(|rest| rest.is_empty() || rest.starts_with('[')) {
            Some(brackets) => format!("{item}{brackets}"),
            None => own.replace("<T>", &format!("<{item}>")).replace("java.lang.", ""),
        }
    }

    pub fn literal(&self, value: &Value, of_type: &str) -> String {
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

    pub fn declared_type(&self) -> String {
        let items = vec![self.subject.item.boxed(); self.subject.type_parameters].join(", ");
        if items.is_empty() { self.class() } else { format!("{}<{items}>", self.class()) }
    }

    /// With the classes that it is nested in.
    fn class(&self) -> String {
        let class = self.subject.class;
        let nested = class.rsplit('.').next().filter(|_| self.is_java);
        nested.unwrap_or(simple_name(class)).replace('$', ".")
    }

    pub fn pair(&self, step: &Step) -> &Pair {
        &self.subject.pairs[step.pair]
    }

    pub fn variable(&self, step: &Step) -> &'static str {
        if step.is_other { OTHER } else { self.subject.variable }
    }
}

/// For an error, where there is no student's class to write it for.
pub fn plain_call(method: &Signature, step: &Step) -> String {
    format!("{}({})", method.name, cut(&Code::new(true).list(&step.arguments), 40))
}
