//! The Lab: any of the algorithms, and their rivals, on the user's own numbers.

mod catalogue;
mod experiment;
mod file;
mod growth;
mod keys;
mod patterns;
pub mod plain;
mod questions;
mod race;
mod runs;
mod script;
mod setup;
mod stage;
mod tab;
#[cfg(test)]
mod tests;
mod view;

pub use catalogue::Algorithm;
pub use experiment::{Experiment, Given, MOST_NUMBERS};
pub use file::NumberFile;
pub use patterns::Pattern;
pub use script::example;
pub use tab::LabTab;
