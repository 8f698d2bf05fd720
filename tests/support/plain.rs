//! Runs the program with pipes for its streams.

#![allow(dead_code, reason = "each test file uses a different part")]

use std::path::Path;

#[derive(Debug, PartialEq, Eq)]
pub struct Outcome {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

pub fn run_in(folder: &Path, arguments: &[&str], stdin: impl Into<Vec<u8>>) -> Outcome {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_algocade"));
    let output = command.current_dir(folder).args(arguments).write_stdin(stdin).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome {
        code: output.status.code().expect("it exits"),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

/// Runs in `tests/cases`.
pub fn run(arguments: &[&str], stdin: impl Into<Vec<u8>>) -> Outcome {
    run_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases"), arguments, stdin)
}

/// Runs a game on a file named `f` that holds these bytes. The dungeon is displayed once.
pub fn run_on(game: &str, contents: impl AsRef<[u8]>) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("f"), contents).unwrap();
    run_in(folder.path(), &[game, "f", "--seed", "7"], "e")
}
