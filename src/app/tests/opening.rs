//! Opening a file from inside the app.

use std::fs;

use super::{Driver, TABS, TIES};

#[test]
fn the_prompt_lists_completes_and_chooses() {
    let mut app = Driver::still("Escape");
    fs::create_dir(app.path("classes")).unwrap();
    for name in ["classes/period-1", "classes/period-2", ".hidden"] {
        fs::write(app.path(name), TIES).unwrap();
    }
    app.press("o")
        .type_path("")
        .shows("classes")
        .lacks(".hidden")
        .press("C Tab")
        .shows("period-1 period-2");
    app.press("Tab")
        .shows("period- period-1")
        .press("↓ ↓")
        .shows("▸ period-2")
        .press("Enter")
        .shows("period-2")
        .shows("9 seated");
}

#[test]
fn after_an_error_the_tab_is_as_it_was() {
    for tab in TABS {
        let mut app = Driver::still(tab);
        fs::write(app.path("binary"), b"\0\x01").unwrap();
        let before = app.press("F8 w").frame();
        app.press("Ctrl+O").type_path("binary").press("Enter").shows("is binary");
        app.press("Ctrl+U").type_path("").press("Enter").shows("it is a folder");
        assert_eq!(app.press("Esc").frame(), before);
    }
}

#[test]
fn a_files_notes_show_until_the_next_key() {
    let mut app = Driver::still("Dungeon");
    fs::write(app.path("m"), "Cellar\n0 0 Bat 1\n0 0 Imp 2").unwrap();
    app.press("o")
        .type_path("m")
        .press("Enter")
        .shows("as a title")
        .shows("skipped Imp")
        .press("d")
        .lacks("skipped")
        .shows("(1, 0)");
}
