//! Checks a word processor: by calling its class, or else as `words --plain`.

pub mod cases;
pub mod classes;
mod model;
mod node;
mod read;

use anyhow::Result;

use self::cases::{Case, ListRule, Taking};
use super::cause::{self, Cause};
use super::exam::{self, TestCase, run_all};
use super::finding::{Check, Fault, FaultReplay, RUNS};
use crate::program::Program;
use crate::program::run::Run;
use crate::words::{self, Operation, WordProcessor};

pub const CHECKS: [&str; 5] = [RUNS, "print", "undo", "on-empty", "refill"];

const LOOKED_FOR: &str = "the typed words, each printed at a :print";

/// Each cause, with what it does for undo and for print.
const MISTAKES: [(Cause, Taking, Taking); 2] = [
    (cause::UNDO_TAKES_OLDEST, WordProcessor::print, WordProcessor::print),
    (cause::PRINT_TAKES_NEWEST, WordProcessor::undo, WordProcessor::undo),
];

/// Its facts are the words that were printed.
type Trial = exam::Trial<Case, Vec<String>>;
type Exam<'a> = exam::Exam<'a, Case, Vec<String>>;

pub fn check(program: &Program, seed: u64) -> Result<Vec<Check>> {
    let runner = &|case: &Case| program.run(&case.input());
    let cases = cases::all(seed);
    let runs = run_all(runner, &cases)?;
    let noise = read::noise_in(&runs[1].output);
    let read = |case, run: Run| Trial { facts: read::from_output(&run.output, &noise), case, run };
    Exam::new(runner, cases, runs, &read).checks()
}

impl Exam<'_> {
    fn checks(mut self) -> Result<Vec<Check>> {
        if let Some(fault) = trouble(&self.trials[0]) {
            return Ok(Check::only_runs(fault, &CHECKS));
        }
        let runs = self.exit_codes();
        if self.trials.iter().all(|trial| trial.facts.is_empty() && trouble(trial).is_none()) {
            let run = &self.trials[self.trials.len() - 1].run;
            let unread = CHECKS[1..].iter().map(|name| Check::unread(name, LOOKED_FOR, run));
            return Ok([runs].into_iter().chain(unread).collect());
        }

        let print = self.check("print", ListRule::Print, &[])?;
        let undo = self.check("undo", ListRule::Undo, &[&print])?;
        let on_empty = self.check("on-empty", ListRule::OnEmpty, &[])?;
        let refill = self.check("refill", ListRule::Refill, &[&print, &undo, &on_empty])?;
        Ok(vec![runs, print, undo, on_empty, refill])
    }

    /// It waits if one of those that it `needs` has failed.
    fn check(&mut self, name: &'static str, rule: ListRule, needs: &[&Check]) -> Result<Check> {
        let mut trials = self.trials.iter().filter(|trial| trial.case.rule == rule);
        let Some(broken) = trials.clone().find(|trial| wrong_words(trial).is_some()).cloned()
        else {
            let left_out = trials.find(|trial| trial.run.trouble.is_some());
            return Ok(
                left_out.map_or(Check::pass(name), |t| Check::unread(name, LOOKED_FOR, &t.run))
            );
        };
        if let Some(failed) = needs.iter().find(|check| check.has_failed()) {
            return Ok(Check::waiting_for(name, failed.name));
        }

        let case_of = |operations: &[_]| Case::new(broken.case.name, broken.case.rule, operations);
        let (trial, mut fault) =
            self.smallest(&broken, &broken.case.operations, case_of, wrong_words)?;
        let cause = self.cause().filter(|_| trial.run.trouble.is_none());
        let undo = trial.case.operations.iter().position(|&step| step == Operation::Undo);
        if let (Some(cause::UNDO_TAKES_OLDEST), Some(undo)) = (cause, undo) {
            fault = fault.replayed(replay(&trial.case.operations, undo + 1));
        }
        Ok(Check::fail(name, fault).because(cause))
    }

    /// The mistake that gives what the program printed in every run that ended.
    fn cause(&self) -> Option<Cause> {
        let explains = |&(_, undo, print): &(Cause, Taking, Taking)| {
            let mut ended = self.trials.iter().filter(|trial| trial.run.trouble.is_none());
            ended.all(|trial| trial.case.played(undo, print).printed == trial.facts)
        };
        MISTAKES.into_iter().find(explains).map(|(cause, ..)| cause)
    }
}

fn trouble(trial: &Trial) -> Option<Fault> {
    let given = "It gets words, :undo and :print, one a line, until the input ends.";
    let fault = Fault::of_trouble(&trial.run, given)?;
    let replay = replay(&trial.case.operations, trial.case.operations.len());
    Some(fault.on(trial.case.input()).replayed(replay))
}

fn wrong_words(trial: &Trial) -> Option<Fault> {
    let Trial { case, run, facts } = trial;
    let right = case.right();
    if run.trouble.is_some() || *facts == right.printed {
        return trouble(trial);
    }
    let agreeing = right.printed.iter().zip(facts).take_while(|(a, b)| a == b).count();
    let quoted =
        |word: Option<&String>| word.map_or("nothing".into(), |word| format!("\"{word}\""));
    let message = format!(
        "{} should give {}, but yours gives {}.",
        match agreeing.checked_sub(1) {
            Some(last) => format!("After \"{}\", print", right.printed[last]),
            None => "Print".into(),
        },
        quoted(right.printed.get(agreeing)),
        quoted(facts.get(agreeing))
    );
    let listed =
        |words: &[String]| if words.is_empty() { "nothing".into() } else { words.join(" ") };

    // The operations up to the print that should have given that word.
    let is_fruitful = |&at: &usize| case.operations[at] == Operation::Print && !right.emptiness[at];
    let print = (0..case.operations.len()).filter(is_fruitful).nth(agreeing);
    let fault = Fault::new(message).comparing(listed(&right.printed), listed(facts));
    let done = print.map_or(case.operations.len(), |print| print + 1);
    Some(fault.on(case.input()).replayed(replay(&case.operations, done)))
}

/// The first so many operations.
fn replay(operations: &[Operation], done: usize) -> FaultReplay {
    FaultReplay::Words(words::WordsReplay { operations: operations[..done].into() })
}
