//! Checks one program after another, with what they share: the JDK, and any reference.

use std::path::Path;

use anyhow::{Result, bail};

use super::absolute_path::name_absolute_path;
use super::finding::{Check, Fault, RUNS, Report, Status};
use super::like::any::Reference;
use super::like::setup::{reference_setup, student_setup};
use super::points::Scheme;
use super::{Exercise, Request, Task, tournament};
use crate::files::{Source, explain};
use crate::program::run::Run;
use crate::program::{DOES_NOT_COMPILE, Program, Setup, without_colour};
use crate::text::count;

pub struct Checker<'a> {
    request: &'a Request,
    /// For the students' programs.
    pub setup: &'a Setup,
    standard: Standard<'a>,
}

enum Standard<'a> {
    Sheet(Exercise),
    Reference(&'a Reference<'a>),
}

impl Checker<'_> {
    /// Lends the work a checker for about so many programs.
    pub fn lend<T>(
        request: &Request,
        programs: usize,
        work: impl FnOnce(&Checker) -> Result<T>,
    ) -> Result<T> {
        match &request.task {
            &Task::Exercise(exercise) => {
                let setup = &request.setup(programs)?;
                work(&Checker { request, setup, standard: Standard::Sheet(exercise) })
            }
            Task::Any(options) => {
                let theirs = reference_setup(options, request.plain_setup(programs)?);
                let setup = &student_setup(options, &theirs)?;
                let reference = Reference::new(options, &theirs);
                let outcome = std::thread::scope(|scope| {
                    scope.spawn(|| reference.open().is_ok());
                    work(&Checker { request, setup, standard: Standard::Reference(&reference) })
                });
                reference.open().and(outcome)
            }
        }
    }

    /// It has no parts, if it is that of a reference with no `[points]`.
    pub fn scheme(&self) -> Result<Scheme> {
        match self.standard {
            Standard::Sheet(exercise) => Ok(exercise.scheme()),
            Standard::Reference(reference) => reference.scheme(),
        }
    }

    /// It changes when the reference or its options do.
    pub fn rules(&self) -> Result<String> {
        match self.standard {
            Standard::Sheet(exercise) => Ok(exercise.name().into()),
            Standard::Reference(reference) => reference.rules(),
        }
    }

    pub fn check(&self, path: &Path) -> Result<Report> {
        if let Err(why) = path.metadata() {
            bail!("{}", explain(&why));
        }
        match self.standard {
            Standard::Sheet(exercise) => self.check_exercise(exercise, path),
            Standard::Reference(reference) => {
                let program = Program::from_sources(path, None, self.setup)?;
                let (checks, likeness) = reference.judge(&program, self.request.seed)?;
                Ok(Report { likeness: Some(likeness), ..report_of(path, &program, checks) })
            }
        }
    }

    fn check_exercise(&self, exercise: Exercise, path: &Path) -> Result<Report> {
        let (request, setup) = (self.request, self.setup);
        if request.is_saved_output(path) {
            let source = Source::open(path, request.encoding)?;
            let run = Run { output: without_colour(&source.text), ..Run::default() };
            let mut checks = tournament::judge(&[run]);
            checks.retain(|check| check.name != RUNS);
            let heading = format!("{}: a saved output", source.title());
            return Ok(Report { heading, checks, ..Report::blank(path) });
        }
        let command = &request.command;
        let (Some(first), Some(last)) = (command.first(), command.last()) else {
            return self.judge(exercise, path, &Program::from_sources(path, None, setup)?);
        };
        let report = self.judge(exercise, path, &Program::with_command(path, command, setup)?)?;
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
            None => exercise.check(program, self.request.seed)?,
        };
        name_absolute_path(&mut checks, program);
        Ok(report_of(path, program, checks))
    }
}

fn report_of(path: &Path, program: &Program, checks: Vec<Check>) -> Report {
    let ran = format!("ran {}", count(program.runs(), "time"));
    let mut heading = match program.broken {
        Some(_) => format!("{}: {DOES_NOT_COMPILE}", program.title),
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
    Report { heading, files, checks, ..Report::blank(path) }
}
