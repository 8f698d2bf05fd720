//! Whether a shuffle sends every cell to every cell equally often.

use super::cases::Map;

/// A standard normal variable is above this once in 100,000 times.
const RARE: f64 = 4.265;

/// How often what was in one cell went to another.
pub struct Tally {
    cells: usize,
    shuffles: usize,
    /// `from * cells + to`.
    counts: Vec<usize>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Unfairness {
    /// These cells never changed.
    Untouched(Vec<usize>),
    /// The move that is furthest from its fair share.
    Biased { from: usize, to: usize, times: usize },
}

impl Tally {
    pub fn new(cells: usize) -> Self {
        Self { cells, shuffles: 0, counts: vec![0; cells * cells] }
    }

    /// Both must hold the same monsters, and no two cells of one may be alike.
    pub fn add(&mut self, before: &Map, after: &Map) {
        let at = |map: &Map, cell: usize| map.get(cell % map.width(), cell / map.width()).copied();
        let after: Vec<_> = (0..self.cells).map(|cell| at(after, cell)).collect();
        for from in 0..self.cells {
            let moved = at(before, from);
            if let Some(to) = after.iter().position(|&cell| cell == moved) {
                self.counts[from * self.cells + to] += 1;
            }
        }
        self.shuffles += 1;
    }

    pub fn fair_share(&self) -> f64 {
        self.shuffles as f64 / self.cells as f64
    }

    pub fn unfairness(&self) -> Option<Unfairness> {
        let stays = |&cell: &usize| self.counts[cell * self.cells + cell] == self.shuffles;
        let untouched: Vec<_> = (0..self.cells).filter(stays).collect();
        if !untouched.is_empty() {
            return Some(Unfairness::Untouched(untouched));
        }
        let excess = |index: usize| (self.counts[index] as f64 - self.fair_share()).powi(2);
        let pearson: f64 = (0..self.counts.len()).map(excess).sum::<f64>() / self.fair_share();
        // One shuffle's moves exclude each other. With this factor the sum is chi-squared.
        let others = (self.cells - 1) as f64;
        if pearson * others / self.cells as f64 <= chi_squared_limit(others * others) {
            return None;
        }
        let worst = (0..self.counts.len()).max_by(|&a, &b| excess(a).total_cmp(&excess(b)))?;
        let (from, to) = (worst / self.cells, worst % self.cells);
        Some(Unfairness::Biased { from, to, times: self.counts[worst] })
    }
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
    use crate::check::dungeon::cases::{self, MANY_SHUFFLES};
    use crate::dice::Dice;

    /// In how many of these checks the shuffle is warned of.
    fn warnings(checks: u64, shuffle: fn(&mut Map, &mut Dice)) -> usize {
        let start = cases::all(0).pop().unwrap().placed();
        let is_warned_of = |&seed: &u64| {
            let mut dice = Dice::new(seed);
            let mut tally = Tally::new(start.width() * start.height());
            let mut map = start.clone();
            for _ in 0..MANY_SHUFFLES {
                let before = map.clone();
                shuffle(&mut map, &mut dice);
                tally.add(&before, &map);
            }
            tally.unfairness().is_some()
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
