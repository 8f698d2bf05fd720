//! What is remembered between runs: each student's result, and the teacher's edits.
//!
//! It is a file of JSON lines that only grows, so Ctrl+C loses at most the line being written. Of
//! two lines about one thing, the later counts.

use std::collections::HashMap;
use std::fs::{File, OpenOptions, TryLockError};
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};
use serde::{Deserialize, Serialize};

use crate::check::points::Judged;
use crate::files::explain;

const FORMAT: u32 = 1;

/// What came of checking one student's work.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Checked {
    /// The fingerprint of their files.
    pub work: u32,
    /// That of all else which a result depends on.
    pub settings: u32,
    /// Why it has no checks. That may be a fault of this computer's, so it is tried again.
    pub refusal: Option<String>,
    pub checks: Vec<Judged>,
    /// What the student is told of that, or else of the checks, with the failing calls.
    pub report: String,
    pub notes: Vec<String>,
    pub has_trace: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Edit {
    pub mark: Option<OwnMark>,
    pub comment: String,
}

/// The teacher's, in place of ours.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct OwnMark {
    pub points: f64,
    pub out_of: f64,
    /// The fingerprint of the files that it was given for.
    pub work: u32,
}

/// A student is known by their id.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Line {
    Start { format: u32, exercise: String },
    Checked(String, Checked),
    Edit(String, Edit),
}

#[derive(Default)]
pub struct Remembered {
    pub results: HashMap<String, Checked>,
    pub edits: HashMap<String, Edit>,
}

/// No other process can open it until this is dropped.
pub struct Journal {
    file: File,
    path: PathBuf,
}

impl Journal {
    pub fn open(path: &Path, exercise: &str) -> Result<(Self, Remembered)> {
        let name = path.display();
        let cannot = |why| anyhow!("cannot use {name}: {}", explain(&why));
        let file =
            OpenOptions::new().read(true).append(true).create(true).open(path).map_err(cannot)?;
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            bail!("another algocade is marking into this folder (quit that one first)");
        }

        let (mut remembered, mut has_start) = (Remembered::default(), false);
        for (index, line) in BufReader::new(&file).split(b'\n').enumerate() {
            match serde_json::from_slice(&line.map_err(cannot)?) {
                Ok(Line::Start { format, exercise: own }) => {
                    ensure!(format <= FORMAT, "{name} is from a later algocade (use that one)");
                    ensure!(
                        own == exercise,
                        "the folder has the marks for {own} (name another after --out)"
                    );
                    has_start = true;
                }
                Ok(Line::Checked(id, checked)) => drop(remembered.results.insert(id, checked)),
                Ok(Line::Edit(id, edit)) => drop(remembered.edits.insert(id, edit)),
                // It was cut off.
                Err(why) if why.is_eof() => {}
                Err(_) => bail!("{name}:{}: this line is damaged (delete the line)", index + 1),
            }
        }
        let mut journal = Self { file, path: path.into() };
        if !has_start {
            journal.add(&Line::Start { format: FORMAT, exercise: exercise.into() })?;
        }
        Ok((journal, remembered))
    }

    /// Each line begins with its line break, which ends any that was cut off before it.
    pub fn add(&mut self, line: &Line) -> Result<()> {
        let text = format!("\n{}", serde_json::to_string(line)?);
        let mut written = self.file.write_all(text.as_bytes());
        // A result can be made again, and an edit cannot.
        if let Line::Edit(..) = line {
            written = written.and_then(|()| self.file.sync_data());
        }
        written.map_err(|why| anyhow!("cannot save {}: {}", self.path.display(), explain(&why)))
    }
}
