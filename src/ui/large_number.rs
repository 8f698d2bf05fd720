//! A whole number in large digits.

use ratatui::style::Style;

use super::art::{DIGITS, Sprite};
use super::{Surface, signed};

pub struct LargeNumber {
    digits: Vec<Sprite>,
    /// Every digit is as large as this one.
    model: Sprite,
}

impl LargeNumber {
    /// As large as lets each digit fit in so many columns and rows. Other characters are left out.
    pub fn new(number: &str, digit_width: i32, rows: i32) -> Self {
        let model = DIGITS.sprite("0").enlarged_within(digit_width, 2 * rows);
        let digits = number.matches(|c: char| c.is_ascii_digit());
        Self { digits: digits.map(|digit| DIGITS.matching(digit, model)).collect(), model }
    }

    /// One pixel of the drawing is left empty after each digit.
    fn pitch(&self) -> i32 {
        self.model.width() + self.model.scale()
    }

    pub fn rows(&self) -> i32 {
        self.model.rows()
    }

    /// In the middle of the surface.
    pub fn draw(&self, surface: &mut Surface, style: Style) {
        let width = signed(self.digits.len()) * self.pitch() - self.model.scale();
        let mut middle = surface.middle(width, self.rows());
        for (place, digit) in (0..).zip(&self.digits) {
            digit.draw_silhouette(&mut middle, place * self.pitch(), 0, style);
        }
    }
}
