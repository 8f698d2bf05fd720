//! An array drawn as bars, for every sort and search.

pub(super) mod dense;

use std::collections::BTreeMap;

use ratatui::style::Style;

use super::Spot;
use crate::lessons::{Item, ItemId, Labels};
use crate::ui::{Surface, ease, lerp, signed, theme, width_of};

/// At the bottom: each slot's index, and the pointers to it.
const INDEX_ROWS: i32 = 2;
const NARROWEST_COLUMN: i32 = 4;
const WIDEST_COLUMN: i32 = 12;
/// For when the array is too long to be seen whole.
const SCROLLING_COLUMN: i32 = 6;
/// Spare slots are shown for as long as every column can be this wide.
const COLUMN_WITH_SPARES: i32 = 8;

#[derive(Clone, Copy)]
pub struct Bar {
    pub item: Item,
    /// Ruled out, or not yet reached: drawn hollow.
    pub faded: bool,
    /// Where the algorithm will leave it. Only a bare number has no colour of its own to show this.
    pub settled: bool,
}

/// A place for one item outside the array.
#[derive(Clone, Default)]
pub enum Hand {
    #[default]
    Unused,
    Empty,
    /// With some words about the item.
    Holding(ItemId, String),
}

#[derive(Clone, Default)]
pub struct Bars {
    /// `None` is an empty slot.
    pub slots: Vec<Option<Bar>>,
    /// How many more slots the array has, all of them empty.
    pub spare_slots: usize,
    pub labels: Labels,
    /// The values that the height has room for. It always has room for 0.
    pub lowest: i64,
    pub tallest: i64,
    /// Named indexes, such as `min`. These slots stay in view, however long the array is.
    pub pointers: Vec<(usize, &'static str)>,
    /// Bars that are on their way: from which slot, to which.
    pub moves: Vec<(usize, usize)>,
    pub hand: Hand,
}

/// The slots that are in view, and where each is.
struct Columns {
    slots: Vec<usize>,
    left: i32,
    width: i32,
    /// Two if the labels are staggered, which gives each the width of two columns. None for numbers.
    label_rows: i32,
}

impl Columns {
    /// The row of the values. The bars stand on it.
    fn value_row(&self, height: i32) -> i32 {
        height - INDEX_ROWS - self.label_rows - 1
    }

    fn x_of(&self, slot: usize) -> Option<i32> {
        let place = self.slots.binary_search(&slot).ok()?;
        Some(self.left + signed(place) * self.width)
    }

    fn iter(&self) -> impl Iterator<Item = (usize, i32)> {
        (0..).zip(&self.slots).map(|(place, &slot)| (slot, self.left + place * self.width))
    }
}

impl Bars {
    pub fn new(items: &[Item], labels: &Labels) -> Self {
        Self {
            slots: items
                .iter()
                .map(|&item| Some(Bar { item, faded: false, settled: false }))
                .collect(),
            labels: labels.clone(),
            lowest: items.iter().map(|item| item.value).min().unwrap_or(0),
            tallest: items.iter().map(|item| item.value).max().unwrap_or(0),
            ..Self::default()
        }
    }

    /// The items in the array, from its first slot on.
    pub fn items(&self) -> impl DoubleEndedIterator<Item = Item> {
        self.slots.iter().flatten().map(|bar| bar.item)
    }

    pub fn fade_where(&mut self, is_faded: impl Fn(usize) -> bool) {
        for (slot, bar) in self.slots.iter_mut().enumerate() {
            if let Some(bar) = bar {
                bar.faded = is_faded(slot);
            }
        }
    }

    pub fn settle_where(&mut self, is_settled: impl Fn(usize) -> bool) {
        let shows = self.labels.are_numbers();
        for (slot, bar) in self.slots.iter_mut().enumerate() {
            if let Some(bar) = bar {
                bar.settled = shows && is_settled(slot);
            }
        }
    }

    pub(super) fn is_pointed_at(&self, slot: usize) -> bool {
        self.pointers.iter().any(|&(at, _)| at == slot)
    }

    /// The slot that this one's bar is on its way from.
    pub(super) fn origin_of(&self, slot: usize) -> Option<usize> {
        self.moves.iter().find(|&&(_, to)| to == slot).map(|&(from, _)| from)
    }

    pub(super) fn style_of(&self, slot: usize, bar: Bar) -> Style {
        match bar {
            Bar { faded: true, .. } => theme::FAINT,
            Bar { settled: true, .. } => theme::GOOD.not_bold(),
            _ if self.labels.are_numbers() && self.is_pointed_at(slot) => theme::ACCENT,
            _ => self.labels.get(bar.item.id).style,
        }
    }

    /// Numbers that are too many to be written out are drawn as a skyline, and do not scroll.
    pub fn is_dense(&self, width: i32) -> bool {
        let count = signed(self.slots.len() + self.spare_slots.min(1));
        self.labels.are_numbers() && count * self.narrowest_column() > width
    }

    pub(super) fn width_for_all_slots(&self) -> i32 {
        signed(self.slots.len() + self.spare_slots) * self.narrowest_column()
    }

    fn narrowest_column(&self) -> i32 {
        if self.labels.are_numbers() {
            signed(self.labels.widest().max(2)) + 1
        } else {
            NARROWEST_COLUMN
        }
    }

    fn rows_for_hand(&self) -> i32 {
        if matches!(self.hand, Hand::Unused) { 0 } else { 1 }
    }

    /// A slot's id is its index.
    pub fn spots(&self, width: i32, height: i32) -> Vec<Spot> {
        let rows = self.rows_for_hand()..height;
        if self.is_dense(width) {
            let spot =
                |(id, columns)| Spot { id, columns, rows: rows.clone(), label_row: height - 2 };
            return dense::columns(self, width).into_iter().map(spot).collect();
        }
        let columns = self.columns(width);
        let label_row = columns.value_row(height);
        let spot =
            |(id, x)| Spot { id, columns: x..x + columns.width - 1, rows: rows.clone(), label_row };
        columns.iter().map(spot).collect()
    }

    pub fn draw(&self, surface: &mut Surface, progress: f32) {
        if let Hand::Holding(id, about) = &self.hand {
            let x = surface.put(0, 0, " held ", theme::MARKED) + 1;
            let x = surface.put(x, 0, &self.labels.name(*id), self.labels.get(*id).style.bold());
            surface.put_cut(x + 1, 0, surface.width - x - 1, about, theme::TEXT);
        }
        let top = self.rows_for_hand();
        let mut surface = surface.part(0, top, surface.width, surface.height - top);
        if self.is_dense(surface.width) {
            dense::draw(self, &mut surface.part(0, 0, surface.width, surface.height - 1));
            let columns = dense::columns(self, surface.width);
            let x_of = |slot: usize| {
                let place =
                    columns.partition_point(|(shown, _)| *shown < slot).min(columns.len() - 1);
                columns[place].1.start
            };
            return self.draw_pointers(&mut surface, |slot| Some(x_of(slot)));
        }
        let columns = self.columns(surface.width);
        self.draw_slots(&mut surface, &columns);
        self.draw_bars(&mut surface, &columns, progress);
        self.draw_pointers(&mut surface, |slot| {
            Some(columns.x_of(slot)? + (columns.width - 2) / 2)
        });
    }

    pub(super) fn bar(&self, slot: usize) -> Option<Bar> {
        *self.slots.get(slot)?
    }

    /// As many slots as fit: those pointed at or moving, and then their nearest neighbours.
    fn columns(&self, room: i32) -> Columns {
        let wanted = (self.slots.len() + 1).max((room / COLUMN_WITH_SPARES) as usize);
        let count = wanted.min(self.slots.len() + self.spare_slots);
        let even_share = room / signed(count.max(1));
        let width = if even_share >= self.narrowest_column() {
            even_share.min(WIDEST_COLUMN.max(self.narrowest_column()))
        } else {
            SCROLLING_COLUMN.max(self.narrowest_column())
        };

        let mut pinned: Vec<usize> = self.pointers.iter().map(|&(slot, _)| slot).collect();
        pinned.extend(self.moves.iter().map(|&(_, to)| to));
        let mut slots: Vec<usize> = (0..count).collect();
        slots.sort_by_cached_key(|&slot| pinned.iter().map(|pin| pin.abs_diff(slot)).min());
        slots.truncate((room / width).max(1) as usize);
        slots.sort_unstable();
        let cuts_labels = signed(self.labels.widest()) >= width && width <= SCROLLING_COLUMN;
        Columns {
            left: (room - signed(slots.len()) * width + 1) / 2,
            slots,
            width,
            label_rows: if self.labels.are_numbers() { 0 } else { 1 + i32::from(cuts_labels) },
        }
    }

    fn draw_slots(&self, surface: &mut Surface, columns: &Columns) {
        let value_row = columns.value_row(surface.height);
        let index_row = surface.height - INDEX_ROWS;
        for (slot, x) in columns.iter() {
            let follows_a_break = x > columns.left && columns.x_of(slot - 1).is_none();
            if follows_a_break {
                for y in 0..=index_row {
                    surface.put(x - 1, y, "┊", theme::FAINT);
                }
            }
            let mut column = surface.part(x, 0, columns.width - 1, surface.height);
            column.centre(index_row, &slot.to_string(), theme::FAINT);
            if self.bar(slot).is_none() {
                column.centre(value_row, "·", theme::FAINT);
            } else if self.bar(slot).is_some_and(|bar| bar.settled) {
                column.centre(index_row + 1, "✓", theme::GOOD);
            }
        }
    }

    fn draw_bars(&self, surface: &mut Surface, columns: &Columns, progress: f32) {
        let origin = |slot: usize| columns.x_of(self.origin_of(slot)?);
        let mut in_view: Vec<_> = (0..).zip(columns.iter()).collect();
        // Those in motion come last, so that they pass in front.
        in_view.sort_by_key(|&(_, (slot, _))| origin(slot).is_some());
        let value_row = columns.value_row(surface.height);
        for (place, (slot, x)) in in_view {
            let Some(bar) = self.bar(slot) else { continue };
            let x = lerp(origin(slot).unwrap_or(x), x, ease(progress));
            let is_in_play = !bar.faded && self.is_pointed_at(slot);
            let label = self.labels.get(bar.item.id);
            let style = self.style_of(slot, bar);

            let mut column = surface.part(x, 0, columns.width - 1, value_row + 1);
            let margin = i32::from(column.width >= SCROLLING_COLUMN);
            let width = column.width - 2 * margin;
            dense::draw_bar(self, &mut column.part(margin, 0, width, value_row), bar, style);
            let value_style = if is_in_play { theme::MARKED } else { theme::TEXT };
            if self.labels.are_numbers() {
                column.centre(value_row, &label.text, value_style);
                continue;
            }
            column.centre(value_row, &bar.item.value.to_string(), value_style);

            let overhang = (columns.label_rows - 1) * columns.width / 2;
            let left = (x - overhang).max(0);
            let right = (x + columns.width - 1 + overhang).min(surface.width);
            let y = value_row + 1 + place % columns.label_rows;
            let label_style = if is_in_play { style.bold() } else { style };
            surface.part(left, y, right - left, 1).centre(0, &label.text, label_style);
        }
    }

    /// `x_of` gives the column of a slot that is in view.
    fn draw_pointers(&self, surface: &mut Surface, x_of: impl Fn(usize) -> Option<i32>) {
        let mut by_column: BTreeMap<i32, Vec<&str>> = BTreeMap::new();
        for &(slot, name) in &self.pointers {
            if let Some(x) = x_of(slot) {
                by_column.entry(x).or_default().push(name);
            }
        }
        let pointed_at: Vec<_> =
            by_column.into_iter().map(|(x, names)| (x, names.join(","))).collect();

        let y = surface.height - 1;
        let mut free_from = 0;
        for (index, (x, names)) in pointed_at.iter().enumerate() {
            let limit = pointed_at.get(index + 1).map_or(surface.width, |(next, _)| next - 1);
            let fits_after = x + 1 + width_of(names) <= limit;
            let start_before = x - width_of(names);
            let end = if !fits_after && start_before >= free_from {
                surface.put(start_before, y, &format!("{names}▲"), theme::ACCENT)
            } else {
                // It may be pushed aside, but a name that would be cut off is left out.
                let start = (surface.width - 1 - width_of(names)).min(*x).max(free_from);
                let fits = start + 1 + width_of(names) <= surface.width;
                surface.put(start, y, &format!("▲{}", if fits { names } else { "" }), theme::ACCENT)
            };
            // The next slot's tick would read as part of the name.
            free_from = surface.put(end, y, " ", theme::TEXT);
        }
    }
}

#[cfg(test)]
mod tests {
    use ratatui::buffer::Buffer;
    use ratatui::layout::Rect;

    use super::*;

    #[test]
    fn no_pointers_name_is_cut() {
        let numbers: Vec<i64> = (10..22).collect();
        for (width, i) in (12..60).flat_map(|width| (0..11).map(move |i| (width, i))) {
            let mut bars = Bars::new(&Item::all(&numbers), &Labels::of_numbers(&numbers));
            bars.pointers = vec![(i, "i"), (10, "j"), (11, "pivot")];
            let mut buffer = Buffer::empty(Rect::new(0, 0, width, 8));
            bars.draw(&mut Surface::new(&mut buffer), 1.0);
            let row: String = (0..width).map(|x| buffer[(x, 7)].symbol()).collect();
            let mut names = row.split([' ', '▲', ',']);
            assert!(names.all(|name| ["", "i", "j", "pivot"].contains(&name)), "{row}");
        }
    }
}
