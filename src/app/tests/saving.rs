//! Saving, quitting and drafts: text is never lost without a yes.

use std::fs;
use std::time::{Duration, SystemTime};

use super::{Driver, start};
use crate::app::App;
use crate::app::Game;
use crate::ui::Animation;

#[test]
fn finishing_saves_and_prints_as_one_edit() {
    let mut app = Driver::still(Game::Words);
    app.press("Esc")
        .shows("Tab leaves this tab")
        .type_text("one two")
        .press("Esc")
        .shows("› WP-FileOutput.txt");
    app.press("Esc")
        .lacks("Printed")
        .press("Esc")
        .type_path("out")
        .press("Enter")
        .shows("Printed")
        .shows("0 words")
        .lacks("unsaved");
    assert_eq!(
        app.press("Ctrl+Z").lacks("Printed ─").shows("2 words").lacks("unsaved").read("out"),
        "one two"
    );
}

#[test]
fn replacing_another_file_needs_a_yes() {
    let mut app = Driver::on(Game::Words, "mine");
    fs::write(app.path("other"), "theirs").unwrap();
    assert_eq!(
        app.press("Esc")
            .type_path("other")
            .press("Enter")
            .shows("exists already")
            .press("n")
            .read("other"),
        "theirs"
    );
    assert_eq!(app.press("Enter y").read("other"), "mine");
}

#[test]
fn a_file_that_changed_on_disk_needs_a_yes() {
    let mut app = Driver::on(Game::Words, "old");
    fs::write(app.path("f.txt"), "new").unwrap();
    assert_eq!(
        app.press("x Ctrl+S").shows("has changed on disk").press("Esc").read("f.txt"),
        "new"
    );
    assert_eq!(app.press("Ctrl+S y y Ctrl+S").lacks("Replace").read("f.txt"), "xyold");
}

#[test]
fn a_failed_save_says_why_and_loses_nothing() {
    let mut app = Driver::on(Game::Words, "old");
    let mut permissions = fs::metadata(app.path("f.txt")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(app.path("f.txt"), permissions).unwrap();
    app.press("x Ctrl+Q s").shows("it is read-only");
    app.type_path("no/such/file").press("Enter").shows("there is no folder");
    app.type_path("").press("Enter").shows("it is a folder");
    app.type_path("new/").press("Enter").shows("names a folder");
    assert_eq!(app.press("Esc").shows("xold").shows("(unsaved)").read("f.txt"), "old");
    assert!(!app.app.is_done());
}

#[test]
#[cfg(unix)]
fn saving_follows_links_and_keeps_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let mut app = Driver::on(Game::Words, "old");
    fs::set_permissions(app.path("f.txt"), fs::Permissions::from_mode(0o750)).unwrap();
    for (link, target) in [("near", "f.txt"), ("far", "near"), ("dangling", "new")] {
        symlink(target, app.path(link)).unwrap();
    }
    assert_eq!(app.press("Ctrl+O").type_path("far").press("Enter x Ctrl+S").read("f.txt"), "xold");
    assert_eq!(app.press("Ctrl+O").type_path("dangling").press("Enter y Ctrl+S").read("new"), "y");
    assert!(["near", "far", "dangling"].iter().all(|link| app.path(link).is_symlink()));
    assert_eq!(fs::metadata(app.path("f.txt")).unwrap().permissions().mode() & 0o777, 0o750);
}

#[test]
fn other_encodings_open_as_an_unnamed_copy() {
    for (bytes, encoding) in [(&b"\xFF\xFEZ\0o\0\xEB\0"[..], "UTF-16"), (b"Zo\xEB", "Windows-1252")]
    {
        let mut app = Driver::on(Game::Words, bytes);
        app.shows(encoding)
            .shows("Zoë")
            .shows("untitled")
            .press("Ctrl+S")
            .type_path("copy")
            .press("Enter");
        assert_eq!(
            (app.read("copy").as_str(), &*fs::read(app.path("f.txt")).unwrap()),
            ("Zoë", bytes)
        );
    }
}

#[test]
fn quitting_with_unsaved_text_asks_from_any_tab() {
    let mut app = Driver::on(Game::Words, "");
    assert!(
        !app.press("x Tab q")
            .shows("Save f.txt before quitting?")
            .press("Ctrl+C Ctrl+C q Esc")
            .app
            .is_done()
    );
    assert!(app.resize((40, 10)).press("Ctrl+Q").shows("discard").press("s").app.is_done());
    assert_eq!(app.read("f.txt"), "x");
}

#[test]
fn opening_another_file_with_unsaved_text_asks() {
    let mut app = Driver::on(Game::Words, "");
    fs::write(app.path("other"), "theirs").unwrap();
    app.type_text("mine")
        .press("Ctrl+O")
        .type_path("other")
        .press("Enter")
        .shows("before opening")
        .press("Esc")
        .shows("mine");
    assert_eq!(
        app.press("Ctrl+O").type_path("other").press("Enter s").shows("theirs").read("f.txt"),
        "mine"
    );
    assert_eq!(
        app.press("x Ctrl+O").type_path("f.txt").press("Enter d").shows("mine").read("other"),
        "theirs"
    );
}

#[test]
fn a_draft_is_offered_for_its_own_document_only() {
    let mut app = Driver::on(Game::Words, "old");
    let file = app.path("f.txt");
    app.type_text("new ")
        .restart(None)
        .lacks("Restore")
        .press("Ctrl+O")
        .type_path("f.txt")
        .press("Enter")
        .shows("\"new old\"");
    app.press("Enter")
        .shows("(unsaved)")
        .press("Ctrl+Q d")
        .restart(Some(&file))
        .lacks("Restore")
        .shows("old");
}

#[test]
fn a_draft_left_for_later_outlives_newer_text() {
    let mut app = Driver::still(Game::Words);
    app.type_text("first")
        .restart(None)
        .shows("\"first\"")
        .press("Esc")
        .type_text("second")
        .press("Ctrl+S")
        .type_path("out");
    app.press("Enter").restart(None).shows("\"first\"").press("d").restart(None).lacks("Restore");
}

#[test]
fn undoing_a_restore_does_not_delete_the_draft() {
    Driver::still(Game::Words)
        .type_text("precious")
        .restart(None)
        .press("Enter Ctrl+Z")
        .shows("0 words")
        .restart(None)
        .shows("precious");
}

#[test]
fn a_draft_older_than_its_file_says_so() {
    let mut app = Driver::on(Game::Words, "old");
    let file = app.path("f.txt");
    let later = SystemTime::now() + Duration::from_secs(60);
    app.press("x").restart(Some(&file)).lacks("has changed since");
    fs::File::options().write(true).open(&file).unwrap().set_modified(later).unwrap();
    app.restart(Some(&file)).shows("has changed since");
}

#[test]
fn a_draft_is_offered_when_words_comes_into_view() {
    let mut app = Driver::still(Game::Words);
    app.type_text("kept").app.rescue().unwrap();
    app.app = App::new(start(Some(app.path("drafts")), Animation::Off), Game::Escape, None)
        .unwrap()
        .value;
    app.lacks("Restore").press("Tab").shows("Restore the draft?");
}

#[test]
fn drafts_that_cannot_be_written_are_mentioned_once() {
    let mut app = Driver::still(Game::Words);
    fs::write(app.path("drafts"), "a file in the folder's place").unwrap();
    app.press("a")
        .wait(1000)
        .shows("no draft can be kept")
        .press("b")
        .shows("no draft can be kept");
    app.press("Enter c").wait(1000).lacks("no draft").shows("2 words");
}
