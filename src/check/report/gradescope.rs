//! One program's report as Gradescope's `results.json`.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::checks_as_text;
use crate::check::points::{Award, Judged, Part, Scheme, Score};
use crate::check::{Check, Report, Status};
use crate::console::write_json;

/// Gradescope needs a score, so one that is in doubt comes with this.
const NOT_FINAL: &str = "This is not your final mark: a teacher has to look at your work.";

pub fn gradescope(report: &Report, scheme: &Scheme, out: &mut impl Write) -> io::Result<()> {
    let Score { awards, points, doubt } = scheme.score(&Judged::all(&report.checks));
    let tests = tests(&report.checks, scheme, &awards);
    let output = doubt.map_or(String::new(), |doubt| format!("{NOT_FINAL}\n{doubt}"));
    // In the usual format, a program's own words would be read as HTML.
    let results = json!({
        "score": points, "output": output, "output_format": "text", "tests": tests,
    });
    write_json(&results, out)
}

/// One for each part, and one without points for each other check.
fn tests(checks: &[Check], scheme: &Scheme, awards: &[Award]) -> Vec<Value> {
    let test = |part: &Part, points: f64| {
        let own: Vec<_> =
            checks.iter().filter(|check| part.checks.contains(&check.name)).cloned().collect();
        let has_passed = points == part.points
            && (points > 0.0 || own.iter().all(|check| check.status <= Status::Warn));
        json!({
            "name": part.name,
            "score": points,
            "max_score": part.points,
            "status": if has_passed { "passed" } else { "failed" },
            "output": checks_as_text(&own),
            "visibility": "visible",
        })
    };
    let is_apart = |check: &&Check| scheme.parts.iter().all(|it| !it.checks.contains(&check.name));
    let apart = checks.iter().filter(is_apart);
    let apart =
        apart.map(|it| test(&Part { name: it.name, points: 0.0, checks: vec![it.name] }, 0.0));
    let parts = scheme.parts.iter().zip(awards);
    apart.chain(parts.map(|(part, &award)| test(part, part.earned(award)))).collect()
}
