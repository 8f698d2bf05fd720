//! The rules of Escape. A game is played to the end at once, and leaves a list of events.

use crate::structures::{LinkedList, Observer, PriorityQueue, hash};
use crate::text::{safe, width};

pub const USUAL_SEATS: usize = 25;
pub const MOST_SEATS: usize = 500;
pub const HIGHEST_SCORE: u32 = hash::MODULUS - 1;
const USUAL_SLOTS: usize = 30;

/// An index into [`Escape::players`].
pub type PlayerId = usize;
pub type Results = PriorityQueue<u32, PlayerId>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub name: String,
    pub ranking: i32,
    pub seat: usize,
}

impl Player {
    pub fn hashed_text(&self) -> String {
        format!("{}{}", self.name, self.ranking)
    }
}

#[derive(Clone, Debug)]
pub enum Event {
    Seated,
    Queued(PlayerId),
    AllInLine,
    Entered(PlayerId),
    Scored {
        player: PlayerId,
        score: u32,
    },
    /// `results` is the priority queue after the offer, and `leader` what `peek` then gave.
    Offered {
        player: PlayerId,
        score: u32,
        leader: PlayerId,
        results: Results,
    },
    Removed {
        player: PlayerId,
        score: u32,
    },
    Finished,
}

/// One look at a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub seat: usize,
    pub found: Option<PlayerId>,
}

#[derive(Debug)]
pub struct Escape {
    pub players: Vec<Player>,
    /// Who sat where at the start.
    pub seats: Vec<Option<PlayerId>>,
    pub events: Vec<Event>,
    /// In cells.
    pub longest_name: usize,
}

impl Escape {
    /// No two players may share a seat.
    pub fn play(players: Vec<Player>) -> Self {
        let needed = players.iter().map(|player| player.seat + 1).max().unwrap_or(0);
        let mut seats = vec![None; needed.max(USUAL_SEATS)];
        for (id, player) in players.iter().enumerate() {
            seats[player.seat] = Some(id);
        }
        let mut events = vec![Event::Seated];

        let mut queue = LinkedList::new();
        let mut from = 0;
        while let Some(player) = next_seated(&seats, from, &mut ()) {
            queue.push_back(player);
            events.push(Event::Queued(player));
            from = players[player].seat + 1;
        }
        events.push(Event::AllInLine);

        let mut results = empty_results(players.len());
        while let Some(player) = queue.pop_front() {
            let score = hash::score(&players[player].hashed_text(), &mut ());
            results.offer(score, player).expect("there is a slot for every player");
            let leader = results.peek().map_or(player, |(_, &leader)| leader);
            events.push(Event::Entered(player));
            events.push(Event::Scored { player, score });
            events.push(Event::Offered { player, score, leader, results: results.clone() });
        }

        while let Some((score, player)) = results.remove() {
            events.push(Event::Removed { player, score });
        }
        events.push(Event::Finished);
        let longest_name =
            players.iter().map(|player| width(&safe(&player.name))).max().unwrap_or(0);
        Self { players, seats, events, longest_name }
    }

    /// The lowest unused seat, which may be a new one.
    pub fn free_seat(&self) -> Option<usize> {
        (0..MOST_SEATS).find(|&seat| self.seats.get(seat).is_none_or(Option::is_none))
    }

    /// In the order in which they were scored.
    pub fn scores(&self) -> impl Iterator<Item = (&Player, u32)> {
        self.events.iter().filter_map(|event| match *event {
            Event::Scored { player, score } => Some((&self.players[player], score)),
            _ => None,
        })
    }

    pub fn name(&self, player: PlayerId) -> &str {
        &self.players[player].name
    }
}

pub fn empty_results(players: usize) -> Results {
    PriorityQueue::new(players.max(USUAL_SLOTS))
}

/// The first player in seat `from` or a later one.
pub fn next_seated(
    seats: &[Option<PlayerId>],
    from: usize,
    observer: &mut impl Observer<Look>,
) -> Option<PlayerId> {
    (from..seats.len()).find_map(|seat| {
        observer.report(Look { seat, found: seats[seat] });
        seats[seat]
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Dice;

    #[test]
    fn the_scan_looks_at_each_seat_once_and_finds_everyone_in_order() {
        for seed in 0..50 {
            let mut dice = Dice::new(seed);
            let seats: Vec<_> =
                (0..USUAL_SEATS).map(|seat| (dice.roll(0..=2) == 0).then_some(seat)).collect();
            let mut looks = Vec::new();
            let mut found = Vec::new();
            while let Some(player) = next_seated(&seats, looks.len(), &mut looks) {
                found.push(player);
            }
            assert!(
                looks
                    .iter()
                    .map(|look| (look.seat, look.found))
                    .eq(seats.iter().copied().enumerate())
            );
            assert!(found.iter().eq(seats.iter().flatten()));
        }
    }

    #[test]
    fn a_new_player_gets_the_lowest_unused_seat_until_there_is_none() {
        let seated = |seats: Vec<usize>| {
            Escape::play(
                seats
                    .into_iter()
                    .map(|seat| Player { name: "P".into(), ranking: 1, seat })
                    .collect(),
            )
        };
        assert_eq!(seated(vec![0, 1, 3]).free_seat(), Some(2));
        assert_eq!(seated((0..25).collect()).free_seat(), Some(25));
        assert_eq!(seated((0..500).collect()).free_seat(), None);
    }
}
