//! The tournament's state, and what each action does to it.

use std::path::Path;
use std::rc::Rc;

use anyhow::Result;
use ratatui::layout::Rect;

use super::file;
use super::game::{Entrant, Tournament};
use super::keys::{Action, KEYS};
use super::replay::{Played, Replay};
use super::scene::Scene;
use super::view::{self, Scrolls};
use crate::dice::Dice;
use crate::files::Source;
use crate::lessons::{Examples, Inside, Sample, Stepper};
use crate::tab::{Outbox, REPLAY_TITLE, Settings, Tab, TabHelp};
use crate::ui::input::{Input, Mouse};
use crate::ui::keys::{Hint, MenuItem};
use crate::ui::{Surface, Xy};

pub struct TournamentTab {
    /// The stepper has it too, as its script.
    game: Rc<Tournament>,
    stepper: Stepper,
    roster: Vec<Entrant>,
    title: String,
    /// Gives each new draw its seed, so that `--seed` repeats those too.
    seeds: Dice,
    scrolls: Scrolls,
    is_replay: bool,
}

impl TournamentTab {
    pub fn new(settings: Settings) -> Result<Self> {
        let sample = super::sample();
        let roster = file::read(&sample)?.value;
        let game = Rc::new(Tournament::play(&roster, settings.seed));
        Ok(Self {
            stepper: Stepper::new(game.clone(), settings.animation),
            game,
            roster,
            title: sample.title(),
            seeds: Dice::stream(settings.seed, b"newdraws"),
            scrolls: Scrolls::default(),
            is_replay: false,
        })
    }

    /// A new draw then leaves the replay for the sample.
    pub fn replaying(settings: Settings, replay: &Replay) -> Result<Self> {
        let Played { game, event, step } = replay.play();
        let mut tab = Self { game: Rc::new(game), is_replay: true, ..Self::new(settings)? };
        tab.stepper.load(tab.game.clone());
        tab.stepper.pause_at(event, step);
        Ok(tab)
    }

    fn works(&self, action: Action) -> bool {
        match action {
            Action::Page(_) => self.scrolls.is_needed(),
            Action::NewDraw => true,
        }
    }

    fn start(&mut self, seed: u64) {
        self.is_replay = false;
        self.game = Rc::new(Tournament::play(&self.roster, seed));
        self.stepper.load(self.game.clone());
    }

    fn scene(&self, inside: Inside) -> Scene<'_> {
        Scene::of(&self.game, self.stepper.moment(inside))
    }
}

impl Tab for TournamentTab {
    fn help(&self) -> TabHelp {
        TabHelp {
            about: "Animals draw a strength and fight through a bracket, scoring the damage that \
                    they do. An insertion sort then ranks them by points, and by strength in a \
                    tie. Last, a binary search finds the score closest to a drawn number, for the \
                    consolation prize.",
            keys: KEYS.help(),
        }
    }

    fn hints(&self) -> Vec<Hint> {
        KEYS.hints(|action, hint| self.works(action).then_some(hint))
    }

    fn menu(&self) -> Vec<MenuItem> {
        KEYS.menu(|action| self.works(action))
    }

    fn subject(&self) -> String {
        if self.is_replay {
            return REPLAY_TITLE.into();
        }
        format!("{} · seed {}", self.title, self.game.seed)
    }

    fn status(&self, inside: Inside) -> String {
        self.scene(inside).caption()
    }

    fn open(&mut self, path: &Path, out: &mut Outbox) -> Result<()> {
        let source = Source::open_or_stdin(path)?;
        let roster = file::read(&source)?;
        self.roster = roster.value;
        self.title = source.title();
        out.notes = roster.notes;
        self.start(self.game.seed);
        Ok(())
    }

    fn handle(&mut self, input: &Input, _: &mut Outbox) {
        match *input {
            Input::Key(key) => match KEYS.action(key) {
                Some(Action::NewDraw) => {
                    let seed = self.seeds.seed();
                    self.start(seed);
                }
                Some(Action::Page(pages)) => self.scrolls.foremost().by_pages(pages),
                None => {}
            },
            Input::Mouse(Mouse::Wheel(rows), _) => self.scrolls.foremost().by(rows),
            _ => {}
        }
    }

    fn layout(&mut self, area: Rect, inside: Inside) {
        let has_moved = self.stepper.take_moved();
        let scene = Scene::of(&self.game, self.stepper.moment(inside));
        self.scrolls.layout(area, &scene);
        if has_moved {
            self.scrolls.follow(area, &scene);
        }
    }

    fn draw(&self, surface: &mut Surface, inside: Inside) -> Option<Xy> {
        view::draw(surface, &self.scene(inside), &self.scrolls);
        None
    }

    fn examples(&self) -> Examples {
        Rc::new(super::example)
    }

    fn sample(&self, inside: Inside) -> Option<Sample> {
        Some(super::example::sample(&self.game, self.stepper.place(inside)))
    }

    fn stepper(&self) -> &Stepper {
        &self.stepper
    }

    fn stepper_mut(&mut self) -> &mut Stepper {
        &mut self.stepper
    }
}
