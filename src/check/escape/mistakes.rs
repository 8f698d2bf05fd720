//! Known mistakes, each a small variation of the rules.

use super::cases::LAST_SEAT;
use super::judge::{Aspect, Trial};
use crate::check::cause::{self, Cause};
use crate::check::finding::{Fault, FaultReplay};
use crate::escape::{EscapeReplay, Focus, Player};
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
    (cause::UNSIGNED_SHIFT, Scoring { shift_right: |h, bits| (h as u32 >> bits).into(), ..RIGHT }),
    (cause::UNSIGNED_SHIFT, Scoring { fit: |h| (h as u32).into(), ..RIGHT }),
    (cause::MOD_100, Scoring { reduce: |h| h.abs() % 100, ..RIGHT }),
    (cause::NO_ABS, Scoring { reduce: |h| h % SCORES, ..RIGHT }),
    (cause::NO_ABS, Scoring { reduce: |h| h.rem_euclid(SCORES), ..RIGHT }),
    (cause::NO_ABS, Scoring { reduce: |h| i128::from(h as u32) % SCORES, ..RIGHT }),
    (cause::NAME_ONLY, Scoring { key: |player| player.name.clone(), ..RIGHT }),
    (cause::SEAT_FOR_RANKING, Scoring { key: |p| format!("{}{}", p.name, p.seat), ..RIGHT }),
    (cause::NO_OVERFLOW, LONG),
    (cause::NO_OVERFLOW, Scoring { reduce: |h| i128::from(h as i32).abs() % SCORES, ..LONG }),
    // Python's integers have no limit, but a key of eight characters stays within 128 bits.
    (cause::NO_OVERFLOW, Scoring { fit: |h| h, ..RIGHT }),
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

    fn explains(self, scores: &[(Player, i64)]) -> bool {
        scores.iter().all(|(player, score)| self.values(player).pop() == Some((*score).into()))
    }
}

/// The mistake that gives what the program printed in every one of these runs.
///
/// A run in which the facts could not be read speaks neither for a cause nor against it.
pub fn cause(aspect: Aspect, trials: &[Trial]) -> Option<Cause> {
    let always = |fits: fn(&Trial) -> bool| trials.iter().all(fits);
    match aspect {
        Aspect::Seats if always(is_in_seat_order) => None,
        Aspect::Results if trials.iter().any(|trial| trial.facts.lacks_results) => None,
        Aspect::Leader if trials.iter().any(|trial| trial.facts.leaderless.is_some()) => None,
        Aspect::Seats if always(|trial| skips(trial, 0)) => Some(cause::SKIPS_FIRST_SEAT),
        Aspect::Seats if always(|trial| skips(trial, LAST_SEAT)) => Some(cause::SKIPS_LAST_SEAT),
        Aspect::Seats if always(is_in_file_order) => Some(cause::FILE_ORDER),
        Aspect::Leader if always(newest_leads) => Some(cause::LEADER_IS_NEWEST),
        Aspect::Results if always(has_lowest_first) => Some(cause::LOWEST_FIRST),
        _ => None,
    }
}

/// The mistake that gives all these scores. The fault is pointed at the step where this player's
/// hash first goes wrong, if that is before it is reduced to a score.
pub fn explain_scores(
    fault: &mut Fault,
    player: &Player,
    scores: &[(Player, i64)],
) -> Option<Cause> {
    let (cause, mistaken) = SCORINGS.into_iter().find(|(_, scoring)| scoring.explains(scores))?;
    let [mut right, mut got] = [RIGHT, mistaken].map(|scoring| scoring.values(player));
    right.pop();
    got.pop();
    // A hash that is kept unsigned has the right bits until the first `>>` of a negative one.
    let is_same = |(&right, &got): (&i128, &i128)| got == right || got == i128::from(right as u32);
    if let Some(wrong) = right.iter().zip(&got).position(|pair| !is_same(pair))
        && let Some(FaultReplay::Escape(EscapeReplay { focus: Focus::Scored { step, .. }, .. })) =
            &mut fault.replay
    {
        *step = Some(wrong);
        fault.at_step = Some((format!("h = {}", right[wrong]), format!("h = {}", got[wrong])));
    }
    Some(cause)
}

fn is_in_seat_order(trial: &Trial) -> bool {
    trial.orders().iter().all(|printed| *printed == trial.case.seat_order())
}

fn skips(trial: &Trial, seat: usize) -> bool {
    let mut order = trial.case.seat_order();
    order.retain(|&player| trial.case.players[player].seat != seat);
    trial.orders().iter().all(|printed| *printed == order)
}

fn is_in_file_order(trial: &Trial) -> bool {
    trial.orders().into_iter().all(|printed| printed.into_iter().eq(0..trial.case.players.len()))
}

fn newest_leads(Trial { facts, .. }: &Trial) -> bool {
    let both = facts.turns.as_ref().zip(facts.leaders.as_ref());
    both.is_none_or(|(turns, leaders)| turns.iter().map(|row| &row.player).eq(leaders))
}

fn has_lowest_first(Trial { facts, .. }: &Trial) -> bool {
    let Some(results) = &facts.results else { return true };
    let is_whole = facts.turns.as_ref().is_none_or(|turns| turns.len() == results.len());
    is_whole && results.is_sorted_by_key(|row| row.score)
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
