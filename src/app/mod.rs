//! The arcade: it holds the tabs, and routes keys, clicks and time to them.

mod chrome;
mod help;
mod keys;
mod layers;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use ratatui::layout::{Position, Rect};

use self::chrome::Regions;
use self::help::Help;
use self::keys::{Action, EVERYWHERE, LETTERS};
use self::layers::{Asker, Layers};
use crate::dungeon::{DungeonTab, Size};
use crate::escape::EscapeTab;
use crate::files::require_regular;
use crate::tournament::TournamentTab;
use crate::ui::input::{Input, Key, KeyCode, Mouse};
use crate::ui::layer::{Answer, Layer, Response};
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

pub struct App {
    tabs: Vec<Box<dyn Tab>>,
    current: usize,
    inside: bool,
    layers: Layers,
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
        let mut app = Self {
            tabs,
            current,
            inside: false,
            layers: Layers::default(),
            quitting: false,
            out,
            screen: Rect::default(),
            regions: Regions::default(),
            colour: start.colour,
        };
        app.settle();
        Ok(app)
    }

    pub fn notes(&self) -> &[String] {
        &self.out.notes
    }

    fn tab(&self) -> &dyn Tab {
        &*self.tabs[self.current]
    }

    fn dialog(&self) -> Option<&dyn Layer> {
        self.layers.dialog().map(|opened| &*opened.layer)
    }

    pub fn is_done(&self) -> bool {
        self.out.quit
    }

    /// Offers an input to the top layer, then to the app's own keys, and then to the tab.
    pub fn handle(&mut self, input: Input) {
        let arrangement = (self.current, self.inside);
        if let Input::Key(key) = input
            && self.dialog().is_none()
            && !std::mem::take(&mut self.out.notes).is_empty()
            && key.code == KeyCode::Esc
        {
            return;
        }
        let response = match self.layers.top_mut() {
            Some(top) => top.layer.handle(&input),
            None => Response::Unused,
        };
        match response {
            Response::Used => {}
            Response::Answered(answer) => self.deliver(answer),
            Response::Unused => self.handle_below_layers(&input),
        }
        self.settle();
        // The next key of a burst may move by rows before any frame has been drawn.
        if arrangement != (self.current, self.inside) {
            self.layout(self.screen);
        }
    }

    /// Hands the top layer's answer to whoever asked, and closes the layer unless it is refused.
    fn deliver(&mut self, answer: Answer) {
        let Some(top) = self.layers.top_mut() else { return };
        let tab = &mut self.tabs[self.current];
        let taken = match (top.asker, answer) {
            (Asker::Tab, answer) => tab.answer(answer, &mut self.out),
            (Asker::OpenFile, Answer::Path(path)) => {
                // Waiting on a pipe would freeze the screen.
                require_regular(&path).and_then(|()| tab.open(&path, &mut self.out))
            }
            _ => Ok(()),
        };
        match taken {
            Ok(()) => self.layers.pop(),
            Err(why) => top.layer.refuse(&why),
        }
    }

    /// Opens what the tab has asked for.
    fn settle(&mut self) {
        if self.dialog().is_none() && self.out.dialog.is_none() {
            self.quitting = false;
            self.tabs[self.current].shown(&mut self.out);
        }
        if let Some(dialog) = self.out.dialog.take() {
            self.layers.push(dialog, Asker::Tab);
        }
    }

    fn handle_below_layers(&mut self, input: &Input) {
        let action = match *input {
            Input::Key(key) => self.action(key),
            _ => None,
        };
        match (action, input) {
            (Some(Action::Quit), _) => self.quit(),
            _ if self.dialog().is_some() => {}
            (Some(action), _) => self.act(action),
            (None, &Input::Mouse(mouse, at)) => self.mouse(mouse, at),
            (None, _) => self.tabs[self.current].handle(input, &mut self.out),
        }
    }

    /// Whether `q`, `i` and the like are commands just now, and not text.
    fn letters_work(&self) -> bool {
        !self.tab().takes_text() && !self.dialog().is_some_and(Layer::takes_text)
    }

    fn action(&self, key: Key) -> Option<Action> {
        let by_letter = if self.letters_work() { LETTERS.action(key) } else { None };
        EVERYWHERE.action(key).or(by_letter)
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
                self.layers
                    .push(Box::new(Prompt::new("Open", question).for_path()), Asker::OpenFile);
            }
            Action::Help => self.layers.push(Box::new(Help::new(self.tab())), Asker::Nobody),
            Action::Quit => self.quit(),
        }
    }

    /// Quits, unless a tab has something to ask first.
    fn quit(&mut self) {
        self.layers.close_dialogs();
        for (index, tab) in self.tabs.iter_mut().enumerate() {
            tab.before_quit(&mut self.out);
            if self.out.dialog.is_some() {
                self.current = index;
                self.quitting = true;
                return;
            }
        }
        self.out.quit = true;
    }

    fn mouse(&mut self, mouse: Mouse, at: Position) {
        let (tab, bar) =
            (self.regions.tabs.iter().position(|label| label.contains(at)), self.regions.progress);
        match (mouse, tab) {
            (Mouse::Press, Some(tab)) => self.current = tab,
            (Mouse::Press, _) if bar.contains(at) => {
                self.tabs[self.current].seek(f32::from(at.x - bar.x) / f32::from(bar.width - 1))
            }
            _ => self.tabs[self.current].handle(&Input::Mouse(mouse, at), &mut self.out),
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
    pub fn layout(&mut self, area: Rect) {
        (self.screen, self.regions) = (area, Regions::new(self, area));
        self.tabs[self.current].layout(self.regions.game);
        if let Some(top) = self.layers.top_mut() {
            top.layer.layout(self.regions.body);
        }
    }
}
