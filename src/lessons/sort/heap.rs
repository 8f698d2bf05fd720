//! The heap: as a sort, and as a priority queue.

use super::{Method, Progress, Sorting};
use crate::lessons::{Choice, CodeLine, Question, Skill, Step};
use crate::structures::SortStep;
use crate::structures::heap::{left_child, parent};

const BUILD: CodeLine = CodeLine::named("build", "  sink(i);");
const EXTRACT: CodeLine = CodeLine::named("extract", "  swap(list, 0, --n);");
const LOOK_DOWN: CodeLine = CodeLine::named("look down", "while ((c = 2 * p + 1) < n) {");
const PICK_CHILD: CodeLine = CodeLine::named("pick child", "  if (list[c + 1] > list[c]) c++;");
const COMPARE: CodeLine = CodeLine::named("compare", "  if (list[c] <= list[p]) break;");
const SWAP: CodeLine = CodeLine::named("swap", "  swap(list, p, c);");
const GO_DOWN: CodeLine = CodeLine::other("  p = c;");
const CLOSE: CodeLine = CodeLine::other("}");
const APPEND: CodeLine = CodeLine::named("append", "list[c = n++] = item;");

pub const SORT: &[CodeLine] = &[
    CodeLine::other("for (i = n / 2 - 1; i >= 0; i--)"),
    BUILD,
    CodeLine::other("while (n > 1) {"),
    EXTRACT,
    CodeLine::other("  sink(0);"),
    CodeLine::other("} // sink(p):"),
    LOOK_DOWN,
    CodeLine::other("  // if there is a right child"),
    PICK_CHILD,
    COMPARE,
    SWAP,
    GO_DOWN,
    CLOSE,
];
pub const OFFER: &[CodeLine] = &[
    APPEND,
    CodeLine::other("while (c > 0) {"),
    CodeLine::other("  p = (c - 1) / 2;"),
    COMPARE,
    SWAP,
    CodeLine::other("  c = p;"),
    CLOSE,
];
pub const REMOVE: &[CodeLine] = &[
    EXTRACT.reworded("swap(list, p = 0, --n);"),
    LOOK_DOWN,
    CodeLine::other("  // if there is a right child"),
    PICK_CHILD,
    COMPARE,
    SWAP,
    GO_DOWN,
    CLOSE,
    CodeLine::other("return list[n];"),
];

pub(super) fn tell(sorting: &Sorting, step: SortStep, now: &Progress) -> Step {
    let who = |slot| sorting.who(now, slot);
    let is_queue = matches!(sorting.method, Method::HeapQueue);
    let (line, pointers, sentence) = match step {
        SortStep::PassBegan { slot } => (
            BUILD,
            vec![(slot, "i")],
            format!(
                "The heap is built from the bottom up. Everything below slot {slot} is in order, so now {} finds its place.",
                who(slot)
            ),
        ),
        SortStep::Appended { slot } => (
            APPEND,
            vec![(slot, "c")],
            format!("{} is offered, and goes into the first empty slot, {slot}.", who(slot)),
        ),
        SortStep::Extracted { last: 0 } => {
            (EXTRACT, Vec::new(), format!("{} leaves, and the heap is empty.", who(0)))
        }
        SortStep::Extracted { last } => (
            EXTRACT,
            vec![(0, "p")],
            format!(
                "The root, {}, is the largest, and leaves the heap. The last item, {}, takes its place.",
                who(last),
                who(0)
            ),
        ),
        SortStep::Sinking { slot } => {
            let children = children(slot, now);
            let sentence = match children[..] {
                [left, right] => {
                    format!("The children of {} are {} and {}.", who(slot), who(left), who(right))
                }
                _ => format!("The only child of {} is {}.", who(slot), who(children[0])),
            };
            let named = children.into_iter().zip(["left", "right"]);
            (LOOK_DOWN, [(slot, "p")].into_iter().chain(named).collect(), sentence)
        }
        SortStep::Compared { slot, with, goes_before } if parent(slot) == Some(with) => {
            let verdict = if goes_before { "is larger than" } else { "is not larger than" };
            let outcome = if goes_before { "it must rise" } else { "the heap is in order" };
            let sentence =
                format!("{} {verdict} its parent, {}, so {outcome}.", who(slot), who(with));
            (COMPARE, vec![(with, "p"), (slot, "c")], sentence)
        }
        SortStep::Compared { slot, with, goes_before } => {
            let (child, other) = if goes_before { (slot, with) } else { (with, slot) };
            let pointers =
                parent(slot).map(|parent| (parent, "p")).into_iter().chain([(child, "c")]);
            (PICK_CHILD, pointers.collect(), explain_child_choice(sorting, now, child, other))
        }
        SortStep::Swapped { slot, with } => (
            SWAP,
            vec![(slot, "p"), (with, "c")],
            format!("{} rises, and {} sinks.", who(slot), who(with)),
        ),
        _ => unreachable!("a heap reports no {step:?}"),
    };
    let mut bars = sorting.bars(step, now, pointers);
    let is_outside = |slot: usize| slot >= now.part.end;
    if is_queue {
        bars.fade_where(is_outside);
        // What has not been offered yet, or has been removed, is in no slot.
        let is_leaving = matches!(step, SortStep::Extracted { .. });
        bars.slots[now.part.end + usize::from(is_leaving)..].fill(None);
    } else {
        bars.settle_where(is_outside);
    }
    sorting.describe(now, line, sentence, bars)
}

fn children(slot: usize, now: &Progress) -> Vec<usize> {
    (left_child(slot)..now.part.end).take(2).collect()
}

/// Why one child is chosen over the other.
fn explain_child_choice(sorting: &Sorting, now: &Progress, chosen: usize, other: usize) -> String {
    let is_tie = now.list[chosen].value == now.list[other].value;
    let [chosen, other] = [chosen, other].map(|slot| sorting.who(now, slot));
    if is_tie {
        format!("{chosen} equals {other}, and in a tie only the left child may rise.")
    } else {
        format!("{chosen} is larger than {other}, and only that child may rise.")
    }
}

/// The step before the next one that `ends` picks out, or else the very last.
fn last_before(sorting: &Sorting, index: usize, ends: impl Fn(SortStep) -> bool) -> usize {
    let next = sorting.next(index, |step| ends(step).then_some(()));
    next.map_or(sorting.steps.len(), |(later, ())| later) - 1
}

pub(super) fn ask_which_child(sorting: &Sorting, index: usize, slot: usize) -> Option<Question> {
    let last = last_before(sorting, index, |step| {
        step.begins_pass() || matches!(step, SortStep::Sinking { .. })
    });
    let right = match sorting.steps[last] {
        SortStep::Swapped { with, .. } => with,
        _ => slot,
    };
    let now = sorting.after(index + 1);
    let who = |slot| sorting.who(&now, slot);
    let objection = |other: usize| {
        if other == slot {
            format!(
                "{} is larger than {}, and no child may be larger than its parent.",
                who(right),
                who(slot)
            )
        } else if now.list[other].value <= now.list[slot].value {
            format!("{} is not larger than its parent, {}.", who(other), who(slot))
        } else {
            explain_child_choice(sorting, &now, right, other)
        }
    };
    let text =
        |other| if other == slot { format!("none: {} stays", who(slot)) } else { who(other) };
    let choices =
        Choice::among([vec![slot], children(slot, &now)].concat(), right, text, objection);
    let sentence =
        format!("The largest belongs on top. Which child of {} rises, if any?", who(slot));
    sorting.ask(Skill::RisingChild, index, last, sentence, choices)
}

pub(super) fn ask_how_far(sorting: &Sorting, index: usize, from: usize) -> Option<Question> {
    let last = last_before(sorting, index, SortStep::begins_pass);
    let now = sorting.after(index + 1);
    let right = sorting.after(last + 1).list.iter().position(|&item| item == now.list[from])?;
    let who = |slot| sorting.who(&now, slot);
    let objection = |slot: usize| {
        let parent_of = |slot| who(parent(slot).unwrap_or(0));
        if slot > right {
            format!(
                "In slot {slot} its parent would be {}, and {} is larger than that.",
                parent_of(slot),
                who(from)
            )
        } else {
            format!("{} is not larger than {}, so it cannot pass it.", who(from), parent_of(right))
        }
    };
    let mut path: Vec<_> = std::iter::successors(Some(from), |&slot| parent(slot)).collect();
    path.reverse();
    let choices = Choice::among(path, right, |slot| format!("slot {slot}"), objection);
    let sentence = format!(
        "{} has joined the heap, where the largest belongs on top. In which slot does it end?",
        who(from)
    );
    sorting.ask(Skill::RisingItem, index, last, sentence, choices)
}
