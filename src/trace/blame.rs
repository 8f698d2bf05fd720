//! Points out one line: the one that broke a structure, set a slot, or failed a check.

use std::collections::HashSet;

use super::cursor::Cursor;
use super::ending::Ending;
use super::moves;
use super::narration::Namer;
use super::recording::{Place, Recording};
use crate::shapes::{Slot, Structure};
use crate::ui::Way;

/// What `check` has found in the calls that are traced.
pub struct Finding {
    pub message: String,
    /// What the structure should have been after the last call.
    pub right: Option<Structure>,
    /// Which call has the mistake, if that only shows in the last.
    pub suspect: Option<usize>,
}

/// It is shown for as long as the trace stays at its step.
pub struct Blame {
    pub step: usize,
    pub place: Option<Place>,
    pub sentence: String,
    /// If not, the line may well be right.
    pub is_fault: bool,
}

impl Blame {
    /// The first flaw after this step, or else the first of all. Breaks, if any, hide mere losses.
    pub fn of_next_flaw(recording: &Recording, cursor: &mut Cursor, after: usize) -> Option<Self> {
        let has_break = recording.has_break();
        let flaws =
            || recording.flaws.iter().flatten().filter(|it| it.broken.is_some() == has_break);
        let flaw = flaws().find(|flaw| flaw.step > after).or(flaws().next())?;
        cursor.seek(recording, flaw.step);
        let is_fault = flaw.broken.is_some();
        let sentence = |line: &str| match is_fault {
            true => format!("From {line} on, no line mends this."),
            false => format!("Is {line} meant to drop nodes? {}", flaw.sentence),
        };
        Some(Self { is_fault, ..Self::of_changes(recording, cursor, sentence) })
    }

    pub fn of_slot(recording: &Recording, cursor: &mut Cursor, slot: &Slot, step: usize) -> Self {
        cursor.seek(recording, step);
        let assignment = Namer::new(recording, cursor).assignment(slot, cursor.heap.at(slot));
        let mut changes = recording.steps[step].changes.iter();
        let is_as_made = changes.any(|change| change.object == slot.object() && change.is_making());
        let sentence = |line: &str| match is_as_made {
            true => format!("From {line} on, {assignment}. No later line has set it."),
            false => format!("It was {line} that set {assignment}."),
        };
        Self { is_fault: false, ..Self::of_changes(recording, cursor, sentence) }
    }

    /// Where a check's calls went wrong: at a break in an earlier call, or at the start of the one
    /// under suspicion. Or else in the last: at its crash, at a break that stays, at its last change
    /// to a structure that is wrong, or at the line that it returned from.
    pub fn of_finding(recording: &Recording, cursor: &mut Cursor, finding: &Finding) -> Self {
        let (start, last) = (last_call(recording), recording.steps.len() - 1);
        let sentence = finding.message.clone();
        let mut breaks = recording.flaws.iter().flatten().filter(|flaw| flaw.broken.is_some());
        if let Some(flaw) = breaks.find(|flaw| flaw.step <= start && finding.right.is_none()) {
            cursor.seek(recording, flaw.step);
            let both = |_: &str| format!("{} It shows later. {sentence}", flaw.sentence);
            return Self::of_changes(recording, cursor, both);
        } else if let Some(before) = finding.suspect.and_then(|call| calls(recording).nth(call)) {
            let sentence = format!("{sentence} The mistake is likely in this call.");
            let place = Some(recording.place_of(before + 1));
            return Self { step: before + 1, place, sentence, is_fault: false };
        } else if !matches!(recording.ending, Some(Ending::Exit)) {
            return Self { step: last, place: None, sentence, is_fault: true };
        }
        let frames: HashSet<_> = recording.places.iter().map(|place| place.call).collect();
        let changes_an_object = |&step: &usize| {
            recording.steps[step].changes.iter().any(|change| !frames.contains(&change.object))
        };
        let flaw = recording.flaws.iter().flatten().map(|flaw| flaw.step).find(|&at| at > start);
        let change = || (start + 1..=last).rfind(changes_an_object);
        match flaw.or_else(change).filter(|_| finding.right.is_some()) {
            Some(step) => {
                cursor.seek(recording, step);
                Self::of_changes(recording, cursor, |_| sentence)
            }
            None => {
                let step = last.saturating_sub(1).max(start);
                Self { step, place: Some(recording.place_of(step)), sentence, is_fault: true }
            }
        }
    }

    /// The line that made the changes of the cursor's step. The sentence is given its name.
    fn of_changes(
        recording: &Recording,
        cursor: &Cursor,
        sentence: impl FnOnce(&str) -> String,
    ) -> Self {
        let (changed_at, place) = (cursor.step(), cursor.culprit(recording));
        // A setter is left, so that the line which called it is in view.
        let step = match place.filter(|&place| Some(place) != recording.cause_of(changed_at)) {
            Some(caller) => moves::at_depth(recording, changed_at - 1, caller.depth, Way::Forward),
            None => changed_at,
        };
        let line = place.map_or("the start".into(), |place| recording.name_of(place));
        Self { step, place, sentence: sentence(&line), is_fault: true }
    }
}

/// In a trace of a check's calls, the step at which the last one begins.
pub fn last_call(recording: &Recording) -> usize {
    calls(recording).next_back().unwrap_or(0)
}

fn calls(recording: &Recording) -> impl DoubleEndedIterator<Item = usize> {
    let begins = |&step: &usize| recording.place_of(step).depth == 0 && !recording.is_return(step);
    (0..recording.steps.len() - 1).filter(begins)
}
