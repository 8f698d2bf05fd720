//! Insertion sort.

use super::Observer;

/// One step of the sort. `gap` is the slot that the held item would drop into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum InsertionStep {
    Held {
        gap: usize,
    },
    /// The held item was compared with the one just left of the gap.
    Compared {
        gap: usize,
        goes_before: bool,
    },
    /// The item at `gap` moved one slot right, and left the gap there.
    Shifted {
        gap: usize,
    },
    Dropped {
        gap: usize,
    },
}

/// Sorts so that no item `goes_before` an earlier one. It is stable, and O(n²).
///
/// ```
/// let mut points = [37, 431, 129];
/// algocade::structures::insertion_sort(&mut points, |a, b| a > b);
/// assert_eq!(points, [431, 129, 37]);
/// ```
pub fn insertion_sort<T: Clone>(list: &mut [T], goes_before: impl FnMut(&T, &T) -> bool) {
    insertion_sort_observed(list, goes_before, &mut ());
}

pub(crate) fn insertion_sort_observed<T: Clone>(
    list: &mut [T],
    mut goes_before: impl FnMut(&T, &T) -> bool,
    observer: &mut impl Observer<InsertionStep>,
) {
    for next in 1..list.len() {
        let held = list[next].clone();
        let mut gap = next;
        observer.report(InsertionStep::Held { gap });
        while gap > 0 {
            let goes_before = goes_before(&held, &list[gap - 1]);
            observer.report(InsertionStep::Compared { gap, goes_before });
            if !goes_before {
                break;
            }
            list[gap] = list[gap - 1].clone();
            gap -= 1;
            observer.report(InsertionStep::Shifted { gap });
        }
        list[gap] = held;
        observer.report(InsertionStep::Dropped { gap });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Dice;

    fn random_list(seed: u64) -> Vec<(u32, usize)> {
        let mut dice = Dice::new(seed);
        (0..dice.index(40)).map(|place| (dice.roll(0..=9), place)).collect()
    }

    #[test]
    fn agrees_with_the_standard_stable_sort() {
        for mut list in (0..300).map(random_list) {
            let mut model = list.clone();
            model.sort_by_key(|item| item.0);
            insertion_sort(&mut list, |a, b| a.0 < b.0);
            assert_eq!(list, model);
        }
    }

    #[test]
    fn replaying_the_steps_sorts_with_one_shift_for_each_inversion() {
        for mut list in (0..300).map(random_list) {
            let (mut copy, mut steps) = (list.clone(), Vec::new());
            let inversions: usize = (0..list.len())
                .map(|i| list[..i].iter().filter(|item| item.0 > list[i].0).count())
                .sum();
            insertion_sort_observed(&mut list, |a, b| a.0 < b.0, &mut steps);
            let (mut held, mut shifts) = (None, 0);
            for step in steps {
                match step {
                    InsertionStep::Held { gap } => held = Some(copy[gap]),
                    InsertionStep::Compared { gap, goes_before } => {
                        assert_eq!(goes_before, held.unwrap().0 < copy[gap - 1].0);
                    }
                    InsertionStep::Shifted { gap } => {
                        copy[gap + 1] = copy[gap];
                        shifts += 1;
                    }
                    InsertionStep::Dropped { gap } => copy[gap] = held.take().unwrap(),
                }
            }
            assert_eq!((copy, shifts), (list, inversions));
        }
    }
}
