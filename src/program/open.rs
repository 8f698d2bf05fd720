//! From a PATH to a [`Program`]: its folder, its language, its files and its classes.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use super::classes::Classes;
use super::folder::Folder;
use super::protocol::Op;
use super::session::Session;
use super::sources::{Choice, SourceFile, Sources, has_extension};
use super::{Broken, Launch, Program, Setup, java, submissions};
use crate::files::{UTF_8, folder_of, real_path};

/// A Java program's copy leaves out files larger than this, which are no data of an exercise.
const LARGEST_DATA_FILE: u64 = 1 << 20;
const OTHER_LANGUAGES: &str = "; for another language, add its command, as in -- node main.js";
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

impl<'a> Program<'a> {
    /// A file as `path` stands for the folder that it is in.
    pub fn with_command(path: &Path, command: &[OsString], setup: &'a Setup) -> Result<Self> {
        let (folder, _) = list(path, setup)?;
        folder.require_small()?;
        let title = command.join(" ".as_ref()).display().to_string();
        Ok(Self::new(title, folder, Launch::Command(command.into()), setup))
    }

    /// Java or Python. `python` is the interpreter, if the user has named one.
    pub fn from_sources(path: &Path, python: Option<&OsString>, setup: &'a Setup) -> Result<Self> {
        let (folder, sources) = read(path, setup)?;
        if has_extension(&sources.files[0].path, "java") {
            return Self::java(folder, sources, setup);
        }
        Self::python(folder, sources.choose()?, python.cloned().unwrap_or(PYTHON.into()), setup)
    }

    /// The file that it would begin in. Nothing is compiled.
    pub fn first_file(path: &Path, setup: &Setup) -> Result<SourceFile> {
        Ok(read(path, setup)?.1.choose()?.files.swap_remove(0))
    }

    /// One that has only the JDK's classes.
    pub fn of_library(setup: &'a Setup) -> Result<Self> {
        let (compiled, resources) = (java::library(setup)?, Vec::new());
        let launch = Launch::Java { compiled, resources, main: None };
        Ok(Self::new(String::new(), Folder::default(), launch, setup))
    }

    fn java(mut folder: Folder, mut sources: Sources, setup: &'a Setup) -> Result<Self> {
        let mut choice = sources.choose()?;
        supply(&mut choice.files, setup.wanted.supplied);
        let mut compilation = java::compile(&choice.files, &folder, setup)?;
        // In one student's own folder, `javac *.java` finds a class inside an earlier assignment.
        sources.may_borrow = sources.named.is_none() && setup.wanted.main.is_none();
        if compilation.broken.is_some()
            && let Ok(mut more) = sources.choose()
            && supply(&mut more.files, setup.wanted.supplied) > choice.files.len()
            && let whole @ java::Compilation { broken: None, .. } =
                java::compile(&more.files, &folder, setup)?
        {
            (choice, compilation) = (more, whole);
        }
        let java::Compilation { compiled, classes, broken } = compilation;
        let start = &choice.files[0];
        let main = match choice.may_have_main {
            true => java::main_class(&classes, start, setup.wanted.main.as_deref())?,
            false => None,
        };

        let project = folder.project_of(start.source_root());
        let inner = |path: &Path| path.strip_prefix(&project).unwrap_or(path).to_owned();
        let resources =
            vec![inner(start.source_root()), "src/main/resources".into(), PathBuf::new()];
        let beside_main = inner(folder_of(&start.path));
        folder.enter(&project);
        let is_code =
            |path: &Path| ["java", "class", "jar"].iter().any(|end| has_extension(path, end));
        folder.files.retain(|file| !is_code(&file.path) && file.bytes <= LARGEST_DATA_FILE);
        let mut program =
            Self::of_choice(folder, choice, Launch::Java { compiled, resources, main }, setup)?;
        // `getResource` looks beside the class.
        let names = program.paths.iter().filter(|path| !path.contains(['/', '\\']));
        let resources: Vec<_> =
            names.map(|name| format!("{}/{name}", beside_main.display())).collect();
        program.paths.extend(resources);
        Ok(Self { classes, broken, ..program })
    }

    fn python(
        mut folder: Folder,
        mut choice: Choice,
        interpreter: OsString,
        setup: &'a Setup,
    ) -> Result<Self> {
        let project = folder.project_of(choice.files[0].source_root());
        folder.enter(&project);
        for file in &mut choice.files {
            file.path = file.path.strip_prefix(&project).unwrap_or(&file.path).into();
        }
        let main = choice.may_have_main.then(|| choice.files[0].path.clone());
        let mut program =
            Self::of_choice(folder, choice, Launch::Python { interpreter, main }, setup)?;
        if program.calls_classes() {
            let (mut session, loaded) = Session::start(&program, None, "")?;
            let also = if setup.wanted.sought.is_some() { "modules" } else { "" };
            let classes = Classes(session.ask(Op::Describe, also, &[])?.reply.classes);
            drop(session);
            program.classes = classes;
            program.broken = loaded.run.trouble.map(|trouble| Broken {
                message: format!("It cannot be imported: it {trouble}."),
                unwritten: None,
            });
        }
        Ok(program)
    }

    fn of_choice(
        mut folder: Folder,
        choice: Choice,
        launch: Launch<'a>,
        setup: &'a Setup,
    ) -> Result<Self> {
        // Such a class needs no data, and among the data may be a copy of the solution.
        if setup.wanted.sought.is_some() {
            folder.files.retain(|file| has_extension(&file.path, "py"));
        }
        folder.require_small()?;
        let literals = choice.files.iter().flat_map(|file| &file.outline.literals);
        Ok(Self {
            paths: literals.filter(|text| text.contains(['.', '\\'])).cloned().collect(),
            passed_over: choice.passed_over,
            files: choice.files.clone(),
            ..Self::new(choice.files[0].path.display().to_string(), folder, launch, setup)
        })
    }
}

/// Its folder, and the sources there that are in its language. There is at least one.
fn read<'a>(path: &Path, setup: &'a Setup) -> Result<(Folder, Sources<'a>)> {
    ensure!(!is_archive(path), "it is an archive (unpack it, and name the folder)");
    let (folder, named) = list(path, setup)?;
    let has = |extension| match &named {
        Some(named) => has_extension(named, extension),
        None => folder.paths().any(|path| has_extension(path, extension)),
    };
    let takes_commands = !setup.wanted.is_any() && setup.wanted.sought.is_none();
    let otherwise = if takes_commands { OTHER_LANGUAGES } else { "" };
    let extension = match ["java", "py"].into_iter().find(|&extension| has(extension)) {
        Some(extension) => extension,
        None if path.is_file() => {
            bail!("it is no .java or .py file (name a folder{otherwise})")
        }
        None if folder.paths().any(is_archive) => {
            bail!("it holds an archive, and no .java or .py file (unpack it first)")
        }
        None => bail!("it holds no .java or .py file (name the program's folder{otherwise})"),
    };
    let paths = folder.paths().filter(|path| has_extension(path, extension));
    let read = |path| SourceFile::read(&folder.root, path, setup.encoding);
    let files: Vec<_> = paths.map(read).collect::<Result<_>>()?;
    ensure!(!files.is_empty(), "its name begins with a dot, which hides it (rename it)");
    let named = files.iter().position(|file| Some(&file.path) == named.as_ref());
    Ok((folder, Sources { files, wanted: &setup.wanted, named, may_borrow: false }))
}

/// The folder of one student's program, and the file in it that `path` is.
fn list(path: &Path, setup: &Setup) -> Result<(Folder, Option<PathBuf>)> {
    let is_file = path.is_file();
    let mut path = std::path::absolute(path)?;
    if path.is_symlink() {
        path = path.canonicalize()?;
    }
    let mut top = if is_file { folder_of(&path).to_owned() } else { path.clone() };
    if is_file && has_extension(&path, "java") {
        top = SourceFile::read(&top, &path, UTF_8)?.source_root().into();
    }
    let is_deep = !is_file || top != folder_of(&path) || top.ends_with("src");
    if is_file && has_extension(&path, "java") && top.ends_with("src") {
        top.pop();
    }
    let mut folder = Folder::list(&top, is_deep)?;
    let named = path.strip_prefix(&top).ok().filter(|_| is_file).map(PathBuf::from);
    let own = real_path(&path);
    for hidden in setup.hidden.iter().filter(|hidden| !own.starts_with(hidden)) {
        folder.files.retain(|file| !real_path(&top.join(&file.path)).starts_with(hidden));
    }
    submissions::keep_one(&mut folder, named.as_deref())?;
    folder.require_few_files()?;
    Ok((folder, named))
}

/// Adds our stand-ins for the course's classes that are used and absent. Returns the new count.
fn supply(files: &mut Vec<SourceFile>, stand_ins: &[&str]) -> usize {
    for text in stand_ins {
        let name = SourceFile::new("".as_ref(), text).stem();
        let user = files.iter().find(|file| file.outline.names.contains(&name));
        let Some(user) = user.filter(|_| !files.iter().any(|file| file.has_class(&name))) else {
            continue;
        };
        let package = match user.outline.package.join(".") {
            none if none.is_empty() => none,
            package => format!("package {package}; "),
        };
        // Our interface is empty, so nothing overrides it.
        for file in files.iter_mut() {
            file.text = file.text.replace("@Override", "         ");
        }
        files.push(SourceFile::new(
            format!("algocade's own {name}.java").as_ref(),
            &(package + text),
        ));
    }
    files.len()
}

fn is_archive(path: &Path) -> bool {
    ["zip", "7z", "rar", "tar", "gz"].iter().any(|extension| has_extension(path, extension))
}
