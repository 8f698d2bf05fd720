//! What `check` is to judge: one of the four exercises, `any` class, or an exercise file.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, Args, Command, ValueEnum};

use crate::check::like::Options;
use crate::check::{Exercise, Task};
use crate::files::Encoding;

pub const ANY: &str = "any";

#[derive(Clone)]
pub enum Target {
    Exercise(Exercise),
    Any,
    File(PathBuf),
}

#[derive(Clone)]
pub struct TargetParser {
    pub takes_any: bool,
}

impl TypedValueParser for TargetParser {
    type Value = Target;

    fn parse_ref(
        &self,
        command: &Command,
        argument: Option<&Arg>,
        word: &OsStr,
    ) -> Result<Target, clap::Error> {
        if Path::new(word).extension().is_some_and(|end| end.eq_ignore_ascii_case("toml")) {
            return Ok(Target::File(word.into()));
        }
        let names = PossibleValuesParser::new(self.possible_values().into_iter().flatten());
        let name = names.parse_ref(command, argument, word)?;
        Ok(Exercise::from_str(&name, false).map_or(Target::Any, Target::Exercise))
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let own = Exercise::value_variants().iter().map(|exercise| exercise.name());
        Some(Box::new(own.chain(self.takes_any.then_some(ANY)).map(PossibleValue::new)))
    }
}

#[derive(Args, Default)]
#[command(next_help_heading = "For any class")]
pub struct LikeOptions {
    /// The class that is known to be right: one of the JDK's, or a solution's file or folder
    #[arg(long, value_name = "REFERENCE")]
    like: Option<String>,

    /// Pair methods that have other names, as in enqueue=offer. `NAME=` leaves one out
    #[arg(long, value_name = "YOURS=THEIRS", value_delimiter = ',')]
    pair: Vec<String>,

    /// Fail a class that uses these, as in java.util.LinkedList,java.util.Arrays.sort or sorted
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    forbid: Vec<String>,

    /// Write each failure as a JUnit 5 test, or for Python as a pytest one
    #[arg(long, value_name = "FILE")]
    pub junit: Option<PathBuf>,
}

impl LikeOptions {
    pub fn is_given(&self) -> bool {
        self.like.is_some() || self.junit.is_some() || self.pair.len() + self.forbid.len() > 0
    }

    /// `None` if there is no reference. What the command line says comes on top of a file.
    pub fn task(
        &self,
        target: &Target,
        main: Option<&String>,
        encoding: Encoding,
    ) -> Result<Option<Task>> {
        let like = self.like.as_ref().map(|name| Options::like(name, ".".as_ref(), "--like"));
        let mut options = match (target, like.transpose()?) {
            (&Target::Exercise(exercise), _) => return Ok(Some(Task::Exercise(exercise))),
            (Target::Any, None) => return Ok(None),
            (Target::Any, Some(options)) => options,
            (Target::File(path), like) => {
                let options = Options::read(path, encoding)?;
                Options { like: like.map_or(options.like, |it| it.like), ..options }
            }
        };
        options.main = main.cloned().or(options.main);
        self.pair.iter().try_for_each(|pair| options.add_pair(pair, "--pair"))?;
        self.forbid.iter().for_each(|name| options.forbid(name, "--forbid"));
        Ok(Some(Task::Any(options.into())))
    }

    /// As they were given, but for `--junit`.
    pub fn words(&self) -> Vec<String> {
        let given =
            [("--like", self.like.as_slice()), ("--pair", &self.pair), ("--forbid", &self.forbid)];
        let given = given.into_iter().filter(|(_, values)| !values.is_empty());
        given.flat_map(|(flag, values)| [flag.into(), values.join(",")]).collect()
    }
}
