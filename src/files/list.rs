//! A plain list of numbers, with any of the usual separators between them.

use anyhow::{anyhow, ensure};

use super::cells::{brief, is_numeric, whole_number};
use super::table::{Remark, Row, SPACE, Table, lines, separator_of};
use crate::text::grouped;

/// Some countries group a number's digits with these.
const FIXED_SPACES: [char; 3] = ['\u{A0}', '\u{202F}', '\u{2009}'];

/// One line that has nothing but numbers.
pub fn typed_numbers(typed: &str, most: usize) -> anyhow::Result<Vec<i64>> {
    let numbers = table_of(typed).and_then(|table| numbers(&table.rows));
    let numbers = numbers.map_err(|fault| anyhow!(fault.text))?;
    ensure!(!numbers.is_empty(), "give whole numbers, such as 64 25 12");
    ensure!(numbers.len() <= most, too_many("the list", most));
    Ok(numbers)
}

pub fn too_many(name: &str, most: usize) -> String {
    format!("{name} has over {} numbers, which is the limit (give fewer)", grouped(most))
}

/// The rows of a text whose columns, if it has any, are not known beforehand.
pub fn table_of(text: &str) -> Result<Table, Remark> {
    let text = without_brackets(text);
    let mut table = Table::read(&text, separator_of(&text))?;
    let wide = || table.rows.iter().filter(|row| row.cells.len() > 1);
    // A spreadsheet gives every row as many tabs. Otherwise, a run of them only lines up the columns.
    if table.separator == '\t'
        && wide().map(|row| row.width).min() != wide().map(|row| row.width).max()
        && wide().any(|row| row.written.contains("\t\t"))
    {
        table = Table::read(&text, SPACE)?;
    }
    // `#,Name` is a header.
    if let Some(first) = table.rows.first_mut().filter(|first| first.cell(0).is_empty()) {
        first.has_hash = false;
    }
    if table.separator == SPACE {
        // `Ann Lee 54` has two cells.
        for row in table.rows.iter_mut().filter(|row| row.has_number()) {
            let runs = row.cells.chunk_by(|a, b| !is_numeric(a) && !is_numeric(b));
            row.cells = runs.map(|run| run.join(" ")).collect();
        }
    }
    let width = table.rows.iter().rfind(|row| !row.has_hash).map_or(1, |row| row.cells.len());
    let is_whole = |row: &Row| row.has_number() && width > 1 && row.cells.len() == width;
    table.drop_comments(|row| is_whole(row) || row.cells.iter().all(|cell| is_numeric(cell)))?;
    Ok(table)
}

/// Takes a list out of source code, as in `int[] a = {3, 1};`. Every line keeps its number.
fn without_brackets(text: &str) -> String {
    let body = text.trim_end().trim_end_matches(';');
    for (open, close) in [('{', '}'), ('[', ']'), ('(', ')')] {
        let Some((before, inside)) =
            body.strip_suffix(close).and_then(|rest| rest.rsplit_once(open))
        else {
            continue;
        };
        let is_a_declaration = before.contains('=') && before.trim().lines().count() == 1;
        // In accounts, one number in brackets is negative.
        let may_be_negative = open == '(' && !inside.contains(',');
        if (before.trim().is_empty() || is_a_declaration) && !may_be_negative {
            return "\n".repeat(lines(before).count() - 1) + inside;
        }
    }
    text.into()
}

pub fn numbers(rows: &[Row]) -> Result<Vec<i64>, Remark> {
    refuse_what_is_unclear(rows)?;
    refuse_spaced_thousands(rows)?;
    let mut numbers = Vec::new();
    for row in rows {
        // Between quotes, a comma is part of the number.
        let has_quotes = row.written.contains('"');
        let divides = |c: char| !has_quotes && (c.is_whitespace() || ",;|".contains(c));
        for word in
            row.cells.iter().flat_map(|cell| cell.split(divides)).filter(|word| !word.is_empty())
        {
            numbers.push(number(word, row)?);
        }
    }
    Ok(numbers)
}

pub fn number(word: &str, row: &Row) -> Result<i64, Remark> {
    let cure = "write digits alone, such as 42 or -7, or put \"# \" before a line that is no data";
    whole_number(word, "the value")
        .map(i64::from)
        .map_err(|why| row.remark(format!("{why} ({cure})")))
}

/// A comma or a fixed space may stand between two numbers, or within one.
fn refuse_what_is_unclear(rows: &[Row]) -> Result<(), Remark> {
    let divides = |c: char| c.is_whitespace() && !FIXED_SPACES.contains(&c) || ";|".contains(c);
    let mut words = Vec::new();
    for row in rows {
        let own = row.written.split(divides).map(|word| word.trim_matches([',', '"']));
        words.extend(own.filter(|word| !word.is_empty()).map(|word| (row, word)));
    }
    let may_be_one = |word: &str| {
        let is_decimal = word
            .split_once(',')
            .is_some_and(|(_, rest)| rest.bytes().all(|byte| byte.is_ascii_digit()));
        is_decimal || has_thousands(word, ',')
    };
    // One word such as `1,2,3` shows what the commas are for.
    let commas_divide =
        words.len() == 1 || words.iter().any(|(_, word)| word.contains(',') && !may_be_one(word));
    for (row, word) in words {
        if FIXED_SPACES.iter().any(|&space| has_thousands(word, space))
            || has_thousands(word, ',') && word.contains(",0")
            || may_be_one(word) && !commas_divide
        {
            return Err(row.remark(format!(
                "\"{}\" could be one number, with a decimal comma or thousands, or more than one \
                 (write whole numbers in digits alone, with spaces between them)",
                brief(word)
            )));
        }
    }
    Ok(())
}

/// Lines such as `1 200` and `950` may be a column of single numbers.
fn refuse_spaced_thousands(rows: &[Row]) -> Result<(), Remark> {
    let is_spaced = |row: &Row| has_thousands(row.written.trim(), ' ');
    let may_be_a_column = rows.len() > 1
        && rows.iter().all(|row| is_spaced(row) || !row.written.trim().contains(' '));
    // `100 200 300` is far more likely to be three.
    match rows.iter().find(|row| may_be_a_column && is_spaced(row) && row.cell(0).len() < 3) {
        Some(row) => Err(row.about(
            "could be one number, with thousands, or more than one (take the space away, or put \
             a comma before it)",
        )),
        None => Ok(()),
    }
}

/// Such as `12,345`.
fn has_thousands(word: &str, mark: char) -> bool {
    let mut groups = word.trim_start_matches(['-', '−']).split(mark);
    let has_digits = |group: &str, fewest| {
        (fewest..=3).contains(&group.len()) && group.bytes().all(|byte| byte.is_ascii_digit())
    };
    word.contains(mark)
        && groups.next().is_some_and(|first| has_digits(first, 1))
        && groups.all(|group| has_digits(group, 3))
}
