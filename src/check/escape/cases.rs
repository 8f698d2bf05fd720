//! The players that a program is given, and what the rules make of them.

use crate::check::exam::TestCase;
use crate::dice::Dice;
use crate::escape::{Player, USUAL_SEATS};
use crate::program::run::{Input, InputFile};
use crate::structures::{PriorityQueue, hash, shuffled};

pub const FILE: &str = "players.txt";
pub const LAST_SEAT: usize = USUAL_SEATS - 1;
const ORDINARY_CASES: usize = 3;
const ORDINARY_PLAYERS: usize = 8;

/// None is a word that a banner might have, and a column of six leaves a space after each.
pub const NAMES: [&str; 30] = [
    "Anya", "Bodhi", "Cleo", "Dario", "Elke", "Femi", "Gwen", "Hugo", "Imani", "Jonas", "Kiri",
    "Lotte", "Mateo", "Nadia", "Omar", "Priya", "Quinn", "Rosa", "Sven", "Tariq", "Uma", "Viggo",
    "Wanda", "Xena", "Yusuf", "Zofia", "Bruna", "Cyril", "Edda", "Ilse",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seating {
    /// Several players, in neither end seat.
    Ordinary,
    EndSeat,
    OnePlayer,
    FullHouse,
}

#[derive(Clone, Debug)]
pub struct Case {
    pub name: &'static str,
    pub seating: Seating,
    /// In the order of the file.
    pub players: Vec<Player>,
}

impl TestCase for Case {
    fn input(&self) -> Input {
        let line = |Player { name, ranking, seat }: &Player| format!("{name} {ranking} {seat}");
        let file = InputFile::of_lines(FILE, self.players.iter().map(line));
        Input { file: Some(file), ..Input::default() }
    }
}

impl Case {
    /// Indexes into `players`.
    pub fn seat_order(&self) -> Vec<usize> {
        let mut order: Vec<_> = (0..self.players.len()).collect();
        order.sort_by_key(|&player| self.players[player].seat);
        order
    }
}

/// A player's line in the game or in the results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    pub player: usize,
    pub score: i64,
}

pub fn right_score(player: &Player) -> i64 {
    hash::score(&player.hashed_text(), &mut ()).into()
}

/// The leader after each turn, and the results, as the exercise's priority queue gives them.
pub fn ranked(turns: &[Row]) -> (Vec<usize>, Vec<Row>) {
    let mut queue = PriorityQueue::new(turns.len());
    let mut leaders = Vec::new();
    for row in turns {
        queue.offer(row.score, row.player).expect("there is a slot for every turn");
        leaders.extend(queue.peek().map(|(_, &leader)| leader));
    }
    let removed = std::iter::from_fn(|| queue.remove());
    (leaders, removed.map(|(score, player)| Row { player, score }).collect())
}

/// The first is an ordinary one.
pub fn all(seed: u64) -> Vec<Case> {
    let dice = &mut Dice::stream(seed, b"chescape");
    let mut cases = Vec::new();
    let mut add = |name, seating, mut players: Vec<Player>| {
        // The file must not be in seat order by chance.
        if players.is_sorted_by_key(|player| player.seat) {
            players.reverse();
        }
        cases.push(Case { name, seating, players });
    };
    for _ in 0..ORDINARY_CASES {
        add("ordinary", Seating::Ordinary, seated(inner_seats(ORDINARY_PLAYERS, dice), dice));
    }
    add("ties", Seating::Ordinary, tied(dice));
    for (name, end) in [("seat-0", 0), ("seat-24", LAST_SEAT)] {
        let seats = [inner_seats(2, dice), vec![end]].concat();
        add(name, Seating::EndSeat, seated(seats, dice));
    }
    add("one-player", Seating::OnePlayer, seated(inner_seats(1, dice), dice));
    add("full-house", Seating::FullHouse, seated(shuffled(0..USUAL_SEATS, dice), dice));
    // A leader that has to beat 0 is blank after this one's first turn.
    add("first-scores-0", Seating::Ordinary, scoring(&[0, 40, 17], dice));
    cases
}

fn inner_seats(count: usize, dice: &mut Dice) -> Vec<usize> {
    shuffled(1..LAST_SEAT, dice)[..count].to_vec()
}

fn seated(seats: Vec<usize>, dice: &mut Dice) -> Vec<Player> {
    let names = shuffled(NAMES, dice);
    let player = |(name, seat): (&str, usize)| {
        // Above every seat, so that a printed number can be told for one or the other.
        let ranking = dice.roll(USUAL_SEATS as u32 + 1..=99).cast_signed();
        Player { name: name.into(), ranking, seat }
    };
    names.into_iter().zip(seats).map(player).collect()
}

/// Players whose scores arrive so that selection sort reorders equal ones.
fn tied(dice: &mut Dice) -> Vec<Player> {
    let [low, middle, high] = [5..=30, 40..=60, 70..=95].map(|range| i64::from(dice.roll(range)));
    scoring(&[high, high, low, middle, high, low, middle], dice)
}

/// Players who get these scores, in this order.
fn scoring(scores: &[i64], dice: &mut Dice) -> Vec<Player> {
    let mut seats = inner_seats(scores.len(), dice);
    seats.sort_unstable();

    let mut names = shuffled(NAMES, dice);
    let mut players = Vec::new();
    for (&score, seat) in scores.iter().zip(seats) {
        let with_ranking = |ranking| {
            let mut all = names.iter().map(|&name| Player { name: name.into(), ranking, seat });
            all.find(|player| right_score(player) == score)
        };
        let player = (USUAL_SEATS as i32 + 1..).find_map(with_ranking).expect("it has no end");
        names.retain(|&name| name != player.name);
        players.push(player);
    }
    shuffled(players, dice)
}
