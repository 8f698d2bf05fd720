//! A document's file: what it takes to give it back byte for byte, and not to overwrite others' work.

use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::files::{self, Encoding, Limit};

pub const USUAL_NAME: &str = "WP-FileOutput.txt";
const BOM: &str = "\u{FEFF}";

pub struct DocumentFile {
    path: Option<PathBuf>,
    has_bom: bool,
    /// What Enter types: the file's first line end.
    pub line_end: &'static str,
    /// Of the bytes on disk when they were last read or written.
    fingerprint: Option<u64>,
}

pub struct Opened {
    pub text: String,
    pub file: DocumentFile,
    pub note: Option<String>,
}

impl Opened {
    pub fn unnamed() -> Self {
        Self { text: String::new(), file: DocumentFile::unnamed(), note: None }
    }
}

/// Why saving to a path needs a yes first.
#[derive(Debug, PartialEq, Eq)]
pub enum Clash {
    AnotherFile,
    ChangedOnDisk,
}

/// A path with no file yet is a new document.
pub fn open(path: &Path) -> Result<Opened> {
    let named = DocumentFile { path: Some(path.into()), ..DocumentFile::unnamed() };
    if matches!(path.try_exists(), Ok(false)) {
        return Ok(Opened { file: named, ..Opened::unnamed() });
    }
    let bytes = files::read_regular(path, Limit::DOCUMENT)?;
    let name = path.display().to_string();
    let fingerprint = Some(fingerprint(&bytes));
    let decoded = files::decode(bytes, &name)?;
    Limit::DOCUMENT.check(decoded.text.len(), &name)?;
    let line_end = match decoded.text.find(['\r', '\n']).map(|at| &decoded.text.as_bytes()[at..]) {
        Some([b'\r', b'\n', ..]) => "\r\n",
        Some([b'\r', ..]) => "\r",
        _ => "\n",
    };
    let copied_from = match decoded.encoding {
        Encoding::Utf8 | Encoding::Utf8WithBom => None,
        Encoding::Utf16 => Some("UTF-16"),
        Encoding::Windows1252 => Some("Windows-1252"),
    };
    let file = match copied_from {
        None => DocumentFile {
            has_bom: decoded.encoding == Encoding::Utf8WithBom,
            line_end,
            fingerprint,
            ..named
        },
        Some(_) => DocumentFile { line_end, ..DocumentFile::unnamed() },
    };
    let note = match copied_from {
        Some(encoding) => Some(format!(
            "{name} is {encoding}, so this is an unnamed copy. It will be saved as UTF-8."
        )),
        None if files::is_read_only(path) => {
            Some(format!("{name} is read-only, so changes must be saved under another name."))
        }
        None => None,
    };
    Ok(Opened { text: decoded.text, file, note })
}

impl DocumentFile {
    pub fn unnamed() -> Self {
        Self { path: None, has_bom: false, line_end: "\n", fingerprint: None }
    }

    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    pub fn title(&self) -> String {
        self.path()
            .and_then(Path::file_name)
            .map_or("untitled".into(), |name| name.display().to_string())
    }

    /// The bytes that the file takes with so many of text.
    pub fn size_with(&self, text: usize) -> usize {
        text + if self.has_bom { BOM.len() } else { 0 }
    }

    pub fn clash(&self, path: &Path) -> Option<Clash> {
        if !files::real_path(path).is_file() {
            return None;
        }
        if self.path().map(files::real_path) != Some(files::real_path(path)) {
            return Some(Clash::AnotherFile);
        }
        let on_disk = files::read_regular(path, Limit::DOCUMENT).map(|bytes| fingerprint(&bytes));
        (on_disk.is_err() || on_disk.ok() != self.fingerprint).then_some(Clash::ChangedOnDisk)
    }

    /// From then on, the document is that file's. `keep_a_copy` is as for [`files::save`].
    pub fn save(&mut self, path: &Path, text: &str, keep_a_copy: impl FnOnce()) -> Result<()> {
        let bytes = [if self.has_bom { BOM } else { "" }, text].concat().into_bytes();
        // Or it could not be opened again.
        Limit::DOCUMENT.check(bytes.len(), "the text")?;
        files::save(path, &bytes, keep_a_copy)?;
        self.path = Some(path.into());
        self.fingerprint = Some(fingerprint(&bytes));
        Ok(())
    }
}

fn fingerprint(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}
