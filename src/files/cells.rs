//! What one cell may hold: a number, a name or a heading.

use anyhow::{Result, ensure};
use unicode_normalization::UnicodeNormalization;

const LONGEST_NAME: usize = 100;
/// What a broken formula leaves. None is a name or a comment.
pub const SPREADSHEET_ERRORS: [&str; 7] =
    ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];

/// Whether it is meant as a number, though it may be no whole one. A date is not.
pub fn is_numeric(text: &str) -> bool {
    let unsigned = text.trim_start_matches(['+', '-', '−', '.']);
    let is_part = |c: char| c.is_ascii_digit() || c.is_whitespace() || ".,+-−eE%'/".contains(c);
    let is_a_date = unsigned.split(['-', '/']).count() == 3 && !unsigned.contains([' ', ',']);
    unsigned.starts_with(|c: char| c.is_ascii_digit())
        && unsigned.chars().all(is_part)
        && !is_a_date
}

/// Reads `54`, `-5.4`, `5,4` or `5.4E+01`. The `1.` of a numbered list is no number.
pub fn decimal(text: &str) -> Option<f64> {
    let plain = text.replace('−', "-").replace(',', ".");
    plain.parse().ok().filter(|_| text.ends_with(|c: char| c.is_ascii_digit()))
}

/// `what` names the number in the error.
pub fn whole_number(text: &str, what: &str) -> Result<i32> {
    if let Ok(number) = text.parse() {
        return Ok(number);
    }
    let number = decimal(text).unwrap_or(f64::NAN);
    let shown = brief(text);
    ensure!(number.fract() == 0.0, "{what} \"{shown}\" is not a whole number");
    // `1.000` is one in some countries and a thousand in others.
    ensure!(
        !text.ends_with(".000") && !text.ends_with(",000"),
        "{what} \"{shown}\" could be {number} or {number}000, so write it in digits alone"
    );
    let (least, most) = (i32::MIN, i32::MAX);
    ensure!(number == f64::from(number as i32), "{what} \"{shown}\" is outside {least} to {most}");
    Ok(number as i32)
}

/// The name in NFC, since a score is a hash of its characters, and `ë` may be saved as one or two.
pub fn checked_name(text: &str, what: &str) -> Result<String> {
    let name: String = text.nfc().collect();
    ensure!(!name.is_empty(), "the {what} is missing");
    ensure!(!SPREADSHEET_ERRORS.contains(&text), "the {what} is a spreadsheet's error, {text}");
    ensure!(!name.contains('\n'), "the {what} runs over two lines, so check its quotes");
    ensure!(
        name.chars().count() <= LONGEST_NAME,
        "the {what} \"{}\" is over the limit of {LONGEST_NAME} characters",
        brief(text)
    );
    Ok(name)
}

/// Its letters and digits, in lower case. Headings and labels are compared in this form.
pub fn simplified(text: &str) -> String {
    text.nfc().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

pub fn is_same_word(a: &str, b: &str) -> bool {
    simplified(a) == simplified(b)
}

/// A cell that is read back as this very text.
pub fn quoted(text: &str) -> String {
    // A spreadsheet would run `=1+1` as a formula, but not after a space. Reading trims that off.
    let guard = if text.starts_with(['=', '+', '-', '@']) { " " } else { "" };
    format!("\"{guard}{}\"", text.replace('"', "\"\""))
}

/// Enough of it to recognise it by in a message.
pub fn brief(text: &str) -> String {
    crate::text::cut(&text[..text.floor_char_boundary(200)].replace('\t', " "), 40).into_owned()
}
