//! The keys of the class's screen.

use crate::ui::input::KeyCode::{Down, End, Enter, Esc, Home, Left, PageDown, PageUp, Right, Up};
use crate::ui::input::{key, letter};
use crate::ui::keys::Priority::{Always, Invitation, Main, Occasional, Rare};
use crate::ui::keys::{KeyTable, LEFT_RIGHT, UP_DOWN, bind};

pub const ABOUT: &str = "Your class, as it is marked. A student with ⚑ has no mark until you give \
    one, and their gradebook cell stays as it was. Your marks and comments are saved at once. \
    If you quit early, the same command goes on from there.";

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Rows(isize),
    Pages(isize),
    Students(isize),
    Open,
    Back,
    Mark,
    Comment,
    Trace,
    Code,
    Sort,
    Group,
}

/// More than there are in any class or file.
const ALL_ROWS: isize = 1 << 30;

pub const KEYS: KeyTable<Action> = KeyTable(&[
    bind(&[(key(Enter), Action::Open)], "open the student's report").hint("report", Always),
    bind(&[(key(Esc), Action::Back)], "go back").hint("back", Always),
    bind(&[(letter('e'), Action::Mark)], "change the mark").hint("mark", Invitation),
    bind(&[(letter('c'), Action::Comment)], "write a comment").hint("comment", Main),
    bind(&[(letter('t'), Action::Trace)], "trace the failing calls").hint("trace", Main),
    bind(&[(letter('v'), Action::Code)], "view the code").hint("code", Main),
    bind(&[(letter('s'), Action::Sort)], "sort by name, points, flag or id").hint("sort", Main),
    bind(&[(letter('g'), Action::Group)], "group by mistake").hint("group", Main),
    bind(
        &[(key(Left), Action::Students(-1)), (key(Right), Action::Students(1))],
        "previous or next student",
    )
    .each(&["previous student", "next student"])
    .hint_showing(LEFT_RIGHT, "student", Occasional),
    bind(
        &[
            (key(Up), Action::Rows(-1)),
            (key(Down), Action::Rows(1)),
            (key(PageUp), Action::Pages(-1)),
            (key(PageDown), Action::Pages(1)),
            (key(Home), Action::Rows(-ALL_ROWS)),
            (key(End), Action::Rows(ALL_ROWS)),
        ],
        "move or scroll",
    )
    .each(&["up", "down", "page up", "page down", "to the top", "to the bottom"])
    .hint_showing(UP_DOWN, "move", Rare),
]);
