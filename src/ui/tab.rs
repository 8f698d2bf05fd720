//! What the app asks of a game.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use ratatui::layout::Rect;

use super::input::Input;
use super::keys::{Hint, KeyHelp};
use super::layer::{Answer, Layer};
use super::playback::Transport;
use super::{Animation, Surface, Way, Xy};

/// What the command line chose for every game.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub seed: u64,
    pub animation: Animation,
}

/// What a tab has for the app, once it has handled something.
#[derive(Default)]
pub struct Outbox {
    /// Shown in a pane of their own, until the next key.
    pub notes: Vec<String>,
    /// Its answer comes back to [`Tab::answer`].
    pub dialog: Option<Box<dyn Layer>>,
    pub quit: bool,
}

impl Outbox {
    pub fn ask(&mut self, dialog: impl Layer + 'static) {
        self.dialog = Some(Box::new(dialog));
    }
}

pub trait Tab {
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

    /// After an error, the tab must be as it was.
    fn open(&mut self, path: &Path, out: &mut Outbox) -> Result<()>;

    /// Gets the input that no layer and no key of the app's own has taken.
    fn handle(&mut self, input: &Input, out: &mut Outbox);

    /// Hears the answer to the dialog that it asked for. An error keeps that dialog open.
    fn answer(&mut self, _answer: Answer, _out: &mut Outbox) -> Result<()> {
        Ok(())
    }

    /// F7 and F8.
    fn step(&mut self, way: Way);

    /// Jumps to a share, from 0 to 1, of the transport's bar.
    fn seek(&mut self, _share: f32) {}

    fn set_inside(&mut self, open: bool);

    /// The tab is in view, and may open a dialog of its own accord.
    fn shown(&mut self, _out: &mut Outbox) {}

    /// The user wants to quit. The tab may ask something first, and put `quit` in the outbox later.
    fn before_quit(&mut self, _out: &mut Outbox) {}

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
    fn layout(&mut self, area: Rect);

    /// Returns where the text cursor belongs on the screen, if there is one.
    fn draw(&self, surface: &mut Surface) -> Option<Xy>;

    fn draw_inside(&self, surface: &mut Surface);
}
