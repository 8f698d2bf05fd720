//! Soft wrap. Rows are worked out near a given place, never from the top of the document.
//!
//! Wrapping starts afresh at each line. So that a huge line costs no more than a short one, it
//! also starts afresh at a word near each multiple of `STRIDE`, once a line is longer than that.
//! The text from one such start to the next is a *stretch*.

use std::ops::Range;

use unicode_segmentation::GraphemeCursor;

use super::list::WordList;
use crate::text::{self, clusters, glyph};

const STRIDE: usize = 8192;
/// How far past a multiple of the stride a fresh start may lie.
const REACH: usize = 256;
const LONGEST_STRETCH: usize = 2 * STRIDE + REACH;
const TAB_STOP: usize = 4;

/// One row of the screen. The last one takes in the place after the text's end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row {
    pub bytes: Range<usize>,
    text: String,
}

/// One character of a row.
pub struct Cell<'a> {
    pub at: usize,
    pub column: usize,
    /// Empty for the place after the text's end.
    pub cluster: &'a str,
}

impl Row {
    pub fn cells(&self) -> impl Iterator<Item = Cell<'_>> {
        let mut at = self.bytes.start;
        let mut column = 0;
        let past_the_end = (self.bytes.len() > self.text.len()).then_some("");
        clusters(&self.text).chain(past_the_end).map(move |cluster| {
            let cell = Cell { at, column, cluster };
            at += cluster.len();
            column = column + width_at(cluster, column);
            cell
        })
    }

    /// The row's text, if it can be drawn just as it is.
    pub fn plain(&self) -> Option<&str> {
        Some(self.text.trim_end_matches(['\r', '\n'])).filter(|text| text::is_plain(text))
    }

    pub fn column_of(&self, at: usize) -> usize {
        self.cells().take_while(|cell| cell.at <= at).last().map_or(0, |cell| cell.column)
    }

    /// The columns that a range of the text covers in this row.
    pub fn columns_of(&self, range: &Range<usize>) -> Option<Range<usize>> {
        let mut covered = self.cells().filter(|cell| range.contains(&cell.at));
        let first = covered.next()?;
        let start = first.column;
        let last = covered.last().unwrap_or(first);
        Some(start..last.column + width_at(last.cluster, last.column))
    }

    /// The place at a column, or the row's last place if it is shorter.
    pub fn place_at(&self, column: usize) -> usize {
        self.cells()
            .take_while(|cell| cell.column <= column)
            .last()
            .map_or(self.bytes.start, |cell| cell.at)
    }
}

/// Whether nothing is drawn for it.
pub fn is_blank(cluster: &str) -> bool {
    matches!(cluster, "" | " " | "\t" | "\n" | "\r" | "\r\n")
}

fn width_at(cluster: &str, column: usize) -> usize {
    match cluster.as_bytes() {
        [b'\t'] => TAB_STOP - column % TAB_STOP,
        [] | [_] | [b'\r', b'\n'] => 1,
        _ => glyph(cluster).1,
    }
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\r' | b'\n')
}

#[derive(Clone, Copy)]
pub struct Layout<'a> {
    pub list: &'a WordList,
    pub width: usize,
}

impl Layout<'_> {
    /// The row that holds this place, and those below it.
    pub fn down_from(self, at: usize) -> impl Iterator<Item = Row> {
        let at = at.min(self.list.len());
        let mut next = self.stretch_start(at);
        let stretches = std::iter::from_fn(move || {
            let rows = (next <= self.list.len()).then(|| self.rows(next))?;
            next = rows.last()?.bytes.end;
            Some(rows)
        });
        stretches.flatten().skip_while(move |row| row.bytes.end <= at)
    }

    /// The row that holds this place, and those above it.
    pub fn up_from(self, at: usize) -> impl Iterator<Item = Row> {
        let at = at.min(self.list.len());
        let mut within = Some(at);
        let stretches = std::iter::from_fn(move || {
            let start = self.stretch_start(within?);
            within = start.checked_sub(1);
            Some(self.rows(start).into_iter().rev())
        });
        stretches.flatten().skip_while(move |row| row.bytes.start > at)
    }

    /// The row that many below this place, or above; or the last or first, if there are fewer.
    pub fn row_from(self, at: usize, rows: isize) -> Row {
        let count = rows.unsigned_abs() + 1;
        let furthest = if rows < 0 {
            self.up_from(at).take(count).last()
        } else {
            self.down_from(at).take(count).last()
        };
        furthest.unwrap_or_default()
    }

    /// Wraps the stretch that begins here. White space may take the last column, and words may
    /// not, so that the caret has a cell after a word that fills its row.
    fn rows(self, start: usize) -> Vec<Row> {
        let end = self.stretch_end(start);
        let text = self.list.slice(start..end.min(self.list.len()));
        let mut breaks = vec![0];
        let mut at = 0;
        let mut column = 0;
        let mut word_start = 0;
        let mut row_start = 0;
        let past_the_end = (end > self.list.len()).then_some("");
        for cluster in clusters(&text).chain(past_the_end) {
            let is_space = cluster.chars().next().is_none_or(char::is_whitespace);
            let needed = width_at(cluster, column) + usize::from(!is_space);
            if column + needed > self.width && at > row_start {
                row_start = if !is_space && word_start > row_start { word_start } else { at };
                column = text::width(&text[row_start..at]);
                breaks.push(row_start);
            }
            at += cluster.len();
            column += width_at(cluster, column);
            if is_space {
                word_start = at;
            }
        }
        breaks.push(end - start);
        let row = |pair: &[usize]| Row {
            bytes: start + pair[0]..start + pair[1],
            text: text[pair[0]..pair[1].min(text.len())].into(),
        };
        breaks.windows(2).map(row).collect()
    }

    fn stretch_start(self, at: usize) -> usize {
        let at = at - usize::from(at > 0 && self.is_crlf(at - 1));
        let floor = at.saturating_sub(LONGEST_STRETCH);
        let line = self.last_line_end(floor..at).map_or(floor, |end| end + 1);
        let mut fresh_starts = (line / STRIDE + 1..=at / STRIDE)
            .rev()
            .filter_map(|multiple| self.fresh_start(multiple));
        fresh_starts.find(|&start| start <= at).unwrap_or(line)
    }

    /// One past the text's length for the last stretch.
    fn stretch_end(self, start: usize) -> usize {
        let mut pieces = self.list.pieces(start..start + LONGEST_STRETCH + 1);
        let line_end =
            pieces.find_map(|(at, piece)| Some(at + piece.iter().position(is_line_end)?));
        let line =
            line_end.map_or(self.list.len() + 1, |at| at + 1 + usize::from(self.is_crlf(at)));
        let mut fresh_starts =
            (start / STRIDE + 1..=line / STRIDE).filter_map(|multiple| self.fresh_start(multiple));
        fresh_starts.next().map_or(line, |fresh| fresh.min(line))
    }

    /// Where wrapping starts afresh for this multiple of the stride, if it does.
    fn fresh_start(self, multiple: usize) -> Option<usize> {
        let mark = multiple * STRIDE;
        let spot = self.list.spot(mark).filter(|_| mark + REACH < self.list.len())?;
        let text = self.list.text(spot);
        let offset = mark - spot.start;
        let within = if text.len() - offset < REACH {
            text.len()
        } else {
            let near = text.floor_char_boundary(offset.saturating_sub(REACH))
                ..text.floor_char_boundary(offset + REACH);
            let mut cursor = GraphemeCursor::new(
                text.floor_char_boundary(offset) - near.start,
                near.len(),
                true,
            );
            near.start
                + cursor.next_boundary(&text[near.clone()], 0).ok().flatten().unwrap_or(near.len())
        };
        let start = spot.start + within;
        self.last_line_end(mark - STRIDE..start).is_none().then_some(start)
    }

    fn last_line_end(self, range: Range<usize>) -> Option<usize> {
        self.list
            .pieces_backward(range)
            .find_map(|(at, piece)| Some(at + piece.iter().rposition(is_line_end)?))
    }

    fn is_crlf(self, at: usize) -> bool {
        self.list.pieces(at..at + 2).any(|(_, piece)| piece == b"\r\n")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Dice;

    fn rows(text: &str, width: usize) -> Vec<String> {
        Layout { list: &WordList::new(text.into()), width }
            .down_from(0)
            .map(|row| row.text)
            .collect()
    }

    #[test]
    fn wraps_at_words_and_breaks_only_what_is_too_wide() {
        assert_eq!(rows("one two three", 8), ["one two ", "three"]);
        assert_eq!(rows("a abcdefghij", 5), ["a ", "abcd", "efgh", "ij"]);
        assert_eq!(rows("李雷李雷", 6), ["李雷", "李雷"]);
        assert_eq!(rows("a\r\n\nb\r", 9), ["a\r\n", "\n", "b\r", ""]);
        assert_eq!(rows("", 9), [""]);
    }

    #[test]
    fn a_character_sits_in_the_right_cell() {
        let list = WordList::new("e\u{301}李👩‍👩‍👧❤️\t\x1bx".into());
        let row = Layout { list: &list, width: 40 }.row_from(0, 0);
        assert_eq!(
            row.cells().map(|cell| cell.column).collect::<Vec<_>>(),
            [0, 1, 3, 5, 7, 8, 9, 10]
        );
        assert_eq!(row.place_at(2), "e\u{301}".len());
    }

    #[test]
    fn huge_lines_have_the_same_rows_from_wherever_they_are_reached() {
        let alphabets: [&[&str]; 5] =
            [&["x"], &["李", "e\u{301}", "👩‍👩‍👧"], &["ab", "cde", " "], &[" "], &["\u{301}"]];
        for seed in 0..20 {
            let mut dice = Dice::new(seed);
            let mut text = String::new();
            while text.len() < 6 * STRIDE {
                let alphabet = *dice.choose(&alphabets);
                let until = text.len() + dice.index(3 * STRIDE);
                while text.len() < until {
                    text += *dice.choose(alphabet);
                }
                text += *dice.choose(&["", "\n", "\r\n"]);
            }
            let list = WordList::new(text.clone());
            let layout = Layout { list: &list, width: 60 };
            let down: Vec<_> = layout.down_from(0).collect();
            assert_eq!(down.iter().map(|row| row.text.as_str()).collect::<String>(), text);
            assert!(layout.up_from(text.len()).eq(down.iter().rev().cloned()), "seed {seed}");
            for _ in 0..20 {
                let row = dice.choose(&down);
                assert_eq!(
                    &layout.row_from(row.bytes.start + dice.index(row.bytes.len() - 1), 0),
                    row
                );
            }
        }
    }
}
