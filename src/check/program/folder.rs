//! A student's folder, which is only ever read, and the scratch copies that runs happen in.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use tempfile::TempDir;
use walkdir::{DirEntry, WalkDir};

use crate::check::run::InputFile;
use crate::files::explain;
use crate::text::grouped;

/// With more files than this it is no exercise, but perhaps a home folder.
const MOST_FILES: usize = 2000;
/// What tools make or fetch. Names that begin with a dot are left out as well.
const TOOL_FOLDERS: [&str; 5] = ["node_modules", "target", "venv", "__pycache__", "__MACOSX"];
/// Every run gets a copy, so there is a limit to it.
const MOST_MEGABYTES: u64 = 64;

pub struct Folder {
    pub root: PathBuf,
    pub files: Vec<Listed>,
}

pub struct Listed {
    /// From the root.
    pub path: PathBuf,
    pub bytes: u64,
}

impl Folder {
    /// Lists the files to this depth. A link to a file counts as that file.
    pub fn list(root: &Path, depth: usize) -> Result<Self> {
        let is_wanted = |entry: &DirEntry| {
            let name = entry.file_name().to_string_lossy();
            entry.depth() == 0 || !(name.starts_with('.') || TOOL_FOLDERS.contains(&&*name))
        };
        let walk = WalkDir::new(root).max_depth(depth).sort_by_file_name();
        let mut files = Vec::new();
        for entry in walk.into_iter().filter_entry(is_wanted) {
            let entry = match entry {
                Ok(entry) => entry,
                Err(why) if why.depth() == 0 && why.path() == Some(root) => {
                    return Err(anyhow!(
                        "cannot read {}: {}",
                        root.display(),
                        explain(&why.into())
                    ));
                }
                // The program could not read it either.
                Err(_) => continue,
            };
            if let Ok(found) = fs::metadata(entry.path())
                && found.is_file()
            {
                let path = entry.path().strip_prefix(root)?.to_owned();
                files.push(Listed { path, bytes: found.len() });
            }
            ensure!(
                files.len() <= MOST_FILES,
                "{} holds over {} files (name the program's own folder)",
                root.display(),
                grouped(MOST_FILES)
            );
        }
        Ok(Self { root: root.into(), files })
    }

    pub fn require_small(&self) -> Result<()> {
        ensure!(
            self.files.iter().map(|file| file.bytes).sum::<u64>() <= MOST_MEGABYTES << 20,
            "{} holds over {MOST_MEGABYTES} MB (put the program in a folder of its own)",
            self.root.display()
        );
        Ok(())
    }

    /// A fresh copy, with the input in it.
    ///
    /// The input also replaces the student's files of that name in any case or folder, since a
    /// program may open `src/Players.txt`.
    pub fn copy(&self, input: Option<&InputFile>) -> Result<TempDir> {
        let copy = scratch()?;
        for Listed { path, .. } in &self.files {
            let name = path.file_name().unwrap_or_default();
            match input.filter(|input| name.eq_ignore_ascii_case(input.name)) {
                Some(input) => write(&copy.path().join(path), &input.text)?,
                None => copy_file(&self.root.join(path), &copy.path().join(path))?,
            }
        }
        if let Some(input) = input {
            write(&copy.path().join(input.name), &input.text)?;
        }
        Ok(copy)
    }

    /// The listed file that a command's argument names, be it from the root or from where we are.
    pub fn file_named(&self, argument: &OsStr) -> Option<&Path> {
        let root = fs::canonicalize(&self.root).ok()?;
        [root.join(argument), PathBuf::from(argument)].iter().find_map(|named| {
            let folder = fs::canonicalize(std::path::absolute(named).ok()?.parent()?).ok()?;
            let path = folder.strip_prefix(&root).ok()?.join(named.file_name()?);
            let listed = || self.files.iter().map(|file| file.path.as_path());
            // Windows and macOS find a file by its name in any case.
            let is_alike = |own: &&Path| own.as_os_str().eq_ignore_ascii_case(&path);
            listed()
                .find(|&own| own == path)
                .or_else(|| listed().find(is_alike).filter(|_| named.is_file()))
        })
    }
}

pub fn scratch() -> Result<TempDir> {
    tempfile::Builder::new().prefix("algocade-check-").tempdir().map_err(|why| {
        anyhow!("cannot make a folder in {}: {}", std::env::temp_dir().display(), explain(&why))
    })
}

/// Writes a file, and makes the folders on the way to it.
pub fn write(path: &Path, text: &str) -> Result<()> {
    let written = make_parent(path).and_then(|()| fs::write(path, text));
    written.map_err(|why| anyhow!("cannot write {}: {}", path.display(), explain(&why)))
}

fn copy_file(from: &Path, to: &Path) -> Result<()> {
    let copied = make_parent(to).and_then(|()| fs::copy(from, to));
    copied.map_err(|why| anyhow!("cannot copy {}: {}", from.display(), explain(&why)))?;
    Ok(())
}

fn make_parent(path: &Path) -> std::io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}
