//! Reading files as people save them, and saving without losing anything.

mod attempt;
mod columns;
mod decode;
mod fields;
mod header;
mod read;
mod records;
mod rows;
mod save;
mod schema;

pub use decode::{Encoding, decode};
pub use fields::{checked_name, whole_number};
pub use read::{Limit, Source, explain, read_regular, require_regular};
pub use records::{Record, read_records};
pub use save::{LONGEST_WRITE, real_path, remove_leftovers, save, save_private};
pub use schema::{Column, Kind, Schema, is_same_word};

/// What a file held, and what the user should be told about how it was read.
#[derive(Debug)]
pub struct Loaded<T> {
    pub value: T,
    pub notes: Vec<String>,
}

/// The number of the line that is under way at the end of this text.
fn line_after(text: &str) -> usize {
    1 + text.matches(['\r', '\n']).count() - text.matches("\r\n").count()
}
