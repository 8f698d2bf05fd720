//! The one reader of tables, for the games and the Lab: it cuts text into rows of cells.

use std::fmt::Display;

use super::cells::{SPREADSHEET_ERRORS, brief, is_numeric};
use crate::text::grouped;

/// As a separator, this stands for any run of white space.
pub const SPACE: char = ' ';
pub const ABOVE_THE_HEADER: &str =
    "is above the header, so move it below, or put \"# \" before a title";
/// Of two that divide as many lines, the earlier is taken.
const SEPARATORS: [char; 4] = ['\t', ';', '|', ','];
const QUOTES: [(char, char); 2] = [('"', '"'), ('“', '”')];
/// In bytes, without the empty cells at its end.
const LONGEST_LINE: usize = 20_000;
/// More than any game holds.
const MOST_ROWS: usize = 100_000;
const MOST_CELLS: usize = 500_000;

/// An error or a note.
pub struct Remark {
    pub line: usize,
    pub text: String,
}

impl Remark {
    pub fn in_file(&self, name: &str) -> String {
        format!("{name}:{}: {}", self.line, self.text)
    }
}

#[derive(Clone)]
pub struct Row {
    pub line: usize,
    pub written: String,
    /// Without padding or quotes, up to the last that holds something.
    pub cells: Vec<String>,
    /// With the empty cells at its end.
    pub width: usize,
    /// It begins with `#` and no space, so it may be a comment. Its first cell has lost the `#`.
    pub has_hash: bool,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn has_number(&self) -> bool {
        self.cells.iter().any(|cell| is_numeric(cell))
    }

    pub fn has_in_quotes(&self, text: &str) -> bool {
        self.as_written(text) != text
    }

    /// A cell with the quotes that it had.
    pub fn as_written(&self, cell: &str) -> String {
        let mut forms = QUOTES.iter().map(|(open, close)| format!("{open}{cell}{close}"));
        forms.find(|form| self.written.contains(form)).unwrap_or_else(|| cell.into())
    }

    pub fn remark(&self, text: impl Display) -> Remark {
        Remark { line: self.line, text: text.to_string() }
    }

    /// A remark that begins with the row itself.
    pub fn about(&self, text: impl Display) -> Remark {
        self.remark(format_args!("\"{}\" {text}", brief(&self.written)))
    }
}

pub struct Table {
    pub separator: char,
    /// Those that hold something.
    pub rows: Vec<Row>,
    pub notes: Vec<Remark>,
    /// As some exports do. Quotes round a name then mean nothing.
    pub quotes_all_text: bool,
}

impl Table {
    pub fn read(text: &str, separator: char) -> Result<Self, Remark> {
        let text: String =
            lines(text).flat_map(|line| [uncommented(line, separator), "\n"]).collect();
        let mut reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(separator as u8)
            .quoting(separator != SPACE)
            .from_reader(text.as_bytes());
        let mut record = csv::StringRecord::new();
        let mut rows = Vec::new();
        let (mut start, mut next_line, mut cells) = (0, 1, 0);
        while reader.read_record(&mut record).expect("it is UTF-8 already, and of any width") {
            // The reader's own count of lines leaves out the empty ones before a record.
            let taken = &text[start..reader.position().byte() as usize];
            let written = taken.trim_start_matches('\n');
            let line = next_line + taken.len() - written.len();
            start += taken.len();
            next_line += taken.matches('\n').count();

            let row =
                row(line, written, &record, separator).map_err(|text| Remark { line, text })?;
            cells += row.cells.len();
            if rows.len() == MOST_ROWS {
                return Err(row.remark(format!("there are over {} rows", grouped(MOST_ROWS))));
            } else if cells > MOST_CELLS {
                return Err(row.remark(format!("there are over {} cells", grouped(MOST_CELLS))));
            } else if !row.cells.is_empty() {
                rows.push(row);
            }
        }
        let quotes_all_text =
            separator != SPACE && rows.iter().take(2).all(|row| row.written.starts_with('"'));
        Ok(Self { separator, rows, notes: Vec::new(), quotes_all_text })
    }

    /// Drops the rows that begin with `#`. One that `is_data` could be meant either way.
    pub fn drop_comments(&mut self, is_data: impl Fn(&Row) -> bool) -> Result<(), Remark> {
        if let Some(row) = self.rows.iter().find(|row| row.has_hash && is_data(row)) {
            return Err(row.about(
                "could be a row or a comment (put its first cell in quotes if it is a row, or else a \
                 space after the #)",
            ));
        }
        self.rows.retain(|row| !row.has_hash);
        Ok(())
    }
}

/// The one that stands outside quotes on the most lines, or else [`SPACE`].
pub fn separator_of(text: &str) -> char {
    let mut counts = [0; SEPARATORS.len()];
    for line in lines(text).filter(|line| !line.starts_with('#')).take(MOST_ROWS) {
        // A tab after a comma is padding.
        let bare = line.split('"').step_by(2).collect::<String>().replace(",\t", ",");
        for (count, separator) in counts.iter_mut().zip(SEPARATORS) {
            *count += usize::from(bare.trim().contains(separator));
        }
    }
    let most = counts.into_iter().zip(SEPARATORS).rev().max_by_key(|&(count, _)| count);
    most.filter(|&(count, _)| count > 0).map_or(SPACE, |(_, separator)| separator)
}

/// Whichever way they end. Files that were joined have a byte order mark at each seam, and DOS
/// ends a file with Ctrl+Z.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.split("\r\n").flat_map(|part| part.split(['\r', '\n']));
    lines.map(|line| line.trim_matches(['\u{FEFF}', '\x1A']))
}

/// A `#` and a space begin a comment. After a number no space is needed, but `Team #A` is a name.
fn uncommented(line: &str, separator: char) -> &str {
    let is_for_excel = line.len() == "sep=;".len() && line.starts_with("sep=");
    if is_for_excel || line == "#" || line.trim_start().starts_with("# ") {
        return "";
    }
    // What has a quote or a separator after it is still part of the row.
    let last_cell = line.rfind(|c| c == '"' || c == separator && c != SPACE).unwrap_or(0);
    let begins_comment = |&at: &usize| {
        let (before, after) = (&line[..at], &line[at + 1..]);
        let follows_number = before.trim_end().ends_with(|c: char| c.is_ascii_digit());
        at > last_cell
            && before.ends_with([' ', '\t'])
            && (follows_number || after.starts_with(' '))
    };
    line.match_indices('#').map(|(at, _)| at).find(begins_comment).map_or(line, |at| &line[..at])
}

fn row(
    line: usize,
    written: &str,
    record: &csv::StringRecord,
    separator: char,
) -> Result<Row, String> {
    let is_padding = |c: char| c == separator || c.is_whitespace();
    let written = written.trim_end_matches(is_padding).trim_start();
    if written.lines().any(|line| line.len() > LONGEST_LINE) {
        return Err(format!("the line is over {} bytes", grouped(LONGEST_LINE)));
    }
    // Any fields beyond these are empty, and there can be millions.
    let fields = record.iter().take(written.len().max(LONGEST_LINE) + 1);
    let cells = match separator {
        SPACE => unquoted(written.split(char::is_whitespace), SPACE),
        _ if is_as_written(record, written) => Some(fields.map(String::from).collect()),
        _ if written.contains('\n') => None,
        _ => unquoted(written.split(separator), separator),
    };
    let mut cells: Vec<_> =
        cells.ok_or("a quote is not closed")?.iter().map(|cell| bare(cell)).collect();
    let has_hash = written.starts_with('#')
        && !SPREADSHEET_ERRORS.iter().any(|error| written.starts_with(error));
    if has_hash {
        cells[0] = cells[0].trim_start_matches('#').into();
    }
    if separator == SPACE {
        cells.retain(|cell| !cell.is_empty());
    }
    let width = cells.len();
    cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
    cells.shrink_to_fit();
    Ok(Row { line, written: written.into(), cells, width, has_hash })
}

/// The csv crate never fails: it makes `Big Al` of `"Big" Al`, and one cell of all the rows after a
/// stray quote. Nor does it know padding before a quote, or curly ones.
fn is_as_written(record: &csv::StringRecord, written: &str) -> bool {
    let mut pieces = record.iter().flat_map(|field| field.split('"')).map(str::trim);
    let is_left_open = written.contains('\n') && written.matches('"').count() % 2 == 1;
    let has_other_quotes = |field: &str| field.trim_start().starts_with(['"', '“']);
    !is_left_open
        && (written.contains('\n') || !record.iter().any(has_other_quotes))
        && pieces.try_fold(written, |rest, piece| Some(rest.split_once(piece)?.1)).is_some()
}

/// For fields that still have their quotes. `None` if one is not closed.
fn unquoted<'a>(mut fields: impl Iterator<Item = &'a str>, separator: char) -> Option<Vec<String>> {
    let mut cells = Vec::new();
    while let Some(field) = fields.next() {
        let mut cell = field.trim_start().to_owned();
        if let Some((open, close)) = QUOTES.into_iter().find(|(open, _)| cell.starts_with(*open)) {
            let mut closings = cell[open.len_utf8()..].matches(close).count();
            while closings % 2 == 0 {
                let more = fields.next()?;
                closings += more.matches(close).count();
                cell.push(separator);
                cell += more;
            }
            if let Some(inside) = cell.trim_end()[open.len_utf8()..].strip_suffix(close) {
                cell = inside.replace("\"\"", "\"");
            }
        }
        cells.push(cell);
    }
    Some(cells)
}

/// Without padding, or the `="54"` with which a spreadsheet keeps a number from being reformatted.
fn bare(cell: &str) -> String {
    let cell = cell.trim();
    cell.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"')).unwrap_or(cell).into()
}
