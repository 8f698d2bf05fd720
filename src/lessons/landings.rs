//! Where the items of a list land, counted over many shuffles.

use std::collections::BTreeMap;

use super::{ItemId, Labels};
use crate::structures::{Shuffle, SwapStep};

/// With more items than this, neighbours share a row and a column of the count.
const MOST_BINS: usize = 10;
/// Up to this many items, whole orders are counted too.
const MOST_FOR_ORDERS: usize = 4;
/// A count this many standard deviations from its fair share is no chance.
const UNFAIR: f64 = 4.2;
/// With a smaller fair share than this, counts are too lumpy to be judged so.
const FEWEST_TO_JUDGE: f64 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    TooRare,
    Fair,
    TooOften,
}

#[derive(Clone, Debug)]
pub struct Order {
    pub items: Vec<ItemId>,
    /// How many of all the possible rolls give it.
    pub ways: usize,
    pub seen: usize,
}

#[derive(Clone)]
pub struct Landings {
    labels: Labels,
    items: usize,
    /// `item's bin * bins + slot's bin`.
    counts: Vec<usize>,
    pub shuffles: usize,
    /// How many there are to be in the end.
    pub planned: usize,
    /// Every order, if the items are few.
    pub orders: Vec<Order>,
}

impl Landings {
    pub fn new(method: Shuffle, labels: &Labels, items: usize, planned: usize) -> Self {
        let bins = items.min(MOST_BINS);
        let mut orders = Vec::new();
        if items <= MOST_FOR_ORDERS {
            let ways = ways_to_each_order(method, items);
            // A fair shuffle reaches every order, also those that this one cannot.
            let order = |items: Vec<ItemId>| Order {
                ways: ways.get(&items).copied().unwrap_or(0),
                items,
                seen: 0,
            };
            orders =
                ways_to_each_order(Shuffle::FisherYates, items).into_keys().map(order).collect();
        }
        Self {
            labels: labels.clone(),
            items,
            counts: vec![0; bins * bins],
            shuffles: 0,
            planned,
            orders,
        }
    }

    pub fn add(&mut self, shuffled: &[ItemId]) {
        let bins = self.bins();
        for (slot, item) in shuffled.iter().enumerate() {
            self.counts[item * bins / self.items * bins + slot * bins / self.items] += 1;
        }
        if let Some(order) = self.orders.iter_mut().find(|order| order.items == shuffled) {
            order.seen += 1;
        }
        self.shuffles += 1;
    }

    pub fn bins(&self) -> usize {
        self.items.min(MOST_BINS)
    }

    pub fn is_half_done(&self) -> bool {
        2 * self.shuffles >= self.planned
    }

    /// The first item or slot in a bin.
    pub fn first_of(&self, bin: usize) -> usize {
        (bin * self.items).div_ceil(self.bins())
    }

    fn size_of(&self, bin: usize) -> usize {
        self.first_of(bin + 1) - self.first_of(bin)
    }

    /// An item's label; for several, the slot that they start from.
    pub fn item_name(&self, bin: usize) -> String {
        match self.items <= MOST_BINS {
            true => self.labels.get(bin).text.clone(),
            false => format!("{}…", self.first_of(bin)),
        }
    }

    pub fn count(&self, item: usize, slot: usize) -> usize {
        self.counts[item * self.bins() + slot]
    }

    /// How often these items landed in these slots, from 0 to 1.
    pub fn share(&self, item: usize, slot: usize) -> f64 {
        self.count(item, slot) as f64 / (self.shuffles * self.size_of(item)).max(1) as f64
    }

    pub fn fair_share(&self, slot: usize) -> f64 {
        self.size_of(slot) as f64 / self.items as f64
    }

    pub fn verdict(&self, item: usize, slot: usize) -> Verdict {
        verdict(self.count(item, slot), self.shuffles * self.size_of(item), self.fair_share(slot))
    }

    /// The cell that is furthest from its fair share, if any is further than chance explains.
    pub fn most_unfair(&self) -> Option<(usize, usize)> {
        let cells =
            (0..self.bins()).flat_map(|item| (0..self.bins()).map(move |slot| (item, slot)));
        let off = |&(item, slot): &(usize, usize)| {
            (self.share(item, slot) / self.fair_share(slot) - 1.0).abs()
        };
        let unfair = cells.filter(|&(item, slot)| self.verdict(item, slot) != Verdict::Fair);
        unfair.max_by(|a, b| off(a).total_cmp(&off(b)))
    }

    pub fn all_ways(&self) -> usize {
        self.orders.iter().map(|order| order.ways).sum()
    }

    /// By its exact chance.
    pub fn order_verdict(&self, order: &Order) -> Verdict {
        match (order.ways * self.orders.len()).cmp(&self.all_ways()) {
            std::cmp::Ordering::Less => Verdict::TooRare,
            std::cmp::Ordering::Equal => Verdict::Fair,
            std::cmp::Ordering::Greater => Verdict::TooOften,
        }
    }

    /// The order, how often it was seen, and its exact chance: `1 3 2  18.6%  5/27`.
    pub fn order_line(&self, order: &Order) -> String {
        let names: Vec<_> =
            order.items.iter().map(|&item| self.labels.get(item).text.as_str()).collect();
        let seen = 100.0 * order.seen as f64 / self.shuffles.max(1) as f64;
        format!("{} {seen:5.1}%  {}/{}", names.join(" "), order.ways, self.all_ways())
    }
}

fn verdict(count: usize, tries: usize, chance: f64) -> Verdict {
    let fair = tries as f64 * chance;
    let allowed = UNFAIR * (fair * (1.0 - chance)).sqrt();
    match count as f64 - fair {
        _ if fair < FEWEST_TO_JUDGE => Verdict::Fair,
        excess if excess > allowed => Verdict::TooOften,
        excess if excess < -allowed => Verdict::TooRare,
        _ => Verdict::Fair,
    }
}

/// Runs the real shuffle once for every possible sequence of rolls.
fn ways_to_each_order(method: Shuffle, items: usize) -> BTreeMap<Vec<ItemId>, usize> {
    let mut steps: Vec<SwapStep> = Vec::new();
    method.run(&mut vec![(); items], |_| 0, &mut steps);
    let sequences: usize = steps.iter().map(|step| step.most + 1).product();

    let mut ways = BTreeMap::new();
    for mut sequence in 0..sequences {
        // The rolls are the digits of `sequence`, each in the base of its own die.
        let next_digit = |most: usize| {
            let digit = sequence % (most + 1);
            sequence /= most + 1;
            digit
        };
        let mut order: Vec<_> = (0..items).collect();
        method.run(&mut order, next_digit, &mut ());
        *ways.entry(order).or_insert(0) += 1;
    }
    ways
}
