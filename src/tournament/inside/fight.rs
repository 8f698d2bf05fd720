//! A fight: the roll, the damage and the test for fainting.

use super::name;
use crate::text::count;
use crate::tournament::fight::{FULL_HEALTH, FightStep, Fighter, Move, Side, WINNERS_BONUS};
use crate::tournament::game::{AnimalId, Fight, STRENGTHS, Tournament};
use crate::tournament::view::colour;
use crate::ui::inside::Lesson;
use crate::ui::{Surface, cells, ease, lerp, theme, width_of};

const CODE: &[&str] = &[
    "until one has fainted:",
    "  a coin picks who is first",
    "  for a, b in both orders:",
    "    hit = roll(0, a.strength)",
    "    b.health -= hit",
    "    a.points += hit",
    "    if b.health < 0: faint",
    "winner heals; points += 25",
];

pub fn draw(
    surface: &mut Surface,
    game: &Tournament,
    fight: &Fight,
    steps: &[FightStep],
    step: usize,
    progress: f32,
) {
    let (now, moves) = (steps[step], steps[..=step].iter().map(|step| step.what));
    let rolls = moves.clone().filter(|what| matches!(what, Move::Rolled { .. })).count();
    let tests = moves
        .clone()
        .filter(|what| matches!(what, Move::Stood { .. } | Move::Fainted { .. }))
        .count();
    let (line, sentence) = explain(now, fight.animals.map(|id| name(game, id)));
    let counts = vec![count(rolls, "roll"), count(tests, "comparison")];
    let lesson = Lesson {
        title: game.fight_name(fight),
        code: CODE,
        line,
        sentence,
        counts,
        cost: "O(1) an attack",
        step,
        steps: steps.len(),
    };

    let mut picture = lesson.draw(surface);
    let record_height = if picture.height >= 14 { 9 } else { 5 };
    let (top, half) = (((picture.height - record_height - 3) / 2).max(0), picture.width / 2);
    for side in [0, 1] {
        let mut record = picture.part(cells(side) * half, top, half - 1, record_height);
        draw_record(
            &mut record,
            game,
            fight.animals[side],
            side,
            steps[step.saturating_sub(1)].fighters[side],
            now,
        );
    }
    let mut below = picture.part(0, top + record_height + 1, 2 * half - 1, 2);
    match moves.rev().find(|what| matches!(what, Move::Tossed { .. } | Move::Rolled { .. })) {
        Some(Move::Rolled { attacker, damage }) => {
            let rolled = if matches!(now.what, Move::Rolled { .. }) { ease(progress) } else { 1.0 };
            draw_roll(&mut below, game, fight.animals[attacker], damage, rolled);
        }
        Some(Move::Tossed { first }) => {
            below.part(cells(first) * half, 0, half - 1, 1).centre(0, "▲ the coin", theme::ACCENT);
        }
        _ => {}
    }
}

/// One animal's fields, with those marked that this step reads or changes.
fn draw_record(
    surface: &mut Surface,
    game: &Tournament,
    id: AnimalId,
    side: Side,
    before: Fighter,
    step: FightStep,
) {
    let (now, style) = (step.fighters[side], colour(game, id));
    let tested =
        [Move::Stood { defender: side }, Move::Fainted { defender: side }].contains(&step.what);
    let rolling = matches!(step.what, Move::Rolled { attacker, .. } if attacker == side);
    let fields = [
        ("strength", now.strength as f32, *STRENGTHS.end() as f32, rolling),
        ("health", now.health as f32, FULL_HEALTH as f32, tested || now.health != before.health),
        ("points", now.points as f32, game.most_points() as f32, now.points != before.points),
    ];
    surface.border(style);
    surface.put_cut(1, 0, surface.width - 2, &format!(" {} ", game.name(id)), style.bold());
    let pitch = (surface.height - 2) / 3;
    for (row, (label, value, most, in_play)) in (1..).zip(fields) {
        let y = row * pitch;
        surface.put(2, y, label, theme::TEXT);
        surface.right(
            16,
            y,
            &format!(" {value} "),
            if in_play { theme::MARKED } else { theme::STRONG },
        );
        surface.bar(
            17,
            y,
            if surface.width >= 26 { surface.width - 19 } else { 0 },
            value / most,
            style,
        );
    }
}

/// The range of the attacker's die, with the roll on it.
fn draw_roll(
    surface: &mut Surface,
    game: &Tournament,
    attacker: AnimalId,
    damage: u32,
    rolled: f32,
) {
    let (strength, style) = (game.animals[attacker].strength, colour(game, attacker));
    let end = surface.right(surface.width, 1, &format!(" {strength}"), theme::TEXT) - 1;
    let x = lerp(2, end, damage as f32 / strength as f32 * rolled);
    surface.put(0, 1, "0", theme::TEXT);
    surface.repeat(2, 1, end - 1, "─", theme::FAINT);
    surface.repeat(2, 1, x - 2, "━", style);
    surface.put(x, 1, "●", style.bold());
    let label = format!("{} rolls {}", name(game, attacker), lerp(0, damage.cast_signed(), rolled));
    surface.put(
        (x - width_of(&label) / 2).min(surface.width - width_of(&label)).max(0),
        0,
        &label,
        theme::STRONG,
    );
}

/// The line of pseudocode, and the sentence.
fn explain(step: FightStep, names: [String; 2]) -> (usize, String) {
    let fighters = step.fighters;
    match step.what {
        Move::Met => {
            (0, format!("{} and {} meet, each with {FULL_HEALTH} health.", names[0], names[1]))
        }
        Move::Tossed { first } => {
            (1, format!("The coin picks {} to attack first in this exchange.", names[first]))
        }
        Move::Rolled { attacker, damage } => (
            3,
            format!(
                "{} can do 0 to {} damage, and rolls {damage}.",
                names[attacker], fighters[attacker].strength
            ),
        ),
        Move::Hit { attacker, damage } => {
            let (health, points) = (fighters[1 - attacker].health, fighters[attacker].points);
            let (a, b) = (&names[attacker], &names[1 - attacker]);
            (
                4,
                format!(
                    "{b}'s health falls by {damage} to {health}; {a}'s points rise to {points}."
                ),
            )
        }
        Move::Stood { defender } => (
            6,
            format!(
                "{} is not below 0, so {} fights on.",
                fighters[defender].health, names[defender]
            ),
        ),
        Move::Fainted { defender } => {
            (6, format!("{} is below 0, so {} faints.", fighters[defender].health, names[defender]))
        }
        Move::Won { winner } => {
            let (name, points) = (&names[winner], fighters[winner].points);
            (
                7,
                format!(
                    "{name} heals to {FULL_HEALTH}, and {WINNERS_BONUS} more points make {points}."
                ),
            )
        }
    }
}
