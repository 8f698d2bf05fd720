//! Checks an Escape program: it runs the cases, and decides which check each fault belongs to.

pub mod cases;
mod judge;
mod lines;
mod mistakes;
mod read;

use anyhow::Result;
use rayon::prelude::*;

use self::cases::{Case, Kind};
use self::judge::{Aspect, Outcome, Trial};
use self::read::{Facts, Layout};
use super::finding::{Check, Fault, RUNS};
use super::run::{Run, Runner};
use super::shrink::{Budget, shrink};
use crate::escape::Focus;

pub const CHECKS: [&str; 9] =
    [RUNS, "seats", "end-seats", "one-player", "full-house", "scores", "leader", "results", "ties"];

/// What must hold in every run.
const MUST_HOLD: [Aspect; 5] =
    [Aspect::Running, Aspect::Seats, Aspect::Scores, Aspect::Results, Aspect::Leader];

/// An aspect's check, and what the output must have for it to be judged.
fn describe(aspect: Aspect) -> (&'static str, &'static str) {
    match aspect {
        Aspect::Running => (RUNS, "a run"),
        Aspect::Seats => ("seats", "a line for each player who moves or plays, with their name"),
        Aspect::Scores => ("scores", "a line for each player with their name and score"),
        Aspect::Leader => ("leader", "the leader's name with each player's score"),
        Aspect::Results => ("results", "a list of names and scores after the game"),
        Aspect::Ties => ("ties", "tied players in the game and in the results"),
    }
}

pub fn check(program: &dyn Runner, seed: u64) -> Result<Vec<Check>> {
    let cases = cases::all(seed);
    let runs: Vec<Run> =
        cases.par_iter().map(|case| program.run(&case.input())).collect::<Result<_>>()?;
    let ended = cases
        .iter()
        .zip(&runs)
        .filter(|(case, run)| case.kind == Kind::Ordinary && run.trouble.is_none());
    let layouts = ended.rev().map(|(case, run)| Layout::learn(&run.output, &case.players));
    let layout = layouts.max_by_key(Layout::parts).unwrap_or_default();

    let mut exam =
        Exam { program, layout, trials: Vec::new(), planned: cases.len(), blamed: Vec::new() };
    for (case, run) in cases.into_iter().zip(runs) {
        exam.record(case, run);
    }
    exam.checks()
}

struct Exam<'a> {
    program: &'a dyn Runner,
    layout: Layout,
    /// The planned runs, and then those made while shrinking.
    trials: Vec<Trial>,
    planned: usize,
    /// The aspects that have failed, and the check that each was reported under.
    blamed: Vec<(Aspect, &'static str)>,
}

impl Exam<'_> {
    fn checks(mut self) -> Result<Vec<Check>> {
        let runs = self.in_ordinary_cases(Aspect::Running)?;
        if self.of_kind(Kind::Ordinary).all(|trial| trial.run.trouble.is_some()) {
            return Ok(Check::only_runs(runs.fault, &CHECKS));
        }
        let seats = self.in_ordinary_cases(Aspect::Seats)?;
        let scores = self.in_ordinary_cases(Aspect::Scores)?;
        let mut results = self.in_ordinary_cases(Aspect::Results)?;
        let mut leader = if results.has_failed() && self.leader_follows_results() {
            self.blamed.push((Aspect::Leader, results.name));
            Check::waiting_for("leader", results.name)
        } else {
            self.in_ordinary_cases(Aspect::Leader)?
        };
        let end_seats = self.in_special_cases("end-seats", Kind::EndSeat)?;
        let one_player = self.in_special_cases("one-player", Kind::OnePlayer)?;
        let full_house = self.in_special_cases("full-house", Kind::FullHouse)?;
        let ties = self.ties()?.unless_after(&[&results, &leader]);

        for check in [&mut leader, &mut results] {
            if scores.has_failed() && check.fault.message.is_empty() {
                *check = Check::pass_with(check.name, "judged on your own scores");
            }
        }
        Ok(vec![runs, seats, end_seats, one_player, full_house, scores, leader, results, ties])
    }

    fn record(&mut self, case: Case, run: Run) -> &Trial {
        let facts = match run.trouble {
            None => self.layout.read(&run.output, &case.players),
            Some(_) => Facts::default(),
        };
        self.trials.push(Trial { case, run, facts });
        &self.trials[self.trials.len() - 1]
    }

    fn of_kind(&self, kind: Kind) -> impl Iterator<Item = &Trial> {
        self.trials[..self.planned].iter().filter(move |trial| trial.case.kind == kind)
    }

    fn first_broken(&self, aspect: Aspect, kind: Kind) -> Option<usize> {
        let is_broken = |trial: &Trial| trial.case.kind == kind && trial.fault(aspect).is_some();
        self.trials[..self.planned].iter().position(is_broken)
    }

    /// Whether the last leader always heads the results, so that one wrong order explains both.
    fn leader_follows_results(&self) -> bool {
        self.first_broken(Aspect::Leader, Kind::Ordinary).is_some()
            && self.of_kind(Kind::Ordinary).all(|Trial { facts, .. }| {
                let leader = facts.leaders.iter().flatten().last();
                leader == facts.results.iter().flatten().next().map(|row| &row.player)
            })
    }

    fn in_ordinary_cases(&mut self, aspect: Aspect) -> Result<Check> {
        let (name, looked_for) = describe(aspect);
        if let Some(trial) = self.first_broken(aspect, Kind::Ordinary) {
            return self.blame(name, aspect, trial);
        }
        let mut ended = self.of_kind(Kind::Ordinary).filter(|trial| trial.run.trouble.is_none());
        Ok(match ended.find(|trial| matches!(trial.judge(aspect), Outcome::Unread)) {
            Some(trial) => Check::unread(name, looked_for, &trial.run),
            None if aspect == Aspect::Running => Check::ran(self.trials.iter().map(|t| &t.run)),
            None => Check::pass(name),
        })
    }

    /// These fail only for an aspect that no earlier check has failed for.
    fn in_special_cases(&mut self, name: &'static str, kind: Kind) -> Result<Check> {
        let mut check = Check::pass(name);
        for aspect in MUST_HOLD {
            let Some(trial) = self.first_broken(aspect, kind) else { continue };
            match self.blamed.iter().find(|(blamed, _)| *blamed == aspect) {
                None => return self.blame(name, aspect, trial),
                Some((Aspect::Running, under)) => return Ok(Check::waiting_for(name, under)),
                Some((Aspect::Seats, under)) if *under != "seats" => {
                    check = Check::pass_with(name, format!("apart from {under}"));
                }
                Some(_) => {}
            }
        }
        // What can be read in an ordinary run must be readable here too.
        let is_readable = |trial: &Trial, aspect| !matches!(trial.judge(aspect), Outcome::Unread);
        for aspect in [Aspect::Scores, Aspect::Seats, Aspect::Leader, Aspect::Results] {
            let is_needed = aspect == Aspect::Scores
                || self.of_kind(Kind::Ordinary).any(|trial| is_readable(trial, aspect));
            if is_needed && let Some(trial) = self.of_kind(kind).find(|t| !is_readable(t, aspect)) {
                return Ok(Check::unread(name, describe(aspect).1, &trial.run));
            }
        }
        Ok(check)
    }

    fn ties(&mut self) -> Result<Check> {
        let (name, looked_for) = describe(Aspect::Ties);
        let planned = &self.trials[..self.planned];
        if let Some(trial) = planned.iter().position(|trial| trial.fault(Aspect::Ties).is_some()) {
            return Ok(Check::warn(name, self.smallest(Aspect::Ties, trial)?.1));
        }
        if planned.iter().any(|trial| matches!(trial.judge(Aspect::Ties), Outcome::Holds)) {
            Ok(Check::pass(name))
        } else if self.blamed.iter().any(|(aspect, _)| *aspect == Aspect::Scores) {
            Ok(Check::waiting_for(name, "scores"))
        } else {
            Ok(Check::unread(name, looked_for, &planned[0].run))
        }
    }

    fn blame(&mut self, name: &'static str, aspect: Aspect, trial: usize) -> Result<Check> {
        self.blamed.push((aspect, name));
        let (trial, mut fault) = self.smallest(aspect, trial)?;
        let trial = &self.trials[trial];
        if aspect == Aspect::Scores
            && let Some(row) = trial.scores().and_then(|rows| trial.miscored(rows))
        {
            let player = row.player;
            if let Some(wrong) =
                mistakes::first_wrong_step(&trial.case.players[player], &self.trials)
            {
                let [right, got] = wrong.hashes.map(|hash| format!("h = {hash}"));
                fault.at_step = Some((right, got));
                fault =
                    fault.replayed(trial.replay(Focus::Scored { player, step: Some(wrong.step) }));
            }
        }
        Ok(Check::fail(name, fault).because(mistakes::cause(aspect, &self.trials)))
    }

    /// Shrinks a broken trial, and returns the smallest with its fault.
    fn smallest(&mut self, aspect: Aspect, mut best: usize) -> Result<(usize, Fault)> {
        if !self.trials[best].run.was_stopped() {
            let whole = self.trials[best].case.clone();
            shrink(&whole.players, &mut Budget::new(), |players| {
                let case = Case { players: players.into(), ..whole };
                let run = self.program.run(&case.input())?;
                let trial = self.record(case, run);
                let fails = trial.fault(aspect).is_some() && !trial.run.was_stopped();
                if fails {
                    best = self.trials.len() - 1;
                }
                Ok(fails)
            })?;
        }
        Ok((best, self.trials[best].fault(aspect).expect("only a broken trial is the best")))
    }
}
