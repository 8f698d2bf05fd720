//! `EscapeGameController` and `main`, which are judged mostly by what they print.

use anyhow::Result;

use super::cases::{self, Case, right_score};
use super::classes::{DISPLAY, MOVE, SHEET, SIMULATE};
use super::{check, check_runs, player};
use crate::check::calls::{Calls, Played, require};
use crate::check::examiner::Examiner;
use crate::check::finding::{Check, RUNS, Status};
use crate::check::sheet::{lacking, parts, reaches};
use crate::escape::USUAL_SEATS;
use crate::program::Program;
use crate::program::protocol::Value;
use crate::program::run::Run;

const CLASS: &str = "EscapeGameController";
/// The checks of the classes that the seats rely on, and then those that the rest does too.
const BELOW: [&str; 13] = [
    "player",
    "waiting",
    "set-score",
    "compare",
    "new-queue",
    "is-empty",
    "offer",
    "sort",
    "peek",
    "remove",
    "standings",
    "game-score",
    "simulate",
];

pub fn judge(examiner: &mut Examiner, seed: u64) -> Result<()> {
    let program = examiner.program;
    let first = cases::all(seed).remove(0);
    examiner.each("simulate", &[first.players], simulate)?;

    let not_run = SHEET.without_running(program);
    let of_main = if not_run.is_none() { check(program, seed)? } else { Vec::new() };
    let is_all_well =
        !of_main.is_empty() && of_main.iter().all(|check| check.status == Status::Pass);
    let has_controller = lacking(RUNS, CLASS, program).is_none();
    let of_calls = if has_controller && !is_all_well {
        check_runs(&|case| play(program, case), seed)?
    } else {
        Vec::new()
    };

    for (index, &name) in super::CHECKS.iter().enumerate() {
        let mut found = match (of_main.get(index), of_calls.get(index)) {
            // The controller's fault has its method and its calls, and `main`'s has neither.
            (Some(main), Some(calls)) if main.status == calls.status && main.has_failed() => calls,
            (Some(main), Some(calls)) if main.status == Status::Unchecked && name != RUNS => {
                if calls.status < main.status {
                    calls
                } else {
                    main
                }
            }
            (Some(only), _) | (None, Some(only)) => only,
            (None, None) => continue,
        }
        .clone();
        let below = if name.ends_with("seats") { &BELOW[..2] } else { &BELOW };
        let is_unfinished =
            || [MOVE, SIMULATE, DISPLAY].iter().find_map(|method| lacking(name, method, program));
        if found.status != Status::Pass {
            let failed = examiner
                .failed_among(below)
                .or(examiner.failed_among(&["own-code"]).filter(|_| name == "ties"));
            let unfinished = is_unfinished()
                .filter(|_| has_controller && (name != "seats" || found.status != Status::Fail));
            found = failed
                .map(|failed| Check::waiting_for(name, failed))
                .or(unfinished)
                .unwrap_or(found);
        }
        // The room's own answer decides, unless the controller gets it wrong after that.
        let is_decided = name == "scores"
            && !(found.has_failed() && examiner.status_of(name) != Some(Status::Fail));
        if !is_decided && (name != RUNS || not_run.is_none() || found.has_failed()) {
            examiner.replace(found);
        }
    }
    not_run.into_iter().for_each(|runs| examiner.add(runs));
    Ok(())
}

/// What `main` would do, as far as the methods for it are written.
fn play(program: &Program, case: &Case) -> Result<Run> {
    if program.keeps_hanging() {
        return Ok(Run::after_hangs());
    }
    let mut calls = Calls::start(program, &[])?;
    let mut output = String::new();
    let mut play = |calls: &mut Calls| {
        let mut seats = vec![Value::Null; USUAL_SEATS];
        for player in &case.players {
            seats[player.seat] = player::make(calls, "", player)?;
        }
        let seats = calls.array("seats", "Player", &seats)?;
        let game = calls.make("game", "EscapeGame", &[])?;
        let controller = calls.make("controller", CLASS, &[])?;
        for method in [MOVE, SIMULATE, DISPLAY]
            .into_iter()
            .take_while(|m| lacking(RUNS, m, program).is_none())
        {
            let arguments = [seats.clone(), game.clone()];
            calls.call(&controller, parts(method).1, &arguments[usize::from(method != MOVE)..])?;
            output += &calls.run.output;
        }
        Ok(())
    };
    let outcome = play(&mut calls);
    calls.into_run(output, outcome)
}

fn simulate(calls: &mut Calls, players: &[crate::escape::Player]) -> Played {
    calls.needs(&["scores"])?;
    calls.relies_on = &BELOW;
    let game = calls.make("game", "EscapeGame", &[])?;
    let mut made = Vec::new();
    for player in players {
        made.push(player::make(calls, &player.name.to_lowercase(), player)?);
        calls.call(&game, "addPlayerToWaitingQueue", &made[made.len() - 1..])?;
    }
    let controller = calls.make("controller", CLASS, &[])?;
    calls.step("simulate", |calls| {
        calls.call(&controller, parts(SIMULATE).1, std::slice::from_ref(&game))?;
        let method = calls.method.clone();
        // One that goes on to display the results has emptied the queue again.
        let displays = parts(SIMULATE)
            .1
            .split('|')
            .any(|name| reaches(calls.program(), &format!("{CLASS}.{name}"), DISPLAY));
        let kept = calls.heap().reached_from(&game);
        for (player, made) in players.iter().zip(&made) {
            require(displays || kept.contains(made), || {
                format!("{} should now be in the results queue.", player.name)
            })?;
            let lines = calls.code.len();
            let got = calls.call(made, "getScore", &[])?;
            calls.method.clone_from(&method);
            calls.expect(&got, right_score(player))?;
            calls.code.truncate(lines);
        }
        Ok(())
    })
}
