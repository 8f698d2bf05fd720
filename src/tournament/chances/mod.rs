//! Each animal's chance of a fight and of the title, at any moment of a tournament.

#[cfg(test)]
mod tests;

use super::fight::{FULL_HEALTH, FightMove};
use super::game::{AnimalId, Event, Fight, Tournament};
use super::odds::Odds;

impl Tournament {
    fn odds(&self) -> &Odds {
        let strengths = || self.animals.iter().map(|animal| animal.strength).collect::<Vec<_>>();
        self.odds.get_or_init(|| Odds::new(&strengths()))
    }

    /// Of a fight's two animals, once this event has happened. It may be before the fight or after.
    pub fn chances(&self, fight: usize, event: usize) -> [f64; 2] {
        let fight = &self.fights[fight];
        let mut healths = [FULL_HEALTH; 2];
        let mut due = None;
        for past in &self.events
            [fight.events.start..fight.events.end.min(event + 1).max(fight.events.start)]
        {
            if let Event::Fight { step, .. } = past
                && let FightMove::Hit { attacker, .. } = step.what
            {
                healths = step.fighters.map(|fighter| fighter.health);
                due = if due.is_some() { None } else { Some(1 - attacker) };
            }
        }
        let [first, second] = fight.animals;
        let chance = match (healths, due) {
            ([FULL_HEALTH, FULL_HEALTH], None) => self.odds().beats[first][second],
            _ => self.odds().in_fight(fight.animals, healths, due),
        };
        [chance, 1.0 - chance]
    }

    /// Each animal's chance of the title, by what is known once this event has happened.
    pub fn title_chances(&self, event: usize) -> Vec<f64> {
        // For each place of a round, who may reach it and how likely that is.
        let certain = |animal| vec![(animal, 1.0)];
        let mut places: Vec<Vec<(AnimalId, f64)>> = self.bracket[0]
            .iter()
            .map(|place| place.map_or(Vec::new(), |place| certain(place.animal)))
            .collect();
        for round in 0..self.bracket.len() - 1 {
            let winner_of = |(pair, sides): (usize, &[Vec<_>])| {
                let is_this = |fight: &Fight| {
                    (fight.round, fight.pair) == (round, pair) && fight.events.start <= event
                };
                match self.fights.iter().position(is_this) {
                    Some(begun) => self.fights[begun]
                        .animals
                        .into_iter()
                        .zip(self.chances(begun, event))
                        .collect(),
                    None => [
                        self.chances_to_advance(&sides[0], &sides[1]),
                        self.chances_to_advance(&sides[1], &sides[0]),
                    ]
                    .concat(),
                }
            };
            places = places.chunks(2).enumerate().map(winner_of).collect();
        }
        let mut chances = vec![0.0; self.animals.len()];
        for &(animal, chance) in &places[0] {
            chances[animal] = chance;
        }
        chances
    }

    /// For each who may be on one side, the chance to be there and to beat whoever is on the other.
    fn chances_to_advance(
        &self,
        side: &[(AnimalId, f64)],
        other: &[(AnimalId, f64)],
    ) -> Vec<(AnimalId, f64)> {
        if other.is_empty() {
            return side.to_vec();
        }
        let beats = &self.odds().beats;
        let onward = |&(animal, is_there): &(AnimalId, f64)| {
            let wins: f64 = other.iter().map(|&(rival, comes)| comes * beats[animal][rival]).sum();
            (animal, is_there * wins)
        };
        side.iter().map(onward).collect()
    }
}

/// While a thing can still go either way, it is never called 0% or 100%.
pub fn percent(chance: f64, is_settled: bool) -> String {
    match (chance * 100.0).round() {
        ..0.5 if !is_settled => "<1%".into(),
        99.5.. if !is_settled => ">99%".into(),
        whole => format!("{whole}%"),
    }
}
