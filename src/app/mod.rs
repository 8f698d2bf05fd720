//! The arcade: it holds the tabs, and gives them their time and their part of the screen.

mod chrome;
mod comparison;
mod footer;
mod game;
mod help;
mod keys;
mod layers;
mod learning;
mod menu;
mod modes;
mod notes;
mod notice;
mod playback;
mod regions;
mod routing;
#[cfg(test)]
mod tests;
mod typing;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use jiff::civil::Date;
use ratatui::layout::Rect;

pub use self::comparison::Comparison;
use self::comparison::ComparisonPane;
pub use self::game::Game;
use self::layers::{Asker, Layers};
use self::notice::Notice;
use self::regions::{Regions, has_room};
use self::routing::Held;
use crate::dice::Dice;
use crate::dungeon::{DungeonTab, Size};
use crate::escape::EscapeTab;
use crate::files::Loaded;
use crate::lab::{Experiment, LabTab};
use crate::lessons::{Inside, ScriptKind, Topic};
use crate::scores::Scores;
use crate::tab::{Arcade, Document, Outbox, Settings, Tab};
use crate::tournament::TournamentTab;
use crate::ui::layer::Layer;
use crate::ui::soonest;
use crate::ui::theme::ThemeChoice;
use crate::words::WordsTab;

/// What the command line and the environment decide.
pub struct Start {
    pub settings: Settings,
    pub dungeon_size: Option<Size>,
    pub drafts_folder: Option<PathBuf>,
    pub scores_folder: Option<PathBuf>,
    pub today: fn() -> Date,
}

impl Start {
    fn tab_for(&self, game: Game, out: &mut Outbox) -> Result<Box<dyn Tab>> {
        let drafts = self.drafts_folder.clone();
        Ok(match game {
            Game::Escape => Box::new(EscapeTab::new(self.settings, drafts)?),
            Game::Words => Box::new(WordsTab::new(self.settings, drafts)),
            Game::Tournament => Box::new(TournamentTab::new(self.settings, drafts)?),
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
    /// For each, the tab that its mode has taken the place of.
    covered: [Option<Box<dyn Tab>>; Game::ALL.len()],
    /// For each, the mode that was left, to go on with.
    left: [Option<Box<dyn Tab>>; Game::ALL.len()],
    current: Game,
    /// For the games. The Lab has no such pane.
    chosen_inside: Inside,
    layers: Layers,
    /// A tab is asking something before the app may quit.
    quitting: bool,
    /// Where the mouse button went down, for as long as it is down.
    held: Option<Held>,
    wants_repaint: bool,
    chosen_theme: Option<ThemeChoice>,
    notice: Option<Notice>,
    /// For each tab, whether it has been in view.
    greeted: [bool; Game::ALL.len()],
    /// The latest input brought this tab into view, so a Tab now is only passing through.
    has_just_arrived: bool,
    /// Set while typing would still take that Tab back.
    since_tab_left_words: Option<Duration>,
    out: Outbox,
    screen: Rect,
    regions: Regions,
    arcade: Arcade,
    /// These give each quiz and each mode its seed, so that `--seed` repeats those too.
    quiz_seeds: Dice,
    mode_seeds: Dice,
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
            covered: Default::default(),
            left: Default::default(),
            current,
            chosen_inside: Inside::Shut,
            layers: Layers::default(),
            quitting: false,
            held: None,
            wants_repaint: false,
            chosen_theme: None,
            notice: None,
            // These two say in the status line how the file was read.
            greeted: Game::ALL.map(|game| {
                file.is_some() && game == current && matches!(game, Game::Words | Game::Dungeon)
            }),
            has_just_arrived: false,
            since_tab_left_words: None,
            out,
            screen: Rect::default(),
            regions: Regions::default(),
            arcade: Arcade {
                settings: start.settings,
                scores: Scores::kept_in(start.scores_folder),
                today: start.today,
            },
            mode_seeds: Dice::stream(start.settings.seed, b"themodes"),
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
        // Most other tabs would offer a draft if they were in view just now.
        let mut app = Self::new(start, Game::Lab, None)?.value;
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
        self.tab().stepper().script().kind() == ScriptKind::WholeGame
    }

    fn tab_takes_text(&self) -> bool {
        self.tab().takes_text()
    }

    fn dialog(&self) -> Option<&dyn Layer> {
        self.layers.dialog().map(|opened| &*opened.layer)
    }

    pub fn is_done(&self) -> bool {
        self.out.quit
    }

    /// What is left to say once the screen is gone.
    pub fn parting_notes(&self) -> &[String] {
        &self.out.notes
    }

    /// Whether the user has asked for the whole screen to be drawn again, since this was last asked.
    pub fn take_repaint(&mut self) -> bool {
        std::mem::take(&mut self.wants_repaint)
    }

    /// The theme that has been chosen, since this was last asked.
    pub fn take_theme(&mut self) -> Option<ThemeChoice> {
        self.chosen_theme.take()
    }

    /// Gives what has been copied to the system's clipboard, which says whether it took it.
    pub fn hand_over_copied(&mut self, clipboard: impl FnOnce(&str) -> bool) {
        if let Some(text) = self.out.copied.take()
            && clipboard(&text)
        {
            self.notice = Some(Notice::on_the_clipboard(&text));
        }
    }

    /// A game plays only while it can be seen.
    fn tab_is_in_view(&self) -> bool {
        has_room(self.screen) && self.dialog().is_none()
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.notice = self.notice.take().and_then(|notice| notice.after_time(elapsed));
        self.since_tab_left_words = self.since_tab_left_words.map(|since| since + elapsed);
        if self.tab_is_in_view() {
            let inside = self.inside();
            let tab = &mut self.tabs[self.current.index()];
            tab.stepper_mut().advance(elapsed, inside);
            tab.advance(elapsed);
            if tab.is_busy() {
                tab.work();
            }
        } else if let Some(top) = self.layers.top_mut() {
            top.layer.advance(elapsed);
        }
        for document in self.documents_mut() {
            document.keep_draft(elapsed);
        }
    }

    /// With those of tabs that a mode has taken the place of.
    fn documents_mut(&mut self) -> impl Iterator<Item = &mut dyn Document> {
        let tabs = self.tabs.iter_mut().chain(self.covered.iter_mut().flatten());
        tabs.filter_map(|tab| tab.document_mut())
    }

    /// How long the loop may sleep if no input comes. `None` is for ever.
    pub fn wake_in(&self) -> Option<Duration> {
        let tabs = self.tabs.iter().chain(self.covered.iter().flatten());
        let documents = tabs.filter_map(|tab| tab.document());
        let mut waits: Vec<_> = documents.map(|document| document.draft_due_in()).collect();
        if self.tab_is_in_view() {
            waits.push(self.tab().stepper().wake_in(self.inside()));
            waits.push(self.tab().wake_in());
            waits.push(self.tab().is_busy().then_some(Duration::ZERO));
        }
        waits.push(self.dialog().and_then(Layer::wake_in));
        soonest(waits)
    }

    /// Tries every document, even after one has failed.
    pub fn rescue(&mut self) -> Result<()> {
        self.arcade.scores.rescue(&mut self.out.notes);
        let mut outcome = Ok(());
        for document in self.documents_mut() {
            outcome = outcome.and(document.rescue());
        }
        outcome
    }

    /// Settles the layout and the scrolling for the frame that comes next.
    pub fn layout(&mut self, screen: Rect) {
        self.screen = screen;
        self.greet();
        let left_by_layers = self.layers.layout(regions::body(screen));
        self.regions = Regions::new(self, left_by_layers);
        let inside = self.inside();
        let tab = &mut self.tabs[self.current.index()];
        tab.stepper_mut().prepare(inside);
        tab.layout(self.regions.game, inside);
    }
}
