//! The Arena pane: two animals, their health, and the blows that they land.

use std::f32::consts::PI;

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::species::picture;
use super::{Scene, colour};
use crate::text::cut;
use crate::tournament::fight::{FULL_HEALTH, FightMove, FightStep, Side, WINNERS_BONUS};
use crate::tournament::game::{Event, Fight, Tournament};
use crate::tournament::odds::percent;
use crate::ui::{Surface, ease, lerp, phase, signed, theme, width_of};

// The moments of an attack, from 0 to 1.
const IMPACT: f32 = 0.35;
const FLASH_ENDS: f32 = 0.6;
const RECOIL_ENDS: f32 = 0.75;
const ATTACKER_IS_BACK: f32 = 0.8;

/// Two pictures at their smallest, and the gap between them.
const SMALLEST_RING: i32 = 40;
const LOWEST_RING: i32 = 5;
/// Between the middle of the ring and each animal, at least.
const HALF_GAP: i32 = 3;
/// A card is a name, a species with a strength, a health bar and points.
const CARD_HEIGHT: i32 = 4;
const NARROWEST_CARD: i32 = 16;
const WIDEST_CARD: i32 = 30;
/// From this height on, the cards stand above the ring.
const CARDS_ABOVE_FROM: i32 = CARD_HEIGHT + LOWEST_RING;
/// Beside the health bar: a space, and `-100`.
const HEALTH_WIDTH: i32 = 5;
/// At this or less, the health bar turns red.
const LOW_HEALTH: i32 = 30;

struct Bout<'a> {
    game: &'a Tournament,
    fight: &'a Fight,
    step: FightStep,
    /// The event before, which health and points move away from.
    earlier: FightStep,
    /// The first animal's, before the step and after it.
    chances: [f64; 2],
    progress: f32,
    /// Inside has moved on from the step, so there is nothing to shout about.
    is_quiet: bool,
}

pub fn draw(surface: &mut Surface, area: Rect, scene: &Scene) {
    let bout = Bout::of(scene);
    let note = match scene.event {
        Event::Fight { step, .. } if step.what == FightMove::Met => "tale of the tape",
        Event::Fight { .. } => "",
        _ => "up first",
    };
    let mut pane = surface.pane(area, "Arena", note);
    let width = pane.width;
    let height = pane.height;
    let card_width = if height >= CARDS_ABOVE_FROM {
        bout.draw_ring(&mut pane.part(0, CARD_HEIGHT, width, height - CARD_HEIGHT));
        width / 2 - HALF_GAP
    } else if width >= SMALLEST_RING + 2 * NARROWEST_CARD {
        let card_width = ((width - SMALLEST_RING) / 2).min(WIDEST_CARD);
        bout.draw_ring(&mut pane.part(card_width, 0, width - 2 * card_width, height));
        card_width
    } else {
        width / 2 - 1
    };
    bout.draw_card(&mut pane.part(0, 0, card_width, height), 0);
    bout.draw_card(&mut pane.part(width - card_width, 0, card_width, height), 1);
    let mut whole = surface.within(area);
    bout.draw_chances(&mut whole.part(1, whole.height - 1, whole.width - 2, 1));
}

impl<'a> Bout<'a> {
    /// The first pair is in the ring from the start, so it does not walk in.
    fn of(scene: &Scene<'a>) -> Self {
        let game = scene.game;
        let first = &game.fights[0];
        let met = FightStep { what: FightMove::Met, fighters: first.fighters };
        let is_quiet = scene.is_past_event();
        match scene.event {
            Event::Fight { fight, step } if scene.index > first.events.start => {
                let earlier = match game.events[scene.index - 1] {
                    Event::Fight { fight: other, step } if other == fight => step,
                    _ => step,
                };
                let progress = scene.progress;
                let chances =
                    [scene.index - 1, scene.index].map(|event| game.chances(fight, event)[0]);
                Self {
                    game,
                    fight: &game.fights[fight],
                    step,
                    earlier,
                    chances,
                    progress,
                    is_quiet,
                }
            }
            _ => {
                let chances = [game.chances(0, 0)[0]; 2];
                Self {
                    game,
                    fight: first,
                    step: met,
                    earlier: met,
                    chances,
                    progress: 1.0,
                    is_quiet,
                }
            }
        }
    }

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
        self.step.what == FightMove::Won { winner: 1 - side }
            || self.step.what == FightMove::Fainted { defender: side }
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
        if (CARD_HEIGHT + 1..CARDS_ABOVE_FROM).contains(&surface.height) {
            lines.extend([(species.clone(), style), (strength, theme::TEXT)]);
        } else if surface.height >= CARD_HEIGHT {
            lines.push((format!("{species}, {strength}"), theme::TEXT));
        }
        let bar_row = signed(lines.len());
        lines.extend([(String::new(), theme::TEXT), (format!("{points} points"), theme::TEXT)]);
        // The second animal's card is the mirror image of the first's.
        let x_of = |x: i32, length: i32| if side == 0 { x } else { width - x - length };
        for (y, (line, style)) in (0..).zip(lines) {
            let line = cut(&line, width as usize);
            surface.put(x_of(0, width_of(&line)), y, &line, style);
        }

        let track = width - HEALTH_WIDTH;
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
        let kept_style = if health > LOW_HEALTH { theme::GOOD } else { theme::BAD };
        surface.repeat(x_of(0, kept), bar_row, kept, "█", kept_style);
        let number = health.to_string();
        surface.put(x_of(track + 1, width_of(&number)), bar_row, &number, theme::STRONG);
    }

    /// A tug of war along the pane's lower border. The knot is where the two chances meet.
    fn draw_chances(&self, surface: &mut Surface) {
        let [before, after] = self.chances;
        let t = ease(phase(self.progress, IMPACT, 1.0));
        let chance = before + (after - before) * f64::from(t);
        let is_settled = t == 1.0 && self.step.is_decided();
        let [first, second] = [chance, 1.0 - chance].map(|chance| percent(chance, is_settled));
        let from = surface.put(0, 0, &format!(" {first:>4} to win "), theme::STRONG);
        let to = surface.right(surface.width, 0, &format!(" {second:>4} to win "), theme::STRONG);
        let knot = lerp(from, to - 1, chance as f32);
        surface.repeat(from, 0, knot - from, "━", self.style(0));
        surface.repeat(knot, 0, to - knot, "━", self.style(1));
        surface.put(knot, 0, "◆", theme::STRONG);
    }

    fn draw_ring(&self, surface: &mut Surface) {
        let middle = surface.width / 2;
        let t = self.progress;
        let pictures = self
            .fight
            .animals
            .map(|id| picture(self.game, id).scaled_to(middle - HALF_GAP, surface.height));
        let width = pictures[0].width();
        let top = surface.height - pictures[0].height();
        let gap = ((middle - width) / 2).clamp(HALF_GAP, width / 4 + 1);
        for side in [0, 1] {
            let mut style = self.style(side);
            // Cells towards the opponent, and rows up.
            let (forward, lift) = match self.step.what {
                FightMove::Met => (lerp(-middle, 0, ease(t)), 0),
                FightMove::Hit { attacker, .. } if attacker == side => {
                    let there = ease(phase(t, 0.0, IMPACT));
                    let back = ease(phase(t, IMPACT, ATTACKER_IS_BACK));
                    (lerp(0, 2 * gap, there - back), 0)
                }
                FightMove::Hit { damage: 1.., .. } if (IMPACT..RECOIL_ENDS).contains(&t) => {
                    if t < FLASH_ENDS {
                        style = theme::STRONG;
                    }
                    (-lerp(0, gap / 2, (phase(t, IMPACT, RECOIL_ENDS) * PI).sin()), 0)
                }
                FightMove::Fainted { defender } if defender == side => {
                    (0, lerp(0, 1, (t * PI).sin()))
                }
                FightMove::Won { winner } if winner == side => {
                    (0, lerp(0, 1, (t * 2.0 * PI).sin().abs()))
                }
                _ => (0, 0),
            };
            let fallen =
                self.is_down(side) && (t > 0.5 || matches!(self.step.what, FightMove::Won { .. }));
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
            FightMove::Met => ("vs".into(), theme::STRONG),
            _ if self.is_quiet => return None,
            FightMove::Hit { .. } if self.progress < IMPACT => return None,
            FightMove::Hit { damage: 0, .. } => ("miss".into(), theme::STRONG),
            FightMove::Hit { attacker: 0, damage } => {
                (format!("▸ -{damage}"), theme::STRONG.reversed())
            }
            FightMove::Hit { damage, .. } => (format!("-{damage} ◂"), theme::STRONG.reversed()),
            FightMove::Won { winner: 0 } => (format!("◂ +{WINNERS_BONUS}"), theme::GOLD),
            FightMove::Won { .. } => (format!("+{WINNERS_BONUS} ▸"), theme::GOLD),
            _ => (" KO ".into(), theme::STRONG.reversed()),
        })
    }
}
