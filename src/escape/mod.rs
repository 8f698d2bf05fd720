//! Escape: players go from their seats, through a queue and a room, into a priority queue.

pub(crate) mod challenge;
mod example;
mod file;
mod game;
mod keys;
pub(crate) mod plain;
mod preview;
mod replay;
mod scene;
mod script;
mod tab;
mod view;
mod walkthrough;

pub(crate) use example::example;
pub(crate) use game::{HIGHEST_SCORE, Player, USUAL_SEATS};
pub(crate) use replay::{EscapeReplay, Focus};
pub(crate) use tab::EscapeTab;

use crate::files::Source;

/// Plays the text of a players file, and returns the transcript.
///
/// # Errors
///
/// If the text is no players file. The message names the line.
///
/// ```
/// let transcript = algocade::escape::run("Bella 54 13\nDell 6 18")?;
/// assert!(transcript.ends_with("Dell      88\nBella     63\n"));
/// # Ok::<(), anyhow::Error>(())
/// ```
pub fn run(players: &str) -> anyhow::Result<String> {
    Ok(plain::transcript(&Source::new("players", players))?.value)
}

pub(crate) fn sample() -> Source {
    Source::sample(include_str!("../../assets/players.txt"))
}
