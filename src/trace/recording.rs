//! All the steps of a run so far, each as its differences from the one before.

use std::ops::Range;
use std::sync::Arc;

use super::change::Change;
use super::ending::{Ending, Limit};
use super::flaws::Flaw;
use super::source::Source;
use crate::program::heap::Heap;
use crate::program::protocol::{self, Event, Id, Value};
use crate::program::run::OUTPUT_LIMIT_MB;
use crate::shapes::{Evidence, Roots};

pub const MOST_STEPS: usize = 100_000;
pub const MOST_MEGABYTES: usize = 256;
/// Structures are looked for from so many calls at each end of the stack.
const CALLS_SEARCHED: usize = 24;

/// A call in progress, at one of its lines.
#[derive(Clone, Copy, PartialEq)]
pub struct Place {
    /// The object that has its name and variables.
    pub call: Id,
    /// An index into the sources.
    pub file: usize,
    pub line: usize,
    /// How many calls are outside it.
    pub depth: usize,
    /// An index into the places.
    pub caller: Option<usize>,
}

pub struct Step {
    /// An index into the places: that of the innermost call.
    pub place: usize,
    pub event: Event,
    pub value: Value,
    /// What has been returned to lines that are not over, each with the depth of its line.
    returned: Box<[(usize, Id)]>,
    /// What the line of the step before did.
    pub changes: Box<[Change]>,
    pub statics: Arc<[Id]>,
    /// How much of the output there is by now.
    pub printed: usize,
}

#[derive(Default)]
pub struct Recording {
    pub sources: Vec<Source>,
    pub places: Vec<Place>,
    pub steps: Vec<Step>,
    /// Both stdout and stderr, as a terminal would show them.
    pub output: String,
    /// The parts of it that went to stderr.
    pub errors: Vec<Range<usize>>,
    pub evidence: Evidence,
    /// None while the program runs.
    pub ending: Option<Ending>,
    /// None until the whole of it has been looked through.
    pub flaws: Option<Vec<Flaw>>,
    /// The objects and the places of the last step.
    latest: Heap,
    stack: Vec<usize>,
    bytes: usize,
}

impl Recording {
    pub fn new(evidence: Evidence) -> Self {
        Self { evidence, ..Self::default() }
    }

    /// `read` gives a source that has not been seen yet, by the recorder's name for it.
    pub fn add(&mut self, step: protocol::Step, read: impl Fn(&str) -> Source) {
        if !step.errors.is_empty() {
            self.errors.push(self.output.len()..self.output.len() + step.errors.len());
            self.output += &step.errors;
        }
        let ran_in = self.stack.last().map(|&place| self.places[place].call);
        self.stack.truncate(step.kept);
        for (call, file, line) in &step.calls {
            let file = self.source_named(file, &read);
            let (depth, caller) = (self.stack.len(), self.stack.last().copied());
            self.stack.push(self.places.len());
            let call = call.id().unwrap_or_default();
            self.places.push(Place { call, file, line: *line as usize, depth, caller });
        }
        let Some(&place) = self.stack.last() else { return };

        let mut changes = Vec::new();
        let mut replaced = Vec::new();
        for (id, mut object) in step.objects {
            object.statics.clear();
            changes.extend(Change::between(id, &self.latest[id], &object));
            replaced.push((id, std::mem::replace(self.latest.object_mut(id), object)));
        }
        changes.sort_by_key(|change| change.object);
        replaced.sort_by_key(|&(id, _)| id);
        let statics: Vec<_> = step.statics.iter().filter_map(Value::id).collect();
        let statics = match self.steps.last() {
            Some(last) if *last.statics == statics => last.statics.clone(),
            _ => statics.into(),
        };
        self.bytes += size_of::<Step>() + step.calls.len() * size_of::<Place>();
        self.bytes += changes.iter().map(Change::bytes).sum::<usize>();
        let (event, value, printed) = (step.event, step.value, self.output.len());
        let returned = self.returned_by(event, &value);
        let step =
            Step { place, event, value, returned, changes: changes.into(), statics, printed };

        let is_call = |id| self.stack.iter().rev().any(|&place| self.places[place].call == id);
        for (id, before) in replaced.iter().filter(|(id, _)| !is_call(*id)) {
            self.evidence.notice(&self.latest, *id, before, ran_in);
        }
        self.evidence.sample(&self.latest, || roots(&self.places, &self.stack, &step));
        self.steps.push(step);
    }

    fn returned_by(&self, event: Event, value: &Value) -> Box<[(usize, Id)]> {
        let depth = self.stack.len() - 1;
        let earlier = self.steps.last().into_iter().flat_map(|last| last.returned.iter().copied());
        let goes_on =
            |&(own, _): &(usize, Id)| own < depth || own == depth && event == Event::Returned;
        let newest = value.id().map(|id| (depth, id));
        newest.into_iter().chain(earlier.filter(goes_on)).take(CALLS_SEARCHED).collect()
    }

    pub fn source_named(&mut self, name: &str, read: impl Fn(&str) -> Source) -> usize {
        self.sources.iter().position(|source| source.key == name).unwrap_or_else(|| {
            self.sources.push(read(name));
            self.sources.len() - 1
        })
    }

    pub fn limit_reached(&self) -> Option<Limit> {
        if self.steps.len() >= MOST_STEPS {
            Some(Limit::Steps)
        } else if self.bytes > MOST_MEGABYTES << 20 {
            Some(Limit::Memory)
        } else if self.output.len() > OUTPUT_LIMIT_MB << 20 {
            Some(Limit::Output)
        } else {
            None
        }
    }

    /// Makes a crash's line the last step, although a `finally` may have run since.
    pub fn end_at(&mut self, file: usize, line: usize) {
        let is_there = |place: &Place| (place.file, place.line) == (file, line);
        let place = self.places.iter().rposition(is_there).unwrap_or_else(|| {
            self.places.push(Place { call: Id::MAX, file, line, depth: 0, caller: None });
            self.places.len() - 1
        });
        let statics = self.steps.last().map(|last| last.statics.clone()).unwrap_or_default();
        let (event, value, printed) = (Event::Thrown, Value::Null, self.output.len());
        let (returned, changes) = Default::default();
        self.steps.push(Step { place, event, value, returned, changes, statics, printed });
    }

    pub fn place_of(&self, step: usize) -> Place {
        self.places[self.steps[step].place]
    }

    pub fn has_break(&self) -> bool {
        self.flaws.iter().flatten().any(|flaw| flaw.broken.is_some())
    }

    pub fn is_return(&self, step: usize) -> bool {
        self.steps[step].event == Event::Returned
    }

    /// The place whose line made this step's changes. None if that was not recorded.
    pub fn cause_of(&self, step: usize) -> Option<Place> {
        let before = step.checked_sub(1)?;
        (self.steps[before].event != Event::Ended).then(|| self.place_of(before))
    }

    /// The ending, if this is the step at which it came.
    pub fn ending_at(&self, step: usize) -> Option<&Ending> {
        self.ending.as_ref().filter(|_| step + 1 == self.steps.len())
    }

    pub fn output_at(&self, step: usize) -> &str {
        let all = self.ending_at(step).is_some();
        &self.output[..if all { self.output.len() } else { self.steps[step].printed }]
    }

    /// Such as `line 12`, with its file if there are several.
    pub fn name_of(&self, place: Place) -> String {
        match &self.sources[..] {
            [_] => format!("line {}", place.line),
            sources => format!("line {} of {}", place.line, sources[place.file].name),
        }
    }
}

/// `stack` has the places of the step's calls, from the outside in.
pub fn roots(places: &[Place], stack: &[usize], step: &Step) -> Roots {
    let (outer, rest) = stack.split_at(stack.len().min(CALLS_SEARCHED));
    let inner = &rest[rest.len().saturating_sub(CALLS_SEARCHED)..];
    let calls = outer.iter().chain(inner).map(|&place| places[place].call).collect();
    let returned = step.returned.iter().map(|&(_, id)| id).collect();
    Roots { calls, statics: step.statics.to_vec(), returned }
}
