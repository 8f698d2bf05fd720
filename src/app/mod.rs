//! The arcade: it holds the tabs, and routes keys, clicks and time to them.

mod chrome;
mod help;
mod keys;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use ratatui::layout::{Position, Rect};

use self::chrome::Regions;
use self::help::Help;
use self::keys::{Action, EVERYWHERE, LETTERS};
use crate::dungeon::{DungeonTab, Size};
use crate::escape::EscapeTab;
use crate::files::require_regular;
use crate::tournament::TournamentTab;
use crate::ui::dialog::Dialog;
use crate::ui::input::{Input, Key, KeyCode, Mouse};
use crate::ui::prompt::Prompt;
use crate::ui::{Outbox, Settings, Tab, soonest};
use crate::words::WordsTab;

/// What the command line and the environment decide.
pub struct Start {
    pub settings: Settings,
    pub dungeon_size: Option<Size>,
    pub drafts_folder: Option<PathBuf>,
    pub colour: bool,
}

/// The app's own dialogs.
enum Overlay {
    Help(Help),
    Open(Prompt),
}

pub struct App {
    tabs: Vec<Box<dyn Tab>>,
    current: usize,
    inside: bool,
    overlay: Option<Overlay>,
    /// A tab is asking something before the app may quit.
    quitting: bool,
    out: Outbox,
    screen: Rect,
    regions: Regions,
    colour: bool,
}

impl App {
    /// Opens on the tab of this name, with the file loaded into it.
    pub fn new(start: Start, tab: &str, file: Option<&Path>) -> Result<Self> {
        let mut out = Outbox::default();
        let mut tabs: Vec<Box<dyn Tab>> = vec![
            Box::new(EscapeTab::new(start.settings)?),
            Box::new(WordsTab::new(start.settings, start.drafts_folder)),
            Box::new(TournamentTab::new(start.settings)?),
            Box::new(DungeonTab::new(start.settings, start.dungeon_size, &mut out)?),
        ];
        let current = tabs.iter().position(|candidate| candidate.name() == tab).unwrap_or(0);
        if let Some(file) = file {
            tabs[current].open(file, &mut out)?;
        }
        tabs[current].shown();
        Ok(Self {
            tabs,
            current,
            inside: false,
            overlay: None,
            quitting: false,
            out,
            screen: Rect::default(),
            regions: Regions::default(),
            colour: start.colour,
        })
    }

    pub fn notes(&self) -> &[String] {
        &self.out.notes
    }

    fn tab(&self) -> &dyn Tab {
        &*self.tabs[self.current]
    }

    fn dialog(&self) -> Option<&dyn Dialog> {
        match &self.overlay {
            Some(Overlay::Help(help)) => Some(help),
            Some(Overlay::Open(prompt)) => Some(prompt),
            None => self.tab().dialog(),
        }
    }

    pub fn is_done(&self) -> bool {
        self.out.quit
    }

    pub fn handle(&mut self, input: Input) {
        let layout = (self.current, self.inside);
        match input {
            Input::Key(key) => self.key(key),
            Input::Mouse(mouse, at) => self.mouse(mouse, at),
            Input::Paste(text) => match &mut self.overlay {
                Some(Overlay::Open(prompt)) => prompt.paste(&text),
                Some(Overlay::Help(_)) => {}
                None => self.tabs[self.current].paste(&text),
            },
        }
        self.quitting &= self.dialog().is_some();
        // The next key of a burst may move by rows before any frame has been drawn.
        if layout != (self.current, self.inside) {
            self.fit(self.screen);
        }
        self.tabs[self.current].shown();
    }

    /// Whether `q`, `i` and the like are commands just now, and not text or answers.
    fn letters_work(&self) -> bool {
        !self.tab().takes_text()
            && (self.dialog().is_none() || matches!(self.overlay, Some(Overlay::Help(_))))
    }

    fn key(&mut self, key: Key) {
        let action = EVERYWHERE.action(key).or(LETTERS.action(key).filter(|_| self.letters_work()));
        if self.dialog().is_none()
            && !std::mem::take(&mut self.out.notes).is_empty()
            && key.code == KeyCode::Esc
        {
            return;
        }
        match (self.overlay.take(), action) {
            (_, Some(Action::Quit)) => self.act(Action::Quit),
            (Some(Overlay::Help(mut help)), _) => {
                self.overlay = help.stays_after(key).then_some(Overlay::Help(help))
            }
            (Some(Overlay::Open(prompt)), _) => {
                self.overlay =
                    prompt.handle(key, |prompt| self.open(&prompt.path())).map(Overlay::Open);
            }
            (None, Some(action)) if self.dialog().is_none() => self.act(action),
            (None, _) => self.tabs[self.current].key(key, &mut self.out),
        }
    }

    fn act(&mut self, action: Action) {
        let tabs = self.tabs.len();
        match action {
            Action::NextTab => self.current = (self.current + 1) % tabs,
            Action::PreviousTab => self.current = (self.current + tabs - 1) % tabs,
            Action::Show(tab) => self.current = tab,
            Action::Inside => {
                self.inside = !self.inside;
                self.tabs.iter_mut().for_each(|tab| tab.set_inside(self.inside));
            }
            Action::Step { forward } => self.tabs[self.current].step(forward),
            Action::Open => {
                let question =
                    format!("A file for {}. ↑ and ↓ choose, and Tab completes.", self.tab().name());
                self.overlay = Some(Overlay::Open(Prompt::new("Open", question).for_path()));
            }
            Action::Help => self.overlay = Some(Overlay::Help(Help::new(self.tab()))),
            Action::Quit => match self.tabs.iter_mut().position(|tab| !tab.request_quit()) {
                Some(asking) => (self.current, self.quitting) = (asking, true),
                None => self.out.quit = true,
            },
        }
    }

    fn open(&mut self, path: &Path) -> Result<()> {
        // Waiting on a pipe would freeze the screen.
        require_regular(path)?;
        self.tabs[self.current].open(path, &mut self.out)
    }

    fn mouse(&mut self, mouse: Mouse, at: Position) {
        if let (Some(Overlay::Help(help)), Mouse::Wheel(rows)) = (&mut self.overlay, mouse) {
            help.scroll(rows);
        }
        if self.dialog().is_some() {
            return;
        }
        let (tab, bar) =
            (self.regions.tabs.iter().position(|label| label.contains(at)), self.regions.progress);
        match (mouse, tab) {
            (Mouse::Press, Some(tab)) => self.current = tab,
            (Mouse::Press, _) if bar.contains(at) => {
                self.tabs[self.current].seek(f32::from(at.x - bar.x) / f32::from(bar.width - 1))
            }
            _ => self.tabs[self.current].mouse(mouse, at),
        }
    }

    /// A game plays only while nothing covers it.
    pub fn advance(&mut self, elapsed: Duration) {
        if self.dialog().is_none() {
            self.tabs[self.current].advance(elapsed);
        }
        self.tabs.iter_mut().for_each(|tab| tab.housekeep(elapsed));
    }

    /// How long the loop may sleep if no input comes. `None` is for ever.
    pub fn wake_in(&self) -> Option<Duration> {
        let playing = self.tab().wake_in().filter(|_| self.dialog().is_none());
        soonest(self.tabs.iter().map(|tab| tab.housekeeping_in()).chain([playing]))
    }

    pub fn rescue(&mut self) -> Result<()> {
        self.tabs.iter_mut().map(|tab| tab.rescue()).fold(Ok(()), Result::and)
    }

    /// Settles the layout and the scrolling for the frame that comes next.
    pub fn fit(&mut self, area: Rect) {
        (self.screen, self.regions) = (area, Regions::new(self, area));
        self.tabs[self.current].fit(self.regions.game);
        if let Some(Overlay::Help(help)) = &mut self.overlay {
            help.fit(self.regions.body);
        }
    }
}
