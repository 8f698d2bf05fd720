//! Models of `Tournament`: who goes on, and the order of the results.

use std::cmp::Reverse;

use super::animal::{MIGHTY, WEAK, Zoo, is_alive, number};
use super::template::{NAMES, Offer, names_in};
use crate::check::calls::{Calls, Played, Stop, require};
use crate::check::cause::SORTED_ASCENDING;
use crate::check::finding::Fault;
use crate::dice::Dice;
use crate::program::protocol::Value;
use crate::shapes::collections;
use crate::structures::shuffled;

const ANIMALS: usize = NAMES.len();
const ROUNDS: i64 = 3;
const SORTS: usize = 12;

pub struct Bracket {
    pub tournament: Value,
    pub animals: Vec<Value>,
    /// The least and the most damage that one of them faints of.
    lethal: [i64; 2],
}

impl Bracket {
    pub fn play(calls: &mut Calls, zoo: &Zoo, strengths: &[i64]) -> Played<Self> {
        calls.code.truncate(0);
        let animal = |(index, &strength)| zoo.animal(calls, index, Some(strength));
        let animals: Vec<_> = strengths.iter().enumerate().map(animal).collect::<Played<_>>()?;
        let lethal = || animals.iter().map(|animal| zoo.lethal(calls, animal));
        let lethal = [lethal().min(), lethal().max()].map(Option::unwrap_or_default);
        let tournament = Offer::of(&animals).make(calls, "tournament", "Tournament")?;
        Ok(Self { tournament, animals, lethal })
    }

    pub fn scores(&self, calls: &Calls, zoo: &Zoo) -> Vec<i64> {
        self.animals.iter().map(|animal| number(calls, animal, &zoo.score)).collect()
    }

    /// Indexes into `animals`, from the first place to the last.
    fn ranking(&self, calls: &Calls, zoo: &Zoo) -> Vec<usize> {
        let mut order: Vec<_> = (0..ANIMALS).collect();
        order.sort_by_key(|&index| {
            Reverse(
                [&zoo.score, &zoo.strength].map(|field| number(calls, &self.animals[index], field)),
            )
        });
        order
    }

    /// The order of each array or list that it has of all the animals.
    fn orders(&self, calls: &Calls, holder: &Value) -> Vec<Vec<usize>> {
        let order = |items: &[Value]| {
            items.iter().map(|item| self.animals.iter().position(|animal| animal == item)).collect()
        };
        let orders = collections(calls.heap(), holder).filter_map(|(_, items)| order(items));
        orders.filter(|order: &Vec<_>| order.len() == ANIMALS).collect()
    }

    /// Sorts the results, unless the constructor has.
    pub fn sort(&self, calls: &mut Calls, zoo: &Zoo) -> Played {
        let right = self.ranking(calls, zoo);
        if self.orders(calls, &self.tournament).contains(&right) {
            return Ok(());
        }
        let returned =
            Offer::of(&self.animals).call(calls, &self.tournament, "Tournament", "sortResults")?;
        let holders = calls.arguments.iter().chain([&returned]);
        let orders: Vec<_> = holders.flat_map(|holder| self.orders(calls, holder)).collect();
        if orders.contains(&right) || has_in_order(&names_in(&calls.run.output), &right) {
            return Ok(());
        }

        let described = |order: &[usize]| {
            let row = |&index: &usize| {
                let [score, strength] = [&zoo.score, &zoo.strength]
                    .map(|field| number(calls, &self.animals[index], field));
                format!("{}: {score} points, {strength} strength", NAMES[index])
            };
            order.iter().map(row).collect::<Vec<_>>().join("\n")
        };
        let scores = self.scores(calls, zoo);
        let is_ascending =
            orders.iter().any(|order| order.is_sorted_by_key(|&index| scores[index]));
        let likest = orders
            .iter()
            .max_by_key(|order| order.iter().zip(&right).filter(|(a, b)| a == b).count());
        let fault =
            Fault::new("The results should go by score and then by strength, highest first.");
        let fault = fault.comparing(
            described(&right),
            likest.map_or("no array of all eight".into(), |order| described(order)),
        );
        Err(Stop::wrong(fault).because(is_ascending.then_some(SORTED_ASCENDING)))
    }
}

/// Other names may stand between them, as a champion's does.
fn has_in_order(names: &[usize], right: &[usize]) -> bool {
    let mut names = names.iter();
    right.iter().all(|due| names.any(|name| name == due))
}

/// Weak animals score a little over the lethal damage for each win, and less than it for a loss.
pub fn advancing(calls: &mut Calls, zoo: &Zoo) -> Played {
    for _ in 0..2 {
        let bracket = Bracket::play(calls, zoo, &[WEAK; ANIMALS])?;
        calls.step("advancing", |calls| {
            let (scores, [least, most]) = (bracket.scores(calls, zoo), bracket.lethal);
            if let Some(idle) = scores.iter().position(|&score| score == 0) {
                return require(false, || {
                    format!(
                        "The constructor should play every round, but {} never fought.",
                        NAMES[idle]
                    )
                });
            }
            let mut standing = 0;
            for animal in &bracket.animals {
                standing += usize::from(is_alive(calls, animal)?);
            }
            let with = |points| scores.iter().filter(|&&score| score >= points).count();
            let is_knockout =
                with(least) >= ANIMALS / 2 && with(most) <= ANIMALS / 2 && with(least * ROUNDS) > 0;
            // A program may heal the losers too.
            require(is_knockout && [1, ANIMALS].contains(&standing), || {
                format!(
                    "Only winners should fight on, until one is left. \
                     Yours leaves {standing} standing, and {} with a win.",
                    with(least)
                )
            })
        })?;
    }
    Ok(())
}

pub fn has_bonus(calls: &mut Calls, zoo: &Zoo) -> Played<bool> {
    let bracket = Bracket::play(calls, zoo, &[WEAK; ANIMALS])?;
    let most_damage = ROUNDS * (bracket.lethal[1] - 1 + zoo.weak_hit);
    Ok(bracket.scores(calls, zoo).iter().any(|&score| score > most_damage))
}

/// Among mighty animals, those that lose first have not hit once, and so tie at 0.
pub fn order(calls: &mut Calls, zoo: &Zoo, seed: u64) -> Played {
    let dice = &mut Dice::stream(seed, b"chksorts");
    for sort in 0..SORTS {
        let least = if sort % 3 == 2 { 40 } else { MIGHTY };
        let bracket = Bracket::play(calls, zoo, &shuffled(least..least + ANIMALS as i64, dice))?;
        calls.step("order", |calls| bracket.sort(calls, zoo))?;
        calls.ask("listing", |calls| {
            let returned = Offer::of(&bracket.animals).call(
                calls,
                &bracket.tournament,
                "Tournament",
                "printResults",
            )?;
            let is_listed =
                has_in_order(&names_in(&calls.said(&returned)), &bracket.ranking(calls, zoo));
            require(is_listed, || {
                "It should list all eight animals, in the order of the results.".into()
            })
        })?;
    }
    Ok(())
}
