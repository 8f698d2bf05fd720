//! Tests that drive the whole app through its real key tables, with a clock of their own.

mod bets;
mod challenges;
mod checks;
mod counter;
mod drafts;
mod dungeon;
mod finding;
mod inside;
mod keys;
mod lab;
mod looks;
mod menu;
mod monkey;
mod opening;
#[cfg(unix)]
mod panic;
mod playback;
mod puzzle;
mod questions;
mod roster;
mod saving;
mod screens;
mod selecting;
mod small;
mod snapshot;
mod turns;
mod typing;
mod whole;
mod words;

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use tempfile::TempDir;

use super::{App, Game, Start};
use crate::tab::Settings;
use crate::ui::Animation;
use crate::ui::input::{Input, Key, KeyCode, Mouse, ctrl, key, letter};

/// These have files, steps and quizzes. A test of what any tab must do takes `Game::ALL`.
const FULL_TABS: [Game; 5] =
    [Game::Escape, Game::Words, Game::Tournament, Game::Dungeon, Game::Lab];
const TIES: &str = include_str!("../../../tests/cases/escape-ties.txt");
/// Longer than any one movement.
const SETTLED: u64 = 3000;

fn start(drafts_folder: Option<PathBuf>, animation: Animation) -> Start {
    Start {
        settings: Settings { seed: 7, animation },
        encoding: crate::files::UTF_8,
        dungeon_size: None,
        scores_folder: drafts_folder.as_ref().map(|drafts| drafts.with_file_name("scores")),
        today: || jiff::civil::date(2026, 12, 25),
        drafts_folder,
    }
}

/// Reads a key's name as the help screen writes it.
fn key_named(name: &str) -> Key {
    use KeyCode::{
        Backspace, Delete, Down, End, Enter, Esc, F, Home, Left, PageDown, PageUp, Right, Tab, Up,
    };
    if let Some(rest) = name.strip_prefix("Ctrl+") {
        return match key_named(rest) {
            Key { code: KeyCode::Char(c), .. } => ctrl(c.to_ascii_lowercase()),
            other => other.with_ctrl(),
        };
    } else if let Some(rest) = name.strip_prefix("Alt+") {
        return match key_named(rest) {
            Key { code: KeyCode::Char(c), .. } => letter(c.to_ascii_lowercase()).with_alt(),
            other => other.with_alt(),
        };
    } else if let Some(rest) = name.strip_prefix("Shift+") {
        return key_named(rest).with_shift();
    }
    let named =
        [Backspace, Delete, Down, End, Enter, Esc, Home, Left, PageDown, PageUp, Right, Tab, Up];
    let codes = named.into_iter().chain((1..=12).map(F));
    let mut keys = codes.map(key).chain([letter(' ')]).chain(name.chars().map(letter));
    keys.find(|key| key.to_string() == name).expect(name)
}

struct Driver {
    app: App,
    size: (u16, u16),
    /// Holds the files of one test, and its drafts.
    folder: TempDir,
}

impl Driver {
    fn new(game: Game) -> Self {
        Self::starting(game, None, Animation::On)
    }

    /// As with `--no-animation`.
    fn still(game: Game) -> Self {
        Self::starting(game, None, Animation::Off)
    }

    /// Without animation, on a file named `f.txt`.
    fn on(game: Game, contents: impl AsRef<[u8]>) -> Self {
        Self::starting(game, Some(contents.as_ref()), Animation::Off)
    }

    fn starting(game: Game, contents: Option<&[u8]>, animation: Animation) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("f.txt");
        if let Some(contents) = contents {
            std::fs::write(&file, contents).unwrap();
        }
        let app = App::new(
            start(Some(folder.path().join("drafts")), animation),
            game,
            contents.map(|_| &*file),
        )
        .unwrap()
        .value;
        let mut driver = Self { app, size: (80, 24), folder };
        driver.frame();
        driver
    }

    /// Ends the app as a signal would, and starts another in Words.
    fn restart(&mut self, file: Option<&Path>) -> &mut Self {
        self.app.rescue().unwrap();
        // The old one must let go of its draft before the new one looks.
        self.app = App::new(start(None, Animation::Off), Game::Escape, None).unwrap().value;
        self.app = App::new(start(Some(self.path("drafts")), Animation::Off), Game::Words, file)
            .unwrap()
            .value;
        self
    }

    /// Ends the app as a signal would, and starts another with the same state folder.
    fn start_again(&mut self, game: Game) -> &mut Self {
        self.app.rescue().unwrap();
        self.app = App::new(start(None, Animation::Off), game, None).unwrap().value;
        self.app =
            App::new(start(Some(self.path("drafts")), Animation::Off), game, None).unwrap().value;
        self.resize(self.size)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// What each discarded draft holds.
    fn discarded(&self) -> Vec<Vec<u8>> {
        let entries = self.path("drafts/discarded").read_dir().into_iter().flatten();
        let paths = entries.map(|entry| entry.unwrap().path());
        let drafts = paths.filter(|path| path.extension().is_some_and(|end| end == "txt"));
        drafts.map(|path| std::fs::read(path).unwrap()).collect()
    }

    /// Saves the text that was opened with [`on`](Self::on), and reads it back.
    fn saved(&mut self) -> String {
        self.press("Ctrl+S").read("f.txt")
    }

    /// The text of the cells that have this background, row by row.
    fn on_background(&mut self, style: Style, rows: Range<u16>) -> String {
        let frame = self.frame().0;
        let cells = frame.area.positions().filter(|at| rows.contains(&at.y)).map(|at| &frame[at]);
        cells.filter(|cell| Some(cell.bg) == style.bg).map(|cell| cell.symbol()).collect()
    }

    /// For a test that compares frames from before and after a key, which ends the greeting.
    fn without_greeting(mut self) -> Self {
        self.app.notice = None;
        self
    }

    fn resize(&mut self, size: (u16, u16)) -> &mut Self {
        self.size = size;
        self.frame();
        self
    }

    fn send(&mut self, input: Input) -> &mut Self {
        self.app.handle(input);
        self.app.layout(self.area());
        self
    }

    /// Key names, with spaces between; `→*3` presses one three times.
    fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.split_whitespace() {
            let (name, times) = key
                .split_once('*')
                .map_or((key, 1), |(name, times)| (name, times.parse().unwrap()));
            for _ in 0..times {
                self.send(Input::Key(key_named(name)));
            }
        }
        self
    }

    fn type_text(&mut self, text: &str) -> &mut Self {
        text.chars().fold(self, |driver, c| driver.send(Input::Key(letter(c))))
    }

    /// Types the path of a file in the test's folder.
    fn type_path(&mut self, name: &str) -> &mut Self {
        self.paste(&self.path(name).to_string_lossy())
    }

    fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Input::Paste(text.into()))
    }

    fn mouse(&mut self, mouse: Mouse, column: u16, row: u16) -> &mut Self {
        self.send(Input::Mouse(mouse, Position::new(column, row)))
    }

    fn click(&mut self, column: u16, row: u16) -> &mut Self {
        self.mouse(Mouse::Press, column, row).mouse(Mouse::Release, column, row)
    }

    fn wait(&mut self, millis: u64) -> &mut Self {
        self.app.advance(Duration::from_millis(millis));
        self
    }

    /// Lets the tab finish a long job, as the loop would.
    fn let_it_work(&mut self) -> &mut Self {
        while self.app.tab_mut().timed().is_some_and(|it| it.wake_in() == Some(Duration::ZERO)) {
            self.wait(0);
        }
        self
    }

    /// Clicks where this text first is.
    #[track_caller]
    fn click_on(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        let place =
            |(row, line): (u16, &str)| Some((line[..line.find(text)?].chars().count() as u16, row));
        let (column, row) = (0..).zip(screen.lines()).find_map(place).expect(&screen);
        self.click(column, row)
    }

    fn area(&self) -> Rect {
        Rect::new(0, 0, self.size.0, self.size.1)
    }

    /// The cells, and the text cursor.
    fn frame(&mut self) -> (Buffer, Option<Position>) {
        let mut buffer = Buffer::empty(self.area());
        self.app.layout(buffer.area);
        let cursor = self.app.draw(&mut buffer);
        (buffer, cursor)
    }

    fn screen(&mut self) -> String {
        snapshot::symbols(&self.frame().0)
    }

    fn snapshot(&mut self) -> String {
        snapshot::symbols_and_styles(&self.frame().0)
    }

    /// The screen's words, without borders or line breaks.
    fn words(&mut self) -> String {
        self.screen().replace(['│', '┃'], " ").split_whitespace().collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        assert!(self.words().contains(text), "expected {text:?} in\n{}", self.screen());
        self
    }

    #[track_caller]
    fn lacks(&mut self, text: &str) -> &mut Self {
        assert!(!self.words().contains(text), "did not expect {text:?} in\n{}", self.screen());
        self
    }
}

/// A file as large as a tab allows, with names that are long, wide and combining.
fn largest_file(game: Game) -> String {
    let name = |n: usize| {
        format!(
            "{}{n}",
            ["李雷李雷李雷李雷李雷李雷", "Zoe\u{308}", "👩‍👩‍👧\x1b[2J", &"Long".repeat(20)][n % 4]
        )
    };
    match game {
        Game::Escape => (0..500).map(|n| format!("{},{n},{n}\n", name(n))).collect(),
        Game::Words => (0..3000).map(|n| name(n) + [" ", "\t", "\n", ""][n % 17 % 4]).collect(),
        Game::Tournament => {
            (0..64).map(|n| format!("{},{},{}\n", name(n), name(n % 7), 30 + n)).collect()
        }
        Game::Dungeon => (0..400)
            .map(|n| format!("{},{},{},{}\n", n % 200, n * 7 % 199 + n / 200, name(n), n % 30))
            .collect(),
        _ => (0..1000_i64)
            .map(|n| format!("{}\n", (n * n * 7919 % 2_000_003 - 700_000) * 1000))
            .collect(),
    }
}
