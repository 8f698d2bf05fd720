//! Models of `Player`, and of the `EscapeRoom` that scores one.

use anyhow::Result;

use super::cases::{self, NAMES, right_score};
use super::mistakes::explain_scores;
use crate::check::calls::{Calls, Played, Stop};
use crate::check::examiner::Examiner;
use crate::escape::Player;
use crate::program::classes::is_same_name;
use crate::program::protocol::Value;
use crate::structures::hash::{self, HashStep};

const RANKING: i64 = 54;
const SEAT: i64 = 13;

pub fn judge(examiner: &mut Examiner, seed: u64) -> Result<()> {
    examiner.once("player", getters)?;
    examiner.once("set-score", set_score)?;
    for scores in [[10, 70], [70, 10], [40, 40], [0, 100]] {
        examiner.once("compare", |calls| compare(calls, scores))?;
    }
    examiner.once("scores", |calls| scores(calls, "scores", "EscapeRoom", seed))?;
    examiner.once("hash", hashes)?;
    Ok(())
}

pub fn make(calls: &mut Calls, variable: &str, player: &Player) -> Played<Value> {
    let Player { name, ranking, seat } = player;
    calls.make(
        variable,
        "Player",
        &[name.as_str().into(), i64::from(*ranking).into(), (*seat as i64).into()],
    )
}

/// Those who score 0 are all alike, so that many of them make one short loop of code.
pub fn with_score(calls: &mut Calls, number: usize, score: i64) -> Played<Value> {
    calls.needs(&["player", "set-score"])?;
    if score == 0 {
        return calls.make("", "Player", &[NAMES[0].into(), RANKING.into(), SEAT.into()]);
    }
    // Names, rankings and seats run against the scores, and so cannot pass for them.
    let name = NAMES[number % NAMES.len()];
    let variable = name.to_lowercase() + &"2".repeat(number / NAMES.len());
    let player = calls.make(
        &variable,
        "Player",
        &[name.into(), (200 - score).into(), (number as i64 * 7 % 25).into()],
    )?;
    calls.call(&player, "setScore", &[score.into()])?;
    Ok(player)
}

fn getters(calls: &mut Calls) -> Played {
    let values = [NAMES[0].into(), RANKING.into(), SEAT.into(), Value::Whole(0)];
    let player = calls.make("player", "Player", &values[..3])?;
    for (getter, right) in ["getName", "getRanking", "getSeat", "getScore"].into_iter().zip(values)
    {
        calls.ask("player", |calls| {
            let got = calls.call(&player, getter, &[])?;
            let fields: Vec<_> = calls.heap().fields(&player).collect();
            let is_stored =
                match fields.iter().find(|(name, _)| is_same_name(name, &getter["get".len()..])) {
                    Some((_, own)) => **own == right,
                    None => fields.iter().any(|(_, own)| **own == right),
                };
            if !is_stored {
                calls.method = "Player.Player".into();
            }
            calls.expect(&got, right)
        })?;
    }
    Ok(())
}

fn set_score(calls: &mut Calls) -> Played {
    calls.needs(&["player"])?;
    let player = calls.make("player", "Player", &[NAMES[0].into(), RANKING.into(), SEAT.into()])?;
    for score in [41, 100, 0] {
        calls.step("set-score", |calls| {
            calls.call(&player, "setScore", &[score.into()])?;
            let setter = calls.method.clone();
            let got = calls.call(&player, "getScore", &[])?;
            // If the score has taken a field's place and nothing else has gone, it was stored.
            let holds = |number: i64| {
                calls.heap().fields(&player).any(|(_, own)| own.number() == Some(number))
            };
            if ![score, RANKING, SEAT].into_iter().all(holds) {
                calls.method = setter;
            }
            calls.expect(&got, score)
        })?;
    }
    calls.code.truncate(1);
    let other = calls.make("other", "Player", &[NAMES[1].into(), RANKING.into(), 0.into()])?;
    calls.call(&other, "setScore", &[41.into()])?;
    let setter = calls.method.clone();
    let got = calls.call(&player, "getScore", &[])?;
    calls.method = setter;
    calls.expect(&got, 0).map_err(|stop| stop.adding("A `static` field is shared by all players."))
}

fn compare(calls: &mut Calls, scores: [i64; 2]) -> Played {
    let [one, other] = [with_score(calls, 1, scores[0])?, with_score(calls, 2, scores[1])?];
    calls.step("compare", |calls| {
        let got = calls.call(&one, "compareTo", &[other])?;
        calls.expect(&got, scores[0].cmp(&scores[1]) as i64)
    })
}

/// Judges the `tryToEscape` of this class.
pub fn scores(calls: &mut Calls, check: &'static str, class: &str, seed: u64) -> Played {
    let room = calls.make(if class == "EscapeRoom" { "room" } else { "game" }, class, &[])?;
    let lines = calls.code.len();
    let score = |calls: &mut Calls, player: &Player| {
        calls.code.truncate(lines);
        calls.call(
            &room,
            "tryToEscape",
            &[player.name.as_str().into(), i64::from(player.ranking).into()],
        )
    };
    calls.step(check, |calls| {
        let mut scores = Vec::new();
        for player in cases::all(seed).into_iter().flat_map(|case| case.players) {
            let got = score(calls, &player)?;
            scores.push((player, got.number().unwrap_or(i64::MIN)));
        }
        let Some((player, _)) = scores.iter().find(|(player, got)| right_score(player) != *got)
        else {
            return Ok(());
        };
        let is_the_hash = class == "EscapeRoom"
            && matches!(hash(calls, &room, player), Err(Stop::Found(why)) if why.has_failed());
        let got = score(calls, player)?;
        let mut fault = calls.mismatch(&got, &right_score(player).to_string());
        fault.method = is_the_hash.then(|| "EscapeRoom.hash".into());
        let cause = explain_scores(&mut fault, player, &scores);
        Err(Stop::wrong(fault).because(cause))
    })
}

fn hashes(calls: &mut Calls) -> Played {
    calls.needs(&["scores"])?;
    let room = calls.make("room", "EscapeRoom", &[])?;
    let player = |name: &str| Player { name: name.into(), ranking: RANKING as i32, seat: 0 };
    NAMES[..8]
        .iter()
        .try_for_each(|name| calls.ask("hash", |calls| hash(calls, &room, &player(name))))
}

fn hash(calls: &mut Calls, room: &Value, player: &Player) -> Played {
    let (key, mut steps) = (player.hashed_text(), Vec::new());
    hash::score(&key, &mut steps);
    let mixed = |step| if let HashStep::Mixed { after, .. } = step { Some(after) } else { None };
    let right = steps.into_iter().filter_map(mixed).next_back().unwrap_or_default().wrapping_abs();
    let got = calls.call(room, "hash", &[key.as_str().into()])?;
    calls.expect(&got, i64::from(right))
}
