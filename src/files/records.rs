//! The one reader of players, rosters and monsters. `docs/files.md` gives its rules.

use std::fmt::{self, Display};
use std::rc::Rc;

use anyhow::{Error, Result, anyhow, bail, ensure};

use super::attempt::Attempt;
use super::fields::{Fields, whole_number};
use super::rows::Separator;
use super::{Loaded, NoteList, Schema, Source, guessed_encoding, line_after};

/// In bytes. It bounds how far the reader looks ahead for the end of a quote or a comment.
const LONGEST_LINE: usize = 4000;
/// So much of the padding at a line's end is kept, since it shows what the separator is.
const LONGEST_PADDING: usize = 16;

/// More than any game holds. Once a separator has given so many records, no other is tried.
const PROOF_OF_SEPARATOR: usize = 50_000;

/// A line of a file. It is shown as `file:line`.
#[derive(Debug, PartialEq, Eq)]
pub struct Place {
    file: Rc<str>,
    line: usize,
}

impl Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}:{}", self.file, self.line)
    }
}

/// One row of a file. Its fields are of the right kind, and in the schema's order.
#[derive(Debug)]
pub struct Record {
    file: Rc<str>,
    pub line: usize,
    fields: Fields,
}

impl Record {
    pub fn text(&self, column: usize) -> &str {
        self.fields.get(column)
    }

    pub fn optional_number(&self, column: usize) -> Option<i32> {
        whole_number(self.text(column), "").ok()
    }

    pub fn number(&self, column: usize) -> i32 {
        self.optional_number(column).expect("the reader checked every needed number")
    }

    pub fn place(&self) -> Place {
        Place { file: Rc::clone(&self.file), line: self.line }
    }

    pub fn error(&self, message: impl Display) -> Error {
        anyhow!("{}: {message}", self.place())
    }
}

pub fn read_records(source: &Source, schema: &Schema) -> Result<Loaded<Vec<Record>>> {
    let Source { name: file, text, .. } = source;
    let Schema { things, expected, .. } = schema;
    let text = &*without_long_padding(text).map_err(|line| {
        anyhow!("{file}:{line}: the line is over {LONGEST_LINE} bytes (expected: {expected})")
    })?;

    let mut best: Option<Attempt> = None;
    let mut incomplete_header = None;
    for separator in Separator::ALL.into_iter().filter(|separator| separator.occurs_in(text)) {
        let mut attempt = Attempt::new(text, schema, separator);
        incomplete_header = incomplete_header.or(attempt.incomplete_header.take());
        let suits = attempt.suits() || attempt.records.len() > PROOF_OF_SEPARATOR;
        if suits || best.as_ref().is_none_or(|best| attempt.gets_further_than(best)) {
            best = Some(attempt);
        }
        if suits {
            break;
        }
    }
    let Attempt { records, notes, more_notes, faults, .. } = best.unwrap_or_default();
    // With no row that reads, the first fault is only a symptom of the header's.
    let cause = incomplete_header.as_ref().filter(|_| records.is_empty() && !faults.is_empty());
    if let Some((line, fault)) = cause.or(faults.first()) {
        bail!("{file}:{line}: {fault} (expected: {expected})");
    }
    let advice = if text.contains(" #") { ", since a # starts a comment" } else { "" };
    ensure!(
        !records.is_empty(),
        "{file}: there are no {things} in it{advice} (expected: {expected})"
    );
    let file: Rc<str> = file.as_str().into();
    let record = |(line, fields)| Record { file: Rc::clone(&file), line, fields };
    let records: Vec<Record> = records.into_iter().map(record).collect();
    let mut all_notes = NoteList::from_iter(note_on_encoding(source, schema, &records));
    for (line, note) in notes {
        all_notes.push(format_args!("{file}:{line}: {note}"));
    }
    all_notes.count_more(more_notes);
    Ok(Loaded { value: records, notes: all_notes })
}

/// If the encoding is a guess, a note with the first name that depends on it.
fn note_on_encoding(source: &Source, schema: &Schema, records: &[Record]) -> Option<String> {
    let general = source.note_on_encoding()?;
    let name = schema.name_column();
    let affected = records.iter().find(|record| !record.text(name).is_ascii());
    Some(
        affected.map_or(general, |record| {
            guessed_encoding(&record.place().to_string(), record.text(name))
        }),
    )
}

/// A spreadsheet may pad every row with thousands of empty cells. They are dropped here, so that
/// the reader meets no line over the limit. The error is the number of a line that is still too long.
fn without_long_padding(text: &str) -> Result<String, usize> {
    let mut kept = String::with_capacity(text.len());
    for line in text.split_inclusive(['\r', '\n']) {
        let (content, line_end) = line.split_at(line.trim_end_matches(['\r', '\n']).len());
        let unpadded = content.trim_end_matches([',', ';', '\t', ' ']);
        if unpadded.len() > LONGEST_LINE {
            return Err(line_after(&kept));
        }
        let length = content.len().min(unpadded.len() + LONGEST_PADDING);
        kept.extend([&content[..length], line_end]);
    }
    Ok(kept)
}
