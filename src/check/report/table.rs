//! Several programs side by side, for a teacher.

use std::io::{self, Write};

use super::{coloured, padded, symbol};
use crate::check::{Exercise, Report, Status};
use crate::text::{count, cut, cut_start, safe, width};

const WIDEST_PATH: usize = 28;
const WIDEST_FINDING: usize = 72;
/// That of the longest verdict.
const VERDICT_WIDTH: usize = 9;

/// The checks' columns are numbered, so that the table fits a narrow terminal.
pub fn table(exercise: Exercise, reports: &[Report], out: &mut impl Write) -> io::Result<()> {
    let is_used = |name: &&&str| reports.iter().flat_map(|r| &r.checks).any(|c| c.name == **name);
    let names: Vec<_> = exercise.checks().iter().filter(is_used).collect();
    let paths: Vec<_> =
        reports.iter().map(|r| cut_start(&safe(&r.path), WIDEST_PATH).into_owned()).collect();
    let path_width = paths.iter().map(|path| width(path)).max().unwrap_or(0).max("program".len());

    let numbers: Vec<_> = (1..=names.len()).map(|number| number.to_string()).collect();
    let [path, verdict] = [padded("program", path_width), padded("verdict", VERDICT_WIDTH)];
    writeln!(out, "{path}  {verdict}  {}  finding", numbers.join(" "))?;
    for (report, path) in reports.iter().zip(&paths) {
        let cell = |name: &&&str| match report.checks.iter().find(|check| check.name == **name) {
            Some(check) => coloured(check.status, symbol(check.status)),
            None => " ".into(),
        };
        let row = format!(
            "{}  {}  {}  {}",
            padded(path, path_width),
            coloured(report.verdict(), &padded(report.verdict().name(), VERDICT_WIDTH)),
            names.iter().map(cell).collect::<Vec<_>>().join(" "),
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

/// The causes or checks of what went wrong; if that is one thing with no name, its message.
fn finding(report: &Report) -> String {
    let is_found = |status| matches!(status, Status::Fail | Status::Warn);
    let found: Vec<_> = report.checks.iter().filter(|check| is_found(check.status)).collect();
    let worst = report.worst().filter(|check| check.status != Status::Pass);
    match worst {
        Some(check)
            if check.status == Status::Unchecked || (found.len() == 1 && check.cause.is_none()) =>
        {
            check.fault.message.lines().next().unwrap_or_default().into()
        }
        _ => {
            let names = found.iter().map(|check| check.cause.map_or(check.name, |c| c.name()));
            names.collect::<Vec<_>>().join(", ")
        }
    }
}
