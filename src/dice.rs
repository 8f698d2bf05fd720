//! Seeded chance that is the same on every platform and in every release.

use std::ops::RangeInclusive;

use anyhow::{Result, anyhow};
use rand::rngs::{SysRng, Xoshiro256PlusPlus};
use rand::{RngExt, SeedableRng, TryRng};

/// A drawn seed has at most six digits, so that it is easy to read out and to type.
const LARGEST_DRAWN_SEED: u32 = 999_999;

/// A random stream. It names its generator, because `StdRng` may change in any release of rand.
#[derive(Clone, Debug)]
pub struct Dice {
    generator: Xoshiro256PlusPlus,
    /// Rolls that are settled already. The last comes first.
    loaded: Vec<u32>,
}

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self { generator: Xoshiro256PlusPlus::seed_from_u64(seed), loaded: Vec::new() }
    }

    /// A stream of its own for each purpose, so that rolls in one game never change another.
    pub fn stream(seed: u64, purpose: &[u8; 8]) -> Self {
        Self::new(seed ^ u64::from_be_bytes(*purpose))
    }

    /// Dice that first give these rolls, each brought within the range that is asked for.
    pub fn loaded(mut rolls: Vec<u32>) -> Self {
        rolls.reverse();
        Self { loaded: rolls, ..Self::new(0) }
    }

    pub fn roll(&mut self, range: RangeInclusive<u32>) -> u32 {
        match self.loaded.pop() {
            Some(roll) => roll.clamp(*range.start(), *range.end()),
            None => self.generator.random_range(range),
        }
    }

    /// From 0 to `last`, both included. It rolls a `u32`, as `usize` differs between platforms.
    pub fn index(&mut self, last: usize) -> usize {
        self.roll(0..=u32::try_from(last).unwrap_or(u32::MAX)) as usize
    }

    pub fn seed(&mut self) -> u64 {
        self.roll(0..=LARGEST_DRAWN_SEED).into()
    }

    pub fn choose<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.index(items.len() - 1)]
    }
}

/// A seed from the operating system.
pub fn fresh_seed() -> Result<u64> {
    let entropy = SysRng.try_next_u64();
    let entropy =
        entropy.map_err(|why| anyhow!("cannot draw a seed: {why} (give one with --seed)"))?;
    Ok(Dice::new(entropy).seed())
}
