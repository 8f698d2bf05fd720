//! The state of a structure at one step, and how each kind is drawn.

mod array;
mod bars;
mod bits;
mod cells;
mod frontiers;
mod heat;
mod links;
mod records;
mod tree;

use std::ops::Range;

pub use array::Array;
pub use bars::{Bar, Bars, Hand};
pub use bits::{Bits, Diffs, Twin};
pub use cells::{Cells, Move, Numbering, Saved};
pub use frontiers::Frontiers;
pub use heat::Heat;
pub use links::{Assignment, Link, Links};
pub use records::{Chance, Field, Record, Records};

use crate::ui::Surface;

/// With fewer rows than this, values and indexes would leave too few for the bars.
const ROOMY_BARS: i32 = 8;
const MOST_TO_READ: usize = 30;

#[derive(Clone)]
pub enum Picture {
    Array(Array),
    Bars(Bars),
    Bits(Bits),
    Cells(Cells),
    Frontiers(Frontiers),
    Heat(Heat),
    Links(Links),
    /// What any one node of a list looks like.
    Node,
    Records(Records),
    Diffs(Diffs),
    /// The same array as a heap.
    Tree(Bars),
}

/// A part of a picture that a learner can choose, such as a slot, a cell or a node.
pub struct Spot {
    pub id: usize,
    pub columns: Range<i32>,
    pub rows: Range<i32>,
    /// The row that has its name or value.
    pub label_row: i32,
}

impl Spot {
    pub fn part_of<'a>(&self, picture: &'a mut Surface) -> Surface<'a> {
        let Self { columns, rows, .. } = self;
        picture.part(columns.start, rows.start, columns.end - columns.start, rows.end - rows.start)
    }
}

impl Picture {
    /// With fewer rows than this, it would lose what it is there to show.
    pub fn least_height(&self) -> u16 {
        match self {
            Self::Cells(_) | Self::Frontiers(_) | Self::Node | Self::Heat(_) | Self::Diffs(_) => 4,
            Self::Bars(bars) if bars.labels.are_numbers() => 4,
            Self::Array(_) | Self::Records(_) => 5,
            Self::Bits(_) => 6,
            Self::Bars(_) | Self::Links(_) | Self::Tree(_) => 7,
        }
    }

    /// The columns and rows beyond which it would only have more empty space round it.
    pub fn preferred_size(&self) -> (usize, usize) {
        const COLUMN: usize = 12;
        match self {
            Self::Bars(bars) => ((bars.slots.len() + bars.spare_slots + 1) * COLUMN, 30),
            Self::Tree(bars) => ((bars.slots.len() + bars.spare_slots) * COLUMN, 26),
            Self::Cells(Cells { grid, .. }) => ((grid.width() + 2) * COLUMN, 3 * grid.height() + 4),
            Self::Array(array) => (array.slots.len() * COLUMN / 3, 15),
            Self::Heat(_) | Self::Frontiers(_) => (100, 38),
            Self::Bits(_) | Self::Diffs(_) => (80, 17),
            Self::Links(_) | Self::Node | Self::Records(_) => (100, 15),
        }
    }

    /// Whether it has more numbers than a learner could read and choose from.
    pub fn has_too_many_numbers(&self) -> bool {
        let (Self::Bars(bars) | Self::Tree(bars)) = self else { return false };
        bars.labels.are_numbers()
            && bars.slots.len() + bars.spare_slots.saturating_sub(1) > MOST_TO_READ
    }

    /// Whether its numbers can be written out in this width, but not if it gives up some columns.
    pub fn needs_all_of(&self, width: u16, given_up: u16) -> bool {
        let (Self::Bars(bars) | Self::Tree(bars)) = self else { return false };
        let needed = bars.width_for_all_slots();
        bars.labels.are_numbers()
            && (i32::from(width.saturating_sub(given_up)) + 1..=width.into()).contains(&needed)
    }

    /// `progress` is how far the step's movement has got, from 0 to 1.
    pub fn draw(&self, surface: &mut Surface, progress: f32) {
        match self {
            Self::Array(array) => array.draw(surface),
            Self::Bars(bars) => bars.draw(surface, progress),
            Self::Bits(bits) => bits.draw(surface),
            Self::Cells(cells) => cells.draw(surface, progress),
            Self::Frontiers(frontiers) => frontiers.draw(surface),
            Self::Links(links) => links.draw(surface, progress),
            Self::Node => links::draw_any_node(surface),
            Self::Records(records) => records.draw(surface, progress),
            Self::Heat(heat) => heat.draw(surface, progress),
            Self::Diffs(diffs) => diffs.draw(surface),
            Self::Tree(bars) => tree::draw(bars, surface, progress),
        }
    }

    /// For a small pane: what does not fit whole is drawn as a skyline.
    pub fn draw_whole(&self, surface: &mut Surface) {
        match self {
            Self::Tree(bars) if tree::fits(bars, surface.width, surface.height) => {
                self.draw(surface, 1.0)
            }
            Self::Bars(bars) if !bars.is_dense(surface.width) && surface.height >= ROOMY_BARS => {
                self.draw(surface, 1.0);
            }
            Self::Bars(bars) | Self::Tree(bars) => bars::dense::draw(bars, surface),
            _ => self.draw(surface, 1.0),
        }
    }

    /// Those that are in view, when it is drawn at this size.
    pub fn spots(&self, width: i32, height: i32) -> Vec<Spot> {
        match self {
            Self::Array(array) => array.spots(width, height),
            Self::Bars(bars) => bars.spots(width, height),
            Self::Cells(cells) => cells.spots(width, height),
            Self::Heat(heat) => heat.spots(width),
            Self::Links(links) => links.spots(width, height),
            Self::Tree(bars) => tree::spots(bars, width, height),
            Self::Bits(_) | Self::Frontiers(_) | Self::Node | Self::Records(_) | Self::Diffs(_) => {
                Vec::new()
            }
        }
    }

    /// Keeps a spot in view.
    pub fn look_at(&mut self, spot: usize) {
        match self {
            Self::Array(array) => array.focus = Some(spot),
            Self::Bars(bars) | Self::Tree(bars) => bars.pointers.push((spot, "you")),
            Self::Cells(cells) | Self::Heat(Heat { strip: Some(cells), .. }) => {
                cells.focus = Some(spot)
            }
            _ => {}
        }
    }

    /// How far the id of a spot is from that of the one below it.
    pub fn row_length(&self) -> usize {
        match self {
            Self::Cells(cells) if cells.grid.height() > 1 => cells.grid.width(),
            _ => 1,
        }
    }
}
