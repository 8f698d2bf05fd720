//! The editor's state, and what each action does to it.

mod document;

use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::Result;
use ratatui::layout::Rect;

use super::changes::Changes;
use super::editor::{Edit, Editor, Kind};
use super::file;
use super::keys::{Action, KEYS};
use super::list::{count_words, label};
use super::replay::{Operation, Replay};
use super::saving::{Intent, Saver};
use super::view;
use super::viewport::Viewport;
use crate::lessons::{Examples, Inside, Sample, Stepper};
use crate::tab::{Document, Outbox, Settings, Tab, TabHelp};
use crate::text::count;
use crate::ui::input::{Input, Key, Mouse};
use crate::ui::keys::{Hint, MenuItem};
use crate::ui::layer::Answer;
use crate::ui::{Surface, Xy};

/// In the status line, a word or a file's name is cut to this many cells.
const QUOTED_WIDTH: usize = 24;

pub struct WordsTab {
    editor: Editor,
    saver: Saver,
    viewport: Viewport,
    message: String,
    /// A draft is offered once, when its document first comes into view.
    draft_offered: bool,
    draft_warning: Warning,
    stepper: Stepper,
    /// Of the changes that the stepper has.
    serial: u64,
}

/// Whether the user has been told that drafts cannot be written.
#[derive(PartialEq, Eq)]
enum Warning {
    NotYet,
    /// It stays on the status line while they type on.
    Showing,
    Over,
}

impl WordsTab {
    pub fn new(settings: Settings, drafts_folder: Option<PathBuf>) -> Self {
        Self {
            editor: Editor::new(String::new()),
            saver: Saver::new(drafts_folder),
            viewport: Viewport::default(),
            message: "Every word that you type becomes a node of the list.".into(),
            draft_offered: false,
            draft_warning: Warning::NotYet,
            stepper: Stepper::new(Rc::new(Changes::default()), settings.animation),
            serial: 0,
        }
    }

    pub fn replaying(settings: Settings, drafts_folder: Option<PathBuf>, replay: &Replay) -> Self {
        let mut tab = Self::new(settings, drafts_folder);
        let out = &mut Outbox::default();
        for operation in &replay.operations {
            match operation {
                Operation::Type(word) => tab.paste(&format!("{word} ")),
                // The editor's own undo would take back a print too, which the exercise's does not.
                Operation::Undo => tab.act(Action::DeleteWord, out),
                Operation::Print => tab.act(Action::Print, out),
            }
        }
        tab.message = match replay.operations.last() {
            Some(Operation::Type(word)) => format!("Typed \"{word}\""),
            Some(Operation::Undo) => "Undo takes the newest word, if there is one.".into(),
            Some(Operation::Print) | None => tab.message,
        };
        // This text is not the user's, so it needs no draft and no question.
        tab.editor.mark_saved();
        tab.saver.drafts.nothing_to_keep();
        tab.draft_offered = true;
        tab.stepper.pause_at(0, None);
        tab
    }

    /// Runs a change to the text, shows the message that it returns, and sees to the draft.
    fn change_text(&mut self, change: impl FnOnce(&mut Editor) -> Result<String>) {
        let printed = self.editor.printed().len().cast_signed();
        let message = change(&mut self.editor).unwrap_or_else(|why| format!("Refused: {why}."));
        if self.draft_warning != Warning::Showing {
            self.message = message;
        }
        self.viewport.edited(self.editor.printed().len().cast_signed() - printed);
        if self.editor.is_unsaved() {
            self.saver.drafts.schedule();
        } else {
            self.saver.drafts.nothing_to_keep();
        }
        self.show_changes();
    }

    /// Hands the latest change of links to the stepper. While a word is typed, only labels differ.
    fn show_changes(&mut self) {
        let changes = Rc::new(self.editor.list().changes.clone());
        if changes.serial == self.serial {
            self.stepper.relabel(changes);
        } else {
            self.serial = changes.serial;
            self.stepper.load(changes);
        }
    }

    fn type_text(&mut self, text: &str) {
        self.change_text(|editor| {
            editor.type_text(text)?;
            let list = editor.list();
            let typed = editor.list().spot(editor.caret() - 1);
            Ok(typed.map_or(String::new(), |spot| {
                format!("Typed into the node [{}].", label(list.text(spot), QUOTED_WIDTH))
            }))
        });
    }

    fn erase(&mut self, erase: fn(&mut Editor)) {
        self.change_text(|editor| {
            let before = editor.list().len();
            erase(editor);
            let deleted = editor.list().len() < before;
            Ok(if deleted { "Deleted." } else { "There is nothing to delete." }.into())
        });
    }

    fn paste(&mut self, text: &str) {
        // With a NUL in it, the saved file would be refused as binary.
        let text = text
            .replace("\r\n", "\n")
            .replace('\r', "\n")
            .replace('\n', self.saver.file.line_end)
            .replace('\0', "␀");
        self.change_text(|editor| {
            editor.paste(&text)?;
            Ok(format!("Pasted {}", quoted(&text)))
        });
    }

    fn press(&mut self, key: Key, out: &mut Outbox) {
        if self.draft_warning == Warning::Showing && key.typed().is_none() {
            self.draft_warning = Warning::Over;
        }
        if let Some(action) = KEYS.action(key) {
            self.act(action, out);
        } else if let Some(c) = key.typed() {
            self.type_text(&c.to_string());
        }
    }

    fn works(&self, action: Action) -> bool {
        match action {
            Action::Undo => self.editor.next_undo().is_some(),
            Action::Redo => self.editor.next_redo().is_some(),
            Action::Print => self.editor.list().word_count() > 0,
            Action::Finish => !self.editor.is_empty(),
            _ => true,
        }
    }

    fn act(&mut self, action: Action, out: &mut Outbox) {
        match action {
            Action::NewLine => self.type_text(self.saver.file.line_end),
            Action::Backspace => self.erase(Editor::backspace),
            Action::Delete => self.erase(Editor::delete),
            Action::DeleteWord => self.erase(Editor::delete_word),
            Action::Undo => self.change_text(|editor| {
                Ok(describe(editor.undo(), "Took back", "There is nothing to undo."))
            }),
            Action::Redo => self.change_text(|editor| {
                Ok(describe(editor.redo(), "Redid", "There is nothing to redo."))
            }),
            Action::Print => self.change_text(|editor| {
                let printed = if editor.print() { editor.next_undo() } else { None };
                Ok(match printed {
                    Some(edit) => format!("Printed {}", quoted(&edit.removed())),
                    None => "There is no word to print.".into(),
                })
            }),
            Action::Save => {
                let outcome = self.saver.save(&mut self.editor, Intent::Save, out);
                self.follow(outcome, out);
            }
            Action::Finish if self.editor.is_empty() => {
                self.message =
                    "There is no text to finish. Tab leaves this tab, and Ctrl+Q quits.".into();
            }
            Action::Finish => {
                self.saver.ask_for_name(Intent::Finish, out);
            }
            Action::Drafts => {
                let outcome = self.saver.ask_which_draft(out);
                self.follow(outcome, out);
            }
            Action::Move(how) => self.viewport.move_caret(&mut self.editor, how),
        }
    }
}

/// The end of a sentence: `"Jane"`, which a full stop would seem to be part of, or `12 words.`
fn quoted(text: &str) -> String {
    match count_words(text) {
        0 => "white space.".into(),
        1 => format!("\"{}\"", label(text.trim_start(), QUOTED_WIDTH)),
        words => format!("{}.", count(words, "word")),
    }
}

fn describe(edit: Option<&Edit>, verb: &str, otherwise: &str) -> String {
    let Some(edit) = edit else { return otherwise.into() };
    let inserted = &edit.last_patch().inserted;
    match edit.kind {
        Kind::Print(_) => format!("{verb} the printing of {}", quoted(&edit.removed())),
        Kind::ReplaceAll(matches) => format!("{verb} {}.", count(matches, "replacement")),
        Kind::Text if inserted.is_empty() => {
            format!("{verb} the deleting of {}", quoted(&edit.removed()))
        }
        Kind::Text => format!("{verb} {}", quoted(inserted)),
    }
}

impl Tab for WordsTab {
    fn help(&self) -> TabHelp {
        TabHelp {
            about: "An editor whose text is a doubly-linked list, with one word in each node. The \
                    list is a stack and a queue at once: undo pops the newest word, and print \
                    dequeues the oldest. A space splits a node in two, and deleting it joins them \
                    again.",
            keys: KEYS.help(),
        }
    }

    fn hints(&self) -> Vec<Hint> {
        KEYS.hints(|action, hint| self.works(action).then_some(hint))
    }

    fn menu(&self) -> Vec<MenuItem> {
        KEYS.menu(|action| self.works(action))
    }

    fn subject(&self) -> String {
        self.saver.file.title() + if self.editor.is_unsaved() { " (unsaved)" } else { "" }
    }

    fn status(&self, _: Inside) -> String {
        self.message.clone()
    }

    fn open(&mut self, path: &Path, out: &mut Outbox) -> Result<()> {
        if !self.editor.is_unsaved() {
            return self.load(path, out);
        }
        // No question is asked for a file that cannot be opened.
        file::open(path)?;
        self.saver.make_way(&self.editor, Intent::Open(path.into()), out);
        Ok(())
    }

    fn handle(&mut self, input: &Input, out: &mut Outbox) {
        match input {
            Input::Key(key) => self.press(*key, out),
            Input::Paste(text) => self.paste(text),
            Input::TabInText => self.type_text("\t"),
            Input::Mouse(Mouse::Press, at) => self.viewport.click(&mut self.editor, *at),
            Input::Mouse(Mouse::Wheel(rows), _) => self.viewport.scroll(&self.editor, *rows),
            _ => {}
        }
    }

    fn answer(&mut self, answer: Answer, out: &mut Outbox) -> Result<()> {
        let outcome = self.saver.answer(&mut self.editor, answer, out);
        self.follow(outcome, out);
        Ok(())
    }

    fn layout(&mut self, area: Rect, inside: Inside) {
        self.viewport.layout(view::text_area(area, &self.editor, inside), &self.editor);
    }

    fn draw(&self, surface: &mut Surface, inside: Inside) -> Option<Xy> {
        view::draw(surface, &self.editor, &self.viewport, &self.stepper.moment(inside))
    }

    fn examples(&self) -> Examples {
        Rc::new(super::example)
    }

    fn sample(&self, _: Inside) -> Option<Sample> {
        Some(super::example::sample(&self.editor.document()))
    }

    fn stepper(&self) -> &Stepper {
        &self.stepper
    }

    fn stepper_mut(&mut self) -> &mut Stepper {
        &mut self.stepper
    }

    fn document(&self) -> Option<&dyn Document> {
        Some(self)
    }

    fn document_mut(&mut self) -> Option<&mut dyn Document> {
        Some(self)
    }
}
