//! Every match of a query in the list's text.
//!
//! A match may span nodes, so the search runs on a copy of the text in one piece. The copy serves
//! each letter of a query as it is typed, until the text changes.

use std::ops::{Range, RangeInclusive};

use memchr::memmem::Finder;

use super::editor::Editor;
use crate::text::is_between_clusters;
use crate::ui::Way;

const ACCENTS: RangeInclusive<char> = '\u{300}'..='\u{36F}';

#[derive(Default)]
pub struct Search {
    copy: String,
    /// The editor's version that the copy is of, and whether it has been put in lower case.
    made_from: Option<(u64, bool)>,
    query: String,
    whole_words: bool,
    /// How many of the matches are only part of a word.
    pub inside_words: usize,
    /// A document is far below 4 GB, and may have a match at every byte.
    starts: Vec<u32>,
}

impl Search {
    /// Matches do not overlap. Case counts only if the query has a capital.
    pub fn update(&mut self, editor: &Editor, query: &str, whole_words: bool) {
        let ignores_case = !query.contains(char::is_uppercase);
        let wanted = Some((editor.version(), ignores_case));
        if self.query == query && self.whole_words == whole_words && self.made_from == wanted {
            return;
        }
        self.query = query.into();
        self.whole_words = whole_words;
        self.inside_words = 0;
        self.starts.clear();
        if query.is_empty() {
            self.made_from.take_if(|made_from| Some(*made_from) != wanted);
            return;
        }
        if self.made_from != wanted {
            let text = editor.list().slice(0..editor.list().len());
            self.copy = if ignores_case { folded(text) } else { text };
            self.made_from = wanted;
        }

        let query = if ignores_case { folded(query.into()) } else { query.into() };
        let finder = Finder::new(&query);
        let mut from = 0;
        while let Some(found) = finder.find(&self.copy.as_bytes()[from..]) {
            let (start, end) = (from + found, from + found + query.len());
            // An `e` is not the start of an `é` that is written as two code points.
            let is_whole =
                is_between_clusters(&self.copy, start) && is_between_clusters(&self.copy, end);
            let is_inside_word =
                divides_a_word(&self.copy, start) || divides_a_word(&self.copy, end);
            if is_whole && !(whole_words && is_inside_word) {
                self.inside_words += usize::from(is_inside_word);
                self.starts.push(start as u32);
                from = end;
            } else {
                from = start + 1;
            }
        }
    }

    pub fn count(&self) -> usize {
        self.starts.len()
    }

    pub fn nth(&self, index: usize) -> Range<usize> {
        let start = self.starts[index] as usize;
        start..start + self.query.len()
    }

    pub fn all(&self) -> impl ExactSizeIterator<Item = Range<usize>> + Clone {
        (0..self.count()).map(|index| self.nth(index))
    }

    /// Those that lie in the range, if only in part.
    pub fn touching(&self, range: Range<usize>) -> impl Iterator<Item = Range<usize>> {
        let first = self.count_before((range.start + 1).saturating_sub(self.query.len()));
        (first..self.count_before(range.end)).map(|index| self.nth(index))
    }

    /// Which match is exactly this range, if one is.
    pub fn index_of(&self, range: &Range<usize>) -> Option<usize> {
        let index = self.count_before(range.start);
        (index < self.count() && self.nth(index) == *range).then_some(index)
    }

    /// The first match that begins at this place or after it, or the last that begins before it.
    /// Past the text's end it goes round to the other.
    pub fn nearest(&self, at: usize, way: Way) -> Option<usize> {
        let before = self.count_before(at);
        let index = match way {
            Way::Forward => before,
            Way::Back => (before + self.count()).checked_sub(1)?,
        };
        index.checked_rem(self.count())
    }

    fn count_before(&self, at: usize) -> usize {
        self.starts.partition_point(|&start| (start as usize) < at)
    }
}

/// Whether there is a letter or a digit on both sides of this place.
fn divides_a_word(text: &str, at: usize) -> bool {
    let (before, after) = text.split_at(at);
    // An accent may stand between the letter before and this place.
    let is_in_word = |c: char| c.is_alphanumeric() || ACCENTS.contains(&c);
    before.ends_with(is_in_word) && after.starts_with(char::is_alphanumeric)
}

/// In lower case, with every offset as it was. The few letters whose lower case has another length
/// in bytes, such as `İ`, stay as they are.
fn folded(mut text: String) -> String {
    if text.is_ascii() {
        text.make_ascii_lowercase();
        return text;
    }
    let fold = |c: char| match c {
        _ if c.is_ascii() => c.to_ascii_lowercase(),
        // Greek has two small letters for one capital.
        'ς' => 'σ',
        _ => c.to_lowercase().next().filter(|lower| lower.len_utf8() == c.len_utf8()).unwrap_or(c),
    };
    text.chars().map(fold).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_counts_only_with_a_capital_and_a_match_is_whole_characters() {
        let text = "Été e\u{301}te\u{301} été ΟΔΟΣ İi 👩‍👩‍👧 👩 aaa 🇫🇷🇺🇸";
        for (query, found) in [
            ("été", &["Été", "été"][..]),
            ("Été", &["Été"]),
            ("e", &[]),
            ("οδος i", &[]),
            ("οδος", &["ΟΔΟΣ"]),
            ("Σ İi", &["Σ İi"]),
            ("👩", &["👩"]),
            ("aa", &["aa"]),
            ("🇷🇺", &[]),
            ("", &[]),
        ] {
            let mut search = Search::default();
            search.update(&Editor::new(text.into()), query, false);
            assert_eq!(
                search.all().map(|range| &text[range]).collect::<Vec<_>>(),
                found,
                "{query}"
            );
        }
    }
}
