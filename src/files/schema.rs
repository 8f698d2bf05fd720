//! Describes one kind of data file.

/// The columns of one kind of file, in their order when there is no header.
pub struct Schema {
    /// What the records are, in the plural.
    pub things: &'static str,
    /// How a record is written, for error messages.
    pub expected: &'static str,
    pub columns: &'static [Column],
}

pub struct Column {
    /// What a header may call it, best first. Messages use the first.
    pub headings: &'static [&'static str],
    pub holds: ColumnType,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ColumnType {
    /// Free text. Between white space, it takes the words that no other column needs.
    Name,
    /// One of these, or else any word if the row has its optional numbers.
    Choice(&'static [&'static str]),
    Number,
    OptionalNumber,
}

impl Column {
    pub const NAME: Self = Self {
        headings: &[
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
        holds: ColumnType::Name,
    };

    pub(super) fn is_needed(&self) -> bool {
        self.holds != ColumnType::OptionalNumber
    }
}

impl Schema {
    pub(super) fn name_column(&self) -> usize {
        let name = self.columns.iter().position(|column| column.holds == ColumnType::Name);
        name.expect("records have names")
    }

    pub(super) fn needed_columns(&self) -> usize {
        self.columns.iter().filter(|column| column.is_needed()).count()
    }
}
