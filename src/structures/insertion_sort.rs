//! Insertion sort.

use super::{Observer, SortStep};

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
    observer: &mut impl Observer<SortStep>,
) {
    for next in 1..list.len() {
        let held = list[next].clone();
        let mut gap = next;
        observer.report(SortStep::Held { gap });
        while gap > 0 {
            let goes_before = goes_before(&held, &list[gap - 1]);
            observer.report(SortStep::Compared { slot: gap, with: gap - 1, goes_before });
            if !goes_before {
                break;
            }
            list[gap] = list[gap - 1].clone();
            gap -= 1;
            observer.report(SortStep::Shifted { gap });
        }
        list[gap] = held;
        observer.report(SortStep::Dropped { gap });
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
            let mut copy = list.clone();
            let mut steps = Vec::new();
            let inversions: usize = (0..list.len())
                .map(|i| list[..i].iter().filter(|item| item.0 > list[i].0).count())
                .sum();
            insertion_sort_observed(&mut list, |a, b| a.0 < b.0, &mut steps);
            let mut held = None;
            let mut shifts = 0;
            for step in steps {
                match step {
                    SortStep::Held { gap } => held = Some(copy[gap]),
                    SortStep::Compared { with, goes_before, .. } => {
                        assert_eq!(goes_before, held.unwrap().0 < copy[with].0);
                    }
                    SortStep::Shifted { gap } => {
                        copy[gap + 1] = copy[gap];
                        shifts += 1;
                    }
                    SortStep::Dropped { gap } => copy[gap] = held.take().unwrap(),
                    other => panic!("an insertion sort reported {other:?}"),
                }
            }
            assert_eq!((copy, shifts), (list, inversions));
        }
    }
}
