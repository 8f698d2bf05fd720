//! Arrays as bars or as a strip of slots, and what any slot looks like.

use ratatui::style::Style;

use super::{View, fold};
use crate::lessons::picture::{Bar, Bars};
use crate::lessons::{Item, Labels};
use crate::program::protocol::Value;
use crate::shapes::{Cell, Structure};
use crate::text::cut;
use crate::trace::scene::Marker;
use crate::ui::{Surface, ease, lerp, signed, theme, width_of};

/// The values, their indexes and the markers.
const STRIP_HEIGHT: i32 = 3;
const LOWEST_BARS: i32 = 5;
const HIGHEST_BARS: i32 = 14;
pub const WIDEST_CELL: usize = 14;
/// Bars are measured in whole numbers, so fractions are multiplied by this.
const FRACTION_SCALE: f64 = 1000.0;

fn height_of(value: &Value) -> Option<i64> {
    match *value {
        Value::Whole(number) => Some((number as f64 * FRACTION_SCALE) as i64),
        Value::Fraction(number) => Some((number * FRACTION_SCALE) as i64),
        _ => None,
    }
}

fn has_numbers(cells: &[Cell]) -> bool {
    let mut filled = cells.iter().filter(|cell| cell.value != Value::Null).peekable();
    filled.peek().is_some() && filled.all(|cell| height_of(&cell.value).is_some())
}

pub fn array_heights(cells: &[Cell]) -> (i32, i32) {
    match cells {
        [] => (0, 0),
        _ => (STRIP_HEIGHT, if has_numbers(cells) { HIGHEST_BARS } else { STRIP_HEIGHT }),
    }
}

impl View<'_> {
    pub(super) fn markers(&self, structure: &Structure, of_columns: bool) -> Vec<&Marker> {
        let markers = self.scene.markers.get(&structure.id).into_iter().flatten();
        markers.filter(|marker| marker.is_column == of_columns).collect()
    }

    pub(super) fn cell_style(&self, cell: &Cell) -> Style {
        let is_in_hand = cell.object.is_some_and(|id| self.scene.in_hand.contains(&id));
        let has_changed = |id| self.scene.touched.contains(&id);
        self.highlight(&cell.slot).unwrap_or(match cell.value {
            _ if cell.object.is_some_and(has_changed) => theme::MARKED,
            _ if is_in_hand => theme::ACCENT,
            Value::Null => theme::FAINT,
            _ => theme::TEXT,
        })
    }

    /// The cells that are lit or in hand, and then the markers.
    pub(super) fn cell_focus(&self, cells: &[Cell], markers: &[&Marker]) -> Vec<usize> {
        let is_plain = |cell| [theme::TEXT, theme::FAINT].contains(&self.cell_style(cell));
        let lit = (0..cells.len()).filter(|&at| !is_plain(&cells[at]));
        lit.chain(markers.iter().filter_map(|marker| marker.index.try_into().ok())).collect()
    }

    /// Each value that has come from another slot of the array: from which, to which.
    fn moves(&self, structure: &Structure, cells: &[Cell]) -> Vec<(usize, usize)> {
        let old = self.scene.earlier(structure).map(Structure::cells).unwrap_or_default();
        let origin = |to: usize| {
            let same =
                (0..old.len()).filter(|&from| from != to && old[from].value == cells[to].value);
            Some((same.min_by_key(|from| from.abs_diff(to))?, to))
        };
        let is_new = |&at: &usize| {
            cells[at].value != Value::Null && self.scene.lit.contains(&cells[at].slot)
        };
        (0..cells.len()).filter(is_new).filter_map(origin).collect()
    }
}

/// `x_of` gives the column of an index that is in view.
pub fn draw_markers(
    surface: &mut Surface,
    y: i32,
    markers: &[&Marker],
    x_of: impl Fn(usize) -> Option<i32>,
) {
    let placed = markers
        .iter()
        .filter_map(|marker| Some((x_of(marker.index.try_into().ok()?)?, &marker.name)));
    let mut placed: Vec<_> = placed.collect();
    placed.sort_unstable();
    let groups: Vec<_> = placed.chunk_by(|one, other| one.0 == other.0).collect();
    let mut free_from = 0;
    for (at, group) in groups.iter().enumerate() {
        let names = group.iter().map(|(_, name)| name.as_str()).collect::<Vec<_>>().join(",");
        let (x, limit) = (group[0].0, groups.get(at + 1).map_or(surface.width, |next| next[0].0));
        // A name that would run into the next marker stands before its own, if that room is free.
        if x + 1 + width_of(&names) > limit && x - width_of(&names) >= free_from {
            surface.right(x + 1, y, &format!("{names}▲"), theme::ACCENT);
            free_from = x + 1;
        } else {
            surface.put_cut(x, y, (limit - x).max(2), &format!("▲{names}"), theme::ACCENT);
            free_from = x + 2 + width_of(&names);
        }
    }
}

pub fn draw_array(view: &View, surface: &mut Surface, structure: &Structure, cells: &[Cell]) {
    let markers = view.markers(structure, false);
    let moves = view.moves(structure, cells);
    if has_numbers(cells) && surface.height >= LOWEST_BARS {
        return draw_bars(view, surface, cells, &markers, moves);
    }
    let focus = view.cell_focus(cells, &markers);
    let size =
        |at: usize| width_of(&cut(&cells[at].text, WIDEST_CELL)).max(width_of(&at.to_string())) + 3;
    let shown = fold::shown(cells.len(), &focus, surface.width - 2, 4, size);
    let mut x = 0;
    let mut columns = Vec::new();
    for (at, left_out) in fold::with_gaps(&shown) {
        if left_out > 0 {
            x = surface.put(x, 0, "│ … ", theme::FAINT);
        }
        surface.put(x, 0, "│", theme::FAINT);
        surface.put(x + 2, 1, &at.to_string(), theme::FAINT);
        columns.push((at, x + 2));
        x += size(at);
    }
    surface.put(
        x,
        0,
        if shown.last() == Some(&(cells.len() - 1)) { "│" } else { "│…" },
        theme::FAINT,
    );
    columns.push((cells.len(), x + 1));
    let x_of = |slot: usize| columns.iter().find(|&&(at, _)| at == slot).map(|&(_, x)| x);
    for (&at, &(_, x)) in shown.iter().zip(&columns) {
        let from = moves.iter().find(|&&(_, to)| to == at).and_then(|&(from, _)| x_of(from));
        let x = lerp(from.unwrap_or(x), x, ease(view.progress));
        surface.put(x, 0, &cut(&cells[at].text, WIDEST_CELL), view.cell_style(&cells[at]));
    }
    draw_markers(surface, 2, &markers, x_of);
}

fn draw_bars(
    view: &View,
    surface: &mut Surface,
    cells: &[Cell],
    markers: &[&Marker],
    moves: Vec<(usize, usize)>,
) {
    let item = |(id, cell): (usize, &Cell)| Some(Item { id, value: height_of(&cell.value)? });
    let items: Vec<_> = cells.iter().enumerate().map(item).collect();
    let labels = Labels::of_written_numbers(cells.iter().map(|cell| cell.text.clone()));
    let lit = (0..cells.len()).filter(|&at| view.highlight(&cells[at].slot).is_some());
    let bars = Bars {
        slots: items
            .iter()
            .map(|item| item.map(|item| Bar { item, faded: false, settled: false }))
            .collect(),
        pointers: lit.map(|at| (at, "")).collect(),
        moves,
        ..Bars::new(&items.iter().flatten().copied().collect::<Vec<_>>(), &labels)
    };
    // Where the values have no room side by side, they take turns in two rows.
    let pitch = surface.width / signed(cells.len());
    let is_staggered = bars.is_dense(surface.width) && signed(labels.widest()) < 2 * pitch;
    let height = surface.height - if is_staggered { 2 } else { 0 };
    bars.draw(&mut surface.part(0, 0, surface.width, height), view.progress);

    let edge = surface.width - 1;
    let spots = bars.spots(surface.width, surface.height);
    let x_of = |slot: usize| match spots.iter().rfind(|spot| spot.id <= slot)? {
        last if slot == cells.len() => Some(last.columns.end.min(edge)),
        spot => {
            (slot < cells.len()).then(|| spot.columns.start + (spot.columns.len() as i32 - 1) / 2)
        }
    };
    if is_staggered {
        surface.repeat(0, height - 1, surface.width, " ", theme::TEXT);
        for (spot, cell) in spots.iter().zip(cells) {
            let y = height - 1 + signed(spot.id % 2);
            surface.put(spot.columns.start, y, &cell.text, view.cell_style(cell));
        }
    }
    // With no room at all for the values, a marker tells its own.
    let with_value = |marker: &&Marker| {
        let cell = usize::try_from(marker.index).ok().and_then(|at| cells.get(at));
        let value = cell
            .filter(|_| bars.is_dense(surface.width) && !is_staggered)
            .map(|cell| format!("({})", cell.text));
        Marker { name: marker.name.clone() + &value.unwrap_or_default(), ..**marker }
    };
    let markers: Vec<_> = markers.iter().map(with_value).collect();
    let y = surface.height - 1;
    surface.repeat(0, y, surface.width, " ", theme::TEXT);
    draw_markers(surface, y, &markers.iter().collect::<Vec<_>>(), x_of);
}
