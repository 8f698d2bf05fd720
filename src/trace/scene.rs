//! All that the screen shows of one step. It is made once, and drawn for every frame.

use std::collections::{HashMap, HashSet};

use super::cursor::Cursor;
use super::ending::Ending;
use super::narration::{self, Namer};
use super::recording::{Place, Recording};
use crate::program::protocol::{Id, Value};
use crate::shapes::{Slot, Structure};
use crate::text::grouped;

/// No screen has room for more.
const MOST_CALLS: usize = 60;

#[derive(Default)]
pub struct Scene {
    pub structures: Vec<Structure>,
    /// Those of the step before, from which things are seen to move.
    pub before: Vec<Structure>,
    /// What the last line has changed or made.
    pub lit: HashSet<Slot>,
    pub made: HashSet<Id>,
    /// The objects that those slots are in.
    pub touched: HashSet<Id>,
    /// The objects that the innermost call's variables point at.
    pub in_hand: HashSet<Id>,
    /// The indexes that are used on each array.
    pub markers: HashMap<Id, Vec<Marker>>,
    /// The null that a crash has followed, and the links that stay wrong.
    pub faulty: HashSet<Slot>,
    /// From the innermost out, and then the static fields.
    pub calls: Vec<Call>,
    pub remarks: Vec<(Tone, String)>,
    pub status: String,
    pub null: &'static str,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Fault,
    Plain,
}

pub struct Marker {
    pub name: String,
    pub index: i64,
    pub is_column: bool,
}

pub struct Call {
    pub title: String,
    /// Each with its text, such as `i = 3`.
    pub variables: Vec<(Slot, String)>,
}

impl Scene {
    pub fn new(recording: &Recording, cursor: &mut Cursor, step: usize) -> Self {
        cursor.seek(recording, step.saturating_sub(1));
        let before = cursor.structures(recording, &[]);
        cursor.seek(recording, step);
        let place = recording.place_of(step);
        let changes = &recording.steps[step].changes;
        let (made, changed): (Vec<_>, Vec<_>) =
            changes.iter().partition(|change| change.is_making());
        let namer = Namer::new(recording, cursor);
        let mut scene = Self {
            structures: cursor.structures(recording, &before),
            before,
            lit: changed
                .iter()
                .flat_map(|change| change.assignments())
                .map(|(slot, _)| slot)
                .collect(),
            made: made.iter().map(|change| change.object).filter(|_| step > 0).collect(),
            touched: changed.iter().map(|change| change.object).collect(),
            in_hand: cursor.heap[place.call]
                .fields
                .iter()
                .filter_map(|(_, value)| value.id())
                .collect(),
            markers: markers(recording, cursor, place),
            calls: calls(recording, cursor, &namer),
            status: namer.status(recording, step),
            null: namer.words.null(),
            ..Self::default()
        };
        scene.add_remarks(recording, cursor);
        scene
    }

    fn add_remarks(&mut self, recording: &Recording, cursor: &Cursor) {
        if let Some((sentence, null)) = narration::ending(recording, cursor) {
            let is_exit = matches!(recording.ending, Some(Ending::Exit));
            self.remarks.push((if is_exit { Tone::Plain } else { Tone::Fault }, sentence));
            self.faulty.extend(null);
        }
        for broken in self.structures.iter().filter_map(|structure| structure.broken.as_ref()) {
            if recording.flaws.iter().flatten().any(|flaw| flaw.is_of(broken)) {
                self.remarks.push((Tone::Fault, format!("Broken: {}", broken.sentence)));
                self.faulty.insert(broken.slot.clone());
            } else {
                self.remarks.push((Tone::Plain, format!("For now, {}", broken.sentence)));
            }
        }
        let lost: Vec<_> =
            self.structures.iter().flat_map(Structure::nodes).filter(|node| node.is_lost).collect();
        self.remarks.extend(narration::loss(&lost).map(|sentence| (Tone::Plain, sentence)));
        if cursor.step() == 0 {
            self.remarks.push((Tone::Plain, outlook(recording)));
        }
        self.remarks.sort_by_key(|(tone, _)| *tone != Tone::Fault);
    }

    /// The same structure at the step before.
    pub fn earlier(&self, structure: &Structure) -> Option<&Structure> {
        self.before.iter().find(|old| old.id == structure.id && old.kind() == structure.kind())
    }
}

/// What the first step says of all that is to come.
fn outlook(recording: &Recording) -> String {
    let last = recording.name_of(recording.place_of(recording.steps.len() - 1));
    let ending = match recording.ending {
        Some(Ending::Crash(_)) => format!(" It crashes at {last}: End goes there."),
        Some(Ending::Limit(_)) => format!(" It was stopped at {last}: End goes there."),
        _ => String::new(),
    };
    let flaw = match recording.flaws.as_deref().unwrap_or_default() {
        [] => "",
        _ if recording.has_break() => " A structure breaks: b goes there.",
        _ => " Some nodes are dropped: b shows where.",
    };
    format!("→ runs the line marked ▶, and Space plays.{flaw}{ending}")
}

fn markers(recording: &Recording, cursor: &Cursor, place: Place) -> HashMap<Id, Vec<Marker>> {
    let value_of = |name| Some(cursor.heap.at(&cursor.lookup(recording, name)?));
    let mut markers: HashMap<Id, Vec<Marker>> = HashMap::new();
    for used in &recording.sources[place.file].indexes {
        if let Some(array) = value_of(&used.array).and_then(Value::id)
            && let Some(&Value::Whole(index)) = value_of(&used.index)
        {
            let (name, is_column) = (used.index.clone(), used.is_column);
            let known = markers.entry(array).or_default();
            if !known.iter().any(|other| other.name == name && other.is_column == is_column) {
                known.push(Marker { name, index, is_column });
            }
        }
    }
    markers
}

fn calls(recording: &Recording, cursor: &Cursor, namer: &Namer) -> Vec<Call> {
    let variables_of = |id: Id| {
        let fields = cursor.heap[id].fields.iter();
        let shown =
            fields.filter(|(name, value)| name != "args" || cursor.heap.items(value) != Some(&[]));
        shown.map(move |(name, value)| {
            (Slot::Field(id, name.clone()), format!("{name} = {}", namer.words.value(value)))
        })
    };
    let call = |&place: &usize| {
        let Place { call, line, .. } = recording.places[place];
        let title = format!("{}:{line}", cursor.heap[call].class);
        let mut variables: Vec<_> = variables_of(call).collect();
        // It tells the least, so it is the first to go out of view.
        variables.rotate_left(usize::from(cursor.receiver(recording.places[place]).is_some()));
        Call { title, variables }
    };
    let mut calls: Vec<_> = cursor.stack.iter().rev().take(MOST_CALLS).map(call).collect();
    let statics = recording.steps[cursor.step()].statics.iter();
    let variables: Vec<_> = statics.flat_map(|&id| variables_of(id)).collect();
    if cursor.stack.len() > MOST_CALLS {
        let title = format!("and {} more", grouped(cursor.stack.len() - MOST_CALLS));
        calls.push(Call { title, variables: Vec::new() });
    } else if !variables.is_empty() {
        let title = if recording.evidence.is_java { "static" } else { "global" }.into();
        calls.push(Call { title, variables });
    }
    calls
}
