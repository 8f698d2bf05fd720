//! The objects and calls of one step of a recording. Moving costs as much as the steps between.

use super::recording::{self, Place, Recording};
use crate::program::heap::Heap;
use crate::program::protocol::Id;
use crate::shapes::{self, Roots, Slot, Structure, Words};
use crate::ui::Way;

#[derive(Default)]
pub struct Cursor {
    pub heap: Heap,
    /// The places of the calls in progress, from the outside in.
    pub stack: Vec<usize>,
    /// So many steps' changes are in the heap.
    done: usize,
}

impl Cursor {
    pub fn step(&self) -> usize {
        self.done.saturating_sub(1)
    }

    pub fn seek(&mut self, recording: &Recording, step: usize) {
        while self.done <= step {
            for change in &recording.steps[self.done].changes {
                change.apply(&mut self.heap, Way::Forward);
            }
            self.done += 1;
        }
        while self.done > step + 1 {
            self.done -= 1;
            for change in recording.steps[self.done].changes.iter().rev() {
                change.apply(&mut self.heap, Way::Back);
            }
        }

        let mut at = Some(recording.steps[step].place);
        self.stack.resize(recording.place_of(step).depth + 1, usize::MAX);
        // Outside a place that is there already, all are right.
        while let Some(place) = at.filter(|&at| self.stack[recording.places[at].depth] != at) {
            self.stack[recording.places[place].depth] = place;
            at = recording.places[place].caller;
        }
    }

    pub fn roots(&self, recording: &Recording) -> Roots {
        recording::roots(&recording.places, &self.stack, &recording.steps[self.step()])
    }

    /// Nodes of the `earlier` structures that nothing reaches now are among them, as lost.
    pub fn structures(&self, recording: &Recording, earlier: &[Structure]) -> Vec<Structure> {
        let nodes = earlier.iter().flat_map(Structure::nodes).filter(|node| !node.is_lost);
        let nodes: Vec<_> = nodes.map(|node| node.id).collect();
        shapes::recognise(&self.heap, &recording.evidence, &self.roots(recording), &nodes)
    }

    pub fn words<'a>(&'a self, recording: &'a Recording) -> Words<'a> {
        Words { heap: &self.heap, evidence: &recording.evidence }
    }

    /// The object whose method runs at this place.
    pub fn receiver(&self, place: Place) -> Option<Id> {
        let (name, value) = self.heap[place.call].fields.first()?;
        value.id().filter(|_| name == "this" || name == "self")
    }

    /// The slot that a name stands for in the innermost call.
    pub fn lookup(&self, recording: &Recording, name: &str) -> Option<Slot> {
        let place = recording.place_of(self.step());
        let statics = recording.steps[self.step()].statics.iter().copied();
        let mut holders = [place.call].into_iter().chain(self.receiver(place)).chain(statics);
        let holder = holders.find(|&id| self.heap[id].fields.iter().any(|(own, _)| own == name))?;
        Some(Slot::Field(holder, name.into()))
    }

    /// The line to blame for the present step's changes. That of a node's setter tells nothing,
    /// so it is the line that called it.
    pub fn culprit(&self, recording: &Recording) -> Option<Place> {
        let place = recording.cause_of(self.step())?;
        let is_in_a_node = |place: Place| {
            let receiver = self.receiver(place);
            receiver.is_some_and(|id| recording.evidence.layout(&self.heap[id].class).is_some())
        };
        let caller = place.caller.map(|caller| recording.places[caller]);
        let is_setter =
            is_in_a_node(place) && self.heap[place.call].class.to_lowercase().contains("set");
        Some(caller.filter(|_| is_setter).unwrap_or(place))
    }
}
