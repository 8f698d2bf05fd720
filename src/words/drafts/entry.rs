//! One draft on disk: whose it is, and what it says.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::Result;

use super::claim::DOCUMENT;
use crate::files::{self, Limit};
use crate::text::{count, cut};

const UNNAMED: &str = "unnamed";
/// How much is read for the first words, in bytes.
const QUOTED_BYTES: u64 = 4096;

/// Names a document's drafts. Drafts on disk depend on it, so it must never change.
pub fn key(document: Option<&Path>) -> String {
    let Some(path) = document else { return UNNAMED.into() };
    let real = files::real_path(path);
    let fnv_1a = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", real.to_string_lossy().bytes().fold(0xcbf2_9ce4_8422_2325, fnv_1a))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Kept,
    /// A running copy is still writing it.
    Open,
    Discarded,
}

#[derive(Clone)]
pub struct Entry {
    pub path: PathBuf,
    pub state: State,
    /// When it was last written, or else discarded.
    pub since: SystemTime,
}

impl Entry {
    pub fn has_key(&self, key: &str) -> bool {
        self.path
            .file_name()
            .is_some_and(|name| name.to_string_lossy().starts_with(&format!("{key}.")))
    }

    /// Where its document was. Drafts of version 1 do not say.
    pub fn document(&self) -> Option<PathBuf> {
        fs::read_to_string(self.path.with_extension(DOCUMENT)).ok().map(PathBuf::from)
    }

    /// What to call its document if there is no path for that.
    pub fn nameless(&self) -> &'static str {
        if self.has_key(UNNAMED) { "untitled" } else { "unknown document" }
    }

    /// `kept 5 minutes ago`.
    pub fn standing(&self) -> String {
        let state = match self.state {
            State::Kept => "kept",
            State::Open => "still open, kept",
            State::Discarded => "discarded",
        };
        format!("{state} {}", self.age())
    }

    pub fn age(&self) -> String {
        let age = self.since.elapsed().unwrap_or_default().as_secs();
        let units = [(86_400, "day"), (3600, "hour"), (60, "minute")];
        match units.into_iter().find(|&(seconds, _)| age >= seconds) {
            Some((seconds, unit)) => format!("{} ago", count((age / seconds) as usize, unit)),
            None => "just now".into(),
        }
    }

    /// Its first words in quotes, in at most so many cells.
    pub fn quote(&self, cells: usize) -> String {
        let mut start = Vec::new();
        match File::open(&self.path)
            .and_then(|file| file.take(QUOTED_BYTES).read_to_end(&mut start))
        {
            Ok(_) => {
                let start = as_text(&start);
                let words: Vec<&str> = start.split_whitespace().collect();
                format!("\"{}\"", cut(&words.join(" "), cells))
            }
            Err(why) => format!("cannot read it: {}", files::explain(&why)),
        }
    }

    pub fn text(&self) -> Result<String> {
        Ok(as_text(&files::read_regular(&self.path, Limit::DOCUMENT)?))
    }
}

/// A damaged byte shows as a mark, and costs none of the rest.
fn as_text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).replace('\0', "␀")
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn the_names_that_stored_drafts_have_stay_the_same() {
        assert_eq!(key(None), "unnamed");
        assert_eq!(key(Some(Path::new("/notes.txt"))), "7f1b74160a59a4ed");
    }
}
