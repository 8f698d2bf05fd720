//! What a Java file declares and what it refers to, found without compiling it.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex_lite::Regex;

/// Comments and literals come first, so that nothing inside them is taken for code.
static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    let comment = r"//[^\r\n]*|(?s:/\*.*?\*/)";
    let literal = r#"(?s:""".*?""")|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;
    let name = r"[\w$\x{80}-\x{10FFFF}]+";
    Regex::new(&format!(r"{comment}|{literal}|{name}|\S")).expect("it is a valid pattern")
});

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Outline {
    pub package: Vec<String>,
    /// Those at the top level.
    pub types: Vec<String>,
    pub public_type: Option<String>,
    /// The classes that have a `main`, as `Outer$Inner`. That of a file with no class is "".
    pub mains: Vec<String>,
    /// Every name in the code, but for those that it imports from Java's own library.
    pub names: BTreeSet<String>,
}

impl Outline {
    pub fn of(source: &str) -> Self {
        let is_code = |token: &&str| !token.starts_with(['/', '"', '\'']);
        let tokens: Vec<_> = TOKEN.find_iter(source).map(|t| t.as_str()).filter(is_code).collect();
        let mut outline = Self::default();
        let mut from_library = Vec::new();
        // For each open brace, the type whose body it begins, if it begins one.
        let mut bodies: Vec<Option<&str>> = Vec::new();
        let mut declared = None;
        let mut is_public = false;

        for at in 0..tokens.len() {
            let after_dot = at > 0 && tokens[at - 1] == ".";
            let statement = || tokens[at + 1..].iter().take_while(|&&token| token != ";");
            match tokens[at..] {
                ["package", ..] => {
                    let parts = statement().filter(|&&token| token != ".");
                    outline.package = parts.map(ToString::to_string).collect();
                }
                ["import", "java" | "javax", ..] => from_library.extend(statement().last()),
                ["public", ..] => is_public = true,
                ["class" | "interface" | "enum", name, ..] | ["record", name, "(" | "<", ..]
                    if !after_dot && name.starts_with(char::is_alphabetic) =>
                {
                    declared = Some(name);
                    if bodies.is_empty() {
                        outline.types.push(name.into());
                        if is_public {
                            outline.public_type.get_or_insert(name.into());
                        }
                    }
                }
                ["void", "main", "(", ..] => {
                    outline
                        .mains
                        .push(bodies.iter().flatten().copied().collect::<Vec<_>>().join("$"));
                }
                ["{", ..] => bodies.push(declared.take()),
                ["}", ..] => {
                    bodies.pop();
                    is_public = false;
                }
                _ => {}
            }
        }
        let is_own = |token: &&&str| !from_library.contains(token);
        outline.names = tokens.iter().filter(is_own).map(ToString::to_string).collect();
        outline
    }

    /// The name that `java` knows a class of this file by.
    pub fn qualified(&self, class: &str) -> String {
        self.package.iter().map(String::as_str).chain([class]).collect::<Vec<_>>().join(".")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_declarations_and_sees_through_comments_and_literals() {
        let outline = Outline::of(
            r#"package edu.cs; // public class Wrong {
            import java.util.Queue;
            /* class Old { static void main(String[] a) {} } */
            class Player { public char brace = '{'; String s = "\" class Fake {"; Queue q; }
            class Room { Object c = Room.class; }
            public final class Game { static class Start { public static void main(String... a) {} } }"#,
        );
        assert_eq!(outline.types, ["Player", "Room", "Game"]);
        assert_eq!(outline.public_type.as_deref(), Some("Game"));
        assert_eq!(outline.qualified(&outline.mains.concat()), "edu.cs.Game$Start");
        let names = ["Room", "Queue", "Old", "Fake"].map(|name| outline.names.contains(name));
        assert_eq!(names, [true, false, false, false]);
    }
}
