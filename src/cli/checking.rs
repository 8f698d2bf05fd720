//! The `check` command: its arguments, which report it prints, and its exit code.

use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Args;

use super::likeness::{ANY, LikeOptions, Target, TargetParser};
use super::options::{Options, RunOptions, wrong_usage};
use crate::app::{App, Comparison, Game};
use crate::check::like::tests_file;
use crate::check::points::Scheme;
use crate::check::{self, Check, Fault, FaultReplay, Report, Request, Status, USUAL_SEED, report};
use crate::console::tell;
use crate::dungeon::DungeonTab;
use crate::escape::EscapeTab;
use crate::files::UTF_8;
use crate::program::confine::Permissions;
use crate::program::interrupt;
use crate::tab::MainTab;
use crate::text::count;
use crate::tournament::TournamentTab;
use crate::trace::TraceTab;
use crate::words::WordsTab;

const NOT_RIGHT: u8 = 3;

#[derive(Args)]
#[command(after_help = "Examples:
  algocade check escape                       the Java or Python in this folder
  algocade check dungeon -- node main.js      any language, by what it prints
  algocade check escape --show                watch where it goes wrong
  algocade check words class/* --csv          a row for each student

Any other list, stack, queue, heap, map or sort is judged beside one that is known to be right:
  algocade check any MyDeque.java --like java.util.ArrayDeque
  algocade check any MyQueue.java --like java.util.ArrayDeque --pair enqueue=offer,dequeue=poll
  algocade check any class/* --like solution/Bst.java
  algocade check ./exercise.toml

An exercise file has those options, and points for each method:
  like = \"java.util.ArrayDeque\"
  pair = [\"enqueue=offer\", \"dequeue=poll\"]
  forbid = [\"java.util.LinkedList\"]
  [points]
  enqueue = 2
  dequeue = 3

The four exercises' classes are called, as far as they are written:
  escape      Player, EscapeRoom, PriorityQueue, EscapeGame and its controller
  words       WordProcessor
  tournament  Animal, its subclasses, Arena and Tournament
  dungeon     Dungeon

What a whole program gets:
  escape      players.txt in its folder, with lines of `name ranking seat`
  words       words, :undo and :print on stdin, as `algocade words --plain` does
  tournament  nothing (PATH may also be its output, saved as .txt)
  dungeon     the menu's answers on stdin, as `algocade dungeon --plain` does

On Linux and macOS a program is confined to a scratch copy of PATH, and has no network.

Exit codes: 0 passed, perhaps with warnings; 3 failed or unchecked; 1 no check could be made.")]
pub struct CheckArguments {
    /// The exercise, or a .toml file that describes one
    #[arg(value_parser = TargetParser { takes_any: true })]
    game: Target,

    /// A folder, or a .java or .py file, for each program
    #[arg(value_name = "PATH", default_value = ".")]
    paths: Vec<PathBuf>,

    /// Print the report as JSON
    #[arg(long, conflicts_with = "csv")]
    json: bool,

    /// Print a table for a spreadsheet, with a row for each PATH
    #[arg(long)]
    csv: bool,

    /// Print points and findings as Gradescope's results.json
    #[arg(long, conflicts_with_all = ["json", "csv", "show", "output_only", "command"])]
    gradescope: bool,

    /// Step through the fault: in your own code, or in the game for a whole program
    #[arg(long)]
    show: bool,

    /// Judge only what the program prints, for a course that has other classes
    #[arg(long)]
    output_only: bool,

    #[command(flatten)]
    running: RunOptions,

    /// How to run a program in any language, whose output is then judged
    #[arg(last = true, value_name = "COMMAND", conflicts_with = "main")]
    command: Vec<OsString>,

    #[command(flatten)]
    likeness: LikeOptions,
}

pub fn run(options: &Options, arguments: &CheckArguments) -> Result<ExitCode> {
    let CheckArguments { game, likeness, running, .. } = arguments;
    let is_exercise = matches!(game, Target::Exercise(_));
    let is_stray_pair = |path: &PathBuf| path.to_string_lossy().contains('=') && !path.exists();
    if is_exercise && likeness.is_given() {
        return Ok(wrong_usage("--like, --pair, --forbid and --junit are for `check any`"));
    } else if !is_exercise && (arguments.output_only || !arguments.command.is_empty()) {
        return Ok(wrong_usage(
            "this calls a Java or Python class, so it takes no command or --output-only",
        ));
    } else if !is_exercise && arguments.paths.iter().any(is_stray_pair) {
        return Ok(wrong_usage("put commas between pairs, as in --pair push=add,top=peek"));
    } else if arguments.gradescope && arguments.paths.len() > 1 {
        return Ok(wrong_usage("--gradescope prints one student's results, so name one PATH"));
    } else if likeness.junit.is_some() && arguments.paths.len() > 1 {
        return Ok(wrong_usage("--junit writes one program's tests, so name one PATH"));
    }
    let Some(task) = likeness.task(game, running.main.as_ref(), running.encoding())? else {
        return Ok(wrong_usage(
            "say what the class should be like, \
             as in --like java.util.ArrayList or --like solution/stack.py",
        ));
    };
    let request = Request {
        paths: arguments.paths.clone(),
        command: arguments.command.clone(),
        is_output_only: arguments.output_only,
        ..running.request(task, options)
    };
    let (reports, scheme) = check::run(&request)?;
    if arguments.gradescope {
        scheme.require_points()?;
    }
    match print(options, arguments, &request.checks(&reports), &reports, &scheme) {
        // The verdict stands, although `| head` has had enough.
        Err(why) if why.kind() == ErrorKind::BrokenPipe => {}
        printed => printed?,
    }
    if let Some(path) = &likeness.junit {
        match tests_file::write(&reports[0], path)? {
            0 => {
                tell("note", format!("no calls went wrong, so {} was not written", path.display()))
            }
            tests => tell("note", format!("{} has {}", path.display(), count(tests, "test"))),
        }
    }
    if arguments.show {
        show(options, &request, &reports)?;
    }
    let is_right = reports.iter().all(|report| report.verdict() <= Status::Warn);
    Ok(if is_right { ExitCode::SUCCESS } else { NOT_RIGHT.into() })
}

fn print(
    options: &Options,
    arguments: &CheckArguments,
    checks: &[&str],
    reports: &[Report],
    scheme: &Scheme,
) -> io::Result<()> {
    let coloured = &mut anstream::stdout().lock();
    let game = if let Target::Exercise(exercise) = arguments.game { exercise.name() } else { ANY };
    match reports {
        _ if arguments.json => report::json(game, reports, coloured),
        [only] if arguments.gradescope => report::gradescope(only, scheme, coloured),
        _ if arguments.csv => report::csv(checks, reports, coloured),
        [only] => {
            let command = (!arguments.show).then(|| show_command(options, arguments));
            report::single(only, command.as_deref(), coloured)
        }
        _ => report::table(checks, reports, coloured),
    }
}

/// The command that was given, with `--show`.
fn show_command(options: &Options, arguments: &CheckArguments) -> String {
    let game = match &arguments.game {
        Target::Exercise(exercise) => exercise.name().into(),
        Target::Any => ANY.into(),
        Target::File(path) => quoted(&path.to_string_lossy()),
    };
    let mut words = vec!["algocade check".into(), game];
    let paths = arguments.paths.iter().filter(|path| path.as_os_str() != ".");
    words.extend(paths.map(|path| quoted(&path.to_string_lossy())));
    words.extend(arguments.likeness.words().iter().map(|word| quoted(word)));
    words.extend(arguments.running.main.iter().map(|main| format!("--main {}", quoted(main))));
    words.extend(options.seed.map(|seed| format!("--seed {seed}")));
    if arguments.running.encoding() != UTF_8 {
        words.push(format!("--encoding {}", arguments.running.encoding().name()));
    }
    let Permissions { allowed, variables, is_unconfined } =
        arguments.running.confinement.permissions();
    words.extend(allowed.iter().map(|path| format!("--allow {}", quoted(&path.to_string_lossy()))));
    words.extend(variables.iter().map(|name| format!("--env {}", quoted(name))));
    words.extend(is_unconfined.then(|| "--unconfined".into()));
    words.extend(arguments.output_only.then(|| "--output-only".into()));
    words.push("--show".into());
    if !arguments.command.is_empty() {
        words.push("--".into());
        words.extend(arguments.command.iter().map(|word| quoted(&word.to_string_lossy())));
    }
    words.join(" ")
}

fn quoted(word: &str) -> String {
    let is_plain =
        |c: char| c.is_alphanumeric() || "_-./:=,".contains(c) || (c == '\\' && cfg!(windows));
    match word {
        _ if !word.is_empty() && word.chars().all(is_plain) => word.into(),
        _ if cfg!(windows) => format!("\"{word}\""),
        _ => format!("'{}'", word.replace('\'', r"'\''")),
    }
}

fn show(options: &Options, request: &Request, reports: &[Report]) -> Result<()> {
    let showable = reports.iter().rev().filter_map(|report| Some((report, report.showable()?)));
    let worst = showable.max_by_key(|(_, check)| check.status);
    let Some((report, check @ Check { fault: Fault { replay: Some(replay), .. }, .. })) = worst
    else {
        tell("note", "there is no wrong step to show");
        return Ok(());
    };
    if !options.has_screen() {
        tell("note", "--show needs a terminal");
        return Ok(());
    }
    let start = options.start(options.seed.unwrap_or(USUAL_SEED));
    let (settings, drafts) = (start.settings, start.drafts_folder.clone());
    let (game, tab): (_, Box<dyn MainTab>) = match replay {
        FaultReplay::Calls(calls) => {
            let (feed, finding) = interrupt::held_back(|| request.record(report, check, calls))??;
            let tab = TraceTab::new(settings, format!("check · {}", check.name), feed);
            return options.run(App::with_extra(
                start,
                Game::Trace,
                Box::new(tab.with_finding(finding)),
            )?);
        }
        FaultReplay::Escape(replay) => {
            (Game::Escape, Box::new(EscapeTab::replaying(settings, drafts, replay)))
        }
        FaultReplay::Words(replay) => {
            (Game::Words, Box::new(WordsTab::replaying(settings, drafts, replay)))
        }
        FaultReplay::Tournament(replay) => {
            (Game::Tournament, Box::new(TournamentTab::replaying(settings, drafts, replay)?))
        }
        FaultReplay::Dungeon(replay) => {
            (Game::Dungeon, Box::new(DungeonTab::replaying(settings, replay)?))
        }
    };
    options.run(App::showing(start, game, tab, comparison(check))?)
}

fn comparison(check: &Check) -> Comparison {
    let fault = &check.fault;
    Comparison {
        check: check.name,
        message: fault.message.lines().next().unwrap_or_default().into(),
        right_and_yours: fault.at_step.clone().or(fault.expected.clone().zip(fault.got.clone())),
    }
}
