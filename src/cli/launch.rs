//! Turns a command line into a transcript or a full-screen app, and the outcome into an exit code.

use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser};

use super::arguments::{Cli, Command};
use super::options::{Options, WRONG_USAGE, wrong_usage};
use super::{checking, lab, marking, practice, puzzle, tracing};
use crate::app::{App, Game, Start};
use crate::console::{tell, tell_notes};
use crate::files::{Loaded, Source, UTF_8, explain};
use crate::saving::Content;
use crate::saving::drafts::{self, Drafts};
use crate::text::safe;
use crate::{check, dungeon, escape, scan, tournament, words};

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
    if let Some(failure) = crate::program::confine::become_program() {
        return failure;
    }
    let outcome = match Cli::try_parse() {
        Ok(Cli { command, options }) => launch(&options, command.as_ref()),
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

fn launch(options: &Options, command: Option<&Command>) -> Result<ExitCode> {
    let has_screen = options.has_screen();
    let has_keys = has_screen && io::stdin().is_terminal();
    let play = |game, file: &Option<PathBuf>, encoding, dungeon_size| {
        let start = Start { encoding, dungeon_size, ..options.start(options.seed_or_fresh()?) };
        let Loaded { value: app, notes } = App::new(start, game, file.as_deref())?;
        // They are in the app too, but these stay on the screen after it.
        tell_notes(&notes);
        options.run(app)?;
        Ok(ExitCode::SUCCESS)
    };
    match command {
        None if has_screen => play(Game::Escape, &None, UTF_8, None),
        Some(Command::Escape { file, input }) if has_screen => {
            play(Game::Escape, file, input.encoding, None)
        }
        Some(Command::Words { file, input }) if has_keys => {
            play(Game::Words, file, input.encoding, None)
        }
        Some(Command::Tournament { file, input, odds: false, .. }) if has_screen => {
            play(Game::Tournament, file, input.encoding, None)
        }
        Some(Command::Dungeon { file, input, size, puzzle: None, .. }) if has_keys => {
            play(Game::Dungeon, file, input.encoding, *size)
        }
        Some(Command::Scan { .. } | Command::Drafts { .. } | Command::Completions { .. })
            if options.seed.is_some() =>
        {
            Ok(wrong_usage("nothing in this command is random, so leave out --seed"))
        }
        Some(command) => {
            let mut out = BufWriter::new(io::stdout().lock());
            let code = print(options, command, &mut out)?;
            out.flush()?;
            Ok(code)
        }
        None => {
            let fault = if options.plain {
                "--plain prints one game's transcript, so"
            } else {
                "the arcade needs a terminal. For a transcript,"
            };
            let cure = "name a game: algocade escape, words, tournament or dungeon";
            Ok(wrong_usage(format!("{fault} {cure}")))
        }
    }
}

fn print(options: &Options, command: &Command, out: &mut impl Write) -> Result<ExitCode> {
    let mut show = |transcript: Loaded<String>| {
        tell_notes(&transcript.notes);
        out.write_all(transcript.value.as_bytes())
    };
    let source = |file: &Option<PathBuf>, encoding, sample: fn() -> Source| match file {
        Some(file) => Source::open_or_stdin(file, encoding),
        None => Ok(sample()),
    };
    match command {
        Command::Escape { file, input } => {
            show(escape::plain::transcript(&source(file, input.encoding, escape::sample)?)?)?;
        }
        Command::Tournament { file, input, odds, json } => {
            let roster = source(file, input.encoding, tournament::sample)?;
            let seed = options.seed_or_fresh()?;
            if *odds {
                show(tournament::plain::odds(&roster, seed, *json)?)?;
            } else {
                show(tournament::plain::transcript(&roster, seed)?)?;
            }
            if *json {
                options.tell_drawn_seed(seed);
            }
        }
        Command::Words { file, input } => {
            let mut drafts = None;
            if io::stdin().is_terminal() {
                tell("note", words::plain::HOW_TO);
                drafts = Some(Drafts::new(Content::Text, drafts::usual_folder()));
            }
            words::plain::run(file.as_deref(), io::stdin().lock(), input.encoding, out, drafts)?;
        }
        Command::Dungeon { puzzle: Some(name), json, .. } => {
            puzzle::run(options, *name, *json, out)?
        }
        Command::Dungeon { file, input, size, .. } => {
            let (file, stdin) = (file.as_deref(), io::stdin().lock());
            return dungeon::plain::run(file, *size, options.seed, stdin, input.encoding, out);
        }
        Command::Lab(arguments) => return lab::run(options, arguments, out),
        Command::Practice(arguments) => return practice::run(options, arguments, out),
        Command::Check(arguments) => return checking::run(options, arguments),
        Command::Mark(arguments) => return marking::run(options, arguments, out),
        Command::Trace(arguments) => return tracing::run(options, arguments, out),
        Command::Cases { game, folder } => {
            check::export::write(*game, folder, options.seed.unwrap_or(check::USUAL_SEED), out)?;
        }
        Command::Drafts { clear: false } => drafts::plain::list(out)?,
        Command::Drafts { clear: true } => drafts::plain::clear(out)?,
        Command::Scan { delimiter, file, input } => {
            let text = Source::open_or_stdin(file, input.encoding)?.text;
            scan::print(delimiter, &text, out)?;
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
