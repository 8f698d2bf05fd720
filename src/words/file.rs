//! A document's file, and what it takes to give it back byte for byte.

use std::path::Path;

use anyhow::Result;

use super::editor::Editor;
use crate::files::{self, Encoding, Limit, UTF_8};
use crate::saving::{Content, Origin, Work, fingerprint};

#[derive(Clone, Copy)]
pub struct Format {
    /// The byte order mark, or nothing.
    pub mark: &'static str,
    /// What Enter types: the file's first line end.
    pub line_end: &'static str,
}

impl Format {
    pub const USUAL: Self = Self { mark: "", line_end: "\n" };
}

/// The editor's text, as its file has it.
pub struct Page<'a>(pub &'a Editor, pub Format);

impl Work for Page<'_> {
    fn is_unsaved(&self) -> bool {
        self.0.is_unsaved()
    }

    fn text(&self) -> String {
        self.0.document()
    }

    fn bytes_for(&self, _: &Path) -> Result<Vec<u8>> {
        let mut text = self.text();
        text.insert_str(0, self.1.mark);
        // Or it could not be opened again.
        Limit::DOCUMENT.check(text.len(), "the text")?;
        Ok(text.into_bytes())
    }
}

pub struct Opened {
    pub text: String,
    pub origin: Origin,
    pub format: Format,
    pub note: Option<String>,
}

impl Opened {
    pub fn unnamed() -> Self {
        let origin = Origin::unnamed(Content::Text);
        Self { text: String::new(), origin, format: Format::USUAL, note: None }
    }
}

/// A path with no file yet is a new document.
pub fn open(path: &Path, encoding: Encoding) -> Result<Opened> {
    let named = Origin::at(Content::Text, path);
    if matches!(path.try_exists(), Ok(false)) {
        return Ok(Opened { origin: named, ..Opened::unnamed() });
    }
    let bytes = files::read_regular(path, Limit::DOCUMENT)?;
    let name = path.display().to_string();
    let marked = encoding_rs::Encoding::for_bom(&bytes).map(|(marked, _)| marked);
    let fingerprint = Some(fingerprint(&bytes));
    let text = files::decode(bytes, encoding, &name, 1)?;
    Limit::DOCUMENT.check(text.len(), &name)?;

    let line_end = match text.find(['\r', '\n']).map(|at| &text.as_bytes()[at..]) {
        Some([b'\r', b'\n', ..]) => "\r\n",
        Some([b'\r', ..]) => "\r",
        _ => "\n",
    };
    let encoding = marked.unwrap_or(encoding);
    let format = Format { mark: if marked == Some(UTF_8) { "\u{FEFF}" } else { "" }, line_end };
    if encoding != UTF_8 {
        let note = format!(
            "{name} is {}, so this is an unnamed copy. It will be saved as UTF-8.",
            encoding.name()
        );
        return Ok(Opened { text, format, note: Some(note), ..Opened::unnamed() });
    }
    let note = files::is_read_only(path)
        .then(|| format!("{name} is read-only, so changes must be saved under another name."));
    let origin = Origin { fingerprint, ..named };
    Ok(Opened { text, origin, format, note })
}
