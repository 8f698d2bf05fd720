//! One program's report as Gradescope's `results.json`.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::checks_as_text;
use crate::check::points::{Award, Judged, Scheme, Score};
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

/// One for each part, after one without points for each other check that has something to say.
fn tests(checks: &[Check], scheme: &Scheme, awards: &[Award]) -> Vec<Value> {
    let test = |name: &str, own: &[Check], (points, most): (f64, f64)| {
        let has_passed =
            points == most && (most > 0.0 || own.iter().all(|it| it.status <= Status::Warn));
        json!({
            "name": name,
            "score": points,
            "max_score": most,
            "status": if has_passed { "passed" } else { "failed" },
            "output": checks_as_text(own),
            "visibility": "visible",
        })
    };
    let judged = Judged::all(checks);
    let mut tests = Vec::new();
    for (check, judged) in checks.iter().zip(&judged) {
        let is_apart = !scheme.parts.iter().any(|part| scheme.charges(part, judged));
        if is_apart && check.status != Status::Pass && !judged.follows {
            tests.push(test(check.name, std::slice::from_ref(check), (0.0, 0.0)));
        }
    }
    for (part, &award) in scheme.parts.iter().zip(awards) {
        let own = checks.iter().zip(&judged).filter(|(_, judged)| scheme.charges(part, judged));
        let own: Vec<_> = own.map(|(check, _)| check.clone()).collect();
        tests.push(test(part.name, &own, (part.earned(award), part.points)));
    }
    tests
}
