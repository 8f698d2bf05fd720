//! The folder of drafts. `docs/files.md` gives its layout.

use std::fs::{self, DirBuilder, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::claim::{self, DOCUMENT, LOCK};
use super::entry::{Entry, State, key};
use crate::files;

/// How long discarded text is kept.
pub const KEPT_DAYS: u64 = 7;
const KEPT_FOR: Duration = Duration::from_secs(KEPT_DAYS * 24 * 60 * 60);
const DRAFT: &str = "txt";

pub fn usual_folder() -> Option<PathBuf> {
    Some(files::state_folder()?.join("drafts"))
}

pub struct Store {
    kept: PathBuf,
    discarded: PathBuf,
}

impl Store {
    pub fn new(folder: PathBuf) -> Self {
        Self { discarded: folder.join("discarded"), kept: folder }
    }

    /// Every draft, the newest first. It tidies up on the way.
    pub fn entries(&self) -> Vec<Entry> {
        let mut entries = Vec::new();
        for folder in [&self.kept, &self.discarded] {
            files::remove_leftovers(folder);
            for found in folder.read_dir().into_iter().flatten().flatten() {
                entries.extend(self.entry_or_tidy(found.path()));
            }
        }
        entries.sort_by(|a, b| (b.since, &b.path).cmp(&(a.since, &a.path)));
        entries
    }

    /// Deletes the file if it has expired, or if it belongs to a draft that is gone.
    fn entry_or_tidy(&self, path: PathBuf) -> Option<Entry> {
        let since = fs::metadata(&path).ok().filter(|found| found.is_file())?.modified().ok()?;
        let age = since.elapsed().unwrap_or_default();
        let extension = path.extension()?;
        let draft = path.with_extension(DRAFT);
        if extension == LOCK || extension == DOCUMENT {
            if age > files::LONGEST_WRITE && !draft.exists() && !claim::is_claimed(&draft) {
                let _ = fs::remove_file(&path);
            }
            return None;
        }
        if extension != DRAFT {
            return None;
        }
        let state = if claim::is_claimed(&path) {
            State::Open
        } else if path.starts_with(&self.discarded) {
            State::Discarded
        } else {
            State::Kept
        };
        let has_expired = state == State::Discarded && age > KEPT_FOR;
        if has_expired && claim::delete(&path).is_ok() {
            return None;
        }
        Some(Entry { path, state, since })
    }

    /// A name for a new draft of this document.
    pub fn new_path(&self, document: Option<&Path>) -> PathBuf {
        self.kept.join(new_name(document))
    }

    /// Keeps text that the user has given up, for a while.
    pub fn keep_discarded(&self, document: Option<&Path>, text: &str) -> io::Result<()> {
        let path = self.discarded.join(new_name(document));
        create_folder_for(&path)?;
        write(&path, document, text)
    }

    /// Moves a draft among the discarded ones, where its time starts now.
    pub fn discard(&self, draft: &Path, document: Option<&Path>) -> io::Result<()> {
        File::options().write(true).open(draft)?.set_modified(SystemTime::now())?;
        move_draft(draft, &self.discarded.join(new_name(document)), document)
    }
}

fn new_name(document: Option<&Path>) -> String {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
    format!("{}.{now:x}-{}.{DRAFT}", key(document), std::process::id())
}

/// It may have been wiped at any time.
pub fn create_folder_for(draft: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(draft.parent().unwrap_or(draft))
}

pub fn write(draft: &Path, document: Option<&Path>, text: &str) -> io::Result<()> {
    files::save_private(draft, text.as_bytes())?;
    name_document(draft, document);
    Ok(())
}

pub fn move_draft(from: &Path, to: &Path, document: Option<&Path>) -> io::Result<()> {
    create_folder_for(to)?;
    fs::rename(from, to)?;
    name_document(to, document);
    claim::delete(from)
}

fn name_document(draft: &Path, document: Option<&Path>) {
    let beside = draft.with_extension(DOCUMENT);
    if let Some(document) = document
        && !beside.exists()
    {
        // Without its document's name, the draft is still found and listed.
        let _ = files::save_private(&beside, document.to_string_lossy().as_bytes());
    }
}
