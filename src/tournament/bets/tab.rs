//! The state of a round of bets, and what each action does to it.

use std::rc::Rc;

use ratatui::layout::Rect;

use super::keys::{Action, KEYS};
use super::phase::Phase;
use super::script::Revealed;
use super::slip::Slip;
use super::view::{self, Panes};
use crate::dice::Dice;
use crate::lessons::{Command, Inside, Stepper};
use crate::scores::Measure;
use crate::tab::{Arcade, Captions, Keys, Outbox, Switch, Tab};
use crate::text::{cut, grouped};
use crate::tournament::game::{Entrant, Tournament};
use crate::tournament::scene::{NAME_WIDTH, Scene};
use crate::tournament::view::Scrolls;
use crate::ui::input::{Input, Key, Mouse};
use crate::ui::{Surface, Xy};

const ABOUT: &str = "\
    Pick the winner before each fight. A right pick pays 100 coins divided by its chance, and a \
    wrong one costs nothing. The chances are exact, so every pick is worth 100 on average: long \
    shots win less often, and more.";

pub struct BetsTab {
    arcade: Arcade,
    roster: Vec<Entrant>,
    seeds: Dice,
    slip: Slip,
    /// The one that the phase is of.
    fight: usize,
    phase: Phase,
    panes: Panes,
    scrolls: Scrolls,
    stepper: Stepper,
}

impl BetsTab {
    /// Always on a new draw, since the tab's own may have been watched.
    pub fn new(arcade: &Arcade, roster: Vec<Entrant>, mut seeds: Dice) -> Self {
        let game = Rc::new(Tournament::play(&roster, seeds.seed()));
        let nothing_yet = Revealed { game: game.clone(), last_event: 0 };
        let mut tab = Self {
            arcade: arcade.clone(),
            roster,
            seeds,
            slip: Slip { game, picks: Vec::new() },
            fight: 0,
            phase: Phase::Picking,
            panes: Panes::default(),
            scrolls: Scrolls::default(),
            stepper: Stepper::new(Rc::new(nothing_yet), arcade.settings.animation),
        };
        tab.offer(0);
        tab
    }

    fn reveal(&mut self, from: usize, last_event: usize) {
        let script = Revealed { game: self.slip.game.clone(), last_event };
        self.stepper.extend_script(Rc::new(script), from);
    }

    fn offer(&mut self, fight: usize) {
        let met = self.slip.game.fights[fight].events.start;
        self.fight = fight;
        self.phase = Phase::Picking;
        self.reveal(met, met);
    }

    fn finish(&mut self, out: &mut Outbox) {
        let game = self.slip.game.clone();
        let [own, _] = self.slip.scores(game.fights.len());
        self.phase = Phase::Over(self.best());
        self.arcade.scores.record(&self.score_name(), Measure::Points, own.points, &mut out.notes);
        self.reveal(game.fights[self.fight].events.end, game.events.len() - 1);
    }

    fn works(&self, action: Action) -> bool {
        match action {
            Action::Back(_) => self.phase == Phase::Picking,
            Action::GoOn => self.phase != Phase::Picking,
            Action::Page(_) => self.scrolls.is_needed(),
            Action::NewDraw | Action::Leave => true,
        }
    }

    fn act(&mut self, action: Action, out: &mut Outbox) {
        match (action, self.phase) {
            (Action::Back(side), Phase::Picking) => {
                let events = self.slip.game.fights[self.fight].events.clone();
                self.slip.picks.push(side);
                self.phase = Phase::Fighting;
                self.reveal(events.start + 1, events.end - 1);
            }
            (Action::Back(_) | Action::GoOn, Phase::LookingBack) => self.offer(self.fight),
            (Action::Back(_), _) | (Action::GoOn, Phase::Picking) => {}
            (Action::GoOn, Phase::Fighting) => {
                self.stepper.obey(Command::End, Inside::Shut);
                self.phase = Phase::Settled;
            }
            (Action::GoOn, Phase::Settled) if self.fight + 1 < self.slip.game.fights.len() => {
                self.offer(self.fight + 1)
            }
            (Action::GoOn, Phase::Settled) => self.finish(out),
            (Action::GoOn, Phase::Over(_)) | (Action::NewDraw, _) => {
                *self = Self::new(&self.arcade, self.roster.clone(), self.seeds.clone());
            }
            (Action::Page(pages), _) => self.scrolls.active().by_pages(pages),
            (Action::Leave, _) => out.switch = Some(Switch::Leave),
        }
    }

    fn follow_playback(&mut self, inside: Inside) {
        if self.phase == Phase::Fighting && self.stepper.is_at_end(inside) {
            self.phase = Phase::Settled;
        } else if self.phase.is_before_the_pick() {
            let met = self.slip.game.fights[self.fight].events.start;
            // Before the first fight there is only the draw, and the arena has the same two.
            let is_earlier = self.fight > 0 && self.stepper.moment(inside).event < met;
            self.phase = if is_earlier { Phase::LookingBack } else { Phase::Picking };
        }
    }

    /// Rosters of one size share a best score.
    fn score_name(&self) -> String {
        format!("bets-{}", self.roster.len())
    }

    fn best(&self) -> Option<u32> {
        self.arcade.scores.best(&self.score_name(), Measure::Points)
    }

    fn scene(&self, inside: Inside) -> Scene<'_> {
        Scene::of(&self.slip.game, self.stepper.moment(inside))
    }
}

impl Tab for BetsTab {
    fn keys(&self) -> Keys {
        let hints = KEYS.hints(|action, hint| match (action, self.phase) {
            (Action::GoOn, Phase::LookingBack) => Some(hint.with_label("return")),
            (Action::GoOn, Phase::Fighting) => Some(hint.with_label("result")),
            (Action::GoOn, Phase::Over(_)) => Some(hint.with_label("again")),
            _ => self.works(action).then_some(hint),
        });
        Keys { hints, ..Keys::of(ABOUT, &KEYS, |action| self.works(action)) }
    }

    fn claims(&self, key: Key) -> bool {
        // If → stepped here, the press after the last step would be a pick.
        self.phase.is_before_the_pick() && matches!(KEYS.action(key), Some(Action::Back(_)))
    }

    fn captions(&self, inside: Inside) -> Captions {
        let game = &self.slip.game;
        let winner = cut(game.name(game.winner_of(&game.fights[self.fight])), NAME_WIDTH);
        let status = match (self.phase, self.slip.picks.get(self.fight)) {
            _ if !self.stepper.is_at_end(inside) => self.scene(inside).caption(),
            (Phase::Picking, _) => "Who wins? Pick with ← or →. The weaker one pays more.".into(),
            (Phase::Settled, Some(&side)) if self.slip.is_right(self.fight, side) => {
                format!(
                    "{winner} wins, and you get {} coins.",
                    grouped(self.slip.pay(self.fight, side) as usize)
                )
            }
            (Phase::Settled, _) => format!("{winner} wins, so you get nothing this time."),
            _ => self.scene(inside).caption(),
        };
        Captions { subject: format!("bets · seed {}", game.seed), status }
    }

    fn handle(&mut self, input: &Input, out: &mut Outbox) {
        let action = match *input {
            Input::Key(key) => KEYS.action(key),
            Input::Mouse(Mouse::Press, at) if self.phase.is_before_the_pick() => {
                self.panes.side_at(at).map(Action::Back)
            }
            Input::Mouse(Mouse::Wheel(rows), _) => return self.scrolls.active().by(rows),
            _ => None,
        };
        if let Some(action) = action {
            self.act(action, out);
        }
    }

    fn layout(&mut self, area: Rect, inside: Inside) {
        self.follow_playback(inside);
        self.panes = Panes::new(area, self.phase);
        let has_moved = self.stepper.take_moved();
        let scene = Scene::of(&self.slip.game, self.stepper.moment(inside));
        self.scrolls.layout(self.panes.game, &scene, has_moved);
    }

    fn draw(&self, surface: &mut Surface, inside: Inside) -> Option<Xy> {
        crate::tournament::view::draw(
            &mut surface.within(self.panes.game),
            &self.scene(inside),
            &self.scrolls,
        );
        view::draw(surface, &self.panes, &self.slip, self.fight, self.phase);
        if let Some(best) = self.best().filter(|_| self.phase.is_before_the_pick()) {
            view::draw_best(surface, &self.panes, best);
        }
        None
    }

    fn stepper(&self) -> &Stepper {
        &self.stepper
    }

    fn stepper_mut(&mut self) -> &mut Stepper {
        &mut self.stepper
    }
}
