//! A puzzle with its solution, as text or as JSON.

use std::io::Write;

use anyhow::Result;
use serde::Serialize;

use super::board::{Board, NAMES};
use super::catalogue::{Puzzle, Which};
use crate::dungeon::keys::letter_for;

#[derive(Serialize)]
struct Json {
    start: Vec<Vec<Option<&'static str>>>,
    target: Vec<Vec<Option<&'static str>>>,
    par: usize,
    solution: Vec<Move>,
}

#[derive(Serialize)]
struct Move {
    key: char,
    line: u8,
}

pub fn print_json(which: Which, out: &mut impl Write) -> Result<()> {
    let puzzle = Puzzle::new(which);
    let rows = |board: Board| {
        let row =
            |y| (0..board.side()).map(|x| board.get((x, y)).map(|kind| NAMES[kind])).collect();
        (0..board.side()).map(row).collect()
    };
    let moves = puzzle
        .solution
        .iter()
        .map(|slide| Move { key: letter_for(slide.direction), line: slide.line });
    let json = Json {
        start: rows(puzzle.start),
        target: rows(puzzle.target),
        par: puzzle.par(),
        solution: moves.collect(),
    };
    Ok(writeln!(out, "{}", serde_json::to_string(&json)?)?)
}

pub fn print(which: Which, out: &mut impl Write) -> Result<()> {
    let puzzle = Puzzle::new(which);
    writeln!(out, "{} ({which}), par {}\n\nStart   Lairs", puzzle.title, puzzle.par())?;
    for y in 0..puzzle.start.side() {
        writeln!(out, "{:8}{}", puzzle.start.row(y), puzzle.target.row(y))?;
    }
    let slides: Vec<_> = puzzle.solution.iter().map(|slide| slide.name()).collect();
    Ok(writeln!(out, "\nSolution: {}", slides.join(", "))?)
}
