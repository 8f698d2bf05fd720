//! What a name and ranking would score, while they are still being typed.

use super::file::typed_player;
use super::game::{Escape, Player};
use super::scene::NAME_WIDTH;
use crate::structures::hash;
use crate::text::{cut, ordinal};

pub struct Preview {
    /// `None` until a ranking follows the name.
    pub player: Option<Player>,
    pub hashed: String,
    pub score: u32,
    /// Such as `3rd of 9`.
    pub place: String,
}

impl Preview {
    /// `None` while nothing is typed.
    pub fn of(typed: &str, room: &Escape, seat: usize) -> Option<Self> {
        let typed = Some(typed.trim()).filter(|typed| !typed.is_empty())?;
        let player = typed_player(typed, seat).ok();
        let hashed = player.as_ref().map_or(typed.into(), Player::hashed_text);
        let score = hash::score(&hashed, &mut ());
        let higher = room.scores().filter(|&(_, other)| other > score).count();
        let mut place = format!("{} of {}", ordinal(higher + 1), room.players.len() + 1);
        if let Some((equal, _)) = room.scores().find(|&(_, other)| other == score) {
            place += &format!(", tied with {}", cut(&equal.name, NAME_WIDTH));
        }
        Some(Self { player, hashed, score, place })
    }

    pub fn sentence(&self) -> String {
        let so_far = if self.player.is_some() { "" } else { "So far, " };
        format!("{so_far}{} scores {}: {}.", cut(&self.hashed, NAME_WIDTH), self.score, self.place)
    }
}
