//! A sort replayed from its steps: the list, the counts, and where its loops have got to.

use std::ops::Range;

use crate::lessons::Item;
use crate::structures::{Observer, SortStep};

#[derive(Clone)]
pub struct Progress {
    /// A held item is in its gap.
    pub list: Vec<Item>,
    pub passes: usize,
    pub comparisons: usize,
    /// Swaps, shifts or copies, whichever the sort makes.
    pub moves: usize,
    /// The outer loop's `i`.
    pub(super) outer: usize,
    /// The part that is being merged or partitioned, or that is a heap.
    pub(super) part: Range<usize>,
    /// The slot after the latest swap's first; in a merge, where the right half now begins.
    pub(super) boundary: usize,
    /// The latest merged item came from the right half.
    pub(super) took_right: bool,
    /// For each slot, whether a pivot has ended there.
    pub(super) has_pivot: Vec<bool>,
    /// A heap is giving up its items, and no longer being built.
    pub(super) is_emptying: bool,
}

impl Progress {
    pub fn new(list: Vec<Item>) -> Self {
        Self {
            passes: 0,
            comparisons: 0,
            moves: 0,
            outer: 0,
            part: 0..list.len(),
            boundary: 0,
            took_right: false,
            has_pivot: vec![false; list.len()],
            is_emptying: false,
            list,
        }
    }

    /// Comparisons and moves together.
    pub fn operations(&self) -> usize {
        self.comparisons + self.moves
    }

    /// Follows a step that is no comparison.
    fn follow(&mut self, step: SortStep) {
        self.passes += usize::from(step.begins_pass());
        self.moves += usize::from(is_a_move(step));
        match step {
            SortStep::PassBegan { slot } | SortStep::Held { gap: slot } => self.outer = slot,
            SortStep::Swapped { slot, with } => {
                self.list.swap(slot, with);
                self.boundary = slot + 1;
            }
            SortStep::Shifted { gap } => self.list.swap(gap, gap + 1),
            SortStep::MergeBegan { low, high } => {
                self.part = low..high;
                self.boundary = low.midpoint(high);
            }
            SortStep::Took { from, to } => {
                self.list[to..=from].rotate_right(1);
                self.took_right = from == self.boundary;
                self.boundary += usize::from(self.took_right);
            }
            SortStep::PartitionBegan { low, high } => {
                self.part = low..high;
                self.boundary = low;
            }
            SortStep::PivotPlaced { slot, with } => {
                self.list.swap(slot, with);
                self.has_pivot[slot] = true;
            }
            SortStep::Appended { slot } => self.part = 0..slot + 1,
            SortStep::Extracted { last } => {
                self.list.swap(0, last);
                self.part = 0..last;
                self.is_emptying = true;
            }
            SortStep::Compared { .. } | SortStep::Dropped { .. } | SortStep::Sinking { .. } => {}
        }
    }
}

impl Observer<SortStep> for Progress {
    // Most steps are comparisons, and a race replays a million of them for each frame.
    #[inline(always)]
    fn report(&mut self, step: SortStep) {
        match step {
            SortStep::Compared { .. } => self.comparisons += 1,
            _ => self.follow(step),
        }
    }
}

fn is_a_move(step: SortStep) -> bool {
    match step {
        SortStep::Swapped { slot, with } | SortStep::PivotPlaced { slot, with } => slot != with,
        SortStep::Extracted { last } => last != 0,
        SortStep::Shifted { .. } | SortStep::Took { .. } => true,
        _ => false,
    }
}

/// Which steps of a run are wanted. Both count from 0.
#[derive(Clone, Copy)]
pub enum Filter {
    Pass(usize),
    /// One comparison or move.
    Operation(usize),
}

/// Keeps some steps of a run, and how things stood before them.
///
/// A thousand numbers can take a million steps. Running again is quicker than storing them.
pub struct Excerpt {
    filter: Filter,
    is_over: bool,
    pub(super) start: Progress,
    pub(super) steps: Vec<SortStep>,
}

impl Excerpt {
    pub fn new(list: Vec<Item>, filter: Filter) -> Self {
        Self { filter, is_over: false, start: Progress::new(list), steps: Vec::new() }
    }
}

impl Observer<SortStep> for Excerpt {
    #[inline(always)]
    fn report(&mut self, step: SortStep) {
        if self.is_over {
            return;
        }
        let is_operation = matches!(step, SortStep::Compared { .. }) || is_a_move(step);
        match self.filter {
            Filter::Pass(_) if !self.steps.is_empty() && step.begins_pass() => self.is_over = true,
            Filter::Pass(_) if !self.steps.is_empty() => self.steps.push(step),
            Filter::Pass(pass) if step.begins_pass() && self.start.passes == pass => {
                self.steps.push(step)
            }
            Filter::Operation(nth) if is_operation && self.start.operations() == nth => {
                self.steps.push(step);
                self.is_over = true;
            }
            _ => self.start.report(step),
        }
    }
}
