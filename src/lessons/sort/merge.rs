//! Merge sort. What is left of the two halves is pictured after the items that have been merged.

use super::{Progress, Sorting};
use crate::lessons::picture::Bars;
use crate::lessons::{Choice, CodeLine, Question, Skill, Step};
use crate::structures::SortStep;

const BEGIN: CodeLine = CodeLine::named("begin", "copyHalves(left, right);");
const COMPARE: CodeLine = CodeLine::named("compare", "  if (right.peek() < left.peek())");
const TAKE_RIGHT: CodeLine = CodeLine::named("take right", "    list[k] = right.next();");
const TAKE_LEFT: CodeLine = CodeLine::named("take left", "    list[k] = left.next();");
pub const CODE: &[CodeLine] = &[
    CodeLine::other("// sort(low, high):"),
    CodeLine::other("if (high - low < 2) return;"),
    CodeLine::other("mid = (low + high) / 2;"),
    CodeLine::other("sort(low, mid);"),
    CodeLine::other("sort(mid, high);"),
    BEGIN,
    CodeLine::other("for (k = low; k < high; k++)"),
    COMPARE,
    TAKE_RIGHT,
    CodeLine::other("  else"),
    TAKE_LEFT,
    CodeLine::other("// an empty half never wins"),
];

pub(super) fn tell(sorting: &Sorting, step: SortStep, now: &Progress) -> Step {
    let who = |slot| sorting.who(now, slot);
    let (line, merged_to, sentence) = match step {
        SortStep::MergeBegan { low, high } => {
            let [left, right] = [slots(low, now.boundary), slots(now.boundary, high)];
            (
                BEGIN,
                low,
                format!(
                    "Both halves, {left} and {right}, are in order, and are copied out. What is left of the \
                     copies is drawn after the merged items."
                ),
            )
        }
        SortStep::Compared { slot, with, goes_before } => {
            (COMPARE, with, explain(sorting, now, [with, slot], goes_before))
        }
        SortStep::Took { to, .. } => {
            let (line, half) =
                if now.took_right { (TAKE_RIGHT, "right") } else { (TAKE_LEFT, "left") };
            let mut sentence = format!("{} goes from the {half} half into slot {to}.", who(to));
            if to + 1 == now.part.end {
                sentence +=
                    &format!(" That leaves {} in order.", slots(now.part.start, now.part.end));
            }
            (line, to + 1, sentence)
        }
        _ => unreachable!("a merge sort reports no {step:?}"),
    };
    sorting.describe(now, line, sentence, bars(sorting, step, now, merged_to))
}

fn slots(start: usize, end: usize) -> String {
    if end - start == 1 { format!("slot {start}") } else { format!("slots {start} to {}", end - 1) }
}

fn explain(
    sorting: &Sorting,
    now: &Progress,
    [left, right]: [usize; 2],
    takes_right: bool,
) -> String {
    let is_tie = now.list[left].value == now.list[right].value;
    let [left, right] = [left, right].map(|slot| sorting.who(now, slot));
    match (takes_right, is_tie) {
        (true, _) => format!("{right} is below {left}, so the right half gives the next item."),
        (false, false) => format!("{left} is below {right}, so the left half gives the next item."),
        (false, true) => {
            format!("{left} equals {right}. The left half wins a tie, which keeps the sort stable.")
        }
    }
}

/// The left half begins at `merged_to`.
fn bars(sorting: &Sorting, step: SortStep, now: &Progress, merged_to: usize) -> Bars {
    let mut pointers = Vec::new();
    if merged_to < now.boundary {
        pointers.push((merged_to, "left"));
    }
    if now.boundary < now.part.end {
        pointers.push((now.boundary, "right"));
    }
    let mut bars = sorting.bars(step, now, pointers);
    bars.fade_where(|slot| !now.part.contains(&slot));
    bars.settle_where(|slot| (now.part.start..merged_to).contains(&slot));
    bars
}

pub(super) fn ask(sorting: &Sorting, index: usize) -> Option<Question> {
    let SortStep::Took { from: right, to } = *sorting.steps.get(index + 1)? else { return None };
    let now = sorting.after(index);
    let who = |slot| sorting.who(&now, slot);
    let objection = |slot: usize| {
        let first_of_half = if slot < now.boundary { to } else { now.boundary };
        if slot == first_of_half {
            explain(sorting, &now, [to, now.boundary], right != to)
        } else {
            format!(
                "{} waits behind {}: only the first of each half can go.",
                who(slot),
                who(first_of_half)
            )
        }
    };
    let choices = Choice::among(to..now.part.end, right, who, objection);
    let bars = bars(sorting, sorting.steps[index], &now, to);
    let sentence = format!(
        "Two halves are merging, from left and from right. Which item goes into slot {to}?"
    );
    let scene = sorting.describe(&now, COMPARE, sentence, bars);
    Question::new(Skill::NextMerged, scene, choices, index..=index + 1)
}
