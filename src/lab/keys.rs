//! The Lab's own keys. Those of playback are the app's.

use super::catalogue::Algorithm;
use super::setup::{Setup, View};
use crate::lessons::Topic;
use crate::ui::Way::{self, Back, Forward};
use crate::ui::input::letter;
use crate::ui::keys::Priority::{Common, Main, Occasional, Rare};
use crate::ui::keys::{KeyTable, bind};

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    TurnTopic(Way),
    TurnView(Way),
    TurnAlgorithm(Way),
    TurnPattern(Way),
    AskNumbers,
    AskCount,
    AskTarget,
    DrawAgain,
    SwitchScale,
    // A click names the very one.
    Topic(Topic),
    View(View),
    Algorithm(Algorithm),
}

impl Action {
    /// Whether it has any meaning with these choices.
    pub fn works_in(self, setup: &Setup) -> bool {
        match self {
            Self::TurnAlgorithm(_) | Self::Algorithm(_) => setup.has_choice_of_algorithm(),
            Self::TurnPattern(_) => setup.experiment.has_patterns(),
            Self::AskCount | Self::DrawAgain => !setup.is_a_chart(),
            Self::AskTarget => setup.experiment.topic == Topic::Search && !setup.is_a_chart(),
            Self::SwitchScale => setup.is_a_chart(),
            _ => true,
        }
    }
}

pub const KEYS: KeyTable<Action> = KeyTable(&[
    bind(&[(letter('n'), Action::AskNumbers)], "type your own numbers; a paste works too")
        .hint("numbers", Main),
    bind(
        &[(letter('t'), Action::TurnTopic(Forward)), (letter('T'), Action::TurnTopic(Back))],
        "next or previous topic: sort, search, queue, shuffle",
    )
    .each(&["next topic: sort, search, queue, shuffle", "previous topic"])
    .hint("topic", Occasional),
    bind(
        &[(letter('v'), Action::TurnView(Forward)), (letter('V'), Action::TurnView(Back))],
        "next or previous view: Step, Race, Growth",
    )
    .each(&["next view: Step, Race, Growth", "previous view"])
    .hint("view", Occasional),
    bind(
        &[
            (letter('a'), Action::TurnAlgorithm(Forward)),
            (letter('A'), Action::TurnAlgorithm(Back)),
        ],
        "next or previous algorithm; in Race and Growth, add or drop one",
    )
    .each(&["next algorithm; in Race and Growth, add or drop one", "previous algorithm"])
    .hint("algorithm", Occasional),
    bind(
        &[(letter('k'), Action::TurnPattern(Forward)), (letter('K'), Action::TurnPattern(Back))],
        "next or previous kind of input",
    )
    .each(&["next kind of input", "previous kind of input"])
    .hint("kind", Rare),
    bind(&[(letter('c'), Action::AskCount)], "choose how many numbers are made")
        .hint("count", Rare),
    bind(&[(letter('d'), Action::DrawAgain)], "draw new numbers, with a new seed")
        .hint("draw", Rare),
    bind(&[(letter('f'), Action::AskTarget)], "choose what a search is to find")
        .hint("find", Occasional),
    bind(
        &[(letter('s'), Action::SwitchScale)],
        "in Growth, switch between a plain and a log scale",
    )
    .hint("log scale", Common),
]);
