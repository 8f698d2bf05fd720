//! The editor's state, and what each action does to it.

mod document;
mod editing;
mod finding;

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use anyhow::Result;
use ratatui::layout::{Position, Rect};

use self::editing::quoted;
use super::changes::Changes;
use super::editor::Editor;
use super::file::{self, Format, Page};
use super::find_bar::{self, FindBar, Line};
use super::keys::{Action, KEYS};
use super::pointer::Pointer;
use super::replay::{Operation, WordsReplay};
use super::view::{Panes, Scene};
use super::viewport::Viewport;
use crate::files::Encoding;
use crate::lessons::{Examples, Inside, Sample, Stepper};
use crate::saving::{Content, Intent, Outcome, Saver};
use crate::tab::{Captions, Document, Keys, MainTab, Outbox, Settings, Tab, Timed};
use crate::text::count;
use crate::ui::input::{Input, Key, Mouse};
use crate::ui::keys::{Hint, Priority};
use crate::ui::layer::Answer;
use crate::ui::prompt::Prompt;
use crate::ui::{Surface, Xy, field, inner};

/// In the status line, a word or a file's name is cut to this many cells.
const QUOTED_WIDTH: usize = 24;

const ABOUT: &str = "\
    An editor whose text is a doubly-linked list, with one word in each node. The list is a \
    stack and a queue at once: undo pops the newest word, and print dequeues the oldest. A space \
    splits a node in two, and deleting it joins them again.";

pub struct WordsTab {
    editor: Editor,
    format: Format,
    saver: Saver,
    panes: Panes,
    viewport: Viewport,
    pointer: Pointer,
    clipboard: String,
    bar: Option<FindBar>,
    /// For F3, once the bar is shut.
    latest_query: String,
    whole_words: bool,
    message: String,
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
            format: Format::USUAL,
            saver: Saver::new(Content::Text, drafts_folder),
            panes: Panes::default(),
            viewport: Viewport::default(),
            pointer: Pointer::default(),
            clipboard: String::new(),
            bar: None,
            latest_query: String::new(),
            whole_words: false,
            message: "Every word that you type becomes a node of the list.".into(),
            draft_warning: Warning::NotYet,
            stepper: Stepper::new(Rc::new(Changes::default()), settings.animation),
            serial: 0,
        }
    }

    pub fn replaying(
        settings: Settings,
        drafts_folder: Option<PathBuf>,
        replay: &WordsReplay,
    ) -> Self {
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
        tab.saver.drafts.remove();
        tab.saver.has_offered = true;
        tab.stepper.pause_at(0, None);
        tab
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
            Action::Cut | Action::Copy => self.editor.selection().is_some(),
            Action::Paste => !self.clipboard.is_empty(),
            Action::Print => self.editor.list().word_count() > 0,
            Action::SelectAll => self.editor.list().len() > 0,
            Action::Escape => !self.editor.is_empty(),
            _ => true,
        }
    }

    fn act(&mut self, action: Action, out: &mut Outbox) {
        if !action.leaves_the_bar_open() {
            self.close_bar();
        }
        match action {
            Action::NewLine => self.type_text(self.format.line_end),
            Action::TypeTab => self.type_text("\t"),
            Action::Backspace => self.erase(Editor::backspace),
            Action::Delete => self.erase(Editor::delete),
            Action::DeleteWord => self.erase(Editor::delete_word),
            Action::DeleteWordAhead => self.erase(Editor::delete_word_ahead),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::Print => self.print(),
            Action::Cut => self.cut(out),
            Action::Copy => self.copy(out),
            Action::Paste => self.paste_clipboard(),
            Action::Find => self.open_bar(false),
            Action::Replace => self.open_bar(true),
            Action::FindAgain(way) => self.find_again(way),
            Action::GoToLine => {
                let lines = count(self.editor.line_count(), "line");
                out.ask(Prompt::new("Go to a line", format!("Which line? The text has {lines}.")));
            }
            Action::SelectAll if !self.works(action) => {
                self.message = "There is no text to select.".into()
            }
            Action::SelectAll => self.change_selection(|tab| {
                tab.editor.select(0, tab.editor.list().len());
                tab.viewport.stay();
            }),
            Action::Move(how) => {
                self.change_selection(|tab| tab.viewport.move_caret(&mut tab.editor, how))
            }
            Action::Select(how) => {
                self.change_selection(|tab| tab.viewport.extend_selection(&mut tab.editor, how))
            }
            Action::Escape if self.editor.selection().is_some() => {
                self.change_selection(|tab| tab.editor.move_to(tab.editor.caret()));
            }
            Action::Escape if self.editor.is_empty() => {
                self.message =
                    "There is no text to finish. Tab leaves this tab, and Ctrl+Q quits.".into();
            }
            Action::Escape => {
                self.ask_saver(out, |saver, _, out| saver.ask_for_name(Intent::Finish, out))
            }
            Action::Save => {
                self.ask_saver(out, |saver, page, out| saver.save(page, Intent::Save, out))
            }
            Action::SaveAs => {
                self.ask_saver(out, |saver, _, out| saver.ask_for_name(Intent::Save, out))
            }
            Action::New => {
                self.ask_saver(out, |saver, page, out| saver.ask_if_unsaved(page, Intent::New, out))
            }
            Action::Drafts => self.ask_saver(out, |saver, _, out| saver.ask_which_draft(out)),
        }
    }

    fn mouse(&mut self, mouse: Mouse, at: Position) {
        match mouse {
            Mouse::Press if self.panes.bar.contains(at) => self.click_in_bar(at),
            Mouse::Press if self.viewport.holds(at) => self.change_selection(|tab| {
                tab.pointer.press(&mut tab.editor, &mut tab.viewport, at);
                tab.close_bar();
            }),
            Mouse::Drag => self.change_selection(|tab| {
                tab.pointer.drag_to(&mut tab.editor, &mut tab.viewport, at)
            }),
            Mouse::Release => self.pointer.release(),
            Mouse::Wheel(rows) => self.viewport.scroll(&self.editor, rows),
            Mouse::Press | Mouse::SideWheel(_) => {}
        }
    }

    fn page_hints(&self) -> Vec<Hint> {
        let has_selection = self.editor.selection().is_some();
        let has_text = self.editor.list().len() > 0;
        KEYS.hints(|action, hint| match action {
            Action::Undo => Some(hint),
            _ if !self.works(action) => None,
            Action::Escape if has_selection => Some(hint.with_label("deselect")),
            Action::New if self.editor.printed_words() > 0 && !has_text => {
                Some(hint.with_priority(Priority::Main))
            }
            Action::New | Action::Find | Action::Replace | Action::GoToLine if !has_text => None,
            _ => Some(hint),
        })
    }

    fn bar_hints(&self, bar: &FindBar) -> Vec<Hint> {
        let is_replacing = bar.replacement.is_some();
        let mut hints = find_bar::KEYS.hints(|action, hint| match action {
            find_bar::Action::Enter if bar.focus == Line::Replacement => {
                (bar.search.count() > 0).then_some(hint.with_label("replace"))
            }
            find_bar::Action::Enter if is_replacing => Some(hint.with_label("next line")),
            find_bar::Action::WholeWords if bar.whole_words => Some(hint.with_label("any part")),
            find_bar::Action::OtherLine if !is_replacing => Some(hint.with_label("replace")),
            _ => bar.works(action).then_some(hint),
        });
        hints.extend(KEYS.hints(|action, hint| matches!(action, Action::Undo).then_some(hint)));
        hints
    }
}

impl Tab for WordsTab {
    fn keys(&self) -> Keys {
        let mut keys = Keys {
            hints: self.page_hints(),
            ..Keys::of(ABOUT, &KEYS, |action| self.works(action))
        };
        if let Some(bar) = &self.bar {
            // While the bar is open, it takes these keys first.
            keys.menu.retain(|item| {
                find_bar::KEYS.action(item.key).is_none() && field::KEYS.action(item.key).is_none()
            });
            keys.menu.splice(..0, find_bar::KEYS.menu(|action| bar.works(action)));
            keys.help.splice(..0, find_bar::KEYS.help());
            keys.hints = self.bar_hints(bar);
        }
        keys
    }

    fn claims(&self, key: Key) -> bool {
        if key.typed().is_some() {
            return true;
        }
        let is_copy = matches!(KEYS.action(key), Some(Action::Copy)) && self.works(Action::Copy);
        is_copy || (self.bar.is_some() && find_bar::KEYS.action(key).is_some())
    }

    fn captions(&self, _: Inside) -> Captions {
        let mark = if self.editor.is_unsaved() { " (unsaved)" } else { "" };
        Captions { subject: self.saver.origin().title() + mark, status: self.message.clone() }
    }

    fn handle(&mut self, input: &Input, out: &mut Outbox) {
        if self.offer_to_bar(input) {
            return;
        }
        match input {
            Input::Key(key) => self.press(*key, out),
            Input::Paste(text) => self.paste(text),
            Input::Mouse(mouse, at) => self.mouse(*mouse, *at),
        }
    }

    fn answer(&mut self, answer: Answer, out: &mut Outbox) -> Result<()> {
        match answer {
            // Only the prompt for a line's number answers with text.
            Answer::Text(typed) => return self.go_to_line(&typed),
            _ if self.saver.is_asking() => {
                self.ask_saver(out, |saver, page, out| saver.answer(page, answer, out))
            }
            _ => {}
        }
        Ok(())
    }

    fn layout(&mut self, area: Rect, inside: Inside) {
        if let Some(bar) = &mut self.bar {
            bar.update(&self.editor);
        }
        self.panes = Panes::new(area, &self.editor, self.bar.as_ref(), inside);
        self.viewport.layout(inner(self.panes.text), &self.editor);
    }

    fn draw(&self, surface: &mut Surface, inside: Inside) -> Option<Xy> {
        let scene = Scene {
            editor: &self.editor,
            viewport: &self.viewport,
            bar: self.bar.as_ref(),
            is_ahead_of_inside: self.stepper.moment(inside).under_way.is_some(),
        };
        scene.draw(surface, &self.panes)
    }

    fn stepper(&self) -> &Stepper {
        &self.stepper
    }

    fn stepper_mut(&mut self) -> &mut Stepper {
        &mut self.stepper
    }

    fn timed(&mut self) -> Option<&mut dyn Timed> {
        Some(self)
    }
}

impl MainTab for WordsTab {
    fn open(&mut self, path: &Path, encoding: Encoding, out: &mut Outbox) -> Result<()> {
        // No question is asked for a file that cannot be opened.
        let opened = file::open(path, encoding)?;
        let page = Page(&self.editor, self.format);
        if let Outcome::Cleared(_) =
            self.saver.ask_if_unsaved(&page, Intent::Open(path.into()), out)
        {
            self.show_opened(opened, out);
        }
        Ok(())
    }

    fn start_turn(&mut self) -> Option<Examples> {
        Some(Rc::new(super::example))
    }

    fn sample(&self, _: Inside) -> Option<Sample> {
        Some(super::example::sample(&self.editor.document()))
    }

    fn document(&mut self) -> Option<&mut dyn Document> {
        Some(self)
    }
}

impl Timed for WordsTab {
    fn advance(&mut self, elapsed: Duration) {
        self.change_selection(|tab| {
            tab.pointer.advance(&mut tab.editor, &mut tab.viewport, elapsed)
        });
    }

    fn wake_in(&self) -> Option<Duration> {
        self.pointer.wake_in()
    }
}
