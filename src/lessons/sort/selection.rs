//! Selection sort.

use super::{Progress, Sorting};
use crate::lessons::{Choice, CodeLine, Question, Skill, Step};
use crate::structures::SortStep;

const EACH_PASS: CodeLine = CodeLine::other("for (i = 0; i < n - 1; i++) {");
const BEGIN_PASS: CodeLine = CodeLine::named("begin pass", "  min = i;");
const EACH_OTHER: CodeLine = CodeLine::other("  for (j = i + 1; j < n; j++)");
const COMPARE: CodeLine = CodeLine::named("compare", "    if (list[j].score");
const NEW_MIN: CodeLine = CodeLine::named("new min", "      min = j;");
const SWAP: CodeLine = CodeLine::named("swap", "  swap(list, i, min);");
pub const BY_SCORE: [CodeLine; 8] = [
    EACH_PASS,
    BEGIN_PASS,
    EACH_OTHER,
    COMPARE,
    CodeLine::other("        < list[min].score)"),
    NEW_MIN,
    SWAP,
    CodeLine::other("}"),
];
pub const OF_NUMBERS: [CodeLine; 7] = [
    EACH_PASS,
    BEGIN_PASS,
    EACH_OTHER,
    COMPARE.reworded("    if (list[j] < list[min])"),
    NEW_MIN,
    SWAP,
    CodeLine::other("}"),
];

pub(super) fn tell(sorting: &Sorting, step: SortStep, now: &Progress) -> Step {
    let who = |slot| sorting.who(now, slot);
    let (line, pointers, sentence) = match step {
        SortStep::PassBegan { slot } => (
            BEGIN_PASS,
            vec![(slot, "i"), (slot, "min")],
            format!("Who belongs in slot {slot}? The smallest so far is {}.", who(slot)),
        ),
        SortStep::Compared { slot, with, goes_before: true } => (
            NEW_MIN,
            vec![(now.outer, "i"), (slot, "min"), (slot, "j")],
            format!("{} is below {}, so min moves to slot {slot}.", who(slot), who(with)),
        ),
        SortStep::Compared { slot, with, goes_before: false } => (
            COMPARE,
            vec![(now.outer, "i"), (with, "min"), (slot, "j")],
            format!("{} is not below {}, so min stays at slot {with}.", who(slot), who(with)),
        ),
        SortStep::Swapped { slot, with } => {
            let is_tie = |&between: &usize| now.list[between].value == now.list[with].value;
            let passed_tie = (slot + 1..with).rfind(is_tie);
            let mut pointers = vec![(slot, "i"), (with, "min")];
            pointers.extend(passed_tie.map(|tie| (tie, "tie")));
            (SWAP, pointers, swap_sentence(sorting, now, [slot, with], passed_tie))
        }
        _ => unreachable!("a selection sort reports no {step:?}"),
    };
    let mut bars = sorting.bars(step, now, pointers);
    bars.settle_where(|slot| slot < now.boundary);
    sorting.describe(now, line, sentence, bars)
}

fn swap_sentence(
    sorting: &Sorting,
    now: &Progress,
    [slot, with]: [usize; 2],
    passed_tie: Option<usize>,
) -> String {
    let who = |slot| sorting.who(now, slot);
    let values = if sorting.labels.are_numbers() { "values" } else { "scores" };
    match passed_tie {
        _ if slot == with => format!(
            "The smallest, {}, is in slot {slot} already. A swap with itself is not counted.",
            who(slot)
        ),
        Some(tie) => format!(
            "{} and {} swap. That carries {} past {}: two equal {values} change order. This is \
             what \"not stable\" means.",
            who(slot),
            who(with),
            sorting.labels.name(now.list[with].id),
            who(tie)
        ),
        None => format!("{} and {} swap. Slot {slot} is settled.", who(slot), who(with)),
    }
}

pub(super) fn ask(sorting: &Sorting, index: usize, slot: usize) -> Option<Question> {
    let (last, right) = sorting.next(index, |step| match step {
        SortStep::Swapped { with, .. } => Some(with),
        _ => None,
    })?;
    let now = sorting.after(index);
    let who = |slot| sorting.who(&now, slot);
    let objection = |other: usize| {
        if now.list[other].value == now.list[right].value {
            let rule = "min moves only for a smaller one, so the first of them wins";
            format!("{} is as small as {}, but {rule}.", who(other), who(right))
        } else {
            format!(
                "{} is not the smallest from slot {slot} on: {} is below it.",
                who(other),
                who(right)
            )
        }
    };
    let choices = Choice::among(slot..now.list.len(), right, who, objection);

    let mut bars = sorting.bars(sorting.steps[index], &now, vec![(slot, "i")]);
    bars.settle_where(|other| other < slot);
    let sentence =
        format!("The list is being sorted, lowest first. Which item goes into slot {slot}?");
    let scene = sorting.describe(&now, BEGIN_PASS, sentence, bars);
    Question::new(Skill::Smallest, scene, choices, index..=last)
}
