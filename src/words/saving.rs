//! The questions that stand between the user and losing text: names, replacing, quitting, drafts.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::draft::Found;
use super::file::{Clash, USUAL_NAME};
use super::tab::WordsTab;
use crate::text::{count, cut};
use crate::ui::Outbox;
use crate::ui::dialog::{Dialog, Question};
use crate::ui::input::KeyCode::{Enter, Esc};
use crate::ui::input::{Key, key, letter};
use crate::ui::keys::{Hint, KeyTable, bind};
use crate::ui::prompt::{Prompt, Reply};

/// What the user set out to do, which waits on the text being saved or given up.
pub enum Then {
    Stay,
    Finish,
    Quit,
    Open(PathBuf),
}

#[derive(Clone, Copy)]
pub enum Answer {
    Yes,
    No,
    Cancel,
}

const UNSAVED: KeyTable<Answer> = KeyTable(&[
    bind(&[(letter('s'), Answer::Yes), (letter('S'), Answer::Yes)], "save").hint(
        "s",
        "save",
        Hint::ALWAYS,
    ),
    bind(&[(letter('d'), Answer::No), (letter('D'), Answer::No)], "discard").hint(
        "d",
        "discard",
        Hint::ALWAYS,
    ),
    bind(&[(key(Esc), Answer::Cancel)], "cancel").hint("Esc", "cancel", Hint::ALWAYS),
]);

const REPLACE: KeyTable<Answer> = KeyTable(&[
    bind(&[(letter('y'), Answer::Yes), (letter('Y'), Answer::Yes)], "replace").hint(
        "y",
        "replace",
        Hint::ALWAYS,
    ),
    bind(&[(letter('n'), Answer::No), (letter('N'), Answer::No)], "rename").hint(
        "n",
        "another name",
        Hint::ALWAYS,
    ),
    bind(&[(key(Esc), Answer::Cancel)], "cancel").hint("Esc", "cancel", Hint::ALWAYS),
]);

const DRAFT: KeyTable<Answer> = KeyTable(&[
    bind(&[(key(Enter), Answer::Yes)], "restore").hint("Enter", "restore", Hint::ALWAYS),
    bind(&[(letter('d'), Answer::No)], "discard").hint("d", "discard", Hint::ALWAYS),
    bind(&[(key(Esc), Answer::Cancel)], "leave").hint("Esc", "later", Hint::ALWAYS),
]);

pub enum Asking {
    Name(Prompt, Then),
    Replace(Question<Answer>, PathBuf, Then),
    Unsaved(Question<Answer>, Then),
    Draft(Question<Answer>, Found),
}

impl Asking {
    pub fn dialog(&self) -> &dyn Dialog {
        match self {
            Self::Name(prompt, _) => prompt,
            Self::Replace(question, ..) | Self::Unsaved(question, _) | Self::Draft(question, _) => {
                question
            }
        }
    }
}

impl WordsTab {
    pub(super) fn answer(&mut self, mut asking: Asking, key: Key, out: &mut Outbox) {
        let answer = match &mut asking {
            Asking::Name(prompt, _) => prompt.key(key).map(|reply| match reply {
                Reply::Accepted => Answer::Yes,
                Reply::Cancelled => Answer::Cancel,
            }),
            Asking::Replace(question, ..)
            | Asking::Unsaved(question, _)
            | Asking::Draft(question, _) => question.answer(key),
        };
        match (asking, answer) {
            (asking, None) => self.asking = Some(asking),
            (Asking::Draft(..), Some(Answer::Cancel)) => {
                self.message = "The draft is kept for next time.".into()
            }
            (_, Some(Answer::Cancel)) => self.message = "Cancelled. Nothing was saved.".into(),
            (Asking::Name(prompt, then), Some(_)) => self.save_to(&prompt.path(), then, out),
            (Asking::Replace(_, path, then), Some(Answer::Yes)) => self.write(&path, then, out),
            (Asking::Replace(_, path, then), Some(Answer::No)) => {
                self.asking = Some(Asking::Name(name_prompt(&path, &then), then))
            }
            (Asking::Unsaved(_, then), Some(Answer::Yes)) => self.save(then, out),
            (Asking::Unsaved(_, then), Some(Answer::No)) => self.go_on(then, out),
            (Asking::Draft(_, found), Some(Answer::Yes)) => {
                let text = self.drafts.adopt(found);
                self.change_text(|editor| {
                    editor.restore(&text);
                    Ok("Restored the draft. It is not saved yet.".into())
                });
            }
            (Asking::Draft(_, found), Some(Answer::No)) => {
                // The question comes unasked, so its `d` may have been meant as text.
                self.editor.put_behind_undo(&found.discard());
                self.message =
                    "Discarded the draft. While this document is open, Ctrl+Z brings it back."
                        .into();
                self.offer_draft();
            }
        }
    }

    pub(super) fn save(&mut self, then: Then, out: &mut Outbox) {
        match self.file.path().map(Path::to_path_buf) {
            Some(path) => self.save_to(&path, then, out),
            None => self.ask_for_name(then),
        }
    }

    pub(super) fn ask_for_name(&mut self, then: Then) {
        let prompt = name_prompt(self.file.path().unwrap_or(Path::new(USUAL_NAME)), &then);
        self.asking = Some(Asking::Name(prompt, then));
    }

    pub(super) fn ask_about_unsaved(&mut self, then: Then) {
        let before = if matches!(then, Then::Quit) { "quitting" } else { "opening another file" };
        let question = format!(
            "Save {} before {before}?",
            self.file.path().map_or("your text".into(), |_| self.file.title())
        );
        self.asking =
            Some(Asking::Unsaved(Question::new("Unsaved text", vec![question], &UNSAVED), then));
    }

    pub(super) fn offer_draft(&mut self) {
        let Some(found) = self.drafts.find() else { return };
        let words: Vec<_> = found.text.split_whitespace().collect();
        let age = ago(found.written.elapsed().unwrap_or_default());
        let mut news = format!("A draft of {} was left unsaved {age}.", count(words.len(), "word"));
        let modified = self.file.path().and_then(|path| path.metadata().ok()?.modified().ok());
        if modified.is_some_and(|modified| modified > found.written) {
            news += " The file has changed since, and the draft does not have those changes.";
        }
        let start = format!("\"{}\"", cut(&words[..words.len().min(60)].join(" "), 120));
        self.asking = Some(Asking::Draft(
            Question::new("Restore the draft?", vec![news, start], &DRAFT),
            found,
        ));
    }

    fn save_to(&mut self, path: &Path, then: Then, out: &mut Outbox) {
        let question = match self.file.clash(path) {
            None => return self.write(path, then, out),
            Some(Clash::AnotherFile) => format!("{} exists already. Replace it?", path.display()),
            Some(Clash::ChangedOnDisk) => {
                format!("{} has changed on disk since it was opened. Replace it?", path.display())
            }
        };
        self.asking = Some(Asking::Replace(
            Question::new("Replace the file?", vec![question], &REPLACE),
            path.into(),
            then,
        ));
    }

    fn write(&mut self, path: &Path, then: Then, out: &mut Outbox) {
        if let Err(why) = self.file.save(path, &self.editor.document()) {
            self.message = "Not saved. The text is still here.".into();
            self.asking = Some(Asking::Name(name_prompt(path, &then).refusing(&why), then));
            return;
        }
        self.editor.mark_saved();
        self.drafts.switch_to(Some(path));
        self.message = format!("Saved {}.", self.file.title());
        self.go_on(then, out);
    }

    fn go_on(&mut self, then: Then, out: &mut Outbox) {
        match then {
            Then::Stay => {}
            Then::Finish if self.editor.list().word_count() == 0 => {}
            Then::Finish => {
                let title = self.file.title();
                self.change_text(|editor| {
                    editor.print_all();
                    Ok(format!(
                        "Saved {} and printed all. Ctrl+Z brings the words back.",
                        cut(&title, 24)
                    ))
                });
            }
            Then::Quit => {
                // Saved or given up: either way there is nothing for a draft to keep.
                self.editor.mark_saved();
                self.drafts.remove();
                out.quit = true;
            }
            Then::Open(path) => {
                if let Err(why) = self.load(&path, out) {
                    out.notes.push(why.to_string());
                }
            }
        }
    }
}

fn name_prompt(suggestion: &Path, then: &Then) -> Prompt {
    let prompt = match then {
        Then::Finish => {
            Prompt::new("Finish", "Save the text to this file, and then print every word.")
        }
        _ => Prompt::new("Save", "Save the text to this file."),
    };
    prompt.for_path().suggesting_path(suggestion)
}

fn ago(age: Duration) -> String {
    let units = [(86_400, "day"), (3600, "hour"), (60, "minute")];
    let unit = units.into_iter().find(|&(seconds, _)| age.as_secs() >= seconds);
    unit.map_or("just now".into(), |(seconds, name)| {
        format!("{} ago", count((age.as_secs() / seconds) as usize, name))
    })
}
