//! What each system says of a student, and which of their files count.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex_lite::Regex;

use super::archive::{Archive, Entry, Kind};
use super::{Student, Submission, has_folder, strip, top};
use crate::program::submissions::{Label, System};
use crate::text::pattern;

const LONGEST_RECEIPT: u64 = 4096;

/// Canvas numbers a file that is sent again, and after the seventh gives it a UUID.
static SENT_AGAIN: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(-\d+|-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})+(\.\w+)$"));
/// The first line of Blackboard's receipt: `Name: Ada Moss (amoss)`.
static RECEIPT: LazyLock<Regex> = LazyLock::new(|| pattern(r"^[^:\n]*: *(.*) \((.+)\)"));

/// `root` is the name of the folder that holds them all.
pub fn submissions(
    system: Option<System>,
    owned: BTreeMap<String, Vec<Entry>>,
    root: &str,
    archive: &Archive,
) -> Vec<Submission> {
    let mut ids = BTreeSet::new();
    let submission = |(owner, mut entries): (String, Vec<Entry>)| {
        let mut student = match system {
            Some(System::Canvas) => canvas(&mut entries),
            Some(System::Moodle) => moodle(&mut entries),
            Some(System::Blackboard) => blackboard(&mut entries, archive),
            None => folder(&owner, &mut entries, root),
        };
        // As when two assignments have been unpacked into one folder.
        if !ids.insert(student.id.clone()) {
            student.id = owner;
        }
        entries.retain(|entry| entry.kind != Kind::Folder);
        Submission { student, entries }
    };
    owned.into_iter().map(submission).collect()
}

fn label(entry: &Entry) -> Label<'_> {
    Label::read(top(entry)).expect("that is how it got its owner")
}

fn student_of(entry: &Entry) -> Student {
    let Label { id, name, .. } = label(entry);
    Student { id: id.into(), name: name.into(), ..Student::default() }
}

/// Its path, with the system's name for it replaced by this one.
fn own_path(entry: &Entry, name: &str) -> PathBuf {
    let name = if name.trim_matches('.').is_empty() && !has_folder(entry) { "file" } else { name };
    let name = Some(name).filter(|name| !name.trim_matches('.').is_empty());
    name.map(Path::new).into_iter().chain(entry.path.iter().skip(1).map(Path::new)).collect()
}

/// A download has only the latest attempt, but a teacher may unpack one over another.
fn canvas(entries: &mut Vec<Entry>) -> Student {
    entries.sort_by_key(|entry| Reverse(label(entry).sent.parse().unwrap_or(0_u64)));
    let is_late = Some(label(&entries[0]).is_late);
    let mut student = Student { is_late, ..student_of(&entries[0]) };
    let mut paths = BTreeSet::new();
    entries.retain_mut(|entry| {
        let sent_as = label(entry).file.to_owned();
        entry.path = own_path(entry, &SENT_AGAIN.replace(&sent_as, "$3"));
        let is_newest = paths.insert(entry.path.clone());
        if !is_newest && entry.kind == Kind::File {
            student.notes.push(format!("{sent_as} was sent again, and the newer one counts."));
        }
        is_newest
    });
    student
}

fn moodle(entries: &mut [Entry]) -> Student {
    let mut student = student_of(&entries[0]);
    let has_files = |entry: &&Entry| top(entry).trim_end_matches('_').ends_with("_file");
    student.folder = match entries.iter().find(|entry| has_files(entry) && has_folder(entry)) {
        Some(entry) => top(entry).into(),
        // Every version takes this form.
        None => format!("{}_{}_assignsubmission_file_", student.name, student.id),
    };
    for entry in entries {
        entry.path = own_path(entry, label(entry).file);
    }
    student
}

fn blackboard(entries: &mut Vec<Entry>, archive: &Archive) -> Student {
    let attempts: BTreeSet<_> = entries.iter().map(|entry| label(entry).sent.to_owned()).collect();
    entries.retain(|entry| attempts.last().is_some_and(|last| last == label(entry).sent));

    // Both an assignment's name and a user name may have an underscore. The receipt settles it.
    let stem = label(&entries[0]).name.to_owned();
    let user = stem.rsplit('_').next().unwrap_or_default();
    let mut student = Student { id: user.into(), name: user.into(), ..Student::default() };
    for receipt in entries.extract_if(.., |entry| label(entry).file.is_empty()) {
        let bytes = archive.read(&receipt, LONGEST_RECEIPT).unwrap_or_default();
        if let Some(found) = RECEIPT.captures(&String::from_utf8_lossy(&bytes))
            && stem.ends_with(&found[2])
        {
            (student.name, student.id) = (found[1].into(), found[2].into());
        }
    }
    if attempts.len() > 1 {
        student.notes.push(format!("The latest of {} attempts counts.", attempts.len()));
    }
    for entry in entries {
        entry.path = own_path(entry, label(entry).file);
    }
    student
}

/// GitHub Classroom has `slug-username` in `slug-submissions`.
fn folder(owner: &str, entries: &mut [Entry], root: &str) -> Student {
    for entry in entries {
        strip(entry, owner.as_ref());
    }
    let slug = root.strip_suffix("submissions").filter(|slug| slug.ends_with('-'));
    let id = slug.and_then(|slug| owner.strip_prefix(slug)).unwrap_or(owner);
    Student { id: id.into(), name: id.into(), ..Student::default() }
}
