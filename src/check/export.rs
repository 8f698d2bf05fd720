//! `algocade cases`: writes the checker's inputs and their right results, for other tools.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};

use super::exam::TestCase;
use super::{Exercise, dungeon, escape, words};
use crate::files::{UTF_8, explain, folder_of, save};
use crate::program::run::Input;
use crate::text::{count, safe};

const TOURNAMENTS: u64 = 3;

struct Case {
    name: String,
    input: Input,
    expected: String,
}

/// Writes everything or nothing, and replaces no file.
pub fn write(exercise: Exercise, folder: &Path, seed: u64, out: &mut impl Write) -> Result<()> {
    let cases = cases(exercise, seed)?;
    let mut files: Vec<(PathBuf, &str)> = vec![(folder.join("README.txt"), about(exercise))];
    for (number, Case { name, input, expected }) in (1..).zip(&cases) {
        let own = folder.join(format!("{number:02}-{name}"));
        files.extend(input.file.iter().map(|file| (own.join(file.name), file.text.as_str())));
        if matches!(exercise, Exercise::Words | Exercise::Dungeon) {
            files.push((own.join("stdin.txt"), &input.typed));
        }
        files.push((own.join("expected.txt"), expected));
    }

    ensure!(!folder.is_file(), "{} is a file (name a folder)", folder.display());
    let mut made = Vec::new();
    if let Err(why) = files.iter().try_for_each(|(path, text)| add(path, text, &mut made)) {
        for path in made.iter().rev() {
            // The first error is the one to report.
            let _ = fs::remove_file(path).or_else(|_| fs::remove_dir(path));
        }
        return Err(why);
    }
    let (cases, folder) = (count(cases.len(), "case"), folder.display().to_string());
    writeln!(out, "Wrote {cases} to {}. README.txt says how to use them.", safe(&folder))?;
    Ok(())
}

/// Notes in `made` each folder and file that was not there before.
fn add<'a>(path: &'a Path, text: &str, made: &mut Vec<&'a Path>) -> Result<()> {
    let is_absent = |path: &&Path| !path.as_os_str().is_empty() && path.symlink_metadata().is_err();
    let absent: Vec<_> = path.ancestors().take_while(is_absent).collect();
    let Some((_, folders)) = absent.split_first() else {
        let is_same = path.is_file() && fs::read(path).is_ok_and(|old| old == text.as_bytes());
        ensure!(is_same, "{} exists, and holds something else (name a new folder)", path.display());
        return Ok(());
    };
    made.extend(absent.iter().rev());
    for folder in folders.iter().rev() {
        fs::create_dir(folder)
            .map_err(|why| anyhow!("cannot make {}: {}", folder.display(), explain(&why)))?;
    }
    let parent = folder_of(path);
    ensure!(parent.is_dir(), "{} is in the way of a folder (name a new folder)", parent.display());
    save(path, text.as_bytes(), || {})
}

fn cases(exercise: Exercise, seed: u64) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    let mut add =
        |name: &str, input, expected| cases.push(Case { name: name.into(), input, expected });
    match exercise {
        Exercise::Escape => {
            for case in escape::cases::all(seed) {
                let players = case.input().file.map(|file| file.text).unwrap_or_default();
                add(case.name, case.input(), crate::escape::run(&players)?);
            }
        }
        Exercise::Words => {
            for case in words::cases::all(seed) {
                let typed = case.input().typed;
                let mut printed = Vec::new();
                crate::words::plain::run(None, typed.as_bytes(), UTF_8, &mut printed, None)?;
                add(case.name, case.input(), String::from_utf8(printed)?);
            }
        }
        Exercise::Tournament => {
            for seed in (0..TOURNAMENTS).map(|offset| seed.wrapping_add(offset)) {
                let transcript = crate::tournament::run(&crate::tournament::sample().text, seed)?;
                add(&format!("seed-{seed}"), Input::default(), transcript);
            }
        }
        Exercise::Dungeon => {
            for case in dungeon::cases::all(seed) {
                let Some(map) = case.right(&case.placed()) else { continue };
                add(&case.name(), case.input(), dungeon::drawn(&map) + "\n");
            }
        }
    }
    Ok(cases)
}

fn about(exercise: Exercise) -> &'static str {
    match exercise {
        Exercise::Escape => {
            "Run the program in a case's folder, where it finds players.txt.\n\
             expected.txt is a right transcript. Its wording, and the order of ties, may differ.\n"
        }
        Exercise::Words => {
            "stdin.txt has one operation a line: a word to type, :undo or :print.\n\
             expected.txt has a line for each :print, which is empty if no word was left.\n"
        }
        Exercise::Tournament => {
            "This exercise has no input and no one right result. Each expected.txt is an example\n\
             that passes. To audit a saved output: algocade check tournament FILE.txt\n"
        }
        Exercise::Dungeon => {
            "Run the program in a case's folder, where it finds monsters.txt, on stdin.txt.\n\
             expected.txt is the last grid that it must print. Shuffles have no one right result,\n\
             and are left out.\n"
        }
    }
}
