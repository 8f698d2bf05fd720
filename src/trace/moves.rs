//! Where a key leads: searches through the steps, and the lists that are chosen from.

use std::collections::{HashMap, HashSet};

use super::cursor::Cursor;
use super::narration::Namer;
use super::recording::Recording;
use super::scene::Scene;
use crate::shapes::Slot;
use crate::ui::Way;
use crate::ui::picker::Entry;

/// A list of more would be slow to open, and is narrowed by typing anyway.
const MOST_ENTRIES: usize = 5000;

/// The nearest step that way with no more than so many calls outside its own. Else the end.
pub fn at_depth(recording: &Recording, from: usize, depth: usize, way: Way) -> usize {
    let is_there = |&step: &usize| recording.place_of(step).depth <= depth;
    let last = recording.steps.len() - 1;
    match way {
        Way::Back => (0..from).rfind(is_there).unwrap_or(0),
        Way::Forward => (from + 1..=last).find(is_there).unwrap_or(last),
    }
}

/// The next line of this call, without a stop in the calls that it makes or at their returns.
pub fn over(recording: &Recording, from: usize, way: Way) -> usize {
    let depth = recording.place_of(from).depth;
    let mut step = at_depth(recording, from, depth, way);
    while recording.is_return(step) && recording.place_of(step).depth == depth {
        match at_depth(recording, step, depth, way) {
            further if further == step => break,
            further => step = further,
        }
    }
    step
}

/// Each line's next visit, by its file and number. After the last step comes the first.
pub fn next_visits(recording: &Recording, from: usize) -> HashMap<(usize, usize), usize> {
    let mut visits = HashMap::new();
    let steps = (from + 1..recording.steps.len()).chain(0..=from);
    for step in steps.filter(|&step| !recording.is_return(step)) {
        let place = recording.place_of(step);
        visits.entry((place.file, place.line)).or_insert(step);
    }
    visits
}

/// The lines that run, each with its next visit, and where among them the present one is.
pub fn lines(recording: &Recording, from: usize) -> (Vec<Entry>, usize) {
    let mut visits: Vec<_> = next_visits(recording, from).into_iter().collect();
    visits.sort_unstable();
    let here = recording.place_of(from);
    let present = visits.partition_point(|&(line, _)| line < (here.file, here.line));
    let entry = |((file, line), step): ((usize, usize), usize)| {
        let source = &recording.sources[file];
        let entry = Entry::new(format!("{line:>4}  {}", source.line(line)), step);
        if recording.sources.len() > 1 { entry.with_aside(source.name.clone()) } else { entry }
    };
    (visits.into_iter().map(entry).collect(), present)
}

/// The last lines of the output so far, each with the step by which it was printed.
pub fn printed(recording: &Recording, step: usize) -> Vec<Entry> {
    let output = recording.output_at(step);
    let mut end = output.len();
    let entry = |line: &str| {
        let by = recording.steps.partition_point(|step| step.printed < end).min(step);
        end -= line.len();
        Entry::new(line.trim_end().replace('\t', "    "), by)
    };
    let mut entries: Vec<_> =
        output.split_inclusive('\n').rev().take(MOST_ENTRIES).map(entry).collect();
    entries.reverse();
    entries
}

/// The links, slots and variables in view, and for each entry its slot and the step that last
/// changed it. What is wrong comes first, and then what changed last.
pub fn last_changes(
    recording: &Recording,
    cursor: &Cursor,
    scene: &Scene,
) -> (Vec<Entry>, Vec<(Slot, usize)>) {
    let mut wanted: HashSet<Slot> = scene.faulty.clone();
    wanted
        .extend(scene.calls.iter().flat_map(|call| &call.variables).map(|(slot, _)| slot.clone()));
    for structure in &scene.structures {
        wanted.extend(structure.cells().into_iter().map(|cell| cell.slot.clone()));
        for id in structure.nodes().iter().map(|node| node.id).chain(structure.owner) {
            wanted.extend(
                cursor.heap[id].fields.iter().map(|(name, _)| Slot::Field(id, name.clone())),
            );
        }
    }
    let objects: HashSet<_> = wanted.iter().map(Slot::object).collect();
    let mut found = Vec::new();
    for step in (0..=cursor.step()).rev() {
        for change in recording.steps[step].changes.iter().filter(|it| objects.contains(&it.object))
        {
            let slots = change.assignments().into_iter().filter_map(|(slot, _)| wanted.take(&slot));
            found.extend(slots.map(|slot| (slot, step)));
        }
    }
    found.sort_by_key(|(slot, _)| !scene.faulty.contains(slot));
    found.truncate(MOST_ENTRIES);

    let namer = Namer::new(recording, cursor);
    let entry = |(index, (slot, _)): (usize, &(Slot, usize))| {
        let mark = if scene.faulty.contains(slot) { "✗ " } else { "" };
        let text = format!("{mark}{}", namer.assignment(slot, cursor.heap.at(slot)));
        Entry::new(text, index)
    };
    (found.iter().enumerate().map(entry).collect(), found)
}
