//! Checks a Dungeon program: it runs the cases, and decides which check each fault belongs to.

pub mod cases;
pub mod classes;
mod fairness;
mod judge;
mod mistakes;
mod read;

use std::time::Duration;

use anyhow::Result;
use rayon::prelude::*;

use self::cases::{Action, Case, GridRule, SQUARE};
use self::judge::Trial;
pub use self::judge::drawn;
use self::mistakes::direction_of;
use self::read::{EmptySign, Grids};
use super::cause;
use super::exam::{self, Runner, TestCase};
use super::finding::{Check, Fault, RUNS, Status};
use crate::dungeon::letter_for;
use crate::program::Program;
use crate::program::run::Run;

pub const CHECKS: [&str; 9] =
    [RUNS, "placing", "outside", "taken", "left-right", "up-down", "shapes", "shuffle", "fairness"];

const LOOKED_FOR: &str = "a grid after `e`, a row a line, with cells such as V-5 and *";

/// On a side of 2, a shift and its opposite are the same.
const SMALLEST_SIDE: usize = 3;

/// Its first trial shows the placing.
type Exam<'a> = exam::Exam<'a, Case, Grids>;

pub fn check(program: &Program, seed: u64) -> Result<Vec<Check>> {
    check_runs(&|case| program.run(&case.input()), seed)
}

fn check_runs(runner: Runner<Case>, seed: u64) -> Result<Vec<Check>> {
    let cases = cases::all(seed);
    let mut runs = vec![runner(&cases[0])?];
    let does_run = runs[0].trouble.is_none();
    if does_run {
        // The longest run starts first.
        let others = cases[1..].par_iter().rev().map(runner);
        runs.extend(others.collect::<Result<Vec<_>>>()?.into_iter().rev());
    }

    let displays = cases.iter().zip(&runs).filter(|(case, _)| case.action == Action::Display);
    let sign = EmptySign::learn(displays.clone().map(|(case, run)| (case, run.output.as_str())));
    let printed = |case: &Case, run: &Run| match sign {
        Some(sign) if does_run && run.trouble.is_none() => sign.maps(&run.output, case),
        _ => Vec::new(),
    };
    let placings: Vec<_> = displays
        .filter_map(|(case, run)| Some((case.clone(), printed(case, run).pop()?)))
        .collect();
    let read = |case: Case, run: Run| {
        // A move is judged from where the program itself put the same monsters.
        let own = placings.iter().find(|(c, _)| c.size == case.size && c.monsters == case.monsters);
        let before = own.map_or_else(|| case.placed(), |(_, map)| map.clone());
        Trial { facts: Grids::new(&case, printed(&case, &run), before), case, run }
    };
    Exam::new(runner, cases, runs, &read).checks()
}

impl Exam<'_> {
    fn checks(mut self) -> Result<Vec<Check>> {
        let first = self.trials[0].clone();
        if first.run.trouble.is_some() {
            return Ok(match first.fault() {
                Some(_) => Check::only_runs(self.shrunk(&first)?, &CHECKS),
                None => CHECKS.map(|name| Check::unread(name, LOOKED_FOR, &first.run)).into(),
            });
        }
        let runs = self.exit_codes();
        let placing = self.check("placing", GridRule::Placing)?;
        if placing.has_failed() {
            return self.after_wrong_placing(runs, placing);
        }
        let outside = self.check("outside", GridRule::Outside)?;
        let taken = self.check("taken", GridRule::Taken)?;
        let [left_right, up_down] = self.shifts()?;
        let shuffle = self.shuffle()?;
        let fairness = self.fairness().unless_after(&[&shuffle]);
        let shapes = self.shapes(&[&left_right, &up_down, &shuffle])?;
        Ok(vec![runs, placing, outside, taken, left_right, up_down, shapes, shuffle, fairness])
    }

    /// Only the moves can still be judged, on the program's own grid.
    fn after_wrong_placing(mut self, runs: Check, placing: Check) -> Result<Vec<Check>> {
        let waiting = |name| Check::waiting_for(name, placing.name);
        let [outside, taken, shapes] = ["outside", "taken", "shapes"].map(waiting);
        let has_monsters = |trial: &Trial| trial.facts.before.items().next().is_some();
        let is_right = |t: &Trial| has_monsters(t) && t.fault().is_none() && !t.is_unread();
        let shift = |name, rule| match self.for_rule(rule).all(is_right) {
            true => Check::pass_with(name, "judged on your own grid"),
            false => waiting(name),
        };
        let left_right = shift("left-right", GridRule::LeftRight);
        let up_down = shift("up-down", GridRule::UpDown);
        let shuffle = self.shuffle()?;
        let shuffle = if has_monsters(&self.trials[0]) { shuffle } else { waiting("shuffle") };
        let fairness = self.fairness().unless_after(&[&shuffle, &placing]);
        Ok(vec![runs, placing, outside, taken, left_right, up_down, shapes, shuffle, fairness])
    }

    fn for_rule(&self, rule: GridRule) -> impl Iterator<Item = &Trial> {
        self.trials.iter().filter(move |trial| trial.case.rule == rule)
    }

    fn check(&mut self, name: &'static str, rule: GridRule) -> Result<Check> {
        let counts = |trial: &&Trial| !(trial.case.is_long() && trial.run.was_stopped());
        let broken = self.for_rule(rule).filter(counts).find(|trial| trial.fault().is_some());
        let Some(broken) = broken.cloned() else { return Ok(self.unless_unread(name, rule)) };
        let fault = self.shrunk(&broken)?;
        Ok(Check::fail(name, fault).because(mistakes::cause(rule, &self.trials)))
    }

    /// The fault of a broken trial, with fewer monsters and then on a smaller square.
    fn shrunk(&mut self, broken: &Trial) -> Result<Fault> {
        let whole = &broken.case;
        let is_judged_on_own_placing = whole.action != Action::Display
            && (broken.facts.before != whole.placed() || self.trials[0].fault().is_some());
        if is_judged_on_own_placing || whole.is_long() || broken.run.was_stopped() {
            return Ok(broken.fault().expect("it is broken"));
        }
        let case_of = |monsters: &[_]| Case { monsters: monsters.into(), ..*whole };
        let (fewest, fault) = self.smallest(broken, &whole.monsters, case_of, Trial::fault)?;
        if whole.size != SQUARE {
            return Ok(fault);
        }
        let small = self.attempt(fewest.case.on_square(SMALLEST_SIDE))?;
        Ok(small.fault().filter(|_| !small.run.was_stopped()).unwrap_or(fault))
    }

    fn unless_unread(&self, name: &'static str, rule: GridRule) -> Check {
        // The long run is for `fairness`, and may be too much for a slow or talkative program.
        let mut short = self.for_rule(rule).filter(|trial| !trial.case.is_long());
        let unread = short.find(|trial| trial.is_unread());
        unread.map_or(Check::pass(name), |trial| Check::unread(name, LOOKED_FOR, &trial.run))
    }

    fn shifts(&mut self) -> Result<[Check; 2]> {
        let names = ["left-right", "up-down"];
        let is_shift = |trial: &&Trial| trial.case.size == SQUARE && trial.fault().is_some();
        let wrong_keys: Vec<_> =
            self.trials.iter().filter(is_shift).filter_map(direction_of).collect();
        let mut checks =
            [self.check(names[0], GridRule::LeftRight)?, self.check(names[1], GridRule::UpDown)?];
        if checks[0].has_failed() && checks[1].has_failed() && checks[0].cause == checks[1].cause {
            checks[1] = Check::waiting_for(names[1], names[0]);
        }
        if let Some(first) = checks.iter_mut().find(|check| check.has_failed())
            && wrong_keys.len() > 1
        {
            let keys: Vec<_> =
                wrong_keys.iter().map(|&key| format!("`{}`", letter_for(key))).collect();
            let message = &mut first.fault.message;
            let end = message.find('\n').unwrap_or(message.len());
            message.insert_str(end, &format!(" These keys go wrong: {}.", keys.join(", ")));
        }
        Ok(checks)
    }

    fn shuffle(&mut self) -> Result<Check> {
        const NAME: &str = "shuffle";
        let stands_still =
            mistakes::cause(GridRule::Shuffle, &self.trials) == Some(cause::SHUFFLE_DOES_NOTHING);
        let first_read =
            self.for_rule(GridRule::Shuffle).find(|trial| !trial.facts.after.is_empty());
        if let Some(trial) = first_read.filter(|_| stands_still) {
            let fault = Fault::new("A shuffle leaves every monster where it was.");
            let fault = trial.completed(fault.comparing("other cells", drawn(&trial.facts.before)));
            return Ok(Check::fail(NAME, fault).because(Some(cause::SHUFFLE_DOES_NOTHING)));
        }
        let check = self.check(NAME, GridRule::Shuffle)?;
        if check.status != Status::Pass {
            return Ok(check);
        }
        let not_random = |fault| Check::fail(NAME, fault).because(Some(cause::SHUFFLE_NOT_RANDOM));
        Ok(self.predictable_shuffle()?.map_or(check, not_random))
    }

    fn predictable_shuffle(&mut self) -> Result<Option<Fault>> {
        let long = self.long_trial();
        let moves: Vec<_> = long.moves().collect();
        let first = self.for_rule(GridRule::Shuffle).next().expect("one shuffles").clone();
        if let Some(pattern) = fairness::pattern(&moves) {
            return Ok(Some(first.completed(Fault::new(pattern))));
        }
        // A program may take its seed from a clock that counts whole seconds.
        for pause in [Duration::ZERO, Duration::from_secs(first.run.calls.is_none().into())] {
            std::thread::sleep(pause);
            if self.attempt(first.case.clone())?.facts.after != first.facts.after {
                return Ok(None);
            }
        }
        Ok(Some(
            first.completed(Fault::new(
                "Each time that it is run, its shuffles give the same grids.",
            )),
        ))
    }

    fn long_trial(&self) -> &Trial {
        self.trials.iter().find(|trial| trial.case.is_long()).expect("one run is long")
    }

    fn fairness(&self) -> Check {
        const NAME: &str = "fairness";
        let trial = self.long_trial();
        if trial.facts.after.is_empty() || trial.fault().is_some() {
            return Check::unread(NAME, LOOKED_FOR, &trial.run);
        }
        let shuffles: Vec<_> = trial.moves().collect();
        let Some((fault, cause)) = fairness::unfairness(&shuffles) else {
            return Check::pass(NAME);
        };
        Check::warn(NAME, fault.replayed(trial.replay())).because(Some(cause))
    }

    /// Wide and tall grids, for the moves that work on the square.
    fn shapes(&mut self, on_square: &[&Check]) -> Result<Check> {
        const NAME: &str = "shapes";
        let works = |action: Action| {
            let mut same = self.trials.iter().filter(|t| t.case.rule != GridRule::Shapes);
            match action {
                Action::Display => true,
                Action::Shift(_) => same.all(|t| t.case.action != action || t.fault().is_none()),
                Action::Shuffle { .. } => on_square[2].status == Status::Pass,
            }
        };
        let is_broken = |trial: &&Trial| works(trial.case.action) && trial.fault().is_some();
        let Some(broken) = self.for_rule(GridRule::Shapes).find(is_broken).cloned() else {
            let check = self.unless_unread(NAME, GridRule::Shapes);
            if check.status == Status::Pass && on_square.iter().any(|check| check.has_failed()) {
                return Ok(Check::pass_with(NAME, "for the moves that work on a square"));
            }
            return Ok(check);
        };

        let case = &broken.case;
        let mut fault = self.shrunk(&broken)?;
        if !broken.run.was_stopped() {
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
        Ok(Check::fail(NAME, fault).because(mistakes::cause(GridRule::Shapes, &self.trials)))
    }
}
