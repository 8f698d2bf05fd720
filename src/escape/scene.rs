//! Where everyone is once a given event has happened, and that event in words.

use super::game::{Escape, Event, PlayerId, Results};
use crate::text::cut;

pub struct Scene<'a> {
    pub game: &'a Escape,
    pub event: &'a Event,
    /// The seats before this one have been emptied.
    pub scanned: usize,
    /// Front first.
    pub queue: Vec<PlayerId>,
    /// Who is in the room, or has just left it, and their score once they have one.
    pub room: Option<(PlayerId, Option<u32>)>,
    /// The priority queue after the latest offer, and after the one before.
    pub results: Option<&'a Results>,
    earlier_results: Option<&'a Results>,
    pub removed: usize,
}

impl<'a> Scene<'a> {
    pub fn at(game: &'a Escape, event: usize) -> Self {
        let mut scene = Self {
            game,
            event: &game.events[event],
            scanned: 0,
            queue: Vec::new(),
            room: None,
            results: None,
            earlier_results: None,
            removed: 0,
        };
        let mut entered = 0;
        for event in &game.events[..=event] {
            match *event {
                Event::Queued(player) => {
                    scene.scanned = game.players[player].seat + 1;
                    scene.queue.push(player);
                }
                Event::AllInLine => scene.scanned = game.seats.len(),
                Event::Entered(player) => {
                    (scene.room, entered) = (Some((player, None)), entered + 1)
                }
                Event::Scored { player, score } => scene.room = Some((player, Some(score))),
                Event::Offered { ref results, .. } => {
                    scene.earlier_results = scene.results.replace(results)
                }
                Event::Removed { .. } => scene.removed += 1,
                Event::Seated | Event::Finished => {}
            }
        }
        scene.queue.drain(..entered);
        scene
    }

    /// Scores and players, the leader first.
    pub fn standings(&self) -> Vec<(u32, PlayerId)> {
        highest_first(self.results)
    }

    /// The standings before the latest offer.
    pub fn earlier_standings(&self) -> Vec<(u32, PlayerId)> {
        highest_first(self.earlier_results)
    }

    /// The highest pair of tied players whose order `newcomer`'s arrival reversed: who passed
    /// whom, and on what score.
    fn reordered_tie(&self, newcomer: PlayerId) -> Option<(PlayerId, PlayerId, u32)> {
        let others = self.standings().into_iter().filter(|&(_, player)| player != newcomer);
        let ((score, now), (_, before)) =
            others.zip(self.earlier_standings()).find(|(now, before)| now != before)?;
        Some((now, before, score))
    }

    pub fn caption(&self) -> String {
        let name = |player| cut(self.game.name(player), 16);
        match *self.event {
            Event::Seated => "The players wait in their seats.".into(),
            Event::Queued(player) => {
                format!("{} leaves seat {} and joins the queue.", name(player), self.scanned - 1)
            }
            Event::AllInLine => "Everyone is in line: first in, first out.".into(),
            Event::Entered(player) => format!("{} enters the room.", name(player)),
            Event::Scored { player, score } => {
                format!("{} scores {score}, and the door opens.", name(player))
            }
            Event::Offered { player, score, leader, .. } => {
                let who = name(player);
                match self.reordered_tie(player) {
                    Some((up, down, tie)) => {
                        let (up, down) = (name(up), name(down));
                        format!(
                            "Not stable: {up} passes {down}, both on {tie}, as {who} scores {score}."
                        )
                    }
                    None if leader == player => {
                        format!("{who} escapes with {score} and takes the lead.")
                    }
                    None => format!("{who} escapes with {score}. {} still leads.", name(leader)),
                }
            }
            Event::Removed { player, score } => {
                format!("remove() gives {}, with {score}: place {}.", name(player), self.removed)
            }
            Event::Finished => {
                let (score, winner) = self.standings()[0];
                format!("{} wins with {score}!", cut(self.game.name(winner), 40))
            }
        }
    }
}

fn highest_first(results: Option<&Results>) -> Vec<(u32, PlayerId)> {
    results.iter().flat_map(|results| results.slots()).rev().copied().collect()
}
