//! A game as playback sees it: the pace of each event, and its fine steps for Inside.

use super::game::{self, Escape, Event, Look, PlayerId, Results};
use super::scene::Scene;
use crate::structures::hash::{self, HashStep};
use crate::structures::{LinkedList, QueueStep};
use crate::ui::playback::{Beat, Script, Trace};
use crate::ui::relink::{Card, Relink};
use crate::ui::theme;

pub enum Operation {
    /// The scan of the seats up to the next player, who then joins the queue.
    Scan {
        looks: Vec<Look>,
        offer: Option<Relink>,
    },
    Dequeue(Relink),
    Hash {
        player: PlayerId,
        steps: Vec<HashStep>,
    },
    /// On the priority queue, as it was `before`: an offer and a peek, or a removal.
    Results {
        before: Results,
        offered: Option<(u32, PlayerId)>,
        steps: Vec<QueueStep>,
    },
}

impl Script for Escape {
    type Detail = Operation;

    fn event_count(&self) -> usize {
        self.events.len()
    }

    fn beat(&self, event: usize) -> Beat {
        match self.events[event] {
            Event::Seated => Beat::millis(0, 1200),
            Event::Queued(_) => Beat::millis(460, 100),
            Event::AllInLine => Beat::millis(0, 500),
            Event::Entered(_) => Beat::millis(500, 80),
            Event::Scored { .. } => Beat::millis(750, 100),
            Event::Offered { .. } => Beat::millis(580, 240),
            Event::Removed { .. } => Beat::millis(420, 80),
            Event::Finished => Beat::millis(1800, 0),
        }
    }

    fn starts_chapter(&self, event: usize) -> bool {
        matches!(self.events[event], Event::Queued(_) | Event::Entered(_) | Event::Removed { .. })
    }

    fn trace(&self, event: usize) -> Trace<Operation> {
        let operation = self.run_again(event);
        let steps = match &operation {
            Operation::Scan { looks, offer } => {
                looks.len() + offer.as_ref().map_or(1, |offer| offer.steps.len())
            }
            Operation::Dequeue(relink) => relink.steps.len(),
            Operation::Hash { steps, .. } => steps.len(),
            Operation::Results { steps, .. } => steps.len().max(1),
        };
        Trace::of_one(event, steps, operation)
    }
}

impl Escape {
    fn run_again(&self, event: usize) -> Operation {
        let before = Scene::at(self, event.saturating_sub(1));
        let card = |&player: &PlayerId| Card {
            label: self.name(player).into(),
            style: theme::identity(player),
        };
        let mut queue = LinkedList::new();
        before.queue.iter().for_each(|&player| queue.push_back(player));
        let mut results =
            before.results.cloned().unwrap_or_else(|| game::empty_results(self.players.len()));
        for _ in 0..before.removed {
            results.remove();
        }

        match self.events[event] {
            Event::Seated => Operation::Scan { looks: Vec::new(), offer: None },
            Event::Queued(_) | Event::AllInLine => {
                let (mut looks, back) = (Vec::new(), queue.tail());
                let found = game::next_seated(&self.seats, before.scanned, &mut looks);
                Operation::Scan {
                    looks,
                    offer: found.map(|player| Relink::insert(&mut queue, back, player, card)),
                }
            }
            Event::Entered(_) => {
                let front = queue.head().expect("whoever enters was in the queue");
                Operation::Dequeue(Relink::remove(&mut queue, front, card))
            }
            Event::Scored { player, .. } => {
                let mut steps = Vec::new();
                hash::score(&self.players[player].hashed_text(), &mut steps);
                Operation::Hash { player, steps }
            }
            Event::Offered { player, score, .. } => {
                let (mut copy, mut steps) = (results.clone(), Vec::new());
                copy.offer_observed(score, player, &mut steps)
                    .expect("the game made this same offer");
                copy.peek_observed(&mut steps);
                Operation::Results { before: results, offered: Some((score, player)), steps }
            }
            Event::Removed { .. } | Event::Finished => {
                let mut steps = Vec::new();
                results.clone().remove_observed(&mut steps);
                Operation::Results { before: results, offered: None, steps }
            }
        }
    }
}
