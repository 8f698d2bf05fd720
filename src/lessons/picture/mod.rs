//! The state of a structure at one step, and how each kind is drawn.

mod array;
mod bars;
mod bits;
mod cells;
mod links;
mod records;

pub use array::Array;
pub use bars::{Bar, Bars, Hand};
pub use bits::Bits;
pub use cells::{Cells, Saved, Trip};
pub use links::{Assignment, Link, Links};
pub use records::{Chance, Field, Record, Records};

use crate::ui::Surface;

#[derive(Clone)]
pub enum Picture {
    Array(Array),
    Bars(Bars),
    Bits(Bits),
    Cells(Cells),
    Links(Links),
    /// What any one node of a list looks like.
    Node,
    Records(Records),
}

impl Picture {
    /// With fewer rows than this, it would lose what it is there to show.
    pub fn least_height(&self) -> u16 {
        match self {
            Self::Cells(_) | Self::Node => 4,
            Self::Array(_) | Self::Records(_) => 5,
            Self::Bits(_) => 6,
            Self::Bars(_) | Self::Links(_) => 7,
        }
    }

    /// `progress` is how far the step's movement has got, from 0 to 1.
    pub fn draw(&self, surface: &mut Surface, progress: f32) {
        match self {
            Self::Array(array) => array.draw(surface),
            Self::Bars(bars) => bars.draw(surface, progress),
            Self::Bits(bits) => bits.draw(surface),
            Self::Cells(cells) => cells.draw(surface, progress),
            Self::Links(links) => links.draw(surface, progress),
            Self::Node => links::draw_any_node(surface),
            Self::Records(records) => records.draw(surface, progress),
        }
    }
}
