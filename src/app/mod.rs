//! The arcade: it holds the tabs, and routes keys, clicks and time to them.

mod chrome;
mod comparison;
mod footer;
mod game;
mod help;
mod keys;
mod layers;
mod learning;
mod notes;
mod playback;
mod regions;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use ratatui::layout::{Position, Rect};

pub use self::comparison::Comparison;
use self::comparison::ComparisonPane;
pub use self::game::Game;
use self::help::Help;
use self::keys::{Action, EVERYWHERE, LETTERS, PLAYBACK};
use self::layers::{Asker, Layers};
use self::regions::{Regions, has_room};
use crate::dice::Dice;
use crate::dungeon::{DungeonTab, Size};
use crate::escape::EscapeTab;
use crate::files::{Loaded, NoteList, require_regular};
use crate::lab::{Experiment, LabTab};
use crate::lessons::{Command, Inside, Kind, Topic};
use crate::tab::{Outbox, Settings, Tab};
use crate::tournament::TournamentTab;
use crate::ui::input::{Input, Key, KeyCode, Mouse, key};
use crate::ui::layer::{Answer, Layer, Response};
use crate::ui::prompt::Prompt;
use crate::ui::soonest;
use crate::words::WordsTab;

/// What the command line and the environment decide.
pub struct Start {
    pub settings: Settings,
    pub dungeon_size: Option<Size>,
    pub drafts_folder: Option<PathBuf>,
    pub colour: bool,
}

impl Start {
    fn tab_for(&self, game: Game, out: &mut Outbox) -> Result<Box<dyn Tab>> {
        Ok(match game {
            Game::Escape => Box::new(EscapeTab::new(self.settings)?),
            Game::Words => Box::new(WordsTab::new(self.settings, self.drafts_folder.clone())),
            Game::Tournament => Box::new(TournamentTab::new(self.settings)?),
            Game::Dungeon => Box::new(DungeonTab::new(self.settings, self.dungeon_size, out)?),
            Game::Lab => Box::new(LabTab::new(
                self.settings,
                Experiment::new(Topic::Sort, self.settings.seed),
                &[],
            )),
        })
    }
}

pub struct App {
    /// One for each of [`Game::ALL`].
    tabs: Vec<Box<dyn Tab>>,
    current: Game,
    /// For the games. The Lab has no such pane.
    chosen_inside: Inside,
    layers: Layers,
    /// A tab is asking something before the app may quit.
    quitting: bool,
    /// The mouse button went down on the progress bar, and is still down.
    seeking: bool,
    /// The latest input was Esc, and the dialog on top came of it.
    esc_opened_dialog: bool,
    wants_repaint: bool,
    out: Outbox,
    screen: Rect,
    regions: Regions,
    colour: bool,
    settings: Settings,
    /// Gives each quiz its seed, so that `--seed` repeats those too.
    quiz_seeds: Dice,
}

impl App {
    /// Opens on this game, with the file loaded into it.
    pub fn new(start: Start, current: Game, file: Option<&Path>) -> Result<Loaded<Self>> {
        let mut out = Outbox::default();
        let mut tabs = Vec::new();
        for game in Game::ALL {
            tabs.push(start.tab_for(game, &mut out)?);
        }
        if let Some(file) = file {
            tabs[current.index()].open(file, &mut out)?;
        }
        let mut app = Self {
            tabs,
            current,
            chosen_inside: Inside::Shut,
            layers: Layers::default(),
            quitting: false,
            seeking: false,
            wants_repaint: false,
            esc_opened_dialog: false,
            out,
            screen: Rect::default(),
            regions: Regions::default(),
            colour: start.colour,
            settings: start.settings,
            quiz_seeds: Dice::stream(start.settings.seed, b"yourturn"),
        };
        let notes = app.out.notes.clone();
        app.empty_outbox();
        Ok(Loaded { value: app, notes })
    }

    /// Opens on a tab that has been set up already, with Inside open and a comparison above it.
    pub fn showing(
        start: Start,
        game: Game,
        tab: Box<dyn Tab>,
        comparison: Comparison,
    ) -> Result<Self> {
        // Words would offer a draft if it were in view just now.
        let mut app = Self::new(start, Game::Escape, None)?.value;
        app.tabs[game.index()] = tab;
        app.current = game;
        app.chosen_inside = Inside::Open;
        app.layers.push(Box::new(ComparisonPane::new(comparison)), Asker::Nobody);
        Ok(app)
    }

    fn tab(&self) -> &dyn Tab {
        &*self.tabs[self.current.index()]
    }

    /// Whether the stepper moves by an algorithm's steps.
    fn inside(&self) -> Inside {
        self.tab().fixed_inside().unwrap_or(self.chosen_inside)
    }

    fn can_show_inside(&self) -> bool {
        self.tab().fixed_inside().is_none()
    }

    fn shows_inside(&self) -> bool {
        self.can_show_inside() && self.chosen_inside == Inside::Open
    }

    /// A race has none.
    fn has_operations(&self) -> bool {
        self.tab().fixed_inside() != Some(Inside::Shut)
    }

    fn has_playback(&self) -> bool {
        self.tab().stepper().script().kind() == Kind::WholeGame
    }

    fn tab_takes_text(&self) -> bool {
        self.tab().document().is_some()
    }

    fn dialog(&self) -> Option<&dyn Layer> {
        self.layers.dialog().map(|opened| &*opened.layer)
    }

    pub fn is_done(&self) -> bool {
        self.out.quit
    }

    /// What is left to say once the screen is gone.
    pub fn parting_notes(&self) -> &NoteList {
        &self.out.notes
    }

    /// Whether the user has asked for the whole screen to be drawn again, since this was last asked.
    pub fn take_repaint(&mut self) -> bool {
        std::mem::take(&mut self.wants_repaint)
    }

    /// Offers an input to the top layer, then to the app's own keys, and then to the tab.
    pub fn handle(&mut self, input: Input) {
        let is_editing = self.tab_takes_text() && self.dialog().is_none();
        let input = match input {
            Input::TabInText if !is_editing => Input::Key(key(KeyCode::Tab)),
            Input::Mouse(Mouse::Press, at) if self.regions.footer.contains(at) => {
                let Some(key) = self.footer().key_at(at.x) else { return };
                Input::Key(key)
            }
            other => other,
        };
        let arrangement = (self.current, self.inside());
        let had_dialog = self.dialog().is_some();
        let response = match self.layers.top_mut() {
            Some(_) if input == Input::EscTakenBack && self.esc_opened_dialog => {
                Response::Answered(Answer::Cancelled)
            }
            Some(top) => top.layer.handle(&input),
            None => Response::Unused,
        };
        match response {
            Response::Used => {}
            Response::Answered(answer) => self.deliver(answer),
            Response::Unused => self.handle_below_layers(&input),
            Response::GaveWay => {
                self.deliver(Answer::Cancelled);
                self.handle_below_layers(&input);
            }
        }
        if arrangement.0 != self.current {
            self.layers.close_panes();
        }
        self.empty_outbox();
        self.esc_opened_dialog =
            input == Input::Key(key(KeyCode::Esc)) && !had_dialog && self.dialog().is_some();
        // The next key of a burst may move by rows before any frame has been drawn.
        if arrangement != (self.current, self.inside()) {
            self.layout(self.screen);
        }
    }

    /// Hands the top layer's answer to whoever asked, and closes the layer unless it is refused.
    fn deliver(&mut self, answer: Answer) {
        let Some(top) = self.layers.top_mut() else { return };
        let tab = &mut self.tabs[self.current.index()];
        let taken = match (top.asker, answer) {
            (Asker::Tab, answer) => tab.answer(answer, &mut self.out),
            (Asker::OpenFile, Answer::Path(path)) => {
                // Waiting on a pipe would freeze the screen.
                require_regular(&path).and_then(|()| tab.open(&path, &mut self.out))
            }
            (Asker::GoTo, Answer::Picked(event)) => {
                if tab.fixed_inside().is_none() {
                    self.chosen_inside = Inside::Open;
                }
                tab.stepper_mut().obey(Command::Begin(event), Inside::Open);
                Ok(())
            }
            _ => Ok(()),
        };
        match taken {
            Ok(()) => self.layers.pop(),
            Err(why) => top.layer.refuse(&why),
        }
        // This tab is ready to quit, but another may still have something to ask.
        if std::mem::take(&mut self.out.quit) {
            self.quit();
        }
    }

    /// Opens the notes and the dialog that the tab has asked for. With nothing else to answer, a
    /// document gets its turn to ask.
    fn empty_outbox(&mut self) {
        if self.dialog().is_none() && self.out.dialog.is_none() {
            self.quitting = false;
            if let Some(document) = self.tabs[self.current.index()].document_mut() {
                document.shown(&mut self.out);
            }
        }
        if self.out.notes.total() > 0 && !self.out.quit {
            self.layers.show_notes(&std::mem::take(&mut self.out.notes));
        }
        if let Some(dialog) = self.out.dialog.take() {
            self.open_dialog(dialog, Asker::Tab);
        }
    }

    /// On too small a screen a dialog would only trap keys, so it stays shut. The exception is a
    /// question about typed text, without which one could neither save nor quit.
    fn open_dialog(&mut self, dialog: Box<dyn Layer>, asker: Asker) {
        let is_about_text = asker == Asker::Tab && self.tab_takes_text();
        if has_room(self.screen) || is_about_text {
            self.layers.push(dialog, asker);
        }
    }

    fn handle_below_layers(&mut self, input: &Input) {
        let action = match *input {
            Input::Key(key) => self.action(key),
            _ => None,
        };
        match (action, input) {
            (Some(action @ (Action::Quit | Action::Repaint)), _) => self.act(action),
            _ if self.dialog().is_some() => {}
            (Some(action), _) => self.act(action),
            (None, &Input::Mouse(mouse, at)) => self.mouse(mouse, at),
            (None, _) => self.tabs[self.current.index()].handle(input, &mut self.out),
        }
    }

    /// Whether `q`, `i` and the like are commands just now, and not text.
    fn letters_work(&self) -> bool {
        !self.tab_takes_text() && !self.dialog().is_some_and(Layer::takes_text)
    }

    fn action(&self, key: Key) -> Option<Action> {
        let by_letter = if self.letters_work() { LETTERS.action(key) } else { None };
        let by_playback = if self.has_playback() { PLAYBACK.action(key) } else { None };
        EVERYWHERE.action(key).or(by_letter).or(by_playback)
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Turn(way) => self.current = self.current.neighbour(way),
            Action::Show(game) => self.current = game,
            Action::Inside if !self.can_show_inside() => {}
            Action::Inside if self.shows_inside() => self.chosen_inside = Inside::Shut,
            Action::Inside => self.chosen_inside = Inside::Open,
            Action::Play(command) => self.play(command),
            Action::YourTurn => self.take_a_turn(),
            Action::Practice => self.practise(),
            Action::ToTheLab => self.take_to_the_lab(),
            Action::ListOperations if !self.has_operations() => {}
            Action::ListOperations => {
                let list = playback::operations(self.tab().stepper(), self.inside());
                self.open_dialog(Box::new(list), Asker::GoTo);
            }
            Action::Open => {
                let question = format!(
                    "A file for {}. ↑ and ↓ choose, and Tab completes.",
                    self.current.name()
                );
                self.open_dialog(
                    Box::new(Prompt::new("Open", question).for_path()),
                    Asker::OpenFile,
                );
            }
            Action::Help => self.open_dialog(Box::new(Help::new(self)), Asker::Nobody),
            Action::Repaint => self.wants_repaint = true,
            Action::Quit => self.quit(),
        }
    }

    fn play(&mut self, command: Command) {
        let inside = self.inside();
        self.tabs[self.current.index()].stepper_mut().obey(command, inside);
    }

    /// Quits, unless a tab has something to ask first.
    fn quit(&mut self) {
        // Asking afresh would let a letter answer again.
        if self.quitting && self.dialog().is_some() {
            return;
        }
        self.layers.close_dialogs();
        for (game, tab) in Game::ALL.into_iter().zip(&mut self.tabs) {
            if let Some(document) = tab.document_mut() {
                document.before_quit(&mut self.out);
            }
            if self.out.dialog.is_some() {
                self.current = game;
                self.quitting = true;
                return;
            }
        }
        self.out.quit = true;
    }

    fn mouse(&mut self, mouse: Mouse, at: Position) {
        let bar = self.regions.progress;
        let label = self.regions.tab_bar.labels.iter().position(|label| label.contains(at));
        self.seeking = match mouse {
            Mouse::Press => bar.contains(at),
            Mouse::Drag => self.seeking && !bar.is_empty(),
            _ => false,
        };
        if self.seeking {
            self.play(playback::seek(bar, at.x));
        } else if let (Mouse::Press, Some(index)) = (mouse, label) {
            self.current = Game::ALL[index];
        } else {
            self.tabs[self.current.index()].handle(&Input::Mouse(mouse, at), &mut self.out);
        }
    }

    /// A game plays only while it can be seen.
    fn tab_is_in_view(&self) -> bool {
        has_room(self.screen) && self.dialog().is_none()
    }

    pub fn advance(&mut self, elapsed: Duration) {
        if self.tab_is_in_view() {
            let inside = self.inside();
            let tab = &mut self.tabs[self.current.index()];
            tab.stepper_mut().advance(elapsed, inside);
            if tab.is_busy() {
                tab.work();
            }
        } else if let Some(top) = self.layers.top_mut() {
            top.layer.advance(elapsed);
        }
        for document in self.tabs.iter_mut().filter_map(|tab| tab.document_mut()) {
            document.housekeep(elapsed);
        }
    }

    /// How long the loop may sleep if no input comes. `None` is for ever.
    pub fn wake_in(&self) -> Option<Duration> {
        let documents = self.tabs.iter().filter_map(|tab| tab.document());
        let mut waits: Vec<_> = documents.map(|document| document.housekeeping_in()).collect();
        if self.tab_is_in_view() {
            waits.push(self.tab().stepper().wake_in(self.inside()));
            waits.push(self.tab().is_busy().then_some(Duration::ZERO));
        }
        waits.push(self.dialog().and_then(Layer::wake_in));
        soonest(waits)
    }

    /// Tries every document, even after one has failed.
    pub fn rescue(&mut self) -> Result<()> {
        let mut outcome = Ok(());
        for document in self.tabs.iter_mut().filter_map(|tab| tab.document_mut()) {
            outcome = outcome.and(document.rescue());
        }
        outcome
    }

    /// Settles the layout and the scrolling for the frame that comes next.
    pub fn layout(&mut self, screen: Rect) {
        self.screen = screen;
        let left_by_layers = self.layers.layout(regions::body(screen));
        self.regions = Regions::new(self, left_by_layers);
        let inside = self.inside();
        let tab = &mut self.tabs[self.current.index()];
        tab.stepper_mut().prepare(inside);
        tab.layout(self.regions.game, inside);
    }
}
