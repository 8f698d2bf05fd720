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
mod code;
mod dungeon;
mod escape;
mod exam;
mod examiner;
mod exercise;
pub mod export;
mod finding;
pub mod like;
pub mod report;
mod sheet;
mod shrink;
mod tournament;
mod wildcards;
mod words;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, bail};

use indexmap::IndexSet;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use self::absolute_path::name_absolute_path;
pub use self::exercise::Exercise;
use self::finding::RUNS;
pub use self::finding::{Check, Fault, FaultReplay, Likeness, Report, Status};
use self::like::any::Reference;
use self::like::setup::{reference_setup, student_setup};
use crate::files::{Encoding, Source, explain};
use crate::program::confine::Permissions;
use crate::program::run::Run;
use crate::program::{Program, Setup, Wanted, interrupt, without_colour};
use crate::text::count;

/// Used when there is no `--seed`, so that a student sees the same cases each time.
pub const USUAL_SEED: u64 = 1450;
/// Enough for "Press Enter to go on" after every hit of a tournament.
const ENTERS: usize = 500;

pub enum Task {
    Exercise(Exercise),
    Any(Box<like::Options>),
}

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

/// A report for each path. It is an error only if no check could be made at all.
pub fn run(request: &Request) -> Result<Vec<Report>> {
    let paths: Vec<_> = request.paths.iter().flat_map(|path| wildcards::expand(path)).collect();
    let programs = paths.iter().filter(|path| !request.is_saved_output(path)).count();
    let outcomes = interrupt::held_back(|| match &request.task {
        &Task::Exercise(exercise) => {
            let setup = request.setup(programs)?;
            each(&paths, request.jobs, |path| request.check(exercise, path, &setup))
        }
        Task::Any(options) => {
            let theirs = reference_setup(options, request.plain_setup(programs)?);
            let (setup, reference) =
                (student_setup(options, &theirs)?, Reference::new(options, &theirs));
            let outcomes = std::thread::scope(|scope| {
                scope.spawn(|| reference.open().is_ok());
                each(&paths, request.jobs, |path| {
                    let program = Program::from_sources(path, None, &setup)?;
                    let (checks, likeness) = reference.judge(&program, request.seed)?;
                    Ok(Report { likeness: Some(likeness), ..report_of(path, &program, checks) })
                })
            });
            reference.open().and(outcomes)
        }
    })??;

    if let Some(Err(why)) = outcomes.first().filter(|_| outcomes.iter().all(Result::is_err)) {
        bail!("cannot check {}: {why}", paths[0].display());
    }
    let report = |(outcome, path): (Result<Report>, &PathBuf)| {
        outcome.unwrap_or_else(|why| request.unchecked(path, &why))
    };
    Ok(outcomes.into_iter().zip(&paths).map(report).collect())
}

fn each(
    paths: &[PathBuf],
    jobs: usize,
    check: impl Fn(&Path) -> Result<Report> + Sync,
) -> Result<Vec<Result<Report>>> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs).build()?;
    let progress = progress_bar(paths.len());
    let check = |path: &PathBuf| match path.metadata() {
        Ok(_) => check(path),
        Err(why) => bail!("{}", explain(&why)),
    };
    // One at a time, so that an idle thread can always take the next.
    let checks = paths.par_iter().with_max_len(1).map(check).inspect(|_| progress.inc(1));
    let outcomes = pool.install(|| checks.collect());
    progress.finish_and_clear();
    Ok(outcomes)
}

/// It shows only on a terminal.
fn progress_bar(programs: usize) -> ProgressBar {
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

    fn check(&self, exercise: Exercise, path: &Path, setup: &Setup) -> Result<Report> {
        if self.is_saved_output(path) {
            let source = Source::open(path, self.encoding)?;
            let run = Run { output: without_colour(&source.text), ..Run::default() };
            let mut checks = tournament::judge(&[run]);
            checks.retain(|check| check.name != RUNS);
            let heading = format!("{}: a saved output", source.title());
            return Ok(Report { heading, checks, ..blank_report(path) });
        }
        let (Some(first), Some(last)) = (self.command.first(), self.command.last()) else {
            return self.judge(exercise, path, &Program::from_sources(path, None, setup)?);
        };
        let report =
            self.judge(exercise, path, &Program::with_command(path, &self.command, setup)?)?;
        // A Python file that is only the class `WordProcessor` prints nothing when it is run.
        let script = if path.is_dir() { path.join(last) } else { path.into() };
        if exercise == Exercise::Words
            && report.checks[1..].iter().all(|check| check.status == Status::Unchecked)
            && first.to_string_lossy().contains("python")
            && let Ok(program) = Program::from_sources(&script, Some(first), setup)
            && program.calls_classes()
        {
            return Ok(Report { source: script, ..self.judge(exercise, path, &program)? });
        }
        Ok(report)
    }

    fn judge(&self, exercise: Exercise, path: &Path, program: &Program) -> Result<Report> {
        let mut checks = match program.broken.as_ref().filter(|_| !program.calls_classes()) {
            Some(broken) => Check::only_runs(Fault::new(&broken.message), &exercise.checks(false)),
            None => exercise.check(program, self.seed)?,
        };
        name_absolute_path(&mut checks, program);
        Ok(report_of(path, program, checks))
    }

    /// The row of a path that could not be checked, when others could.
    fn unchecked(&self, path: &Path, why: &anyhow::Error) -> Report {
        let check =
            |&name: &&'static str| Check::unchecked(name, format!("Cannot be checked: {why}."));
        let checks = self.checks(&[]).iter().map(check).collect();
        Report { heading: "not checked".into(), checks, ..blank_report(path) }
    }
}

fn blank_report(path: &Path) -> Report {
    Report { path: path.display().to_string(), source: path.into(), ..Report::default() }
}

fn report_of(path: &Path, program: &Program, checks: Vec<Check>) -> Report {
    let ran = format!("ran {}", count(program.runs(), "time"));
    let mut heading = match program.broken {
        Some(_) => format!("{}: does not compile", program.title),
        None if program.is_java() => format!("{}: compiled, {ran}", program.title),
        None => format!("{}: {ran}", program.title),
    };
    if program.passed_over > 0 {
        let others = count(program.passed_over, "other program");
        heading += &format!(
            "\nNot checked: {others} in its subfolders. For a row each, name {}",
            path.join("*").display()
        );
    }
    let files = program.files.iter().map(|file| file.path.display().to_string()).collect();
    Report { heading, files, checks, ..blank_report(path) }
}
