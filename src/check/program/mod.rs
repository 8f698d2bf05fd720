//! A student's program: found, compiled if it is Java, and run in scratch copies of its folder.

mod crash;
mod folder;
mod interrupt;
mod java;
mod outline;
mod process;
mod sources;

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering};
use std::time::Duration;

use anyhow::{Result, bail};
use regex_lite::Regex;

use self::folder::Folder;
pub use self::interrupt::Interrupt;
use self::java::Compiled;
pub use self::java::{CompileErrors, Jdk};
use self::process::{End, Finished};
pub use self::sources::Entry;
use self::sources::{Sources, is_java};
use super::run::{Input, Run, Runner, Trouble};
use crate::files::Source;

/// No more runs start once hung ones have taken this long, or the time of `FEWEST_HANGS` of them.
const PATIENCE: Duration = Duration::from_secs(30);
const FEWEST_HANGS: u32 = 3;
/// A Java program's copy leaves out files larger than this, which are no data of an exercise.
const LARGEST_DATA_FILE: u64 = 1 << 20;

static COLOUR_CODE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\x1B\[[0-9;?]*[A-Za-z]").expect("it is a valid pattern"));

/// What holds for every run.
#[derive(Clone, Copy)]
pub struct Limits<'a> {
    pub time: Duration,
    /// How often Enter is pressed after the input, for a program that pauses for it.
    pub enters: usize,
    pub interrupt: &'a Interrupt,
}

pub struct Program<'a> {
    /// Its main file, or its command.
    pub title: String,
    /// How many programs in its other subfolders were not chosen.
    pub passed_over: usize,
    folder: Folder,
    launch: Launch,
    limits: Limits<'a>,
    runs: AtomicUsize,
    hangs: AtomicU32,
}

enum Launch {
    Java(Compiled),
    Command(Vec<OsString>),
}

/// A Java program that has been found.
pub enum Built<'a> {
    Ready(Program<'a>),
    Broken { title: String, errors: CompileErrors },
}

impl<'a> Program<'a> {
    pub fn java(
        path: &Path,
        entry: Entry,
        main: Option<&str>,
        jdk: &Jdk,
        limits: Limits<'a>,
    ) -> Result<Built<'a>> {
        let mut folder = if !path.is_file() {
            Folder::list(path, usize::MAX)?
        } else if is_java(path) {
            sources::folder_of(path)?
        } else if is_archive(path) {
            bail!("it is an archive (unpack it, and name the folder)")
        } else {
            bail!(
                "it is no .java file (name a folder; for another language, add its command, as in \
                 -- python3 main.py)"
            )
        };
        let sources = Sources::read(&folder)?;
        let named = folder.file_named(std::path::absolute(path)?.as_os_str());
        if sources.files.is_empty() && folder.files.iter().any(|file| is_archive(&file.path)) {
            bail!("it holds an archive, and no .java file (unpack it first)");
        }
        let start = sources.start(entry, named, main)?;
        let title = sources.files[start.file].path.display().to_string();

        folder.files.retain(|file| !is_java(&file.path) && file.bytes <= LARGEST_DATA_FILE);
        folder.require_small()?;
        Ok(match jdk.compile(&sources, &start, entry, limits.interrupt)? {
            Ok(compiled) => Built::Ready(Self {
                passed_over: start.passed_over,
                ..Self::new(title, folder, Launch::Java(compiled), limits)
            }),
            Err(errors) => Built::Broken { title, errors },
        })
    }

    /// A file as `path` stands for the folder that it is in.
    pub fn command(path: &Path, command: &[OsString], limits: Limits<'a>) -> Result<Self> {
        let folder = match std::path::absolute(path)?.parent() {
            Some(parent) if path.is_file() => Folder::list(parent, 1)?,
            _ => Folder::list(path, usize::MAX)?,
        };
        folder.require_small()?;
        let title = command.join(" ".as_ref()).display().to_string();
        Ok(Self::new(title, folder, Launch::Command(command.into()), limits))
    }

    fn new(title: String, folder: Folder, launch: Launch, limits: Limits<'a>) -> Self {
        Self { title, passed_over: 0, folder, launch, limits, runs: 0.into(), hangs: 0.into() }
    }

    pub fn is_java(&self) -> bool {
        matches!(self.launch, Launch::Java(_))
    }

    pub fn runs(&self) -> usize {
        self.runs.load(Ordering::Relaxed)
    }

    fn command_in(&self, copy: &Path) -> Result<Command> {
        let words = match &self.launch {
            Launch::Java(compiled) => return Ok(compiled.command()),
            Launch::Command(words) => words,
        };
        // A word that names one of the student's files must name its copy.
        let mut command = Command::new(match self.own_program(&words[0]) {
            Some(own) => copy.join(own).into(),
            None if is_bare(&words[0]) => words[0].clone(),
            None => from_anywhere(&words[0])?,
        });
        for word in &words[1..] {
            match self.folder.file_named(word) {
                Some(own) => command.arg(own),
                None => command.arg(from_anywhere(word)?),
            };
        }
        // So that Python writes no cache, loses no output when it is stopped, and speaks UTF-8.
        command.env("PYTHONDONTWRITEBYTECODE", "1").env("PYTHONUNBUFFERED", "1");
        command.env("PYTHONIOENCODING", "utf-8");
        Ok(command)
    }

    /// The student's own file that the first word of a command runs.
    fn own_program(&self, word: &OsStr) -> Option<&Path> {
        if !cfg!(windows) {
            return self.folder.file_named(word).filter(|_| !is_bare(word));
        }
        // Windows adds `.exe`, and looks in the folder before the search path.
        let with_extension = Path::new(word).with_added_extension("exe");
        self.folder.file_named(with_extension.as_os_str()).or_else(|| self.folder.file_named(word))
    }

    /// The path and text of the student's source file that a stack trace calls by this name.
    fn own_file(&self, name: &Path) -> Option<(PathBuf, String)> {
        if let Launch::Java(compiled) = &self.launch {
            let file = compiled.files.iter().find(|file| file.run_as.ends_with(name))?;
            return Some((file.path.clone(), file.text.clone()));
        }
        let listed = self.folder.files.iter().find(|file| file.path.ends_with(name));
        let (shown, path) = match (listed, &self.launch) {
            (Some(file), _) => (file.path.clone(), self.folder.root.join(&file.path)),
            (None, Launch::Command(words)) => {
                (name.into(), words.iter().map(PathBuf::from).find(|word| word.ends_with(name))?)
            }
            (None, Launch::Java(_)) => return None,
        };
        let is_file = fs::metadata(&path).is_ok_and(|found| found.is_file());
        Some((shown, is_file.then(|| Source::open(&path, crate::files::UTF_8).ok())??.text))
    }

    fn read(&self, Finished { end, stdout, stderr }: Finished) -> Run {
        let mut run = Run { output: without_colour(&stdout), ..Run::default() };
        match end {
            End::Flooded => run.trouble = Some(Trouble::Flooded),
            End::TimedOut => {
                self.hangs.fetch_add(1, Ordering::Relaxed);
                run.trouble = Some(Trouble::Hung(self.limits.time));
            }
            End::Exited(status) if status.success() => run.complaint = crash::exception(&stderr),
            End::Exited(status) if is_quiet_exit(status, &stdout, &stderr) => {
                run.exit_code = status.code();
            }
            End::Exited(status) => {
                let ending = status.code().map_or(status.to_string(), |n| format!("exit code {n}"));
                let crash = crash::read(&without_colour(&stderr), &ending, |n| self.own_file(n));
                run.trouble = Some(Trouble::Crashed(crash));
            }
        }
        run
    }
}

impl Runner for Program<'_> {
    fn run(&self, input: &Input) -> Result<Run> {
        let hangs = self.hangs.load(Ordering::Relaxed);
        if hangs >= FEWEST_HANGS && self.limits.time * hangs >= PATIENCE {
            return Ok(Run::troubled(Trouble::NotRun));
        }
        let copy = self.folder.copy(input.file.as_ref())?;
        let command = self.command_in(copy.path())?;
        let Limits { time, enters, interrupt } = self.limits;
        let typed = input.typed.clone() + &"\n".repeat(enters);
        let finished = process::run(command, copy.path(), &typed, time, interrupt)?;
        self.runs.fetch_add(1, Ordering::Relaxed);
        Ok(self.read(finished))
    }
}

/// A name with no folder, as of a program on the search path.
fn is_bare(word: &OsStr) -> bool {
    Path::new(word).components().count() == 1
}

/// The word, in a form that names the same file from any folder.
fn from_anywhere(word: &OsStr) -> Result<OsString> {
    Ok(if Path::new(word).is_file() { std::path::absolute(word)?.into() } else { word.into() })
}

fn is_archive(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ["zip", "7z", "rar", "tar", "gz"].iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// Some programs quit with `System.exit(1)`, which is no crash.
fn is_quiet_exit(status: ExitStatus, stdout: &str, stderr: &str) -> bool {
    let is_by_choice = status.code().is_some_and(|code| (1..128).contains(&code));
    is_by_choice && stderr.trim().is_empty() && !stdout.trim().is_empty()
}

pub fn without_colour(text: &str) -> String {
    if text.contains('\x1B') { COLOUR_CODE.replace_all(text, "").into_owned() } else { text.into() }
}
