//! What stands behind the animals: the crowd, the fence and the sand.

use crate::ui::art::{ARENA, Canvas, Sprite};

/// How often a cheering fan jumps up during one movement.
const WAVES: f32 = 4.0;

/// Fills the canvas for animals of this size, and returns the level that they stand on.
///
/// `cheering` is how far the cheering has got, from 0 to 1, if there is any.
pub fn draw(canvas: &mut Canvas, size: Sprite, cheering: Option<f32>) -> i32 {
    let scenery = |name| ARENA.sprite(name).enlarged(size.scale());
    let ground = canvas.height - ((canvas.height - size.height()) / 3).max(1);
    let sand = ground - size.height() / 4;
    let fence = sand - size.height() / 4 - 1;

    let stands = scenery("stands");
    let [fan, cheering_fan] = ["fan", "fan-cheering"].map(scenery);
    let rows = (fence + fan.height() / 2) / fan.height();
    canvas.tile_across(stands, fence - (rows + 1) * stands.height()..fence);
    let wave = cheering.map(|progress| (progress * WAVES) as usize);
    for row in 0..rows {
        let first = -(row % 2) * fan.width() / 2;
        for (place, x) in (first..canvas.width).step_by(fan.width() as usize).enumerate() {
            // Odd steps, so that no pattern of colours shows.
            let someone = (place * place + 7 * place) / 3 + 11 * row as usize;
            let is_up = wave.is_some_and(|wave| (place + row as usize + wave).is_multiple_of(2));
            let pose = if is_up { cheering_fan } else { fan };
            canvas.draw(pose.with_identity(someone), x, fence - (row + 1) * fan.height());
        }
    }
    canvas.tile_across(scenery("fence"), fence..sand);
    canvas.tile_across(scenery("sand"), sand..canvas.height);
    ground
}
