//! Runs `algocade check`, and reads its JSON.

#![allow(dead_code, reason = "each test file uses a different part")]

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;

pub const ALGOCADE: &str = env!("CARGO_BIN_EXE_algocade");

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
    let mut command = Command::new(ALGOCADE);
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

    /// For a command with several programs.
    pub fn all(command: &mut Command) -> Vec<Self> {
        let output = command.output().unwrap();
        let stderr = String::from_utf8_lossy(&output.stderr);
        let json: Value = serde_json::from_slice(&output.stdout).expect(&stderr);
        json["programs"].as_array().unwrap().iter().cloned().map(Self).collect()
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

    pub fn outcome(&self) -> String {
        let described = |check: &Value| {
            let message = check["message"].as_str().unwrap_or_default();
            if let Some(unwritten) = message.strip_prefix("There is no `") {
                return Some(format!("no {}", unwritten.split('`').next()?));
            }
            let parts = ["status", "name", "method", "cause"].map(|field| check[field].as_str());
            matches!(parts[0], Some("fail" | "warn"))
                .then(|| parts.into_iter().flatten().collect::<Vec<_>>().join(" "))
        };
        let mut seen = std::collections::BTreeSet::new();
        let parts = self.checks().filter_map(described).filter(|part| seen.insert(part.clone()));
        parts.collect::<Vec<_>>().join(", ")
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

/// A program from `tests/programs`, some changes to its text, and what must come of them.
///
/// A change is `old => new`, where `old` stands once in all the files. `File.java =>` leaves a file
/// out. The outcome has each check that fails, warns or lacks a method, as `status name method cause`.
pub type Variant<'a> = (&'a [&'a str], &'a str);

/// Checks the variants in one command. Of files with one name, that in the last of `sources` counts.
#[track_caller]
pub fn assert_variants(game: &str, sources: &[&str], variants: &[Variant]) -> Vec<Verdict> {
    let mut originals = std::collections::BTreeMap::new();
    for entry in
        sources.iter().flat_map(|name| programs().join(game).join(name).read_dir().unwrap())
    {
        let path = entry.unwrap().path();
        let name = path.file_name().unwrap().to_str().unwrap().to_owned();
        originals.insert(name, std::fs::read_to_string(path).unwrap());
    }
    let changed = |(changes, _): &Variant| {
        let mut files = originals.clone();
        for (old, new) in changes.iter().map(|change| change.split_once(" =>").unwrap()) {
            if files.remove(old).is_none() {
                assert_eq!(
                    files.values().map(|text| text.matches(old).count()).sum::<usize>(),
                    1,
                    "{old}"
                );
                files.values_mut().for_each(|text| *text = text.replace(old, new.trim_start()));
            }
        }
        folder(&files.iter().map(|(name, text)| (name.as_str(), text.as_str())).collect::<Vec<_>>())
    };
    let folders: Vec<_> = variants.iter().map(changed).collect();
    let mut command = Command::new(ALGOCADE);
    command
        .args(["check", game, "--json", "--timeout", "5"])
        .args(folders.iter().map(|f| f.path()));
    let verdicts = Verdict::all(&mut command);

    let mut wrong = String::new();
    for (verdict, (changes, right)) in verdicts.iter().zip(variants) {
        let got = verdict.outcome();
        if got != *right || right.is_empty() && verdict.verdict() != "pass" {
            wrong += &format!("{changes:?}\n  should give: {right}\n  gives: {got}\n");
            let open = verdict.checks().filter(|check| check["status"] != "pass").take(3);
            wrong.extend(open.map(|check| format!("    {} {}\n", check["name"], check["message"])));
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
    verdicts
}
