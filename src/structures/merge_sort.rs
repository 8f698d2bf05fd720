//! Merge sort, from the top down.

use std::ops::Range;

use super::{Observer, SortStep};

/// Sorts each half, and merges the two. It is stable.
pub(crate) fn merge_sort<T: Clone>(
    list: &mut [T],
    is_smaller: impl Fn(&T, &T) -> bool,
    observer: &mut impl Observer<SortStep>,
) {
    let mut copy = list.to_vec();
    sort_part(list, &mut copy, 0..list.len(), &is_smaller, observer);
}

fn sort_part<T: Clone>(
    list: &mut [T],
    copy: &mut [T],
    Range { start: low, end: high }: Range<usize>,
    is_smaller: &impl Fn(&T, &T) -> bool,
    observer: &mut impl Observer<SortStep>,
) {
    if high - low < 2 {
        return;
    }
    let mid = low.midpoint(high);
    sort_part(list, copy, low..mid, is_smaller, observer);
    sort_part(list, copy, mid..high, is_smaller, observer);

    observer.report(SortStep::MergeBegan { low, high });
    copy[low..high].clone_from_slice(&list[low..high]);
    let mut left = low;
    let mut right = mid;
    for (to, slot) in (low..high).zip(&mut list[low..high]) {
        let takes_right = if left < mid && right < high {
            let goes_before = is_smaller(&copy[right], &copy[left]);
            observer.report(SortStep::Compared { slot: right, with: to, goes_before });
            goes_before
        } else {
            left == mid
        };
        if takes_right {
            *slot = copy[right].clone();
            observer.report(SortStep::Took { from: right, to });
            right += 1;
        } else {
            *slot = copy[left].clone();
            observer.report(SortStep::Took { from: to, to });
            left += 1;
        }
    }
}
