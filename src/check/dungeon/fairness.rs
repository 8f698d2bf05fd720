//! Whether a shuffle sends every cell to every cell equally often.

use super::cases::{MANY_SHUFFLES, Map, SQUARE};
use crate::check::cause::{self, Cause};
use crate::check::finding::Fault;
use crate::text::grouped;

const CELLS: usize = SQUARE.width * SQUARE.height;
/// A standard normal variable is above this once in 100,000 times.
const RARE: f64 = 4.265;

/// Where what was in each cell has gone. No two cells of a grid may be alike.
fn destinations((before, after): &(&Map, &Map)) -> Vec<usize> {
    let at = |map: &Map, cell: usize| map.get(cell % map.width(), cell / map.width()).copied();
    let after: Vec<_> = (0..CELLS).map(|cell| at(after, cell)).collect();
    let destination = |from| after.iter().position(|&cell| cell == at(before, from));
    (0..CELLS).filter_map(destination).collect()
}

/// What makes these shuffles no shuffles at all, if anything does.
pub fn pattern(shuffles: &[(&Map, &Map)]) -> Option<&'static str> {
    let all: Vec<_> = shuffles.iter().map(destinations).collect();
    let is_shift = |to: &Vec<usize>| {
        let shifted = |from: usize| {
            (from + to[0]) % SQUARE.width
                + (from / SQUARE.width + to[0] / SQUARE.width) % SQUARE.height * SQUARE.width
        };
        to.iter().enumerate().all(|(from, &to)| to == shifted(from))
    };
    let first = all.first()?;
    if all.iter().all(is_shift) {
        return Some("A shuffle only shifts the grid: every monster keeps its neighbours.");
    }
    all.iter().all(|to| to == first).then_some("Every shuffle moves the cells in the same way.")
}

/// Takes the grid before and after each shuffle. All must hold the same monsters.
pub fn unfairness(shuffles: &[(&Map, &Map)]) -> Option<(Fault, Cause)> {
    // How often what was in one cell went to another, at `from * CELLS + to`.
    let mut counts = [0; CELLS * CELLS];
    for (from, to) in shuffles.iter().flat_map(|pair| destinations(pair).into_iter().enumerate()) {
        counts[from * CELLS + to] += 1;
    }
    let named = |cell: usize| format!("({}, {})", cell % SQUARE.width, cell / SQUARE.width);
    let runs = format!("In {} shuffles of a {SQUARE} dungeon,", grouped(MANY_SHUFFLES));

    let stays = |&cell: &usize| counts[cell * CELLS + cell] == shuffles.len();
    let untouched: Vec<_> = (0..CELLS).filter(stays).map(named).collect();
    if !untouched.is_empty() {
        let message = format!("{runs} these cells never changed: {}.", untouched.join(", "));
        return Some((Fault::new(message), cause::SHUFFLE_MISSES_CELLS));
    }

    let fair_share = shuffles.len() as f64 / CELLS as f64;
    let excess = |index: usize| (counts[index] as f64 - fair_share).powi(2);
    let pearson: f64 = (0..counts.len()).map(excess).sum::<f64>() / fair_share;
    // One shuffle's moves exclude each other. With this factor the sum is chi-squared.
    let others = (CELLS - 1) as f64;
    if pearson * others / CELLS as f64 <= chi_squared_limit(others * others) {
        return None;
    }
    let worst = (0..counts.len()).max_by(|&a, &b| excess(a).total_cmp(&excess(b)))?;
    let (from, to, times) = (named(worst / CELLS), named(worst % CELLS), grouped(counts[worst]));
    let fair = format!("about {fair_share:.0}");
    let message = format!(
        "{runs} what was at {from} ended at {to} {times} times. A fair shuffle gives {fair}."
    );
    Some((Fault::new(message).comparing(fair, counts[worst]), cause::SHUFFLE_BIASED))
}

/// By Wilson and Hilferty's approximation, in which the cube root is normal.
fn chi_squared_limit(degrees_of_freedom: f64) -> f64 {
    let variance = 2.0 / (9.0 * degrees_of_freedom);
    degrees_of_freedom * (1.0 - variance + RARE * variance.sqrt()).powi(3)
}

#[cfg(test)]
mod tests {
    use rayon::prelude::*;

    use super::*;
    use crate::check::dungeon::cases;
    use crate::dice::Dice;

    /// In how many of these checks the shuffle is warned of.
    fn warnings(checks: u64, shuffle: fn(&mut Map, &mut Dice)) -> usize {
        let start = cases::all(0).pop().unwrap().placed();
        let is_warned_of = |&seed: &u64| {
            let mut dice = Dice::new(seed);
            let mut maps = vec![start.clone()];
            for last in 0..MANY_SHUFFLES {
                maps.push(maps[last].clone());
                shuffle(&mut maps[last + 1], &mut dice);
            }
            unfairness(&maps.iter().zip(&maps[1..]).collect::<Vec<_>>()).is_some()
        };
        (0..checks).into_par_iter().filter(is_warned_of).count()
    }

    #[test]
    fn a_fair_shuffle_is_warned_of_in_under_one_check_of_a_thousand() {
        assert!(warnings(2000, |map, dice| map.shuffle(|last| dice.index(last))) < 2);
    }

    #[test]
    fn a_swap_with_any_cell_and_a_roll_that_is_one_short_always_are() {
        let naive = |map: &mut Map, dice: &mut Dice| {
            for cell in 0..16 {
                map.swap(cell, dice.index(15));
            }
        };
        assert_eq!(warnings(100, naive), 100);
        assert_eq!(warnings(20, |map, dice| map.shuffle(|last| dice.index(last - 1))), 20);
    }
}
