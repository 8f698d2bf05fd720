//! The exercise's menu program. Its wording and spacing are the exercise's, "heigh" included.

use std::io::{self, BufRead, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, anyhow};

use super::file;
use super::game::{Dungeon, Size, shuffling_dice};
use crate::console::{Answers, tell, tell_notes};
use crate::dice::fresh_seed;
use crate::files::{Encoding, Source};
use crate::structures::Direction;
use crate::text::safe;

const OPTIONS: &str = "
Command Options
-----------------------------------
a: create a new dungeon
b: set the monsters
c: shift the monsters
d: shuffle the monsters
e: display the dungeon
?: display the menu again
q: quit this program

";

/// Runs the menu to its end. Without a seed one is drawn, and the first shuffle says which.
pub fn run(
    file: Option<&Path>,
    size: Option<Size>,
    seed: Option<u64>,
    input: impl BufRead,
    encoding: Encoding,
    out: &mut impl Write,
) -> Result<ExitCode> {
    let mut menu = Menu {
        dungeon: Dungeon::new(size),
        answers: Answers::new(input, encoding),
        encoding,
        out,
        code: ExitCode::SUCCESS,
    };
    let mut seed_is_untold = seed.is_none();
    let seed = seed.map_or_else(fresh_seed, Ok)?;
    let mut dice = shuffling_dice(seed);
    if let Some(path) = file {
        menu.add_monsters(path)?;
    }
    write!(menu.out, "*** Start of Program ***\n{OPTIONS}")?;
    while let Some(command) = menu.ask("\nPlease enter a command or type ?")? {
        match initial(&command) {
            'a' => menu.create()?,
            'b' => menu.set()?,
            'c' => menu.shift()?,
            'd' => {
                if seed_is_untold {
                    seed_is_untold = false;
                    tell(
                        "note",
                        format!("the seed is {seed} (--seed {seed} repeats these shuffles)"),
                    );
                }
                menu.dungeon.grid.shuffle(|last| dice.index(last));
                menu.display("\n\td [shuffle the monsters]")?;
            }
            'e' => menu.display("\n\te [display the dungeon]")?,
            '?' => write!(menu.out, "{OPTIONS}")?,
            'q' => break,
            _ => writeln!(menu.out, "Invalid input")?,
        }
    }
    writeln!(menu.out, "\n*** End of Program ***")?;
    Ok(menu.code)
}

fn initial(word: &str) -> char {
    word.chars().next().unwrap_or_default().to_ascii_lowercase()
}

struct Menu<R, W> {
    dungeon: Dungeon,
    answers: Answers<R>,
    encoding: Encoding,
    out: W,
    code: ExitCode,
}

impl<R: BufRead, W: Write> Menu<R, W> {
    fn ask(&mut self, question: &str) -> Result<Option<String>> {
        write!(self.out, "{question}")?;
        self.out.flush()?;
        self.answers.next()
    }

    /// A bad answer is reported, and the menu goes on.
    fn accept<T>(&mut self, answer: Result<T>) -> Option<T> {
        answer
            .inspect_err(|why| {
                tell("error", why);
                self.code = ExitCode::FAILURE;
            })
            .ok()
    }

    fn create(&mut self) -> Result<()> {
        let Some(width) =
            self.ask("\n\ta [Create a new dungeon]\n\t[Input the width of dungeon]:")?
        else {
            return Ok(());
        };
        let Some(height) = self.ask("\n\t[Input the heigh of dungeon]:")? else { return Ok(()) };
        if let Some(size) = self.accept(Size::parse(&width, &height)) {
            self.dungeon = Dungeon::new(Some(size));
        }
        Ok(())
    }

    fn set(&mut self) -> Result<()> {
        let Some(name) = self.ask("\n\tb [set the monsters]\n\t[Type the file name]:")? else {
            return Ok(());
        };
        let added = self.add_monsters(Path::new(&name));
        if self.accept(added).is_some() {
            self.display("")?;
            writeln!(self.out)?;
        }
        Ok(())
    }

    fn shift(&mut self) -> Result<()> {
        let question =
            "\n\tc [shift the monsters]\n\t[Input the shift command ('w', 'a', 's', or 'd')]:";
        let Some(answer) = self.ask(question)? else { return Ok(()) };
        let direction = match initial(&answer) {
            'w' => Ok(Direction::Up),
            'a' => Ok(Direction::Left),
            's' => Ok(Direction::Down),
            'd' => Ok(Direction::Right),
            _ => Err(anyhow!("\"{answer}\" is no shift command (use w, a, s or d)")),
        };
        if let Some(direction) = self.accept(direction) {
            self.dungeon.grid.shift(direction);
            self.display("")?;
        }
        Ok(())
    }

    fn add_monsters(&mut self, path: &Path) -> Result<()> {
        let loaded = file::read(&Source::open(path, self.encoding)?)?;
        let skipped = self.dungeon.add(&loaded.value)?;
        tell_notes(&[loaded.notes, skipped].concat());
        Ok(())
    }

    fn display(&mut self, heading: &str) -> io::Result<()> {
        let grid = &self.dungeon.grid;
        writeln!(self.out, "{heading}")?;
        for y in 0..grid.height() {
            for x in 0..grid.width() {
                let cell = grid.get(x, y).map_or("*  ".into(), |monster| monster.label());
                write!(self.out, "\t{}", safe(&cell))?;
            }
            writeln!(self.out)?;
        }
        Ok(())
    }
}
