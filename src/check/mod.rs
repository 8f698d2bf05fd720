//! `algocade check`: runs students' programs, and says whether they are right and why not.
//!
//! An exercise's `classes` describes what its sheet prescribes, as models that the
//! [examiner](examiner::Examiner) plays. What a program prints is judged in stages:
//!
//! 1. `cases` makes inputs, and a [`Program`] runs on them.
//! 2. `read` finds the facts in whatever it printed.
//! 3. `judge` compares those with the game's own rules.
//! 4. A failing input is [shrunk](shrink), and `mistakes` looks for a cause that fits every run.
//!
//! Any other class is judged beside one that it should be [like].
//!
//! All give a [`Report`], which [`report`] prints and the arcade can [replay](FaultReplay).

mod absolute_path;
mod calls;
mod cause;
mod checker;
mod code;
mod dungeon;
mod escape;
mod exam;
mod examiner;
mod exercise;
pub mod export;
mod finding;
pub mod like;
pub mod points;
pub mod report;
mod sheet;
mod shrink;
mod tournament;
mod watch;
mod wildcards;
mod words;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, bail};

use indexmap::IndexSet;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

pub use self::checker::Checker;
pub use self::exercise::Exercise;
pub use self::finding::{Check, Fault, FaultReplay, Likeness, RUNS, Report, Status};
use self::like::setup::{reference_setup, student_setup};
use self::points::{Judged, Scheme};
use crate::files::Encoding;
use crate::program::confine::Permissions;
use crate::program::{Setup, Wanted, interrupt};

/// Used when there is no `--seed`, so that a student sees the same cases each time.
pub const USUAL_SEED: u64 = 1450;
/// Enough for "Press Enter to go on" after every hit of a tournament.
const ENTERS: usize = 500;

#[derive(Clone)]
pub enum Task {
    Exercise(Exercise),
    Any(Box<like::Options>),
}

impl Task {
    /// Such as `escape`, or the name of the reference's class.
    pub fn name(&self) -> String {
        match self {
            Self::Exercise(exercise) => exercise.name().into(),
            Self::Any(options) => options.name(),
        }
    }
}

#[derive(Clone)]
pub struct Request {
    pub task: Task,
    /// At least one.
    pub paths: Vec<PathBuf>,
    /// Empty for Java and Python.
    pub command: Vec<OsString>,
    pub main: Option<String>,
    /// Of Java sources and saved outputs.
    pub encoding: Encoding,
    pub timeout: Duration,
    /// How many processes run at once.
    pub jobs: usize,
    pub seed: u64,
    pub permissions: Permissions,
    pub is_output_only: bool,
}

/// A report for each path, and how points are given. It is an error only if no check could be
/// made at all.
pub fn run(request: &Request) -> Result<(Vec<Report>, Scheme)> {
    let paths: Vec<_> = request.paths.iter().flat_map(|path| wildcards::expand(path)).collect();
    let programs = paths.iter().filter(|path| !request.is_saved_output(path)).count();
    let (outcomes, scheme) = interrupt::held_back(|| {
        Checker::lend(request, programs, |checker| {
            Ok((each(&paths, request.jobs, checker)?, checker.scheme()?))
        })
    })??;

    if let Some(Err(why)) = outcomes.first().filter(|_| outcomes.iter().all(Result::is_err)) {
        bail!("cannot check {}: {why}", paths[0].display());
    }
    let report = |(outcome, path): (Result<Report>, &PathBuf)| match outcome {
        Ok(report) if report.likeness.is_some() && !scheme.parts.is_empty() => {
            let earned = scheme.score(&Judged::all(&report.checks)).points;
            Report { points: Some((earned, scheme.out_of())), ..report }
        }
        Ok(report) => report,
        Err(why) => request.unchecked(path, &why),
    };
    Ok((outcomes.into_iter().zip(&paths).map(report).collect(), scheme))
}

fn each(paths: &[PathBuf], jobs: usize, checker: &Checker) -> Result<Vec<Result<Report>>> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs).build()?;
    let progress = progress_bar(paths.len());
    let check = |path: &PathBuf| checker.check(path);
    // One at a time, so that an idle thread can always take the next.
    let checks = paths.par_iter().with_max_len(1).map(check).inspect(|_| progress.inc(1));
    let outcomes = pool.install(|| checks.collect());
    progress.finish_and_clear();
    Ok(outcomes)
}

/// It shows only on a terminal.
pub fn progress_bar(programs: usize) -> ProgressBar {
    let template = match programs {
        1 => "{spinner} Checking…",
        _ => "Checking {bar:40} {pos} of {len}",
    };
    let style = ProgressStyle::with_template(template).expect("it is a valid template");
    let bar = ProgressBar::new(programs as u64).with_style(style.progress_chars("━╸ "));
    bar.enable_steady_tick(Duration::from_millis(100));
    bar
}

impl Request {
    /// Those that these reports can have.
    pub fn checks(&self, reports: &[Report]) -> Vec<&'static str> {
        if let Task::Exercise(exercise) = self.task {
            return exercise.checks(self.command.is_empty() && !self.is_output_only);
        }
        let names = reports.iter().flat_map(|report| &report.checks).map(|check| check.name);
        [RUNS].into_iter().chain(names).collect::<IndexSet<_>>().into_iter().collect()
    }

    /// For the students' programs.
    pub fn setup(&self, programs: usize) -> Result<Setup> {
        let setup = self.plain_setup(programs)?;
        match &self.task {
            Task::Any(options) => student_setup(options, &reference_setup(options, setup)),
            &Task::Exercise(exercise) => Ok(Setup {
                wanted: exercise.wanted(!self.is_output_only, self.main.clone()),
                // To a word processor, an empty line would be one more operation.
                enters: if exercise == Exercise::Words { 0 } else { ENTERS },
                compiles_driver: programs == 1,
                ..setup
            }),
        }
    }

    fn plain_setup(&self, programs: usize) -> Result<Setup> {
        let confinement = self.permissions.confinement(programs)?;
        Ok(Setup {
            time: self.timeout,
            keeps_compiler: programs > self.jobs,
            ..Setup::new(Wanted::default(), self.encoding, confinement)
        })
    }

    fn is_saved_output(&self, path: &Path) -> bool {
        let is_text =
            path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("txt"));
        matches!(self.task, Task::Exercise(Exercise::Tournament)) && is_text && !path.is_dir()
    }

    /// The row of a path that could not be checked, when others could.
    fn unchecked(&self, path: &Path, why: &anyhow::Error) -> Report {
        let check =
            |&name: &&'static str| Check::unchecked(name, format!("Cannot be checked: {why}."));
        let checks = self.checks(&[]).iter().map(check).collect();
        Report { heading: "not checked".into(), checks, ..Report::blank(path) }
    }
}
