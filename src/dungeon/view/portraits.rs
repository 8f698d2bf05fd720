//! Which picture and which colour a monster has.

use ratatui::style::Style;

use crate::ui::art::{MONSTERS, Sprite};
use crate::ui::theme;

/// The words in a name that call for each picture. The first is the picture's own name.
const PORTRAITS: [&[&str]; 6] = [
    &["vampire", "bat", "imp"],
    &["yeti", "wolf"],
    &["dragon", "wyrm"],
    &["ogre", "orc", "troll", "goblin"],
    &["ghost", "wraith"],
    &["slime", "blob"],
];

/// Which of the theme's identities each kind has. The sample's and the puzzle's kinds then match
/// their pictures: a violet vampire, a blue yeti, a red dragon and a green ogre.
const IDENTITIES: [usize; 8] = [7, 2, 0, 1, 3, 5, 4, 6];

pub fn identity_of(kind: usize) -> usize {
    IDENTITIES[kind % IDENTITIES.len()]
}

/// A kind of monster keeps its colour wherever it appears.
pub fn colour(kind: usize) -> Style {
    theme::identity(identity_of(kind))
}

/// The largest that fits in so many columns and rows, if any does. A monster that has no picture
/// of its own is a beast in its own colour.
pub fn portrait(name: &str, kind: usize, columns: i32, rows: i32) -> Option<Sprite> {
    let name = name.to_lowercase();
    let named = PORTRAITS.into_iter().find(|words| words.iter().any(|word| name.contains(word)));
    let picture = MONSTERS.fitting(named.map_or("beast", |words| words[0]), columns, 2 * rows)?;
    Some(picture.with_identity(identity_of(kind)))
}
