//! Saving and quitting: text is never lost without a yes.

use std::fs;

use super::Driver;
use crate::app::Game;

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
        .shows("2 words, 2 printed")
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
    app.press("x Ctrl+Q y").shows("it is read-only");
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
    let bytes = b"\xFF\xFEZ\0o\0\xEB\0";
    let mut app = Driver::on(Game::Words, bytes);
    app.shows("UTF-16").shows("Zoë").shows("untitled");
    app.press("Ctrl+S").type_path("copy").press("Enter");
    assert_eq!(app.read("copy"), "Zoë");
    assert_eq!(fs::read(app.path("f.txt")).unwrap(), bytes);
}

#[test]
fn quitting_with_unsaved_text_asks_from_any_tab() {
    let mut app = Driver::on(Game::Words, "");
    assert!(
        !app.press("x Tab Tab q")
            .shows("Save f.txt before quitting?")
            .press("Ctrl+C Ctrl+C q Esc")
            .app
            .is_done()
    );
    assert!(app.resize((40, 10)).press("Ctrl+Q").shows("discard").press("y").app.is_done());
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
        app.press("Ctrl+O").type_path("other").press("Enter y").shows("theirs").read("f.txt"),
        "mine"
    );
    assert_eq!(
        app.press("x Ctrl+O").type_path("f.txt").press("Enter n").shows("mine").read("other"),
        "theirs"
    );
}

#[test]
fn a_read_only_file_says_so_when_it_is_opened() {
    let mut app = Driver::on(Game::Words, "old");
    let file = app.path("f.txt");
    let mut permissions = fs::metadata(&file).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&file, permissions).unwrap();
    app.lacks("read-only").restart(Some(&file)).shows("is read-only");
}

#[test]
fn a_file_with_two_names_keeps_them_both() {
    let mut app = Driver::on(Game::Words, "old text");
    fs::hard_link(app.path("f.txt"), app.path("twin")).unwrap();
    assert_eq!(app.type_text("very ").press("Ctrl+S").read("twin"), "very old text");
    assert_eq!(app.press("End Ctrl+W Ctrl+W Ctrl+S").read("twin"), "very ");
    app.restart(Some(&app.path("f.txt"))).lacks("Restore");
}

#[test]
fn a_file_that_words_cannot_open_is_kept_byte_for_byte_or_not_replaced() {
    let stray_byte = ["é and é, but ".as_bytes(), b"\xE9"].concat();
    for bytes in [stray_byte, b"\0binary".to_vec(), vec![b'x'; 34 << 20]] {
        let mut app = Driver::on(Game::Words, "mine");
        fs::write(app.path("other"), &bytes).unwrap();
        assert_eq!(app.press("F12").type_path("other").press("Enter y").read("other"), "mine");
        assert!(app.discarded() == [bytes]);
    }
    let mut app = Driver::on(Game::Words, "mine");
    fs::write(app.path("other"), "theirs").unwrap();
    fs::write(app.path("drafts"), "a file in the folder's place").unwrap();
    app.press("F12").type_path("other").press("Enter y").shows("is not replaced");
    assert_eq!(app.read("other"), "theirs");
}

#[test]
fn saved_text_whose_file_is_deleted_or_written_over_counts_as_unsaved() {
    let losses: [fn(std::path::PathBuf); 2] =
        [|path| fs::remove_file(path).unwrap(), |path| fs::write(path, "theirs").unwrap()];
    for lose in losses {
        let ready = || {
            let mut app = Driver::on(Game::Words, "");
            app.type_text("only copy").press("Ctrl+S");
            lose(app.path("f.txt"));
            app
        };
        for key in ["Ctrl+Q", "Ctrl+N"] {
            let mut app = ready();
            app.press(key).shows("deleted or changed elsewhere").press("n");
            assert_eq!(app.discarded(), [b"only copy"]);
        }
        ready().restart(None).press("Ctrl+D").shows("\"only copy\"");
    }
}
