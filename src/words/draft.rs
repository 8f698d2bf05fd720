//! Keeps unsaved text on disk, in case the program ends before it is saved.
//!
//! A draft is `KEY.UNIQUE.txt`. The copy of the program that owns it holds a lock on
//! `KEY.UNIQUE.lock`; the draft itself cannot carry the lock, as each write replaces it.

use std::fs::{self, DirBuilder, File, OpenOptions};
use std::io;
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};
use std::time::{Duration, SystemTime};

use anyhow::{Result, anyhow};
use etcetera::BaseStrategy;

use crate::files;

/// From an edit to its draft. Later edits do not put it off.
const DELAY: Duration = Duration::from_secs(1);
/// How soon to look whether a write has ended.
const WRITE_CHECK_INTERVAL: Duration = Duration::from_millis(50);

pub fn usual_folder() -> Option<PathBuf> {
    let platform = etcetera::choose_base_strategy().ok()?;
    Some(
        platform.state_dir().unwrap_or_else(|| platform.data_dir()).join("algocade").join("drafts"),
    )
}

/// Names a document's drafts. Drafts on disk depend on it, so it must never change.
fn key(document: Option<&Path>) -> String {
    let Some(path) = document else { return "unnamed".into() };
    let real = files::real_path(path);
    let fnv_1a = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", real.to_string_lossy().bytes().fold(0xcbf2_9ce4_8422_2325, fnv_1a))
}

/// A draft that this copy of the program has locked.
struct Held {
    path: PathBuf,
    lock: File,
}

impl Held {
    fn lock(path: PathBuf) -> io::Result<Self> {
        let mut options = OpenOptions::new();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let lock =
            options.write(true).create(true).truncate(false).open(path.with_extension("lock"))?;
        lock.try_lock()?;
        Ok(Self { path, lock })
    }

    fn delete(self) {
        // One that cannot be deleted is offered again, which loses nothing.
        let _ = fs::remove_file(&self.path);
        let _ = fs::remove_file(self.path.with_extension("lock"));
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        // Closing alone would leave it locked while a child process has a copy of the handle.
        let _ = self.lock.unlock();
    }
}

/// A draft that an earlier run left. Dropping this leaves it for later.
pub struct Found {
    held: Held,
    pub text: String,
    pub written: SystemTime,
}

impl Found {
    /// Returns its text.
    pub fn discard(self) -> String {
        self.held.delete();
        self.text
    }
}

pub struct Drafts {
    folder: Option<PathBuf>,
    key: String,
    held: Option<Held>,
    /// The held draft is one that an earlier run left.
    adopted: bool,
    due_in: Option<Duration>,
    /// Syncing can take longer than a frame, so it has a thread.
    writing: Option<JoinHandle<io::Result<()>>>,
}

impl Drafts {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, key: key(None), held: None, adopted: false, due_in: None, writing: None }
    }

    /// Removes the draft so far, and keeps later ones under this document's name.
    pub fn switch_to(&mut self, document: Option<&Path>) {
        self.remove();
        self.key = key(document);
    }

    /// The newest draft of this document that no running copy holds.
    pub fn find(&self) -> Option<Found> {
        let is_draft =
            |name: &str| name.starts_with(&format!("{}.", self.key)) && name.ends_with(".txt");
        let entries = self.folder.as_ref()?.read_dir().ok()?.flatten();
        let mut drafts: Vec<_> = entries
            .filter(|entry| entry.file_name().to_str().is_some_and(is_draft))
            .filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path())))
            .collect();
        drafts.sort();
        drafts.into_iter().rev().find_map(|(written, path)| {
            let held = Held::lock(path).ok()?;
            let text = fs::read_to_string(&held.path).ok()?;
            Some(Found { held, text, written })
        })
    }

    /// Makes a found draft this run's own, and returns its text.
    pub fn adopt(&mut self, found: Found) -> String {
        self.remove();
        self.held = Some(found.held);
        self.adopted = true;
        found.text
    }

    pub fn schedule(&mut self) {
        self.due_in.get_or_insert(DELAY);
    }

    pub fn remove(&mut self) {
        // Whether that write worked no longer matters.
        let _ = self.finish_writing();
        self.due_in = None;
        self.adopted = false;
        if let Some(held) = self.held.take() {
            held.delete();
        }
    }

    /// Undo has gone back to the saved text. A restored draft is left for later, since nobody
    /// has saved or discarded it.
    pub fn nothing_to_keep(&mut self) {
        let restored = self.held.take_if(|_| self.adopted);
        self.remove();
        drop(restored);
    }

    pub fn wake_in(&self) -> Option<Duration> {
        if self.writing.is_some() { Some(WRITE_CHECK_INTERVAL) } else { self.due_in }
    }

    /// Starts a write if one is due. An error may be that of the write before.
    pub fn advance(&mut self, elapsed: Duration, text: impl FnOnce() -> String) -> Result<()> {
        self.due_in = self.due_in.map(|wait| wait.saturating_sub(elapsed));
        if self.writing.as_ref().is_some_and(|thread| !thread.is_finished()) {
            return Ok(());
        }
        self.finish_writing().map_err(failure)?;
        if self.due_in.take_if(|wait| wait.is_zero()).is_some() {
            let path = self.own_path().map_err(failure)?;
            let text = text();
            let writing =
                thread::Builder::new().spawn(move || files::save_private(&path, text.as_bytes()));
            self.writing = Some(writing.map_err(failure)?);
        }
        Ok(())
    }

    pub fn write_now(&mut self, text: &str) -> Result<()> {
        // This write takes that one's place.
        let _ = self.finish_writing();
        self.own_path()
            .and_then(|path| files::save_private(&path, text.as_bytes()))
            .map_err(failure)
    }

    fn finish_writing(&mut self) -> io::Result<()> {
        self.writing
            .take()
            .map_or(Ok(()), |thread| thread.join().unwrap_or(Err(io::ErrorKind::Other.into())))
    }

    fn own_path(&mut self) -> io::Result<PathBuf> {
        let folder =
            self.folder.as_ref().ok_or_else(|| io::Error::other("there is no home folder"))?;
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(folder)?;
        let held = match self.held.take() {
            Some(held) => held,
            None => {
                let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
                Held::lock(folder.join(format!("{}.{now:x}-{}.txt", self.key, std::process::id())))?
            }
        };
        Ok(self.held.insert(held).path.clone())
    }
}

fn failure(why: io::Error) -> anyhow::Error {
    anyhow!("no draft can be kept in the state folder ({})", why.kind())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(unix)]
    fn the_names_that_stored_drafts_have_stay_the_same() {
        assert_eq!(key(None), "unnamed");
        assert_eq!(key(Some(Path::new("/notes.txt"))), "7f1b74160a59a4ed");
    }

    #[test]
    fn the_timer_fires_once_and_is_then_off() {
        let folder = tempfile::tempdir().unwrap();
        let mut drafts = Drafts::new(Some(folder.path().into()));
        drafts.schedule();
        drafts.advance(DELAY / 2, || unreachable!("it is not yet due")).unwrap();
        drafts.schedule();
        drafts.advance(DELAY / 2, || "kept".into()).unwrap();
        drafts.finish_writing().unwrap();
        assert_eq!(drafts.wake_in(), None);
        assert_eq!(fs::read_to_string(drafts.own_path().unwrap()).unwrap(), "kept");
    }
}
