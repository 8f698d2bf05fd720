//! The tournament's state, and what each action does to it.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::Result;
use ratatui::layout::Rect;

use super::bets::BetsTab;
use super::game::{Entrant, Tournament};
use super::keys::{Action, KEYS};
use super::replay::{Played, TournamentReplay};
use super::roster_editor::RosterEditor;
use super::scene::Scene;
use super::view::{self, Scrolls};
use crate::dice::Dice;
use crate::files::Encoding;
use crate::lessons::{Examples, Inside, Sample, Stepper};
use crate::saving::SavedList;
use crate::tab::{
    Arcade, Captions, Document, Keys, MainTab, Outbox, REPLAY_TITLE, Settings, Switch, Tab,
};
use crate::ui::input::{Input, Mouse};
use crate::ui::layer::Answer;
use crate::ui::{Surface, Xy};

const ABOUT: &str = "\
    Animals draw a strength and fight through a bracket, scoring the damage that they do and a \
    bonus for each win. An insertion sort then ranks them by points, and by strength in a tie. \
    Last, a lucky number is drawn, and a binary search finds whose points are nearest, for the \
    consolation prize.";

pub struct TournamentTab {
    /// The stepper has it too, as its script.
    game: Rc<Tournament>,
    stepper: Stepper,
    roster: SavedList<Entrant>,
    /// The animals of the latest round of bets.
    bet_on: Vec<Entrant>,
    /// Gives each new draw its seed, so that `--seed` repeats those too.
    seeds: Dice,
    scrolls: Scrolls,
    is_replay: bool,
}

impl TournamentTab {
    pub fn new(settings: Settings, drafts_folder: Option<PathBuf>) -> Result<Self> {
        let sample = super::sample();
        let roster =
            SavedList::new(super::file::read(&sample)?.value, sample.title(), drafts_folder);
        let game = Rc::new(Tournament::play(&roster.rows(), settings.seed));
        Ok(Self {
            stepper: Stepper::new(game.clone(), settings.animation),
            game,
            roster,
            bet_on: Vec::new(),
            seeds: Dice::stream(settings.seed, b"newdraws"),
            scrolls: Scrolls::default(),
            is_replay: false,
        })
    }

    /// A new draw then leaves the replay for the sample.
    pub fn replaying(
        settings: Settings,
        drafts_folder: Option<PathBuf>,
        replay: &TournamentReplay,
    ) -> Result<Self> {
        let Played { game, event, step } = replay.play();
        let mut tab =
            Self { game: Rc::new(game), is_replay: true, ..Self::new(settings, drafts_folder)? };
        tab.roster.offer_no_draft();
        tab.stepper.load(tab.game.clone());
        tab.stepper.pause_at(event, step);
        Ok(tab)
    }

    fn works(&self, action: Action) -> bool {
        match action {
            Action::Page(_) => self.scrolls.is_needed(),
            _ => true,
        }
    }

    fn start(&mut self, seed: u64) {
        self.is_replay = false;
        self.game = Rc::new(Tournament::play(&self.roster.rows(), seed));
        self.stepper.load(self.game.clone());
    }

    fn scene(&self, inside: Inside) -> Scene<'_> {
        Scene::of(&self.game, self.stepper.moment(inside))
    }
}

impl Tab for TournamentTab {
    fn keys(&self) -> Keys {
        let hints = KEYS.hints(|action, hint| match action {
            Action::SaveRoster => self.roster.is_unsaved().then_some(hint),
            _ => self.works(action).then_some(hint),
        });
        Keys { hints, ..Keys::of(ABOUT, &KEYS, |action| self.works(action)) }
    }

    fn captions(&self, inside: Inside) -> Captions {
        let own = || format!("{} · seed {}", self.roster.title(), self.game.seed);
        Captions {
            subject: if self.is_replay { REPLAY_TITLE.into() } else { own() },
            status: self.roster.news.clone().unwrap_or_else(|| self.scene(inside).caption()),
        }
    }

    fn handle(&mut self, input: &Input, out: &mut Outbox) {
        match *input {
            Input::Key(key) => match KEYS.action(key) {
                Some(Action::Bet) if self.bet_on == self.roster.rows() => {
                    out.switch = Some(Switch::Enter)
                }
                Some(Action::Bet) => out.switch = Some(Switch::EnterAfresh),
                Some(Action::EditRoster) => out.ask(RosterEditor::new(self.roster.to_edit())),
                Some(Action::SaveRoster) => self.roster.save(out),
                Some(Action::Drafts) => self.roster.ask_which_draft(out),
                Some(Action::NewDraw) => {
                    let seed = self.seeds.seed();
                    self.start(seed);
                }
                Some(Action::Page(pages)) => self.scrolls.active().by_pages(pages),
                None => {}
            },
            Input::Mouse(Mouse::Wheel(rows), _) => self.scrolls.active().by(rows),
            _ => {}
        }
    }

    fn answer(&mut self, answer: Answer, out: &mut Outbox) -> Result<()> {
        self.roster.answer(answer, out);
        let playing = self.game.animals.iter().map(|animal| &animal.entrant);
        if !playing.eq(&self.roster.rows()) {
            self.start(self.game.seed);
        }
        Ok(())
    }

    fn layout(&mut self, area: Rect, inside: Inside) {
        let has_moved = self.stepper.take_moved();
        let scene = Scene::of(&self.game, self.stepper.moment(inside));
        self.scrolls.layout(area, &scene, has_moved);
        if has_moved {
            self.roster.news = None;
        }
    }

    fn draw(&self, surface: &mut Surface, inside: Inside) -> Option<Xy> {
        view::draw(surface, &self.scene(inside), &self.scrolls);
        None
    }

    fn stepper(&self) -> &Stepper {
        &self.stepper
    }

    fn stepper_mut(&mut self) -> &mut Stepper {
        &mut self.stepper
    }
}

impl MainTab for TournamentTab {
    fn open(&mut self, path: &Path, encoding: Encoding, out: &mut Outbox) -> Result<()> {
        self.roster.open(path, encoding, out)?;
        if out.dialog.is_none() {
            self.start(self.game.seed);
        }
        Ok(())
    }

    fn start_turn(&mut self) -> Option<Examples> {
        Some(Rc::new(super::example))
    }

    fn sample(&self, inside: Inside) -> Option<Sample> {
        Some(super::example::sample(&self.game, self.stepper.place(inside)))
    }

    fn mode(&mut self, arcade: &Arcade, seeds: Dice) -> Option<Box<dyn Tab>> {
        self.bet_on = self.roster.rows();
        Some(Box::new(BetsTab::new(arcade, self.bet_on.clone(), seeds)))
    }

    fn document(&mut self) -> Option<&mut dyn Document> {
        Some(&mut self.roster)
    }
}
