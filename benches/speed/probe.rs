//! Starts a program on a scratch file, and times what it does. Times are in milliseconds.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use regex_lite::Regex;
use tempfile::TempDir;

use crate::pty::{self, Session};

pub const ALGOCADE: &str = env!("CARGO_BIN_EXE_algocade");
/// On the first and the last screen of a document.
pub const MARKER: &str = "READY";
/// The silence between keys, in which a program finishes its frame.
const GAP: Duration = Duration::from_millis(15);

static ESCAPE_SEQUENCE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\x1b(\[[0-?]*[ -/]*[@-~]|[ -/]*[0-~])").unwrap());

/// Lower-case words, ten to a line, the same each time.
pub fn prose(words: usize) -> String {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut text = String::new();
    for word in 1..=words {
        (0..rng.random_range(2..=8))
            .for_each(|_| text.push(char::from(*b"etaoinshrdlucm".choose(&mut rng).unwrap())));
        text.push(if word % 10 == 0 { '\n' } else { ' ' });
    }
    text
}

/// Typing starts on an empty line, at either end.
pub fn document(text: &str) -> String {
    format!("\n{MARKER}\n{text}{MARKER}\n")
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

pub fn slowest(values: &[f64]) -> f64 {
    values.iter().copied().fold(0.0, f64::max)
}

pub struct Probe {
    pub session: Session,
    /// From starting the program to its first frame.
    pub opened_in: f64,
    _home: TempDir,
}

impl Probe {
    /// The file's path is added to the command.
    pub fn open(command: &[&str], contents: &str, first_frame: &str) -> Self {
        Self::open_named(command, "doc.txt", contents, first_frame)
    }

    pub fn open_named(command: &[&str], name: &str, contents: &str, first_frame: &str) -> Self {
        let home = tempfile::tempdir().unwrap();
        let file = home.path().join(name);
        std::fs::write(&file, contents).unwrap();
        let session = Session::start(
            pty::command(command[0], home.path()).args(&command[1..]).arg(file),
            (120, 40),
        );
        let mut probe = Self { session, opened_in: 0.0, _home: home };
        probe.opened_in = probe.time_until(first_frame, 0, probe.session.started);
        probe
    }

    /// Sends keys that are not timed.
    pub fn prepare(&mut self, keys: &str) -> &mut Self {
        self.session.settle(10 * GAP);
        self.session.send(keys);
        self.session.settle(10 * GAP);
        self
    }

    /// Each letter's time until it is painted, with an untimed Enter after every 40.
    pub fn type_letters(&mut self, count: usize) -> Vec<f64> {
        let time = |typed: usize| {
            let letter = ["Q", "Z", "V"][typed % 3];
            let from = self.session.output.len();
            let sent = Instant::now();
            self.session.send(letter);
            let time = self.time_until(letter, from, sent);
            self.session.settle(GAP);
            if typed % 40 == 39 {
                self.prepare("\r");
            }
            time
        };
        (0..count).map(time).collect()
    }

    /// From a key until this text is on the screen. Some of its letters may have been there before.
    pub fn time_key(&mut self, key: &str, text: &str) -> f64 {
        let sent = Instant::now();
        self.session.send(key);
        self.session.wait_for(text);
        self.since(sent)
    }

    /// The median time from one of these keys, pressed in turn, to the last byte of its frame.
    pub fn press(&mut self, keys: &[&str]) -> f64 {
        let time = |key: &&str| {
            let from = self.session.output.len();
            let sent = Instant::now();
            self.session.send(key);
            self.session.wait_until("a frame", |session| session.output.len() > from);
            self.session.settle(GAP);
            self.since(sent)
        };
        median(keys.iter().cycle().take(60).map(time).collect())
    }

    /// From the first byte of a paste until its last word is painted.
    pub fn paste(&mut self, text: &str) -> f64 {
        let text = format!("{text}\nJKXJKX");
        let from = self.session.output.len();
        let sent = Instant::now();
        self.session.paste(&text);
        self.time_until("JKXJKX", from, sent)
    }

    /// In three seconds, after one of grace.
    pub fn idle_wake_ups(&mut self) -> f64 {
        self.session.run_for(Duration::from_secs(1));
        let before = self.session.wake_ups();
        self.session.run_for(Duration::from_secs(3));
        (self.session.wake_ups() - before) as f64
    }

    pub fn peak_megabytes(&self) -> f64 {
        self.session.peak_memory_kb() as f64 / 1024.0
    }

    fn time_until(&mut self, text: &str, mut from: usize, start: Instant) -> f64 {
        self.session.wait_until(text, |session| {
            let shown = ESCAPE_SEQUENCE
                .replace_all(&String::from_utf8_lossy(&session.output[from..]), "")
                .contains(text);
            from = from.max(session.output.len().saturating_sub(1024));
            shown
        });
        self.since(start)
    }

    fn since(&self, start: Instant) -> f64 {
        (self.session.last_output - start).as_secs_f64() * 1000.0
    }
}
