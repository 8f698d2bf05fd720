//! One picture, ready to be drawn: enlarged, turned round, and in someone's colours.

use crate::ui::signed;
use crate::ui::theme::Paint;

pub(super) struct Drawing {
    pub name: &'static str,
    pub rows: Vec<&'static [u8]>,
}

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
}
