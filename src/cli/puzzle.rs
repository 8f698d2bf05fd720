//! `dungeon --puzzle`: which puzzle, and whether it is played or printed.

use std::io::Write;
use std::str::FromStr;

use anyhow::{Context, Result};
use jiff::civil::Date;

use super::options::{Options, today};
use crate::app::App;
use crate::dungeon::puzzle::{LEVELS, Which, plain};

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

pub fn run(options: &Options, name: PuzzleName, as_json: bool, out: &mut impl Write) -> Result<()> {
    let seed = options.seed_or_fresh()?;
    let which = match name {
        PuzzleName::Exact(which) => which,
        PuzzleName::Today => Which::Daily(today()),
        PuzzleName::Random => Which::Random(seed),
    };
    if as_json {
        if matches!(name, PuzzleName::Random) {
            options.tell_drawn_seed(seed);
        }
        plain::print_json(which, out)
    } else if options.has_screen() {
        options.run(App::on_a_puzzle(options.start(seed), which)?)
    } else {
        plain::print(which, out)
    }
}
