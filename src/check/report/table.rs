//! Several programs side by side, for a teacher.

use std::io::{self, Write};

use super::style::{coloured, padded, symbol};
use crate::check::{Report, Status};
use crate::text::{count, cut, cut_middle, cut_start, safe, width};

const WIDEST_PATH: usize = 28;
const WIDEST_FINDING: usize = 72;
/// That of the longest verdict.
const VERDICT_WIDTH: usize = 9;
const MOST_SPACED: usize = 13;

/// Each check's column has one digit or letter, so that the table fits a narrow terminal.
pub fn table(names: &[&str], reports: &[Report], out: &mut impl Write) -> io::Result<()> {
    let is_used = |name: &&str| reports.iter().any(|report| report.status_of(name).is_some());
    let names: Vec<_> = names.iter().copied().filter(is_used).collect();
    let paths: Vec<_> = reports.iter().map(|report| shortened(&safe(&report.path))).collect();
    let path_width = paths.iter().map(|path| width(path)).max().unwrap_or(0).max("program".len());

    let numbers: Vec<_> = ('1'..='9')
        .chain('a'..='z')
        .chain('A'..='Z')
        .cycle()
        .take(names.len())
        .map(String::from)
        .collect();
    let gap = if names.len() > MOST_SPACED { "" } else { " " };
    let [path, verdict] = [padded("program", path_width), padded("verdict", VERDICT_WIDTH)];
    let has_points = reports.iter().any(|report| report.points.is_some());
    let points = |text: &str| if has_points { format!("{text:>6}  ") } else { String::new() };
    writeln!(out, "{path}  {verdict}  {}{}  finding", points("points"), numbers.join(gap))?;
    for (report, path) in reports.iter().zip(&paths) {
        let cell =
            |name: &&str| report.status_of(name).map_or(" ".into(), |s| coloured(s, symbol(s)));
        let row = format!(
            "{}  {}  {}{}  {}",
            padded(path, path_width),
            coloured(report.verdict(), &padded(report.verdict().name(), VERDICT_WIDTH)),
            points(&report.points.map_or(String::new(), |points| points.0.to_string())),
            names.iter().map(cell).collect::<Vec<_>>().join(gap),
            cut(&safe(&finding(report)), WIDEST_FINDING)
        );
        writeln!(out, "{}", row.trim_end())?;
    }

    let key: Vec<_> = numbers.iter().zip(names).map(|(n, name)| format!("{n} {name}")).collect();
    for line in key.chunks(5) {
        write!(out, "\n{}", line.join("   "))?;
    }
    let statuses = [Status::Pass, Status::Warn, Status::Unchecked, Status::Fail];
    let tally = statuses.map(|status| {
        let programs = reports.iter().filter(|report| report.verdict() == status).count();
        format!("{} {programs} {}", coloured(status, symbol(status)), status.name())
    });
    writeln!(out, "\n\n{}: {}", count(reports.len(), "program"), tally.join("   "))?;
    writeln!(out, "Check one PATH alone to see its whole report.")
}

/// In a flat download, the student's name is at the start of the file's.
fn shortened(path: &str) -> String {
    match path.rsplit(std::path::is_separator).next() {
        Some(name) if width(name) >= WIDEST_PATH => cut_middle(name, WIDEST_PATH).into(),
        _ => cut_start(path, WIDEST_PATH).into(),
    }
}

/// The causes or checks of what went wrong; if that is one thing with no name, its message.
fn finding(report: &Report) -> String {
    let is_found = |status| matches!(status, Status::Fail | Status::Warn);
    let found: Vec<_> = report.checks.iter().filter(|check| is_found(check.status)).collect();
    let is_one_unnamed = found.len() == 1 && found[0].cause.is_none();
    if let Some(worst) = report.worst().filter(|c| c.status == Status::Unchecked || is_one_unnamed)
    {
        return worst.fault.message.lines().next().unwrap_or_default().into();
    }
    let names = found.iter().map(|check| check.cause.map_or(check.name, |cause| cause.name));
    names.collect::<Vec<_>>().join(", ")
}
