//! The folder of drafts. `docs/files.md` gives its layout.

use std::fs::{self, DirBuilder, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::claim::{self, BASE, BESIDE_A_DRAFT, DOCUMENT};
use super::entry::{Entry, State, key};
use crate::files;
use crate::saving::Origin;

/// How long discarded text is kept.
pub const KEPT_DAYS: u64 = 7;
const KEPT_FOR: Duration = Duration::from_secs(KEPT_DAYS * 24 * 60 * 60);
const DRAFT: &str = "txt";
/// What has not been touched for this long is no part of a write that is still under way.
const LONGEST_WRITE: Duration = Duration::from_secs(60);

pub fn usual_folder() -> Option<PathBuf> {
    Some(files::state_folder()?.join("drafts"))
}

#[derive(Clone)]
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
            for found in folder.read_dir().into_iter().flatten().flatten() {
                entries.extend(self.entry_or_tidy(found.path()));
            }
        }
        entries.sort_by(|a, b| (b.since, &b.path).cmp(&(a.since, &a.path)));
        entries
    }

    /// Deletes the file if it has expired, or if it is left over from a draft or a write.
    fn entry_or_tidy(&self, path: PathBuf) -> Option<Entry> {
        let since = fs::metadata(&path).ok().filter(|found| found.is_file())?.modified().ok()?;
        let age = since.elapsed().unwrap_or_default();
        if age > LONGEST_WRITE && path.file_name()?.to_str()?.starts_with(files::TEMPORARY_PREFIX) {
            let _ = fs::remove_file(&path);
        }
        let extension = path.extension()?;
        let draft = path.with_extension(DRAFT);
        if BESIDE_A_DRAFT.iter().any(|beside| extension == *beside) {
            if age > LONGEST_WRITE && !draft.exists() && !claim::is_claimed(&draft) {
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
    pub fn new_path(&self, origin: &Origin) -> PathBuf {
        self.kept.join(new_name(origin))
    }

    /// Keeps what the user has given up, for a while.
    pub fn keep_discarded(&self, origin: &Origin, bytes: impl Read) -> io::Result<()> {
        let path = self.discarded.join(new_name(origin));
        create_folder_for(&path)?;
        files::save_private(&path, bytes)?;
        describe(&path, origin);
        Ok(())
    }

    /// Moves a draft among the discarded ones, where its time starts now.
    pub fn discard(&self, draft: &Path, origin: &Origin) -> io::Result<()> {
        File::options().write(true).open(draft)?.set_modified(SystemTime::now())?;
        move_draft(draft, &self.discarded.join(new_name(origin)), origin)
    }

    pub fn write(&self, draft: &Path, origin: &Origin, text: &str) -> io::Result<()> {
        // If this fails for want of room, the newer text still matters more.
        let _ = self.keep_if_shrinking(draft, origin, text.len());
        files::save_private(draft, text.as_bytes())?;
        describe(draft, origin);
        Ok(())
    }

    /// Copies a draft among the discarded ones, if so few bytes would be left of it.
    pub fn keep_if_shrinking(&self, draft: &Path, origin: &Origin, left: usize) -> io::Result<()> {
        let old = File::open(draft)?;
        let had = usize::try_from(old.metadata()?.len()).unwrap_or(usize::MAX);
        if loses_most(had.saturating_sub(left), had) {
            self.keep_discarded(origin, old)?;
        }
        Ok(())
    }
}

/// Whether losing so many bytes of a text is losing most of it. A word or two is not worth keeping.
pub fn loses_most(lost: usize, whole: usize) -> bool {
    const FEWEST_BYTES: usize = 12;
    lost >= FEWEST_BYTES && lost > whole / 2
}

fn new_name(origin: &Origin) -> String {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
    format!("{}.{now:x}-{}.{DRAFT}", key(origin), std::process::id())
}

/// It may have been wiped at any time.
pub fn create_folder_for(draft: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(draft.parent().unwrap_or(draft))
}

pub fn move_draft(from: &Path, to: &Path, origin: &Origin) -> io::Result<()> {
    create_folder_for(to)?;
    fs::rename(from, to)?;
    describe(to, origin);
    claim::delete(from)
}

/// Without these files, the draft is still found and listed.
fn describe(draft: &Path, origin: &Origin) {
    let path = origin.path.as_ref().map(|path| path.to_string_lossy().into_owned());
    let base = origin.fingerprint.map(|fingerprint| fingerprint.to_string());
    for (extension, text) in [(DOCUMENT, path), (BASE, base)] {
        let beside = draft.with_extension(extension);
        if let Some(text) = text.filter(|_| !beside.exists()) {
            let _ = files::save_private(&beside, text.as_bytes());
        }
    }
}
