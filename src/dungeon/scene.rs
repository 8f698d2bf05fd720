//! Where the monsters are at one moment.

use std::borrow::Cow;
use std::rc::Rc;

use super::game::{Monster, MonsterGrid};
use crate::lessons::Moment;
use crate::lessons::picture::Picture;

pub struct Scene<'a> {
    pub grid: Cow<'a, MonsterGrid>,
    /// Those that a shift has put aside for the moment.
    pub saved: Vec<&'a Monster>,
    /// How far they have come from where they were before the latest move, from 0 to 1.
    pub progress: f32,
}

impl<'a> Scene<'a> {
    /// The real grid, or else the one that Inside has got to. `monsters` are in order of their ids.
    pub fn of(real: &'a MonsterGrid, monsters: &'a [Rc<Monster>], moment: &Moment) -> Self {
        let mut scene =
            Self { grid: Cow::Borrowed(real), saved: Vec::new(), progress: moment.progress };
        if let Some(Picture::Cells(cells)) = moment.under_way.map(|step| &step.picture) {
            scene.grid = Cow::Owned(cells.grid.map(|&id| Rc::clone(&monsters[id])));
            if let Some(saved) = &cells.saved {
                scene.saved = saved.items.iter().flatten().map(|&id| &*monsters[id]).collect();
            }
        }
        scene
    }

    pub fn monster_count(&self) -> usize {
        self.grid.items().count() + self.saved.len()
    }
}
