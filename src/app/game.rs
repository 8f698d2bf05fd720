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
                "An arcade of algorithms. Players queue to escape: i shows how, Enter joins in."
            }
            Self::Words => {
                "An editor built on a linked list. Type, then press F2 to see the links change."
            }
            Self::Tournament => {
                "Animals fight, then get sorted by points. Enter places bets, i shows the code."
            }
            Self::Dungeon => {
                "A 2-D array of monsters: W A S D shift it, Space shuffles, Enter is a puzzle."
            }
            Self::Lab => {
                "Algorithms, step by step: → steps, t changes topic, n takes your own numbers."
            }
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
