//! The `trace` command: its arguments, and whether it opens the screen or prints.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, bail};
use clap::Args;

use super::options::{ConfinementOptions, EncodingOption, Options};
use crate::app::{App, Game};
use crate::console::tell;
use crate::files::{Source, explain};
use crate::program::{Setup, Wanted, interrupt};
use crate::text::safe;
use crate::trace::{Feed, Subject, TraceTab, plain};

#[derive(Args)]
#[command(after_help = "Examples:
  algocade trace                              the Java or Python in this folder
  algocade trace Menu.java --input keys.txt   with what you would have typed
  algocade trace tree.py --in insert          only that method, and what it calls

The program needs no change, and nothing is written beside it. It is confined as `check` does it.
Recording stops at 100,000 steps, 10 s or 256 MB.

Exit codes: 0 there is a trace, be it of a crash; 1 the program cannot be found or compiled.")]
pub struct TraceArguments {
    /// A .java or .py file, or the program's folder
    #[arg(default_value = ".")]
    path: PathBuf,

    /// What the program reads from the keyboard, or - for this command's stdin
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,

    /// Record only inside this method, and what it calls
    #[arg(long = "in", value_name = "METHOD")]
    within: Option<String>,

    /// The Java class to run, if there are several
    #[arg(long, value_name = "CLASS")]
    main: Option<String>,

    /// Print every step as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    confinement: ConfinementOptions,

    #[command(flatten)]
    text: EncodingOption,
}

pub fn run(
    options: &Options,
    arguments: &TraceArguments,
    out: &mut impl Write,
) -> Result<ExitCode> {
    let (path, encoding) = (&arguments.path, arguments.text.encoding);
    if let Err(why) = path.metadata() {
        bail!("cannot trace {}: {}", path.display(), explain(&why));
    }
    let input = arguments.input.as_ref().map(|file| Source::open_or_stdin(file, encoding));
    let confinement = arguments.confinement.permissions().confinement(1)?;
    let setup = Setup::new(Wanted::any(arguments.main.clone()), encoding, confinement);
    let subject = Subject {
        path: path.clone(),
        setup: Setup { compiles_driver: true, ..setup },
        typed: input.transpose()?.map(|source| source.text).unwrap_or_default(),
        within: arguments.within.as_deref().unwrap_or_default().trim_end_matches("()").into(),
        calls: None,
    };
    let is_printed = arguments.json || !options.has_screen();
    let feed = match record(subject, is_printed) {
        Ok(feed) => feed,
        // The compiler's errors take several lines.
        Err(why) => {
            let why = why.to_string();
            let mut lines = why.lines();
            let first = lines.next().unwrap_or_default();
            tell("error", format!("cannot trace {}: {first}", path.display()));
            lines.try_for_each(|line| writeln!(io::stderr(), "{}", safe(line)))?;
            return Ok(ExitCode::FAILURE);
        }
    };
    if is_printed {
        interrupt::end_at_once()?;
        if arguments.json { plain::json(&feed, out)? } else { plain::table(&feed, out)? }
    } else {
        let start = options.start(options.seed_or_fresh()?);
        let tab = TraceTab::new(start.settings, path.display().to_string(), feed);
        options.run(App::with_extra(start, Game::Trace, Box::new(tab))?)?;
    }
    Ok(ExitCode::SUCCESS)
}

/// Returns with the first step, unless the last `is_awaited`.
fn record(subject: Subject, is_awaited: bool) -> Result<Feed> {
    interrupt::held_back(|| {
        let mut feed = Feed::start(subject)?;
        if is_awaited {
            feed.finish()?;
        }
        Ok(feed)
    })?
}
