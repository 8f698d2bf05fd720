//! Splits text as `java.util.Scanner.useDelimiter` does.

use std::io::{self, Write};

use anyhow::{Result, anyhow, bail};
use regex_lite::{Regex, RegexBuilder};

use crate::text::is_hidden;

/// Compiles a Java pattern. How that must be done can depend on the text.
pub fn delimiter(pattern: &str, text: &str) -> Result<Regex> {
    // Java's `.` stops at a carriage return too.
    let compiled = translated(pattern, text)
        .and_then(|ours| Ok(RegexBuilder::new(&ours).crlf(true).build()?));
    let cure = "write it with plain classes, groups and repeats";
    compiled.map_err(|why| anyhow!("cannot use the delimiter \"{pattern}\": {why} ({cure})"))
}

/// Rewrites or refuses what the engine would accept, but read otherwise than Java does.
fn translated(pattern: &str, text: &str) -> Result<String> {
    let mut ours = String::new();
    let mut rest = pattern;
    let mut in_class = false;
    let unended = text.strip_suffix("\r\n").or(text.strip_suffix(['\r', '\n']));
    while let Some(c) = rest.chars().next() {
        let escaped = rest.strip_prefix('\\').and_then(|after| after.chars().next());
        let (piece, after) = rest.split_at(c.len_utf8() + escaped.map_or(0, char::len_utf8));
        let flags = after
            .strip_prefix('?')
            .and_then(|flags| flags.split([')', ':', '<']).next())
            .unwrap_or_default();
        ours += match (piece, in_class) {
            ("\\<" | "\\>", _) => &piece[1..],
            ("\\v", _) | ("[", true) => bail!("{piece} is not supported there"),
            ("\\b" | "\\B", _) if !text.is_ascii() => {
                bail!("{piece} is supported for ASCII text only")
            }
            ("*" | "+" | "?" | "}", false) if after.starts_with('+') => {
                bail!("possessive repeats are not supported")
            }
            ("(", false) if flags.contains(['u', 'U']) => bail!("Unicode flags are not supported"),
            // Java's `$` also matches before a final line end.
            ("$", false) if !pattern.contains("(?m") => match unended {
                None => piece,
                Some(line) if !line.contains(['\r', '\n']) => "(?m:$)",
                Some(_) => bail!("on several lines, $ needs (?m) at the pattern's start"),
            },
            _ => piece,
        };
        in_class = if in_class { piece != "]" } else { piece == "[" };
        rest = after;
    }
    Ok(ours)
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
