//! A shower of confetti, for a winner.

use super::Surface;
use super::art::{Canvas, PRIZES};
use crate::dice::Dice;

const CELLS_PER_PIECE: i32 = 14;
/// One piece in this many stays in the top third, as a spark.
const PIECES_PER_SPARK: usize = 7;

/// Draws the shower over whatever is on the surface.
pub fn confetti(surface: &mut Surface, progress: f32) {
    let mut canvas = Canvas::over(surface);
    scatter_confetti(&mut canvas, progress);
    canvas.show(surface);
}

/// Draws the shower at `progress`. By 1 it has all fallen, but for the sparks.
pub fn scatter_confetti(canvas: &mut Canvas, progress: f32) {
    // The same stream for each frame, so that every piece keeps its course.
    let mut dice = Dice::new(0);
    let width = canvas.width.max(1) as u32;
    let height = canvas.height as f32;
    let still_to_fall = (1.0 - progress) * height * 2.0;
    let flake = PRIZES.sprite("confetti");
    for piece in 0..(canvas.width * canvas.height / 2 / CELLS_PER_PIECE) as usize {
        let x = dice.roll(0..=width - 1) as i32;
        let head_start = dice.roll(0..=99) as f32 / 100.0;
        let is_spark = piece % PIECES_PER_SPARK == 0;
        let landing =
            if is_spark { head_start * height / 3.0 } else { height * (1.0 + head_start) };
        canvas.draw(flake.with_identity(piece), x, (landing - still_to_fall).floor() as i32);
    }
}
