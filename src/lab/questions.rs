//! The Lab's dialogs, and what it remembers of the one that is open.

use super::catalogue::Algorithm;
use super::experiment::MOST_NUMBERS;
use super::file::{NumberFile, Part};
use super::setup::Setup;
use crate::text::grouped;
use crate::ui::layer::Layer;
use crate::ui::picker::{Entry, Picker};
use crate::ui::prompt::Prompt;

/// How many of a column's numbers its entry shows.
const PREVIEW: usize = 8;

pub enum Asked {
    Numbers,
    Count,
    Target,
    Rival,
    Column { file: NumberFile, about: String },
}

impl Asked {
    pub fn dialog(&self, setup: &Setup) -> Box<dyn Layer> {
        match self {
            Self::Numbers => Box::new(numbers(setup)),
            Self::Count => Box::new(count(setup)),
            Self::Target => Box::new(target(setup)),
            Self::Rival => Box::new(rival(setup)),
            Self::Column { file, .. } => Box::new(column(file)),
        }
    }
}

pub fn spaced(numbers: &[i64]) -> String {
    numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(" ")
}

/// Numbers that were given before can be edited.
fn numbers(setup: &Setup) -> Prompt {
    let question = format!(
        "Up to {} whole numbers, with spaces or commas between them, such as 64 25 -12 22 11. For a \
         table, close this, and paste it or open it with o.",
        grouped(MOST_NUMBERS)
    );
    let prompt = Prompt::new("Your numbers", question);
    match &setup.experiment.given {
        Some(given) => prompt.suggesting(&spaced(&given.numbers)),
        None => prompt,
    }
}

fn count(setup: &Setup) -> Prompt {
    Prompt::new(
        "Count",
        format!("How many numbers are to be made, from 1 to {}?", grouped(MOST_NUMBERS)),
    )
    .suggesting(&setup.experiment.count().to_string())
}

fn target(setup: &Setup) -> Prompt {
    Prompt::new("Find", "Which number is to be found? It need not be in the list.")
        .suggesting(&setup.experiment.target().to_string())
}

/// It answers with a place among the topic's algorithms.
fn rival(setup: &Setup) -> Picker {
    let entry = |(value, algorithm): (usize, &Algorithm)| {
        let verb = if setup.algorithms().contains(algorithm) { "drop" } else { "add " };
        Entry::new(format!("{verb} {}", algorithm.name()), value)
    };
    let entries = Algorithm::of(setup.experiment.topic).iter().enumerate().map(entry).collect();
    Picker::new("Add or drop an algorithm", "change", entries)
}

/// It answers with a place among the file's parts.
fn column(file: &NumberFile) -> Picker {
    let entry = |(value, &part): (usize, &Part)| {
        let preview = match file.numbers(part).map(|loaded| loaded.value) {
            Ok(numbers) if numbers.len() > PREVIEW => spaced(&numbers[..PREVIEW]) + " …",
            Ok(numbers) => spaced(&numbers),
            Err(why) => format!("cannot be read: {why}"),
        };
        Entry::new(format!("{}: {preview}", file.name_of(part)), value)
    };
    Picker::new("Which column?", "open", file.parts.iter().enumerate().map(entry).collect())
}
