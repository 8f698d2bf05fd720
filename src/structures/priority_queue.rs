//! A priority queue in a fixed array that is selection-sorted after every offer.

use super::selection_sort::selection_sort;
use super::{Observer, SortStep};

/// A bounded priority queue, kept lowest priority first.
///
/// Selection sort is not stable, so items of equal priority can change places at any offer.
///
/// ```
/// use algocade::structures::PriorityQueue;
///
/// let mut results = PriorityQueue::new(30);
/// results.offer(50, "Ann").unwrap();
/// results.offer(50, "Bob").unwrap();
/// assert_eq!(results.peek(), Some((&50, &"Bob")));
///
/// // Cy swaps with Ann, which carries her past Bob.
/// results.offer(10, "Cy").unwrap();
/// assert_eq!(results.peek(), Some((&50, &"Ann")));
/// ```
#[derive(Clone, Debug)]
pub struct PriorityQueue<P, T> {
    slots: Vec<(P, T)>,
    capacity: usize,
}

impl<P: Ord, T> PriorityQueue<P, T> {
    /// An empty queue with this many slots.
    pub fn new(capacity: usize) -> Self {
        Self { slots: Vec::new(), capacity }
    }

    /// Appends an item and sorts the whole array, in O(n²).
    ///
    /// # Errors
    ///
    /// A full queue hands the item back.
    ///
    /// ```
    /// let mut queue = algocade::structures::PriorityQueue::new(1);
    /// assert_eq!(queue.offer(60, "Geri"), Ok(()));
    /// assert_eq!(queue.offer(19, "Inga"), Err("Inga"));
    /// ```
    pub fn offer(&mut self, priority: P, item: T) -> Result<(), T> {
        self.offer_observed(priority, item, &mut ())
    }

    /// The item in the last used slot, which has the highest priority.
    ///
    /// ```
    /// let mut queue = algocade::structures::PriorityQueue::new(2);
    /// assert_eq!(queue.peek(), None);
    /// queue.offer(60, "Geri").unwrap();
    /// assert_eq!(queue.peek(), Some((&60, &"Geri")));
    /// ```
    pub fn peek(&self) -> Option<(&P, &T)> {
        let (priority, item) = self.slots.last()?;
        Some((priority, item))
    }

    /// Takes out the item that [`peek`](Self::peek) shows.
    ///
    /// ```
    /// let mut queue = algocade::structures::PriorityQueue::new(2);
    /// queue.offer(60, "Geri").unwrap();
    /// assert_eq!(queue.remove(), Some((60, "Geri")));
    /// assert_eq!(queue.remove(), None);
    /// ```
    pub fn remove(&mut self) -> Option<(P, T)> {
        self.slots.pop()
    }

    /// The used slots, lowest priority first.
    pub(crate) fn slots(&self) -> &[(P, T)] {
        &self.slots
    }

    pub(crate) fn capacity(&self) -> usize {
        self.capacity
    }

    pub(crate) fn offer_observed(
        &mut self,
        priority: P,
        item: T,
        observer: &mut impl Observer<SortStep>,
    ) -> Result<(), T> {
        if self.slots.len() == self.capacity {
            return Err(item);
        }
        self.slots.push((priority, item));

        selection_sort(&mut self.slots, |a, b| a.0 < b.0, observer);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Dice;

    #[test]
    fn priorities_agree_with_a_standard_sort() {
        for seed in 0..100 {
            let mut dice = Dice::new(seed);
            let mut queue = PriorityQueue::new(12);
            let mut model: Vec<u32> = Vec::new();
            for _ in 0..80 {
                if dice.roll(0..=2) == 0 {
                    assert_eq!(queue.remove().map(|(priority, ())| priority), model.pop());
                } else {
                    let priority = dice.roll(0..=9);
                    assert_eq!(queue.offer(priority, ()).is_ok(), model.len() < 12);
                    if model.len() < 12 {
                        model.push(priority);
                        model.sort_unstable();
                    }
                }
                assert_eq!(queue.peek().map(|(priority, ())| priority), model.last());
            }
        }
    }

    #[test]
    fn replaying_an_offer_reaches_its_result_in_the_known_comparisons() {
        for seed in 0..50 {
            let mut dice = Dice::new(seed);
            let mut queue = PriorityQueue::new(30);
            for n in 1..=30 {
                let mut copy = queue.slots().to_vec();
                let mut steps = Vec::new();
                let priority = dice.roll(0..=9);
                queue.offer_observed(priority, n, &mut steps).unwrap();
                copy.push((priority, n));
                let mut comparisons = 0;
                for step in steps {
                    match step {
                        SortStep::Swapped { slot, with } => copy.swap(slot, with),
                        SortStep::Compared { slot, with, goes_before } => {
                            assert_eq!(goes_before, copy[slot].0 < copy[with].0);
                            comparisons += 1;
                        }
                        _ => {}
                    }
                }
                assert_eq!(copy, queue.slots());
                assert_eq!(comparisons, n * (n - 1) / 2);
            }
        }
    }
}
