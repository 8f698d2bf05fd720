//! Finds where structures break and stay broken, and where they lose nodes.
//!
//! Nearly every insertion into a doubly-linked list leaves it wrong for a line or two. That is a
//! flaw only if it is still so when the operation is over.

use std::collections::HashMap;

use super::cursor::Cursor;
use super::ending::Ending;
use super::narration::loss;
use super::recording::{Place, Recording};
use crate::program::protocol::Id;
use crate::shapes::{Break, Structure, reach};

/// Where no method of an owner marks an operation's end, one is taken to be over after this.
const LONGEST_OPERATION: usize = 40;
/// Nobody would step through more.
const MOST_FLAWS: usize = 1000;

pub struct Flaw {
    /// The first at which it can be seen.
    pub step: usize,
    pub culprit: Option<Place>,
    pub sentence: String,
    /// None if nodes were lost, which may have been meant.
    pub broken: Option<Break>,
}

/// A break that may yet be mended.
struct Suspect {
    flaw: Flaw,
    /// The depth of the outermost call of the structure's owner.
    operation: Option<usize>,
}

#[derive(Default)]
struct Search {
    cursor: Cursor,
    structures: Vec<Structure>,
    /// How many objects the variables led to, when that was last looked at.
    reached: usize,
    flaws: Vec<Flaw>,
    suspects: Vec<Suspect>,
    /// The structure that each node was last a member of.
    homes: HashMap<Id, Id>,
    /// While an operation that has linked in a node goes on: that step, and the operation's depth.
    growth: Option<(usize, usize)>,
}

/// In the order of their steps. It gives up when they are no longer wanted.
pub fn find(recording: &Recording, is_wanted: impl Fn() -> bool) -> Vec<Flaw> {
    let mut search = Search::default();
    for step in 0..recording.steps.len() {
        if !recording.evidence.has_links() || search.flaws.len() >= MOST_FLAWS || !is_wanted() {
            break;
        }
        let depth = recording.place_of(step).depth;
        let has_left = depth + 1 < search.cursor.stack.len();
        search.cursor.seek(recording, step);
        if search.may_differ(recording, has_left) {
            search.structures = search.cursor.structures(recording, &search.structures);
            search.note_losses(recording);
            search.note_breaks(recording);
        }
        search.growth.take_if(|&mut (at, inside)| depth < inside || step > at + LONGEST_OPERATION);
        search.convict(recording);
    }
    search.flaws.sort_by_key(|flaw| flaw.step);
    search.flaws
}

/// The depth of the outermost call of this owner's, if one is in progress or has just returned.
fn operation(recording: &Recording, cursor: &Cursor, owner: Option<Id>) -> Option<usize> {
    let stack = cursor.stack.iter().map(|&place| recording.places[place]);
    let mut calls = stack.chain(recording.cause_of(cursor.step()));
    calls.find(|&call| owner.is_some() && cursor.receiver(call) == owner).map(|call| call.depth)
}

impl Flaw {
    pub fn is_of(&self, broken: &Break) -> bool {
        self.broken
            .as_ref()
            .is_some_and(|own| (&own.slot, own.target) == (&broken.slot, broken.target))
    }

    fn new(
        recording: &Recording,
        cursor: &Cursor,
        sentence: String,
        broken: Option<Break>,
    ) -> Self {
        Self { step: cursor.step(), culprit: cursor.culprit(recording), sentence, broken }
    }
}

impl Search {
    /// Most steps only count, or walk along a list, and recognising is slow.
    fn may_differ(&mut self, recording: &Recording, has_left_a_call: bool) -> bool {
        let step = self.cursor.step();
        let moves = || recording.steps[step].changes.iter().filter(|it| it.moves_an_object());
        let has_returned = has_left_a_call || recording.is_return(step.saturating_sub(1));
        if moves().next().is_none() && !has_returned {
            return false;
        }
        let roots = self.cursor.roots(recording);
        let reached = reach(&self.cursor.heap, &roots).order.len() - roots.calls.len();
        let is_same_count = std::mem::replace(&mut self.reached, reached) == reached;
        !is_same_count || moves().any(|change| !roots.calls.contains(&change.object))
    }

    /// Removing loses one node. Losing several at once, or any while adding one, is worth a look.
    fn note_losses(&mut self, recording: &Recording) {
        for structure in &self.structures {
            let members = structure.linked().into_iter().flat_map(|linked| linked.members());
            let members: Vec<_> = members.filter(|node| !node.is_lost).collect();
            for node in &members {
                if self.homes.insert(node.id, structure.id).is_none() {
                    let inside = operation(recording, &self.cursor, structure.owner).unwrap_or(1);
                    self.growth = Some((self.cursor.step(), inside));
                }
            }
            let lost = structure.nodes().iter().filter(|node| node.is_lost);
            let lost: Vec<_> =
                lost.filter(|it| self.homes.get(&it.id) == Some(&structure.id)).collect();
            if !members.is_empty() && (lost.len() > 1 || self.growth.is_some()) {
                let flaw = |sentence| Flaw::new(recording, &self.cursor, sentence, None);
                self.flaws.extend(loss(&lost).map(flaw));
            }
        }
    }

    fn note_breaks(&mut self, recording: &Recording) {
        // A structure tells only of its first break, which may hide a suspect for a while.
        let is_any_broken = self.structures.iter().any(|structure| structure.broken.is_some());
        let is_unchanged = |broken: &Break| self.cursor.heap.at(&broken.slot).id() == broken.target;
        self.suspects
            .retain(|it| is_any_broken && it.flaw.broken.as_ref().is_some_and(is_unchanged));

        for Structure { broken, owner, .. } in &self.structures {
            let mut known = self.suspects.iter().map(|suspect| &suspect.flaw).chain(&self.flaws);
            let Some(broken) = broken.as_ref().filter(|it| !known.any(|flaw| flaw.is_of(it)))
            else {
                continue;
            };
            let flaw =
                Flaw::new(recording, &self.cursor, broken.sentence.clone(), Some(broken.clone()));
            self.suspects
                .push(Suspect { flaw, operation: operation(recording, &self.cursor, *owner) });
        }
    }

    /// Makes flaws of the suspects whose operations are over.
    fn convict(&mut self, recording: &Recording) {
        let step = self.cursor.step();
        let (depth, ending) = (recording.place_of(step).depth, recording.ending_at(step));
        let has_lasted = |Suspect { flaw, operation }: &mut Suspect| {
            let is_old = step > flaw.step + LONGEST_OPERATION;
            let is_over = match (ending, *operation) {
                (Some(Ending::Exit | Ending::Crash(_)), _) => true,
                (Some(Ending::Limit(_)), _) | (None, None) => is_old,
                (None, Some(inside)) => depth < inside,
            };
            is_over && self.structures.iter().flat_map(|it| &it.broken).any(|it| flaw.is_of(it))
        };
        self.flaws.extend(self.suspects.extract_if(.., has_lasted).map(|suspect| suspect.flaw));
    }
}
