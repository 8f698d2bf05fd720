//! Replaces a file all at once or not at all, by way of a temporary file beside it.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use tempfile::{Builder, NamedTempFile};

use super::paths::folder_of;

/// Unix permissions.
pub const OWNER_ONLY: u32 = 0o600;
pub const AS_UMASK_ALLOWS: u32 = 0o666;

pub const TEMPORARY_PREFIX: &str = ".algocade-";

/// Saves a file that only its owner can read.
pub fn save_private(path: &Path, bytes: impl Read) -> io::Result<()> {
    replace(path, temporary_in(folder_of(path), OWNER_ONLY)?, bytes)
}

#[cfg_attr(not(unix), expect(unused_variables))]
pub fn temporary_in(folder: &Path, mode: u32) -> io::Result<NamedTempFile> {
    let mut builder = Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(mode));
    builder.prefix(TEMPORARY_PREFIX).tempfile_in(folder)
}

pub fn replace(path: &Path, mut temporary: NamedTempFile, mut bytes: impl Read) -> io::Result<()> {
    io::copy(&mut bytes, temporary.as_file_mut())?;
    sync(temporary.as_file())?;
    temporary.persist(path).map_err(|failure| failure.error)?;
    // This makes the rename itself last. Not every system can sync a folder.
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Waits until what has been written is on the disk.
pub fn sync(file: &File) -> io::Result<()> {
    let synced = file.sync_all();
    // That asks macOS for a full sync, which a network disk may not have.
    #[cfg(target_os = "macos")]
    if let Err(why) = &synced {
        use rustix::io::Errno;
        if matches!(Errno::from_io_error(why), Some(Errno::NOTSUP | Errno::NOTTY | Errno::INVAL)) {
            return Ok(rustix::fs::fsync(file)?);
        }
    }
    synced
}
