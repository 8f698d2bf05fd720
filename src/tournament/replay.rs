//! Part of another program's tournament, played by our rules, for `check --show`.

use super::fight::{FightMove, Side, fight};
use super::game::{Animal, AnimalId, Entrant, Event, SPECIES, Tournament};
use crate::dice::Dice;
use crate::structures::SortStep;

#[derive(Clone, Debug)]
pub enum TournamentReplay {
    /// Two animals, and each hit's attacker and damage.
    Fight { animals: Vec<Contestant>, hits: Vec<(Side, u32)>, stop: Stop },
    /// The animals in the order of its results. There is no bracket.
    Results { animals: Vec<Contestant>, champion: AnimalId, number: u32, stop: Stop },
}

#[derive(Clone, Debug)]
pub struct Contestant {
    pub name: String,
    pub species: String,
    pub strength: u32,
    pub points: u32,
}

/// The step to open at.
#[derive(Clone, Copy, Debug)]
pub enum Stop {
    /// The roll for this hit, counted from 0.
    Roll(usize),
    /// The test for fainting after this hit.
    Test(usize),
    Faint,
    Win,
    /// Where the sort finds that the animal in this slot must go up.
    Sort(usize),
    Search,
}

/// A game, and the event and the step of its operation to open at.
pub struct Played {
    pub game: Tournament,
    pub event: usize,
    pub step: Option<usize>,
}

impl TournamentReplay {
    pub fn play(&self) -> Played {
        match self {
            Self::Fight { animals, hits, stop } => play_fight(animals, hits, *stop),
            Self::Results { animals, champion, number, stop } => {
                let animal = |contestant: &Contestant| Animal {
                    entrant: contestant.entrant(),
                    strength: contestant.strength,
                    points: contestant.points,
                };
                let animals = animals.iter().map(animal).collect();
                let mut game = Tournament { animals, champion: *champion, ..Tournament::default() };
                game.rank(*number);
                let Stop::Sort(wanted) = *stop else {
                    return Played { event: game.events.len() - 1, step: None, game };
                };
                let mut steps = Vec::new();
                game.sort(&mut steps);
                let is_it = |step: &SortStep| matches!(*step, SortStep::Compared { slot, .. } if slot == wanted);
                let event = game.events.iter().position(|event| matches!(event, Event::Sorted));
                Played { event: event.unwrap_or(0), step: steps.iter().position(is_it), game }
            }
        }
    }
}

fn play_fight(animals: &[Contestant], hits: &[(Side, u32)], stop: Stop) -> Played {
    let mut rolls: Vec<u32> = animals.iter().map(|animal| animal.strength).collect();
    // For each of their hits, which of our attacks it is.
    let mut attacks = Vec::new();
    let mut attack_count = 0;
    let mut answer_due_from = None;
    for &(attacker, damage) in hits {
        // Here both attack in every exchange, so one that the program left out does nothing.
        if answer_due_from == Some(1 - attacker) {
            rolls.push(0);
            attack_count += 1;
            answer_due_from = None;
        }
        if answer_due_from.take().is_none() {
            rolls.push(attacker as u32);
            answer_due_from = Some(1 - attacker);
        }
        rolls.push(damage);
        attacks.push(attack_count);
        attack_count += 1;
    }
    let roster: Vec<_> = animals.iter().map(Contestant::entrant).collect();
    let game = Tournament::play_with(&roster, 0, Dice::loaded(rolls));

    let mut copy = game.fights[0].clone();
    let mut steps = Vec::new();
    fight(&mut copy.fighters, &mut copy.dice, &mut steps);
    let nth = |is_it: fn(FightMove) -> bool, nth: usize| {
        (0..steps.len()).filter(|&step| is_it(steps[step].what)).nth(nth)
    };
    let step = match stop {
        Stop::Roll(hit) => nth(|what| matches!(what, FightMove::Rolled { .. }), attacks[hit]),
        Stop::Test(hit) => nth(
            |what| matches!(what, FightMove::Stood { .. } | FightMove::Fainted { .. }),
            attacks[hit],
        ),
        Stop::Faint => nth(|what| matches!(what, FightMove::Fainted { .. }), 0),
        Stop::Win | Stop::Sort(_) | Stop::Search => None,
    };
    Played { event: copy.events.start, step, game }
}

impl Contestant {
    fn entrant(&self) -> Entrant {
        let squeezed = |species: &str| species.replace(' ', "").to_lowercase();
        let kind = SPECIES.iter().position(|species| squeezed(species) == squeezed(&self.species));
        Entrant {
            name: self.name.clone(),
            species: self.species.clone(),
            kind: kind.unwrap_or(SPECIES.len()),
            strengths: self.strength..=self.strength,
        }
    }
}
