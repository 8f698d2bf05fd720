//! Finds where the numbers begin in a file, and which of its columns hold them.

use std::fmt::Display;

use super::{Reading, list, looks_numeric};
use crate::files::NoteList;
use crate::files::rows::{Row, Separator};
use crate::files::summaries::{about_the_columns, is_doubtful_name, says_total};

/// A row that begins with one of these is the heading, even if it goes on with years.
const FIRST_HEADINGS: [&str; 6] = ["name", "student", "id", "player", "country", "item"];

pub struct Table<'a> {
    name: &'a str,
    heading: Option<Row<'a>>,
    rows: Vec<Row<'a>>,
    /// On the rows that were left out.
    notes: NoteList,
}

fn cell<'r>(row: &'r Row, column: usize) -> &'r str {
    row.fields.get(column).map_or("", |field| &field.text)
}

fn has_number(row: &Row) -> bool {
    row.fields.iter().any(|field| looks_numeric(&field.text))
}

fn label<'r>(row: &'r Row) -> &'r str {
    let mut cells = row.fields.iter().map(|field| field.text.trim_end_matches(':'));
    cells.find(|text| !text.is_empty()).unwrap_or_default()
}

fn is_called_a_statistic(row: &Row) -> bool {
    !label(row).starts_with('#') && is_doubtful_name(label(row))
}

/// `Suma` may be a total or a name, so such a row must prove itself by a sum.
fn is_a_summary(row: &Row, above: &[Row]) -> bool {
    let number = |row: &Row, column: usize| list::number(cell(row, column)).ok();
    let has_a_sum = || {
        let width = above.iter().map(Row::used).max().unwrap_or(0);
        let sum_of =
            |column| above.iter().filter_map(|row| number(row, column)).reduce(|a, b| a + b);
        let sums: Vec<i64> = (0..width).filter_map(sum_of).collect();
        (0..row.used()).filter_map(|column| number(row, column)).any(|total| sums.contains(&total))
    };
    is_called_a_statistic(row) || says_total(label(row)) && has_a_sum()
}

impl<'a> Table<'a> {
    /// `None` if no row has a number.
    pub fn find(name: &'a str, separator: Separator, mut rows: Vec<Row<'a>>) -> Option<Self> {
        if separator == Separator::WhiteSpace {
            // `Ann Lee 54` has two cells.
            for row in rows.iter_mut().filter(|row| has_number(row)) {
                row.fields.dedup_by(|word, before| {
                    !looks_numeric(&word.text) && !looks_numeric(&before.text)
                });
            }
        }
        let mut widths: Vec<_> = rows.iter().filter(|row| has_number(row)).map(Row::used).collect();
        widths.sort_unstable();
        let usual_width = *widths.get(widths.len().saturating_sub(1) / 2)?;
        let has_labels = rows
            .iter()
            .rfind(|row| has_number(row) && !is_called_a_statistic(row) && !says_total(label(row)))
            .is_some_and(|row| !looks_numeric(cell(row, 0)));
        let is_data = |row: &Row| {
            let is_heading = FIRST_HEADINGS.contains(&cell(row, 0).to_lowercase().as_str());
            let fits = looks_numeric(cell(row, 0)) || has_labels && row.used() >= usual_width;
            has_number(row) && fits && !is_heading && about_the_columns(row).is_none()
        };
        let body = rows
            .split_off(rows.iter().position(is_data).or_else(|| rows.iter().position(has_number))?);
        Some(Self::divide(name, separator, rows, body, usual_width))
    }

    /// Finds the heading among the rows above the numbers, and notes all else that is left out.
    fn divide(
        name: &'a str,
        separator: Separator,
        mut above: Vec<Row<'a>>,
        mut body: Vec<Row<'a>>,
        width: usize,
    ) -> Self {
        let is_heading = |row: &Row| row.used() >= width && about_the_columns(row).is_none();
        let widest = above.iter().filter(|row| is_heading(row)).map(Row::used).max();
        let place = match separator {
            Separator::Char(_) => {
                above.iter().position(|row| is_heading(row) && Some(row.used()) == widest)
            }
            // Here a title has as many cells as it has words, so only a lone row is sure to be it.
            Separator::WhiteSpace => (above.len() == 1 && is_heading(&above[0])).then_some(0),
        };
        let heading = place.map(|place| above.remove(place));
        // Rows after the heading that have no number yet are part of the table.
        let after_heading = |row: &mut Row| {
            heading.as_ref().is_some_and(|heading| row.line > heading.line)
                && about_the_columns(row).is_none()
        };
        body.splice(..0, above.extract_if(.., after_heading).collect::<Vec<_>>());

        let mut table = Self { name, heading, rows: Vec::new(), notes: NoteList::default() };
        for row in above {
            table.notes.push(table.skipped(&row, "above the numbers"));
        }
        for row in body {
            if !table.rows.is_empty() && is_a_summary(&row, &table.rows) {
                table.notes.push(table.skipped(&row, "as a summary"));
            } else {
                table.rows.push(row);
            }
        }
        table
    }

    pub fn at(&self, line: usize, message: impl Display) -> String {
        format!("{}:{line}: {message}", self.name)
    }

    fn skipped(&self, row: &Row, why: &str) -> String {
        self.at(row.line, format_args!("skipped \"{}\", {why}", row.brief()))
    }

    pub fn rows(&self) -> &[Row<'a>] {
        &self.rows
    }

    fn width(&self) -> usize {
        self.rows.iter().map(Row::used).max().unwrap_or(0)
    }

    /// How many of a column's cells are numbers, and how many are other text.
    fn census(&self, column: usize) -> (usize, usize) {
        let filled = self.rows.iter().map(|row| cell(row, column)).filter(|text| !text.is_empty());
        let (numbers, others): (Vec<_>, Vec<_>) = filled.partition(|text| looks_numeric(text));
        (numbers.len(), others.len())
    }

    /// Whether it is meant to be nothing but numbers, with no heading for each column.
    pub fn is_a_list(&self) -> bool {
        let has_text_column = || {
            (0..self.width())
                .map(|column| self.census(column))
                .any(|(numbers, others)| numbers == 0 && others > 1)
        };
        let has_headings =
            self.heading.as_ref().is_some_and(|heading| heading.used() >= self.width());
        !has_headings && (self.rows.len() == 1 || !has_text_column())
    }

    /// Whether a list has the shape of a table, so that one column of it may be wanted.
    pub fn is_a_grid(&self) -> bool {
        let width = self.width();
        self.rows.len() > 1 && width > 1 && self.rows.iter().all(|row| row.used() == width)
    }

    pub fn notes_on_a_list(&self) -> NoteList {
        let mut notes = self.notes.clone();
        notes.extend(self.heading.iter().map(|row| self.skipped(row, "above the numbers")));
        notes
    }

    /// Those that hold mostly numbers.
    pub fn columns(&self) -> Vec<Reading> {
        let is_numeric = |&column: &usize| {
            let (numbers, others) = self.census(column);
            numbers > 0 && numbers >= others
        };
        let width = self.heading.as_ref().map_or(self.width(), |heading| heading.fields.len());
        (0..width).filter(is_numeric).map(|column| self.column(column)).collect()
    }

    fn column(&self, column: usize) -> Reading {
        let mut notes = self.notes.clone();
        let mut numbers = Vec::new();
        for row in &self.rows {
            let is_too_wide =
                self.heading.as_ref().is_some_and(|heading| row.used() > heading.fields.len());
            match cell(row, column) {
                _ if is_too_wide => numbers.push(Err(self.at(
                    row.line,
                    "it has more cells than the heading (check its commas and quotes)",
                ))),
                "" => notes.push(self.at(row.line, "skipped an empty cell")),
                text => numbers.push(list::number(text).map_err(|why| self.at(row.line, why))),
            }
        }
        let heading =
            self.heading.as_ref().map(|row| cell(row, column)).filter(|text| !text.is_empty());
        Reading {
            column: Some(column + 1),
            heading: heading.map(String::from),
            numbers: numbers.into_iter().collect(),
            notes,
        }
    }
}
