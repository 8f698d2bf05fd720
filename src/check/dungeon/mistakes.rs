//! Known mistakes, each a small variation of the rules.

use super::cases::{Action, GridRule, Map, place, shifted};
use super::judge::{Trial, lost};
use crate::check::cause::{self, Cause};
use crate::structures::Direction;

/// What becomes of the monsters at an edge, in a shift that does not wrap.
#[derive(Clone, Copy)]
enum Edge {
    /// They fall off, and the line at the other edge is left empty.
    FallOff,
    /// They fall off, and the line at the other edge keeps what it had.
    FallOffAndSmear,
    /// They stay, and so does any monster that would run into one that stays.
    Block,
}

/// The mistake that gives what the program printed in every run for this rule.
pub fn cause(rule: GridRule, all: &[Trial]) -> Option<Cause> {
    let trials: Vec<_> = all.iter().filter(|t| t.case.rule == rule && !t.is_unread()).collect();
    let always = |gives: &dyn Fn(&Trial) -> Map| {
        trials.iter().all(|trial| trial.facts.after.first() == Some(&gives(trial)))
    };
    let shifts_as = |shift: &dyn Fn(&Map, Direction) -> Map| {
        always(&|trial| shift(&trial.facts.before, direction_of(trial).unwrap_or(Direction::Up)))
    };
    match rule {
        GridRule::Placing => {
            always(&|trial| mirrored(&trial.case.placed())).then_some(cause::X_Y_SWAPPED)
        }
        GridRule::Outside => {
            let has_no_check = |trial: &&Trial| {
                let is_safe = !trial.case.monsters.iter().any(|m| m.is_outside(trial.case.size));
                is_safe || trial.crash().is_some_and(|crash| crash.is_bad_index())
            };
            trials.iter().all(has_no_check).then_some(cause::NO_BOUNDS_CHECK)
        }
        GridRule::Taken => {
            always(&|trial| place(trial.case.size, trial.case.monsters.iter().copied().rev()))
                .then_some(cause::OVERWRITES)
        }
        GridRule::LeftRight | GridRule::UpDown => {
            let edges = [Edge::FallOff, Edge::FallOffAndSmear, Edge::Block];
            if edges.iter().any(|&edge| shifts_as(&|map, way| unwrapped(map, way, edge))) {
                return Some(cause::NO_WRAP);
            }
            are_keys_swapped(&trials, all).then_some(cause::DIRECTIONS_SWAPPED)
        }
        GridRule::Shuffle if trials.iter().any(|trial| trial.facts.after.is_empty()) => None,
        GridRule::Shuffle => {
            let moves = || trials.iter().flat_map(|trial| trial.moves());
            if moves().all(|(before, after)| before == after) {
                return Some(cause::SHUFFLE_DOES_NOTHING);
            }
            let invents_none = moves().all(|(before, after)| lost(after, before).is_none());
            let loses = moves().any(|(before, after)| lost(before, after).is_some());
            (invents_none && loses).then_some(cause::SHUFFLE_LOSES_MONSTERS)
        }
        // The same moves were made on squares, under this rule too.
        GridRule::Shapes => {
            let mut squares = trials.iter().filter(|t| t.case.size.width == t.case.size.height);
            let are_right = squares.clone().all(|trial| trial.fault().is_none());
            (squares.next().is_some() && are_right).then_some(cause::SQUARE_ONLY)
        }
    }
}

pub fn direction_of(trial: &Trial) -> Option<Direction> {
    match trial.case.action {
        Action::Shift(direction) => Some(direction),
        _ => None,
    }
}

/// With x and y swapped.
fn mirrored(map: &Map) -> Map {
    let mut mirrored = Map::new(map.height(), map.width());
    for (x, y, &mark) in map.items() {
        mirrored.place(y, x, mark).expect("each cell has one mirror image");
    }
    mirrored
}

/// Whether each key always makes one whole shift, which no other key makes.
fn are_keys_swapped(trials: &[&Trial], all: &[Trial]) -> bool {
    // On a small grid, opposite shifts can look alike. The first run of a key is on a large one.
    let first_run = |key| all.iter().find(|trial| direction_of(trial) == Some(key));
    let meaning = |key| first_run(key)?.acts_as();
    trials.iter().all(|trial| {
        let Some((key, way)) = direction_of(trial).and_then(|key| Some((key, meaning(key)?)))
        else {
            return false;
        };
        let others = super::cases::DIRECTIONS.into_iter().filter(|&other| other != key);
        others.map(meaning).all(|other| other != Some(way))
            && trial.facts.after.first() == Some(&shifted(&trial.facts.before, way))
    })
}

fn unwrapped(map: &Map, direction: Direction, edge: Edge) -> Map {
    let next = |(x, y): (usize, usize), direction| {
        let (x, y) = match direction {
            Direction::Up => (x, y.checked_sub(1)?),
            Direction::Left => (x.checked_sub(1)?, y),
            Direction::Down => (x, y + 1),
            Direction::Right => (x + 1, y),
        };
        (x < map.width() && y < map.height()).then_some((x, y))
    };
    let mut after = Map::new(map.width(), map.height());
    for (x, y, &mark) in map.items() {
        let mut ahead = std::iter::successors(Some((x, y)), |&cell| next(cell, direction));
        let stays = match edge {
            Edge::FallOff => false,
            Edge::FallOffAndSmear => next((x, y), direction.opposite()).is_none(),
            Edge::Block => ahead.all(|(x, y)| map.get(x, y).is_some()),
        };
        let moves = !(stays && matches!(edge, Edge::Block));
        let cells = [stays.then_some((x, y)), next((x, y), direction).filter(|_| moves)];
        for (x, y) in cells.into_iter().flatten() {
            after.place(x, y, mark).expect("no two monsters go to one cell");
        }
    }
    after
}
