//! What each picture shows, and the keys that lead there.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use crate::film::Film;
use crate::paint::{DARK, LIGHT, Painter};
use crate::pty::keys::{DOWN, END, LEFT, PRINT, RIGHT, UNDO};
use crate::pty::{self, Session};

pub fn shoot_all() -> Result<()> {
    let project = Path::new(env!("CARGO_MANIFEST_DIR"));
    let program = build(project)?;
    let folder = project.join("docs/pictures");
    let home = tempfile::tempdir()?;
    std::fs::copy(project.join("tests/cases/escape-ties.txt"), home.path().join("ties.txt"))?;
    std::fs::create_dir_all(&folder)?;
    let start = |arguments: &[&str], size| {
        let mut session = Session::start(
            pty::command(&program, home.path()).arg("--seed=7").args(arguments),
            size,
        );
        session.wait_for("quit");
        session
    };

    let prose = "Hello John. Every word that you type here becomes one node of a doubly-linked list. \
                 Undo pops the newest, and print dequeues the oldest.";
    let stills: [(&str, &[&str], _, String); 9] = [
        ("escape", &["escape"], (128, 40), DOWN.repeat(12) + RIGHT),
        ("tournament", &["tournament"], (128, 36), DOWN.repeat(5) + RIGHT + RIGHT),
        ("light", &["tournament", "--theme=light"], (100, 30), DOWN.repeat(3) + RIGHT),
        ("dungeon", &["dungeon"], (128, 40), "ddw".into()),
        ("puzzle", &["dungeon", "--puzzle=13"], (120, 36), RIGHT.into()),
        (
            "inside",
            &["escape", "ties.txt"],
            (100, 26),
            format!("i{}{}", DOWN.repeat(19), RIGHT.repeat(4)),
        ),
        (
            "lab",
            &["lab", "sort", "--count=30", "--with=selection,insertion,merge,quick,heap"],
            (128, 36),
            DOWN.repeat(5),
        ),
        (
            "turn",
            &["lab", "sort", "64", "25", "12", "22", "11"],
            (100, 24),
            format!("y{LEFT}\r\r{RIGHT}"),
        ),
        ("words", &["words", "notes.txt"], (120, 33), format!("{prose}{PRINT} Bye")),
    ];
    for (name, arguments, size, keys) in stills {
        let mut session = start(&[arguments, &["--no-animation"]].concat(), size);
        session.send(keys);
        session.settle(Duration::from_millis(200));
        let look = if name == "light" { LIGHT } else { DARK };
        Painter::new(look).save_png(session.screen(), &folder.join(name).with_extension("png"))?;
    }
    let traced = "Playlist.java";
    std::fs::copy(project.join("tests/programs/trace").join(traced), home.path().join(traced))?;
    trace(start(&["trace", traced], (100, 28))).save_gif(&folder.join("trace.gif"))?;
    tour(start(&[], (100, 30))).save_gif(&folder.join("tour.gif"))
}

/// An insertion that forgets a back link, and the key that finds it.
fn trace(mut session: Session) -> Film {
    session.wait_for("b goes there");
    session.send(DOWN.repeat(5) + RIGHT + RIGHT);
    session.run_for(Duration::from_millis(500));
    let mut film = Film::new(session);
    film.press("", 1200);
    for key in [RIGHT, RIGHT, RIGHT, DOWN, RIGHT, RIGHT, RIGHT] {
        film.press(key, 1100);
    }
    film.press("b", 4500);
    film
}

/// Builds the program, and returns its path.
fn build(project: &Path) -> Result<PathBuf> {
    let built =
        Command::new(env!("CARGO")).args(["build", "--release"]).current_dir(project).status()?;
    ensure!(built.success(), "the program did not build");
    let example = std::env::current_exe()?;
    Ok(example
        .ancestors()
        .nth(3)
        .context("the example is not in a target folder")?
        .join("release/algocade"))
}

/// The four tabs, in order.
fn tour(mut session: Session) -> Film {
    // The first frame stands for the film wherever it does not play.
    session.send(DOWN.repeat(4));
    session.run_for(Duration::from_millis(800));
    let mut film = Film::new(session);
    film.press("", 3000).press("+", 7000).press("\t", 500);
    for letter in "Hello Jane.".chars() {
        film.press(&letter.to_string(), 100);
    }
    film.press("", 800).press(UNDO, 1000);
    for letter in "John.".chars() {
        film.press(&letter.to_string(), 100);
    }
    film.press("", 1000).press(&format!("\t{}", DOWN.repeat(5)), 5500).press(END, 2000);
    film.press("\t", 700).press("d", 500).press("s", 500).press("s", 500).press(" ", 2000);
    film
}
