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
mod slot;
#[cfg(test)]
mod tests;
mod typing;

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use ratatui::layout::Rect;

pub use self::comparison::Comparison;
use self::comparison::ComparisonPane;
pub use self::game::{Game, Start};
use self::layers::{Asker, Layers};
use self::notice::Notice;
use self::regions::{Regions, has_room};
use self::routing::Held;
use self::slot::Slot;
use self::typing::TabKey;
use crate::dice::Dice;
use crate::files::Loaded;
use crate::lessons::{Inside, ScriptKind};
use crate::scores::Scores;
use crate::tab::{Arcade, Document, MainTab, Outbox, Tab};
use crate::ui::input::letter;
use crate::ui::layer::Layer;
use crate::ui::soonest;
use crate::ui::theme::ThemeChoice;

pub struct App {
    /// One for each of the [`games`](Self::games).
    slots: Vec<Slot>,
    current: Game,
    extra: Option<Game>,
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
    tab_key: TabKey,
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
        let mut slots = Vec::new();
        for game in Game::ALL {
            slots.push(Slot::new(game.new_tab(&start, &mut out)?));
        }
        if let Some(file) = file {
            let slot = &mut slots[current.index()];
            slot.main.open(file, start.encoding, &mut out)?;
            // These two say in the status line how the file was read.
            slot.has_greeted = matches!(current, Game::Words | Game::Dungeon);
        }
        let mut app = Self {
            slots,
            current,
            extra: None,
            chosen_inside: Inside::Shut,
            layers: Layers::default(),
            quitting: false,
            held: None,
            wants_repaint: false,
            chosen_theme: None,
            notice: None,
            tab_key: TabKey::default(),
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
        tab: Box<dyn MainTab>,
        comparison: Comparison,
    ) -> Result<Self> {
        // Most other tabs would offer a draft if they were in view just now.
        let mut app = Self::new(start, Game::Lab, None)?.value;
        app.slots[game.index()].main = tab;
        app.current = game;
        app.chosen_inside = Inside::Open;
        app.layers.push(Box::new(ComparisonPane::new(comparison)), Asker::Nobody);
        Ok(app)
    }

    /// Opens on one more tab: a student's program, or a class's marks.
    pub fn with_extra(start: Start, game: Game, tab: Box<dyn MainTab>) -> Result<Self> {
        let mut app = Self::new(start, Game::Lab, None)?.value;
        app.slots.push(Slot { has_greeted: true, ..Slot::new(tab) });
        (app.current, app.extra) = (game, Some(game));
        Ok(app)
    }

    /// Those in the tab bar.
    fn games(&self) -> Vec<Game> {
        Game::ALL.into_iter().chain(self.extra).collect()
    }

    fn slot(&self) -> &Slot {
        &self.slots[self.current.index()]
    }

    fn slot_mut(&mut self) -> &mut Slot {
        &mut self.slots[self.current.index()]
    }

    fn tab(&self) -> &dyn Tab {
        self.slot().shown()
    }

    fn tab_mut(&mut self) -> &mut dyn Tab {
        self.slot_mut().shown_mut()
    }

    /// Whether the stepper moves by an algorithm's steps.
    fn inside(&self) -> Inside {
        self.fixed_inside().unwrap_or(self.chosen_inside)
    }

    fn fixed_inside(&self) -> Option<Inside> {
        match self.tab().stepper().script().kind() {
            ScriptKind::Empty => Some(Inside::Shut),
            _ => self.slot().main.fixed_inside(),
        }
    }

    fn can_show_inside(&self) -> bool {
        self.fixed_inside().is_none()
    }

    fn shows_inside(&self) -> bool {
        self.can_show_inside() && self.chosen_inside == Inside::Open
    }

    /// A race has none.
    fn has_operations(&self) -> bool {
        self.fixed_inside() != Some(Inside::Shut)
    }

    fn has_playback(&self) -> bool {
        self.tab().stepper().script().kind() == ScriptKind::WholeGame
    }

    fn tab_takes_text(&self) -> bool {
        self.tab().claims(letter('a'))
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
        self.tab_key.advance(elapsed);
        if self.tab_is_in_view() {
            let inside = self.inside();
            self.tab_mut().stepper_mut().advance(elapsed, inside);
            if let Some(timed) = self.tab_mut().timed() {
                timed.advance(elapsed);
            }
        } else if let Some(top) = self.layers.top_mut() {
            top.layer.advance(elapsed);
        }
        for document in self.documents() {
            document.keep_draft(elapsed);
        }
    }

    fn documents(&mut self) -> impl Iterator<Item = &mut dyn Document> {
        self.slots.iter_mut().filter_map(|slot| slot.main.document())
    }

    /// How long the loop may sleep if no input comes. `None` is for ever.
    pub fn wake_in(&mut self) -> Option<Duration> {
        let mut waits: Vec<_> = self.documents().map(|document| document.draft_due_in()).collect();
        if self.tab_is_in_view() {
            waits.push(self.tab().stepper().wake_in(self.inside()));
            waits.push(self.tab_mut().timed().and_then(|timed| timed.wake_in()));
        }
        waits.push(self.dialog().and_then(Layer::wake_in));
        soonest(waits)
    }

    /// Tries every document, even after one has failed.
    pub fn rescue(&mut self) -> Result<()> {
        self.arcade.scores.rescue(&mut self.out.notes);
        let mut outcome = Ok(());
        for document in self.documents() {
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
        let (area, inside) = (self.regions.game, self.inside());
        self.tab_mut().stepper_mut().prepare(inside);
        self.tab_mut().layout(area, inside);
    }
}
