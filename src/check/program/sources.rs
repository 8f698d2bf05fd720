//! Finds a Java program among a folder's files: where it starts, and which files belong to it.
//!
//! Students keep a whole term's work in one folder, with a `Player` in several of its files, so
//! compiling everything would fail.

use std::path::{Component, Path, PathBuf};

use anyhow::{Result, bail};

use super::folder::Folder;
use super::outline::Outline;
use crate::files::Source;

/// The most programs that an error lists.
const MOST_LISTED: usize = 6;

/// How the program of an exercise is told from others.
#[derive(Clone, Copy)]
pub enum Entry {
    /// It has a `main`, and somewhere these words, in any case.
    Main { signs: &'static [&'static str] },
    /// It is a class of this name, which our driver calls.
    Class { name: &'static str, driver: &'static str },
}

pub struct JavaFile {
    /// From the folder's root.
    pub path: PathBuf,
    pub text: String,
    pub outline: Outline,
}

impl JavaFile {
    /// What `javac` needs the file to be called, without `.java`.
    pub fn stem(&self) -> String {
        let own = self.path.file_stem().unwrap_or_default().to_string_lossy();
        self.outline.public_type.clone().unwrap_or_else(|| own.into())
    }
}

/// Where a program starts.
pub struct Start {
    /// An index into [`Sources::files`].
    pub file: usize,
    pub class: String,
    /// How many programs in other folders were passed over, as they do not mention the exercise.
    pub passed_over: usize,
}

pub struct Sources {
    pub files: Vec<JavaFile>,
}

pub fn is_java(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("java"))
}

/// The folder that a named file's program lies in: its own, or the top of its package.
pub fn folder_of(file: &Path) -> Result<Folder> {
    let package = Outline::of(&Source::open(file, crate::files::UTF_8)?.text).package;
    let own = std::path::absolute(file)?.parent().map(Path::to_owned).unwrap_or_default();
    let is_in_package = !package.is_empty() && own.ends_with(package.iter().collect::<PathBuf>());
    match own.ancestors().nth(package.len()) {
        Some(top) if is_in_package => Folder::list(top, usize::MAX),
        _ => Folder::list(&own, 1),
    }
}

impl Sources {
    pub fn read(folder: &Folder) -> Result<Self> {
        let mut files = Vec::new();
        for path in folder.files.iter().map(|file| &file.path).filter(|path| is_java(path)) {
            let text = Source::open(&folder.root.join(path), crate::files::UTF_8)?.text;
            files.push(JavaFile { path: path.clone(), outline: Outline::of(&text), text });
        }
        Ok(Self { files })
    }

    /// `named` is the file that the user gave as PATH, and `main` the class given with `--main`.
    pub fn start(&self, entry: Entry, named: Option<&Path>, main: Option<&str>) -> Result<Start> {
        let mut starts = self.starts(entry, main);
        if let Some(named) = named {
            let file = self.files.iter().position(|file| file.path == named);
            let is_used =
                |start: &Start| file.is_some_and(|file| self.used_by(start).contains(&file));
            starts.retain(|start| is_used(start) || matches!(entry, Entry::Class { .. }));
            prefer(&mut starts, |start| Some(start.file) == file);
        }
        let folder = |file: usize| self.files[file].path.parent();
        let folders: Vec<_> = starts.iter().map(|start| folder(start.file)).collect();
        if let Entry::Main { signs } = entry {
            prefer(&mut starts, |start| {
                let texts = self.used_by(start).into_iter().map(|file| &self.files[file].text);
                let text: String = texts.map(|text| text.to_lowercase()).collect();
                signs.iter().all(|sign| text.contains(sign))
            });
            // A helper class often has a `main` of its own, to try it out.
            let is_helper = |start: &Start| {
                let uses = |user: &Start, used: &Start| self.used_by(user).contains(&used.file);
                starts.iter().any(|other| uses(other, start) && !uses(start, other))
            };
            let helpers: Vec<_> = starts.iter().filter(|s| is_helper(s)).map(|s| s.file).collect();
            prefer(&mut starts, |start| !helpers.contains(&start.file));
        }

        if starts.len() > 1 {
            let described = |start: &Start| {
                format!("{} in {}", start.class, self.files[start.file].path.display())
            };
            let listed: Vec<_> = starts.iter().take(MOST_LISTED).map(described).collect();
            let more = if starts.len() > MOST_LISTED { ", …" } else { "" };
            let is_named_alike = starts.iter().all(|start| start.class == starts[0].class);
            let or_main = if is_named_alike { "" } else { ", or choose with --main CLASS" };
            bail!(
                "it holds {} programs: {}{more} (name each one's file or folder, as in class/*{or_main})",
                starts.len(),
                listed.join(", ")
            );
        }
        match (starts.pop(), entry, main) {
            (Some(start), ..) => {
                let passed_over =
                    folders.iter().filter(|&&other| other != folder(start.file)).count();
                Ok(Start { passed_over, ..start })
            }
            _ if self.files.is_empty() => bail!(
                "it holds no .java file (name the program's folder; for another language, add its \
                 command, as in -- python3 main.py)"
            ),
            (None, Entry::Main { .. }, None) => {
                bail!("no class in it has a main method (add the file that starts the program)")
            }
            (None, Entry::Main { .. }, Some(main)) => {
                bail!("no class {main} in it has a main method (check the name after --main)")
            }
            (None, Entry::Class { name, .. }, _) => {
                bail!("it has no class {} (name the class with --main)", main.unwrap_or(name))
            }
        }
    }

    fn starts(&self, entry: Entry, main: Option<&str>) -> Vec<Start> {
        let mut starts = Vec::new();
        for (index, file) in self.files.iter().enumerate() {
            let (classes, wanted) = match entry {
                Entry::Main { .. } => (&file.outline.mains, main),
                Entry::Class { name, .. } => (&file.outline.types, main.or(Some(name))),
            };
            for class in classes {
                let simple = if class.is_empty() { file.stem() } else { class.clone() };
                let class = file.outline.qualified(&simple);
                if wanted.is_none_or(|wanted| wanted == simple || wanted == class) {
                    starts.push(Start { file: index, class, passed_over: 0 });
                }
            }
        }
        starts
    }

    /// The start's own file, those whose types it names, and so on.
    pub fn used_by(&self, start: &Start) -> Vec<usize> {
        let mut used = vec![start.file];
        let mut next = 0;
        while let Some(&user) = used.get(next) {
            for name in &self.files[user].outline.names {
                let is_known =
                    used.iter().any(|&file| self.files[file].outline.types.contains(name));
                if !is_known {
                    used.extend(self.home_of(name, user));
                }
            }
            next += 1;
        }
        used
    }

    /// The nearest file that declares a type. Another program's inner workings do not count.
    fn home_of(&self, name: &str, user: usize) -> Option<usize> {
        let offers = |file: &JavaFile| {
            file.outline.types.iter().any(|declared| declared == name)
                && (file.stem() == name || file.outline.mains.is_empty())
        };
        let user = &self.files[user];
        // A folder of another assignment may have a class that shares its name with one of Java's.
        let is_reachable = |file: &JavaFile| {
            !file.outline.package.is_empty() || file.path.parent() == user.path.parent()
        };
        let nearness = |file: &JavaFile| {
            let pairs = file.path.components().zip(user.path.components());
            let shared = pairs.take_while(|(a, b): &(Component, Component)| a == b).count();
            (shared, file.path.file_stem().is_some_and(|stem| stem == name))
        };
        let homes = self.files.iter().enumerate().filter(|(_, f)| offers(f) && is_reachable(f));
        homes.max_by_key(|(_, file)| nearness(file)).map(|(index, _)| index)
    }
}

/// Keeps those that pass the test, if there are any.
fn prefer(starts: &mut Vec<Start>, test: impl Fn(&Start) -> bool) {
    if starts.iter().any(&test) {
        starts.retain(test);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ESCAPE: Entry = Entry::Main { signs: &["players.txt"] };
    const MAIN: &str = "public static void main(String[] a)";

    fn sources(files: &[(&str, String)]) -> Sources {
        let file = |(path, text): &(&str, String)| JavaFile {
            path: path.into(),
            text: text.clone(),
            outline: Outline::of(text),
        };
        Sources { files: files.iter().map(file).collect() }
    }

    #[test]
    fn picks_one_program_and_its_files_out_of_a_terms_work() {
        let sources = sources(&[
            ("A6.java", format!("public class Six {{ {MAIN} {{}} }} class PriorityQueue {{}}")),
            ("A7.java", format!("public class Seven {{ PriorityQueue q; {MAIN} {{ Seats s; }} }}")),
            ("Seats.java", format!("class Seats {{ {MAIN} {{ open(\"players.txt\"); }} }}")),
            ("old/Seats.java", "class Seats {}".into()),
        ]);
        let start = sources.start(ESCAPE, None, None).unwrap();
        assert_eq!((start.class.as_str(), sources.used_by(&start)), ("Seven", vec![1, 2]));
        assert_eq!(sources.start(ESCAPE, None, Some("Six")).unwrap().class, "Six");
        assert_eq!(sources.start(ESCAPE, Some(Path::new("A6.java")), None).unwrap().class, "Six");
    }

    #[test]
    fn two_programs_that_both_fit_are_not_guessed_between() {
        let program = |name| format!("class {name} {{ {MAIN} {{ open(\"players.txt\"); }} }}");
        let sources = sources(&[("A.java", program("A")), ("B.java", program("B"))]);
        let error = sources.start(ESCAPE, None, None).err().unwrap().to_string();
        assert!(error.starts_with("it holds 2 programs: A in A.java, B in B.java ("), "{error}");
    }
}
