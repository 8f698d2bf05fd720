//! The wording and the keys of the dialogs that stand between the user and losing text.

use std::path::Path;

use super::drafts::{Entry, Found, KEPT_DAYS};
use super::intent::Intent;
use super::origin::{Clash, Content, Origin};
use crate::text::{count, cut};
use crate::ui::layer::Answer;
use crate::ui::picker::{self, Picker};
use crate::ui::prompt::Prompt;
use crate::ui::question::{CANCEL, Choice, Question, SAVE_OR_DISCARD, YES_OR_RENAME};

/// How much of a draft is quoted, in cells.
const QUOTED_WIDTH: usize = 120;
/// In the list of drafts, in cells.
const NAME_WIDTH: usize = 20;

const FOR_GOOD: &[Choice] = &[Choice::yes("yes, discard"), CANCEL];
/// The question comes unasked, so any letter may be meant as text.
const DRAFT: &[Choice] = &[
    Choice::without_letter("restore", Answer::Yes),
    Choice::without_letter("discard", Answer::No),
    Choice::without_letter("later", Answer::Cancelled),
];

pub fn name(content: Content, suggestion: &Path, intent: &Intent) -> Prompt {
    let prompt = match intent {
        Intent::Finish => Prompt::new(
            "Finish",
            "Save the text to this file, and then print all its words. Printed words stay in the \
             document, and what you type next is saved after them. Esc goes back to the text.",
        ),
        _ => Prompt::new("Save as", format!("Save the {} to this file.", content.name())),
    };
    prompt.for_path().suggesting_path(suggestion)
}

/// Work that is not unsaved has lost its file.
pub fn save_first(origin: &Origin, is_unsaved: bool, intent: &Intent) -> Question {
    let deed = match intent {
        Intent::Open(_) => "opening another file",
        Intent::Restore(_) => "restoring a draft",
        Intent::New => "starting a new document",
        _ => "quitting",
    };
    let (title, content) = (origin.title(), origin.content.name());
    let question = if !is_unsaved {
        format!("{title} has been deleted or changed elsewhere. Save your {content} before {deed}?")
    } else if origin.content == Content::Text && origin.path.is_some() {
        format!("Save {title} before {deed}?")
    } else {
        format!("Save your {content} before {deed}?")
    };
    let comfort = format!("What you discard is kept for {KEPT_DAYS} days.");
    Question::new("Not saved", vec![question, comfort], SAVE_OR_DISCARD, Answer::Cancelled)
}

pub fn discard_for_good(why: &anyhow::Error) -> Question {
    let question = format!("This text would be gone for good: {why}. Discard it all the same?");
    Question::new("Discard for good?", vec![question], FOR_GOOD, Answer::Cancelled)
}

pub fn replace(path: &Path, clash: Clash) -> Question {
    let reason = match clash {
        Clash::AnotherFile => "exists already",
        Clash::ChangedOnDisk => "has changed on disk, and you do not have those changes here",
        Clash::NeverSeenWhole => "may hold more than you have here",
    };
    let question = format!("{} {reason}. Replace it?", path.display());
    let comfort = format!("What it holds now is kept for {KEPT_DAYS} days: see Ctrl+D in Words.");
    Question::new("Replace the file?", vec![question, comfort], YES_OR_RENAME, Answer::Cancelled)
}

pub fn restore(found: &Found, origin: &Origin) -> Question {
    let amount = match origin.content {
        Content::Text => count(found.text.split_whitespace().count(), "word"),
        list => format!("your {}", list.name()),
    };
    let mut news = format!("A draft of {amount} was left unsaved {}.", found.entry.age());
    let modified = origin.path.as_ref().and_then(|path| path.metadata().ok()?.modified().ok());
    let has_changed = match (found.entry.fingerprint(), origin.fingerprint) {
        (Some(then), Some(now)) => then != now,
        _ => modified.is_some_and(|modified| modified > found.entry.since),
    };
    if has_changed {
        news += " The file has changed since, and the draft does not have those changes.";
    }
    let paragraphs = vec![news, found.entry.quote(QUOTED_WIDTH)];
    Question::new("Restore the draft?", paragraphs, DRAFT, Answer::Yes).giving_way_to_typing()
}

/// It answers with an index into `drafts`.
pub fn which_draft(drafts: &[Entry]) -> Picker {
    let mut entries = Vec::new();
    for (value, draft) in drafts.iter().enumerate() {
        let name = draft.document().and_then(|path| Some(path.file_name()?.display().to_string()));
        let name = name.unwrap_or(draft.fallback_name().into());
        let text = format!(
            "{} · {} · {}",
            cut(&name, NAME_WIDTH),
            draft.state_and_age(),
            draft.quote(QUOTED_WIDTH)
        );
        entries.push(picker::Entry::new(text, value));
    }
    Picker::new("Restore a draft", "restore", entries)
}
