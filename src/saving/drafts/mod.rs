//! Keeps unsaved text on disk, in case the program ends before it is saved.

mod claim;
mod entry;
pub mod plain;
mod store;

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};

use self::claim::Claim;
pub use self::entry::Entry;
use self::entry::{State, key};
use self::store::Store;
pub use self::store::{KEPT_DAYS, loses_most, usual_folder};
use super::{Content, Origin};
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
    /// The text is all of its bytes, with no damaged one shown as a mark.
    is_exact: bool,
}

impl Found {
    pub fn new(entry: Entry) -> Result<Self> {
        let claim = Claim::new(entry.path.clone());
        let claim =
            claim.context("that draft is open in another algocade (quit that one first)")?;
        let (text, is_exact) = entry.text()?;
        Ok(Self { claim, entry, text, is_exact })
    }
}

/// The draft of the open document, and the way to all others.
pub struct Drafts {
    store: Option<Store>,
    /// With its real path.
    origin: Origin,
    own: Option<Claim>,
    /// The own draft is one that was left earlier.
    adopted: bool,
    due_in: Option<Duration>,
    /// Syncing can take longer than a frame, so it has a thread.
    writing: Option<JoinHandle<io::Result<()>>>,
}

impl Drafts {
    pub fn new(content: Content, folder: Option<PathBuf>) -> Self {
        let (store, origin) = (folder.map(Store::new), Origin::unnamed(content));
        Self { store, origin, own: None, adopted: false, due_in: None, writing: None }
    }

    /// Removes the draft so far, and keeps later ones under this document's name.
    pub fn switch_to(&mut self, origin: &Origin) {
        self.remove();
        self.origin = Origin { path: origin.path.as_deref().map(files::real_path), ..*origin };
    }

    /// Those of this kind that no running copy is writing, the newest first.
    pub fn restorable(&self) -> Vec<Entry> {
        let mut entries = self.store.as_ref().map(Store::entries).unwrap_or_default();
        let own = self.own.as_ref().map(|own| &own.path);
        entries.retain(|entry| entry.state != State::Open && Some(&entry.path) != own);
        entries.retain(|entry| entry.content() == self.origin.content);
        entries
    }

    /// The newest draft of this document that has not been discarded.
    pub fn find(&self) -> Option<Found> {
        let key = key(&self.origin);
        let is_wanted = |entry: &Entry| entry.state == State::Kept && entry.key() == key;
        self.restorable().into_iter().filter(is_wanted).find_map(|entry| Found::new(entry).ok())
    }

    /// The document to restore a draft into: the open one, or its own if that is still there.
    pub fn home_of(&self, entry: &Entry) -> Option<PathBuf> {
        if entry.key() == key(&self.origin) {
            self.origin.path.clone()
        } else {
            entry.document().filter(|document| document.is_file())
        }
    }

    /// Makes a found draft that of the open document, and returns its text.
    pub fn adopt(&mut self, found: Found) -> String {
        self.remove();
        // One that cannot be moved or discarded stays where it is, which loses nothing.
        if found.is_exact {
            let path = self.own_path();
            let moved =
                path.and_then(|path| store::move_draft(&found.claim.path, &path, &self.origin));
            self.adopted = moved.is_ok();
        } else {
            let _ = self.discard(&found);
        }
        found.text
    }

    pub fn discard(&self, found: &Found) -> Result<()> {
        let origin = Origin { fingerprint: found.entry.fingerprint(), ..self.origin.clone() };
        self.store().and_then(|store| store.discard(&found.claim.path, &origin)).map_err(failure)
    }

    /// Keeps a text of the open document among the discarded drafts.
    pub fn keep_discarded(&self, text: &str) -> Result<()> {
        let store = self.store().map_err(failure)?;
        store.keep_discarded(&self.origin, text.as_bytes()).map_err(failure)
    }

    /// Keeps a file among the discarded drafts, byte for byte, whatever it holds.
    pub fn keep_file(&self, path: &Path) -> Result<()> {
        let file = File::open(path).map_err(|why| anyhow!(files::explain(&why)))?;
        let origin = Origin::at(Content::Text, &files::real_path(path));
        self.store().and_then(|store| store.keep_discarded(&origin, file)).map_err(failure)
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

    /// The work is as it was saved again, and has so many bytes. A restored draft is left for
    /// later, since nobody has saved or discarded it.
    pub fn nothing_to_keep(&mut self, length: usize) {
        let _ = self.finish_writing();
        if let (Some(store), Some(own), false) = (&self.store, &self.own, self.adopted) {
            let _ = store.keep_if_shrinking(&own.path, &self.origin, length);
        }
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
            let (store, origin) = (self.store().map_err(failure)?.clone(), self.origin.clone());
            let text = text();
            let write = move || store.write(&path, &origin, &text);
            self.writing = Some(thread::Builder::new().spawn(write).map_err(failure)?);
        }
        Ok(())
    }

    pub fn write_now(&mut self, text: &str) -> Result<()> {
        // This write takes that one's place.
        let _ = self.finish_writing();
        let path = self.own_path().map_err(failure)?;
        self.store().and_then(|store| store.write(&path, &self.origin, text)).map_err(failure)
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
            None => self.store()?.new_path(&self.origin),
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
        let mut drafts = Drafts::new(Content::Text, Some(folder.path().into()));
        drafts.schedule();
        drafts.advance(DELAY / 2, || unreachable!("it is not yet due")).unwrap();
        drafts.schedule();
        drafts.advance(DELAY / 2, || "kept".into()).unwrap();
        drafts.finish_writing().unwrap();
        assert_eq!(drafts.wake_in(), None);
        assert_eq!(std::fs::read_to_string(drafts.own_path().unwrap()).unwrap(), "kept");
    }
}
