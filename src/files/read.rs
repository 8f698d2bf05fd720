//! Gets a file's bytes, within a limit, and words the errors.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use anyhow::{Result, anyhow, ensure};

use super::{Encoding, decode, guessed_encoding, line_after};

/// The most that one kind of file may hold.
#[derive(Clone, Copy)]
pub struct Limit {
    megabytes: usize,
    of: &'static str,
}

impl Limit {
    pub const DATA: Self = Self { megabytes: 4, of: "a data file" };
    pub const DOCUMENT: Self = Self { megabytes: 32, of: "a document" };

    pub const fn bytes(self) -> usize {
        self.megabytes << 20
    }

    pub fn check(self, bytes: usize, name: &str) -> Result<()> {
        let Self { megabytes, of } = self;
        ensure!(
            bytes <= self.bytes(),
            "{name} is over {megabytes} MB, the limit for {of} (use a smaller one)"
        );
        Ok(())
    }
}

/// The text of a data file, under the name that messages give it.
#[derive(Debug)]
pub struct Source {
    pub name: String,
    pub text: String,
    /// It was not UTF-8, and has been taken for Windows-1252.
    pub is_guessed: bool,
}

impl Source {
    pub fn new(name: &str, text: &str) -> Self {
        Self { name: name.into(), text: text.into(), is_guessed: false }
    }

    /// A built-in file.
    pub fn sample(text: &str) -> Self {
        Self::new("sample", text)
    }

    pub fn open(path: &Path) -> Result<Self> {
        Self::decoded(read_file(path, Limit::DATA)?, path.display().to_string())
    }

    /// `-` is stdin.
    pub fn open_or_stdin(path: &Path) -> Result<Self> {
        if path.as_os_str() != "-" {
            return Self::open(path);
        }
        Self::decoded(read_within(io::stdin().lock(), 0, "stdin", Limit::DATA)?, "stdin".into())
    }

    /// If the encoding is a guess, a note with the first word that depends on it.
    pub fn note_on_encoding(&self) -> Option<String> {
        let at = self.text.find(|c: char| !c.is_ascii()).filter(|_| self.is_guessed)?;
        let place = format!("{}:{}", self.name, line_after(&self.text[..at]));
        let word = self.text.split_ascii_whitespace().find(|word| !word.is_ascii())?;
        Some(guessed_encoding(&place, word))
    }

    /// The name without its folders.
    pub fn title(&self) -> String {
        Path::new(&self.name)
            .file_name()
            .map_or(self.name.clone(), |name| name.display().to_string())
    }

    fn decoded(bytes: Vec<u8>, name: String) -> Result<Self> {
        let decoded = decode(bytes, &name)?;
        Ok(Self { name, text: decoded.text, is_guessed: decoded.encoding == Encoding::Windows1252 })
    }
}

/// Refuses what exists and is no ordinary file: a pipe or a device could block for ever.
pub fn require_regular(path: &Path) -> Result<()> {
    let Ok(found) = fs::metadata(path) else { return Ok(()) };
    ensure!(!found.is_dir(), "{}: {}", path.display(), explain(&ErrorKind::IsADirectory.into()));
    ensure!(found.is_file(), "{} is a device or a pipe (name an ordinary file)", path.display());
    Ok(())
}

pub fn read_regular(path: &Path, limit: Limit) -> Result<Vec<u8>> {
    require_regular(path)?;
    read_file(path, limit)
}

fn read_file(path: &Path, limit: Limit) -> Result<Vec<u8>> {
    let name = path.display().to_string();
    // Windows would call this a matter of permissions.
    if path.is_dir() {
        return Err(unreadable(&name, &ErrorKind::IsADirectory.into()));
    }
    let file = File::open(path).map_err(|why| unreadable(&name, &why))?;
    let size = file.metadata().map_or(0, |found| usize::try_from(found.len()).unwrap_or(0));
    read_within(file, size, &name, limit)
}

fn read_within(reader: impl Read, expected: usize, name: &str, limit: Limit) -> Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(expected.min(limit.bytes()) + 1);
    // One byte past the limit is enough to tell that an endless file is too large.
    let mut reader = reader.take(limit.bytes() as u64 + 1);
    reader.read_to_end(&mut bytes).map_err(|why| unreadable(name, &why))?;
    limit.check(bytes.len(), name)?;
    Ok(bytes)
}

fn unreadable(name: &str, why: &io::Error) -> anyhow::Error {
    anyhow!("cannot read {name}: {}", explain(why))
}

/// An I/O error in plain words, with its cure.
pub fn explain(why: &io::Error) -> String {
    match why.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => "no such file or folder (check the path)",
        ErrorKind::IsADirectory => "it is a folder (name a file inside it)",
        ErrorKind::PermissionDenied => {
            "permission denied (change its permissions, or use another file)"
        }
        ErrorKind::ReadOnlyFilesystem => "the disk is read-only (use another place)",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
            "the disk is full (free some space, or use another place)"
        }
        _ => return why.to_string(),
    }
    .into()
}
