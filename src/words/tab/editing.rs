//! The actions that change the text or the selection, and what the status line says of each.

use std::borrow::Cow;
use std::rc::Rc;

use anyhow::{Result, ensure};

use super::{QUOTED_WIDTH, Warning, WordsTab};
use crate::files::whole_number;
use crate::saving::drafts::loses_most;
use crate::tab::Outbox;
use crate::text::{count, grouped};
use crate::words::editor::{Edit, EditKind, Editor};
use crate::words::list::{count_words, label};

impl WordsTab {
    /// Runs a change to the text, shows the message that it returns, and sees to the draft.
    pub(super) fn change_text(&mut self, change: impl FnOnce(&mut Editor) -> Result<String>) {
        let printed = self.editor.printed().len().cast_signed();
        let version = self.editor.version();
        // The draft may be a second behind, and what takes the selection's place may be as long.
        let selected = self.editor.selection().map_or(0, |range| range.len());
        let is_at_stake = self.editor.is_unsaved() && loses_most(selected, self.editor.len());
        let before = is_at_stake.then(|| self.editor.document());
        let message = change(&mut self.editor).unwrap_or_else(|why| format!("Refused: {why}."));
        if let Some(text) = before.filter(|_| self.editor.version() != version)
            && self.saver.drafts.keep_discarded(&text).is_ok()
        {
            self.saver.drafts.remove();
        }
        if self.draft_warning != Warning::Showing {
            self.message = message;
        }
        self.viewport.edited(self.editor.printed().len().cast_signed() - printed);
        if self.editor.is_unsaved() {
            self.saver.edited();
        } else {
            self.saver.drafts.nothing_to_keep(self.editor.len());
        }
        self.search_on_from_here();
        self.show_changes();
    }

    /// Hands the latest change of links to the stepper. While a word is typed, only labels differ.
    pub(super) fn show_changes(&mut self) {
        let changes = Rc::new(self.editor.list().changes.clone());
        if changes.serial == self.serial {
            self.stepper.relabel(changes);
        } else {
            self.serial = changes.serial;
            self.stepper.load(changes);
        }
    }

    pub(super) fn type_text(&mut self, text: &str) {
        self.change_text(|editor| {
            editor.type_text(text)?;
            let list = editor.list();
            let typed = editor.list().spot(editor.caret() - 1);
            Ok(typed.map_or(String::new(), |spot| {
                format!("Typed into the node [{}].", label(list.text(spot), QUOTED_WIDTH))
            }))
        });
    }

    pub(super) fn erase(&mut self, erase: fn(&mut Editor)) {
        self.change_text(|editor| {
            let (version, had_selection) = (editor.version(), editor.selection().is_some());
            erase(editor);
            Ok(match editor.next_undo() {
                _ if editor.version() == version => "There is nothing to delete.".into(),
                Some(edit) if had_selection => format!("Deleted {}", quoted(&edit.removed())),
                _ => "Deleted.".into(),
            })
        });
    }

    pub(super) fn paste(&mut self, text: &str) {
        // With a NUL in it, the saved file would be refused as binary.
        let mut text = Cow::Borrowed(text);
        for (old, new) in [("\0", "␀"), ("\r\n", "\n"), ("\r", "\n"), ("\n", self.format.line_end)]
        {
            if old != new && text.contains(old) {
                text = text.replace(old, new).into();
            }
        }
        self.change_text(|editor| {
            editor.paste(&text)?;
            Ok(format!("Pasted {}", quoted(&text)))
        });
    }

    pub(super) fn undo(&mut self) {
        self.change_text(|editor| {
            Ok(describe(editor.undo(), "Took back", "There is nothing to undo."))
        });
    }

    pub(super) fn redo(&mut self) {
        self.change_text(|editor| {
            Ok(describe(editor.redo(), "Redid", "There is nothing to redo."))
        });
    }

    pub(super) fn print(&mut self) {
        self.change_text(|editor| {
            let printed = if editor.print() { editor.next_undo() } else { None };
            Ok(match printed {
                Some(edit) => format!("Printed {}", quoted(&edit.removed())),
                None => "There is no word to print.".into(),
            })
        });
    }

    pub(super) fn cut(&mut self, out: &mut Outbox) {
        let Some(selection) = self.editor.selection() else {
            self.message = "Nothing is selected. Hold Shift and move the caret, or drag.".into();
            return;
        };
        let message = self.put_on_clipboard("Cut", self.editor.list().slice(selection), out);
        self.change_text(|editor| {
            editor.cut();
            Ok(message)
        });
    }

    pub(super) fn copy(&mut self, out: &mut Outbox) {
        if let Some(selection) = self.editor.selection() {
            self.message =
                self.put_on_clipboard("Copied", self.editor.list().slice(selection), out);
        }
    }

    /// Returns what to say of it.
    fn put_on_clipboard(&mut self, verb: &str, text: String, out: &mut Outbox) -> String {
        let message =
            format!("{verb} {} (Ctrl+V pastes here; other programs may not get it)", quoted(&text));
        out.copied = Some(text.clone());
        self.clipboard = text;
        message
    }

    pub(super) fn paste_clipboard(&mut self) {
        let text = std::mem::take(&mut self.clipboard);
        if text.is_empty() {
            self.message =
                "Nothing was copied here. Ctrl+Shift+V or ⌘V pastes from other programs.".into();
        } else {
            self.paste(&text);
        }
        self.clipboard = text;
    }

    /// Changes the caret or the selection, and says what is then selected.
    pub(super) fn change_selection(&mut self, change: impl FnOnce(&mut Self)) {
        let before = self.editor.selection();
        change(self);
        if self.editor.selection() != before {
            self.message = "Nothing is selected.".into();
            self.tell_selection();
        }
    }

    pub(super) fn tell_selection(&mut self) {
        let Some((range, (first, last))) =
            self.editor.selection().zip(self.editor.selected_nodes())
        else {
            return;
        };
        let in_first = &self.editor.list().text(first)[range.start - first.start..];
        let words =
            last.index - first.index + usize::from(!in_first.starts_with(char::is_whitespace));
        self.message = match words {
            0 => "Selected white space.".into(),
            _ => format!("Selected {}. Typing replaces the selection.", count(words, "word")),
        };
    }

    pub(super) fn go_to_line(&mut self, typed: &str) -> Result<()> {
        let asked = usize::try_from(whole_number(typed, "the line")?).unwrap_or(0);
        ensure!(asked > 0, "lines are counted from 1");
        let line = asked.min(self.editor.line_count());
        self.editor.move_to(self.editor.place_of_line(line).unwrap_or(0));
        self.viewport.jumped();
        self.message = if line == asked {
            format!("This is line {}.", grouped(line))
        } else {
            format!("The text has only {}, so this is the last.", count(line, "line"))
        };
        Ok(())
    }
}

/// The end of a sentence: `"Jane"`, which a full stop would seem to be part of, or `12 words.`
pub fn quoted(text: &str) -> String {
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
        EditKind::Print(_) => format!("{verb} the printing of {}", quoted(&edit.removed())),
        EditKind::ReplaceAll(matches) => format!("{verb} {}.", count(matches, "replacement")),
        EditKind::Text if inserted.is_empty() => {
            format!("{verb} the deleting of {}", quoted(&edit.removed()))
        }
        EditKind::Text => format!("{verb} {}", quoted(inserted)),
    }
}
