//! The state of a challenge, and what each action does to it.

use std::collections::HashSet;
use std::rc::Rc;
use std::time::Duration;

use ratatui::layout::Rect;

use super::goal::{Goal, NEWCOMERS_SEAT, Round};
use super::keys::{Action, KEYS};
use super::view::Scene;
use crate::escape::file::typed_player;
use crate::escape::preview::Preview;
use crate::lessons::{Examples, Inside, Stepper};
use crate::scores::Measure;
use crate::tab::{Arcade, Outbox, Switch, Tab, TabHelp};
use crate::ui::field::{self, Field};
use crate::ui::input::Input;
use crate::ui::keys::{Hint, MenuItem};
use crate::ui::{Motion, Surface, Way, Xy};

const CHEERING: Duration = Duration::from_millis(1600);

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
    /// What the challenge has shown, once it is done.
    lesson: Option<String>,
    cheering: Motion,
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
            stepper: Stepper::new(room.script(goal), arcade.settings.animation),
            room,
            field: Field::default(),
            preview: None,
            played: None,
            tried: HashSet::new(),
            lesson: None,
            cheering: Motion::default(),
            message: String::new(),
        };
        tab.field.set(typed);
        tab.follow_typing();
        tab
    }

    fn follow_typing(&mut self) {
        self.lesson = None;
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
            _ if self.would_do() => "That would do it. Enter takes you into the room.",
            _ => "Not yet. Change a letter, or try other rankings with ↑ and ↓.",
        }
        .into();
    }

    fn would_do(&self) -> bool {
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
            Action::GoOn if self.lesson.is_none() => self.enter_the_room(out),
            Action::GoOn if self.goal == Goal::Upset => {
                *self = Self::new(&self.arcade);
                out.switch = Some(Switch::Leave);
            }
            Action::GoOn => self.act(Action::Turn(Way::Forward), out),
            Action::Turn(way) => {
                let goal = Goal::ALL[way.round(self.goal as usize, Goal::ALL.len())];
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
        let played = typed_player(self.field.text().trim(), NEWCOMERS_SEAT)
            .map(|player| self.room.with(player));
        let verdict = played
            .map_err(|why| format!("Not yet: {why}."))
            .and_then(|played| self.goal.judge(&self.room, &played));
        match verdict {
            Ok(lesson) => {
                let tries = self.tried.len() as u32;
                self.arcade.scores.record(
                    self.goal.score_name(),
                    Measure::Tries,
                    tries,
                    &mut out.notes,
                );
                self.lesson = Some(lesson);
                self.cheering = Motion::start(CHEERING, self.arcade.settings.animation);
                let shown =
                    if self.goal == Goal::Upset { "each swap" } else { "the hash, bit by bit" };
                self.message = format!("Done! F2 shows {shown}.");
            }
            Err(why) => self.message = why,
        }
    }
}

impl Tab for ChallengeTab {
    fn help(&self) -> TabHelp {
        TabHelp {
            about: "A player's score is a hash of their name and ranking, from 0 to 100. You go \
                    last through the real game, so the leaderboard shows just what your arrival \
                    does. Each name and ranking that you score counts as a try.",
            keys: KEYS.help().into_iter().chain(field::KEYS.help()).collect(),
        }
    }

    fn hints(&self) -> Vec<Hint> {
        KEYS.hints(|action, hint| match action {
            Action::GoOn if self.lesson.is_some() && self.goal == Goal::Upset => {
                Some(hint.saying("finish"))
            }
            Action::GoOn if self.lesson.is_some() => Some(hint.saying("next")),
            _ => self.works(action).then_some(hint),
        })
    }

    fn menu(&self) -> Vec<MenuItem> {
        KEYS.menu(|action| self.works(action))
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn subject(&self) -> String {
        "beat the room".into()
    }

    fn status(&self, _: Inside) -> String {
        self.message.clone()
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

    fn advance(&mut self, elapsed: Duration) {
        self.cheering.advance(elapsed);
    }

    fn wake_in(&self) -> Option<Duration> {
        self.cheering.wake_in()
    }

    fn layout(&mut self, _: Rect, _: Inside) {}

    fn draw(&self, surface: &mut Surface, _: Inside) -> Option<Xy> {
        let scene = Scene {
            goal: self.goal,
            room: &self.room,
            played: self.played.as_ref(),
            field: &self.field,
            preview: self.preview.as_ref(),
            would_do: self.would_do(),
            lesson: self.lesson.as_deref(),
            cheering: self.cheering.progress(),
            tries: self.tried.len(),
            bests: Goal::ALL.map(|goal| self.arcade.scores.best(goal.score_name(), Measure::Tries)),
        };
        scene.draw(surface)
    }

    fn examples(&self) -> Examples {
        Rc::new(crate::escape::example)
    }

    fn stepper(&self) -> &Stepper {
        &self.stepper
    }

    fn stepper_mut(&mut self) -> &mut Stepper {
        &mut self.stepper
    }
}
