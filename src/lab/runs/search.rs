//! A search. Each of its steps counts as a pass, so that the progress bar follows them.

use serde_json::{Map, Value};

use super::{Algorithm, MapSteps, Run, handout_line, in_words, opening_sentence, result};
use crate::lessons::search::{Search, Searching};
use crate::lessons::{Item, Labels, Operation, Step, Walkthrough};
use crate::structures::SearchStep;
use crate::text::wrap;

const SENTENCE_WIDTH: usize = 66;

pub struct SearchRun {
    algorithm: Algorithm,
    searching: Searching,
}

impl SearchRun {
    pub fn new(algorithm: Algorithm, search: Search, numbers: &[i64], target: i64) -> Self {
        let searching =
            Searching::new(search, Item::all(numbers), Labels::of_numbers(numbers), target);
        Self { algorithm, searching }
    }

    fn title(&self) -> String {
        format!("{} for x = {}", self.algorithm.title(), self.searching.target)
    }
}

impl Run for SearchRun {
    fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    fn opening(&self) -> Step {
        Step { title: self.title(), ..self.searching.at_rest(opening_sentence(self.algorithm)) }
    }

    fn closing(&self) -> Step {
        let last = self.searching.step(self.passes() - 1);
        let (target, counts) = (self.searching.target, in_words(&last.counts));
        let sentence = match self.searching.found {
            Some(slot) => format!("{target} is in slot {slot}. That took {counts}."),
            None => format!("{target} is not there. Knowing that took {counts}."),
        };
        Step { title: self.title(), line: "", sentence, ..last }
    }

    fn passes(&self) -> usize {
        self.searching.step_count()
    }

    /// One operation for them all, since a question may be about the whole search.
    fn pass(&self, _: usize) -> Operation {
        let title = self.title();
        let map = move |step| Step { title: title.clone(), ..step };
        Operation {
            walkthrough: Box::new(MapSteps { walkthrough: self.searching.clone(), map }),
            events: 1..self.passes() + 1,
            landings: (0..self.passes()).collect(),
        }
    }

    fn pass_name(&self, pass: usize) -> String {
        match self.searching.steps[pass] {
            SearchStep::Probed { mid, .. } => format!("probe slot {mid}"),
            SearchStep::Checked { slot, .. } => format!("check slot {slot}"),
            _ => "past the end".into(),
        }
    }

    fn operations(&self) -> usize {
        let steps = self.searching.steps.iter();
        steps.filter(|&&step| self.searching.is_a_comparison(step)).count()
    }

    fn after(&self, operations: usize) -> Step {
        self.searching.step(operations - 1)
    }

    fn handout(&self) -> Vec<String> {
        let Searching { list, labels, .. } = &self.searching;
        let mut lines = vec![handout_line("start", list, labels, list.len(), "")];
        for pass in 0..self.passes() {
            let sentence = self.searching.step(pass).sentence;
            lines.push(format!("{:<9} {}", format!("step {}", pass + 1), self.pass_name(pass)));
            lines.extend(
                wrap(&sentence, SENTENCE_WIDTH).iter().map(|row| format!("{:<9} {row}", "")),
            );
        }
        lines
    }

    fn facts(&self) -> Map<String, Value> {
        result(self.searching.found)
    }
}
