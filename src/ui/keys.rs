//! Key tables. Dispatch, the footer and the help screen all read the same table.

use std::fmt;

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

/// A key press, with the differences between terminals taken out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    pub code: KeyCode,
    pub modifiers: KeyModifiers,
}

pub const fn key(code: KeyCode) -> Key {
    Key { code, modifiers: KeyModifiers::NONE }
}

pub const fn letter(c: char) -> Key {
    key(KeyCode::Char(c))
}

pub const fn ctrl(c: char) -> Key {
    letter(c).with(KeyModifiers::CONTROL)
}

impl Key {
    pub const fn with(self, modifiers: KeyModifiers) -> Self {
        Self { modifiers, ..self }
    }

    /// `None` for a release.
    pub fn pressed(event: KeyEvent) -> Option<Self> {
        const ALT_GR: KeyModifiers = KeyModifiers::CONTROL.union(KeyModifiers::ALT);
        let unshifted = event.modifiers - KeyModifiers::SHIFT;
        let key = match (event.code, unshifted) {
            // The bytes 0x08 and 0x0A.
            (KeyCode::Char('h'), KeyModifiers::CONTROL) => key(KeyCode::Backspace),
            (KeyCode::Char('j'), KeyModifiers::CONTROL) => key(KeyCode::Enter),
            (KeyCode::Char(c), ALT_GR) if !c.is_ascii_alphabetic() => letter(c),
            (KeyCode::Char(c), KeyModifiers::CONTROL) => ctrl(c.to_ascii_lowercase()),
            (KeyCode::Char(_) | KeyCode::BackTab | KeyCode::Backspace | KeyCode::Enter, _) => {
                key(event.code).with(unshifted)
            }
            _ => key(event.code).with(event.modifiers),
        };
        (event.kind != KeyEventKind::Release).then_some(key)
    }

    /// The character that this key types, if any.
    pub fn typed(self) -> Option<char> {
        self.code.as_char().filter(|c| self.modifiers.is_empty() && !c.is_control())
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let held = [
            (KeyModifiers::CONTROL, "Ctrl+"),
            (KeyModifiers::ALT, "Alt+"),
            (KeyModifiers::SHIFT, "Shift+"),
        ];
        for (_, name) in held.iter().filter(|(modifier, _)| self.modifiers.contains(*modifier)) {
            f.write_str(name)?;
        }
        match self.code {
            KeyCode::Char(' ') => f.write_str("Space"),
            KeyCode::Char(c) if self.modifiers.is_empty() => write!(f, "{c}"),
            KeyCode::Char(c) => write!(f, "{}", c.to_ascii_uppercase()),
            KeyCode::F(n) => write!(f, "F{n}"),
            KeyCode::BackTab => f.write_str("Shift+Tab"),
            KeyCode::Left => f.write_str("←"),
            KeyCode::Right => f.write_str("→"),
            KeyCode::Up => f.write_str("↑"),
            KeyCode::Down => f.write_str("↓"),
            other => write!(f, "{other:?}"),
        }
    }
}

/// A key's entry in the footer.
#[derive(Clone, Copy, Debug)]
pub struct Hint {
    pub keys: &'static str,
    pub label: &'static str,
    /// When they do not all fit, the lowest goes first.
    pub weight: u8,
}

impl Hint {
    /// The weight of a hint that never goes.
    pub const ALWAYS: u8 = u8::MAX;

    pub fn saying(self, label: &'static str) -> Self {
        Self { label, ..self }
    }
}

/// Keys that belong together, such as ← and →, each with its action.
pub struct Binding<A: 'static> {
    keys: &'static [(Key, A)],
    help: &'static str,
    hint: Option<Hint>,
}

pub const fn bind<A>(keys: &'static [(Key, A)], help: &'static str) -> Binding<A> {
    Binding { keys, help, hint: None }
}

impl<A> Binding<A> {
    pub const fn hint(self, keys: &'static str, label: &'static str, weight: u8) -> Self {
        Self { hint: Some(Hint { keys, label, weight }), ..self }
    }
}

/// A line of the help screen.
pub struct KeyHelp {
    pub keys: Vec<Key>,
    pub text: &'static str,
}

impl KeyHelp {
    pub fn names(&self) -> String {
        self.keys.iter().map(Key::to_string).collect::<Vec<_>>().join(" ")
    }
}

pub struct KeyTable<A: 'static>(pub &'static [Binding<A>]);

impl<A: Copy> KeyTable<A> {
    pub fn action(&self, pressed: Key) -> Option<A> {
        let mut keys = self.0.iter().flat_map(|binding| binding.keys);
        keys.find(|(key, _)| *key == pressed).map(|&(_, action)| action)
    }

    /// The footer's hints. Given a binding's first action, `now` may reword or withhold its hint.
    pub fn hints(&self, now: impl Fn(A, Hint) -> Option<Hint>) -> Vec<Hint> {
        self.0.iter().filter_map(|binding| now(binding.keys[0].1, binding.hint?)).collect()
    }

    pub fn all_hints(&self) -> Vec<Hint> {
        self.hints(|_, hint| Some(hint))
    }

    pub fn help(&self) -> Vec<KeyHelp> {
        let line = |binding: &Binding<A>| KeyHelp {
            keys: binding.keys.iter().map(|&(key, _)| key).collect(),
            text: binding.help,
        };
        self.0.iter().map(line).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn terminals_that_differ_give_the_same_key() {
        let press =
            |c, modifiers| Key::pressed(KeyEvent::new(KeyCode::Char(c), modifiers)).unwrap();
        assert_eq!(press('h', KeyModifiers::CONTROL), key(KeyCode::Backspace));
        assert_eq!(press('j', KeyModifiers::CONTROL), key(KeyCode::Enter));
        assert_eq!(press('W', KeyModifiers::SHIFT), letter('W'));
        assert_eq!(press('@', KeyModifiers::CONTROL | KeyModifiers::ALT).typed(), Some('@'));
        assert_eq!(press('x', KeyModifiers::ALT).typed(), None);
    }

    #[test]
    fn a_release_is_no_press() {
        let release =
            KeyEvent::new_with_kind(KeyCode::Enter, KeyModifiers::NONE, KeyEventKind::Release);
        assert_eq!(Key::pressed(release), None);
    }
}
