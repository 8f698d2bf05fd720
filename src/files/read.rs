//! Gets a file's text, within a limit, and words the errors.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use anyhow::{Result, anyhow, bail, ensure};

use super::table::lines;

/// UTF-8, unless the user has named another. A byte order mark outranks it.
pub type Encoding = &'static encoding_rs::Encoding;

pub const ENCODING_CURES: &str = "save the file as UTF-8, or give --encoding LABEL on the command \
    line: windows-1252 for Western Europe, windows-1250 for Central Europe, and so on";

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

/// What a file held, and what the user should be told about how it was read.
#[derive(Debug)]
pub struct Loaded<T> {
    pub value: T,
    pub notes: Vec<String>,
}

/// The text of a data file, under the name that messages give it.
#[derive(Debug)]
pub struct Source {
    pub name: String,
    pub text: String,
}

impl Source {
    pub fn new(name: &str, text: &str) -> Self {
        Self { name: name.into(), text: text.into() }
    }

    /// A built-in file.
    pub fn sample(text: &str) -> Self {
        Self::new("sample", text)
    }

    pub fn open(path: &Path, encoding: Encoding) -> Result<Self> {
        let name = path.display().to_string();
        Ok(Self { text: decode(read_file(path, Limit::DATA)?, encoding, &name, 1)?, name })
    }

    /// `-` is stdin.
    pub fn open_or_stdin(path: &Path, encoding: Encoding) -> Result<Self> {
        if path.as_os_str() != "-" {
            return Self::open(path, encoding);
        }
        let bytes = read_within(io::stdin().lock(), "stdin", Limit::DATA)?;
        Ok(Self { text: decode(bytes, encoding, "stdin", 1)?, name: "stdin".into() })
    }

    /// The name without its folders.
    pub fn title(&self) -> String {
        Path::new(&self.name)
            .file_name()
            .map_or(self.name.clone(), |name| name.display().to_string())
    }
}

/// `name` and `first_line` say where the bytes are from.
pub fn decode(bytes: Vec<u8>, encoding: Encoding, name: &str, first_line: usize) -> Result<String> {
    let (text, used, is_damaged) = encoding.decode(&bytes);
    ensure!(
        !text.contains('\0'),
        "{name} is binary, not text (save it as plain text or CSV, in UTF-8)"
    );
    if is_damaged {
        let before = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        let line = first_line - 1 + lines(before).count();
        bail!("{name}:{line}: this line's encoding is not {} ({ENCODING_CURES})", used.name());
    }
    // A copy would make a large document slower to open.
    if matches!(text, Cow::Borrowed(same) if same.len() == bytes.len()) {
        return Ok(String::from_utf8(bytes)?);
    }
    Ok(text.into_owned())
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
    read_within(file, &name, limit)
}

fn read_within(reader: impl Read, name: &str, limit: Limit) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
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
