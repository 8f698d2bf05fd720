//! Runs the program on a thread of its own, so that the screen can open while it is recorded.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard};
use std::thread::JoinHandle;
use std::time::Duration;

use anyhow::{Result, bail};

use super::ending::{Ending, LONGEST_RUN};
use super::flaws;
use super::recording::Recording;
use super::source::Source;
use crate::program::protocol::Request;
use crate::program::record::{Heard, Outcome};
use crate::program::{Program, Setup};
use crate::shapes::Evidence;

const POLL: Duration = Duration::from_millis(2);
/// What the screen calls the file of a check's calls.
const CALLS_FILE: &str = "the check's calls";

/// What is to be traced.
pub struct Subject {
    pub path: PathBuf,
    pub setup: Setup,
    /// Its stdin.
    pub typed: String,
    /// The only method to record, or else empty.
    pub within: String,
    /// In the place of its `main`, these requests, which stand on the lines of this code.
    pub calls: Option<(Vec<Request>, String)>,
}

/// The program is ended when this is dropped.
pub struct Feed {
    shared: Arc<Shared>,
    thread: Option<JoinHandle<Result<()>>>,
}

#[derive(Default)]
struct Shared {
    recording: RwLock<Recording>,
    is_dropped: AtomicBool,
}

impl Shared {
    fn change<T>(&self, change: impl FnOnce(&mut Recording) -> T) -> T {
        change(&mut self.recording.write().unwrap_or_else(PoisonError::into_inner))
    }

    fn read(&self) -> RwLockReadGuard<'_, Recording> {
        self.recording.read().unwrap_or_else(PoisonError::into_inner)
    }

    fn is_wanted(&self) -> bool {
        !self.is_dropped.load(Ordering::Relaxed)
    }
}

impl Feed {
    /// Returns once there is a first step. It is an error if there will be none.
    pub fn start(subject: Subject) -> Result<Self> {
        let shared = Arc::<Shared>::default();
        let theirs = Arc::clone(&shared);
        let thread = Some(std::thread::spawn(move || record(&subject, &theirs)));
        let mut feed = Self { shared, thread };
        while feed.read().steps.is_empty() {
            if !feed.is_busy() {
                feed.finish()?;
            }
            std::thread::sleep(POLL);
        }
        Ok(feed)
    }

    #[cfg(test)]
    pub(super) fn of(mut recording: Recording) -> Self {
        recording.flaws = Some(flaws::find(&recording, || true));
        let shared = Shared { recording: recording.into(), ..Shared::default() };
        Self { shared: shared.into(), thread: None }
    }

    pub(super) fn read(&self) -> RwLockReadGuard<'_, Recording> {
        self.shared.read()
    }

    pub fn is_busy(&self) -> bool {
        self.thread.as_ref().is_some_and(|thread| !thread.is_finished())
    }

    /// Waits for the whole recording.
    pub fn finish(&mut self) -> Result<()> {
        let joined = self.thread.take().map(JoinHandle::join);
        joined
            .map_or(Ok(()), |ended| ended.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    }
}

impl Drop for Feed {
    fn drop(&mut self) {
        self.shared.is_dropped.store(true, Ordering::Relaxed);
        // Only then is its scratch folder gone. Nobody is left to hear of an error.
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

fn record(subject: &Subject, shared: &Shared) -> Result<()> {
    let program = Program::from_sources(&subject.path, None, &subject.setup)?;
    let (requests, code) = match (&subject.calls, &program.broken) {
        (Some(calls), _) => calls.clone(),
        (None, Some(broken)) => bail!("{}", broken.message),
        (None, None) => (vec![program.main_request()?], String::new()),
    };
    let read = |key: &str| match program.source_named(key) {
        Some(file) => {
            Source::new(key, &file.path.display().to_string(), &file.text, program.is_java())
        }
        None if key.is_empty() => Source::new(key, CALLS_FILE, &code, program.is_java()),
        None => Source::new(key, key, "", program.is_java()),
    };
    if program.is_java() {
        shared.change(|recording| *recording = Recording::new(Evidence::of_java(&program.classes)));
    }

    let listen = |heard: Vec<Heard>| {
        // The screen gets its turn between any two steps.
        let add = |heard| {
            shared.change(|recording| {
                match heard {
                    Heard::Printed(text) => recording.output += &text,
                    Heard::Step(step) => recording.add(step, read),
                }
                recording.limit_reached().is_none()
            })
        };
        heard.into_iter().all(add) && shared.is_wanted()
    };
    let outcome = program.record(&subject.typed, &subject.within, &requests, LONGEST_RUN, listen);
    let outcome = match outcome {
        Err(why) if !shared.read().steps.is_empty() => Outcome::failed(&why),
        outcome => outcome?,
    };
    shared.change(|recording| {
        let is_empty = recording.steps.is_empty();
        let ending = Ending::new(outcome, recording, read)?;
        if is_empty {
            recording.steps.clear();
            bail!("{}", why_no_steps(subject, &ending));
        }
        recording.evidence.has_hung = matches!(ending, Ending::Limit(_));
        recording.ending = Some(ending);
        Ok(())
    })?;
    drop(program);
    let found = flaws::find(&shared.read(), || shared.is_wanted());
    shared.change(|recording| recording.flaws = Some(found));
    Ok(())
}

fn why_no_steps(subject: &Subject, ending: &Ending) -> String {
    let why = match subject.within.as_str() {
        "" => "it ran no line of its own".into(),
        name => format!("it never called a method `{name}` (check the name after --in)"),
    };
    if let Ending::Exit = ending { why } else { format!("{why}\n{}", ending.sentence()) }
}
