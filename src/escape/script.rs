//! Escape as the stepper sees it: the pace of each event, and the walkthrough behind it.

use super::game::{self, Escape, Event, HIGHEST_SCORE, PlayerId};
use super::scene::Scene;
use super::walkthrough::{Scan, Seats};
use crate::lessons::hash::Hashing;
use crate::lessons::linking::Linking;
use crate::lessons::priority_queue::Queue;
use crate::lessons::{Beat, Label, Labels, Operation, Script, ScriptKind};
use crate::structures::{LinkedList, Relink};
use crate::ui::theme;

impl Script for Escape {
    fn kind(&self) -> ScriptKind {
        ScriptKind::WholeGame
    }

    fn event_count(&self) -> usize {
        self.events.len()
    }

    fn beat(&self, event: usize) -> Beat {
        match self.events[event] {
            Event::Seated => Beat::millis(0, 1200),
            Event::Queued(_) => Beat::millis(900, 100),
            Event::AllInLine => Beat::millis(0, 500),
            Event::Entered(_) => Beat::millis(600, 80),
            Event::Scored { .. } => Beat::millis(800, 500),
            Event::Offered { .. } => Beat::millis(900, 700),
            Event::Removed { .. } => Beat::millis(100, 600),
            Event::Finished => Beat::millis(1800, 0),
        }
    }

    fn starts_chapter(&self, event: usize) -> bool {
        matches!(self.events[event], Event::Queued(_) | Event::Entered(_) | Event::Removed { .. })
    }

    fn title(&self, event: usize) -> Option<String> {
        Some(match self.events[event] {
            Event::Seated => "the seats".into(),
            Event::Queued(player) => format!("{} joins the queue (enqueue)", self.name(player)),
            Event::AllInLine => "look at the last seats".into(),
            Event::Entered(player) => format!("{} leaves the queue (dequeue)", self.name(player)),
            Event::Scored { player, .. } => format!("hash {}", self.players[player].hashed_text()),
            Event::Offered { player, .. } => format!("offer {}: selection sort", self.name(player)),
            Event::Removed { player, .. } => {
                format!("remove {} from the priority queue", self.name(player))
            }
            Event::Finished => "remove from the empty priority queue".into(),
        })
    }

    fn operation(&self, event: usize) -> Operation {
        let before = Scene::at(self, event.saturating_sub(1));
        match self.events[event] {
            Event::Seated => Operation::of_one(event, self.seats_in(&before).before_the_scan()),
            Event::Queued(_) | Event::AllInLine => Operation::of_one(event, self.scan(&before)),
            Event::Entered(_) => {
                let mut queue = queue_in(&before);
                let front = queue.head().expect("whoever enters was in the queue");
                let relink = Relink::remove(&mut queue, front, |&player| self.label(player));
                Operation::of_one(event, Linking::in_a_queue(relink))
            }
            Event::Scored { player, .. } => {
                let key = self.players[player].hashed_text();
                Operation::of_one(event, Hashing::new(key, self.label(player).name().into()))
            }
            Event::Offered { player, score, .. } => {
                Operation::of_one(event, self.results_in(&before).offer(score, player))
            }
            Event::Removed { .. } | Event::Finished => {
                Operation::of_one(event, self.results_in(&before).remove())
            }
        }
    }
}

impl Escape {
    fn label(&self, player: PlayerId) -> Label {
        Label { text: self.name(player).into(), style: theme::identity(player) }
    }

    fn labels(&self) -> Labels {
        (0..self.players.len()).map(|player| self.label(player)).collect()
    }

    fn seats_in(&self, scene: &Scene) -> Seats {
        let mut seats = self.seats.clone();
        seats[..scene.scanned].fill(None);
        Seats { seats, labels: self.labels() }
    }

    fn results_in(&self, scene: &Scene) -> Queue<u32> {
        let empty = || game::empty_results(self.players.len());
        let mut queue = scene.results.cloned().unwrap_or_else(empty);
        for _ in 0..scene.removed {
            queue.remove();
        }
        Queue { queue, labels: self.labels(), scale: 0..=HIGHEST_SCORE.into() }
    }

    fn scan(&self, before: &Scene) -> Scan {
        let mut looks = Vec::new();
        let found = game::next_seated(&self.seats, before.scanned, &mut looks);
        let joining = found.map(|player| {
            let mut queue = queue_in(before);
            let back = queue.tail();
            Linking::in_a_queue(Relink::insert(&mut queue, back, player, |&other| {
                self.label(other)
            }))
        });
        Scan { seats: self.seats_in(before), looks, joining }
    }
}

fn queue_in(scene: &Scene) -> LinkedList<PlayerId> {
    let mut queue = LinkedList::new();
    for &player in &scene.queue {
        queue.push_back(player);
    }
    queue
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::escape::file;
    use crate::files::Source;
    use crate::lessons::picture::Picture;
    use crate::lessons::tests::steps_of;

    #[test]
    fn every_walkthrough_ends_in_its_event() {
        let ties = Source::new("ties", include_str!("../../tests/cases/escape-ties.txt"));
        for source in [crate::escape::sample(), ties] {
            let game = Escape::play(file::read(&source).unwrap().value);
            for (index, event) in game.events.iter().enumerate() {
                let last = steps_of(&*game.operation(index).walkthrough).pop().unwrap();
                match (event, &last.picture) {
                    (Event::Seated, Picture::Array(array)) => assert_eq!(array.slots, game.seats),
                    (Event::AllInLine, Picture::Array(array)) => {
                        assert!(array.slots.iter().all(Option::is_none));
                    }
                    (Event::Queued(player) | Event::Entered(player), Picture::Links(links)) => {
                        assert_eq!(links.nodes[*links.subject.start()].text, game.name(*player));
                    }
                    (Event::Scored { score, .. }, Picture::Bits(bits)) => {
                        assert_eq!(bits.outcome, format!("score = {score}"));
                    }
                    (Event::Offered { results, .. }, Picture::Bars(bars)) => {
                        let shown: Vec<_> =
                            bars.items().map(|item| (item.value as u32, item.id)).collect();
                        assert_eq!(shown, results.slots());
                    }
                    (Event::Removed { player, .. }, Picture::Bars(bars)) => {
                        assert_eq!(bars.items().next_back().unwrap().id, *player);
                    }
                    (Event::Finished, Picture::Bars(bars)) => assert_eq!(bars.items().count(), 0),
                    _ => panic!("{event:?} has the wrong kind of picture"),
                }
            }
        }
    }
}
