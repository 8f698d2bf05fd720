//! What a teacher says of an exercise: on the command line, or in an `exercise.toml`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anyhow::{Result, anyhow, bail, ensure};
use indexmap::IndexMap;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::Spanned;

use super::pairing::CONSTRUCTOR_CHECK;
use crate::files::{Encoding, Source, folder_of, real_path};
use crate::program::classes::{CONSTRUCTOR, is_same_name, simple_name};

const MOST_POINTS: f64 = 1e6;

/// A setting, and where an error says that it stands: `--pair`, or `exercise.toml:4`.
#[derive(Clone)]
pub struct Given<T> {
    pub value: T,
    pub place: String,
}

#[derive(Clone)]
pub enum Like {
    /// Such as `java.util.ArrayDeque`.
    Library(String),
    Path(PathBuf),
}

#[derive(Clone)]
pub struct Options {
    pub like: Given<Like>,
    /// The student's class.
    pub main: Option<String>,
    /// The student's name for a method, and the reference's. With none of those, it is left out.
    pub pairs: Vec<Given<(String, String)>>,
    pub forbidden: Vec<Given<String>>,
    pub points: Vec<Given<(String, f64)>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ExerciseFile {
    like: Option<Spanned<String>>,
    main: Option<String>,
    #[serde(default)]
    pair: Vec<Spanned<String>>,
    #[serde(default)]
    forbid: Vec<Spanned<String>>,
    #[serde(default)]
    points: Points,
}

type Points = IndexMap<String, Spanned<f64>>;

/// A file that has only points, with `[points]` above them or not.
pub fn read_points(path: &Path, encoding: Encoding) -> Result<Vec<Given<(String, f64)>>> {
    let mut source = Source::open(path, encoding)?;
    source.text = source.text.replacen("[points]", "", 1);
    let example = |_: &str| " (write a line for each part, such as shuffle = 4)";
    given_points(parse(&source, example)?, &source)
}

fn place_in(Source { name, text }: &Source, offset: usize) -> String {
    format!("{name}:{}", text[..offset].matches('\n').count() + 1)
}

/// An error ends in the `example` for the start of its line.
fn parse<T: DeserializeOwned>(source: &Source, example: fn(&str) -> &'static str) -> Result<T> {
    toml::from_str(&source.text).map_err(|why| {
        let offset = why.span().map_or(0, |span| span.start);
        let example = example(source.text[..offset].rsplit('\n').next().unwrap_or_default());
        let message = why.message().replace('\n', ": ").replace("f64", "a number");
        anyhow!("{}: {message}{example}", place_in(source, offset))
    })
}

fn given_points(points: Points, source: &Source) -> Result<Vec<Given<(String, f64)>>> {
    let given = |(name, points): (String, Spanned<f64>)| {
        let (place, points) = (place_in(source, points.span().start), points.into_inner());
        ensure!(
            (0.0..=MOST_POINTS).contains(&points),
            "{place}: give {name} a number of points from 0 up"
        );
        Ok(Given { value: (name, points), place })
    };
    points.into_iter().map(given).collect()
}

impl Options {
    /// A path starts from the `folder`.
    pub fn like(name: &str, folder: &Path, place: &str) -> Result<Self> {
        let path = folder.join(name);
        let value = match name.split_once('.') {
            _ if name.is_empty() => {
                bail!("{place}: it is empty (name a class, a file or a folder)")
            }
            _ if path.exists() => Like::Path(path.strip_prefix(".").unwrap_or(&path).into()),
            Some(("java", _)) => Like::Library(name.into()),
            None if name.starts_with(char::is_uppercase) => {
                bail!(
                    "{place}: there is no file {name} (for the JDK's class, write java.util.{name})"
                )
            }
            None if ["list", "dict", "set", "deque", "sorted", "heapq"].contains(&name) => {
                bail!("{place}: name a solution, or a JDK class such as java.util.ArrayList")
            }
            _ => bail!("{place}: there is no file or folder {} (check its name)", path.display()),
        };
        let (main, pairs, forbidden, points) = Default::default();
        Ok(Self { like: Given { value, place: place.into() }, main, pairs, forbidden, points })
    }

    pub fn read(path: &Path, encoding: Encoding) -> Result<Self> {
        let source = Source::open(path, encoding)?;
        let (name, place) = (&source.name, |offset| place_in(&source, offset));
        let file: ExerciseFile = parse(&source, example_for)?;
        let Some(like) = file.like else {
            bail!(
                "{name}:1: it names no reference \
                 (add a first line such as like = \"java.util.ArrayDeque\")"
            );
        };
        let mut options = Self::like(like.get_ref(), folder_of(path), &place(like.span().start))?;
        options.main = file.main;
        for pair in &file.pair {
            options.add_pair(pair.get_ref(), &place(pair.span().start))?;
        }
        for name in &file.forbid {
            options.forbid(name.get_ref(), &place(name.span().start));
        }
        options.points = given_points(file.points, &source)?;
        Ok(options)
    }

    /// That of the student's class, or else the reference's.
    pub fn name(&self) -> String {
        self.main.clone().unwrap_or_else(|| match &self.like.value {
            Like::Library(class) => simple_name(class).into(),
            Like::Path(path) => {
                real_path(path).file_stem().unwrap_or_default().display().to_string()
            }
        })
    }

    pub fn add_pair(&mut self, text: &str, place: &str) -> Result<()> {
        let name = |part: &str| part.trim().trim_end_matches("()").to_owned();
        let Some((own, right)) = text.split_once('=').filter(|(own, _)| !own.trim().is_empty())
        else {
            bail!(
                "{place}: `{text}` is no pair \
                 (write the student's name and then the reference's, as in enqueue=offer)"
            );
        };
        ensure!(self.pair_of(&name(own)).is_none(), "{place}: {own} is paired twice (keep one)");
        self.pairs.push(Given { value: (name(own), name(right)), place: place.into() });
        Ok(())
    }

    pub fn forbid(&mut self, name: &str, place: &str) {
        let value = name.trim().trim_end_matches("()").to_owned();
        self.forbidden.extend((!value.is_empty()).then(|| Given { value, place: place.into() }));
    }

    pub fn pair_of(&self, own: &str) -> Option<&(String, String)> {
        self.pairs.iter().map(|pair| &pair.value).find(|pair| is_same_name(&pair.0, own))
    }

    pub fn leaves_out(&self, method: &str) -> bool {
        self.pair_of(method).is_some_and(|pair| pair.1.is_empty())
    }

    /// A check has the reference's name for its method, unless a pair has given it another.
    pub fn check_of(&self, own: &str, right: &str) -> &'static str {
        let mut pairs = self.pairs.iter().map(|pair| &pair.value);
        let pair = self.pair_of(own).or(pairs.find(|pair| is_same_name(&pair.1, right)));
        match pair {
            _ if right == CONSTRUCTOR => CONSTRUCTOR_CHECK,
            Some((name, _)) => lasting(name),
            None => lasting(right),
        }
    }

    /// Those that have a pair or points.
    pub fn named_checks(&self) -> impl Iterator<Item = &'static str> {
        let paired =
            self.pairs.iter().filter(|pair| !pair.value.1.is_empty()).map(|pair| &pair.value.0);
        let names = paired.chain(self.points.iter().map(|points| &points.value.0));
        names.map(|name| self.check_of(name, name))
    }
}

/// For the line that begins so.
fn example_for(line: &str) -> &'static str {
    match line.trim_start().trim_start_matches('[').split([' ', '=']).next() {
        Some("like") => " (write it as like = \"java.util.ArrayDeque\", with / in a path)",
        Some("pair") => " (write it as pair = [\"enqueue=offer\"])",
        Some("forbid") => " (write it as forbid = [\"java.util.LinkedList\"], above [points])",
        _ => {
            " (the keys are like, main, pair and forbid, \
             and then under [points] lines such as add = 2)"
        }
    }
}

/// The other exercises' checks have fixed names. These are made once, and kept as long.
fn lasting(name: &str) -> &'static str {
    static NAMES: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    let mut names = NAMES.lock().unwrap_or_else(PoisonError::into_inner);
    let kept = names.get(name).copied().unwrap_or_else(|| name.to_owned().leak());
    names.insert(kept);
    kept
}
