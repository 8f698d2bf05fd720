//! The odds beside played tournaments, and beside the rules.

use super::*;
use crate::tournament::fight::Side;
use crate::tournament::game::Entrant;

const TOURNAMENTS: u64 = 100_000;
/// Standard errors. Chance alone goes further once in about 150,000 comparisons.
const ALLOWED_ERROR: f64 = 4.5;

fn roster(strengths: &[u32]) -> Vec<Entrant> {
    let entrant = |&strength| Entrant {
        name: String::new(),
        species: String::new(),
        kind: 0,
        strengths: strength..=strength,
    };
    strengths.iter().map(entrant).collect()
}

#[test]
fn the_title_chances_are_those_of_100_000_tournaments() {
    for strengths in [&[100, 1, 60, 75, 100, 40][..], &[1, 2, 1], &[30, 31, 55, 95, 70, 50, 85, 62]]
    {
        let roster = roster(strengths);
        let mut titles = vec![0; roster.len()];
        for seed in 0..TOURNAMENTS {
            titles[Tournament::play(&roster, seed).champion] += 1;
        }
        let chances = Tournament::play(&roster, 0).title_chances(0);
        assert!((chances.iter().sum::<f64>() - 1.0).abs() < 1e-12);
        for (chance, titles) in chances.into_iter().zip(titles) {
            let expected = chance * TOURNAMENTS as f64;
            let error = (expected * (1.0 - chance)).sqrt();
            assert!(
                (f64::from(titles) - expected).abs() <= ALLOWED_ERROR * error + 1e-6,
                "{titles} for {expected}, in {strengths:?}"
            );
        }
    }
}

/// The chance now must be the average of the chances after each thing that can come next.
#[test]
fn the_chance_within_a_fight_follows_the_rules_hit_by_hit() {
    let strengths = [1, 7, 46, 100];
    let odds = Odds::new(&strengths);
    for animals in [[0, 0], [0, 1], [1, 2], [3, 2], [0, 3]] {
        for healths in [[100, 100], [0, 0], [100, 3], [17, 64]] {
            let after_attack = |attacker: Side, due| {
                let damages = 0..=strengths[animals[attacker]].cast_signed();
                let chance_after = |damage| {
                    let mut healths = healths;
                    healths[1 - attacker] -= damage;
                    odds.in_fight(animals, healths, due)
                };
                damages.clone().map(chance_after).sum::<f64>() / damages.count() as f64
            };
            let tossed = (after_attack(0, Some(1)) + after_attack(1, Some(0))) / 2.0;
            for (due, expected) in
                [(None, tossed), (Some(0), after_attack(0, None)), (Some(1), after_attack(1, None))]
            {
                assert!(
                    (odds.in_fight(animals, healths, due) - expected).abs() < 1e-12,
                    "{animals:?} at {healths:?}, {due:?}"
                );
            }
        }
    }
}

#[test]
fn at_every_event_they_add_up_to_1_and_only_a_hit_moves_them() {
    for animals in [2, 3, 11, 64] {
        let strengths: Vec<_> = (0..animals).map(|n| 100 - n * 37 % 90).collect();
        let game = Tournament::play(&roster(&strengths), 7);
        let mut before = game.title_chances(0);
        for (index, event) in game.events.iter().enumerate() {
            let now = game.title_chances(index);
            assert!((now.iter().sum::<f64>() - 1.0).abs() < 1e-12);
            let is_hit = matches!(event, Event::Fight { step, .. } if matches!(step.what, FightMove::Hit { .. }));
            assert!(is_hit || now.iter().zip(&before).all(|(a, b)| (a - b).abs() < 1e-12));
            before = now;
        }
        assert_eq!(before[game.champion], 1.0);
    }
}

/// Were the turn to answer misread from the events, these would come out biased.
#[test]
fn the_chances_after_each_hit_are_right_on_average() {
    let roster = roster(&[80, 60]);
    for hits in 1..=4 {
        // By who made that hit: how far the wins are from their chances, and the variance.
        let mut tallies = [(0.0, 0.0); 2];
        for seed in 0..5000 {
            let game = Tournament::play(&roster, seed);
            let Event::Fight { step, .. } = game.events[1 + hits] else { continue };
            let FightMove::Hit { attacker, .. } = step.what else { continue };
            let [chance, _] = game.chances(0, 1 + hits);
            tallies[attacker].0 += f64::from(u8::from(game.champion == 0)) - chance;
            tallies[attacker].1 += chance * (1.0 - chance);
        }
        assert!(
            tallies
                .iter()
                .all(|(miss, variance): &(f64, f64)| miss.abs() < ALLOWED_ERROR * variance.sqrt()),
            "{tallies:?}"
        );
    }
}
