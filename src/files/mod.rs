//! Reading files as people save them, and saving without losing anything.

mod columns;
mod decode;
mod read;
mod records;
mod rows;
mod save;

pub use columns::{Column, Kind, Schema, simplified};
pub use decode::{Encoding, decode};
pub use read::{Limit, Source, explain, read_regular, require_regular};
pub use records::{Record, checked_name, read_records, whole_number};
pub use save::{real_path, save, save_private};

/// What a file held, and what the user should be told about how it was read.
#[derive(Debug)]
pub struct Loaded<T> {
    pub value: T,
    pub notes: Vec<String>,
}
