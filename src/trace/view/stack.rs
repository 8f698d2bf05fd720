//! Shares the rows among the structures. One that has no room for its picture gets a line.

use std::cmp::Reverse;

use super::{View, list, objects, rows, slots, tree};
use crate::program::protocol::MOST_ITEMS;
use crate::shapes::{Shape, Structure};
use crate::text::{count, grouped};
use crate::ui::{Surface, theme, width_of};

/// So many rows go to a structure in use before an idle one gets a picture.
const ROWS_IN_USE: i32 = 10;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Importance {
    Object,
    Idle,
    /// The innermost call points at it, or has changed it.
    InUse,
    AtFault,
}

/// One structure, or all the plain objects side by side.
struct Band<'a> {
    structures: Vec<&'a Structure>,
    importance: Importance,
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
        let band = |structures: Vec<_>| Band::new(self.importance(structures[0]), structures);
        let mut bands: Vec<_> =
            singles.chain((!boxes.is_empty()).then_some(boxes)).map(band).collect();
        if bands.is_empty() {
            surface.centre(surface.height / 2, "No list, tree, array or object yet.", theme::FAINT);
        }
        share(bands.iter_mut().collect(), surface.height);

        let spare = surface.height - bands.iter().map(|band| band.rows).sum::<i32>();
        let gap = (spare / (bands.len() as i32 + 1)).min(1);
        let mut y = (spare - gap * (bands.len() as i32 - 1)) / 2;
        for band in bands.iter().filter(|band| band.rows > 0) {
            self.draw_band(&mut surface.part(0, y, width, band.rows), &band.structures);
            y += band.rows + gap;
        }
        bands.iter().filter(|band| band.rows == 0).map(|band| band.structures.len()).sum()
    }

    fn importance(&self, structure: &Structure) -> Importance {
        let scene = self.scene;
        let in_cells = structure.cells().into_iter().map(|cell| cell.slot.object());
        let nodes = structure.nodes().iter().map(|node| node.id);
        let mut parts = nodes.chain(in_cells).chain([structure.id]).chain(structure.owner);
        let is_in_use = parts.any(|id| scene.in_hand.contains(&id) || scene.touched.contains(&id))
            || scene.markers.contains_key(&structure.id);
        match self.right {
            _ if structure.broken.is_some() => Importance::AtFault,
            Some(right) if std::ptr::eq(right, structure) => Importance::InUse,
            Some(right) if right.kind() == structure.kind() => Importance::AtFault,
            _ if matches!(structure.shape, Shape::Object(_)) => Importance::Object,
            _ if is_in_use => Importance::InUse,
            _ => Importance::Idle,
        }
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
        if !is_right && x + 2 + width_of(&key) <= surface.width {
            surface.right(surface.width, 0, &key, theme::FAINT);
        }
        let mut picture = surface.part(0, 1, surface.width, surface.height - 1);
        match &structure.shape {
            Shape::List(linked) => list::draw(self, &mut picture, structure, linked),
            Shape::Tree(linked) => tree::draw(self, &mut picture, structure, linked),
            Shape::Array(cells) => slots::draw_array(self, &mut picture, structure, cells),
            Shape::Grid(rows) => rows::draw_grid(self, &mut picture, structure, rows),
            Shape::Table(rows) | Shape::Object(rows) => {
                rows::draw_table(self, &mut picture, structure, rows)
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
        Shape::Grid(rows) | Shape::Table(rows) => return count(rows.len(), "row"),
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
    fn new(importance: Importance, structures: Vec<&'a Structure>) -> Self {
        let (least, most) = match &structures[0].shape {
            Shape::List(linked) => list::heights(linked),
            Shape::Tree(linked) => tree::heights(linked),
            Shape::Array(cells) => slots::array_heights(cells),
            Shape::Grid(rows) | Shape::Table(rows) => rows::heights(rows),
            Shape::Object(_) => objects::heights(&structures),
        };
        Self { structures, importance, least: least + 1, most: most + 1, rows: 0 }
    }
}

/// The most important gets its picture, and the others a line. Then those in use get pictures and
/// grow, and only then the rest.
fn share(mut bands: Vec<&mut Band>, mut left: i32) {
    bands.sort_by_cached_key(|band| {
        let first = band.structures[0];
        Reverse((band.importance, first.nodes().len() + first.cells().len()))
    });
    let height = left;
    let mut grow = |band: &mut Band, to: i32| {
        if to > band.rows && to - band.rows <= left {
            left -= to - band.rows;
            band.rows = to;
        }
    };
    let Some(first) = bands.first_mut() else { return };
    grow(first, first.least.min(height));
    bands.iter_mut().for_each(|band| grow(band, 1));
    for (least_important, tallest) in
        [(Importance::InUse, ROWS_IN_USE), (Importance::Object, height)]
    {
        let count = bands.iter().filter(|band| band.importance >= least_important).count();
        bands[..count].iter_mut().for_each(|band| grow(band, band.least));
        for rows in 1..=tallest {
            let with_pictures = bands[..count].iter_mut().filter(|band| band.rows >= band.least);
            with_pictures.for_each(|band| grow(band, band.most.min(rows)));
        }
    }
}
