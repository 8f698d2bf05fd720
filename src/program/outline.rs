//! What a source file declares and what it refers to: enough to choose the files of a program.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::text::pattern;

const LITERAL: &str = r#"(?s:""".*?""")|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;
const NAME: &str = r"[\w$\x{80}-\x{10FFFF}]+";

/// Comments and literals come first, so that nothing inside them is taken for code.
static JAVA_TOKEN: LazyLock<Regex> =
    LazyLock::new(|| pattern(&format!(r"//[^\r\n]*|(?s:/\*.*?\*/)|{LITERAL}|{NAME}|\S")));
static PYTHON_TOKEN: LazyLock<Regex> =
    LazyLock::new(|| pattern(&format!(r"#[^\r\n]*|{LITERAL}|{NAME}|\S")));
/// A statement at the top level that does something.
static PYTHON_MAIN: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?m)^(if |for |while |with |try:|[\w.]+\()"));

/// Where each word, literal, comment and sign is.
pub fn tokens(source: &str, is_java: bool) -> impl Iterator<Item = Range<usize>> {
    let token: &Regex = if is_java { &JAVA_TOKEN } else { &PYTHON_TOKEN };
    token.find_iter(source).map(|found| found.range())
}

#[derive(Clone, Default)]
pub struct Outline {
    pub package: Vec<String>,
    /// Those at the top level.
    pub types: Vec<Type>,
    pub public_type: Option<String>,
    /// The names of all its classes, nested ones too.
    pub classes: Vec<String>,
    pub parents: Vec<String>,
    /// The names of those that have a body, among some that are no method's, such as `if`.
    pub methods: BTreeSet<String>,
    /// Only the compiled classes can say whether it is one that starts a program.
    pub has_main: bool,
    /// Every name in the code, but for those that it imports from Java's own library.
    pub names: BTreeSet<String>,
    /// What stands between quotes.
    pub literals: Vec<String>,
}

#[derive(Clone)]
pub struct Type {
    pub name: String,
    /// In bytes, from its first modifier to its last brace.
    pub span: Range<usize>,
}

impl Outline {
    pub fn of_java(source: &str) -> Self {
        let mut outline = Self::default();
        let (offsets, tokens) = outline.code(&JAVA_TOKEN, source, '/');
        let mut from_library = Vec::new();
        let mut depth = 0_usize;
        // Where the present import or declaration at the top level began.
        let mut began = None;
        let mut is_public = false;

        for at in 0..tokens.len() {
            let start = *began.get_or_insert(offsets[at]);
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
                    outline.classes.push(name.into());
                    if depth == 0 {
                        outline.types.push(Type { name: name.into(), span: start..source.len() });
                        if is_public {
                            outline.public_type.get_or_insert(name.into());
                        }
                    }
                }
                ["extends", parent, ..] => outline.parents.push(parent.into()),
                ["void", "main", "(", ..] => outline.has_main = true,
                [name, "(", ..] if !after_dot => {
                    let mut rest = statement().skip_while(|&&token| token != ")").skip(1);
                    let next = rest.next().copied();
                    if next == Some("{") || next == Some("throws") && rest.any(|&it| it == "{") {
                        outline.methods.insert(name.into());
                    }
                }
                ["{", ..] => depth += 1,
                ["}", ..] => depth = depth.saturating_sub(1),
                _ => {}
            }
            if depth == 0 && matches!(tokens[at], "}" | ";") {
                if let Some(last) = outline.types.last_mut().filter(|last| last.span.start == start)
                {
                    last.span.end = offsets[at] + 1;
                }
                (began, is_public) = (None, false);
            }
        }
        let is_own = |token: &&&str| !from_library.contains(token);
        outline.names = tokens.iter().filter(is_own).map(ToString::to_string).collect();
        outline
    }

    /// Others import it by the name of its `module`.
    pub fn of_python(source: &str, module: &str) -> Self {
        let mut outline = Self { has_main: PYTHON_MAIN.is_match(source), ..Self::default() };
        let (_, tokens) = outline.code(&PYTHON_TOKEN, source, '#');
        outline.types.push(Type { name: module.into(), span: 0..source.len() });
        let declarations = tokens.windows(2).filter(|pair| pair[0] == "class");
        outline.classes = declarations.map(|pair| pair[1].into()).collect();
        let definitions = tokens.windows(2).filter(|pair| pair[0] == "def");
        outline.methods = definitions.map(|pair| pair[1].into()).collect();
        let heirs = tokens.windows(4).filter(|head| head[0] == "class" && head[2] == "(");
        outline.parents = heirs.map(|head| head[3].into()).collect();
        let imports = tokens.windows(2).filter(|pair| matches!(pair[0], "import" | "from" | ","));
        outline.names = imports.map(|pair| pair[1].into()).collect();
        outline
    }

    /// The tokens that are code, after their offsets. The literals are kept.
    fn code<'a>(
        &mut self,
        token: &Regex,
        source: &'a str,
        comment: char,
    ) -> (Vec<usize>, Vec<&'a str>) {
        let (literals, code): (Vec<_>, Vec<_>) =
            token.find_iter(source).partition(|token| token.as_str().starts_with(['"', '\'']));
        let inside = |literal: &str| literal.trim_matches(['"', '\'']).replace(r"\\", r"\");
        self.literals = literals.iter().map(|literal| inside(literal.as_str())).collect();
        let code = code.iter().filter(|token| !token.as_str().starts_with(comment));
        code.map(|token| (token.start(), token.as_str())).unzip()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_declarations_and_sees_through_comments_and_literals() {
        let source = r#"package edu.cs; // public class Wrong {
            import java.util.Queue;
            /* class Old { static void main(String[] a) {} } */
            class Player { public char brace = '{'; String s = "\" class Fake {"; Queue q; }
            class Room { Object c = Room.class; }
            public final class Game { static class Start { public static void main(String... a) {} } }"#;
        let outline = Outline::of_java(source);
        assert_eq!(outline.classes, ["Player", "Room", "Game", "Start"]);
        assert_eq!(outline.types.len(), 3);
        assert_eq!(&source[outline.types[1].span.clone()], "class Room { Object c = Room.class; }");
        assert_eq!((outline.public_type.as_deref(), outline.has_main), (Some("Game"), true));
        let names = ["Room", "Queue", "Old", "Fake"].map(|name| outline.names.contains(name));
        assert_eq!(names, [true, false, false, false]);
    }
}
