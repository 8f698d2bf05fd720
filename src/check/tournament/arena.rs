//! Models of `Arena`. The animals' strengths are set so that each rule shows in a few fights.

use anyhow::Result;

use super::animal::{MIGHTY, WEAK, Zoo, is_alive, number};
use super::bracket;
use super::read::pattern;
use super::template::{NAMES, Offer, names_in};
use crate::check::calls::{Calls, Played, require};
use crate::check::examiner::Examiner;
use crate::program::protocol::Value;

const BATTLE: &str = "Arena.startBattle";
/// A mistake that shows in one fight of three goes unseen once in 100,000 times.
const FIGHTS: usize = 30;

#[derive(Clone)]
struct Fighter {
    animal: Value,
    name: usize,
    full_health: i64,
    lethal: i64,
}

struct Fight {
    arena: Value,
    winner: Fighter,
    loser: Fighter,
}

/// Returns whether fights end as they should.
pub fn judge(examiner: &mut Examiner, zoo: &Zoo) -> Result<bool> {
    let ends_well = examiner.once("fainting", |calls| fainting(calls, zoo))?.is_some();
    if ends_well {
        examiner.once("healing", |calls| healing(calls, zoo))?;
        examiner.once("points", |calls| bonus(calls, zoo))?;
        examiner.once("tale", |calls| reports(calls, zoo))?;
    }
    Ok(ends_well)
}

fn fight(calls: &mut Calls, zoo: &Zoo, strengths: [i64; 2]) -> Played<Fight> {
    calls.code.truncate(0);
    let mut enter = |name: usize| {
        let animal = zoo.animal(calls, name, Some(strengths[name]))?;
        Played::Ok(Fighter {
            name,
            full_health: number(calls, &animal, &zoo.health),
            lethal: zoo.lethal(calls, &animal),
            animal,
        })
    };
    let mut pair = [enter(0)?, enter(1)?];
    let animals = pair.clone().map(|fighter| fighter.animal);
    let arena = calls.step("arena", |calls| {
        let arena = Offer::of(&animals).make(calls, "arena", "Arena")?;
        let have_fought =
            |calls: &Calls| animals.iter().any(|animal| number(calls, animal, &zoo.score) > 0);
        if !have_fought(calls) {
            calls.aside(|calls| Offer::of(&animals).call(calls, &arena, "Arena", "startBattle"))?;
            require(!have_fought(calls), || "The constructor should start the battle.".into())?;
        }
        Ok(arena)
    })?;
    calls.method = BATTLE.into();
    let mut merits = Vec::new();
    for animal in &animals {
        merits.push((is_alive(calls, animal)?, number(calls, animal, &zoo.score)));
    }
    pair.rotate_left(usize::from(merits[1] > merits[0]));
    let [winner, loser] = pair;
    Ok(Fight { arena, winner, loser })
}

fn fainting(calls: &mut Calls, zoo: &Zoo) -> Played {
    for strength in [WEAK; 4].into_iter().chain([MIGHTY; 4]) {
        let Fight { winner, loser, .. } = fight(calls, zoo, [strength; 2])?;
        let [won, lost] =
            [&winner, &loser].map(|fighter| number(calls, &fighter.animal, &zoo.score));
        let [winner_name, loser_name] = [winner.name, loser.name].map(|name| NAMES[name]);
        calls.step("fainting", |calls| {
            let is_unhurt = number(calls, &loser.animal, &zoo.health) == loser.full_health;
            let is_down = !is_alive(calls, &loser.animal)? || is_unhurt;
            require(won >= loser.lethal && is_down, || {
                "The fight should go on until one has fainted, and that one is the loser.".into()
            })?;
            require(lost > 0 || strength == MIGHTY, || {
                format!("They should take turns, but {loser_name} never hit back.")
            })?;
            require(lost < winner.lethal, || {
                format!(
                    "{loser_name} loses with {lost} points, enough to make {winner_name} faint. \
                     An animal that has fainted does not attack, and gets no bonus."
                )
            })
        })?;
    }
    Ok(())
}

fn healing(calls: &mut Calls, zoo: &Zoo) -> Played {
    // Either side has to be seen to win.
    for strengths in [[WEAK * 4, WEAK * 2], [WEAK * 2, WEAK * 4], [WEAK; 2]] {
        let Fight { winner, .. } = fight(calls, zoo, strengths)?;
        let (name, health, full) =
            (NAMES[winner.name], number(calls, &winner.animal, &zoo.health), winner.full_health);
        calls.print_field(&winner.animal, &zoo.health);
        calls.step("healing", |_| {
            require(health >= full, || {
                format!("{name} wins, and should be healed to {full}, but has {health} health.")
            })
        })?;
    }
    Ok(())
}

/// A weak winner has done little more than the lethal damage, so any more points are its bonus.
fn bonus(calls: &mut Calls, zoo: &Zoo) -> Played {
    // A bonus may go by the round or by the arena's name, which only the tournament knows.
    let has_bonus_in_a_tournament =
        |calls: &mut Calls| calls.aside(|calls| bracket::has_bonus(calls, zoo)).unwrap_or(false);
    let mut have_had_one = [false; 2];
    let mut last = String::new();
    for _ in 0..FIGHTS * 2 {
        let Fight { winner, loser, .. } = fight(calls, zoo, [WEAK; 2])?;
        let [score, strength, health] = [&zoo.score, &zoo.strength, &zoo.health]
            .map(|field| number(calls, &winner.animal, field));
        have_had_one[winner.name] |=
            score >= loser.lethal + zoo.weak_hit || strength > WEAK || health > winner.full_health;
        calls.print_field(&winner.animal, &zoo.score);
        last = format!(
            "{} wins, and should get a bonus, but has only the {score} points of its own damage.",
            NAMES[winner.name]
        );
        if have_had_one == [true; 2] {
            break;
        }
    }
    let (code, method) = (calls.code.clone(), calls.method.clone());
    let has_one =
        have_had_one == [true; 2] || have_had_one == [false; 2] && has_bonus_in_a_tournament(calls);
    (calls.code, calls.method) = (code, method);
    if have_had_one.contains(&true) {
        last =
            "Whichever animal wins should get a bonus, but only one of the two ever does.".into();
    }
    calls.step("points", |_| require(has_one, || last))
}

fn reports(calls: &mut Calls, zoo: &Zoo) -> Played {
    for strengths in [[MIGHTY, WEAK], [WEAK, MIGHTY]] {
        let Fight { arena, winner, loser } = fight(calls, zoo, strengths)?;
        let animals = [winner.animal, loser.animal];
        let said = |calls: &mut Calls, method| {
            let returned = Offer::of(&animals).call(calls, &arena, "Arena", method)?;
            Played::Ok(calls.said(&returned))
        };
        calls.ask("tale", |calls| {
            let names = names_in(&said(calls, "taleOfTheTape")?);
            require(names.contains(&0) && names.contains(&1), || {
                "It should introduce both animals, by name.".into()
            })
        })?;
        calls.ask("outcome", |calls| {
            let (text, name) = (said(calls, "printResults")?, NAMES[loser.name]);
            let wins =
                format!(r"{name}( the \w+)?( \([^)]*\))? (wins|defeats|beats|is the winner)");
            let crowned = format!("{wins}|winner( is|:) +{name}");
            let tells = names_in(&text).contains(&winner.name)
                || pattern("faint|los[et]|defeated|knocked").is_match(&text);
            require(tells && !pattern(&crowned).is_match(&text), || {
                format!("It should say that {} has won.", NAMES[winner.name])
            })
        })?;
    }
    Ok(())
}
