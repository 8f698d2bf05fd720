//! Splits text as `java.util.Scanner.useDelimiter` does.

use std::io::{self, Write};

use anyhow::{Result, anyhow};
use regex_lite::{Regex, RegexBuilder};

use crate::text::is_hidden;

pub fn delimiter(pattern: &str) -> Result<Regex> {
    // Java's `.` stops at a carriage return too.
    RegexBuilder::new(pattern).crlf(true).build().map_err(|why| {
        anyhow!(
            "cannot use the delimiter \"{pattern}\": {why} (write it with plain classes, groups \
             and repeats, and put a backslash before a symbol that stands for itself)"
        )
    })
}

/// Prints the tokens, one a line.
pub fn print(delimiter: &Regex, text: &str, out: &mut impl Write) -> io::Result<()> {
    tokens(delimiter, text).try_for_each(|token| writeln!(out, "{}", escaped(token)))
}

fn tokens<'a>(delimiter: &Regex, text: &'a str) -> impl Iterator<Item = &'a str> {
    let mut at = 0;
    std::iter::from_fn(move || {
        // Scanner skips one delimiter before a token, never two: hence the empty tokens.
        let mut next = delimiter.find_at(text, at);
        if let Some(skipped) = next.filter(|found| found.start() == at) {
            at = skipped.end();
            next = delimiter.find_at(text, at);
        }
        let first = text[at..].chars().next()?;
        // A match of nothing at the token's start does not end it.
        if next.is_some_and(|found| found.end() == at) {
            next = delimiter.find_at(text, at + first.len_utf8());
        }
        let start = std::mem::replace(&mut at, next.map_or(text.len(), |found| found.start()));
        Some(&text[start..at])
    })
}

fn escaped(token: &str) -> String {
    let mut line = String::new();
    for c in token.chars() {
        match c {
            '\\' | '\n' | '\r' | '\t' => line.extend(c.escape_default()),
            _ if is_hidden(c) => line += &format!("\\u{:04x}", c as u32),
            _ => line.push(c),
        }
    }
    line
}
