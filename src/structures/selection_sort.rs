//! Selection sort.

use super::{Observer, SortStep};

/// For each slot from the left, swaps in the first smallest item from there on. It is not stable.
pub(crate) fn selection_sort<T>(
    list: &mut [T],
    is_smaller: impl Fn(&T, &T) -> bool,
    observer: &mut impl Observer<SortStep>,
) {
    for slot in 0..list.len().saturating_sub(1) {
        observer.report(SortStep::PassBegan { slot });
        let mut smallest = slot;
        for other in slot + 1..list.len() {
            let goes_before = is_smaller(&list[other], &list[smallest]);
            observer.report(SortStep::Compared { slot: other, with: smallest, goes_before });
            if goes_before {
                smallest = other;
            }
        }
        list.swap(slot, smallest);
        observer.report(SortStep::Swapped { slot, with: smallest });
    }
}
