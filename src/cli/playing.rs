//! `dungeon --puzzle` and `tournament --odds`.

use std::io::Write;
use std::str::FromStr;

use anyhow::{Context, Result};
use jiff::Zoned;
use jiff::civil::Date;

use super::arguments::Cli;
use super::launch::{has_screen, seed, start};
use crate::app::App;
use crate::console::tell;
use crate::dungeon::puzzle::{LEVELS, Which, plain};
use crate::terminal;

#[derive(Clone, Copy)]
pub enum PuzzleName {
    Exact(Which),
    Today,
    Random,
}

impl FromStr for PuzzleName {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let level = text.parse().ok().filter(|number| (1..=LEVELS).contains(number));
        let date = || Date::strptime("%Y-%m-%d", text).ok();
        Ok(match text.to_lowercase().as_str() {
            "daily" => Self::Today,
            "random" => Self::Random,
            _ => Self::Exact(level.map(Which::Level).or_else(|| date().map(Which::Daily)).with_context(|| {
                format!("give a level from 1 to {LEVELS}, daily, random, or a date such as 2026-12-25")
            })?),
        })
    }
}

/// By the user's own clock and time zone.
pub fn today() -> Date {
    Zoned::now().date()
}

pub fn puzzle(cli: &Cli, name: PuzzleName, as_json: bool, out: &mut impl Write) -> Result<()> {
    let seed = seed(cli)?;
    let which = match name {
        PuzzleName::Exact(which) => which,
        PuzzleName::Today => Which::Daily(today()),
        PuzzleName::Random => Which::Random(seed),
    };
    if as_json {
        if matches!(name, PuzzleName::Random) {
            tell_drawn_seed(cli, seed);
        }
        plain::print_json(which, out)
    } else if has_screen(cli) {
        terminal::run(App::on_a_puzzle(start(cli, seed), which)?, cli.theme)
    } else {
        plain::print(which, out)
    }
}

/// JSON has no place for it, and without it the run could not be repeated.
pub fn tell_drawn_seed(cli: &Cli, seed: u64) {
    if cli.seed.is_none() {
        tell("note", format!("this is --seed {seed}"));
    }
}
