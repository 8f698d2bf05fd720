//! A shower of confetti, for a winner.

use super::{Surface, theme};
use crate::dice::Dice;

/// Draws the shower at `progress`. By 1 it has all fallen, but for a few sparks near the top.
pub fn confetti(surface: &mut Surface, progress: f32) {
    // The same stream for each frame, so that every piece keeps its course.
    let mut dice = Dice::new(0);
    let width = surface.width.max(1) as u32;
    let height = surface.height as f32;
    for piece in 0..(surface.width * surface.height / 14) as usize {
        let x = dice.roll(0..=width - 1) as i32;
        let head_start = dice.roll(0..=99) as f32 / 100.0;
        let landing =
            if piece % 7 == 0 { head_start * height / 3.0 } else { height * (1.0 + head_start) };
        let y = landing - (1.0 - progress) * height * 2.0;
        surface.put(x, y.floor() as i32, ["*", "•", "+", "·"][piece % 4], theme::identity(piece));
    }
}
