//! What the Lab can be asked to do with a list of numbers.

use clap::ValueEnum;

/// A job that several algorithms can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Topic {
    /// selection, insertion, merge, quick, heap
    Sort,
    /// binary, linear
    Search,
    /// resort, heap: every number is offered, and then all are removed
    Queue,
    /// fisher-yates, naive, sattolo
    Shuffle,
}

impl Topic {
    pub const ALL: [Self; 4] = [Self::Sort, Self::Search, Self::Queue, Self::Shuffle];

    pub fn name(self) -> &'static str {
        match self {
            Self::Sort => "sort",
            Self::Search => "search",
            Self::Queue => "queue",
            Self::Shuffle => "shuffle",
        }
    }
}

/// A game's data, as numbers for the Lab.
pub struct Sample {
    pub topic: Topic,
    pub numbers: Vec<i64>,
    /// Such as `Escape's scores`.
    pub about: &'static str,
    /// What the game searches for.
    pub target: Option<i64>,
}
