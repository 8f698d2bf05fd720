//! Splits text as `java.util.Scanner.useDelimiter` does.

mod classes;
mod pattern;

use std::io::{self, Write};
use std::ops::Range;

use anyhow::{Result, anyhow};
use regex_lite::{Regex, RegexBuilder};

use crate::text::is_hidden;

/// A Java pattern, compiled for one text.
pub struct Delimiter(Regex);

impl Delimiter {
    pub fn new(pattern: &str, text: &str) -> Result<Self> {
        // In Java, a carriage return ends a line too.
        let compiled = pattern::translated(pattern, text)
            .and_then(|ours| Ok(RegexBuilder::new(&ours).crlf(true).build()?));
        let cure = r"use plain classes, groups and repeats, and write \* or \( for the sign itself";
        match compiled {
            Ok(regex) => Ok(Self(regex)),
            Err(why) => Err(anyhow!("cannot use the delimiter \"{pattern}\": {why} ({cure})")),
        }
    }

    /// The first match that begins at or after `from`.
    fn find(&self, text: &str, from: usize) -> Option<Range<usize>> {
        let mut found = self.0.find_at(text, from)?.range();
        if found.end == text.len() {
            let groups = self.0.captures_at(text, found.start)?;
            let names = self.0.capture_names().flatten();
            let mut look_aheads = names.filter(|name| name.starts_with(pattern::LOOK_AHEAD));
            if let Some(line_end) = look_aheads.find_map(|name| groups.name(name)) {
                found.end = line_end.start();
            }
        }
        Some(found)
    }
}

/// Prints the tokens, one a line.
pub fn print(delimiter: &Delimiter, text: &str, out: &mut impl Write) -> io::Result<()> {
    for token in tokens(delimiter, text) {
        writeln!(out, "{}", escaped(token))?;
    }
    Ok(())
}

fn tokens<'a>(delimiter: &Delimiter, text: &'a str) -> impl Iterator<Item = &'a str> {
    let mut at = 0;
    std::iter::from_fn(move || {
        // Scanner skips one delimiter before a token, never two: hence the empty tokens.
        let mut next = delimiter.find(text, at);
        if let Some(skipped) = next.take_if(|found| found.start == at) {
            at = skipped.end;
            next = delimiter.find(text, at);
        }
        let first = text[at..].chars().next()?;
        // A match of nothing at the token's start does not end it.
        if next.as_ref().is_some_and(|found| found.end == at) {
            next = delimiter.find(text, at + first.len_utf8());
        }
        let start = at;
        at = next.map_or(text.len(), |found| found.start);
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
