//! Every walkthrough, asked for every step without a screen, and followed to the real result.

use std::collections::HashMap;

use super::grid::{CELLS_MOVED, Shifting};
use super::hash::{CHARACTERS, Hashing};
use super::linking::{LINKS_CHANGED, Linking};
use super::picture::{Bars, Cells, Picture};
use super::priority_queue::{Queue, SLOTS};
use super::search::{Search, Searching};
use super::shuffle::Shuffling;
use super::sort::{Criteria, Method, SHIFTS, Sorting};
use super::{Item, Label, Labels, Step, Unit, Walkthrough};
use crate::dice::Dice;
use crate::structures::{
    Direction, Grid, LinkedList, PriorityQueue, Relink, Shuffle, hash, insertion_sort_observed,
};
use crate::ui::theme;

const SEEDS: u64 = 60;

/// Asks for every step, and checks that each has a sentence, a line of its code, and counts.
#[track_caller]
pub fn steps_of(walkthrough: &dyn Walkthrough) -> Vec<Step> {
    let steps: Vec<_> =
        (0..walkthrough.step_count()).map(|index| walkthrough.step(index)).collect();
    for step in &steps {
        assert!(step.sentence.ends_with('.'), "{:?} is no sentence", step.sentence);
        let lines = step.code.iter().filter(|line| line.name == step.line).count();
        // Before and after a run, no line is running.
        assert!(
            lines == 1 || step.line.is_empty(),
            "{} has no one line named {:?}",
            step.title,
            step.line
        );
        assert!(!step.counts.is_empty(), "{} counts nothing", step.title);
    }
    for pair in steps.windows(2) {
        for (earlier, later) in pair[0].counts.iter().zip(&pair[1].counts) {
            assert!(earlier.unit != later.unit || earlier.number <= later.number, "{later} fell");
        }
    }
    steps
}

impl Step {
    #[track_caller]
    pub fn count(&self, unit: Unit) -> usize {
        self.count_of(unit).expect(unit.many)
    }

    #[track_caller]
    pub fn bars(&self) -> &Bars {
        let (Picture::Bars(bars) | Picture::Tree(bars)) = &self.picture else {
            panic!("{} has no bars", self.title)
        };
        bars
    }

    #[track_caller]
    pub fn cells(&self) -> &Cells {
        let Picture::Cells(cells) = &self.picture else { panic!("{} has no cells", self.title) };
        cells
    }

    #[track_caller]
    pub fn pointer(&self, name: &str) -> usize {
        self.bars().pointers.iter().find(|(_, other)| *other == name).expect(name).0
    }
}

fn label(id: usize) -> Label {
    Label { text: format!("N{id}"), style: theme::TEXT }
}

fn labels(count: usize) -> Labels {
    (0..count).map(label).collect()
}

/// With many ties.
fn random_items(dice: &mut Dice) -> Vec<Item> {
    (0..2 + dice.index(12)).map(|id| Item { id, value: dice.roll(0..=6).into() }).collect()
}

fn numbered_grid(dice: &mut Dice) -> Grid<usize> {
    let (width, height) = (2 + dice.index(4), 1 + dice.index(4));
    Grid::from_fn(width, height, |x, y| Some(y * width + x))
}

#[test]
fn an_offer_ends_in_the_queues_own_order_and_counts_only_swaps_that_move() {
    for seed in 0..SEEDS {
        let items = random_items(&mut Dice::new(seed));
        let labels = labels(items.len());
        let mut real = PriorityQueue::new(20);
        for &item in &items {
            let queue = Queue { queue: real.clone(), labels: labels.clone(), scale: 0..=6 };
            let steps = steps_of(&queue.offer(item.value, item.id));
            real.offer(item.value, item.id).unwrap();

            let last = steps.last().unwrap();
            let size = real.slots().len();
            assert!(
                last.bars().items().map(|item| (item.value, item.id)).eq(real.slots().to_vec())
            );
            assert_eq!(last.count(SLOTS), size);
            assert_eq!(last.count(Unit::COMPARISONS), size * (size - 1) / 2);
            let changes =
                steps.windows(2).filter(|two| two[0].bars().items().ne(two[1].bars().items()));
            assert_eq!(last.count(Unit::SWAPS), changes.count());
        }
        loop {
            let queue = Queue { queue: real.clone(), labels: labels.clone(), scale: 0..=6 };
            let step = steps_of(&queue.remove()).remove(0);
            let Some((value, id)) = real.remove() else {
                assert!(step.sentence.contains("null"));
                break;
            };
            assert_eq!(step.bars().items().nth(step.pointer("n")), Some(Item { id, value }));
            assert_eq!(step.count(SLOTS), real.slots().len());
        }
    }
}

/// Also returns the real result, and how often the real sort compared.
fn insertion(before: &[Item], tie_values: &[i64]) -> (Vec<Step>, Vec<Item>, usize) {
    let mut real = before.to_vec();
    let mut steps = Vec::new();
    let mut comparisons = 0;
    let beats = |a: &Item, b: &Item| {
        comparisons += 1;
        (a.value, tie_values[a.id]) > (b.value, tie_values[b.id])
    };
    insertion_sort_observed(&mut real, beats, &mut steps);
    let criteria =
        Criteria { unit: "points", tie_break: "strength", tie_values: tie_values.to_vec() };
    let method = Method::Insertion(Some(criteria));
    let sorting = Sorting::new(method, before.to_vec(), labels(before.len()), steps);
    (steps_of(&sorting), real, comparisons)
}

#[test]
fn an_insertion_sort_ends_in_the_real_order() {
    for seed in 0..SEEDS {
        let items = random_items(&mut Dice::new(seed));
        let (steps, real, comparisons) = insertion(&items, &vec![0; items.len()]);
        let last = steps.last().unwrap();
        assert!(last.bars().items().eq(real));
        assert_eq!(last.count(Unit::COMPARISONS), comparisons);
        let passed =
            |item: &Item| items[..item.id].iter().filter(|other| other.value < item.value).count();
        assert_eq!(last.count(SHIFTS), items.iter().map(passed).sum::<usize>());
    }
}

#[test]
fn a_tie_is_settled_by_the_tie_break_and_a_full_tie_by_stability() {
    let tied = [Item { id: 0, value: 37 }, Item { id: 1, value: 37 }];
    assert_eq!(
        insertion(&tied, &[2, 3]).0[1].sentence,
        "Both have 37 points, so strength settles it: N1 (3) ranks above N0 (2)."
    );
    assert_eq!(
        insertion(&tied, &[2, 2]).0[1].sentence,
        "Both have 37 points and a strength of 2. Neither is above the other, so N1 stays behind \
         N0: the sort is stable."
    );
}

fn search(list: Vec<Item>, target: i64) -> Step {
    let labels = labels(list.len());
    steps_of(&Searching::new(Search::Closest, list, labels, target)).pop().unwrap()
}

#[test]
fn a_search_ends_at_the_first_closest() {
    for seed in 0..SEEDS * 5 {
        let mut dice = Dice::new(seed);
        let mut list = random_items(&mut dice);
        list.sort_by_key(|item| std::cmp::Reverse(item.value));
        let target = dice.roll(0..=8).into();
        let first_closest = (0..list.len()).min_by_key(|&slot| list[slot].value.abs_diff(target));
        assert_eq!(Some(search(list, target).pointer("best")), first_closest);
    }
}

#[test]
fn the_walk_back_over_equal_scores_is_counted() {
    let list = (0..).zip([90, 50, 50, 50, 50, 50, 10]).map(|(id, value)| Item { id, value });
    // Three probes, one choice of neighbour, four steps back, and the look that ends them.
    assert_eq!(search(list.collect(), 45).count(Unit::COMPARISONS), 3 + 1 + 4 + 1);
}

#[test]
fn each_line_of_the_hash_leads_to_the_next_and_to_the_score() {
    for key in ["Bella54", "李雷12", "Ann😀3"] {
        let steps = steps_of(&Hashing::new(key.into(), "Ann".into()));
        let mut h = 0_i32;
        for step in &steps {
            let bits = match &step.picture {
                Picture::Bits(bits) => bits,
                Picture::Diffs(_) => continue,
                _ => panic!("no bits"),
            };
            let [(_, before), (_, operand), (_, after)] = bits.rows;
            assert_eq!(before, h);
            assert_eq!([bits.read.as_str(), &bits.current, &bits.unread].concat(), key);
            // What the marked line of code says, and not what the step does.
            h = match step.code[step.line_index().unwrap()].text.trim() {
                "h += c;" => h.wrapping_add(operand),
                "h += h << 10;" => h.wrapping_add(h << 10),
                "h ^= h >> 6;" => h ^ (h >> 6),
                "h += h << 3;" => h.wrapping_add(h << 3),
                "h ^= h >> 11;" => h ^ (h >> 11),
                "h += h << 15;" => h.wrapping_add(h << 15),
                "score = Math.abs(h) % 101;" => h.abs() % 101,
                other => panic!("{other} does not run"),
            };
            assert_eq!(after, h);
        }
        assert_eq!(h.cast_unsigned(), hash::score(key, &mut ()));
        assert_eq!(steps.last().unwrap().count(CHARACTERS), key.encode_utf16().count());
    }
}

/// Every link of a list, as the pictures name them.
fn links_of(list: &LinkedList<usize>) -> HashMap<String, String> {
    let name = |node| match node {
        Some(node) => format!("[N{}]", list.get(node)),
        None => "null".to_owned(),
    };
    let mut links =
        HashMap::from([("head".into(), name(list.head())), ("tail".into(), name(list.tail()))]);
    for node in list.forward_from(list.head()) {
        links.insert(format!("{}.prev", name(Some(node))), name(list.prev(node)));
        links.insert(format!("{}.next", name(Some(node))), name(list.next(node)));
    }
    links
}

#[test]
fn the_assignments_of_a_relink_give_the_real_links() {
    for seed in 0..SEEDS {
        let mut dice = Dice::new(seed);
        let mut list = LinkedList::new();
        let mut links = links_of(&list);
        let is_queue = seed % 2 == 0;
        for value in 0..20 {
            let anywhere = list.forward_from(list.head()).nth(dice.index(list.len()));
            let to_remove = if is_queue { list.head() } else { anywhere };
            let left = if is_queue { list.tail() } else { anywhere };
            let relink = match to_remove.filter(|_| dice.index(1) == 0) {
                Some(node) => {
                    let gone = format!("[N{}].", list.get(node));
                    links.retain(|link, _| !link.starts_with(&gone));
                    Relink::remove(&mut list, node, |&id| label(id))
                }
                None => Relink::insert(&mut list, left, value, |&id| label(id)),
            };
            let linking = if is_queue {
                Linking::in_a_queue(relink)
            } else {
                Linking::anywhere("edit".into(), relink)
            };
            let mut changed = 0;
            for step in steps_of(&linking) {
                let Picture::Links(picture) = &step.picture else { panic!("no links") };
                for made in picture.assignments.iter().filter(|made| made.when.is_eq()) {
                    links.insert(made.target.clone(), made.value.clone());
                    changed += 1;
                }
                assert_eq!(step.count(LINKS_CHANGED), changed);
            }
            assert_eq!(links, links_of(&list));
        }
    }
}

#[test]
fn a_shift_ends_in_the_real_grid() {
    for seed in 0..SEEDS {
        let mut real = numbered_grid(&mut Dice::new(seed));
        let size = real.width() * real.height();
        for direction in [Direction::Up, Direction::Left, Direction::Down, Direction::Right] {
            let steps = steps_of(&Shifting::new(real.clone(), labels(size), direction));
            real.shift(direction);
            let last = steps.last().unwrap();
            assert_eq!(last.cells().grid, real);
            // Each cell moves once, and those that are saved twice.
            let saved = steps[0].cells().saved.as_ref().unwrap().items.len();
            assert_eq!(last.count(CELLS_MOVED), size + saved);
        }
    }
}

#[test]
fn a_shuffle_ends_in_the_real_grid_and_counts_only_swaps_that_move() {
    for seed in 0..SEEDS {
        let mut dice = Dice::new(seed);
        let mut real = numbered_grid(&mut dice);
        let mut shown = real.clone();
        let mut same_dice = dice.clone();
        let labels = labels(real.width() * real.height());
        let steps = steps_of(&Shuffling::new(Shuffle::FisherYates, real.clone(), labels, |last| {
            same_dice.index(last)
        }));
        real.shuffle(|last| dice.index(last));

        let mut changes = 0;
        for step in &steps {
            changes += usize::from(step.cells().grid != shown);
            assert_eq!(step.count(Unit::SWAPS), changes);
            shown = step.cells().grid.clone();
        }
        assert_eq!(shown, real);
    }
}
