//! Turns part of a program's tournament into something that the arcade can play.

use super::read::{AnimalId, Fight, Hit, Record};
use crate::check::finding::FaultReplay;
use crate::tournament::{self, Contestant, Stop};

/// Within this, our sums cannot overflow.
const LARGEST: i64 = 99_999;

/// Our rules, with the program's own rolls.
pub fn fight(record: &Record, fight: &Fight, stop: Stop) -> FaultReplay {
    let animals = fight.animals.map(|animal| contestant(record, animal, 0)).into();
    let hit = |hit: &Hit| (usize::from(hit.attacker == fight.animals[1]), fitted(hit.damage));
    let hits = fight.hits.iter().map(hit).collect();
    FaultReplay::Tournament(tournament::TournamentReplay::Fight { animals, hits, stop })
}

/// Our sort and search, on the program's own results.
pub fn results(record: &Record, stop: Stop) -> FaultReplay {
    let champion = record.fights.last().and_then(Fight::winner);
    let rows = || record.results.iter();
    FaultReplay::Tournament(tournament::TournamentReplay::Results {
        animals: rows().map(|row| contestant(record, row.animal, row.points)).collect(),
        champion: rows().position(|row| Some(row.animal) == champion).unwrap_or(0),
        number: fitted(record.number.unwrap_or(0)),
        stop,
    })
}

fn contestant(record: &Record, id: AnimalId, points: i64) -> Contestant {
    let animal = &record.animals[id];
    let hardest_hit = record.hits().filter(|hit| hit.attacker == id).map(|hit| hit.damage).max();
    Contestant {
        name: animal.name.clone(),
        species: animal.species.clone(),
        // Two animals of strength 0 would fight for ever.
        strength: fitted(animal.strength.or(hardest_hit).unwrap_or(0)).max(1),
        points: fitted(points),
    }
}

fn fitted(number: i64) -> u32 {
    number.clamp(0, LARGEST) as u32
}
