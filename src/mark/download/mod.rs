//! A class's work as its course's system gives it, sorted into students.

mod archive;
mod starter;
mod systems;
mod unpack;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use self::archive::{Archive, Entry, Kind};
pub use self::starter::Starter;
pub use self::unpack::Unpacked;
use crate::program::submissions::{Label, System};
use crate::program::{has_extension, is_code};

pub struct Download {
    /// None if it has a folder for each student, as GitHub Classroom's has.
    pub system: Option<System>,
    pub submissions: Vec<Submission>,
    /// The files that are nobody's.
    pub unplaced: Vec<String>,
    archive: Archive,
}

/// Who sent it, and how.
#[derive(Clone, Default)]
pub struct Student {
    /// No two in a download have the same.
    pub id: String,
    pub name: String,
    /// None if the download does not say.
    pub is_late: Option<bool>,
    /// What Moodle calls their folder, which it needs for feedback.
    pub folder: String,
    pub notes: Vec<String>,
}

pub struct Submission {
    pub student: Student,
    /// By the paths that the student gave them.
    entries: Vec<Entry>,
}

impl Download {
    pub fn open(path: &Path, output: &Path) -> Result<Self> {
        let (archive, mut entries) = Archive::open(path, output)?;
        let mut unplaced = Vec::new();
        let mut root = crate::files::real_path(path).with_extension("");
        while let Some(wrapper) = wrapper_of(&entries) {
            let outside = entries.extract_if(.., |entry| !strip(entry, &wrapper));
            unplaced.extend(outside.filter(|entry| entry.kind != Kind::Folder));
            root = wrapper;
        }

        let system = system_of(&entries);
        let mut owned: BTreeMap<String, Vec<Entry>> = BTreeMap::new();
        for entry in entries {
            match owner_of(&entry, system) {
                Some(owner) => owned.entry(owner).or_default().push(entry),
                None if entry.kind == Kind::Folder => {}
                None => unplaced.push(entry),
            }
        }
        ensure!(
            !owned.is_empty(),
            "{} holds no student's work (name the zip or folder that Canvas, Moodle, Blackboard \
             or GitHub Classroom gave you, or a folder that has a folder for each student)",
            path.display()
        );
        let root = root.file_name().unwrap_or_default().to_string_lossy();
        let submissions = systems::submissions(system, owned, &root, &archive);
        let unplaced = unplaced.iter().map(|entry| entry.path.display().to_string()).collect();
        Ok(Self { system, submissions, unplaced, archive })
    }

    pub fn source(&self) -> &'static str {
        match self.system {
            Some(System::Canvas) => "a Canvas download",
            Some(System::Moodle) => "a Moodle download",
            Some(System::Blackboard) => "a Blackboard download",
            None => "a folder each",
        }
    }

    /// It changes when the student's files do.
    pub fn fingerprint(&self, student: usize) -> u32 {
        self.archive.fingerprint(&self.submissions[student].entries, unpack::MOST_BYTES)
    }

    /// An error is a sentence about the student's files.
    pub fn unpack(&self, student: usize) -> Result<Unpacked> {
        Unpacked::new(&self.archive, &self.submissions[student].entries)
    }
}

/// The first name in its path.
fn top(entry: &Entry) -> &str {
    entry.path.iter().next().and_then(|name| name.to_str()).unwrap_or_default()
}

/// Whether it is a folder at the top, or lies in one.
fn has_folder(entry: &Entry) -> bool {
    let is_outside = entry.path.has_root() || top(entry) == "..";
    !is_outside && (entry.kind == Kind::Folder || entry.path.iter().count() > 1)
}

/// Takes a folder off the start of its path, if it lies there.
fn strip(entry: &mut Entry, folder: &Path) -> bool {
    let inner = entry.path.strip_prefix(folder).ok().filter(|inner| *inner != Path::new(""));
    inner.map(PathBuf::from).map(|inner| entry.path = inner).is_some()
}

/// The only folder at the top, unless that is one student's.
fn wrapper_of(entries: &[Entry]) -> Option<PathBuf> {
    let only = top(entries.iter().find(|entry| has_folder(entry))?);
    let is_work = |entry: &Entry| has_folder(entry) || has_extension(&entry.path, "zip");
    if system_of(entries).is_some() || entries.iter().any(|it| is_work(it) && top(it) != only) {
        return None;
    }
    let mut inner = entries.to_vec();
    inner.retain_mut(|entry| strip(entry, only.as_ref()));
    let is_program = |it: &Entry| top(it) == "src" || !has_folder(it) && is_code(&it.path);
    let holds_students = inner.iter().any(is_work) && !inner.iter().any(is_program);
    (holds_students || system_of(&inner).is_some()).then(|| only.into())
}

/// That which has named at least half of what could be a student's work.
fn system_of(entries: &[Entry]) -> Option<System> {
    let mut tops = BTreeMap::new();
    for entry in entries {
        let system = Label::read(top(entry)).map(|label| label.system);
        if system.is_some() || has_folder(entry) {
            tops.insert(top(entry), system);
        }
    }
    let count = |system: &System| tops.values().filter(|own| **own == Some(*system)).count();
    let systems = [System::Canvas, System::Moodle, System::Blackboard];
    systems.into_iter().max_by_key(count).filter(|it| count(it) > 0 && 2 * count(it) >= tops.len())
}

fn owner_of(entry: &Entry, system: Option<System>) -> Option<String> {
    match system {
        Some(system) => Some(Label::read(top(entry)).filter(|it| it.system == system)?.id.into()),
        None if has_folder(entry) => Some(top(entry).into()),
        None if entry.kind == Kind::File && has_extension(&entry.path, "zip") => {
            Some(entry.path.file_stem()?.to_string_lossy().into())
        }
        None => None,
    }
}
