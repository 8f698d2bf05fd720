//! Opening a file from inside the app.

use std::fs;

use super::{Driver, FULL_TABS, TIES};
use crate::app::Game;
use crate::ui::input::Mouse;

#[test]
fn the_prompt_lists_completes_and_chooses() {
    let mut app = Driver::still(Game::Escape);
    fs::create_dir(app.path("classes")).unwrap();
    for name in ["classes/period-1", "classes/period-2", ".hidden"] {
        fs::write(app.path(name), TIES).unwrap();
    }
    app.press("o")
        .type_path("")
        .shows("classes")
        .lacks(".hidden")
        .press("C Tab")
        .shows("period-1")
        .shows("period-2");
    app.press("Tab")
        .shows(&format!("classes{}period- ", std::path::MAIN_SEPARATOR))
        .press("↓ ↓")
        .shows("▸ period-2")
        .press("Enter")
        .shows("period-2")
        .shows("9 seated");
}

#[test]
fn after_an_error_the_tab_is_as_it_was() {
    for game in FULL_TABS {
        let mut app = Driver::still(game);
        fs::write(app.path("binary"), b"\0\x01").unwrap();
        let before = app.press("F8 w").frame();
        app.press("Ctrl+O").type_path("binary").press("Enter").shows("is binary");
        app.press("Ctrl+U").type_path("").press("Enter").shows("it is a folder");
        assert_eq!(app.press("Esc").frame(), before);
    }
}

#[test]
fn a_files_notes_show_until_the_next_key() {
    let mut app = Driver::still(Game::Dungeon);
    fs::write(app.path("m"), "0 0 Bat 1\n0 0 Imp 2").unwrap();
    app.press("o")
        .type_path("m")
        .press("Enter")
        .shows("skipped Imp")
        .press("d")
        .lacks("skipped")
        .shows("(1, 0)");
}

#[test]
fn enter_closes_the_notes_and_types_but_starts_no_game() {
    let mut words = Driver::on(Game::Words, b"\xFF\xFEZ\0");
    words.shows("UTF-16").press("Enter").lacks("UTF-16").shows("line 2, column 1");
    let mut dungeon = Driver::on(Game::Dungeon, "0 0 Bat 1\n0 0 Imp 2");
    dungeon.shows("skipped Imp").press("Enter").lacks("skipped").shows("Enter puzzle");
}

#[test]
fn long_notes_scroll_to_the_twentieth_and_a_count_of_the_rest() {
    let monsters: String = (0..40).map(|n| format!("0 0 Imp{n} 1\n")).collect();
    let mut app = Driver::on(Game::Dungeon, monsters);
    app.shows("39 notes").shows("PageDown shows more").shows("skipped Imp1:").lacks("Imp20");
    app.press("PageDown*30")
        .shows("skipped Imp20:")
        .shows("and 19 more notes")
        .lacks("skipped Imp1:");
    app.mouse(Mouse::Wheel(-99), 40, 19).shows("skipped Imp1:");
    app.press("d").lacks("Notes").shows("Shifted right");
}
