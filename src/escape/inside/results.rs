//! The priority queue's array, through every comparison and swap.

use crate::escape::game::{Escape, PlayerId, Results};
use crate::structures::{QueueStep, SortStep};
use crate::text::{count, cut};
use crate::ui::bars::{Bar, Bars};
use crate::ui::inside::Lesson;
use crate::ui::{Surface, theme};

const OFFER: &[&str] = &[
    "list[n] = player; n += 1",
    "for i in 0..n-1:",
    "  min = i",
    "  for j in i+1..n:",
    "    if list[j] < list[min]:",
    "      min = j",
    "  swap(list[i], list[min])",
    "leader = list[n-1]  // peek",
];
const REMOVE: &[&str] = &["if n == 0: return null", "n -= 1", "return list[n]"];

/// The array as it is after one step.
pub struct Replayed<'a> {
    game: &'a Escape,
    before: &'a Results,
    offered: Option<(u32, PlayerId)>,
    list: Vec<(u32, PlayerId)>,
    /// `None` when a removal found the queue empty.
    current: Option<QueueStep>,
    comparisons: usize,
    swaps: usize,
    pass: usize,
    step: usize,
    steps: usize,
}

impl<'a> Replayed<'a> {
    pub fn new(
        game: &'a Escape,
        before: &'a Results,
        offered: Option<(u32, PlayerId)>,
        steps: &[QueueStep],
        step: usize,
    ) -> Self {
        let (mut list, mut comparisons, mut swaps) = (before.slots().to_vec(), 0, 0);
        let mut pass = 0;
        for done in steps.iter().take(step + 1) {
            match *done {
                QueueStep::Appended { .. } => list.extend(offered),
                QueueStep::Sorting(SortStep::PassBegan { slot }) => pass = slot,
                QueueStep::Sorting(SortStep::Compared { .. }) => comparisons += 1,
                QueueStep::Sorting(SortStep::Swapped { slot, with: smallest }) => {
                    list.swap(slot, smallest);
                    swaps += usize::from(slot != smallest);
                }
                _ => {}
            }
        }
        let (current, steps) = (steps.get(step).copied(), steps.len().max(1));
        Self { game, before, offered, list, current, comparisons, swaps, pass, step, steps }
    }

    pub fn draw(&self, surface: &mut Surface, progress: f32) {
        let (line, sentence) = self.explain();
        let (title, code, cost) = match self.offered {
            Some((_, player)) => (
                format!("offer({}): selection sort", cut(self.game.name(player), 16)),
                OFFER,
                "O(n²)",
            ),
            None => ("results.remove()".into(), REMOVE, "O(1)"),
        };
        let removed = matches!(self.current, Some(QueueStep::Removed { .. }));
        let used = format!(
            "{} of {} slots",
            self.list.len() - usize::from(removed),
            self.before.capacity()
        );
        let counts = vec![used, count(self.comparisons, "comparison"), count(self.swaps, "swap")];
        let lesson = Lesson {
            title,
            code,
            line,
            sentence,
            counts,
            cost,
            step: self.step,
            steps: self.steps,
        };

        let mut picture = lesson.draw(surface);
        let pointers = self.pointers();
        let moves = match self.current {
            Some(QueueStep::Sorting(SortStep::Swapped { slot, with: smallest })) => {
                vec![(slot, smallest), (smallest, slot)]
            }
            _ => Vec::new(),
        };
        let bar = |(slot, &(value, player)): (usize, &(u32, PlayerId))| {
            let faded = removed && slot + 1 == self.list.len();
            Some(Bar {
                value,
                label: self.game.name(player),
                style: theme::identity(player),
                faded,
            })
        };
        let mut slots: Vec<_> = self.list.iter().enumerate().map(bar).collect();
        let room = (picture.width / 8) as usize;
        slots.resize_with((slots.len() + 1).max(room).min(self.before.capacity()), || None);
        Bars { slots, tallest: 100, pointers, moves, progress }.draw(&mut picture);
    }

    fn pointers(&self) -> Vec<(usize, &'static str)> {
        match self.current {
            None => vec![(0, "n")],
            Some(QueueStep::Appended { slot }) => vec![(slot, "new")],
            Some(QueueStep::Sorting(SortStep::PassBegan { slot })) => {
                vec![(slot, "i"), (slot, "min")]
            }
            Some(QueueStep::Sorting(SortStep::Compared {
                with: smallest, slot: other, ..
            })) => {
                vec![(self.pass, "i"), (smallest, "min"), (other, "j")]
            }
            Some(QueueStep::Sorting(SortStep::Swapped { slot, with: smallest })) => {
                [(slot, "i"), (smallest, "min")]
                    .into_iter()
                    .chain(self.jumped_tie().map(|tie| (tie, "tie")))
                    .collect()
            }
            Some(QueueStep::Sorting(_)) => Vec::new(),
            Some(QueueStep::Peeked { slot }) => vec![(slot, "peek")],
            Some(QueueStep::Removed { slot }) => vec![(slot, "n")],
        }
    }

    /// The slot of an equal score that this step's swap carried a player past.
    fn jumped_tie(&self) -> Option<usize> {
        let Some(QueueStep::Sorting(SortStep::Swapped { slot, with: smallest })) = self.current
        else {
            return None;
        };
        (slot + 1..smallest).rfind(|&between| self.list[between].0 == self.list[smallest].0)
    }

    /// Who led before this offer, if the one in `slot` has passed them with an equal score.
    fn deposed_by(&self, slot: usize) -> Option<PlayerId> {
        let ((&old_score, &old), leader) = (self.before.peek()?, self.list[slot]);
        (old_score == leader.0 && old != leader.1 && self.offered != Some(leader)).then_some(old)
    }

    /// The line of pseudocode, and the sentence.
    fn explain(&self) -> (usize, String) {
        let name = |player| cut(self.game.name(player), 12);
        let who = |slot: usize| format!("{} ({})", name(self.list[slot].1), self.list[slot].0);
        let Some(step) = self.current else {
            return (0, "Every result has been removed. One more remove() gives null.".into());
        };
        match step {
            QueueStep::Appended { slot } => {
                (0, format!("{} goes into the first empty slot, {slot}.", who(slot)))
            }
            QueueStep::Sorting(SortStep::PassBegan { slot }) => {
                (2, format!("Who belongs in slot {slot}? The smallest so far is {}.", who(slot)))
            }
            QueueStep::Sorting(SortStep::Compared {
                with: smallest,
                slot: other,
                goes_before: true,
                ..
            }) => {
                (5, format!("{} is below {}, so min moves to {other}.", who(other), who(smallest)))
            }
            QueueStep::Sorting(SortStep::Compared { with: smallest, slot: other, .. }) => (
                4,
                format!(
                    "{} is not below {}, so min stays at {smallest}.",
                    who(other),
                    who(smallest)
                ),
            ),
            QueueStep::Sorting(SortStep::Swapped { slot, with: smallest }) if slot == smallest => {
                (6, format!("The smallest, {}, is in slot {slot} already: no swap.", who(slot)))
            }
            QueueStep::Sorting(SortStep::Swapped { slot, with: smallest }) => {
                let outcome = match self.jumped_tie() {
                    None => format!("Slot {slot} is settled."),
                    Some(tie) => format!(
                        "That carries {} past {}: two equal scores change order. This is what \
                         \"not stable\" means.",
                        name(self.list[smallest].1),
                        who(tie)
                    ),
                };
                (6, format!("{} and {} swap. {outcome}", who(slot), who(smallest)))
            }
            QueueStep::Sorting(_) => (1, String::new()),
            QueueStep::Peeked { slot } => {
                let why = self.deposed_by(slot).map_or(String::new(), |old| {
                    format!(
                        " {} led with the same score, until a swap reversed their order.",
                        name(old)
                    )
                });
                (7, format!("peek() looks at the last used slot, so {} leads.{why}", who(slot)))
            }
            QueueStep::Removed { slot } => (
                2,
                format!(
                    "The highest score is in the last used slot: {} leaves slot {slot}.",
                    who(slot)
                ),
            ),
        }
    }
}
