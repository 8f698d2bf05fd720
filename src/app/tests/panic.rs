//! The panic hook. The test program runs itself in a pseudo-terminal, with a tab that is broken.

#[path = "../../../tests/support/pty.rs"]
mod pty;

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use ratatui::layout::Rect;

use super::start;
use crate::app::App;
use crate::app::Game;
use crate::ui::input::Input;
use crate::ui::keys::{Hint, KeyHelp};
use crate::ui::{Animation, Outbox, Surface, Tab, Way, Xy};

const IS_CHILD: &str = "ALGOCADE_TEST_CHILD";

struct Broken;

#[rustfmt::skip]
impl Tab for Broken {
    fn about(&self) -> &'static str { "" }
    fn help(&self) -> Vec<KeyHelp> { Vec::new() }
    fn hints(&self) -> Vec<Hint> { Vec::new() }
    fn subject(&self) -> String { String::new() }
    fn status(&self) -> String { String::new() }
    fn open(&mut self, _: &Path, _: &mut Outbox) -> Result<()> { Ok(()) }
    fn handle(&mut self, _: &Input, _: &mut Outbox) {}
    fn step(&mut self, _: Way) {}
    fn set_inside(&mut self, _: bool) {}
    fn advance(&mut self, _: Duration) {}
    fn wake_in(&self) -> Option<Duration> { None }
    fn layout(&mut self, _: Rect) {}
    fn draw(&self, _: &mut Surface) -> Option<Xy> { panic!("this tab cannot be drawn") }
    fn draw_inside(&self, _: &mut Surface) {}
}

#[test]
fn a_panic_restores_the_terminal_and_keeps_the_text() {
    if std::env::var_os(IS_CHILD).is_some() {
        let mut app =
            App::new(start(Some("drafts".into()), Animation::On), Game::Words, None).unwrap().value;
        app.tabs[2] = Box::new(Broken);
        return crate::terminal::run(app).unwrap();
    }
    let folder = tempfile::tempdir().unwrap();
    let child = pty::command(std::env::current_exe().unwrap(), folder.path()).env(IS_CHILD, "1");
    let mut session =
        pty::Session::start(child.args(["a_panic_restores_the_terminal", "--nocapture"]), (80, 24));
    session.wait_for("Start typing");
    session.send("last words\t");
    assert!(!session.wait_for_exit().success());
    assert!(session.is_restored());
    assert!(session.screen().contents().contains("this tab cannot be drawn"));
    let mut kept = folder
        .path()
        .join("drafts")
        .read_dir()
        .unwrap()
        .map(|entry| std::fs::read(entry.unwrap().path()).unwrap());
    assert!(kept.any(|text| text == b"last words"));
}
