//! Compiles a Java program away from its folder, and makes the command that starts its driver.

mod class_file;
mod errors;
mod jdk;
mod probes;
mod resident;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use anyhow::{Result, bail, ensure};
use regex_lite::Regex;

use self::errors::CompileError;
pub use self::jdk::Jdk;
use self::jdk::{PACKAGE, write_driver};
use super::classes::{Class, Classes, simple_name};
use super::confine::Confinement;
use super::folder::{Folder, Scratch, copy_file, write};
use super::sources::SourceFile;
use super::{Broken, DOES_NOT_COMPILE, Setup};
use crate::files::ENCODING_CURES;
use crate::text::pattern;

/// javac finds errors of syntax first, then of names, then of flow.
const MOST_ROUNDS: usize = 4;
const CLASSES: &str = "classes";
/// Room for the deepest recursion that the recorder allows.
const RECORDER_STACK: &str = "-Xss64m";
const PAUSE: &str = include_str!("../../../assets/drivers/Pause.java");

static SLEEP: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\b(\w+\.)*(Thread|TimeUnit\.\w+)\.sleep\b"));

pub struct Compiled<'a> {
    jdk: &'a Jdk,
    /// It holds the classes and the jars, until this is dropped.
    build: Scratch,
    class_path: Vec<PathBuf>,
}

pub struct Compilation<'a> {
    pub compiled: Compiled<'a>,
    /// If it is broken, those that compile without the rest.
    pub classes: Classes,
    pub broken: Option<Broken>,
}

pub fn compile<'a>(
    files: &[SourceFile],
    folder: &Folder,
    setup: &'a Setup,
) -> Result<Compilation<'a>> {
    let jdk = setup.jdk()?;
    let build = Scratch::new()?;
    let mut class_path = vec![PathBuf::from(CLASSES)];
    for (index, jar) in folder.jars().enumerate() {
        class_path.push(format!("{index}.jar").into());
        copy_file(&folder.root.join(jar), &build.work().join(format!("{index}.jar")))?;
    }
    let compiled = Compiled { jdk, build, class_path };

    let mut files = files.to_vec();
    let mut first_round = None;
    let is_apart =
        files.iter().all(|file| file.outline.package.first().is_none_or(|it| it != PACKAGE));
    if setup.compiles_driver && is_apart {
        jdk.driver(&setup.confinement, || {
            let round = first_round.insert(compiled.javac(&files, true, setup));
            let (_, said) = round.as_ref().ok().filter(|(errors, _)| errors.is_empty())?;
            Some((compiled.build.work().join(CLASSES), said.clone()))
        })?;
    }
    let first_round = first_round.unwrap_or_else(|| compiled.javac(&files, false, setup));
    let version = &jdk.driver(&setup.confinement, || None)?.version;
    let (mut errors, _) = first_round?;
    let shown = errors::shown(&errors);
    let encoding = setup.encoding.name();
    ensure!(
        !errors.iter().any(CompileError::is_of_encoding),
        "its encoding is not {encoding} ({ENCODING_CURES}):\n{shown}"
    );
    let broken = (!errors.is_empty()).then(|| Broken {
        message: format!("It {DOES_NOT_COMPILE}, with {version}.\n{shown}"),
        unwritten: errors.iter().map(|error| error.unwritten().map(String::from)).collect(),
    });
    for _ in 1..MOST_ROUNDS {
        if !errors.is_empty() && (!setup.wanted.classes.is_empty() || setup.wanted.sought.is_some())
        {
            errors::leave_out_broken(&mut files, &errors);
            errors = compiled.javac(&files, false, setup)?.0;
        }
    }
    let folder = compiled.build.work().join(CLASSES);
    let classes =
        if errors.is_empty() { class_file::read_all(&folder)? } else { Classes::default() };
    Ok(Compilation { compiled, classes, broken })
}

/// Only the JDK's own classes.
pub fn library(setup: &Setup) -> Result<Compiled<'_>> {
    Ok(Compiled { jdk: setup.jdk()?, build: Scratch::new()?, class_path: Vec::new() })
}

/// The class in this file that starts the program. `named` is that of `--main`.
pub fn main_class(
    classes: &Classes,
    file: &SourceFile,
    named: Option<&str>,
) -> Result<Option<String>> {
    let is_named =
        |class: &Class, name: &str| class.name == name || simple_name(&class.name) == name;
    let mut starts: Vec<_> = classes.0.iter().filter(|class| classes.has_main(class)).collect();
    starts
        .retain(|class| class.file == file.java_name() && named.is_none_or(|n| is_named(class, n)));
    // Of several, it is the one that the file is named after, or else one that has its own `main`.
    let rank = |class: &Class| {
        let declares = class.methods.iter().any(|method| method.name == "main");
        (simple_name(&class.name) == file.stem(), declares)
    };
    let best = starts.iter().map(|class| rank(class)).max();
    starts.retain(|class| Some(rank(class)) == best);
    if let [one, other, ..] = starts[..] {
        bail!("both {} and {} have a main (choose with --main CLASS)", one.name, other.name);
    }
    Ok(starts.pop().map(|class| class.name.clone()))
}

impl Compiled<'_> {
    pub fn has_jars(&self) -> bool {
        self.class_path.len() > 1
    }

    /// Its errors, and all that it said.
    fn javac(
        &self,
        files: &[SourceFile],
        with_driver: bool,
        setup: &Setup,
    ) -> Result<(Vec<CompileError>, String)> {
        let work = self.build.work();
        // A round that failed may have left some.
        let _ = std::fs::remove_dir_all(work.join(CLASSES));
        std::fs::create_dir(work.join(CLASSES))?;
        let class_path = std::env::join_paths(&self.class_path)?;
        let mut arguments: Vec<OsString> =
            vec!["-d".into(), CLASSES.into(), "-cp".into(), class_path];
        for (index, file) in files.iter().enumerate() {
            let copy = Path::new(&index.to_string()).join(file.java_name());
            write(&work.join(&copy), &SLEEP.replace_all(&file.text, "algocade.Pause.sleep"))?;
            arguments.push(copy.into());
        }
        if files.iter().any(|file| SLEEP.is_match(&file.text)) {
            write(&work.join("Pause.java"), PAUSE)?;
            arguments.push("Pause.java".into());
        }
        if with_driver {
            arguments.extend(write_driver(&self.build)?.into_iter().map(OsString::from));
        }
        // A compiler remembers jars by their names, which would mix up two students'.
        let shares_compiler = setup.keeps_compiler && !with_driver && !self.has_jars();
        let (jdk, confinement) = (self.jdk, &setup.confinement);
        let mut outcome = None;
        if shares_compiler {
            outcome = jdk.residents.javac(jdk, &self.build, &arguments, confinement)?;
        }
        let (has_compiled, said) = match outcome {
            Some(outcome) => outcome,
            None => jdk.javac(&self.build, &arguments, confinement)?,
        };
        let errors = CompileError::all(&said, files);
        ensure!(
            has_compiled || !errors.is_empty(),
            "javac fails: {}",
            said.lines().find(|line| !line.starts_with("javac ")).unwrap_or_default()
        );
        Ok((errors, said))
    }

    /// `resources` are the folders of the copy in which `getResource` looks. Recording changes the
    /// classes, so it can be done only once.
    pub fn driver(
        &self,
        copy: &Scratch,
        resources: &[PathBuf],
        is_recorded: bool,
        confinement: &Confinement,
    ) -> Result<Command> {
        let driver = &self.jdk.driver(confinement, || None)?.build;
        let mut command = self.jdk.java(copy, &[driver.top(), self.build.top()], confinement)?;
        let resources = resources.iter().map(|folder| copy.work().join(folder));
        command.arg("-cp").arg(std::env::join_paths([driver.work()].into_iter().chain(resources))?);
        if is_recorded {
            probes::add_to_all(&self.build.work().join(CLASSES))?;
            command.arg(RECORDER_STACK);
        }
        command.arg("algocade.Driver");
        command.args(self.class_path.iter().map(|entry| self.build.work().join(entry)));
        Ok(command)
    }
}
