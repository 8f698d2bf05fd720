//! The word prompt: words and commands from stdin.

use std::io::{self, BufRead, ErrorKind, Write};
use std::path::Path;

use anyhow::{Result, ensure};

use super::file::{self, Opened};
use super::game::WordProcessor;
use crate::console::{Answers, tell};
use crate::files::{self, Encoding, Limit, UTF_8};
use crate::saving::drafts::Drafts;
use crate::text::safe;

pub const HOW_TO: &str = "Type words. :undo takes back the newest, :print prints the oldest, and \
                          :quit finishes.";

/// `drafts` is for a person at a terminal, whose words exist nowhere else.
pub fn run(
    path: Option<&Path>,
    input: impl BufRead,
    encoding: Encoding,
    out: &mut impl Write,
    drafts: Option<Drafts>,
) -> Result<()> {
    // A file that will not do is refused before anything is typed.
    let opened = path.map(open).transpose()?.unwrap_or_else(Opened::unnamed);
    let mut copy = drafts.map(|drafts| SafetyCopy::new(drafts, opened));
    let mut words = WordProcessor::new();
    // Every word that has left the processor, each with a space after it.
    let mut line = String::new();
    let mut printer = Printer { out, outlives_reader: path.is_some(), has_reader: true };
    // What was typed before an error is still saved or printed.
    let typing =
        take_words(&mut words, &mut line, Answers::new(input, encoding), &mut printer, &mut copy);
    let printed = line.len();
    print_all(words, &mut line);

    let remaining = line[printed..].trim_end();
    let delivered = match path {
        None => print_line(remaining, out),
        Some(path) => append(path, line.trim_end()).inspect_err(|_| {
            // The failed save is the error to report.
            let _ = print_line(remaining, out);
        }),
    };
    if let (Ok(()), Some(copy)) = (&delivered, &mut copy) {
        copy.drafts.remove();
    }
    if path.is_some() { delivered.and(typing) } else { typing.and(delivered) }
}

/// Where `:print` goes.
struct Printer<'a, W> {
    out: &'a mut W,
    /// With a file to fill, the words must still be read once `| head` has had enough.
    outlives_reader: bool,
    has_reader: bool,
}

impl<W: Write> Printer<'_, W> {
    fn print(&mut self, word: &str) -> io::Result<()> {
        if !self.has_reader {
            return Ok(());
        }
        match writeln!(self.out, "{}", safe(word)).and_then(|()| self.out.flush()) {
            Err(why) if why.kind() == ErrorKind::BrokenPipe && self.outlives_reader => {
                self.has_reader = false;
                Ok(())
            }
            printed => printed,
        }
    }
}

/// A draft of the document as it would be if the prompt finished now.
struct SafetyCopy {
    drafts: Drafts,
    opened: Opened,
    has_warned: bool,
}

impl SafetyCopy {
    fn new(mut drafts: Drafts, opened: Opened) -> Self {
        drafts.switch_to(&opened.origin);
        Self { drafts, opened, has_warned: false }
    }

    fn write(&mut self, printed: &str, words: &WordProcessor) {
        let mut line = printed.to_owned();
        print_all(words.clone(), &mut line);
        if line.is_empty() {
            self.drafts.remove();
            return;
        }
        let text = self.opened.text.clone() + &as_new_line(&self.opened, line.trim_end());
        if let Err(why) = self.drafts.write_now(&text)
            && !self.has_warned
        {
            self.has_warned = true;
            tell("note", why);
        }
    }
}

fn print_all(mut words: WordProcessor, line: &mut String) {
    while let Some(word) = words.print() {
        line.extend([&word, " "]);
    }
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
    mut answers: Answers<impl BufRead>,
    printer: &mut Printer<impl Write>,
    copy: &mut Option<SafetyCopy>,
) -> Result<()> {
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
                printer.print(&oldest.unwrap_or_default())?;
            }
            _ => {
                let word = if word.starts_with("::") { &word[1..] } else { &word };
                bytes += word.len() + 1;
                Limit::DOCUMENT.check(bytes, "stdin")?;
                words.type_word(word);
            }
        }
        if let Some(copy) = copy
            && !answers.is_more_waiting
        {
            copy.write(printed, words);
        }
    }
    Ok(())
}

/// The words are added in UTF-8, so `--encoding` is no cure here.
fn open(path: &Path) -> Result<Opened> {
    ensure!(
        !path.exists() || str::from_utf8(&files::read_regular(path, Limit::DOCUMENT)?).is_ok(),
        "{} is not UTF-8 (save it as UTF-8, or name another file)",
        path.display()
    );
    file::open(path, UTF_8)
}

fn append(path: &Path, line: &str) -> Result<()> {
    files::append(path, || {
        if line.is_empty() {
            return Ok(String::new());
        }
        let opened = open(path)?;
        let addition = as_new_line(&opened, line);
        // Or it could not be opened again.
        let size = opened.format.mark.len() + opened.text.len() + addition.len();
        Limit::DOCUMENT.check(size, "the text")?;
        Ok(addition)
    })
}

/// What to add to the document, for this to be a line of its own.
fn as_new_line(Opened { text, format, .. }: &Opened, line: &str) -> String {
    let is_mid_line = !text.is_empty() && !text.ends_with(['\r', '\n']);
    [if is_mid_line { format.line_end } else { "" }, line, format.line_end].concat()
}
