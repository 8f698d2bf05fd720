//! The exercises' data structures and algorithms, written by hand.
//!
//! They are generic and know of no game. The games and the Inside pane run this same code.

mod grid;
pub(crate) mod hash;
mod insertion_sort;
mod linked_list;
mod priority_queue;
mod relink;
mod search;
mod selection_sort;
mod sort_step;

pub use grid::{Direction, Grid, PlaceError};
pub use insertion_sort::insertion_sort;
pub use linked_list::LinkedList;
pub use priority_queue::PriorityQueue;
pub use search::closest;

pub(crate) use grid::{Line, ShiftStep, SwapStep};
pub(crate) use insertion_sort::insertion_sort_observed;
pub(crate) use linked_list::{LinkStep, NodeId};
pub(crate) use relink::Relink;
pub(crate) use search::{SearchStep, closest_observed};
pub(crate) use sort_step::SortStep;

/// Hears each step that an algorithm takes.
///
/// A `Vec` keeps the steps. `()` ignores them, and compiles to nothing.
pub(crate) trait Observer<Step> {
    fn report(&mut self, step: Step);
}

impl<Step> Observer<Step> for () {
    #[inline(always)]
    fn report(&mut self, _: Step) {}
}

impl<Step> Observer<Step> for Vec<Step> {
    fn report(&mut self, step: Step) {
        self.push(step);
    }
}
