//! Checks what an Escape program prints: it runs the cases, and decides which check each fault
//! belongs to. `order` calls its classes.

pub mod cases;
pub mod classes;
mod controller;
mod game;
mod judge;
mod lines;
mod mistakes;
pub mod order;
mod player;
mod queue;
mod read;

use anyhow::Result;

use self::cases::Seating::Ordinary;
use self::cases::{Case, Seating};
use self::judge::{Aspect, Trial};
use self::read::{Facts, Layout};
use super::exam::{Exam, Runner, TestCase, run_all};
use super::finding::{Check, Fault, RUNS};
use crate::escape::Player;
use crate::program::Program;
use crate::program::run::Run;

pub const CHECKS: [&str; 9] =
    [RUNS, "seats", "end-seats", "one-player", "full-house", "scores", "leader", "results", "ties"];

/// So few players do not show which of a program's lists is which.
const FEW: usize = 3;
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

pub fn check(program: &Program, seed: u64) -> Result<Vec<Check>> {
    check_runs(&|case| program.run(&case.input()), seed)
}

fn check_runs(runner: Runner<Case>, seed: u64) -> Result<Vec<Check>> {
    let cases = cases::all(seed);
    let runs = run_all(runner, &cases)?;
    let is_telling = |(case, run): &(&Case, &Run)| {
        case.seating == Ordinary && case.players.len() > FEW && run.trouble.is_none()
    };
    let telling = cases.iter().zip(&runs).filter(is_telling);
    let layouts = telling.rev().map(|(case, run)| Layout::learn(&run.output, &case.players));
    let layout = layouts.max_by_key(Layout::parts).unwrap_or_default();
    let read = |case: Case, run: Run| match run.trouble {
        None => Trial { facts: layout.read(&run.output, &case.players), case, run },
        Some(_) => Trial { facts: Facts::default(), case, run },
    };
    let exam = Exam::new(runner, cases, runs, &read);
    Marker { planned: exam.trials.clone(), exam, blamed: Vec::new() }.checks()
}

struct Marker<'a> {
    exam: Exam<'a, Case, Facts>,
    /// Only these are judged, and not those that are made while shrinking.
    planned: Vec<Trial>,
    /// The aspects that have failed, and the check that each was reported under.
    blamed: Vec<(Aspect, &'static str)>,
}

impl Marker<'_> {
    fn checks(mut self) -> Result<Vec<Check>> {
        let runs = self.in_ordinary_cases(Aspect::Running)?;
        if self.with_seating(Ordinary).all(|trial| trial.run.trouble.is_some()) {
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
        let end_seats = self.in_special_cases("end-seats", Seating::EndSeat)?;
        let mut one_player = self.in_special_cases("one-player", Seating::OnePlayer)?;
        let mut full_house = self.in_special_cases("full-house", Seating::FullHouse)?;
        let mut ties = self.ties()?.unless_after(&[&results, &leader]);

        // If everyone scores the same, any leader and any order would do.
        let own_scores = self.printed_scores();
        if scores.has_failed() && own_scores.iter().all(|(_, score)| *score == own_scores[0].1) {
            for check in [&mut one_player, &mut full_house, &mut leader, &mut results, &mut ties] {
                *check = Check::waiting_for(check.name, scores.name);
            }
        }

        for check in [&mut leader, &mut results] {
            if scores.has_failed() && check.fault.message.is_empty() {
                *check = Check::pass_with(check.name, "judged on your own scores");
            }
        }
        Ok(vec![runs, seats, end_seats, one_player, full_house, scores, leader, results, ties])
    }

    fn printed_scores(&self) -> Vec<(Player, i64)> {
        let in_trial = |trial: &Trial| -> Vec<_> {
            let rows = trial.scores().into_iter().flatten();
            rows.map(|row| (trial.case.players[row.player].clone(), row.score)).collect()
        };
        self.exam.trials.iter().flat_map(in_trial).collect()
    }

    fn with_seating(&self, seating: Seating) -> impl Iterator<Item = &Trial> {
        self.planned.iter().filter(move |trial| trial.case.seating == seating)
    }

    fn first_broken(&self, aspect: Aspect, seating: Seating) -> Option<Trial> {
        self.with_seating(seating).find(|trial| trial.fault(aspect).is_some()).cloned()
    }

    /// Whether the last leader always heads the results, so that one wrong order explains both.
    fn leader_follows_results(&self) -> bool {
        self.first_broken(Aspect::Leader, Ordinary).is_some()
            && self.with_seating(Ordinary).all(|Trial { facts, .. }| {
                let leader = facts.leaders.iter().flatten().last();
                leader == facts.results.iter().flatten().next().map(|row| &row.player)
            })
    }

    fn in_ordinary_cases(&mut self, aspect: Aspect) -> Result<Check> {
        let (name, looked_for) = describe(aspect);
        if let Some(trial) = self.first_broken(aspect, Ordinary) {
            return self.blame(name, aspect, &trial);
        }
        let mut ended = self.with_seating(Ordinary).filter(|trial| trial.run.trouble.is_none());
        Ok(match ended.find(|trial| !trial.shows(aspect)) {
            Some(trial) => Check::unread(name, looked_for, &trial.run),
            None if aspect == Aspect::Running => self.exam.exit_codes(),
            None => Check::pass(name),
        })
    }

    /// These fail only for an aspect that no earlier check has failed for.
    fn in_special_cases(&mut self, name: &'static str, seating: Seating) -> Result<Check> {
        let mut check = Check::pass(name);
        for aspect in MUST_HOLD {
            let Some(trial) = self.first_broken(aspect, seating) else { continue };
            match self.blamed.iter().find(|(blamed, _)| *blamed == aspect) {
                None => return self.blame(name, aspect, &trial),
                Some((Aspect::Running, under)) => return Ok(Check::waiting_for(name, under)),
                Some((Aspect::Seats, under)) if *under != "seats" => {
                    check = Check::pass_with(name, format!("apart from {under}"));
                }
                Some(_) => {}
            }
        }
        // What is not printed cannot be said to work.
        for aspect in [Aspect::Scores, Aspect::Seats, Aspect::Leader, Aspect::Results] {
            let Some(trial) = self.with_seating(seating).find(|t| !t.shows(aspect)) else {
                continue;
            };
            let (ordinary_check, looked_for) = describe(aspect);
            if self.with_seating(Ordinary).any(|trial| trial.shows(aspect)) {
                return Ok(Check::unread(name, looked_for, &trial.run));
            } else if seating != Seating::EndSeat || aspect == Aspect::Seats {
                return Ok(Check::waiting_for(name, ordinary_check));
            }
        }
        Ok(check)
    }

    fn ties(&mut self) -> Result<Check> {
        let (name, looked_for) = describe(Aspect::Ties);
        if let Some(trial) = self.planned.iter().find(|t| t.fault(Aspect::Ties).is_some()).cloned()
        {
            Ok(Check::warn(name, self.smallest(Aspect::Ties, &trial)?.1))
        } else if self.planned.iter().any(|trial| trial.holds(Aspect::Ties)) {
            Ok(Check::pass(name))
        } else if self.blamed.iter().any(|(aspect, _)| *aspect == Aspect::Scores) {
            Ok(Check::waiting_for(name, "scores"))
        } else {
            Ok(Check::unread(name, looked_for, &self.planned[0].run))
        }
    }

    fn blame(&mut self, name: &'static str, aspect: Aspect, broken: &Trial) -> Result<Check> {
        self.blamed.push((aspect, name));
        let (trial, mut fault) = self.smallest(aspect, broken)?;
        let cause = match trial.miscored().filter(|_| aspect == Aspect::Scores) {
            Some(row) => mistakes::explain_scores(
                &mut fault,
                &trial.case.players[row.player],
                &self.printed_scores(),
            ),
            None => mistakes::cause(aspect, &self.exam.trials),
        };
        Ok(Check::fail(name, fault).because(cause))
    }

    fn smallest(&mut self, aspect: Aspect, broken: &Trial) -> Result<(Trial, Fault)> {
        let case_of = |players: &[_]| Case { players: players.into(), ..broken.case };
        self.exam.smallest(broken, &broken.case.players, case_of, |trial| trial.fault(aspect))
    }
}
