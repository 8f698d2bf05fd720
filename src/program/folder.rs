//! A student's folder, which is only ever read, and the scratch copies that runs happen in.

use std::ffi::OsStr;
use std::fs;
use std::path::{Component, Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};
use tempfile::TempDir;
use walkdir::{DirEntry, WalkDir};

use super::run::InputFile;
use super::sources::has_extension;
use crate::files::{explain, real_path};
use crate::text::grouped;

/// With more files than this it is no exercise, but perhaps a home folder.
pub const MOST_FILES: usize = 2000;
/// A whole class's files may be listed, before one student's are picked out.
const MOST_LISTED: usize = 20_000;
const TOOL_FOLDERS: [&str; 5] = ["node_modules", "target", "venv", "__pycache__", "__MACOSX"];
const JAR_FOLDERS: [&str; 2] = ["lib", "libs"];
/// Every run gets a copy, so there is a limit to it.
pub const MOST_MEGABYTES: u64 = 64;
const WORK: &str = "work";

#[derive(Default)]
pub struct Folder {
    pub root: PathBuf,
    pub files: Vec<Listed>,
    /// A program may write into one that is empty.
    subfolders: Vec<PathBuf>,
}

pub struct Listed {
    /// From the root.
    pub path: PathBuf,
    pub bytes: u64,
}

impl Folder {
    /// If it is not `deep`, only jars are taken from subfolders. A link counts as its file, unless
    /// that lies outside.
    pub fn list(root: &Path, is_deep: bool) -> Result<Self> {
        let is_wanted = |entry: &DirEntry| {
            let is_near = is_deep || entry.depth() == 1 || is_jar(entry.path());
            entry.depth() == 0 || is_near && !is_left_out(entry.file_name())
        };
        let mut folder = Self { root: root.into(), files: Vec::new(), subfolders: Vec::new() };
        for entry in WalkDir::new(root).sort_by_file_name().into_iter().filter_entry(is_wanted) {
            let entry = match entry {
                Ok(entry) => entry,
                Err(why) if why.depth() == 0 && why.path() == Some(root) => {
                    bail!("cannot read {}: {}", root.display(), explain(&why.into()));
                }
                // The program could not read it either.
                Err(_) => continue,
            };
            let path = entry.path().strip_prefix(root)?.to_owned();
            let is_inside =
                !entry.path_is_symlink() || real_path(entry.path()).starts_with(real_path(root));
            match fs::metadata(entry.path()) {
                Ok(found) if found.is_file() && is_inside => {
                    folder.files.push(Listed { path, bytes: found.len() })
                }
                Ok(found) if found.is_dir() => folder.subfolders.push(path),
                _ => {}
            }
            folder.require_few(MOST_LISTED)?;
        }
        Ok(folder)
    }

    pub fn require_few_files(&self) -> Result<()> {
        self.require_few(MOST_FILES)
    }

    fn require_few(&self, most: usize) -> Result<()> {
        ensure!(
            self.files.len().max(self.subfolders.len()) <= most,
            "{} holds over {} files (name the program's own folder)",
            self.root.display(),
            grouped(MOST_FILES)
        );
        Ok(())
    }

    pub fn require_small(&self) -> Result<()> {
        ensure!(
            self.files.iter().map(|file| file.bytes).sum::<u64>() <= MOST_MEGABYTES << 20,
            "{} holds over {MOST_MEGABYTES} MB (put the program in a folder of its own)",
            self.root.display()
        );
        Ok(())
    }

    pub fn paths(&self) -> impl Iterator<Item = &Path> + Clone {
        self.files.iter().map(|file| file.path.as_path())
    }

    pub fn jars(&self) -> impl Iterator<Item = &Path> {
        self.paths().filter(|path| is_jar(path))
    }

    /// The folder that an IDE would run this source root's program in: the one that holds `src`, or
    /// else the first that is more than a wrapper.
    pub fn project_of(&self, source_root: &Path) -> PathBuf {
        let is_wrapped = |inner: &&Path| self.paths().all(|path| path.starts_with(inner));
        let src = source_root.ancestors().find(|folder| folder.ends_with("src"));
        let project =
            src.and_then(Path::parent).or_else(|| source_root.ancestors().find(is_wrapped));
        project.unwrap_or(Path::new("")).into()
    }

    /// Makes a subfolder the root.
    pub fn enter(&mut self, subfolder: &Path) {
        let strip = |path: &mut PathBuf| {
            path.strip_prefix(subfolder).map(PathBuf::from).map(|inner| *path = inner).is_ok()
        };
        self.files.retain_mut(|file| strip(&mut file.path));
        self.subfolders.retain_mut(strip);
        self.root.push(subfolder);
    }

    /// Makes the scratch folder a fresh copy, with the input in it.
    ///
    /// The input replaces the student's files of that name in any case or folder. It is also put at
    /// each of the `paths` that ends in it, which are as the program writes them.
    pub fn copy_to(
        &self,
        copy: &Scratch,
        input: Option<&InputFile>,
        paths: &[String],
    ) -> Result<()> {
        let work = copy.work();
        for entry in fs::read_dir(&work)?.flatten() {
            // What cannot be removed is written over.
            let _ = fs::remove_file(entry.path()).or_else(|_| fs::remove_dir_all(entry.path()));
        }
        for subfolder in &self.subfolders {
            fs::create_dir_all(work.join(subfolder))?;
        }
        // A path of Windows is one long name here.
        let has_backslashes = cfg!(unix) && paths.iter().any(|path| path.contains('\\'));
        for path in self.paths() {
            let name = path.file_name().unwrap_or_default();
            let put = |to: &Path| match input.filter(|input| name.eq_ignore_ascii_case(input.name))
            {
                Some(input) => write(&work.join(to), &input.text),
                None => copy_file(&self.root.join(path), &work.join(to)),
            };
            put(path)?;
            if has_backslashes {
                // The name may be too long, and then no program has opened it either.
                let _ = put(path.to_string_lossy().replace('/', "\\").as_ref());
            }
        }
        let Some(input) = input else { return Ok(()) };
        write(&work.join(input.name), &input.text)?;
        for path in paths.iter().filter(|path| path.to_lowercase().ends_with(input.name)) {
            if let Some(place) = copy.place_of(path) {
                // Any text that ends in the name is tried, and it may be no path.
                let _ = write(&place, &input.text);
            }
        }
        Ok(())
    }

    /// The listed file that a command's argument names, be it from the root or from where we are.
    pub fn file_named(&self, argument: &OsStr) -> Option<&Path> {
        let root = fs::canonicalize(&self.root).ok()?;
        [root.join(argument), PathBuf::from(argument)].iter().find_map(|named| {
            let folder = fs::canonicalize(std::path::absolute(named).ok()?.parent()?).ok()?;
            let path = folder.strip_prefix(&root).ok()?.join(named.file_name()?);
            // Windows and macOS find a file by its name in any case.
            let is_alike = |own: &&Path| own.as_os_str().eq_ignore_ascii_case(&path);
            self.paths()
                .find(|&own| own == path)
                .or_else(|| self.paths().find(is_alike).filter(|_| named.is_file()))
        })
    }
}

/// Whether a file or folder is hidden, or is one that tools make or fetch.
pub fn is_left_out(name: &OsStr) -> bool {
    let name = name.to_string_lossy();
    name.starts_with('.') || TOOL_FOLDERS.contains(&&*name)
}

fn is_jar(path: &Path) -> bool {
    let is_for_jars = |folder: &Path| JAR_FOLDERS.iter().any(|name| folder.ends_with(name));
    has_extension(path, "jar") && path.parent().is_some_and(is_for_jars)
}

/// The one place where a process may write. It is deleted when this is dropped.
pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> Result<Self> {
        let parent = std::path::absolute(std::env::temp_dir())?;
        let make = || {
            let top = tempfile::Builder::new().prefix("algocade-check-").tempdir_in(&parent)?;
            fs::create_dir(top.path().join(WORK)).map(|()| Self(top))
        };
        make().map_err(|why| {
            anyhow!("cannot make a folder in {}: {}", parent.display(), explain(&why))
        })
    }

    pub fn top(&self) -> &Path {
        self.0.path()
    }

    /// The folder that the process runs in.
    pub fn work(&self) -> PathBuf {
        self.top().join(WORK)
    }

    /// Where a program's path leads, unless that is outside. One that begins with a slash is taken
    /// to follow the name of the working folder.
    fn place_of(&self, path: &str) -> Option<PathBuf> {
        let from_top = match path.strip_prefix("../") {
            Some(rest) => rest.into(),
            None if path.starts_with(['/', '\\']) => format!("{WORK}{path}"),
            None => format!("{WORK}/{path}"),
        };
        let goes_down =
            Path::new(&from_top).components().all(|part| matches!(part, Component::Normal(_)));
        (goes_down && !path.contains(':')).then(|| self.top().join(from_top))
    }
}

/// Writes a file, and makes the folders on the way to it.
pub fn write(path: &Path, text: &str) -> Result<()> {
    let written = make_parent(path).and_then(|()| fs::write(path, text));
    written.map_err(|why| anyhow!("cannot write {}: {}", path.display(), explain(&why)))
}

pub fn copy_file(from: &Path, to: &Path) -> Result<()> {
    let copied = make_parent(to).and_then(|()| fs::copy(from, to));
    copied.map_err(|why| anyhow!("cannot copy {}: {}", from.display(), explain(&why)))?;
    Ok(())
}

fn make_parent(path: &Path) -> std::io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_path_in_a_program_puts_the_input_outside_the_scratch_folder() {
        let copy = Scratch::new().unwrap();
        for path in ["../../a.txt", "x/../../../a.txt", "..//a.txt", "C:/a.txt", "/../../a.txt"] {
            assert_eq!(copy.place_of(path), None, "{path}");
        }
        assert_eq!(copy.place_of("/home/a.txt"), Some(copy.work().join("home/a.txt")));
        assert_eq!(copy.place_of("../a.txt"), Some(copy.top().join("a.txt")));
    }
}
