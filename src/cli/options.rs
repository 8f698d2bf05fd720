//! The options that commands share, and what follows from them.

use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use clap::Args;
use jiff::Zoned;
use jiff::civil::Date;

use crate::app::{App, Start};
use crate::check::{Request, Task, USUAL_SEED};
use crate::console::tell;
use crate::files::{Encoding, UTF_8, state_folder};
use crate::program::confine::Permissions;
use crate::saving::drafts;
use crate::tab::Settings;
use crate::ui::Animation;
use crate::ui::theme::ThemeChoice;
use crate::{dice, terminal};

pub const WRONG_USAGE: u8 = 2;
const LONGEST_TIMEOUT: f64 = 3600.0;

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

/// For the commands that judge programs.
#[derive(Args)]
pub struct RunOptions {
    /// The time limit of one run or call
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    timeout: Duration,

    /// How many runs go on at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,

    /// The class to run or to call, if there are several
    #[arg(long, value_name = "CLASS")]
    pub main: Option<String>,

    #[command(flatten)]
    pub confinement: ConfinementOptions,

    #[command(flatten)]
    input: EncodingOption,
}

impl RunOptions {
    pub fn encoding(&self) -> Encoding {
        self.input.encoding
    }

    /// One with no paths yet.
    pub fn request(&self, task: Task, options: &Options) -> Request {
        let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        Request {
            task,
            paths: Vec::new(),
            command: Vec::new(),
            main: self.main.clone(),
            encoding: self.encoding(),
            timeout: self.timeout,
            jobs: self.jobs.map_or_else(cores, usize::from),
            seed: options.seed.unwrap_or(USUAL_SEED),
            permissions: self.confinement.permissions(),
            is_output_only: false,
        }
    }
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|&seconds| seconds > 0.0 && seconds <= LONGEST_TIMEOUT);
    let cure = format!("give a number of seconds above 0, and at most {LONGEST_TIMEOUT}");
    seconds.map(Duration::from_secs_f64).ok_or(cure)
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
