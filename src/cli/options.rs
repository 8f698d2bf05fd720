//! The options that commands share, and what follows from them.

use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Args;
use jiff::Zoned;
use jiff::civil::Date;

use crate::app::{App, Start};
use crate::console::tell;
use crate::files::{Encoding, UTF_8, state_folder};
use crate::program::confine::Permissions;
use crate::saving::drafts;
use crate::tab::Settings;
use crate::ui::Animation;
use crate::ui::theme::ThemeChoice;
use crate::{dice, terminal};

pub const WRONG_USAGE: u8 = 2;

#[derive(Args)]
pub struct Options {
    /// Repeat a run: one seed gives the same fights and shuffles
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,

    /// Print text instead of opening the arcade (automatic in a pipe)
    #[arg(long, global = true)]
    pub plain: bool,

    /// Start paused, and show each step without movement
    #[arg(long, global = true)]
    no_animation: bool,

    /// The colours of the full screen
    #[arg(long, global = true, value_enum, default_value_t)]
    theme: ThemeChoice,
}

impl Options {
    pub fn has_screen(&self) -> bool {
        !self.plain && io::stdout().is_terminal()
    }

    pub fn seed_or_fresh(&self) -> Result<u64> {
        self.seed.map_or_else(dice::fresh_seed, Ok)
    }

    /// JSON has no place for it, and without it the run could not be repeated.
    pub fn tell_drawn_seed(&self, seed: u64) {
        if self.seed.is_none() {
            tell("note", format!("this is --seed {seed}"));
        }
    }

    pub fn start(&self, seed: u64) -> Start {
        let animation = if self.no_animation { Animation::Off } else { Animation::On };
        Start {
            settings: Settings { seed, animation },
            encoding: UTF_8,
            dungeon_size: None,
            drafts_folder: drafts::usual_folder(),
            scores_folder: state_folder(),
            today,
        }
    }

    pub fn run(&self, app: App) -> Result<()> {
        terminal::run(app, self.theme)
    }
}

/// For each command that runs a student's program.
#[derive(Args)]
pub struct ConfinementOptions {
    /// Let programs read this folder or file too
    #[arg(long, value_name = "PATH", conflicts_with = "unconfined")]
    allow: Vec<PathBuf>,

    /// Let programs see this environment variable too
    #[arg(long, value_name = "NAME", value_parser = variable_name)]
    env: Vec<String>,

    /// Let programs do all that you can
    #[arg(long)]
    unconfined: bool,
}

impl ConfinementOptions {
    pub fn permissions(&self) -> Permissions {
        let (allowed, variables) = (self.allow.clone(), self.env.clone());
        Permissions { allowed, variables, is_unconfined: self.unconfined }
    }
}

fn variable_name(text: &str) -> Result<String, &'static str> {
    let cure = "set the variable in your shell, and give only its name";
    if text.contains('=') { Err(cure) } else { Ok(text.into()) }
}

/// For each command that reads a file.
#[derive(Args)]
pub struct EncodingOption {
    /// How the input was saved, such as windows-1252, windows-1250 or macintosh
    #[arg(long, value_name = "LABEL", default_value = "utf-8", value_parser = encoding_named)]
    pub encoding: Encoding,
}

fn encoding_named(label: &str) -> Result<Encoding, &'static str> {
    encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()).ok_or(
        "give a web browser's name for it, such as windows-1252, windows-1250, macintosh, gbk, \
         shift_jis or utf-16le",
    )
}

/// By the user's own clock and time zone.
pub fn today() -> Date {
    Zoned::now().date()
}

pub fn wrong_usage(why: impl Display) -> ExitCode {
    tell("error", why);
    WRONG_USAGE.into()
}
