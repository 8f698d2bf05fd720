//! The word prompt: words and commands from stdin.

use std::io::{BufRead, Write};
use std::path::Path;

use anyhow::{Result, ensure};

use super::file::{self, Opened};
use super::game::WordProcessor;
use crate::console::Answers;
use crate::files::Limit;
use crate::text::safe;

pub const HOW_TO: &str = "Type words. :undo takes back the newest, :print prints the oldest, and \
                          :quit or Ctrl+D finishes.";

pub fn run(path: Option<&Path>, input: impl BufRead, out: &mut impl Write) -> Result<()> {
    // A file that will not do is refused before anything is typed.
    path.map(open).transpose()?;
    let mut words = WordProcessor::new();
    let mut printed = Vec::new();
    // What was typed before an error is still saved or printed.
    let typing = take_words(&mut words, &mut printed, input, out);
    let remaining: Vec<_> = std::iter::from_fn(|| words.print()).collect();

    let saving = path.map(|path| append(path, &[printed, remaining.clone()].concat().join(" ")));
    let mut printing = Ok(());
    if !matches!(saving, Some(Ok(()))) && !remaining.is_empty() {
        printing = writeln!(out, "{}", safe(&remaining.join(" "))).and_then(|()| out.flush());
    }
    saving.transpose()?;
    typing.and(printing.map_err(Into::into))
}

fn take_words(
    words: &mut WordProcessor,
    printed: &mut Vec<String>,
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
                printed.extend(oldest.clone());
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
    let Opened { mut text, mut file, .. } = open(path)?;
    if !line.is_empty() {
        if !text.is_empty() && !text.ends_with(['\r', '\n']) {
            text += file.line_end;
        }
        text = text + line + file.line_end;
    }
    file.save(path, &text)
}
