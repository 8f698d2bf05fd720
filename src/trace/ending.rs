//! How a recording ended, in plain words.

use std::sync::LazyLock;
use std::time::Duration;

use anyhow::{Result, ensure};
use regex_lite::Regex;

use super::recording::{MOST_MEGABYTES, MOST_STEPS, Recording};
use super::source::Source;
use crate::program::classes::simple_name;
use crate::program::protocol::{Event, Thrown};
use crate::program::record::Outcome;
use crate::program::run::{OUTPUT_LIMIT_MB, Trouble, excerpt};
use crate::text::{grouped, pattern};

pub const LONGEST_RUN: Duration = Duration::from_secs(10);
const LONGEST_MESSAGE: usize = 120;
const NOT_PYTHON: [&str; 3] = ["SyntaxError", "IndentationError", "TabError"];
/// Part of an exception's name, and what it means.
const MEANINGS: [(&[&str], &str); 10] = [
    (&["IndexOutOfBounds", "IndexError"], "This line uses an index that is not there"),
    (&["StackOverflow", "RecursionError"], "The calls go deeper and deeper, and never come back"),
    (&["ArithmeticException", "ZeroDivision"], "This line divides by zero"),
    (&["ClassCast"], "This line takes an object for one of another class"),
    (&["NumberFormat", "InputMismatch"], "This line expects a number, and gets other text"),
    (&["ConcurrentModification"], "The collection was changed while a loop went through it"),
    (&["KeyError"], "This line looks up a key that is not there"),
    (&["NameError", "UnboundLocal"], "This line uses a name that has no value yet"),
    (&["FileNotFound", "NoSuchFile"], "This line opens a file that is not in the program's folder"),
    (&["OutOfMemory", "MemoryError"], "The program has run out of memory"),
];

/// Java says so from version 14 on.
static NULL_IN_JAVA: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"because (the return value of )?"(.+)" is null"#));

pub enum Ending {
    Exit,
    Crash(Crash),
    Limit(Limit),
}

pub struct Crash {
    /// The exception and its message.
    pub what: String,
    meaning: Option<&'static str>,
    pub is_of_null: bool,
    /// What was null, if the exception says.
    pub null: Option<String>,
}

#[derive(Clone, Copy)]
pub enum Limit {
    Steps,
    Time,
    Memory,
    Output,
}

impl Ending {
    /// A crash gets a last step on its line. It is an error if Python could not even start.
    pub fn new(
        outcome: Outcome,
        recording: &mut Recording,
        read: impl Fn(&str) -> Source,
    ) -> Result<Self> {
        let (chain, is_out_of_input) = match outcome {
            Outcome::Exit => return Ok(Self::Exit),
            Outcome::Dismissed => {
                return Ok(recording.limit_reached().map_or(Self::Exit, Self::Limit));
            }
            Outcome::Trouble(Trouble::Hung(_)) => return Ok(Self::Limit(Limit::Time)),
            Outcome::Trouble(Trouble::Flooded) => return Ok(Self::Limit(Limit::Output)),
            Outcome::Trouble(Trouble::Excessive(_)) => return Ok(Self::Limit(Limit::Memory)),
            Outcome::Trouble(other) => {
                let what = other.to_string();
                return Ok(Self::Crash(Crash {
                    what,
                    meaning: None,
                    is_of_null: false,
                    null: None,
                }));
            }
            Outcome::Crash(chain, is_out_of_input) => (chain, is_out_of_input),
        };
        // Of the causes, the last is what went wrong first.
        let thrown = chain.iter().rfind(|thrown| !thrown.frames.is_empty()).unwrap_or(&chain[0]);
        let crash = Crash::new(thrown, is_out_of_input);
        let is_unreadable = recording.steps.is_empty() && NOT_PYTHON.contains(&&*thrown.class);
        ensure!(!is_unreadable, "It does not compile.\n{}", crash.what);

        let is_at = |(name, line): &(String, i64), step: usize| {
            let place = recording.place_of(step);
            place.line as i64 == *line && recording.sources[place.file].is_called(name)
        };
        // A call that is one too many never gets to its first line.
        let is_there = recording.steps.len().checked_sub(1).is_some_and(|last| {
            recording.steps[last].event == Event::Thrown
                && thrown.frames.iter().take(2).any(|frame| is_at(frame, last))
        });
        if let Some((name, line)) = thrown.frames.first().filter(|_| !is_there) {
            let known = recording.sources.iter().position(|source| source.is_called(name));
            let file = known.unwrap_or_else(|| recording.source_named(name, read));
            recording.end_at(file, (*line).max(1) as usize);
        }
        Ok(Self::Crash(crash))
    }

    pub fn name(&self) -> &'static str {
        match self {
            Self::Exit => "exit",
            Self::Crash(_) => "crash",
            Self::Limit(_) => "limit",
        }
    }

    pub fn sentence(&self) -> String {
        let limit = match self {
            Self::Exit => return "The program has ended.".into(),
            Self::Crash(Crash { what, meaning: Some(meaning), .. }) => {
                return format!("Crash. {meaning} ({what}).");
            }
            Self::Crash(Crash { what, .. }) => return format!("Crash. Nothing catches {what}."),
            Self::Limit(Limit::Steps) => format!("{} steps", grouped(MOST_STEPS)),
            Self::Limit(Limit::Time) => format!("{} s", LONGEST_RUN.as_secs()),
            Self::Limit(Limit::Memory) => format!("{MOST_MEGABYTES} MB"),
            Self::Limit(Limit::Output) => format!("{OUTPUT_LIMIT_MB} MB of output"),
        };
        format!(
            "Recording stopped at {limit}. Does a loop never end? If the run is just long, \
             --in METHOD records one method."
        )
    }
}

impl Crash {
    fn new(Thrown { class, message, .. }: &Thrown, is_out_of_input: bool) -> Self {
        let (class, message) = (simple_name(class), message.as_deref().unwrap_or_default());
        let is_of_null =
            class == "NullPointerException" || message.starts_with("'NoneType' object");
        let null = NULL_IN_JAVA.captures(message).map(|found| match found.get(1) {
            Some(_) => {
                found[2].split('(').next().map(simple_name).unwrap_or_default().to_owned() + "()"
            }
            None => found[2].trim_start_matches("this.").into(),
        });
        let is_it = |(names, _): &&(&[&str], _)| names.iter().any(|name| class.contains(name));
        let meaning = match MEANINGS.iter().find(is_it) {
            _ if is_of_null => Some("This line follows a reference that leads nowhere"),
            None if is_out_of_input => Some("It wants more input, which --input FILE gives it"),
            found => found.map(|&(_, meaning)| meaning),
        };
        let what = match message {
            _ if message.is_empty() || null.is_some() => class.into(),
            _ => format!("{class}: {}", excerpt(&message.replace('\n', " "), LONGEST_MESSAGE)),
        };
        Self { what, meaning, is_of_null, null }
    }
}
