//! One student's files, alone in a scratch folder, with the zips among them opened.

use std::collections::BTreeSet;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};
use tempfile::TempDir;

use super::archive::{Archive, Entry, Kind};
use crate::files::{explain, folder_of};
use crate::program::{MOST_FILES, MOST_MEGABYTES, has_extension, is_code};
use crate::text::{count, grouped};

pub const MOST_BYTES: u64 = MOST_MEGABYTES << 20;
/// The download is the first, if it is one.
const DEEPEST_ZIP: usize = 3;
const MOST_NAMED: usize = 3;

/// The folder is deleted when this is dropped.
pub struct Unpacked {
    folder: TempDir,
    pub files: BTreeSet<PathBuf>,
    /// What the teacher should know of them.
    pub notes: Vec<String>,
    /// So far. A zip counts beside what it holds.
    bytes: u64,
    entries: usize,
}

impl Unpacked {
    pub(super) fn new(archive: &Archive, entries: &[Entry]) -> Result<Self> {
        let folder = tempfile::Builder::new().prefix("algocade-mark-").tempdir();
        let folder = folder.map_err(|why| anyhow!("no scratch folder: {}", explain(&why)))?;
        let (files, notes) = Default::default();
        let mut unpacked = Self { folder, files, notes, bytes: 0, entries: 0 };
        let depth = usize::from(matches!(archive, Archive::Zip(_)));
        unpacked.add_all(archive, entries, Path::new(""), depth)?;
        Ok(unpacked)
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn code(&self) -> impl Iterator<Item = &PathBuf> {
        self.files.iter().filter(|path| is_code(path))
    }

    pub fn require_code(&self) -> Result<()> {
        let names = self.files.iter().take(MOST_NAMED).map(|path| path.display().to_string());
        let mut names = names.collect::<Vec<_>>().join(", ");
        if self.files.len() > MOST_NAMED {
            names += &format!(" and {}", count(self.files.len() - MOST_NAMED, "more file"));
        }
        let links = self.notes.first().map(|note| format!(". {}", note.trim_end_matches('.')));
        let links = links.unwrap_or_default();
        ensure!(!self.files.is_empty(), "it has no files{links}");
        ensure!(self.code().next().is_some(), "it has no Java or Python, only {names}{links}");
        Ok(())
    }

    fn add_all(
        &mut self,
        from: &Archive,
        entries: &[Entry],
        to: &Path,
        depth: usize,
    ) -> Result<()> {
        let entries = entries.iter().filter(|entry| entry.kind != Kind::Folder);
        self.entries += entries.clone().count();
        ensure!(self.entries <= MOST_FILES, "it has over {} files", grouped(MOST_FILES));
        // This is quick, and a zip that understates its sizes is caught as it is read.
        self.require_small(entries.clone().fold(0, |sum, it| it.bytes.saturating_add(sum)))?;
        for entry in entries {
            let (path, name) = (to.join(&entry.path), entry.path.display());
            ensure!(entry.kind != Kind::Escaping, "{name} would land outside its folder");
            if entry.kind == Kind::Link {
                self.notes.push(format!("{name} is a link, and was left out."));
                continue;
            }
            let bytes = from.read(entry, MOST_BYTES - self.bytes)?;
            self.require_small(bytes.len() as u64)?;
            self.bytes += bytes.len() as u64;
            if has_extension(&path, "zip") {
                ensure!(depth < DEEPEST_ZIP, "it has zips more than {DEEPEST_ZIP} deep");
                let mut file = tempfile::tempfile()?;
                file.write_all(&bytes)?;
                let (zip, inner) = Archive::zip(file).map_err(|why| anyhow!("{name}: {why}"))?;
                self.add_all(&zip, &inner, path.parent().unwrap_or(to), depth + 1)?;
            } else if !self.files.contains(&path) {
                self.write(&path, &bytes)?;
            } else if is_code(&path) && self.read(&path)? != bytes {
                bail!("it has two different files called {}", path.display());
            }
        }
        Ok(())
    }

    fn require_small(&self, more: u64) -> Result<()> {
        ensure!(more <= MOST_BYTES - self.bytes, "it is over {MOST_MEGABYTES} MB unpacked");
        Ok(())
    }

    pub fn read(&self, path: &Path) -> Result<Vec<u8>> {
        Ok(fs::read(self.path().join(path))?)
    }

    pub(super) fn write(&mut self, path: &Path, bytes: &[u8]) -> Result<()> {
        let whole = self.path().join(path);
        let written = fs::create_dir_all(folder_of(&whole)).and_then(|()| fs::write(&whole, bytes));
        written.map_err(|why| anyhow!("{} cannot be unpacked: {why}", path.display()))?;
        self.files.insert(path.into());
        Ok(())
    }
}
