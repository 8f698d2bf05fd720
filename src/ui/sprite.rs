//! Small one-colour pictures, drawn with half blocks so that a pixel is square.

use ratatui::style::Style;

use super::{Surface, signed};

/// Rows of pixels: `#` is ink, and anything else lets the background through.
#[derive(Clone, Copy, Debug)]
pub struct Sprite {
    rows: &'static [&'static str],
    scale: i32,
    mirrored: bool,
    upside_down: bool,
}

impl Sprite {
    pub const fn new(rows: &'static [&'static str]) -> Self {
        Self { rows, scale: 1, mirrored: false, upside_down: false }
    }

    /// As large as fits, in whole multiples, but never smaller than it was drawn.
    pub fn scaled_to(self, width: i32, height: i32) -> Self {
        let (across, down) = self.pixels();
        Self { scale: (width / across).min(height * 2 / down).max(1), ..self }
    }

    pub fn mirrored(self) -> Self {
        Self { mirrored: true, ..self }
    }

    pub fn upside_down(self) -> Self {
        Self { upside_down: true, ..self }
    }

    pub fn width(self) -> i32 {
        self.pixels().0 * self.scale
    }

    pub fn height(self) -> i32 {
        (self.pixels().1 * self.scale + 1) / 2
    }

    pub fn draw(self, surface: &mut Surface, x: i32, y: i32, style: Style) {
        for row in 0..self.height() {
            for column in 0..self.width() {
                let symbol =
                    match (self.has_ink(column, row * 2), self.has_ink(column, row * 2 + 1)) {
                        (true, true) => "█",
                        (true, false) => "▀",
                        (false, true) => "▄",
                        (false, false) => continue,
                    };
                surface.repeat(x + column, y + row, 1, symbol, style);
            }
        }
    }

    fn pixels(self) -> (i32, i32) {
        (signed(self.rows[0].len()), signed(self.rows.len()))
    }

    fn has_ink(self, x: i32, y: i32) -> bool {
        let (across, down) = self.pixels();
        let x = x / self.scale;
        let y = y / self.scale;
        let x = if self.mirrored { across - 1 - x } else { x };
        let y = if self.upside_down { down - 1 - y } else { y };
        self.rows.get(y as usize).and_then(|row| row.as_bytes().get(x as usize)) == Some(&b'#')
    }
}
