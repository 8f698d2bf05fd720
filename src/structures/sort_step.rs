//! The steps that every sort reports, so that one picture and one count serve them all.

/// The numbers are slots of the list. `gap` is the one that the held item would drop into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SortStep {
    /// A pass sets out to fill `slot`, or to make a heap of what lies below it.
    PassBegan {
        slot: usize,
    },
    /// Whether the item in `slot` goes before the one in `with`. A held item is in its gap.
    Compared {
        slot: usize,
        with: usize,
        goes_before: bool,
    },
    /// The two may be the same slot.
    Swapped {
        slot: usize,
        with: usize,
    },
    Held {
        gap: usize,
    },
    /// The item at `gap` moved one slot right, and left the gap there.
    Shifted {
        gap: usize,
    },
    Dropped {
        gap: usize,
    },
    /// The sorted halves of `low..high` are to be merged. The right one begins at their midpoint.
    ///
    /// Until they are, slots count as if what is left of both halves stood after the merged items.
    MergeBegan {
        low: usize,
        high: usize,
    },
    /// The first item of one half became the next merged one.
    Took {
        from: usize,
        to: usize,
    },
    /// The pivot of `low..high` is its last item.
    PartitionBegan {
        low: usize,
        high: usize,
    },
    /// The pivot swapped from `with` to its final slot.
    PivotPlaced {
        slot: usize,
        with: usize,
    },
    /// An item joined a heap as its last, and may now rise.
    Appended {
        slot: usize,
    },
    /// A heap's root swapped with its last item, and the heap now ends before `last`.
    Extracted {
        last: usize,
    },
    /// The item in `slot` has a child, and may now sink by one level.
    Sinking {
        slot: usize,
    },
}

impl SortStep {
    /// Whether it begins one of the rounds that a textbook shows the list after.
    pub fn begins_pass(self) -> bool {
        use SortStep::{Appended, Extracted, Held, MergeBegan, PartitionBegan, PassBegan};
        matches!(
            self,
            PassBegan { .. }
                | Held { .. }
                | MergeBegan { .. }
                | PartitionBegan { .. }
                | Appended { .. }
                | Extracted { .. }
        )
    }
}
