//! One run of a program: what it is given, and what comes of it.

use std::fmt;
use std::time::Duration;

use super::protocol::Request;
use crate::text::cut;

pub const OUTPUT_LIMIT_MB: usize = 4;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Input {
    /// Put into the folder that the program runs in.
    pub file: Option<InputFile>,
    /// Its stdin, which ends after this.
    pub typed: String,
    /// In place of those, calls to its classes, as code.
    pub code: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputFile {
    pub name: &'static str,
    pub text: String,
}

impl InputFile {
    /// With no line end after the last line: many programs would take that for one more record.
    pub fn of_lines(name: &'static str, lines: impl Iterator<Item = String>) -> Self {
        Self { name, text: lines.collect::<Vec<_>>().join("\n") }
    }
}

impl Input {
    /// Each part's name and text, with what is typed on one line.
    pub fn parts(&self) -> Vec<(&'static str, String)> {
        let mut parts = Vec::new();
        if let Some(file) = &self.file {
            parts.push((file.name, file.text.clone()));
        }
        if !self.typed.is_empty() {
            parts.push(("typed", self.typed.split_whitespace().collect::<Vec<_>>().join(" ")));
        }
        parts
    }
}

#[derive(Clone, Debug, Default)]
pub struct Run {
    /// Its stdout, without colour codes.
    pub output: String,
    /// What kept it from ending as it should.
    pub trouble: Option<Trouble>,
    /// An error that it reported, although it went on to end by itself.
    pub complaint: Option<String>,
    /// It ended quietly, but with this code and not 0.
    pub exit_code: Option<i32>,
    /// If it was no whole program that ran, but these calls.
    pub calls: Option<CallLog>,
}

#[derive(Clone, Debug)]
pub struct CallLog {
    pub code: String,
    /// The one that is being judged, or that went wrong.
    pub method: String,
    pub replay: CallReplay,
}

/// Calls that can be made again, with a recorder.
#[derive(Clone, Debug)]
pub struct CallReplay {
    /// Each comes after an [`Op::Line`](super::protocol::Op::Line).
    pub requests: Vec<Request>,
    /// The lines that those name.
    pub code: String,
    /// What stdin holds.
    pub typed: String,
    /// The last of them may then go another way.
    pub uses_chance: bool,
    /// Which of them has the mistake, if that is not the last.
    pub suspect: Option<usize>,
}

impl Run {
    pub fn after_hangs() -> Self {
        let why = "Not judged, since earlier runs hung.".into();
        Self { trouble: Some(Trouble::NotRun(why)), ..Self::default() }
    }

    /// Such a run is slow, and is not repeated to shrink its input.
    pub fn was_stopped(&self) -> bool {
        matches!(self.trouble, Some(Trouble::Hung(_) | Trouble::Flooded | Trouble::Excessive(_)))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    Crashed(Crash),
    Hung(Duration),
    Flooded,
    /// What it did too much of.
    Excessive(String),
    /// A method ended the whole program.
    Exited,
    /// It left its objects in a state that cannot be judged further. This is a whole sentence.
    Wrong(String),
    /// A sentence says why not.
    NotRun(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crash {
    /// The exception and its message, or the signal.
    pub what: String,
    /// The innermost of the student's own lines, such as `Dungeon.java:21`.
    pub place: Option<String>,
    /// The text of that line, and of the one that called it.
    pub code: Vec<String>,
    /// It came from reading past the end of a file or of stdin.
    pub is_out_of_input: bool,
}

impl Crash {
    pub fn is_bad_index(&self) -> bool {
        let what = self.what.to_lowercase();
        let signs = ["outofbounds", "indexerror", "out of range", "out_of_range", "out of bounds"];
        signs.iter().any(|sign| what.contains(sign))
    }

    pub fn is_missing_file(&self) -> bool {
        ["FileNotFound", "NoSuchFile"].iter().any(|sign| self.what.contains(sign))
    }
}

/// What follows "It": `crashed at Dungeon.java:21 with …`.
impl fmt::Display for Trouble {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Crashed(Crash { what, place: Some(place), .. }) => {
                write!(f, "crashed at {place} with {what}")
            }
            Self::Crashed(Crash { what, .. }) => write!(f, "crashed with {what}"),
            Self::Hung(limit) => {
                write!(f, "did not end within {} s, and was stopped", limit.as_secs_f64())
            }
            Self::Flooded => {
                write!(f, "printed over {OUTPUT_LIMIT_MB} MB, and was stopped")
            }
            Self::Excessive(excess) => write!(f, "{excess}, and was stopped"),
            Self::Exited => write!(f, "ended the whole program"),
            Self::Wrong(sentence) | Self::NotRun(sentence) => f.write_str(sentence),
        }
    }
}

pub fn last_line(output: &str) -> Option<&str> {
    output.lines().map(str::trim).rfind(|line| !line.is_empty())
}

/// A line that a program printed, in at most this many cells.
pub fn excerpt(line: &str, cells: usize) -> String {
    cut(&line.replace('\t', " "), cells).into_owned()
}
