//! Escape's state, and what each action does to it.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use ratatui::layout::Rect;

use super::game::{Escape, MOST_SEATS};
use super::keys::{Action, KEYS};
use super::scene::Scene;
use super::{file, inside, view};
use crate::files::{Loaded, Source};
use crate::ui::input::{Input, Key, Mouse};
use crate::ui::keys::{Hint, KeyHelp};
use crate::ui::layer::Answer;
use crate::ui::playback::{self, Playback, Transport};
use crate::ui::prompt::Prompt;
use crate::ui::{Outbox, Scroll, Settings, Surface, Tab, Way, Xy};

pub struct EscapeTab {
    playback: Playback<Escape>,
    title: String,
    board: Scroll,
}

impl EscapeTab {
    pub fn new(settings: Settings) -> Result<Self> {
        let sample = super::sample();
        let playback = Playback::new(Escape::play(file::read(&sample)?.value), settings.animation);
        Ok(Self { playback, title: sample.title(), board: Scroll::default() })
    }

    fn scene(&self) -> Scene<'_> {
        Scene::at(self.playback.script(), self.playback.event())
    }

    fn press(&mut self, key: Key, out: &mut Outbox) {
        if let Some(action) = playback::KEYS.action(key) {
            self.playback.act(action);
        }
        match KEYS.action(key) {
            Some(Action::Page(pages)) => self.board.by_pages(pages),
            Some(Action::AddPlayer) => out.ask(Prompt::new(
                "Add a player",
                "A name and a ranking, such as Ada 36. The new player takes the first free seat, \
                 and the game starts again.",
            )),
            None => {}
        }
    }

    fn add_player(&mut self, typed: &str) -> Result<()> {
        let game = self.playback.script();
        let seat = game.free_seat().with_context(|| format!("all {MOST_SEATS} seats are taken"))?;
        let mut players = game.players.clone();
        players.push(file::typed_player(typed, seat)?);
        self.playback.load(Escape::play(players));
        Ok(())
    }
}

impl Tab for EscapeTab {
    fn about(&self) -> &'static str {
        "Players leave their seats for a first-in, first-out queue, and score a hash of their name and \
         ranking in the room. The leaderboard is a priority queue: an array that is selection-sorted \
         after every arrival. That sort is not stable, so tied players can change places."
    }

    fn help(&self) -> Vec<KeyHelp> {
        playback::KEYS.help().into_iter().chain(KEYS.help()).collect()
    }

    fn hints(&self) -> Vec<Hint> {
        let own = KEYS.hints(|action, hint| match action {
            Action::Page(_) => self.board.is_needed().then_some(hint),
            Action::AddPlayer => Some(hint),
        });
        [self.playback.hints(), own].concat()
    }

    fn subject(&self) -> String {
        self.title.clone()
    }

    fn status(&self) -> String {
        self.scene().caption()
    }

    fn transport(&self) -> Option<Transport> {
        Some(self.playback.transport())
    }

    fn open(&mut self, path: &Path, out: &mut Outbox) -> Result<()> {
        let source = Source::open_or_stdin(path)?;
        let Loaded { value: players, notes } = file::read(&source)?;
        self.playback.load(Escape::play(players));
        (self.title, out.notes) = (source.title(), notes);
        Ok(())
    }

    fn handle(&mut self, input: &Input, out: &mut Outbox) {
        match *input {
            Input::Key(key) => self.press(key, out),
            Input::Mouse(Mouse::Wheel(rows), _) => self.board.by(rows),
            _ => {}
        }
    }

    fn answer(&mut self, answer: Answer, _: &mut Outbox) -> Result<()> {
        match answer {
            Answer::Text(typed) => self.add_player(&typed),
            _ => Ok(()),
        }
    }

    fn step(&mut self, way: Way) {
        self.playback.act(playback::Action::Step(way));
    }

    fn seek(&mut self, share: f32) {
        self.playback.seek(share);
    }

    fn set_inside(&mut self, open: bool) {
        self.playback.set_inside(open);
    }

    fn advance(&mut self, elapsed: Duration) {
        self.playback.advance(elapsed);
    }

    fn wake_in(&self) -> Option<Duration> {
        self.playback.wake_in()
    }

    fn layout(&mut self, area: Rect) {
        let follow = self.playback.take_moved();
        let scene = Scene::at(self.playback.script(), self.playback.event());
        view::layout_board(&mut self.board, area, &scene, follow);
    }

    fn draw(&self, surface: &mut Surface) -> Option<Xy> {
        view::draw(surface, &self.scene(), &self.board, self.playback.progress());
        None
    }

    fn draw_inside(&self, surface: &mut Surface) {
        if let Some(zoom) = self.playback.zoom() {
            inside::draw(surface, self.playback.script(), zoom);
        }
    }
}
