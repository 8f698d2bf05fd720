//! The data that a game hands to a lesson, and what to call it.

use std::borrow::Cow;
use std::collections::HashMap;
use std::rc::Rc;

use ratatui::style::Style;

use crate::text::{cut, width};
use crate::ui::theme;

/// In a sentence, a name is cut to this many cells.
const NAME_WIDTH: usize = 14;

/// An index into [`Labels`].
pub type ItemId = usize;

/// Something that is sorted or searched by its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Item {
    pub id: ItemId,
    pub value: i64,
}

impl Item {
    /// Each value's id is its place in the list.
    pub fn all(values: &[i64]) -> Vec<Self> {
        values.iter().enumerate().map(|(id, &value)| Self { id, value }).collect()
    }
}

#[derive(Clone, Debug)]
pub struct Label {
    pub text: String,
    pub style: Style,
}

impl Label {
    /// Short enough for a sentence.
    pub fn name(&self) -> Cow<'_, str> {
        cut(&self.text, NAME_WIDTH)
    }
}

/// A label for each item. Clones share them, as every step's picture has a clone.
#[derive(Clone, Debug, Default)]
pub struct Labels {
    labels: Rc<[Label]>,
    widest: usize,
    are_numbers: bool,
}

impl Labels {
    /// For items that have no names: each is called by its value. Equal ones are lettered, as
    /// `25a` and `25b`, so that their order shows.
    pub fn of_numbers(values: &[i64]) -> Self {
        let mut totals = HashMap::new();
        for value in values {
            *totals.entry(value).or_insert(0) += 1;
        }
        let mut seen = HashMap::new();
        let label = |value: &i64| {
            let earlier = seen.entry(*value).and_modify(|count| *count += 1).or_insert(0);
            let letters = if totals[value] > 1 { letters(*earlier) } else { String::new() };
            Label { text: format!("{value}{letters}"), style: theme::NUMBER }
        };
        Self { are_numbers: true, ..values.iter().map(label).collect() }
    }

    /// For numbers that are written in a way of their own.
    pub fn of_written_numbers(texts: impl Iterator<Item = String>) -> Self {
        let labels = texts.map(|text| Label { text, style: theme::NUMBER });
        Self { are_numbers: true, ..labels.collect() }
    }

    pub fn are_numbers(&self) -> bool {
        self.are_numbers
    }

    pub fn get(&self, id: ItemId) -> &Label {
        &self.labels[id]
    }

    /// In cells.
    pub fn widest(&self) -> usize {
        self.widest
    }

    pub fn name(&self, id: ItemId) -> Cow<'_, str> {
        self.get(id).name()
    }

    /// `Jack (431)`, or `25a`.
    pub fn with_value(&self, item: Item) -> String {
        if self.are_numbers {
            return self.get(item.id).text.clone();
        }
        format!("{} ({})", self.name(item.id), item.value)
    }
}

impl FromIterator<Label> for Labels {
    fn from_iter<I: IntoIterator<Item = Label>>(labels: I) -> Self {
        let labels: Rc<[Label]> = labels.into_iter().collect();
        let widest = labels.iter().map(|label| width(&label.text)).max().unwrap_or(0);
        Self { labels, widest, are_numbers: false }
    }
}

/// `a` to `z`, and then `aa`.
fn letters(nth: usize) -> String {
    const ALPHABET: usize = 26;
    let before = (nth / ALPHABET).checked_sub(1).map(letters).unwrap_or_default();
    format!("{before}{}", char::from(b'a' + (nth % ALPHABET) as u8))
}
