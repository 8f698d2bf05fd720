//! A rectangle of pixels on which a scene is put together, from the back to the front.

use std::ops::Range;

use ratatui::style::Style;

use super::Sprite;
use crate::ui::theme::Paint;
use crate::ui::{Surface, signed};

/// All its measures are in pixels. What is drawn beyond its edges is left out.
pub struct Canvas {
    pub width: i32,
    pub height: i32,
    pixels: Vec<Paint>,
}

impl Canvas {
    /// A clear one, for so many columns and rows of cells.
    pub fn new(columns: i32, rows: i32) -> Self {
        let (width, height) = (columns.max(0), 2 * rows.max(0));
        Self { width, height, pixels: vec![Paint::CLEAR; (width * height) as usize] }
    }

    pub fn over(surface: &Surface) -> Self {
        Self::new(surface.width, surface.height)
    }

    /// With its top left corner here.
    pub fn draw(&mut self, sprite: Sprite, x: i32, y: i32) {
        for (row, line) in (0..).zip(sprite.lines()) {
            for copy in 0..sprite.scale() {
                self.draw_line(&line, x, y + row * sprite.scale() + copy);
            }
        }
    }

    /// With its middle at column `middle`, and its feet just above `ground`.
    pub fn stand(&mut self, sprite: Sprite, middle: i32, ground: i32) {
        self.draw(sprite, middle - sprite.width() / 2, ground - sprite.height());
    }

    /// Repeats a picture over a rectangle, from its top left corner on.
    pub fn tile(&mut self, tile: Sprite, across: Range<i32>, down: Range<i32>) {
        let width = across.len();
        for (row, line) in (0..).zip(tile.lines().take(down.len())) {
            let mut line = line.repeat(width.div_ceil(line.len()));
            line.truncate(width);
            let tops = (down.start + row * tile.scale()..down.end).step_by(tile.height() as usize);
            for y in tops.flat_map(|top| top..(top + tile.scale()).min(down.end)) {
                self.draw_line(&line, across.start, y);
            }
        }
    }

    /// Repeats a picture from the left edge to the right.
    pub fn tile_across(&mut self, tile: Sprite, down: Range<i32>) {
        self.tile(tile, 0..self.width, down);
    }

    fn draw_line(&mut self, line: &[Paint], x: i32, y: i32) {
        let (from, to) = (x.max(0), (x + signed(line.len())).min(self.width));
        if from >= to || !(0..self.height).contains(&y) {
            return;
        }
        let row =
            &mut self.pixels[(y * self.width + from) as usize..(y * self.width + to) as usize];
        for (pixel, paint) in row.iter_mut().zip(&line[(from - x) as usize..]) {
            *pixel = paint.over(*pixel);
        }
    }

    /// The upper and the lower pixel of each cell.
    pub(super) fn cells_of_row(&self, row: i32) -> impl Iterator<Item = [Paint; 2]> {
        let width = self.width as usize;
        let (upper, lower) = self.pixels[2 * row as usize * width..][..2 * width].split_at(width);
        upper.iter().zip(lower).map(|(&top, &bottom)| [top, bottom])
    }

    /// Puts it on a surface. What is there shows through where the canvas is clear.
    pub fn show(&self, surface: &mut Surface) {
        for row in 0..self.height / 2 {
            let (hidden, cells) = surface.cells(0, row, self.width);
            for (cell, [top, bottom]) in cells.iter_mut().zip(self.cells_of_row(row).skip(hidden)) {
                if [top, bottom] != [Paint::CLEAR; 2] {
                    let behind = Paint::halves_of(cell).unwrap_or([Paint::CLEAR; 2]);
                    Paint::put_halves([top.over(behind[0]), bottom.over(behind[1])], cell);
                }
            }
        }
    }
}

impl Sprite {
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
