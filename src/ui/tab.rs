//! What the app asks of a game.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use ratatui::layout::{Position, Rect};

use super::dialog::Dialog;
use super::input::{Key, Mouse};
use super::keys::{Hint, KeyHelp};
use super::playback::Transport;
use super::{Canvas, Xy};

/// What the command line chose for every game.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub seed: u64,
    pub animate: bool,
}

/// What a tab has for the app, once it has handled something.
#[derive(Debug, Default)]
pub struct Outbox {
    /// Shown in a pane of their own, until the next key.
    pub notes: Vec<String>,
    pub quit: bool,
}

pub trait Tab {
    fn name(&self) -> &'static str;

    /// Two or three sentences for the help screen.
    fn about(&self) -> &'static str;

    fn help(&self) -> Vec<KeyHelp>;

    /// The keys that work just now.
    fn hints(&self) -> Vec<Hint>;

    /// The file or seed, for the tab bar.
    fn subject(&self) -> String;

    /// What just happened.
    fn status(&self) -> String;

    /// For a game that plays by itself.
    fn transport(&self) -> Option<Transport> {
        None
    }

    /// Whether letters and digits are text here, and not commands.
    fn takes_text(&self) -> bool {
        false
    }

    /// While a tab has a dialog, it gets every key but quit.
    fn dialog(&self) -> Option<&dyn Dialog> {
        None
    }

    /// After an error, the tab must be as it was.
    fn open(&mut self, path: &Path, out: &mut Outbox) -> Result<()>;

    fn key(&mut self, key: Key, out: &mut Outbox);

    fn paste(&mut self, _text: &str) {}

    fn mouse(&mut self, mouse: Mouse, at: Position);

    /// F7 and F8.
    fn step(&mut self, forward: bool);

    /// Jumps to a share, from 0 to 1, of the transport's bar.
    fn seek(&mut self, _share: f32) {}

    fn set_inside(&mut self, open: bool);

    /// The tab is in view, and may open a dialog of its own accord.
    fn shown(&mut self) {}

    /// Says no if there is something to ask first; the answer may then put `quit` in the outbox.
    fn request_quit(&mut self) -> bool {
        true
    }

    /// Time has passed in which the tab was in view.
    fn advance(&mut self, elapsed: Duration);

    /// When [`advance`](Self::advance) will next change something. `None` lets the loop sleep.
    fn wake_in(&self) -> Option<Duration>;

    /// Time has passed, in view or not.
    fn housekeep(&mut self, _elapsed: Duration) {}

    /// When [`housekeep`](Self::housekeep) will next have work.
    fn housekeeping_in(&self) -> Option<Duration> {
        None
    }

    /// The process is ending, whatever the cause: keep what would be lost.
    fn rescue(&mut self) -> Result<()> {
        Ok(())
    }

    /// Comes before each frame, so that scrolling is settled and drawing changes nothing.
    fn fit(&mut self, area: Rect);

    /// Returns where the text cursor belongs on the screen, if there is one.
    fn draw(&self, canvas: &mut Canvas) -> Option<Xy>;

    fn draw_inside(&self, canvas: &mut Canvas);
}
