//! A model of `awardConsolation`, which mostly draws its number itself, and prints it in any words.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::animal::Zoo;
use super::bracket::Bracket;
use super::read::pattern;
use super::template::{NAMES, Offer, names_in, numbers_in};
use crate::check::calls::{Calls, Played, require};
use crate::check::finding::{Check, Fault};
use crate::program::protocol::Value;

const TOURNAMENTS: usize = 3;
const DRAWS: i64 = 30;
const HIGHEST_NUMBER: i64 = 300;
/// Of so many draws, one is always above this. A strength or an index never is.
const HIGH_NUMBER: i64 = 200;

static PRIZE: LazyLock<Regex> = LazyLock::new(|| pattern("prize|consolation|award"));

struct Award {
    winner: usize,
    scores: Vec<i64>,
    /// One of them should be the number that was drawn.
    numbers: Vec<i64>,
}

impl Award {
    /// Whether the winner is the closest to some number that was printed.
    fn is_explained(&self) -> bool {
        self.numbers.iter().any(|&number| self.closest_to(number) == self.winner)
    }

    fn closest_to(&self, number: i64) -> usize {
        let distance = |&index: &usize| (self.scores[index].abs_diff(number), index != self.winner);
        (0..self.scores.len()).min_by_key(distance).unwrap_or_default()
    }
}

pub fn judge(calls: &mut Calls, zoo: &Zoo) -> Played {
    calls.needs(&["order"])?;
    let mut awards = Vec::new();
    for _ in 0..TOURNAMENTS {
        let bracket = Bracket::play(calls, zoo, &[30, 75, 45, 60, 90, 35, 55, 70])?;
        bracket.sort(calls, zoo)?;
        let draws =
            (0..=DRAWS).map(|draw| award(calls, zoo, &bracket, draw * HIGHEST_NUMBER / DRAWS));
        let mut drawn: Vec<_> = draws.collect::<Played<_>>()?;
        // What it prints every time, such as "0 to 300" or the winner's score, was not drawn.
        let constants = drawn[0].numbers.clone();
        for &constant in &constants {
            remove_from_all(&mut drawn, |_| constant);
        }
        remove_from_all(&mut drawn, |award| award.scores[award.winner]);
        awards.extend(drawn);
    }

    calls.step("prize", |_| {
        let highest = awards.iter().flat_map(|award| &award.numbers).max().copied().unwrap_or(0);
        if highest <= HIGH_NUMBER {
            return without_high_number(&awards, highest);
        }
        let Some((award, &number)) = awards
            .iter()
            .filter(|award| !award.is_explained())
            .find_map(|award| Some((award, award.numbers.iter().max()?)))
        else {
            return Ok(());
        };
        let [right, got] = [award.closest_to(number), award.winner]
            .map(|index| format!("{} ({})", NAMES[index], award.scores[index]));
        let message =
            format!("The score closest to {number} was that of {right}, but yours awarded {got}.");
        Err(Check::fail("", Fault::new(message).comparing(right, got)).into())
    })
}

/// `number` is given to a method that takes one.
fn award(calls: &mut Calls, zoo: &Zoo, bracket: &Bracket, number: i64) -> Played<Award> {
    let scores = bracket.scores(calls, zoo);
    let offer = Offer { number, ..Offer::of(&bracket.animals) };
    let returned = offer.call(calls, &bracket.tournament, "Tournament", "awardConsolation")?;
    let said = calls.said(&returned);
    let prize_line = said.lines().rfind(|line| PRIZE.is_match(line) && !names_in(line).is_empty());
    let named =
        prize_line.map_or_else(|| names_in(&said).pop(), |line| names_in(line).first().copied());
    let winner = bracket.animals.iter().position(|animal| *animal == returned).or(named);
    require(winner.is_some(), || "It should name the animal that gets the prize.".into())?;
    let numbers = if calls.arguments.contains(&Value::Whole(number)) {
        vec![number]
    } else {
        numbers_in(&said)
    };
    Ok(Award { winner: winner.unwrap_or_default(), scores, numbers })
}

/// Takes a number out of each award for as long as every one of them has it.
fn remove_from_all(awards: &mut [Award], number: impl Fn(&Award) -> i64) {
    let place = |award: &Award| award.numbers.iter().position(|&own| own == number(award));
    while let Some(places) = awards.iter().map(place).collect::<Option<Vec<_>>>() {
        for (award, place) in awards.iter_mut().zip(places) {
            award.numbers.remove(place);
        }
    }
}

/// Either the number's range is too small, or there is no number, or it is not printed.
fn without_high_number(awards: &[Award], highest: i64) -> Played {
    // A number that varies while the winner does not, and always explains it, was drawn.
    let varies = |pair: &[Award]| {
        pair[0].scores == pair[1].scores
            && pair[0].winner == pair[1].winner
            && pair[0].numbers != pair[1].numbers
    };
    let is_drawn = awards.windows(2).any(varies) && awards.iter().all(Award::is_explained);
    require(!is_drawn, || {
        format!("The number should be from 0 to 300, but was never above {highest}.")
    })?;
    let wins: BTreeSet<_> = awards.iter().map(|award| award.scores[award.winner]).collect();
    require(wins.len() > TOURNAMENTS, || {
        "The prize should go by a random number from 0 to 300, but always goes to the same place."
            .into()
    })?;
    let message = "No number from 0 to 300 is printed, so the prize cannot be judged. \
                   Add a line such as \"The number is 142.\"";
    Err(Check::warn("", Fault::new(message)).into())
}
