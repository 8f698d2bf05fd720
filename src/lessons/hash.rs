//! The hash, one line of arithmetic at a time, beside a key that differs by one letter.

use std::ops::Range;

use super::picture::{Bits, Diffs, Picture, Twin};
use super::{CodeLine, Step, Unit, Walkthrough};
use crate::structures::hash::{self, HashStep, MODULUS, Mix};
use crate::text::{count, cut};

pub const CHARACTERS: Unit = Unit { one: "character", many: "characters" };

const FOR_EACH_CHARACTER: [CodeLine; 3] = [
    CodeLine::named("add", "  h += c;"),
    CodeLine::named("stir left", "  h += h << 10;"),
    CodeLine::named("stir right", "  h ^= h >> 6;"),
];
const AT_THE_END: [CodeLine; 4] = [
    CodeLine::named("finish left", "h += h << 3;"),
    CodeLine::named("finish right", "h ^= h >> 11;"),
    CodeLine::named("finish left again", "h += h << 15;"),
    CodeLine::named("reduce", "score = Math.abs(h) % 101;"),
];
const CODE: [CodeLine; 10] = [
    CodeLine::other("int h = 0;"),
    CodeLine::other("for (char c : chars) {"),
    FOR_EACH_CHARACTER[0],
    FOR_EACH_CHARACTER[1],
    FOR_EACH_CHARACTER[2],
    CodeLine::other("}"),
    AT_THE_END[0],
    AT_THE_END[1],
    AT_THE_END[2],
    AT_THE_END[3],
];
/// In the title, in cells.
const KEY_WIDTH: usize = 24;

pub struct Hashing {
    key: String,
    /// Whose score it is.
    owner: String,
    steps: Vec<HashStep>,
    /// The key with its first character changed, and as many steps.
    twin: String,
    twin_steps: Vec<HashStep>,
}

impl Hashing {
    pub fn new(key: String, owner: String) -> Self {
        let mut steps = Vec::new();
        hash::score(&key, &mut steps);
        let mut characters = key.chars();
        let twin =
            characters.next().map(neighbour).into_iter().chain(characters).collect::<String>();
        let mut twin_steps = Vec::new();
        hash::score(&twin, &mut twin_steps);
        Self { key, owner, steps, twin, twin_steps }
    }

    fn twin(&self, index: usize) -> Twin {
        let value = value_after(self.twin_steps[index]);
        let outcome = match self.twin_steps[index] {
            HashStep::Mixed { .. } => {
                let differing = (value ^ value_after(self.steps[index])).count_ones();
                format!("one letter off: differs in {}", count(differing as usize, "bit"))
            }
            HashStep::Reduced { score, .. } => format!("one letter off: score = {score}"),
        };
        Twin { key: self.twin.clone(), value, outcome }
    }

    /// It also says what the second key is there for.
    fn first_step(&self) -> Step {
        let step = self.arithmetic(0);
        let twin = cut(&self.twin, KEY_WIDTH / 2);
        Step {
            sentence: format!("{} Compare \"{twin}\", which differs by one letter.", step.sentence),
            ..step
        }
    }

    /// The step that looks back on all the stirring, just before the score.
    fn diffs_step(&self) -> Step {
        let differing =
            |index: usize| value_after(self.steps[index]) ^ value_after(self.twin_steps[index]);
        let round = FOR_EACH_CHARACTER.len();
        let last_mix = self.steps.len() - 2;
        let mut rounds = vec![("+c".to_owned(), differing(0))];
        for unit in 0..self.key.encode_utf16().count() {
            rounds.push((
                self.key[self.character_at(unit)].into(),
                differing((unit + 1) * round - 1),
            ));
        }
        rounds.push(("end".into(), differing(last_mix)));
        let keys = [&self.key, &self.twin].map(|key| cut(key, KEY_WIDTH / 2).into_owned());
        Step {
            sentence: format!(
                "This is what a hash is for: changing one letter has changed {} of the 32 bits, so \
                 similar texts get very different scores.",
                differing(last_mix).count_ones()
            ),
            picture: Picture::Diffs(Diffs { keys, rounds }),
            ..self.arithmetic(last_mix)
        }
    }

    /// The bytes of the character that holds this UTF-16 code unit; past the last, none.
    fn character_at(&self, unit: usize) -> Range<usize> {
        let mut units_so_far = 0;
        for (at, c) in self.key.char_indices() {
            units_so_far += c.len_utf16();
            if unit < units_so_far {
                return at..at + c.len_utf8();
            }
        }
        self.key.len()..self.key.len()
    }

    fn picture(&self, index: usize, character: Range<usize>) -> Bits {
        let (rows, changed, outcome) = match self.steps[index] {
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
                (rows, before ^ after, format!("h = {after}"))
            }
            HashStep::Reduced { hash, score } => {
                let remainder = (format!("% {MODULUS}"), score.cast_signed());
                let rows = [("h".into(), hash), ("abs(h)".into(), hash.wrapping_abs()), remainder];
                (rows, score.cast_signed(), format!("score = {score}"))
            }
        };
        Bits {
            read: self.key[..character.start].into(),
            unread: self.key[character.end..].into(),
            current: self.key[character].into(),
            rows,
            changed,
            outcome,
            twin: self.twin(index),
        }
    }

    fn sentence(&self, step: HashStep, character: &str) -> String {
        match step {
            HashStep::Mixed { mix, after, .. } => match mix {
                Mix::Add(unit) if character.encode_utf16().count() > 1 => format!(
                    "\"{character}\" is two UTF-16 code units, as in Java. Adding this one, \
                     {unit}, makes h {after}."
                ),
                Mix::Add(unit) => format!(
                    "\"{character}\" has the code {unit}. Adding it makes h {after}; the marked \
                     bits changed."
                ),
                Mix::AddShifted(by) => format!(
                    "A copy of h, moved {by} bits left, is added to h. Bits that do not fit are \
                     lost. h is now {after}."
                ),
                Mix::XorShifted(by) => format!(
                    "A copy of h is moved {by} bits right, keeping its sign. Each 1 in it flips \
                     that bit of h (XOR). h is now {after}."
                ),
            },
            HashStep::Reduced { hash, score } => format!(
                "{} % {MODULUS} leaves {score}, and that is {}'s score.",
                hash.unsigned_abs(),
                self.owner
            ),
        }
    }

    fn arithmetic(&self, index: usize) -> Step {
        let units = self.key.encode_utf16().count();
        let unit = index / FOR_EACH_CHARACTER.len();
        let line = match index.checked_sub(units * FOR_EACH_CHARACTER.len()) {
            None => FOR_EACH_CHARACTER[index % FOR_EACH_CHARACTER.len()],
            Some(past_the_loop) => AT_THE_END[past_the_loop],
        };
        let character = self.character_at(unit);
        Step {
            title: format!("hash(\"{}\")", cut(&self.key, KEY_WIDTH)),
            code: &CODE,
            line: line.name,
            sentence: self.sentence(self.steps[index], &self.key[character.clone()]),
            counts: vec![CHARACTERS.count((unit + 1).min(units)).out_of(units)],
            cost: "O(n)",
            picture: Picture::Bits(self.picture(index, character)),
        }
    }
}

impl Walkthrough for Hashing {
    fn step_count(&self) -> usize {
        self.steps.len() + 1
    }

    fn step(&self, index: usize) -> Step {
        let reduction = self.steps.len() - 1;
        match index {
            0 => self.first_step(),
            _ if index == reduction => self.diffs_step(),
            _ => self.arithmetic(index.min(reduction)),
        }
    }
}

fn value_after(step: HashStep) -> i32 {
    match step {
        HashStep::Mixed { after, .. } => after,
        HashStep::Reduced { score, .. } => score.cast_signed(),
    }
}

/// A character whose code differs in as few bits as can be: `G` gives `F`, and `A` gives `C`.
fn neighbour(c: char) -> char {
    let flipped = |bit: u32| char::from_u32(c as u32 ^ bit).unwrap_or(c);
    if flipped(1).is_alphanumeric() || !c.is_ascii() { flipped(1) } else { flipped(2) }
}
