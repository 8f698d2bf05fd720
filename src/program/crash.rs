//! Makes a [`Crash`] of an exception: one that a driver reports, or else one that stderr shows.

use std::path::Path;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::protocol::Thrown;
use super::run::{Crash, excerpt, last_line};
use super::sources::SourceFile;
use crate::text::pattern;

const LONGEST_QUOTE: usize = 160;
/// A stack overflow prints a thousand frames, and no more need be read.
const MOST_LINES: usize = 1100;
const TRACEBACK: &str = "Traceback (most recent call last):";

/// A line that begins with an exception's name, in Java, Python and their kin.
static EXCEPTION: LazyLock<Regex> = LazyLock::new(|| {
    let uncaught = r#"(?:Exception in thread "[^"]*"|Caused by:) (?:\w+[.$])*(\w.*)"#;
    let named = r"(?:\w+[.$])*(\w*(?:Exception|Error)\b.*)";
    pattern(&format!("^(?:{uncaught}|{named})"))
});
/// `(Dungeon.java:21)`, `/a/main.js:4` or `File "/a/main.py", line 21`.
static FRAME: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"File "(.+)", line (\d+)|([^\s(]+\.\w+):(\d+)"#));

/// Finds a file of the student's by what a frame calls it.
pub trait OwnFile: Fn(&Path) -> Option<SourceFile> {}
impl<F: Fn(&Path) -> Option<SourceFile>> OwnFile for F {}

/// `chain` is the exception and then its causes, of which the last is what went wrong first.
pub fn of_thrown(chain: &[Thrown], is_out_of_input: bool, own_file: impl OwnFile) -> Option<Crash> {
    let cause = chain.last()?;
    let message = cause.message.as_ref().map_or(String::new(), |message| format!(": {message}"));
    let what = format!("{}{}", cause.simple_name(), message.replace('\n', " "));
    let frames = chain.iter().rev().map(|thrown| &thrown.frames).find(|frames| !frames.is_empty());
    Some(crash(&what, frames.map_or(&[], Vec::as_slice), is_out_of_input, own_file))
}

/// The exception that stderr reports last, if it reports any, and the index of its line.
fn last_exception(lines: &[&str]) -> Option<(usize, String)> {
    let exception = |line: &str| {
        Some(EXCEPTION.captures(line)?.iter().skip(1).flatten().next()?.as_str().to_owned())
    };
    lines
        .iter()
        .enumerate()
        .rev()
        .take(MOST_LINES)
        .find_map(|(at, line)| Some((at, exception(line)?)))
}

/// An error that a program reported, although it went on.
pub fn complaint(stderr: &str) -> Option<String> {
    let (_, what) = last_exception(&stderr.lines().collect::<Vec<_>>())?;
    Some(excerpt(&what, LONGEST_QUOTE))
}

/// `ending` says how the process ended.
pub fn of_stderr(stderr: &str, ending: &str, own_file: impl OwnFile) -> Crash {
    let lines: Vec<_> = stderr.lines().collect();
    let (what, trace): (_, Vec<_>) = match (stderr.rsplit_once(TRACEBACK), last_exception(&lines)) {
        // Python lists its frames first, and the innermost last. Earlier tracebacks were handled.
        (Some((_, last)), _) => {
            let what = last.lines().find(|line| line.starts_with(char::is_alphabetic));
            (what.unwrap_or(ending).into(), last.lines().rev().collect())
        }
        (None, Some((at, what))) => {
            (what, lines[at..].iter().chain(&lines[..at]).copied().collect())
        }
        (None, None) => match last_line(stderr) {
            Some(line) => (format!("{ending}: {line}"), lines),
            None => (ending.into(), lines),
        },
    };
    let frame = |line: &&str| {
        let found = FRAME.captures(line).filter(|_| !line.contains("at java."))?;
        let mut parts = found.iter().skip(1).flatten().map(|part| part.as_str());
        Some((parts.next()?.to_owned(), parts.next()?.parse().ok()?))
    };
    let frames: Vec<_> = trace.iter().take(MOST_LINES).filter_map(frame).collect();
    // A list throws this exception too.
    let is_out_of_input = what.contains("EOFError")
        || (what.contains("NoSuchElementException") && stderr.contains("java.util.Scanner"));
    crash(&what, &frames, is_out_of_input, own_file)
}

/// The line that threw, and the one that called it, which may have passed the bad value.
fn crash(
    what: &str,
    frames: &[(String, i64)],
    is_out_of_input: bool,
    own_file: impl OwnFile,
) -> Crash {
    let mut own_lines = frames.iter().filter_map(|(name, number)| {
        let file = own_file(name.as_ref())?;
        let code = file.text.lines().nth(usize::try_from(number - 1).ok()?)?;
        Some((format!("{}:{number}", file.path.display()), excerpt(code.trim(), LONGEST_QUOTE)))
    });
    let (place, code) = own_lines.next().unzip();
    let caller = own_lines.find(|(other, _)| Some(other) != place.as_ref());
    let caller = caller.map(|(place, code)| format!("called from {place}: {code}"));
    let code = code.into_iter().chain(caller).collect();
    Crash { what: excerpt(what, LONGEST_QUOTE), place, code, is_out_of_input }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(stderr: &str) -> String {
        let Crash { what, place, code, .. } = of_stderr(stderr, "exit code 1", |name: &Path| {
            let is_own = name == Path::new("Game.java") || name == Path::new("/a b/main.py");
            is_own.then(|| SourceFile::new(name.file_name().unwrap().as_ref(), "one\n  two\nthree"))
        });
        format!("{what} at {place:?} {code:?}")
    }

    #[test]
    fn a_java_trace_gives_the_last_cause_and_the_students_own_lines() {
        let stderr = "java.io.IOException: handled\n\tat Game.log(Game.java:1)\n\
                      Exception in thread \"main\" java.lang.RuntimeException: wrapped\n\
                      \tat Game.main(Game.java:1)\nCaused by: edu.Game$Full: No seat\n\
                      \tat java.base/java.util.Scanner.next(Scanner.java:1478)\n\
                      \tat Game.load(Game.java:2)\n\tat Game.main(Game.java:3)\n";
        let right =
            r#"Full: No seat at Some("Game.java:2") ["two", "called from Game.java:3: three"]"#;
        assert_eq!(read(stderr), right);
    }

    #[test]
    fn a_python_trace_gives_the_last_traceback() {
        let stderr = "Traceback (most recent call last):\n  File \"/a b/main.py\", line 1, in <m>\n\
                      KeyError: 1\n\nDuring handling...\n\nTraceback (most recent call last):\n  \
                      File \"/a b/main.py\", line 3, in f\n  File \"/lib/main.py\", line 2\nFull: no\n";
        assert_eq!(read(stderr), r#"Full: no at Some("main.py:3") ["three"]"#);
    }

    #[test]
    fn anything_else_gives_its_last_line() {
        assert_eq!(read("oops\nno such seat\n\n"), "exit code 1: no such seat at None []");
    }
}
