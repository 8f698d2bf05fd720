//! The `lab` command: its arguments, and whether it opens the tab or prints.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use clap::Args;

use super::options::{EncodingOption, Options, wrong_usage};
use crate::app::App;
use crate::console::tell_notes;
use crate::files::{Source, typed_numbers};
use crate::lab::{self, Algorithm, Experiment, Given, MOST_NUMBERS, NumberFile, Pattern};
use crate::lessons::Topic;

#[derive(Args)]
#[command(after_help = "Examples:
  algocade lab sort 64 25 12 22 11 --with selection,quick
  algocade lab sort --input reversed --count 30
  algocade lab sort --file marks.csv --column Final
  algocade lab search 11 12 22 25 64 --find 22
  algocade lab queue 60 19 26 79
  algocade lab shuffle --count 4

In a pipe or with --plain, it prints the array after each pass, and the counts.")]
pub struct LabArguments {
    /// The kind of algorithm to run
    #[arg(default_value = "sort", ignore_case = true)]
    topic: Topic,

    /// Up to 1,000 whole numbers [default: some are made]
    #[arg(allow_negative_numbers = true, conflicts_with_all = ["input", "count", "file"])]
    numbers: Vec<String>,

    /// Which algorithms. With several, the screen opens on their race [default: all]
    #[arg(long, value_name = "NAME,...", value_delimiter = ',')]
    with: Vec<String>,

    /// The kind of numbers to make [default: random]
    #[arg(long, value_name = "KIND", ignore_case = true, conflicts_with = "file")]
    input: Option<Pattern>,

    /// How many to make, up to 1000
    #[arg(long, value_name = "N", conflicts_with = "file", value_parser = clap::value_parser!(u16).range(1..=MOST_NUMBERS as i64))]
    count: Option<u16>,

    /// What a search looks for [default: one of the numbers]
    #[arg(long, value_name = "NUMBER", allow_negative_numbers = true)]
    find: Option<i32>,

    /// Read the numbers from a list or a table, or from stdin with -
    #[arg(long)]
    file: Option<PathBuf>,

    #[command(flatten)]
    saved_as: EncodingOption,

    /// The table's column, by its heading or its number from 1
    #[arg(long, requires = "file")]
    column: Option<String>,

    /// Print the results and counts as JSON
    #[arg(long)]
    json: bool,
}

impl LabArguments {
    /// Those that `--with` names, each once. The error is one of usage.
    fn chosen(&self) -> Result<Vec<Algorithm>, String> {
        let topic = self.topic;
        if self.find.is_some() && topic != Topic::Search {
            return Err(format!("--find is for a search, so leave it out of a {}", topic.name()));
        }
        match (topic, self.input) {
            (Topic::Shuffle, Some(_)) => {
                Err("a shuffle never looks at the values, so leave out --input".into())
            }
            (Topic::Search, Some(Pattern::Reversed | Pattern::NearlySorted)) => {
                Err("a search's numbers are always sorted, so leave out --input".into())
            }
            _ => algorithms_named(&self.with, &[topic]),
        }
    }

    fn given(&self) -> Result<Option<Given>> {
        if let Some(file) = &self.file {
            let source = Source::open_or_stdin(file, self.saved_as.encoding)?;
            let loaded = NumberFile::read(&source)?.numbers_in(self.column.as_deref())?;
            tell_notes(&loaded.notes);
            return Ok(Some(Given { numbers: loaded.value, about: source.title() }));
        }
        if self.numbers.is_empty() {
            return Ok(None);
        }
        let numbers =
            typed_numbers(&self.numbers.join(" "), MOST_NUMBERS).map_err(|why| {
                match self.numbers.iter().find(|word| Path::new(word).is_file()) {
                    Some(file) => anyhow!("{file} is a file, so give it as --file {file}"),
                    None => why,
                }
            })?;
        Ok(Some(Given { numbers, about: "given".into() }))
    }
}

/// Each once. A name that two topics share, such as `heap`, stands for both.
pub fn algorithms_named(names: &[String], topics: &[Topic]) -> Result<Vec<Algorithm>, String> {
    let mut chosen = Vec::new();
    for name in names {
        let mut named: Vec<_> =
            topics.iter().filter_map(|&topic| Algorithm::named(topic, name)).collect();
        if named.is_empty() {
            let kind = if let [only] = topics { only.name() } else { "algorithm" };
            let known = topics.iter().flat_map(|&topic| Algorithm::of(topic));
            let known: Vec<_> = known.map(|known| known.name()).collect();
            return Err(format!("\"{name}\" is no {kind} (choose from {})", known.join(", ")));
        }
        named.retain(|algorithm| !chosen.contains(algorithm));
        chosen.extend(named);
    }
    Ok(chosen)
}

pub fn run(options: &Options, arguments: &LabArguments, out: &mut impl Write) -> Result<ExitCode> {
    let chosen = match arguments.chosen() {
        Ok(chosen) => chosen,
        Err(why) => return Ok(wrong_usage(why)),
    };
    let seed = options.seed_or_fresh()?;
    let experiment = Experiment {
        given: arguments.given()?,
        pattern: arguments.input.unwrap_or(Pattern::Random),
        count: arguments.count.map(usize::from),
        target: arguments.find.map(i64::from),
        ..Experiment::new(arguments.topic, seed)
    };
    let algorithms = if chosen.is_empty() { Algorithm::of(arguments.topic) } else { &chosen };
    experiment.require_order(algorithms)?;

    if options.has_screen() && !arguments.json {
        options.run(App::in_the_lab(options.start(seed), experiment, &chosen)?)?;
        return Ok(ExitCode::SUCCESS);
    }
    if arguments.json {
        lab::plain::json(&experiment, algorithms, out)?;
    } else {
        lab::plain::handout(&experiment, algorithms, out)?;
    }
    Ok(ExitCode::SUCCESS)
}
