//! A whole trace as JSON, or as a short table of lines and changes.

use std::io::{self, Write};

use serde_json::{Value as Json, json};

use super::cursor::Cursor;
use super::feed::Feed;
use super::narration::{self, Namer};
use super::recording::Recording;
use crate::console::harmless_json;
use crate::shapes::{Cell, Row, Shape, Structure};
use crate::text::{count, cut, grouped, safe, width};

/// The table has so many rows from the start, and as many from the end.
const ROWS_AT_EACH_END: usize = 30;
const WIDEST_CODE: usize = 44;

/// It is written step by step, one to a line, since it may be far larger than the recording.
pub fn json(feed: &Feed, out: &mut impl Write) -> io::Result<()> {
    let recording = &*feed.read();
    let mut cursor = Cursor::default();
    write!(out, "{{\"steps\": [")?;
    for (index, step) in recording.steps.iter().enumerate() {
        cursor.seek(recording, index);
        let place = recording.place_of(index);
        let call = &cursor.heap[place.call];
        let words = cursor.words(recording);
        let variables = call.fields.iter().map(|(name, value)| match value.is_object() {
            true => (name.clone(), json!(words.value(value))),
            false => (name.clone(), json!(value)),
        });
        let structures = cursor.structures(recording, &[]);
        let step = json!({
            "file": recording.sources[place.file].name,
            "line": place.line,
            "method": call.class,
            "depth": place.depth,
            "event": step.event,
            "variables": variables.collect::<serde_json::Map<_, _>>(),
            "structures": structures.iter().map(structure_json).collect::<Vec<_>>(),
        });
        write!(out, "{}\n{}", if index > 0 { "," } else { "" }, harmless_json(&step.to_string()))?;
    }
    let mut output = recording.output.clone();
    let mut errors: Vec<String> =
        recording.errors.iter().rev().map(|part| output.drain(part.clone()).collect()).collect();
    errors.reverse();
    let rest = json!({
        "end": recording.ending.as_ref().map(|ending| ending.name()),
        "message": narration::ending(recording, &cursor).map(|(sentence, _)| sentence),
        "output": output,
        "errors": errors.concat(),
    });
    writeln!(out, "\n], {}", harmless_json(&rest.to_string()[1..]))
}

fn structure_json(structure: &Structure) -> Json {
    json!({
        "kind": structure.kind(),
        "name": structure.name,
        "values": values(&structure.shape),
        "broken": structure.broken.as_ref().map(|broken| &broken.sentence),
    })
}

fn values(shape: &Shape) -> Json {
    let of_cells = |cells: &[Cell]| cells.iter().map(|cell| json!(cell.value)).collect::<Json>();
    match shape {
        Shape::List(linked) | Shape::Tree(linked) => {
            linked.members().map(|node| json!(node.value)).collect()
        }
        Shape::Array(cells) => of_cells(cells),
        Shape::Grid(rows) | Shape::Table(rows) => {
            rows.iter().map(|row| of_cells(&row.cells)).collect()
        }
        Shape::Object(rows) => rows.iter().map(|Row { cells, .. }| json!(cells[0].value)).collect(),
    }
}

pub fn table(feed: &Feed, out: &mut impl Write) -> io::Result<()> {
    let recording = &*feed.read();
    let mut cursor = Cursor::default();
    let steps = recording.steps.len();
    let mut rows = Vec::new();
    let mut next = 0;
    while next < steps && rows.len() < ROWS_AT_EACH_END {
        rows.extend(row(recording, &mut cursor, next));
        next += 1;
    }
    let mut last_rows = Vec::new();
    let mut first_of_last = steps;
    while first_of_last > next && last_rows.len() < ROWS_AT_EACH_END {
        first_of_last -= 1;
        last_rows.extend(row(recording, &mut cursor, first_of_last));
    }
    if first_of_last > next {
        rows.push(["…".into(), count(first_of_last - next, "more step"), String::new()]);
    }
    rows.extend(last_rows.into_iter().rev());
    rows.insert(0, ["line", "code", "changes"].map(String::from));

    let widest = |column: usize| rows.iter().map(|row| width(&row[column])).max().unwrap_or(0);
    let padded = |text: &str, cells: usize| format!("{text}{}", " ".repeat(cells - width(text)));
    let widths = [widest(0), widest(1)];
    for [line, code, changes] in &rows {
        let row = format!("{}  {}  {changes}", padded(line, widths[0]), padded(code, widths[1]));
        writeln!(out, "{}", safe(row.trim_end()))?;
    }

    writeln!(out)?;
    cursor.seek(recording, steps - 1);
    for structure in cursor.structures(recording, &[]) {
        writeln!(out, "{}: {}", safe(&structure.name), safe(&cut(&structure.to_string(), 200)))?;
    }
    for flaw in recording.flaws.iter().flatten().take(ROWS_AT_EACH_END) {
        let place = flaw.culprit.unwrap_or(recording.place_of(flaw.step));
        writeln!(out, "After {}: {}", safe(&recording.name_of(place)), safe(&flaw.sentence))?;
    }
    let last = recording.name_of(recording.place_of(steps - 1));
    let (ending, _) = narration::ending(recording, &cursor).unwrap_or_default();
    writeln!(out, "Step {}, {}: {}", grouped(steps), safe(&last), safe(&ending))
}

/// For a step that has changed something, or begins a call.
fn row(recording: &Recording, cursor: &mut Cursor, step: usize) -> Option<[String; 3]> {
    let place = recording.cause_of(step).filter(|_| !recording.steps[step].changes.is_empty())?;
    cursor.seek(recording, step);
    let namer = Namer::new(recording, cursor);
    let call = || {
        namer
            .call(recording.place_of(step))
            .filter(|_| recording.place_of(step).depth > place.depth)
    };
    let changes = namer.changes(recording, step).or_else(call)?;
    let source = &recording.sources[place.file];
    let line = match recording.sources.len() {
        1 => place.line.to_string(),
        _ => format!("{}:{}", source.name, place.line),
    };
    Some([line, cut(source.line(place.line), WIDEST_CODE).into(), changes])
}
