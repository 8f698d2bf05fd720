//! The file of scores. `docs/files.md` gives its format.

use std::fmt::Write;
use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::Duration;

use super::{Bests, MOST_STARS, Measure};
use crate::files::{self, Limit};

pub const NAME: &str = "scores.txt";
/// The lock is on a file of its own, since each write replaces the other.
const LOCK: &str = "scores.lock";
const HEADING: &str = "algocade scores";
const VERSION: u32 = 1;
/// Another copy holds the lock for one small write. One that has been stopped must not hang this.
const LOCK_TRIES: u32 = 200;
const BETWEEN_TRIES: Duration = Duration::from_millis(5);

/// Adds the file's scores to `bests`. A file with a fault is written afresh, if that can be done.
pub fn read(folder: &Path, bests: &mut Bests, notes: &mut Vec<String>) -> io::Result<()> {
    match merge(&folder.join(NAME), bests)? {
        Some(_) => update(folder, bests, notes),
        None => Ok(()),
    }
}

/// Adds the file's scores to `bests`, and writes them all. No other copy can write in between.
pub fn update(folder: &Path, bests: &mut Bests, notes: &mut Vec<String>) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let _held = lock(folder)?;
    update_without_lock(folder, bests, notes)
}

pub fn update_without_lock(
    folder: &Path,
    bests: &mut Bests,
    notes: &mut Vec<String>,
) -> io::Result<()> {
    let path = folder.join(NAME);
    if let Some(fault) = merge(&path, bests)? {
        let aside = free_name(folder);
        fs::rename(&path, &aside)?;
        let name = aside.file_name().unwrap_or_default().display();
        notes.push(format!(
            "{}{fault}. Every score that could be read is kept, and the old file is now {name}.",
            path.display()
        ));
    }
    let mut text = format!("{HEADING} {VERSION}\n");
    for ((played, measure), value) in &bests.0 {
        let _ = writeln!(text, "{played} {} {value}", measure.name());
    }
    files::save_private(&path, text.as_bytes())
}

/// It is held until the file is dropped. Where locks do not work, scores are kept all the same.
fn lock(folder: &Path) -> io::Result<File> {
    let file =
        OpenOptions::new().write(true).create(true).truncate(false).open(folder.join(LOCK))?;
    for _ in 0..LOCK_TRIES {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => sleep(BETWEEN_TRIES),
            _ => return Ok(file),
        }
    }
    Err(io::Error::other("another algocade holds its lock"))
}

/// Adds every line that is a score, and returns the first fault, worded to follow the file's name.
fn merge(path: &Path, bests: &mut Bests) -> io::Result<Option<String>> {
    let bytes = match fs::metadata(path) {
        Err(why) if why.kind() == ErrorKind::NotFound => return Ok(None),
        Ok(found) if !found.is_file() || found.len() > Limit::DATA.bytes() as u64 => {
            return Ok(Some(": it is no file of scores".into()));
        }
        _ => fs::read(path)?,
    };
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    let mut lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()).peekable();
    let version = |line: &str| line.trim().strip_prefix(HEADING)?.trim().parse::<u32>().ok();
    let heading = lines.next_if(|(_, line)| version(line).is_some());
    let mut fault = match heading.and_then(|(_, line)| version(line)) {
        Some(VERSION) => None,
        Some(later) if later > VERSION => {
            return Ok(Some(format!(": it is in format {later}, from a later algocade")));
        }
        _ => Some(format!(":1: it does not begin with \"{HEADING} {VERSION}\"")),
    };
    for (number, line) in lines {
        match entry(line) {
            Some((played, measure, value)) => bests.offer(played, measure, value),
            None => fault = fault.or_else(|| Some(format!(":{number}: this line is no score"))),
        }
    }
    Ok(fault)
}

fn free_name(folder: &Path) -> PathBuf {
    let mut names = (1..).map(|number| folder.join(format!("scores-set-aside-{number}.txt")));
    names.find(|name| fs::symlink_metadata(name).is_err()).expect("the numbers have no end")
}

fn entry(line: &str) -> Option<(&str, Measure, u32)> {
    let [played, measure, value] = line.split_whitespace().collect::<Vec<_>>()[..] else {
        return None;
    };
    let measure = Measure::ALL.into_iter().find(|known| known.name() == measure)?;
    let value = value
        .parse()
        .ok()
        .filter(|&value| measure != Measure::Stars || value <= MOST_STARS as u32)?;
    Some((played, measure, value))
}
