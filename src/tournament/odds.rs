//! Exact chances, worked out from the rules of a fight.
//!
//! What an animal does to the other never depends on what it suffers. So a fight is a race: each
//! needs some number of attacks, and the one that needs fewer wins. If both need as many, the coin
//! of that exchange decides.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::fight::{FULL_HEALTH, Side};

const HEALTHS: usize = FULL_HEALTH as usize + 1;
/// An attack can do nothing, so no fight has a last exchange. A chance below this is far less
/// than an `f64` near 1 can hold, and the sums stop there.
const NEGLIGIBLE: f64 = 1e-18;
/// A strength of 1 is negligible long before. A checked program may give 0, which never is.
const MOST_ATTACKS: usize = 1000;

/// For each number of attacks by one animal, and each health, the chance to be still standing.
#[derive(Debug)]
struct Survival(Vec<[f64; HEALTHS]>);

impl Survival {
    fn against(strength: u32) -> Self {
        let damages = strength as usize + 1;
        let mut table = vec![[1.0; HEALTHS]];
        while let Some(before) = table.last().filter(|row| row[HEALTHS - 1] > NEGLIGIBLE)
            && table.len() < MOST_ATTACKS
        {
            // One more attack leaves any of `damages` healths, each as likely as the others.
            let mut below = [0.0; HEALTHS + 1];
            for health in 0..HEALTHS {
                below[health + 1] = below[health] + before[health];
            }
            table.push(std::array::from_fn(|health| {
                (below[health + 1] - below[(health + 1).saturating_sub(damages)]) / damages as f64
            }));
        }
        Self(table)
    }

    fn after(&self, attacks: usize, health: usize) -> f64 {
        self.0[attacks.min(self.0.len() - 1)][health]
    }
}

/// An animal is its index among the strengths.
#[derive(Debug)]
pub struct Odds {
    /// Against each animal.
    survivals: Vec<Rc<Survival>>,
    /// The chance that one animal beats another, both at full health.
    pub beats: Vec<Vec<f64>>,
}

impl Odds {
    pub fn new(strengths: &[u32]) -> Self {
        let mut known = BTreeMap::new();
        let survival = |&strength| {
            Rc::clone(known.entry(strength).or_insert_with(|| Rc::new(Survival::against(strength))))
        };
        let count = strengths.len();
        let mut odds = Self {
            survivals: strengths.iter().map(survival).collect(),
            beats: vec![vec![0.5; count]; count],
        };
        for first in 0..count {
            for second in (0..first).filter(|&second| strengths[second] != strengths[first]) {
                let chance = odds.in_fight([first, second], [FULL_HEALTH; 2], None);
                odds.beats[first][second] = chance;
                odds.beats[second][first] = 1.0 - chance;
            }
        }
        odds
    }

    /// The chance of the first of two. In the middle of an exchange, one is `due` to answer.
    pub fn in_fight(&self, animals: [usize; 2], healths: [i32; 2], due: Option<Side>) -> f64 {
        let ([first, second], [own, others]) = (animals, healths);
        let (Ok(own), Ok(others)) = (usize::try_from(own), usize::try_from(others)) else {
            return if own < 0 { 0.0 } else { 1.0 };
        };
        if due == Some(0) {
            return 1.0 - self.in_fight([second, first], [healths[1], healths[0]], Some(1));
        }
        let head_start = usize::from(due.is_some());
        let other_stands = |attacks| self.survivals[first].after(attacks, others);
        let it_stands = |attacks| self.survivals[second].after(attacks + head_start, own);
        let wins_with = |attack: usize| {
            let knocks_out = other_stands(attack - 1) - other_stands(attack);
            // As the coin falls, it must have outlasted this many attacks, or one fewer.
            knocks_out * (it_stands(attack - 1) + it_stands(attack)) / 2.0
        };
        let chance: f64 = (1..self.survivals[first].0.len()).map(wins_with).sum();
        chance.clamp(0.0, 1.0)
    }
}
