//! What Escape has for practice and for the Lab.

use std::rc::Rc;

use super::game::{Escape, Player};
use crate::dice::Dice;
use crate::lessons::{Sample, Script, Topic};

const NAMES: [&str; 4] = ["Ada", "Bo", "Cy", "Dee"];
/// Each sits somewhere in a block of this many seats, so that all are in one picture.
const SEATS_EACH: usize = 3;

/// A short game, with fresh rankings and seats.
pub fn example(dice: &mut Dice) -> Rc<dyn Script> {
    let player = |(block, name): (usize, &&str)| Player {
        name: (*name).into(),
        ranking: dice.roll(1..=99).cast_signed(),
        seat: block * SEATS_EACH + dice.index(SEATS_EACH - 1),
    };
    Rc::new(Escape::play(NAMES.iter().enumerate().map(player).collect()))
}

/// The scores, in the order in which they are offered.
pub(super) fn sample(game: &Escape) -> Sample {
    let numbers = game.scores().map(|(_, score)| score.into()).collect();
    Sample { topic: Topic::Queue, numbers, about: "Escape's scores", target: None }
}
