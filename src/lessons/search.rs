//! The binary search for the closest value, in a list sorted highest first.

use std::ops::Range;

use super::picture::{Bars, Picture};
use super::{CodeLine, Item, Labels, Step, Unit, Walkthrough};
use crate::structures::SearchStep;

const RAISE_LOW: CodeLine = CodeLine::named("raise low", "    low = mid + 1;");
const LOWER_HIGH: CodeLine = CodeLine::named("lower high", "    high = mid;");
const HALVING: &[CodeLine] = &[
    CodeLine::other("low = 0;"),
    CodeLine::other("high = n;"),
    CodeLine::other("while (low < high) {"),
    CodeLine::other("  mid = (low + high) / 2;"),
    CodeLine::other("  if (list[mid].points > x)"),
    RAISE_LOW,
    CodeLine::other("  else"),
    LOWER_HIGH,
    CodeLine::other("}"),
    CodeLine::other("// now find the closest"),
];

const CHOOSE_RIGHT: CodeLine = CodeLine::named("choose right", "best = Math.min(low, n - 1);");
const CHOOSE_LEFT: CodeLine = CodeLine::named("choose left", "  best = low - 1;");
const LOOK_BACK: CodeLine = CodeLine::named("look back", "    list[best - 1].points");
const STEP_BACK: CodeLine = CodeLine::named("step back", "  best--;");
const CHOOSING: &[CodeLine] = &[
    CodeLine::other("// away(i) is"),
    CodeLine::other("// Math.abs(list[i].points - x)"),
    CHOOSE_RIGHT,
    CodeLine::other("if (low > 0 &&"),
    CodeLine::other("    away(low - 1) <= away(best))"),
    CHOOSE_LEFT,
    CodeLine::other("while (best > 0 &&"),
    LOOK_BACK,
    CodeLine::other("    == list[best].points)"),
    STEP_BACK,
];

pub struct Searching {
    pub list: Vec<Item>,
    pub target: u32,
    pub labels: Labels,
    pub steps: Vec<SearchStep>,
}

struct Telling {
    line: CodeLine,
    /// The slots that are not ruled out.
    open: Range<usize>,
    pointers: Vec<(usize, &'static str)>,
    sentence: String,
}

impl Searching {
    fn who(&self, slot: usize) -> String {
        self.labels.with_value(self.list[slot])
    }

    /// The slots on both sides of where the target falls; at an end of the list there is one.
    fn neighbours(&self, low: usize) -> Range<usize> {
        low.saturating_sub(1)..(low + 1).min(self.list.len())
    }

    fn is_a_comparison(&self, step: SearchStep) -> bool {
        match step {
            SearchStep::Probed { .. } | SearchStep::LookedBack { .. } => true,
            SearchStep::Chose { low, .. } => self.neighbours(low).len() == 2,
        }
    }

    fn tell(&self, step: SearchStep) -> Telling {
        let target = self.target;
        match step {
            SearchStep::Probed { low, mid, high, above } => Telling {
                line: if above { RAISE_LOW } else { LOWER_HIGH },
                open: low..high,
                pointers: vec![(low, "low"), (mid, "mid"), (high, "high")],
                sentence: if above {
                    format!(
                        "{} is above {target}. Scores fall to the right, so low will move to {}.",
                        self.who(mid),
                        mid + 1
                    )
                } else {
                    format!(
                        "{} is not above {target}. Scores rise to the left, so high will move to {mid}.",
                        self.who(mid)
                    )
                },
            },
            SearchStep::Chose { low, best } => Telling {
                line: if best < low { CHOOSE_LEFT } else { CHOOSE_RIGHT },
                open: self.neighbours(low),
                pointers: vec![(best, "best"), (low, "low")],
                sentence: self.choice(low, best),
            },
            SearchStep::LookedBack { best, is_equal: true } => Telling {
                line: STEP_BACK,
                open: best - 1..best + 1,
                pointers: vec![(best - 1, "best")],
                sentence: format!(
                    "{} has the same score and is listed first, so best moves back.",
                    self.who(best - 1)
                ),
            },
            SearchStep::LookedBack { best, is_equal: false } => Telling {
                line: LOOK_BACK,
                open: best - 1..best + 1,
                pointers: vec![(best - 1, "?"), (best, "best")],
                sentence: format!(
                    "{} has another score, so the search ends at {}.",
                    self.who(best - 1),
                    self.who(best)
                ),
            },
        }
    }

    fn choice(&self, low: usize, best: usize) -> String {
        let target = self.target;
        let away = |slot: usize| {
            format!("{} is {} away", self.who(slot), self.list[slot].value.abs_diff(target))
        };
        let reason = match self.neighbours(low).len() {
            1 => format!("low has met high at an end of the list, where {}", away(best)),
            _ => format!("low has met high. From {target}, {} and {}", away(low - 1), away(low)),
        };
        format!("{reason}: {} is the best.", self.labels.name(self.list[best].id))
    }
}

impl Walkthrough for Searching {
    fn step_count(&self) -> usize {
        self.steps.len()
    }

    fn step(&self, index: usize) -> Step {
        let Telling { line, open, pointers, sentence } = self.tell(self.steps[index]);
        // One slot past the end, for `high` to point at.
        let mut bars = Bars { pointers, spare_slots: 1, ..Bars::new(&self.list, &self.labels) };
        bars.fade_where(|slot| !open.contains(&slot));
        let so_far = self.steps[..=index].iter();
        let comparisons = so_far.filter(|&&step| self.is_a_comparison(step)).count();
        let is_probe = matches!(self.steps[index], SearchStep::Probed { .. });
        Step {
            title: format!("binary search for x = {}", self.target),
            code: if is_probe { HALVING } else { CHOOSING },
            line: line.name,
            sentence,
            counts: vec![Unit::COMPARISONS.count(comparisons)],
            cost: "O(log n + ties)",
            picture: Picture::Bars(bars),
        }
    }
}
