//! Keeps unsaved text on disk, in case the program ends before it is saved.

mod claim;
mod entry;
pub mod plain;
mod store;

use std::io;
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};

use self::claim::Claim;
pub use self::entry::Entry;
use self::entry::{State, key};
use self::store::Store;
pub use self::store::{KEPT_DAYS, usual_folder};
use crate::files;

/// From an edit to its draft. Later edits do not put it off.
const DELAY: Duration = Duration::from_secs(1);
/// How soon to look whether a write has ended.
const WRITE_CHECK_INTERVAL: Duration = Duration::from_millis(50);

/// A draft that was left earlier, and is now claimed. Dropping this leaves it for later.
pub struct Found {
    claim: Claim,
    pub entry: Entry,
    pub text: String,
}

impl Found {
    pub fn new(entry: Entry) -> Result<Self> {
        let claim = Claim::new(entry.path.clone());
        let claim =
            claim.context("that draft is open in another algocade (quit that one first)")?;
        Ok(Self { claim, text: entry.text()?, entry })
    }
}

/// The draft of the open document, and the way to all others.
pub struct Drafts {
    store: Option<Store>,
    /// Its real path.
    document: Option<PathBuf>,
    own: Option<Claim>,
    /// The own draft is one that was left earlier.
    adopted: bool,
    due_in: Option<Duration>,
    /// Syncing can take longer than a frame, so it has a thread.
    writing: Option<JoinHandle<io::Result<()>>>,
}

impl Drafts {
    pub fn new(folder: Option<PathBuf>) -> Self {
        let store = folder.map(Store::new);
        Self { store, document: None, own: None, adopted: false, due_in: None, writing: None }
    }

    /// Removes the draft so far, and keeps later ones under this document's name.
    pub fn switch_to(&mut self, document: Option<&Path>) {
        self.remove();
        self.document = document.map(files::real_path);
    }

    /// Those that no running copy is writing, the newest first.
    pub fn restorable(&self) -> Vec<Entry> {
        let mut entries = self.store.as_ref().map(Store::entries).unwrap_or_default();
        let own = self.own.as_ref().map(|own| &own.path);
        entries.retain(|entry| entry.state != State::Open && Some(&entry.path) != own);
        entries
    }

    /// The newest draft of this document that has not been discarded.
    pub fn find(&self) -> Option<Found> {
        let key = key(self.document.as_deref());
        let is_wanted = |entry: &Entry| entry.state == State::Kept && entry.has_key(&key);
        self.restorable().into_iter().filter(is_wanted).find_map(|entry| Found::new(entry).ok())
    }

    /// The document to restore a draft into: the open one, or its own if that is still there.
    pub fn home_of(&self, entry: &Entry) -> Option<PathBuf> {
        if entry.has_key(&key(self.document.as_deref())) {
            self.document.clone()
        } else {
            entry.document().filter(|document| document.is_file())
        }
    }

    /// Makes a found draft that of the open document, and returns its text.
    pub fn adopt(&mut self, found: Found) -> String {
        self.remove();
        let moved = self
            .own_path()
            .and_then(|path| store::move_draft(&found.claim.path, &path, self.document.as_deref()));
        // One that cannot be moved stays where it is, which loses nothing.
        self.adopted = moved.is_ok();
        found.text
    }

    /// Returns its text.
    pub fn discard(&self, found: Found) -> Result<String> {
        let store = self.store().map_err(failure)?;
        store.discard(&found.claim.path, self.document.as_deref()).map_err(failure)?;
        Ok(found.text)
    }

    /// Keeps a document's text among the discarded drafts.
    pub fn keep_discarded(&self, document: Option<&Path>, text: &str) -> Result<()> {
        let store = self.store().map_err(failure)?;
        store.keep_discarded(document.map(files::real_path).as_deref(), text).map_err(failure)
    }

    pub fn schedule(&mut self) {
        self.due_in.get_or_insert(DELAY);
    }

    pub fn remove(&mut self) {
        // Whether that write worked no longer matters.
        let _ = self.finish_writing();
        self.due_in = None;
        self.adopted = false;
        if let Some(own) = self.own.take() {
            own.delete();
        }
    }

    /// Undo has gone back to the saved text. A restored draft is left for later, since nobody
    /// has saved or discarded it.
    pub fn nothing_to_keep(&mut self) {
        let restored = self.own.take_if(|_| self.adopted);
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
            let document = self.document.clone();
            let text = text();
            let write = move || store::write(&path, document.as_deref(), &text);
            self.writing = Some(thread::Builder::new().spawn(write).map_err(failure)?);
        }
        Ok(())
    }

    pub fn write_now(&mut self, text: &str) -> Result<()> {
        // This write takes that one's place.
        let _ = self.finish_writing();
        let path = self.own_path().map_err(failure)?;
        store::write(&path, self.document.as_deref(), text).map_err(failure)
    }

    fn finish_writing(&mut self) -> io::Result<()> {
        let Some(thread) = self.writing.take() else { return Ok(()) };
        thread.join().unwrap_or(Err(io::ErrorKind::Other.into()))
    }

    fn store(&self) -> io::Result<&Store> {
        self.store.as_ref().ok_or_else(|| io::Error::other("there is no home folder"))
    }

    /// Makes sure that the own draft has a name, a folder and a lock.
    fn own_path(&mut self) -> io::Result<PathBuf> {
        let path = match &self.own {
            Some(own) => own.path.clone(),
            None => self.store()?.new_path(self.document.as_deref()),
        };
        store::create_folder_for(&path)?;
        match &mut self.own {
            Some(own) => own.renew(),
            None => self.own = Claim::new(path.clone()),
        }
        Ok(path)
    }
}

fn failure(why: io::Error) -> anyhow::Error {
    anyhow!("no draft can be kept in the state folder ({})", why.kind())
}

#[cfg(test)]
mod tests {
    use super::*;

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
        assert_eq!(std::fs::read_to_string(drafts.own_path().unwrap()).unwrap(), "kept");
    }
}
