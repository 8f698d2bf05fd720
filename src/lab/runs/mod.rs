//! One algorithm on one list of numbers, in the forms that the views and the handout need.
//!
//! A thousand numbers can take 170 million steps, so a run keeps few of them. It notes where its
//! passes begin, and runs the real algorithm again to show any one moment.

mod resort;
mod search;
mod shuffle;
mod sort;

use serde_json::{Map, Value};

use self::resort::ResortRun;
use self::search::SearchRun;
use self::shuffle::ShuffleRun;
use self::sort::SortRun;
use super::catalogue::Algorithm;
use crate::lessons::picture::{Bars, Picture};
use crate::lessons::search::Search;
use crate::lessons::sort::Method;
use crate::lessons::{Count, Item, Labels, Operation, Question, Step, Topic, Unit, Walkthrough};
use crate::structures::Shuffle;

/// About as many operations as take a few milliseconds. Longer work is done in such slices, so
/// that keys are still answered.
pub const SLICE: usize = 2_000_000;

/// All but the first three methods need a run that is ready.
pub trait Run {
    fn algorithm(&self) -> Algorithm;

    /// Does one more slice of what must be done before it is ready.
    fn work(&mut self) {}

    /// From 0 to 1, which is ready.
    fn readiness(&self) -> f32 {
        1.0
    }

    /// How things stand before the first pass, and after the last.
    fn opening(&self) -> Step;
    fn closing(&self) -> Step;

    fn passes(&self) -> usize;

    /// Its events count from 1, as the opening is event 0.
    fn pass(&self, pass: usize) -> Operation;

    /// Such as `pass 3: insert 12`.
    fn pass_name(&self, pass: usize) -> String;

    /// What a race counts: comparisons and moves, or a shuffle's rolls.
    fn operations(&self) -> usize;

    /// How things stand after some of them: at least one, and not all.
    fn after(&self, operations: usize) -> Step;

    /// The lines of a handout, between the heading and the closing sentence.
    fn handout(&self) -> Vec<String>;

    /// The `result` for the JSON, and whatever else there is besides the counts.
    fn facts(&self) -> Map<String, Value>;

    fn is_ready(&self) -> bool {
        self.readiness() >= 1.0
    }

    fn finish(&mut self) {
        while !self.is_ready() {
            self.work();
        }
    }

    fn comparisons(&self) -> usize {
        self.closing().count_of(Unit::COMPARISONS).unwrap_or(0)
    }
}

/// There is at least one number. Only a search uses the target, and only a shuffle the seed.
pub fn start(algorithm: Algorithm, numbers: &[i64], target: i64, seed: u64) -> Box<dyn Run> {
    let sort = |method| Box::new(SortRun::new(algorithm, method, numbers));
    let search = |method| Box::new(SearchRun::new(algorithm, method, numbers, target));
    let shuffle = |method| Box::new(ShuffleRun::new(algorithm, method, numbers, seed));
    match algorithm {
        Algorithm::Selection => sort(Method::Selection),
        Algorithm::Insertion => sort(Method::Insertion(None)),
        Algorithm::Merge => sort(Method::Merge),
        Algorithm::Quick => sort(Method::Quick),
        Algorithm::Heapsort => sort(Method::Heap),
        Algorithm::Heap => sort(Method::HeapQueue),
        Algorithm::Resort => Box::new(ResortRun::new(numbers)),
        Algorithm::Binary => search(Search::Binary),
        Algorithm::Linear => search(Search::Linear),
        Algorithm::FisherYates => shuffle(Shuffle::FisherYates),
        Algorithm::Naive => shuffle(Shuffle::Naive),
        Algorithm::Sattolo => shuffle(Shuffle::Sattolo),
    }
}

/// A walkthrough as a part of a longer run. `map` changes each step, and each question's scene.
struct MapSteps<W, F> {
    walkthrough: W,
    map: F,
}

impl<W: Walkthrough, F: Fn(Step) -> Step> Walkthrough for MapSteps<W, F> {
    fn step_count(&self) -> usize {
        self.walkthrough.step_count()
    }

    fn step(&self, index: usize) -> Step {
        (self.map)(self.walkthrough.step(index))
    }

    fn question(&self, index: usize) -> Option<Question> {
        let question = self.walkthrough.question(index)?;
        Some(Question { scene: (self.map)(question.scene), ..question })
    }
}

/// A pass whose one event lands with its last step.
fn mapped_pass(
    pass: usize,
    walkthrough: impl Walkthrough + 'static,
    map: impl Fn(Step) -> Step + 'static,
) -> Operation {
    Operation::of_one(pass + 1, MapSteps { walkthrough, map })
}

fn opening_sentence(algorithm: Algorithm) -> String {
    let job = match algorithm.topic() {
        Topic::Queue => {
            "Items are offered to a priority queue, which gives its highest back first. "
        }
        _ => "",
    };
    format!("{job}{}", algorithm.idea())
}

/// `10 comparisons and 3 swaps`.
fn in_words(counts: &[Count]) -> String {
    counts.iter().map(Count::to_string).collect::<Vec<_>>().join(" and ")
}

fn settled_bars(items: &[Item], labels: &Labels) -> Picture {
    let mut bars = Bars::new(items, labels);
    bars.settle_where(|_| true);
    Picture::Bars(bars)
}

fn queue_closing_sentence(counts: &[Count]) -> String {
    format!("All have been offered and removed, highest first, in {}.", in_words(counts))
}

/// The start, and then each pass's list and action.
fn handout_of_passes(
    start: &[Item],
    labels: &Labels,
    passes: impl Iterator<Item = (Vec<Item>, String)>,
) -> Vec<String> {
    let mut lines = vec![handout_line("start", start, labels, start.len(), "")];
    for (number, (list, action)) in (1..).zip(passes) {
        lines.push(handout_line(&format!("pass {number}"), &list, labels, start.len(), &action));
    }
    lines
}

/// A line of a handout. The items are in columns, and what the pass did comes last.
fn handout_line(
    heading: &str,
    items: &[Item],
    labels: &Labels,
    slots: usize,
    action: &str,
) -> String {
    let width = labels.widest();
    let cell = |slot: usize| {
        let text = items.get(slot).map_or("", |item| &labels.get(item.id).text);
        format!(" {text:>width$}")
    };
    let cells: String = (0..slots).map(cell).collect();
    format!("{heading:<9}{cells}   {action}").trim_end().to_owned()
}

fn result(value: impl Into<Value>) -> Map<String, Value> {
    Map::from_iter([("result".into(), value.into())])
}

fn values(items: &[Item]) -> Vec<i64> {
    items.iter().map(|item| item.value).collect()
}
