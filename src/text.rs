//! Makes any text safe to show, and measures it in terminal cells.

use std::borrow::Cow;

use ratatui::buffer::CellWidth;
use regex_lite::Regex;
use unicode_segmentation::{GraphemeCursor, UnicodeSegmentation};

/// Longer than any real emoji sequence; beyond it, a pile of accents would smear the screen.
const LONGEST_CLUSTER: usize = 64;
/// In bytes.
const FURTHEST_LOOK_BACK: usize = 1024;

/// Whether a terminal would act on this character, or reorder text for it, and not just show it.
pub fn is_hidden(c: char) -> bool {
    let sets_direction = matches!(c, '\u{61C}' | '\u{200E}' | '\u{200F}');
    let breaks_or_embeds = matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    c.is_control() || sets_direction || breaks_or_embeds
}

/// Whether it is all printable ASCII, so that each byte is one cell.
pub fn is_plain(text: &str) -> bool {
    text.bytes().all(|byte| matches!(byte, b' '..=b'~'))
}

/// The text with a visible mark, such as `␛`, in place of each hidden character.
pub fn safe(text: &str) -> Cow<'_, str> {
    if !text.contains(is_hidden) {
        return text.into();
    }
    let mark = |c: char| match c {
        '\0'..='\x1F' => char::from_u32(0x2400 + c as u32).unwrap_or('�'),
        '\x7F' => '␡',
        _ if is_hidden(c) => '�',
        _ => c,
    };
    text.chars().map(mark).collect()
}

/// The first character as a reader sees it. White space always stands alone, and CRLF is one.
pub fn first_cluster(text: &str) -> &str {
    match text.as_bytes() {
        [b'\r', b'\n', ..] => &text[..2],
        [first, second, ..] if first.is_ascii() && second.is_ascii() => &text[..1],
        _ => {
            let grapheme = text.graphemes(true).next().unwrap_or_default();
            match grapheme.char_indices().find(|(_, c)| c.is_whitespace()) {
                Some((0, space)) => &text[..space.len_utf8()],
                Some((at, _)) => &text[..at],
                None => grapheme,
            }
        }
    }
}

/// The last cluster of a word and the white space after it.
pub fn last_cluster(text: &str) -> &str {
    match text.chars().next_back() {
        Some('\n') if text.ends_with("\r\n") => "\r\n",
        Some(space) if space.is_whitespace() => &text[text.len() - space.len_utf8()..],
        _ => text.graphemes(true).next_back().unwrap_or_default(),
    }
}

/// Whether one of the text's [`clusters`] ends here, or the text begins.
#[inline]
pub fn is_between_clusters(text: &str, at: usize) -> bool {
    let (before, after) = text.split_at(at);
    match (before.chars().next_back(), after.chars().next()) {
        (Some('\r'), Some('\n')) => false,
        (Some(left), Some(right)) if left.is_ascii() && right.is_ascii() => true,
        (Some(left), Some(right)) if !left.is_whitespace() && !right.is_whitespace() => {
            // Without a limit, a text of nothing but flags would be read again for every place.
            let near = &text[text.floor_char_boundary(at.saturating_sub(FURTHEST_LOOK_BACK))..];
            let mut cursor = GraphemeCursor::new(near.len() - after.len(), near.len(), true);
            cursor.is_boundary(near, 0).unwrap_or(true)
        }
        _ => true,
    }
}

pub fn clusters(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let cluster = first_cluster(text);
        text = &text[cluster.len()..];
        (!cluster.is_empty()).then_some(cluster)
    })
}

/// What to draw for a cluster, and how many cells that takes: never none.
#[inline]
pub fn glyph(cluster: &str) -> (Cow<'_, str>, usize) {
    if let [b' '..=b'~'] = cluster.as_bytes() {
        return (cluster.into(), 1);
    }
    let mut shown = if cluster.len() > LONGEST_CLUSTER { "�".into() } else { safe(cluster) };
    if shown.cell_width() == 0 {
        shown = format!("◌{shown}").into();
    }
    let width = shown.cell_width().into();
    (shown, width)
}

pub fn width(text: &str) -> usize {
    if is_plain(text) { text.len() } else { clusters(text).map(|cluster| glyph(cluster).1).sum() }
}

/// The text if it fits in `cells`, or else its start and an ellipsis.
pub fn cut(text: &str, cells: usize) -> Cow<'_, str> {
    if text.len() <= cells && is_plain(text) {
        return text.into();
    }
    let mut used = 0;
    let mut kept = 0;
    for cluster in clusters(text) {
        used += glyph(cluster).1;
        if used > cells {
            return if cells == 0 { "".into() } else { format!("{}…", &text[..kept]).into() };
        }
        if used < cells {
            kept += cluster.len();
        }
    }
    text.into()
}

/// The text if it fits in `cells`, or else an ellipsis and its end.
pub fn cut_start(text: &str, cells: usize) -> Cow<'_, str> {
    let mut left = width(text);
    if left <= cells {
        return text.into();
    }
    let dropping = |cluster: &&str| {
        let too_long = left >= cells;
        left -= glyph(cluster).1;
        too_long
    };
    std::iter::once("…").chain(clusters(text).skip_while(dropping)).collect()
}

/// Like [`cut`], but it keeps the end too, which is where many names differ.
pub fn cut_middle(text: &str, cells: usize) -> Cow<'_, str> {
    let for_end = cells / 3;
    if width(text) <= cells || for_end < 2 {
        return cut(text, cells);
    }
    let end = cut_start(text, for_end + 1);
    format!("{}{}", cut(text, cells - for_end), &end['…'.len_utf8()..]).into()
}

/// Breaks prose into lines of at most `cells`. A longer word is broken too.
pub fn wrap(text: &str, cells: usize) -> Vec<&str> {
    let mut lines = Vec::new();
    let mut start = 0;
    let mut at = 0;
    let mut used = 0;
    let mut after_space = None;
    for cluster in clusters(text) {
        let cluster_width = glyph(cluster).1;
        while cluster != " " && used + cluster_width > cells && at > start {
            let end = after_space.take().unwrap_or(at);
            lines.push(text[start..end].trim_end_matches(' '));
            start = end;
            used = width(&text[end..at]);
        }
        at += cluster.len();
        used += cluster_width;
        if cluster == " " {
            after_space = Some(at);
        }
    }
    lines.push(&text[start..]);
    lines
}

/// For a pattern that stands in our own code.
pub fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("it is a valid pattern")
}

/// `1,234`.
pub fn grouped(number: usize) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// `1 word`, `1,234 words`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

/// `1st`, `12th`, `23rd`.
pub fn ordinal(place: usize) -> String {
    let ending = match (place % 100, place % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{place}{ending}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hidden_characters_become_marks() {
        assert_eq!(safe("a\x1b[2J\u{9b}\u{202E}\x7f\n"), "a␛[2J��␡␊");
    }

    #[test]
    fn widths_count_cells() {
        for (text, cells) in
            [("Zoe\u{308}", 3), ("李雷", 4), ("👩‍👩‍👧", 2), ("❤️", 2), ("\u{301}", 1), ("\x1b", 1)]
        {
            assert_eq!(width(text), cells, "{text:?}");
        }
    }

    #[test]
    fn cutting_never_splits_a_cluster_or_overflows() {
        assert_eq!(cut("Juliet", 6), "Juliet");
        assert_eq!(cut("Juliet", 5), "Juli…");
        assert_eq!(cut("李雷李雷", 4), "李…");
        assert_eq!(cut("Juliet", 0), "");
        assert_eq!(cut_start("a/long/path", 5), "…path");
    }

    #[test]
    fn cutting_the_middle_keeps_both_ends() {
        assert_eq!(cut_middle("Player59", 7), "Play…59");
        assert_eq!(cut_middle("Player59", 8), "Player59");
        assert!((0..12).all(|cells| width(&cut_middle("李雷李雷李雷x", cells)) <= cells));
    }

    #[test]
    fn wrapping_breaks_at_spaces_and_inside_long_words() {
        assert_eq!(wrap("one two three", 7), ["one two", "three"]);
        assert_eq!(wrap("a abcdefgh", 4), ["a", "abcd", "efgh"]);
        assert_eq!(wrap(" 李雷", 3), ["", "李", "雷"]);
    }

    #[test]
    fn counts_are_grouped_and_plural() {
        assert_eq!([count(1, "word"), count(1_002_030, "word")], ["1 word", "1,002,030 words"]);
        assert_eq!([1, 4, 12, 22, 113].map(ordinal), ["1st", "4th", "12th", "22nd", "113th"]);
    }
}
