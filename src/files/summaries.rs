//! Rows that a gradebook or a spreadsheet adds to its table, and that are no data.
//!
//! One is skipped only if that is certain. Where it is merely likely, the user must say.

use std::collections::BTreeMap;

use self::Label::{Gradebook, NameOrSummary, Nameless, Summary};
use super::cells::{decimal, is_numeric, simplified};
use super::table::{Remark, Row, Table};

const TOTAL: [&str; 7] = ["total", "totals", "subtotal", "summe", "gesamt", "somme", "totale"];
const AVERAGE: [&str; 7] =
    ["average", "avg", "durchschnitt", "moyenne", "promedio", "gemiddelde", "średnia"];
const OTHER_SUMMARIES: [&str; 15] = [
    "overall",
    "range",
    "variance",
    "median",
    "maximum",
    "minimum",
    "highest",
    "lowest",
    "stddev",
    "stdev",
    "standarddeviation",
    "outof",
    "maxpoints",
    "maxscore",
    "passmark",
];

/// Whether a number is what a label says of its column.
type Test = fn(f64, Tally) -> bool;
const IS_SUM: Test = |number, column| (number - column.sum).abs() < 0.01;
const IS_MEAN: Test = |number, column| (number - column.sum / column.count).abs() <= 0.5;

#[derive(Clone, Copy)]
enum Label {
    /// Canvas adds these rows to every export.
    Gradebook,
    /// Nobody is called this. With no test, the row is never proved to be a summary.
    Summary(Option<Test>),
    /// Such as Max, who is a person unless the row is below the data and its numbers fit.
    NameOrSummary(Test),
    Nameless,
}

fn label_of(text: &str, has_header: bool) -> Option<Label> {
    let words: Vec<_> = text.split(' ').map(simplified).collect();
    let has_word = |list: &[&str]| words.iter().any(|word| list.contains(&word.as_str()));
    Some(match words.concat().as_str() {
        "pointspossible" | "manualposting" | "studenttest" | "teststudent" => Gradebook,
        whole if whole == "sum" || has_word(&TOTAL) => Summary(Some(IS_SUM)),
        whole if whole == "mean" || has_word(&AVERAGE) => Summary(Some(IS_MEAN)),
        whole if OTHER_SUMMARIES.contains(&whole) => Summary(None),
        // In a gradebook, it may also be the most that could be had.
        "max" if has_header => NameOrSummary(|number, column| number >= column.max),
        "max" => NameOrSummary(|number, column| number == column.max),
        "min" => NameOrSummary(|number, column| number == column.min),
        "count" => NameOrSummary(|number, column| number == column.count),
        _ if has_word(&["sum", "suma"]) => NameOrSummary(IS_SUM),
        _ if has_word(&["mean", "media"]) => NameOrSummary(IS_MEAN),
        _ => return None,
    })
}

/// Whether a row with this name may need quotes to be kept.
pub fn is_label(name: &str) -> bool {
    label_of(name, false).is_some()
}

/// `names` is the column where a row's label belongs. A row that `is_data` needs no other proof.
pub fn remove(
    table: &mut Table,
    names: usize,
    has_header: bool,
    is_data: impl Fn(&Row) -> bool,
) -> Result<(), Remark> {
    let is_text = |cell: &&String| !cell.is_empty() && !is_numeric(cell);
    let named = table.rows.iter().filter_map(|row| row.cells.get(names)).filter(is_text).count();
    let label = |row: &Row| match row.cells.get(names).into_iter().chain(&row.cells).find(is_text) {
        // A name with a comma has its quotes whatever it is.
        Some(text) if row.has_in_quotes(text) && !table.quotes_all_text && !text.contains(',') => {
            None
        }
        Some(text) => {
            label_of(text, has_header).filter(|label| matches!(label, Gradebook) || !is_data(row))
        }
        None => (row.cell(names).is_empty() && 2 * named > table.rows.len()).then_some(Nameless),
    };
    let labels: Vec<_> = table.rows.iter().map(label).collect();
    let rows = || table.rows.iter().zip(labels.iter().copied());
    let is_kept = |label| matches!(label, None | Some(NameOrSummary(_)));
    let unlabelled = tallies(rows().filter_map(|(row, label)| label.is_none().then_some(row)));
    let kept = tallies(rows().filter_map(|(row, label)| is_kept(label).then_some(row)));

    let last_of_data = rows().rfind(|(_, label)| label.is_none()).map_or(0, |(row, _)| row.line);
    let keep = if table.quotes_all_text { "change its name" } else { "put its name in quotes" };
    let sums_up = "was skipped, since it sums up the other rows";
    for (row, label) in rows() {
        let note = match label {
            None => continue,
            Some(NameOrSummary(_))
                if row.line < last_of_data || row.cells.iter().filter(is_text).count() > 1 =>
            {
                continue;
            }
            Some(NameOrSummary(test)) if !passes(row, test, &unlabelled) => continue,
            Some(Gradebook) => "was skipped, since it is a gradebook's own",
            Some(Summary(Some(test))) if passes(row, test, &kept) => sums_up,
            Some(Nameless) if passes(row, IS_SUM, &kept) => sums_up,
            Some(Nameless) => {
                return Err(row.about("has no name, so give it one or delete the row"));
            }
            Some(_) => {
                return Err(row.about(format!(
                    "may sum up the other rows, so delete it, or {keep} to keep it"
                )));
            }
        };
        table.notes.push(row.about(note));
    }
    let mut labels = labels.into_iter();
    table.rows.retain(|_| is_kept(labels.next().flatten()));
    Ok(())
}

/// Of the numbers in one column.
#[derive(Clone, Copy)]
struct Tally {
    sum: f64,
    count: f64,
    min: f64,
    max: f64,
}

fn tallies<'r>(rows: impl Iterator<Item = &'r Row>) -> BTreeMap<usize, Tally> {
    let mut tallies = BTreeMap::new();
    for (column, number) in rows.flat_map(numbers) {
        let tally = tallies.entry(column).or_insert(Tally {
            sum: 0.0,
            count: 0.0,
            min: number,
            max: number,
        });
        tally.sum += number;
        tally.count += 1.0;
        tally.min = tally.min.min(number);
        tally.max = tally.max.max(number);
    }
    tallies
}

/// Whether the row has numbers, and each passes the test.
fn passes(row: &Row, test: Test, tallies: &BTreeMap<usize, Tally>) -> bool {
    // Below a plain list, the label has pushed the number out of the first column.
    let tally = |column| tallies.get(&column).or(tallies.get(&0));
    numbers(row).next().is_some()
        && numbers(row)
            .all(|(column, number)| tally(column).is_some_and(|&tally| test(number, tally)))
}

fn numbers(row: &Row) -> impl Iterator<Item = (usize, f64)> {
    row.cells.iter().enumerate().filter_map(|(column, cell)| Some((column, decimal(cell)?)))
}
