//! A list that the user edits, such as a roster, with its file and its drafts.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Result, bail};

use super::drafts::Found;
use super::{Content, Intent, Origin, Outcome, Saver, Work};
use crate::files::{Encoding, Loaded, Source, UTF_8};
use crate::tab::{Document, Outbox};
use crate::ui::layer::Answer;

/// One line of a list's file.
pub trait Row: Clone + PartialEq {
    const CONTENT: Content;

    fn read(source: &Source) -> Result<Loaded<Vec<Self>>>;

    /// In the form that suits a file of this name.
    fn write(rows: &[Self], path: &Path) -> String;
}

struct Rows<R> {
    /// A dialog may have them too, so that however it closes, no edit is lost.
    now: Rc<RefCell<Vec<R>>>,
    /// As they were last read or saved.
    saved: Vec<R>,
}

impl<R: Row> Work for Rows<R> {
    fn is_unsaved(&self) -> bool {
        *self.now.borrow() != self.saved
    }

    fn text(&self) -> String {
        R::write(&self.now.borrow(), R::CONTENT.usual_file())
    }

    fn bytes_for(&self, path: &Path) -> Result<Vec<u8>> {
        let text = R::write(&self.now.borrow(), path);
        let again = R::write(&R::read(&Source::new(R::CONTENT.name(), &text))?.value, path);
        let mut kept = again.lines();
        if let Some(row) = text.lines().find(|&row| kept.next() != Some(row)) {
            bail!("{row} would not be read back as it is (choose another name for it)");
        }
        Ok(text.into_bytes())
    }
}

pub struct SavedList<R> {
    rows: Rows<R>,
    /// As they were when the drafts last heard of them.
    drafted: Vec<R>,
    saver: Saver,
    title: String,
    /// For the status line.
    pub news: Option<String>,
    has_warned: bool,
}

impl<R: Row> SavedList<R> {
    pub fn new(rows: Vec<R>, title: String, drafts_folder: Option<PathBuf>) -> Self {
        Self {
            rows: Rows { now: Rc::new(RefCell::new(rows.clone())), saved: rows.clone() },
            drafted: rows,
            saver: Saver::new(R::CONTENT, drafts_folder),
            title,
            news: None,
            has_warned: false,
        }
    }

    /// For a tab that has opened on something else than the user's own list.
    pub fn offer_no_draft(&mut self) {
        self.saver.has_offered = true;
    }

    pub fn rows(&self) -> Vec<R> {
        self.rows.now.borrow().clone()
    }

    /// Whatever is done to these is noticed, and kept as a draft.
    pub fn to_edit(&self) -> Rc<RefCell<Vec<R>>> {
        self.rows.now.clone()
    }

    pub fn is_unsaved(&self) -> bool {
        self.rows.is_unsaved()
    }

    pub fn title(&self) -> &str {
        if self.is_unsaved() { "unsaved" } else { &self.title }
    }

    /// No question is asked for a file that cannot be read.
    pub fn open(&mut self, path: &Path, encoding: Encoding, out: &mut Outbox) -> Result<()> {
        let source = Source::open_or_stdin(path, encoding)?;
        let loaded = R::read(&source)?;
        if let Outcome::Cleared(_) =
            self.saver.ask_if_unsaved(&self.rows, Intent::Open(path.into()), out)
        {
            self.show_file(path, &source, loaded, out);
        }
        Ok(())
    }

    fn show_file(
        &mut self,
        path: &Path,
        source: &Source,
        loaded: Loaded<Vec<R>>,
        out: &mut Outbox,
    ) {
        // Rows and columns may have been left out, so the file is never known whole.
        let path = (path.as_os_str() != "-").then(|| path.into());
        self.saver.switch_to(Origin { path, ..Origin::unnamed(R::CONTENT) });
        self.show(loaded.value.clone(), loaded.value);
        self.title = source.title();
        out.notes = loaded.notes;
    }

    pub fn save(&mut self, out: &mut Outbox) {
        self.saver.ask_for_name(Intent::Save, out);
    }

    pub fn ask_which_draft(&mut self, out: &mut Outbox) {
        let outcome = self.saver.ask_which_draft(out);
        self.act_on(outcome, out);
    }

    pub fn answer(&mut self, answer: Answer, out: &mut Outbox) {
        if self.saver.is_asking() {
            let outcome = self.saver.answer(&self.rows, answer, out);
            self.act_on(outcome, out);
        }
    }

    fn act_on(&mut self, outcome: Outcome, out: &mut Outbox) {
        let intent = match outcome {
            Outcome::Asking => return,
            Outcome::Stopped(why) => return self.news = Some(why),
            Outcome::Saved(intent) => {
                self.show(self.rows(), self.rows());
                self.title = self.saver.origin().title();
                self.news = Some(format!("Saved {}. Next time, Ctrl+O opens it.", self.title));
                intent
            }
            Outcome::Cleared(intent) => intent,
            Outcome::Accepted(found) => Intent::Restore(found),
        };
        let done = match intent {
            Intent::Open(path) => Source::open(&path, UTF_8).and_then(|source| {
                self.show_file(&path, &source, R::read(&source)?, out);
                Ok(())
            }),
            Intent::Restore(found) => self.restore(found),
            _ => Ok(()),
        };
        out.notes.extend(done.err().map(|why| why.to_string()));
    }

    fn restore(&mut self, found: Found) -> Result<()> {
        let name = found.entry.path.display().to_string();
        let rows = R::read(&Source::new(&name, &found.text))?.value;
        let home = self.saver.drafts.home_of(&found.entry);
        self.saver.adopt(found, home);
        self.show(rows, Vec::new());
        self.saver.edited();
        Ok(())
    }

    fn show(&mut self, rows: Vec<R>, saved: Vec<R>) {
        self.drafted.clone_from(&rows);
        self.rows.now.replace(rows);
        self.rows.saved = saved;
    }

    fn has_new_edits(&self) -> bool {
        *self.rows.now.borrow() != self.drafted
    }

    fn notice_edits(&mut self) {
        if !self.has_new_edits() {
            return;
        }
        self.drafted = self.rows();
        if self.is_unsaved() {
            self.saver.edited();
        } else {
            self.saver.drafts.nothing_to_keep(self.rows.text().len());
        }
    }
}

impl<R: Row> Document for SavedList<R> {
    fn shown(&mut self, out: &mut Outbox) {
        self.notice_edits();
        self.saver.offer_draft(out);
    }

    fn is_asking(&self) -> bool {
        self.saver.is_asking()
    }

    fn before_quit(&mut self, out: &mut Outbox) {
        self.notice_edits();
        self.saver.ask_if_unsaved(&self.rows, Intent::Quit, out);
    }

    fn keep_draft(&mut self, elapsed: Duration) {
        self.notice_edits();
        if let Err(why) = self.saver.drafts.advance(elapsed, || self.rows.text())
            && !std::mem::replace(&mut self.has_warned, true)
        {
            self.news = Some(format!("Save often: {why}."));
        }
    }

    fn draft_due_in(&self) -> Option<Duration> {
        if self.has_new_edits() { Some(Duration::ZERO) } else { self.saver.drafts.wake_in() }
    }

    fn rescue(&mut self) -> Result<()> {
        self.notice_edits();
        self.saver.rescue(&self.rows)
    }
}
