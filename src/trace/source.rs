//! A source file as the trace needs it: its lines in coloured pieces, and how it uses its names.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::program::tokens;
use crate::text::pattern;

const TAB: &str = "    ";
const JAVA_KEYWORDS: &str = "abstract assert boolean break byte case catch char class continue \
    default do double else enum extends false final finally float for if implements import \
    instanceof int interface long new null package private protected public record return short \
    static super switch this throw throws true try var void while";
const PYTHON_KEYWORDS: &str = "False None True and as assert break class continue def del elif \
    else except finally for from global if import in is lambda nonlocal not or pass raise return \
    self try while with yield";

/// A name and one or two indexes, as in `grid[y][x + 1]`, `items[self.size]` or `list.get(i)`.
static INDEXING: LazyLock<Regex> = LazyLock::new(|| {
    let index =
        r"(?:\[|\.(?:get|set)\()\s*(?:\+\+|--)?(?:\w+\.)?(\w+)\s*(?:\+\+|--|[-+]\s*\d+)?\s*[\]),]";
    pattern(&format!(r"(\w+)(?:{index}|\[[^\]]*\])(?:{index})?"))
});
/// Names with dots between them, and a dot or a bracket after them.
static DEREFERENCE: LazyLock<Regex> = LazyLock::new(|| pattern(r"\w+(?:\.\w+|\[\w+\])*[.\[]"));

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Colour {
    Keyword,
    Literal,
    Comment,
}

#[derive(Default)]
pub struct Line {
    pub text: String,
    pub colours: Vec<(Range<usize>, Colour)>,
}

/// A variable that is used as an index.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct IndexUse {
    pub array: String,
    pub index: String,
    /// It is in the second pair of brackets.
    pub is_column: bool,
}

pub struct Source {
    /// What the recorder calls it.
    pub key: String,
    /// Without its folder.
    pub name: String,
    pub lines: Vec<Line>,
    pub indexes: BTreeSet<IndexUse>,
}

impl Source {
    pub fn new(key: &str, path: &str, text: &str, is_java: bool) -> Self {
        // Both languages take a lone carriage return for the end of a line.
        let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\t', TAB);
        let mut indexes = BTreeSet::new();
        // Each search begins just after the last one did, since `a[b[i]]` has two.
        let starts = std::iter::successors(INDEXING.captures(&text), |last| {
            INDEXING.captures_at(&text, last.get(1)?.end())
        });
        for found in starts {
            for (group, is_column) in [(2, false), (3, true)] {
                let index = found.get(group).map(|index| index.as_str().to_owned());
                indexes.extend(index.map(|index| IndexUse {
                    array: found[1].into(),
                    index,
                    is_column,
                }));
            }
        }
        let name = path.rsplit(['/', '\\']).next().unwrap_or(path).into();
        Self { key: key.into(), name, lines: coloured(&text, is_java), indexes }
    }

    /// An exception names a Java file without its package.
    pub fn is_called(&self, name: &str) -> bool {
        format!("/{}", self.key).ends_with(&format!("/{}", name.replace('\\', "/")))
    }

    /// Lines are counted from 1.
    pub fn line(&self, number: usize) -> &str {
        self.lines.get(number.wrapping_sub(1)).map_or("", |line| line.text.trim())
    }

    /// Each chain of names on the line that is followed, such as `a.next` in `a.next.value`.
    pub fn dereferences(&self, number: usize) -> impl Iterator<Item = &str> {
        DEREFERENCE.find_iter(self.line(number)).flat_map(|found| {
            let chain = found.as_str();
            chain.match_indices(['.', '[']).map(move |(end, _)| &chain[..end])
        })
    }
}

fn coloured(text: &str, is_java: bool) -> Vec<Line> {
    let (keywords, comment) = if is_java { (JAVA_KEYWORDS, "/") } else { (PYTHON_KEYWORDS, "#") };
    let colour_of = |token: &str| match token {
        _ if token.starts_with(comment) && token != "/" => Some(Colour::Comment),
        _ if token.starts_with(|c: char| c.is_ascii_digit() || "\"'".contains(c)) => {
            Some(Colour::Literal)
        }
        _ => keywords.split(' ').any(|keyword| keyword == token).then_some(Colour::Keyword),
    };
    let mut lines: Vec<_> =
        text.lines().map(|line| Line { text: line.into(), ..Line::default() }).collect();
    let starts: Vec<_> =
        [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
    for token in tokens(text, is_java) {
        let Some(colour) = colour_of(&text[token.clone()]) else { continue };
        // A comment or a text may go over several lines.
        let first = starts.partition_point(|&start| start <= token.start) - 1;
        let touched = starts[first..].iter().take_while(|&&start| start < token.end);
        for (line, &start) in lines[first..].iter_mut().zip(touched) {
            let end = (token.end - start).min(line.text.len());
            line.colours.push((token.start.saturating_sub(start)..end, colour));
        }
    }
    lines
}
