//! One picture, ready to be drawn: enlarged, turned round, and in someone's colours.

use ratatui::style::Style;

use super::sheet::Drawing;
use super::{Canvas, Paint};
use crate::ui::{Surface, signed};

#[derive(Clone, Copy)]
pub struct Sprite {
    drawing: &'static Drawing,
    /// Which drawing of its name it is, counted from the smallest.
    pub(super) size: usize,
    scale: i32,
    is_mirrored: bool,
    identity: usize,
}

impl Sprite {
    pub(super) fn new(drawing: &'static Drawing, size: usize) -> Self {
        Self { drawing, size, scale: 1, is_mirrored: false, identity: 0 }
    }

    /// Each pixel of the drawing becomes a square of this side.
    pub fn enlarged(self, scale: i32) -> Self {
        Self { scale: scale.max(1), ..self }
    }

    /// As large as fits in so many pixels, but never smaller than it was drawn.
    pub fn enlarged_within(self, width: i32, height: i32) -> Self {
        let plain = self.enlarged(1);
        self.enlarged((width / plain.width()).min(height / plain.height()))
    }

    pub fn mirrored(self) -> Self {
        Self { is_mirrored: true, ..self }
    }

    /// In the colours of the player or animal with this number.
    pub fn with_identity(self, identity: usize) -> Self {
        Self { identity, ..self }
    }

    pub fn scale(self) -> i32 {
        self.scale
    }

    /// In pixels, which is also in columns.
    pub fn width(self) -> i32 {
        signed(self.drawing.rows[0].len()) * self.scale
    }

    /// In pixels.
    pub fn height(self) -> i32 {
        signed(self.drawing.rows.len()) * self.scale
    }

    /// The rows of cells that it takes.
    pub fn rows(self) -> i32 {
        (self.height() + 1) / 2
    }

    /// Its rows from the top, before they are enlarged downwards.
    pub(super) fn lines(self) -> impl Iterator<Item = Vec<Paint>> {
        self.drawing.rows.iter().map(move |letters| {
            let mut line = Vec::with_capacity(self.width() as usize);
            for &letter in *letters {
                let paint = Paint::lettered(letter, self.identity);
                line.extend(std::iter::repeat_n(paint, self.scale as usize));
            }
            if self.is_mirrored {
                line.reverse();
            }
            line
        })
    }

    /// Draws it on its own, from this column and row on.
    pub fn show(self, surface: &mut Surface, x: i32, y: i32) {
        let mut place = surface.part(x, y, self.width(), self.rows());
        let mut canvas = Canvas::over(&place);
        canvas.draw(self, 0, 0);
        canvas.show(&mut place);
    }

    /// Draws only its shape, in a style of text.
    pub fn draw_silhouette(self, surface: &mut Surface, x: i32, y: i32, style: Style) {
        let mut canvas = Canvas::new(self.width(), self.rows());
        canvas.draw(self, 0, 0);
        for row in 0..self.rows() {
            for (column, halves) in (0..).zip(canvas.cells_of_row(row)) {
                let symbol = match halves.map(|paint| paint != Paint::CLEAR) {
                    [true, true] => "█",
                    [true, false] => "▀",
                    [false, true] => "▄",
                    [false, false] => continue,
                };
                surface.repeat(x + column, y + row, 1, symbol, style);
            }
        }
    }
}
