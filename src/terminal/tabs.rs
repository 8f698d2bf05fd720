//! Tells a pasted tab from the Tab key, where the terminal does not mark pastes.
//!
//! A Tab that follows text at once is held for a moment, to see whether text follows it too.

use std::time::Duration;

use crate::ui::input::KeyCode::{Enter, Tab};
use crate::ui::input::{Input, key};

/// Nobody types two keys within this.
const AT_ONCE: Duration = Duration::from_millis(15);

#[derive(Default)]
pub struct PastedTabs {
    follows_text: bool,
    held: usize,
    /// Since the last input.
    silence: Duration,
}

impl PastedTabs {
    pub fn feed(&mut self, input: Input, out: &mut Vec<Input>) {
        self.silence = Duration::ZERO;
        if input == Input::Key(key(Tab)) && self.follows_text {
            self.held += 1;
            return;
        }
        self.follows_text = matches!(input, Input::Key(pressed) if pressed.typed().is_some() || pressed == key(Enter));
        let tab = if self.follows_text { Input::TabInText } else { Input::Key(key(Tab)) };
        self.release(&tab, out);
        out.push(input);
    }

    /// Nothing has come for this long.
    pub fn advance(&mut self, silence: Duration, out: &mut Vec<Input>) {
        self.silence += silence;
        if self.silence >= AT_ONCE {
            self.follows_text = false;
            self.release(&Input::Key(key(Tab)), out);
        }
    }

    pub fn due_in(&self) -> Option<Duration> {
        (self.held > 0).then(|| AT_ONCE.saturating_sub(self.silence))
    }

    fn release(&mut self, tab: &Input, out: &mut Vec<Input>) {
        out.extend(std::iter::repeat_n(tab.clone(), self.held));
        self.held = 0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::input::{ctrl, letter};

    /// `_` is a pause and `^` a control key. In the result, `→` is a tab in text.
    fn sorted_out(keys: &str) -> String {
        let mut tabs = PastedTabs::default();
        let mut out = Vec::new();
        for c in keys.chars() {
            match c {
                '_' => tabs.advance(AT_ONCE, &mut out),
                '\t' => tabs.feed(Input::Key(key(Tab)), &mut out),
                '\n' => tabs.feed(Input::Key(key(Enter)), &mut out),
                '^' => tabs.feed(Input::Key(ctrl('s')), &mut out),
                _ => tabs.feed(Input::Key(letter(c)), &mut out),
            }
        }
        let shown = |input: &Input| match input {
            Input::Key(pressed) if pressed.code == Tab => '\t',
            Input::Key(pressed) => pressed.typed().unwrap_or('^'),
            _ => '→',
        };
        out.iter().map(shown).collect()
    }

    #[test]
    fn only_a_tab_with_text_on_both_sides_at_once_is_text() {
        assert_eq!(sorted_out("a\tb\n\t\tc"), "a→b^→→c");
        assert_eq!(sorted_out("\t\ta"), "\t\ta");
        assert_eq!(sorted_out("a_\tb"), "a\tb");
        assert_eq!(sorted_out("a\t_b"), "a\tb");
        assert_eq!(sorted_out("a\t^\tb"), "a\t^\tb");
    }
}
