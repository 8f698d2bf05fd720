//! What Tournament has for practice and for the Lab.

use std::rc::Rc;

use super::game::{Entrant, Event, SPECIES, SPECIES_STRENGTHS, Tournament};
use crate::dice::Dice;
use crate::lessons::{Sample, Script, Topic};

const NAMES: [&str; 6] = ["Ace", "Bud", "Cub", "Dot", "Elf", "Fig"];

/// A small tournament, with a fresh draw.
pub fn example(dice: &mut Dice) -> Rc<dyn Script> {
    let entrant = |(place, name): (usize, &&str)| {
        let kind = place % SPECIES.len();
        let strengths = SPECIES_STRENGTHS[kind].clone();
        Entrant { name: (*name).into(), species: SPECIES[kind].into(), kind, strengths }
    };
    let roster: Vec<_> = NAMES.iter().enumerate().map(entrant).collect();
    Rc::new(Tournament::play(&roster, dice.seed()))
}

/// The points as the sort gets them. At the search, which is `event`, they are for a search.
pub(super) fn sample(game: &Tournament, event: usize) -> Sample {
    let is_searching = matches!(game.events[event], Event::Consoled);
    Sample {
        topic: if is_searching { Topic::Search } else { Topic::Sort },
        numbers: game.animals.iter().map(|animal| animal.points.into()).collect(),
        about: "Tournament's points",
        target: Some(game.consolation_number.into()),
    }
}
