//! Gets an edited roster into a file, by way of whatever must be asked first.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::Roster;
use crate::files::{self, Loaded, real_path};
use crate::tab::Outbox;
use crate::tournament::file;
use crate::ui::layer::{Answer, Layer};
use crate::ui::prompt::Prompt;
use crate::ui::question::{Question, SAVE_OR_DISCARD, YES_OR_RENAME};

const USUAL_NAME: &str = "roster.csv";

/// What waits on the roster being saved or given up.
pub enum Then {
    Stay,
    Quit,
    Open(Box<Loaded<Roster>>),
}

/// The dialog that is open, with what its answer will need.
pub enum Asked {
    SaveFirst(Then),
    Name(Then),
    Replace(PathBuf, Then),
}

impl Roster {
    /// Asks first, if there are edits to lose.
    pub fn make_way(&mut self, then: Then, out: &mut Outbox) {
        if self.is_unsaved() {
            let question = vec!["The roster has been edited. Save it first?".into()];
            let dialog =
                Question::new("Unsaved roster", question, SAVE_OR_DISCARD, Answer::Cancelled);
            self.ask(dialog, Asked::SaveFirst(then), out);
        } else if !matches!(then, Then::Quit) {
            self.go_ahead(then, out);
        }
    }

    pub fn ask_for_name(&mut self, then: Then, out: &mut Outbox) {
        self.ask(self.name_prompt(), Asked::Name(then), out);
    }

    /// Returns the file's name, if the answer led to a save.
    pub fn answer(&mut self, answer: Answer, out: &mut Outbox) -> Option<String> {
        match (self.asked.take()?, answer) {
            (Asked::SaveFirst(then), Answer::Yes) | (Asked::Replace(_, then), Answer::No) => {
                self.ask_for_name(then, out)
            }
            (Asked::SaveFirst(then), Answer::No) => self.go_ahead(then, out),
            (Asked::Name(then), Answer::Path(path)) if real_path(&path).is_file() => {
                let question = format!(
                    "{} exists already. Replace it with these names, species and strengths alone?",
                    path.display()
                );
                let dialog = Question::new(
                    "Replace the file?",
                    vec![question],
                    YES_OR_RENAME,
                    Answer::Cancelled,
                );
                self.ask(dialog, Asked::Replace(path, then), out);
            }
            (Asked::Name(then), Answer::Path(path)) | (Asked::Replace(path, then), Answer::Yes) => {
                match self.write(&path) {
                    Ok(()) => {
                        self.go_ahead(then, out);
                        return Some(path.display().to_string());
                    }
                    Err(why) => {
                        let mut prompt = self.name_prompt().suggesting_path(&path);
                        prompt.refuse(&why);
                        self.ask(prompt, Asked::Name(then), out);
                    }
                }
            }
            _ => {}
        }
        None
    }

    fn name_prompt(&self) -> Prompt {
        let suggestion = self.path.as_deref().unwrap_or(Path::new(USUAL_NAME));
        Prompt::new("Save the roster", "Save it to this file, as CSV.")
            .for_path()
            .suggesting_path(suggestion)
    }

    fn ask(&mut self, dialog: impl Layer + 'static, asked: Asked, out: &mut Outbox) {
        out.ask(dialog);
        self.asked = Some(asked);
    }

    fn write(&mut self, path: &Path) -> Result<()> {
        // If a write in place is cut off, the roster is still here to save again.
        files::save(path, &file::write(&self.animals())?, || {})?;
        self.title = path.file_name().unwrap_or_default().display().to_string();
        self.path = Some(path.into());
        Ok(())
    }

    fn go_ahead(&mut self, then: Then, out: &mut Outbox) {
        self.settled = self.animals();
        match then {
            Then::Stay => {}
            Then::Quit => out.quit = true,
            Then::Open(other) => {
                *self = other.value;
                out.notes = other.notes;
            }
        }
    }
}
