//! The `practice` command: its arguments, and whether it opens the quiz or prints a worksheet.

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use clap::Args;

use super::lab::algorithms_named;
use super::options::{Options, wrong_usage};
use crate::app::App;
use crate::lessons::Topic;
use crate::practice::{Mixed, QUESTIONS, Subject, worksheet};

#[derive(Args)]
#[command(after_help = "Examples:
  algocade practice
  algocade practice sort --with quick --count 5
  algocade practice --plain --seed 7 > worksheet.txt

In a pipe or with --plain, it prints a worksheet, with the answers on a page of their own.")]
pub struct PracticeArguments {
    /// A topic of the Lab, or a game [default: a mix of all]
    #[arg(ignore_case = true)]
    topic: Option<Subject>,

    /// Ask only about these algorithms of the Lab
    #[arg(long, value_name = "ALGORITHM,...", value_delimiter = ',')]
    with: Vec<String>,

    /// How many questions, up to 100
    #[arg(long, value_name = "N", default_value_t = QUESTIONS as u8, value_parser = clap::value_parser!(u8).range(1..=100))]
    count: u8,
}

impl PracticeArguments {
    /// The error is one of usage.
    fn course(&self, seed: u64) -> Result<Mixed, String> {
        let course = Mixed::new(self.topic, seed).of_length(self.count.into());
        let topics = match self.topic.map(Subject::topic) {
            _ if self.with.is_empty() => return Ok(course),
            None => Topic::ALL.to_vec(),
            Some(Some(topic)) => vec![topic],
            Some(None) => {
                return Err(
                    "--with is for sort, search, queue or shuffle, so leave it out for a game"
                        .into(),
                );
            }
        };
        Ok(course.with(&algorithms_named(&self.with, &topics)?))
    }
}

pub fn run(
    options: &Options,
    arguments: &PracticeArguments,
    out: &mut impl Write,
) -> Result<ExitCode> {
    let seed = options.seed_or_fresh()?;
    match arguments.course(seed) {
        Err(why) => return Ok(wrong_usage(why)),
        Ok(course) if options.has_screen() => {
            options.run(App::practising(options.start(seed), course)?)?;
        }
        Ok(course) => worksheet::print(course, seed, out)?,
    }
    Ok(ExitCode::SUCCESS)
}
