//! The file of scores. `docs/files.md` gives its format.

use std::fmt::Write;
use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::Duration;

use super::{Bests, MOST_STARS, Measure};
use crate::files::{self, Limit, NoteList};

pub const NAME: &str = "scores.txt";
/// The lock is on a file of its own, since each write replaces the other.
const LOCK: &str = "scores.lock";
const HEADING: &str = "algocade scores";
const VERSION: u32 = 1;
/// Another copy holds the lock for one small write. One that has been stopped must not hang this.
const LOCK_TRIES: u32 = 200;
const BETWEEN_TRIES: Duration = Duration::from_millis(5);

/// Adds the file's scores to `bests`.
pub fn read(folder: &Path, bests: &mut Bests, notes: &mut NoteList) -> io::Result<()> {
    if !folder.join(NAME).exists() {
        return Ok(());
    }
    // Without the lock it may still be read, but not set aside.
    let lock = lock(folder);
    merge(folder, bests, lock.is_ok(), notes)
}

/// Adds the file's scores to `bests`, and writes them all. No other copy can write in between.
pub fn update(folder: &Path, bests: &mut Bests, notes: &mut NoteList) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let _held = lock(folder)?;
    merge(folder, bests, true, notes)?;
    let mut text = format!("{HEADING} {VERSION}\n");
    for ((played, measure), value) in &bests.0 {
        let _ = writeln!(text, "{played} {} {value}", measure.name());
    }
    files::remove_leftovers(folder);
    files::save_private(&folder.join(NAME), text.as_bytes())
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

fn merge(
    folder: &Path,
    bests: &mut Bests,
    is_locked: bool,
    notes: &mut NoteList,
) -> io::Result<()> {
    let path = folder.join(NAME);
    let parsed = match fs::metadata(&path) {
        Err(why) if why.kind() == ErrorKind::NotFound => return Ok(()),
        Ok(found) if !found.is_file() || found.len() > Limit::DATA.bytes() as u64 => {
            Err(": it is no file of scores".into())
        }
        _ => {
            let mut bytes = Vec::new();
            File::open(&path)?.read_to_end(&mut bytes)?;
            parse(bytes)
        }
    };
    match parsed {
        Ok(found) => found
            .0
            .into_iter()
            .for_each(|((played, measure), value)| bests.offer(&played, measure, value)),
        Err(fault) if is_locked => {
            let aside = free_name(folder);
            fs::rename(&path, &aside)?;
            let name = aside.file_name().unwrap_or_default().display();
            notes.push(format!(
                "{}{fault}. It has been set aside as {name}, and a new one will take its place.",
                path.display()
            ));
        }
        Err(_) => {}
    }
    Ok(())
}

fn free_name(folder: &Path) -> PathBuf {
    let mut names = (1..).map(|number| folder.join(format!("scores-set-aside-{number}.txt")));
    names.find(|name| fs::symlink_metadata(name).is_err()).expect("the numbers have no end")
}

/// A fault is worded to follow the file's name.
fn parse(bytes: Vec<u8>) -> Result<Bests, String> {
    let text = files::decode(bytes, NAME).map_err(|_| ": it is not text")?.text;
    let mut lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let version = lines
        .next()
        .and_then(|(_, line)| line.trim().strip_prefix(HEADING)?.trim().parse::<u32>().ok());
    match version {
        Some(VERSION) => {}
        Some(later) if later > VERSION => {
            return Err(format!(": it is in format {later}, from a later algocade"));
        }
        _ => return Err(format!(":1: it does not begin with \"{HEADING} {VERSION}\"")),
    }
    let mut bests = Bests::default();
    for (number, line) in lines {
        let (played, measure, value) =
            entry(line).ok_or(format!(":{number}: this line is no score"))?;
        bests.offer(played, measure, value);
    }
    Ok(bests)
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
