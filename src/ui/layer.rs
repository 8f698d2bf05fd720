//! Layers: things that open over a tab and take their own input, such as help or a prompt.
//!
//! The app keeps them in a stack and offers each input to the top one. A tab asks for a layer
//! through its outbox, and later hears only the [`Answer`].

use std::path::PathBuf;
use std::time::Duration;

use ratatui::layout::Rect;

use super::input::{Input, Key};
use super::keys::Hint;
use super::{Surface, Xy};

pub trait Layer {
    fn handle(&mut self, input: &Input) -> Response;

    /// The keys that work just now.
    fn hints(&self) -> Vec<Hint>;

    /// Comes before each frame. Returns the part of `body` that is left for the tab.
    fn layout(&mut self, body: Rect) -> Rect {
        body
    }

    /// Returns where the text cursor belongs on the screen, if there is one.
    fn draw(&self, surface: &mut Surface) -> Option<Xy>;

    /// A dialog covers the tab, which then waits and gets no input. Notes only stand beside it.
    fn is_dialog(&self) -> bool {
        true
    }

    /// Whether letters and digits are text here, and not commands.
    fn takes_text(&self) -> bool {
        false
    }

    /// Its answer would not do, and it stays open for another try.
    fn refuse(&mut self, _why: &anyhow::Error) {}

    /// A line in place of the tab's status and its progress bar.
    fn status(&self) -> Option<&'static str> {
        None
    }

    /// Time has passed, while it was on top.
    fn advance(&mut self, _elapsed: Duration) {}

    /// When [`advance`](Self::advance) will next change something.
    fn wake_in(&self) -> Option<Duration> {
        None
    }
}

/// What a layer made of an input.
#[derive(Debug, PartialEq, Eq)]
pub enum Response {
    Used,
    Unused,
    /// It closes, unless its answer is refused.
    Answered(Answer),
    /// It is cancelled, and the input goes on as if it had not been there.
    GaveWay,
    /// It is cancelled, and this key is pressed in place of the input.
    Pressed(Key),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Text(String),
    Path(PathBuf),
    /// The value of an entry in a list.
    Picked(usize),
    Yes,
    No,
    Cancelled,
}
