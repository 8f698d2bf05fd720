//! One program's report, for the student who wrote it.

use std::io::{self, Write};

use super::style::{coloured, padded, symbol};
use crate::check::cause::Cause;
use crate::check::{Check, Report, Status};
use crate::text::{count, safe, width, wrap};

/// Lines are wrapped to this many cells.
const WIDTH: usize = 80;
/// A symbol, the longest name, and a space after each.
const NAME_COLUMN: usize = 13;
const INDENT: usize = 2;
const TEXT_WIDTH: usize = WIDTH - INDENT - NAME_COLUMN;
const MOST_INPUT_LINES: usize = 8;

/// `show` is the command that opens the arcade on the failure.
pub fn single(report: &Report, show: Option<&str>, out: &mut impl Write) -> io::Result<()> {
    for line in report.heading.lines() {
        writeln!(out, "{}", safe(line))?;
    }
    if report.files.len() > 1 {
        for line in wrapped(&format!("Files used: {}", report.files.join(", ")), WIDTH) {
            writeln!(out, "{line}")?;
        }
    }
    writeln!(out)?;
    // Checks with the same thing to say share it.
    let say_the_same = |a: &Check, b: &Check| {
        let is_brief = matches!(a.status, Status::Pass | Status::Unchecked);
        is_brief && (a.status, &a.fault.message) == (b.status, &b.fault.message)
    };
    for group in report.checks.chunk_by(say_the_same) {
        write_group(group, out)?;
    }

    write!(out, "\n{}", summary(report))?;
    match show.filter(|_| report.showable().is_some()) {
        Some(command) => writeln!(out, " To watch it step by step: {}", safe(command)),
        None => writeln!(out),
    }?;
    // The checks are in the order in which one would write their classes, but for `runs`.
    let mut unwritten = report.checks.iter().filter_map(|check| check.fault.unwritten.as_ref());
    if let Some(next) = unwritten.clone().find(|what| *what != "main").or(unwritten.next()) {
        writeln!(
            out,
            "Write `{}` next. If your course has other classes, add --output-only.",
            safe(next)
        )?;
    }
    Ok(())
}

fn write_group(group: &[Check], out: &mut impl Write) -> io::Result<()> {
    let label = |check: &Check| format!("{} {}", symbol(check.status), check.name);
    let mut lines = explanation(&group[0]).into_iter().peekable();
    for row in group.chunks((WIDTH - INDENT) / NAME_COLUMN) {
        let mut text = " ".repeat(INDENT);
        for check in row {
            text += &coloured(check.status, &label(check));
            text += &" ".repeat(NAME_COLUMN.saturating_sub(width(&label(check))));
        }
        text.extend(lines.next_if(|_| group.len() == 1));
        writeln!(out, "{}", text.trim_end())?;
    }
    for line in lines {
        writeln!(out, "{}{}", " ".repeat(INDENT + NAME_COLUMN), line.trim_end())?;
    }
    Ok(())
}

/// The lines beside a check's name. They are safe to print.
fn explanation(check: &Check) -> Vec<String> {
    let fault = &check.fault;
    let mut message = fault.message.lines();
    let Some(first) = message.next() else { return Vec::new() };
    if check.status == Status::Pass {
        return wrapped(&format!("({first})"), TEXT_WIDTH);
    }

    let mut lines = wrapped(first, TEXT_WIDTH);
    lines.extend(message.map(|quote| format!("  {}", safe(quote))));
    // Code is not wrapped, so that it can be pasted.
    lines.extend(fault.is_from_calls().then(|| "To see it:".into()));
    lines.extend(
        fault
            .input
            .iter()
            .flat_map(|input| input.code.lines())
            .map(|line| format!("  {}", safe(line))),
    );
    let mut parts = fault.input.iter().flat_map(|input| input.parts()).collect::<Vec<_>>();
    if let (Some(expected), Some(got)) = (&fault.expected, &fault.got)
        && !(first.contains(expected) && first.contains(got))
    {
        // What a warning is about is allowed, so the other way is only ours.
        let other = if check.status == Status::Warn { "ours" } else { "right" };
        parts.extend([(other, expected.clone()), ("yours", got.clone())]);
    }
    lines.extend(labelled(&parts));
    if let Some(Cause { name, advice }) = check.cause {
        lines.extend(wrapped(&format!("Likely cause ({name}): {advice}"), TEXT_WIDTH));
    }
    lines
}

fn wrapped(text: &str, cells: usize) -> Vec<String> {
    wrap(&safe(text), cells).into_iter().map(String::from).collect()
}

/// Each text beside its label, and all in one column.
fn labelled(parts: &[(&str, String)]) -> Vec<String> {
    let column = parts.iter().map(|(label, _)| label.len() + 3).max().unwrap_or(0);
    let mut lines = Vec::new();
    for (label, text) in parts {
        let mut rows: Vec<_> =
            text.lines().flat_map(|line| wrapped(line, TEXT_WIDTH - column)).collect();
        if rows.len() > MOST_INPUT_LINES {
            let more = rows.drain(MOST_INPUT_LINES - 1..).count();
            rows.push(format!("and {} (--json has all)", count(more, "more line")));
        }
        let mut label = format!("{label}:");
        for row in rows {
            lines.push(padded(&std::mem::take(&mut label), column) + &row);
        }
    }
    lines
}

fn summary(report: &Report) -> String {
    let number = |status| report.checks.iter().filter(|check| check.status == status).count();
    let parts = [
        (Status::Fail, format!("{} failed", number(Status::Fail))),
        (Status::Unchecked, format!("{} unchecked", number(Status::Unchecked))),
        (Status::Warn, count(number(Status::Warn), "warning")),
    ];
    let parts: Vec<_> =
        parts.into_iter().filter(|part| number(part.0) > 0).map(|part| part.1).collect();
    let text = match report.verdict() {
        Status::Pass => format!("All {} passed.", count(report.checks.len(), "check")),
        Status::Warn => format!("Passed, with {}.", parts.join(", ")),
        _ => format!("{}.", parts.join(", ")),
    };
    coloured(report.verdict(), &text)
}
