//! Finds the file of a class by what it is like, since its name is the student's own choice.

use std::collections::BTreeSet;

use anyhow::{Result, bail, ensure};

use super::classes::is_same_name;
use super::sources::{SourceFile, prefer};

#[derive(Clone, Default)]
pub struct Sought {
    /// The class that the user has named.
    pub class: Option<String>,
    /// Parts of names that it may have, such as `ArrayDeque` and `Deque`. The likeliest is first.
    pub hints: Vec<String>,
    /// Methods that it may have.
    pub methods: Vec<String>,
}

impl Sought {
    pub fn file_among(&self, files: &[SourceFile]) -> Result<usize> {
        let stem = |file: usize| files[file].stem().replace('_', "").to_lowercase();
        let methods = |file: usize| {
            let own = &files[file].outline.methods;
            self.methods.iter().filter(|name| own.iter().any(|own| is_same_name(own, name))).count()
        };
        let mut found: Vec<_> = (0..files.len()).collect();
        if let Some(class) = &self.class {
            found.retain(|&file| files[file].has_class(class) || files[file].stem() == *class);
        }
        prefer(&mut found, |file| !stem(file).contains("test"));
        prefer(&mut found, |file| methods(file) > 0);
        // Such as a whole class's work, of which no one student's may stand for all.
        let top = |file: usize| files[file].path.parent().and_then(|it| it.iter().next());
        let is_whole = |file: usize| methods(file) > 2;
        let tops: BTreeSet<_> =
            found.iter().filter(|&&it| is_whole(it)).map(|&it| top(it)).collect();
        ensure!(
            tops.len() < 2 || tops.contains(&None),
            "it holds {} programs (name one's file or folder, or each one's, as in class/*)",
            tops.len()
        );
        for hint in &self.hints {
            prefer(&mut found, |file| stem(file).contains(&hint.replace('_', "").to_lowercase()));
        }
        // A node or a helper has few of them. Of two that have many, neither is guessed at.
        let most = found.iter().map(|&file| methods(file)).max().unwrap_or(0);
        found.retain(|&file| methods(file) * 2 > most || most == 0);
        let rivals = found.clone();
        prefer(&mut found, |file| {
            let uses = |&user: &usize| files[user].outline.names.contains(&files[file].stem());
            !rivals.iter().filter(|&&other| other != file).any(uses)
        });
        match (&found[..], &self.class) {
            (&[only], _) => Ok(only),
            ([], Some(class)) => bail!("it has no class {class} (check the name after --main)"),
            _ => {
                let paths =
                    found.iter().take(4).map(|&file| files[file].path.display().to_string());
                let paths = paths.collect::<Vec<_>>().join(", ");
                bail!("several files may be the one: {paths} (name it, or its class with --main)")
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(hints: &[&str], class: Option<&str>) -> String {
        let files = [
            ("Deque.java", "interface Deque { void add(int x) throws Full; int size() throws E; }"),
            ("Node.java", "class Node { int size() { return 1; } }"),
            ("RingTest.java", "class RingTest { void add() {} void size() {} void clear() {} }"),
            ("Main.java", "class Main { void main() { if (ring.add(1)) { ring.size(); } } }"),
            ("RingDeque.java", "class RingDeque { void add(int x) throws Full {} int size() {} }"),
            ("MyList.java", "class MyList { void add() {} int size() {} void clear() {} }"),
        ]
        .map(|(name, text)| SourceFile::new(name.as_ref(), text));
        let sought = Sought {
            class: class.map(String::from),
            hints: hints.iter().map(ToString::to_string).collect(),
            methods: ["add", "size", "clear"].map(String::from).into(),
        };
        sought.file_among(&files).map_or_else(|why| why.to_string(), |file| files[file].stem())
    }

    #[test]
    fn interfaces_nodes_and_tests_are_passed_over_and_rivals_are_not_guessed_between() {
        assert_eq!(found(&["ArrayDeque", "Deque"], None), "RingDeque");
        assert_eq!(found(&["Deque"], Some("MyList")), "MyList");
        let said = found(&["Stack"], None);
        assert!(said.contains(": RingDeque.java, MyList.java ("), "{said}");
    }
}
