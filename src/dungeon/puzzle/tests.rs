//! The puzzles and their rules, with no screen.

use std::collections::HashSet;

use jiff::ToSpan;
use jiff::civil::date;

use super::attempt::{Attempt, HINT_REACH, Hint};
use super::board::{Board, Slide};
use super::catalogue::{LEVELS, Puzzle, Which, levels};
use super::script::Search;
use crate::dice::Dice;
use crate::lessons::Script;
use crate::lessons::picture::Picture;
use crate::lessons::tests::steps_of;
use crate::lessons::two_way::POSITIONS;
use crate::structures::{Direction, Position};

/// A plain search this deep is quick on any board. On 3x3 it goes to any depth.
const DEEPEST_PLAIN_SEARCH: usize = 4;

fn all_levels() -> impl Iterator<Item = Which> {
    (1..=LEVELS).map(Which::Level)
}

fn a_year() -> impl Iterator<Item = Which> {
    date(2026, 12, 25).series(1.day()).take(366).map(Which::Daily)
}

/// A slide cell by cell, with none of the board's arithmetic.
fn slid(board: Board, slide: Slide) -> Board {
    Board::new(board.side(), |cell| board.get(Board::opposite(slide).carry(cell, board.side())))
}

/// From the start alone, a whole depth at a time.
fn plain_search(puzzle: &Puzzle, deepest: usize) -> Option<usize> {
    let mut seen = HashSet::from([puzzle.start]);
    let mut frontier = vec![puzzle.start];
    for depth in 1..=deepest {
        let next =
            frontier.iter().flat_map(|&board| board.moves().map(move |slide| board.after(slide)));
        frontier = next.filter(|&board| seen.insert(board)).collect();
        if seen.contains(&puzzle.target) {
            return Some(depth);
        }
    }
    None
}

#[test]
fn every_level_and_a_year_of_dailies_are_solved_by_their_solutions() {
    assert_eq!(levels().len(), LEVELS);
    let mut starts = HashSet::new();
    for which in all_levels().chain(a_year()) {
        let puzzle = Puzzle::new(which);
        assert_eq!(
            puzzle.solution.iter().copied().fold(puzzle.start, slid),
            puzzle.target,
            "{which}"
        );
        assert!(matches!(which, Which::Level(_)) || puzzle.par() >= 4, "{which} is too easy");
        assert!(starts.insert(puzzle.start), "{which} has been seen before");
    }
}

#[test]
fn par_is_what_a_plain_search_finds() {
    for which in all_levels() {
        let puzzle = Puzzle::new(which);
        let deepest = if puzzle.start.side() == 3 { usize::MAX } else { DEEPEST_PLAIN_SEARCH };
        assert_eq!(
            plain_search(&puzzle, deepest),
            Some(puzzle.par()).filter(|&par| par <= deepest),
            "{which}"
        );
    }
    let made =
        a_year().map(Puzzle::new).filter(|puzzle| puzzle.start.side() == 4 && puzzle.par() <= 6);
    for puzzle in made.take(6) {
        assert_eq!(plain_search(&puzzle, 6), Some(puzzle.par()), "{}", puzzle.which);
    }
}

#[test]
fn what_a_level_a_date_and_a_seed_give_is_pinned() {
    let mut text = String::new();
    let seeds = [0, 7, 999_999, u64::MAX].map(Which::Random);
    for which in all_levels().chain(a_year().step_by(30)).chain(seeds) {
        let puzzle = Puzzle::new(which);
        let rows =
            |board: Board| (0..board.side()).map(|y| board.row(y)).collect::<Vec<_>>().join("/");
        text += &format!(
            "{which}: {} to {}, par {}\n",
            rows(puzzle.start),
            rows(puzzle.target),
            puzzle.par()
        );
    }
    let pinned = include_str!("../../../tests/cases/puzzles.txt");
    assert!(text.lines().eq(pinned.lines()), "the puzzles are now:\n{text}");
}

#[test]
fn hints_alone_solve_it_from_any_position() {
    let mut taken_back = 0;
    for (level, slides) in [(9, 30), (14, 3), (17, 12), (23, 4), (24, 9)] {
        let mut dice = Dice::new(level as u64);
        let mut attempt = Attempt::new(Puzzle::new(Which::Level(level)));
        let moves: Vec<_> = attempt.board.moves().collect();
        for _ in 0..slides {
            attempt.slide(*dice.choose(&moves));
        }
        let mut left_before = usize::MAX;
        while let Some(hint) = attempt.hint() {
            match hint {
                Hint::Forward(_, left) => assert!(left < std::mem::replace(&mut left_before, left)),
                Hint::Back(_) => taken_back += 1,
            }
        }
        assert!(attempt.is_solved() && attempt.stars() == 1, "level {level}");
    }
    assert!(taken_back > 0);
}

#[test]
fn stars_fall_with_moves_over_par_and_with_hints() {
    let mut attempt = Attempt::new(Puzzle::new(Which::Level(1)));
    assert!(
        !attempt.slide(Slide { direction: Direction::Left, line: 0 }),
        "an empty row is no move"
    );
    let stars_after_each = [(); 4].map(|()| {
        attempt.slide(Slide { direction: Direction::Up, line: 0 });
        attempt.stars()
    });
    assert_eq!(stars_after_each, [3, 2, 2, 1]);
    attempt.reset();
    attempt.hint();
    assert_eq!(attempt.line_to_share(), "algocade level 1: 1 move, par 1, 1 hint ★★");
}

#[test]
fn insides_frontiers_add_up_and_meet_at_par() {
    for level in [1, 4, 8, 13] {
        let puzzle = Puzzle::new(Which::Level(level));
        let search =
            Search { from: puzzle.start, target: puzzle.target, most_positions: HINT_REACH };
        let steps = steps_of(&*search.operation(0).walkthrough);
        for (index, step) in steps.iter().enumerate() {
            let Picture::Frontiers(shown) = &step.picture else { panic!("it has another picture") };
            assert_eq!(shown.layers.concat().iter().sum::<usize>(), step.count(POSITIONS));
            assert_eq!(shown.has_met, index + 1 == steps.len());
            assert!(!shown.has_met || shown.layers.concat().len() == puzzle.par() + 2);
        }
    }
}
