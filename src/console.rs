//! The standard streams as the transcripts use them.

use std::fmt::Display;
use std::io::{self, BufRead, Write};

use anyhow::{Result, anyhow, ensure};
use serde::Serialize;

use crate::files::{Encoding, Limit, decode, explain};
use crate::text::{count, is_hidden, safe};

const MOST_NOTES: usize = 20;

/// Writes a note or an error to stderr.
pub fn tell(kind: &str, message: impl Display) {
    // With stderr gone there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "{kind}: {}", safe(&format!("{message:#}")));
}

/// The first few, and a count of the rest: a large file can give thousands.
pub fn first_notes(notes: &[String]) -> Vec<String> {
    let (first, rest) = notes.split_at(notes.len().min(MOST_NOTES));
    let more = (!rest.is_empty()).then(|| format!("and {}", count(rest.len(), "more note")));
    first.iter().cloned().chain(more).collect()
}

pub fn tell_notes(notes: &[String]) {
    for note in first_notes(notes) {
        tell("note", note);
    }
}

/// Writes JSON in which no character can act on a terminal.
pub fn write_json(value: &impl Serialize, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}", harmless_json(&serde_json::to_string_pretty(value)?))
}

/// JSON itself escapes only the controls of ASCII.
pub fn harmless_json(written: &str) -> String {
    let mut json = String::new();
    for c in written.chars() {
        if is_hidden(c) && c != '\n' {
            json += &format!("\\u{:04x}", c as u32);
        } else {
            json.push(c);
        }
    }
    json
}

/// Reads words that white space separates, as they arrive.
pub struct Answers<R> {
    input: R,
    /// The last run of bytes, which wider spaces may divide, and how much of it has been given out.
    run: String,
    given: usize,
    encoding: Encoding,
    line: usize,
    /// Whether another word has arrived already, as within a typed line.
    pub is_more_waiting: bool,
}

impl<R: BufRead> Answers<R> {
    pub fn new(input: R, encoding: Encoding) -> Self {
        Self { input, run: String::new(), given: 0, encoding, line: 1, is_more_waiting: false }
    }

    /// The next word, or `None` at the end of the input.
    pub fn next(&mut self) -> Result<Option<String>> {
        loop {
            let rest = self.run[self.given..].trim_start();
            if let Some(word) = rest.split_whitespace().next() {
                self.given = self.run.len() - rest.len() + word.len();
                return Ok(Some(word.into()));
            }
            let bytes = self.up_to_a_space()?;
            if bytes.is_empty() {
                return Ok(None);
            }
            self.run = decode(bytes, self.encoding, "stdin", self.line)?;
            self.given = 0;
        }
    }

    fn up_to_a_space(&mut self) -> Result<Vec<u8>> {
        let unreadable = |why| anyhow!("cannot read stdin: {}", explain(&why));
        let mut word = Vec::new();
        while let Some(&byte) = self.input.fill_buf().map_err(unreadable)?.first() {
            if !byte.is_ascii_whitespace() {
                ensure!(byte != 0, "stdin is binary, not text (give words, as UTF-8)");
                word.push(byte);
                Limit::DOCUMENT.check(word.len(), "stdin")?;
            } else if word.is_empty() {
                self.line += usize::from(byte == b'\n');
            } else {
                // The space is still in the buffer, so this does not wait.
                let rest = self.input.fill_buf().map_err(unreadable)?;
                self.is_more_waiting = !rest.trim_ascii_start().is_empty();
                break;
            }
            self.input.consume(1);
        }
        Ok(word)
    }
}
