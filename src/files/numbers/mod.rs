//! Whole numbers, as people type, paste or save them: a plain list, or a table's column.

mod list;
mod table;

use anyhow::{Result, anyhow, bail, ensure};

use self::table::Table;
use super::rows::{Row, Rows, Separator, brief};
use super::{Loaded, NoteList, Source};
use crate::text::grouped;

/// Besides its numbers, a file may have this many rows of headings and totals.
const SPARE_ROWS: usize = 100;
/// An error names this many columns.
const COLUMNS_NAMED: usize = 8;

/// One way to take numbers from a text.
pub struct Reading {
    /// Counted from 1. `None` takes every number, row by row.
    column: Option<usize>,
    heading: Option<String>,
    /// A fault in one column matters only if that one is chosen.
    numbers: Result<Vec<i64>, String>,
    notes: NoteList,
}

impl Reading {
    pub fn name(&self) -> String {
        match (self.column, &self.heading) {
            (_, Some(heading)) => brief(heading),
            (Some(column), None) => format!("column {column}"),
            (None, None) => "all, row by row".into(),
        }
    }

    pub fn numbers(&self) -> Result<Loaded<Vec<i64>>> {
        let value = self.numbers.clone().map_err(|fault| anyhow!(fault))?;
        Ok(Loaded { value, notes: self.notes.clone() })
    }
}

/// Every way to read it, of which there is at least one. None gives more than `most` numbers.
pub fn readings(source: &Source, most: usize) -> Result<Vec<Reading>> {
    let text = list::without_wrapping(&source.text);
    let (separator, rows) = rows_of(&text, most + SPARE_ROWS + 1);
    ensure!(rows.len() <= most + SPARE_ROWS, "{}", too_many(&source.name, most));
    let Some(table) = Table::find(&source.name, separator, rows) else {
        bail!("{} has no numbers (give whole numbers, such as 64 25 12)", source.name);
    };

    let mut readings = Vec::new();
    if table.is_a_list() {
        let numbers = list::numbers(&text, table.rows()).map_err(|(line, why)| table.at(line, why));
        readings.push(Reading {
            column: None,
            heading: None,
            numbers,
            notes: table.notes_on_a_list(),
        });
    }
    if readings.is_empty() || table.is_a_grid() && readings[0].numbers.is_ok() {
        readings.extend(table.columns());
    }
    ensure!(!readings.is_empty(), "{} has no column of numbers", source.name);
    for reading in &mut readings {
        if reading.numbers.as_ref().is_ok_and(|numbers| numbers.len() > most) {
            reading.numbers = Err(too_many(&source.name, most));
        }
        reading.notes.extend(source.note_on_encoding());
    }
    Ok(readings)
}

/// For a command line. `column` is a heading or a number, and is needed if there is a choice.
pub fn read_numbers(
    source: &Source,
    column: Option<&str>,
    most: usize,
) -> Result<Loaded<Vec<i64>>> {
    let readings = readings(source, most)?;
    let names = || {
        let columns = readings.iter().filter(|reading| reading.column.is_some());
        columns.take(COLUMNS_NAMED).map(Reading::name).collect::<Vec<_>>().join(", ")
    };
    let Some(wanted) = column.map(str::trim) else {
        let is_plain = readings.len() == 1 || readings[0].column.is_none();
        ensure!(
            is_plain,
            "{} has several columns of numbers: {} (choose one with --column)",
            source.name,
            names()
        );
        let mut loaded = readings[0].numbers()?;
        if readings.len() > 1 {
            loaded.notes.push(format_args!(
                "{}: took every column, row by row (--column takes one)",
                source.name
            ));
        }
        return Ok(loaded);
    };
    let mut named = readings.iter().filter(|reading| {
        reading
            .heading
            .as_ref()
            .is_some_and(|heading| heading.to_lowercase() == wanted.to_lowercase())
    });
    let by_name = named.next();
    ensure!(
        named.next().is_none(),
        "{} has two columns called \"{wanted}\" (give its number, from 1)",
        source.name
    );
    let by_number = || {
        readings.iter().find(|reading| {
            wanted.parse() == Ok(reading.column.unwrap_or(1))
                && (reading.column.is_some() || readings.len() == 1)
        })
    };
    match by_name.or_else(by_number) {
        Some(reading) => reading.numbers(),
        None if names().is_empty() => {
            bail!("{} is a plain list, so leave out --column", source.name)
        }
        None => bail!(
            "{} has no column of numbers called \"{wanted}\" (it has {})",
            source.name,
            names()
        ),
    }
}

/// One line that has nothing but numbers.
pub fn typed_numbers(typed: &str, most: usize) -> Result<Vec<i64>> {
    let text = list::without_wrapping(typed);
    let (_, rows) = rows_of(&text, usize::MAX);
    let numbers = list::numbers(&text, &rows).map_err(|(_, why)| anyhow!(why))?;
    ensure!(!numbers.is_empty(), "give whole numbers, such as 64 25 12");
    ensure!(numbers.len() <= most, "{}", too_many("the list", most));
    Ok(numbers)
}

fn too_many(name: &str, most: usize) -> String {
    format!("{name} has over {} numbers, which is the limit (give fewer)", grouped(most))
}

/// At the separator that cuts the most rows. Among equals, at the first that is tried.
fn rows_of(text: &str, most: usize) -> (Separator, Vec<Row<'_>>) {
    let rows = |separator| Rows::new(text, separator).take(most);
    let rows_cut = |separator| rows(separator).filter(|row| row.fields.len() > 1).count();
    let mut best = (Separator::WhiteSpace, 0);
    for separator in Separator::ALL {
        if separator != Separator::WhiteSpace && separator.occurs_in(text) {
            let cut = rows_cut(separator);
            if cut > best.1 {
                best = (separator, cut);
            }
        }
    }
    (best.0, rows(best.0).collect())
}

/// Whether it is meant as a number. It may still be no whole one.
fn looks_numeric(text: &str) -> bool {
    let unsigned = text.trim_start_matches(['+', '-', '−', '.']);
    let is_part = |c: char| c.is_ascii_digit() || c.is_whitespace() || ".,;|+-−eE%'".contains(c);
    let is_a_date = unsigned.split('-').count() == 3 && !unsigned.contains([' ', ',']);
    unsigned.starts_with(|c: char| c.is_ascii_digit())
        && unsigned.chars().all(is_part)
        && !is_a_date
}
