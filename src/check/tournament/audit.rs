//! The rules that the exercise fixes, each tried on one tournament's record.

use super::read::{AnimalId, Fight, Hit, Record, Standing};
use super::replay;
use crate::check::finding::Fault;
use crate::tournament::{FULL_HEALTH, Stop};

pub const HEALTH: i64 = FULL_HEALTH as i64;

impl Fight {
    /// The damage that an animal has taken in the first `hits` hits.
    pub fn taken(&self, animal: AnimalId, hits: usize) -> i64 {
        self.hits[..hits].iter().filter(|hit| hit.defender == animal).map(|hit| hit.damage).sum()
    }

    /// The first hit by an animal that has taken this much.
    pub fn hit_after_taking(&self, damage: i64) -> Option<usize> {
        let mut taken = [0, 0];
        self.hits.iter().position(|hit| {
            let side = usize::from(hit.attacker == self.animals[1]);
            taken[1 - side] += hit.damage;
            taken[side] >= damage
        })
    }
}

impl Record {
    /// A message, with some lines of the output below it.
    fn quoting(&self, message: String, lines: impl IntoIterator<Item = usize>) -> Fault {
        Fault::new(message).quoting(lines.into_iter().map(|line| &self.lines[line]))
    }

    /// The first fault that a rule of fighting finds.
    pub fn in_fights(&self, rule: fn(&Self, &Fight) -> Option<Fault>) -> Option<Fault> {
        self.fights.iter().find_map(|fight| rule(self, fight))
    }

    pub fn too_much_damage(&self, fight: &Fight) -> Option<Fault> {
        let strength = |hit: &Hit| self.animals[hit.attacker].strength;
        let is_wrong =
            |hit: &Hit| strength(hit).is_some_and(|most| !(0..=most).contains(&hit.damage));
        let index = fight.hits.iter().position(is_wrong)?;
        let hit = &fight.hits[index];
        let (name, strength) = (self.name(hit.attacker), strength(hit)?);
        let message = format!("{name} has {strength} strength, but does {} damage.", hit.damage);
        let fault =
            self.quoting(message, [hit.line]).comparing(format!("0 to {strength}"), hit.damage);
        Some(fault.replayed(replay::fight(self, fight, Stop::Roll(index))))
    }

    pub fn attack_after_fainting(&self, fight: &Fight) -> Option<Fault> {
        let faint = fight.faint?;
        let late = fight.hits[faint.after..].iter().find(|hit| hit.attacker == faint.animal)?;
        Some(self.late_attack(fight, late, faint.line))
    }

    /// The program may say who fainted only after both have attacked.
    pub fn attack_below_zero(&self, fight: &Fight) -> Option<Fault> {
        let late = fight.hit_after_taking(HEALTH + 1)?;
        Some(self.late_attack(fight, &fight.hits[late], fight.hits[late - 1].line))
    }

    fn late_attack(&self, fight: &Fight, late: &Hit, line_before: usize) -> Fault {
        let message = format!("{} is down, but still attacks.", self.name(late.attacker));
        self.quoting(message, [line_before, late.line])
            .comparing("no attack", format!("an attack of {}", late.damage))
            .replayed(replay::fight(self, fight, Stop::Faint))
    }

    /// An animal that faints with 100 damage or less, or stands with more.
    pub fn odd_health(&self, fight: &Fight) -> Option<Fault> {
        let faint = fight.faint?;
        let rule = format!("An animal has {HEALTH} health in each fight, and faints below 0.");
        if let Some(late) = fight.hit_after_taking(HEALTH + 1) {
            let hit = fight.hits[late];
            let (name, taken) = (self.name(hit.attacker), fight.taken(hit.attacker, late));
            let message = format!("{name} fights on after {taken} damage. {rule}");
            let fault = self.quoting(message, [hit.line]).comparing("faints", "fights on");
            return Some(fault.replayed(replay::fight(self, fight, Stop::Faint)));
        }
        let taken = fight.taken(faint.animal, faint.after);
        (taken <= HEALTH).then(|| {
            let message =
                format!("{} faints after {taken} damage. {rule}", self.name(faint.animal));
            let fault = self.quoting(message, [faint.line]).comparing("fights on", "faints");
            fault.replayed(replay::fight(self, fight, Stop::Test(faint.after - 1)))
        })
    }

    pub fn wrong_advance(&self) -> Option<Fault> {
        let fights_later = |animal: AnimalId, index: usize| {
            self.fights[index + 1..].iter().find(|later| later.animals.contains(&animal))
        };
        let fights = || self.fights.iter().enumerate();
        let loser_goes_on = fights().find_map(|(index, fight)| {
            let faint = fight.faint?;
            let again = fights_later(faint.animal, index)?.hits[0].line;
            let message = format!("{} faints, but fights again.", self.name(faint.animal));
            Some((fight, self.quoting(message, [faint.line, again]), self.name(faint.animal)))
        });
        let winner_stays_behind = || {
            fights().take(self.fights.len() - 1).find_map(|(index, fight)| {
                let winner =
                    fight.winner().filter(|&winner| fights_later(winner, index).is_none())?;
                let message = format!("{} wins, but never fights again.", self.name(winner));
                Some((fight, self.quoting(message, [fight.faint?.line]), "nobody"))
            })
        };
        let Some((fight, fault, got)) = loser_goes_on.or_else(winner_stays_behind) else {
            return self.wrong_champion();
        };
        let fault = fault
            .comparing(format!("{} goes on", self.name(fight.winner()?)), format!("{got} goes on"));
        Some(fault.replayed(replay::fight(self, fight, Stop::Win)))
    }

    /// Some programs give the title to whoever has the most points, which the exercise allows.
    fn wrong_champion(&self) -> Option<Fault> {
        let (announced, line) = self.champion?;
        let last = self.fights.last()?;
        let winner = last.winner().filter(|&winner| winner != announced)?;
        let best = self.results.iter().map(|row| row.points).max();
        if self.results.iter().any(|row| row.animal == announced && Some(row.points) == best) {
            return None;
        }
        let [right, got] = [winner, announced].map(|animal| self.name(animal));
        let message = format!("{right} wins the last fight, but yours makes {got} the champion.");
        let fault = self.quoting(message, [last.faint?.line, line]).comparing(right, got);
        Some(fault.replayed(replay::fight(self, last, Stop::Win)))
    }

    pub fn damage_and_wins(&self, animal: AnimalId) -> (i64, i64) {
        let damage = self.hits().filter(|hit| hit.attacker == animal).map(|hit| hit.damage).sum();
        let wins = self.fights.iter().filter(|fight| fight.winner() == Some(animal)).count();
        (damage, wins as i64)
    }

    pub fn wrong_points(&self, bonus_for: impl Fn(i64) -> i64) -> Option<Fault> {
        let right = |row: &Standing| {
            let (damage, wins) = self.damage_and_wins(row.animal);
            damage + bonus_for(wins)
        };
        // The one with the fewest wins is the easiest to add up.
        let wrong = self.results.iter().filter(|row| row.points != right(row));
        let row = wrong.min_by_key(|row| self.damage_and_wins(row.animal).1)?;
        let (damage, wins) = self.damage_and_wins(row.animal);
        let wins = match wins {
            0 => "wins no fight".into(),
            _ => format!("wins {wins}, for which your bonus is {}", bonus_for(wins)),
        };
        let message = format!(
            "{} does {damage} damage and {wins}. That is {} points, but yours gives {}.",
            self.name(row.animal),
            right(row),
            row.points
        );
        let fault = self.quoting(message, [row.line]).comparing(right(row), row.points);
        let last = self.fights.iter().rfind(|fight| fight.animals.contains(&row.animal))?;
        Some(fault.replayed(replay::fight(self, last, Stop::Win)))
    }

    pub fn wrong_order(&self) -> Option<Fault> {
        let is_listed = |&animal: &AnimalId| self.results.iter().any(|row| row.animal == animal);
        if let Some(missing) = (0..self.animals.len()).find(|animal| !is_listed(animal)) {
            let name = self.name(missing);
            return Some(Fault::new(format!("{name} fought, but is not in the results.")));
        }
        let merit = |row: &Standing| (row.points, row.strength);
        let slot = (1..self.results.len())
            .find(|&slot| merit(&self.results[slot - 1]) < merit(&self.results[slot]))?;
        let [above, below] = [slot - 1, slot].map(|slot| self.results[slot]);
        let is_tie = above.points == below.points;
        let reason = if is_tie { "as many points and more strength" } else { "more points" };
        let [first, second] = [above, below].map(|row| self.name(row.animal));
        let message = format!("{second} has {reason}, so belongs above {first}.");
        let fault = self.quoting(message, [above.line, below.line]);
        let fault = fault.comparing(format!("{second}, {first}"), format!("{first}, {second}"));
        Some(fault.replayed(replay::results(self, Stop::Sort(slot))))
    }

    /// Any of several that are equally close may have it.
    pub fn wrong_prize(&self) -> Option<Fault> {
        let (animal, line) = self.prize?;
        let number = self.number?;
        let distance = |row: &&Standing| row.points.abs_diff(number);
        let closest = self.results.iter().min_by_key(distance)?;
        let awarded = self.results.iter().find(|row| row.animal == animal)?;
        if distance(&awarded) == distance(&closest) {
            return None;
        }
        let named = |row: &Standing| format!("{} ({})", self.name(row.animal), row.points);
        let (right, got) = (named(closest), named(awarded));
        let message =
            format!("The score closest to {number} is that of {right}, but yours awards {got}.");
        let fault = self.quoting(message, [line]).comparing(right, got);
        Some(fault.replayed(replay::results(self, Stop::Search)))
    }
}
