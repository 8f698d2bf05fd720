//! The exercise's priority queue, filled and emptied.

use std::ops::RangeInclusive;

use serde_json::{Map, Value};

use super::{
    Algorithm, Run, SLICE, handout_of_passes, mapped_pass, opening_sentence,
    queue_closing_sentence, result, settled_bars, values,
};
use crate::lessons::picture::{Bars, Picture};
use crate::lessons::priority_queue::{Queue, items_in};
use crate::lessons::sort::{Excerpt, Filter, Method, Progress, Sorting};
use crate::lessons::{Count, Item, ItemId, Labels, Operation, Step, Unit, Walkthrough};
use crate::structures::PriorityQueue;

pub struct ResortRun {
    items: Vec<Item>,
    labels: Labels,
    scale: RangeInclusive<i64>,
    /// Before each offer, and after the last.
    stages: Vec<Stage>,
}

#[derive(Clone)]
struct Stage {
    queue: PriorityQueue<i64, ItemId>,
    tally: Tally,
}

#[derive(Clone, Copy, Default)]
struct Tally {
    comparisons: usize,
    swaps: usize,
}

impl Tally {
    fn operations(self) -> usize {
        self.comparisons + self.swaps
    }

    /// Makes a step's counts those of the whole run, with this tally before it.
    fn add_to(self, step: Step) -> Step {
        let own = |unit| step.count_of(unit).unwrap_or(0);
        let whole = Self {
            comparisons: self.comparisons + own(Unit::COMPARISONS),
            swaps: self.swaps + own(Unit::SWAPS),
        };
        Step { counts: whole.counts(), ..step }
    }

    fn counts(self) -> Vec<Count> {
        vec![Unit::COMPARISONS.count(self.comparisons), Unit::SWAPS.count(self.swaps)]
    }
}

impl ResortRun {
    pub fn new(numbers: &[i64]) -> Self {
        let bars = Bars::new(&Item::all(numbers), &Labels::of_numbers(numbers));
        let empty = Stage { queue: PriorityQueue::new(numbers.len()), tally: Tally::default() };
        Self {
            items: Item::all(numbers),
            scale: bars.lowest..=bars.tallest,
            labels: bars.labels,
            stages: vec![empty],
        }
    }

    fn latest(&self) -> &Stage {
        &self.stages[self.stages.len() - 1]
    }

    /// The array as this offer's sort gets it.
    fn to_sort(&self, offer: usize) -> Vec<Item> {
        let mut list = items_in(&self.stages[offer].queue);
        list.push(self.items[offer]);
        list
    }

    /// Offers come first, and then as many removals.
    fn before(&self, pass: usize) -> Stage {
        let mut stage = self.stages[pass.min(self.items.len())].clone();
        for _ in self.items.len()..pass {
            stage.queue.remove();
        }
        stage
    }

    fn removed(&self) -> Vec<Item> {
        let mut queue = self.latest().queue.clone();
        std::iter::from_fn(|| queue.remove()).map(|(value, id)| Item { id, value }).collect()
    }

    fn action(&self, pass: usize) -> String {
        match self.items.get(pass) {
            Some(&item) => format!("offer {}", self.labels.with_value(item)),
            None => {
                let (_, id) = self.latest().queue.slots()[self.passes() - 1 - pass];
                format!("remove {}", self.labels.get(id).text)
            }
        }
    }

    /// The first offer's code and cost, around a picture of all the numbers.
    fn at_rest(&self, picture: Picture, tally: Tally, sentence: String) -> Step {
        let first = self.pass(0).walkthrough.step(0);
        let title = Algorithm::Resort.title().into();
        Step { title, line: "", sentence, counts: tally.counts(), picture, ..first }
    }
}

impl Run for ResortRun {
    fn algorithm(&self) -> Algorithm {
        Algorithm::Resort
    }

    fn work(&mut self) {
        let enough = self.latest().tally.operations() + SLICE;
        while !self.is_ready() && self.latest().tally.operations() < enough {
            let offer = self.stages.len() - 1;
            let Stage { mut queue, mut tally } = self.latest().clone();
            let Item { id, value } = self.items[offer];
            let mut progress = Progress::new(self.to_sort(offer));
            queue.offer_observed(value, id, &mut progress).expect("it has a slot for each");
            tally.comparisons += progress.comparisons;
            tally.swaps += progress.moves;
            self.stages.push(Stage { queue, tally });
        }
    }

    fn readiness(&self) -> f32 {
        // The work so far grows with the cube of the offers.
        ((self.stages.len() - 1) as f32 / self.items.len() as f32).powi(3)
    }

    fn opening(&self) -> Step {
        let picture = Picture::Bars(Bars::new(&self.items, &self.labels));
        self.at_rest(picture, Tally::default(), opening_sentence(Algorithm::Resort))
    }

    fn closing(&self) -> Step {
        let tally = self.latest().tally;
        let picture = settled_bars(&self.removed(), &self.labels);
        self.at_rest(picture, tally, queue_closing_sentence(&tally.counts()))
    }

    fn passes(&self) -> usize {
        2 * self.items.len()
    }

    fn pass(&self, pass: usize) -> Operation {
        let Stage { queue, tally } = self.before(pass);
        let queue = Queue { queue, labels: self.labels.clone(), scale: self.scale.clone() };
        let title = format!("{}, {}", Algorithm::Resort.title(), self.action(pass));
        let map = move |step| Step { title: title.clone(), ..tally.add_to(step) };
        match self.items.get(pass) {
            Some(item) => mapped_pass(pass, queue.offer(item.value, item.id), map),
            None => mapped_pass(pass, queue.remove(), map),
        }
    }

    fn pass_name(&self, pass: usize) -> String {
        format!("pass {}: {}", pass + 1, self.action(pass))
    }

    fn operations(&self) -> usize {
        self.latest().tally.operations()
    }

    fn after(&self, operations: usize) -> Step {
        let offer = self.stages.partition_point(|stage| stage.tally.operations() < operations) - 1;
        let Stage { mut queue, tally } = self.stages[offer].clone();
        let Item { id, value } = self.items[offer];
        let filter = Filter::Operation(operations - 1 - tally.operations());
        let mut excerpt = Excerpt::new(self.to_sort(offer), filter);
        queue.offer_observed(value, id, &mut excerpt).expect("it has a slot for each");

        let sorting = Sorting::of_excerpt(Method::Selection, excerpt, self.labels.clone());
        let mut step = tally.add_to(sorting.step(0));
        if let Picture::Bars(bars) = &mut step.picture {
            // The whole array, so that the bars keep their size as it fills.
            bars.slots.resize(self.items.len(), None);
            (bars.lowest, bars.tallest) = self.scale.clone().into_inner();
        }
        step
    }

    fn handout(&self) -> Vec<String> {
        let after = |pass| (items_in(&self.before(pass + 1).queue), self.action(pass));
        handout_of_passes(&self.items, &self.labels, (0..self.passes()).map(after))
    }

    fn facts(&self) -> Map<String, Value> {
        result(values(&self.removed()))
    }
}
