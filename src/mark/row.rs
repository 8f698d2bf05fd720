//! One student's line in the marks: what the checks found, and what the teacher made of it.

use super::download::Student;
use super::journal::{Checked, Edit};
use crate::check::Status;
use crate::check::points::{Judged, Scheme, Score, rounded};

const NOT_YET: &str = "Not marked yet.";
const SENT_AGAIN: &str = "Their files have changed since you gave this mark.";

pub struct Row {
    pub student: Student,
    /// The name of their feedback file.
    pub file_name: String,
    /// The fingerprint of their files.
    pub work: u32,
    pub edit: Edit,
    /// None until they have been checked.
    pub result: Option<(Checked, Score)>,
}

impl Row {
    pub fn set(&mut self, checked: Checked, scheme: &Scheme) {
        let score = scheme.score(&checked.checks);
        self.result = Some((checked, score));
    }

    pub fn checked(&self) -> Option<&Checked> {
        self.result.as_ref().map(|(checked, _)| checked)
    }

    /// None if no check could be made.
    pub fn score(&self) -> Option<&Score> {
        self.result.as_ref().filter(|(checked, _)| checked.refusal.is_none()).map(|it| &it.1)
    }

    pub fn checks(&self) -> &[Judged] {
        self.checked().map_or(&[], |checked| &checked.checks)
    }

    pub fn verdict(&self) -> Status {
        self.checks().iter().map(|check| check.status).max().unwrap_or(Status::Unchecked)
    }

    pub fn has_passed(&self) -> bool {
        self.verdict() <= Status::Warn
    }

    /// The mark that stands, if any does. The teacher's keeps its share when the weights change.
    pub fn points(&self, out_of: f64) -> Option<f64> {
        let own = self.edit.mark.map(|mark| rounded(mark.points * out_of / mark.out_of));
        own.or(self.score().filter(|score| score.doubt.is_none()).map(|score| score.points))
    }

    /// Those that may be handed out.
    pub fn settled_points(&self, out_of: f64) -> Option<f64> {
        self.points(out_of).filter(|_| self.flag().is_none())
    }

    /// Why the teacher has to look at it.
    pub fn flag(&self) -> Option<&str> {
        match (self.edit.mark, &self.result) {
            (Some(mark), _) => (mark.work != self.work).then_some(SENT_AGAIN),
            (None, Some((checked, score))) => checked.refusal.as_deref().or(score.doubt.as_deref()),
            (None, None) => Some(NOT_YET),
        }
    }

    pub fn is_flagged(&self) -> bool {
        self.result.is_some() && self.flag().is_some()
    }

    pub fn failures(&self) -> impl Iterator<Item = &Judged> {
        self.checks().iter().filter(|check| check.has_failed())
    }

    /// The chief thing to say of their work.
    pub fn finding(&self) -> &str {
        let refusal = self.checked().and_then(|checked| checked.refusal.as_deref());
        let doubt = self.score().and_then(|score| score.doubt.as_deref());
        let warning = || self.checks().iter().find(|check| check.status == Status::Warn);
        let worst = self.failures().next().or_else(warning).map(|check| check.message.as_str());
        self.flag().or(refusal).or(doubt).or(worst).unwrap_or_default()
    }

    pub fn notes(&self) -> impl Iterator<Item = &String> {
        self.student.notes.iter().chain(self.checked().into_iter().flat_map(|it| &it.notes))
    }

    /// Such as `Ada Moss (41)`.
    pub fn title(&self) -> String {
        let Student { id, name, .. } = &self.student;
        if id == name { name.clone() } else { format!("{name} ({id})") }
    }
}

pub struct Mistake<'a> {
    /// Its check, and its cause if that has a name.
    pub name: String,
    /// What was said to the first who made it.
    pub example: &'a str,
    pub rows: Vec<usize>,
}

/// The commonest first.
pub fn mistakes(rows: &[Row]) -> Vec<Mistake<'_>> {
    let mut mistakes: Vec<Mistake> = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        for check in row.failures() {
            let (name, example) = (check.mistake(), &check.message);
            match mistakes.iter_mut().find(|mistake| mistake.name == name) {
                Some(mistake) => mistake.rows.push(index),
                None => mistakes.push(Mistake { name, example, rows: vec![index] }),
            }
        }
    }
    mistakes.sort_by_key(|mistake| std::cmp::Reverse(mistake.rows.len()));
    mistakes
}
