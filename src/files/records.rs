//! The one reader of players, rosters and monsters. `docs/files.md` gives its rules.

use std::fmt::Display;

use anyhow::{Error, Result, anyhow, bail, ensure};

use super::attempt::Attempt;
use super::fields::whole_number;
use super::rows::Separator;
use super::{Loaded, Schema, Source, line_after};

/// In bytes. It bounds how far the reader looks ahead for the end of a quote or a comment.
const LONGEST_LINE: usize = 4000;

/// One row of a file. Its fields are of the right kind, and in the schema's order.
#[derive(Debug)]
pub struct Record<'a> {
    file: &'a str,
    pub line: usize,
    fields: Vec<String>,
}

impl Record<'_> {
    pub fn text(&self, column: usize) -> &str {
        &self.fields[column]
    }

    pub fn optional_number(&self, column: usize) -> Option<i32> {
        whole_number(&self.fields[column], "").ok()
    }

    pub fn number(&self, column: usize) -> i32 {
        self.optional_number(column).expect("the reader checked every needed number")
    }

    /// `file:line`.
    pub fn place(&self) -> String {
        format!("{}:{}", self.file, self.line)
    }

    pub fn error(&self, message: impl Display) -> Error {
        anyhow!("{}: {message}", self.place())
    }
}

pub fn read_records<'a>(source: &'a Source, schema: &Schema) -> Result<Loaded<Vec<Record<'a>>>> {
    let Source { name: file, text } = source;
    let Schema { things, expected, .. } = schema;
    // A spreadsheet may pad every row with thousands of empty cells.
    let is_too_long =
        |line: &&str| line.trim_end_matches([',', ';', '\t', ' ']).len() > LONGEST_LINE;
    if let Some(long) = text.split(['\r', '\n']).find(is_too_long) {
        let line = line_after(&text[..text.find(long).unwrap_or(0)]);
        bail!("{file}:{line}: the line is over {LONGEST_LINE} bytes (expected: {expected})");
    }

    let mut best: Option<Attempt> = None;
    for separator in Separator::ALL.into_iter().filter(|separator| separator.occurs_in(text)) {
        let attempt = Attempt::new(text, schema, separator);
        let suits = attempt.suits();
        if suits || best.as_ref().is_none_or(|best| attempt.gets_further_than(best)) {
            best = Some(attempt);
        }
        if suits {
            break;
        }
    }
    let Attempt { records, notes, faults, .. } = best.unwrap_or_default();
    if let Some((line, fault)) = faults.first() {
        bail!("{file}:{line}: {fault} (expected: {expected})");
    }
    ensure!(!records.is_empty(), "{file}: there are no {things} in it (expected: {expected})");
    Ok(Loaded {
        value: records.into_iter().map(|(line, fields)| Record { file, line, fields }).collect(),
        notes: notes.iter().map(|(line, note)| format!("{file}:{line}: {note}")).collect(),
    })
}
