//! Which tabs there are, and how each is made. A new tab is named here, and the app follows.

use std::path::PathBuf;

use anyhow::Result;
use jiff::civil::Date;

use crate::dungeon::{DungeonTab, Size};
use crate::escape::EscapeTab;
use crate::files::Encoding;
use crate::lab::{Experiment, LabTab};
use crate::lessons::Topic;
use crate::tab::{MainTab, Outbox, Settings};
use crate::tournament::TournamentTab;
use crate::words::WordsTab;

/// What the command line and the environment decide.
pub struct Start {
    pub settings: Settings,
    /// Of the file that the command line names.
    pub encoding: Encoding,
    pub dungeon_size: Option<Size>,
    pub drafts_folder: Option<PathBuf>,
    pub scores_folder: Option<PathBuf>,
    pub today: fn() -> Date,
}

/// The tabs, in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Game {
    Escape,
    Words,
    Tournament,
    Dungeon,
    Lab,
    /// It is there only when `trace` or `check --show` has opened it.
    Trace,
    /// And this only when `mark` has.
    Marks,
}

pub struct TabInfo {
    pub name: &'static str,
    pub in_menu: &'static str,
    /// Through [`MainTab::open`].
    pub opens_files: bool,
    /// What it is and what to try, in a line of 80 columns.
    pub greeting: &'static str,
}

impl Game {
    pub const ALL: [Self; 5] =
        [Self::Escape, Self::Words, Self::Tournament, Self::Dungeon, Self::Lab];

    pub const fn info(self) -> TabInfo {
        match self {
            Self::Escape => TabInfo {
                name: "Escape",
                in_menu: "go to Escape",
                opens_files: true,
                greeting: "Players leave their seats, queue for the room, and score for the leaderboard.",
            },
            Self::Words => TabInfo {
                name: "Words",
                in_menu: "go to Words",
                opens_files: true,
                greeting: "Type anything. Each word becomes a node of the linked list shown above.",
            },
            Self::Tournament => TabInfo {
                name: "Tournament",
                in_menu: "go to Tournament",
                opens_files: true,
                greeting: "Animals fight in pairs, and each winner moves right. Press Enter to bet.",
            },
            Self::Dungeon => TabInfo {
                name: "Dungeon",
                in_menu: "go to Dungeon",
                opens_files: true,
                greeting: "Press W, A, S or D to shift all the monsters, or Space to shuffle them.",
            },
            Self::Lab => TabInfo {
                name: "Lab",
                in_menu: "go to the Lab",
                opens_files: true,
                greeting: "Watch an algorithm at work. To change a setting, press the letter after it.",
            },
            Self::Trace => TabInfo {
                name: "Trace",
                in_menu: "go to the trace",
                opens_files: false,
                greeting: "Your own program, one line at a time.",
            },
            Self::Marks => TabInfo {
                name: "Marks",
                in_menu: "go to the marks",
                opens_files: false,
                greeting: "Your class, as it is marked.",
            },
        }
    }

    pub(super) fn new_tab(self, start: &Start, out: &mut Outbox) -> Result<Box<dyn MainTab>> {
        let (settings, drafts) = (start.settings, start.drafts_folder.clone());
        Ok(match self {
            Self::Escape => Box::new(EscapeTab::new(settings, drafts)?),
            Self::Words => Box::new(WordsTab::new(settings, drafts)),
            Self::Tournament => Box::new(TournamentTab::new(settings, drafts)?),
            Self::Dungeon => Box::new(DungeonTab::new(settings, start.dungeon_size, out)?),
            Self::Lab => {
                Box::new(LabTab::new(settings, Experiment::new(Topic::Sort, settings.seed), &[]))
            }
            Self::Trace | Self::Marks => unreachable!("it is not among ALL"),
        })
    }

    /// Its tab's place, counted from 0. There is at most one after [`ALL`](Self::ALL).
    pub fn index(self) -> usize {
        Self::ALL.len().min(self as usize)
    }
}
