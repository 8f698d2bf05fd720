//! Chance for making cases.

use crate::dice::Dice;
use crate::structures::Grid;

/// Used when there is no `--seed`, so that a student sees the same cases each time.
pub const USUAL_SEED: u64 = 1450;

/// The items in a random order, by the dungeon's own shuffle.
pub fn shuffled<T: Clone>(items: impl IntoIterator<Item = T>, dice: &mut Dice) -> Vec<T> {
    let items: Vec<T> = items.into_iter().collect();
    let mut row = Grid::new(items.len(), 1);
    for (x, item) in items.into_iter().enumerate() {
        row.place(x, 0, item).expect("each has a cell of its own");
    }
    row.shuffle(|last| dice.index(last));
    row.items().map(|(_, _, item)| item.clone()).collect()
}
