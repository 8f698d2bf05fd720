//! `algocade check`: runs students' programs, and says whether they are right and why not.
//!
//! Each exercise goes through the same stages:
//!
//! 1. `cases` makes inputs, and a [`Program`] runs on them.
//! 2. `read` finds the facts in whatever it printed.
//! 3. `judge` compares those with the game's own rules.
//! 4. A failing input is [shrunk](shrink), and `mistakes` looks for a cause that explains every run.
//!
//! That gives a [`Report`], which [`report`] prints and the arcade can [`FaultReplay`].

mod cause;
mod dungeon;
mod escape;
pub mod export;
mod finding;
mod program;
pub mod report;
mod run;
mod shrink;
mod tournament;
mod wildcards;
mod words;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, bail};
use clap::ValueEnum;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

pub use self::finding::{Check, FaultReplay, Report, Status};
use self::finding::{Fault, RUNS};
use self::program::{Built, Entry, Interrupt, Jdk, Limits, Program, without_colour};
use self::run::Run;
use crate::files::{Source, explain};
use crate::text::count;

/// Used when there is no `--seed`, so that a student sees the same cases each time.
pub const USUAL_SEED: u64 = 1450;
/// Enough for "Press Enter to go on" after every hit of a tournament.
const ENTERS: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Exercise {
    Escape,
    Words,
    Tournament,
    Dungeon,
}

impl Exercise {
    pub fn name(self) -> &'static str {
        match self {
            Self::Escape => "escape",
            Self::Words => "words",
            Self::Tournament => "tournament",
            Self::Dungeon => "dungeon",
        }
    }

    /// The names of its checks, in the order of a report.
    fn checks(self) -> &'static [&'static str] {
        match self {
            Self::Escape => &escape::CHECKS,
            Self::Words => &words::CHECKS,
            Self::Tournament => &tournament::CHECKS,
            Self::Dungeon => &dungeon::CHECKS,
        }
    }

    fn entry(self) -> Entry {
        match self {
            Self::Escape => Entry::Main { signs: &[escape::cases::FILE] },
            Self::Words => Entry::Class { name: "WordProcessor", driver: words::DRIVER },
            Self::Tournament => Entry::Main { signs: &["damage", "consolation"] },
            Self::Dungeon => Entry::Main { signs: &["dungeon", "monster"] },
        }
    }
}

pub struct Request {
    pub exercise: Exercise,
    /// At least one.
    pub paths: Vec<PathBuf>,
    /// Empty for Java.
    pub command: Vec<OsString>,
    pub main: Option<String>,
    pub timeout: Duration,
    /// How many processes run at once.
    pub jobs: usize,
    pub seed: u64,
}

/// A report for each path. It is an error only if no check could be made at all.
pub fn run(request: &Request) -> Result<Vec<Report>> {
    let paths: Vec<_> = request.paths.iter().flat_map(|path| wildcards::expand(path)).collect();
    let needs_java = |path: &PathBuf| path.exists() && !request.is_saved_output(path);
    let needs_java = request.command.is_empty() && paths.iter().any(needs_java);
    let jdk = needs_java.then(Jdk::find).transpose()?;
    let pool = rayon::ThreadPoolBuilder::new().num_threads(request.jobs).build()?;
    let interrupt = Interrupt::watch()?;
    // To a word processor, an empty line would be one more operation.
    let enters = if request.exercise == Exercise::Words { 0 } else { ENTERS };
    let limits = Limits { time: request.timeout, enters, interrupt: &interrupt };

    let progress = progress_bar(paths.len());
    let outcomes: Vec<Result<Report>> = pool.install(|| {
        let check = |path: &PathBuf| request.check(path, jdk.as_ref(), limits);
        // One at a time, so that an idle thread can always take the next.
        paths.par_iter().with_max_len(1).map(check).inspect(|_| progress.inc(1)).collect()
    });
    progress.finish_and_clear();
    interrupt.obey()?;

    if let Some(Err(why)) = outcomes.first().filter(|_| outcomes.iter().all(Result::is_err)) {
        bail!("cannot check {}: {why}", paths[0].display());
    }
    let report = |(outcome, path): (Result<Report>, &PathBuf)| {
        outcome.unwrap_or_else(|why| request.unchecked(path, &why))
    };
    Ok(outcomes.into_iter().zip(&paths).map(report).collect())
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
    fn is_saved_output(&self, path: &Path) -> bool {
        let is_text =
            path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("txt"));
        self.exercise == Exercise::Tournament && is_text && !path.is_dir()
    }

    fn check(&self, path: &Path, jdk: Option<&Jdk>, limits: Limits) -> Result<Report> {
        let report = |heading, checks| Report { path: path.display().to_string(), heading, checks };
        if let Err(why) = path.metadata() {
            bail!("{}", explain(&why));
        }
        if self.is_saved_output(path) {
            let source = Source::open(path, crate::files::UTF_8)?;
            let mut checks = tournament::judge(&[Run {
                output: without_colour(&source.text),
                ..Run::default()
            }]);
            checks.retain(|check| check.name != RUNS);
            return Ok(report(format!("{}: a saved output", source.title()), checks));
        }

        let program = match jdk {
            None => Program::command(path, &self.command, limits)?,
            Some(jdk) => {
                match Program::java(path, self.exercise.entry(), self.main.as_deref(), jdk, limits)?
                {
                    Built::Ready(program) => program,
                    Built::Broken { title, errors } => {
                        let fault = Fault::new(format!("It does not compile.\n{}", errors.0));
                        let checks = Check::only_runs(fault, self.exercise.checks());
                        return Ok(report(format!("{title}: does not compile"), checks));
                    }
                }
            }
        };
        let checks = match self.exercise {
            Exercise::Escape => escape::check(&program, self.seed)?,
            Exercise::Words => words::check(&program, program.is_java(), self.seed)?,
            Exercise::Tournament => tournament::check(&program)?,
            Exercise::Dungeon => dungeon::check(&program, self.seed)?,
        };
        let compiled = if program.is_java() { "compiled, " } else { "" };
        let mut heading =
            format!("{}: {compiled}ran {}", program.title, count(program.runs(), "time"));
        if program.passed_over > 0 {
            let others = count(program.passed_over, "other program");
            heading += &format!(
                "\nNot checked: {others} in its subfolders. For a row each, name {}",
                path.join("*").display()
            );
        }
        Ok(report(heading, checks))
    }

    /// The row of a path that could not be checked, when others could.
    fn unchecked(&self, path: &Path, why: &anyhow::Error) -> Report {
        let check =
            |&name: &&'static str| Check::unchecked(name, format!("Cannot be checked: {why}."));
        Report {
            path: path.display().to_string(),
            heading: "not checked".into(),
            checks: self.exercise.checks().iter().map(check).collect(),
        }
    }
}
