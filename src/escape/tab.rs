//! Escape's state, and what each action does to it.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result};
use ratatui::layout::Rect;

use super::challenge::ChallengeTab;
use super::game::{Escape, MOST_SEATS, Player};
use super::keys::{Action, KEYS};
use super::preview::Preview;
use super::replay::{EscapeReplay, Focus};
use super::scene::Scene;
use super::{file, view};
use crate::dice::Dice;
use crate::files::Encoding;
use crate::lessons::{Examples, Inside, Sample, Stepper};
use crate::saving::SavedList;
use crate::tab::{
    Arcade, Captions, Document, Keys, MainTab, Outbox, REPLAY_TITLE, Settings, Switch, Tab,
};
use crate::ui::input::{Input, Mouse};
use crate::ui::layer::Answer;
use crate::ui::prompt::Prompt;
use crate::ui::{Scroll, Surface, Xy};

const ABOUT: &str = "\
    Players leave their seats for a first-in, first-out queue, and score a hash of their name \
    and ranking in the room. The leaderboard is a priority queue: an array that is \
    selection-sorted after every arrival. That sort is not stable, so tied players can change \
    places.";

pub struct EscapeTab {
    /// The stepper has it too, as its script.
    game: Rc<Escape>,
    stepper: Stepper,
    players: SavedList<Player>,
    board: Scroll,
}

impl EscapeTab {
    pub fn new(settings: Settings, drafts_folder: Option<PathBuf>) -> Result<Self> {
        let sample = super::sample();
        let game = Rc::new(Escape::play(file::read(&sample)?.value));
        let stepper = Stepper::new(game.clone(), settings.animation);
        let players = SavedList::new(game.players.clone(), sample.title(), drafts_folder);
        Ok(Self { game, stepper, players, board: Scroll::default() })
    }

    pub fn replaying(
        settings: Settings,
        drafts_folder: Option<PathBuf>,
        replay: &EscapeReplay,
    ) -> Self {
        let game = Rc::new(Escape::play(replay.players.clone()));
        let event = replay.focus.event_in(&game);
        let step = match replay.focus {
            // The look at that seat. The steps after it are the queue's.
            Focus::Queued(player) => {
                Some(game.players[player].seat - Scene::at(&game, event - 1).scanned)
            }
            Focus::Scored { step, .. } => step,
            Focus::Offered(_) | Focus::Removed(_) => None,
        };
        let mut stepper = Stepper::new(game.clone(), settings.animation);
        stepper.pause_at(event, step);
        let mut players = SavedList::new(game.players.clone(), REPLAY_TITLE.into(), drafts_folder);
        players.offer_no_draft();
        Self { game, stepper, players, board: Scroll::default() }
    }

    fn works(&self, action: Action) -> bool {
        match action {
            Action::Page(_) => self.board.is_needed(),
            _ => true,
        }
    }

    fn start(&mut self) {
        self.game = Rc::new(Escape::play(self.players.rows()));
        self.stepper.load(self.game.clone());
    }

    fn ask_for_player(&self) -> Prompt {
        let question = "A name and a ranking, such as Ada 36. The new player takes the first free \
                        seat, and the game starts again.";
        let room = self.game.clone();
        Prompt::new("Add a player", question)
            .previewing(move |typed| Some(Preview::of(typed, &room, 0)?.sentence()))
    }

    fn add_player(&mut self, typed: &str) -> Result<()> {
        let seat = self.game.free_seat();
        let seat = seat.with_context(|| format!("all {MOST_SEATS} seats are taken"))?;
        self.players.to_edit().borrow_mut().push(file::typed_player(typed, seat)?);
        Ok(())
    }
}

impl Tab for EscapeTab {
    fn keys(&self) -> Keys {
        let hints = KEYS.hints(|action, hint| match action {
            Action::Save => self.players.is_unsaved().then_some(hint),
            _ => self.works(action).then_some(hint),
        });
        Keys { hints, ..Keys::of(ABOUT, &KEYS, |action| self.works(action)) }
    }

    fn captions(&self, inside: Inside) -> Captions {
        let caption = || Scene::of(&self.game, &self.stepper.moment(inside)).caption();
        let status = self.players.news.clone().unwrap_or_else(caption);
        Captions { subject: self.players.title().into(), status }
    }

    fn handle(&mut self, input: &Input, out: &mut Outbox) {
        match *input {
            Input::Key(key) => match KEYS.action(key) {
                Some(Action::Page(pages)) => self.board.by_pages(pages),
                Some(Action::AddPlayer) => out.ask(self.ask_for_player()),
                Some(Action::Save) => self.players.save(out),
                Some(Action::Drafts) => self.players.ask_which_draft(out),
                Some(Action::Compete) => out.switch = Some(Switch::Enter),
                None => {}
            },
            Input::Mouse(Mouse::Wheel(rows), _) => self.board.by(rows),
            _ => {}
        }
    }

    fn answer(&mut self, answer: Answer, out: &mut Outbox) -> Result<()> {
        match answer {
            Answer::Text(typed) => self.add_player(&typed)?,
            _ => self.players.answer(answer, out),
        }
        if self.game.players != self.players.rows() {
            self.start();
        }
        Ok(())
    }

    fn layout(&mut self, area: Rect, inside: Inside) {
        let scene = Scene::of(&self.game, &self.stepper.moment(inside));
        view::layout_board(&mut self.board, area, &scene);
        if self.stepper.take_moved() {
            view::follow_board(&mut self.board, &scene);
            self.players.news = None;
        }
    }

    fn draw(&self, surface: &mut Surface, inside: Inside) -> Option<Xy> {
        view::draw(surface, &Scene::of(&self.game, &self.stepper.moment(inside)), &self.board);
        None
    }

    fn stepper(&self) -> &Stepper {
        &self.stepper
    }

    fn stepper_mut(&mut self) -> &mut Stepper {
        &mut self.stepper
    }
}

impl MainTab for EscapeTab {
    fn open(&mut self, path: &Path, encoding: Encoding, out: &mut Outbox) -> Result<()> {
        self.players.open(path, encoding, out)?;
        if out.dialog.is_none() {
            self.start();
        }
        Ok(())
    }

    fn start_turn(&mut self) -> Option<Examples> {
        Some(Rc::new(super::example))
    }

    fn sample(&self, _: Inside) -> Option<Sample> {
        Some(super::example::sample(&self.game))
    }

    fn mode(&mut self, arcade: &Arcade, _: Dice) -> Option<Box<dyn Tab>> {
        Some(Box::new(ChallengeTab::new(arcade)))
    }

    fn document(&mut self) -> Option<&mut dyn Document> {
        Some(&mut self.players)
    }
}
