//! What a step did, in words. The screen and the plain table say the same.

use super::cursor::Cursor;
use super::ending::{Crash, Ending};
use super::recording::{Place, Recording};
use crate::program::protocol::{Event, Value};
use crate::shapes::{Node, Reach, Roots, Slot, Words, reach};
use crate::text::count;

const MOST_NAMED: usize = 3;

/// Names slots as the code at one step would reach them.
pub struct Namer<'a> {
    pub words: Words<'a>,
    roots: Roots,
    reach: Reach,
}

impl<'a> Namer<'a> {
    pub fn new(recording: &'a Recording, cursor: &'a Cursor) -> Self {
        let roots = cursor.roots(recording);
        Self { words: cursor.words(recording), reach: reach(&cursor.heap, &roots), roots }
    }

    /// Such as `count`, `queue.size`, `[5].next` or `grid[1][2]`.
    pub fn slot(&self, slot: &Slot) -> String {
        let id = slot.object();
        let is_node = self.words.evidence.layout(&self.words.heap[id].class).is_some();
        match slot {
            Slot::Field(_, name) if self.roots.has(id) => name.clone(),
            Slot::Field(_, name) if is_node => format!("{}.{name}", self.words.node(id)),
            Slot::Field(_, name) => format!("{}.{name}", self.reach.name(id)),
            Slot::Item(_, index) => {
                match self.words.heap[id].keys.as_ref().and_then(|keys| keys.get(*index)) {
                    Some(key) => format!("{}[{}]", self.reach.name(id), self.words.value(key)),
                    None => format!("{}[{index}]", self.reach.name(id)),
                }
            }
        }
    }

    pub fn assignment(&self, slot: &Slot, value: &Value) -> String {
        format!("{} = {}", self.slot(slot), self.words.value(value))
    }

    /// With its arguments, such as `insert(key = 5)`. None if it has none.
    pub fn call(&self, place: Place) -> Option<String> {
        let call = &self.words.heap[place.call];
        let arguments = call.fields.iter().filter(|(name, _)| name != "this" && name != "self");
        let arguments =
            arguments.map(|(name, value)| format!("{name} = {}", self.words.value(value)));
        Some(format!("{}({})", call.class, listed(arguments.collect(), "more argument")?))
    }

    /// What has changed by this step, but for the making of objects and calls.
    pub fn changes(&self, recording: &Recording, step: usize) -> Option<String> {
        let mut parts = Vec::new();
        for change in recording.steps[step].changes.iter().filter(|change| !change.is_making()) {
            if !self.reach.found_in.contains_key(&change.object) {
                continue;
            } else if change.is_removal() {
                let left = self.words.value(&Value::Object { id: change.object });
                parts.push(format!("{} = {left}", self.reach.name(change.object)));
            }
            parts.extend(
                change.assignments().iter().map(|(slot, value)| self.assignment(slot, value)),
            );
        }
        listed(parts, "more change")
    }

    /// One line on what has just happened.
    pub fn status(&self, recording: &Recording, step: usize) -> String {
        let name_of = |step| &self.words.heap[recording.place_of(step).call].class;
        let value = &recording.steps[step].value;
        let result = match value {
            Value::Null => String::new(),
            value => format!(" {}", self.words.value(value)),
        };
        let cause = recording.cause_of(step);
        let is_new_call = cause.is_some_and(|cause| cause.depth < recording.place_of(step).depth);
        let event = match recording.steps[step].event {
            Event::Line if is_new_call => format!("{} is called.", name_of(step)),
            Event::Line => String::new(),
            Event::Returned if step > 0 => format!("{} returned{result}.", name_of(step - 1)),
            Event::Returned | Event::Ended => format!("{} returned{result}.", name_of(step)),
            Event::Thrown => {
                value.text().map(|class| format!("{class} is thrown.")).unwrap_or_default()
            }
        };
        match (cause, self.changes(recording, step)) {
            (Some(cause), Some(changes)) => format!("Line {}: {changes}. {event}", cause.line),
            (Some(cause), None) if event.is_empty() => {
                let has_printed = recording.steps[step].printed > recording.steps[step - 1].printed;
                format!("Line {} {}.", cause.line, if has_printed { "printed" } else { "ran" })
            }
            (None, _) if event.is_empty() => format!("{} begins.", name_of(step)),
            _ => event,
        }
    }
}

fn listed(mut parts: Vec<String>, more: &str) -> Option<String> {
    if parts.len() > MOST_NAMED + 1 {
        let rest = count(parts.len() - MOST_NAMED, more);
        parts.splice(MOST_NAMED.., [format!("and {rest}")]);
    }
    (!parts.is_empty()).then(|| parts.join(", "))
}

pub fn loss(nodes: &[&Node]) -> Option<String> {
    let names = listed(nodes.iter().map(|node| format!("[{}]", node.text)).collect(), "more node")?;
    Some(format!("Nothing now reaches {names}."))
}

/// The ending's sentence, at the last step. For a null that was followed, also its slot.
pub fn ending(recording: &Recording, cursor: &Cursor) -> Option<(String, Option<Slot>)> {
    let ending = recording.ending_at(cursor.step())?;
    let Ending::Crash(Crash { is_of_null: true, null, what, .. }) = ending else {
        return Some((ending.sentence(), None));
    };
    let place = recording.place_of(cursor.step());
    let on_the_line = recording.sources[place.file].dereferences(place.line);
    let mut chains: Vec<&str> = null.as_deref().map_or(on_the_line.collect(), |told| vec![told]);
    let is_null = |chain| {
        slot_of(recording, cursor, chain).filter(|slot| *cursor.heap.at(slot) == Value::Null)
    };
    chains.retain(|&chain| null.is_some() || is_null(chain).is_some());
    let Some(&chain) = chains.first() else { return Some((ending.sentence(), None)) };
    let (null, class) = (cursor.words(recording).null(), what.split(':').next().unwrap_or(what));
    let sentence = format!("Crash. `{chain}` is {null}, so this line cannot follow it ({class}).");
    Some((sentence, is_null(chain)))
}

/// Follows a chain such as `this.head.next` or `table[i]`.
fn slot_of(recording: &Recording, cursor: &Cursor, chain: &str) -> Option<Slot> {
    let mut parts = chain.split(['.', '[']);
    let mut slot = cursor.lookup(recording, parts.next()?)?;
    for part in parts {
        let object = cursor.heap.at(&slot).id()?;
        slot = match part.strip_suffix(']') {
            Some(index) => {
                let named = || cursor.heap.at(&cursor.lookup(recording, index)?).number();
                Slot::Item(object, index.parse().ok().or_else(|| named()?.try_into().ok())?)
            }
            None if cursor.heap[object].fields.iter().any(|(name, _)| name == part) => {
                Slot::Field(object, part.into())
            }
            None => return None,
        };
    }
    Some(slot)
}
