//! Rewrites a Java pattern for the regex engine, and refuses what it would read otherwise than Java.
//!
//! The result has no flags, and each character in it is spelled as a number. So every `|` or `*`
//! there is an operator, and nothing reaches the engine that is not known to mean the same.

use std::sync::LazyLock;

use anyhow::{Context, Result, bail, ensure};
use regex_automata::util::syntax;
use regex_lite::{Captures, Regex};

use super::classes::{self, LINE_ENDS, character, range, spelled};

/// Begins the name of each group that takes the text's last line end. That is no part of the match.
pub const LOOK_AHEAD: &str = "look_ahead_";
/// Begins the name of each group that marks where a `^` has matched.
pub const LINE_START: &str = "line_start_";

/// How many characters Scanner reads at first.
const BUFFER: usize = 1024;

const LINE_BREAK: &str = r"(?:\r\n|[\n-\r\x85\u2028\u2029])";
/// It never takes just the `\r` of a `\r\n`, since this `^` does not match between the two.
const WHOLE_LINE_BREAK: &str = r"(?:\r\n|\r(?mR:^)|[\n\v\f\x85\u2028\u2029])";

/// A character or an escape.
static PIECE: LazyLock<Regex> =
    LazyLock::new(|| regex(r"^(?s:\\[xpP]\{[\w=]*\}|\\[pP]\w|\\x\w\w|\\u\w{4}|\\.|.)"));
static COMMENTS: LazyLock<Regex> = LazyLock::new(|| regex(r"^(?:\s|#[^\r\n\x85\u2028\u2029]*)+"));
static REPEAT: LazyLock<Regex> = LazyLock::new(|| regex(r"^(?:[*+?]|\{\d+(?:,\d*)?\})"));
/// What may follow `(?`: a name, or flags.
static GROUP_KIND: LazyLock<Regex> =
    LazyLock::new(|| regex(r"^(?:<[a-zA-Z][a-zA-Z0-9]*>|[imsx]*(?:-[imsx]*)?[:)])"));

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("it is a constant")
}

/// How it must be written can depend on the text that it will search.
pub fn translated(pattern: &str, text: &str) -> Result<String> {
    // Java too begins by spelling out what stands between `\Q` and `\E`, or the pattern's end.
    let quote_or_escape = regex(r"(?s)\\Q(.*?)(?:\\E|$)|\\.");
    let unquoted = quote_or_escape.replace_all(pattern, |found: &Captures| match found.get(1) {
        Some(quoted) => quoted.as_str().chars().map(|c| format!(r"\x{{{:X}}}", c as u32)).collect(),
        None => found[0].to_owned(),
    });
    let mut reader = Reader { rest: &unquoted, text, ..Reader::default() };
    while let Some(piece) = reader.take(&PIECE) {
        reader.translate(piece)?;
    }
    ensure!(reader.open_groups.is_empty(), "a ( is never closed");
    Ok(reader.ours)
}

#[derive(Default)]
struct Reader<'a> {
    rest: &'a str,
    text: &'a str,
    ours: String,
    /// Those that are on, such as the `i` of `(?i)`.
    flags: String,
    /// Where each begins in `ours`, and the flags outside it.
    open_groups: Vec<(usize, String)>,
}

impl<'a> Reader<'a> {
    /// Reads what `wanted` matches, if that comes next.
    fn take(&mut self, wanted: &Regex) -> Option<&'a str> {
        self.skip_comments();
        let taken = wanted.find(self.rest)?.as_str();
        self.rest = &self.rest[taken.len()..];
        Some(taken)
    }

    fn take_sign(&mut self, sign: char) -> bool {
        self.skip_comments();
        self.rest.strip_prefix(sign).map(|rest| self.rest = rest).is_some()
    }

    fn skip_comments(&mut self) {
        if self.flags.contains('x')
            && let Some(comments) = COMMENTS.find(self.rest)
        {
            self.rest = &self.rest[comments.end()..];
        }
    }

    fn translate(&mut self, piece: &str) -> Result<()> {
        let mut start = self.ours.len();
        match piece {
            "(" => return self.open_group(),
            "|" => {
                self.ours.push('|');
                return Ok(());
            }
            ")" => {
                (start, self.flags) = self.open_groups.pop().context("a ) closes no group")?;
                self.ours.push(')');
            }
            _ => {
                let atom = self.atom(piece)?;
                self.ours += &atom;
            }
        }
        self.repeat(start)
    }

    fn open_group(&mut self) -> Result<()> {
        let kind = if self.take_sign('?') { self.take(&GROUP_KIND) } else { Some(":") };
        let Some(kind) = kind else {
            match self.rest.trim_start_matches('<').chars().next() {
                Some('=' | '!') => bail!("look-around is not supported"),
                Some('>') => bail!("atomic groups are not supported"),
                _ => bail!("(? must be followed by :, by <aName> or by the flags i, m, s and x"),
            }
        };
        if !kind.ends_with(')') {
            self.open_groups.push((self.ours.len(), self.flags.clone()));
            self.ours += "(?:";
        }
        if kind.starts_with('<') {
            ensure!(!self.rest.contains(&format!("(?{kind}")), "two groups are named {kind}");
        } else {
            let (on, off) = kind.split_once('-').unwrap_or((kind, ""));
            self.flags.extend(on.matches(char::is_alphabetic));
            self.flags.retain(|flag| !off.contains(flag));
        }
        Ok(())
    }

    /// What can be repeated, other than a group.
    fn atom(&mut self, piece: &str) -> Result<String> {
        let ignores_case = self.flags.contains('i');
        Ok(match piece {
            "[" => self.class()?,
            "." if self.flags.contains('s') => "(?s:.)".into(),
            "." => format!("[^{}]", spelled(&LINE_ENDS.concat())),
            "^" | "$" if self.flags.contains('m') => self.edge_of_line(piece)?,
            "^" | r"\A" if self.text.encode_utf16().take(BUFFER).count() < BUFFER => r"\A".into(),
            "^" | r"\A" => bail!(
                "from {BUFFER} characters on, Scanner matches {piece} wherever its buffer begins"
            ),
            "$" | r"\Z" => self.end_of_text(piece)?,
            r"\z" => piece.into(),
            r"\R" => LINE_BREAK.into(),
            r"\b" | r"\B" if self.text.is_ascii() => format!("(?-u:{piece})"),
            r"\b" | r"\B" => bail!("{piece} is supported for ASCII text only"),
            "*" | "+" | "?" => bail!("a {piece} has nothing to repeat"),
            "{" => bail!("a {{ must follow what it repeats, as in a{{2}} or a{{2,5}}"),
            _ => match classes::named(piece, ignores_case)? {
                Some(class) => class,
                None => range(character(piece)?..=character(piece)?, ignores_case),
            },
        })
    }

    /// Reads the repeat, if one comes next, of what begins at `start` in `ours`.
    fn repeat(&mut self, start: usize) -> Result<()> {
        let Some(repeat) = self.take(&REPEAT) else { return Ok(()) };
        ensure!(!self.take_sign('+'), "possessive repeats are not supported");
        let lazy = if self.take_sign('?') { "?" } else { "" };
        let mut repeated = self.ours.split_off(start);
        if !["?", "{0,1}"].contains(&repeat) {
            repeated = self.body_of_loop(repeated, repeat)?;
        } else if repeated == LINE_BREAK {
            repeated = WHOLE_LINE_BREAK.into();
        }
        self.ours += &format!("{repeated}{repeat}{lazy}");
        Ok(())
    }

    /// Java's loops do not try every choice, as the engine's do.
    fn body_of_loop(&self, mut body: String, repeat: &str) -> Result<String> {
        let operators =
            body.replace(LINE_BREAK, "R").replace(WHOLE_LINE_BREAK, "R").replace("(?", "(");
        // Java leaves a loop as soon as a round matches nothing.
        if ["|", "*?", "+?", "??", "}?"].iter().any(|choice| operators.contains(choice)) {
            ensure!(
                !syntax::parse(&body).is_ok_and(|body| body.properties().minimum_len() == Some(0)),
                "a repeated group with | or a lazy repeat in it must not be able to match nothing"
            );
        }
        // If `\R` is the only choice in a round, Java never goes back to it from a later one.
        if !operators.contains(['|', '*', '+', '?', ',']) {
            if let Some((before, after)) = body.rsplit_once(LINE_BREAK)
                && after.chars().all(|c| c == ')')
            {
                body = format!("{before}{WHOLE_LINE_BREAK}{after}");
            }
            let may_go_back = repeat.starts_with('{') || !self.is_at_an_end();
            ensure!(
                !(may_go_back && body.contains(LINE_BREAK) && self.text.contains("\r\n")),
                r"where lines end in \r\n, \R is supported only at the end of this repeated group"
            );
        }
        Ok(body)
    }

    /// Reads from after a `[` to its `]`.
    fn class(&mut self) -> Result<String> {
        let ignores_case = self.flags.contains('i');
        let negation = if self.rest.starts_with('^') && self.take_sign('^') { "^" } else { "" };
        let mut members = String::new();
        loop {
            let first = self.piece_in_class()?;
            // A `]` that comes first is a member.
            if first == "]" && !members.is_empty() {
                return Ok(format!("[{negation}{members}]"));
            }
            // Before a dash, Java gives `\v` its older meaning: the vertical tab alone.
            let is_vertical_tab = first == r"\v" && self.rest.starts_with('-');
            if !is_vertical_tab && let Some(class) = classes::named(first, ignores_case)? {
                members += &class;
                continue;
            }
            // A dash makes a range only after one character. So in `[\s-,]` it is a member.
            let mut last = first;
            self.skip_comments();
            if !self.rest.starts_with("-]") && self.take_sign('-') {
                last = self.piece_in_class()?;
                let is_class = last != r"\v" && classes::named(last, false)?.is_some();
                ensure!(!is_class, "a range cannot end in the class {last}, in Java either");
            }
            let characters = character(first)?..=character(last)?;
            ensure!(!characters.is_empty(), "the range {first}-{last} runs backwards");
            members += &range(characters, ignores_case);
        }
    }

    fn piece_in_class(&mut self) -> Result<&'a str> {
        match self.take(&PIECE).context("a [ is never closed")? {
            "[" if self.rest.starts_with(':') => bail!(
                "Java has no [:name:] classes, and takes that as its letters: it writes \\p{{Alpha}}"
            ),
            "[" => bail!("a class inside a class is not supported"),
            "&" if self.rest.starts_with('&') => bail!("&& in a class is not supported"),
            "&" if self.flags.contains('x') => bail!(r"with (?x), & in a class must be written \&"),
            piece @ (r"\R" | r"\Z") => bail!("{piece} cannot stand in a class, in Java either"),
            piece => Ok(piece),
        }
    }

    /// `^` or `$` under `(?m)`.
    fn edge_of_line(&self, piece: &str) -> Result<String> {
        ensure!(
            !LINE_ENDS.iter().any(|end| !end.is_ascii() && self.text.contains(end)),
            r"with (?m), {piece} is supported only where lines end in \n, \r or both"
        );
        let mark = format!("(?<{LINE_START}{}>(?mR:^))", self.rest.len());
        Ok(if piece == "^" { mark } else { "(?mR:$)".into() })
    }

    /// `\Z` and `$` match at the end, and also before a last line end.
    fn end_of_text(&self, piece: &str) -> Result<String> {
        let Some(line_end) = LINE_ENDS.into_iter().find(|end| self.text.ends_with(end)) else {
            return Ok(r"\z".into());
        };
        if self.is_at_an_end() {
            // The engine cannot look ahead. It takes the line end, which is given back afterwards.
            return Ok(format!(r"(?<{LOOK_AHEAD}{}>{})?\z", self.rest.len(), spelled(line_end)));
        }
        let line = &self.text[..self.text.len() - line_end.len()];
        ensure!(
            line_end.is_ascii() && !line.contains(['\r', '\n']),
            "on several lines, {piece} is supported only where nothing comes after it"
        );
        Ok("(?mR:$)".into())
    }

    /// Whether a match that has come this far is complete.
    fn is_at_an_end(&self) -> bool {
        let after_groups = self.rest.trim_start_matches(')');
        let are_groups_closed = self.rest.len() - after_groups.len() == self.open_groups.len();
        after_groups.is_empty() || after_groups.starts_with('|') && are_groups_closed
    }
}
