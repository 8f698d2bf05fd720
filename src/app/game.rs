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

    /// What it is and what to try, in a line of 80 columns.
    pub fn greeting(self) -> &'static str {
        match self {
            Self::Escape => {
                "Players leave their seats, queue for the room, and score for the leaderboard."
            }
            Self::Words => {
                "Type anything. Each word becomes a node of the linked list shown above."
            }
            Self::Tournament => {
                "Animals fight in pairs, and each winner moves right. Press Enter to bet."
            }
            Self::Dungeon => {
                "Press W, A, S or D to shift all the monsters, or Space to shuffle them."
            }
            Self::Lab => {
                "Watch an algorithm at work. To change a setting, press the letter after it."
            }
        }
    }

    /// Its tab's place, counted from 0.
    pub fn index(self) -> usize {
        self as usize
    }

    /// The game beside it. After the last comes the first.
    pub fn neighbour(self, way: Way) -> Self {
        Self::ALL[way.cycle(self.index(), Self::ALL.len())]
    }
}
