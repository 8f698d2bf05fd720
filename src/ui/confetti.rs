//! A shower of confetti, for a winner.

use super::{Surface, theme};
use crate::dice::Dice;

const SHAPES: [&str; 4] = ["*", "•", "+", "·"];
const CELLS_TO_A_PIECE: i32 = 14;
/// One piece in this many stays in the top third, as a spark.
const PIECES_TO_A_SPARK: usize = 7;

/// Draws the shower at `progress`. By 1 it has all fallen, but for the sparks.
pub fn confetti(surface: &mut Surface, progress: f32) {
    // The same stream for each frame, so that every piece keeps its course.
    let mut dice = Dice::new(0);
    let width = surface.width.max(1) as u32;
    let height = surface.height as f32;
    let still_to_fall = (1.0 - progress) * height * 2.0;
    for piece in 0..(surface.width * surface.height / CELLS_TO_A_PIECE) as usize {
        let x = dice.roll(0..=width - 1) as i32;
        let head_start = dice.roll(0..=99) as f32 / 100.0;
        let is_spark = piece % PIECES_TO_A_SPARK == 0;
        let landing =
            if is_spark { head_start * height / 3.0 } else { height * (1.0 + head_start) };
        let y = (landing - still_to_fall).floor() as i32;
        surface.put(x, y, SHAPES[piece % SHAPES.len()], theme::identity(piece));
    }
}
