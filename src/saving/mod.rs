//! The one way in which what the user has typed is saved, asked about and kept as a draft.

pub mod drafts;
mod intent;
mod list;
mod origin;
mod questions;
mod saver;

pub use self::intent::Intent;
pub use self::list::{Row, SavedList};
pub use self::origin::{Content, Origin, fingerprint};
pub use self::saver::{Outcome, Saver, Work};
