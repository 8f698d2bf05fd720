//! How far the bet on one fight has got.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Picking,
    /// A pick is due, but playback has gone back to an earlier fight.
    LookingBack,
    Fighting,
    /// The player has seen who won.
    Settled,
    /// With the best score before this one.
    Over(Option<u32>),
}

impl Phase {
    pub fn is_before_the_pick(self) -> bool {
        matches!(self, Self::Picking | Self::LookingBack)
    }
}
