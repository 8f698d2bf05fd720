//! The tournament's state, and what each action does to it.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use ratatui::layout::Rect;

use super::game::{Entrant, Tournament};
use super::keys::{Action, KEYS};
use super::view::{self, Moment, Scrolls};
use super::{file, inside};
use crate::dice::Dice;
use crate::files::{Loaded, Source};
use crate::ui::input::{Input, Key, Mouse};
use crate::ui::keys::{Hint, KeyHelp};
use crate::ui::playback::{self, Playback, Transport};
use crate::ui::{Outbox, Settings, Surface, Tab, Way, Xy};

pub struct TournamentTab {
    playback: Playback<Tournament>,
    roster: Vec<Entrant>,
    title: String,
    /// Gives each new draw its seed, so that `--seed` repeats those too.
    seeds: Dice,
    scrolls: Scrolls,
}

impl TournamentTab {
    pub fn new(settings: Settings) -> Result<Self> {
        let sample = super::sample();
        let roster = file::read(&sample)?.value;
        Ok(Self {
            playback: Playback::new(Tournament::play(&roster, settings.seed), settings.animation),
            roster,
            title: sample.title(),
            seeds: Dice::stream(settings.seed, b"newdraws"),
            scrolls: Scrolls::default(),
        })
    }

    fn press(&mut self, key: Key) {
        if let Some(action) = playback::KEYS.action(key) {
            self.playback.act(action);
        }
        match KEYS.action(key) {
            Some(Action::NewDraw) => {
                let seed = self.seeds.seed();
                self.start(seed);
            }
            Some(Action::Page(pages)) => self.scrolls.foremost().by_pages(pages),
            None => {}
        }
    }

    fn start(&mut self, seed: u64) {
        self.playback.load(Tournament::play(&self.roster, seed));
    }
}

impl Tab for TournamentTab {
    fn about(&self) -> &'static str {
        "Animals draw a strength and fight through a bracket, scoring the damage that they do. An \
         insertion sort then ranks them by points, and by strength in a tie. Last, a binary search \
         finds the score closest to a drawn number, for the consolation prize."
    }

    fn help(&self) -> Vec<KeyHelp> {
        playback::KEYS.help().into_iter().chain(KEYS.help()).collect()
    }

    fn hints(&self) -> Vec<Hint> {
        let own = KEYS.hints(|action, hint| match action {
            Action::Page(_) => self.scrolls.is_needed().then_some(hint),
            Action::NewDraw => Some(hint),
        });
        [self.playback.hints(), own].concat()
    }

    fn subject(&self) -> String {
        format!("{} · seed {}", self.title, self.playback.script().seed)
    }

    fn status(&self) -> String {
        Moment::of(&self.playback).caption()
    }

    fn transport(&self) -> Option<Transport> {
        Some(self.playback.transport())
    }

    fn open(&mut self, path: &Path, out: &mut Outbox) -> Result<()> {
        let source = Source::open_or_stdin(path)?;
        Loaded { value: self.roster, notes: out.notes } = file::read(&source)?;
        self.title = source.title();
        self.start(self.playback.script().seed);
        Ok(())
    }

    fn handle(&mut self, input: &Input, _: &mut Outbox) {
        match *input {
            Input::Key(key) => self.press(key),
            Input::Mouse(Mouse::Wheel(rows), _) => self.scrolls.foremost().by(rows),
            _ => {}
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
        self.scrolls.layout(area, &Moment::of(&self.playback), follow);
    }

    fn draw(&self, surface: &mut Surface) -> Option<Xy> {
        view::draw(surface, &Moment::of(&self.playback), &self.scrolls);
        None
    }

    fn draw_inside(&self, surface: &mut Surface) {
        if let Some(zoom) = self.playback.zoom() {
            inside::draw(surface, self.playback.script(), zoom);
        }
    }
}
