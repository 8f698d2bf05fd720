//! Structures that have rows: grids, and tables of chains.

use super::slots::{WIDEST_CELL, draw_markers};
use super::{View, fold};
use crate::shapes::{Cell, Row, Structure};
use crate::text::cut;
use crate::ui::{Surface, signed, theme, width_of};

/// A larger grid or table folds before other structures give up their pictures.
const ROWS_INSISTED_ON: i32 = 8;

pub fn heights(rows: &[Row]) -> (i32, i32) {
    let all = signed(rows.len()) + 1;
    (all.min(ROWS_INSISTED_ON), all + 1)
}

/// Draws the headings of as many rows as fit. Returns each one's index and row, and where they end.
fn draw_headings(
    view: &View,
    surface: &mut Surface,
    structure: &Structure,
    rows: &[Row],
    top: i32,
    room: i32,
) -> (Vec<(usize, i32)>, i32) {
    let markers = view.markers(structure, false);
    let is_lit = |&at: &usize| !view.cell_focus(&rows[at].cells, &[]).is_empty();
    let mut focus: Vec<_> = (0..rows.len()).filter(is_lit).collect();
    focus.extend(view.cell_focus(&[], &markers));
    // A table's empty chains are the first to go.
    let is_sparse = rows.iter().any(|row| row.cells.is_empty());
    focus.extend(
        (0..rows.len())
            .filter(|&at| is_sparse && !rows[at].cells.is_empty())
            .take(room.max(0) as usize),
    );
    let gap = i32::from(!is_sparse);
    let shown = fold::shown(rows.len(), &focus, room, gap, |_| 1);

    let names_at = |at: usize| {
        let here = markers
            .iter()
            .filter(|marker| marker.index == at as i64 && rows[at].heading == at.to_string());
        here.map(|marker| marker.name.as_str()).collect::<Vec<_>>().join(",")
    };
    let all_names =
        markers.iter().map(|marker| width_of(&marker.name) + 1).sum::<i32>().clamp(4, 16);
    let headings = shown.iter().map(|&at| width_of(&cut(&rows[at].heading, WIDEST_CELL)));
    let end = all_names + headings.max().unwrap_or(0) + 1;
    let mut y = top;
    let mut placed = Vec::new();
    for (at, left_out) in fold::with_gaps(&shown) {
        if left_out > 0 && gap > 0 {
            surface.right(end, y, "⋮", theme::FAINT);
            y += 1;
        }
        surface.right(end, y, &cut(&rows[at].heading, WIDEST_CELL), theme::FAINT);
        if !names_at(at).is_empty() {
            surface.right(all_names, y, &format!("{}▶", names_at(at)), theme::ACCENT);
        }
        placed.push((at, y));
        y += 1;
    }
    (placed, end + 1)
}

pub fn draw_grid(view: &View, surface: &mut Surface, structure: &Structure, rows: &[Row]) {
    let markers = view.markers(structure, true);
    let (placed, left) = draw_headings(view, surface, structure, rows, 1, surface.height - 1);
    let cells = || placed.iter().map(|&(at, _)| &rows[at].cells);
    let count = cells().map(Vec::len).max().unwrap_or(0);
    let widest = cells().flatten().map(|cell| width_of(&cell.text)).max().unwrap_or(1);
    let even_share = (surface.width - left) / signed(count).max(1);
    let pitch = (widest + 2)
        .min(even_share.max(4))
        .min(WIDEST_CELL as i32)
        .max(width_of(&count.to_string()) + 1);
    let mut focus: Vec<_> = cells().flat_map(|cells| view.cell_focus(cells, &[])).collect();
    focus.extend(view.cell_focus(&[], &markers));
    let shown = fold::shown(count, &focus, surface.width - left, 2, |_| pitch);

    let mut x = left;
    let mut columns = Vec::new();
    for (column, left_out) in fold::with_gaps(&shown) {
        if left_out > 0 {
            x = surface.put(x, 0, " …", theme::FAINT);
        }
        let is_marked = markers.iter().any(|marker| marker.index == column as i64);
        surface.right(
            x + pitch,
            0,
            &column.to_string(),
            if is_marked { theme::ACCENT } else { theme::FAINT },
        );
        for &(row, y) in &placed {
            if let Some(cell) = rows[row].cells.get(column) {
                let text = cut(&cell.text, (pitch - 1) as usize);
                surface.right(x + pitch, y, &text, view.cell_style(cell));
            }
        }
        x += pitch;
        columns.push((column, x - 1));
    }
    let x_of = |slot: usize| columns.iter().find(|&&(at, _)| at == slot).map(|&(_, x)| x);
    let below = placed.last().map_or(1, |&(_, y)| y + 1);
    if below < surface.height {
        draw_markers(surface, below, &markers, x_of);
    } else {
        // With no row below, a marker takes the place of its column's number.
        for marker in &markers {
            let x = marker.index.try_into().ok().and_then(x_of);
            x.inspect(|&x| {
                _ = surface.right(x + 1, 0, &format!(" {}▼", marker.name), theme::ACCENT)
            });
        }
    }
}

pub fn draw_table(view: &View, surface: &mut Surface, structure: &Structure, rows: &[Row]) {
    let (placed, left) = draw_headings(view, surface, structure, rows, 0, surface.height);
    for (at, y) in placed {
        let cells = &rows[at].cells;
        let mut x = surface.put(left, y, "│", theme::FAINT);
        let size = |at: usize| width_of(&cells[at].text) + 5;
        let shown =
            fold::shown(cells.len(), &view.cell_focus(cells, &[]), surface.width - x, 3, size);
        for (at, left_out) in fold::with_gaps(&shown) {
            x = surface.put(x, y, if left_out > 0 { " … ─▶" } else { "─▶" }, theme::FAINT);
            x = surface.put(x, y, &format!("[{}]", cells[at].text), view.cell_style(&cells[at]));
        }
        let is_faulty =
            |cell: &Cell| view.scene.faulty.iter().any(|slot| Some(slot.object()) == cell.object);
        if cells.last().is_some_and(is_faulty) {
            surface.put(x, y, "─▶✗", theme::BAD);
        }
    }
}
