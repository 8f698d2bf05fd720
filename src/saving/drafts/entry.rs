//! One draft on disk: whose it is, and what it says.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::Result;

use super::claim::{BASE, DOCUMENT};
use crate::files::{self, Limit};
use crate::saving::{Content, Origin};
use crate::text::{count, cut};

const UNNAMED: &str = "unnamed";
/// How much is read for the first words, in bytes.
const QUOTED_BYTES: u64 = 4096;

/// Names a document's drafts. Drafts on disk depend on it, so it must never change.
pub fn key(origin: &Origin) -> String {
    let document = origin.path.as_deref().map_or(UNNAMED.into(), hash_of_path);
    match origin.content {
        Content::Text => document,
        list => format!("{}-{document}", list.name()),
    }
}

fn hash_of_path(path: &Path) -> String {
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
    pub fn key(&self) -> &str {
        let name = self.path.file_name().and_then(|name| name.to_str());
        name.and_then(|name| name.split('.').next()).unwrap_or_default()
    }

    pub fn content(&self) -> Content {
        let mut lists = [Content::Roster, Content::Players].into_iter();
        lists.find(|list| self.key().starts_with(list.name())).unwrap_or(Content::Text)
    }

    /// Drafts of versions 1 and 2 have none.
    pub fn fingerprint(&self) -> Option<u64> {
        fs::read_to_string(self.path.with_extension(BASE)).ok()?.parse().ok()
    }

    /// Where its document was. Drafts of version 1 do not say.
    pub fn document(&self) -> Option<PathBuf> {
        fs::read_to_string(self.path.with_extension(DOCUMENT)).ok().map(PathBuf::from)
    }

    /// What to call its document if there is no path for that.
    pub fn fallback_name(&self) -> &'static str {
        if self.key().ends_with(UNNAMED) { "untitled" } else { "unknown document" }
    }

    /// `kept 5 minutes ago`.
    pub fn state_and_age(&self) -> String {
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

    /// With whether that is all of its bytes, unchanged.
    pub fn text(&self) -> Result<(String, bool)> {
        let bytes = files::read_regular(&self.path, Limit::DOCUMENT)?;
        let text = as_text(&bytes);
        let is_exact = text.as_bytes() == bytes;
        Ok((text, is_exact))
    }
}

/// A damaged byte shows as a mark, and costs none of the rest.
fn as_text(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.replace('\0', "␀")
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn the_names_that_stored_drafts_have_stay_the_same() {
        assert_eq!(key(&Origin::unnamed(Content::Text)), "unnamed");
        let notes = |content| key(&Origin::at(content, Path::new("/notes.txt")));
        assert_eq!(notes(Content::Text), "7f1b74160a59a4ed");
        assert_eq!(notes(Content::Roster), "roster-7f1b74160a59a4ed");
    }
}
