//! Jenkins's one-at-a-time hash as Java computes it, reduced to a score.

use super::Observer;

/// Scores run from 0 to one less than this.
pub const MODULUS: u32 = 101;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mix {
    /// Adds the next UTF-16 code unit.
    Add(u16),
    /// `h += h << n`
    AddShifted(u32),
    /// `h ^= h >> n`
    XorShifted(u32),
}

impl Mix {
    pub fn operand(self, hash: i32) -> i32 {
        match self {
            Self::Add(unit) => unit.into(),
            Self::AddShifted(bits) => hash << bits,
            // On an `i32` this keeps the sign, as Java's `>>` does.
            Self::XorShifted(bits) => hash >> bits,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HashStep {
    Mixed { mix: Mix, before: i32, after: i32 },
    Reduced { hash: i32, score: u32 },
}

pub fn score(text: &str, observer: &mut impl Observer<HashStep>) -> u32 {
    let mut hash = 0_i32;
    let mut apply = |mix: Mix| {
        let before = hash;
        hash = match mix {
            Mix::XorShifted(_) => hash ^ mix.operand(hash),
            _ => hash.wrapping_add(mix.operand(hash)),
        };
        observer.report(HashStep::Mixed { mix, before, after: hash });
    };
    for unit in text.encode_utf16() {
        apply(Mix::Add(unit));
        apply(Mix::AddShifted(10));
        apply(Mix::XorShifted(6));
    }
    apply(Mix::AddShifted(3));
    apply(Mix::XorShifted(11));
    apply(Mix::AddShifted(15));

    // Java's Math.abs leaves -2³¹ negative. Here it scores 34, so every score is in range.
    let score = hash.unsigned_abs() % MODULUS;
    observer.report(HashStep::Reduced { hash, score });
    score
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Dice;

    #[test]
    fn gives_the_scores_that_java_gives() {
        for (text, expected) in [("Bella54", 63), ("Zoë7", 36), ("李雷12", 19), ("Ann😀3", 75)]
        {
            assert_eq!(score(text, &mut ()), expected, "{text}");
        }
    }

    #[test]
    fn replaying_the_steps_in_wide_arithmetic_reaches_the_score() {
        for seed in 0..200 {
            let mut dice = Dice::new(seed);
            let text: String = (0..dice.index(12))
                .map(|_| *dice.choose(&['a', 'Z', '7', 'ë', '李', '😀']))
                .collect();
            let mut steps = Vec::new();
            let mut hash = 0_i64;
            let real = score(&text, &mut steps);
            assert_eq!(steps.len(), 3 * text.encode_utf16().count() + 4);
            for step in steps {
                let HashStep::Mixed { mix, before, after } = step else { break };
                assert_eq!(hash, i64::from(before));
                let wide = match mix {
                    Mix::Add(unit) => hash + i64::from(unit),
                    Mix::AddShifted(bits) => hash * (1 + (1 << bits)),
                    Mix::XorShifted(bits) => hash ^ hash.div_euclid(1 << bits),
                };
                hash = (wide + (1 << 31)).rem_euclid(1 << 32) - (1 << 31);
                assert_eq!(hash, i64::from(after));
            }
            assert_eq!(hash.abs() % 101, i64::from(real));
        }
    }
}
