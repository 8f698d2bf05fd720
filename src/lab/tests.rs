//! Every run, against the standard library and the counts that textbooks give.

use serde_json::{Value, json};

use super::catalogue::Algorithm::{self, *};
use super::experiment::{Experiment, MOST_NUMBERS};
use super::growth::Growth;
use super::patterns::Pattern;
use super::race::Race;
use super::runs::{self, Run};
use super::script::Stepping;
use crate::dice::Dice;
use crate::lessons::picture::Picture;
use crate::lessons::tests::steps_of;
use crate::lessons::{Script, Step, Topic};

const SEEDS: u64 = 40;

fn run(algorithm: Algorithm, numbers: &[i64], target: i64) -> Box<dyn Run> {
    let mut run = runs::start(algorithm, numbers, target, 7);
    run.finish();
    run
}

/// From one number up, with ties and negative ones.
fn random_numbers(seed: u64) -> Vec<i64> {
    let mut dice = Dice::new(seed);
    let widest = *dice.choose(&[3, 1000]);
    (0..=seed % 20).map(|_| i64::from(dice.roll(0..=widest)) - 2).collect()
}

fn sorted(numbers: &[i64]) -> Vec<i64> {
    let mut sorted = numbers.to_vec();
    sorted.sort();
    sorted
}

fn total(step: &Step) -> usize {
    step.counts.iter().map(|count| count.number).sum()
}

#[test]
fn every_sort_and_queue_agrees_with_the_standard_library() {
    for numbers in (0..SEEDS).map(random_numbers) {
        for &sort in Algorithm::of(Topic::Sort) {
            assert_eq!(
                run(sort, &numbers, 0).facts()["result"],
                json!(sorted(&numbers)),
                "{sort:?}"
            );
        }
        let mut heap = std::collections::BinaryHeap::from(numbers.clone());
        let removed: Vec<_> = std::iter::from_fn(|| heap.pop()).collect();
        for &queue in Algorithm::of(Topic::Queue) {
            assert_eq!(run(queue, &numbers, 0).facts()["result"], json!(removed), "{queue:?}");
        }
    }
}

#[test]
fn insertion_and_merge_order_ties_as_a_stable_sort_does() {
    for numbers in (0..SEEDS).map(random_numbers) {
        let mut ids: Vec<_> = (0..numbers.len()).collect();
        ids.sort_by_key(|&id| numbers[id]);
        for sort in [Insertion, Merge] {
            assert!(
                run(sort, &numbers, 0).closing().bars().items().map(|item| item.id).eq(ids.clone())
            );
        }
    }
}

#[test]
fn both_searches_find_the_first_equal_number() {
    for numbers in (0..SEEDS).map(|seed| sorted(&random_numbers(seed))) {
        for target in numbers.iter().flat_map(|&number| [number - 1, number, number + 1]) {
            let first = numbers.iter().position(|&number| number == target);
            for search in [Binary, Linear] {
                assert_eq!(run(search, &numbers, target).facts()["result"], json!(first));
            }
        }
    }
}

#[test]
fn the_counts_are_the_known_ones() {
    let rising: Vec<i64> = (1..=10).collect();
    let falling: Vec<i64> = (1..=10).rev().collect();
    let comparisons = |algorithm, numbers: &[i64]| run(algorithm, numbers, 10).comparisons();
    assert_eq!(comparisons(Selection, &Pattern::Random.numbers(10, &mut Dice::new(1))), 45);
    assert_eq!(comparisons(Selection, &rising), 45);
    assert_eq!(comparisons(Insertion, &rising), 9);
    assert_eq!(comparisons(Insertion, &falling), 45);
    assert_eq!(comparisons(Quick, &rising), 45);
    // At best n/2 for each of log n levels, and at worst n log n - n + 1.
    assert_eq!(comparisons(Merge, &rising[..8]), 12);
    assert_eq!(comparisons(Merge, &[1, 5, 3, 7, 2, 6, 4, 8]), 17);
    assert_eq!(comparisons(Linear, &rising), 10);
    // 0 + 1 + 3 + … + 45.
    assert_eq!(comparisons(Resort, &rising), 165);
}

#[test]
fn the_naive_shuffle_of_three_shows_its_bias() {
    let orders =
        |shuffle| run(shuffle, &[1, 2, 3], 0).facts()["orders"].as_array().unwrap().clone();
    let chances =
        |orders: &[Value]| orders.iter().map(|order| order["chance"].clone()).collect::<Value>();
    let naive = orders(Naive);
    assert_eq!(chances(&naive), json!(["4/27", "5/27", "5/27", "5/27", "4/27", "4/27"]));
    for order in naive {
        let expected = if order["chance"] == "4/27" { 4.0 } else { 5.0 } / 27.0;
        assert!((order["seen"].as_f64().unwrap() / 6000.0 - expected).abs() < 0.015, "{order}");
    }
    assert_eq!(chances(&orders(FisherYates)), json!(vec!["1/6"; 6]));
    assert_eq!(chances(&orders(Sattolo)), json!(["0/2", "0/2", "0/2", "1/2", "1/2", "0/2"]));
}

#[test]
fn a_shuffle_keeps_every_number_and_only_the_fair_one_looks_fair() {
    for count in [3, 4, 8, 30] {
        let numbers: Vec<i64> = (1..=count).collect();
        for &shuffle in Algorithm::of(Topic::Shuffle) {
            let run = run(shuffle, &numbers, 0);
            let result: Vec<i64> = serde_json::from_value(run.facts()["result"].clone()).unwrap();
            assert_eq!(sorted(&result), numbers);
            let Picture::Heat(heat) = run.closing().picture else { panic!("no map") };
            assert_eq!(
                heat.landings.most_unfair().is_none(),
                shuffle == FisherYates,
                "{shuffle:?} of {count}"
            );
        }
    }
}

#[test]
fn stepping_and_racing_pass_through_the_same_counts_to_the_end() {
    for numbers in (0..SEEDS / 2)
        .map(|seed| sorted(&random_numbers(seed)))
        .chain((0..SEEDS / 2).map(random_numbers))
    {
        for topic in [Topic::Sort, Topic::Search, Topic::Queue] {
            for &algorithm in Algorithm::of(topic) {
                let script = Stepping(run(algorithm, &numbers, 1));
                let mut totals = Vec::new();
                let mut event = 0;
                while event < script.event_count() {
                    let operation = script.operation(event);
                    totals.extend(steps_of(&*operation.walkthrough).iter().map(total));
                    event = operation.events.end;
                }
                totals.dedup();
                let run = script.0;
                assert!(
                    totals.into_iter().eq(0..=run.operations()),
                    "{algorithm:?} on {numbers:?}"
                );
                assert!((1..run.operations()).all(|done| total(&run.after(done)) == done));
            }
        }
    }
}

#[test]
fn a_race_is_won_by_the_fewest_operations_and_equals_share_a_place() {
    let race =
        Race::new([Selection, Insertion, Quick].map(|sort| run(sort, &[1, 2, 3, 4], 0)).into());
    let places = |event| race.lanes(event).iter().map(|lane| lane.place).collect::<Vec<_>>();
    assert_eq!(places(2), [None; 3]);
    assert_eq!(places(3), [None, Some(1), None]);
    assert_eq!(places(race.event_count() - 1), [Some(2), Some(1), Some(2)]);
}

#[test]
fn each_pattern_is_what_it_says() {
    for count in [2, 8, 11, MOST_NUMBERS] {
        let made = |pattern: Pattern| pattern.numbers(count, &mut Dice::new(3));
        let falls = |pattern| made(pattern).windows(2).filter(|pair| pair[0] > pair[1]).count();
        assert!(Pattern::ALL.iter().all(|&pattern| made(pattern).len() == count));
        assert_eq!([falls(Pattern::Sorted), falls(Pattern::Reversed)], [0, count - 1]);
        assert!((1..=2 + count / 5).contains(&falls(Pattern::NearlySorted)));
    }
}

#[test]
fn growth_measures_the_chosen_kind_of_input() {
    let experiment = Experiment { pattern: Pattern::Sorted, ..Experiment::new(Topic::Sort, 7) };
    let mut growth = Growth::new(&experiment, &[Insertion, Quick]);
    while !growth.is_done() {
        growth.work();
    }
    assert!(growth.curves[0].points.iter().all(|&(n, count)| count == (n - 1) as f64));
    assert!(growth.curves[1].points.iter().all(|&(n, count)| count == (n * (n - 1) / 2) as f64));
    assert!(growth.finding().contains("quick makes 500 times as many comparisons as insertion"));
}
