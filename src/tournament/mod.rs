//! Tournament: animals fight through a bracket, and the results are sorted and searched.

pub(crate) mod bets;
mod chances;
mod example;
mod fight;
mod file;
mod game;
mod keys;
mod odds;
pub(crate) mod plain;
mod replay;
pub(crate) mod roster_editor;
mod scene;
mod script;
mod tab;
mod view;
mod walkthrough;

pub(crate) use example::example;
pub(crate) use fight::FULL_HEALTH;
pub(crate) use replay::{Contestant, Stop, TournamentReplay};
pub(crate) use tab::TournamentTab;

use crate::files::Source;

/// Plays the text of a roster file, and returns the transcript. One seed always gives the same.
///
/// # Errors
///
/// If the text is no roster. The message names the line.
///
/// ```
/// let transcript = algocade::tournament::run("Rex, Dog, 100\nGrass Lover, Llama, 1", 7)?;
/// assert!(transcript.contains("Rex has won the tournament!"));
/// # Ok::<(), anyhow::Error>(())
/// ```
pub fn run(roster: &str, seed: u64) -> anyhow::Result<String> {
    Ok(plain::transcript(&Source::new("roster", roster), seed)?.value)
}

pub(crate) fn sample() -> Source {
    Source::sample(include_str!("../../assets/roster.txt"))
}
