//! Random input and every size: whatever happens, the app draws.

use super::{Driver, FULL_TABS, largest_file};
use crate::app::Game;
use crate::app::keys::{EVERYWHERE, LETTERS, PLAYBACK};
use crate::app::layers::Asker;
use crate::dice::Dice;
use crate::practice;
use crate::tournament::roster_editor;
use crate::ui::input::Mouse;
use crate::ui::{Animation, field, prompt};

const TEXTS: [&str; 12] = [
    "-3 0 0 7",
    "1000",
    "a,b\n1,2\n3,x",
    "a",
    "9",
    "3x2",
    "200x200",
    "Ada 36",
    "李 \u{301}",
    "👩‍👩‍👧\r\n\t\x1b[2J",
    "one two\rthree",
    "y",
];
const SESSION: usize = 2000;

fn random_size(dice: &mut Dice) -> (u16, u16) {
    let (widest, tallest) =
        *dice.choose(&[(500, 200), (50, 14), (90, 30), (90, 30), (90, 30), (150, 45), (150, 45)]);
    let mut side = |longest: u32| dice.roll(1..=longest).max(dice.roll(1..=longest)) as u16;
    (side(widest), side(tallest))
}

fn asks_for_a_path(app: &mut Driver) -> bool {
    let may_save = app.app.slot_mut().main.document().is_some();
    app.app.layers.dialog().is_some_and(|opened| {
        opened.layer.takes_text() && (opened.asker == Asker::OpenFile || may_save)
    })
}

fn run_monkey(seed: u64) {
    let mut dice = Dice::new(seed);
    let game = *dice.choose(&Game::ALL);
    let large = (seed.is_multiple_of(3) && FULL_TABS.contains(&game)).then(|| largest_file(game));
    let animation = if dice.index(3) > 0 { Animation::On } else { Animation::Off };
    let mut app = Driver::starting(game, large.as_ref().map(String::as_bytes), animation);
    // Half of the sessions begin in a tab's game. Enter and Esc take any of them in and out.
    if seed % 2 == 1 {
        app.press("Esc Enter");
    }
    let shared = [
        EVERYWHERE.help(),
        LETTERS.help(),
        prompt::KEYS.help(),
        field::KEYS.help(),
        roster_editor::KEYS.help(),
        practice::KEYS.help(),
    ];
    let shared: Vec<_> = shared.iter().flatten().flat_map(|line| line.keys.clone()).collect();
    for _ in 0..SESSION {
        let own: Vec<_> = app
            .app
            .tab()
            .keys()
            .help
            .into_iter()
            .chain(PLAYBACK.help())
            .flat_map(|line| line.keys)
            .collect();
        let x = dice.index(app.size.0.into()) as u16;
        let y = dice.index(app.size.1.into()) as u16;
        // A click on the footer's Enter would save into the working folder.
        let y = if asks_for_a_path(&mut app) { y.min(app.size.1.saturating_sub(2)) } else { y };
        let kind = dice.index(99);
        let key = dice
            .choose(if kind < 50 && app.app.dialog().is_none() { &own } else { &shared })
            .to_string();
        match kind {
            // Whatever the monkey opens or saves is in the test's own folder.
            0..70 if key == "Enter" && asks_for_a_path(&mut app) => app
                .press("Ctrl+U")
                .type_path(dice.choose::<&str>(&["f.txt", "g.txt", "", "no/such"]))
                .press("Enter"),
            0..70 => app.press(&key),
            70..74 => app.type_text(dice.choose::<&str>(&TEXTS)),
            74..77 => app.paste(dice.choose::<&str>(&TEXTS)),
            77..80 => app.click(x, y),
            80..83 => app.mouse(
                *dice.choose(&[
                    Mouse::Wheel(-3),
                    Mouse::Wheel(3),
                    Mouse::SideWheel(3),
                    Mouse::Press,
                    Mouse::Drag,
                ]),
                x,
                y,
            ),
            83..85 => app.resize(random_size(&mut dice)),
            _ => app.wait(dice.roll(0..=1200).into()),
        };
        app.app.out.quit = false;
        app.assert_is_whole(&format!("seed {seed}"));
        if kind.is_multiple_of(4) {
            app.assert_typing_follows_the_cursor(&format!("seed {seed}"));
        }
    }
}

#[test]
fn a_monkey_cannot_break_it() {
    (0..16).for_each(run_monkey);
}

#[test]
#[ignore = "a million events take minutes"]
fn a_million_events() {
    (0..(1_000_000 / SESSION) as u64).for_each(run_monkey);
}

/// Every view of every topic, and the longest list.
const IN_THE_LAB: [&str; 15] = [
    "v F8*9",
    "v v",
    "v v s",
    "t F8*3",
    "t v F8",
    "t v v",
    "t t a ↓*5",
    "t t v F8*9",
    "t t v v",
    "T F8",
    "T End",
    "T v ↓",
    "T v v",
    "c 1 0 0 0 Enter ↓ F8",
    "p Enter Enter Enter Esc",
];

/// Keys that lead to a tab's other screens.
const OWN_KEYS: &[(Game, &[&str])] = &[
    (Game::Escape, &["Enter", "Enter A d a Space 2 Enter", "Enter A Space 2 PageUp F2"]),
    (Game::Words, &["Ctrl+F w", "Ctrl+R w Tab F2", "x Space y Ctrl+A Ctrl+X F2", "Ctrl+P"]),
    (Game::Tournament, &["Enter", "Enter ← F8 F2", "e ↓*8", "e Ctrl+X*6 Esc Enter ← Enter Enter"]),
    (Game::Dungeon, &["Enter", "Enter d", "Enter g 2 2 Enter s", "Enter g 1 2 Enter F2 F8"]),
    (Game::Lab, &IN_THE_LAB),
];

/// Draws each tab in mid-motion: bare, with Inside, help, a prompt, a list and Your turn.
fn draw_at(sizes: &[(u16, u16)]) {
    for game in Game::ALL {
        let own = OWN_KEYS.iter().filter(|(tab, _)| *tab == game).flat_map(|(_, keys)| *keys);
        for keys in ["", "F2 F8", "F1", "Ctrl+U", "Ctrl+O", "g", "F4", "F4 Enter"].iter().chain(own)
        {
            let mut app = Driver::new(game);
            app.press("w Space ↓*11 F8").press(keys).wait(100);
            for &size in sizes {
                app.size = size;
                app.assert_is_whole(&format!("{game:?} after {keys:?}"));
            }
        }
    }
}

#[test]
fn it_draws_at_the_sizes_where_layouts_change() {
    let widths = [1, 2, 43, 44, 59, 60, 63, 64, 71, 72, 76, 80, 116, 120, 500];
    let heights = [1, 2, 11, 12, 13, 15, 17, 20, 24, 27, 31, 37, 40, 55];
    draw_at(
        &widths
            .iter()
            .flat_map(|&width| heights.map(|height| (width, height)))
            .chain([(500, 200)])
            .collect::<Vec<_>>(),
    );
}

/// Width and height change a layout mostly apart, so each is swept against a few of the other.
#[test]
#[ignore = "it takes minutes"]
fn it_draws_at_every_width_and_height() {
    let widths = (1..=200).flat_map(|width| [12, 24, 40].map(|height| (width, height)));
    let heights = (1..=60).flat_map(|height| [44, 80, 120, 200].map(|width| (width, height)));
    let mut dice = Dice::new(7);
    let others = (0..300).map(|_| random_size(&mut dice));
    draw_at(&widths.chain(heights).chain(others).collect::<Vec<_>>());
}
