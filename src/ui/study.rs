//! A study's wall and furniture, round something that is much smaller than its pane.

use ratatui::layout::{Margin, Rect};

use super::art::{Canvas, ROOMS};
use super::{Surface, framed};

/// With less to spare than this, both beside the content and above it, the pane stays bare.
const LEAST_COLUMNS: u16 = 8;
const LEAST_ROWS: u16 = 4;
/// Between the content and the wall.
const MAT: Margin = Margin::new(3, 1);
/// The columns and pixels that the furniture needs, at the size at which it was drawn.
const FURNISHED: (i32, i32) = (14, 30);

/// Fills the pane, but for the content's part of the screen and a mat round it.
pub fn surround(surface: &mut Surface, pane: Rect, content: Rect) {
    let room = framed(pane);
    let beside = content.x.saturating_sub(room.x);
    let above = content.y.saturating_sub(room.y);
    if content.is_empty() || beside < LEAST_COLUMNS && above < LEAST_ROWS {
        return;
    }
    let mat = content.outer(MAT).intersection(room);
    let (left, top) = (i32::from(mat.x - room.x), i32::from(mat.y - room.y));

    let mut wall = surface.within(room);
    let mut canvas = Canvas::over(&wall);
    let scale = (left / FURNISHED.0).min(canvas.height / FURNISHED.1);
    let thing = |name| ROOMS.sprite(name).enlarged(scale);
    let floor = canvas.height - thing("boards").height();
    canvas.band(thing("wall"), 0..floor);
    canvas.band(thing("panels"), floor - thing("panels").height()..floor);
    canvas.band(thing("boards"), floor..canvas.height);
    if scale > 0 {
        let right = canvas.width - left / 2;
        canvas.stand(thing("shelf"), left / 2, floor);
        canvas.stand(thing("plant"), right, floor);
        canvas.stand(thing("picture"), right, floor / 2);
    }
    canvas.erase(left..left + i32::from(mat.width), 2 * top..2 * (top + i32::from(mat.height)));
    canvas.show(&mut wall);
}
