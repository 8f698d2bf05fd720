//! The files that the course gave out, which every student is marked with.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};

use super::archive::Archive;
use super::unpack::{MOST_BYTES, Unpacked};
use crate::program::{Program, Setup, SourceFile, has_extension, is_code};

#[derive(Default)]
pub struct Starter {
    files: Vec<(PathBuf, Vec<u8>)>,
    pub fingerprint: u32,
    pub notes: Vec<String>,
}

impl Starter {
    /// A template, which students fill in, is left out: it would take the place of their work.
    pub fn open(
        path: &Path,
        output: &Path,
        is_template: impl Fn(&SourceFile) -> bool,
    ) -> Result<Self> {
        let (archive, entries) = Archive::open(path, output)?;
        let unpacked = Unpacked::new(&archive, &entries)
            .map_err(|why| anyhow!("cannot use {}: {why}", path.display()))?;
        let fingerprint = archive.fingerprint(&entries, MOST_BYTES);
        let mut starter = Self { fingerprint, ..Self::default() };
        for path in &unpacked.files {
            let bytes = unpacked.read(path)?;
            if is_code(path) && is_template(&source(path, &bytes)) {
                let name = path.display();
                starter.notes.push(format!("The starter's {name} is not used: students write it."));
            } else {
                starter.files.push((path.clone(), bytes));
            }
        }
        Ok(starter)
    }

    /// Replaces the student's copies, and adds the files that they did not send.
    pub fn put_in(&self, work: &mut Unpacked, setup: &Setup) -> Result<()> {
        if self.files.is_empty() {
            return Ok(());
        }
        let first = Program::first_file(work.path(), setup).ok();
        let home = first.as_ref().map(|file| &file.path).or(work.code().next()).cloned();
        let home = home.unwrap_or_default();
        for (path, bytes) in &self.files {
            let copies = work.files.iter().filter(|own| own.file_name() == path.file_name());
            let mut copies: Vec<_> = copies.cloned().collect();
            // A class that may have any name is known to be a template only now.
            if setup.wanted.sought.is_some() && copies.contains(&home) {
                continue;
            }
            if copies.is_empty() {
                let has_own_place = match is_code(path) {
                    true => !source(path, bytes).outline.package.is_empty(),
                    false => path.iter().count() > 1,
                };
                let beside = home.with_file_name(path.file_name().unwrap_or_default());
                copies.push(if has_own_place { path.clone() } else { beside });
            }
            for copy in copies {
                let theirs = work.read(&copy).ok();
                let model = theirs.clone().map_or_else(|| work.read(&home), Ok)?;
                let ours = in_package_of(&source(&home, &model), path, bytes);
                if is_code(path) && theirs.is_some_and(|theirs| !is_alike(&theirs, &ours)) {
                    let name = copy.display();
                    work.notes.push(format!("{name} was changed, so the course's was used."));
                }
                work.write(&copy, &ours)?;
            }
        }
        Ok(())
    }
}

fn source(path: &Path, bytes: &[u8]) -> SourceFile {
    SourceFile::new(path, &String::from_utf8_lossy(bytes))
}

/// A student's editor may have put all into a package. Lines keep their numbers.
fn in_package_of(model: &SourceFile, path: &Path, bytes: &[u8]) -> Vec<u8> {
    let package = model.outline.package.join(".");
    let has_none = || source(path, bytes).outline.package.is_empty();
    if package.is_empty() || !has_extension(path, "java") || !has_none() {
        return bytes.into();
    }
    let text = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes);
    [format!("package {package}; ").as_bytes(), text].concat()
}

/// But for spaces and the ends of lines.
fn is_alike(one: &[u8], other: &[u8]) -> bool {
    let is_ink = |byte: &&u8| !byte.is_ascii_whitespace();
    one.iter().filter(is_ink).eq(other.iter().filter(is_ink))
}
