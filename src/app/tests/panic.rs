//! The panic hook. The test program runs itself in a pseudo-terminal, with a calendar that is broken.

#[path = "../../../tests/support/pty.rs"]
mod pty;

use super::start;
use crate::app::{App, Game, Start};
use crate::ui::Animation;

const IS_CHILD: &str = "ALGOCADE_TEST_CHILD";

#[test]
fn a_panic_restores_the_terminal_and_keeps_the_text() {
    if std::env::var_os(IS_CHILD).is_some() {
        let start = Start {
            today: || panic!("there is no date"),
            ..start(Some("drafts".into()), Animation::On)
        };
        let app = App::new(start, Game::Words, None).unwrap().value;
        return crate::terminal::run(app, Default::default()).unwrap();
    }
    let folder = tempfile::tempdir().unwrap();
    let child = pty::command(std::env::current_exe().unwrap(), folder.path()).env(IS_CHILD, "1");
    let mut session =
        pty::Session::start(child.args(["a_panic_restores_the_terminal", "--nocapture"]), (80, 24));
    session.wait_for("Start typing");
    // Alt+4 and Enter open the puzzle, whose list asks for the date.
    session.send("last words\x1b4");
    session.wait_for("[Dungeon]");
    session.send("\rg");
    assert!(!session.wait_for_exit().success());
    assert!(session.is_restored());
    assert!(session.screen().contents().contains("there is no date"));
    let mut kept = folder
        .path()
        .join("drafts")
        .read_dir()
        .unwrap()
        .map(|entry| std::fs::read(entry.unwrap().path()).unwrap());
    assert!(kept.any(|text| text == b"last words"));
}
