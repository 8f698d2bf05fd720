//! The rules of the tournament. It is played to the end at once, and leaves a list of events.

use std::cell::OnceCell;
use std::ops::{Range, RangeInclusive};

use super::fight::{FULL_HEALTH, FightStep, Fighter, fight};
use super::odds::Odds;
use crate::dice::Dice;
use crate::structures::{Observer, SortStep, closest, insertion_sort_observed};

pub const ROSTER_SIZES: RangeInclusive<usize> = 2..=64;
/// Two animals of strength 0 would fight for ever.
pub const STRENGTHS: RangeInclusive<u32> = 1..=100;
const CONSOLATION_NUMBERS: RangeInclusive<u32> = 0..=300;
pub const SPECIES: [&str; 4] = ["Grizzly Bear", "Crocodile", "Dog", "Llama"];
/// Those of [`SPECIES`], in the same order.
pub const SPECIES_STRENGTHS: [RangeInclusive<u32>; 4] = [55..=95, 50..=85, 40..=75, 30..=70];

/// An index into [`Tournament::animals`].
pub type AnimalId = usize;

/// An animal as the roster has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    pub name: String,
    pub species: String,
    /// Counts the species: first the built-in ones, and then the roster's own.
    pub kind: usize,
    pub strengths: RangeInclusive<u32>,
}

#[derive(Clone, Debug)]
pub struct Animal {
    pub entrant: Entrant,
    pub strength: u32,
    /// At the end of the tournament.
    pub points: u32,
}

#[derive(Clone, Debug)]
pub struct Fight {
    pub round: usize,
    /// Counted from 0, at the top of the round.
    pub pair: usize,
    pub animals: [AnimalId; 2],
    pub events: Range<usize>,
    /// As they were before it, so that Inside can run it again.
    pub fighters: [Fighter; 2],
    pub dice: Dice,
}

#[derive(Clone, Copy, Debug)]
pub enum Event {
    Drawn,
    Bye(AnimalId),
    Fight { fight: usize, step: FightStep },
    Champion(AnimalId),
    Sorted,
    Consoled,
}

/// An animal's place in the bracket, and the event that put it there.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub animal: AnimalId,
    pub since: usize,
}

#[derive(Debug, Default)]
pub struct Tournament {
    pub seed: u64,
    pub animals: Vec<Animal>,
    /// Each round's places; the last holds the champion. `None` is the opponent in a bye.
    /// A replay of results alone has no rounds.
    pub bracket: Vec<Vec<Option<Place>>>,
    pub fights: Vec<Fight>,
    pub events: Vec<Event>,
    pub champion: AnimalId,
    pub results: Vec<AnimalId>,
    pub consolation_number: u32,
    pub consoled: AnimalId,
    /// Worked out when a chance is first asked for.
    pub odds: OnceCell<Odds>,
}

impl Tournament {
    /// The roster's size and strengths must be within their limits.
    pub fn play(roster: &[Entrant], seed: u64) -> Self {
        Self::play_with(roster, seed, Dice::stream(seed, b"tourneys"))
    }

    pub fn play_with(roster: &[Entrant], seed: u64, mut dice: Dice) -> Self {
        let draw = |entrant: &Entrant| Animal {
            entrant: entrant.clone(),
            strength: dice.roll(entrant.strengths.clone()),
            points: 0,
        };
        let mut game = Self {
            seed,
            animals: roster.iter().map(draw).collect(),
            events: vec![Event::Drawn],
            ..Self::default()
        };

        let byes = roster.len().next_power_of_two() - roster.len();
        let mut places = Vec::new();
        for animal in 0..roster.len() {
            places.push(Some(Place { animal, since: 0 }));
            if animal < byes {
                places.push(None);
            }
        }
        while places.len() > 1 {
            let winners = places
                .chunks(2)
                .enumerate()
                .map(|(pair, places)| game.settle(pair, places, &mut dice))
                .collect();
            game.bracket.push(std::mem::replace(&mut places, winners));
        }
        game.champion = places[0].expect("every pair has a winner").animal;
        game.bracket.push(places);

        game.rank(dice.roll(CONSOLATION_NUMBERS));
        game
    }

    /// What follows the last fight: the results and the prize.
    pub fn rank(&mut self, consolation_number: u32) {
        self.results = self.sort(&mut ());
        self.consolation_number = consolation_number;
        let points = |&id: &AnimalId| self.animals[id].points.into();
        let nearest = closest(&self.results, consolation_number.into(), points);
        self.consoled = self.results[nearest.expect("there are results")];
        self.events.extend([Event::Champion(self.champion), Event::Sorted, Event::Consoled]);
    }

    /// Settles one pair of the round under way, and returns the winner's next place.
    fn settle(&mut self, pair: usize, places: &[Option<Place>], dice: &mut Dice) -> Option<Place> {
        let first = places[0]?.animal;
        let winner = if let Some(second) = places[1] {
            let animals = [first, second.animal];
            let before = animals.map(|id| {
                let Animal { strength, points, .. } = self.animals[id];
                Fighter { strength, health: FULL_HEALTH, points }
            });
            let mut fighters = before;
            let dice_before = dice.clone();
            let first_event = self.events.len();
            let mut steps = Vec::new();
            let side = fight(&mut fighters, dice, &mut steps);
            for step in steps.into_iter().filter(FightStep::is_event) {
                self.events.push(Event::Fight { fight: self.fights.len(), step });
            }
            for (id, fighter) in animals.into_iter().zip(fighters) {
                self.animals[id].points = fighter.points;
            }
            let round = self.bracket.len();
            let events = first_event..self.events.len();
            self.fights.push(Fight {
                round,
                pair,
                animals,
                events,
                fighters: before,
                dice: dice_before,
            });
            animals[side]
        } else {
            self.events.push(Event::Bye(first));
            first
        };
        Some(Place { animal: winner, since: self.events.len() - 1 })
    }

    /// The animals by points and then by strength, highest first.
    pub fn sort(&self, observer: &mut impl Observer<SortStep>) -> Vec<AnimalId> {
        let sort_key = |id: AnimalId| (self.animals[id].points, self.animals[id].strength);
        let mut order: Vec<_> = (0..self.animals.len()).collect();
        insertion_sort_observed(&mut order, |&a, &b| sort_key(a) > sort_key(b), observer);
        order
    }

    pub fn name(&self, animal: AnimalId) -> &str {
        &self.animals[animal].entrant.name
    }

    pub fn winner_of(&self, fight: &Fight) -> AnimalId {
        self.bracket[fight.round + 1][fight.pair].expect("every pair has a winner").animal
    }

    pub fn most_points(&self) -> u32 {
        self.animals[self.results[0]].points
    }

    pub fn fight_name(&self, fight: &Fight) -> String {
        let number = fight.pair + 1;
        match self.bracket[fight.round].len() {
            2 => "Final".into(),
            4 => format!("Semifinal {number}"),
            8 => format!("Quarterfinal {number}"),
            places => format!("Round of {places}, fight {number}"),
        }
    }
}
