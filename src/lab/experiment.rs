//! What is to be run, and on which numbers. The tab and the handout both start from this.

use anyhow::{Result, bail};

use super::catalogue::Algorithm;
use super::patterns::Pattern;
use super::runs::{self, Run};
use crate::dice::Dice;
use crate::lessons::{Sample, Topic};
use crate::text::{count, grouped};

pub const MOST_NUMBERS: usize = 1000;

#[derive(Clone)]
pub struct Experiment {
    pub topic: Topic,
    /// The user's own numbers. Without them, some are made to the pattern.
    pub given: Option<Given>,
    pub pattern: Pattern,
    /// Each topic has a default.
    pub count: Option<usize>,
    /// What a search looks for. By default, one of the numbers.
    pub target: Option<i64>,
    pub seed: u64,
}

#[derive(Clone)]
pub struct Given {
    /// From one to [`MOST_NUMBERS`] of them.
    pub numbers: Vec<i64>,
    /// Where they are from, such as a file's name.
    pub about: String,
}

impl Experiment {
    pub fn new(topic: Topic, seed: u64) -> Self {
        Self { topic, given: None, pattern: Pattern::Random, count: None, target: None, seed }
    }

    /// The sample must have a number.
    pub fn on_sample(sample: Sample, seed: u64) -> Self {
        let Sample { topic, mut numbers, about, target } = sample;
        let mut about = about.to_owned();
        if numbers.len() > MOST_NUMBERS {
            numbers.truncate(MOST_NUMBERS);
            about = format!("the first {} of {about}", grouped(MOST_NUMBERS));
        }
        Self { given: Some(Given { numbers, about }), target, ..Self::new(topic, seed) }
    }

    pub fn count(&self) -> usize {
        let usual = match self.topic {
            Topic::Sort => 8,
            Topic::Search => 12,
            Topic::Queue => 7,
            Topic::Shuffle => 4,
        };
        self.given.as_ref().map_or(self.count.unwrap_or(usual), |given| given.numbers.len())
    }

    /// Whether the pattern makes a difference. A search needs order, and a shuffle sees no values.
    pub fn has_patterns(&self) -> bool {
        matches!(self.topic, Topic::Sort | Topic::Queue)
    }

    /// The numbers that these algorithms all get. For a binary search they are put in order.
    pub fn numbers(&self, algorithms: &[Algorithm]) -> Vec<i64> {
        let mut numbers = match (&self.given, self.topic) {
            (Some(given), _) => given.numbers.clone(),
            (None, Topic::Shuffle) => (1..).take(self.count()).collect(),
            (None, _) => {
                self.pattern.numbers(self.count(), &mut Dice::stream(self.seed, b"labinput"))
            }
        };
        if algorithms.contains(&Algorithm::Binary)
            || self.topic == Topic::Search && self.given.is_none()
        {
            numbers.sort_unstable();
        }
        numbers
    }

    /// Three quarters of the way along, where the two searches differ and neither is at its worst.
    pub fn target(&self) -> i64 {
        self.target.unwrap_or_else(|| {
            let sorted = self.numbers(&[Algorithm::Binary]);
            sorted[sorted.len() * 3 / 4]
        })
    }

    /// Refuses given numbers that a binary search could not use as they are.
    pub fn require_order(&self, algorithms: &[Algorithm]) -> Result<()> {
        let Some(Given { numbers, .. }) = &self.given else { return Ok(()) };
        let fall = numbers.windows(2).position(|pair| pair[0] > pair[1]);
        if let Some(slot) = fall.filter(|_| algorithms.contains(&Algorithm::Binary)) {
            bail!(
                "a binary search needs sorted numbers, lowest first, but {} comes before {} (sort \
                 them, or use --with linear)",
                numbers[slot],
                numbers[slot + 1]
            );
        }
        Ok(())
    }

    /// Such as `8 numbers (random)`, or `5 numbers (scores.csv)`.
    pub fn describe(&self, algorithms: &[Algorithm]) -> String {
        let numbers = count(self.count(), "number");
        match &self.given {
            Some(given) if self.require_order(algorithms).is_err() => {
                format!("{numbers} ({}, put in order for the search)", given.about)
            }
            Some(given) => format!("{numbers} ({})", given.about),
            None if self.has_patterns() => format!("{numbers} ({})", self.pattern.name()),
            None => numbers,
        }
    }

    /// A run for each algorithm. Some need more [work](Run::work) before they are ready.
    pub fn start(&self, algorithms: &[Algorithm]) -> Vec<Box<dyn Run>> {
        let numbers = self.numbers(algorithms);
        let target = self.target();
        let start = |&algorithm| runs::start(algorithm, &numbers, target, self.seed);
        algorithms.iter().map(start).collect()
    }
}
