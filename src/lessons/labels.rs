//! The data that a game hands to a lesson, and what to call it.

use std::borrow::Cow;
use std::rc::Rc;

use ratatui::style::Style;

use crate::text::{cut, width};

/// In a sentence, a name is cut to this many cells.
const NAME_WIDTH: usize = 14;

/// An index into [`Labels`].
pub type ItemId = usize;

/// Something that is sorted or searched by its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Item {
    pub id: ItemId,
    pub value: u32,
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
}

impl Labels {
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

    /// `Jack (431)`.
    pub fn with_value(&self, item: Item) -> String {
        format!("{} ({})", self.name(item.id), item.value)
    }
}

impl FromIterator<Label> for Labels {
    fn from_iter<I: IntoIterator<Item = Label>>(labels: I) -> Self {
        let labels: Rc<[Label]> = labels.into_iter().collect();
        let widest = labels.iter().map(|label| width(&label.text)).max().unwrap_or(0);
        Self { labels, widest }
    }
}
