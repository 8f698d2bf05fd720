//! The players that a program is given.

use crate::check::run::{Input, InputFile};
use crate::dice::Dice;
use crate::escape::{Player, USUAL_SEATS};
use crate::structures::{hash, shuffled};

pub const FILE: &str = "players.txt";
pub const LAST_SEAT: usize = USUAL_SEATS - 1;
const ORDINARY_CASES: usize = 3;
const ORDINARY_PLAYERS: usize = 8;

/// None is a word that a banner might have, and a column of six leaves a space after each.
const NAMES: [&str; 30] = [
    "Anya", "Bodhi", "Cleo", "Dario", "Elke", "Femi", "Gwen", "Hugo", "Imani", "Jonas", "Kiri",
    "Lotte", "Mateo", "Nadia", "Omar", "Priya", "Quinn", "Rosa", "Sven", "Tariq", "Uma", "Viggo",
    "Wanda", "Xena", "Yusuf", "Zofia", "Bruna", "Cyril", "Edda", "Ilse",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Several players, in neither end seat.
    Ordinary,
    EndSeat,
    OnePlayer,
    FullHouse,
}

#[derive(Clone, Debug)]
pub struct Case {
    pub name: &'static str,
    pub kind: Kind,
    /// In the order of the file.
    pub players: Vec<Player>,
}

impl Case {
    pub fn input(&self) -> Input {
        let line = |Player { name, ranking, seat }: &Player| format!("{name} {ranking} {seat}");
        let file = InputFile::of_lines(FILE, self.players.iter().map(line));
        Input { file: Some(file), typed: String::new() }
    }

    /// Indexes into `players`.
    pub fn seat_order(&self) -> Vec<usize> {
        let mut order: Vec<_> = (0..self.players.len()).collect();
        order.sort_by_key(|&player| self.players[player].seat);
        order
    }
}

pub fn right_score(player: &Player) -> i64 {
    hash::score(&player.hashed_text(), &mut ()).into()
}

/// The first is an ordinary one.
pub fn all(seed: u64) -> Vec<Case> {
    let dice = &mut Dice::stream(seed, b"chescape");
    let mut cases = Vec::new();
    let mut add = |name, kind, mut players: Vec<Player>| {
        // The file must not be in seat order by chance.
        if players.is_sorted_by_key(|player| player.seat) {
            players.reverse();
        }
        cases.push(Case { name, kind, players });
    };
    for _ in 0..ORDINARY_CASES {
        add("ordinary", Kind::Ordinary, seated(inner_seats(ORDINARY_PLAYERS, dice), dice));
    }
    add("ties", Kind::Ordinary, tied(dice));
    for (name, end) in [("seat-0", 0), ("seat-24", LAST_SEAT)] {
        let seats = [inner_seats(2, dice), vec![end]].concat();
        add(name, Kind::EndSeat, seated(seats, dice));
    }
    add("one-player", Kind::OnePlayer, seated(inner_seats(1, dice), dice));
    add("full-house", Kind::FullHouse, seated(shuffled(0..USUAL_SEATS, dice), dice));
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
    let scores = [high, high, low, middle, high, low, middle];
    let mut seats = inner_seats(scores.len(), dice);
    seats.sort_unstable();

    let mut names = shuffled(NAMES, dice);
    let mut players = Vec::new();
    for (score, seat) in scores.into_iter().zip(seats) {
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
