//! The wording and the keys of the dialogs that stand between the user and losing text.

use std::path::Path;
use std::time::Duration;

use super::draft::Found;
use super::file::{Clash, DocumentFile};
use crate::text::{count, cut};
use crate::ui::layer::Answer;
use crate::ui::prompt::Prompt;
use crate::ui::question::{Choice, Question};

/// How much of a draft is quoted, in cells.
const QUOTED_WIDTH: usize = 120;

const CANCEL: Choice = Choice { letter: None, label: "cancel", answer: Answer::Cancelled };
const DISCARD: Choice = Choice { letter: Some("d"), label: "discard", answer: Answer::No };

const UNSAVED: &[Choice] =
    &[Choice { letter: Some("s"), label: "save", answer: Answer::Yes }, DISCARD, CANCEL];

const REPLACE: &[Choice] = &[
    Choice { letter: Some("y"), label: "yes", answer: Answer::Yes },
    Choice { letter: Some("n"), label: "no, rename", answer: Answer::No },
    CANCEL,
];

const DRAFT: &[Choice] = &[
    Choice { letter: None, label: "restore", answer: Answer::Yes },
    DISCARD,
    Choice { letter: None, label: "later", answer: Answer::Cancelled },
];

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
    Question::new(
        "Unsaved text",
        vec![format!("Save {name} before {deed}?")],
        UNSAVED,
        Answer::Cancelled,
    )
}

pub fn replace(path: &Path, clash: Clash) -> Question {
    let reason = match clash {
        Clash::AnotherFile => "exists already",
        Clash::ChangedOnDisk => "has changed on disk since it was opened",
    };
    let question = format!("{} {reason}. Replace it?", path.display());
    Question::new("Replace the file?", vec![question], REPLACE, Answer::Cancelled)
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
    Question::new("Restore the draft?", vec![news, quote], DRAFT, Answer::Yes)
        .giving_way_to_typing()
}

fn ago(age: Duration) -> String {
    let units = [(86_400, "day"), (3600, "hour"), (60, "minute")];
    let unit = units.into_iter().find(|&(seconds, _)| age.as_secs() >= seconds);
    unit.map_or("just now".into(), |(seconds, name)| {
        format!("{} ago", count((age.as_secs() / seconds) as usize, name))
    })
}
