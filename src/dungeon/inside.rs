//! The dungeon's steps, drawn and put into words.

use std::rc::Rc;

use super::game::{Monster, MonsterGrid};
use super::script::{Operation, Steps};
use super::view::ruler_gap;
use crate::structures::{Direction, Line, ShiftStep, SwapStep};
use crate::text::{count, grouped};
use crate::ui::inside::{Lesson, Replay};
use crate::ui::{Scroll, Surface, Xy, cells, ease, lerp, theme};

const PLACE: &[&str] = &[
    "monsters = new [h][w]",
    "for m in the file:",
    "  if monsters[m.y][m.x]",
    "      is there and empty:",
    "    put m in it",
];
const SHUFFLE: &[&str] = &[
    "for i from n-1 down to 1:",
    "  j = roll(0, i)",
    "  swap(cell i, cell j)",
    "// cell i is",
    "// monsters[i / w][i % w]",
];
const SHIFT_UP: &[&str] =
    &["saved = row 0", "for y from 1 to h-1:", "  row y-1 = row y", "row h-1 = saved"];
const SHIFT_DOWN: &[&str] =
    &["saved = row h-1", "for y from h-2 to 0:", "  row y+1 = row y", "row 0 = saved"];
const SHIFT_LEFT: &[&str] =
    &["saved = column 0", "for x from 1 to w-1:", "  column x-1 = column x", "column w-1 = saved"];
const SHIFT_RIGHT: &[&str] =
    &["saved = column w-1", "for x from w-2 to 0:", "  column x+1 = column x", "column 0 = saved"];

/// The array after one step. A saved row or column is one more line, past the last.
struct Picture {
    grid: MonsterGrid,
    saved: Option<(Line, Vec<Option<Rc<Monster>>>)>,
    /// The cells in play, each with the cell that its content came from.
    moves: Vec<(Xy, Xy)>,
    /// The number of the first settled cell.
    settled: usize,
}

pub fn draw(surface: &mut Surface, operation: &Operation, replay: &Replay, label_width: i32) {
    let mut picture = Picture {
        grid: operation.before.clone(),
        saved: None,
        moves: Vec::new(),
        settled: usize::MAX,
    };
    let (width, height) = (picture.grid.width(), picture.grid.height());
    let at_rest = Lesson {
        title: "monsters[y][x]".into(),
        code: PLACE,
        line: 4,
        sentence: format!(
            "The array has {} of {}, and the row comes first: monsters[y][x]. Shift or shuffle to \
             see it work.",
            count(height, "row"),
            count(width, "cell")
        ),
        counts: vec![count(width * height, "cell")],
        cost: "O(w·h)",
        step: replay.step,
        steps: operation.step_count(),
    };
    let lesson = match &operation.steps {
        Steps::Shift(direction, steps) => {
            picture.shift(*direction, &steps[..=replay.step], at_rest)
        }
        Steps::Shuffle(steps) if !steps.is_empty() => {
            picture.shuffle(&steps[..=replay.step], at_rest)
        }
        _ => at_rest,
    };
    picture.draw(&mut lesson.draw(surface), label_width, ease(replay.motion.progress()));
}

fn named(line: Line) -> String {
    match line {
        Line::Row(y) => format!("row {y}"),
        Line::Column(x) => format!("column {x}"),
    }
}

impl Picture {
    fn cells_of(&self, line: Line) -> Vec<Xy> {
        match line {
            Line::Row(y) => (0..self.grid.width()).map(|x| (cells(x), cells(y))).collect(),
            Line::Column(x) => (0..self.grid.height()).map(|y| (cells(x), cells(y))).collect(),
        }
    }

    fn shift(&mut self, direction: Direction, steps: &[ShiftStep], lesson: Lesson) -> Lesson {
        let (way, code, aside) = match direction {
            Direction::Up => ("up", SHIFT_UP, Line::Row(self.grid.height())),
            Direction::Down => ("down", SHIFT_DOWN, Line::Row(self.grid.height())),
            Direction::Left => ("left", SHIFT_LEFT, Line::Column(self.grid.width())),
            Direction::Right => ("right", SHIFT_RIGHT, Line::Column(self.grid.width())),
        };
        let mut saved = Vec::new();
        for step in steps {
            match *step {
                ShiftStep::Saved(line) => saved = self.grid.take_line(line),
                ShiftStep::Moved { from, to } => self.grid.move_line(from, to),
                ShiftStep::Wrapped(line) => self.grid.put_line(line, std::mem::take(&mut saved)),
            }
        }
        self.saved = Some((aside, saved));
        let (line, from, to, sentence) = match steps[steps.len() - 1] {
            ShiftStep::Saved(from) => (
                0,
                from,
                aside,
                format!("First {} is saved, or the next move would overwrite it.", named(from)),
            ),
            ShiftStep::Moved { from, to } => (
                2,
                from,
                to,
                format!("Every cell of {} moves {way}, into {}.", named(from), named(to)),
            ),
            ShiftStep::Wrapped(to) => (
                3,
                aside,
                to,
                format!("What was saved goes into {}: it has wrapped round.", named(to)),
            ),
        };
        self.moves = self.cells_of(to).into_iter().zip(self.cells_of(from)).collect();
        let counts = vec![format!("{} moved", count(steps.len() * self.moves.len(), "cell"))];
        Lesson { title: format!("shift {way}"), code, line, sentence, counts, ..lesson }
    }

    fn shuffle(&mut self, steps: &[SwapStep], lesson: Lesson) -> Lesson {
        steps.iter().for_each(|step| self.grid.swap(step.last, step.picked));
        let (SwapStep { last, picked }, width) = (steps[steps.len() - 1], self.grid.width());
        let [i, j] = [last, picked].map(|cell| (cells(cell % width), cells(cell / width)));
        (self.moves, self.settled) = (vec![(i, j), (j, i)], if last == 1 { 0 } else { last });
        let outcome = if i == j {
            "stays as it is".into()
        } else {
            format!("swaps with monsters[{}][{}]", j.1, j.0)
        };
        let (last, picked) = (grouped(last), grouped(picked));
        let sentence = format!(
            "i is {last} and the roll is {picked}: monsters[{}][{}] {outcome}, and is now settled (✓).",
            i.1, i.0
        );
        let counts = vec![count(steps.len(), "swap")];
        Lesson {
            title: "shuffle: Fisher–Yates".into(),
            code: SHUFFLE,
            line: 2,
            sentence,
            counts,
            ..lesson
        }
    }

    fn monster(&self, x: usize, y: usize) -> Option<&Rc<Monster>> {
        match &self.saved {
            Some((Line::Row(row), saved)) if *row == y => saved.get(x)?.as_ref(),
            Some((Line::Column(column), saved)) if *column == x => saved.get(y)?.as_ref(),
            _ => self.grid.get(x, y),
        }
    }

    fn draw(&self, surface: &mut Surface, label_width: i32, progress: f32) {
        let aside = self.saved.as_ref().map(|(line, _)| *line);
        let columns = self.grid.width() + usize::from(matches!(aside, Some(Line::Column(_))));
        let rows = self.grid.height() + usize::from(matches!(aside, Some(Line::Row(_))));
        let ruler = (ruler_gap(&self.grid) + 2).max(6);
        let width = ((surface.width - ruler) / cells(columns)).min(12).max(label_width + 3);
        let height = ((surface.height - 1) / cells(rows)).clamp(1, 3);
        // The window follows the first cell in play.
        let focus = self.moves.first().map_or((0, 0), |&(to, _)| to);
        let [across, down] = [
            (columns, (surface.width - ruler) / width, focus.0),
            (rows, (surface.height - 1) / height, focus.1),
        ]
        .map(|(total, room, focus)| {
            Scroll::around(focus as usize, total, room.max(0) as usize).visible()
        });
        let left = ruler + (surface.width - ruler - cells(across.len()) * width) / 2;
        let top = 1 + (surface.height - 1 - cells(down.len()) * height) / 2;
        let spot =
            |(x, y): Xy| ((x - cells(across.start)) * width, (y - cells(down.start)) * height);

        let heading = |index: usize, is_aside: bool| {
            if is_aside {
                ("saved".into(), theme::ACCENT)
            } else {
                (format!("[{index}]"), theme::FAINT)
            }
        };
        for x in across.clone() {
            let (text, style) = heading(x, aside == Some(Line::Column(x)));
            surface
                .part(left + spot((cells(x), 0)).0, top - 1, width - 1, 1)
                .centre(0, &text, style);
        }
        for y in down.clone() {
            let (text, style) = heading(y, aside == Some(Line::Row(y)));
            surface.right(left - 1, top + spot((0, cells(y))).1 + (height - 1) / 2, &text, style);
        }

        let mut floor =
            surface.part(left, top, cells(across.len()) * width, cells(down.len()) * height);
        let in_view = || down.clone().flat_map(|y| across.clone().map(move |x| (x, y)));
        let origin =
            |to: Xy| self.moves.iter().find(|&&(cell, _)| cell == to).map(|&(_, from)| from);
        for (x, y) in in_view() {
            let here = (cells(x), cells(y));
            let settled = y * self.grid.width() + x >= self.settled;
            draw_slot(
                &mut floor.part(spot(here).0, spot(here).1, width - 1, height),
                origin(here).is_some(),
                settled,
            );
        }
        for (x, y) in in_view() {
            let (Some(monster), here) = (self.monster(x, y), (cells(x), cells(y))) else {
                continue;
            };
            let (from, to) = (spot(origin(here).unwrap_or(here)), spot(here));
            let mut cell = floor.part(
                lerp(from.0, to.0, progress),
                lerp(from.1, to.1, progress),
                width - 1,
                height,
            );
            let style = if origin(here).is_some() {
                theme::MARKED
            } else {
                theme::identity(monster.kind).bold()
            };
            cell.centre((height - 1) / 2, &monster.label(), style);
        }
    }
}

fn draw_slot(surface: &mut Surface, in_play: bool, settled: bool) {
    let (y, last) = ((surface.height - 1) / 2, surface.width - 1);
    let style = match (in_play, settled) {
        (true, _) => theme::ACCENT,
        (false, true) => theme::GOOD.not_bold(),
        (false, false) => theme::FAINT,
    };
    let (boxed, fill) = (surface.height == 3, if in_play { theme::MARKED } else { theme::FAINT });
    surface.repeat(0, y, surface.width, " ", fill);
    surface.centre(y, "·", fill);
    if boxed {
        surface.border(style);
    }
    if settled {
        surface.put(last - i32::from(boxed), 0, "✓", if in_play && !boxed { fill } else { style });
    }
}
