//! The Lab's files: a plain list of numbers, or a table of which one column is wanted.

use anyhow::{Result, anyhow, bail, ensure};

use super::experiment::MOST_NUMBERS;
use crate::files::cells::{SPREADSHEET_ERRORS, brief, is_numeric, simplified};
use crate::files::table::{ABOVE_THE_HEADER, Remark, Row, SPACE, Table};
use crate::files::{Loaded, Source, list, summaries};

/// Besides its numbers, a file may have this many rows of headings and totals.
const SPARE_ROWS: usize = 100;
/// An error names this many columns.
const COLUMNS_NAMED: usize = 8;
/// A row that begins with one of these is surely the header, even if it goes on with years.
const FIRST_HEADINGS: [&str; 7] = ["name", "student", "id", "player", "team", "country", "item"];
/// What people write in place of a missing number. None is a heading.
const ABSENT: [&str; 10] =
    ["abs", "absent", "na", "nan", "inf", "none", "null", "missing", "exc", "excused"];

/// Which of a file's numbers are wanted.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    All,
    Column(usize),
}

pub struct NumberFile {
    name: String,
    header: Option<Row>,
    table: Table,
    /// At least one.
    pub parts: Vec<Part>,
}

impl NumberFile {
    pub fn read(Source { name, text }: &Source) -> Result<Self> {
        let in_file = |fault: Remark| anyhow!(fault.in_file(name));
        let mut table = list::table_of(text).map_err(in_file)?;
        let size = table.rows.len().max(width(&table.rows));
        ensure!(size <= MOST_NUMBERS + SPARE_ROWS, list::too_many(name, MOST_NUMBERS));
        let no_numbers = format!("{name} has no numbers (give whole numbers, such as 64 25 12)");
        ensure!(table.rows.iter().any(Row::has_number), no_numbers);

        let header = take_header(&mut table).map_err(in_file)?;
        summaries::remove(&mut table, 0, header.is_some(), |_| false).map_err(in_file)?;
        // One word above rows of several numbers heads the whole list.
        let header = header.filter(|header| header.width > 1 || width(&table.rows) == 1);
        let widest = header.as_ref().map_or(usize::MAX, |header| header.width);
        if let Some(row) = table.rows.iter().find(|row| row.cells.len() > widest) {
            bail!(in_file(
                row.remark("it has more cells than the header (check its commas and quotes)")
            ));
        }
        let parts = parts_of(&table.rows, header.is_some());
        ensure!(!parts.is_empty(), no_numbers);
        let width = width(&table.rows);
        if table.separator == SPACE && parts[0] != Part::All {
            refuse_uneven(&table.rows).map_err(in_file)?;
        }
        if let [Part::Column(only)] = parts[..]
            && width > 2
        {
            let note = format!("took column {}, the only one with numbers", only + 1);
            table.notes.push(table.rows[0].remark(note));
        }
        Ok(Self { name: name.clone(), header, table, parts })
    }

    pub fn name_of(&self, part: Part) -> String {
        let Part::Column(column) = part else { return "all, row by row".into() };
        match self.header.as_ref().map(|header| header.cell(column)) {
            Some("") | None => format!("column {}", column + 1),
            Some(heading) => heading.into(),
        }
    }

    pub fn numbers(&self, part: Part) -> Result<Loaded<Vec<i64>>> {
        let Self { name, table, .. } = self;
        let mut notes: Vec<_> = table.notes.iter().map(|note| note.in_file(name)).collect();
        let numbers = match part {
            Part::All => list::numbers(&table.rows),
            Part::Column(column) => {
                let (empty, filled): (Vec<_>, Vec<_>) =
                    table.rows.iter().partition(|row| row.cell(column).is_empty());
                let skipped =
                    |row: &&Row| row.about("has no number there, and was skipped").in_file(name);
                notes.extend(empty.iter().map(skipped));
                filled.iter().map(|row| list::number(row.cell(column), row)).collect()
            }
        };
        let value = numbers.map_err(|fault| anyhow!(fault.in_file(name)))?;
        ensure!(value.len() <= MOST_NUMBERS, list::too_many(name, MOST_NUMBERS));
        Ok(Loaded { value, notes })
    }

    /// For a command line. `column` is a heading or a number, and is needed if there is a choice.
    pub fn numbers_in(&self, column: Option<&str>) -> Result<Loaded<Vec<i64>>> {
        let Self { name, parts, .. } = self;
        let columns = parts.iter().filter(|&&part| part != Part::All).take(COLUMNS_NAMED);
        let columns =
            columns.map(|&part| brief(&self.name_of(part))).collect::<Vec<_>>().join(", ");
        let Some(wanted) = column.map(str::trim) else {
            ensure!(
                parts.len() == 1 || parts[0] == Part::All,
                "{name} has several columns of numbers: {columns} (choose one with --column)"
            );
            let mut loaded = self.numbers(parts[0])?;
            if parts.len() > 1 {
                loaded
                    .notes
                    .push(format!("{name}: took every column, row by row (--column takes one)"));
            }
            return Ok(loaded);
        };
        let is_named = |&part: &Part| self.name_of(part).to_lowercase() == wanted.to_lowercase();
        let named: Vec<_> = parts.iter().copied().filter(is_named).collect();
        let numbered =
            wanted.parse::<usize>().ok().and_then(|number| number.checked_sub(1)).map(Part::Column);
        match (&named[..], numbered) {
            (&[part], _) => self.numbers(part),
            ([_, ..], _) => {
                bail!("{name} has two columns called \"{wanted}\" (give its number, from 1)")
            }
            (_, Some(part)) if parts.contains(&part) => self.numbers(part),
            (_, Some(Part::Column(0))) if columns.is_empty() => self.numbers(Part::All),
            _ if columns.is_empty() => bail!("{name} is a plain list, so leave out --column"),
            _ => bail!("{name} has no column of numbers called \"{wanted}\" (it has {columns})"),
        }
    }
}

fn width(rows: &[Row]) -> usize {
    rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
}

/// Between spaces, an empty cell leaves no trace, and the next column's number would take its place.
fn refuse_uneven(rows: &[Row]) -> Result<(), Remark> {
    let mut widths: Vec<_> = rows.iter().map(|row| row.cells.len()).collect();
    widths.sort_unstable();
    match rows.iter().find(|row| row.cells.len() != widths[widths.len() / 2]) {
        Some(row) => Err(row.about(
            "has not as many cells as the other rows (put commas between the columns, or \"# \" \
             before a line that is no data)",
        )),
        None => Ok(()),
    }
}

/// Any column with even one number may be the one that is meant.
fn parts_of(rows: &[Row], has_header: bool) -> Vec<Part> {
    let width = width(rows);
    let has_numbers = |&column: &usize| rows.iter().any(|row| is_numeric(row.cell(column)));
    let has_names = |column: usize| {
        !has_numbers(&column) && rows.iter().filter(|row| !row.cell(column).is_empty()).count() > 1
    };
    let columns = (0..width).filter(has_numbers).map(Part::Column);
    let is_a_grid = rows.len() > 1 && width > 1 && rows.iter().all(|row| row.cells.len() == width);
    if has_header || (0..width).any(has_names) {
        columns.collect()
    } else if is_a_grid {
        [Part::All].into_iter().chain(columns).collect()
    } else {
        vec![Part::All]
    }
}

/// The header is a row of words above the numbers, best one as wide as they are.
/// What stands above it is a title.
fn take_header(table: &mut Table) -> Result<Option<Row>, Remark> {
    let rows = &table.rows;
    let Some(first_number) = rows.iter().position(Row::has_number) else { return Ok(None) };
    // `Player 1 54` above `Player 2 60` is data.
    let is_alone = |row: &Row| {
        rows.iter().all(|other| other.cell(0) != row.cell(0) || other.cells == row.cells)
    };
    let is_known = |row: &Row| {
        FIRST_HEADINGS.contains(&simplified(row.cell(0)).as_str())
            && (!row.has_number() || is_alone(row))
    };
    // A title may have a number in it, but is narrower than the header.
    let is_below_titles =
        |index: usize| index <= first_number || width(&rows[..index]) < rows[index].cells.len();
    let known = (0..rows.len() - 1).find(|&index| is_known(&rows[index]) && is_below_titles(index));
    if known.is_none() && rows[first_number..].iter().any(|row| is_known(row) && !row.has_number())
    {
        return Err(rows[first_number].about(ABOVE_THE_HEADER));
    }
    let candidates = || (0..first_number).filter(|&index| may_be_headings(&rows[index]));
    let filled = |index: usize| rows[index].cells.iter().filter(|cell| !cell.is_empty()).count();
    let width = width(&rows[first_number..]);
    let is_set_apart = |index: usize| rows[index + 1].line > rows[index].line + 1;
    let fitting = candidates().find(|&index| filled(index) == width && !is_set_apart(index));
    let fullest = candidates().max_by_key(|&index| filled(index));

    let Some(index) = known.or(fitting).or(fullest) else { return Ok(None) };
    let titles: Vec<Row> = table.rows.drain(..index).collect();
    let header = table.rows.remove(0);
    table.notes.extend(titles.iter().map(|title| title.about("was skipped as a title")));
    if known.is_none() || header.has_number() {
        table.notes.push(header.about("was taken as the header"));
    }
    Ok(Some(header))
}

fn may_be_headings(row: &Row) -> bool {
    let is_one_word = row.cells.len() == 1 && !row.written.contains(' ');
    // `l2` is more likely a slip for 12, and `7O` for 70.
    let is_a_slip = is_one_word && row.written.contains(char::is_numeric);
    let is_mistyped = |cell: &String| cell.len() <= 3 && cell.starts_with(char::is_numeric);
    let is_absent = |cell: &String| {
        cell == "-"
            || SPREADSHEET_ERRORS.contains(&cell.as_str())
            || ABSENT.contains(&simplified(cell).as_str())
    };
    !is_a_slip && !row.cells.iter().any(|cell| is_absent(cell) || is_mistyped(cell))
}
