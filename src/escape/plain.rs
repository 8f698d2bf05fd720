//! The transcript, in the exercise's own layout.

use std::fmt::Write;

use anyhow::Result;

use super::file;
use super::game::{Escape, Event};
use crate::files::{Loaded, Source};
use crate::text::{safe, width};

const USUAL_COLUMN: usize = 10;

pub fn transcript(source: &Source) -> Result<Loaded<String>> {
    let Loaded { value: players, notes } = file::read(source)?;
    let mut text = String::new();
    write(&Escape::play(players), &mut text)?;
    Ok(Loaded { value: text, notes })
}

fn write(game: &Escape, out: &mut String) -> std::fmt::Result {
    let longest = game.longest_name;
    let column = if longest < USUAL_COLUMN { USUAL_COLUMN } else { longest + 2 };
    // `{:10}` would count characters, not cells.
    let padded = |name: &str| format!("{}{}", safe(name), " ".repeat(column - width(&safe(name))));
    let rule = |length| "-".repeat(length);

    let mut results_begun = false;
    for event in &game.events {
        match *event {
            Event::Seated => {
                writeln!(out, "Controller: Moving players from outside seats into escape game:")?;
                writeln!(out, "{}", rule(80))?;
            }
            Event::Queued(player) => {
                let name = safe(game.name(player));
                let seat = game.players[player].seat;
                writeln!(out, "Moved into escape game: {name} from outside seat {seat}")?;
            }
            Event::AllInLine => {
                writeln!(
                    out,
                    "\nController: Starting Escape Game - moving players waiting in line into \
                     escape room:"
                )?;
                writeln!(out, "{0}\n{1}Score   Current Leader\n{0}", rule(85), padded("Player"))?;
            }
            Event::Offered { player, score, leader, .. } => {
                writeln!(
                    out,
                    "{}{score:<8}{}",
                    padded(game.name(player)),
                    safe(game.name(leader))
                )?;
            }
            Event::Removed { player, score } => {
                if !results_begun {
                    results_begun = true;
                    writeln!(out, "\n\nController: Escape Room Results")?;
                    writeln!(out, "{0}\n{1}Score\n{0}", rule(31), padded("Player"))?;
                }
                writeln!(out, "{}{score}", padded(game.name(player)))?;
            }
            Event::Entered(_) | Event::Scored { .. } | Event::Finished => {}
        }
    }
    Ok(())
}
