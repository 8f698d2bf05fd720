//! Which picture a monster has.

use crate::ui::art::{MONSTERS, Sprite};

/// The words in a name that call for each picture. The first is the picture's own name.
const PORTRAITS: [&[&str]; 6] = [
    &["vampire", "bat", "imp"],
    &["yeti", "wolf"],
    &["dragon", "wyrm"],
    &["ogre", "orc", "troll"],
    &["ghost", "wraith"],
    &["slime", "blob"],
];

/// The largest that fits in so many columns and rows, if any does.
pub fn portrait(name: &str, kind: usize, columns: i32, rows: i32) -> Option<Sprite> {
    let name = name.to_lowercase();
    let named = PORTRAITS.into_iter().find(|words| words.iter().any(|word| name.contains(word)));
    MONSTERS.fitting(named.unwrap_or(PORTRAITS[kind % PORTRAITS.len()])[0], columns, 2 * rows)
}
