//! The panic hook. The test program runs itself in a pseudo-terminal, with a tab that is broken.

#[path = "../../../tests/support/pty.rs"]
mod pty;

use std::path::Path;

use anyhow::Result;
use ratatui::layout::Rect;

use super::start;
use crate::app::App;
use crate::app::Game;
use crate::lessons::{Examples, Inside, Stepper};
use crate::tab::{Outbox, Tab, TabHelp};
use crate::ui::input::Input;
use crate::ui::keys::{Hint, MenuItem};
use crate::ui::{Animation, Surface, Xy};

const IS_CHILD: &str = "ALGOCADE_TEST_CHILD";

/// Another tab, but for its drawing.
struct Broken(Box<dyn Tab>);

#[rustfmt::skip]
impl Tab for Broken {
    fn help(&self) -> TabHelp { self.0.help() }
    fn hints(&self) -> Vec<Hint> { self.0.hints() }
    fn menu(&self) -> Vec<MenuItem> { self.0.menu() }
    fn subject(&self) -> String { self.0.subject() }
    fn status(&self, inside: Inside) -> String { self.0.status(inside) }
    fn open(&mut self, path: &Path, out: &mut Outbox) -> Result<()> { self.0.open(path, out) }
    fn handle(&mut self, input: &Input, out: &mut Outbox) { self.0.handle(input, out) }
    fn layout(&mut self, area: Rect, inside: Inside) { self.0.layout(area, inside) }
    fn draw(&self, _: &mut Surface, _: Inside) -> Option<Xy> { panic!("this tab cannot be drawn") }
    fn examples(&self) -> Examples { self.0.examples() }
    fn stepper(&self) -> &Stepper { self.0.stepper() }
    fn stepper_mut(&mut self) -> &mut Stepper { self.0.stepper_mut() }
}

#[test]
fn a_panic_restores_the_terminal_and_keeps_the_text() {
    if std::env::var_os(IS_CHILD).is_some() {
        let mut app =
            App::new(start(Some("drafts".into()), Animation::On), Game::Words, None).unwrap().value;
        let sound = app.tabs.remove(Game::Tournament.index());
        app.tabs.insert(Game::Tournament.index(), Box::new(Broken(sound)));
        return crate::terminal::run(app, Default::default()).unwrap();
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
