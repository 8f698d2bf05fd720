//! The key tables, and what is made from them.

use super::{Driver, start};
use crate::app::keys::{EVERYWHERE, LETTERS, PLAYBACK};
use crate::app::{App, Game};
use crate::dungeon::puzzle;
use crate::escape::challenge;
use crate::tournament::{bets, roster_editor};
use crate::ui::Animation;
use crate::ui::input::ctrl;
use crate::ui::keys::KeyHelp;
use crate::words::find_bar;

#[test]
fn no_key_means_two_things() {
    for (game, opening) in Game::ALL.into_iter().flat_map(|game| [(game, ""), (game, "Enter")]) {
        let mut driver = Driver::still(game);
        let app = &driver.press(opening).app;
        let mut lines = app.tab().keys().help;
        lines.extend(EVERYWHERE.help());
        if !app.tab_takes_text() {
            lines.extend(LETTERS.help());
        }
        if app.has_playback() {
            lines.extend(PLAYBACK.help());
        }
        let keys: Vec<_> = lines.into_iter().flat_map(|line| line.keys).collect();
        for (index, key) in keys.iter().enumerate() {
            // Ctrl+C copies if there is a selection, and ← and → pick before a fight.
            let is_shared = (game == Game::Words && *key == ctrl('c')) || app.tab().claims(*key);
            assert!(
                is_shared || !keys[..index].contains(key),
                "{key} is bound twice in {}",
                game.info().name
            );
            assert!(!app.tab_takes_text() || key.typed().is_none(), "{key} could not be typed");
        }
    }
}

#[test]
fn the_manual_lists_exactly_the_keys_of_each_tab() {
    let section = |title: &str, lines: Vec<KeyHelp>| {
        let row = |line: &KeyHelp| {
            format!("| `{}` | {} |\n", line.names().replace(' ', "` `"), line.text)
        };
        format!(
            "### {title}\n\n| Keys | Action |\n|---|---|\n{}\n",
            lines.iter().map(row).collect::<String>()
        )
    };
    let mut tables = vec![
        section("In every tab", EVERYWHERE.help()),
        section("Outside Words", LETTERS.help()),
        section("In Escape, Tournament and the Lab", PLAYBACK.help()),
        section("In Find and Replace", find_bar::KEYS.help()),
        section("In a challenge", challenge::keys::KEYS.help()),
        section("In bets", bets::keys::KEYS.help()),
        section("In the roster", roster_editor::KEYS.help()),
        section("In the puzzle", puzzle::keys::KEYS.help()),
        section("In a trace", crate::trace::keys::KEYS.help()),
        section("In the marks", crate::mark::screen::keys::KEYS.help()),
    ];
    for (game, slot) in Game::ALL.iter().zip(&Driver::still(Game::Escape).app.slots) {
        tables.push(section(game.info().name, slot.main.keys().help));
    }
    tables.retain(|table| !include_str!("../../../docs/keys.md").contains(table));
    assert!(tables.is_empty(), "docs/keys.md should hold:\n{}", tables.concat());
}

#[test]
fn every_key_in_the_footer_does_something() {
    for game in Game::ALL {
        for opening in [
            "",
            "F8 F8 w",
            "F2",
            "F8 w F2",
            "F1",
            "Ctrl+O",
            "g",
            "w Ctrl+Z",
            "2 w Ctrl+Q",
            "F4",
            "Enter",
            "Enter d",
            "Enter → a Space 2",
            "e x Enter",
            "Ctrl+U",
            "w Space w Ctrl+A",
            "w w Ctrl+F w",
            "w w Ctrl+R w Tab",
            "F4 Enter",
            "F4 Enter Esc",
            "v",
            "v v",
            "t v",
            "t t t v v",
        ] {
            let ready = || {
                let mut app = Driver::still(game);
                app.resize((160, 24)).press(opening);
                app
            };
            let footer = ready().screen().lines().last().unwrap().to_owned();
            for hint in footer.trim().split("  ") {
                let shown = hint.split(' ').next().unwrap();
                let mut app = ready();
                let keys = match shown {
                    "←→" | "↑↓" | "←↑↓→" | "-+" | "WASD" => {
                        shown.chars().map(String::from).collect()
                    }
                    "F7/F8" => vec!["F7".into(), "F8".into()],
                    "PageUp/PageDown" => vec!["PageDown".into()],
                    _ => vec![shown.into()],
                };
                let before = app.frame();
                let works =
                    keys.iter().any(|key| app.press(key).frame() != before || app.app.is_done());
                assert!(works, "{hint:?} does nothing in {game:?} after {opening:?}");
            }
        }
    }
}

#[test]
fn a_click_on_a_hint_presses_the_key_under_it() {
    for (game, opening, clicked, key) in [
        (Game::Escape, "→*3", "←→ step", "←"),
        (Game::Escape, "→*3", "→ step", "→"),
        (Game::Escape, "→*3", "step", "→"),
        (Game::Dungeon, "", "SD shift", "s"),
        (Game::Words, "a", "undo  C", "Ctrl+Z"),
        (Game::Words, "a Ctrl+Q", "Esc cancel", "Esc"),
        (Game::Lab, "F1", "Esc close", "Esc"),
    ] {
        let ready = || {
            let mut app = Driver::still(game);
            app.resize((120, 24)).press(opening);
            app
        };
        let mut app = ready();
        let footer = app.screen().lines().last().unwrap().to_owned();
        let before = &footer[..footer.find(clicked).expect(&footer)];
        app.click(before.chars().count() as u16, 23);
        assert_eq!(app.screen(), ready().press(key).screen());
        assert_ne!(app.screen(), ready().screen(), "{clicked}");
    }
}

#[test]
fn the_narrowest_footer_keeps_tab_and_help() {
    Driver::still(Game::Escape)
        .resize((44, 12))
        .shows("Enter join Tab next tab ? help q quit")
        .press("Tab")
        .shows("Ctrl+Z undo Tab next tab F1 help");
}

#[test]
fn a_dialog_takes_every_key_but_quit() {
    let mut app = Driver::still(Game::Escape);
    app.press("F1 Tab 3 F2 Ctrl+O")
        .shows("Help · Escape")
        .press("F1")
        .shows("[Escape]")
        .lacks("Inside");
    app.press("a q 4 Tab F1").shows("› q4");
    assert!(!app.app.is_done() && app.press("Ctrl+C").app.is_done());
}

#[test]
fn tabs_answer_to_keys_and_clicks() {
    let mut app = Driver::still(Game::Escape);
    app.press("Shift+Tab")
        .shows(&format!("[{}]", Game::ALL[Game::ALL.len() - 1].info().name))
        .press("2")
        .shows("[Words]")
        .press("3 Alt+1")
        .shows("[Escape]");
    app.click_on("Tournament").shows("[Tournament]");
}

#[test]
fn a_paste_is_never_run_as_keys() {
    for game in [Game::Escape, Game::Tournament, Game::Dungeon] {
        let mut app = Driver::still(game).without_greeting();
        assert!(app.frame() == app.paste("wn 2q").frame() && !app.app.is_done());
    }
}

#[test]
fn the_tab_bar_has_room_for_a_sample_and_a_drawn_seed() {
    let mut app = Driver::still(Game::Tournament);
    let mut start = start(None, Animation::Off);
    start.settings.seed = 999_999;
    app.app = App::new(start, Game::Tournament, None).unwrap().value;
    for width in 80..=100 {
        app.resize((width, 24)).shows("sample · seed 999999");
    }
}
