//! The word prompt: words and commands from stdin.

use std::io::{BufRead, Write};
use std::path::Path;

use anyhow::{Result, ensure};

use super::file::{self, Opened};
use super::game::WordProcessor;
use crate::console::Answers;
use crate::files::{self, Limit};
use crate::text::safe;

pub const HOW_TO: &str = "Type words. :undo takes back the newest, :print prints the oldest, and \
                          :quit or Ctrl+D finishes.";

pub fn run(path: Option<&Path>, input: impl BufRead, out: &mut impl Write) -> Result<()> {
    // A file that will not do is refused before anything is typed.
    if let Some(path) = path {
        open(path)?;
    }
    let mut words = WordProcessor::new();
    // Every word that has left the processor, each with a space after it.
    let mut line = String::new();
    // What was typed before an error is still saved or printed.
    let typing = take_words(&mut words, &mut line, input, out);
    let printed = line.len();
    while let Some(word) = words.print() {
        line.extend([&word, " "]);
    }
    drop(words);

    let remaining = line[printed..].trim_end();
    let Some(path) = path else {
        let printing = print_line(remaining, out);
        return typing.and(printing);
    };
    if let Err(why) = append(path, line.trim_end()) {
        // The failed save is the error to report.
        let _ = print_line(remaining, out);
        return Err(why);
    }
    typing
}

fn print_line(line: &str, out: &mut impl Write) -> Result<()> {
    if !line.is_empty() {
        writeln!(out, "{}", safe(line))?;
    }
    Ok(out.flush()?)
}

fn take_words(
    words: &mut WordProcessor,
    printed: &mut String,
    input: impl BufRead,
    out: &mut impl Write,
) -> Result<()> {
    let mut answers = Answers::new(input);
    let mut bytes = 0;
    while let Some(word) = answers.next()? {
        match word.as_str() {
            ":quit" => break,
            ":undo" => bytes -= words.undo().map_or(0, |word| word.len() + 1),
            ":print" => {
                let oldest = words.print();
                if let Some(word) = &oldest {
                    printed.extend([word, " "]);
                }
                writeln!(out, "{}", safe(&oldest.unwrap_or_default()))?;
                out.flush()?;
            }
            _ => {
                let word = if word.starts_with("::") { &word[1..] } else { &word };
                bytes += word.len() + 1;
                Limit::DOCUMENT.check(bytes, "stdin")?;
                words.type_word(word);
            }
        }
    }
    Ok(())
}

fn open(path: &Path) -> Result<Opened> {
    let opened = file::open(path)?;
    ensure!(
        opened.file.path().is_some(),
        "{} is not UTF-8 (save it as UTF-8, or name another file)",
        path.display()
    );
    Ok(opened)
}

fn append(path: &Path, line: &str) -> Result<()> {
    files::append(path, || {
        if line.is_empty() {
            return Ok(String::new());
        }
        let Opened { text, file, .. } = open(path)?;
        let is_mid_line = !text.is_empty() && !text.ends_with(['\r', '\n']);
        let addition = [if is_mid_line { file.line_end } else { "" }, line, file.line_end].concat();
        // Or it could not be opened again.
        Limit::DOCUMENT.check(file.size_with(text.len() + addition.len()), "the text")?;
        Ok(addition)
    })
}
