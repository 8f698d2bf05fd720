//! How the counts grow with n. Every point is counted in a real run.

use super::catalogue::Algorithm;
use super::experiment::{Experiment, MOST_NUMBERS};
use super::runs::{Run, SLICE};
use crate::lessons::Topic;
use crate::lessons::search::Search;
use crate::text::grouped;

const HALF: usize = MOST_NUMBERS / 2;
const SIZES: [usize; 16] =
    [2, 5, 10, 20, 35, 50, 100, 200, 300, 400, HALF, 600, 700, 800, 900, MOST_NUMBERS];

pub struct Curve {
    pub algorithm: Algorithm,
    /// Each n that has been measured so far, and its comparisons.
    pub points: Vec<(usize, f64)>,
}

impl Curve {
    fn at(&self, size: usize) -> f64 {
        self.points.iter().find(|point| point.0 == size).map_or(0.0, |point| point.1)
    }

    /// What twice as many numbers multiply the count by.
    fn doubling(&self) -> f64 {
        self.at(MOST_NUMBERS) / self.at(HALF)
    }
}

/// A formula that is drawn for scale.
pub struct Reference {
    pub name: &'static str,
    pub of: fn(f64) -> f64,
}

pub struct Growth {
    pub experiment: Experiment,
    pub curves: Vec<Curve>,
    under_way: Option<Box<dyn Run>>,
}

impl Growth {
    pub fn new(experiment: &Experiment, algorithms: &[Algorithm]) -> Self {
        Self {
            experiment: Experiment { given: None, target: None, ..experiment.clone() },
            curves: algorithms
                .iter()
                .map(|&algorithm| Curve { algorithm, points: Vec::new() })
                .collect(),
            under_way: None,
        }
    }

    /// How many points there are. They come by size, and within a size by algorithm.
    fn measured(&self) -> usize {
        self.curves.iter().map(|curve| curve.points.len()).sum()
    }

    pub fn is_done(&self) -> bool {
        self.measured() == SIZES.len() * self.curves.len()
    }

    /// Measures for about one slice.
    pub fn work(&mut self) {
        let mut spent = 0;
        while spent < SLICE && !self.is_done() {
            let size = SIZES[self.measured() / self.curves.len()];
            let curve = self.measured() % self.curves.len();
            let Some((comparisons, operations)) = self.measure(self.curves[curve].algorithm, size)
            else {
                return;
            };
            self.curves[curve].points.push((size, comparisons));
            spent += operations;
        }
    }

    /// The comparisons, and the operations that it took to count them. `None` needs another slice.
    fn measure(&mut self, algorithm: Algorithm, size: usize) -> Option<(f64, usize)> {
        self.experiment.count = Some(size);
        if self.experiment.topic == Topic::Search {
            let comparisons = search_for_each(algorithm, size);
            return Some((comparisons as f64 / size as f64, comparisons));
        }
        let run =
            self.under_way.get_or_insert_with(|| self.experiment.start(&[algorithm]).remove(0));
        run.work();
        let run = self.under_way.take_if(|run| run.is_ready())?;
        Some((run.comparisons() as f64, run.operations()))
    }

    /// Beside n², a search's curves would both lie flat.
    pub fn references(&self) -> [Reference; 2] {
        match self.experiment.topic {
            Topic::Search => {
                [Reference { name: "n", of: |n| n }, Reference { name: "log n", of: f64::log2 }]
            }
            _ => [
                Reference { name: "n²", of: |n| n * n },
                Reference { name: "n log n", of: |n| n * n.log2() },
            ],
        }
    }

    /// From the fewest comparisons to the most, at the largest n that all have reached.
    pub fn ranking(&self) -> Vec<&Curve> {
        let reached = self.curves.iter().map(|curve| curve.points.len()).min().unwrap_or(0);
        let latest = |curve: &Curve| curve.points[..reached].last().map_or(0.0, |point| point.1);
        let mut ranking: Vec<_> = self.curves.iter().collect();
        ranking.sort_by(|a, b| latest(a).total_cmp(&latest(b)));
        ranking
    }

    pub fn finding(&self) -> String {
        if !self.is_done() {
            return format!(
                "Counting, with n = {}…",
                grouped(SIZES[self.measured() / self.curves.len()])
            );
        }
        let ranking = self.ranking();
        let (best, worst) = (ranking[0], ranking[ranking.len() - 1]);
        let (best_name, worst_name) = (best.algorithm.name(), worst.algorithm.name());
        let times = match worst.at(MOST_NUMBERS) / best.at(MOST_NUMBERS) {
            times @ ..10.0 => format!("{times:.1}"),
            times => grouped(times.round() as usize),
        };
        format!(
            "At n = {}, {worst_name} makes {times} times as many comparisons as {best_name}. \
             Doubling n multiplies {worst_name}'s work by {:.1}, and {best_name}'s by {:.1}.",
            grouped(MOST_NUMBERS),
            worst.doubling(),
            best.doubling()
        )
    }
}

/// The comparisons that it takes to find every one of `size` different numbers.
fn search_for_each(algorithm: Algorithm, size: usize) -> usize {
    let search = if algorithm == Algorithm::Binary { Search::Binary } else { Search::Linear };
    let numbers: Vec<i64> = (0..).take(size).collect();
    let mut steps = Vec::new();
    let mut comparisons = 0;
    for &target in &numbers {
        steps.clear();
        search.run(&numbers, target, &mut steps);
        // In a search that finds its number, every step is a comparison.
        comparisons += steps.len();
    }
    comparisons
}
