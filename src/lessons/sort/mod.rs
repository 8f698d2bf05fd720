//! The sorts, and the heap. They report the same kinds of step, so they share one replay and one
//! picture. Each has a file with its code, its sentences and its question.

mod heap;
mod insertion;
mod merge;
mod progress;
mod quick;
mod selection;

pub use self::insertion::Criteria;
pub use self::progress::{Excerpt, Filter, Progress};
pub use self::selection::{BY_SCORE, OF_NUMBERS};
use super::picture::{Bars, Picture};
use super::{Choice, CodeLine, Count, Item, Labels, Question, Skill, Step, Unit, Walkthrough};
use crate::structures::heap::{Heap, heap_sort};
use crate::structures::{
    Observer, SortStep, insertion_sort_observed, merge_sort, quick_sort, selection_sort,
};

pub const SHIFTS: Unit = Unit { one: "shift", many: "shifts" };
pub const COPIES: Unit = Unit { one: "copy", many: "copies" };

#[derive(Clone)]
pub enum Method {
    Selection,
    /// Lowest first; with criteria, by those, and highest first.
    Insertion(Option<Criteria>),
    Merge,
    Quick,
    Heap,
    /// Every item is offered to a heap, and then all are removed.
    HeapQueue,
}

impl Method {
    /// A long heapsort is easier to follow as bars, since only a part of its tree would fit.
    pub fn picture(&self, bars: Bars) -> Picture {
        const MOST_IN_A_TREE: usize = 31;
        match self {
            Self::HeapQueue => Picture::Tree(bars),
            Self::Heap if bars.slots.len() <= MOST_IN_A_TREE => Picture::Tree(bars),
            _ => Picture::Bars(bars),
        }
    }

    /// Runs the real algorithm by the items' values, lowest first. A heap gives its highest first.
    pub fn run(&self, items: &[Item], observer: &mut impl Observer<SortStep>) -> Vec<Item> {
        let is_smaller = |a: &Item, b: &Item| a.value < b.value;
        let mut list = items.to_vec();
        match self {
            Self::Selection => selection_sort(&mut list, is_smaller, observer),
            Self::Insertion(_) => insertion_sort_observed(&mut list, is_smaller, observer),
            Self::Merge => merge_sort(&mut list, is_smaller, observer),
            Self::Quick => quick_sort(&mut list, is_smaller, observer),
            Self::Heap => heap_sort(&mut list, is_smaller, observer),
            Self::HeapQueue => {
                let mut heap = Heap::new(is_smaller);
                for item in list.drain(..) {
                    heap.offer(item, observer);
                }
                list.extend(std::iter::from_fn(|| heap.remove(observer)));
            }
        }
        list
    }

    pub fn counts(&self, now: &Progress) -> Vec<Count> {
        let moves = match self {
            Self::Insertion(_) => SHIFTS,
            Self::Merge => COPIES,
            _ => Unit::SWAPS,
        };
        vec![Unit::COMPARISONS.count(now.comparisons), moves.count(now.moves)]
    }
}

pub struct Sorting {
    method: Method,
    /// How things stand before the first of the steps.
    pub start: Progress,
    labels: Labels,
    steps: Vec<SortStep>,
}

impl Sorting {
    pub fn new(method: Method, before: Vec<Item>, labels: Labels, steps: Vec<SortStep>) -> Self {
        Self { method, start: Progress::new(before), labels, steps }
    }

    pub fn of_excerpt(method: Method, excerpt: Excerpt, labels: Labels) -> Self {
        Self { method, start: excerpt.start, labels, steps: excerpt.steps }
    }

    pub fn after(&self, steps: usize) -> Progress {
        let mut now = self.start.clone();
        for &step in &self.steps[..steps] {
            now.report(step);
        }
        now
    }

    /// Adds the title, the code and the counts, which are the same for every kind of step.
    pub fn describe(&self, now: &Progress, line: CodeLine, sentence: String, bars: Bars) -> Step {
        let (title, code, cost): (String, &[CodeLine], _) = match &self.method {
            Method::Selection => {
                let code: &[CodeLine] =
                    if self.labels.are_numbers() { &OF_NUMBERS } else { &BY_SCORE };
                ("selection sort".into(), code, "O(n²)")
            }
            Method::Insertion(None) => ("insertion sort".into(), &insertion::OF_NUMBERS, "O(n²)"),
            Method::Insertion(Some(Criteria { unit, tie_break, .. })) => (
                format!("insertion sort by {unit}, then {tie_break}"),
                &insertion::BY_POINTS,
                "O(n²)",
            ),
            Method::Merge => ("merge sort".into(), merge::CODE, "O(n log n)"),
            Method::Quick => ("quicksort".into(), quick::CODE, "O(n log n), at worst O(n²)"),
            Method::Heap => ("heapsort".into(), heap::SORT, "O(n log n)"),
            Method::HeapQueue if now.is_emptying => {
                ("heap: remove".into(), heap::REMOVE, "O(log n) each")
            }
            Method::HeapQueue => ("heap: offer".into(), heap::OFFER, "O(log n) each"),
        };
        let picture = self.method.picture(bars);
        Step {
            title,
            code,
            line: line.name,
            sentence,
            counts: self.method.counts(now),
            cost,
            picture,
        }
    }

    fn who(&self, now: &Progress, slot: usize) -> String {
        self.labels.with_value(now.list[slot])
    }

    /// The list, with the items that this step has moved on their way.
    fn bars(&self, step: SortStep, now: &Progress, pointers: Vec<(usize, &'static str)>) -> Bars {
        let moves = match step {
            SortStep::Swapped { slot, with } | SortStep::PivotPlaced { slot, with } => {
                vec![(slot, with), (with, slot)]
            }
            SortStep::Extracted { last } => vec![(0, last), (last, 0)],
            SortStep::Shifted { gap } => vec![(gap, gap + 1)],
            SortStep::Took { from, to } => {
                (to..from).map(|slot| (slot, slot + 1)).chain([(from, to)]).collect()
            }
            _ => Vec::new(),
        };
        Bars { pointers, moves, ..Bars::new(&now.list, &self.labels) }
    }

    /// A question on the picture of the step at `index`, which the steps up to `last` answer.
    fn ask(
        &self,
        skill: Skill,
        index: usize,
        last: usize,
        sentence: String,
        choices: Vec<Choice>,
    ) -> Option<Question> {
        Question::new(skill, Step { sentence, ..self.step(index) }, choices, index + 1..=last)
    }

    /// The first step after `index` from which `pick` gets something, and what it gets.
    fn next<T>(&self, index: usize, pick: impl Fn(SortStep) -> Option<T>) -> Option<(usize, T)> {
        (index + 1..self.steps.len()).find_map(|later| Some((later, pick(self.steps[later])?)))
    }
}

impl Walkthrough for Sorting {
    fn step_count(&self) -> usize {
        self.steps.len()
    }

    fn step(&self, index: usize) -> Step {
        let now = self.after(index + 1);
        let step = self.steps[index];
        match &self.method {
            Method::Selection => selection::tell(self, step, &now),
            Method::Insertion(criteria) => insertion::tell(self, criteria.as_ref(), step, &now),
            Method::Merge => merge::tell(self, step, &now),
            Method::Quick => quick::tell(self, step, &now),
            Method::Heap | Method::HeapQueue => heap::tell(self, step, &now),
        }
    }

    fn question(&self, index: usize) -> Option<Question> {
        match (&self.method, self.steps[index]) {
            (Method::Selection, SortStep::PassBegan { slot }) => selection::ask(self, index, slot),
            (Method::Insertion(criteria), SortStep::Held { gap }) => {
                insertion::ask(self, criteria.as_ref(), index, gap)
            }
            (Method::Merge, SortStep::Compared { .. }) => merge::ask(self, index),
            (_, SortStep::PartitionBegan { .. }) => quick::ask(self, index),
            (_, SortStep::Sinking { slot }) => heap::ask_which_child(self, index, slot),
            (_, SortStep::Appended { slot }) => heap::ask_how_far(self, index, slot),
            _ => None,
        }
    }
}
