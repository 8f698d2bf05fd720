//! Turns a command line into a transcript or a full-screen app, and the outcome into an exit code.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser};

use super::arguments::{Cli, Command};
use super::{checking, lab, playing, practice};
use crate::app::{App, Game, Start};
use crate::console::{tell, tell_notes};
use crate::files::{Loaded, Source, explain, state_folder};
use crate::saving::Content;
use crate::saving::drafts::{self, Drafts};
use crate::tab::Settings;
use crate::text::safe;
use crate::ui::Animation;
use crate::{check, dice, dungeon, escape, scan, terminal, tournament, words};

const WRONG_USAGE: u8 = 2;

/// Runs algocade on the process's own arguments and streams.
///
/// The exit code is 0 when done, 1 for bad input or a failed write, 2 for wrong usage, and 3
/// for a checked program that is not right.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     algocade::run()
/// }
/// ```
pub fn run() -> ExitCode {
    let outcome = match Cli::try_parse() {
        Ok(cli) => launch(&cli),
        Err(usage) if usage.use_stderr() => {
            // It quotes the arguments, which may hold anything.
            for line in usage.to_string().lines() {
                let _ = writeln!(io::stderr(), "{}", safe(line));
            }
            return WRONG_USAGE.into();
        }
        Err(help) => help.print().map(|()| ExitCode::SUCCESS).map_err(Into::into),
    };
    outcome.unwrap_or_else(|error| {
        // Every failed read or save has been put into words by now, so a bare one is our output's.
        match error.downcast_ref::<io::Error>() {
            Some(why) if why.kind() == ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
            Some(why) => tell("error", format!("cannot write the output: {}", explain(why))),
            None => tell("error", error),
        }
        ExitCode::FAILURE
    })
}

fn launch(cli: &Cli) -> Result<ExitCode> {
    let has_screen = has_screen(cli);
    let has_keys = has_screen && io::stdin().is_terminal();
    match &cli.command {
        None if has_screen => play(cli, Game::Escape, None),
        Some(Command::Escape { file }) if has_screen => play(cli, Game::Escape, file.as_deref()),
        Some(Command::Words { file }) if has_keys => play(cli, Game::Words, file.as_deref()),
        Some(Command::Tournament { file, odds: false, .. }) if has_screen => {
            play(cli, Game::Tournament, file.as_deref())
        }
        Some(Command::Dungeon { file, puzzle: None, .. }) if has_keys => {
            play(cli, Game::Dungeon, file.as_deref())
        }
        Some(Command::Scan { .. } | Command::Drafts { .. } | Command::Completions { .. })
            if cli.seed.is_some() =>
        {
            Ok(wrong_usage("nothing in this command is random, so leave out --seed"))
        }
        Some(command) => {
            let mut out = BufWriter::new(io::stdout().lock());
            let code = print(cli, command, &mut out)?;
            out.flush()?;
            Ok(code)
        }
        None => {
            let fault = if cli.plain {
                "--plain prints one game's transcript, so"
            } else {
                "the arcade needs a terminal. For a transcript,"
            };
            let cure = "name a game: algocade escape, words, tournament or dungeon";
            Ok(wrong_usage(format!("{fault} {cure}")))
        }
    }
}

pub fn wrong_usage(why: impl Display) -> ExitCode {
    tell("error", why);
    WRONG_USAGE.into()
}

pub fn has_screen(cli: &Cli) -> bool {
    !cli.plain && io::stdout().is_terminal()
}

pub fn seed(cli: &Cli) -> Result<u64> {
    cli.seed.map_or_else(dice::fresh_seed, Ok)
}

pub fn start(cli: &Cli, seed: u64) -> Start {
    let animation = if cli.no_animation { Animation::Off } else { Animation::On };
    let dungeon_size = match cli.command {
        Some(Command::Dungeon { size, .. }) => size,
        _ => None,
    };
    Start {
        settings: Settings { seed, animation },
        dungeon_size,
        drafts_folder: drafts::usual_folder(),
        scores_folder: state_folder(),
        today: playing::today,
    }
}

fn play(cli: &Cli, game: Game, file: Option<&Path>) -> Result<ExitCode> {
    let Loaded { value: app, notes } = App::new(start(cli, seed(cli)?), game, file)?;
    // They are in the app too, but these stay on the screen after it.
    tell_notes(&notes);
    terminal::run(app, cli.theme)?;
    Ok(ExitCode::SUCCESS)
}

fn print(cli: &Cli, command: &Command, out: &mut impl Write) -> Result<ExitCode> {
    let mut show = |transcript: Loaded<String>| {
        tell_notes(&transcript.notes);
        out.write_all(transcript.value.as_bytes())
    };
    let source = |file: Option<&Path>, sample: fn() -> Source| {
        file.map_or_else(|| Ok(sample()), Source::open_or_stdin)
    };
    match command {
        Command::Escape { file } => {
            let players = source(file.as_deref(), escape::sample)?;
            show(escape::plain::transcript(&players)?)?;
        }
        Command::Tournament { file, odds: true, json } => {
            let roster = source(file.as_deref(), tournament::sample)?;
            let seed = seed(cli)?;
            show(tournament::plain::odds(&roster, seed, *json)?)?;
            if *json {
                playing::tell_drawn_seed(cli, seed);
            }
        }
        Command::Tournament { file, .. } => {
            let roster = source(file.as_deref(), tournament::sample)?;
            show(tournament::plain::transcript(&roster, seed(cli)?)?)?;
        }
        Command::Words { file } => {
            let mut drafts = None;
            if io::stdin().is_terminal() {
                tell("note", words::plain::HOW_TO);
                drafts = Some(Drafts::new(Content::Text, drafts::usual_folder()));
            }
            words::plain::run(file.as_deref(), io::stdin().lock(), out, drafts)?;
        }
        Command::Dungeon { puzzle: Some(name), json, .. } => {
            playing::puzzle(cli, *name, *json, out)?
        }
        Command::Dungeon { file, size, .. } => {
            return dungeon::plain::run(file.as_deref(), *size, cli.seed, io::stdin().lock(), out);
        }
        Command::Lab(arguments) => return lab::run(cli, arguments, out),
        Command::Practice(arguments) => return practice::run(cli, arguments, out),
        Command::Check(arguments) => return checking::run(cli, arguments),
        Command::Cases { game, folder } => {
            check::export::write(*game, folder, cli.seed.unwrap_or(check::USUAL_SEED), out)?;
        }
        Command::Drafts { clear: false } => drafts::plain::list(out)?,
        Command::Drafts { clear: true } => drafts::plain::clear(out)?,
        Command::Scan { delimiter, file } => {
            let source = Source::open_or_stdin(file)?;
            tell_notes(&source.note_on_encoding().into_iter().collect::<Vec<_>>());
            let text = source.text;
            scan::print(&scan::Delimiter::new(delimiter, &text)?, &text, out)?;
        }
        Command::Completions { shell } => {
            // The generator panics if it cannot write.
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Cli::command(), "algocade", &mut script);
            out.write_all(&script)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
