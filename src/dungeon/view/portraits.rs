//! Pictures of monsters, for cells that are large enough.

use crate::ui::Sprite;

/// Each with the words that call for it in a name.
#[rustfmt::skip]
const PORTRAITS: [(&[&str], Sprite); 6] = [
    (&["vampire", "bat", "imp"], Sprite::new(&[
        "#...#..#...#",
        "##..####..##",
        "###.####.###",
        "####.##.####",
        "############",
        "############",
        "#.#.####.#.#",
        "....#..#....",
    ])),
    (&["yeti", "wolf"], Sprite::new(&[
        "...#.##.#...",
        "..########..",
        "..##.##.##..",
        ".##########.",
        "####....####",
        "#.########.#",
        "..########..",
        ".###....###.",
    ])),
    (&["dragon", "wyrm"], Sprite::new(&[
        ".......#.#..",
        ".###...####.",
        "#####..#.###",
        "#.####.###..",
        "...######.#.",
        "#.#######...",
        ".#######....",
        "...#..##....",
    ])),
    (&["ogre", "orc", "troll"], Sprite::new(&[
        "#..######..#",
        ".##########.",
        "..#..##..#..",
        "..########..",
        ".##.####.##.",
        ".##......##.",
        ".##########.",
        "..########..",
    ])),
    (&["ghost", "wraith"], Sprite::new(&[
        "....####....",
        "..########..",
        ".##..##..##.",
        ".##.###.###.",
        ".##########.",
        ".##########.",
        ".##########.",
        ".#.##..##.#.",
    ])),
    (&["slime", "blob"], Sprite::new(&[
        "............",
        ".....##.....",
        "...######...",
        "..########..",
        ".###.##.###.",
        "############",
        "####....####",
        ".##########.",
    ])),
];

pub fn portrait(name: &str, kind: usize) -> Sprite {
    let name = name.to_lowercase();
    let named = PORTRAITS.iter().find(|(words, _)| words.iter().any(|word| name.contains(word)));
    named.unwrap_or(&PORTRAITS[kind % PORTRAITS.len()]).1
}
