//! Splits text as `java.util.Scanner.useDelimiter` does.

mod classes;
mod pattern;
mod search;

use std::io::Write;

use anyhow::{Result, anyhow, ensure};

use self::search::Search;
use crate::text::is_hidden;

/// Prints the tokens, one a line, or none at all if the delimiter is refused.
pub fn print(delimiter: &str, text: &str, out: &mut impl Write) -> Result<()> {
    let lines = token_lines(delimiter, text)
        .map_err(|why| anyhow!("cannot use the delimiter \"{delimiter}\": {why}"))?;
    Ok(out.write_all(lines.as_bytes())?)
}

fn token_lines(delimiter: &str, text: &str) -> Result<String> {
    let cure = r"use plain classes, groups and repeats, and write \* or \( for the sign itself";
    let mut search = pattern::translated(delimiter, text)
        .and_then(|regex| Search::new(&regex, text))
        .map_err(|why| anyhow!("{why} ({cure})"))?;
    let mut lines = String::new();
    let mut at = 0;
    loop {
        // Scanner skips one delimiter before a token, never two: hence the empty tokens.
        let mut next = search.find(at)?;
        if let Some(skipped) = next.take_if(|found| found.start == at) {
            at = skipped.end;
            next = search.find(at)?;
        }
        let Some(first) = text[at..].chars().next() else { return Ok(lines) };
        // A match of nothing at the token's start does not end it.
        if next.as_ref().is_some_and(|found| found.end == at) {
            ensure!(
                first.len_utf16() == 1,
                "it matches nothing before {first}, which Java may then cut in half (use + for *)"
            );
            next = search.find(at + first.len_utf8())?;
        }
        let end = next.map_or(text.len(), |found| found.start);
        push_line(&mut lines, &text[at..end]);
        at = end;
    }
}

fn push_line(lines: &mut String, token: &str) {
    for c in token.chars() {
        match c {
            '\\' | '\n' | '\r' | '\t' => lines.extend(c.escape_default()),
            _ if is_hidden(c) => *lines += &format!("\\u{:04x}", c as u32),
            _ => lines.push(c),
        }
    }
    lines.push('\n');
}
