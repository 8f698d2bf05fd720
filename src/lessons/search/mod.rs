//! The searches: binary, for the closest value or an equal one, and linear.

mod code;
mod questions;

use std::ops::Range;

use self::code::{
    BINARY, CHECK, CHOOSE_LEFT, CHOOSE_RIGHT, CHOOSING, FOUND, HALVING, LINEAR, LOOK_BACK,
    LOWER_HIGH, MISSED, RAISE_LOW, STEP_BACK,
};
use super::picture::{Bars, Picture};
use super::{CodeLine, Item, Labels, Question, Step, Unit, Walkthrough};
use crate::structures::{SearchStep, binary_search, closest_observed, linear_search};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Search {
    /// In a list sorted highest first.
    Closest,
    /// In a list sorted lowest first.
    Binary,
    Linear,
}

impl Search {
    pub fn run(self, values: &[i64], target: i64, steps: &mut Vec<SearchStep>) -> Option<usize> {
        match self {
            Self::Closest => closest_observed(values, target, |&value| value, steps),
            Self::Binary => binary_search(values, target, steps),
            Self::Linear => linear_search(values, target, steps),
        }
    }
}

#[derive(Clone)]
pub struct Searching {
    search: Search,
    pub list: Vec<Item>,
    pub target: i64,
    pub labels: Labels,
    pub steps: Vec<SearchStep>,
    pub found: Option<usize>,
}

struct Description {
    line: CodeLine,
    /// The slots that are not ruled out.
    open: Range<usize>,
    pointers: Vec<(usize, &'static str)>,
    sentence: String,
}

impl Searching {
    /// Runs the real search on the items' values.
    pub fn new(search: Search, list: Vec<Item>, labels: Labels, target: i64) -> Self {
        let values: Vec<_> = list.iter().map(|item| item.value).collect();
        let mut steps = Vec::new();
        let found = search.run(&values, target, &mut steps);
        Self { search, list, target, labels, steps, found }
    }

    /// The list before the first step, with no line of code running.
    pub fn at_rest(&self, sentence: String) -> Step {
        let open = 0..self.list.len();
        self.step_from(
            0,
            Description { line: CodeLine::other(""), open, pointers: Vec::new(), sentence },
        )
    }

    /// A step that comes once `done` of the real ones are.
    fn step_from(
        &self,
        done: usize,
        Description { line, open, pointers, sentence }: Description,
    ) -> Step {
        // One slot past the end, for `high` to point at.
        let mut bars = Bars { pointers, spare_slots: 1, ..Bars::new(&self.list, &self.labels) };
        bars.fade_where(|slot| !open.contains(&slot));
        bars.settle_where(|slot| line.name == FOUND.name && slot == open.start);
        let comparisons =
            self.steps[..done].iter().filter(|&&step| self.is_a_comparison(step)).count();
        let is_choosing = CHOOSING.iter().any(|other| other.name == line.name);
        let (name, code, cost) = match self.search {
            Search::Closest => {
                ("binary", if is_choosing { CHOOSING } else { HALVING }, "O(log n + ties)")
            }
            Search::Binary => ("binary", BINARY, "O(log n)"),
            Search::Linear => ("linear", LINEAR, "O(n)"),
        };
        Step {
            title: format!("{name} search for x = {}", self.target),
            code,
            line: line.name,
            sentence,
            counts: vec![Unit::COMPARISONS.count(comparisons)],
            cost,
            picture: Picture::Bars(bars),
        }
    }

    fn index_name(&self) -> &'static str {
        if self.search == Search::Linear { "i" } else { "low" }
    }

    /// What a probe showed, and which way that leads.
    fn probed(&self, mid: usize, is_short: bool) -> String {
        let (verdict, way) = match (self.search, is_short) {
            (Search::Closest, true) => ("is above", "Scores fall to the right"),
            (Search::Closest, false) => ("is not above", "Scores rise to the left"),
            (_, false) if self.list[mid].value == self.target => {
                ("equals", "An earlier slot may hold it too")
            }
            (_, true) => ("is below", "Values rise to the right"),
            (_, false) => ("is above", "Values fall to the left"),
        };
        format!("{} {verdict} {}. {way}", self.who(mid), self.target)
    }

    fn tell_check(&self, slot: usize, is_equal: bool) -> Description {
        let (target, item) = (self.target, self.who(slot));
        let is_linear = self.search == Search::Linear;
        let sentence = match (is_linear, is_equal) {
            (true, true) => format!("Slot {slot} holds {item}: found."),
            (true, false) => format!("{item} is not {target}, so i moves on."),
            (false, true) => format!("low has met high at slot {slot}, which holds {item}: found."),
            (false, false) => format!(
                "low has met high at slot {slot}, which holds {item}. So {target} is not there."
            ),
        };
        Description {
            line: if is_equal { FOUND } else { CHECK },
            open: slot..if is_linear && !is_equal { self.list.len() } else { slot + 1 },
            pointers: vec![(slot, self.index_name())],
            sentence,
        }
    }

    fn who(&self, slot: usize) -> String {
        self.labels.with_value(self.list[slot])
    }

    /// The slots on both sides of where the target falls; at an end of the list there is one.
    fn neighbours(&self, low: usize) -> Range<usize> {
        low.saturating_sub(1)..(low + 1).min(self.list.len())
    }

    pub fn is_a_comparison(&self, step: SearchStep) -> bool {
        match step {
            SearchStep::Probed { .. }
            | SearchStep::LookedBack { .. }
            | SearchStep::Checked { .. } => true,
            SearchStep::RanOut => false,
            SearchStep::Chose { low, .. } => self.neighbours(low).len() == 2,
        }
    }

    fn tell(&self, step: SearchStep) -> Description {
        let target = self.target;
        match step {
            SearchStep::Probed { low, mid, high, is_short } => Description {
                line: if is_short { RAISE_LOW } else { LOWER_HIGH },
                open: low..high,
                pointers: vec![(low, "low"), (mid, "mid"), (high, "high")],
                sentence: match is_short {
                    true => format!("{}, so low will move to {}.", self.probed(mid, true), mid + 1),
                    false => format!("{}, so high will move to {mid}.", self.probed(mid, false)),
                },
            },
            SearchStep::Checked { slot, is_equal } => self.tell_check(slot, is_equal),
            SearchStep::RanOut => Description {
                line: MISSED,
                open: 0..0,
                pointers: vec![(self.list.len(), self.index_name())],
                sentence: format!(
                    "{} is past the last slot, so {target} is not there.",
                    self.index_name()
                ),
            },
            SearchStep::Chose { low, best } => Description {
                line: if best < low { CHOOSE_LEFT } else { CHOOSE_RIGHT },
                open: self.neighbours(low),
                pointers: vec![(best, "best"), (low, "low")],
                sentence: self.choice(low, best),
            },
            SearchStep::LookedBack { best, is_equal: true } => Description {
                line: STEP_BACK,
                open: best - 1..best + 1,
                pointers: vec![(best - 1, "best")],
                sentence: format!(
                    "{} has the same score and is listed first, so best moves back.",
                    self.who(best - 1)
                ),
            },
            SearchStep::LookedBack { best, is_equal: false } => Description {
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
        self.step_from(index + 1, self.tell(self.steps[index]))
    }

    fn question(&self, index: usize) -> Option<Question> {
        match self.steps[index] {
            SearchStep::Probed { low, mid, high, .. } => self.ask_probe(index, low..high, mid),
            SearchStep::Chose { low, best } => self.ask_closest(index, low, best),
            _ if index == 0 && self.search == Search::Linear => self.ask_stop(),
            _ => None,
        }
    }
}
