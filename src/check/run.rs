//! One run of a program: what it is given, and what comes of it.

use std::fmt;
use std::time::Duration;

use anyhow::Result;

pub const OUTPUT_LIMIT_MB: usize = 4;

/// Something that can be run. The exercises judge through this, and know nothing of processes.
pub trait Runner: Sync {
    /// An error is ours, such as a full disk. What the program does wrong is in the [`Run`].
    fn run(&self, input: &Input) -> Result<Run>;
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Input {
    /// Put into the folder that the program runs in.
    pub file: Option<InputFile>,
    /// Its stdin, which ends after this.
    pub typed: String,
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
}

impl Run {
    pub fn troubled(trouble: Trouble) -> Self {
        Self { trouble: Some(trouble), ..Self::default() }
    }

    /// Such a run is slow, and is not repeated to shrink its input.
    pub fn was_stopped(&self) -> bool {
        matches!(self.trouble, Some(Trouble::Hung(_) | Trouble::Flooded))
    }

    pub fn last_line(&self) -> Option<&str> {
        self.output.lines().map(str::trim).rfind(|line| !line.is_empty())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    Crashed(Crash),
    Hung(Duration),
    Flooded,
    /// Earlier runs hung so often that this one was left out.
    NotRun,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crash {
    /// The exception and its message, or the signal.
    pub what: String,
    /// The innermost of the student's own lines, such as `Dungeon.java:21`.
    pub place: Option<String>,
    /// The text of that line.
    pub code: Option<String>,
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
            Self::Flooded => write!(f, "printed over {OUTPUT_LIMIT_MB} MB, and was stopped"),
            Self::NotRun => write!(f, "was not run, since earlier runs hung"),
        }
    }
}
