//! The folder that the marks go to. Nothing in it is replaced unless it is as we wrote it.
//!
//! To tell that, a hidden folder has a copy of each file that was written.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};

use super::{MARKS, MOODLE_ZIP, SUMMARY};
use crate::files::{explain, folder_of, save};

const HIDDEN: &str = ".algocade";
const OURS: [&str; 3] = [MARKS, SUMMARY, MOODLE_ZIP];

pub struct Folder {
    pub path: PathBuf,
}

impl Folder {
    /// It is refused if somebody else's file has a name that we need.
    pub fn open(path: &Path, gradebook: Option<&str>) -> Result<Self> {
        let folder = Self { path: path.into() };
        if let Some(name) =
            gradebook.filter(|it| OURS.iter().any(|own| own.eq_ignore_ascii_case(it)))
        {
            bail!("the gradebook's copy cannot be called {name} (rename the gradebook)");
        }
        for name in OURS.into_iter().chain(gradebook) {
            ensure!(
                path.join(name).symlink_metadata().is_err() || folder.written(name).is_some(),
                "{} is there already, and algocade did not write it \
                 (name another folder after --out)",
                path.join(name).display()
            );
        }
        ensure!(!path.is_file(), "{} is a file (name a folder after --out)", path.display());
        make_folder(&path.join(HIDDEN))?;
        Ok(folder)
    }

    pub fn journal(&self) -> PathBuf {
        self.path.join(HIDDEN).join("journal.jsonl")
    }

    fn copy_of(&self, name: &str) -> PathBuf {
        self.path.join(HIDDEN).join("written").join(name)
    }

    /// A copy waits here while its file is written.
    fn next_copy_of(&self, name: &str) -> PathBuf {
        self.path.join(HIDDEN).join("next").join(name)
    }

    /// What we last wrote there, also in a run that was cut off.
    fn written(&self, name: &str) -> Option<Vec<u8>> {
        let next = fs::read(self.next_copy_of(name)).ok();
        let next = next.filter(|next| fs::read(self.path.join(name)).is_ok_and(|it| it == *next));
        next.or_else(|| fs::read(self.copy_of(name)).ok())
    }

    /// The copies of gradebooks that are there from any run.
    pub fn gradebooks(&self) -> Vec<String> {
        let copies = fs::read_dir(self.copy_of("")).into_iter().flatten().flatten();
        let names = copies.map(|copy| copy.file_name().to_string_lossy().into_owned());
        names.filter(|name| !OURS.contains(&&**name) && self.path.join(name).is_file()).collect()
    }

    /// What we last wrote there, if the file has been changed since.
    pub fn before_change(&self, name: &str) -> Option<Vec<u8>> {
        let present = fs::read(self.path.join(name)).ok()?;
        self.written(name).filter(|written| *written != present)
    }

    /// Gives a file a name that is free, such as `marks (yours 1).csv`, and returns that.
    pub fn put_aside(&self, name: &str) -> Result<String> {
        let (stem, end) = name.split_at(name.rfind('.').unwrap_or(name.len()));
        let free = (1..).map(|number| format!("{stem} (yours {number}){end}"));
        let mut free = free.filter(|free| self.path.join(free).symlink_metadata().is_err());
        let (path, free) = (self.path.join(name), free.next().expect("the numbers never end"));
        rename(&path, &self.path.join(&free))?;
        Ok(free)
    }

    /// Whether the file now has these bytes. It has not, if somebody has changed it.
    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<bool> {
        let path = self.path.join(name);
        let is_ours = match fs::read(&path) {
            Ok(present) if present == bytes => return Ok(true),
            Ok(present) => Some(present) == self.written(name),
            Err(why) => why.kind() == ErrorKind::NotFound,
        };
        if !is_ours || path.is_symlink() {
            return Ok(false);
        }
        let (next, copy) = (self.next_copy_of(name), self.copy_of(name));
        [&next, &path, &copy].into_iter().try_for_each(|path| make_folder(folder_of(path)))?;
        save(&next, bytes, || {})?;
        save(&path, bytes, || {})?;
        rename(&next, &copy)?;
        Ok(true)
    }
}

fn rename(from: &Path, to: &Path) -> Result<()> {
    fs::rename(from, to)
        .map_err(|why| anyhow!("cannot rename {}: {}", from.display(), explain(&why)))
}

fn make_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path)
        .map_err(|why| anyhow!("cannot make {}: {}", path.display(), explain(&why)))
}
