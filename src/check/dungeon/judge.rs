//! Judges one run, from the grid that the program itself had before the move.

use super::cases::{Action, Case, DIRECTIONS, FILE, Map, Mark, Monster, shifted};
use super::read::{Grids, size_of};
use crate::check::exam::{self, TestCase};
use crate::check::finding::{Fault, FaultReplay};
use crate::dungeon::{self, Move, letter_for};
use crate::program::run::{Crash, Trouble};
use crate::shapes::Structure;
use crate::structures::Direction;

pub type Trial = exam::Trial<Case, Grids>;

impl Trial {
    pub fn crash(&self) -> Option<&Crash> {
        match &self.run.trouble {
            Some(Trouble::Crashed(crash)) => Some(crash),
            _ => None,
        }
    }

    pub fn is_unread(&self) -> bool {
        self.facts.after.is_empty() && self.fault().is_none()
    }

    /// Each move's grid before and after.
    pub fn moves(&self) -> impl Iterator<Item = (&Map, &Map)> {
        std::iter::once(&self.facts.before).chain(&self.facts.after).zip(&self.facts.after)
    }

    /// The direction in which the monsters did go, if they all went in one.
    pub fn acts_as(&self) -> Option<Direction> {
        let got = self.facts.after.first()?;
        DIRECTIONS.into_iter().find(|&way| shifted(&self.facts.before, way) == *got)
    }

    pub fn fault(&self) -> Option<Fault> {
        let given = format!("It gets the menu's answers, one a line, and {FILE} in its folder.");
        let fault =
            match (Fault::of_trouble(&self.run, &given), self.case.right(&self.facts.before)) {
                (Some(trouble), Some(right)) if self.run.calls.is_none() => {
                    trouble.comparing(drawn(&right), "no grid")
                }
                (Some(trouble), _) => trouble,
                (None, Some(right)) => self.wrong_grid(&right)?,
                (None, None) => self.wrong_shuffle()?,
            };
        Some(self.completed(fault))
    }

    /// Adds the input, and what the arcade is to show.
    pub fn completed(&self, fault: Fault) -> Fault {
        let mut case = self.case.clone();
        if let Action::Shuffle { times } = &mut case.action {
            // The rest of them are more of the same.
            *times = 1;
        }
        fault.in_run(&self.run, case.input()).replayed(self.replay())
    }

    pub fn replay(&self) -> FaultReplay {
        let make = match self.case.action {
            Action::Display => None,
            Action::Shift(direction) => Some(Move::Shift(direction)),
            Action::Shuffle { .. } => Some(Move::Shuffle),
        };
        let monsters = self.case.input().file.map(|file| file.text).unwrap_or_default();
        FaultReplay::Dungeon(dungeon::DungeonReplay { size: self.case.size, monsters, make })
    }

    fn wrong_size(&self, got: &Map) -> Option<String> {
        let size = self.case.size;
        (size_of(got) != size).then(|| format!("A {size} dungeon comes out as {}.", size_of(got)))
    }

    fn wrong_grid(&self, right: &Map) -> Option<Fault> {
        let got = self.facts.after.first().filter(|&got| got != right)?;
        let message = self.wrong_size(got).unwrap_or_else(|| match self.case.action {
            Action::Shift(direction) => self.wrong_shift(direction, got),
            _ => self.wrong_placing(right, got),
        });
        Some(wrong_map(&message, right, got))
    }

    fn wrong_placing(&self, right: &Map, got: &Map) -> String {
        let is_wrong = |m: &&Monster| cell_of(right, m.mark()) != cell_of(got, m.mark());
        let Some(monster) = self.case.monsters.iter().find(is_wrong) else {
            return "The grid has more than the file's monsters.".into();
        };
        let (name, mark, x, y) = (monster.name, monster.mark(), monster.x, monster.y);
        match (cell_of(right, mark), cell_of(got, mark), got.get(x, y)) {
            (None, ..) => format!("{name} cannot go to ({x}, {y}), and must be skipped."),
            (_, Some(at), _) => format!("{name} belongs at ({x}, {y}), but is at {at:?}."),
            (_, None, Some(other)) => {
                format!("{mark} belongs at ({x}, {y}), but yours has {other}.")
            }
            (_, None, None) => format!("{name} belongs at ({x}, {y}), but is missing."),
        }
    }

    fn wrong_shift(&self, direction: Direction, got: &Map) -> String {
        let what = match (self.acts_as(), lost(&self.facts.before, got)) {
            _ if *got == self.facts.before => "yours moves nothing".into(),
            (Some(other), _) => format!("yours shifts {}", other.name()),
            (None, Some(mark)) => format!("yours loses {mark}"),
            (None, None) => "yours gives another grid".into(),
        };
        format!("`{}` should shift {}, but {what}.", letter_for(direction), direction.name())
    }

    fn wrong_shuffle(&self) -> Option<Fault> {
        let (before, after) = self.moves().find(|(before, after)| {
            marks(before) != marks(after) || size_of(before) != size_of(after)
        })?;
        let message = self.wrong_size(after).unwrap_or_else(|| match lost(before, after) {
            Some(mark) => format!("A shuffle loses {mark}. It must keep every monster."),
            None => "A shuffle adds a monster. It must keep each one once.".into(),
        });
        let listed = |map| marks(map).iter().map(Mark::to_string).collect::<Vec<_>>().join(" ");
        let expected = format!("{}, in any cells", listed(before));
        Some(Fault::new(message).comparing(expected, drawn(after)))
    }
}

pub fn drawn(map: &Map) -> String {
    let row = |y| {
        let cell = |x| map.get(x, y).map_or("*  ".into(), Mark::to_string);
        (0..map.width()).map(cell).collect::<Vec<_>>().join(" ").trim_end().to_owned()
    };
    (0..map.height()).map(row).collect::<Vec<_>>().join("\n")
}

pub fn wrong_map(message: &str, right: &Map, got: &Map) -> Fault {
    let grid = drawn(right);
    let rows = grid.lines().map(|row| row.split_whitespace().map(String::from));
    Fault::new(message).instead_of(Structure::right_grid(rows)).comparing(&grid, drawn(got))
}

/// A monster that was there before, and is not afterwards.
pub fn lost(before: &Map, after: &Map) -> Option<Mark> {
    marks(before).into_iter().find(|&mark| cell_of(after, mark).is_none())
}

fn marks(map: &Map) -> Vec<Mark> {
    let mut marks: Vec<_> = map.items().map(|(_, _, &mark)| mark).collect();
    marks.sort();
    marks
}

fn cell_of(map: &Map, wanted: Mark) -> Option<(usize, usize)> {
    map.items().find(|&(_, _, &mark)| mark == wanted).map(|(x, y, _)| (x, y))
}
