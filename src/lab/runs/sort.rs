//! A sort, or a heap that is filled and emptied.

use serde_json::{Map, Value};

use super::{
    Algorithm, Run, handout_of_passes, in_words, mapped_pass, opening_sentence,
    queue_closing_sentence, result, settled_bars, values,
};
use crate::lessons::picture::{Bars, Picture};
use crate::lessons::sort::{Excerpt, Filter, Method, Progress, Sorting};
use crate::lessons::{CodeLine, Item, Labels, Operation, Step, Walkthrough};
use crate::structures::{Observer, SortStep};

pub struct SortRun {
    algorithm: Algorithm,
    method: Method,
    items: Vec<Item>,
    labels: Labels,
    /// Each pass's first step, and the item that it is about.
    beginnings: Vec<(SortStep, Item)>,
    end: Progress,
    result: Vec<Item>,
}

/// Follows a run, and tells `on_pass` how things stand before each pass.
struct Passes<F> {
    now: Progress,
    on_pass: F,
}

impl<F: FnMut(SortStep, &[Item])> Observer<SortStep> for Passes<F> {
    #[inline(always)]
    fn report(&mut self, step: SortStep) {
        if step.begins_pass() {
            (self.on_pass)(step, &self.now.list);
        }
        self.now.report(step);
    }
}

impl SortRun {
    pub fn new(algorithm: Algorithm, method: Method, numbers: &[i64]) -> Self {
        let items = Item::all(numbers);
        let mut beginnings = Vec::new();
        let on_pass = |step, list: &[Item]| beginnings.push((step, list[subject_of(step)]));
        let mut passes = Passes { now: Progress::new(items.clone()), on_pass };
        let result = method.run(&items, &mut passes);
        let end = passes.now;
        Self {
            algorithm,
            method,
            items,
            labels: Labels::of_numbers(numbers),
            beginnings,
            end,
            result,
        }
    }

    fn is_a_queue(&self) -> bool {
        matches!(self.method, Method::HeapQueue)
    }

    fn excerpt(&self, filter: Filter) -> Sorting {
        let mut excerpt = Excerpt::new(self.items.clone(), filter);
        self.method.run(&self.items, &mut excerpt);
        Sorting::of_excerpt(self.method.clone(), excerpt, self.labels.clone())
    }

    /// With no line of code running.
    fn at_rest(&self, now: &Progress, picture: Picture, sentence: String) -> Step {
        let sorting =
            Sorting::new(self.method.clone(), Vec::new(), self.labels.clone(), Vec::new());
        let step = sorting.describe(now, CodeLine::other(""), sentence, Bars::default());
        Step { title: self.algorithm.title().into(), picture, ..step }
    }

    fn action(&self, pass: usize) -> String {
        let (step, item) = self.beginnings[pass];
        let item = self.labels.with_value(item);
        match step {
            SortStep::PassBegan { .. } if matches!(self.method, Method::Heap) => {
                format!("sink {item}")
            }
            SortStep::PassBegan { slot } => format!("fill slot {slot}"),
            SortStep::Held { .. } => format!("insert {item}"),
            SortStep::MergeBegan { low, high } => format!("merge slots {low} to {}", high - 1),
            SortStep::PartitionBegan { .. } => format!("pivot {item}"),
            SortStep::Appended { .. } => format!("offer {item}"),
            _ => format!("remove {item}"),
        }
    }

    /// Whether equal values kept their order, if there are any.
    fn on_stability(&self) -> String {
        let ties = || self.result.windows(2).filter(|pair| pair[0].value == pair[1].value);
        match ties().find(|pair| pair[0].id > pair[1].id) {
            Some(pair) => format!(
                " {} now stands before {}, so this sort is not stable.",
                self.labels.with_value(pair[0]),
                self.labels.with_value(pair[1])
            ),
            None if ties().next().is_none() => String::new(),
            None if matches!(self.method, Method::Insertion(_) | Method::Merge) => {
                " Equal values have kept their order, as they always do: this sort is stable."
                    .into()
            }
            None => {
                " Equal values have kept their order this time, but it is not a stable sort.".into()
            }
        }
    }
}

/// The slot of the item that a pass is about.
fn subject_of(beginning: SortStep) -> usize {
    match beginning {
        SortStep::PassBegan { slot }
        | SortStep::Appended { slot }
        | SortStep::Held { gap: slot } => slot,
        SortStep::PartitionBegan { high, .. } => high - 1,
        _ => 0,
    }
}

impl Run for SortRun {
    fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    fn opening(&self) -> Step {
        let bars = Bars::new(&self.items, &self.labels);
        // A queue is still empty, and these are only what it will be offered.
        let picture =
            if self.is_a_queue() { Picture::Bars(bars) } else { self.method.picture(bars) };
        self.at_rest(&Progress::new(self.items.clone()), picture, opening_sentence(self.algorithm))
    }

    fn closing(&self) -> Step {
        let counts = self.method.counts(&self.end);
        let sentence = if self.is_a_queue() {
            queue_closing_sentence(&counts)
        } else {
            format!("Sorted, in {}.{}", in_words(&counts), self.on_stability())
        };
        self.at_rest(&self.end, settled_bars(&self.result, &self.labels), sentence)
    }

    fn passes(&self) -> usize {
        self.beginnings.len()
    }

    fn pass(&self, pass: usize) -> Operation {
        let title = match self.is_a_queue() {
            true => format!("{}, {}", self.algorithm.title(), self.action(pass)),
            false => format!("{}, pass {}", self.algorithm.title(), pass + 1),
        };
        let map = move |step| Step { title: title.clone(), ..step };
        mapped_pass(pass, self.excerpt(Filter::Pass(pass)), map)
    }

    fn pass_name(&self, pass: usize) -> String {
        format!("pass {}: {}", pass + 1, self.action(pass))
    }

    fn operations(&self) -> usize {
        self.end.operations()
    }

    fn after(&self, operations: usize) -> Step {
        self.excerpt(Filter::Operation(operations - 1)).step(0)
    }

    fn handout(&self) -> Vec<String> {
        let mut lists = Vec::new();
        let on_pass = |_, list: &[Item]| lists.push(list.to_vec());
        self.method
            .run(&self.items, &mut Passes { now: Progress::new(self.items.clone()), on_pass });
        lists.push(self.end.list.clone());

        let after = |pass: usize| {
            let used = match self.beginnings[pass].0 {
                SortStep::Appended { slot } => slot + 1,
                SortStep::Extracted { last } if self.is_a_queue() => last,
                _ => self.items.len(),
            };
            (lists[pass + 1][..used].to_vec(), self.action(pass))
        };
        handout_of_passes(&self.items, &self.labels, (0..self.passes()).map(after))
    }

    fn facts(&self) -> Map<String, Value> {
        result(values(&self.result))
    }
}
