//! Java's named character classes, as ranges that the regex engine can take.

use std::ops::RangeInclusive;

use anyhow::{Result, bail};

/// In rising order, and apart.
type Ranges = &'static [RangeInclusive<char>];

pub const HORIZONTAL_SPACE: Ranges = &[
    '\t'..='\t',
    ' '..=' ',
    '\u{A0}'..='\u{A0}',
    '\u{1680}'..='\u{1680}',
    '\u{180E}'..='\u{180E}',
    '\u{2000}'..='\u{200A}',
    '\u{202F}'..='\u{202F}',
    '\u{205F}'..='\u{205F}',
    '\u{3000}'..='\u{3000}',
];

pub const VERTICAL_SPACE: Ranges = &['\n'..='\r', '\u{85}'..='\u{85}', '\u{2028}'..='\u{2029}'];

/// `Character.isWhitespace`, which leaves out the spaces that must not break a line.
const JAVA_WHITESPACE: Ranges = &[
    '\t'..='\r',
    '\x1C'..=' ',
    '\u{1680}'..='\u{1680}',
    '\u{2000}'..='\u{2006}',
    '\u{2008}'..='\u{200A}',
    '\u{2028}'..='\u{2029}',
    '\u{205F}'..='\u{205F}',
    '\u{3000}'..='\u{3000}',
];

/// The class `\p{name}`. Java's POSIX classes hold only ASCII.
pub fn named(name: &str) -> Result<Ranges> {
    Ok(match name {
        "javaWhitespace" => JAVA_WHITESPACE,
        "Lower" => &['a'..='z'],
        "Upper" => &['A'..='Z'],
        "Alpha" => &['A'..='Z', 'a'..='z'],
        "Digit" => &['0'..='9'],
        "Alnum" => &['0'..='9', 'A'..='Z', 'a'..='z'],
        "XDigit" => &['0'..='9', 'A'..='F', 'a'..='f'],
        "Punct" => &['!'..='/', ':'..='@', '['..='`', '{'..='~'],
        "Graph" => &['!'..='~'],
        "Print" => &[' '..='~'],
        "Blank" => &['\t'..='\t', ' '..=' '],
        "Space" => &['\t'..='\r', ' '..=' '],
        "Cntrl" => &['\0'..='\x1F', '\x7F'..='\x7F'],
        "ASCII" => &['\0'..='\x7F'],
        _ => bail!(
            "\\p{{{name}}} is neither \\p{{javaWhitespace}} nor a POSIX class such as \\p{{Alpha}}, \
             and no other is supported"
        ),
    })
}

/// The characters in the ranges, written to stand between `[` and `]`.
pub fn members(ranges: Ranges) -> String {
    ranges.iter().map(|range| span(u32::from(*range.start()), u32::from(*range.end()))).collect()
}

/// All other characters, written likewise.
pub fn others(ranges: Ranges) -> String {
    let mut written = String::new();
    let mut first_other = 0;
    for range in ranges {
        let start = u32::from(*range.start());
        if first_other < start {
            written += &span(first_other, start - 1);
        }
        first_other = u32::from(*range.end()) + 1;
    }
    written + &span(first_other, u32::from(char::MAX))
}

fn span(first: u32, last: u32) -> String {
    let [first, last] =
        [first, last].map(char::from_u32).map(|c| c.expect("no edge is a surrogate"));
    format!("{}-{}", spelled(first), spelled(last))
}

/// Written so that it stands for itself, anywhere in a pattern.
pub fn spelled(c: char) -> String {
    // Under (?i), the engine takes no escaped letter as the end of a range.
    if c.is_ascii_alphabetic() { c.to_string() } else { format!("\\x{{{:X}}}", u32::from(c)) }
}
