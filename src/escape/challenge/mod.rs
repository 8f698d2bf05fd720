//! Beat the room: three challenges, each won by finding a name and ranking that scores just so.

mod goal;
pub mod keys;
mod tab;
mod view;

pub use tab::ChallengeTab;
