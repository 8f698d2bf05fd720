//! The state of a challenge, and what each action does to it.

use std::collections::HashSet;
use std::time::Duration;

use ratatui::layout::Rect;

use super::goal::{Goal, NEWCOMERS_SEAT, Round};
use super::keys::{Action, KEYS};
use super::view::Card;
use crate::escape::file::typed_player;
use crate::escape::preview::Preview;
use crate::escape::scene::Scene;
use crate::escape::view;
use crate::lessons::{Inside, Script, Stepper};
use crate::scores::Measure;
use crate::tab::{Arcade, Captions, Keys, Outbox, Switch, Tab, Timed};
use crate::ui::field::{self, Field};
use crate::ui::input::{Input, Key};
use crate::ui::{Motion, Scroll, Surface, Way, Xy};

const ABOUT: &str = "\
    A player's score is a hash of their name and ranking, from 0 to 100. You go last through the \
    real game, so the leaderboard shows just what your arrival does. Each name and ranking that \
    you score counts as a try.";

pub struct ChallengeTab {
    arcade: Arcade,
    goal: Goal,
    room: Round,
    field: Field,
    preview: Option<Preview>,
    /// The room with the newcomer, once there is a name and a ranking.
    played: Option<Round>,
    /// Each text that has been scored with a ranking.
    tried: HashSet<String>,
    /// Once the newcomer has set off: what the challenge has shown, or else why it is not done.
    verdict: Option<Result<String, String>>,
    /// Their way from the seat to the leaderboard.
    trip: Motion,
    task: String,
    board: Scroll,
    message: String,
    stepper: Stepper,
}

impl ChallengeTab {
    /// It opens on the first challenge that has not been done.
    pub fn new(arcade: &Arcade) -> Self {
        let is_open = |goal: &Goal| arcade.scores.best(goal.score_name(), Measure::Tries).is_none();
        Self::on(arcade, Goal::ALL.into_iter().find(is_open).unwrap_or(Goal::Lead), "")
    }

    fn on(arcade: &Arcade, goal: Goal, typed: &str) -> Self {
        let room = goal.room();
        let mut tab = Self {
            arcade: arcade.clone(),
            goal,
            task: goal.task(&room),
            stepper: Stepper::new(room.script(goal), arcade.settings.animation),
            room,
            field: Field::default(),
            preview: None,
            played: None,
            tried: HashSet::new(),
            verdict: None,
            trip: Motion::default(),
            board: Scroll::default(),
            message: String::new(),
        };
        tab.field.set(typed);
        tab.follow_typing();
        tab
    }

    fn follow_typing(&mut self) {
        self.verdict = None;
        self.trip = Motion::default();
        self.preview = Preview::of(self.field.text(), &self.room.game, NEWCOMERS_SEAT);
        let player = self.preview.as_ref().and_then(|preview| preview.player.clone());
        self.tried.extend(player.iter().map(|player| player.hashed_text()));
        self.played = player.map(|player| self.room.with(player));
        self.stepper.load(self.played.as_ref().unwrap_or(&self.room).script(self.goal));
        self.message = match (&self.preview, &self.played) {
            (None, _) => "Type your name, a space and any number, such as Ada 36.",
            (_, None) => {
                "Every letter changes the score. Now a space, and a number for your ranking."
            }
            _ if self.meets_goal() => "That would do it. Press Enter to leave your seat.",
            _ => "That would not do it. Change a letter, or try other rankings with ↑ and ↓.",
        }
        .into();
    }

    fn meets_goal(&self) -> bool {
        self.played.as_ref().is_some_and(|played| self.goal.judge(&self.room, played).is_ok())
    }

    fn works(&self, action: Action) -> bool {
        match action {
            Action::GoOn | Action::Ranking(_) => self.preview.is_some(),
            Action::Turn(_) | Action::Leave => true,
        }
    }

    fn act(&mut self, action: Action, out: &mut Outbox) {
        match action {
            Action::GoOn if self.trip.is_moving() => self.trip = Motion::default(),
            Action::GoOn if self.lesson().is_none() => self.enter_the_room(out),
            Action::GoOn if self.goal == Goal::Upset => {
                *self = Self::new(&self.arcade);
                out.switch = Some(Switch::Leave);
            }
            Action::GoOn => self.act(Action::Turn(Way::Forward), out),
            Action::Turn(way) => {
                let goal = Goal::ALL[way.cycle(self.goal as usize, Goal::ALL.len())];
                *self = Self::on(&self.arcade, goal, self.field.text());
            }
            Action::Ranking(step) => {
                let Some(preview) = &self.preview else { return };
                let typed = match &preview.player {
                    Some(player) => {
                        format!("{} {}", player.name, player.ranking.saturating_add(step))
                    }
                    None => format!("{} 1", preview.hashed),
                };
                self.field.set(&typed);
                self.follow_typing();
            }
            Action::Leave => out.switch = Some(Switch::Leave),
        }
    }

    fn enter_the_room(&mut self, out: &mut Outbox) {
        let Some(played) = &self.played else {
            if let Err(why) = typed_player(self.field.text().trim(), NEWCOMERS_SEAT) {
                self.message = format!("Not yet: {why}.");
            }
            return;
        };
        let verdict = self.goal.judge(&self.room, played);
        if verdict.is_ok() {
            let tries = self.tried.len() as u32;
            self.arcade.scores.record(
                self.goal.score_name(),
                Measure::Tries,
                tries,
                &mut out.notes,
            );
        }
        self.verdict = Some(verdict);
        let length = played.trip().map(|event| played.game.beat(event).total()).sum();
        self.trip = Motion::start(length, self.arcade.settings.animation);
    }

    /// It is told once the newcomer is on the leaderboard.
    fn lesson(&self) -> Option<&str> {
        self.verdict.as_ref().filter(|_| !self.trip.is_moving())?.as_deref().ok()
    }

    /// The newcomer in their seat, or as far as they have got from there.
    fn scene(&self) -> Scene<'_> {
        let Some(played) = self.played.as_ref().filter(|_| self.verdict.is_some()) else {
            let mut waiting = match &self.played {
                Some(played) => Scene::at(&played.game, played.trip().start() - 1),
                None => Scene::at(&self.room.game, self.room.offer),
            };
            waiting.room = None;
            return waiting;
        };
        let mut gone = self.trip.elapsed();
        for event in played.trip().filter(|_| self.trip.is_moving()) {
            let beat = played.game.beat(event);
            if gone < beat.total() {
                let mut scene = Scene::at(&played.game, event);
                scene.progress = gone.div_duration_f32(beat.movement).min(1.0);
                return scene;
            }
            gone -= beat.total();
        }
        Scene::at(&played.game, played.offer)
    }

    fn card(&self) -> Card<'_> {
        let best = |goal: Goal| self.arcade.scores.best(goal.score_name(), Measure::Tries);
        Card {
            goal: self.goal,
            text: self.lesson().unwrap_or(&self.task),
            is_done: self.lesson().is_some(),
            field: &self.field,
            preview: self.preview.as_ref(),
            meets_goal: self.meets_goal(),
            tries: self.tried.len(),
            bests: Goal::ALL.map(best),
        }
    }
}

impl Tab for ChallengeTab {
    fn keys(&self) -> Keys {
        let hints = KEYS.hints(|action, hint| match action {
            Action::GoOn if self.lesson().is_some() && self.goal == Goal::Upset => {
                Some(hint.with_label("finish"))
            }
            Action::GoOn if self.lesson().is_some() => Some(hint.with_label("next")),
            Action::GoOn if self.trip.is_moving() => Some(hint.with_label("skip")),
            _ => self.works(action).then_some(hint),
        });
        let mut keys = Keys { hints, ..Keys::of(ABOUT, &KEYS, |action| self.works(action)) };
        keys.help.extend(field::KEYS.help());
        keys
    }

    fn claims(&self, key: Key) -> bool {
        key.typed().is_some()
    }

    fn captions(&self, _: Inside) -> Captions {
        let status = match &self.verdict {
            None => self.message.clone(),
            Some(_) if self.trip.is_moving() => self.scene().caption(),
            Some(Ok(_)) if self.goal == Goal::Upset => "Done! F2 shows each swap.".into(),
            Some(Ok(_)) => "Done! Enter goes on, and F2 shows how the score is made.".into(),
            Some(Err(why)) => why.clone(),
        };
        Captions { subject: "challenges".into(), status }
    }

    fn handle(&mut self, input: &Input, out: &mut Outbox) {
        if let Input::Key(key) = *input
            && let Some(action) = KEYS.action(key)
        {
            return self.act(action, out);
        }
        let before = self.field.text().to_owned();
        self.field.handle(input);
        if self.field.text() != before {
            self.follow_typing();
        }
    }

    fn layout(&mut self, area: Rect, _: Inside) {
        let (scene, mut board) = (self.scene(), self.board);
        view::layout_board(&mut board, self.card().share(area)[1], &scene);
        view::follow_board(&mut board, &scene);
        self.board = board;
    }

    fn draw(&self, surface: &mut Surface, _: Inside) -> Option<Xy> {
        let card = self.card();
        let [above, game] = card.share(surface.area());
        view::draw(&mut surface.within(game), &self.scene(), &self.board);
        card.draw(surface, above)
    }

    fn stepper(&self) -> &Stepper {
        &self.stepper
    }

    fn stepper_mut(&mut self) -> &mut Stepper {
        &mut self.stepper
    }

    fn timed(&mut self) -> Option<&mut dyn Timed> {
        Some(self)
    }
}

impl Timed for ChallengeTab {
    fn advance(&mut self, elapsed: Duration) {
        self.trip.advance(elapsed);
    }

    fn wake_in(&self) -> Option<Duration> {
        self.trip.wake_in()
    }
}
