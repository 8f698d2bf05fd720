//! The standard streams as the transcripts use them.

use std::fmt::Display;
use std::io::{self, BufRead, Write};

use anyhow::{Result, anyhow, ensure};

use crate::files::{Limit, decode, explain};
use crate::text::safe;

/// Writes a note or an error to stderr.
pub fn tell(kind: &str, message: impl Display) {
    // With stderr gone there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "{kind}: {}", safe(&format!("{message:#}")));
}

pub fn tell_notes(notes: &[String]) {
    for note in notes {
        tell("note", note);
    }
}

/// Reads words that white space separates, as they arrive.
pub struct Answers<R> {
    input: R,
    /// What is left of the last run of bytes, which wider spaces may divide. The next word is last.
    waiting: Vec<String>,
}

impl<R: BufRead> Answers<R> {
    pub fn new(input: R) -> Self {
        Self { input, waiting: Vec::new() }
    }

    /// The next word, or `None` at the end of the input.
    pub fn next(&mut self) -> Result<Option<String>> {
        while self.waiting.is_empty() {
            let bytes = self.up_to_a_space()?;
            if bytes.is_empty() {
                break;
            }
            let text = decode(bytes, "stdin")?.text;
            self.waiting = text.split_whitespace().rev().map(String::from).collect();
        }
        Ok(self.waiting.pop())
    }

    fn up_to_a_space(&mut self) -> Result<Vec<u8>> {
        let unreadable = |why| anyhow!("cannot read stdin: {}", explain(&why));
        let mut word = Vec::new();
        while let Some(&byte) = self.input.fill_buf().map_err(unreadable)?.first() {
            self.input.consume(1);
            if !byte.is_ascii_whitespace() {
                ensure!(byte != 0, "stdin is binary, not text (give words, as UTF-8)");
                word.push(byte);
                Limit::DOCUMENT.check(word.len(), "stdin")?;
            } else if !word.is_empty() {
                break;
            }
        }
        Ok(word)
    }
}
