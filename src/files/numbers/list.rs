//! A plain list of numbers, with any of the usual separators between them.

use std::borrow::Cow;

use crate::files::rows::{Row, brief};
use crate::files::{line_after, whole_number};

/// Some countries group a number's digits with these.
const FIXED_SPACES: [char; 3] = ['\u{A0}', '\u{202F}', '\u{2009}'];

/// A line's number, and what is wrong there.
type Fault = (usize, String);

/// Takes a list out of source code, as in `int[] a = {3, 1};`, and drops Excel's `sep=` line.
/// Every line keeps its number.
pub fn without_wrapping(text: &str) -> Cow<'_, str> {
    if let Some(rest) = text.strip_prefix("sep=") {
        return rest.get(1..).unwrap_or(rest).into();
    }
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
            return ("\n".repeat(line_after(before) - 1) + inside).into();
        }
    }
    text.into()
}

/// `rows` are those of `text` that hold the list.
pub fn numbers(text: &str, rows: &[Row]) -> Result<Vec<i64>, Fault> {
    refuse_what_is_unclear(text, rows)?;
    let mut numbers = Vec::new();
    for row in rows {
        for field in &row.fields {
            // Between quotes, a comma is part of the number.
            let is_quoted = field.written != field.text;
            let divides = |c: char| !is_quoted && (c.is_whitespace() || ",;|".contains(c));
            for word in field.text.split(divides).filter(|word| !word.is_empty()) {
                numbers.push(number(word).map_err(|why| (row.line, why))?);
            }
        }
    }
    Ok(numbers)
}

pub fn number(word: &str) -> Result<i64, String> {
    whole_number(word, "the value").map(i64::from).map_err(|why| match why.to_string() {
        why if why.ends_with("whole number") => why + " (write digits alone, such as 42 or -7)",
        why => why,
    })
}

/// A comma or a fixed space may stand between two numbers, or within one.
fn refuse_what_is_unclear(text: &str, rows: &[Row]) -> Result<(), Fault> {
    let text = text.replace("\r\n", "\n");
    let all_lines: Vec<&str> =
        text.split(['\r', '\n']).take(rows.last().map_or(0, |row| row.line)).collect();
    let line_of = |row: &Row| {
        let line = all_lines.get(row.line - 1).copied().unwrap_or_default();
        line.strip_suffix(row.comment.unwrap_or_default()).unwrap_or(line).trim()
    };
    let may_be_one_number = |line: &str| {
        !line.contains(',') || has_thousands(line, ',') && line.matches(',').count() == 1
    };
    let is_a_column = rows.len() > 1 && rows.iter().map(line_of).all(may_be_one_number);

    for row in rows {
        let divides = |c: char| c.is_whitespace() && !FIXED_SPACES.contains(&c) || ";|".contains(c);
        let words: Vec<&str> =
            line_of(row).split(divides).filter(|word| !word.is_empty()).collect();
        let has_other_separator =
            words.windows(2).any(|pair| !pair[0].ends_with(',') && !pair[1].starts_with(','));
        for word in words.iter().map(|word| word.trim_matches(',')) {
            let is_grouped = has_thousands(word, ',');
            let is_unclear = FIXED_SPACES.iter().any(|&space| has_thousands(word, space))
                || is_grouped && (is_a_column || word.contains(",0"))
                || has_other_separator && (is_grouped || word.matches(',').count() == 1);
            if is_unclear {
                let cure = "write each number in digits alone, with spaces between them";
                return Err((
                    row.line,
                    format!("\"{}\" could be one number or more ({cure})", brief(word)),
                ));
            }
        }
    }
    Ok(())
}

/// Such as `12,345`.
fn has_thousands(word: &str, mark: char) -> bool {
    let Some((first, rest)) = word.trim_start_matches(['-', '−']).split_once(mark) else {
        return false;
    };
    let is_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    (1..=3).contains(&first.len())
        && is_digits(first)
        && rest.split(mark).all(|group| group.len() == 3 && is_digits(group))
}
