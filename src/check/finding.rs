//! What a check finds. It is plain data, which every kind of report reads.

use super::cause::Cause;
use super::run::{Input, Run, Trouble};
use crate::text::cut;
use crate::{dungeon, escape, tournament, words};

/// How much of a program's own output a message quotes, in cells.
const LONGEST_QUOTE: usize = 100;
/// The check that every exercise begins with.
pub const RUNS: &str = "runs";

/// From best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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
}

impl Fault {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), ..Self::default() }
    }

    pub fn comparing(self, expected: impl ToString, got: impl ToString) -> Self {
        Self { expected: Some(expected.to_string()), got: Some(got.to_string()), ..self }
    }

    pub fn on(self, input: Input) -> Self {
        Self { input: Some(input).filter(|input| *input != Input::default()), ..self }
    }

    pub fn replayed(self, replay: FaultReplay) -> Self {
        Self { replay: Some(replay), ..self }
    }

    /// The fault of a run that crashed, hung or flooded. `given` says what input it had.
    pub fn of_trouble(run: &Run, given: &str) -> Option<Self> {
        let trouble = run.trouble.as_ref().filter(|&trouble| *trouble != Trouble::NotRun)?;
        let mut message = format!("It {trouble}.");
        let last_printed = run.last_line().map(|line| format!("last printed: {}", quoted(line)));
        let mut quotes = Vec::new();
        match trouble {
            Trouble::Crashed(crash) => {
                quotes.extend(crash.code.clone());
                if crash.is_missing_file() {
                    message += &format!(" {given}");
                } else if crash.is_out_of_input {
                    message += &format!(" It may be waiting for more input. {given}");
                    quotes.extend(last_printed);
                }
            }
            _ => {
                message += " Look for a loop that never ends, or a wait for input.";
                quotes.extend(last_printed);
            }
        }
        quotes.insert(0, message);
        Some(Self::new(quotes.join("\n")))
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
        Self::unchecked(name, format!("Not judged until `{failed}` passes."))
    }

    /// Left open, since this run's output does not have what was looked for.
    pub fn unread(name: &'static str, looked_for: &str, run: &Run) -> Self {
        let why = match (&run.trouble, &run.complaint, run.last_line()) {
            (Some(trouble), ..) => format!("Not judged: the program {trouble}."),
            (None, Some(complaint), _) => {
                format!("Looked for {looked_for}, and found none. It reported {complaint}.")
            }
            (None, None, Some(line)) => {
                format!("Looked for {looked_for}, and found none.\nlast printed: {}", quoted(line))
            }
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
        let others = names.iter().filter(|&&name| name != RUNS);
        let mut checks = vec![Self::fail(RUNS, fault)];
        checks.extend(others.map(|name| Self::waiting_for(name, RUNS)));
        checks
    }

    fn new(name: &'static str, status: Status, fault: Fault) -> Self {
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
#[derive(Clone, Debug)]
pub struct Report {
    /// As it was given.
    pub path: String,
    /// Such as `Main.java: compiled, ran 9 times`.
    pub heading: String,
    pub checks: Vec<Check>,
}

impl Report {
    pub fn verdict(&self) -> Status {
        self.worst().map_or(Status::Unchecked, |check| check.status)
    }

    /// The first check with the worst status.
    pub fn worst(&self) -> Option<&Check> {
        self.checks.iter().rev().max_by_key(|check| check.status)
    }

    /// The worst finding that the arcade can show.
    pub fn showable(&self) -> Option<&Check> {
        let checks = self.checks.iter().rev().filter(|check| check.fault.replay.is_some());
        checks.max_by_key(|check| check.status)
    }
}

fn quoted(line: &str) -> String {
    cut(&line.replace('\t', " "), LONGEST_QUOTE).into_owned()
}
