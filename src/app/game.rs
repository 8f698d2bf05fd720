//! Which tabs there are: the four games, and the Lab.

use crate::ui::Way;

/// In the order of their tabs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Game {
    Escape,
    Words,
    Tournament,
    Dungeon,
    Lab,
}

impl Game {
    pub const ALL: [Self; 5] =
        [Self::Escape, Self::Words, Self::Tournament, Self::Dungeon, Self::Lab];

    pub fn name(self) -> &'static str {
        match self {
            Self::Escape => "Escape",
            Self::Words => "Words",
            Self::Tournament => "Tournament",
            Self::Dungeon => "Dungeon",
            Self::Lab => "Lab",
        }
    }

    /// Its tab's place, counted from 0.
    pub fn index(self) -> usize {
        self as usize
    }

    /// The game beside it. After the last comes the first.
    pub fn neighbour(self, way: Way) -> Self {
        Self::ALL[way.round(self.index(), Self::ALL.len())]
    }
}
