//! Objects that are no structure: boxes side by side, with their fields and arrows.

use super::{View, fold};
use crate::shapes::{Row, Shape, Structure};
use crate::text::cut;
use crate::ui::{Surface, signed, theme, width_of};

const GAP: i32 = 4;
const WIDEST_LINE: usize = 28;
const FIELDS_INSISTED_ON: i32 = 3;

fn fields(object: &Structure) -> &[Row] {
    if let Shape::Object(rows) = &object.shape { rows } else { &[] }
}

/// Beside the row that has their names.
pub fn heights(objects: &[&Structure]) -> (i32, i32) {
    let most = signed(objects.iter().map(|object| fields(object).len()).max().unwrap_or(0));
    (most.min(FIELDS_INSISTED_ON) + 1, most + 1)
}

pub fn draw(view: &View, surface: &mut Surface, objects: &[&Structure]) {
    if surface.height == 1 {
        let lines: Vec<_> =
            objects.iter().map(|object| format!("{}  {object}", object.name)).collect();
        surface.put_cut(0, 0, surface.width, &lines.join(" · "), theme::TEXT);
        return;
    }
    let line = |row: &Row| {
        let cell = &row.cells[0];
        let text = match view.scene.structures.iter().find(|other| Some(other.id) == cell.object) {
            Some(target) => format!("{} ─▶ {}", row.heading, target.name),
            None => format!("{} = {}", row.heading, cell.text),
        };
        cut(&text, WIDEST_LINE).into_owned()
    };
    let width = |at: usize| {
        let lines = fields(objects[at]).iter().map(|row| width_of(&line(row)));
        lines.max().unwrap_or(0).max(width_of(&objects[at].name)) + 4
    };
    let is_in_use = |&at: &usize| {
        let id = objects[at].id;
        view.scene.in_hand.contains(&id) || view.scene.touched.contains(&id)
    };
    let focus: Vec<_> = (0..objects.len()).filter(is_in_use).collect();
    let shown = fold::shown(objects.len(), &focus, surface.width + GAP, 2, |at| width(at) + GAP);

    let mut x = 0;
    for (place, (at, left_out)) in fold::with_gaps(&shown).enumerate() {
        if left_out > 0 {
            x = surface.put(x, 1, "… ", theme::FAINT);
        }
        let rows = fields(objects[at]);
        let height = (signed(rows.len()) + 2).min(surface.height);
        let mut whole = surface.part(x, 0, width(at), height);
        whole.titled_border(
            &objects[at].name,
            if is_in_use(&at) { theme::ACCENT } else { theme::TEXT },
        );
        if signed(rows.len()) > height - 2 {
            whole.put(2, height - 1, "…", theme::TEXT);
        }
        for (y, row) in (1..height - 1).zip(rows) {
            let cell = &row.cells[0];
            surface.put(x + 2, y, &line(row), view.highlight(&cell.slot).unwrap_or(theme::TEXT));
            if shown.get(place + 1).is_some_and(|&next| Some(objects[next].id) == cell.object) {
                surface.put(x + width(at) - 1, y, "├───▶", theme::TEXT);
            }
        }
        x += width(at) + GAP;
    }
}
