//! The sorts. They report the same kinds of step, so they share one replay and one picture.

use super::picture::{Bar, Bars, Hand, Picture};
use super::{CodeLine, Count, Item, Labels, Step, Unit, Walkthrough};
use crate::structures::SortStep;

pub const SHIFTS: Unit = Unit { one: "shift", many: "shifts" };

const BEGIN_PASS: CodeLine = CodeLine::named("begin pass", "  min = i;");
const COMPARE: CodeLine = CodeLine::named("compare", "    if (list[j].score");
const NEW_MIN: CodeLine = CodeLine::named("new min", "      min = j;");
const SWAP: CodeLine = CodeLine::named("swap", "  swap(list, i, min);");
pub const SELECTION: [CodeLine; 8] = [
    CodeLine::other("for (i = 0; i < n - 1; i++) {"),
    BEGIN_PASS,
    CodeLine::other("  for (j = i + 1; j < n; j++)"),
    COMPARE,
    CodeLine::other("        < list[min].score)"),
    NEW_MIN,
    SWAP,
    CodeLine::other("}"),
];

const HOLD: CodeLine = CodeLine::named("hold", "  held = list[i];");
const SHIFT: CodeLine = CodeLine::named("shift", "    list[gap] = list[gap - 1];");
const DROP: CodeLine = CodeLine::named("drop", "  list[gap] = held;");
const INSERTION: [CodeLine; 10] = [
    CodeLine::other("for (i = 1; i < n; i++) {"),
    HOLD,
    CodeLine::other("  gap = i;"),
    CodeLine::other("  while (gap > 0 &&"),
    COMPARE.reworded("     held.isAbove(list[gap - 1])) {"),
    SHIFT,
    CodeLine::other("    gap--;"),
    CodeLine::other("  }"),
    DROP,
    CodeLine::other("}"),
];

pub enum Method {
    /// Lowest first.
    Selection,
    /// Highest first.
    Insertion(Merit),
}

/// What the items' values are, and what decides between equal ones.
pub struct Merit {
    /// Such as `points`.
    pub unit: &'static str,
    /// Such as `strength`.
    pub tie_break: &'static str,
    /// For each item, by its id.
    pub tie_values: Vec<u32>,
}

pub struct Sorting {
    pub method: Method,
    pub before: Vec<Item>,
    pub labels: Labels,
    pub steps: Vec<SortStep>,
}

/// How things stand after some of the steps.
pub struct Progress {
    /// A held item is in its gap.
    pub list: Vec<Item>,
    /// The outer loop's `i`.
    pass: usize,
    comparisons: usize,
    swaps: usize,
    shifts: usize,
}

/// What one step adds to the picture and says about it.
struct Telling {
    line: CodeLine,
    pointers: Vec<(usize, &'static str)>,
    sentence: String,
}

impl Sorting {
    pub fn after(&self, steps: usize) -> Progress {
        let mut now =
            Progress { list: self.before.clone(), pass: 0, comparisons: 0, swaps: 0, shifts: 0 };
        for step in &self.steps[..steps] {
            match *step {
                SortStep::PassBegan { slot } | SortStep::Held { gap: slot } => now.pass = slot,
                SortStep::Compared { .. } => now.comparisons += 1,
                SortStep::Swapped { slot, with } => {
                    now.list.swap(slot, with);
                    now.swaps += usize::from(slot != with);
                }
                SortStep::Shifted { gap } => {
                    now.list.swap(gap, gap + 1);
                    now.shifts += 1;
                }
                SortStep::Dropped { .. } => {}
            }
        }
        now
    }

    pub fn counts(&self, now: &Progress) -> Vec<Count> {
        let moves = match self.method {
            Method::Selection => Unit::SWAPS.count(now.swaps),
            Method::Insertion(_) => SHIFTS.count(now.shifts),
        };
        vec![Unit::COMPARISONS.count(now.comparisons), moves]
    }

    fn tell(&self, step: SortStep, now: &Progress) -> Telling {
        let who = |slot: usize| self.labels.with_value(now.list[slot]);
        match step {
            SortStep::PassBegan { slot } => Telling {
                line: BEGIN_PASS,
                pointers: vec![(slot, "i"), (slot, "min")],
                sentence: format!(
                    "Who belongs in slot {slot}? The smallest so far is {}.",
                    who(slot)
                ),
            },
            SortStep::Compared { slot, with, goes_before } => match &self.method {
                Method::Selection => Telling {
                    line: if goes_before { NEW_MIN } else { COMPARE },
                    pointers: vec![
                        (now.pass, "i"),
                        (if goes_before { slot } else { with }, "min"),
                        (slot, "j"),
                    ],
                    sentence: if goes_before {
                        format!("{} is below {}, so min moves to {slot}.", who(slot), who(with))
                    } else {
                        format!("{} is not below {}, so min stays at {with}.", who(slot), who(with))
                    },
                },
                Method::Insertion(merit) => Telling {
                    line: COMPARE,
                    pointers: vec![(with, "?"), (slot, "gap"), (now.pass, "i")],
                    sentence: self.contest(merit, now.list[slot], now.list[with], goes_before),
                },
            },
            SortStep::Swapped { slot, with } => self.tell_swap(slot, with, &now.list),
            SortStep::Held { gap } => Telling {
                line: HOLD,
                pointers: vec![(gap, "gap"), (now.pass, "i")],
                sentence: format!("{} is held, which leaves a gap at {gap}.", who(gap)),
            },
            SortStep::Shifted { gap } => Telling {
                line: SHIFT,
                pointers: vec![(gap, "gap"), (now.pass, "i")],
                sentence: format!("{} moves right, so the gap moves left to {gap}.", who(gap + 1)),
            },
            SortStep::Dropped { gap } => Telling {
                line: DROP,
                pointers: vec![(gap, "gap"), (now.pass, "i")],
                sentence: format!(
                    "{} drops into the gap. The first {} are now in order.",
                    who(gap),
                    now.pass + 1
                ),
            },
        }
    }

    fn tell_swap(&self, slot: usize, with: usize, list: &[Item]) -> Telling {
        let who = |slot: usize| self.labels.with_value(list[slot]);
        let mut pointers = vec![(slot, "i"), (with, "min")];
        let passed_tie = (slot + 1..with).rfind(|&between| list[between].value == list[with].value);
        let sentence = if slot == with {
            format!(
                "The smallest, {}, is in slot {slot} already. A swap with itself is not counted.",
                who(slot)
            )
        } else if let Some(tie) = passed_tie {
            pointers.push((tie, "tie"));
            format!(
                "{} and {} swap. That carries {} past {}: two equal scores change order. This is \
                 what \"not stable\" means.",
                who(slot),
                who(with),
                self.labels.name(list[with].id),
                who(tie)
            )
        } else {
            format!("{} and {} swap. Slot {slot} is settled.", who(slot), who(with))
        };
        Telling { line: SWAP, pointers, sentence }
    }

    /// Why the held item goes before the other, or does not.
    fn contest(&self, merit: &Merit, held: Item, other: Item, goes_before: bool) -> String {
        let Merit { unit, tie_break, tie_values } = merit;
        let verdict = if goes_before { "ranks above" } else { "does not rank above" };
        let compared = |held: Item, other: Item| {
            format!("{} {verdict} {}", self.labels.with_value(held), self.labels.with_value(other))
        };
        let by_tie_break = |item: Item| Item { value: tie_values[item.id], ..item };

        if held.value != other.value {
            format!("{}.", compared(held, other))
        } else if tie_values[held.id] != tie_values[other.id] {
            let settled = compared(by_tie_break(held), by_tie_break(other));
            format!("Both have {} {unit}, so {tie_break} settles it: {settled}.", held.value)
        } else {
            format!(
                "Both have {} {unit} and a {tie_break} of {}. Neither is above the other, so {} stays \
                 behind {}: the sort is stable.",
                held.value,
                tie_values[held.id],
                self.labels.name(held.id),
                self.labels.name(other.id)
            )
        }
    }

    fn picture(&self, step: SortStep, now: &Progress) -> Bars {
        let mut bars = Bars::new(&now.list, &self.labels);
        bars.moves = match step {
            SortStep::Swapped { slot, with } => vec![(slot, with), (with, slot)],
            SortStep::Shifted { gap } => vec![(gap, gap + 1)],
            _ => Vec::new(),
        };
        let Method::Insertion(merit) = &self.method else { return bars };

        bars.fade_where(|slot| slot > now.pass);
        bars.hand = Hand::Empty;
        if let SortStep::Held { gap }
        | SortStep::Shifted { gap }
        | SortStep::Compared { slot: gap, .. } = step
            && let Some(Bar { item, .. }) = bars.slots[gap].take()
        {
            let tie_value = merit.tie_values[item.id];
            let about = format!("({}), {} {tie_value}", item.value, merit.tie_break);
            bars.hand = Hand::Holding(item.id, about);
        }
        bars
    }
}

impl Walkthrough for Sorting {
    fn step_count(&self) -> usize {
        self.steps.len()
    }

    fn step(&self, index: usize) -> Step {
        let now = self.after(index + 1);
        let Telling { line, pointers, sentence } = self.tell(self.steps[index], &now);
        let (title, code) = match &self.method {
            Method::Selection => ("selection sort".into(), SELECTION.as_slice()),
            Method::Insertion(Merit { unit, tie_break, .. }) => {
                (format!("insertion sort by {unit}, then {tie_break}"), INSERTION.as_slice())
            }
        };
        Step {
            title,
            code,
            line: line.name,
            sentence,
            counts: self.counts(&now),
            cost: "O(n²)",
            picture: Picture::Bars(Bars { pointers, ..self.picture(self.steps[index], &now) }),
        }
    }
}
