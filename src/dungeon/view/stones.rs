//! The stone floor: one flagstone for each cell of the grid.

use crate::ui::Xy;
use crate::ui::art::{Canvas, DUNGEON};

/// What lies about on the floor, and on one stone in how many.
const LITTER: [&str; 3] = ["crack", "moss", "bones"];
const STONES_PER_PIECE: i32 = 3;
/// In pixels. On a lower stone, litter would crowd the monster.
const LITTER_FROM: i32 = 10;

/// Fills the canvas with stones of so many columns and rows of cells each.
pub fn pave(canvas: &mut Canvas, (width, rows): Xy) {
    let height = 2 * rows;
    let [stone, dark_stone, edge, mortar, joint] =
        ["stone", "dark-stone", "edge", "mortar", "joint"].map(|name| DUNGEON.sprite(name));
    for row in 0..canvas.height / height {
        for column in 0..canvas.width / width {
            let (x, y) = (column * width, row * height);
            let face = if (row + column) % 2 == 0 { stone } else { dark_stone };
            canvas.tile(face, x..x + width, y..y + height);
            let scatter = column * column + 2 * column + 5 * row * row + row + 1;
            if height >= LITTER_FROM && scatter % STONES_PER_PIECE == 0 {
                let piece = DUNGEON.sprite(LITTER[(column + 2 * row) as usize % LITTER.len()]);
                canvas.draw(piece, x + 1, y + height - piece.height() - 1);
            }
        }
        if height >= LITTER_FROM {
            canvas.tile_across(edge, row * height..row * height + 1);
        }
        canvas.tile_across(mortar, (row + 1) * height - 1..(row + 1) * height);
    }
    for column in 1..=canvas.width / width {
        canvas.tile(mortar, column * width - 1..column * width, 0..canvas.height);
        // With few colours or none, only these show the grid.
        for row in 1..=canvas.height / height {
            canvas.draw(joint, column * width - 1, row * height - 1);
        }
    }
}
