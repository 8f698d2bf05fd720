//! The one reader of players, rosters and monsters. `docs/files.md` gives its rules.

use std::fmt::Display;

use anyhow::{Error, Result, anyhow, bail, ensure};

use super::columns::{Kind, Order, Schema, brief, is_numeric};
use super::rows::{Row, Rows, Separator};
use super::{Loaded, Source};

const LONGEST_NAME: usize = 100;
/// How far down a header is looked for.
const MOST_TITLE_ROWS: usize = 100;
/// After this many bad rows a separator is given up, so that a wrong file is refused quickly.
const MOST_FAULTS: usize = 50;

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

/// Reads `54`, `+54` or `54.0`. `what` names the number in the error.
pub fn whole_number(text: &str, what: &str) -> Result<i32> {
    let plain = text.replace('−', "-");
    let (whole, fraction) = plain.split_once(['.', ',']).unwrap_or((&plain, "0"));
    let digits = whole.strip_prefix(['+', '-']).unwrap_or(whole);
    let is_all =
        |part: &str, allowed: &str| !part.is_empty() && part.chars().all(|c| allowed.contains(c));
    let is_whole = is_all(digits, "0123456789") && is_all(fraction, "0");
    ensure!(is_whole, "{what} \"{}\" is not a whole number", brief(text));
    // `1.000` is one in some countries and a thousand in others.
    ensure!(
        fraction != "000",
        "{what} \"{}\" could be {whole} or {whole}000, so write it in digits alone",
        brief(text)
    );
    whole
        .parse()
        .map_err(|_| anyhow!("{what} \"{}\" is outside {} to {}", brief(text), i32::MIN, i32::MAX))
}

/// Checks a name, or other free text. `what` names it in the error.
pub fn checked_name<'a>(text: &'a str, what: &str) -> Result<&'a str> {
    ensure!(!text.is_empty(), "the {what} is missing");
    ensure!(!text.contains(['\r', '\n']), "the {what} runs over two lines, so check its quotes");
    let too_long = text.chars().nth(LONGEST_NAME).is_some();
    ensure!(
        !too_long,
        "the {what} \"{}\" is over the limit of {LONGEST_NAME} characters",
        brief(text)
    );
    Ok(text)
}

pub fn read_records<'a>(source: &'a Source, schema: &Schema) -> Result<Loaded<Vec<Record<'a>>>> {
    let mut best: Option<Attempt> = None;
    for separator in Separator::ALL {
        if matches!(separator, Separator::Char(c) if !source.text.contains(c)) {
            continue;
        }
        let attempt = Attempt::new(source, schema, separator);
        if attempt.misshapen == 0 && attempt.shaped > 0 {
            best = Some(attempt);
            break;
        }
        // If none suits every row, the one that reads most rows points at the real mistake.
        if best.as_ref().is_none_or(|best| attempt.merit() > best.merit()) {
            best = Some(attempt);
        }
    }
    let Attempt { records, notes, faults, .. } = best.unwrap_or_default();
    let (file, Schema { things, expected, .. }) = (&source.name, schema);
    if let Some((line, fault)) = faults.first() {
        bail!("{file}:{line}: {fault} (expected: {expected})");
    }
    ensure!(
        !records.is_empty(),
        "{file}: there are no {things} in it (expected, on each line: {expected})"
    );
    Ok(Loaded { value: records, notes })
}

/// What reading the file with one separator gives.
#[derive(Default)]
struct Attempt<'a> {
    records: Vec<Record<'a>>,
    notes: Vec<String>,
    faults: Vec<(usize, String)>,
    has_header: bool,
    /// How many rows had the fields they need, and how many did not.
    shaped: usize,
    misshapen: usize,
}

impl<'a> Attempt<'a> {
    fn new(source: &'a Source, schema: &Schema, separator: Separator) -> Self {
        let mut attempt = Self::default();
        let order = Order::standard(schema, separator, margin(Rows::new(&source.text, separator)));
        let (order, mut rows) =
            attempt.skip_header(schema, separator, order, Rows::new(&source.text, separator));

        let first = rows.clone().next();
        if let Some(title) =
            first.filter(|row| !attempt.has_header && is_title(schema, &order, row))
        {
            let words: Vec<_> = title.fields.iter().map(|field| field.written).collect();
            let (file, line, words) = (&source.name, title.line, brief(words.join(" ").trim()));
            attempt.notes.push(format!("{file}:{line}: skipped \"{words}\" as a title"));
            rows.next();
        }

        for row in rows {
            let fields = order.assign(&row);
            *if fields.is_ok() { &mut attempt.shaped } else { &mut attempt.misshapen } += 1;
            match fields.and_then(|fields| checked(schema, fields)) {
                Ok(fields) => {
                    attempt.records.push(Record { file: &source.name, line: row.line, fields })
                }
                Err(fault) => attempt.faults.push((row.line, fault)),
            }
            if attempt.faults.len() == MOST_FAULTS {
                break;
            }
        }
        attempt
    }

    /// Finds the last header before any record, and gives its order and the rows below it.
    fn skip_header<'s>(
        &mut self,
        schema: &'s Schema,
        separator: Separator,
        mut order: Order<'s>,
        mut rows: Rows<'a>,
    ) -> (Order<'s>, Rows<'a>) {
        let mut body = rows.clone();
        for _ in 0..MOST_TITLE_ROWS {
            let Some(row) = rows.next().filter(|row| !is_record(schema, &order, row)) else {
                break;
            };
            let Some(header) = Order::from_header(schema, separator, &row) else { continue };
            match header {
                Ok(header) => order = header,
                Err(fault) => self.faults.push((row.line, fault)),
            }
            (self.has_header, body) = (true, rows.clone());
        }
        (order, body)
    }

    fn merit(&self) -> (bool, usize, usize, usize) {
        (
            self.has_header && self.shaped > 0,
            self.records.len(),
            self.shaped,
            usize::from(self.has_header),
        )
    }
}

/// How many fields are empty at the start of every row, as when a table begins in column B.
fn margin(rows: Rows) -> usize {
    let empty = |row: Row| row.fields.iter().take_while(|field| field.text.is_empty()).count();
    rows.take(MOST_TITLE_ROWS).map(empty).min().unwrap_or(0)
}

fn checked(schema: &Schema, fields: Vec<String>) -> Result<Vec<String>, String> {
    for (column, text) in schema.columns.iter().zip(&fields) {
        let what = column.names[0];
        match column.kind {
            Kind::OptionalNumber if text.is_empty() => Ok(()),
            Kind::Number | Kind::OptionalNumber if !text.is_empty() => {
                whole_number(text, what).map(drop)
            }
            Kind::Choice(_) if is_numeric(text) => {
                Err(anyhow!("there is a number, {}, where the {what} belongs", brief(text)))
            }
            _ => checked_name(text, what).map(drop),
        }
        .map_err(|fault| fault.to_string())?;
    }
    Ok(fields)
}

/// The fields where numbers belong, if they hold anything, and whether a known choice is named.
fn evidence<'f>(schema: &Schema, fields: &'f [String]) -> (Vec<&'f String>, bool) {
    let of = |wanted: fn(Kind) -> bool| {
        schema
            .columns
            .iter()
            .zip(fields)
            .filter(move |(column, _)| wanted(column.kind))
            .map(|(_, text)| text)
    };
    let numbers = of(|kind| matches!(kind, Kind::Number | Kind::OptionalNumber))
        .filter(|text| !text.is_empty());
    (
        numbers.collect(),
        of(|kind| matches!(kind, Kind::Choice(_))).any(|text| schema.is_choice(text)),
    )
}

/// Two fields of text are not enough: a title can have a comma in it.
fn is_record(schema: &Schema, order: &Order, row: &Row) -> bool {
    order.assign(row).and_then(|fields| checked(schema, fields)).is_ok_and(|fields| {
        let (numbers, names_a_choice) = evidence(schema, &fields);
        let last = numbers.last().and_then(|text| whole_number(text, "").ok());
        names_a_choice || last.is_some_and(|last| last <= schema.last_number_limit)
    })
}

fn is_title(schema: &Schema, order: &Order, row: &Row) -> bool {
    let has_digit = |text: &str| text.contains(|c: char| c.is_ascii_digit());
    if order.is_short(row) {
        return !row.fields.iter().any(|field| has_digit(&field.text));
    }
    order.assign(row).is_ok_and(|fields| {
        let (numbers, names_a_choice) = evidence(schema, &fields);
        !names_a_choice && !numbers.is_empty() && !numbers.iter().any(|text| has_digit(text))
    })
}
