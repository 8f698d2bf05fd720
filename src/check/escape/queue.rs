//! A model of `PriorityQueue`: an array of 30, with the lowest score first.

use anyhow::Result;

use self::Action::{Offer, Remove};
use super::classes::{OFFER, SORT};
use super::player::with_score;
use crate::check::calls::{Calls, Played, Stop, require};
use crate::check::examiner::Examiner;
use crate::check::finding::Fault;
use crate::dice::Dice;
use crate::program::protocol::Value;
use crate::shapes::{Structure, collections};

const SLOTS: usize = 30;

#[derive(Clone, Copy)]
pub enum Action {
    /// A player with this score.
    Offer(i64),
    /// It is left out if the queue is empty, where the sheet leaves it open.
    Remove,
}

/// The players that a queue should hold, each after their score.
pub type Held = Vec<(i64, Value)>;

pub fn judge(examiner: &mut Examiner, seed: u64) -> Result<()> {
    let short = sequences(seed);
    // A sort that fails on two players may mean something else by its parameters. One that passes
    // takes them as the sheet does, and gets no excuse: `offer` asks too little of it to tell.
    let sorts_two = examiner.once("sort", |calls| sort(calls, &[Offer(50), Offer(20)]))?.is_some();
    if sorts_two {
        examiner.each("sort", &short, sort)?;
    }
    let full = [vec![Offer(0); SLOTS + 1], vec![Remove, Offer(50), Offer(60)], vec![Remove; SLOTS]]
        .concat();
    examiner.once("new-queue", new_queue)?;
    examiner.each("new-queue", &[short, vec![full]].concat(), play)?;
    if !sorts_two {
        examiner.excuse(("sort", SORT), ("offer", OFFER));
    }
    Ok(())
}

pub fn sequences(seed: u64) -> Vec<Vec<Action>> {
    let mut dice = Dice::stream(seed, b"chkqueue");
    let mut action = |_| if dice.index(2) == 0 { Remove } else { Offer(dice.roll(1..=10).into()) };
    let mut all = vec![
        vec![Offer(50), Remove, Offer(20)],
        vec![Offer(70), Offer(40), Offer(10), Remove, Remove, Remove],
    ];
    all.extend((0..4).map(|_| (0..14).map(&mut action).collect::<Vec<_>>()));
    all
}

fn new_queue(calls: &mut Calls) -> Played {
    calls.relies_on = &["own-code"];
    let queue = calls.make("queue", "PriorityQueue", &[])?;
    calls.step("new-queue", |calls| {
        let has_array = array_of(calls, &queue).is_some_and(|slots| slots.len() >= SLOTS);
        require(has_array || !calls.program().is_java(), || {
            format!("A new queue should have an array of {SLOTS} slots.")
        })
    })
}

fn array_of<'a>(calls: &'a Calls, queue: &Value) -> Option<&'a [Value]> {
    let is_array = |(array, _): &(Value, _)| {
        calls
            .heap()
            .object(array)
            .is_some_and(|a| !a.class.starts_with("java.") || a.class.ends_with("[]"))
    };
    collections(calls.heap(), queue).find(is_array).map(|(_, slots)| slots)
}

fn play(calls: &mut Calls, actions: &[Action]) -> Played {
    calls.relies_on = &["new-queue"];
    let queue = calls.make("queue", "PriorityQueue", &[])?;
    let mut held = Held::new();
    look(calls, &queue, &held)?;
    for (number, &action) in actions.iter().enumerate() {
        match action {
            Offer(score) => {
                let player = with_score(calls, number, score)?;
                calls.step("offer", |calls| {
                    let has_room = held.len() < SLOTS;

                    let got = calls.call(&queue, "offer", std::slice::from_ref(&player))?;
                    held.extend(has_room.then_some((score, player)));
                    calls.expect(&got, has_room)?;
                    holds(calls, &queue, &held)
                })?;
            }
            Remove if held.is_empty() => continue,
            Remove => calls.step("remove", |calls| {
                let got = calls.call(&queue, "remove", &[])?;
                held.remove(leader(calls, &got, &held)?);
                holds(calls, &queue, &held)
            })?,
        }
        look(calls, &queue, &held)?;
    }
    Ok(())
}

fn look(calls: &mut Calls, queue: &Value, held: &Held) -> Played {
    calls.ask("is-empty", |calls| {
        let got = calls.call(queue, "isEmpty", &[])?;
        calls.expect(&got, held.is_empty())
    })?;
    calls.ask("peek", |calls| peek(calls, queue, "peek", held))
}

pub fn peek(calls: &mut Calls, queue: &Value, method: &str, held: &Held) -> Played {
    let got = calls.call(queue, method, &[])?;
    if held.is_empty() {
        return calls.expect(&got, Value::Null);
    }
    leader(calls, &got, held)?;
    require(!calls.has_changed, || {
        format!("{method} should only look, but yours changes the queue.")
    })
}

/// The last call must have given any one of the players with the highest score. This is its index.
pub fn leader(calls: &mut Calls, got: &Value, held: &Held) -> Played<usize> {
    let (best, right) = held.iter().max_by_key(|(score, _)| score).expect("the queue is not empty");
    let found = held.iter().position(|(score, player)| score == best && player == got);
    found.ok_or_else(|| Stop::wrong(calls.mismatch(got, &calls.shown(right))))
}

/// Its array must have these players in order, and then only empty slots.
fn holds(calls: &mut Calls, queue: &Value, held: &Held) -> Played {
    array_of(calls, queue).map_or(Ok(()), |slots| in_order(calls, slots, held))
}

fn in_order(calls: &Calls, slots: &[Value], held: &Held) -> Played {
    let slots = &slots[..slots.iter().rposition(Value::is_object).map_or(0, |last| last + 1)];
    let score =
        |slot: &Value| held.iter().find(|(_, player)| player == slot).map(|(score, _)| score);
    let is_whole =
        slots.len() == held.len() && held.iter().all(|(_, player)| slots.contains(player));
    if is_whole && slots.is_sorted_by_key(score) {
        return Ok(());
    }
    let mut right = held.clone();
    right.sort_by_key(|(score, _)| *score);
    let listed = |players: Vec<&Value>| {
        let names: Vec<_> = players.into_iter().map(|player| calls.shown(player) + ", ").collect();
        format!("[{}null, …]", names.concat())
    };
    let rule = match is_whole {
        true => "the array should have the lowest score first",
        false => "the array should have each player in the queue once, and null in its other slots",
    };
    let scores = right.iter().map(|(score, player)| format!("{} {score}", calls.shown(player)));
    let fault = Fault::new(format!("After the last call, {rule}."))
        .instead_of(Structure::right_array(scores));
    let [right, got] =
        [right.iter().map(|(_, player)| player).collect(), slots.iter().collect()].map(listed);
    Err(Stop::wrong(fault.comparing(right, got)))
}

fn sort(calls: &mut Calls, actions: &[Action]) -> Played {
    let queue = calls.make("queue", "PriorityQueue", &[])?;
    let mut held = Held::new();
    for (number, action) in actions.iter().enumerate() {
        if let &Offer(score) = action {
            held.push((score, with_score(calls, number, score)?));
        }
    }
    let slots: Vec<_> =
        held.iter().map(|(_, player)| player.clone()).chain([Value::Null]).collect();
    let array = calls.array("players", "Player", &slots)?;
    calls.step("sort", |calls| {
        calls.call(&queue, "selectionSort", &[array.clone(), (held.len() as i64).into()])?;
        in_order(calls, calls.heap().items(&array).unwrap_or_default(), &held)
    })
}
