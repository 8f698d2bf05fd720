//! Cuts text into rows of fields at one separator.
//!
//! A CSV crate will not do: this must also split at white space, allow padding before a quote,
//! drop comments, and report a quote that is never closed.

use std::borrow::Cow;

const LINE_ENDS: [char; 2] = ['\r', '\n'];
/// A row that begins with one of these is a broken record, and no comment.
pub const SPREADSHEET_ERRORS: [&str; 7] =
    ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    Char(char),
    WhiteSpace,
}

impl Separator {
    /// In the order in which they are tried.
    pub const ALL: [Self; 5] =
        [Self::Char('\t'), Self::Char(';'), Self::Char('|'), Self::Char(','), Self::WhiteSpace];

    /// White space always may, since it also reads a line with one field.
    pub fn occurs_in(self, text: &str) -> bool {
        !matches!(self, Self::Char(separator) if !text.contains(separator))
    }

    fn matches(self, c: char) -> bool {
        match self {
            Self::Char(separator) => c == separator,
            Self::WhiteSpace => c.is_whitespace(),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Field<'a> {
    /// Without padding or quotes.
    pub text: Cow<'a, str>,
    /// As written, quotes included.
    pub written: &'a str,
}

#[derive(Clone, Debug)]
pub struct Row<'a> {
    pub line: usize,
    pub fields: Vec<Field<'a>>,
    pub unclosed_quote: bool,
    /// What ends the line after its fields: some padding, a `#` and the rest.
    pub comment: Option<&'a str>,
}

impl Field<'_> {
    /// A joined pair has no one place in the source.
    pub fn as_written(&self) -> &str {
        if self.written.is_empty() { &self.text } else { self.written }
    }
}

impl<'a> Row<'a> {
    /// The fields; between white space, with each pair of words that `belong` together as one.
    pub fn joined(&self, separator: Separator, belong: impl Fn(&str) -> bool) -> Vec<Field<'a>> {
        let may_join = |field: &Field| {
            separator == Separator::WhiteSpace && field.written.starts_with(char::is_alphabetic)
        };
        let mut fields: Vec<Field> = Vec::new();
        for field in &self.fields {
            if let Some(last) = fields.last_mut().filter(|last| may_join(last) && may_join(field)) {
                let pair = format!("{} {}", last.text, field.text);
                if belong(&pair) {
                    *last = Field { text: pair.into(), written: "" };
                    continue;
                }
            }
            fields.push(field.clone());
        }
        fields
    }

    pub fn has_digit(&self) -> bool {
        self.fields.iter().any(|field| field.text.contains(|c: char| c.is_ascii_digit()))
    }

    /// Enough of it to recognise it by in a message.
    pub fn brief(&self) -> String {
        let fields: Vec<_> = self.fields.iter().take(20).map(|field| field.written).collect();
        brief(fields.join(" ").trim())
    }

    /// The number of fields, less the empty ones at the end.
    pub fn used(&self) -> usize {
        self.fields.iter().rposition(|field| !field.text.is_empty()).map_or(0, |last| last + 1)
    }
}

/// The rows that hold something, comments aside.
#[derive(Clone)]
pub struct Rows<'a> {
    rest: &'a str,
    line: usize,
    separator: Separator,
    /// While a header is looked for, a first field of `#` is a column's name and no comment.
    pub may_be_header: bool,
    /// The rows end before this line.
    end: usize,
    /// How much text will be left at the next separator, and at the end of a `“` that led nowhere.
    /// With these, no line is searched more than once.
    left_at_separator: usize,
    left_after_curly_quote: usize,
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str, separator: Separator) -> Self {
        // DOS programs end a file with Ctrl+Z.
        Self {
            rest: text.trim_end_matches('\x1A'),
            line: 1,
            separator,
            may_be_header: false,
            end: usize::MAX,
            left_at_separator: usize::MAX,
            left_after_curly_quote: usize::MAX,
        }
    }

    /// Those in the next few thousand lines. Looking further ahead could take long.
    pub fn near(&self) -> Self {
        const NEAR: usize = 10_000;
        Self { end: self.line + NEAR, ..self.clone() }
    }

    /// Goes on from where a look ahead has got to.
    pub fn catch_up(&mut self, ahead: &Self) {
        self.rest = ahead.rest;
        self.line = ahead.line;
    }

    /// Reads one line as a row, even if it begins with `#`.
    pub fn lone(line: &'a str, separator: Separator) -> Row<'a> {
        Self::new(line, separator).row()
    }

    /// The lines that are comments from their start, each with its number.
    pub fn comments(mut self) -> impl Iterator<Item = (usize, &'a str)> {
        std::iter::from_fn(move || {
            while self.skip_empty_lines() {
                if self.at_comment_line() {
                    return Some((self.line, self.end_line()));
                }
                self.row();
            }
            None
        })
    }

    /// Moves on to a line that has more than padding and separators. Says whether there is one.
    fn skip_empty_lines(&mut self) -> bool {
        // Files that were joined together have a byte order mark at each seam.
        let is_empty = |c: char| c.is_whitespace() || c == '\u{FEFF}' || self.separator.matches(c);
        let ink = self.rest.trim_start_matches(is_empty);
        let empty = &self.rest[..self.rest.len() - ink.len()];
        if let Some(last_end) = empty.rfind(LINE_ENDS) {
            self.line += super::line_after(empty) - 1;
            self.rest = &self.rest[last_end + 1..];
        }
        self.rest = self.rest.trim_start_matches('\u{FEFF}');
        !ink.is_empty() && self.line < self.end
    }

    fn at_comment_line(&self) -> bool {
        let line = self.rest.trim_start();
        let Some(after) = line.strip_prefix('#') else { return false };
        let is_number_column =
            self.may_be_header && after.starts_with(|c| self.separator == Separator::Char(c));
        !is_number_column && !SPREADSHEET_ERRORS.iter().any(|error| line.starts_with(error))
    }

    fn row(&mut self) -> Row<'a> {
        let mut row =
            Row { line: self.line, fields: Vec::new(), unclosed_quote: false, comment: None };
        while !self.at_trailing_comment() {
            let field = self.quoted(&mut row).unwrap_or_else(|| self.bare());
            if !(self.separator == Separator::WhiteSpace && field.written.is_empty()) {
                row.fields.push(field);
            }
            match (self.separator, self.rest.chars().next()) {
                (_, None | Some('\r' | '\n')) => break,
                (Separator::Char(separator), Some(c)) if c == separator => {
                    self.rest = &self.rest[1..];
                }
                _ => {}
            }
        }
        row.comment = Some(self.end_line()).filter(|rest| !rest.is_empty());
        row
    }

    /// Moves on to the next line, and returns what was left of this one.
    fn end_line(&mut self) -> &'a str {
        let end = self.rest.bytes().position(|byte| matches!(byte, b'\r' | b'\n'));
        let (left, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        self.rest = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or_default();
        self.line += 1;
        left
    }

    fn without_padding(&self, text: &'a str) -> &'a str {
        // This runs several times a field, and most have no padding.
        if text.as_bytes().first().is_some_and(u8::is_ascii_graphic) {
            return text;
        }
        let is_padding = |c: char| c.is_whitespace() && self.separator != Separator::Char(c);
        text.trim_start_matches(|c| is_padding(c) && !LINE_ENDS.contains(&c))
    }

    /// Padding and a `#` begin a comment, unless that is a number (`#7`) or more fields follow.
    fn at_trailing_comment(&mut self) -> bool {
        let unpadded = self.without_padding(self.rest);
        let Some(comment) = unpadded.strip_prefix('#') else { return false };
        if unpadded.len() == self.rest.len()
            || comment.starts_with(|c: char| c.is_ascii_digit())
            || comment.len() >= self.left_at_separator
        {
            return false;
        }
        let stop = comment.trim_start_matches(|c| {
            !LINE_ENDS.contains(&c) && self.separator != Separator::Char(c)
        });
        let has_more_fields = stop.starts_with(|c| !LINE_ENDS.contains(&c));
        if has_more_fields {
            self.left_at_separator = stop.len();
        }
        !has_more_fields
    }

    fn bare(&mut self) -> Field<'a> {
        self.rest = self.without_padding(self.rest);
        let start = self.rest;
        let mut after_space = false;
        while let Some(c) = self.rest.chars().next() {
            let may_begin_comment = c.is_whitespace() && !after_space;
            if LINE_ENDS.contains(&c)
                || self.separator.matches(c)
                || may_begin_comment && self.at_trailing_comment()
            {
                break;
            }
            after_space = c.is_whitespace();
            self.rest = &self.rest[c.len_utf8()..];
        }
        let written = start[..start.len() - self.rest.len()].trim();
        Field { text: written.into(), written }
    }

    /// A field that is one quotation from end to end. Between separators it may span lines.
    ///
    /// Spreadsheets write `="54"`, perhaps quoted again, to keep a number from being reformatted.
    fn quoted(&mut self, row: &mut Row) -> Option<Field<'a>> {
        let start = self.without_padding(self.rest);
        let (inside, close) = [("\"", '"'), ("=\"", '"'), ("“", '”')]
            .into_iter()
            .find_map(|(open, close)| Some((start.strip_prefix(open)?, close)))?;
        let is_curly = close != '"';
        if is_curly && inside.len() >= self.left_after_curly_quote {
            return None;
        }
        let spans_lines = !is_curly && self.separator != Separator::WhiteSpace;
        let end = end_of_quotation(inside, close, if spans_lines { &[] } else { &LINE_ENDS });
        let (inside, after) = inside.split_at(end);
        if is_curly {
            self.left_after_curly_quote = after.len();
        }
        let Some(after) = after.strip_prefix(close) else {
            row.unclosed_quote = true;
            return None;
        };
        let next = if self.separator == Separator::WhiteSpace {
            after
        } else {
            self.without_padding(after)
        };
        if next.starts_with(|c| !self.separator.matches(c) && !LINE_ENDS.contains(&c) && c != '#') {
            row.unclosed_quote |= inside.contains(LINE_ENDS);
            return None;
        }
        self.line += super::line_after(inside) - 1;
        self.rest = if next.starts_with('#') { after } else { next };
        let text = unquoted(inside.trim());
        Some(Field { text, written: &start[..start.len() - after.len()] })
    }
}

fn unquoted(inside: &str) -> Cow<'_, str> {
    if !inside.contains('"') {
        return inside.into();
    }
    let text = inside.replace("\"\"", "\"");
    let formula = text.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    formula.unwrap_or(&text).to_owned().into()
}

/// Where the closing quote is, or else where the search for it stops. A doubled one is text.
fn end_of_quotation(text: &str, close: char, stops: &[char]) -> usize {
    let mut chars = text.char_indices().peekable();
    while let Some((at, c)) = chars.next() {
        if stops.contains(&c) || c == close && chars.next_if(|&(_, next)| next == close).is_none() {
            return at;
        }
    }
    text.len()
}

impl<'a> Iterator for Rows<'a> {
    type Item = Row<'a>;

    fn next(&mut self) -> Option<Row<'a>> {
        while self.skip_empty_lines() {
            if self.at_comment_line() {
                self.end_line();
                continue;
            }
            let row = self.row();
            if row.used() > 0 {
                return Some(row);
            }
        }
        None
    }
}

/// Enough of a field to recognise it by in a message.
pub fn brief(text: &str) -> String {
    crate::text::cut(&text[..text.floor_char_boundary(200)], 40).into_owned()
}
