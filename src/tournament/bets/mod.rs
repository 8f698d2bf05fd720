//! Back an animal before each fight. The less likely it was, the more a right pick pays.

pub mod keys;
mod phase;
mod script;
mod slip;
mod tab;
mod view;

pub use tab::BetsTab;
