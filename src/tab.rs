//! What the app asks of a game.

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, bail};
use jiff::civil::Date;
use ratatui::layout::Rect;

use crate::dice::Dice;
use crate::files::Encoding;
use crate::lessons::{Examples, Inside, Sample, Stepper};
use crate::scores::Scores;
use crate::ui::input::{Input, Key};
use crate::ui::keys::{Hint, KeyHelp, KeyTable, MenuItem};
use crate::ui::layer::{Answer, Layer};
use crate::ui::{Animation, Surface, Xy};

/// The subject of a tab that `check --show` has opened.
pub const REPLAY_TITLE: &str = "check";

/// What the command line chose for every game.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub seed: u64,
    pub animation: Animation,
}

/// What the games that are played share.
#[derive(Clone)]
pub struct Arcade {
    pub settings: Settings,
    pub scores: Scores,
    pub today: fn() -> Date,
}

/// Between a tab as it opens and its *mode*: the game that can be played there.
#[derive(Clone, Copy)]
pub enum Switch {
    /// Goes on with the game that was left, if there is one.
    Enter,
    /// Starts a new game, since the one that was left no longer fits the tab.
    EnterAfresh,
    Leave,
}

/// What a tab has for the app, once it has handled something.
#[derive(Default)]
pub struct Outbox {
    /// Shown in a pane of their own, until the next key. With `quit`, they are printed afterwards.
    pub notes: Vec<String>,
    /// Its answer comes back to [`Tab::answer`].
    pub dialog: Option<Box<dyn Layer>>,
    /// For the system's clipboard. The tab claims no success: the app does, once that is known.
    pub copied: Option<String>,
    pub switch: Option<Switch>,
    pub quit: bool,
}

impl Outbox {
    pub fn ask(&mut self, dialog: impl Layer + 'static) {
        self.dialog = Some(Box::new(dialog));
    }
}

/// A tab's own keys, for help, the footer and the menu.
pub struct Keys {
    /// Two or three sentences on the tab, which help shows above its keys.
    pub about: &'static str,
    pub help: Vec<KeyHelp>,
    pub hints: Vec<Hint>,
    pub menu: Vec<MenuItem>,
}

impl Keys {
    /// Help has the whole table. The footer and the menu have only what `works` just now.
    pub fn of<A: Copy>(
        about: &'static str,
        table: &KeyTable<A>,
        works: impl Fn(A) -> bool,
    ) -> Self {
        let hints = table.hints(|action, hint| works(action).then_some(hint));
        Self { about, help: table.help(), hints, menu: table.menu(works) }
    }
}

/// What a tab says outside its own panes.
pub struct Captions {
    /// The file or seed, for the tab bar.
    pub subject: String,
    /// What just happened, for the status line.
    pub status: String,
}

/// Anything that fills the screen below the tab bar: a [`MainTab`], or its mode.
///
/// The app sees to dialogs, playback and the Inside pane, so a tab has only its own panes and keys.
pub trait Tab {
    fn keys(&self) -> Keys;

    fn captions(&self, inside: Inside) -> Captions;

    /// Gets the input that no layer and no key of the app's own has taken.
    fn handle(&mut self, input: &Input, out: &mut Outbox);

    /// Comes before each frame, so that scrolling is settled and drawing changes nothing.
    fn layout(&mut self, area: Rect, inside: Inside);

    /// Returns where the text cursor belongs on the screen, if there is one.
    fn draw(&self, surface: &mut Surface, inside: Inside) -> Option<Xy>;

    /// Through this the app plays the tab's script, and gets Inside's step.
    fn stepper(&self) -> &Stepper;

    fn stepper_mut(&mut self) -> &mut Stepper;

    /// Whether it takes this key just now, though the app has a use for it too. A tab in which
    /// text is typed claims every letter.
    fn claims(&self, _key: Key) -> bool {
        false
    }

    /// Hears the answer to the dialog that it asked for. An error keeps that dialog open.
    fn answer(&mut self, _answer: Answer, _out: &mut Outbox) -> Result<()> {
        Ok(())
    }

    fn timed(&mut self) -> Option<&mut dyn Timed> {
        None
    }
}

/// A tab that has a place in the tab bar, and data of its own.
pub trait MainTab: Tab {
    /// After an error, the tab must be as it was.
    fn open(&mut self, _path: &Path, _: Encoding, _out: &mut Outbox) -> Result<()> {
        bail!("no file can be opened here")
    }

    /// Your turn is about to ask about the stepper's script, and will then go on with these. Each
    /// must have a question. With none, it asks the mixed questions of practice.
    fn start_turn(&mut self) -> Option<Examples> {
        None
    }

    /// Its present data, for the Lab.
    fn sample(&self, _inside: Inside) -> Option<Sample> {
        None
    }

    /// Makes the tab that takes its place after [`Switch::Enter`], with a stream of seeds of its own.
    fn mode(&mut self, _arcade: &Arcade, _seeds: Dice) -> Option<Box<dyn Tab>> {
        None
    }

    /// A tab that draws its steps itself has no Inside pane. It says here how its stepper moves.
    fn fixed_inside(&self) -> Option<Inside> {
        None
    }

    fn document(&mut self) -> Option<&mut dyn Document> {
        None
    }
}

/// A tab in which something besides the stepper moves, or a long job is done in slices.
pub trait Timed {
    /// Time has passed, while it was in view.
    fn advance(&mut self, elapsed: Duration);

    /// When [`advance`](Self::advance) will next change something.
    fn wake_in(&self) -> Option<Duration>;
}

/// A tab that holds what the user has typed.
pub trait Document {
    /// The tab is in view, and may ask for a dialog of its own accord.
    fn shown(&mut self, out: &mut Outbox);

    /// Whether the dialog that it has asked for is about saving.
    fn is_asking(&self) -> bool;

    /// The user wants to quit. It may ask something first, and put `quit` in the outbox later.
    fn before_quit(&mut self, out: &mut Outbox);

    /// Time has passed, in view or not, and a draft may be due.
    fn keep_draft(&mut self, elapsed: Duration);

    /// When [`keep_draft`](Self::keep_draft) will next have work.
    fn draft_due_in(&self) -> Option<Duration>;

    /// The process is ending, whatever the cause: keep what would be lost.
    fn rescue(&mut self) -> Result<()>;
}
