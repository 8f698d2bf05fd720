//! Makes a failing input smaller, so that the student can follow it by hand.

use std::time::{Duration, Instant};

use anyhow::Result;

/// Each try is a run of the program, so one failure gets no more than these.
const MOST_TRIES: usize = 40;
const LONGEST: Duration = Duration::from_secs(10);
/// From so many items on, several are left out at once.
const LONG: usize = 32;

/// Leaves items out for as long as what is left `fails`, but keeps at least one.
///
/// Two binary searches cut off the end and the start, and then each item is tried by itself.
/// If the tries last, no one item of the result can go.
pub fn shrink<T: Clone>(items: &[T], fails: impl FnMut(&[T]) -> Result<bool>) -> Result<Vec<T>> {
    shrink_within(MOST_TRIES, items, fails)
}

pub fn shrink_within<T: Clone>(
    most_tries: usize,
    items: &[T],
    mut fails: impl FnMut(&[T]) -> Result<bool>,
) -> Result<Vec<T>> {
    let began = Instant::now();
    let mut tries = 0;
    let mut fails = |items: &[T]| {
        tries += 1;
        Ok(tries <= most_tries && began.elapsed() < LONGEST && fails(items)?)
    };
    let length = shortest(items.len(), |length| fails(&items[..length]))?;
    let items = &items[..length];
    let length = shortest(items.len(), |length| fails(&items[items.len() - length..]))?;
    let mut items = items[items.len() - length..].to_vec();

    // Of two, the searches have tried both. Neighbours may only be able to go together.
    let mut has_shrunk = items.len() > 2;
    while std::mem::take(&mut has_shrunk) {
        // Of many, most can go in large parts.
        let parts = [64, 16, 4].into_iter().filter(|&run| items.len() >= LONG.max(2 * run));
        for run in parts.chain([1, 2]).collect::<Vec<_>>() {
            let mut at = 0;
            while at + run <= items.len() && run < items.len() {
                let without = [&items[..at], &items[at + run..]].concat();
                if fails(&without)? {
                    items = without;
                    has_shrunk = true;
                } else {
                    at += if run > 2 { run } else { 1 };
                }
            }
        }
    }
    Ok(items)
}

/// The least length from 1 on that fails, given that `whole` does.
fn shortest(whole: usize, mut fails: impl FnMut(usize) -> Result<bool>) -> Result<usize> {
    let mut low = 1;
    let mut high = whole;
    while low < high {
        let middle = low.midpoint(high);
        if fails(middle)? {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    Ok(high)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Dice;

    #[test]
    fn finds_the_two_items_that_fail_together() {
        for seed in 0..200 {
            let mut dice = Dice::new(seed);
            let items: Vec<_> = (0..12).collect();
            let mut culprits = vec![dice.index(11), dice.index(11)];
            culprits.sort();
            culprits.dedup();
            let fails = |left: &[usize]| Ok(culprits.iter().all(|item| left.contains(item)));
            assert_eq!(shrink(&items, fails).unwrap(), culprits);
        }
    }

    #[test]
    fn stops_at_its_budget_with_something_that_still_fails() {
        let mut tries = 0;
        let items: Vec<_> = (0..500).collect();
        let left = shrink(&items, |left| {
            tries += 1;
            Ok(left.len() > 300)
        });
        assert_eq!((left.unwrap().len(), tries), (301, MOST_TRIES));
    }
}
