//! Gets work into its file, by way of whatever must be asked first.
//!
//! Each request carries an [`Intent`] through its questions, and ends in an [`Outcome`] that the
//! tab acts on.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::drafts::{Drafts, Entry, Found, KEPT_DAYS};
use super::intent::Intent;
use super::origin::{Content, Origin, fingerprint};
use super::questions;
use crate::files;
use crate::tab::Outbox;
use crate::ui::layer::{Answer, Layer};

/// What the user has typed: a text, or a list.
pub trait Work {
    fn is_unsaved(&self) -> bool;

    /// All of it, for a draft.
    fn text(&self) -> String;

    /// What a file of this name is to hold.
    fn bytes_for(&self, path: &Path) -> Result<Vec<u8>>;
}

pub enum Outcome {
    /// A dialog is in the outbox, and its answer will carry on from here.
    Asking,
    /// Nothing has changed, and this says why.
    Stopped(String),
    Saved(Intent),
    /// The work needed no saving, or has been given up.
    Cleared(Intent),
    /// The draft that was offered is wanted.
    Accepted(Found),
}

/// The dialog that is open, with what its answer will need.
enum Asked {
    Name(Intent),
    Replace(PathBuf, Intent),
    SaveFirst(Intent),
    DiscardForGood(Intent),
    Restore(Found),
    WhichDraft(Vec<Entry>),
}

pub struct Saver {
    origin: Origin,
    pub drafts: Drafts,
    asked: Option<Asked>,
    /// A draft is offered once, when its work first comes into view.
    pub has_offered: bool,
    /// What the file holds was typed here.
    has_saved: bool,
    /// The user has chosen to quit without the work as it is now.
    is_given_up: bool,
}

impl Saver {
    pub fn new(content: Content, drafts_folder: Option<PathBuf>) -> Self {
        Self {
            origin: Origin::unnamed(content),
            drafts: Drafts::new(content, drafts_folder),
            asked: None,
            has_offered: false,
            has_saved: false,
            is_given_up: false,
        }
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    pub fn is_asking(&self) -> bool {
        self.asked.is_some()
    }

    pub fn switch_to(&mut self, origin: Origin) {
        self.drafts.switch_to(&origin);
        self.origin = origin;
        (self.has_offered, self.has_saved, self.is_given_up) = (false, false, false);
    }

    /// Goes on from a draft, and returns its text. What its file holds is known only as far as
    /// the draft knew it, so a save asks before it replaces anything newer.
    pub fn adopt(&mut self, found: Found, path: Option<PathBuf>) -> String {
        self.switch_to(Origin { path, fingerprint: found.entry.fingerprint(), ..self.origin });
        self.has_offered = true;
        self.drafts.adopt(found)
    }

    /// The work has been edited.
    pub fn edited(&mut self) {
        self.is_given_up = false;
        self.drafts.schedule();
    }

    /// The process is ending, whatever the cause.
    pub fn rescue(&mut self, work: &impl Work) -> Result<()> {
        if self.has_only_copy(work) { self.drafts.write_now(&work.text()) } else { Ok(()) }
    }

    /// Work that was saved is the only copy again, once its file is deleted or written over.
    fn has_only_copy(&self, work: &impl Work) -> bool {
        let is_lost = || self.origin.is_gone() || self.has_saved && self.origin.has_changed();
        !self.is_given_up && (work.is_unsaved() || is_lost())
    }

    pub fn save(&mut self, work: &impl Work, intent: Intent, out: &mut Outbox) -> Outcome {
        match self.origin.path.clone() {
            // A list is written in a form of our own, which its file may not have been in.
            Some(path) if self.origin.content == Content::Text => {
                self.save_as(work, path, intent, out)
            }
            _ => self.ask_for_name(intent, out),
        }
    }

    pub fn ask_for_name(&mut self, intent: Intent, out: &mut Outbox) -> Outcome {
        let Origin { content, path, .. } = &self.origin;
        let prompt =
            questions::name(*content, path.as_deref().unwrap_or(content.usual_file()), &intent);
        self.ask(prompt, Asked::Name(intent), out)
    }

    /// Asks first, if the intent would put an end to the only copy.
    pub fn ask_if_unsaved(
        &mut self,
        work: &impl Work,
        intent: Intent,
        out: &mut Outbox,
    ) -> Outcome {
        if !self.has_only_copy(work) {
            return Outcome::Cleared(intent);
        }
        let question = questions::save_first(&self.origin, work.is_unsaved(), &intent);
        self.ask(question, Asked::SaveFirst(intent), out)
    }

    pub fn ask_which_draft(&mut self, out: &mut Outbox) -> Outcome {
        let drafts = self.drafts.restorable();
        if drafts.is_empty() {
            return Outcome::Stopped("There are no drafts to restore.".into());
        }
        self.ask(questions::which_draft(&drafts), Asked::WhichDraft(drafts), out)
    }

    pub fn offer_draft(&mut self, out: &mut Outbox) {
        if !std::mem::replace(&mut self.has_offered, true)
            && let Some(found) = self.drafts.find()
        {
            self.ask(questions::restore(&found, &self.origin), Asked::Restore(found), out);
        }
    }

    pub fn answer(&mut self, work: &impl Work, answer: Answer, out: &mut Outbox) -> Outcome {
        let stopped = |why: &str| Outcome::Stopped(why.into());
        match (self.asked.take(), answer) {
            (Some(Asked::Name(intent)), Answer::Path(path)) => {
                self.save_as(work, path, intent, out)
            }
            (Some(Asked::Replace(path, intent)), Answer::Yes) => {
                let kept = self.drafts.keep_file(&path).with_context(|| {
                    format!(
                        "{} is not replaced, since it would be lost (use another name)",
                        path.display()
                    )
                });
                let saved = kept.and_then(|()| self.write(work, &path));
                self.go_on(saved, &path, intent, out)
            }
            (Some(Asked::Replace(path, intent)), Answer::No) => self.ask(
                questions::name(self.origin.content, &path, &intent),
                Asked::Name(intent),
                out,
            ),
            (Some(Asked::SaveFirst(intent)), Answer::Yes) => self.save(work, intent, out),
            (Some(Asked::SaveFirst(intent)), Answer::No) => self.discard(work, intent, out),
            (Some(Asked::DiscardForGood(intent)), Answer::Yes) => self.give_up(intent, out),
            (Some(Asked::Restore(found)), Answer::Yes) => Outcome::Accepted(found),
            (Some(Asked::Restore(found)), Answer::No) if self.drafts.discard(&found).is_ok() => {
                // There may be an older one.
                self.has_offered = false;
                Outcome::Stopped(format!(
                    "Discarded the draft. For {KEPT_DAYS} days, Ctrl+D can bring it back."
                ))
            }
            (Some(Asked::Restore(_)), _) => {
                stopped("The draft is kept for next time, or for Ctrl+D.")
            }
            (Some(Asked::WhichDraft(mut drafts)), Answer::Picked(index)) => {
                match Found::new(drafts.swap_remove(index)) {
                    Ok(found) => self.ask_if_unsaved(work, Intent::Restore(found), out),
                    Err(why) => {
                        out.notes.push(why.to_string());
                        stopped("No draft was restored.")
                    }
                }
            }
            (Some(Asked::WhichDraft(_)), _) => stopped("No draft was restored."),
            _ => stopped("Cancelled. Nothing was saved."),
        }
    }

    fn ask(&mut self, dialog: impl Layer + 'static, asked: Asked, out: &mut Outbox) -> Outcome {
        out.ask(dialog);
        self.asked = Some(asked);
        Outcome::Asking
    }

    fn discard(&mut self, work: &impl Work, intent: Intent, out: &mut Outbox) -> Outcome {
        if let Err(why) = self.drafts.keep_discarded(&work.text()) {
            return self.ask(questions::discard_for_good(&why), Asked::DiscardForGood(intent), out);
        }
        if let Intent::Quit = intent {
            out.notes.push(format!(
                "the discarded text is kept for {KEPT_DAYS} days (see algocade drafts)"
            ));
        }
        self.give_up(intent, out)
    }

    fn give_up(&mut self, intent: Intent, out: &mut Outbox) -> Outcome {
        if let Intent::Quit = intent {
            self.is_given_up = true;
            self.drafts.remove();
            out.quit = true;
        }
        Outcome::Cleared(intent)
    }

    fn save_as(
        &mut self,
        work: &impl Work,
        path: PathBuf,
        intent: Intent,
        out: &mut Outbox,
    ) -> Outcome {
        if let Some(clash) = self.origin.clash(&path) {
            return self.ask(questions::replace(&path, clash), Asked::Replace(path, intent), out);
        }
        let saved = self.write(work, &path);
        self.go_on(saved, &path, intent, out)
    }

    fn write(&mut self, work: &impl Work, path: &Path) -> Result<()> {
        let bytes = work.bytes_for(path)?;
        // With no place for a draft, saving is still safer than not saving.
        files::save(path, &bytes, || drop(self.drafts.write_now(&work.text())))?;
        let fingerprint = Some(fingerprint(&bytes));
        self.switch_to(Origin { fingerprint, ..Origin::at(self.origin.content, path) });
        (self.has_offered, self.has_saved) = (true, true);
        Ok(())
    }

    /// After a save that failed, it asks for another name.
    fn go_on(
        &mut self,
        saved: Result<()>,
        path: &Path,
        intent: Intent,
        out: &mut Outbox,
    ) -> Outcome {
        if let Err(why) = saved {
            let mut prompt = questions::name(self.origin.content, path, &intent);
            prompt.refuse(&why);
            self.ask(prompt, Asked::Name(intent), out);
            return Outcome::Stopped("Not saved. Nothing is lost.".into());
        }
        if let Intent::Quit = intent {
            out.notes.push(format!("saved {}", path.display()));
            out.quit = true;
        }
        Outcome::Saved(intent)
    }
}
