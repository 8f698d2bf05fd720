//! Judges one run, from the grid that the program itself had before the move.

use super::cases::{Action, Case, DIRECTIONS, FILE, MANY_SHUFFLES, Map, Mark, key_of, shifted};
use super::read::size_of;
use crate::check::finding::{Fault, FaultReplay};
use crate::check::run::{Crash, Run, Trouble};
use crate::dungeon::{self, Move};
use crate::structures::Direction;

const NO_GRID: &str = "no grid";

pub struct Trial {
    pub case: Case,
    pub run: Run,
    /// The grid after each move; with no move, after the placing. Empty if they could not be read.
    pub maps: Vec<Map>,
    /// The grid before the first move.
    pub before: Map,
}

impl Trial {
    /// `printed` is every grid in the output.
    pub fn new(case: Case, run: Run, mut printed: Vec<Map>, mut before: Map) -> Self {
        let mut maps: Vec<Map> = match case.action {
            _ if run.trouble.is_some() => Vec::new(),
            // Each shuffle prints as many grids as the next, and the last of them counts.
            Action::Shuffle { times } if printed.len() >= times => {
                let each = printed.len() / times;
                let first = printed.len() - each * times + each - 1;
                printed.into_iter().skip(first).step_by(each).collect()
            }
            Action::Shuffle { .. } => Vec::new(),
            _ => printed.pop().into_iter().collect(),
        };
        // No other run shows where the program put the monsters of the long one.
        if case.action == (Action::Shuffle { times: MANY_SHUFFLES }) && !maps.is_empty() {
            before = maps.remove(0);
        }
        Self { case, run, maps, before }
    }

    pub fn crash(&self) -> Option<&Crash> {
        match &self.run.trouble {
            Some(Trouble::Crashed(crash)) => Some(crash),
            _ => None,
        }
    }

    /// Whether it is the run for `fairness`.
    pub fn is_long(&self) -> bool {
        self.case.action == Action::Shuffle { times: MANY_SHUFFLES }
    }

    pub fn is_unread(&self) -> bool {
        self.maps.is_empty() && self.fault().is_none()
    }

    /// Each move's grid before and after.
    pub fn moves(&self) -> impl Iterator<Item = (&Map, &Map)> {
        std::iter::once(&self.before).chain(&self.maps).zip(&self.maps)
    }

    /// The direction in which the monsters did go, if they all went in one.
    pub fn acts_as(&self) -> Option<Direction> {
        let got = self.maps.first()?;
        DIRECTIONS.into_iter().find(|&way| shifted(self.before.clone(), way) == *got)
    }

    pub fn fault(&self) -> Option<Fault> {
        let mut given =
            format!("It gets the menu's answers, one a line, and {FILE} in its folder.");
        if self.crash().is_some_and(|crash| crash.what.contains("NoSuchElement")) {
            given += " Of several Scanners on System.in, the first takes them all: use one.";
        }
        let fault = match (Fault::of_trouble(&self.run, &given), self.case.action) {
            (Some(trouble), Action::Shuffle { .. }) => trouble,
            (Some(trouble), Action::Display) => {
                trouble.comparing(drawn(&self.case.placed()), NO_GRID)
            }
            (Some(trouble), Action::Shift(direction)) => {
                trouble.comparing(drawn(&shifted(self.before.clone(), direction)), NO_GRID)
            }
            (None, Action::Display) => self.wrong_placing(self.maps.first()?)?,
            (None, Action::Shift(direction)) => self.wrong_shift(direction, self.maps.first()?)?,
            (None, Action::Shuffle { .. }) => self.wrong_shuffle()?,
        };
        Some(self.completed(fault))
    }

    /// Adds the input, and what the arcade is to show.
    pub fn completed(&self, fault: Fault) -> Fault {
        let mut case = self.case.clone();
        let make = match &mut case.action {
            Action::Display => None,
            Action::Shift(direction) => Some(Move::Shift(*direction)),
            Action::Shuffle { times } => {
                // The rest of them are more of the same.
                *times = 1;
                Some(Move::Shuffle)
            }
        };
        let input = case.input();
        let monsters = input.file.as_ref().map(|file| file.text.clone()).unwrap_or_default();
        let replay = dungeon::DungeonReplay { size: case.size, monsters, make };
        fault.on(input).replayed(FaultReplay::Dungeon(replay))
    }

    fn wrong_size(&self, got: &Map) -> Option<String> {
        let size = self.case.size;
        (size_of(got) != size).then(|| format!("A {size} dungeon comes out as {}.", size_of(got)))
    }

    fn wrong_placing(&self, got: &Map) -> Option<Fault> {
        let right = self.case.placed();
        if *got == right {
            return None;
        }
        let about_a_monster = self.case.monsters.iter().find_map(|monster| {
            let (name, x, y) = (monster.name, monster.x, monster.y);
            let printed = cell_of(got, monster.mark());
            match (cell_of(&right, monster.mark()), printed) {
                (due, _) if due == printed => None,
                (Some(_), Some(at)) => {
                    Some(format!("{name} belongs at ({x}, {y}), but is at {at:?}."))
                }
                (Some(_), None) => Some(match got.get(x, y) {
                    Some(other) => {
                        format!("{} belongs at ({x}, {y}), but yours has {other}.", monster.mark())
                    }
                    None => format!("{name} belongs at ({x}, {y}), but is missing."),
                }),
                (None, _) => Some(format!("{name} cannot go to ({x}, {y}), and must be skipped.")),
            }
        });
        let message = self.wrong_size(got).or(about_a_monster);
        let message = message.unwrap_or("The grid has more than the file's monsters.".into());
        Some(Fault::new(message).comparing(drawn(&right), drawn(got)))
    }

    fn wrong_shift(&self, direction: Direction, got: &Map) -> Option<Fault> {
        let right = shifted(self.before.clone(), direction);
        if *got == right {
            return None;
        }
        let what = match (self.acts_as(), lost(&self.before, got)) {
            _ if *got == self.before => "yours moves nothing".into(),
            (Some(other), _) => format!("yours shifts {}", other.name()),
            (None, Some(mark)) => format!("yours loses {mark}"),
            (None, None) => "yours gives another grid".into(),
        };
        let (key, way) = (key_of(direction), direction.name());
        let message = self.wrong_size(got);
        let message = message.unwrap_or(format!("`{key}` should shift {way}, but {what}."));
        Some(Fault::new(message).comparing(drawn(&right), drawn(got)))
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
