//! The priority queue: an offer with its sort and a peek, and a removal.

use std::ops::RangeInclusive;

use super::picture::{Bars, Picture};
use super::sort::{BY_SCORE, Method, OF_NUMBERS, Progress, Sorting};
use super::{CodeLine, Item, ItemId, Labels, Question, Step, Unit, Walkthrough};
use crate::structures::PriorityQueue;

pub const SLOTS: Unit = Unit { one: "slot", many: "slots" };

const APPEND: CodeLine = CodeLine::named("append", "list[n++] = item;");
const PEEK: CodeLine = CodeLine::named("peek", "top = list[n - 1]; // peek");
const OFFER_BY_SCORE: &[CodeLine] = {
    let [a, b, c, d, e, f, g, h] = BY_SCORE;
    &[APPEND, a, b, c, d, e, f, g, h, PEEK]
};
const OFFER_OF_NUMBERS: &[CodeLine] = {
    let [a, b, c, d, e, f, g] = OF_NUMBERS;
    &[APPEND, a, b, c, d, e, f, g, PEEK]
};

const IS_EMPTY: CodeLine = CodeLine::named("is empty", "if (n == 0) return null;");
const TAKE_LAST: CodeLine = CodeLine::named("take last", "return list[n];");
const REMOVE: [CodeLine; 3] = [IS_EMPTY, CodeLine::other("n--;"), TAKE_LAST];

/// From its first slot on.
pub fn items_in<P: Copy + Ord + Into<i64>>(queue: &PriorityQueue<P, ItemId>) -> Vec<Item> {
    queue.slots().iter().map(|&(value, id)| Item { id, value: value.into() }).collect()
}

/// A priority queue, with what it takes to picture it.
pub struct Queue<P> {
    pub queue: PriorityQueue<P, ItemId>,
    pub labels: Labels,
    /// The priorities that the bars have room for.
    pub scale: RangeInclusive<i64>,
}

impl<P: Copy + Ord + Into<i64>> Queue<P> {
    fn value_name(&self) -> &'static str {
        if self.labels.are_numbers() { "value" } else { "score" }
    }

    /// Sets bars into the queue's whole array.
    fn picture(&self, bars: Bars) -> Picture {
        let spare_slots = self.queue.capacity() - bars.slots.len();
        Picture::Bars(Bars {
            spare_slots,
            lowest: *self.scale.start(),
            tallest: *self.scale.end(),
            ..bars
        })
    }

    /// The queue must have room for the item.
    pub fn offer(self, priority: P, id: ItemId) -> Offering<P> {
        let item = Item { id, value: priority.into() };
        let mut steps = Vec::new();
        let offered = self.queue.clone().offer_observed(priority, id, &mut steps);
        offered.expect("the queue has room");

        let mut before = items_in(&self.queue);
        before.push(item);
        let sorting = Sorting::new(Method::Selection, before, self.labels.clone(), steps);
        Offering { before: self, item, sorting }
    }

    pub fn remove(&self) -> Step {
        let mut after = self.queue.clone();
        let removed = after.remove();
        let slot = after.slots().len();
        let mut bars = Bars::new(&items_in(&self.queue), &self.labels);
        bars.fade_where(|other| other == slot);
        bars.pointers = vec![(slot, "n")];
        Step {
            title: "remove() from the priority queue".into(),
            code: &REMOVE,
            line: if removed.is_some() { TAKE_LAST.name } else { IS_EMPTY.name },
            sentence: match removed {
                Some((value, id)) => format!(
                    "The highest {} is in the last used slot: {} leaves slot {slot}.",
                    self.value_name(),
                    self.labels.with_value(Item { id, value: value.into() })
                ),
                None => "Every item has been removed. One more remove() gives null.".into(),
            },
            counts: vec![SLOTS.count(slot).out_of(after.capacity())],
            cost: "O(1)",
            picture: self.picture(bars),
        }
    }
}

/// The item is appended, the array is sorted, and then there is a peek.
pub struct Offering<P> {
    before: Queue<P>,
    item: Item,
    sorting: Sorting,
}

impl<P: Copy + Ord + Into<i64>> Offering<P> {
    fn append_step(&self) -> Step {
        let slot = self.sorting.start.list.len() - 1;
        let item = self.before.labels.with_value(self.item);
        let sentence = format!("{item} goes into the first empty slot, {slot}.");
        self.step_outside_the_sort(APPEND, &self.sorting.after(0), "new", sentence)
    }

    fn peek_step(&self) -> Step {
        let now = self.sorting.after(self.sorting.step_count());
        let last = now.list[now.list.len() - 1];
        let sentence = format!(
            "peek() looks at the last used slot, so {} leads.{}",
            self.before.labels.with_value(last),
            self.lost_lead(last).unwrap_or_default()
        );
        self.step_outside_the_sort(PEEK, &now, "peek", sentence)
    }

    /// The pointer is to the last used slot.
    fn step_outside_the_sort(
        &self,
        line: CodeLine,
        now: &Progress,
        pointer: &'static str,
        sentence: String,
    ) -> Step {
        let mut bars = Bars::new(&now.list, &self.before.labels);
        bars.pointers = vec![(now.list.len() - 1, pointer)];
        self.sorting.describe(now, line, sentence, bars)
    }

    /// Says so if the sort alone has taken the lead from one item and given it to its equal.
    fn lost_lead(&self, leader: Item) -> Option<String> {
        let (&value, &id) = self.before.queue.peek()?;
        let is_lost = value.into() == leader.value && id != leader.id && leader != self.item;
        let name = self.before.labels.name(id);
        let value = self.before.value_name();
        is_lost.then(|| {
            format!(" {name} led with the same {value}, until a swap reversed their order.")
        })
    }

    /// Sets a step into the offer, and its bars into the queue's whole array.
    fn within_offer(&self, step: Step) -> Step {
        let labels = &self.before.labels;
        let title = format!("offer({}): selection sort", labels.name(self.item.id));
        let code = if labels.are_numbers() { OFFER_OF_NUMBERS } else { OFFER_BY_SCORE };
        let mut step = Step { title, code, ..step };
        let used = SLOTS.count(self.sorting.start.list.len()).out_of(self.before.queue.capacity());
        step.counts.insert(0, used);
        if let Picture::Bars(bars) = step.picture {
            step.picture = self.before.picture(bars);
        }
        step
    }
}

impl<P: Copy + Ord + Into<i64>> Walkthrough for Offering<P> {
    fn step_count(&self) -> usize {
        self.sorting.step_count() + 2
    }

    fn step(&self, index: usize) -> Step {
        self.within_offer(if index == 0 {
            self.append_step()
        } else if index <= self.sorting.step_count() {
            self.sorting.step(index - 1)
        } else {
            self.peek_step()
        })
    }

    fn question(&self, index: usize) -> Option<Question> {
        let in_the_sort =
            index.checked_sub(1).filter(|&index| index < self.sorting.step_count())?;
        let question = self.sorting.question(in_the_sort)?.later_by(1);
        Some(Question { scene: self.within_offer(question.scene), ..question })
    }
}
