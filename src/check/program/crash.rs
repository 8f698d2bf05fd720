//! Reads a crash from stderr: the exception, and the student's own line.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::check::run::Crash;
use crate::text::cut;

const LONGEST_QUOTE: usize = 160;
/// A stack overflow prints a thousand frames, and no more need be read.
const MOST_LINES: usize = 1100;

/// A line that begins with an exception's name, in Java, Python and their kin.
static EXCEPTION: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#"^(?:Exception in thread "[^"]*" )?(?:\w+\.)*(\w*(?:Exception|Error)\b.*)"#;
    Regex::new(pattern).expect("it is a valid pattern")
});
/// `(Dungeon.java:21)`, `main.js:4` or `File "main.py", line 21`.
static FRAME: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"([^/\\"(]+\.\w+)(?::|", line )(\d+)"#).expect("it is a valid pattern")
});

/// One of the student's source files.
pub struct OwnFile {
    /// What the program knows it as, which for Java may be another name.
    pub run_as: PathBuf,
    pub path: PathBuf,
    pub text: String,
}

/// The exception that stderr reports last, if it reports any.
pub fn exception(stderr: &str) -> Option<String> {
    let found = stderr.lines().rev().take(MOST_LINES).find_map(|line| EXCEPTION.captures(line))?;
    Some(quoted(&found[1]))
}

/// `ending` says how the process ended. `own_file` finds a file of the student's by its name.
pub fn read(
    stderr: &str,
    ending: &str,
    own_file: impl Fn(&Path) -> Option<(PathBuf, String)>,
) -> Crash {
    let last_line = stderr.lines().map(str::trim).rfind(|line| !line.is_empty());
    let what = exception(stderr).unwrap_or_else(|| match last_line {
        Some(line) => format!("{ending}: {}", quoted(line)),
        None => ending.into(),
    });

    let mut lines: Vec<_> = stderr.lines().rev().take(MOST_LINES).collect();
    // Python lists the innermost call last, and Java first.
    if !stderr.contains("File \"") {
        lines.reverse();
    }
    let own_line = lines.iter().filter(|line| !line.contains("at java.")).find_map(|line| {
        let frame = FRAME.captures(line)?;
        let (path, text) = own_file(Path::new(&frame[1]))?;
        let number: usize = frame[2].parse().ok()?;
        let code = text.lines().nth(number.saturating_sub(1)).map(|code| quoted(code.trim()));
        Some((format!("{}:{number}", path.display()), code))
    });
    let (place, code) = own_line.unzip();
    // A list throws this exception too.
    let is_out_of_input = what.contains("EOFError")
        || (what.contains("NoSuchElementException") && stderr.contains("java.util.Scanner"));
    Crash { what, place, code: code.flatten(), is_out_of_input }
}

fn quoted(text: &str) -> String {
    cut(&text.replace('\t', " "), LONGEST_QUOTE).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn crash(stderr: &str) -> (String, Option<String>, Option<String>) {
        let Crash { what, place, code, .. } = read(stderr, "exit code 1", |name| {
            let is_own = name == Path::new("Game.java") || name == Path::new("main.py");
            is_own.then(|| (Path::new("src").join(name), "one\n  two\nthree".into()))
        });
        (what, place.map(|place| place.replace('\\', "/")), code)
    }

    #[test]
    fn a_java_trace_gives_the_innermost_line_that_is_the_students() {
        let stderr = "Exception in thread \"main\" java.util.NoSuchElementException: No line\n\
                      \tat java.base/java.util.Scanner.next(Scanner.java:1478)\n\
                      \tat Game.load(Game.java:2)\n\tat Game.main(Game.java:3)\n";
        let what = "NoSuchElementException: No line".into();
        assert_eq!(crash(stderr), (what, Some("src/Game.java:2".into()), Some("two".into())));
    }

    #[test]
    fn so_does_a_python_trace() {
        let stderr = "Traceback (most recent call last):\n  File \"/a b/main.py\", line 1, in <m>\n\
                      File \"/a b/main.py\", line 3, in f\n  File \"/lib/random.py\", line 9\n\
                      IndexError: list index out of range\n";
        let what = "IndexError: list index out of range".into();
        assert_eq!(crash(stderr), (what, Some("src/main.py:3".into()), Some("three".into())));
    }

    #[test]
    fn anything_else_gives_its_last_line() {
        assert_eq!(crash("oops\nno such seat\n\n").0, "exit code 1: no such seat");
    }
}
