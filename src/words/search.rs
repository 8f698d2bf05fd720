//! Every match of a query in the list's text.
//!
//! A match may span nodes, so the search runs on a copy of the text in one piece. The copy serves
//! each letter of a query as it is typed, until the text changes.

use std::ops::Range;

use memchr::memmem::Finder;
use unicode_segmentation::UnicodeSegmentation;

use super::editor::Editor;
use crate::text::is_between_clusters;
use crate::ui::Way;

/// In bytes. Whether a word ends at a place depends only on the few characters round it.
const AROUND_A_BOUNDARY: usize = 32;

#[derive(Default)]
pub struct Search {
    copy: String,
    /// The editor's version that the copy is of, and whether it has been put in lower case.
    made_from: Option<(u64, bool)>,
    query: String,
    whole_words: bool,
    /// How many of the matches are only part of a word.
    pub inside_words: usize,
    /// Once replacing has begun, how many edits there were before it.
    edits_before_replacing: Option<usize>,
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
        if self.query != query {
            self.edits_before_replacing = None;
        }
        // Undo may have gone back past the first replacement.
        self.edits_before_replacing.take_if(|edits| *edits > editor.edit_count());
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
        let replacements =
            self.edits_before_replacing.map_or(Vec::new(), |edits| editor.insertions_after(edits));
        let mut from = 0;
        while let Some(found) = finder.find(&self.copy.as_bytes()[from..]) {
            let (start, end) = (from + found, from + found + query.len());
            // An `e` is not the start of an `é` that is written as two code points.
            let is_whole =
                is_between_clusters(&self.copy, start) && is_between_clusters(&self.copy, end);
            let is_inside_word =
                divides_a_word(&self.copy, start) || divides_a_word(&self.copy, end);
            let next = replacements.partition_point(|range| range.end <= start);
            let is_replaced = replacements.get(next).is_some_and(|range| range.start < end);
            if is_whole && !is_replaced && !(whole_words && is_inside_word) {
                self.inside_words += usize::from(is_inside_word);
                self.starts.push(start as u32);
                from = end;
            } else {
                from = start + 1;
            }
        }
    }

    /// From now on, the text that edits put in is not searched, so no match is replaced twice.
    pub fn begin_replacing(&mut self, editor: &Editor) {
        self.edits_before_replacing.get_or_insert(editor.edit_count());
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

/// Whether this place is inside a word, by Unicode's rules: `can't` and `can_go` are one each.
fn divides_a_word(text: &str, at: usize) -> bool {
    let (before, after) = text.split_at(at);
    match (before.chars().next_back(), after.chars().next()) {
        (None, _) | (_, None) => false,
        (Some(left), Some(right)) if left.is_whitespace() || right.is_whitespace() => false,
        (Some(left), Some(right))
            if left.is_ascii_alphanumeric() && right.is_ascii_alphanumeric() =>
        {
            true
        }
        _ => {
            let start = text.floor_char_boundary(at.saturating_sub(AROUND_A_BOUNDARY));
            let near = &text[start..text.ceil_char_boundary(at + AROUND_A_BOUNDARY)];
            !near.split_word_bound_indices().any(|(boundary, _)| start + boundary == at)
        }
    }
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
