//! The puzzle's searches, and the tournament's odds.

use std::process::Command;
use std::time::Instant;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use crate::probe::{ALGOCADE, Probe, median, slowest};
use crate::pty::keys::{DOWN, RIGHT};
use crate::table::{FRAME, Table};

const AT_ONCE: (&str, f64) = ("100", 100.0);
const LEVELS: usize = 24;

pub fn measure(table: &mut Table) {
    eprintln!("playing");
    let levels = (1..=LEVELS).map(|level| vec![level.to_string()]);
    let dates = jiff::civil::date(2027, 1, 1).series(jiff::Span::new().days(1)).take(365);
    let seeds = (0..500).map(|seed| vec!["random".into(), format!("--seed={seed}")]);
    let puzzles = levels.chain(dates.map(|date| vec![date.to_string()])).chain(seeds);
    let times: Vec<_> = puzzles.map(|name| time_to_print(&name)).collect();
    table.add("make and solve a puzzle, the slowest of 889 (ms)", slowest(&times), AT_ONCE);
    table.add("a hint, the slowest (ms)", slowest(&hints()), AT_ONCE);

    let roster: String = (1..=64).map(|n| format!("Animal{n}, Dog, {n}\n")).collect();
    let mut probe = Probe::open(&[ALGOCADE, "--no-animation", "tournament"], &roster, "quit");
    table.add("a new draw of 64 animals, with its odds (ms)", probe.press(&["n"]), FRAME);
}

/// From the start of the process to its end.
fn time_to_print(name: &[String]) -> f64 {
    let time = |_| {
        let start = Instant::now();
        let printed =
            Command::new(ALGOCADE).args(["dungeon", "--json", "--puzzle"]).args(name).output();
        assert!(printed.unwrap().status.success());
        start.elapsed().as_secs_f64() * 1000.0
    };
    median((0..3).map(time).collect())
}

/// On each large level: near the start, and then far out, where the search runs to its limit.
fn hints() -> Vec<f64> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut probe = Probe::open(&[ALGOCADE, "--no-animation", "dungeon"], "0 0 Imp 1\n", "quit");
    probe.prepare("\r");
    let mut times = Vec::new();
    for level in 16..=LEVELS {
        probe.prepare(&format!("g{level} \r"));
        for slides in [1, 2, 30] {
            let mut slide =
                || [[DOWN, RIGHT], ["w", "d"]].map(|keys| *keys.choose(&mut rng).unwrap()).concat();
            let keys: String = (0..slides).map(|_| slide()).collect();
            times.push(probe.prepare(&keys).time_key("h", "Hint:"));
        }
    }
    times
}
