//! Players, rosters and monsters, from a table. `docs/files.md` gives the rules.

use std::fmt::Display;

use anyhow::{Error, Result, anyhow, bail, ensure};

use super::cells::{brief, checked_name, is_numeric, is_same_word, whole_number};
use super::header::Header;
use super::read::{Loaded, Source};
use super::schema::{ColumnType, Schema};
use super::summaries;
use super::table::{ABOVE_THE_HEADER, Remark, Row, SPACE, Table, lines, separator_of};

/// How far down a header is looked for.
const MOST_TITLE_ROWS: usize = 100;

/// One row of a file. Its cells are of the right type, and in the schema's order.
#[derive(Debug)]
pub struct Record {
    pub line: usize,
    /// Such as `players.txt:3`.
    pub place: String,
    cells: Vec<String>,
}

impl Record {
    pub fn text(&self, column: usize) -> &str {
        &self.cells[column]
    }

    pub fn optional_number(&self, column: usize) -> Option<i32> {
        whole_number(self.text(column), "").ok()
    }

    pub fn number(&self, column: usize) -> i32 {
        self.optional_number(column).expect("the reader checked every needed number")
    }

    pub fn error(&self, message: impl Display) -> Error {
        anyhow!("{}: {message}", self.place)
    }
}

pub fn read_records(
    Source { name, text }: &Source,
    schema: &Schema,
) -> Result<Loaded<Vec<Record>>> {
    let separator = separator_of(text);
    let mut outcome = read_table(text, separator, schema);
    // A file that was typed with spaces may have tabs for alignment, or a comma in a name.
    if let Err(fault) = &outcome
        && separator != SPACE
        && !is_an_export(text, separator, schema)
    {
        // Below any titles, the rows show which of two errors is the real one.
        let rows: Vec<_> = lines(text).filter(|line| !line.trim().is_empty()).collect();
        let is_in_rows = rows.iter().rev().take(2).any(|row| row.contains(separator));
        match read_table(text, SPACE, schema) {
            Err(other) if is_in_rows && (separator != '\t' || other.line <= fault.line) => {}
            better => outcome = better,
        }
    }
    let Schema { things, expected, .. } = schema;
    let table =
        outcome.map_err(|fault| anyhow!("{} (expected: {expected})", fault.in_file(name)))?;
    ensure!(!table.rows.is_empty(), "{name}: there are no {things} in it (expected: {expected})");
    let record = |Row { line, cells, .. }| Record { line, place: format!("{name}:{line}"), cells };
    let notes = table.notes.iter().map(|note| note.in_file(name)).collect();
    Ok(Loaded { value: table.rows.into_iter().map(record).collect(), notes })
}

/// A spreadsheet gives every line as many separators, so an empty cell in it is no mere alignment.
fn is_an_export(text: &str, separator: char, schema: &Schema) -> bool {
    let mut lines = lines(text).filter(|line| !line.is_empty());
    let first = lines.next().unwrap_or_default();
    let count = first.matches(separator).count();
    count + 1 >= schema.needed_columns()
        && !first.trim().contains("\t\t")
        && lines.all(|line| line.matches(separator).count() == count)
}

/// Its rows are the records, arranged and checked.
fn read_table(text: &str, separator: char, schema: &Schema) -> Result<Table, Remark> {
    let mut table = Table::read(text, separator)?;
    let found = take_header(&mut table, schema)?;
    let has_header = found.is_some();
    let header = found.unwrap_or_else(|| Header::usual(schema, &table));
    table.drop_comments(|row| {
        let is_whole = separator != SPACE && row.cells.len() >= schema.needed_columns();
        is_whole && row.has_number() || is_record(&header, row)
    })?;

    let first = table.rows.first().filter(|_| !has_header).cloned();
    arrange_and_check(&mut table, &header, has_header).map_err(|fault| match first {
        Some(first) if first.line == fault.line && !first.has_number() => {
            no_known_header(fault, &Header::read(schema, separator, &first), &first)
        }
        _ => fault,
    })?;
    Ok(table)
}

/// Takes away the first row that names every needed column, and the titles above it.
fn take_header<'s>(table: &mut Table, schema: &'s Schema) -> Result<Option<Header<'s>>, Remark> {
    let usual = Header::usual(schema, table);
    for (index, row) in table.rows.iter().enumerate().take(MOST_TITLE_ROWS) {
        let header = Header::read(schema, table.separator, row);
        // `#,Name` is a header, and `#Name` a comment.
        if !header.lacking().is_empty() || row.has_hash && !row.cell(0).is_empty() {
            continue;
        }
        for title in table.rows[..index].iter().filter(|title| !title.has_hash) {
            let ends_in_a_year =
                title.cells.last().is_some_and(|cell| matches!(cell.parse(), Ok(1900..2100)));
            if !ends_in_a_year && (is_record(&usual, title) || is_record(&header, title)) {
                return Err(title.about(ABOVE_THE_HEADER));
            } else if title.has_number() && title.cells.len() >= schema.needed_columns() {
                table.notes.push(title.about("is above the header, and was skipped as a title"));
            }
        }
        header.check(row, &mut table.notes)?;
        table.rows.drain(..=index);
        return Ok(Some(header));
    }
    Ok(None)
}

fn arrange_and_check(table: &mut Table, header: &Header, has_header: bool) -> Result<(), Remark> {
    let schema = header.schema;
    // A row that cannot be arranged waits its turn, so that the first fault is the one reported.
    let mut misshapen = Ok(());
    let arranged = |row| header.arrange(row).map_err(|fault| misshapen = Err(fault)).ok();
    table.rows = table.rows.iter().map_while(arranged).collect();

    let choice =
        schema.columns.iter().position(|column| matches!(column.holds, ColumnType::Choice(_)));
    let is_data = |row: &Row| choice.is_some_and(|column| !row.cell(column).is_empty());
    summaries::remove(table, schema.name_column(), has_header, is_data)?;
    for row in &mut table.rows {
        row.cells = checked(schema, row).map_err(|why| row.remark(why))?;
    }
    misshapen
}

fn checked(schema: &Schema, row: &Row) -> Result<Vec<String>> {
    let mut cells = Vec::new();
    for (column, text) in schema.columns.iter().zip(&row.cells) {
        let what = column.headings[0];
        cells.push(match column.holds {
            ColumnType::OptionalNumber if text.is_empty() => String::new(),
            _ if text.is_empty() => bail!("the {what} is missing from \"{}\"", brief(&row.written)),
            ColumnType::Number | ColumnType::OptionalNumber => {
                whole_number(text, what)?.to_string()
            }
            ColumnType::Choice(_) if is_numeric(text) => {
                bail!("there is a number, {}, where the {what} belongs", brief(text))
            }
            ColumnType::Choice(choices)
                if row.cells[cells.len() + 1..].iter().all(String::is_empty)
                    && !choices.iter().any(|choice| is_same_word(choice, text)) =>
            {
                let (text, choices) = (brief(text), choices.join(", "));
                let cure = format!("use one of {choices}, or give its numbers too");
                bail!("the {what} \"{text}\" is unknown, so {cure}")
            }
            ColumnType::Choice(_) | ColumnType::Name => checked_name(text, what)?,
        });
    }
    Ok(cells)
}

fn is_record(header: &Header, row: &Row) -> bool {
    header.arrange(row).is_ok_and(|row| checked(header.schema, &row).is_ok())
}

/// A first row with no number may be meant as a header or a title, and the fault then says so.
fn no_known_header(fault: Remark, header: &Header, row: &Row) -> Remark {
    let known: Vec<_> = header.schema.columns.iter().map(|column| column.headings[0]).collect();
    let known = format!("known headings are {}", known.join(", "));
    let lacking = header.lacking();
    if lacking.len() < header.schema.needed_columns() {
        let lacking = lacking.join("\" and no \"");
        row.remark(format!("this header has no \"{lacking}\" column, and the {known}"))
    } else {
        let why = fault.text;
        row.remark(format!(
            "{why}. If this is a header, the {known}. A title needs \"# \" before it"
        ))
    }
}
