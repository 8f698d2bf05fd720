//! Quicksort, with Lomuto's partition on the last item.

use std::ops::Range;

use super::{Observer, SortStep};

/// It is not stable. On a sorted list it takes O(n²), and recurses as deep as the list is long.
pub(crate) fn quick_sort<T>(
    list: &mut [T],
    is_smaller: impl Fn(&T, &T) -> bool,
    observer: &mut impl Observer<SortStep>,
) {
    sort_part(list, 0..list.len(), &is_smaller, observer);
}

fn sort_part<T>(
    list: &mut [T],
    Range { start: low, end: high }: Range<usize>,
    is_smaller: &impl Fn(&T, &T) -> bool,
    observer: &mut impl Observer<SortStep>,
) {
    if high - low < 2 {
        return;
    }
    observer.report(SortStep::PartitionBegan { low, high });
    let pivot = high - 1;
    // Everything before this slot is at most the pivot.
    let mut boundary = low;
    for slot in low..pivot {
        let goes_before = !is_smaller(&list[pivot], &list[slot]);
        observer.report(SortStep::Compared { slot, with: pivot, goes_before });
        if goes_before {
            list.swap(boundary, slot);
            observer.report(SortStep::Swapped { slot: boundary, with: slot });
            boundary += 1;
        }
    }
    list.swap(boundary, pivot);
    observer.report(SortStep::PivotPlaced { slot: boundary, with: pivot });

    sort_part(list, low..boundary, is_smaller, observer);
    sort_part(list, boundary + 1..high, is_smaller, observer);
}
