//! Java's characters and named classes, as classes that the regex engine can take.

use std::ops::RangeInclusive;

use anyhow::{Context, Result, bail, ensure};

/// What ends a line for `.`, `$` and `\Z`, longest first.
pub const LINE_ENDS: [&str; 6] = ["\r\n", "\n", "\r", "\u{85}", "\u{2028}", "\u{2029}"];

/// They hold only ASCII, in Java and in the engine.
const POSIX_CLASSES: [&str; 13] = [
    "Lower", "Upper", "Alpha", "Digit", "Alnum", "XDigit", "Punct", "Graph", "Print", "Blank",
    "Space", "Cntrl", "ASCII",
];
/// `Character.isWhitespace`, which leaves out the spaces that must not break a line.
const JAVA_WHITESPACE: &str =
    r"\t-\r\x1C-\x20\u1680\u2000-\u2006\u2008-\u200A\u2028\u2029\u205F\u3000";

/// `None` if the piece is no class such as `\h` or `\p{Alpha}`.
pub fn named(piece: &str, ignores_case: bool) -> Result<Option<String>> {
    let Some((escape, name)) = piece.split_at_checked(2) else { return Ok(None) };
    let members = match (escape, name.trim_matches(['{', '}'])) {
        (r"\d" | r"\D", _) => "[:digit:]",
        (r"\s" | r"\S", _) => "[:space:]",
        (r"\w" | r"\W", _) => "[:word:]",
        (r"\h" | r"\H", _) => r"\t\x20\xA0\u1680\u180E\u2000-\u200A\u202F\u205F\u3000",
        (r"\v" | r"\V", _) => r"\n-\r\x85\u2028\u2029",
        (r"\p" | r"\P", "javaWhitespace") => JAVA_WHITESPACE,
        (r"\p" | r"\P", "Lower" | "Upper") if ignores_case => {
            ensure!(escape == r"\p", "{piece} is not supported together with (?i)");
            "[:alpha:]"
        }
        (r"\p" | r"\P", name) if POSIX_CLASSES.contains(&name) => {
            &format!("[:{}:]", name.to_lowercase())
        }
        (r"\p" | r"\P", name) => bail!(
            "\\p{{{name}}} is neither \\p{{javaWhitespace}} nor a POSIX class such as \\p{{Alpha}}, \
             and no other is supported"
        ),
        _ => return Ok(None),
    };
    let negation = if escape.ends_with(char::is_uppercase) { "^" } else { "" };
    Ok(Some(format!("[{negation}{members}]")))
}

/// The one character that a piece such as `a`, `\t` or `\x41` stands for.
pub fn character(piece: &str) -> Result<char> {
    match piece.chars().collect::<Vec<_>>()[..] {
        ['\\'] => bail!("a backslash comes last"),
        ['\\', 'a'] => Ok('\x07'),
        ['\\', 'e'] => Ok('\x1B'),
        ['\\', 'f'] => Ok('\x0C'),
        ['\\', 'n'] => Ok('\n'),
        ['\\', 'r'] => Ok('\r'),
        ['\\', 't'] => Ok('\t'),
        ['\\', 'v'] => Ok('\x0B'),
        ['\\', 'x' | 'u', ..] => {
            let number = u32::from_str_radix(piece[2..].trim_matches(['{', '}']), 16);
            number.ok().and_then(char::from_u32).context(format!("{piece} is no whole character"))
        }
        ['\\', '1'..='9' | 'k'] => bail!("back-references are not supported"),
        [c] => Ok(c),
        ['\\', c] if !c.is_ascii_alphanumeric() => Ok(c),
        _ => bail!("{piece} is not supported"),
    }
}

/// Java's `(?i)` ignores the case of ASCII letters only, where the engine's would ignore that of all.
pub fn range(characters: RangeInclusive<char>, ignores_case: bool) -> String {
    let [first, last] = [characters.start(), characters.end()].map(|c| spelled(&c.to_string()));
    let mut class = format!("[{first}-{last}");
    for (small, capital) in ('a'..='z').zip('A'..='Z') {
        if ignores_case && (characters.contains(&small) || characters.contains(&capital)) {
            class.extend([small, capital]);
        }
    }
    class + "]"
}

/// Written so that it stands for itself, anywhere in a pattern.
pub fn spelled(text: &str) -> String {
    text.chars().map(|c| format!(r"\U{:08X}", u32::from(c))).collect()
}
