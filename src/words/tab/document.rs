//! The tab's part in opening, saving and quitting: it acts on what the saver's questions came to.

use std::rc::Rc;
use std::time::Duration;

use anyhow::Result;

use super::{QUOTED_WIDTH, Warning, WordsTab};
use crate::files::UTF_8;
use crate::saving::drafts::Found;
use crate::saving::{Intent, Outcome, Saver};
use crate::tab::{Document, Outbox};
use crate::text::{count, cut};
use crate::words::changes::Changes;
use crate::words::editor::Editor;
use crate::words::file::{self, Opened, Page};

impl WordsTab {
    /// Makes a request of the saver, and acts on how that turns out.
    pub(super) fn ask_saver(
        &mut self,
        out: &mut Outbox,
        request: impl FnOnce(&mut Saver, &Page, &mut Outbox) -> Outcome,
    ) {
        match request(&mut self.saver, &Page(&self.editor, self.format), out) {
            Outcome::Asking => {}
            Outcome::Stopped(why) => self.message = why,
            Outcome::Saved(intent) => {
                self.editor.mark_saved();
                self.message = format!("Saved {}.", self.saver.origin().title());
                self.carry_out(intent, out);
            }
            Outcome::Cleared(intent) => self.carry_out(intent, out),
            Outcome::Accepted(found) => self.put_in_draft(found),
        }
    }

    /// The text has been saved or given up, so what waited on that can go ahead.
    fn carry_out(&mut self, intent: Intent, out: &mut Outbox) {
        match intent {
            Intent::Save | Intent::Quit => {}
            Intent::Finish if self.editor.list().word_count() == 0 => {}
            Intent::Finish => {
                let title = cut(&self.saver.origin().title(), QUOTED_WIDTH).into_owned();
                self.change_text(|editor| {
                    editor.print_all();
                    Ok(format!(
                        "Saved {title}. Ctrl+N starts anew, and Ctrl+Z brings the words back."
                    ))
                });
            }
            Intent::New => {
                self.show_document(Opened::unnamed(), out);
                // Whoever asks for an empty page does not want an old draft.
                self.saver.has_offered = true;
                self.message = "This is a new, empty document.".into();
            }
            Intent::Open(path) => match file::open(&path, UTF_8) {
                Ok(opened) => self.show_opened(opened, out),
                Err(why) => out.notes.push(why.to_string()),
            },
            Intent::Restore(found) => self.restore(found, out),
        }
    }

    /// Opens the draft's document, or else an unnamed one, and puts the draft into it.
    fn restore(&mut self, found: Found, out: &mut Outbox) {
        let home =
            self.saver.drafts.home_of(&found.entry).and_then(|path| file::open(&path, UTF_8).ok());
        self.show_document(home.unwrap_or_else(Opened::unnamed), out);
        self.put_in_draft(found);
    }

    fn put_in_draft(&mut self, found: Found) {
        let text = self.saver.adopt(found, self.saver.origin().path.clone());
        self.change_text(|editor| {
            editor.restore(&text);
            Ok("Restored the draft. It is not saved yet.".into())
        });
    }

    pub(super) fn show_opened(&mut self, opened: Opened, out: &mut Outbox) {
        let is_new = opened.origin.path.as_ref().is_some_and(|path| !path.exists());
        self.show_document(opened, out);
        self.message = if is_new {
            "This is a new document. Ctrl+S creates its file.".into()
        } else {
            format!("Opened {}.", count(self.editor.list().word_count(), "word"))
        };
    }

    fn show_document(&mut self, opened: Opened, out: &mut Outbox) {
        self.editor = Editor::new(opened.text);
        self.format = opened.format;
        self.saver.switch_to(opened.origin);
        self.stepper.load(Rc::new(Changes::default()));
        self.serial = 0;
        self.viewport.reset();
        self.close_bar();
        out.notes.extend(opened.note);
    }
}

impl Document for WordsTab {
    fn shown(&mut self, out: &mut Outbox) {
        self.saver.offer_draft(out);
    }

    fn is_asking(&self) -> bool {
        self.saver.is_asking()
    }

    fn before_quit(&mut self, out: &mut Outbox) {
        self.saver.ask_if_unsaved(&Page(&self.editor, self.format), Intent::Quit, out);
    }

    fn keep_draft(&mut self, elapsed: Duration) {
        let kept = self.saver.drafts.advance(elapsed, || self.editor.document());
        if let Err(why) = kept
            && self.draft_warning == Warning::NotYet
        {
            self.message = format!("Save often: {why}.");
            self.draft_warning = Warning::Showing;
        }
    }

    fn draft_due_in(&self) -> Option<Duration> {
        self.saver.drafts.wake_in()
    }

    fn rescue(&mut self) -> Result<()> {
        self.saver.rescue(&Page(&self.editor, self.format))
    }
}
