//! Known mistakes, each a small variation of the rules.

use super::cases::LAST_SEAT;
use super::judge::{Aspect, Trial};
use crate::check::cause::Cause;
use crate::escape::Player;
use crate::structures::hash::{self, HashStep, MODULUS, Mix};

/// A way of scoring.
#[derive(Clone, Copy)]
struct Scoring {
    key: fn(&Player) -> String,
    /// Fits a sum into the program's kind of integer.
    fit: fn(i128) -> i128,
    shift_right: fn(i128, u32) -> i128,
    reduce: fn(i128) -> i128,
}

const SCORES: i128 = MODULUS as i128;
const RIGHT: Scoring = Scoring {
    key: Player::hashed_text,
    fit: |h| (h as i32).into(),
    shift_right: |h, bits| h >> bits,
    reduce: |h| h.abs() % SCORES,
};
const LONG: Scoring = Scoring { fit: |h| (h as i64).into(), ..RIGHT };

/// A cause can take several forms, as Java and Python differ.
const SCORINGS: [(Cause, Scoring); 11] = [
    (Cause::UnsignedShift, Scoring { shift_right: |h, bits| (h as u32 >> bits).into(), ..RIGHT }),
    (Cause::UnsignedShift, Scoring { fit: |h| (h as u32).into(), ..RIGHT }),
    (Cause::Mod100, Scoring { reduce: |h| h.abs() % 100, ..RIGHT }),
    (Cause::NoAbs, Scoring { reduce: |h| h % SCORES, ..RIGHT }),
    (Cause::NoAbs, Scoring { reduce: |h| h.rem_euclid(SCORES), ..RIGHT }),
    (Cause::NoAbs, Scoring { reduce: |h| i128::from(h as u32) % SCORES, ..RIGHT }),
    (Cause::NameOnly, Scoring { key: |player| player.name.clone(), ..RIGHT }),
    (Cause::SeatForRanking, Scoring { key: |p| format!("{}{}", p.name, p.seat), ..RIGHT }),
    (Cause::NoOverflow, LONG),
    (Cause::NoOverflow, Scoring { reduce: |h| i128::from(h as i32).abs() % SCORES, ..LONG }),
    // Python's integers have no limit, but a key of eight characters stays within 128 bits.
    (Cause::NoOverflow, Scoring { fit: |h| h, ..RIGHT }),
];

impl Scoring {
    /// The hash after each step of the real one, and last the score.
    fn values(self, player: &Player) -> Vec<i128> {
        let mut steps = Vec::new();
        hash::score(&(self.key)(player), &mut steps);
        let mut h = 0_i128;
        let redo = |step| {
            let HashStep::Mixed { mix, .. } = step else { return (self.reduce)(h) };
            h = (self.fit)(match mix {
                Mix::Add(unit) => h.wrapping_add(unit.into()),
                Mix::AddShifted(bits) => h.wrapping_add(h << bits),
                Mix::XorShifted(bits) => h ^ (self.shift_right)(h, bits),
            });
            h
        };
        steps.into_iter().map(redo).collect()
    }

    fn explains(self, trials: &[Trial]) -> bool {
        trials.iter().all(|trial| {
            trial.scores().into_iter().flatten().all(|row| {
                self.values(&trial.case.players[row.player]).pop() == Some(row.score.into())
            })
        })
    }
}

/// The mistake that gives what the program printed in every one of these runs.
pub fn cause(aspect: Aspect, trials: &[Trial]) -> Option<Cause> {
    let candidates: &[Cause] = match aspect {
        Aspect::Scores => return scoring(trials).map(|(cause, _)| cause),
        Aspect::Seats => &[Cause::SkipsFirstSeat, Cause::SkipsLastSeat, Cause::FileOrder],
        Aspect::Leader => &[Cause::LeaderIsNewest],
        Aspect::Results => &[Cause::LowestFirst],
        Aspect::Running | Aspect::Ties => &[],
    };
    candidates.iter().copied().find(|&cause| trials.iter().all(|trial| fits(cause, trial)))
}

pub struct WrongStep {
    pub step: usize,
    /// After it: the right one, and the program's.
    pub hashes: [i128; 2],
}

/// Where the hash first goes wrong for this player, if that is before it is reduced to a score.
pub fn first_wrong_step(player: &Player, trials: &[Trial]) -> Option<WrongStep> {
    let (_, mistaken) = scoring(trials)?;
    let [mut right, mut got] = [RIGHT, mistaken].map(|scoring| scoring.values(player));
    right.pop();
    got.pop();
    // A hash that is kept unsigned has the right bits until the first `>>` of a negative one.
    let is_same = |(&right, &got): (&i128, &i128)| got == right || got == i128::from(right as u32);
    let step = right.iter().zip(&got).position(|pair| !is_same(pair))?;
    Some(WrongStep { step, hashes: [right[step], got[step]] })
}

fn scoring(trials: &[Trial]) -> Option<(Cause, Scoring)> {
    SCORINGS.into_iter().find(|(_, scoring)| scoring.explains(trials))
}

/// A run in which the facts could not be read speaks neither for a cause nor against it.
fn fits(cause: Cause, trial: &Trial) -> bool {
    let Trial { case, facts, .. } = trial;
    let without_seat = |seat: usize| {
        let mut order = case.seat_order();
        order.retain(|&player| case.players[player].seat != seat);
        order
    };
    let goes_in = |order: Vec<usize>| trial.orders().iter().all(|printed| *printed == order);
    match cause {
        Cause::SkipsFirstSeat => goes_in(without_seat(0)),
        Cause::SkipsLastSeat => goes_in(without_seat(LAST_SEAT)),
        Cause::FileOrder => goes_in((0..case.players.len()).collect()),
        Cause::LeaderIsNewest => match (&facts.turns, &facts.leaders) {
            (Some(turns), Some(leaders)) => turns.iter().map(|row| &row.player).eq(leaders),
            _ => true,
        },
        Cause::LowestFirst => facts.results.as_ref().is_none_or(|results| {
            let is_whole = facts.turns.as_ref().is_none_or(|turns| turns.len() == results.len());
            is_whole && results.is_sorted_by_key(|row| row.score)
        }),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::escape::cases;

    #[test]
    fn the_ordinary_cases_tell_every_scoring_from_every_other() {
        for seed in 0..50 {
            let cases = cases::all(seed);
            let players: Vec<_> = cases[..3].iter().flat_map(|case| &case.players).collect();
            let scores = |scoring: Scoring| -> Vec<i128> {
                players.iter().map(|player| scoring.values(player).pop().unwrap()).collect()
            };
            let right: Vec<i128> = players.iter().map(|p| cases::right_score(p).into()).collect();
            assert_eq!(scores(RIGHT), right);

            let mut all = vec![right];
            for (cause, scoring) in SCORINGS {
                assert!(!all.contains(&scores(scoring)), "{cause:?}, seed {seed}");
                all.push(scores(scoring));
            }
        }
    }
}
