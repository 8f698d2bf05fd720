//! Reading files as people save them, and saving without losing anything.

pub mod cells;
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
pub use encoding_rs::UTF_8;
pub use list::typed_numbers;
pub use paths::{folder_of, real_path, state_folder};
pub use read::{
    ENCODING_CURES, Encoding, Limit, Loaded, Source, decode, explain, read_regular, require_regular,
};
pub use records::{Record, read_records};
pub use save::{append, is_read_only, save};
pub use schema::{Column, ColumnType, Schema};
pub use temporary::{TEMPORARY_PREFIX, save_private};
