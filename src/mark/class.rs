//! A class's marks, which are remembered as they change.

use std::collections::BTreeSet;

use anyhow::{Context, Result};
use unicode_normalization::UnicodeNormalization;

use super::Job;
use super::download::{Download, Student};
use super::gradebook::Gradebook;
use super::journal::{Checked, Edit, Journal, Line, OwnMark};
use super::output::{self, Folder};
use super::row::Row;
use crate::check::points::{Scheme, rounded};
use crate::files::cells::decimal;
use crate::program::submissions::System;
use crate::text::{count, cut, is_hidden};

/// In cells. A file's name may have 255 bytes.
const LONGEST_NAME: usize = 40;

pub struct Class {
    pub exercise: String,
    /// Such as `a Canvas download`.
    pub source: &'static str,
    pub is_from_moodle: bool,
    pub scheme: Scheme,
    /// In the order of the download's submissions.
    pub rows: Vec<Row>,
    /// The rows' numbers.
    pub by_name: Vec<usize>,
    pub unplaced: Vec<String>,
    pub gradebook: Option<Gradebook>,
    /// On the class as a whole.
    pub notes: Vec<String>,
    pub folder: Folder,
    journal: Journal,
}

impl Class {
    /// A result is taken from the journal if its student's files and the `settings` are unchanged.
    pub fn open(job: &Job, download: &Download, scheme: Scheme, settings: u32) -> Result<Self> {
        let open =
            |path| Gradebook::open(path, job.column.as_deref(), download, job.request.encoding);
        let gradebook = job.gradebook.as_deref().map(open).transpose()?;
        let folder = Folder::open(&job.output, gradebook.as_ref().map(|it| it.file_name.as_str()))?;
        let (journal, mut remembered) = Journal::open(&folder.journal(), &job.exercise)?;

        let (mut rows, mut file_names) = (Vec::new(), BTreeSet::new());
        for (index, submission) in download.submissions.iter().enumerate() {
            let mut student = submission.student.clone();
            let file_name = file_name(&student, &mut file_names);
            gradebook.iter().for_each(|gradebook| gradebook.describe(&mut student));
            let (work, edit) = (download.fingerprint(index), remembered.edits.remove(&student.id));
            let checked = remembered.results.remove(&student.id);
            let mut row =
                Row { student, file_name, work, edit: edit.unwrap_or_default(), result: None };
            let holds = |it: &Checked| (it.work, it.settings) == (work, settings);
            if let Some(checked) = checked.filter(|it| holds(it) && it.refusal.is_none()) {
                row.set(checked, &scheme);
            }
            rows.push(row);
        }
        let mut by_name: Vec<_> = (0..rows.len()).collect();
        // Decomposed, an accented letter sorts beside its plain one.
        let plain = |row: &Row| row.student.name.to_lowercase().nfd().collect::<String>();
        by_name.sort_by_cached_key(|&row| plain(&rows[row]));
        let absent = count(remembered.results.len(), "student");
        let note = format!("This download lacks {absent} of an earlier one. Their marks are kept.");
        let mut class = Self {
            exercise: job.exercise.clone(),
            source: download.source(),
            is_from_moodle: download.system == Some(System::Moodle),
            scheme,
            rows,
            by_name,
            unplaced: download.unplaced.clone(),
            gradebook,
            notes: Some(note).filter(|_| !remembered.results.is_empty()).into_iter().collect(),
            folder,
            journal,
        };
        output::take_edits(&mut class)?;
        Ok(class)
    }

    pub fn in_order(&self) -> Vec<&Row> {
        self.by_name.iter().map(|&row| &self.rows[row]).collect()
    }

    pub fn waiting(&self) -> impl Iterator<Item = usize> {
        self.by_name.iter().copied().filter(|&row| self.rows[row].result.is_none())
    }

    pub fn record(&mut self, row: usize, checked: Checked) -> Result<()> {
        let row = &mut self.rows[row];
        self.journal.add(&Line::Checked(row.student.id.clone(), checked.clone()))?;
        row.set(checked, &self.scheme);
        Ok(())
    }

    /// An empty text gives the student our mark again.
    pub fn read_mark(&self, row: usize, text: &str) -> Result<Option<OwnMark>> {
        let (out_of, work) = (self.scheme.out_of(), self.rows[row].work);
        if text.is_empty() {
            return Ok(None);
        }
        let points = decimal(text).map(rounded).filter(|points| (0.0..=out_of).contains(points));
        let points = points.with_context(|| format!("give a number from 0 to {out_of}"))?;
        Ok(Some(OwnMark { points, out_of, work }))
    }

    pub fn edit(&mut self, row: usize, change: impl FnOnce(&mut Edit)) -> Result<()> {
        let row = &mut self.rows[row];
        let mut edit = row.edit.clone();
        change(&mut edit);
        self.journal.add(&Line::Edit(row.student.id.clone(), edit.clone()))?;
        row.edit = edit;
        Ok(())
    }

    /// Such as `38 marked, 2 to look at`.
    pub fn tally(&self) -> String {
        let flagged = self.rows.iter().filter(|row| row.is_flagged()).count();
        let waiting = self.waiting().count();
        let mut tally = format!("{} marked", self.rows.len() - flagged - waiting);
        for (number, what) in [(flagged, "to look at"), (waiting, "to go")] {
            if number > 0 {
                tally += &format!(", {number} {what}");
            }
        }
        tally
    }
}

/// One that every system allows, and that differs from those `taken` in more than case.
fn file_name(Student { id, name, .. }: &Student, taken: &mut BTreeSet<String>) -> String {
    let [id, name] = [id, name].map(|text| cut(text, LONGEST_NAME));
    let stem = if id == name { id.into() } else { format!("{name}_{id}") };
    let mut stem = stem.replace(|c| is_hidden(c) || r#"/\:*?"<>|"#.contains(c), "_");
    while !taken.insert(stem.to_lowercase()) {
        stem.push('_');
    }
    stem + ".txt"
}
