//! Gets the text into its file, by way of whatever must be asked first.
//!
//! Each request carries an [`Intent`] through its questions, and ends in an [`Outcome`] that the
//! tab acts on.

use std::path::{Path, PathBuf};

use super::drafts::{Drafts, Entry, Found};
use super::editor::Editor;
use super::file::{DocumentFile, USUAL_NAME};
use super::questions;
use crate::tab::Outbox;
use crate::ui::layer::{Answer, Layer};
use crate::ui::prompt::Prompt;

/// What the user set out to do, which waits on the text being saved or given up.
pub enum Intent {
    Save,
    Finish,
    Quit,
    New,
    Open(PathBuf),
    Restore(Found),
}

pub enum Outcome {
    /// A dialog is in the outbox, and its answer will carry on from here.
    Asking,
    /// The save failed, and a prompt for another name is in the outbox.
    Failed,
    Cancelled,
    Saved(Intent),
    /// The text is among the discarded drafts.
    Discarded(Intent),
    /// There was no text to keep, or no place for it.
    GivenUp(Intent),
    DraftRestored(String),
    DraftDiscarded(String),
    DraftLeft,
    NoDrafts,
    NoneRestored,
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
    pub file: DocumentFile,
    pub drafts: Drafts,
    asked: Option<Asked>,
}

impl Saver {
    pub fn new(drafts_folder: Option<PathBuf>) -> Self {
        Self { file: DocumentFile::unnamed(), drafts: Drafts::new(drafts_folder), asked: None }
    }

    pub fn is_asking(&self) -> bool {
        self.asked.is_some()
    }

    pub fn switch_to(&mut self, file: DocumentFile) {
        self.drafts.switch_to(file.path());
        self.file = file;
    }

    pub fn save(&mut self, editor: &mut Editor, intent: Intent, out: &mut Outbox) -> Outcome {
        match self.file.path().map(Path::to_path_buf) {
            Some(path) => self.save_as(editor, path, intent, out),
            None => self.ask_for_name(editor, intent, out),
        }
    }

    pub fn ask_for_name(&mut self, editor: &Editor, intent: Intent, out: &mut Outbox) -> Outcome {
        let prompt =
            name_prompt(self.file.path().unwrap_or(Path::new(USUAL_NAME)), editor, &intent);
        self.ask(prompt, Asked::Name(intent), out)
    }

    /// Asks first, if there is unsaved text for the intent to put an end to.
    pub fn make_way(&mut self, editor: &Editor, intent: Intent, out: &mut Outbox) -> Outcome {
        if !editor.is_unsaved() {
            return Outcome::GivenUp(intent);
        }
        let deed = match intent {
            Intent::Open(_) => "opening another file",
            Intent::Restore(_) => "restoring a draft",
            Intent::New => "starting a new document",
            _ => "quitting",
        };
        self.ask(questions::save_first(&self.file, deed), Asked::SaveFirst(intent), out)
    }

    pub fn ask_which_draft(&mut self, out: &mut Outbox) -> Outcome {
        let drafts = self.drafts.restorable();
        if drafts.is_empty() {
            return Outcome::NoDrafts;
        }
        self.ask(questions::which_draft(&drafts), Asked::WhichDraft(drafts), out)
    }

    pub fn offer_draft(&mut self, out: &mut Outbox) {
        if let Some(found) = self.drafts.find() {
            self.ask(questions::restore(&found, &self.file), Asked::Restore(found), out);
        }
    }

    pub fn answer(&mut self, editor: &mut Editor, answer: Answer, out: &mut Outbox) -> Outcome {
        let Some(asked) = self.asked.take() else { return Outcome::Cancelled };
        match (asked, answer) {
            (Asked::Name(intent), Answer::Path(path)) => self.save_as(editor, path, intent, out),
            (Asked::Replace(path, intent), Answer::Yes) => {
                // A typed `y` may have answered by chance. It is a yes even if nothing can be kept.
                if let Ok(replaced) = super::file::open(&path) {
                    let _ = self.drafts.keep_discarded(Some(&path), &replaced.text);
                }
                self.write(editor, &path, intent, out)
            }
            (Asked::Replace(path, intent), Answer::No) => {
                self.ask(name_prompt(&path, editor, &intent), Asked::Name(intent), out)
            }
            (Asked::SaveFirst(intent), Answer::Yes) => self.save(editor, intent, out),
            (Asked::SaveFirst(intent), Answer::No) => match self
                .drafts
                .keep_discarded(self.file.path(), &editor.document())
            {
                Ok(()) => Outcome::Discarded(intent),
                Err(why) => {
                    self.ask(questions::discard_for_good(&why), Asked::DiscardForGood(intent), out)
                }
            },
            (Asked::DiscardForGood(intent), Answer::Yes) => Outcome::GivenUp(intent),
            (Asked::Restore(found), Answer::Yes) => {
                Outcome::DraftRestored(self.drafts.adopt(found))
            }
            (Asked::Restore(found), Answer::No) => {
                self.drafts.discard(found).map_or(Outcome::DraftLeft, Outcome::DraftDiscarded)
            }
            (Asked::Restore(_), _) => Outcome::DraftLeft,
            (Asked::WhichDraft(mut drafts), Answer::Picked(index)) => {
                match Found::new(drafts.swap_remove(index)) {
                    Ok(found) => self.make_way(editor, Intent::Restore(found), out),
                    Err(why) => {
                        out.notes.push(why.to_string());
                        Outcome::NoneRestored
                    }
                }
            }
            (Asked::WhichDraft(_), _) => Outcome::NoneRestored,
            _ => Outcome::Cancelled,
        }
    }

    fn ask(&mut self, dialog: impl Layer + 'static, asked: Asked, out: &mut Outbox) -> Outcome {
        out.ask(dialog);
        self.asked = Some(asked);
        Outcome::Asking
    }

    fn save_as(
        &mut self,
        editor: &mut Editor,
        path: PathBuf,
        intent: Intent,
        out: &mut Outbox,
    ) -> Outcome {
        match self.file.clash(&path) {
            None => self.write(editor, &path, intent, out),
            Some(clash) => {
                self.ask(questions::replace(&path, clash), Asked::Replace(path, intent), out)
            }
        }
    }

    fn write(
        &mut self,
        editor: &mut Editor,
        path: &Path,
        intent: Intent,
        out: &mut Outbox,
    ) -> Outcome {
        let text = editor.document();
        // With no place for a draft, saving is still safer than not saving.
        let keep_a_copy = || drop(self.drafts.write_now(&text));
        if let Err(why) = self.file.save(path, &text, keep_a_copy) {
            let mut prompt = name_prompt(path, editor, &intent);
            prompt.refuse(&why);
            self.ask(prompt, Asked::Name(intent), out);
            return Outcome::Failed;
        }
        editor.mark_saved();
        self.drafts.switch_to(Some(path));
        Outcome::Saved(intent)
    }
}

fn name_prompt(suggestion: &Path, editor: &Editor, intent: &Intent) -> Prompt {
    match intent {
        Intent::Finish => questions::name_to_finish(suggestion, editor.word_count()),
        _ => questions::name_to_save(suggestion),
    }
}
