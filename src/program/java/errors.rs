//! javac's errors: how they are shown, and how much of a program compiles in spite of them.

use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::program::outline::Outline;
use crate::program::run::excerpt;
use crate::program::sources::SourceFile;
use crate::text::{count, pattern};

const MOST_ERRORS: usize = 3;
const LONGEST_LINE: usize = 200;

/// Each file is compiled in a folder that is named after its index.
static START: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(\d+)[/\\].*?:(\d+): error: "));
static UNWRITTEN: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?:symbol: +(?:method|class)|override abstract method) (\w+)"));
static PROMISE: LazyLock<Regex> = LazyLock::new(|| pattern(r"\bimplements\s[\w\s.,<>]*|@Override"));

pub struct CompileError {
    file: usize,
    line: usize,
    /// With the student's own name for the file.
    text: String,
}

impl CompileError {
    pub fn all(said: &str, files: &[SourceFile]) -> Vec<Self> {
        let mut errors: Vec<Self> = Vec::new();
        let start = |line: &str| {
            let found = START.captures(line)?;
            let (file, number) = (found[1].parse().ok()?, found[2].parse().ok()?);
            let source: &SourceFile = files.get::<usize>(file)?;
            let text =
                format!("{}:{number}: error: {}", source.path.display(), &line[found[0].len()..]);
            Some(Self { file, line: number, text })
        };
        // The last line is the compiler's own count.
        for line in
            said.lines().filter(|line| !line.ends_with(" error") && !line.ends_with(" errors"))
        {
            match (start(line), errors.last_mut()) {
                (Some(error), _) => errors.push(error),
                (None, Some(last)) => last.text += &format!("\n{line}"),
                (None, None) => {}
            }
        }
        errors
    }

    /// The class or method that is used or promised, and not there.
    pub fn unwritten(&self) -> Option<&str> {
        Some(UNWRITTEN.captures(&self.text)?.get(1)?.as_str())
    }

    pub fn is_of_encoding(&self) -> bool {
        self.text.contains(r"illegal character: '\ufffd'")
    }
}

pub fn shown(errors: &[CompileError]) -> String {
    let first = errors.iter().take(MOST_ERRORS).flat_map(|error| error.text.lines());
    // The compiler's caret counts a tab as one column.
    let mut lines: Vec<_> = first.map(|line| excerpt(line, LONGEST_LINE)).collect();
    if errors.len() > MOST_ERRORS {
        lines.push(format!("and {}", count(errors.len() - MOST_ERRORS, "more error")));
    }
    lines.join("\n")
}

/// Blanks out each class that has an error, and those that use it. Lines keep their numbers.
pub fn leave_out_broken(files: &mut [SourceFile], errors: &[CompileError]) {
    let mut broken = Vec::new();
    for error in errors {
        let SourceFile { text, outline, .. } = &mut files[error.file];
        let mut lines = text.split_inclusive('\n');
        let start: usize = lines.by_ref().take(error.line.saturating_sub(1)).map(str::len).sum();
        let line = start..start + lines.next().map_or(0, str::len);
        let around =
            outline.types.iter().find(|own| own.span.start < line.end && line.start < own.span.end);
        match around {
            // It lacks only a method of its interface, so it is let off that.
            Some(own) if error.text.contains("override abstract method") => {
                let promises =
                    PROMISE.find_iter(&text[own.span.clone()]).map(|found| found.range());
                for promise in promises.collect::<Vec<_>>() {
                    blank(text, own.span.start + promise.start..own.span.start + promise.end);
                }
            }
            Some(own) => broken.push(own.name.clone()),
            None => blank(text, line),
        }
    }
    while let Some(name) = broken.pop() {
        for SourceFile { text, outline, .. } in files.iter_mut() {
            for own in &outline.types {
                if Outline::of_java(&text[own.span.clone()]).names.contains(&name) {
                    blank(text, own.span.clone());
                    broken.push(own.name.clone());
                }
            }
        }
    }
}

fn blank(text: &mut String, span: Range<usize>) {
    let bytes = text[span.clone()].bytes();
    let spaces: String = bytes.map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect();
    text.replace_range(span, &spaces);
}
