//! Describes one kind of data file.

use super::fields::without_exponent;

/// The columns of one kind of file, in their order when there is no header.
pub struct Schema {
    /// What the records are, in the plural.
    pub things: &'static str,
    /// How a record is written, for error messages.
    pub expected: &'static str,
    pub columns: &'static [Column],
    /// The most that a record's last number can be. It tells `Spring term 2024` from a record.
    pub last_number_limit: i32,
}

pub struct Column {
    /// What a header may call it, best first. The first is the name that messages use.
    pub names: &'static [&'static str],
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Free text. Between white space, it takes the words that no other column needs.
    Name,
    /// One of these, or else a word that the row's optional numbers describe.
    Choice(&'static [&'static str]),
    Number,
    OptionalNumber,
}

impl Column {
    pub const NAME: Self = Self {
        names: &[
            "name",
            "full name",
            "player name",
            "animal name",
            "monster name",
            "player",
            "animal",
            "monster",
            "student name",
            "student",
        ],
        kind: Kind::Name,
    };

    pub(super) fn holds_numbers(&self) -> bool {
        matches!(self.kind, Kind::Number | Kind::OptionalNumber)
    }

    pub(super) fn is_needed(&self) -> bool {
        self.kind != Kind::OptionalNumber
    }
}

impl Schema {
    pub(super) fn name_column(&self) -> usize {
        self.columns
            .iter()
            .position(|column| column.kind == Kind::Name)
            .expect("records have names")
    }

    pub(super) fn needed_columns(&self) -> usize {
        self.columns.iter().filter(|column| column.is_needed()).count()
    }

    pub(super) fn is_choice(&self, text: &str) -> bool {
        self.columns.iter().any(|column| match column.kind {
            Kind::Choice(choices) => choices.iter().any(|choice| is_same_word(choice, text)),
            _ => false,
        })
    }

    /// The column that a header's field names, and how far down that column's names it stands.
    pub(super) fn column_named(&self, text: &str) -> Option<(usize, usize)> {
        let text = without_id(text);
        self.columns.iter().enumerate().find_map(|(index, column)| {
            Some((index, column.names.iter().position(|name| is_same_word(name, text))?))
        })
    }
}

/// A gradebook heads a column `Seat (1002)`.
fn without_id(heading: &str) -> &str {
    match heading.strip_suffix(')').and_then(|rest| rest.rsplit_once('(')) {
        Some((name, id)) if id.bytes().all(|c| c.is_ascii_digit()) => name,
        _ => heading,
    }
}

/// Compares letters and digits only, in any case.
pub fn is_same_word(a: &str, b: &str) -> bool {
    // A huge field is compared with every heading, and none is as long as this.
    const LONGEST_WORD: usize = 400;
    if a.len().max(b.len()) > LONGEST_WORD {
        return a == b;
    }
    let [a, b] = [a, b]
        .map(|text| text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase));
    a.eq(b)
}

/// Whether this is meant as a number, whole or not.
pub fn is_numeric(text: &str) -> bool {
    let is_plain = text.bytes().any(|byte| byte.is_ascii_digit())
        && text.chars().all(|c| c.is_ascii_digit() || "+-−.,".contains(c));
    is_plain || without_exponent(text).is_some()
}
