//! A practice run on paper: the same pictures as text, with the answers on a page of their own.

use std::io::{self, Write};

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::course::{Course, Drill};
use super::mixed::Mixed;
use crate::lessons::picture::Picture;
use crate::lessons::{Question, Skill};
use crate::text::wrap;
use crate::ui::Surface;

const PICTURE: Rect = Rect::new(0, 0, 72, 11);
/// These cannot be answered without the code.
const SHOWN_WITH_CODE: [Skill; 3] = [Skill::Probe, Skill::PivotSlot, Skill::Faint];
const TEXT_WIDTH: usize = 74;
/// A form feed, which printers and word processors obey.
const NEW_PAGE: char = '\x0C';
const INDENT: &str = "    ";

pub fn print(mut course: Mixed, seed: u64, out: &mut impl Write) -> io::Result<()> {
    let drills: Vec<Drill> = std::iter::from_fn(|| course.next(&[])).collect();

    writeln!(out, "algocade practice, seed {seed}")?;
    for (number, Drill { question, .. }) in (1..).zip(&drills) {
        writeln!(out, "\n{number:>2}. {}\n", question.scene.title)?;
        for line in lines_of(&question.scene.picture) {
            writeln!(out, "{}", format!("{INDENT}{line}").trim_end())?;
        }
        writeln!(out)?;
        if SHOWN_WITH_CODE.contains(&question.skill) {
            for line in question.scene.code {
                writeln!(out, "{INDENT}{INDENT}{}", line.text)?;
            }
            writeln!(out)?;
        }
        write_wrapped(&question.scene.sentence, out)?;
        write_wrapped(&choices_line(question), out)?;
    }

    writeln!(out, "\n{NEW_PAGE}\nAnswers\n")?;
    for (number, Drill { question, .. }) in (1..).zip(&drills) {
        writeln!(out, "{number:>2}. {}", question.right().text)?;
        write_wrapped(&why_not_the_nearest(question), out)?;
    }
    Ok(())
}

/// The objection to a wrong choice beside the right one, which is the likeliest slip.
fn why_not_the_nearest(question: &Question) -> String {
    let right = question.right_place();
    let wrong = &question.choices[right.checked_sub(1).unwrap_or(1)];
    format!("Why not {}? {}", wrong.text, wrong.objection.as_deref().unwrap_or_default())
}

/// Cells are in the picture already, so they are not listed again.
fn choices_line(question: &Question) -> String {
    let texts: Vec<_> = question.choices.iter().map(|choice| choice.text.as_str()).collect();
    match question.skill {
        Skill::Roll => "Answer: cells 0 to ____".into(),
        Skill::Wrap | Skill::NextSeat => "Answer: ________".into(),
        _ => format!("Circle one: {}", texts.join(" | ")),
    }
}

fn write_wrapped(text: &str, out: &mut impl Write) -> io::Result<()> {
    wrap(text, TEXT_WIDTH).iter().try_for_each(|row| writeln!(out, "{INDENT}{}", row.trim_end()))
}

/// Without the empty rows around it, and the empty columns before it.
fn lines_of(picture: &Picture) -> Vec<String> {
    let mut buffer = Buffer::empty(PICTURE);
    picture.draw(&mut Surface::new(&mut buffer), 1.0);
    let has_ink = |x: u16, y: u16| buffer[(x, y)].symbol() != " ";
    let inked: Vec<u16> =
        (0..PICTURE.height).filter(|&y| (0..PICTURE.width).any(|x| has_ink(x, y))).collect();
    let left = (0..PICTURE.width).find(|&x| inked.iter().any(|&y| has_ink(x, y))).unwrap_or(0);
    let line = |y: u16| (left..PICTURE.width).map(|x| buffer[(x, y)].symbol()).collect();
    let (Some(&top), Some(&bottom)) = (inked.first(), inked.last()) else { return Vec::new() };
    (top..=bottom).map(line).collect()
}
