//! Chance for making cases.

use crate::dice::Dice;
use crate::structures::Shuffle;

/// Used when there is no `--seed`, so that a student sees the same cases each time.
pub const USUAL_SEED: u64 = 1450;

/// The items in a random order.
pub fn shuffled<T>(items: impl IntoIterator<Item = T>, dice: &mut Dice) -> Vec<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    Shuffle::FisherYates.run(&mut items, |most| dice.index(most), &mut ());
    items
}
