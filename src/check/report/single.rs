//! One program's report, for the student who wrote it.

use std::io::{self, Write};

use super::style::{coloured, padded, symbol};
use crate::check::cause::Cause;
use crate::check::{Check, Likeness, Report, Status};
use crate::text::{count, safe, width, wrap};

/// Lines are wrapped to this many cells.
const WIDTH: usize = 80;
/// What fits in a pane of such a terminal.
pub const TEXT_WIDTH: usize = 76;
/// A symbol, a name, and a space after each. A longer name widens it.
const NAME_COLUMN: usize = 13;
const INDENT: usize = 2;
const WIDEST_COLUMN: usize = 26;
const MOST_INPUT_LINES: usize = 8;
const WHERE_ALL_IS: &str = " (--json has all)";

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
    for line in report.likeness.iter().flat_map(pairs).flat_map(|line| wrapped(&line, WIDTH)) {
        writeln!(out, "{line}")?;
    }
    writeln!(out)?;
    checks(&report.checks, WIDTH, out)?;

    write!(out, "\n{}", summary(report))?;
    if let Some((earned, possible)) = report.points {
        write!(out, " {earned} of {possible} points.")?;
    }
    match show.filter(|_| report.showable().is_some()) {
        Some(command) => writeln!(out, " To watch it step by step: {}", safe(command)),
        None => writeln!(out),
    }?;
    // The checks are in the order in which one would write their classes, but for `runs`.
    let mut unwritten = report.checks.iter().filter_map(|check| check.fault.unwritten.as_ref());
    if let Some(next) = unwritten.clone().find(|what| *what != "main").or(unwritten.next()) {
        let otherwise = match report.likeness {
            Some(_) => "If yours has another name, add --pair YOURS=THEIRS.",
            None => "If your course has other classes, add --output-only.",
        };
        writeln!(out, "Write `{}` next. {otherwise}", safe(next))?;
    }
    Ok(())
}

/// Each with what is wrong, and how to see that.
fn checks(checks: &[Check], cells: usize, out: &mut impl Write) -> io::Result<()> {
    let longest = checks.iter().map(|check| width(check.name)).max().unwrap_or(0);
    let column = (longest + 3).clamp(NAME_COLUMN, WIDEST_COLUMN);
    // Checks with the same thing to say share it.
    let say_the_same = |a: &Check, b: &Check| {
        let is_brief = matches!(a.status, Status::Pass | Status::Unchecked);
        is_brief && (a.status, &a.fault.message) == (b.status, &b.fault.message)
    };
    for group in checks.chunk_by(say_the_same) {
        write_group(group, column, cells, out)?;
    }
    Ok(())
}

fn pairs(Likeness { class, like, paired, left_out, hint, .. }: &Likeness) -> Vec<String> {
    let mut left_out: Vec<_> = left_out.iter().map(|(name, why)| (*why, name.as_str())).collect();
    left_out.sort_unstable();
    left_out.dedup();
    let group = |group: &[(&str, &str)]| {
        format!("{} ({})", group.iter().map(|it| it.1).collect::<Vec<_>>().join(", "), group[0].0)
    };
    let left_out: Vec<_> = left_out.chunk_by(|one, other| one.0 == other.0).map(group).collect();
    [
        (class.is_empty(), format!("{class} should be like {like}.")),
        (paired.is_empty(), format!("Paired: {}", paired.join(", "))),
        (left_out.is_empty(), format!("Left out: {}", left_out.join("; "))),
        (hint.is_empty(), format!("To check more, try{hint}")),
    ]
    .into_iter()
    .filter_map(|(is_empty, line)| (!is_empty).then_some(line))
    .collect()
}

/// As [`checks`] prints them, but with the worst first, and with no colour.
pub fn checks_as_text(all: &[Check]) -> String {
    let mut text = anstream::StripStream::new(Vec::new());
    let mut all = all.to_vec();
    all.sort_by_key(|check| std::cmp::Reverse(check.status));
    checks(&all, TEXT_WIDTH, &mut text).expect("a vector takes any write");
    String::from_utf8_lossy(&text.into_inner()).replace(WHERE_ALL_IS, "")
}

fn write_group(
    group: &[Check],
    column: usize,
    cells: usize,
    out: &mut impl Write,
) -> io::Result<()> {
    let label = |check: &Check| format!("{} {}", symbol(check.status), check.name);
    let mut lines = explanation(&group[0], cells - INDENT - column).into_iter().peekable();
    for row in group.chunks((cells - INDENT) / column) {
        let mut text = " ".repeat(INDENT);
        for check in row {
            text += &coloured(check.status, &label(check));
            text += &" ".repeat(column.saturating_sub(width(&label(check))).max(1));
        }
        text.extend(lines.next_if(|_| group.len() == 1));
        writeln!(out, "{}", text.trim_end())?;
    }
    for line in lines {
        writeln!(out, "{}{}", " ".repeat(INDENT + column), line.trim_end())?;
    }
    Ok(())
}

/// The lines beside a check's name. They are safe to print.
fn explanation(check: &Check, cells: usize) -> Vec<String> {
    let fault = &check.fault;
    let mut message = fault.message.lines();
    let Some(first) = message.next() else { return Vec::new() };
    if check.status == Status::Pass {
        return wrapped(&format!("({first})"), cells);
    }

    let mut lines = wrapped(first, cells);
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
    lines.extend(labelled(&parts, cells));
    if let Some(Cause { name, advice }) = check.cause {
        lines.extend(wrapped(&format!("Likely cause ({name}): {advice}"), cells));
    }
    lines
}

fn wrapped(text: &str, cells: usize) -> Vec<String> {
    wrap(&safe(text), cells).into_iter().map(String::from).collect()
}

/// Each text beside its label, and all in one column.
fn labelled(parts: &[(&str, String)], cells: usize) -> Vec<String> {
    let column = parts.iter().map(|(label, _)| label.len() + 3).max().unwrap_or(0);
    let mut lines = Vec::new();
    for (label, text) in parts {
        let mut rows: Vec<_> =
            text.lines().flat_map(|line| wrapped(line, cells - column)).collect();
        if rows.len() > MOST_INPUT_LINES {
            let more = rows.drain(MOST_INPUT_LINES - 1..).count();
            rows.push(format!("and {}{WHERE_ALL_IS}", count(more, "more line")));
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
