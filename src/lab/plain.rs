//! The Lab without a screen: a handout, or JSON.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::{Map, Value};

use super::catalogue::Algorithm;
use super::experiment::Experiment;
use super::runs::Run;
use crate::console::write_json;
use crate::lessons::Topic;
use crate::text::{grouped, safe, wrap};

const TEXT_WIDTH: usize = 76;

#[derive(Serialize)]
struct Report {
    topic: &'static str,
    numbers: Vec<i64>,
    find: Option<i64>,
    seed: Option<u64>,
    runs: Vec<RunReport>,
}

#[derive(Serialize)]
struct RunReport {
    algorithm: &'static str,
    #[serde(flatten)]
    facts: Map<String, Value>,
}

fn finished_runs(experiment: &Experiment, algorithms: &[Algorithm]) -> Vec<Box<dyn Run>> {
    let mut runs = experiment.start(algorithms);
    for run in &mut runs {
        run.finish();
    }
    runs
}

/// The seed, if anything depends on it.
fn seed_used(experiment: &Experiment) -> Option<u64> {
    (experiment.given.is_none() || experiment.topic == Topic::Shuffle).then_some(experiment.seed)
}

pub fn handout(
    experiment: &Experiment,
    algorithms: &[Algorithm],
    out: &mut impl Write,
) -> io::Result<()> {
    let runs = finished_runs(experiment, algorithms);
    let seed = seed_used(experiment).map(|seed| format!(", seed {seed}")).unwrap_or_default();
    writeln!(
        out,
        "Lab, {}: {}{seed}",
        experiment.topic.name(),
        safe(&experiment.describe(algorithms))
    )?;
    for run in &runs {
        let closing = run.closing();
        writeln!(out, "\n{}\n", closing.title)?;
        for line in run.handout() {
            writeln!(out, "{}", format!("  {line}").trim_end())?;
        }
        writeln!(out)?;
        for row in wrap(&closing.sentence, TEXT_WIDTH) {
            writeln!(out, "  {}", row.trim_end())?;
        }
    }
    if runs.len() > 1 {
        writeln!(out, "\nSide by side\n")?;
        for run in &runs {
            let counts = run.closing().counts;
            let cells: String = counts
                .iter()
                .map(|count| format!("{:>12} {:<11}", grouped(count.number), count.unit_name()))
                .collect();
            writeln!(out, "  {:<13}{}", run.algorithm().name(), cells.trim_end())?;
        }
    }
    Ok(())
}

pub fn json(
    experiment: &Experiment,
    algorithms: &[Algorithm],
    out: &mut impl Write,
) -> io::Result<()> {
    let report_on = |run: Box<dyn Run>| {
        let mut facts = run.facts();
        facts.insert("comparisons".into(), run.comparisons().into());
        for count in run.closing().counts {
            facts.insert(count.unit.many.into(), count.number.into());
        }
        RunReport { algorithm: run.algorithm().name(), facts }
    };
    let report = Report {
        topic: experiment.topic.name(),
        numbers: experiment.numbers(algorithms),
        find: (experiment.topic == Topic::Search).then(|| experiment.target()),
        seed: seed_used(experiment),
        runs: finished_runs(experiment, algorithms).into_iter().map(report_on).collect(),
    };
    write_json(&report, out)
}
