//! Checks what a Tournament program prints. It takes no input, so many of its runs are audited.
//! `classes` calls its classes.

mod animal;
mod arena;
mod audit;
mod bracket;
pub mod classes;
mod number;
mod prize;
mod read;
mod replay;
mod template;
mod whole;

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use anyhow::Result;
use rayon::prelude::*;

use self::audit::HEALTH;
use self::read::Record;
use super::cause;
use super::finding::{Check, Fault, RUNS};
use crate::program::Program;
use crate::program::run::{Input, Run};

pub const CHECKS: [&str; 8] =
    [RUNS, "damage", "fainting", "health", "advancing", "points", "order", "prize"];

/// A fight in 35 or so ends on exactly 100 damage, and a run in ten has two equal scores.
const USUAL_RUNS: usize = 48;
const RUNS_IN_A_BATCH: usize = 8;
/// A program that pauses for effect gets no further batch after this long.
const LONGEST: Duration = Duration::from_secs(15);
/// A quick program gets more runs, for as long as this, since they show more ties.
const MOST_RUNS: usize = 240;
const SHORTEST: Duration = Duration::from_secs(2);

/// Something that a record must have for a check, and how to say so.
type Need = (fn(&Record) -> bool, &'static str);

const HITS: Need =
    (|record| !record.fights.is_empty(), "lines such as \"Jack hits Fred for 23 damage.\"");
const STRENGTHS: Need = (
    |record| record.hits().all(|hit| record.animals[hit.attacker].strength.is_some()),
    "each animal as in \"Jack the Bear (GrizzlyBear, 90 Strength, 144 points)\"",
);
const FAINTS: Need = (
    |record| record.fights.iter().all(|fight| fight.faint.is_some()),
    "a line in each fight that says who fainted",
);
/// A podium of three is not the results.
const RESULTS: Need = (
    |record| record.results.len() * 2 > record.animals.len(),
    "results after the last fight, each as in \"Jack the Bear (GrizzlyBear, 90 Strength, 144 \
     points)\"",
);
const PRIZE: Need = (
    |record| record.prize.is_some(),
    "a line such as \"Grass Lover awarded the consolation prize.\"",
);

pub fn check(program: &Program) -> Result<Vec<Check>> {
    let began = Instant::now();
    let mut runs: Vec<Run> = Vec::new();
    while runs.len() < MOST_RUNS {
        let batch = (0..RUNS_IN_A_BATCH).into_par_iter().map(|_| program.run(&Input::default()));
        runs.extend(batch.collect::<Result<Vec<_>>>()?);
        let repeats_itself = runs.iter().all(|run| run.output == runs[0].output);
        let limit = if runs.len() < USUAL_RUNS { LONGEST } else { SHORTEST };
        if repeats_itself || runs.iter().any(Run::was_stopped) || began.elapsed() > limit {
            break;
        }
    }
    Ok(judge(&runs))
}

pub fn judge(runs: &[Run]) -> Vec<Check> {
    let trouble = runs.iter().find_map(|run| Fault::of_trouble(run, "This exercise has no input."));
    let ended: Vec<_> = runs.iter().filter(|run| run.trouble.is_none()).collect();
    let runs_check = match trouble {
        Some(fault) if ended.is_empty() => return Check::only_runs(fault, &CHECKS),
        Some(mut fault) => {
            let troubled = runs.len() - ended.len();
            fault.message.insert_str(0, &format!("{troubled} of {} runs went wrong. ", runs.len()));
            Check::fail(RUNS, fault)
        }
        None => Check::ran(runs.iter()),
    };
    let read = |run: &&Run| {
        let record = Record::read(&run.output);
        Record { number: number::find(&record), ..record }
    };
    let audit = Audit { records: ended.par_iter().map(read).collect(), ended };

    let damage =
        audit.check("damage", &[HITS, STRENGTHS], |r| r.in_fights(Record::too_much_damage));
    let fainting = audit.fainting();
    let health = audit.health().unless_after(&[&fainting]);
    let advancing = audit.check("advancing", &[HITS, FAINTS], Record::wrong_advance);
    let advancing = advancing.unless_after(&[&fainting]);
    let points = audit.points().unless_after(&[&fainting, &advancing]);
    let order = audit.order();
    let prize = audit.prize().unless_after(&[&order]);
    vec![runs_check, damage, fainting, health, advancing, points, order, prize]
}

struct Audit<'a> {
    ended: Vec<&'a Run>,
    /// One for each of those.
    records: Vec<Record>,
}

impl Audit<'_> {
    /// It fails if any record that has what it needs breaks the rule, and passes if all are read.
    fn check(
        &self,
        name: &'static str,
        needs: &[Need],
        rule: impl Fn(&Record) -> Option<Fault>,
    ) -> Check {
        let lacking =
            |record: &Record| needs.iter().find(|(has, _)| !has(record)).map(|need| need.1);
        let readable = self.records.iter().filter(|record| lacking(record).is_none());
        // There is no input to shrink, so the shortest tournament is the one to show.
        let faults = readable.filter_map(|record| Some((record.lines.len(), rule(record)?)));
        if let Some((_, fault)) = faults.min_by_key(|&(length, _)| length) {
            return Check::fail(name, fault);
        }
        let mut pairs = self.records.iter().zip(&self.ended);
        let unread =
            pairs.find_map(|(record, run)| Some(Check::unread(name, lacking(record)?, run)));
        unread.unwrap_or(Check::pass(name))
    }

    fn fights(&self) -> impl Iterator<Item = &read::Fight> {
        self.records.iter().flat_map(|record| &record.fights)
    }

    fn fainting(&self) -> Check {
        // If an animal below 0 makes more than one last attack, it has been given more health.
        let stops_below_zero = self.fights().all(|fight| {
            fight.hit_after_taking(HEALTH + 1).is_none_or(|late| late + 1 == fight.hits.len())
        });
        self.check("fainting", &[HITS, FAINTS], |record| {
            let below_zero = record.in_fights(Record::attack_below_zero);
            record
                .in_fights(Record::attack_after_fainting)
                .or(below_zero.filter(|_| stops_below_zero))
        })
    }

    fn health(&self) -> Check {
        let check = self.check("health", &[HITS, FAINTS], |r| r.in_fights(Record::odd_health));
        let faints_at_zero = self.fights().all(|fight| {
            let has_had_enough =
                fight.faint.is_none_or(|faint| fight.taken(faint.animal, faint.after) >= HEALTH);
            has_had_enough && fight.hit_after_taking(HEALTH).is_none()
        });
        if !check.has_failed() {
            return check;
        }
        Check::warn(check.name, check.fault)
            .because(faints_at_zero.then_some(cause::FAINTS_AT_ZERO))
    }

    /// The bonus may grow by round, so it is taken to be the one that fits the most animals, for
    /// each number of wins.
    fn points(&self) -> Check {
        let mut votes = BTreeMap::new();
        for record in &self.records {
            for row in &record.results {
                let (damage, wins) = record.damage_and_wins(row.animal);
                *votes.entry((wins, row.points - damage)).or_insert(0) += 1;
            }
        }
        let bonus_for = |wins: i64| {
            let fitting =
                votes.iter().filter(|&(&(own, bonus), _)| own == wins && wins > 0 && bonus >= 0);
            fitting.rev().max_by_key(|&(_, votes)| votes).map_or(0, |(&(_, bonus), _)| bonus)
        };
        self.check("points", &[HITS, FAINTS, RESULTS], |record| record.wrong_points(bonus_for))
    }

    fn order(&self) -> Check {
        let check = self.check("order", &[HITS, RESULTS], Record::wrong_order);
        let is_ascending = |record: &Record| {
            record.results.len() == record.animals.len()
                && record.results.is_sorted_by_key(|row| row.points)
        };
        let is_named = check.has_failed() && self.records.iter().all(is_ascending);
        check.because(is_named.then_some(cause::SORTED_ASCENDING))
    }

    fn prize(&self) -> Check {
        let check = self.check("prize", &[HITS, RESULTS, PRIZE], Record::wrong_prize);
        let lacks_number = |record: &Record| record.prize.is_some() && record.number.is_none();
        if check.fault.message.is_empty() && self.records.iter().any(lacks_number) {
            let message = "The prize's number is not printed, so the prize cannot be judged. Add a \
                           line such as \"The consolation number is 142.\"";
            return Check::warn(check.name, Fault::new(message));
        }
        check
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::finding::Status;

    #[test]
    fn our_own_tournaments_pass_every_check_with_byes_and_without() {
        let roster: Vec<_> = include_str!("../../../assets/roster.txt").lines().collect();
        for seed in 0..140 {
            let output =
                crate::tournament::run(&roster[..2 + seed % 7].join("\n"), seed as u64).unwrap();
            for check in judge(&[Run { output: output.clone(), ..Run::default() }]) {
                assert_eq!(check.status, Status::Pass, "{check:?}\n{output}");
            }
        }
    }
}
