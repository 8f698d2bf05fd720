//! Rows that a gradebook or a spreadsheet adds to its table, and that are no records.

use super::columns::Order;
use super::fields::{Fields, whole_number};
use super::rows::{Row, SPREADSHEET_ERRORS};
use super::schema::is_same_word;

const ABOUT_THE_COLUMNS: [[&str; 2]; 2] = [["Points", "Possible"], ["Manual", "Posting"]];
const TOTAL: [&str; 8] = ["total", "totals", "sum", "summe", "gesamt", "somme", "suma", "totale"];
/// Names that are seldom anyone's. Such a row has no sum to prove it by, so it is only doubted.
const NOT_A_NAME: [&str; 14] = [
    "total",
    "totals",
    "average",
    "class average",
    "avg",
    "mean",
    "median",
    "std dev",
    "stdev",
    "standard deviation",
    "student, test",
    "test student",
    "points possible",
    "manual posting",
];
/// With fewer records than this, sums are too easily chance: 1 and 2 make 3.
const FEWEST_TO_DOUBT: usize = 3;

/// Each with its note.
pub enum Verdict {
    Skip(String),
    Doubt(String),
}

/// The note for a row that describes the columns. Between white space, its label is two fields.
pub fn about_the_columns(row: &Row) -> Option<String> {
    let mut filled = row.fields.iter().map(|field| &*field.text).filter(|text| !text.is_empty());
    let first = filled.next()?;
    let second = filled.next().unwrap_or_default();
    let [one, two] = ABOUT_THE_COLUMNS.into_iter().find(|[one, two]| {
        let Some(rest) = first.strip_prefix(one) else { return false };
        let rest = if rest.is_empty() { second } else { rest.trim_start() };
        rest.eq_ignore_ascii_case(two)
    })?;
    Some(format!("skipped a gradebook's \"{one} {two}\" row"))
}

/// Whether a record with this name may well be a statistic, a test account or a broken formula.
pub fn is_doubtful_name(name: &str) -> bool {
    NOT_A_NAME.iter().any(|label| label.eq_ignore_ascii_case(name))
        || SPREADSHEET_ERRORS.contains(&name)
}

/// Whether the row adds up the records above it.
pub fn totals(order: &Order, row: &Row, above: &[(usize, Fields)]) -> Option<Verdict> {
    let values = order.assign_with_gaps(row).ok().filter(|_| !above.is_empty())?;
    let number = |text: &str| whole_number(text, "").ok().map(i64::from);
    let mut are_sums = Vec::new();
    for (index, column) in order.schema.columns.iter().enumerate() {
        if let Some(total) = number(&values[index]).filter(|_| column.holds_numbers()) {
            let sum: i64 = above.iter().filter_map(|(_, fields)| number(fields.get(index))).sum();
            are_sums.push(total == sum);
        }
    }
    if !are_sums.contains(&true) {
        return None;
    }

    let name = &values[order.schema.name_column()];
    let first = &row.fields.iter().find(|field| !field.text.is_empty())?.text;
    let is_called_total = name.is_empty() || says_total(name) || says_total(first);
    let all_are_sums = !are_sums.contains(&false);
    let row = row.brief();
    if is_called_total {
        Some(Verdict::Skip(format!(
            "skipped \"{row}\", as its numbers are the sums of those above"
        )))
    } else if all_are_sums && above.len() >= FEWEST_TO_DOUBT {
        let note =
            format!("kept \"{row}\", though its numbers are the sums (delete it if it is a total)");
        Some(Verdict::Doubt(note))
    } else {
        None
    }
}

pub fn says_total(label: &str) -> bool {
    label.split_whitespace().any(|word| TOTAL.iter().any(|total| is_same_word(total, word)))
}
