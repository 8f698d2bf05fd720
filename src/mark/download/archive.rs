//! A zip or a folder, as a list of entries that can be read.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anyhow::{Result, anyhow, bail, ensure};
use unicode_normalization::UnicodeNormalization;
use walkdir::WalkDir;
use zip::ZipArchive;

use crate::files::{explain, real_path};
use crate::program::is_left_out;
use crate::text::grouped;

const MOST_GIGABYTES: u64 = 2;
const MOST_ENTRIES: usize = 200_000;

pub enum Archive {
    Folder,
    Zip(Mutex<ZipArchive<BufReader<File>>>),
}

#[derive(Clone)]
pub struct Entry {
    /// It only leads down, unless its kind is [`Kind::Escaping`].
    pub path: PathBuf,
    pub kind: Kind,
    /// As a zip says, which may be untrue.
    pub bytes: u64,
    place: Place,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    File,
    Folder,
    /// Or a device, or a pipe.
    Link,
    Escaping,
}

#[derive(Clone)]
enum Place {
    OnDisk(PathBuf),
    InZip { index: usize, checksum: u32 },
}

impl Archive {
    /// What lies in the `output` folder is no part of it.
    pub fn open(path: &Path, output: &Path) -> Result<(Self, Vec<Entry>)> {
        let opened = match path.is_dir() {
            true => Self::folder(path, output),
            false => open_file(path).and_then(Self::zip),
        };
        let checked = opened.and_then(|(archive, entries)| {
            let bytes = entries.iter().fold(0, |sum: u64, it| sum.saturating_add(it.bytes));
            ensure!(
                bytes <= MOST_GIGABYTES << 30,
                "it is over {MOST_GIGABYTES} GB unpacked (take the largest files out of it)"
            );
            Ok((archive, entries))
        });
        checked.map_err(|why| anyhow!("cannot use {}: {why}", path.display()))
    }

    pub fn zip(file: File) -> Result<(Self, Vec<Entry>)> {
        let damaged = |_| anyhow!("it is a damaged zip, or no zip at all");
        let zip = ZipArchive::new(BufReader::new(file)).map_err(damaged)?;
        let mut entries = Vec::new();
        for index in 0..zip.len() {
            let found = zip.by_index_data(index).map_err(damaged)?;
            let name = found.name().map_err(damaged)?.replace('\\', "/");
            let goes_up = name.split('/').any(|part| part == "..");
            let (path, kind) = match found.enclosed_name().filter(|_| !goes_up) {
                None => (name.into(), Kind::Escaping),
                Some(path) if found.is_symlink() => (path, Kind::Link),
                Some(path) if found.is_dir() => (path, Kind::Folder),
                Some(path) => (path, Kind::File),
            };
            let place = Place::InZip { index, checksum: found.crc32() };
            add(&mut entries, Entry { path, kind, bytes: found.size(), place })?;
        }
        Ok((Self::Zip(zip.into()), entries))
    }

    fn folder(root: &Path, output: &Path) -> Result<(Self, Vec<Entry>)> {
        let (root, output) = (real_path(root), real_path(output));
        ensure!(root != output, "the marks would lie among its files (name another after --out)");
        let walk = WalkDir::new(&root).min_depth(1).sort_by_file_name().into_iter();
        let mut entries = Vec::new();
        for found in walk.filter_entry(|it| it.path() != output && !is_left_out(it.file_name())) {
            let found = match found {
                Ok(found) => found,
                // The folder itself has been listed, so its student still has a row.
                Err(why) if why.depth() > 0 => continue,
                Err(why) => bail!("{}", explain(&why.into())),
            };
            let (kind, bytes) = match found.file_type() {
                kind if kind.is_dir() => (Kind::Folder, 0),
                kind if kind.is_file() => (Kind::File, found.metadata()?.len()),
                _ => (Kind::Link, 0),
            };
            let path = found.path().strip_prefix(&root)?.into();
            add(
                &mut entries,
                Entry { path, kind, bytes, place: Place::OnDisk(found.into_path()) },
            )?;
        }
        Ok((Self::Folder, entries))
    }

    /// It reads at most one byte more than `most`, which tells that there are too many.
    pub fn read(&self, entry: &Entry, most: u64) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut read = |reader: &mut dyn Read| reader.take(most + 1).read_to_end(&mut bytes);
        let name = entry.path.display();
        match (self, &entry.place) {
            (Self::Zip(zip), &Place::InZip { index, .. }) => {
                let mut zip = zip.lock().unwrap_or_else(PoisonError::into_inner);
                let opened = zip.by_index(index).map_err(io::Error::from);
                let outcome = opened.and_then(|mut file| read(&mut file));
                outcome.map_err(|why| anyhow!("{name} is damaged or locked: {why}"))?;
            }
            (_, Place::OnDisk(path)) => {
                let outcome = File::open(path).and_then(|mut file| read(&mut file));
                outcome.map_err(|why| anyhow!("cannot read {name}: {}", explain(&why)))?;
            }
            (Self::Folder, Place::InZip { .. }) => unreachable!("it is another archive's entry"),
        }
        Ok(bytes)
    }

    /// It tells whether the files have changed, and is the same for a zip and its unpacked folder.
    pub fn fingerprint(&self, entries: &[Entry], most: u64) -> u32 {
        let checksum = |entry: &Entry| match entry.place {
            Place::InZip { checksum, .. } => checksum,
            Place::OnDisk(_) => self.read(entry, most).map_or(0, |bytes| crc32fast::hash(&bytes)),
        };
        let files = entries.iter().filter(|entry| entry.kind == Kind::File);
        let line = |entry: &Entry| format!("{} {}\n", entry.path.display(), checksum(entry));
        let mut lines: Vec<_> = files.map(line).collect();
        lines.sort();
        crc32fast::hash(lines.concat().replace('\\', "/").as_bytes())
    }
}

fn open_file(path: &Path) -> Result<File> {
    crate::files::require_regular(path)?;
    File::open(path).map_err(|why| anyhow!("{}", explain(&why)))
}

/// Of what tools have made, such as `.git` or `__MACOSX`, only the folder that holds it is added.
fn add(entries: &mut Vec<Entry>, mut entry: Entry) -> Result<()> {
    if entry.kind != Kind::Escaping {
        let kept = entry.path.iter().take_while(|part| !is_left_out(part));
        // A Mac writes an accent as a character of its own.
        let kept: PathBuf = kept.map(|it| it.to_string_lossy().nfc().collect::<String>()).collect();
        if kept.iter().count() < entry.path.iter().count() {
            (entry.kind, entry.bytes) = (Kind::Folder, 0);
        }
        entry.path = kept;
    }
    let is_repeat = entries.last().is_some_and(|last| last.path == entry.path);
    if !(entry.path.as_os_str().is_empty() || entry.kind == Kind::Folder && is_repeat) {
        entries.push(entry);
    }
    ensure!(entries.len() <= MOST_ENTRIES, "it holds over {} files", grouped(MOST_ENTRIES));
    Ok(())
}
