//! The exercise's word processor, with its four operations and nothing more.

use std::collections::VecDeque;
use std::ops::RangeBounds;

use crate::structures::LinkedList;

/// A list of words that is a stack for undoing and a queue for printing.
///
/// ```
/// let mut words = algocade::words::WordProcessor::new();
/// words.type_word("Hello");
/// words.type_word("Jane.");
/// words.undo();
/// words.type_word("John.");
/// assert_eq!(words.print().as_deref(), Some("Hello"));
/// assert_eq!(words.print().as_deref(), Some("John."));
/// assert!(words.is_empty());
/// ```
#[derive(Clone, Debug, Default)]
pub struct WordProcessor {
    /// A node for each word, with its length in bytes. A `String` each would take four times the room.
    lengths: LinkedList<u32>,
    /// The words one after another, the oldest first.
    bytes: VecDeque<u8>,
}

impl WordProcessor {
    /// A processor with no words.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a word at the tail.
    ///
    /// # Panics
    ///
    /// If the one word is 4 GB or more.
    ///
    /// ```
    /// let mut words = algocade::words::WordProcessor::new();
    /// words.type_word("Hello");
    /// assert!(!words.is_empty());
    /// ```
    pub fn type_word(&mut self, word: impl Into<String>) {
        let word = word.into();
        self.lengths.push_back(word.len().try_into().expect("a word is under 4 GB"));
        self.bytes.extend(word.as_bytes());
    }

    /// Pops the newest word, if there is one.
    ///
    /// ```
    /// let mut words = algocade::words::WordProcessor::new();
    /// words.type_word("Jane.");
    /// assert_eq!(words.undo().as_deref(), Some("Jane."));
    /// assert_eq!(words.undo(), None);
    /// ```
    pub fn undo(&mut self) -> Option<String> {
        let length = self.lengths.pop_back()? as usize;
        Some(self.take(self.bytes.len() - length..))
    }

    /// Dequeues the oldest word, if there is one.
    ///
    /// ```
    /// let mut words = algocade::words::WordProcessor::new();
    /// words.type_word("one");
    /// words.type_word("two");
    /// assert_eq!(words.print().as_deref(), Some("one"));
    /// ```
    pub fn print(&mut self) -> Option<String> {
        let length = self.lengths.pop_front()? as usize;
        Some(self.take(..length))
    }

    /// Whether no word is left.
    ///
    /// ```
    /// assert!(algocade::words::WordProcessor::new().is_empty());
    /// ```
    pub fn is_empty(&self) -> bool {
        self.lengths.is_empty()
    }

    fn take(&mut self, word: impl RangeBounds<usize>) -> String {
        String::from_utf8(self.bytes.drain(word).collect()).expect("it went in as a string")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Runs words, `:undo` and `:print`, and returns what each print gave, with `-` for nothing.
    fn printed(script: &str) -> String {
        let mut words = WordProcessor::new();
        let mut out = Vec::new();
        for word in script.split(' ') {
            match word {
                ":undo" => drop(words.undo()),
                ":print" => out.push(words.print().unwrap_or("-".into())),
                word => words.type_word(word),
            }
        }
        assert!(words.is_empty(), "{script}");
        out.join(" ")
    }

    #[test]
    fn the_exercises_seven_cases() {
        assert!(WordProcessor::new().is_empty());
        assert_eq!(printed(":print"), "-");
        assert_eq!(printed(":undo"), "");
        assert_eq!(printed("one :print"), "one");
        assert_eq!(printed("one two :print :print"), "one two");
        assert_eq!(printed("one :print two :print"), "one two");
        assert_eq!(printed("Hello Jane. :undo John. :print :print"), "Hello John.");
    }

    #[test]
    fn undo_never_reaches_a_printed_word() {
        assert_eq!(printed("one two :print :undo :undo :print"), "one -");
    }

    #[test]
    fn typing_works_after_undoing_past_the_start() {
        assert_eq!(printed("one :undo :undo :undo two :print"), "two");
    }

    #[test]
    fn print_and_undo_meet_in_the_middle() {
        assert_eq!(printed("a b c d e :print :undo :print :undo :print :print"), "a b c -");
    }
}
