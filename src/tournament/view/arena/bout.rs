//! The fight that the arena shows, at this moment.

use ratatui::style::Style;

use crate::tournament::fight::{FightMove, FightStep, Side};
use crate::tournament::game::{Event, Fight, Tournament};
use crate::tournament::scene::{IMPACT, Scene};
use crate::ui::{ease, lerp, phase, theme};

pub struct Bout<'a> {
    pub game: &'a Tournament,
    pub fight: &'a Fight,
    pub step: FightStep,
    /// The event before, which health and points move away from.
    earlier: FightStep,
    /// The first animal's, before the step and after it.
    pub chances: [f64; 2],
    pub progress: f32,
    pub is_past_event: bool,
}

impl<'a> Bout<'a> {
    /// The first pair is in the ring from the start, so it does not walk in.
    pub fn of(scene: &Scene<'a>) -> Self {
        let game = scene.game;
        let first_event = game.fights[0].events.start;
        let index = scene.index.max(first_event);
        let Event::Fight { fight, step } = game.events[index] else {
            unreachable!("only fights come between the byes and the finale")
        };
        let progress = if index == first_event { 1.0 } else { scene.progress };
        let earlier = match game.events[index - 1] {
            Event::Fight { fight: other, step } if other == fight => step,
            _ => step,
        };
        let chances = [index - 1, index].map(|event| game.chances(fight, event)[0]);
        let is_past_event = scene.is_past_event();
        Self { game, fight: &game.fights[fight], step, earlier, chances, progress, is_past_event }
    }

    /// Health and points, on their way from the event before.
    pub fn shown(&self, side: Side) -> (i32, i32) {
        let from = self.earlier.fighters[side];
        let to = self.step.fighters[side];
        let t = ease(phase(self.progress, IMPACT, 1.0));
        (
            lerp(from.health.max(0), to.health.max(0), t),
            lerp(from.points.cast_signed(), to.points.cast_signed(), t),
        )
    }

    pub fn is_down(&self, side: Side) -> bool {
        self.step.what == FightMove::Won { winner: 1 - side }
            || self.step.what == FightMove::Fainted { defender: side }
    }

    pub fn style(&self, side: Side) -> Style {
        if self.is_down(side) { theme::FAINT } else { theme::identity(self.fight.animals[side]) }
    }
}
