//! Runs `algocade check`, and reads its JSON.

#![allow(dead_code, reason = "each test file uses a different part")]

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;

/// Python's own path, since a version manager's stand-in takes ten times as long to start.
pub static PYTHON: LazyLock<String> = LazyLock::new(|| {
    let path_of = |name| {
        let output = Command::new(name).args(["-c", "import sys; print(sys.executable)"]).output();
        Some(String::from_utf8(output.ok()?.stdout).ok()?.trim().to_owned())
    };
    let found = ["python3", "python"].into_iter().filter_map(path_of).find(|path| !path.is_empty());
    found.expect("these tests need Python 3")
});

pub fn programs() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs")
}

pub fn check(game: &str, path: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_algocade"));
    command.args(["check", game]).arg(path);
    command
}

/// The arguments that run `main.py`.
pub fn python() -> [&'static str; 4] {
    ["--", &PYTHON, "-S", "main.py"]
}

/// A folder with these files in it.
pub fn folder(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    folder
}

/// One program's part of the JSON.
#[derive(Debug)]
pub struct Verdict(pub Value);

impl Verdict {
    /// The command must have `--json`. Its exit code must agree with the verdict.
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let stderr = String::from_utf8_lossy(&output.stderr);
        let json: Value = serde_json::from_slice(&output.stdout).expect(&stderr);
        let verdict = Self(json["programs"][0].clone());
        let code = if ["pass", "warn"].contains(&verdict.verdict()) { 0 } else { 3 };
        assert_eq!(output.status.code(), Some(code), "{verdict:#?}");
        verdict
    }

    pub fn verdict(&self) -> &str {
        self.0["verdict"].as_str().unwrap()
    }

    fn checks(&self) -> impl Iterator<Item = &Value> {
        self.0["checks"].as_array().unwrap().iter()
    }

    pub fn text(&self, check: &str, field: &str) -> &str {
        let check = self.checks().find(|found| found["name"] == check).expect(check);
        check[field].as_str().unwrap_or_default()
    }

    /// Each check that failed or warned, as `status name` or `status name cause`.
    pub fn findings(&self) -> Vec<String> {
        let is_found = |check: &&Value| check["status"] == "fail" || check["status"] == "warn";
        let finding = |check: &Value| {
            let parts = ["status", "name", "cause"].map(|field| check[field].as_str());
            parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
        };
        self.checks().filter(is_found).map(finding).collect()
    }
}
