//! Breadth-first search from both ends, which finds a shortest path.
//!
//! If each position leads to `b` others, one search to depth `d` meets about `b^d` positions. Two
//! that meet in the middle need only about `2 · b^(d/2)`.

use std::collections::hash_map::Entry;
use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::{LinkedList, Observer};

/// A position in a game whose every move can be taken back by another.
pub(crate) trait Position: Copy + Eq + Hash {
    type Move: Copy;

    fn moves(self) -> impl Iterator<Item = Self::Move>;

    fn after(self, made: Self::Move) -> Self;

    fn opposite(made: Self::Move) -> Self::Move;
}

/// Which of the two searches. As a number it is an index, with the start's first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Start,
    Goal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FrontierStep<P> {
    /// This search goes one move deeper.
    Deepened(End),
    Dequeued(End),
    Queued(End, P),
    /// Both have seen this position.
    Met(End, P),
}

struct Frontier<P: Position> {
    queue: LinkedList<P>,
    /// Each position that has been seen, with the move that first led to it.
    came_by: FxHashMap<P, Option<P::Move>>,
}

impl<P: Position> Frontier<P> {
    fn at(end: End, origin: P, observer: &mut impl Observer<FrontierStep<P>>) -> Self {
        let mut queue = LinkedList::new();
        queue.push_back(origin);
        observer.report(FrontierStep::Queued(end, origin));
        Self { queue, came_by: FxHashMap::from_iter([(origin, None)]) }
    }

    /// The moves that lead from a position that has been seen back to the origin.
    fn way_back(&self, mut position: P) -> Vec<P::Move> {
        let mut way = Vec::new();
        while let Some(made) = self.came_by[&position] {
            way.push(P::opposite(made));
            position = position.after(P::opposite(made));
        }
        way
    }
}

/// `None` if there is no path, or if none is found among `most_positions` positions.
pub(crate) fn shortest_path<P: Position>(
    start: P,
    goal: P,
    most_positions: usize,
    observer: &mut impl Observer<FrontierStep<P>>,
) -> Option<Vec<P::Move>> {
    let mut ahead = Frontier::at(End::Start, start, observer);
    let mut behind = Frontier::at(End::Goal, goal, observer);
    let mut meeting = (start == goal).then_some(start);
    while meeting.is_none() {
        // The shorter queue is the cheaper one to work through.
        meeting = if ahead.queue.len() <= behind.queue.len() {
            deepen(End::Start, &mut ahead, &behind, most_positions, observer)
        } else {
            deepen(End::Goal, &mut behind, &ahead, most_positions, observer)
        };
        let is_over = ahead.queue.is_empty()
            || behind.queue.is_empty()
            || ahead.came_by.len() + behind.came_by.len() > most_positions;
        if is_over {
            break;
        }
    }
    let meeting = meeting?;
    let mut path: Vec<_> = ahead.way_back(meeting).into_iter().rev().map(P::opposite).collect();
    path.extend(behind.way_back(meeting));
    Some(path)
}

/// Takes one search a whole move deeper, and returns the first position that the other has seen.
/// No shorter path is left, since the two would have met on it before.
fn deepen<P: Position>(
    end: End,
    own: &mut Frontier<P>,
    other: &Frontier<P>,
    most_positions: usize,
    observer: &mut impl Observer<FrontierStep<P>>,
) -> Option<P> {
    observer.report(FrontierStep::Deepened(end));
    for _ in 0..own.queue.len() {
        let position = own.queue.pop_front()?;
        observer.report(FrontierStep::Dequeued(end));
        for made in position.moves() {
            let next = position.after(made);
            let Entry::Vacant(unseen) = own.came_by.entry(next) else { continue };
            unseen.insert(Some(made));
            if other.came_by.contains_key(&next) {
                observer.report(FrontierStep::Met(end, next));
                return Some(next);
            }
            own.queue.push_back(next);
            observer.report(FrontierStep::Queued(end, next));
        }
        if own.came_by.len() + other.came_by.len() > most_positions {
            break;
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    /// An hour on a clock, from which one may go 2 or 4 hours either way.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    struct Hour(i32);

    impl Position for Hour {
        type Move = i32;

        fn moves(self) -> impl Iterator<Item = i32> {
            [2, -2, 4, -4].into_iter()
        }

        fn after(self, hours: i32) -> Self {
            Self((self.0 + hours).rem_euclid(24))
        }

        fn opposite(hours: i32) -> i32 {
            -hours
        }
    }

    #[test]
    fn it_finds_the_fewest_moves_or_that_there_is_no_way() {
        for goal in 0..24 {
            let path = shortest_path(Hour(0), Hour(goal), usize::MAX, &mut ());
            let fewest = (goal % 2 == 0).then(|| (goal.min(24 - goal) as usize).div_ceil(4));
            assert_eq!(path.as_ref().map(Vec::len), fewest);
            assert!(
                path.is_none_or(|path| path.into_iter().fold(Hour(0), Hour::after) == Hour(goal))
            );
        }
        assert_eq!(shortest_path(Hour(0), Hour(12), 5, &mut ()), None);
    }
}
