//! Shares the rows among the structures. One that has no room for its picture gets a line.

use std::cmp::Reverse;

use super::{View, list, objects, slots, tree};
use crate::program::protocol::MOST_ITEMS;
use crate::shapes::{Shape, Structure};
use crate::text::grouped;
use crate::ui::{Surface, theme};

/// One structure, or all the plain objects side by side.
struct Band<'a> {
    structures: Vec<&'a Structure>,
    /// The fewest rows for its title and picture, and the most that it has a use for.
    least: i32,
    most: i32,
    rows: i32,
}

impl View<'_> {
    /// Returns how many structures there was no room for.
    pub(super) fn draw_stack(&self, surface: &mut Surface) -> usize {
        let mut surface = surface.part(0, 0, surface.width, surface.height);
        let right = self.right;
        // A grid is too high to stand above another.
        let beside = right.filter(|right| matches!(right.shape, Shape::Grid(_)));
        let mut width = surface.width;
        if let Some(right) = beside {
            width /= 2;
            self.draw_band(&mut surface.part(width + 1, 0, width - 1, surface.height), &[right]);
        }

        let is_object = |structure: &&Structure| matches!(structure.shape, Shape::Object(_));
        let (boxes, others): (Vec<_>, Vec<_>) = self.scene.structures.iter().partition(is_object);
        let singles =
            others.into_iter().chain(right.filter(|_| beside.is_none())).map(|it| vec![it]);
        let mut bands: Vec<_> =
            singles.chain((!boxes.is_empty()).then_some(boxes)).map(Band::new).collect();
        if bands.is_empty() {
            surface.centre(surface.height / 2, "No list, tree, array or object yet.", theme::FAINT);
        }
        let mut by_weight: Vec<_> = bands.iter_mut().collect();
        by_weight.sort_by_cached_key(|band| Reverse(self.weight(band.structures[0])));
        share(&mut by_weight, surface.height);

        let spare = surface.height - bands.iter().map(|band| band.rows).sum::<i32>();
        let gap = (spare / (bands.len() as i32 + 1)).min(1);
        let mut y = (spare - gap * (bands.len() as i32 - 1)) / 2;
        for band in bands.iter().filter(|band| band.rows > 0) {
            self.draw_band(&mut surface.part(0, y, width, band.rows), &band.structures);
            y += band.rows + gap;
        }
        bands.iter().filter(|band| band.rows == 0).map(|band| band.structures.len()).sum()
    }

    /// What is wrong matters most, and then what the innermost call is working on.
    fn weight(&self, structure: &Structure) -> impl Ord + use<> {
        let scene = self.scene;
        let cells = structure.cells();
        let mut parts = [Some(structure.id), structure.owner]
            .into_iter()
            .flatten()
            .chain(structure.nodes().iter().map(|node| node.id))
            .chain(cells.iter().map(|cell| cell.slot.object()));
        let is_lit = |id| scene.lit.iter().chain(&scene.faulty).any(|slot| slot.object() == id);
        let is_in_use = parts.any(|id| scene.in_hand.contains(&id) || is_lit(id))
            || scene.markers.contains_key(&structure.id);
        let is_like_the_right = self.right.is_some_and(|right| right.kind() == structure.kind());
        let is_picture = !matches!(structure.shape, Shape::Object(_));
        let size = structure.nodes().len() + cells.len();
        let is_theirs = !self.right.is_some_and(|right| std::ptr::eq(right, structure));
        let is_broken = structure.broken.is_some();
        (
            is_broken,
            is_like_the_right,
            is_theirs,
            is_in_use && is_picture,
            structure.linked().is_some(),
            is_picture,
            size,
        )
    }

    fn draw_band(&self, surface: &mut Surface, structures: &[&Structure]) {
        let structure = structures[0];
        if let Shape::Object(_) = structure.shape {
            return objects::draw(self, surface, structures);
        }
        let is_right = self.right.is_some_and(|right| std::ptr::eq(right, structure));
        let name = if structure.name.is_empty() { structure.kind() } else { &structure.name };
        let x = surface.put(0, 0, name, if is_right { theme::GOOD } else { theme::STRONG }) + 2;
        if surface.height == 1 {
            surface.put_cut(x, 0, surface.width - x, &structure.to_string(), theme::TEXT);
            return;
        }
        let x = surface.put(x, 0, &structure.summary, theme::TEXT);
        let key = legend(structure);
        if !is_right && x + 2 + crate::ui::width_of(&key) <= surface.width {
            surface.right(surface.width, 0, &key, theme::FAINT);
        }
        let mut picture = surface.part(0, 1, surface.width, surface.height - 1);
        match &structure.shape {
            Shape::List(linked) => list::draw(self, &mut picture, structure, linked),
            Shape::Tree(linked) => tree::draw(self, &mut picture, structure, linked),
            Shape::Array(cells) => slots::draw_array(self, &mut picture, structure, cells),
            Shape::Grid(rows) => slots::draw_grid(self, &mut picture, structure, rows),
            Shape::Table(rows) | Shape::Object(rows) => {
                slots::draw_table(self, &mut picture, structure, rows)
            }
        }
    }
}

/// What its arrows are called, or how large it is.
fn legend(structure: &Structure) -> String {
    let arrows: &[&str] = match &structure.shape {
        Shape::List(_) => &["─▶", "◀─"],
        Shape::Tree(_) => &["↙", "↘"],
        Shape::Array(cells) if cells.len() == MOST_ITEMS => {
            return format!("the first {}", grouped(MOST_ITEMS));
        }
        _ => return String::new(),
    };
    let links = structure.linked().into_iter().flat_map(|linked| &linked.links);
    arrows
        .iter()
        .zip(links)
        .map(|(arrow, link)| format!("{arrow} {link}"))
        .collect::<Vec<_>>()
        .join("   ")
}

impl<'a> Band<'a> {
    fn new(structures: Vec<&'a Structure>) -> Self {
        let (least, most) = match &structures[0].shape {
            Shape::List(linked) => list::heights(linked),
            Shape::Tree(linked) => tree::heights(linked),
            Shape::Array(cells) => slots::array_heights(cells),
            Shape::Grid(rows) | Shape::Table(rows) => slots::row_heights(rows),
            Shape::Object(_) => objects::heights(&structures),
        };
        Self { structures, least: least + 1, most: most + 1, rows: 0 }
    }
}

/// The first gets its picture, and the others a line. Then they get pictures, and then all grow.
fn share(bands: &mut [&mut Band], mut left: i32) {
    let mut grow = |band: &mut Band, to: i32| {
        if to > band.rows && to - band.rows <= left {
            left -= to - band.rows;
            band.rows = to;
        }
    };
    let Some(first) = bands.first_mut() else { return };
    // A tree or a grid that is whole is worth more than the others' pictures.
    (1..=first.least).for_each(|rows| grow(first, rows));
    bands.iter_mut().for_each(|band| grow(band, 1));
    bands.iter_mut().for_each(|band| grow(band, band.least));
    for _ in 0..bands.iter().map(|band| band.most).max().unwrap_or(0).min(u8::MAX.into()) {
        for band in bands.iter_mut().filter(|band| band.rows >= band.least) {
            grow(band, band.most.min(band.rows + 1));
        }
    }
}
