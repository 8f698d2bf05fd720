//! Rewrites a Java pattern for the regex engine, and refuses what it would read otherwise than Java.

use anyhow::{Result, bail, ensure};

use super::classes::{self, HORIZONTAL_SPACE, VERTICAL_SPACE, spelled};

/// What ends a line for `.`, `$` and `\Z`, longest first.
const LINE_ENDS: [&str; 6] = ["\r\n", "\n", "\r", "\u{85}", "\u{2028}", "\u{2029}"];

/// Begins the name of each group that takes the text's last line end. That is no part of the match.
pub const LOOK_AHEAD: &str = "algocade_ahead_";

/// How it must be written can depend on the text that it will search.
pub fn translated(pattern: &str, text: &str) -> Result<String> {
    let pattern = without_quotes(pattern);
    let mut reader = Reader { rest: &pattern, text, flags: String::new(), open_groups: Vec::new() };
    let mut ours = String::new();
    while let Some(piece) = reader.piece() {
        ours += &reader.outside_class(piece)?;
    }
    Ok(ours)
}

/// The first character or escape, and the rest.
fn split_piece(pattern: &str) -> Option<(&str, &str)> {
    let count = match pattern.as_bytes() {
        [b'\\', b'x', b'{', ..] => pattern.chars().take_while(|&c| c != '}').count() + 1,
        [b'\\', b'x', ..] => r"\x41".len(),
        [b'\\', b'u', ..] => r"\u0041".len(),
        [b'\\', ..] => 2,
        _ => 1,
    };
    let length: usize = pattern.chars().take(count).map(char::len_utf8).sum();
    (length > 0).then(|| pattern.split_at(length))
}

/// Spells out what stands between `\Q` and `\E`, or the pattern's end. Java does this first, too.
fn without_quotes(mut pattern: &str) -> String {
    let mut unquoted = String::new();
    while let Some((piece, rest)) = split_piece(pattern) {
        pattern = rest;
        if piece != "\\Q" {
            unquoted += piece;
            continue;
        }
        let (quoted, rest) = rest.split_once("\\E").unwrap_or((rest, ""));
        unquoted.extend(quoted.chars().map(spelled));
        pattern = rest;
    }
    unquoted
}

struct Reader<'a> {
    rest: &'a str,
    text: &'a str,
    /// Every flag turned on so far, such as the `i` of `(?i)`.
    flags: String,
    open_groups: Vec<Group>,
}

struct Group {
    /// Whether it has alternatives, or a repeat of no fixed length.
    has_choices: bool,
}

impl<'a> Reader<'a> {
    fn piece(&mut self) -> Option<&'a str> {
        let (piece, rest) = split_piece(self.rest)?;
        self.rest = rest;
        Some(piece)
    }

    fn outside_class(&mut self, piece: &str) -> Result<String> {
        if let Some(members) = self.named_class(piece)? {
            return Ok(format!("[{members}]"));
        }
        let is_open_count =
            piece == "{" && self.rest.trim_start_matches(char::is_numeric).starts_with(',');
        if is_open_count || ["|", "*", "+", "?"].contains(&piece) {
            for group in &mut self.open_groups {
                group.has_choices = true;
            }
        }
        match piece {
            "[" => return self.class(),
            "\\R" => return Ok(self.line_break()),
            "\\Z" => return self.end_of_text(piece),
            "$" if !self.flags.contains('m') => return self.end_of_text(piece),
            "." if !self.flags.contains('s') => return Ok(format!("[^{}]", line_end_members())),
            "(" => return self.open_group(),
            ")" => {
                self.open_groups.pop();
            }
            "\\b" | "\\B" if !self.text.is_ascii() => {
                bail!("{piece} is supported for ASCII text only")
            }
            "*" | "+" | "?" | "}" if self.rest.starts_with('+') => {
                bail!("possessive repeats are not supported")
            }

            _ => {}
        }
        character(piece)
    }

    fn open_group(&mut self) -> Result<String> {
        self.open_groups.push(Group { has_choices: false });
        let Some(kind) = self.rest.strip_prefix('?') else { return Ok("(".to_owned()) };
        ensure!(!kind.starts_with('>'), "atomic groups are not supported");
        let flags = kind.split([')', ':', '<', '=', '!']).next().unwrap_or_default();
        ensure!(!flags.contains(['u', 'U']), "Unicode flags are not supported");
        self.flags.extend(flags.chars().take_while(|&flag| flag != '-'));
        self.rest = kind;
        Ok("(?".to_owned())
    }

    /// What stands in the braces that come next, or else the next character, as in `\pL`.
    fn braced(&mut self) -> &'a str {
        match self.rest.strip_prefix('{').and_then(|rest| rest.split_once('}')) {
            Some((inside, rest)) => {
                self.rest = rest;
                inside
            }
            None => self.piece().unwrap_or_default(),
        }
    }

    /// If this piece begins a class such as `\h` or `\p{Alpha}`, its members.
    fn named_class(&mut self, piece: &str) -> Result<Option<String>> {
        let ranges = match piece {
            "\\d" | "\\D" | "\\s" | "\\S" | "\\w" | "\\W" => return Ok(Some(piece.to_owned())),
            "\\h" | "\\H" => HORIZONTAL_SPACE,
            "\\v" | "\\V" => VERTICAL_SPACE,
            "\\p" | "\\P" => {
                let name = self.braced();
                let has_a_case = name == "Lower" || name == "Upper";
                if piece == "\\P" && has_a_case && self.flags.contains('i') {
                    bail!("\\P{{{name}}} is not supported together with (?i)");
                }
                classes::named(name)?
            }
            _ => return Ok(None),
        };
        let is_negated = piece.ends_with(char::is_uppercase);
        Ok(Some(if is_negated { classes::others(ranges) } else { classes::members(ranges) }))
    }

    /// Reads from after a `[` to its `]`. The engine reports it if there is none.
    fn class(&mut self) -> Result<String> {
        let mut ours = String::from("[");
        if self.rest.starts_with('^') {
            ours += self.piece().unwrap_or_default();
        }
        let mut is_empty = true;
        while let Some(piece) = self.piece() {
            // A `]` that comes first is a member.
            if piece == "]" && !is_empty {
                return Ok(ours + "]");
            }
            is_empty = false;
            // Before a dash, Java gives `\v` its older meaning: the vertical tab alone.
            let is_vertical_tab = piece == "\\v" && self.rest.starts_with('-');
            if !is_vertical_tab && let Some(members) = self.named_class(piece)? {
                ours += &members;
                continue;
            }
            // A dash makes a range only after one character. So in `[\s-,]` it is a member.
            ours += &self.member(piece)?;
            if self.rest.starts_with('-') && !self.rest.starts_with("-]") {
                ours += self.piece().unwrap_or_default();
                let Some(last) = self.piece() else { break };
                let is_class = last != "\\v" && self.named_class(last)?.is_some();
                ensure!(!is_class, "a range cannot end in the class {last}, in Java either");
                ours += &self.member(last)?;
            }
        }
        Ok(ours)
    }

    fn member(&self, piece: &str) -> Result<String> {
        match piece {
            "[" if self.rest.starts_with(':') => bail!(
                "Java has no [:name:] classes, and takes that as its letters: it writes \\p{{Alpha}}"
            ),
            "[" => bail!("a class inside a class is not supported"),
            "&" if self.rest.starts_with('&') => bail!("&& in a class is not supported"),
            "\\R" | "\\Z" => bail!("{piece} cannot stand in a class, in Java either"),
            "-" | "~" | "]" => Ok(format!("\\{piece}")),
            _ => character(piece),
        }
    }

    /// `\R`. It may take just the `\r` of a `\r\n`, but not in a repeat that has no other choice.
    fn line_break(&self) -> String {
        let after_groups = self.rest.trim_start_matches(')');
        let closing_groups = self.rest.len() - after_groups.len();
        let has_choices =
            self.open_groups.iter().rev().take(closing_groups).any(|group| group.has_choices);
        let is_repeated =
            self.rest.starts_with('?') || after_groups.starts_with(['*', '+', '{']) && !has_choices;
        // The engine's `^` does not match between `\r` and `\n`.
        let lone_return = if is_repeated { r"\r(?m:^)" } else { r"\r" };
        format!(r"(?:\r\n|{lone_return}|[\n\x0B\x0C\x85\u2028\u2029])")
    }

    /// `\Z` and `$` match at the end, and also before a last line end.
    fn end_of_text(&self, piece: &str) -> Result<String> {
        let Some(line_end) = LINE_ENDS.into_iter().find(|end| self.text.ends_with(end)) else {
            return Ok(r"\z".to_owned());
        };
        let after_groups = self.rest.trim_start_matches(')');
        let are_groups_closed = self.rest.len() - after_groups.len() == self.open_groups.len();
        if after_groups.is_empty() || after_groups.starts_with('|') && are_groups_closed {
            // The engine cannot look ahead. It takes the line end, which is given back afterwards.
            let spelled: String = line_end.chars().map(spelled).collect();
            return Ok(format!(r"(?:(?<{LOOK_AHEAD}{}>{spelled})?\z)", self.rest.len()));
        }
        let line = &self.text[..self.text.len() - line_end.len()];
        ensure!(
            line_end.is_ascii() && !line.contains(['\r', '\n']),
            "on several lines, {piece} is supported only where nothing comes after it"
        );
        Ok("(?m:$)".to_owned())
    }
}

/// A piece that stands for one character, or that the engine reads as Java does.
fn character(piece: &str) -> Result<String> {
    match piece {
        "\\e" => Ok(spelled('\x1B')),
        // To the engine, these are the edges of a word.
        "\\<" | "\\>" => Ok(piece[1..].to_owned()),
        "\\0" | "\\c" | "\\G" | "\\k" | "\\N" | "\\X" => bail!("{piece} is not supported"),
        // Java lets a backslash stand before any character that is no ASCII letter or digit.
        _ if !piece.is_ascii() => Ok(piece.trim_start_matches('\\').to_owned()),
        _ => Ok(piece.to_owned()),
    }
}

fn line_end_members() -> String {
    LINE_ENDS.concat().chars().map(spelled).collect()
}
