//! Models of `EscapeGame`, which has a queue of each kind.

use std::collections::VecDeque;

use anyhow::Result;

use super::player::{self, with_score};
use super::queue::{self, Action, Held};
use crate::check::calls::{Calls, Played, require};
use crate::check::examiner::Examiner;

use crate::program::protocol::Value;
use crate::shapes::collections;

pub fn judge(examiner: &mut Examiner, seed: u64) -> Result<()> {
    let sequences = &queue::sequences(seed)[..3];
    examiner.each("waiting", sequences, waiting)?;
    examiner.each("standings", sequences, standings)?;
    examiner.once("game-score", |calls| player::scores(calls, "game-score", "EscapeGame", seed))?;
    Ok(())
}

fn look(
    calls: &mut Calls,
    check: &'static str,
    game: &Value,
    method: &str,
    is_empty: bool,
) -> Played {
    calls.ask(check, |calls| {
        let got = calls.call(game, method, &[])?;
        calls.expect(&got, is_empty)
    })
}

fn waiting(calls: &mut Calls, actions: &[Action]) -> Played {
    let game = calls.make("game", "EscapeGame", &[])?;
    let mut line = VecDeque::new();
    look(calls, "waiting", &game, "isWaitingQueueEmpty", true)?;
    for (number, &action) in actions.iter().enumerate() {
        match action {
            Action::Offer(score) => {
                line.push_back(with_score(calls, number, score)?);
                calls.call(&game, "addPlayerToWaitingQueue", &[line[line.len() - 1].clone()])?;
                let is_line = |(holder, items): (Value, &[Value])| {
                    let is_array = calls
                        .heap()
                        .object(&holder)
                        .is_some_and(|holder| holder.class.ends_with("[]"));
                    !is_array && (items.iter().eq(&line) || items.iter().rev().eq(&line))
                };
                let is_kept =
                    collections(calls.heap(), &game).any(is_line) || !calls.program().is_java();
                require(is_kept, || {
                    "The players should now wait in one of Java's own queues, \
                     in the order of their coming."
                        .into()
                })?;
            }
            Action::Remove => {
                let Some(first) = line.pop_front() else { continue };
                let got = calls.call(&game, "removePlayerFromWaitingQueue", &[])?;
                calls.expect(&got, first)?;
                require(calls.has_changed || !calls.program().is_java(), || {
                    "The player should leave the queue, but stays in it.".into()
                })?;
            }
        }
        look(calls, "waiting", &game, "isWaitingQueueEmpty", line.is_empty())?;
    }
    Ok(())
}

fn standings(calls: &mut Calls, actions: &[Action]) -> Played {
    let game = calls.make("game", "EscapeGame", &[])?;
    calls.relies_on = &["own-code", "compare", "sort", "offer", "is-empty", "peek", "remove"];
    let mut held = Held::new();
    look(calls, "standings", &game, "isResultsQueueEmpty", true)?;
    for (number, &action) in actions.iter().enumerate() {
        match action {
            Action::Offer(score) => {
                let player = with_score(calls, number, score)?;
                calls.call(&game, "addPlayerToResultsQueue", std::slice::from_ref(&player))?;
                let is_in_line = |(holder, items): (Value, &[Value])| {
                    items.contains(&player)
                        && calls.heap().fields(&game).any(|(_, own)| *own == holder)
                };
                let is_kept = calls.heap().reached_from(&game).contains(&player);
                let is_in_line = collections(calls.heap(), &game).any(is_in_line);
                require(is_kept && !is_in_line, || {
                    "The player should now be in your PriorityQueue.".into()
                })?;
                held.push((score, player));
            }
            Action::Remove if held.is_empty() => continue,
            Action::Remove => {
                let got = calls.call(&game, "removePlayerFromResultsQueue", &[])?;
                held.remove(queue::leader(calls, &got, &held)?);
                require(calls.has_changed, || {
                    "The player should leave the queue, but stays in it.".into()
                })?;
            }
        }
        look(calls, "standings", &game, "isResultsQueueEmpty", held.is_empty())?;
        if !held.is_empty() {
            calls.ask("standings", |calls| queue::peek(calls, &game, "peekResultsQueue", &held))?;
        }
    }
    Ok(())
}
