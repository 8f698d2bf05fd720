//! Reports as JSON and as CSV.

use std::io::{self, Write};

use serde::Serialize;

use crate::check::{Check, Report, Status};
use crate::console::write_json;
use crate::program::run::Input;
use crate::text::safe;

#[derive(Serialize)]
struct Everything<'a> {
    game: &'static str,
    programs: Vec<Program<'a>>,
}

#[derive(Serialize)]
struct Program<'a> {
    path: &'a str,
    verdict: &'static str,
    files: &'a [String],
    #[serde(flatten)]
    likeness: Option<Pairs<'a>>,
    checks: Vec<Entry<'a>>,
}

#[derive(Serialize)]
struct Pairs<'a> {
    paired: &'a [String],
    left_out: Vec<&'a str>,
    points: Option<f64>,
    out_of: Option<f64>,
}

#[derive(Serialize)]
struct Entry<'a> {
    name: &'static str,
    status: &'static str,
    message: Option<&'a str>,
    cause: Option<&'static str>,
    method: Option<&'a str>,
    input: Option<String>,
    expected: Option<&'a str>,
    got: Option<&'a str>,
}

impl<'a> Entry<'a> {
    fn of(Check { name, status, cause, fault }: &'a Check) -> Self {
        Self {
            name,
            status: status.name(),
            message: Some(fault.message.as_str()).filter(|message| !message.is_empty()),
            cause: cause.map(|cause| cause.name),
            method: fault.method.as_deref(),
            input: fault.input.as_ref().map(as_text),
            expected: fault.expected.as_deref(),
            got: fault.got.as_deref(),
        }
    }
}

/// The code, the file, or what is typed. With both, an empty line stands between them.
fn as_text(input: &Input) -> String {
    match &input.file {
        None => input.code.clone() + &input.typed,
        Some(file) if input.typed.is_empty() => file.text.clone(),
        Some(file) => format!("{}\n\n{}", file.text, input.typed),
    }
}

pub fn json(game: &'static str, reports: &[Report], out: &mut impl Write) -> io::Result<()> {
    let programs = reports.iter().map(|report| Program {
        path: &report.path,
        verdict: report.verdict().name(),
        files: &report.files,
        likeness: report.likeness.as_ref().map(|likeness| Pairs {
            paired: &likeness.paired,
            left_out: likeness.left_out.iter().map(|(name, _)| name.as_str()).collect(),
            points: report.points.map(|points| points.0),
            out_of: report.points.map(|points| points.1),
        }),
        checks: report.checks.iter().map(Entry::of).collect(),
    });
    write_json(&Everything { game, programs: programs.collect() }, out)
}

pub fn csv(names: &[&str], reports: &[Report], out: &mut impl Write) -> io::Result<()> {
    let mut table = csv::Writer::from_writer(Vec::new());
    let has_points = reports.iter().any(|report| report.points.is_some());
    let points: &[_] = if has_points { &["points", "out_of"] } else { &[] };
    table.write_record([&["path", "verdict"], points, names, &["causes", "message"]].concat())?;
    for report in reports {
        let mut row = vec![as_cell(&report.path), report.verdict().name().into()];
        if has_points {
            let (earned, possible) = report.points.unzip();
            row.extend(
                [earned, possible].map(|points| points.map_or(String::new(), |n| n.to_string())),
            );
        }
        for name in names {
            row.push(report.status_of(name).map_or("", Status::name).into());
        }
        let causes = report.checks.iter().filter_map(|check| Some(check.cause?.name));
        row.push(causes.collect::<Vec<_>>().join(" "));
        let message = report.worst().map_or("", |check| &check.fault.message);
        row.push(as_cell(&message.replace('\n', " ")));
        table.write_record(row)?;
    }
    out.write_all(&for_a_spreadsheet(table)?)
}

pub fn for_a_spreadsheet(table: csv::Writer<Vec<u8>>) -> io::Result<Vec<u8>> {
    let bytes = table.into_inner().map_err(|why| why.into_error())?;
    // Without this mark, Excel reads accented names as another encoding.
    let mark = if bytes.is_ascii() { "" } else { "\u{FEFF}" };
    Ok([mark.as_bytes(), &bytes].concat())
}

/// A spreadsheet would run `=1+1` as a formula, but not after an apostrophe.
pub fn as_cell(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']);
    format!("{}{}", if is_formula { "'" } else { "" }, safe(text))
}
