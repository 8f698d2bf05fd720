//! The footer: the hints that fit, each of which can be clicked.

use crate::ui::input::Key;
use crate::ui::keys::Hint;
use crate::ui::{Surface, theme, width_of};

/// A key's name, or a hint's label, with the key that a click on it presses.
struct Piece {
    text: String,
    is_label: bool,
    key: Key,
}

pub struct Footer(Vec<Piece>);

impl Footer {
    /// Drops the hints of the lowest priority until the rest fit.
    pub fn new(hints: Vec<Hint>, width: u16) -> Self {
        let mut entries: Vec<_> = hints.into_iter().map(|hint| (hint, pieces(hint))).collect();
        let used = |entries: &[(Hint, Vec<Piece>)]| -> i32 {
            entries.iter().flat_map(|(_, pieces)| pieces).map(|piece| width_of(&piece.text)).sum()
        };
        // The space after the last label may be cut off.
        while used(&entries) - 1 > width.into() {
            let lowest = (0..entries.len()).rev().min_by_key(|&index| entries[index].0.priority);
            entries.remove(lowest.expect("no hints take no room"));
        }
        Self(entries.into_iter().flat_map(|(_, pieces)| pieces).collect())
    }

    pub fn key_at(&self, column: u16) -> Option<Key> {
        let mut end = 0;
        for piece in &self.0 {
            end += width_of(&piece.text);
            if i32::from(column) < end {
                return Some(piece.key);
            }
        }
        None
    }

    pub fn draw(&self, surface: &mut Surface) {
        let mut x = 0;
        for piece in &self.0 {
            let style = if piece.is_label { theme::TEXT } else { theme::ACCENT };
            x = surface.put(x, 0, &piece.text, style);
        }
    }
}

/// Such as ` F7`, `/F8 ` and `step `. Names of one cell need no stroke between them.
fn pieces(hint: Hint) -> Vec<Piece> {
    let are_short = hint.keys().all(|key| width_of(&key.short_name()) == 1);
    let between = if are_short { "" } else { "/" };
    let mut pieces = Vec::new();
    for key in hint.keys() {
        let before = if pieces.is_empty() { " " } else { between };
        pieces.push(Piece { text: format!("{before}{}", key.short_name()), is_label: false, key });
    }
    if let Some(last) = pieces.last_mut() {
        last.text.push(' ');
        let key = last.key;
        pieces.push(Piece { text: format!("{} ", hint.label), is_label: true, key });
    }
    pieces
}
