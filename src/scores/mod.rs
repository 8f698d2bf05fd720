//! Stars and best scores. They are read when a game first needs them, and merged on each write.

mod file;
#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::rc::Rc;

use crate::files::{self, Limit, explain};

pub const MOST_STARS: usize = 3;
const LEVEL_FILE: &str = "level.txt";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Measure {
    Stars,
    Points,
    Tries,
}

impl Measure {
    const ALL: [Self; 3] = [Self::Stars, Self::Points, Self::Tries];

    fn name(self) -> &'static str {
        match self {
            Self::Stars => "stars",
            Self::Points => "points",
            Self::Tries => "tries",
        }
    }

    fn better(self, a: u32, b: u32) -> u32 {
        if self == Self::Tries { a.min(b) } else { a.max(b) }
    }
}

/// The best so far, by what was played, such as `level-3`.
#[derive(Default)]
struct Bests(BTreeMap<(String, Measure), u32>);

impl Bests {
    fn offer(&mut self, played: &str, measure: Measure, value: u32) {
        let best = self.0.entry((played.into(), measure)).or_insert(value);
        *best = measure.better(*best, value);
    }
}

#[derive(Default)]
struct Data {
    folder: Option<PathBuf>,
    bests: Bests,
    has_warned: bool,
    /// The latest write failed.
    is_unsaved: bool,
}

/// A handle that every game shares.
#[derive(Clone, Default)]
pub struct Scores(Rc<RefCell<Data>>);

impl Scores {
    pub fn kept_in(folder: Option<PathBuf>) -> Self {
        Self(Rc::new(RefCell::new(Data { folder, ..Data::default() })))
    }

    pub fn best(&self, played: &str, measure: Measure) -> Option<u32> {
        self.0.borrow().bests.0.get(&(played.into(), measure)).copied()
    }

    /// Takes in what earlier runs, and other copies that are running, have kept.
    pub fn refresh(&self, notes: &mut Vec<String>) {
        let Data { folder, bests, .. } = &mut *self.0.borrow_mut();
        if let Some(folder) = folder {
            // If this fails, so will the first write, which is the time to say so.
            let _ = file::read(folder, bests, notes);
        }
    }

    /// It counts for this run even if it cannot be written.
    pub fn record(&self, played: &str, measure: Measure, value: u32, notes: &mut Vec<String>) {
        let Data { folder, bests, has_warned, is_unsaved } = &mut *self.0.borrow_mut();
        bests.offer(played, measure, value);
        let fault = match folder {
            Some(folder) => file::update(folder, bests, notes)
                .err()
                .map(|why| format!("{}: {}", folder.display(), explain(&why))),
            None => Some("there is no home folder".into()),
        };
        *is_unsaved = fault.is_some();
        if let Some(fault) = fault
            && !std::mem::replace(has_warned, true)
        {
            notes.push(format!(
                "Scores cannot be saved just now. They are tried again when you quit. {fault}"
            ));
        }
    }

    /// The last try for scores that could not be written. A copy that holds the lock even now
    /// has been stopped, so the write goes ahead without it.
    pub fn rescue(&self, notes: &mut Vec<String>) {
        let Data { folder: Some(folder), bests, is_unsaved, .. } = &mut *self.0.borrow_mut() else {
            return;
        };
        if std::mem::take(is_unsaved)
            && file::update(folder, bests, notes).is_err()
            && let Err(why) = file::update_without_lock(folder, bests, notes)
        {
            *is_unsaved = true;
            notes.push(format!(
                "the scores were not saved in {}: {}",
                folder.display(),
                explain(&why)
            ));
        }
    }

    /// The puzzle's level that was last played.
    pub fn level(&self) -> Option<usize> {
        let path = self.0.borrow().folder.as_ref()?.join(LEVEL_FILE);
        str::from_utf8(&files::read_regular(&path, Limit::DATA).ok()?).ok()?.trim().parse().ok()
    }

    /// It is only a convenience, so a failure is not worth a note.
    pub fn remember_level(&self, level: usize) {
        if let Some(folder) = &self.0.borrow().folder
            && self.level() != Some(level)
            && std::fs::create_dir_all(folder).is_ok()
        {
            let _ = files::save_private(&folder.join(LEVEL_FILE), format!("{level}\n").as_bytes());
        }
    }
}
