//! Lessons: each algorithm told step by step, as data. Nothing here knows of any game.

// Until the games use it.
#![allow(dead_code, unused_imports)]

mod labels;
pub mod picture;

pub use labels::{Item, ItemId, Label, Labels};
