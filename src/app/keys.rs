//! The keys that belong to the app, and not to one tab.

use super::Game;
use crate::lessons::Command;
use crate::ui::Way::{self, Back, Forward};
use crate::ui::input::KeyCode::{Down, End, F, Home, Left, Right, Tab, Up};
use crate::ui::input::{Key, ctrl, key, letter};
use crate::ui::keys::Priority::{Always, Common, Essential, Main, Occasional, Rare};
use crate::ui::keys::{KeyTable, LEFT_RIGHT, UP_DOWN, bind};

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    /// To the tab beside this one.
    Turn(Way),
    Show(Game),
    Inside,
    YourTurn,
    Practice,
    ToTheLab,
    Play(Command),
    ListOperations,
    Open,
    Menu,
    Help,
    Theme,
    Repaint,
    Quit,
}

/// A digit for each tab, from 1. A const fn can have no `for` loop.
const fn digits(alt: bool) -> [(Key, Action); Game::ALL.len()] {
    let mut keys = [(letter('1'), Action::Quit); Game::ALL.len()];
    let mut index = 0;
    while index < keys.len() {
        let digit = letter((b'1' + index as u8) as char);
        keys[index] = (Key { alt, ..digit }, Action::Show(Game::ALL[index]));
        index += 1;
    }
    keys
}

const fn play(key: Key, command: Command) -> (Key, Action) {
    (key, Action::Play(command))
}

const INSIDE: &str = "open or close Inside, which shows the code at work";
const GO_TO_TABS: &[&str] = &{
    let mut entries = [""; Game::ALL.len()];
    let mut index = 0;
    while index < entries.len() {
        entries[index] = Game::ALL[index].info().in_menu;
        index += 1;
    }
    entries
};

/// VS Code's terminal passes it on, and so does tmux.
pub const MENU_KEY: Key = ctrl('u');

pub const EVERYWHERE: KeyTable<Action> = KeyTable(&[
    bind(
        &[play(key(F(7)), Command::Step(Back)), play(key(F(8)), Command::Step(Forward))],
        "step back or forward, in the game or in Inside",
    )
    .each(&["step back", "step forward"])
    .hint_showing(&[key(F(7)), key(F(8))], "step", Always),
    bind(&[(key(F(2)), Action::Inside)], INSIDE).hint("inside", Common),
    bind(&[(key(F(4)), Action::YourTurn)], "Your turn: make the algorithm's moves yourself")
        .hint("quiz me", Common),
    bind(&[(key(F(9)), Action::ToTheLab)], "take the game's data to the Lab")
        .hint("to Lab", Common),
    bind(&[(ctrl('o'), Action::Open)], "open a file").hint("open", Occasional),
    bind(
        &[(key(Tab), Action::Turn(Forward)), (key(Tab).with_shift(), Action::Turn(Back))],
        "next or previous tab",
    )
    .each(&["next tab", "previous tab"])
    .hint("next tab", Essential),
    bind(&digits(true), "go to a tab").each(GO_TO_TABS),
    bind(
        &[(MENU_KEY, Action::Menu), (key(F(10)), Action::Menu)],
        "a menu of the actions that are available",
    )
    .hint("menu", Main),
    bind(&[(key(F(1)), Action::Help)], "help").hint("help", Essential),
    bind(&[(key(F(6)), Action::Theme)], "change the theme: dark, light or basic colours"),
    bind(&[(ctrl('l'), Action::Repaint)], "draw the screen afresh"),
    bind(&[(ctrl('q'), Action::Quit), (ctrl('c'), Action::Quit)], "quit").hint("quit", Essential),
]);

/// Shorter keys for the same actions, for the tabs where letters and digits are not text.
pub const LETTERS: KeyTable<Action> = KeyTable(&[
    bind(&digits(false), "go to a tab").each(GO_TO_TABS),
    bind(&[(letter('i'), Action::Inside)], INSIDE).hint("inside", Main),
    bind(&[(letter('y'), Action::YourTurn)], "Your turn: make the algorithm's moves yourself")
        .hint("quiz me", Common),
    bind(&[(letter('l'), Action::ToTheLab)], "take the game's data to the Lab")
        .hint("to Lab", Common),
    bind(&[(letter('p'), Action::Practice)], "practise: ten mixed questions")
        .hint("practice", Occasional),
    bind(&[(letter('o'), Action::Open)], "open a file").hint("open", Occasional),
    bind(&[(letter('m'), Action::Menu)], "a menu of the actions that are available")
        .hint("menu", Main),
    bind(&[(letter('?'), Action::Help)], "help").hint("help", Essential),
    bind(&[(letter('q'), Action::Quit)], "quit").hint("quit", Essential),
]);

/// For the tabs that play by themselves.
pub const PLAYBACK: KeyTable<Action> = KeyTable(&[
    bind(&[play(letter(' '), Command::PlayOrPause)], "play or pause").hint("pause", Main),
    bind(
        &[play(key(Left), Command::Step(Back)), play(key(Right), Command::Step(Forward))],
        "step back or forward",
    )
    .each(&["step back", "step forward"])
    .hint_showing(LEFT_RIGHT, "step", Main),
    bind(
        &[play(key(Up), Command::Skip(Back)), play(key(Down), Command::Skip(Forward))],
        "skip to the previous or next player, fight or pass",
    )
    .each(&["skip back", "skip forward"])
    .hint_showing(UP_DOWN, "skip", Rare),
    bind(&[(letter('g'), Action::ListOperations)], "go to an operation, from a list")
        .hint("go to", Rare),
    bind(
        &[
            play(letter('+'), Command::Faster),
            play(letter('='), Command::Faster),
            play(letter('-'), Command::Slower),
        ],
        "play faster or slower",
    )
    .each(&["play faster", "play faster", "play slower"])
    .hint_showing(&[letter('-'), letter('+')], "speed", Common),
    bind(&[play(letter('r'), Command::Restart), play(key(Home), Command::Restart)], "restart")
        .hint("restart", Occasional),
    bind(&[play(key(End), Command::End)], "jump to the result").hint("result", Rare),
]);
