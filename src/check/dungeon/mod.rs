//! Checks a Dungeon program: it runs the cases, and decides which check each fault belongs to.

pub mod cases;
mod exam;
mod fairness;
mod judge;
mod mistakes;
mod read;

use anyhow::Result;
use rayon::prelude::*;

use self::cases::{Action, Kind, MANY_SHUFFLES, SQUARE, key_of};
use self::exam::Exam;
use self::fairness::{Tally, Unfairness};
use self::judge::Trial;
pub use self::judge::drawn;
use self::mistakes::direction_of;
use self::read::EmptySign;
use super::cause::Cause;
use super::finding::{Check, Fault, RUNS, Status};
use super::run::{Run, Runner};
use crate::text::grouped;

pub const CHECKS: [&str; 9] =
    [RUNS, "placing", "outside", "taken", "left-right", "up-down", "shapes", "shuffle", "fairness"];

const LOOKED_FOR: &str = "a grid after `e`, a row a line, with cells such as V-5 and *";

pub fn check(program: &dyn Runner, seed: u64) -> Result<Vec<Check>> {
    let cases = cases::all(seed);
    let first = program.run(&cases[0].input())?;
    let (first_case, others) = cases.split_first().expect("there are cases");
    if first.trouble.is_some() {
        let mut exam = Exam::new(program, None);
        exam.record(first_case.clone(), first);
        return Ok(Check::only_runs(exam.smallest(0)?, &CHECKS));
    }
    // The longest run starts first.
    let runs = others.par_iter().rev().map(|case| program.run(&case.input()));
    let mut runs: Vec<Run> = runs.collect::<Result<_>>()?;
    runs.push(first);
    runs.reverse();

    let displays = cases.iter().zip(&runs).filter(|(case, _)| case.action == Action::Display);
    let sign = EmptySign::learn(displays.map(|(case, run)| (case, run.output.as_str())));
    let mut exam = Exam::new(program, sign);
    for (case, run) in cases.into_iter().zip(runs) {
        exam.record(case, run);
    }
    exam.checks()
}

impl Exam<'_> {
    fn checks(mut self) -> Result<Vec<Check>> {
        let runs = Check::ran(self.trials.iter().map(|trial| &trial.run));
        let placing = self.check("placing", Kind::Placing)?;
        let mut after_placing = |name, kind| match placing.has_failed() {
            true => Ok(Check::waiting_for(name, placing.name)),
            false => self.check(name, kind),
        };
        let outside = after_placing("outside", Kind::Outside)?;
        let taken = after_placing("taken", Kind::Taken)?;

        let [left_right, up_down] = self.shifts(&placing)?;
        let mut shuffle = self.shuffle()?;
        if placing.has_failed() && self.trials[0].maps[0].items().next().is_none() {
            shuffle = Check::waiting_for(shuffle.name, placing.name);
        }
        let fairness = self.fairness().unless_after(&[&shuffle, &placing]);
        let shapes = match placing.has_failed() {
            true => Check::waiting_for("shapes", placing.name),
            false => self.shapes(&[&left_right, &up_down, &shuffle])?,
        };
        Ok(vec![runs, placing, outside, taken, left_right, up_down, shapes, shuffle, fairness])
    }

    fn check(&mut self, name: &'static str, kind: Kind) -> Result<Check> {
        let Some(broken) = self.first_broken(|trial| trial.case.kind == kind) else {
            return Ok(self.unless_unread(name, kind));
        };
        let fault = self.smallest(broken)?;
        Ok(Check::fail(name, fault).because(mistakes::cause(kind, &self.trials)))
    }

    fn unless_unread(&self, name: &'static str, kind: Kind) -> Check {
        // The long run is for `fairness`, and may be too much for a slow or talkative program.
        let mut short = self.of_kind(kind).filter(|trial| !trial.is_long());
        let unread = short.find(|trial| trial.is_unread());
        unread.map_or(Check::pass(name), |trial| Check::unread(name, LOOKED_FOR, &trial.run))
    }

    fn shifts(&mut self, placing: &Check) -> Result<[Check; 2]> {
        let names = ["left-right", "up-down"];
        if placing.has_failed() {
            let is_right = |kind| {
                let has_monsters = |trial: &Trial| trial.before.items().next().is_some();
                self.of_kind(kind).all(|t| has_monsters(t) && t.fault().is_none() && !t.is_unread())
            };
            let own = |(name, kind)| match is_right(kind) {
                true => Check::pass_with(name, "judged on your own grid"),
                false => Check::waiting_for(name, placing.name),
            };
            return Ok([(names[0], Kind::LeftRight), (names[1], Kind::UpDown)].map(own));
        }

        let is_shift = |trial: &&Trial| trial.case.size == SQUARE && trial.fault().is_some();
        let wrong_keys: Vec<_> =
            self.trials.iter().filter(is_shift).filter_map(direction_of).collect();
        let mut checks =
            [self.check(names[0], Kind::LeftRight)?, self.check(names[1], Kind::UpDown)?];
        if checks[0].has_failed() && checks[1].has_failed() && checks[0].cause == checks[1].cause {
            checks[1] = Check::waiting_for(names[1], names[0]);
        }
        if let Some(first) = checks.iter_mut().find(|check| check.has_failed())
            && wrong_keys.len() > 1
        {
            let keys: Vec<_> = wrong_keys.iter().map(|&key| format!("`{}`", key_of(key))).collect();
            let end = first.fault.message.find('\n').unwrap_or(first.fault.message.len());
            first
                .fault
                .message
                .insert_str(end, &format!(" These keys go wrong: {}.", keys.join(", ")));
        }
        Ok(checks)
    }

    fn shuffle(&mut self) -> Result<Check> {
        const NAME: &str = "shuffle";
        let counts = |trial: &Trial| {
            trial.case.kind == Kind::Shuffle && !(trial.is_long() && trial.run.was_stopped())
        };
        let stands_still =
            mistakes::cause(Kind::Shuffle, &self.trials) == Some(Cause::ShuffleDoesNothing);
        let first_read = self.of_kind(Kind::Shuffle).find(|trial| !trial.maps.is_empty());
        if let Some(trial) = first_read.filter(|_| stands_still) {
            let fault = Fault::new("A shuffle leaves every monster where it was.");
            let fault = trial.completed(fault.comparing("other cells", drawn(&trial.before)));
            return Ok(Check::fail(NAME, fault).because(Some(Cause::ShuffleDoesNothing)));
        }
        let Some(broken) = self.first_broken(counts) else {
            return Ok(self.unless_unread(NAME, Kind::Shuffle));
        };
        let fault = self.smallest(broken)?;
        Ok(Check::fail(NAME, fault).because(mistakes::cause(Kind::Shuffle, &self.trials)))
    }

    fn fairness(&self) -> Check {
        const NAME: &str = "fairness";
        let trial = self.trials.iter().find(|trial| trial.is_long()).expect("one run is long");
        if trial.maps.is_empty() || trial.fault().is_some() {
            return Check::unread(NAME, LOOKED_FOR, &trial.run);
        }
        let mut tally = Tally::new(SQUARE.width * SQUARE.height);
        for (before, after) in trial.moves() {
            tally.add(before, after);
        }
        let cell = |cell: usize| format!("({}, {})", cell % SQUARE.width, cell / SQUARE.width);
        let runs = format!("In {} shuffles of a {SQUARE} dungeon,", grouped(MANY_SHUFFLES));
        let (fault, cause) = match tally.unfairness() {
            None => return Check::pass(NAME),
            Some(Unfairness::Untouched(cells)) => {
                let cells: Vec<_> = cells.into_iter().map(cell).collect();
                let message = format!("{runs} these cells never changed: {}.", cells.join(", "));
                (Fault::new(message), Cause::ShuffleMissesCells)
            }
            Some(Unfairness::Biased { from, to, times }) => {
                let fair = format!("about {:.0}", tally.fair_share());
                let message = format!(
                    "{runs} what was at {} ended at {} {} times. A fair shuffle gives {fair}.",
                    cell(from),
                    cell(to),
                    grouped(times)
                );
                (Fault::new(message).comparing(fair, times), Cause::ShuffleBiased)
            }
        };
        let replay = trial.completed(Fault::default()).replay;
        Check::warn(NAME, Fault { replay, ..fault }).because(Some(cause))
    }

    /// Wide and tall grids, for the moves that work on the square.
    fn shapes(&mut self, on_square: &[&Check]) -> Result<Check> {
        const NAME: &str = "shapes";
        let works = |action: Action| {
            let mut same = self.trials.iter().filter(|t| t.case.kind != Kind::Shapes);
            match action {
                Action::Display => true,
                Action::Shift(_) => same.all(|t| t.case.action != action || t.fault().is_none()),
                Action::Shuffle { .. } => on_square[2].status == Status::Pass,
            }
        };
        let broken = self.first_broken(|t| t.case.kind == Kind::Shapes && works(t.case.action));
        let Some(broken) = broken else {
            let check = self.unless_unread(NAME, Kind::Shapes);
            let failed = on_square.iter().find(|check| check.has_failed());
            return Ok(match failed {
                Some(_) if check.status == Status::Pass => {
                    Check::pass_with(NAME, "for the moves that work on a square")
                }
                _ => check,
            });
        };

        let case = self.trials[broken].case.clone();
        let mut fault = self.smallest(broken)?;
        if !self.trials[broken].run.was_stopped() {
            for side in [case.size.width, case.size.height] {
                self.attempt(case.on_square(side))?;
            }
        }
        let doing = match case.action {
            Action::Display => "Placing",
            Action::Shift(_) => "Shifting",
            Action::Shuffle { .. } => "Shuffling",
        };
        fault.message.insert_str(0, &format!("{doing} goes wrong in a {} dungeon. ", case.size));
        Ok(Check::fail(NAME, fault).because(mistakes::cause(Kind::Shapes, &self.trials)))
    }
}
