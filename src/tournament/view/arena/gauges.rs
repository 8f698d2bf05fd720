//! The figures of a fight: who each animal is, its health and points, and its chance.

use ratatui::style::Style;

use super::bout::Bout;
use crate::text::{count, cut_middle};
use crate::tournament::chances::percent;
use crate::tournament::fight::{FULL_HEALTH, FightMove, Side};
use crate::tournament::scene::IMPACT;
use crate::ui::{Surface, ease, lerp, phase, theme, width_of};

/// At the two ends of the health bar: `health 100` and `999 points`, each with a space.
const HEALTH_WIDTH: i32 = 11;
const POINTS_WIDTH: i32 = 11;
const SHORTEST_TRACK: i32 = 8;
/// At this or less, the health bar turns red.
const LOW_HEALTH: i32 = 30;
const BETWEEN: &str = " · ";

/// The second animal's side is the mirror image of the first's.
fn put_from_edge(surface: &mut Surface, side: Side, indent: i32, parts: &[(&str, Style)]) {
    let length: i32 = parts.iter().map(|(text, _)| width_of(text)).sum();
    let x = if side == 0 { indent } else { surface.width - indent - length };
    surface.put_all(x, 0, parts);
}

/// The species with the strength, and each of them alone.
fn details(bout: &Bout, side: Side) -> [String; 3] {
    let animal = &bout.game.animals[bout.fight.animals[side]];
    let strength = format!("strength {}", animal.strength);
    [format!("{}, {strength}", animal.entrant.species), animal.entrant.species.clone(), strength]
}

/// The columns that [`draw_name`] needs to leave nothing out.
pub fn width_in_full(bout: &Bout, side: Side) -> i32 {
    let name = bout.game.name(bout.fight.animals[side]);
    width_of(name) + width_of(BETWEEN) + width_of(&details(bout, side)[0])
}

/// The name with as many details as fit: beside it, and below it if the surface has two rows.
pub fn draw_name(surface: &mut Surface, bout: &Bout, side: Side, margin: &str) {
    let room = surface.width - 2 * width_of(margin);
    let name = cut_middle(bout.game.name(bout.fight.animals[side]), room.max(0) as usize);
    let [in_full, species, strength] = details(bout, side);
    let choices = if surface.height > 1 {
        put_from_edge(&mut surface.part(0, 1, room, 1), side, 0, &[(&strength, theme::TEXT)]);
        vec![species]
    } else {
        vec![in_full, strength]
    };
    let mut beside = choices.into_iter().map(|details| format!("{BETWEEN}{details}"));
    let beside = beside.find(|text| width_of(&name) + width_of(text) <= room).unwrap_or_default();
    let name = (&*name, bout.style(side).bold());
    let margin = (margin, theme::TEXT);
    put_from_edge(surface, side, 0, &[margin, name, (&beside, theme::TEXT), margin]);
}

pub fn draw_health(surface: &mut Surface, bout: &Bout, side: Side) {
    let (health, points) = bout.shown(side);
    let width = surface.width;
    let has_points = width >= SHORTEST_TRACK + HEALTH_WIDTH + POINTS_WIDTH;
    let track = width - HEALTH_WIDTH - if has_points { POINTS_WIDTH } else { 0 };

    let filled = |health: i32| (health * track + FULL_HEALTH - 1) / FULL_HEALTH;
    let has_landed = bout.progress >= IMPACT;
    let kept = if has_landed { bout.step.fighters[side].health.clamp(0, health) } else { health };
    let kept_style = if health > LOW_HEALTH { theme::GOOD } else { theme::BAD };
    for (length, symbol, style) in [
        (track, "░", theme::FAINT),
        (filled(health), "▒", theme::BAD),
        (filled(kept), "█", kept_style),
    ] {
        let x = if side == 0 { HEALTH_WIDTH } else { width - HEALTH_WIDTH - length };
        surface.repeat(x, 0, length, symbol, style);
    }
    put_from_edge(
        surface,
        side,
        0,
        &[("health ", theme::TEXT), (&health.to_string(), theme::STRONG)],
    );
    if has_points {
        let points = count(points as usize, "point");
        put_from_edge(surface, side, HEALTH_WIDTH + track + 1, &[(&points, theme::TEXT)]);
    }
}

/// A tug of war along the pane's lower border. The knot is where the two chances meet.
pub fn draw_chances(surface: &mut Surface, bout: &Bout) {
    let [before, after] = bout.chances;
    let t = ease(phase(bout.progress, IMPACT, 1.0));
    // An animal that is out has no chance from the moment that the blow lands.
    let is_striking = matches!(bout.step.what, FightMove::Hit { .. }) && bout.progress < IMPACT;
    let is_over = bout.step.is_decided() && !is_striking;
    let chance = if is_over { after } else { before + (after - before) * f64::from(t) };
    let [first, second] = [chance, 1.0 - chance].map(|chance| match chance {
        0.0 if is_over => " out of the fight ".into(),
        _ if is_over => " has won ".into(),
        _ => format!(" {:>4} to win ", percent(chance, false)),
    });
    let from = surface.put(0, 0, &first, theme::STRONG);
    let to = surface.right(surface.width, 0, &second, theme::STRONG);
    let knot = lerp(from, to - 1, chance as f32);
    surface.repeat(from, 0, knot - from, "━", bout.style(0));
    surface.repeat(knot, 0, to - knot, "━", bout.style(1));
    surface.put(knot, 0, "◆", theme::STRONG);
}
