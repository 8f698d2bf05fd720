//! The steps that every sort reports, so that one picture and one count serve them all.

/// The numbers are slots of the list. `gap` is the one that the held item would drop into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SortStep {
    /// A pass sets out to fill `slot`.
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
}
