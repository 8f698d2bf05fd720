//! The Fisher–Yates shuffle, and the two slips that are most often taken for it.

use super::Observer;
use crate::dice::Dice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shuffle {
    /// From the end, each cell swaps with itself or an earlier one. Every order is equally likely.
    FisherYates,
    /// From the start, each cell swaps with any cell. Some orders are more likely than others.
    Naive,
    /// From the end, each cell swaps with an earlier one. Nothing ever stays where it was.
    Sattolo,
}

/// `cell` swapped with `picked`, which was rolled from 0 to `most`. The two may be the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SwapStep {
    pub cell: usize,
    pub picked: usize,
    pub most: usize,
}

impl Shuffle {
    /// `pick(most)` must give a number from 0 to `most`.
    pub fn run<T>(
        self,
        list: &mut [T],
        mut pick: impl FnMut(usize) -> usize,
        observer: &mut impl Observer<SwapStep>,
    ) {
        let length = list.len();
        let mut swap = |cell: usize, most: usize| {
            let picked = pick(most);
            assert!(picked <= most, "pick({most}) gave {picked}");
            list.swap(cell, picked);
            observer.report(SwapStep { cell, picked, most });
        };
        match self {
            Self::FisherYates => (1..length).rev().for_each(|cell| swap(cell, cell)),
            Self::Naive => (0..length).for_each(|cell| swap(cell, length - 1)),
            Self::Sattolo => (1..length).rev().for_each(|cell| swap(cell, cell - 1)),
        }
    }
}

/// The items in a random order.
pub(crate) fn shuffled<T>(items: impl IntoIterator<Item = T>, dice: &mut Dice) -> Vec<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    Shuffle::FisherYates.run(&mut items, |most| dice.index(most), &mut ());
    items
}
