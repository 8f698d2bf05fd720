//! What a learner is asked during a search.

use std::ops::Range;

use super::code::{CHECK, CHOOSE_RIGHT, MIDDLE};
use super::{Description, Searching};
use crate::lessons::{Choice, Question, Skill};
use crate::structures::SearchStep;

impl Searching {
    /// After the first probe the picture still shows the one before, so the half is theirs to pick.
    pub(super) fn ask_probe(
        &self,
        index: usize,
        open: Range<usize>,
        right: usize,
    ) -> Option<Question> {
        let Range { start: low, end: high } = open;
        let before = index.checked_sub(1).map(|before| self.steps[before]);
        let mut ruled_out = String::new();
        let description = match before {
            Some(step @ SearchStep::Probed { mid, is_short, .. }) => {
                ruled_out = self.probed(mid, is_short);
                let sentence = format!(
                    "The search for {} has looked at {}. Which slot does it look at next?",
                    self.target,
                    self.who(mid)
                );
                Description { line: MIDDLE, sentence, ..self.tell(step) }
            }
            _ => Description {
                line: MIDDLE,
                open: open.clone(),
                pointers: vec![(low, "low"), (high, "high")],
                sentence: format!(
                    "The search for {} begins with low at {low} and high at {high}. Which slot does it look at?",
                    self.target
                ),
            },
        };
        let objection = |slot: usize| {
            if open.contains(&slot) {
                format!(
                    "Slot {slot} is not the middle. low is {low} and high is {high}, and ({low} + {high}) / 2 is {right} in whole numbers."
                )
            } else {
                format!(
                    "{ruled_out}, so slot {slot} is ruled out: low is now {low} and high is {high}."
                )
            }
        };
        let choices = Choice::among(
            description.open.clone(),
            right,
            |slot| format!("slot {slot}"),
            objection,
        );
        Question::new(Skill::Probe, self.step_from(index, description), choices, index..=index)
    }

    pub(super) fn ask_closest(&self, index: usize, low: usize, right: usize) -> Option<Question> {
        let away = |slot: usize| self.list[slot].value.abs_diff(self.target);
        let objection = |slot: usize| {
            if away(slot) == away(right) {
                format!(
                    "Both are {} away from {}, and then the first wins.",
                    away(slot),
                    self.target
                )
            } else {
                format!(
                    "{} is {} away from {}, and {} only {}.",
                    self.who(slot),
                    away(slot),
                    self.target,
                    self.who(right),
                    away(right)
                )
            }
        };
        let choices = Choice::among(self.neighbours(low), right, |slot| self.who(slot), objection);
        let sentence = format!(
            "low has met high. Which of these two is taken as the closest to {}?",
            self.target
        );
        let description = Description {
            line: CHOOSE_RIGHT,
            open: self.neighbours(low),
            pointers: Vec::new(),
            sentence,
        };
        Question::new(Skill::Closest, self.step_from(index, description), choices, index..=index)
    }

    pub(super) fn ask_stop(&self) -> Option<Question> {
        let (target, end) = (self.target, self.list.len());
        let last = self.steps.len() - 1;
        let right = match self.steps[last] {
            SearchStep::Checked { slot, .. } => slot,
            _ => end,
        };
        let objection = |slot: usize| {
            if slot < right {
                format!(
                    "{} is not {target}, and a linear search stops for nothing else.",
                    self.who(slot)
                )
            } else {
                format!("It never gets that far: slot {right} holds {}.", self.who(right))
            }
        };
        let text = |slot| if slot == end { "past the end".into() } else { format!("slot {slot}") };
        let sentence = format!("A linear search looks for {target}. Where does it stop?");
        let description = Description { line: CHECK, open: 0..end, pointers: Vec::new(), sentence };
        Question::new(
            Skill::Stop,
            self.step_from(0, description),
            Choice::among(0..=end, right, text, objection),
            0..=last,
        )
    }
}
