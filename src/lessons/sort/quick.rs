//! Quicksort.

use super::{Progress, Sorting};
use crate::lessons::{Choice, CodeLine, Question, Skill, Step};
use crate::structures::SortStep;

const BEGIN: CodeLine = CodeLine::named("begin", "pivot = list[last];");
const COMPARE: CodeLine = CodeLine::named("compare", "  if (list[j] <= pivot)");
const SWAP: CodeLine = CodeLine::named("swap", "    swap(list, i++, j);");
const PLACE: CodeLine = CodeLine::named("place", "swap(list, i, last);");
pub const CODE: &[CodeLine] = &[
    CodeLine::other("// sort(first, last):"),
    CodeLine::other("if (first >= last) return;"),
    BEGIN,
    CodeLine::other("i = first;"),
    CodeLine::other("for (j = first; j < last; j++)"),
    COMPARE,
    SWAP,
    PLACE,
    CodeLine::other("sort(first, i - 1);"),
    CodeLine::other("sort(i + 1, last);"),
];
/// An objection lists at most this many items.
const MOST_LISTED: usize = 6;

pub(super) fn tell(sorting: &Sorting, step: SortStep, now: &Progress) -> Step {
    let who = |slot| sorting.who(now, slot);
    let pivot = now.part.end - 1;
    let (line, pointers, sentence) = match step {
        SortStep::PartitionBegan { low, .. } => (
            BEGIN,
            vec![(pivot, "pivot")],
            format!(
                "Slots {low} to {pivot} are to be split. The last of them, {}, is the pivot.",
                who(pivot)
            ),
        ),
        SortStep::Compared { slot, goes_before, .. } => (
            COMPARE,
            vec![(now.boundary, "i"), (slot, "j"), (pivot, "pivot")],
            match goes_before {
                true => format!(
                    "{} is not above the pivot, {}, so it belongs on its left.",
                    who(slot),
                    who(pivot)
                ),
                false => format!(
                    "{} is above the pivot, {}, so it stays on its right.",
                    who(slot),
                    who(pivot)
                ),
            },
        ),
        SortStep::Swapped { slot, with } => (
            SWAP,
            vec![(slot + 1, "i"), (with, "j"), (pivot, "pivot")],
            match slot == with {
                true => format!("{} is on the left already, so i only moves on.", who(slot)),
                false => format!(
                    "{} swaps with {} to join the left side, and i moves on.",
                    who(slot),
                    who(with)
                ),
            },
        ),
        SortStep::PivotPlaced { slot, .. } => (
            PLACE,
            vec![(slot, "pivot")],
            format!(
                "The pivot, {}, goes between the two sides. Slot {slot} is settled for good.",
                who(slot)
            ),
        ),
        _ => unreachable!("a quicksort reports no {step:?}"),
    };
    let mut bars = sorting.bars(step, now, pointers);
    // The left side is always sorted first.
    let is_settled = |slot: usize| slot < now.part.start || now.has_pivot[slot];
    bars.settle_where(is_settled);
    bars.fade_where(|slot| !now.part.contains(&slot) && !is_settled(slot));
    sorting.describe(now, line, sentence, bars)
}

pub(super) fn ask(sorting: &Sorting, index: usize) -> Option<Question> {
    let (last, right) = sorting.next(index, |step| match step {
        SortStep::PivotPlaced { slot, .. } => Some(slot),
        _ => None,
    })?;
    let after = sorting.after(last + 1);
    let pivot = sorting.who(&after, right);
    let low = after.part.start;
    let mut on_its_left: Vec<_> =
        (low..right).take(MOST_LISTED).map(|slot| sorting.who(&after, slot)).collect();
    if right - low > MOST_LISTED {
        on_its_left.push("more".into());
    }
    let smaller = match right - low {
        0 => format!("Nothing else here is {pivot} or less"),
        1 => format!("Only {} is {pivot} or less", on_its_left.concat()),
        many => format!("{many} items ({}) are {pivot} or less", on_its_left.join(", ")),
    };
    let objection =
        |_| format!("{smaller}, so counting from slot {low}, the pivot ends in slot {right}.");
    let choices =
        Choice::among(after.part.clone(), right, |slot| format!("slot {slot}"), objection);
    let sentence = format!(
        "Slots {low} to {} are split around the pivot, {pivot}. In which slot does it end?",
        after.part.end - 1
    );
    sorting.ask(Skill::PivotSlot, index, last, sentence, choices)
}
