//! The tab's part in finding and replacing. The match in hand is the editor's selection.

use ratatui::layout::Position;

use super::{WordsTab, quoted};
use crate::text::grouped;
use crate::ui::Way;
use crate::ui::input::Input;
use crate::words::find_bar::{Action, FindBar, KEYS, Line, matches};
use crate::words::keys::{self, TAB_KEY};

/// In bytes. A longer selection is not taken for the query.
const LONGEST_SUGGESTION: usize = 200;

impl WordsTab {
    pub(super) fn open_bar(&mut self, replacing: bool) {
        let mut bar = self.bar.take().unwrap_or_else(|| self.new_bar());
        bar.focus_on(Line::Query);
        if replacing {
            bar.replacement.get_or_insert_default();
        }
        self.message = if replacing {
            "Type what to find, then Tab, then what is to take its place."
        } else {
            "Type what to find. Case counts only if you type a capital."
        }
        .into();
        self.bar = Some(bar);
        self.search_on_from_here();
    }

    /// It suggests the selection, or else the latest query.
    fn new_bar(&self) -> FindBar {
        let short = self.editor.selection().filter(|range| range.len() <= LONGEST_SUGGESTION);
        let selected = short.map(|range| self.editor.list().slice(range));
        // The latest match may have a capital where its query had none.
        let is_new = |text: &String| {
            !text.contains(['\r', '\n']) && text.to_lowercase() != self.latest_query
        };
        let query = selected.filter(is_new).unwrap_or(self.latest_query.clone());
        FindBar::new(&query, self.whole_words)
    }

    pub(super) fn close_bar(&mut self) {
        if let Some(bar) = self.bar.take() {
            self.latest_query = bar.query.text().into();
            self.message.clear();
            self.tell_selection();
        }
    }

    /// Says whether the bar is open and has used the input.
    pub(super) fn offer_to_bar(&mut self, input: &Input) -> bool {
        let Some(bar) = &mut self.bar else { return false };
        let pressed = match input {
            Input::Key(key) => Some(*key),
            _ => None,
        };
        if let Some(action) = pressed.and_then(|key| KEYS.action(key)) {
            bar.update(&self.editor);
            self.act_in_bar(action);
            return true;
        }
        let query = bar.query.text().to_owned();
        if pressed == Some(TAB_KEY) {
            bar.focused().insert("\t");
        } else if let Some(keys::Action::Paste) = pressed.and_then(|key| keys::KEYS.action(key)) {
            bar.focused().handle(&Input::Paste(self.clipboard.clone()));
        } else if !bar.focused().handle(input) {
            return false;
        }
        if bar.query.text() != query {
            bar.skipped = 0;
            self.editor.move_to(bar.origin);
            self.go_to_match(Way::Forward);
        }
        true
    }

    pub(super) fn click_in_bar(&mut self, at: Position) {
        if let Some(bar) = &mut self.bar {
            let is_on_second = at.y > self.panes.bar.y + 1 && bar.replacement.is_some();
            bar.focus_on(if is_on_second { Line::Replacement } else { Line::Query });
        }
    }

    fn act_in_bar(&mut self, action: Action) {
        let Some(bar) = &mut self.bar else { return };
        match (action, bar.focus, bar.replacement.is_some()) {
            (Action::Close, ..) => self.close_bar(),
            (Action::WholeWords, ..) => {
                bar.whole_words = !bar.whole_words;
                self.whole_words = bar.whole_words;
                bar.skipped = 0;
                self.editor.move_to(bar.origin);
                self.go_to_match(Way::Forward);
            }
            (Action::Go(way), ..) => self.find_again(way),
            (Action::Enter, Line::Query, false) => self.find_again(Way::Forward),
            (Action::Enter, Line::Replacement, _) => self.replace_one(),
            (Action::ReplaceAll, _, true) => self.replace_all(),
            (Action::OtherLine, Line::Replacement, _) => bar.focus_on(Line::Query),
            (Action::Enter | Action::OtherLine | Action::ReplaceAll, ..) => {
                bar.focus_on(Line::Replacement);
                self.message = if bar.search.inside_words > 0 {
                    "Type the new text."
                } else {
                    "Type the new text. Enter replaces one match, ↓ skips it, Alt+A replaces all."
                }
                .into();
                self.warn_of_longer_words();
            }
        }
    }

    /// It works with the bar shut too, on the latest query.
    pub(super) fn find_again(&mut self, way: Way) {
        match &mut self.bar {
            Some(bar) => {
                bar.update(&self.editor);
                bar.skipped = match (bar.current(&self.editor), way) {
                    (None, _) => 0,
                    (_, Way::Back) => bar.skipped.saturating_sub(1),
                    (_, Way::Forward) => way.cycle(bar.skipped, bar.search.count()),
                };
                self.go_to_match(way);
                self.search_on_from_here();
            }
            None if self.latest_query.is_empty() => self.open_bar(false),
            None => {
                self.bar = Some(FindBar::new(&self.latest_query, self.whole_words));
                self.go_to_match(way);
                self.bar = None;
            }
        }
    }

    /// A change of the query will search from the selection or the caret, as they are now.
    pub(super) fn search_on_from_here(&mut self) {
        if let Some(bar) = &mut self.bar {
            bar.origin = self.editor.selection().map_or(self.editor.caret(), |range| range.start);
        }
    }

    /// Selects the match beyond the selection or the caret.
    fn go_to_match(&mut self, way: Way) {
        let Some(bar) = &mut self.bar else { return };
        bar.update(&self.editor);
        let from = match (self.editor.selection(), way) {
            (Some(selection), Way::Back) => selection.start,
            (Some(selection), Way::Forward) if bar.current(&self.editor).is_some() => selection.end,
            (Some(selection), Way::Forward) => selection.start,
            (None, _) => self.editor.caret(),
        };
        self.viewport.jumped();
        let Some(index) = bar.search.nearest(from, way) else {
            self.message = match (bar.query.text(), self.editor.printed_words()) {
                ("", _) => "Type what to find.",
                (_, 0) => "No match.",
                _ => "No match. Printed words are not searched.",
            }
            .into();
            return;
        };
        let found = bar.search.nth(index);
        self.editor.select(found.start, found.end);
        let round = match way {
            Way::Forward if found.start < from => ", starting again from the top",
            Way::Back if found.start >= from => ", starting again from the end",
            _ => "",
        };
        self.message = format!("Match {}{round}.", bar.tally(&self.editor));
        self.warn_of_longer_words();
    }

    fn warn_of_longer_words(&mut self) {
        let inside = self.bar.as_ref().map_or(0, |bar| bar.search.inside_words);
        if inside > 0 {
            self.message +=
                &format!(" {} inside longer words: Alt+W skips those.", grouped(inside));
        }
    }

    /// It makes one lap. With no match in hand it only finds one, so nothing unseen is replaced.
    fn replace_one(&mut self) {
        let Some(bar) = &mut self.bar else { return };
        if bar.current(&self.editor).is_none() {
            if !bar.has_gone_round() {
                self.go_to_match(Way::Forward);
            }
            return;
        }
        bar.search.begin_replacing(&self.editor);
        let with = bar.replacement.as_ref().map_or("", |field| field.text()).to_owned();
        let version = self.editor.version();
        self.change_text(|editor| editor.put_in("replace", &with).map(|()| String::new()));
        let Some(bar) = self.bar.as_mut().filter(|_| self.editor.version() != version) else {
            return;
        };
        bar.update(&self.editor);
        if bar.has_gone_round() {
            self.message = "Replaced the last match. Esc closes the bar.".into();
        } else {
            let left = bar.search.count() - bar.skipped;
            self.go_to_match(Way::Forward);
            self.message = format!("Replaced one, with {} to go.", grouped(left));
        }
    }

    /// It closes the bar, whose work is then done.
    fn replace_all(&mut self) {
        let Some(bar) = self.bar.take_if(|bar| bar.search.count() > 0) else {
            return self.go_to_match(Way::Forward);
        };
        self.latest_query = bar.query.text().into();
        let with = bar.replacement.as_ref().map_or("", |field| field.text());
        self.change_text(|editor| {
            editor.replace_all(bar.search.all(), with)?;
            let number = matches(bar.search.count());
            Ok(match with {
                "" => format!("Deleted {number}. Ctrl+Z takes that back."),
                _ => format!("Replaced {number} with {}", quoted(with)),
            })
        });
    }
}
