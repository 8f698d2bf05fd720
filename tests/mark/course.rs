//! A teacher's folder, what students send, and the marks that come of it.

use std::collections::HashMap;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::support::{ALGOCADE, programs};

pub const PDF: &[u8] = b"%PDF-1.7";

/// A program of `tests/programs`, with a change to its text.
pub fn changed(file: &str, old: &str, new: &str) -> Vec<u8> {
    let text = std::fs::read_to_string(programs().join(file)).unwrap();
    assert!(text.contains(old), "{old}");
    text.replace(old, new).into()
}

pub fn dungeon(old: &str, new: &str) -> Vec<u8> {
    changed("dungeon/classes/Dungeon.java", old, new)
}

/// It earns all 15 points.
pub fn right() -> Vec<u8> {
    dungeon("", "")
}

/// It earns 13.
pub fn bad_swap() -> Vec<u8> {
    dungeon("monsters[y2][x2] = held;", "")
}

pub fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub struct Course(tempfile::TempDir);

impl Course {
    pub fn with(files: &[(&str, &[u8])]) -> Self {
        let course = Self(tempfile::tempdir().unwrap());
        std::fs::create_dir(course.path("scratch")).unwrap();
        files.iter().for_each(|(name, bytes)| course.write(name, bytes));
        course
    }

    pub fn top(&self) -> &Path {
        self.0.path()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.top().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).expect(name)
    }

    /// In the `words`, a `+` stands for a space. The marks go to `out`.
    pub fn command(&self, words: &str) -> Command {
        let mut command = Command::new(ALGOCADE);
        command.current_dir(self.top()).env("TMPDIR", self.path("scratch"));
        command.arg("mark").args(words.split(' ').map(|word| word.replace('+', " ")));
        command.args(["--out", "out"]);
        command
    }

    /// All that it prints, on one line.
    #[track_caller]
    fn run(&self, words: &str, code: i32) -> String {
        let output = self.command(words).output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert_eq!(output.status.code(), Some(code), "{said}");
        self.assert_tidy();
        said.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    pub fn assert_tidy(&self) {
        assert_eq!(self.path("scratch").read_dir().unwrap().count(), 0);
    }

    #[track_caller]
    pub fn mark(&self, words: &str) -> String {
        self.run(words, 0)
    }

    #[track_caller]
    pub fn refusal(&self, words: &str) -> String {
        self.run(words, 1)
    }

    /// These columns of each row of `marks.csv`, with `|` between them.
    pub fn rows(&self, columns: &str) -> Vec<String> {
        let mut table = csv::Reader::from_path(self.path("out/marks.csv")).unwrap();
        let cells = |row: HashMap<String, String>| {
            columns.split(' ').map(|column| row[column].as_str()).collect::<Vec<_>>().join("|")
        };
        table.deserialize().map(|row| cells(row.unwrap())).collect()
    }

    pub fn note_on(&self, id: &str) -> String {
        let note = |row: &String| row.strip_prefix(&format!("{id}|")).map(String::from);
        self.rows("id note").iter().find_map(note).expect(id)
    }

    /// How often a student has been checked, in all runs.
    pub fn times_checked(&self) -> usize {
        let journal = std::fs::read_to_string(self.path("out/.algocade/journal.jsonl"));
        journal.unwrap_or_default().matches("\n{\"checked\"").count()
    }
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no `{part}` in:\n{text}");
}
