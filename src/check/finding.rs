//! What a check finds. It is plain data, which every kind of report reads.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::cause::Cause;
use crate::program::run::{CallLog, CallReplay, Input, Run, Trouble, excerpt, last_line};
use crate::shapes::Structure;
use crate::{dungeon, escape, tournament, words};

/// How much of a program's own output a message quotes, in cells.
const LONGEST_QUOTE: usize = 100;
/// The check that every exercise begins with.
pub const RUNS: &str = "runs";

/// From best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Pass,
    Warn,
    Unchecked,
    Fail,
}

impl Status {
    pub fn name(self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::Warn => "warn",
            Self::Unchecked => "unchecked",
            Self::Fail => "fail",
        }
    }
}

/// What the arcade is to show of a fault.
#[derive(Clone, Debug)]
pub enum FaultReplay {
    /// A fault in a class is traced in the student's own code. Only a whole program's, of which
    /// we know no more than it printed, is shown in our game.
    Calls(CallReplay),
    Escape(escape::EscapeReplay),
    Words(words::WordsReplay),
    Tournament(tournament::TournamentReplay),
    Dungeon(dungeon::DungeonReplay),
}

/// One way in which one run went wrong.
#[derive(Clone, Debug, Default)]
pub struct Fault {
    /// Lines after the first are quotations, and are never wrapped.
    pub message: String,
    pub expected: Option<String>,
    pub got: Option<String>,
    pub input: Option<Input>,
    pub replay: Option<FaultReplay>,
    /// The right value and the program's at the replay's step, if that comes before the result.
    pub at_step: Option<(String, String)>,
    /// What the last of its calls should have left.
    pub right: Option<Box<Structure>>,
    /// Such as `PriorityQueue.peek`.
    pub method: Option<String>,
    /// The class or method that has to be written before this can be judged.
    pub unwritten: Option<String>,
    /// Its code as the body of a unit test.
    pub test: Option<String>,
    /// It only follows from another check's failure.
    pub follows: bool,
    /// It follows, and gives way to any other result of its check.
    pub is_waiting: bool,
    /// Another check that may have failed by the same mistake.
    pub akin: Option<&'static str>,
    /// How much of its part's points it earns, if that is neither all nor nothing.
    pub share: Option<f64>,
    /// It is slow to repeat.
    pub was_stopped: bool,
}

impl Fault {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), ..Self::default() }
    }

    /// Adds lines below the message.
    pub fn quoting(mut self, quotes: impl IntoIterator<Item = impl Display>) -> Self {
        self.message.extend(quotes.into_iter().map(|quote| format!("\n{quote}")));
        self
    }

    pub fn comparing(self, expected: impl ToString, got: impl ToString) -> Self {
        Self { expected: Some(expected.to_string()), got: Some(got.to_string()), ..self }
    }

    pub fn on(self, input: Input) -> Self {
        Self { input: Some(input).filter(|input| *input != Input::default()), ..self }
    }

    /// With the calls that led to it as its input.
    pub fn after(self, calls: &CallLog) -> Self {
        let input = Some(Input { code: calls.code.clone(), ..Input::default() });
        let replay = Some(FaultReplay::Calls(calls.replay.clone()));
        Self { input, replay, method: Some(calls.method.clone()), ..self }
    }

    /// With what the run was given as its input: this, unless it was calls.
    pub fn in_run(self, run: &Run, input: Input) -> Self {
        match &run.calls {
            Some(calls) => self.after(calls),
            None => self.on(input),
        }
    }

    pub fn is_from_calls(&self) -> bool {
        self.input.as_ref().is_some_and(|input| !input.code.is_empty())
    }

    pub fn replayed(self, replay: FaultReplay) -> Self {
        if self.is_from_calls() { self } else { Self { replay: Some(replay), ..self } }
    }

    pub fn instead_of(self, right: Structure) -> Self {
        Self { right: Some(right.into()), ..self }
    }

    /// The fault of a run that crashed, hung or flooded. `given` says what input it had.
    pub fn of_trouble(run: &Run, given: &str) -> Option<Self> {
        let trouble = run.trouble.as_ref()?;
        let stopped = |advice| {
            let fault = Self::new(format!("It {trouble}.{advice}")).quoting(last_printed(run));
            Some(Self { was_stopped: run.was_stopped(), ..fault })
        };
        let crash = match trouble {
            Trouble::NotRun(_) => return None,
            Trouble::Wrong(sentence) => return Some(Self::new(sentence)),
            Trouble::Exited | Trouble::Excessive(_) => return stopped(""),
            Trouble::Hung(_) => {
                return stopped(" Look for a loop that never ends, or a wait for input.");
            }
            Trouble::Flooded => return stopped(" Look for a loop that prints and never ends."),
            Trouble::Crashed(crash) => crash,
        };
        let (advice, printed) = if crash.is_missing_file() {
            (format!(" {given}"), None)
        } else if crash.is_out_of_input {
            (format!(" It may be waiting for more input. {given}"), last_printed(run))
        } else {
            (String::new(), None)
        };
        Some(Self::new(format!("It {trouble}.{advice}")).quoting(&crash.code).quoting(printed))
    }
}

#[derive(Clone, Debug)]
pub struct Check {
    pub name: &'static str,
    pub status: Status,
    pub cause: Option<Cause>,
    /// Of a pass, only the message is filled in, and only if there is something to remark on.
    pub fault: Fault,
}

impl Check {
    pub fn pass(name: &'static str) -> Self {
        Self::new(name, Status::Pass, Fault::default())
    }

    pub fn pass_with(name: &'static str, remark: impl Into<String>) -> Self {
        Self::new(name, Status::Pass, Fault::new(remark))
    }

    pub fn warn(name: &'static str, fault: Fault) -> Self {
        Self::new(name, Status::Warn, fault)
    }

    pub fn fail(name: &'static str, fault: Fault) -> Self {
        Self::new(name, Status::Fail, fault)
    }

    pub fn unchecked(name: &'static str, why: impl Into<String>) -> Self {
        Self::new(name, Status::Unchecked, Fault::new(why))
    }

    /// Left open, since what it would find follows from another check's failure.
    pub fn waiting_for(name: &'static str, failed: &str) -> Self {
        let why = Fault::new(format!("Not judged until `{failed}` passes."));
        Self::new(name, Status::Unchecked, Fault { follows: true, is_waiting: true, ..why })
    }

    pub fn unwritten(name: &'static str, what: &str) -> Self {
        let why = Fault::new(format!("There is no `{what}` yet."));
        Self::new(name, Status::Unchecked, Fault { unwritten: Some(what.into()), ..why })
    }

    /// With a further sentence in its message.
    pub fn adding(mut self, sentence: &str) -> Self {
        let message = &mut self.fault.message;
        message.insert_str(message.find('\n').unwrap_or(message.len()), &format!(" {sentence}"));
        self
    }

    /// Left open, since this run's output does not have what was looked for.
    pub fn unread(name: &'static str, looked_for: &str, run: &Run) -> Self {
        let why = match (&run.trouble, &run.complaint, last_printed(run)) {
            (Some(Trouble::NotRun(why) | Trouble::Wrong(why)), ..) => why.clone(),
            (Some(trouble), ..) => format!("Not judged: the program {trouble}."),
            (None, Some(complaint), _) => {
                format!("Looked for {looked_for}, and found none. It reported {complaint}.")
            }
            (None, None, Some(line)) => format!("Looked for {looked_for}, and found none.\n{line}"),
            (None, None, None) => format!("Looked for {looked_for}, but it printed nothing."),
        };
        Self::unchecked(name, why)
    }

    /// `runs`, for a program that neither crashed nor hung in these runs.
    pub fn ran<'a>(mut runs: impl Iterator<Item = &'a Run>) -> Self {
        match runs.find_map(|run| run.exit_code) {
            Some(code) => {
                let message = format!("It ends with exit code {code}, which means failure. Use 0.");
                Self::warn(RUNS, Fault::new(message).comparing(0, code))
            }
            None => Self::pass(RUNS),
        }
    }

    /// A report in which nothing could be judged, because the program does not run.
    pub fn only_runs(fault: Fault, names: &[&'static str]) -> Vec<Self> {
        let mut checks = vec![Self::fail(RUNS, fault)];
        checks.extend(names[1..].iter().map(|name| Self::waiting_for(name, RUNS)));
        checks
    }

    pub fn new(name: &'static str, status: Status, fault: Fault) -> Self {
        Self { name, status, cause: None, fault }
    }

    pub fn because(self, cause: Option<Cause>) -> Self {
        Self { cause, ..self }
    }

    pub fn has_failed(&self) -> bool {
        self.status == Status::Fail
    }

    /// One mistake fails one check: after an earlier failure that could explain it, this one waits.
    pub fn unless_after(self, earlier: &[&Self]) -> Self {
        match earlier.iter().find(|check| check.has_failed()) {
            Some(failed) if self.status != Status::Pass => {
                Self::waiting_for(self.name, failed.name)
            }
            _ => self,
        }
    }
}

/// All that was found about one PATH.
#[derive(Clone, Debug, Default)]
pub struct Report {
    /// As it was given.
    pub path: String,
    /// The file or folder that the program was found from.
    pub source: PathBuf,
    /// Such as `Main.java: compiled, ran 9 times`.
    pub heading: String,
    /// The sources that were used.
    pub files: Vec<String>,
    pub checks: Vec<Check>,
    pub likeness: Option<Likeness>,
    /// Earned and possible, if an exercise file gives points.
    pub points: Option<(f64, f64)>,
}

/// What only `check any` has to say.
#[derive(Clone, Debug, Default)]
pub struct Likeness {
    /// The student's. It is empty if that does not compile.
    pub class: String,
    pub like: String,
    /// Such as `size`, or `enqueue=offer`.
    pub paired: Vec<String>,
    /// Each method's name, and why.
    pub left_out: Vec<(String, &'static str)>,
    /// Options that may pair more.
    pub hint: String,
    /// The line by which a test gets at the class.
    pub import: String,
}

impl Report {
    pub(super) fn blank(path: &Path) -> Self {
        Self { path: path.display().to_string(), source: path.into(), ..Self::default() }
    }

    pub fn verdict(&self) -> Status {
        self.worst().map_or(Status::Pass, |check| check.status)
    }

    pub fn status_of(&self, name: &str) -> Option<Status> {
        self.checks.iter().find(|check| check.name == name).map(|check| check.status)
    }

    /// The first check with the worst status, unless all have passed.
    pub fn worst(&self) -> Option<&Check> {
        let checks = self.checks.iter().rev().filter(|check| check.status != Status::Pass);
        checks.max_by_key(|check| check.status)
    }

    /// The worst finding that the arcade can show.
    pub fn showable(&self) -> Option<&Check> {
        let checks = self.checks.iter().rev().filter(|check| check.fault.replay.is_some());
        checks.max_by_key(|check| check.status)
    }
}

fn last_printed(run: &Run) -> Option<String> {
    Some(format!("last printed: {}", excerpt(last_line(&run.output)?, LONGEST_QUOTE)))
}
