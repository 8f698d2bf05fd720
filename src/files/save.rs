//! Replaces a file all at once or not at all.

use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use tempfile::{Builder, NamedTempFile};

use super::{explain, require_regular};

/// As many as Linux follows before it reports a loop.
const MOST_LINKS: usize = 40;

/// A temporary file is this, and then six letters or digits.
const TEMPORARY_PREFIX: &str = ".algocade-";
const TEMPORARY_LETTERS: usize = 6;
/// What has not been touched for this long is no part of a write that is still under way.
pub const LONGEST_WRITE: Duration = Duration::from_secs(60);

/// Saves through any symbolic links, keeping the file's permissions.
pub fn save(path: &Path, bytes: &[u8]) -> Result<()> {
    let failed = |why: io::Error| anyhow!("cannot save {}: {}", path.display(), explain(&why));
    let real = real_path(path);
    require_regular(path)?;
    // `Path` drops a last `/` or `/.`, and would then name a file that the user did not.
    let names_a_file = path
        .file_name()
        .is_some_and(|name| path.as_os_str().as_encoded_bytes().ends_with(name.as_encoded_bytes()));
    ensure!(
        names_a_file,
        "cannot save {}: that names a folder (end it with a file's name)",
        path.display()
    );
    let old = match fs::metadata(&real) {
        Err(why) if why.kind() == io::ErrorKind::NotFound => None,
        found => Some(found.map_err(failed)?),
    };
    if let Some(old) = &old {
        // A rename would replace even a file that may not be written.
        let read_only = old.permissions().readonly();
        ensure!(!read_only, "cannot save {}: it is read-only (use another name)", path.display());
        OpenOptions::new().write(true).open(&real).map_err(failed)?;
    }
    let folder = folder_of(&real);
    ensure!(
        folder.is_dir(),
        "cannot save {}: there is no folder {} (create it, or use another name)",
        path.display(),
        folder.display()
    );
    remove_leftovers(folder);
    let temporary =
        temporary_in(folder, if old.is_some() { 0o600 } else { 0o666 }).map_err(failed)?;
    if let Some(old) = &old {
        inherit(temporary.as_file(), old).map_err(failed)?;
    }
    replace(&real, temporary, bytes).map_err(failed)
}

/// Saves a file that only its owner can read.
pub fn save_private(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace(path, temporary_in(folder_of(path), 0o600)?, bytes)
}

/// Deletes the temporary files of writes that were killed.
pub fn remove_leftovers(folder: &Path) {
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        let name = entry.file_name();
        let letters = name.as_encoded_bytes().strip_prefix(TEMPORARY_PREFIX.as_bytes());
        let is_ours = letters.is_some_and(|letters| {
            letters.len() == TEMPORARY_LETTERS && letters.iter().all(u8::is_ascii_alphanumeric)
        });
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if is_ours && age() > Some(LONGEST_WRITE) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Where a path leads, whether or not a file is there yet.
pub fn real_path(path: &Path) -> PathBuf {
    let mut path = path.to_path_buf();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path = folder_of(&path).join(target);
    }
    match (folder_of(&path).canonicalize(), path.file_name()) {
        (Ok(folder), Some(name)) => folder.join(name),
        _ => std::path::absolute(&path).unwrap_or(path),
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

#[cfg_attr(not(unix), expect(unused_variables))]
fn temporary_in(folder: &Path, mode: u32) -> io::Result<NamedTempFile> {
    let mut builder = Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(mode));
    builder.prefix(TEMPORARY_PREFIX).rand_bytes(TEMPORARY_LETTERS).tempfile_in(folder)
}

fn inherit(file: &File, old: &Metadata) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only root may give a file away, but a member may keep its group.
        let _ = fchown(file, Some(old.uid()), Some(old.gid()))
            .or_else(|_| fchown(file, None, Some(old.gid())));
    }
    file.set_permissions(old.permissions())
}

fn replace(path: &Path, mut temporary: NamedTempFile, bytes: &[u8]) -> io::Result<()> {
    temporary.as_file_mut().write_all(bytes)?;
    temporary.as_file().sync_all()?;
    temporary.persist(path).map_err(|failure| failure.error)?;
    // This makes the rename itself last. Not every system can sync a folder.
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
    Ok(())
}
