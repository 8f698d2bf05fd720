//! The hash, one line of arithmetic at a time, in its 32 bits.

use crate::escape::game::Player;
use crate::structures::hash::{HashStep, MODULUS, Mix};
use crate::text::{count, cut, cut_start};
use crate::ui::inside::Lesson;
use crate::ui::{Surface, theme};

const CODE: &[&str] = &[
    "h = 0",
    "for c in name + ranking:",
    "  h += c",
    "  h += h << 10",
    "  h ^= h >> 6",
    "h += h << 3",
    "h ^= h >> 11",
    "h += h << 15",
    "score = abs(h) % 101",
];
const FIRST_LOOP_LINE: usize = 2;
const MIXES_PER_UNIT: usize = 3;
const LABEL_WIDTH: i32 = 10;

pub fn draw(surface: &mut Surface, player: &Player, steps: &[HashStep], step: usize) {
    let text = player.hashed_text();
    let (unit, units) = (step / MIXES_PER_UNIT, text.encode_utf16().count());
    let (done, current, to_come) = around_unit(&text, unit);
    let lesson = Lesson {
        title: format!("hash(\"{}\")", cut(&text, 24)),
        code: CODE,
        line: FIRST_LOOP_LINE + step - unit.min(units - 1) * MIXES_PER_UNIT,
        sentence: sentence(steps[step], current, player),
        counts: vec![format!("{} of {}", (unit + 1).min(units), count(units, "character"))],
        cost: "O(n)",
        step,
        steps: steps.len(),
    };

    let mut picture = lesson.draw(surface);
    // With room to spare the bits spread out, and each row's label goes above it.
    let roomy = picture.width >= 68 && picture.height >= 14;
    let (indent, pitch, [first, second, rule, total, outcome]) = if roomy {
        (0, 2, [3, 6, 8, 10, 12])
    } else {
        ((picture.width - 35).clamp(0, LABEL_WIDTH), 1, [2, 3, 4, 5, 7])
    };
    let bits_width = 31 * pitch + 4;
    let (x, y) = ((picture.width - indent - bits_width) / 2, (picture.height - outcome - 1) / 2);
    let mut picture = picture.part(x.max(0), y.max(0), indent + bits_width, outcome + 1);

    let x = picture.put_all(
        indent,
        0,
        &[(&cut_start(done, 16), theme::FAINT), (current, theme::MARKED)],
    );
    picture.put_cut(x, 0, picture.width - x, to_come, theme::STRONG);
    let sum = Sum::of(steps[step]);
    for (y, (label, value)) in [first, second, total].into_iter().zip(&sum.rows) {
        picture.put_cut(
            0,
            y - i32::from(roomy),
            if roomy { LABEL_WIDTH } else { indent - 1 },
            label,
            theme::ACCENT,
        );
        draw_bits(
            &mut picture.part(indent, y, bits_width, 1),
            pitch,
            *value,
            if y == total { sum.changed } else { 0 },
        );
    }
    picture.repeat(indent, rule, bits_width, "─", theme::FAINT);
    picture.put(indent, outcome, &sum.outcome, theme::STRONG);
}

/// A step set out as on paper: two rows, and what they come to.
struct Sum {
    rows: [(String, i32); 3],
    changed: i32,
    outcome: String,
}

impl Sum {
    fn of(step: HashStep) -> Self {
        match step {
            HashStep::Mixed { mix, before, after } => {
                let operation = match mix {
                    Mix::Add(unit) => format!("+ {unit}"),
                    Mix::AddShifted(by) => format!("+ h << {by}"),
                    Mix::XorShifted(by) => format!("^ h >> {by}"),
                };
                let rows = [
                    ("h".into(), before),
                    (operation, mix.operand(before)),
                    ("new h".into(), after),
                ];
                Self { rows, changed: before ^ after, outcome: format!("h = {after}") }
            }
            HashStep::Reduced { hash, score } => {
                let remainder = (format!("% {MODULUS}"), score.cast_signed());
                let rows = [("h".into(), hash), ("abs(h)".into(), hash.wrapping_abs()), remainder];
                Self { rows, changed: score.cast_signed(), outcome: format!("score = {score}") }
            }
        }
    }
}

/// The text before, at and after the character that holds this UTF-16 code unit.
fn around_unit(text: &str, unit: usize) -> (&str, &str, &str) {
    let mut holders = text
        .char_indices()
        .flat_map(|(at, c)| std::iter::repeat_n(at..at + c.len_utf8(), c.len_utf16()));
    let held = holders.nth(unit).unwrap_or(text.len()..text.len());
    (&text[..held.start], &text[held.clone()], &text[held.end..])
}

fn draw_bits(surface: &mut Surface, pitch: i32, value: i32, changed: i32) {
    for place in 0..32 {
        let is_set = |bits: i32| bits << place < 0;
        let style = match (is_set(changed), is_set(value)) {
            (true, _) => theme::MARKED,
            (false, true) => theme::STRONG,
            (false, false) => theme::FAINT,
        };
        surface.put(place * pitch + place / 8, 0, if is_set(value) { "1" } else { "0" }, style);
    }
}

fn sentence(step: HashStep, character: &str, player: &Player) -> String {
    match step {
        HashStep::Mixed { mix, after, .. } => match mix {
            Mix::Add(unit) if character.encode_utf16().count() > 1 => format!(
                "\"{character}\" is two UTF-16 code units, as in Java. Adding this one, {unit}, \
                 makes h {after}."
            ),
            Mix::Add(unit) => format!(
                "\"{character}\" has the code {unit}. Adding it makes h {after}; the marked bits \
                 changed."
            ),
            Mix::AddShifted(by) => format!(
                "Adding h shifted {by} bits left stirs low bits into high ones, and what overflows \
                 is lost. h is now {after}."
            ),
            Mix::XorShifted(by) => format!(
                "XOR with h shifted {by} bits right, its sign kept, stirs high bits into low ones. \
                 h is now {after}."
            ),
        },
        HashStep::Reduced { hash, score } => {
            let (size, name) = (hash.unsigned_abs(), cut(&player.name, 20));
            format!("{size} % {MODULUS} leaves {score}, and that is {name}'s score.")
        }
    }
}
