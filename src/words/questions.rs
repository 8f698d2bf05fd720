//! The wording and the keys of the dialogs that stand between the user and losing text.

use std::path::Path;
use std::time::Duration;

use super::draft::Found;
use super::file::{Clash, DocumentFile};
use crate::text::{count, cut};
use crate::ui::input::KeyCode::{Enter, Esc};
use crate::ui::input::{key, letter};
use crate::ui::keys::Priority::Always;
use crate::ui::keys::{KeyTable, bind};
use crate::ui::prompt::Prompt;
use crate::ui::question::{Choice, Question};

/// How much of a draft is quoted, in cells.
const QUOTED_WIDTH: usize = 120;

const UNSAVED: KeyTable<Choice> = KeyTable(&[
    bind(&[(letter('s'), Choice::Yes), (letter('S'), Choice::Yes)], "save")
        .hint("s", "save", Always),
    bind(&[(letter('d'), Choice::No), (letter('D'), Choice::No)], "discard")
        .hint("d", "discard", Always),
    bind(&[(key(Esc), Choice::Cancel)], "cancel").hint("Esc", "cancel", Always),
]);

const REPLACE: KeyTable<Choice> = KeyTable(&[
    bind(&[(letter('y'), Choice::Yes), (letter('Y'), Choice::Yes)], "replace")
        .hint("y", "replace", Always),
    bind(&[(letter('n'), Choice::No), (letter('N'), Choice::No)], "rename").hint(
        "n",
        "another name",
        Always,
    ),
    bind(&[(key(Esc), Choice::Cancel)], "cancel").hint("Esc", "cancel", Always),
]);

const DRAFT: KeyTable<Choice> = KeyTable(&[
    bind(&[(key(Enter), Choice::Yes)], "restore").hint("Enter", "restore", Always),
    bind(&[(letter('d'), Choice::No)], "discard").hint("d", "discard", Always),
    bind(&[(key(Esc), Choice::Cancel)], "leave").hint("Esc", "later", Always),
]);

pub fn name_to_save(suggestion: &Path) -> Prompt {
    Prompt::new("Save", "Save the text to this file.").for_path().suggesting_path(suggestion)
}

pub fn name_to_finish(suggestion: &Path) -> Prompt {
    let question = "Save the text to this file, and then print every word.";
    Prompt::new("Finish", question).for_path().suggesting_path(suggestion)
}

/// `deed` is what the user is about to do, such as `quitting`.
pub fn save_first(file: &DocumentFile, deed: &str) -> Question {
    let name = if file.path().is_some() { file.title() } else { "your text".into() };
    Question::new("Unsaved text", vec![format!("Save {name} before {deed}?")], &UNSAVED)
}

pub fn replace(path: &Path, clash: Clash) -> Question {
    let reason = match clash {
        Clash::AnotherFile => "exists already",
        Clash::ChangedOnDisk => "has changed on disk since it was opened",
    };
    let question = format!("{} {reason}. Replace it?", path.display());
    Question::new("Replace the file?", vec![question], &REPLACE)
}

pub fn restore(found: &Found, file: &DocumentFile) -> Question {
    let words: Vec<_> = found.text.split_whitespace().collect();
    let age = ago(found.written.elapsed().unwrap_or_default());
    let mut news = format!("A draft of {} was left unsaved {age}.", count(words.len(), "word"));
    let modified = file.path().and_then(|path| path.metadata().ok()?.modified().ok());
    if modified.is_some_and(|modified| modified > found.written) {
        news += " The file has changed since, and the draft does not have those changes.";
    }
    let first_words = words[..words.len().min(QUOTED_WIDTH)].join(" ");
    let quote = format!("\"{}\"", cut(&first_words, QUOTED_WIDTH));
    Question::new("Restore the draft?", vec![news, quote], &DRAFT)
}

fn ago(age: Duration) -> String {
    let units = [(86_400, "day"), (3600, "hour"), (60, "minute")];
    let unit = units.into_iter().find(|&(seconds, _)| age.as_secs() >= seconds);
    unit.map_or("just now".into(), |(seconds, name)| {
        format!("{} ago", count((age.as_secs() / seconds) as usize, name))
    })
}
