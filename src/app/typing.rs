//! Keeps text from being run as commands, when it comes as keys.

use std::time::Duration;

use super::keys::{LETTERS, PLAYBACK};
use super::notice::Notice;
use super::{App, Game};
use crate::ui::input::KeyCode::{Backspace, Enter, Esc, Tab};
use crate::ui::input::{Input, Key, key, letter};

/// After this long, whoever pressed Tab has seen where it led.
const TIME_TO_LOOK_UP: Duration = Duration::from_secs(2);

/// What the app remembers of the latest Tab.
#[derive(Default)]
pub struct TabKey {
    /// The latest input brought this tab into view, so a Tab now is only passing through.
    pub has_just_arrived: bool,
    /// Set while typing would still take that Tab back.
    pub since_leaving_words: Option<Duration>,
}

impl TabKey {
    pub fn advance(&mut self, elapsed: Duration) {
        self.since_leaving_words = self.since_leaving_words.map(|since| since + elapsed);
    }
}

impl App {
    /// The rule for Tab in Words: if the next thing is writing, the Tab was part of it.
    ///
    /// A visible character is writing unless it is a command of the new tab, given after there
    /// was time to see that tab. It goes back to Words, after a tab character.
    pub(super) fn take_back_a_tab_key(&mut self, input: &Input) {
        let (Some(since_tab), &Input::Key(pressed)) =
            (self.tab_key.since_leaving_words.take(), input)
        else {
            return;
        };
        let has_looked_up = since_tab > TIME_TO_LOOK_UP;
        if [letter(' '), key(Enter), key(Backspace)].contains(&pressed) {
            self.tab_key.since_leaving_words = (!has_looked_up).then_some(since_tab);
        } else if pressed.typed().is_some() && !(has_looked_up && self.is_a_command(pressed)) {
            self.layers.close_dialogs();
            self.current = Game::Words;
            self.layout(self.screen);
            self.give_to_tab(&Input::Paste("\t".into()));
            self.notice = Some(Notice::outlasting_typing(
                "You kept typing, so you are back in Words. To leave, press Tab on its own.",
            ));
        }
    }

    fn is_a_command(&self, key: Key) -> bool {
        LETTERS.action(key).or(PLAYBACK.action(key)).is_some() || self.tab_knows(key)
    }

    /// The last Esc was only the start of a key that came late, so what it opened is closed.
    pub fn take_back_an_esc_key(&mut self) {
        if self.dialog().is_some() {
            self.handle(Input::Key(key(Esc)));
        }
    }

    /// Handles inputs that arrived together. Some terminals send a paste as bare keys, so keys
    /// that would run out of the place where text is being typed are pasted into it instead.
    pub fn handle_all(&mut self, inputs: &[Input]) {
        for run in inputs.chunk_by(|a, b| as_text(a).is_some() && as_text(b).is_some()) {
            self.handle_run(run);
        }
    }

    fn handle_run(&mut self, run: &[Input]) {
        let text: Vec<char> = run.iter().filter_map(as_text).collect();
        let last_tab = last_between_words(&text, '\t');
        let last_line_end = last_between_words(&text, '\n');
        for (index, input) in run.iter().enumerate() {
            // Tab would leave the page, and Enter a single line.
            let way_out = if self.is_on_the_page() { last_tab } else { last_line_end };
            if self.is_done() {
                return;
            } else if way_out.is_some_and(|word| index <= word) && self.takes_a_paste() {
                return self.handle(Input::Paste(text[index..].iter().collect()));
            }
            self.handle(input.clone());
        }
    }

    /// Whether keys go to the text of Words, and not to its find bar or a dialog.
    fn is_on_the_page(&self) -> bool {
        self.current == Game::Words && self.dialog().is_none() && !self.tab().claims(key(Tab))
    }

    fn takes_a_paste(&self) -> bool {
        self.dialog().map_or(self.tab_takes_text(), |dialog| dialog.takes_text())
    }
}

/// Where the last word ends that has `gap`, and then another word, after it.
fn last_between_words(text: &[char], gap: char) -> Option<usize> {
    let last_word = text.iter().rposition(|c| !c.is_whitespace())?;
    let last_gap = text[..last_word].iter().rposition(|&c| c == gap)?;
    text[..last_gap].iter().rposition(|c| !c.is_whitespace())
}

fn as_text(input: &Input) -> Option<char> {
    match *input {
        Input::Key(pressed) if pressed == key(Tab) => Some('\t'),
        Input::Key(pressed) if pressed == key(Enter) => Some('\n'),
        Input::Key(pressed) => pressed.typed(),
        _ => None,
    }
}
