//! Finds where structures break and stay broken.
//!
//! Nearly every insertion into a doubly-linked list leaves it wrong for a line or two. That is a
//! flaw only if it is still so when the operation is over.

use std::collections::HashMap;

use super::cursor::Cursor;
use super::ending::Ending;
use super::narration::loss;
use super::recording::{Place, Recording};
use crate::program::protocol::Id;
use crate::shapes::{Break, Structure};

/// Where no method of an owner marks an operation's end, one is taken to be over after this.
const LONGEST_OPERATION: usize = 40;

#[derive(Clone)]
pub struct Flaw {
    /// The first at which it can be seen.
    pub step: usize,
    pub culprit: Option<Place>,
    pub sentence: String,
}

/// A break that may yet be mended.
struct Suspect {
    flaw: Flaw,
    broken: Break,
    /// The depth of the outermost call of the structure's owner.
    operation: Option<usize>,
}

/// In the order of their steps. It gives up when they are no longer wanted.
pub fn find(recording: &Recording, is_wanted: impl Fn() -> bool) -> Vec<Flaw> {
    let mut flaws: Vec<Flaw> = Vec::new();
    let mut suspects: Vec<Suspect> = Vec::new();
    // The structure that each node was last a member of.
    let mut homes = HashMap::new();
    let mut structures = Vec::new();
    let mut cursor = Cursor::default();
    for step in (0..recording.steps.len()).take_while(|_| is_wanted()) {
        let depth = recording.place_of(step).depth;
        let has_left = depth + 1 < cursor.stack.len();
        cursor.seek(recording, step);
        let is_idle = recording.steps[step].changes.is_empty() && !has_left;
        if !is_idle && recording.evidence.has_links() {
            structures = cursor.structures(recording, &structures);
            let flaw = |sentence| Flaw { step, culprit: cursor.culprit(recording), sentence };
            let is_there = |broken| structures.iter().any(|it| it.broken.as_ref() == Some(&broken));
            suspects.retain(|suspect| is_there(suspect.broken.clone()));
            for structure in &structures {
                flaws.extend(loss_from(structure, &mut homes).map(flaw));
                let Some(broken) = &structure.broken else { continue };
                let is_known = suspects.iter().any(|suspect| suspect.broken == *broken)
                    || flaws.iter().any(|known| known.sentence == broken.sentence);
                if !is_known {
                    let is_owners = |&place: &usize| {
                        structure.owner.is_some()
                            && cursor.receiver(recording.places[place]) == structure.owner
                    };
                    // The line that broke it may have been the last of its method.
                    let was_owners = recording.cause_of(step).filter(|&cause| {
                        structure.owner.is_some() && cursor.receiver(cause) == structure.owner
                    });
                    let operation = cursor.stack.iter().position(is_owners);
                    let operation = operation.or(was_owners.map(|cause| cause.depth));
                    let (flaw, broken) = (flaw(broken.sentence.clone()), broken.clone());
                    suspects.push(Suspect { flaw, broken, operation });
                }
            }
        }
        let is_over = matches!(recording.ending_at(step), Some(Ending::Exit | Ending::Crash(_)));
        let is_last = recording.ending_at(step).is_some();
        let has_lasted = |suspect: &mut Suspect| {
            let is_old = step > suspect.flaw.step + LONGEST_OPERATION;
            is_over
                || suspect.operation.map_or(is_old, |inside| depth < inside || is_old && is_last)
        };
        flaws.extend(suspects.extract_if(.., has_lasted).map(|suspect| suspect.flaw));
    }
    flaws.sort_by_key(|flaw| flaw.step);
    flaws
}

/// Removing loses one node. Losing several at once, while others stay, is seldom meant.
fn loss_from(structure: &Structure, homes: &mut HashMap<Id, Id>) -> Option<String> {
    let mut members = structure.linked()?.members().filter(|node| !node.is_lost).peekable();
    members.peek()?;
    homes.extend(members.map(|node| (node.id, structure.id)));
    let lost = structure.nodes().iter().filter(|node| node.is_lost);
    let own: Vec<_> = lost.filter(|node| homes.get(&node.id) == Some(&structure.id)).collect();
    loss(&own).filter(|_| own.len() > 1)
}
