//! Checks a word processor: through our driver if it is Java, and else as `words --plain`.

pub mod cases;
mod read;

use anyhow::Result;
use rayon::prelude::*;

use self::cases::{Case, Facts, Kind, Taking};
use self::read::Reader;
use super::cause::Cause;
use super::finding::{Check, Fault, FaultReplay, RUNS};
use super::run::{Run, Runner};
use super::shrink::{Budget, shrink};
use crate::words::{self, Operation, WordProcessor};

pub const CHECKS: [&str; 6] = [RUNS, "print", "undo", "on-empty", "refill", IS_EMPTY];
pub const DRIVER: &str = include_str!("Driver.java");

const IS_EMPTY: &str = "is-empty";
const LOOKED_FOR: &str = "the typed words, each printed at a :print";

/// Each cause, with what it does for undo and for print.
const MISTAKES: [(Cause, Taking, Taking); 2] = [
    (Cause::UndoTakesOldest, WordProcessor::print, WordProcessor::print),
    (Cause::PrintTakesNewest, WordProcessor::undo, WordProcessor::undo),
];

struct Trial {
    case: Case,
    run: Run,
    facts: Facts,
}

/// Something that can be wrong with a trial.
type Test = fn(&Trial) -> Option<Fault>;

pub fn check(program: &dyn Runner, has_driver: bool, seed: u64) -> Result<Vec<Check>> {
    let cases = cases::all(seed);
    let runs: Vec<Run> =
        cases.par_iter().map(|case| program.run(&case.input())).collect::<Result<_>>()?;
    let reader = if has_driver { Reader::Driver } else { Reader::for_command(&runs[1].output) };
    let mut exam = Exam { program, reader, trials: Vec::new() };
    for (case, run) in cases.into_iter().zip(runs) {
        exam.record(case, run);
    }
    let mut checks = exam.checks()?;
    // Only the driver can call `isEmpty`.
    checks.retain(|check| has_driver || check.name != IS_EMPTY);
    Ok(checks)
}

struct Exam<'a> {
    program: &'a dyn Runner,
    reader: Reader,
    /// The planned runs, and then those made while shrinking.
    trials: Vec<Trial>,
}

impl Exam<'_> {
    fn checks(mut self) -> Result<Vec<Check>> {
        if let Some(fault) = trouble(&self.trials[0]) {
            return Ok(Check::only_runs(fault, &CHECKS));
        }
        let runs = Check::ran(self.trials.iter().map(|trial| &trial.run));
        let is_silent = |trial: &Trial| trial.facts == Facts::default() && trouble(trial).is_none();
        if self.trials.iter().all(is_silent) {
            let run = &self.trials[self.trials.len() - 1].run;
            let unread = CHECKS[1..].iter().map(|name| Check::unread(name, LOOKED_FOR, run));
            return Ok([runs].into_iter().chain(unread).collect());
        }

        let print = self.check("print", Some(Kind::Print), wrong_words, &[])?;
        let undo = self.check("undo", Some(Kind::Undo), wrong_words, &[&print])?;
        let on_empty = self.check("on-empty", Some(Kind::OnEmpty), wrong_words, &[])?;
        let earlier = [&print, &undo, &on_empty];
        let refill = self.check("refill", Some(Kind::Refill), wrong_words, &earlier)?;
        let is_empty = self.check(IS_EMPTY, None, wrong_emptiness, &[&print, &undo, &refill])?;
        Ok(vec![runs, print, undo, on_empty, refill, is_empty])
    }

    fn record(&mut self, case: Case, mut run: Run) -> &Trial {
        let facts = self.reader.read(&run.output);
        if matches!(self.reader, Reader::Driver) {
            // It is the driver's report, and must not be quoted as the student's.
            run.output.clear();
        }
        self.trials.push(Trial { case, run, facts });
        &self.trials[self.trials.len() - 1]
    }

    /// With no kind, it is for all cases. It waits if one of those that it `needs` has failed.
    fn check(
        &mut self,
        name: &'static str,
        kind: Option<Kind>,
        test: Test,
        needs: &[&Check],
    ) -> Result<Check> {
        let is_wanted = |trial: &Trial| kind.is_none_or(|kind| trial.case.kind == kind);
        let broken = self.trials.iter().position(|trial| is_wanted(trial) && test(trial).is_some());
        let Some(mut best) = broken else {
            let left_out = self.trials.iter().find(|t| is_wanted(t) && t.run.trouble.is_some());
            let check = left_out.map(|trial| Check::unread(name, LOOKED_FOR, &trial.run));
            return Ok(check.filter(|_| kind.is_some()).unwrap_or(Check::pass(name)));
        };
        if let Some(failed) = needs.iter().find(|check| check.has_failed()) {
            return Ok(Check::waiting_for(name, failed.name));
        }

        let whole = self.trials[best].case.clone();
        if !self.trials[best].run.was_stopped() {
            shrink(&whole.operations, &mut Budget::new(), |operations| {
                let case = Case::new(whole.name, whole.kind, operations);
                // The prints at the end come back, and make some tries no smaller.
                if case.operations == self.trials[best].case.operations {
                    return Ok(true);
                }
                let run = self.program.run(&case.input())?;
                let trial = self.record(case, run);
                let fails = test(trial).is_some() && !trial.run.was_stopped();
                if fails {
                    best = self.trials.len() - 1;
                }
                Ok(fails)
            })?;
        }
        let trial = &self.trials[best];
        let mut fault = test(trial).expect("only a broken trial is the best");
        let cause = self.cause().filter(|_| trial.run.trouble.is_none() && kind.is_some());
        let undo = trial.case.operations.iter().position(|&step| step == Operation::Undo);
        if let (Some(Cause::UndoTakesOldest), Some(undo)) = (cause, undo) {
            fault = fault.replayed(replay(&trial.case, undo + 1));
        }
        Ok(Check::fail(name, fault).because(cause))
    }

    /// The mistake that gives what the program printed in every run that ended.
    fn cause(&self) -> Option<Cause> {
        let explains = |&(_, undo, print): &(Cause, Taking, Taking)| {
            let mut ended = self.trials.iter().filter(|trial| trial.run.trouble.is_none());
            ended.all(|trial| trial.case.played(undo, print).printed == trial.facts.printed)
        };
        MISTAKES.into_iter().find(explains).map(|(cause, ..)| cause)
    }
}

fn trouble(trial: &Trial) -> Option<Fault> {
    let given = "It gets words, :undo and :print, one a line, until the input ends.";
    let fault = Fault::of_trouble(&trial.run, given)?;
    // The driver reports after each operation, so its last report says how far the program got.
    let done = Some(trial.facts.emptiness.len()).filter(|&reports| reports > 0);
    let replay = replay(&trial.case, done.unwrap_or(trial.case.operations.len()));
    Some(fault.on(trial.case.input()).replayed(replay))
}

fn wrong_words(trial: &Trial) -> Option<Fault> {
    let Trial { case, run, facts } = trial;
    let right = case.right();
    if run.trouble.is_some() || facts.printed == right.printed {
        return trouble(trial);
    }
    let agreeing = right.printed.iter().zip(&facts.printed).take_while(|(a, b)| a == b).count();
    let quoted =
        |word: Option<&String>| word.map_or("nothing".into(), |word| format!("\"{word}\""));
    let message = format!(
        "{} should give {}, but yours gives {}.",
        match agreeing.checked_sub(1) {
            Some(last) => format!("After \"{}\", print", right.printed[last]),
            None => "Print".into(),
        },
        quoted(right.printed.get(agreeing)),
        quoted(facts.printed.get(agreeing))
    );
    let listed =
        |words: &[String]| if words.is_empty() { "nothing".into() } else { words.join(" ") };

    // The operations up to the print that should have given that word.
    let is_fruitful = |&at: &usize| case.operations[at] == Operation::Print && !right.emptiness[at];
    let print = (0..case.operations.len()).filter(is_fruitful).nth(agreeing);
    let fault = Fault::new(message).comparing(listed(&right.printed), listed(&facts.printed));
    let done = print.map_or(case.operations.len(), |print| print + 1);
    Some(fault.on(case.input()).replayed(replay(case, done)))
}

fn wrong_emptiness(Trial { case, facts, .. }: &Trial) -> Option<Fault> {
    let pairs = case.right().emptiness.into_iter().zip(&facts.emptiness);
    let (done, (right, &got)) = pairs.enumerate().find(|&(_, (right, &got))| right != got)?;
    let when = match done.checked_sub(1).map(|last| case.operations[last]) {
        None => "At the start".into(),
        Some(Operation::Type(word)) => format!("After \"{word}\" is typed"),
        Some(Operation::Undo) => format!("After operation {done}, an undo"),
        Some(Operation::Print) => format!("After operation {done}, a print"),
    };
    let fault = Fault::new(format!("{when}, isEmpty() should be {right}, but yours is {got}."));
    Some(fault.comparing(right, got).on(case.input()).replayed(replay(case, done)))
}

/// Of the first `done` operations.
fn replay(case: &Case, done: usize) -> FaultReplay {
    FaultReplay::Words(words::WordsReplay {
        operations: case.operations.iter().copied().take(done).collect(),
    })
}
