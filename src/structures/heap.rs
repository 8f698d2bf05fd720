//! A binary heap in an array, with the largest item at the root, and the sort that it gives.

use super::{Observer, SortStep};

pub(crate) fn parent(slot: usize) -> Option<usize> {
    Some(slot.checked_sub(1)? / 2)
}

/// The right child is in the slot after it.
pub(crate) fn left_child(slot: usize) -> usize {
    2 * slot + 1
}

/// A priority queue in which both an offer and a removal take O(log n).
pub(crate) struct Heap<T, F> {
    slots: Vec<T>,
    is_smaller: F,
}

impl<T, F: Fn(&T, &T) -> bool> Heap<T, F> {
    pub fn new(is_smaller: F) -> Self {
        Self { slots: Vec::new(), is_smaller }
    }

    /// Appends the item, and lets it rise past every smaller parent.
    pub fn offer(&mut self, item: T, observer: &mut impl Observer<SortStep>) {
        let mut slot = self.slots.len();
        self.slots.push(item);
        observer.report(SortStep::Appended { slot });
        while let Some(parent) = parent(slot) {
            let goes_before = (self.is_smaller)(&self.slots[parent], &self.slots[slot]);
            observer.report(SortStep::Compared { slot, with: parent, goes_before });
            if !goes_before {
                break;
            }
            self.slots.swap(parent, slot);
            observer.report(SortStep::Swapped { slot: parent, with: slot });
            slot = parent;
        }
    }

    /// Takes out the largest item.
    pub fn remove(&mut self, observer: &mut impl Observer<SortStep>) -> Option<T> {
        if !self.slots.is_empty() {
            extract(&mut self.slots, &self.is_smaller, observer);
        }
        self.slots.pop()
    }
}

/// Builds a heap from the bottom up, and then moves its root to its end until it is gone.
pub(crate) fn heap_sort<T>(
    list: &mut [T],
    is_smaller: impl Fn(&T, &T) -> bool,
    observer: &mut impl Observer<SortStep>,
) {
    for slot in (0..list.len() / 2).rev() {
        observer.report(SortStep::PassBegan { slot });
        sink(list, slot, &is_smaller, observer);
    }
    for last in (1..list.len()).rev() {
        extract(&mut list[..=last], &is_smaller, observer);
    }
}

/// Moves the root to the last slot, and makes a heap of the slots before it.
fn extract<T>(
    heap: &mut [T],
    is_smaller: &impl Fn(&T, &T) -> bool,
    observer: &mut impl Observer<SortStep>,
) {
    let last = heap.len() - 1;
    heap.swap(0, last);
    observer.report(SortStep::Extracted { last });
    sink(&mut heap[..last], 0, is_smaller, observer);
}

/// Swaps an item with its larger child, for as long as that is larger than it.
fn sink<T>(
    heap: &mut [T],
    mut slot: usize,
    is_smaller: &impl Fn(&T, &T) -> bool,
    observer: &mut impl Observer<SortStep>,
) {
    while left_child(slot) < heap.len() {
        observer.report(SortStep::Sinking { slot });
        let mut child = left_child(slot);
        if child + 1 < heap.len() {
            let goes_before = is_smaller(&heap[child], &heap[child + 1]);
            observer.report(SortStep::Compared { slot: child + 1, with: child, goes_before });
            if goes_before {
                child += 1;
            }
        }
        let goes_before = is_smaller(&heap[slot], &heap[child]);
        observer.report(SortStep::Compared { slot: child, with: slot, goes_before });
        if !goes_before {
            break;
        }
        heap.swap(slot, child);
        observer.report(SortStep::Swapped { slot, with: child });
        slot = child;
    }
}
