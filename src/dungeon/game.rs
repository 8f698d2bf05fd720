//! The rules of the dungeon: its size, and who may stand where.

use std::fmt;
use std::rc::Rc;
use std::str::FromStr;

use anyhow::{Context, Result, bail};

use crate::dice::Dice;
use crate::structures::{Grid, PlaceError};
use crate::text::first_cluster;

pub const LONGEST_SIDE: usize = 200;
const USUAL_SIZE: Size = Size { width: 5, height: 5 };

pub type MonsterGrid = Grid<Rc<Monster>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

impl Size {
    pub fn parse(width: &str, height: &str) -> Result<Self> {
        let side =
            |text: &str| text.trim().parse().ok().filter(|side| (1..=LONGEST_SIDE).contains(side));
        let size = side(width).zip(side(height)).map(|(width, height)| Self { width, height });
        let cure = format!("give a width and a height from 1 to {LONGEST_SIDE}");
        size.with_context(|| format!("a dungeon cannot be {width}x{height} ({cure})"))
    }
}

impl FromStr for Size {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let halves = text.split_once(['x', 'X', '×']).or(text.split_once([',', ' ']));
        let (width, height) =
            halves.with_context(|| format!("\"{text}\" is no size (write it as 8x6)"))?;
        Self::parse(width, height)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Monster {
    /// Its place in its file, counted from 0.
    pub id: usize,
    /// Counts the file's different names.
    pub kind: usize,
    pub name: String,
    pub level: u32,
    /// Where its file puts it, which may be outside any grid.
    pub x: i32,
    pub y: i32,
    /// For notes.
    pub origin: String,
}

impl Monster {
    /// `V-5`.
    pub fn label(&self) -> String {
        format!("{}-{}", first_cluster(&self.name), self.level)
    }

    fn home(&self) -> Option<(usize, usize)> {
        usize::try_from(self.x).ok().zip(usize::try_from(self.y).ok())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dungeon {
    pub grid: MonsterGrid,
    /// Without a chosen size, the grid grows to hold its monsters.
    pub chosen: Option<Size>,
}

impl Dungeon {
    pub fn new(chosen: Option<Size>) -> Self {
        let Size { width, height } = chosen.unwrap_or(USUAL_SIZE);
        Self { grid: Grid::new(width, height), chosen }
    }

    pub fn size(&self) -> Size {
        Size { width: self.grid.width(), height: self.grid.height() }
    }

    /// Places monsters, and returns a note on each that was skipped. An error changes nothing.
    pub fn add(&mut self, monsters: &[Rc<Monster>]) -> Result<Vec<String>> {
        if self.chosen.is_none() {
            self.grow_to_hold(monsters)?;
        }
        let mut notes = Vec::new();
        for monster in monsters {
            let Monster { name, x, y, origin, .. } = &**monster;
            let home = monster.home();
            let placed = home.map_or(Err(PlaceError::Outside), |(x, y)| {
                self.grid.place(x, y, Rc::clone(monster))
            });
            if placed.is_err() {
                let skipped = format!("{origin}: skipped {name}: ({x}, {y})");
                match home.and_then(|(x, y)| self.grid.get(x, y)) {
                    Some(other) => notes.push(format!("{skipped} is taken by {}", other.name)),
                    None => notes.push(format!("{skipped} is outside the {} dungeon", self.size())),
                }
            }
        }
        Ok(notes)
    }

    fn grow_to_hold(&mut self, monsters: &[Rc<Monster>]) -> Result<()> {
        let Size { mut width, mut height } = self.size();
        for monster in monsters {
            let Some((x, y)) = monster.home() else { continue };
            if x.max(y) >= LONGEST_SIDE {
                bail!(
                    "{}: ({x}, {y}) needs a dungeon over the limit of {LONGEST_SIDE}x{LONGEST_SIDE} \
                     (move {} closer, or choose a size to skip it)",
                    monster.origin,
                    monster.name
                );
            }
            width = width.max(x + 1);
            height = height.max(y + 1);
        }
        self.grid = Grid::from_fn(width, height, |x, y| self.grid.get(x, y).cloned());
        Ok(())
    }
}

/// The stream that every shuffle draws from, in the tab and in the menu alike.
pub fn shuffling_dice(seed: u64) -> Dice {
    Dice::stream(seed, b"dungeons")
}
