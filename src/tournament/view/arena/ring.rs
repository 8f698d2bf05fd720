//! The picture of a fight: two animals, and the blows that they land.

use std::f32::consts::PI;

use ratatui::style::Style;

use super::bout::Bout;
use crate::tournament::fight::{FightMove, Side, WINNERS_BONUS};
use crate::tournament::scene::IMPACT;
use crate::tournament::view::species::{Pose, picture, size_within};
use crate::tournament::view::stadium;
use crate::ui::art::{ARENA, Canvas};
use crate::ui::{Surface, ease, lerp, phase, theme};

// The later moments of an attack, from 0 to 1.
const SPARK_ENDS: f32 = 0.6;
const RECOIL_ENDS: f32 = 0.75;
const ATTACKER_IS_BACK: f32 = 0.8;
/// The moment of fainting at which an animal is on the ground.
const FALLS: f32 = 0.5;
/// Between the middle of the ring and each animal, at least.
const HALF_GAP: i32 = 2;

/// An animal's pose, and how many pixels it is towards its opponent, and off the ground.
struct Stance {
    pose: Pose,
    forward: i32,
    lift: i32,
}

pub fn draw(surface: &mut Surface, bout: &Bout) {
    let mut canvas = Canvas::over(surface);
    let middle = canvas.width / 2;
    let Some(size) = size_within(middle - HALF_GAP, canvas.height - 1) else { return };
    let t = bout.progress;
    let is_over = matches!(bout.step.what, FightMove::Fainted { .. } | FightMove::Won { .. });
    let ground = stadium::draw(&mut canvas, size, is_over.then_some(t));
    let gap = ((middle - size.width() * 5 / 4) / 2).clamp(HALF_GAP, size.width() / 4 + 1);

    let mut sides = [0, 1].map(|side| (side, stance(bout, side, gap, middle)));
    // The one who strikes passes in front.
    sides.sort_by_key(|(_, stance)| stance.pose == Pose::Strike);
    for (side, Stance { pose, forward, lift }) in sides {
        let animal = picture(bout.game, bout.fight.animals[side], pose, size);
        let y = ground - animal.height() - lift * size.scale();
        if side == 0 {
            canvas.draw(animal, middle - gap + forward - animal.width(), y);
        } else {
            canvas.draw(animal.mirrored(), middle + gap - forward, y);
        }
    }
    if let FightMove::Hit { attacker, damage: 1.. } = bout.step.what
        && (IMPACT..SPARK_ENDS).contains(&t)
    {
        let x = if attacker == 0 { middle + gap } else { middle - gap };
        canvas.stand(ARENA.sprite("spark").enlarged(size.scale()), x, ground - size.height() / 4);
    }
    canvas.show(surface);

    if let Some((caption, style)) = caption(bout) {
        surface.centre((ground - size.height() * 2 / 3) / 2, &caption, style);
    }
}

/// `gap` and `edge` are how far an animal's place and the edge of the ring are from the middle.
fn stance(bout: &Bout, side: Side, gap: i32, edge: i32) -> Stance {
    let t = bout.progress;
    let still = |pose| Stance { pose, forward: 0, lift: 0 };
    let hops = |count: f32| lerp(0, 2, (t * count * PI).sin().abs());
    match bout.step.what {
        FightMove::Met => {
            Stance { pose: Pose::Stand, forward: lerp(-edge, 0, ease(t)), lift: hops(3.0) / 2 }
        }
        FightMove::Hit { .. } if bout.is_past_event => still(Pose::Stand),
        FightMove::Hit { attacker, .. } if attacker == side => {
            let there = ease(phase(t, 0.0, IMPACT));
            let back = ease(phase(t, IMPACT, ATTACKER_IS_BACK));
            Stance { forward: lerp(0, 2 * gap, there - back), ..still(Pose::Strike) }
        }
        FightMove::Hit { damage: 1.., .. } if t >= IMPACT => {
            let recoil = (phase(t, IMPACT, RECOIL_ENDS) * PI).sin();
            Stance { forward: -lerp(0, gap / 2, recoil), ..still(Pose::Hit) }
        }
        FightMove::Fainted { defender } if defender == side && t < FALLS => {
            Stance { lift: hops(1.0 / FALLS), ..still(Pose::Hit) }
        }
        FightMove::Won { winner } if winner == side => {
            Stance { lift: hops(2.0), ..still(Pose::Win) }
        }
        _ if bout.is_down(side) => still(Pose::Faint),
        _ => still(Pose::Stand),
    }
}

/// What shows between the two.
fn caption(bout: &Bout) -> Option<(String, Style)> {
    Some(match bout.step.what {
        FightMove::Met => (" vs ".into(), theme::STRONG),
        _ if bout.is_past_event => return None,
        FightMove::Hit { .. } if bout.progress < IMPACT => return None,
        FightMove::Hit { damage: 0, .. } => (" miss ".into(), theme::STRONG),
        FightMove::Hit { attacker: 0, damage } => {
            (format!(" ▸ -{damage} "), theme::STRONG.reversed())
        }
        FightMove::Hit { damage, .. } => (format!(" -{damage} ◂ "), theme::STRONG.reversed()),
        FightMove::Won { winner: 0 } => (format!(" ◂ +{WINNERS_BONUS} bonus "), theme::GOLD),
        FightMove::Won { .. } => (format!(" +{WINNERS_BONUS} bonus ▸ "), theme::GOLD),
        _ => (" KO ".into(), theme::STRONG.reversed()),
    })
}
