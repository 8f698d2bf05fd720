//! Saves a document's file, and keeps all else about that file as it was.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};

use super::likeness::make_like;
use super::paths::{folder_of, real_path};
use super::temporary::{AS_UMASK_ALLOWS, OWNER_ONLY, replace, sync, temporary_in};
use super::{explain, require_regular};

/// Saves through any symbolic links, all at once or not at all.
///
/// Where no new file could take the old one's place unnoticed, it writes in place instead. That can
/// be cut off half-way, so it calls `keep_a_copy` first.
pub fn save(path: &Path, bytes: &[u8], keep_a_copy: impl FnOnce()) -> Result<()> {
    let real = writable(path)?;
    let saved = match OpenOptions::new().write(true).open(&real) {
        Ok(old) => save_over(old, &real, bytes, keep_a_copy),
        Err(why) if why.kind() == ErrorKind::NotFound => {
            temporary_in(folder_of(&real), AS_UMASK_ALLOWS)
                .and_then(|new| replace(&real, new, bytes))
        }
        Err(why) => Err(why),
    };
    saved.map_err(|why| failed(path, &why))
}

fn save_over(old: File, path: &Path, bytes: &[u8], keep_a_copy: impl FnOnce()) -> io::Result<()> {
    let stand_in = temporary_in(folder_of(path), OWNER_ONLY)
        .and_then(|new| make_like(new.as_file(), &old).map(|()| new));
    if let Ok(new) = stand_in {
        match replace(path, new, bytes) {
            // The rename was refused, as it is for a file that is mounted into a container.
            Err(why)
                if matches!(why.kind(), ErrorKind::PermissionDenied | ErrorKind::ResourceBusy) => {}
            replaced => return replaced,
        }
    }
    keep_a_copy();
    overwrite(old, bytes)
}

/// The file grows first, so that a full disk fails before any old byte has been touched.
fn overwrite(mut file: File, bytes: &[u8]) -> io::Result<()> {
    let old_length = usize::try_from(file.metadata()?.len()).unwrap_or(usize::MAX);
    let (within, beyond) = bytes.split_at(bytes.len().min(old_length));
    extend(&mut file, beyond)?;
    file.rewind()?;
    file.write_all(within)?;
    file.set_len(bytes.len() as u64)?;
    sync(&file)
}

/// Adds to the end of a file. After an error, the file is as long as it was.
fn extend(file: &mut File, bytes: &[u8]) -> io::Result<()> {
    let length = file.seek(SeekFrom::End(0))?;
    let written = file.write_all(bytes).and_then(|()| sync(file));
    if written.is_err() {
        let _ = file.set_len(length);
    }
    written
}

/// Adds to a file, or creates it. Other copies of the program wait their turn, so `addition` may
/// read the file.
pub fn append(path: &Path, addition: impl FnOnce() -> Result<String>) -> Result<()> {
    let real = writable(path)?;
    let opened = OpenOptions::new().append(true).create(true).open(real);
    let mut file = opened.map_err(|why| failed(path, &why))?;
    // Where locks do not work, appending still overwrites nothing. Windows's would bar our own read.
    if cfg!(unix) {
        let _ = file.lock();
    }
    extend(&mut file, addition()?.as_bytes()).map_err(|why| failed(path, &why))
}

/// Whether there is a file that may not be written.
pub fn is_read_only(path: &Path) -> bool {
    let Ok(found) = fs::metadata(path) else { return false };
    #[cfg(unix)]
    if rustix::fs::access(path, rustix::fs::Access::WRITE_OK).is_err() {
        return true;
    }
    // Root may write anything, but is held to this too.
    found.permissions().readonly()
}

/// Where the path leads, if a file may be saved there.
fn writable(path: &Path) -> Result<PathBuf> {
    require_regular(path)?;
    let name = path.display();
    // `Path` drops a last `/` or `/.`, and would then name a file that the user did not.
    let names_a_file = path
        .file_name()
        .is_some_and(|name| path.as_os_str().as_encoded_bytes().ends_with(name.as_encoded_bytes()));
    ensure!(names_a_file, "cannot save {name}: that names a folder (end it with a file's name)");
    ensure!(!is_read_only(path), "cannot save {name}: it is read-only (use another name)");
    let real = real_path(path);
    let folder = folder_of(&real);
    ensure!(
        folder.is_dir(),
        "cannot save {name}: there is no folder {} (create it, or use another name)",
        folder.display()
    );
    Ok(real)
}

fn failed(path: &Path, why: &io::Error) -> anyhow::Error {
    anyhow!("cannot save {}: {}", path.display(), explain(why))
}
