//! The Arena pane: two animals, their health, and the blows that they land.

use std::f32::consts::PI;

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::species::picture;
use super::{Scene, colour};
use crate::text::cut;
use crate::tournament::fight::{FULL_HEALTH, FightStep, Move, Side, WINNERS_BONUS};
use crate::tournament::game::{Event, Fight, Tournament};
use crate::ui::{Surface, cells, ease, lerp, phase, theme, width_of};

/// The share of an attack that passes before the blow lands.
const IMPACT: f32 = 0.35;
/// Two pictures at their smallest, and the gap between them.
const SMALLEST_RING: i32 = 40;

struct Bout<'a> {
    game: &'a Tournament,
    fight: &'a Fight,
    step: FightStep,
    /// The event before, which health and points move away from.
    earlier: FightStep,
    progress: f32,
    /// Inside has moved on from the step, so there is nothing to shout about.
    is_quiet: bool,
}

pub fn draw(surface: &mut Surface, area: Rect, scene: &Scene) {
    let game = scene.game;
    let is_quiet = scene.is_past_event();
    let step_at = |index: usize| match game.events[index] {
        Event::Fight { fight, step } => Some((fight, step)),
        _ => None,
    };
    let (bout, note) = match step_at(scene.index) {
        Some((index, step)) => {
            let earlier = step_at(scene.index - 1)
                .filter(|&(other, _)| other == index)
                .map_or(step, |(_, step)| step);
            // The first pair is in the ring from the start.
            let progress =
                if scene.index == game.fights[0].events.start { 1.0 } else { scene.progress };
            let note = if step.what == Move::Met { "tale of the tape" } else { "" };
            (Bout { game, fight: &game.fights[index], step, earlier, progress, is_quiet }, note)
        }
        None => {
            let step = FightStep { what: Move::Met, fighters: game.fights[0].fighters };
            (
                Bout { game, fight: &game.fights[0], step, earlier: step, progress: 1.0, is_quiet },
                "up first",
            )
        }
    };

    let mut pane = surface.pane(area, "Arena", note);
    let width = pane.width;
    let height = pane.height;
    let card_width = if height >= 9 {
        bout.draw_ring(&mut pane.part(0, 4, width, height - 4));
        width / 2 - 3
    } else if width >= SMALLEST_RING + 32 {
        let card_width = ((width - SMALLEST_RING) / 2).min(30);
        bout.draw_ring(&mut pane.part(card_width, 0, width - 2 * card_width, height));
        card_width
    } else {
        width / 2 - 1
    };
    for side in [0, 1] {
        bout.draw_card(
            &mut pane.part(cells(side) * (width - card_width), 0, card_width, height),
            side,
        );
    }
}

impl Bout<'_> {
    /// Health and points, on their way from the event before.
    fn shown(&self, side: Side) -> (i32, i32) {
        let from = self.earlier.fighters[side];
        let to = self.step.fighters[side];
        let t = ease(phase(self.progress, IMPACT, 1.0));
        (
            lerp(from.health, to.health, t),
            lerp(from.points.cast_signed(), to.points.cast_signed(), t),
        )
    }

    fn is_down(&self, side: Side) -> bool {
        self.step.what == Move::Won { winner: 1 - side }
            || self.step.what == Move::Fainted { defender: side }
    }

    fn style(&self, side: Side) -> Style {
        if self.is_down(side) { theme::FAINT } else { colour(self.game, self.fight.animals[side]) }
    }

    fn draw_card(&self, surface: &mut Surface, side: Side) {
        let animal = &self.game.animals[self.fight.animals[side]];
        let style = self.style(side);
        let (health, points) = self.shown(side);
        let width = surface.width;
        let species = &animal.entrant.species;
        let strength = format!("{} Strength", animal.strength);
        let mut lines = vec![(animal.entrant.name.clone(), style.bold())];
        match surface.height {
            5..9 => lines.extend([(species.clone(), style), (strength, theme::TEXT)]),
            4 | 9.. => lines.push((format!("{species}, {strength}"), theme::TEXT)),
            _ => {}
        }
        let bar_row = cells(lines.len());
        lines.extend([(String::new(), theme::TEXT), (format!("{points} points"), theme::TEXT)]);
        // The second animal's card is the mirror image of the first's.
        let x_of = |x: i32, length: i32| if side == 0 { x } else { width - x - length };
        for (y, (line, style)) in (0..).zip(lines) {
            let line = cut(&line, width as usize);
            surface.put(x_of(0, width_of(&line)), y, &line, style);
        }

        let track = width - 5;
        let filled = |health: i32| (health.max(0) * track + FULL_HEALTH - 1) / FULL_HEALTH;
        let landed = if self.progress < IMPACT {
            health
        } else {
            self.step.fighters[side].health.min(health)
        };
        let draining = filled(health);
        let kept = filled(landed);
        surface.repeat(x_of(0, track), bar_row, track, "░", theme::FAINT);
        surface.repeat(x_of(0, draining), bar_row, draining, "▒", theme::BAD);
        surface.repeat(
            x_of(0, kept),
            bar_row,
            kept,
            "█",
            if health > 30 { theme::GOOD } else { theme::BAD },
        );
        let number = health.to_string();
        surface.put(x_of(track + 1, width_of(&number)), bar_row, &number, theme::STRONG);
    }

    fn draw_ring(&self, surface: &mut Surface) {
        let middle = surface.width / 2;
        let t = self.progress;
        let pictures = self
            .fight
            .animals
            .map(|id| picture(self.game, id).scaled_to(middle - 3, surface.height));
        let width = pictures[0].width();
        let top = surface.height - pictures[0].height();
        let gap = ((middle - width) / 2).clamp(3, width / 4 + 1);
        for side in [0, 1] {
            let mut style = self.style(side);
            // Cells towards the opponent, and rows up.
            let (forward, lift) = match self.step.what {
                Move::Met => (lerp(-middle, 0, ease(t)), 0),
                Move::Hit { attacker, .. } if attacker == side => {
                    (lerp(0, 2 * gap, ease(phase(t, 0.0, IMPACT)) - ease(phase(t, IMPACT, 0.8))), 0)
                }
                Move::Hit { damage: 1.., .. } if (IMPACT..0.75).contains(&t) => {
                    style = if t < 0.6 { theme::STRONG } else { style };
                    (-lerp(0, gap / 2, (phase(t, IMPACT, 0.75) * PI).sin()), 0)
                }
                Move::Fainted { defender } if defender == side => (0, lerp(0, 1, (t * PI).sin())),
                Move::Won { winner } if winner == side => {
                    (0, lerp(0, 1, (t * 2.0 * PI).sin().abs()))
                }
                _ => (0, 0),
            };
            let fallen =
                self.is_down(side) && (t > 0.5 || matches!(self.step.what, Move::Won { .. }));
            let x = if side == 0 { middle - gap - width + forward } else { middle + gap - forward };
            let upright = if side == 0 { pictures[side] } else { pictures[side].mirrored() };
            let pose = if fallen { upright.upside_down() } else { upright };
            pose.draw(surface, x, top - lift, style);
        }
        if let Some((shout, style)) = self.shout() {
            surface.centre(top + (pictures[0].height() - 1) / 2, &shout, style);
        }
    }

    /// What shows between the two.
    fn shout(&self) -> Option<(String, Style)> {
        Some(match self.step.what {
            Move::Met => ("vs".into(), theme::STRONG),
            _ if self.is_quiet => return None,
            Move::Hit { .. } if self.progress < IMPACT => return None,
            Move::Hit { damage: 0, .. } => ("miss".into(), theme::STRONG),
            Move::Hit { attacker: 0, damage } => (format!("▸ -{damage}"), theme::STRONG.reversed()),
            Move::Hit { damage, .. } => (format!("-{damage} ◂"), theme::STRONG.reversed()),
            Move::Won { winner: 0 } => (format!("◂ +{WINNERS_BONUS}"), theme::GOLD),
            Move::Won { .. } => (format!("+{WINNERS_BONUS} ▸"), theme::GOLD),
            _ => (" KO ".into(), theme::STRONG.reversed()),
        })
    }
}
