//! Finds a program among a folder's source files: where it starts, and which files belong to it.
//!
//! Students keep a whole term's work in one folder, with a `Player` in several of its files, so
//! compiling everything would fail.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::classes::{is_same_name, simple_name};
use super::outline::Outline;
use super::sought::Sought;
use crate::files::{Encoding, Limit, read_regular};

/// The most programs that an error lists.
const MOST_LISTED: usize = 6;

/// How the program of an exercise is told from others.
#[derive(Clone, Default)]
pub struct Wanted {
    /// Those that will be called.
    pub classes: Vec<String>,
    /// One of those, whose subclasses will be called too.
    pub parent: Option<&'static str>,
    /// Words that it has somewhere, in any case. With none, no `main` is looked for.
    pub signs: &'static [&'static str],
    /// The class that the user has said it starts in.
    pub main: Option<String>,
    /// Java sources that stand in for those that the course gives out.
    pub supplied: &'static [&'static str],
    /// In the place of all those, one class whose name is the student's own choice.
    pub sought: Option<Sought>,
}

impl Wanted {
    /// Any program that has a `main`.
    pub fn any(main: Option<String>) -> Self {
        Self { signs: &[""], main, ..Self::default() }
    }

    pub fn is_any(&self) -> bool {
        self.signs == [""]
    }

    /// If only one class is called, and nothing is run, the user may have given it another name.
    pub fn spelling_of<'a>(&'a self, class: &'a str) -> &'a str {
        match &self.classes[..] {
            [only] if self.signs.is_empty() => only,
            _ => class,
        }
    }
}

#[derive(Clone)]
pub struct SourceFile {
    /// From the folder's root.
    pub path: PathBuf,
    pub text: String,
    pub outline: Outline,
}

impl SourceFile {
    /// A byte of another encoding becomes `�`. In a comment that does no harm, and in a name javac
    /// reports it.
    pub fn read(root: &Path, path: &Path, encoding: Encoding) -> Result<Self> {
        let bytes = read_regular(&root.join(path), Limit::DATA)?;
        Ok(Self::new(path, &encoding.decode(&bytes).0))
    }

    pub fn new(path: &Path, text: &str) -> Self {
        let outline = match has_extension(path, "py") {
            true => {
                Outline::of_python(text, &path.file_stem().unwrap_or_default().to_string_lossy())
            }
            false => Outline::of_java(text),
        };
        Self { path: path.into(), text: text.into(), outline }
    }

    /// Its public class, or else its own name.
    pub fn stem(&self) -> String {
        let own = self.path.file_stem().unwrap_or_default().to_string_lossy();
        self.outline.public_type.clone().unwrap_or_else(|| own.into())
    }

    /// What `javac` needs it to be called.
    pub fn java_name(&self) -> String {
        self.stem() + ".java"
    }

    pub fn has_class(&self, name: &str) -> bool {
        self.outline.classes.iter().any(|own| is_same_name(own, simple_name(name)))
    }

    fn has_type(&self, name: &str) -> bool {
        self.outline.types.iter().any(|own| own.name == name)
    }

    /// The folder that its package begins in.
    pub fn source_root(&self) -> &Path {
        let own = self.path.parent().unwrap_or(&self.path);
        let package: PathBuf = self.outline.package.iter().collect();
        own.ancestors()
            .nth(self.outline.package.len())
            .filter(|_| own.ends_with(package))
            .unwrap_or(own)
    }
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

pub fn is_code(path: &Path) -> bool {
    has_extension(path, "java") || has_extension(path, "py")
}

/// One program's files.
pub struct Choice {
    /// At least one. The first is where it starts.
    pub files: Vec<SourceFile>,
    pub may_have_main: bool,
    /// How many programs in other folders were passed over, as they do not mention the exercise.
    pub passed_over: usize,
}

pub struct Sources<'a> {
    pub files: Vec<SourceFile>,
    pub wanted: &'a Wanted,
    /// The file that the user gave as PATH.
    pub named: Option<usize>,
    /// Whether a class may come from inside another program's file.
    pub may_borrow: bool,
}

impl Sources<'_> {
    pub fn choose(&self) -> Result<Choice> {
        if let Some(sought) = &self.wanted.sought {
            let start = self.named.map_or_else(|| sought.file_among(&self.files), Ok)?;
            let files = self.without_clashes(&self.used_by(vec![start]))?;
            return Ok(Choice { files, may_have_main: false, passed_over: 0 });
        }
        let all_starts = self.starts();
        let mut starts = self.narrowed(all_starts.clone());
        // Any Python file runs, be it only to assign.
        if starts.is_empty() && self.wanted.is_any() && self.wanted.main.is_none() {
            let all = 0..self.files.len();
            starts = self.narrowed(
                all.filter(|&file| has_extension(&self.files[file].path, "py")).collect(),
            );
        }
        let may_have_main = !starts.is_empty();
        if !may_have_main {
            starts = self.with_wanted_classes();
        }
        let start = match (&starts[..], &self.wanted.main, self.wanted.classes.first()) {
            ([_, _, ..], ..) => {
                bail!("it holds {} programs: {}", starts.len(), self.how_to_pick(&starts))
            }
            (_, Some(main), _) if !may_have_main => {
                bail!("no class {main} in it has a main method (check the name after --main)")
            }
            (&[start], ..) => start,
            (_, _, Some(class)) if self.wanted.signs.is_empty() => {
                bail!("it has no class {class} (name the class with --main, or use --output-only)")
            }
            (_, _, Some(_)) => bail!(
                "it has no main method, and none of this exercise's classes \
                 (check the exercise's name)"
            ),
            _ => bail!("no class in it has a main method (add the file that starts the program)"),
        };

        // The exercise's classes count although nothing uses them yet.
        let mut used = self.used_by(vec![start]);
        let is_sure = self.named == Some(start) || self.has_signs(start);
        for class in &self.wanted.classes {
            let is_there = used.iter().any(|&file| self.files[file].has_class(class));
            let is_named = self.named.is_some_and(|named| self.files[named].has_class(class));
            if !(is_there && is_sure || is_named) {
                let counts = |&file: &usize| {
                    let is_apart =
                        self.files[file].outline.has_main && self.files[file].stem() != *class;
                    self.files[file].has_class(class)
                        && self.folder(file) == self.folder(start)
                        && !(is_apart && is_sure)
                };
                let more: Vec<_> =
                    (0..self.files.len()).filter(counts).filter(|f| !used.contains(f)).collect();
                used = self.used_by([used, more].concat());
            }
        }
        let is_child = |&file: &usize| {
            // With a parent of its own, it is part of another program.
            let extends = |parent: &String| {
                Some(parent.as_str()) == self.wanted.parent && !self.files[file].has_class(parent)
            };
            self.files[file].outline.parents.iter().any(extends)
                && self.folder(file) == self.folder(start)
                && !used.contains(&file)
        };
        let children: Vec<_> = (0..self.files.len()).filter(is_child).collect();
        let used = self.used_by([used, children].concat());
        let passed_over =
            all_starts.iter().filter(|&&other| self.folder(other) != self.folder(start));
        let passed_over = passed_over.filter(|other| !used.contains(other)).count();
        Ok(Choice { files: self.without_clashes(&used)?, may_have_main, passed_over })
    }

    fn folder(&self, file: usize) -> Option<&Path> {
        self.files[file].path.parent()
    }

    /// The files that have a `main`, or may inherit one.
    fn starts(&self) -> Vec<usize> {
        let gives_main = |parent: &String| {
            self.files.iter().any(|file| {
                file.outline.has_main && file.has_type(parent) && file.text.contains("abstract")
            })
        };
        let can_start = |file: &SourceFile| {
            let is_asked_for = |main: &String| file.has_class(main) || file.stem() == *main;
            (file.outline.has_main || file.outline.parents.iter().any(gives_main))
                && self.wanted.main.as_ref().is_none_or(is_asked_for)
                && !self.wanted.signs.is_empty()
        };
        (0..self.files.len()).filter(|&file| can_start(&self.files[file])).collect()
    }

    fn narrowed(&self, mut starts: Vec<usize>) -> Vec<usize> {
        let uses = |user: usize, used: usize| self.used_by(vec![user]).contains(&used);
        if let Some(named) = self.named {
            starts.retain(|&start| uses(start, named));
            prefer(&mut starts, |start| start == named && self.has_signs(start));
        }
        prefer(&mut starts, |start| self.has_signs(start));
        // Beside unfinished classes, a program that has nothing to do with them is not theirs.
        let classes = (0..self.files.len()).filter(|&file| self.has_wanted_class(file));
        if classes.clone().next().is_some() && self.wanted.main.is_none() {
            starts.retain(|&start| {
                self.has_signs(start)
                    || self.named == Some(start)
                    || classes.clone().any(|file| uses(start, file))
            });
        }
        prefer(&mut starts, |start| self.named == Some(start));
        // A helper class often has a `main` of its own, to try it out.
        let others = starts.clone();
        prefer(&mut starts, |start| {
            !others.iter().any(|&other| uses(other, start) && !uses(start, other))
        });
        starts
    }

    fn has_signs(&self, start: usize) -> bool {
        let texts = self.used_by(vec![start]).into_iter().map(|file| &self.files[file].text);
        let text: String = texts.map(|text| text.to_lowercase()).collect();
        !self.wanted.signs.is_empty() && self.wanted.signs.iter().all(|sign| text.contains(sign))
    }

    fn has_wanted_class(&self, file: usize) -> bool {
        self.wanted.classes.iter().any(|class| self.files[file].has_class(class))
    }

    /// One such file from each folder.
    fn with_wanted_classes(&self) -> Vec<usize> {
        let mut files: Vec<_> =
            (0..self.files.len()).filter(|&file| self.has_wanted_class(file)).collect();
        prefer(&mut files, |file| self.named == Some(file));
        files.sort_by_key(|&file| self.folder(file));
        files.dedup_by_key(|file| self.folder(*file));
        files
    }

    fn how_to_pick(&self, starts: &[usize]) -> String {
        let paths =
            starts.iter().take(MOST_LISTED).map(|&s| self.files[s].path.display().to_string());
        let more = if starts.len() > MOST_LISTED { ", …" } else { "" };
        let paths = paths.collect::<Vec<_>>().join(", ");
        let cure = match self.wanted.is_any() {
            true => "name the file to run",
            false => "name each one's file or folder, as in class/*",
        };
        format!("{paths}{more} ({cure})")
    }

    /// These files, those whose types they name, and so on.
    fn used_by(&self, mut used: Vec<usize>) -> Vec<usize> {
        let mut next = 0;
        while let Some(&user) = used.get(next) {
            for name in &self.files[user].outline.names {
                let is_nested = self.files[user].outline.classes.contains(name);
                if !is_nested && !used.iter().any(|&file| self.files[file].has_type(name)) {
                    used.extend(self.homes_of(name, user));
                }
            }
            next += 1;
        }
        used
    }

    /// The nearest files that declare a type. More than one is a clash.
    fn homes_of(&self, name: &str, user: usize) -> Vec<usize> {
        let user = &self.files[user];
        let offers = |file: &SourceFile| {
            let is_public = self.may_borrow || file.stem() == name || !file.outline.has_main;
            // A folder of another assignment may have a class named like one of Java's.
            let is_reachable = match &file.outline.package[..] {
                [] => file.path.parent() == user.path.parent(),
                package => package.iter().all(|part| user.outline.names.contains(part)),
            };
            file.has_type(name) && is_public && is_reachable
        };
        let nearness = |file: usize| {
            let pairs = self.files[file].path.iter().zip(&user.path);
            (self.named == Some(file), pairs.take_while(|(a, b)| a == b).count())
        };
        let mut homes: Vec<_> =
            (0..self.files.len()).filter(|&file| offers(&self.files[file])).collect();
        let nearest = homes.iter().map(|&file| nearness(file)).max();
        homes.retain(|&file| Some(nearness(file)) == nearest);
        homes
    }

    /// An exact copy of a file is no clash.
    fn without_clashes(&self, used: &[usize]) -> Result<Vec<SourceFile>> {
        let mut files: Vec<SourceFile> = Vec::new();
        for file in used.iter().map(|&file| &self.files[file]) {
            if files.iter().any(|other| other.text == file.text) {
                continue;
            }
            let wanted = self.wanted.classes.iter().filter(|class| file.has_class(class));
            for name in file.outline.types.iter().map(|own| &own.name).chain(wanted) {
                let is_rival = |other: &&SourceFile| {
                    other.outline.package == file.outline.package
                        && (other.has_type(name)
                            || self.wanted.classes.contains(name) && other.has_class(name))
                };
                if let Some(rival) = files.iter().find(is_rival) {
                    bail!(
                        "both {} and {} have a class {name} \
                         (name the right one as PATH, or move the other away)",
                        rival.path.display(),
                        file.path.display()
                    );
                }
            }
            files.push(file.clone());
        }
        Ok(files)
    }
}

/// Keeps those that pass the test, if there are any.
pub fn prefer(files: &mut Vec<usize>, test: impl Fn(usize) -> bool) {
    if files.iter().any(|&file| test(file)) {
        files.retain(|&file| test(file));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PLAYS: &str = "public static void main(String[] a) { open(\"players.txt\"); }";
    const MAIN: &str = "public static void main(String[] a) {}";

    /// The chosen files' names, or the error.
    fn chosen(files: &[(&str, &str)], named: Option<usize>, main: Option<&str>) -> String {
        let file = |(path, text): &(&str, &str)| {
            SourceFile::new(path.as_ref(), &text.replace("PLAYS", PLAYS).replace("MAIN", MAIN))
        };
        let wanted = &Wanted {
            classes: vec!["Player".into(), "PriorityQueue".into()],
            parent: Some("Player"),
            signs: &["players.txt"],
            main: main.map(String::from),
            ..Wanted::default()
        };
        let files = files.iter().map(file).collect();
        match (Sources { files, wanted, named, may_borrow: false }).choose() {
            Ok(choice) => {
                choice.files.iter().map(|file| format!("{} ", file.path.display())).collect()
            }
            Err(why) => why.to_string(),
        }
    }

    #[test]
    fn picks_one_program_and_its_files_out_of_a_terms_work() {
        let files = [
            ("A6.java", "public class Six { MAIN } class PriorityQueue {}"),
            ("A7.java", "public class Seven { PriorityQueue q; MAIN Seats s; }"),
            ("Seats.java", "class Seats { PLAYS }"),
            ("old/Seats.java", "class Seats {}"),
        ];
        assert_eq!(chosen(&files, None, None), "A7.java Seats.java ");
        assert_eq!(chosen(&files, None, Some("Six")), "A6.java ");
        assert_eq!(chosen(&files, Some(0), None), "A6.java ");
    }

    #[test]
    fn subclasses_count_although_nothing_uses_them_yet() {
        let files = [
            ("Player.java", "class Player {}"),
            ("Pro.java", "class Pro extends Player {}"),
            ("old/Novice.java", "class Novice extends Player {}"),
        ];
        assert_eq!(chosen(&files, None, None), "Player.java Pro.java ");
    }

    #[test]
    fn two_programs_that_both_fit_are_not_guessed_between() {
        let files = [("A.java", "class A { PLAYS }"), ("B.java", "class B { PLAYS }")];
        assert!(chosen(&files, None, None).starts_with("it holds 2 programs: A.java, B.java ("));
    }

    #[test]
    fn nor_are_two_files_with_one_class() {
        let files = [
            ("Player-1.java", "public class Player { int newer; }"),
            ("Player.java", "public class Player {}"),
            ("Game.java", "class Game { Player p; PLAYS }"),
        ];
        for files in [&files[..], &files[..2]] {
            let said = chosen(files, None, None);
            assert!(
                said.starts_with("both Player-1.java and Player.java have a class Player"),
                "{said}"
            );
        }
        assert_eq!(chosen(&files, Some(0), None), "Game.java Player-1.java ");
    }

    #[test]
    fn unfinished_classes_are_not_given_another_assignments_main() {
        let files = [
            ("Hello.java", "class Hello { MAIN }"),
            ("Player.java", "class Player {}"),
            ("Queue.java", "class PriorityQueue {}"),
        ];
        assert_eq!(chosen(&files, None, None), "Player.java Queue.java ");
    }
}
