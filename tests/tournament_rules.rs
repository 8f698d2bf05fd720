//! Replays tournament transcripts, and checks every line by arithmetic of its own.

use std::collections::VecDeque;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// The last two make draws in points and in strength likely.
const KINDS: [(&str, &str, i64, i64); 6] = [
    ("Grizzly Bear", "", 55, 95),
    ("Crocodile", "", 50, 85),
    ("Dog", "", 40, 75),
    ("Llama", "", 30, 70),
    ("Moth", ", 1, 2", 1, 2),
    ("Whale", ", 100", 100, 100),
];

#[derive(Clone)]
struct Animal {
    name: String,
    kind: usize,
    strength: Option<i64>,
    points: i64,
}

impl Animal {
    fn described(&self) -> String {
        format!(
            "{} ({}, {} Strength, {} points)",
            self.name,
            KINDS[self.kind].0,
            self.strength.unwrap(),
            self.points
        )
    }
}

struct Replay<'a> {
    lines: VecDeque<&'a str>,
    animals: Vec<Animal>,
    fought_on_at_zero: bool,
}

impl<'a> Replay<'a> {
    fn line(&mut self) -> &'a str {
        self.lines.pop_front().expect("the transcript goes on")
    }

    fn expect(&mut self, line: impl AsRef<str>) {
        assert_eq!(self.line(), line.as_ref());
    }

    fn fight(&mut self, title: &str, pair: [usize; 2]) -> usize {
        self.expect("");
        self.expect(title);
        let tape = self.line();
        for (id, half) in pair.into_iter().zip(tape.split(" vs ")) {
            let strength =
                half.split(", ").nth(1).unwrap().trim_end_matches(" Strength").parse().unwrap();
            let (.., min, max) = KINDS[self.animals[id].kind];
            assert!((min..=max).contains(self.animals[id].strength.get_or_insert(strength)));
        }
        let [first, second] = pair.map(|id| self.animals[id].described());
        assert_eq!(tape, format!("Tale of the tape: {first} vs {second}"));

        let names = pair.map(|id| self.animals[id].name.clone());
        let mut health = [100, 100];
        let mut attacker = 0;
        for attack in 0.. {
            let line = self.line();
            // Either may open an exchange, and then the other must answer.
            attacker = if attack % 2 == 0 {
                usize::from(line.starts_with(&format!("{} ", names[1])))
            } else {
                1 - attacker
            };
            let damage = line.strip_prefix(&format!(
                "{} hits {} for ",
                names[attacker],
                names[1 - attacker]
            ));
            let damage: i64 =
                damage.and_then(|rest| rest.strip_suffix(" damage.")).expect(line).parse().unwrap();
            assert!((0..=self.animals[pair[attacker]].strength.unwrap()).contains(&damage));
            self.animals[pair[attacker]].points += damage;
            health[1 - attacker] -= damage;
            self.fought_on_at_zero |= health[1 - attacker] == 0;
            if health[1 - attacker] < 0 {
                break;
            }
        }
        self.expect(format!("{} has fainted.", names[1 - attacker]));
        self.animals[pair[attacker]].points += 25;
        let [won, lost] = [attacker, 1 - attacker]
            .map(|side| format!("{}: {} points", names[side], self.animals[pair[side]].points));
        self.expect(format!("{} wins {title}! {won}, {lost}.", names[attacker]));
        pair[attacker]
    }

    fn bracket(&mut self) -> usize {
        let size = self.animals.len();
        let byes = size.next_power_of_two() - size;
        if byes > 0 {
            self.expect("");
        }
        (0..byes).for_each(|id| self.expect(format!("A{id} has a bye.")));
        let mut through: Vec<_> = (0..byes).collect();
        let mut waiting: Vec<_> = (byes..size).collect();
        let mut places = size.next_power_of_two();
        while places > 1 {
            for pair in waiting.chunks(2) {
                let title = match (places, through.len() + 1) {
                    (2, _) => "Final".into(),
                    (4, number) => format!("Semifinal {number}"),
                    (8, number) => format!("Quarterfinal {number}"),
                    (_, number) => format!("Round of {places}, fight {number}"),
                };
                through.push(self.fight(&title, [pair[0], pair[1]]));
            }
            waiting = std::mem::take(&mut through);
            places /= 2;
        }
        waiting[0]
    }

    fn ending(&mut self, champion: usize) {
        self.expect("");
        self.expect(format!("A{champion} has won the tournament!"));
        self.expect("");
        self.expect("Results");
        let mut results = self.animals.clone();
        results.sort_by_key(|animal| std::cmp::Reverse((animal.points, animal.strength)));
        (1..)
            .zip(&results)
            .for_each(|(place, animal)| self.expect(format!("{place}. {}", animal.described())));
        self.expect("");
        let number: i64 = self
            .line()
            .trim_start_matches("The consolation number is ")
            .trim_end_matches('.')
            .parse()
            .unwrap();
        assert!((0..=300).contains(&number));
        let closest = results.iter().min_by_key(|animal| (animal.points - number).abs()).unwrap();
        self.expect(format!("{} awarded the consolation prize.", closest.name));
        assert!(self.lines.is_empty());
    }
}

#[test]
fn every_roster_size_follows_the_rules_for_many_seeds() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut fought_on_at_zero = false;
    for size in 2..=64 {
        for _ in 0..12 {
            let animal = |id| Animal {
                name: format!("A{id}"),
                kind: rng.random_range(0..KINDS.len()),
                strength: None,
                points: 0,
            };
            let animals: Vec<_> = (0..size).map(animal).collect();
            let line = |animal: &Animal| {
                format!("{}, {}{}\n", animal.name, KINDS[animal.kind].0, KINDS[animal.kind].1)
            };
            let seed = rng.random();
            let transcript =
                algocade::tournament::run(&animals.iter().map(line).collect::<String>(), seed)
                    .unwrap();

            let mut replay =
                Replay { lines: transcript.lines().collect(), animals, fought_on_at_zero };
            replay.expect(format!("Seed {seed}"));
            let champion = replay.bracket();
            replay.ending(champion);
            fought_on_at_zero = replay.fought_on_at_zero;
        }
    }
    assert!(fought_on_at_zero, "these seeds never reach the edge case");
}
