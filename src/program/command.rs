//! A program that is started by a command of the user's.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use super::confine::Confinement;
use super::folder::{Folder, Scratch};
use super::process;

/// A word that names one of the student's files is made to name its copy.
pub fn in_copy(
    words: &[OsString],
    folder: &Folder,
    copy: &Scratch,
    confinement: &Confinement,
) -> Result<Command> {
    let program = match own_program(&words[0], folder) {
        Some(own) => copy.work().join(own),
        None => process::find(words[0].as_ref())?,
    };
    let mut arguments = Vec::new();
    for word in &words[1..] {
        arguments.push(match folder.file_named(word) {
            Some(own) => own.into(),
            None if Path::new(word).is_file() => std::path::absolute(word)?,
            None => word.into(),
        });
    }
    let is_outside = |path: &&Path| path.is_absolute() && path.is_file();
    let outside: Vec<_> = arguments.iter().map(PathBuf::as_path).filter(is_outside).collect();
    let mut command = confinement.command(&program, copy.top(), &outside)?;
    command.args(arguments);
    Ok(command)
}

/// The student's own file that the first word runs.
fn own_program<'a>(word: &OsStr, folder: &'a Folder) -> Option<&'a Path> {
    if !cfg!(windows) {
        // A name with no folder is that of a program on the search path.
        return folder.file_named(word).filter(|_| Path::new(word).components().count() > 1);
    }
    // Windows adds `.exe`, and looks in the folder before the search path.
    let with_extension = Path::new(word).with_added_extension("exe");
    folder.file_named(with_extension.as_os_str()).or_else(|| folder.file_named(word))
}
