//! The kinds of input that the Lab can make up.

use clap::ValueEnum;

use crate::dice::Dice;
use crate::structures::shuffled;

/// A short list is drawn from these, so that each number has two digits.
const SMALLEST: i64 = 10;
const TWO_DIGITS: usize = 90;
const TIED_VALUES: [i64; 4] = [20, 40, 60, 80];
/// In a nearly sorted list, one item in this many is swapped with a close one.
const ITEMS_PER_SWAP: usize = 10;
const FURTHEST_SWAP: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Pattern {
    Random,
    Sorted,
    Reversed,
    #[value(alias = "nearly sorted", alias = "nearly")]
    NearlySorted,
    #[value(alias = "many ties", alias = "ties")]
    ManyTies,
}

impl Pattern {
    pub const ALL: [Self; 5] =
        [Self::Random, Self::Sorted, Self::Reversed, Self::NearlySorted, Self::ManyTies];

    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Sorted => "sorted",
            Self::Reversed => "reversed",
            Self::NearlySorted => "nearly sorted",
            Self::ManyTies => "many ties",
        }
    }

    /// Only [`Pattern::ManyTies`] gives a number twice.
    pub fn numbers(self, count: usize, dice: &mut Dice) -> Vec<i64> {
        let mut numbers = shuffled((SMALLEST..).take(count.max(TWO_DIGITS)), dice);
        numbers.truncate(count);
        match self {
            Self::Random => {}
            Self::Sorted => numbers.sort_unstable(),
            Self::Reversed => numbers.sort_unstable_by(|a, b| b.cmp(a)),
            Self::NearlySorted => {
                numbers.sort_unstable();
                swap_a_few(&mut numbers, dice);
            }
            Self::ManyTies => numbers.fill_with(|| *dice.choose(&TIED_VALUES)),
        }
        numbers
    }
}

fn swap_a_few(numbers: &mut [i64], dice: &mut Dice) {
    for part in numbers.chunks_mut(ITEMS_PER_SWAP).filter(|part| part.len() > 1) {
        let last = part.len() - 1;
        let slot = dice.index(last - 1);
        part.swap(slot, last.min(slot + 1 + dice.index(FURTHEST_SWAP - 1)));
    }
}
