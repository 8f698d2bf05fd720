//! The exercises' data structures and algorithms, written by hand.
//!
//! They are generic and know of no game. The games and the Inside pane run this same code.

mod grid;
pub(crate) mod hash;
pub(crate) mod heap;
mod insertion_sort;
mod linked_list;
mod merge_sort;
mod priority_queue;
mod quick_sort;
mod relink;
mod search;
mod selection_sort;
mod shuffle;
mod sort_step;
mod two_way_search;

pub use grid::{Direction, Grid, PlaceError};
pub use insertion_sort::insertion_sort;
pub use linked_list::LinkedList;
pub use priority_queue::PriorityQueue;
pub use search::closest;

pub(crate) use grid::{Line, ShiftStep};
pub(crate) use insertion_sort::insertion_sort_observed;
pub(crate) use linked_list::{LinkStep, NodeId};
pub(crate) use merge_sort::merge_sort;
pub(crate) use quick_sort::quick_sort;
pub(crate) use relink::Relink;
pub(crate) use search::{SearchStep, binary_search, closest_observed, linear_search};
pub(crate) use selection_sort::selection_sort;
pub(crate) use shuffle::{Shuffle, SwapStep, shuffled};
pub(crate) use sort_step::SortStep;
pub(crate) use two_way_search::{End, FrontierStep, Position, shortest_path};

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
