//! Checks a Tournament program. It takes no input, so many of its runs are audited.

mod audit;
mod number;
mod read;
mod replay;

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use anyhow::Result;
use rayon::prelude::*;

use self::audit::HEALTH;
use self::read::Record;
use super::cause::Cause;
use super::finding::{Check, Fault, RUNS};
use super::run::{Input, Run, Runner};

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

const HITS: &str = "lines such as \"Jack hits Fred for 23 damage.\"";
const STRENGTHS: &str =
    "each animal as in \"Jack the Bear (GrizzlyBear, 90 Strength, 144 points)\"";
const FAINTS: &str = "a line in each fight that says who fainted";
const RESULTS: &str = "results after the last fight, each as in \"Jack the Bear (GrizzlyBear, 90 \
                       Strength, 144 points)\"";
const PRIZE: &str = "a line such as \"Grass Lover awarded the consolation prize.\"";

/// Something that a record must have for a check, and how to say so.
type Need = (fn(&Record) -> bool, &'static str);

pub fn check(program: &dyn Runner) -> Result<Vec<Check>> {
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
    let audit =
        Audit { records: ended.par_iter().map(|run| Record::read(&run.output)).collect(), ended };

    let hits: Need = (|record| !record.fights.is_empty(), HITS);
    let faints: Need = (Record::has_faints, FAINTS);
    let results: Need = (Record::has_results, RESULTS);
    let damage =
        audit.check("damage", &[hits, (Record::has_strengths, STRENGTHS)], Record::too_much_damage);
    let fainting = audit.check("fainting", &[hits, faints], |record| {
        record
            .attack_after_fainting()
            .or_else(|| record.attack_below_zero().filter(|_| audit.stops_below_zero()))
    });
    let health = audit.health(&[hits, faints]).unless_after(&[&fainting]);
    let advancing =
        audit.check("advancing", &[hits, faints], Record::wrong_advance).unless_after(&[&fainting]);
    let bonus = audit.bonus();
    let points =
        audit.check("points", &[hits, faints, results], |record| record.wrong_points(bonus));
    let points = points.unless_after(&[&fainting, &advancing]);
    let order = audit.order(&[hits, results]);
    let prize = audit
        .prize(&[hits, results, (|record| record.prize.is_some(), PRIZE)])
        .unless_after(&[&order]);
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

    /// Whether an animal below 0 never makes more than one last attack. If it does go on, the
    /// program gives it more than 100 health.
    fn stops_below_zero(&self) -> bool {
        self.fights().all(|fight| {
            fight.hit_after_taking(HEALTH + 1).is_none_or(|late| late + 1 == fight.hits.len())
        })
    }

    fn health(&self, needs: &[Need]) -> Check {
        let check = self.check("health", needs, Record::odd_health);
        let faints_at_zero = self.fights().all(|fight| {
            let has_had_enough =
                fight.faint.is_none_or(|faint| fight.taken(faint.animal, faint.after) >= HEALTH);
            has_had_enough && fight.hit_after_taking(HEALTH).is_none()
        });
        if !check.has_failed() {
            return check;
        }
        Check::warn(check.name, check.fault).because(faints_at_zero.then_some(Cause::FaintsAtZero))
    }

    /// The bonus for a win that fits the most animals.
    fn bonus(&self) -> i64 {
        let mut votes = BTreeMap::new();
        for record in &self.records {
            for row in &record.results {
                let (damage, wins) = record.damage_and_wins(row.animal);
                let extra = row.points - damage;
                if wins > 0 && extra >= 0 && extra % wins == 0 {
                    *votes.entry(extra / wins).or_insert(0) += 1;
                }
            }
        }
        votes.into_iter().rev().max_by_key(|&(_, votes)| votes).map_or(0, |(bonus, _)| bonus)
    }

    fn order(&self, needs: &[Need]) -> Check {
        let check = self.check("order", needs, Record::wrong_order);
        let is_ascending = |record: &Record| {
            record.results.len() == record.animals.len()
                && record.results.is_sorted_by_key(|row| row.points)
        };
        let is_named = check.has_failed() && self.records.iter().all(is_ascending);
        check.because(is_named.then_some(Cause::SortedAscending))
    }

    fn prize(&self, needs: &[Need]) -> Check {
        let check = self.check("prize", needs, Record::wrong_prize);
        let lacks_number =
            |record: &Record| record.prize.is_some_and(|prize| prize.number.is_none());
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
