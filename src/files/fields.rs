//! Checks one field.

use anyhow::{Result, anyhow, ensure};

use super::rows::brief;

const LONGEST_NAME: usize = 100;

/// Reads `54`, `+54` or `54.0`. `what` names the number in the error.
pub fn whole_number(text: &str, what: &str) -> Result<i32> {
    let plain = text.replace('−', "-");
    let (whole, fraction) = plain.split_once(['.', ',']).unwrap_or((&plain, "0"));
    let digits = whole.strip_prefix(['+', '-']).unwrap_or(whole);
    let is_all =
        |part: &str, allowed: &str| !part.is_empty() && part.chars().all(|c| allowed.contains(c));
    let is_whole = is_all(digits, "0123456789") && is_all(fraction, "0");
    ensure!(is_whole, "{what} \"{}\" is not a whole number", brief(text));
    // `1.000` is one in some countries and a thousand in others.
    ensure!(
        fraction != "000",
        "{what} \"{}\" could be {whole} or {whole}000, so write it in digits alone",
        brief(text)
    );
    whole
        .parse()
        .map_err(|_| anyhow!("{what} \"{}\" is outside {} to {}", brief(text), i32::MIN, i32::MAX))
}

/// Checks a name, or other free text. `what` names it in the error.
pub fn checked_name<'a>(text: &'a str, what: &str) -> Result<&'a str> {
    ensure!(!text.is_empty(), "the {what} is missing");
    ensure!(!text.contains(['\r', '\n']), "the {what} runs over two lines, so check its quotes");
    let too_long = text.chars().nth(LONGEST_NAME).is_some();
    ensure!(
        !too_long,
        "the {what} \"{}\" is over the limit of {LONGEST_NAME} characters",
        brief(text)
    );
    Ok(text)
}
