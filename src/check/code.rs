//! Calls as code that a student can paste into a `main`.

use std::fmt;

use crate::program::protocol::{Op, Request, Value};
use crate::program::run::CallReplay;
use crate::text::cut;

/// So many equal lines are written as a loop.
pub const SHORTEST_LOOP: usize = 4;
const LONGEST_TEXT: usize = 60;

#[derive(Clone, PartialEq, Eq)]
struct Line {
    statement: String,
    remark: Option<&'static str>,
}

#[derive(Clone)]
pub struct Code {
    is_java: bool,
    lines: Vec<Line>,
    /// Each object's variable, or else the expression that made it.
    names: Vec<(Value, String)>,
    sent: Vec<Sent>,
}

/// A request that has been made.
#[derive(Clone)]
struct Sent {
    request: Request,
    /// The number of its line, unless that is no part of the code.
    line: Option<usize>,
    /// So many objects had names by then.
    named: usize,
}

impl Code {
    pub fn new(is_java: bool) -> Self {
        Self { is_java, lines: Vec::new(), names: Vec::new(), sent: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.lines.len()
    }

    pub fn truncate(&mut self, lines: usize) {
        self.lines.truncate(lines);
        for sent in
            self.sent.iter_mut().rev().take_while(|sent| sent.line.is_none_or(|n| n > lines))
        {
            sent.line = None;
        }
    }

    /// The last line is being done by this request.
    pub fn note(&mut self, request: Request) {
        self.sent.push(Sent { request, line: Some(self.lines.len()), named: self.names.len() });
    }

    /// Objects are numbered as they are met, so even the requests that have no line are made again.
    pub fn replay(&self, typed: String, uses_chance: bool) -> CallReplay {
        let count =
            self.sent.iter().rposition(|sent| sent.line.is_some()).map_or(0, |last| last + 1);
        let mut requests = Vec::new();
        for Sent { request, line, named } in &self.sent[..count] {
            let is_variable =
                |(_, name): &&(Value, String)| name.chars().all(char::is_alphanumeric);
            let variables = self.names[..*named].iter().filter(is_variable).cloned();
            let (values, names): (Vec<_>, Vec<_>) = variables.unzip();
            let description =
                line.map_or(String::new(), |line| format!("{line} {}", names.join(" ")));
            requests.extend([Request::new(Op::Line, &description, &values), request.clone()]);
        }
        let whole = |line: &Line| format!("{}{}\n", line.statement, self.end_of(&line.statement));
        let code = self.lines.iter().map(whole).collect();
        CallReplay { requests, code, typed, uses_chance, suspect: None }
    }

    fn end_of(&self, statement: &str) -> &'static str {
        if self.is_java && !statement.starts_with("try ") { ";" } else { "" }
    }

    pub fn push(&mut self, statement: String, remark: Option<&'static str>) {
        self.lines.push(Line { statement, remark });
    }

    pub fn construct(&mut self, variable: &str, class: &str, arguments: &[Value]) {
        let new = if self.is_java { "new " } else { "" };
        self.assign(class, variable, format!("{new}{class}({})", self.list(arguments)));
    }

    pub fn array(&mut self, variable: &str, class: &str, items: &[Value]) {
        let items = self.list(items);
        let array =
            if self.is_java { format!("new {class}[] {{{items}}}") } else { format!("[{items}]") };
        self.assign(&format!("{class}[]"), variable, array);
    }

    fn assign(&mut self, class: &str, variable: &str, expression: String) {
        let statement = match variable {
            "" => expression,
            _ if self.is_java => format!("{class} {variable} = {expression}"),
            _ => format!("{variable} = {expression}"),
        };
        self.push(statement, None);
    }

    /// Says which object the last line made. With no variable, that line goes where it is used.
    pub fn name_last(&mut self, made: &Value, variable: &str) {
        let inline = self.lines.pop_if(|_| variable.is_empty()).map(|line| line.statement);
        self.truncate(self.lines.len());
        self.name(made, inline.unwrap_or_else(|| variable.into()));
    }

    pub fn name(&mut self, object: &Value, expression: String) {
        self.names.push((object.clone(), expression));
    }

    /// Makes the last line print its value, and returns what it was.
    pub fn print_last(&mut self) -> String {
        let print = if self.is_java { "System.out.println" } else { "print" };
        let Some(Line { statement, .. }) = self.lines.last_mut() else { return String::new() };
        std::mem::replace(statement, format!("{print}({statement})"))
    }

    pub fn of(&self, value: &Value) -> String {
        let in_python =
            |java: &str, python: &str| if self.is_java { java } else { python }.to_owned();
        match value {
            Value::Null => in_python("null", "None"),
            Value::Truth(true) => in_python("true", "True"),
            Value::Truth(false) => in_python("false", "False"),
            Value::Whole(number) => number.to_string(),
            Value::Fraction(number) => number.to_string(),
            // Every text of one letter that we pass is a `char`.
            Value::Text(text) if text.len() == 1 => format!("'{text}'"),
            Value::Text(text) => format!("{:?}", cut(text, LONGEST_TEXT)),
            Value::List(items) => format!("[{}]", self.list(items)),
            Value::Copy { copy } => self.of(copy),
            Value::Object { .. } => {
                let name = self.names.iter().rfind(|(object, _)| object == value);
                name.map_or_else(String::new, |(_, name)| name.clone())
            }
        }
    }

    /// As a message names it. An object with no variable has no such name.
    pub fn shown(&self, value: &Value) -> Option<String> {
        Some(self.of(value))
            .filter(|text| !value.is_object() || !(text.is_empty() || text.ends_with(')')))
    }

    pub fn list(&self, values: &[Value]) -> String {
        values.iter().map(|value| self.of(value)).collect::<Vec<_>>().join(", ")
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for equal in self.lines.chunk_by(Line::eq) {
            let (Line { statement, remark }, times) = (&equal[0], equal.len());
            let end = match remark {
                Some(remark) if statement.is_empty() => {
                    format!("{} {remark}", if self.is_java { "//" } else { "#" })
                }
                Some(remark) if self.is_java => format!("; // {remark}"),
                _ => self.end_of(statement).into(),
            };
            match times {
                ..SHORTEST_LOOP => f.write_str(&format!("{statement}{end}\n").repeat(times))?,
                _ if self.is_java => {
                    writeln!(f, "for (int i = 0; i < {times}; i++)\n    {statement}{end}")?
                }
                _ => writeln!(f, "for _ in range({times}):\n    {statement}")?,
            }
        }
        Ok(())
    }
}
