//! Compiles a Java program once, away from its folder, and makes the command that runs it.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use tempfile::TempDir;

use super::Interrupt;
use super::crash::OwnFile;
use super::folder::{scratch, write};
use super::process::{self, End};
use super::sources::{Entry, Sources, Start};
use crate::text::{count, cut};

const HOW_TO_GET_A_JDK: &str = "install one: `winget install Microsoft.OpenJDK.21` on Windows, \
    `brew install --cask temurin` on macOS, `sudo apt install default-jdk` on Debian or Ubuntu";
const COMPILE_LIMIT: Duration = Duration::from_secs(50);
/// These make a short run start a third sooner, and leave no file in the system's temporary folder.
const QUICK_START: [&str; 4] = [
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
];
const RUN_OPTIONS: [&str; 4] =
    ["-Xmx512m", "-Djava.awt.headless=true", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"];
const DRIVER_CLASS: &str = "AlgocadeDriver";
const MOST_ERRORS: usize = 3;
const LONGEST_ERROR_LINE: usize = 200;

pub struct Jdk {
    javac: PathBuf,
    java: PathBuf,
}

pub struct Compiled {
    /// It holds the classes, until this is dropped.
    build: TempDir,
    java: PathBuf,
    /// The class to run, and its arguments.
    arguments: Vec<String>,
    pub files: Vec<OwnFile>,
}

/// The first of the compiler's errors, with the student's own file names.
pub struct CompileErrors(pub String);

impl Jdk {
    pub fn find() -> Result<Self> {
        let home = std::env::var_os("JAVA_HOME").map(|home| Path::new(&home).join("bin/javac"));
        let javac = which::which("javac").ok().or_else(|| which::which(home?).ok());
        let javac = javac.with_context(|| {
            format!("checking Java needs a JDK, and there is no javac ({HOW_TO_GET_A_JDK})")
        })?;
        // The `java` that comes first on the PATH may be too old for this compiler's classes.
        let java = which::which(javac.with_file_name("java")).or_else(|_| which::which("java"));
        let java = java
            .ok()
            .with_context(|| format!("javac has no java beside it ({HOW_TO_GET_A_JDK})"))?;
        Ok(Self { javac, java })
    }

    pub fn compile(
        &self,
        sources: &Sources,
        start: &Start,
        entry: Entry,
        interrupt: &Interrupt,
    ) -> Result<Result<Compiled, CompileErrors>> {
        let used = sources.used_by(start);
        let compiled = self.compile_files(sources, &used, start, entry, interrupt)?;
        let declares = |&file: &usize| !sources.files[file].outline.types.is_empty();
        let all: Vec<_> = (0..sources.files.len()).filter(declares).collect();
        // Whatever `javac *.java` takes must not fail because we chose too few files.
        if let Err(CompileErrors(errors)) = &compiled
            && errors.contains("symbol: ")
            && all.len() > used.len()
            && let Ok(compiled) = self.compile_files(sources, &all, start, entry, interrupt)?
        {
            return Ok(Ok(compiled));
        }
        Ok(compiled)
    }

    fn compile_files(
        &self,
        sources: &Sources,
        chosen: &[usize],
        start: &Start,
        entry: Entry,
        interrupt: &Interrupt,
    ) -> Result<Result<Compiled, CompileErrors>> {
        let build = scratch()?;
        let mut command = without_user_options(&self.javac);
        command.args(QUICK_START.map(|option| format!("-J{option}")));
        command.args(["-J-Duser.language=en", "-encoding", "UTF-8", "-proc:none", "-nowarn"]);
        command.args(["-cp", ".", "-d", "."]);

        // Each copy is named after its public class, in a folder of its own.
        let mut files = Vec::new();
        for (index, file) in chosen.iter().map(|&index| (index, &sources.files[index])) {
            let copy = Path::new(&index.to_string()).join(file.stem() + ".java");
            write(&build.path().join(&copy), &file.text)?;
            command.arg(&copy);
            files.push(OwnFile { run_as: copy, path: file.path.clone(), text: file.text.clone() });
        }
        let mut arguments = vec![start.class.clone()];
        if let Entry::Class { driver, .. } = entry {
            let copy = format!("{DRIVER_CLASS}.java");
            write(&build.path().join(&copy), driver)?;
            command.arg(copy);
            arguments.insert(0, DRIVER_CLASS.into());
        }

        let finished = process::run(command, build.path(), "", COMPILE_LIMIT, interrupt)?;
        match finished.end {
            End::Exited(status) if status.success() => {
                Ok(Ok(Compiled { build, java: self.java.clone(), arguments, files }))
            }
            _ if finished.stderr.contains(": error: ") => {
                Ok(Err(first_errors(&finished.stderr, &files)))
            }
            End::TimedOut => bail!("javac did not end within {} s", COMPILE_LIMIT.as_secs()),
            // A Mac without a JDK has a `javac` that only says so.
            _ => {
                let said = finished.stderr.lines().next().unwrap_or_default();
                bail!("javac does not work: {said} (if there is no JDK, {HOW_TO_GET_A_JDK})")
            }
        }
    }
}

impl Compiled {
    pub fn command(&self) -> Command {
        let mut command = without_user_options(&self.java);
        command.args(QUICK_START).args(RUN_OPTIONS);
        command.arg("-cp").arg(self.build.path()).args(&self.arguments);
        command
    }
}

/// The user's own options could clash with ours, and Java would announce them on stderr.
fn without_user_options(program: &Path) -> Command {
    let mut command = Command::new(program);
    for variable in ["JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS"] {
        command.env_remove(variable);
    }
    command
}

fn first_errors(stderr: &str, files: &[OwnFile]) -> CompileErrors {
    let mut errors = 0;
    let mut lines = Vec::new();
    // The last line is the compiler's own count.
    for line in
        stderr.lines().filter(|line| !line.ends_with(" error") && !line.ends_with(" errors"))
    {
        errors += usize::from(line.contains(": error: "));
        if (1..=MOST_ERRORS).contains(&errors) {
            let renamed = files.iter().find_map(|file| {
                let rest = line.strip_prefix(&file.run_as.display().to_string())?;
                Some(format!("{}{rest}", file.path.display()))
            });
            // The compiler's caret counts a tab as one column.
            let line = renamed.unwrap_or_else(|| line.into()).replace('\t', " ");
            lines.push(cut(&line, LONGEST_ERROR_LINE).into_owned());
        }
    }
    if errors > MOST_ERRORS {
        lines.push(format!("and {}", count(errors - MOST_ERRORS, "more error")));
    }
    CompileErrors(lines.join("\n"))
}
