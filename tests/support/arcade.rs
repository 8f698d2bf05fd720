//! Starts the real program in a pseudo-terminal, with a folder as its home.

#![allow(dead_code, reason = "each test file uses a different part")]

use std::fs;
use std::path::{Path, PathBuf};

use crate::pty::{self, Session};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_algocade");

pub fn start(folder: &Path, arguments: &[&str]) -> Session {
    let mut session = Session::start(pty::command(PROGRAM, folder).args(arguments), (80, 24));
    session.wait_for("quit");
    session
}

/// Runs a line of shell, in which `$0` is the program.
pub fn start_shell(folder: &Path, line: &str) -> Session {
    Session::start(pty::command("sh", folder).args(["-c", line, PROGRAM]), (80, 24))
}

pub fn drafts(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder.join("state/algocade/drafts")).into_iter().flatten();
    entries
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|end| end == "txt"))
        .collect()
}
