//! Insertion sort.

use super::{Progress, Sorting};
use crate::lessons::picture::{Bar, Hand};
use crate::lessons::{Choice, CodeLine, Item, Labels, Question, Skill, Step};
use crate::structures::SortStep;

const HOLD: CodeLine = CodeLine::named("hold", "  held = list[i];");
const COMPARE: CodeLine = CodeLine::named("compare", "     held < list[gap - 1]) {");
const SHIFT: CodeLine = CodeLine::named("shift", "    list[gap] = list[gap - 1];");
const DROP: CodeLine = CodeLine::named("drop", "  list[gap] = held;");
pub const OF_NUMBERS: [CodeLine; 10] = code(COMPARE);
pub const BY_POINTS: [CodeLine; 10] = code(COMPARE.reworded("     held.isAbove(list[gap - 1])) {"));

const fn code(compare: CodeLine) -> [CodeLine; 10] {
    [
        CodeLine::other("for (i = 1; i < n; i++) {"),
        HOLD,
        CodeLine::other("  gap = i;"),
        CodeLine::other("  while (gap > 0 &&"),
        compare,
        SHIFT,
        CodeLine::other("    gap--;"),
        CodeLine::other("  }"),
        DROP,
        CodeLine::other("}"),
    ]
}

/// What the items' values are, and what decides between equal ones.
#[derive(Clone)]
pub struct Criteria {
    /// Such as `points`.
    pub unit: &'static str,
    /// Such as `strength`.
    pub tie_break: &'static str,
    /// For each item, by its id.
    pub tie_values: Vec<i64>,
}

pub(super) fn tell(
    sorting: &Sorting,
    criteria: Option<&Criteria>,
    step: SortStep,
    now: &Progress,
) -> Step {
    let who = |slot| sorting.who(now, slot);
    let (line, gap, sentence) = match step {
        SortStep::Held { gap } => {
            (HOLD, gap, format!("{} is held, which leaves a gap at {gap}.", who(gap)))
        }
        SortStep::Compared { slot, with, goes_before } => (
            COMPARE,
            slot,
            explain(&sorting.labels, criteria, [now.list[slot], now.list[with]], goes_before),
        ),
        SortStep::Shifted { gap } => {
            (SHIFT, gap, format!("{} moves right, so the gap moves left to {gap}.", who(gap + 1)))
        }
        SortStep::Dropped { gap } => {
            let sorted = now.outer + 1;
            (
                DROP,
                gap,
                format!("{} drops into the gap. The first {sorted} are now in order.", who(gap)),
            )
        }
        _ => unreachable!("an insertion sort reports no {step:?}"),
    };
    let mut pointers = vec![(gap, "gap"), (now.outer, "i")];
    if let SortStep::Compared { with, .. } = step {
        pointers.insert(0, (with, "?"));
    }

    let mut bars = sorting.bars(step, now, pointers);
    bars.fade_where(|slot| slot > now.outer);
    bars.hand = Hand::Empty;
    if !matches!(step, SortStep::Dropped { .. })
        && let Some(Bar { item, .. }) = bars.slots[gap].take()
    {
        let about = criteria.map(|criteria| {
            format!("({}), {} {}", item.value, criteria.tie_break, criteria.tie_values[item.id])
        });
        bars.hand = Hand::Holding(item.id, about.unwrap_or_default());
    }
    sorting.describe(now, line, sentence, bars)
}

/// Why the held item goes before the other, or does not.
fn explain(
    labels: &Labels,
    criteria: Option<&Criteria>,
    [held, other]: [Item; 2],
    goes_before: bool,
) -> String {
    let verdict = match (criteria, goes_before) {
        (Some(_), true) => "ranks above",
        (Some(_), false) => "does not rank above",
        (None, true) => "is below",
        (None, false) => "is not below",
    };
    let compared =
        |held, other| format!("{} {verdict} {}", labels.with_value(held), labels.with_value(other));
    let stable = format!(
        "{} stays behind {}: the sort is stable",
        labels.name(held.id),
        labels.name(other.id)
    );
    if held.value != other.value {
        return format!("{}.", compared(held, other));
    }
    let Some(Criteria { unit, tie_break, tie_values }) = criteria else {
        return format!("The two are equal, so {stable}.");
    };

    let unit = if held.value == 1 { unit.trim_end_matches('s') } else { unit };
    if tie_values[held.id] == tie_values[other.id] {
        let both =
            format!("Both have {} {unit} and a {tie_break} of {}", held.value, tie_values[held.id]);
        return format!("{both}. Neither is above the other, so {stable}.");
    }
    let by_tie_break = |item: Item| Item { value: tie_values[item.id], ..item };
    let settled = compared(by_tie_break(held), by_tie_break(other));
    format!("Both have {} {unit}, so {tie_break} settles it: {settled}.", held.value)
}

pub(super) fn ask(
    sorting: &Sorting,
    criteria: Option<&Criteria>,
    index: usize,
    from: usize,
) -> Option<Question> {
    let (last, right) = sorting.next(index, |step| match step {
        SortStep::Dropped { gap } => Some(gap),
        _ => None,
    })?;
    let now = sorting.after(index);
    let objection = |slot: usize| {
        let is_too_far = slot < right;
        let other = if is_too_far { right - 1 } else { slot - 1 };
        let reason =
            explain(&sorting.labels, criteria, [now.list[from], now.list[other]], !is_too_far);
        let outcome = if is_too_far { "does not get as far as" } else { "goes further than" };
        format!("{reason} So it {outcome} slot {slot}.")
    };
    let choices = Choice::among(0..=from, right, |slot| format!("slot {slot}"), objection);
    let first = if criteria.is_some() { "highest" } else { "lowest" };
    let sentence = format!(
        "The {first} comes first, and {} is held. In which slot does it land?",
        sorting.who(&now, from)
    );
    sorting.ask(Skill::Landing, index, last, sentence, choices)
}
