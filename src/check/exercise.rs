//! The four exercises, and which of their checks go with which kind of program.

use anyhow::Result;
use clap::ValueEnum;

use super::finding::{Check, RUNS};
use super::points::Scheme;
use super::sheet::Sheet;
use super::{dungeon, escape, tournament, words};
use crate::program::{Program, SourceFile, Wanted};

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Exercise {
    Escape,
    Words,
    Tournament,
    Dungeon,
}

impl Exercise {
    pub fn name(self) -> &'static str {
        match self {
            Self::Escape => "escape",
            Self::Words => "words",
            Self::Tournament => "tournament",
            Self::Dungeon => "dungeon",
        }
    }

    fn sheet(self) -> &'static Sheet {
        match self {
            Self::Escape => &escape::classes::SHEET,
            Self::Words => &words::classes::SHEET,
            Self::Tournament => &tournament::classes::SHEET,
            Self::Dungeon => &dungeon::classes::SHEET,
        }
    }

    pub fn scheme(self) -> Scheme {
        Scheme::of(self.sheet())
    }

    /// Whether the file has something that the sheet asks students to write.
    pub fn is_students_work(self, file: &SourceFile) -> bool {
        let Wanted { classes, parent, .. } = self.wanted(true, None);
        classes.iter().any(|class| file.has_class(class))
            || file.has_class("WordNode")
            || file.outline.parents.iter().any(|own| Some(own.as_str()) == parent)
            || file.outline.has_main && self != Self::Dungeon
    }

    /// The names of its checks, in the order of a report.
    pub fn checks(self, calls_classes: bool) -> Vec<&'static str> {
        let names = self.sheet().checks.iter().map(|&(name, _)| name);
        match self {
            _ if calls_classes => [RUNS].into_iter().chain(names).collect(),
            Self::Escape => escape::CHECKS.into(),
            Self::Words => words::CHECKS.into(),
            Self::Tournament => tournament::CHECKS.into(),
            Self::Dungeon => dungeon::CHECKS.into(),
        }
    }

    /// `main` is the class that the user has named.
    pub fn wanted(self, calls_classes: bool, main: Option<String>) -> Wanted {
        let signs: &[_] = match self {
            Self::Escape => &[escape::cases::FILE],
            Self::Words => &["undo"],
            Self::Tournament => &["damage", "consolation"],
            Self::Dungeon => &["dungeon", "monster"],
        };
        let (classes, supplied) = (self.sheet().classes(), self.sheet().supplied);
        match self {
            _ if !calls_classes => Wanted { signs, main, supplied, ..Wanted::default() },
            // Its interactive program is for the teacher to try, so nothing is run.
            Self::Words => Wanted {
                classes: main.map_or(classes, |class| vec![class]),
                supplied,
                ..Wanted::default()
            },
            _ => Wanted {
                classes,
                parent: (self == Self::Tournament).then_some("Animal"),
                signs,
                main,
                supplied,
                sought: None,
            },
        }
    }

    pub(super) fn check(self, program: &Program, seed: u64) -> Result<Vec<Check>> {
        match (self, program.calls_classes()) {
            (Self::Escape, true) => escape::order::check(program, seed),
            (Self::Escape, false) => escape::check(program, seed),
            (Self::Words, true) => words::classes::check(program, seed),
            (Self::Words, false) => words::check(program, seed),
            (Self::Tournament, true) => tournament::classes::check(program, seed),
            (Self::Tournament, false) => tournament::check(program),
            (Self::Dungeon, true) => dungeon::classes::check(program, seed),
            (Self::Dungeon, false) => dungeon::check(program, seed),
        }
    }
}
