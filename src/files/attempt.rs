//! Reads a whole file with one separator: its titles, its header and its records.

use anyhow::anyhow;

use super::columns::{Order, is_tag};
use super::fields::{Fields, checked_name, whole_number};
use super::header;
use super::notes::MOST_NOTES;
use super::rows::{Row, Rows, Separator, brief};
use super::schema::{Kind, Schema, is_numeric};
use super::summaries::{self, Verdict};

/// How far down a header is looked for.
const MOST_TITLE_ROWS: usize = 100;
/// After this many bad rows a separator is given up, so that a wrong file is refused quickly.
const MOST_FAULTS: usize = 50;

/// Each record, note and fault comes with its line.
#[derive(Default)]
pub struct Attempt {
    pub records: Vec<(usize, Fields)>,
    pub notes: Vec<(usize, String)>,
    /// How many further notes there are, which would never be shown.
    pub more_notes: usize,
    pub faults: Vec<(usize, String)>,
    /// The fault of a first row that looks like a header, but lacks a column.
    pub incomplete_header: Option<(usize, String)>,
    has_header: bool,
    /// How many rows had the fields they need, and how many did not.
    shaped: usize,
    misshapen: usize,
}

impl Attempt {
    pub fn new(text: &str, schema: &Schema, separator: Separator) -> Self {
        let mut attempt = Self::default();
        let mut rows = Rows::new(text, separator);
        let mut order = Order::usual(schema, separator, margin(rows.near()));
        attempt.skip_header(&mut order, &mut rows);
        if !attempt.has_header {
            attempt.skip_title(&order, &mut rows);
        }
        let mut rows = rows.peekable();
        while let Some(row) = rows.next() {
            let is_last = rows.peek().is_none();
            let totals =
                if is_last { summaries::totals(&order, &row, &attempt.records) } else { None };
            match summaries::about_the_columns(&row).map(Verdict::Skip).or(totals) {
                Some(Verdict::Skip(note)) => attempt.note(row.line, || note),
                Some(Verdict::Doubt(note)) => {
                    attempt.note(row.line, || note);
                    attempt.take(&order, &row);
                }
                None => {
                    attempt.take(&order, &row);
                    attempt.doubt_name(schema, &row);
                }
            }
            if attempt.faults.len() >= MOST_FAULTS {
                break;
            }
        }
        if attempt.suits() && attempt.faults.is_empty() && text.contains('#') {
            attempt.note_comments(&order, Rows::new(text, separator));
        }
        attempt
    }

    fn take(&mut self, order: &Order, row: &Row) {
        let fields = order.assign(row);
        self.shaped += usize::from(fields.is_ok());
        self.misshapen += usize::from(fields.is_err());
        match fields.and_then(|fields| checked(order.schema, fields)) {
            Ok(fields) => self.records.push((row.line, Fields::new(&fields))),
            Err(fault) => self.faults.push((row.line, fault)),
        }
        if let Some(comment) = order.comment_after_name(row).filter(|comment| !is_tag(comment)) {
            self.note(row.line, || comment_note(comment, "quote the name if it is part of it"));
        }
    }

    /// Notes come in the order of their lines, so any after the first few need only be counted.
    fn note(&mut self, line: usize, note: impl FnOnce() -> String) {
        if self.notes.len() < MOST_NOTES {
            self.notes.push((line, note()));
        } else {
            self.more_notes += 1;
        }
    }

    fn doubt_name(&mut self, schema: &Schema, row: &Row) {
        let taken = self.records.last().filter(|(line, _)| *line == row.line);
        if taken.is_some_and(|(_, fields)| {
            summaries::is_doubtful_name(fields.get(schema.name_column()))
        }) {
            let things = schema.things;
            self.note(row.line, || {
                format!("kept \"{}\" as one of the {things} (delete it if it is none)", row.brief())
            });
        }
    }

    /// Points out each comment that would read as a record.
    fn note_comments(&mut self, order: &Order, rows: Rows) {
        let cure = format!("if it is one of the {}, quote the name", order.schema.things);
        let begins_with_name = order.slots[0] == Some(order.schema.name_column());
        // These start again from the top of the file, and are merged with the others afterwards.
        let on_rows = std::mem::take(&mut self.notes);
        for (line, comment) in rows.comments() {
            let uncommented = comment.trim_start().trim_start_matches('#').trim_start_matches(' ');
            let may_be_in_name = begins_with_name && !uncommented.starts_with('"');
            let row =
                Rows::lone(if may_be_in_name { comment } else { uncommented }, order.separator);
            if row.used() >= order.schema.needed_columns() && is_record(order, &row) {
                self.note(line, || comment_note(comment, &cure));
            }
        }
        self.notes.splice(..0, on_rows);
        self.notes.sort_by_key(|&(line, _)| line);
    }

    /// Whether the separator gave every row the fields it needs.
    pub fn suits(&self) -> bool {
        self.shaped > 0 && self.misshapen == 0
    }

    /// If no separator suits, the one that gets furthest points at the real mistake.
    pub fn gets_further_than(&self, other: &Self) -> bool {
        let progress = |it: &Self| (it.has_header, it.records.len(), it.shaped);
        progress(self) > progress(other)
    }

    /// Finds the last header before any record, takes its order, and moves `body` below it.
    fn skip_header(&mut self, order: &mut Order, body: &mut Rows) {
        let mut rows = body.near();
        rows.may_be_header = true;
        for _ in 0..MOST_TITLE_ROWS {
            // Under a header, even a faulty record is one.
            let is_data = |row: &Row| {
                is_record(order, row)
                    || self.has_header && row.has_digit() && order.assign(row).is_ok()
            };
            let Some(row) = rows.next().filter(|row| !is_data(row)) else { break };
            match header::read(order.schema, order.separator, &row) {
                None => continue,
                Some(Err(fault)) => self.faults.push((row.line, fault)),
                Some(Ok(header)) => {
                    let note = |name: &String| {
                        (row.line, format!("left out the column \"{}\"", brief(name)))
                    };
                    self.notes = header.doubtful.iter().map(note).collect();
                    *order = header.order;
                }
            }
            self.has_header = true;
            body.catch_up(&rows);
        }
    }

    fn skip_title(&mut self, order: &Order, rows: &mut Rows) {
        let Some(first) = rows.near().next().filter(|row| !is_record(order, row)) else { return };
        self.incomplete_header =
            header::lacking_columns(order, &first).map(|fault| (first.line, fault));
        if let Some(fault) = header::refuse_partial(order, &first) {
            self.faults.push((first.line, fault));
        } else if is_title(order, &first) {
            self.notes.push((first.line, format!("skipped \"{}\" as a title", first.brief())));
        } else {
            return;
        }
        rows.next();
    }
}

fn comment_note(comment: &str, cure: &str) -> String {
    format!("took \"{}\" as a comment ({cure})", brief(comment.trim()))
}

/// How many fields are empty at the start of every row, as when a table begins in column B.
fn margin(rows: Rows) -> usize {
    let empty = |row: Row| row.fields.iter().take_while(|field| field.text.is_empty()).count();
    rows.take(MOST_TITLE_ROWS).map(empty).min().unwrap_or(0)
}

fn checked(schema: &Schema, fields: Vec<String>) -> Result<Vec<String>, String> {
    for (column, text) in schema.columns.iter().zip(&fields).filter(|(_, text)| !text.is_empty()) {
        let what = column.names[0];
        let checked = match column.kind {
            Kind::Number | Kind::OptionalNumber => whole_number(text, what).map(drop),
            Kind::Choice(_) if is_numeric(text) => {
                Err(anyhow!("there is a number, {}, where the {what} belongs", brief(text)))
            }
            Kind::Choice(_) | Kind::Name => checked_name(text, what).map(drop),
        };
        checked.map_err(|fault| fault.to_string())?;
    }
    Ok(fields)
}

/// What stands where numbers belong.
fn numbers<'f>(schema: &Schema, fields: &'f [String]) -> Vec<&'f String> {
    let columns = schema.columns.iter().zip(fields);
    let filled = columns.filter(|(column, text)| column.holds_numbers() && !text.is_empty());
    filled.map(|(_, text)| text).collect()
}

fn names_a_choice(schema: &Schema, fields: &[String]) -> bool {
    schema
        .columns
        .iter()
        .zip(fields)
        .any(|(column, text)| matches!(column.kind, Kind::Choice(_)) && schema.is_choice(text))
}

/// Two fields of text are not enough: a title can have a comma in it.
fn is_record(order: &Order, row: &Row) -> bool {
    let schema = order.schema;
    order.assign(row).and_then(|fields| checked(schema, fields)).is_ok_and(|fields| {
        let last = numbers(schema, &fields).last().and_then(|text| whole_number(text, "").ok());
        names_a_choice(schema, &fields) || last.is_some_and(|last| last <= schema.last_number_limit)
    })
}

/// It has no digit and too few fields, or words where all its numbers belong.
fn is_title(order: &Order, row: &Row) -> bool {
    let schema = order.schema;
    if row.fields.iter().filter(|field| !field.text.is_empty()).count() < schema.needed_columns() {
        return !row.has_digit();
    }
    order.assign(row).is_ok_and(|fields| {
        let numbers = numbers(schema, &fields);
        let are_words = numbers.iter().all(|text| !text.contains(|c: char| c.is_ascii_digit()));
        are_words && !numbers.is_empty() && !names_a_choice(schema, &fields)
    })
}
