//! Reading files as people save them, and saving without losing anything.

pub mod cells;
mod decode;
mod header;
mod likeness;
pub mod list;
mod paths;
mod read;
mod records;
mod save;
mod schema;
pub mod summaries;
pub mod table;
mod temporary;

pub use cells::{checked_name, is_same_word, quoted, whole_number};
pub use decode::{Encoding, decode, guessed_encoding};
pub use list::typed_numbers;
pub use paths::{real_path, state_folder};
pub use read::{Limit, Source, explain, read_regular, require_regular};
pub use records::{Record, read_records};
pub use save::{append, is_read_only, save};
pub use schema::{Column, ColumnType, Schema};
pub use temporary::{TEMPORARY_PREFIX, save_private};

/// What a file held, and what the user should be told about how it was read.
#[derive(Debug)]
pub struct Loaded<T> {
    pub value: T,
    pub notes: Vec<String>,
}

/// The number of the line that is under way at the end of this text.
fn line_after(text: &str) -> usize {
    let bytes = text.as_bytes();
    let ends_a_line = |&at: &usize| match bytes[at] {
        b'\r' => bytes.get(at + 1) != Some(&b'\n'),
        byte => byte == b'\n',
    };
    1 + (0..bytes.len()).filter(ends_a_line).count()
}
