//! What only algocade does: its games at their limits, and awkward documents.

use std::hint::black_box;
use std::time::{Duration, Instant};

use algocade::structures::PriorityQueue;

use crate::editors::{MEMORY, OPEN};
use crate::probe::{ALGOCADE, MARKER, Probe, document, median, prose, slowest};
use crate::pty::keys::{CTRL_END, CTRL_HOME, END, F2, F7, F8, PAGE_DOWN, PAGE_UP, UP};
use crate::table::{FRAME, Table};

pub fn measure(table: &mut Table) {
    eprintln!("the games");
    growth(table);
    awkward_documents(table);
    largest_games(table);
    playing(table);
    table.add("500 offers, over the same sort with no observer (×)", observer_cost(), ("1.2", 1.2));
}

fn growth(table: &mut Table) {
    let contents = document(&prose(100_000));
    let open = || Probe::open(&[ALGOCADE, "words"], &contents, MARKER);
    let time = median((0..5).map(|_| open().opened_in).collect());
    let mut probe = open();
    probe.type_letters(80);
    for (what, unit, figure, million) in
        [("time", "ms", time, OPEN), ("memory", "MB", probe.peak_megabytes(), MEMORY)]
    {
        table.report(&format!("{what} to open 100,000 words ({unit})"), figure);
        table.add(
            &format!("{what}: a million words over 100,000 (×)"),
            table.ours(million) / figure,
            ("10", 10.0),
        );
    }
}

fn awkward_documents(table: &mut Table) {
    let million = prose(1_000_000);
    let one_line = million[..1_000_000].replace('\n', " ");
    let one_word = one_line.replace(' ', "x");
    // With about how many pages lead to the middle.
    for (name, text, pages) in [
        ("a million words", &million, 1800),
        ("a 1 MB line", &one_line, 160),
        ("a 1 MB word", &one_word, 155),
    ] {
        let mut probe = Probe::open(&[ALGOCADE, "words"], &format!("{MARKER}{text}"), MARKER);
        let places = [String::new(), PAGE_DOWN.repeat(pages), CTRL_END.into()];
        let typing = places.map(|keys| median(probe.prepare(&keys).type_letters(39)));
        let moving =
            [probe.press(&[PAGE_UP, PAGE_UP, PAGE_DOWN]), probe.press(&[CTRL_HOME, CTRL_END])];
        table.add(
            &format!("{name}: type, slowest of start, middle and end (ms)"),
            slowest(&typing),
            FRAME,
        );
        table.add(
            &format!("{name}: page or go to an end, the slower (ms)"),
            slowest(&moving),
            FRAME,
        );
    }
}

fn largest_games(table: &mut Table) {
    let players: String = (0..500).map(|n| format!("Player{n} {n} {n}\n")).collect();
    let roster: String = (0..64).map(|n| format!("Animal{n}, Dog\n")).collect();
    let monsters: String =
        (0..200 * 200).map(|n| format!("{} {} Imp {}\n", n % 200, n / 200, n % 7)).collect();
    let last_sort = format!("{F2}{END}{}{F7}", UP.repeat(500));
    // The game and its file; keys that lead to the place to time and keys to time, with Inside
    // shut and then open.
    let runs = [
        (
            "a full 200x200 dungeon",
            "dungeon",
            &monsters,
            [("", &["w", "a", " "][..]), (F2, &["w", "a", " "])],
        ),
        ("the end of 500 players", "escape", &players, [(END, &[F7, F8]), (&last_sort, &[F7, F8])]),
        (
            "the end of 64 animals",
            "tournament",
            &roster,
            [(END, &[F7, F8]), (&format!("{F2}{END}{UP}"), &[F7, F8])],
        ),
        ("a million words", "words", &prose(1_000_000), [("", &[]), (F2, &["x", " "])]),
    ];
    for (name, game, contents, timed) in runs {
        let mut probe =
            Probe::open(&[ALGOCADE, "--no-animation", "--seed=7", game], contents, "quit");
        for ((setup, keys), inside) in
            timed.into_iter().zip(["", ", with Inside"]).filter(|((_, keys), _)| !keys.is_empty())
        {
            table.add(
                &format!("key to paint: {name}{inside} (ms)"),
                probe.prepare(setup).press(keys),
                FRAME,
            );
        }
    }
}

fn playing(table: &mut Table) {
    let games = [
        ("Escape", "escape", include_str!("../../assets/players.txt")),
        ("Tournament", "tournament", include_str!("../../assets/roster.txt")),
    ];
    let mut wake_ups = 0.0;
    for (name, command, contents) in games {
        for (columns, rows) in [(120, 40), (200, 55)] {
            let mut probe = Probe::open(&[ALGOCADE, command, "--seed=7"], contents, "quit");
            probe.session.resize((columns, rows));
            let before = probe.session.cpu_time();
            let game = Duration::from_secs(30);
            probe.session.run_for(game);
            let share = (probe.session.cpu_time() - before).div_duration_f64(game) * 100.0;
            let what = format!("CPU while {name} plays at {columns}x{rows} (% of a core)");
            table.add(&what, share, ("5", 5.0));

            probe.session.send(END);
            probe.session.run_for(Duration::from_secs(3));
            wake_ups += probe.idle_wake_ups();
        }
    }
    table.add("wake-ups in 3 s once those games have ended", wake_ups, ("0", 0.0));
}

/// The games run with an observer that ignores every step. This is what that costs.
///
/// It adds no instruction, but so short a loop can take 1.3 times as long for where it lies in
/// memory. Past the bound, measure again with `-C llvm-args=-align-loops=64`.
fn observer_cost() -> f64 {
    let time = |offer: &mut dyn FnMut(u32, usize)| {
        let start = Instant::now();
        (0..500).for_each(|player| offer(black_box(player as u32 * 37 % 101), player));
        start.elapsed().as_secs_f64()
    };
    let ratio = |_| {
        let mut queue = PriorityQueue::new(500);
        let mut list = Vec::new();
        let observed = time(&mut |score, player| queue.offer(score, player).unwrap());
        let plain = time(&mut |score, player| {
            list.push((score, player));
            for slot in 0..list.len() {
                let smallest = (slot + 1..list.len()).fold(slot, |best, other| {
                    if list[other].0 < list[best].0 { other } else { best }
                });
                list.swap(slot, smallest);
            }
        });
        assert_eq!(queue.remove(), list.pop());
        observed / plain
    };
    median((0..15).map(ratio).collect())
}
