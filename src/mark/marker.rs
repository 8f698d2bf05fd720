//! Checks the students on threads of its own, so that the screen can fill meanwhile.

use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

use anyhow::{Context, Result};

use super::Job;
use super::class::Class;
use super::download::{Download, Starter, Unpacked};
use super::journal::Checked;
use crate::check::points::Judged;
use crate::check::report::checks_as_text;
use crate::check::{Check, Checker, FaultReplay, Report, Task};
use crate::program::run::CallReplay;
use crate::program::{SourceFile, interrupt};
use crate::trace::{Feed, Finding};

/// What the threads and the screen share.
pub struct Marking {
    pub job: Job,
    pub download: Download,
    starter: Starter,
    class: Mutex<Class>,
}

/// Dropping it stops the marking, and ends the students' programs.
pub struct Marker {
    pub marking: Arc<Marking>,
    thread: Option<JoinHandle<Result<()>>>,
}

impl Marker {
    /// Returns once all that the teacher has named is known to be usable.
    pub fn start(job: Job) -> Result<Self> {
        let (sender, receiver) = mpsc::channel();
        let thread = thread::spawn(move || mark(job, &sender));
        match receiver.recv() {
            Ok(marking) => Ok(Self { marking, thread: Some(thread) }),
            Err(_) => Err(joined(thread).expect_err("it has ended before it began")),
        }
    }

    pub fn is_busy(&self) -> bool {
        self.thread.as_ref().is_some_and(|thread| !thread.is_finished())
    }

    /// Waits for the last student.
    pub fn finish(&mut self) -> Result<()> {
        self.thread.take().map_or(Ok(()), joined)
    }
}

impl Drop for Marker {
    fn drop(&mut self) {
        if self.is_busy() {
            interrupt::stop();
        }
        // Those who were not marked have rows that say so.
        let _ = self.finish();
    }
}

pub fn joined<T>(thread: JoinHandle<T>) -> T {
    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

fn mark(job: Job, ready: &Sender<Arc<Marking>>) -> Result<()> {
    let download = Download::open(&job.download, &job.output)?;
    let request = job.request.clone();
    Checker::lend(&request, download.submissions.len(), |checker| {
        let mut scheme = checker.scheme()?;
        job.points.iter().try_for_each(|path| scheme.reweigh(path, request.encoding))?;
        scheme.require_points()?;
        let is_template = |file: &SourceFile| match request.task {
            Task::Exercise(exercise) => exercise.is_students_work(file),
            Task::Any(_) => false,
        };
        let starter = job.starter.as_ref().map(|it| Starter::open(it, &job.output, is_template));
        let starter = starter.transpose()?.unwrap_or_default();
        let settings = settings(&job, &starter, checker)?;
        let mut class = Class::open(&job, &download, scheme, settings)?;
        class.notes.extend(starter.notes.iter().cloned());

        let waiting = Mutex::new(class.waiting().collect::<Vec<_>>().into_iter());
        let marking = Arc::new(Marking { job, download, starter, class: class.into() });
        let _ = ready.send(Arc::clone(&marking));
        let next = || waiting.lock().unwrap_or_else(PoisonError::into_inner).next();
        let work = || {
            // On a pool of one thread, a student's runs take turns, and share one runtime.
            let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build()?;
            while let Some(row) = next() {
                let checked = pool.install(|| marking.check(row, checker));
                // What was cut off says nothing of the student.
                interrupt::check()?;
                let mut class = marking.class();
                let work = class.rows[row].work;
                class.record(row, Checked { work, settings, ..checked })?;
            }
            anyhow::Ok(())
        };
        thread::scope(|scope| {
            let workers: Vec<_> = (0..request.jobs).map(|_| scope.spawn(work)).collect();
            workers.into_iter().try_for_each(|worker| {
                worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            })
        })
    })
}

/// A fingerprint of all that a result depends on, beside the student's files.
fn settings(job: &Job, starter: &Starter, checker: &Checker) -> Result<u32> {
    let request = &job.request;
    let build = std::env::current_exe()?.metadata()?.len();
    let mut text = format!("{} {build} {}", env!("CARGO_PKG_VERSION"), starter.fingerprint);
    text += &format!("{:?}", (request.seed, request.timeout, request.encoding, &request.main));
    text += &format!("{:?}", (&request.permissions, checker.setup.javac()));
    text += &checker.rules()?;
    Ok(crc32fast::hash(text.as_bytes()))
}

impl Marking {
    pub fn class(&self) -> MutexGuard<'_, Class> {
        self.class.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// An error is about the student's own files.
    fn unpack(&self, row: usize, checker: &Checker) -> Result<Unpacked> {
        let mut work = self.download.unpack(row)?;
        work.require_code()?;
        self.starter.put_in(&mut work, checker.setup)?;
        Ok(work)
    }

    fn check(&self, row: usize, checker: &Checker) -> Checked {
        let refused = |why: &str| Some(format!("Not checked: {why}."));
        let work = match self.unpack(row, checker) {
            Ok(work) => work,
            Err(why) => {
                let refusal = refused(&why.to_string());
                let report = refusal.clone().unwrap_or_default();
                return Checked { refusal, report, ..Checked::default() };
            }
        };
        match checker.check(work.path()) {
            Ok(report) => Checked {
                checks: Judged::all(&report.checks),
                report: checks_as_text(&report.checks),
                has_trace: traceable(&report).is_some(),
                notes: work.notes,
                ..Checked::default()
            },
            Err(why) => {
                let why = why.to_string().replace(&*work.path().to_string_lossy(), "it");
                let refusal = refused(without_cure(&why));
                let may_quote_solution = matches!(self.job.request.task, Task::Any(_));
                let report = refusal.clone().filter(|_| !may_quote_solution).unwrap_or_default();
                Checked { refusal, report, ..Checked::default() }
            }
        }
    }

    /// Checks a student again, and records the calls of their worst fault. With it comes a title.
    pub fn trace(&self, row: usize) -> Result<(String, Feed, Finding)> {
        let request = &self.job.request;
        Checker::lend(request, 1, |checker| {
            let work = self.unpack(row, checker)?;
            let report = checker.check(work.path())?;
            let (check, calls) = traceable(&report).context("no call went wrong this time")?;
            let (feed, finding) = request.record(&report, check, calls)?;
            Ok((format!("{} · {}", self.class().rows[row].student.name, check.name), feed, finding))
        })
    }
}

/// A cure in brackets is for someone who checks their own program, unless it is for the computer.
fn without_cure(why: &str) -> &str {
    let is_for_all = ["JDK", "--encoding", "disk"].iter().any(|word| why.contains(word));
    let cured = why.rsplit_once(" (").filter(|_| why.ends_with(')') && !is_for_all);
    cured.map_or(why, |(fault, _)| fault)
}

fn traceable(report: &Report) -> Option<(&Check, &CallReplay)> {
    let with_calls = report.checks.iter().rev().filter_map(|check| match &check.fault.replay {
        Some(FaultReplay::Calls(calls)) => Some((check, calls)),
        _ => None,
    });
    with_calls.max_by_key(|(check, _)| check.status)
}
