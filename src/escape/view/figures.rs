//! Escape's pictures.

use ratatui::style::Style;

use crate::ui::{Sprite, Surface, signed};

#[rustfmt::skip]
pub const STANDING: Sprite = Sprite::new(&[
    "..###..",
    "..###..",
    "...#...",
    ".#####.",
    "#.###.#",
    "#.###.#",
    "..#.#..",
    "..#.#..",
    "..#.#..",
    ".##.##.",
]);

#[rustfmt::skip]
pub const STRIDING: Sprite = Sprite::new(&[
    "..###..",
    "..###..",
    "...#...",
    ".####.#",
    "#.####.",
    "..###..",
    "..#.##.",
    ".##..#.",
    "##...#.",
    "#....##",
]);

#[rustfmt::skip]
pub const CHEERING: Sprite = Sprite::new(&[
    "#.###.#",
    "#.###.#",
    "#..#..#",
    ".#####.",
    "..###..",
    "..###..",
    "..#.#..",
    "..#.#..",
    "..#.#..",
    ".##.##.",
]);

pub const DIGITS: [Sprite; 10] = [
    Sprite::new(&["###", "#.#", "#.#", "#.#", "###"]),
    Sprite::new(&[".#.", "##.", ".#.", ".#.", "###"]),
    Sprite::new(&["###", "..#", "###", "#..", "###"]),
    Sprite::new(&["###", "..#", "###", "..#", "###"]),
    Sprite::new(&["#.#", "#.#", "###", "..#", "..#"]),
    Sprite::new(&["###", "#..", "###", "..#", "###"]),
    Sprite::new(&["###", "#..", "###", "#.#", "###"]),
    Sprite::new(&["###", "..#", "..#", "..#", "..#"]),
    Sprite::new(&["###", "#.#", "###", "#.#", "###"]),
    Sprite::new(&["###", "#.#", "###", "..#", "###"]),
];

/// A whole number in large digits.
pub struct LargeNumber {
    digits: Vec<Sprite>,
    /// A digit is three pixels wide, and one is left empty after it.
    pitch: i32,
}

impl LargeNumber {
    /// Each digit is as large as `model`. Other characters are left out.
    pub fn new(number: &str, model: Sprite) -> Self {
        let scaled = |digit: u32| DIGITS[digit as usize].scaled_to(model.width(), model.height());
        let digits = number.chars().filter_map(|c| c.to_digit(10)).map(scaled).collect();
        Self { digits, pitch: model.width() * 4 / 3 }
    }

    pub fn width(&self) -> i32 {
        signed(self.digits.len()) * self.pitch - self.pitch / 4
    }

    pub fn draw(&self, surface: &mut Surface, y: i32, style: Style) {
        for (place, digit) in (0..).zip(&self.digits) {
            digit.draw(surface, place * self.pitch, y, style);
        }
    }
}
