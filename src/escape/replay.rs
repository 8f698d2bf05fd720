//! A game to open at one of its steps, for `check --show`.

use super::game::{Escape, Event, Player, PlayerId};

#[derive(Clone, Debug)]
pub struct EscapeReplay {
    pub players: Vec<Player>,
    pub focus: Focus,
}

/// The operation in which this happens to a player.
#[derive(Clone, Copy, Debug)]
pub enum Focus {
    Queued(PlayerId),
    /// With the step of the hash, if it is not the last.
    Scored {
        player: PlayerId,
        step: Option<usize>,
    },
    Offered(PlayerId),
    Removed(PlayerId),
}

impl Focus {
    pub fn event_in(self, game: &Escape) -> usize {
        let is_it = |event: &Event| match (self, event) {
            (Self::Queued(wanted), Event::Queued(player))
            | (Self::Scored { player: wanted, .. }, Event::Scored { player, .. })
            | (Self::Offered(wanted), Event::Offered { player, .. })
            | (Self::Removed(wanted), Event::Removed { player, .. }) => wanted == *player,
            _ => false,
        };
        game.events.iter().position(is_it).expect("each of these happens to every player")
    }
}
