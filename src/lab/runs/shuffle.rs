//! Thousands of shuffles of one list: the first few roll by roll, and the rest in batches.

use serde_json::{Map, Value, json};

use super::{Algorithm, Run, SLICE, mapped_pass, opening_sentence, result};
use crate::dice::Dice;
use crate::lessons::landings::Landings;
use crate::lessons::picture::{Heat, Picture};
use crate::lessons::shuffle::Shuffling;
use crate::lessons::{ItemId, Labels, Operation, Step, Unit};
use crate::structures::{Shuffle, SwapStep};
use crate::text::grouped;

const SHUFFLES: Unit = Unit { one: "shuffle", many: "shuffles" };
const ROLLS: Unit = Unit { one: "roll", many: "rolls" };

const MOST_SHUFFLES: usize = 6000;
/// A long list is shuffled less often.
const MOST_ROLLS: usize = 600_000;
/// A roll takes about as long as this many comparisons.
const COST_OF_A_ROLL: usize = 8;
/// How many shuffles are shown roll by roll. Of a longer list, only the first is.
const STEPPED: usize = 2;
const SHORT_LIST: usize = 12;
const BATCHES: usize = 30;

pub struct ShuffleRun {
    algorithm: Algorithm,
    method: Shuffle,
    numbers: Vec<i64>,
    labels: Labels,
    rolls_each: usize,
    stepped: usize,
    /// How many shuffles are done when each pass ends.
    ends: Vec<usize>,
    /// Before each pass, and after the last.
    stages: Vec<Stage>,
}

#[derive(Clone)]
struct Stage {
    landings: Landings,
    dice: Dice,
}

impl ShuffleRun {
    pub fn new(algorithm: Algorithm, method: Shuffle, numbers: &[i64], seed: u64) -> Self {
        let mut rolls: Vec<SwapStep> = Vec::new();
        method.run(&mut numbers.to_vec(), |_| 0, &mut rolls);
        let stepped = match numbers.len() {
            1 => 0,
            2..=SHORT_LIST => STEPPED,
            _ => 1,
        };
        let planned = MOST_SHUFFLES.min(MOST_ROLLS / numbers.len());
        // The batches grow, so that the map is seen to settle.
        let batch_end =
            |batch: usize| stepped + ((planned - stepped) * batch.pow(2)).div_ceil(BATCHES.pow(2));
        let labels = Labels::of_numbers(numbers);
        let landings = Landings::new(method, &labels, numbers.len(), planned);
        Self {
            algorithm,
            method,
            numbers: numbers.to_vec(),
            labels,
            rolls_each: rolls.len(),
            stepped,
            ends: (1..=stepped).chain((1..=BATCHES).map(batch_end)).collect(),
            stages: vec![Stage { landings, dice: Dice::stream(seed, b"labrolls") }],
        }
    }

    fn shuffled(&self, dice: &mut Dice) -> Vec<ItemId> {
        let mut order: Vec<ItemId> = (0..self.numbers.len()).collect();
        self.method.run(&mut order, |most| dice.index(most), &mut ());
        order
    }

    fn stage_after(&self, shuffles: usize) -> Stage {
        let before = self.stages.partition_point(|stage| stage.landings.shuffles <= shuffles) - 1;
        let mut stage = self.stages[before].clone();
        while stage.landings.shuffles < shuffles {
            stage.landings.add(&self.shuffled(&mut stage.dice));
        }
        stage
    }

    fn latest(&self) -> &Landings {
        &self.stages[self.stages.len() - 1].landings
    }

    fn heat_map(&self, landings: &Landings, sentence: String) -> Step {
        let code_and_cost =
            Shuffling::of_numbers(self.method, &self.numbers[..1], |_| 0).at_rest(sentence);
        Step {
            title: format!("{}: where each item lands", self.algorithm.title()),
            counts: vec![
                SHUFFLES.count(landings.shuffles),
                ROLLS.count(landings.shuffles * self.rolls_each),
            ],
            picture: Picture::Heat(Heat { landings: landings.clone(), strip: None }),
            ..code_and_cost
        }
    }

    /// What has been counted. It says nothing that the counts do not show.
    fn finding(&self, landings: &Landings) -> String {
        let shuffles = SHUFFLES.count(landings.shuffles);
        let Some((item, slot)) = landings.most_unfair() else {
            return format!(
                "After {shuffles}, every cell is as near to its fair share as chance allows."
            );
        };
        let place = |bin: usize| match (landings.first_of(bin), landings.first_of(bin + 1) - 1) {
            (first, last) if first == last => format!("slot {first}"),
            (first, last) => format!("slots {first} to {last}"),
        };
        let who = match landings.bins() == self.numbers.len() {
            true => format!("item {}", landings.item_name(item)),
            false => format!("an item from {}", place(item)),
        };
        format!(
            "After {shuffles}, {who} has landed in {} in {:.1}% of them, where {:.1}% is fair.",
            place(slot),
            100.0 * landings.share(item, slot),
            100.0 * landings.fair_share(slot)
        )
    }

    /// Why it is so.
    fn reason(&self) -> String {
        let count = self.numbers.len();
        let landings = self.latest();
        match self.method {
            Shuffle::FisherYates => {
                "It is fair: each order comes from exactly one sequence of rolls.".into()
            }
            _ if count == 1 => "One item has only one order.".into(),
            Shuffle::Naive if count == 2 => {
                "Of two items it is fair, but of no more than two.".into()
            }
            Shuffle::Naive if landings.orders.is_empty() => {
                "It is biased: its sequences of rolls cannot be shared out evenly among the orders."
                    .into()
            }
            Shuffle::Naive => format!(
                "It is biased: {} sequences of rolls cannot be shared out evenly among {} orders.",
                landings.all_ways(),
                landings.orders.len()
            ),
            Shuffle::Sattolo => "It is biased: no item can ever stay in its slot.".into(),
        }
    }
}

impl Run for ShuffleRun {
    fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    fn work(&mut self) {
        let enough = self.latest().shuffles + SLICE / COST_OF_A_ROLL / self.numbers.len();
        while !self.is_ready() && self.latest().shuffles < enough {
            self.stages.push(self.stage_after(self.ends[self.stages.len() - 1]));
        }
    }

    fn readiness(&self) -> f32 {
        self.latest().shuffles as f32 / self.latest().planned as f32
    }

    fn opening(&self) -> Step {
        let sentence = opening_sentence(self.algorithm)
            + " The map has a row for each item and a column for each slot.";
        self.heat_map(&self.stages[0].landings, sentence)
    }

    fn closing(&self) -> Step {
        self.heat_map(self.latest(), format!("{} {}", self.finding(self.latest()), self.reason()))
    }

    fn passes(&self) -> usize {
        self.ends.len()
    }

    fn pass(&self, pass: usize) -> Operation {
        if pass >= self.stepped {
            let landings = &self.stages[pass + 1].landings;
            return Operation::of_one(pass + 1, self.heat_map(landings, self.finding(landings)));
        }
        let Stage { landings, mut dice } = self.stages[pass].clone();
        let shuffling = Shuffling::of_numbers(self.method, &self.numbers, |most| dice.index(most));
        let title = format!("{}, {}", self.algorithm.title(), self.pass_name(pass));
        mapped_pass(pass, shuffling, move |step| {
            let Picture::Cells(cells) = step.picture else { return step };
            let picture = Picture::Heat(Heat { landings: landings.clone(), strip: Some(cells) });
            Step { title: title.clone(), picture, ..step }
        })
    }

    fn pass_name(&self, pass: usize) -> String {
        if pass < self.stepped {
            return format!("shuffle {}", pass + 1);
        }
        format!("up to shuffle {}", grouped(self.ends[pass]))
    }

    fn operations(&self) -> usize {
        self.latest().shuffles * self.rolls_each
    }

    fn after(&self, operations: usize) -> Step {
        let landings = self.stage_after(operations / self.rolls_each).landings;
        let counts = vec![SHUFFLES.count(landings.shuffles), ROLLS.count(operations)];
        Step { counts, ..self.heat_map(&landings, self.finding(&landings)) }
    }

    fn handout(&self) -> Vec<String> {
        let landings = self.latest();
        let bins = 0..landings.bins();
        let width = self.labels.widest().max("slot".len());
        let slots: String =
            bins.clone().map(|slot| format!("{:>7}", landings.first_of(slot))).collect();
        let mut lines = vec![format!("{:>width$}{slots}", "slot")];
        for item in bins.clone() {
            let share = |slot| format!("{:>6.1}%", 100.0 * landings.share(item, slot));
            let shares: String = bins.clone().map(share).collect();
            lines.push(format!("{:>width$}{shares}", landings.item_name(item)));
        }
        if !landings.orders.is_empty() {
            lines.extend([
                String::new(),
                "Each order, how often it came, and its exact chance:".into(),
            ]);
            lines.extend(landings.orders.iter().map(|order| landings.order_line(order)));
        }
        lines
    }

    fn facts(&self) -> Map<String, Value> {
        let landings = self.latest();
        let values =
            |order: &[ItemId]| order.iter().map(|&id| self.numbers[id]).collect::<Vec<_>>();
        let mut facts = result(values(&self.shuffled(&mut self.stages[0].dice.clone())));

        let row =
            |item| (0..landings.bins()).map(|slot| landings.count(item, slot)).collect::<Value>();
        facts.insert("landings".into(), (0..landings.bins()).map(row).collect());
        let orders = landings.orders.iter().map(|order| {
            let chance = format!("{}/{}", order.ways, landings.all_ways());
            json!({"order": values(&order.items), "seen": order.seen, "chance": chance})
        });
        facts.insert("orders".into(), orders.collect());
        facts
    }
}
